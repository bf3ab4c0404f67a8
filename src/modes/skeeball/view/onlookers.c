#include "modes/skeeball/view/onlookers.h"

#include "modes/skeeball/view/balls.h"
#include "modes/skeeball/view/cabinet.h"
#include "modes/skeeball/view/grounds.h"
#include "scene/figure.h"
#include "ui/theme.h"

static const struct {
    double seconds, rate; // that a mood lasts, and at which it comes and goes
    double hop, hops_a_second, blink_seconds;
} MOODS = {.seconds = 1.3, .rate = 9, .hop = 0.2, .hops_a_second = 2.6, .blink_seconds = 3.1};

// Of the right wrist, from the hips. One waits with hands on hips, and the other with arms folded.
static const Vec3 AT_EASE[ONLOOKERS] = {{0.05, 0.08, 0.21}, {0.2, 0.27, -0.06}}, HOPING = {0.26, 0.48, 0.05},
                  CHEERING = {0.1, 1.04, 0.4}, WINCING = {0.1, 0.72, 0.13};

void onlookers_react(Onlookers *onlookers, const Play *play, const Event *event) {
    const Alley *alley = play->stage->data;
    if (event->kind != SKEE_END) return;
    onlookers->goal = event->value == FATE_LOST ? -1 : event->strength >= alley->streak_value;
    onlookers->seconds_left = MOODS.seconds;
}

void onlookers_update(Onlookers *onlookers, const Play *play, double seconds) {
    const Skeeball *game = play->match->state;
    onlookers->suspense =
        lerp(onlookers->suspense, game->phase == SKEE_ROLLING, ease_share(MOODS.rate, seconds));
    onlookers->seconds_left = approach(onlookers->seconds_left, 0, seconds);
    const double goal = onlookers->seconds_left > 0 ? onlookers->goal : 0;
    onlookers->mood = lerp(onlookers->mood, goal, ease_share(MOODS.rate, seconds));
}

// At the origin, and life size. They shift their weight, and crouch towards a ball that is rolling.
static Figure posed(const Onlookers *onlookers, int index, double facing, Vec3 to_ball, double seconds) {
    const double mood = onlookers->mood, suspense = onlookers->suspense, weight = sin(0.9 * seconds);
    const double hop = MOODS.hop * greater(0, mood) * fabs(sin(PI * MOODS.hops_a_second * seconds));
    Figure figure = figure_standing(pose_at(vec3(0, hop, 0), facing));
    figure.hips.at = pose_apply(figure.hips, vec3(-0.08 * suspense, -0.02 - 0.09 * suspense, 0.05 * weight));
    figure.chest =
        quat_heading(facing + 0.15 * sin(0.5 * seconds), 0.12 * mood - 0.25 * suspense, -0.07 * weight);
    const Vec3 gaze = vec3_add(vec3_unit(to_ball), vec3_heading(facing, 0));
    figure.head = quat_heading(vec3_bearing(gaze), vec3_elevation(gaze) + 0.15 + 0.3 * mood, 0.08 * weight);
    figure.mood = lerp(0.45 * (1 - suspense), mood, fabs(mood));
    figure.shut[LEFT] = figure.shut[RIGHT] = fmod(seconds, MOODS.blink_seconds) < 0.12 || mood < -0.6;
    const Vec3 wrist =
        vec3_lerp(vec3_lerp(AT_EASE[index], HOPING, suspense), mood > 0 ? CHEERING : WINCING, fabs(mood));
    for (int side = LEFT; side <= RIGHT; side++) {
        const double out = side == LEFT ? -1 : 1, swing = 0.35 * sin(PI * fabs(mood));
        figure.hands[side] = pose_apply((Pose){figure.hips.at, figure.chest},
                                        vec3(wrist.x + swing, wrist.y + 0.025 * out, out * wrist.z));
        figure.elbows[side] = quat_rotate(figure.hips.turn, vec3(0.5 * fabs(mood) - 0.2, -0.4, out));
    }
    return figure;
}

void onlookers_draw(const Onlookers *onlookers, const Play *play, Frame *frame) {
    static const Color SHIRTS[] = {0xF2C14E, 0x4FC1B0, 0xF07A8C, 0xF4EEE0, 0x6FA8F0};
    const Alley *alley = play->stage->data;
    for (int i = 0; i < ONLOOKERS && play->quality != QUALITY_LOW; i++) {
        const int person = 2 * (int)alley->livery + i;
        const Vec3 place = grounds_onlooker(alley, i);
        const Vec3 to_ball = vec3_sub(balls_position(play), vec3_raised(place, 1));
        const double facing = vec3_bearing(vec3_sub(vec3(0, 0, -1), place));
        Figure figure = posed(onlookers, i, facing, to_ball, play->seconds + 1.7 * i);
        figure.wind = frame->wind;
        const int first = frame->shape.count;
        const Outfit outfit = outfit_for(person, SHIRTS[person % COUNT(SHIRTS)]);
        frame->shape.brush.glow = 0.3;
        figure_draw(&frame->shape, &figure, &outfit);
        frame->shape.brush.glow = 0;
        model_move(&frame->shape, first, place, GROUNDS_SCALE * (1 - 0.08 * i));
        frame_blot(frame, (Ground){vec3_raised(place, 0.01), {0, 1, 0}}, 0.28, color_fade(INK, 0.45));
    }
}
