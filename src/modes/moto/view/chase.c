#include "modes/moto/view/chase.h"

// Where the eye is, seen from the bike, and where it looks.
typedef struct {
    double distance, around_deg, rise_deg; // `around` is from dead astern
    double look_up_deg;                    // from the bike to the middle of the picture
    double lead;                           // 0 centres the bike, and 1 the way ahead
} Shot;

static const struct {
    Shot riding, threading, rearing, airborne, showing, exhibiting, fallen, grid, parade, backdrop;
} SHOTS = {.riding = {4.3, 19, 13, 5.5, 0.6},
           .threading = {4.7, 0, 24, 9.5, 1},
           .rearing = {4.5, 38, 7, 1, 0.45},
           .airborne = {4.6, 30, 15, 4, 0.5},
           .showing = {4.5, 52, 11, 1, 0.34},
           .exhibiting = {4.4, 68, 7, 0, 0.22},
           .fallen = {6, 30, 22, 4, 0},
           .grid = {3.9, 75, 6, 2, 0.1},
           .parade = {4.4, 140, 5, 7, 0},
           .backdrop = {3.7, 122, 0, -0.5, 0}};

static const struct {
    double fov_rad, fast_fov_rad, surge_fov_rad;
    double roll_share, backdrop_roll_rad, clearance;
    double gate_seconds, narrow_gate; // ahead; half of its width
    double bend_seconds;              // ahead, to the inside of which the camera crosses
    double shake_rad, buzz;           // for a jolt of 1; the jolt that top speed amounts to
} CHASE = {.fov_rad = 52 * DEGREE,
           .fast_fov_rad = 66 * DEGREE,
           .surge_fov_rad = 5 * DEGREE,
           .roll_share = 0.17,
           .backdrop_roll_rad = 7 * DEGREE,
           .clearance = 0.7,
           .gate_seconds = 5,
           .narrow_gate = 2.2,
           .bend_seconds = 1.2,
           .shake_rad = 0.012,
           .buzz = 0.07};

static Vec3 subject_of(const Rider *rider) {
    const Vec3 at = rider->mishap ? rider->tumble.root.at : vec3_raised(rider->bike.body.root.at, 0.25);
    return vec3(at.x, greater(at.y, COURSE_SEA_LEVEL), at.z);
}

static double way_of(const Rider *rider) {
    const LinkageState *body = &rider->bike.body;
    const Vec3 ahead = vec3_cross(vec3(0, 1, 0), quat_rotate(body->root.turn, vec3(0, 0, 1)));
    return vec3_bearing(vec3_moved(body->velocity, ahead, rider_is_flying(rider) ? 0 : 4));
}

static bool must_thread(const Course *course, const Rider *rider, double speed) {
    if (rider->next_gate == course->gate_count) return false;
    const Gate *gate = &course->gates[rider->next_gate];
    return gate->half_width < CHASE.narrow_gate &&
           gate->metres - rider->metres < CHASE.gate_seconds * greater(speed, 6);
}

void chase_reset(Chase *chase, const Play *play, const Rider *rider, Vec3 to_sun) {
    *chase = (Chase){.bearing = way_of(rider),
                     .height = subject_of(rider).y,
                     .on_grid = moto_seconds(play->match->state) < 0 && !play->reduced_motion,
                     .threading = must_thread(play->stage->data, rider, 0),
                     .shoulder = -1,
                     .side = -1,
                     .sunny_side = copysign(1, to_sun.z)};
}

static void ease(double *value, double goal, double rate, double seconds) {
    *value = lerp(*value, goal, ease_share(rate, seconds));
}

static void blend(Shot *shot, const Shot *other, double share) {
    *shot =
        (Shot){lerp(shot->distance, other->distance, share), lerp(shot->around_deg, other->around_deg, share),
               lerp(shot->rise_deg, other->rise_deg, share),
               lerp(shot->look_up_deg, other->look_up_deg, share), lerp(shot->lead, other->lead, share)};
}

static Shot shot_of(const Chase *chase, const Play *play) {
    if (play->backdrop) return SHOTS.backdrop;
    if (play->reduced_motion) return SHOTS.threading;
    Shot shot = SHOTS.riding;
    blend(&shot, &SHOTS.rearing, chase->rearing);
    blend(&shot, &SHOTS.threading, chase->threading);
    blend(&shot, &SHOTS.airborne, chase->airborne);
    blend(&shot, play->watching ? &SHOTS.exhibiting : &SHOTS.showing, chase->showing);
    blend(&shot, &SHOTS.fallen, chase->fallen);
    blend(&shot, &SHOTS.grid, smooth_ramp(chase->on_grid, 0, 1));
    blend(&shot, &SHOTS.parade, smooth_ramp(chase->parade, 0, 1));
    return shot;
}

