#include "modes/skeeball/view/director.h"

#include "modes/skeeball/view/cabinet.h"

static const struct {
    double stiffness;   // of the spring that moves it in and out, per second
    double stand_share; // of the player's step aside that it follows
    double shake_metres;
    double slow_pace, slow_reach;    // within so many mouths of the hole
    double ball, top, captioned_top; // shares of the way up the picture
} MOVES = {.stiffness = 5.5,
           .stand_share = 0.45,
           .shake_metres = 0.008,
           .slow_pace = 0.3,
           .slow_reach = 2.6,
           .ball = 0.165,
           .top = 0.955,
           .captioned_top = 0.855};

void skee_director_update(Director *director, const Play *play, double seconds) {
    const Skeeball *game = play->match->state;
    const bool following = (game->phase == SKEE_ROLLING || game->phase == SKEE_RESULT) &&
                           !roll_is_coming_back(&game->roll) && game->roll.fate != FATE_RETURNED;
    const double goal = following && !play->reduced_motion;
    if (!director->placed) *director = (Director){.closeness = goal, .placed = true};
    // A critically damped spring, solved exactly.
    const double offset = director->closeness - goal,
                 drift = director->closing_rate + MOVES.stiffness * offset;
    const double decay = exp(-MOVES.stiffness * seconds);
    director->closeness = goal + (offset + drift * seconds) * decay;
    director->closing_rate = (director->closing_rate - MOVES.stiffness * drift * seconds) * decay;
    director->aside = lerp(director->aside, MOVES.stand_share * game->hand.aim.stand, ease_share(6, seconds));
    director->shake = approach(director->shake, 0, 3 * seconds);
}

// From `eye`, with one point and another at these shares of the way up the picture.
static Camera framing(Vec3 eye, Vec3 low, Vec3 high, Interval shares) {
    const double bottom = vec3_elevation(vec3_sub(low, eye)), top = vec3_elevation(vec3_sub(high, eye));
    const double fov = clamp((top - bottom) / (shares.high - shares.low), 8 * DEGREE, 75 * DEGREE);
    const Vec3 middle = vec3_sub(vec3_lerp(low, high, 0.5), eye);
    const double bearing = (vec3_bearing(vec3_sub(low, eye)) + vec3_bearing(vec3_sub(high, eye))) / 2;
    const Vec3 way = vec3_heading(bearing, bottom + (0.5 - shares.low) * fov);
    return (Camera){
        .eye = eye, .target = vec3_moved(eye, way, vec3_length(middle)), .fov_rad = fov, .near = 0.5};
}

static Vec3 crown(const Alley *alley) {
    const Marquee marquee = cabinet_marquee(alley);
    return vec3(marquee.centre.x, marquee.centre.y + marquee.half_height, 0);
}

// How far up the picture the sign may reach. A show's caption runs along the top.
static double headroom(const Play *play) { return play->watching ? MOVES.captioned_top : MOVES.top; }

double skee_director_bearing(const Alley *alley) { return alley->housing == HOUSING_BEACH ? 44 * DEGREE : 0; }

// Where to stand to look down at a point by this angle.
static Vec3 overlook(const Alley *alley, Vec3 point, double down_deg, double distance) {
    return vec3_moved(point, vec3_heading(skee_director_bearing(alley), -down_deg * DEGREE), -distance);
}

// A long lens keeps the rings large.
static Camera aiming_camera(const Alley *alley, double aside, double headroom) {
    const Vec3 ball = {0, runway_height(&alley->playfield.runway, 0), aside}, top = crown(alley);
    const Vec2 lip = alley->playfield.runway.lip;
    if (alley->housing == HOUSING_BEACH)
        return framing(overlook(alley, vec3(0.45 * top.x, 0.3, aside), 20, 2.2 * top.x), ball, top,
                       (Interval){0.24, 0.83});
    const double down_deg = 10.5 + 6 * ramp(alley->board.foot.x, 0.3, 1.1);
    return framing(overlook(alley, vec3(lip.x, lip.y, aside), down_deg, 2.6 * top.x), ball, top,
                   (Interval){MOVES.ball, headroom});
}

// High enough to see the lowest hole over the hop.
static Camera landing_camera(const Alley *alley, double headroom) {
    const Vec3 foot = alley->face.at, top = crown(alley);
    const double size = vec3_distance(foot, top);
    if (alley->housing == HOUSING_BEACH)
        return framing(overlook(alley, vec3_lerp(foot, top, 0.4), 27, 2.9 * size), foot, top,
                       (Interval){0.2, 0.9});
    return framing(overlook(alley, foot, 27, 3.8 * size), foot, top, (Interval){0.15, headroom});
}

// It drifts to and fro at the machine's shoulder.
static Camera backdrop_camera(const Alley *alley, double seconds) {
    const Runway *runway = &alley->playfield.runway;
    const Vec3 top = crown(alley),
               near = {0.62 * runway->lip.x, runway_height(runway, 0.62 * runway->lip.x), 0};
    const Vec3 drift = {0, 0, 0.25 + 0.35 * sin(0.16 * seconds)};
    if (alley->housing == HOUSING_BEACH)
        return framing(vec3_add(overlook(alley, vec3_lerp(near, top, 0.4), 17, 2 * top.x), drift), near, top,
                       (Interval){0.42, 0.72});
    return framing(vec3_add(overlook(alley, near, 13, 2.3 * top.x), drift), near, top, (Interval){0.16, 0.8});
}

Camera skee_director_camera(const Director *director, const Play *play) {
    const Alley *alley = play->stage->data;
    if (play->backdrop) return backdrop_camera(alley, play->reduced_motion ? 0 : play->seconds);
    const Camera far = aiming_camera(alley, director->aside, headroom(play)),
                 near = landing_camera(alley, headroom(play));
    Camera camera = camera_lerp(&far, &near, clamp(director->closeness, 0, 1));
    const double shake = play->reduced_motion ? 0 : MOVES.shake_metres * square(director->shake);
    camera.target =
        vec3_moved(camera.target, vec3(0, sin(71 * play->seconds), sin(53 * play->seconds)), shake);
    return camera;
}

double skee_director_pace(const Play *play) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    const bool matters =
        play->players[game->seat].human || game->rollers[game->seat].rolled == alley->balls - 1;
    if (game->phase != SKEE_ROLLING || !matters || vec3_length(game->roll.flight.velocity) < 0.8) return 1;
    for (int i = 0; i < alley->hole_count; i++) {
        const Hole *hole = &alley->holes[i];
        const Vec3 off = vec3_sub(alley_mouth(alley, i, skeeball_seconds(game)), game->roll.flight.position);
        const bool closing = vec3_dot(vec3_unit(off), vec3_unit(game->roll.flight.velocity)) > 0.7;
        const bool near =
            vec3_length(off) < MOVES.slow_reach * greater(hole->mouth, hole->radius) + alley->ball.radius;
        if (hole->value == alley_top_value(alley) && near && closing) return MOVES.slow_pace;
    }
    return 1;
}
