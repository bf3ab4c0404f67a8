#include "modes/moto/view/debrief.h"

#include "scene/hud.h"

static const struct {
    double shown_seconds;
    double wide, long_or_short; // metres of miss that are worth a remark
} DEBRIEF = {.shown_seconds = 3, .wide = 1, .long_or_short = 5};

// To the right, and long.
static Vec2 miss_of(const Jump *jump, Vec3 place) {
    const Vec3 miss = vec3_sub(pose_local(jump->lip, place), pose_local(jump->lip, jump->sweet_spot));
    return vec2(miss.z, miss.x);
}

static Vec2 miss_if(const Course *course, const Jump *jump, Wind wind, Flight flight) {
    Leap leap;
    leap_fly(&leap, course, wind, flight);
    return miss_of(jump, leap.path[leap.count - 1]);
}

// The hand's part of a miss is a take-off that was crooked, or away from the middle of the lip.
static void take_off(Debrief *debrief, const Play *play, int seat) {
    const Moto *moto = play->match->state;
    const Course *course = play->stage->data;
    const Bulk bike = linkage_bulk(&course->machine.model.linkage, &moto->riders[seat].bike.body);
    const Jump *jump = leap_find_jump_left(course, bike.centre);
    if (!jump) return;
    const Wind wind = moto_wind_reading(moto, course, jump->lip.at, jump->sweet_spot);
    const Vec3 local = pose_local(jump->lip, bike.centre);
    const Flight flown = {.position = bike.centre, .velocity = bike.velocity};
    const Flight straight = {
        .position = pose_apply(jump->lip, vec3(local.x, local.y, 0)),
        .velocity =
            quat_rotate(jump->lip.turn, vec3(vec3_length(vec3_flat(bike.velocity)), bike.velocity.y, 0))};
    const Wind still = {0};
    *debrief =
        (Debrief){.jump = jump, .flying = true, .speed_share = vec3_length(bike.velocity) / jump->speed};
    debrief->reflight.without_hand = miss_if(course, jump, wind, straight);
    debrief->reflight.without_wind = miss_if(course, jump, still, straight);
    debrief->reflight.distance = pose_local(jump->lip, jump->sweet_spot).x;
    debrief->drift = miss_if(course, jump, wind, flown).x - miss_if(course, jump, still, flown).x;
}

void debrief_react(Debrief *debrief, const Play *play, const Event *event) {
    if (event->kind == MOTO_TAKE_OFF) take_off(debrief, play, event->seat);
    if (event->kind == MOTO_RESTART) debrief->flying = false;
    if (event->kind != MOTO_TOUCH_DOWN || !debrief->flying) return;
    debrief->flying = false;
    debrief->reflight.as_shot = miss_of(debrief->jump, event->at);
    debrief->verdict = (Touchdown)event->value;
    debrief->seconds_left = DEBRIEF.shown_seconds;
    if (play->players[event->seat].human) coach_note(play->coach, debrief->reflight);
}

Line debrief_lesson(const Debrief *debrief, const Play *play, const Canvas *canvas) {
    if (debrief->seconds_left <= 0) return (Line){0};
    const Vec2 miss = debrief->reflight.as_shot;
    const bool due_to_speed = (debrief->speed_share - 1) * copysign(1, miss.y) > LEAP_SPEED_TOLERANCE;
    if (debrief->verdict != TOUCHDOWN_CLEAN && due_to_speed && fabs(miss.y) > DEBRIEF.long_or_short)
        return say(canvas, miss.y > 0 ? "%s long. This jump wants %s." : "%s short. This jump wants %s.",
                   say_length(canvas, play, fabs(miss.y)).text,
                   say_road_speed(canvas, play, debrief->jump->speed).text);
    if (fabs(miss.x) < DEBRIEF.wide || debrief->drift * copysign(1, miss.x) < DEBRIEF.wide / 2)
        return (Line){0};
    return say(canvas, miss.x > 0 ? "%s right. The wind moved you %s." : "%s left. The wind moved you %s.",
               say_length(canvas, play, fabs(miss.x)).text,
               say_length(canvas, play, fabs(debrief->drift)).text);
}