static Vec3 eye_of(const Chase *chase, const Play *play, Vec3 subject) {
    const Shot shot = shot_of(chase, play);
    const double around = shot.around_deg * DEGREE * (play->backdrop ? chase->sunny_side : chase->side);
    const Vec3 way = vec3_heading(chase->bearing + PI - around, shot.rise_deg * DEGREE - 0.5 * chase->climb);
    return vec3_raised(vec3_moved(subject, way, shot.distance), clamp(chase->height - subject.y, -0.5, 0.7));
}

static void follow_moments(Chase *chase, const Play *play, const Rider *rider, const Leap *leap,
                           double seconds) {
    const Course *course = play->stage->data;
    const bool riding = !rider->mishap, high = leap && leap->seconds > 0.45;
    const bool tricking =
        vec3_length(rider->repertoire.turned) > 1 || rider_stretch(rider) > ASSIST_STRETCH / 2;
    const double curve = course->free_ride && !play->watching
                             ? 0
                             : course_at(course, rider->metres + CHASE.bend_seconds * chase->speed).curve;
    if (curve != 0 && riding && !leap && !rider->done) chase->shoulder = copysign(1, curve);
    ease(&chase->side, chase->shoulder, 1.5, seconds);
    chase->on_grid = approach(chase->on_grid, 0, seconds / 1.9);
    ease(&chase->threading, must_thread(course, rider, chase->speed), 2.2, seconds);
    ease(&chase->airborne, high, 2.8, seconds);
    ease(&chase->showing, high && (tricking || play->watching), 3.4, seconds);
    ease(&chase->rearing, rider->repertoire.wheelie_seconds > 0, 2, seconds);
    ease(&chase->fallen, !riding, 2, seconds);
    ease(&chase->parade, rider->done, 1.4, seconds);
}

void chase_update(Chase *chase, const Play *play, const Rider *rider, const Leap *leap, double seconds) {
    const Vec3 velocity = rider->bike.body.velocity, subject = subject_of(rider);
    const bool riding = !rider->mishap;
    const double lean = riding && !leap ? rider->assist.lean_wanted : 0,
                 speed = riding * vec3_length(velocity);
    if (riding)
        chase->bearing += wrap_angle(way_of(rider) + 0.12 * lean - chase->bearing) * ease_share(5.5, seconds);
    follow_moments(chase, play, rider, leap, seconds);
    ease(&chase->height, subject.y, 16, seconds);
    ease(&chase->climb, riding && !leap ? velocity.y / greater(speed, 8) : 0, 5, seconds);
    ease(&chase->surge, ramp(speed - chase->speed, 0, 3), 4, seconds);
    ease(&chase->speed, speed, 2, seconds);
    ease(&chase->lean, lean, 4, seconds);
    ease(&chase->shake, leap ? 0 : CHASE.buzz * ramp(speed, 12, 30), 7, seconds);
    ease(&chase->look_down_rad, leap ? clamp(-vec3_elevation(vec3_sub(leap->ground, subject)), 0, 0.5) : 0, 3,
         seconds);
    const Vec3 eye = eye_of(chase, play, subject);
    ease(&chase->lift, clamp(CHASE.clearance - course_near(play->stage->data, eye).distance, 0, 6), 18,
         seconds);
}

Camera chase_camera(const Chase *chase, const Play *play, const Rider *rider) {
    const Shot shot = shot_of(chase, play);
    const Vec3 subject = subject_of(rider), eye = vec3_raised(eye_of(chase, play, subject), chase->lift);
    const Vec3 sight = vec3_sub(subject, eye);
    const double motion = !play->reduced_motion && !play->backdrop;
    const Vec3 shake =
        vec3_scale(noise_at(1, 22 * play->seconds, 0), CHASE.shake_rad * chase->shake * motion);
    const double bearing = vec3_bearing(sight) + shot.lead * wrap_angle(chase->bearing - vec3_bearing(sight));
    const double elevation = vec3_elevation(sight) + shot.look_up_deg * DEGREE - 0.12 * chase->look_down_rad;
    const double rush = motion * ramp(chase->speed, 5, 30) * (1 - 0.6 * chase->showing);
    return (Camera){.eye = eye,
                    .target = vec3_add(eye, vec3_heading(bearing + shake.x, elevation + shake.y)),
                    .fov_rad = lerp(CHASE.fov_rad, CHASE.fast_fov_rad, rush) +
                               motion * CHASE.surge_fov_rad * chase->surge,
                    .roll_rad = play->backdrop ? CHASE.backdrop_roll_rad * chase->sunny_side
                                               : CHASE.roll_share * chase->lean * motion,
                    .near = 0.5};
}
