// The show that is put on round the followed rider: streaks of speed, smoke in the air, fountains of sparks
// at the ramps, and what a stunt, a gate and the finish are greeted with.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/view.h"
#include "scene/fanfare.h"

static const Burst FOUNTAIN = {PARTICLE_SPARK, 1, LAMP, RAMP_ORANGE, 2.2, 0.13, 0, 0.9, GRAVITY, 0.3};
static const Burst GLINTS = {PARTICLE_CHIP, 16, GOOD, PAPER, 4.5, 0.05, 0, 0.5, 2, 0};
#define ROCKET(color) {PARTICLE_PUFF, 60, color, LAMP, 15, 0.27, 0, 1.1, 3, 1.6}
static const Burst ROCKETS[] = {ROCKET(ACCENT), ROCKET(GOOD), ROCKET(BAD)};

static const struct {
    double sparks[QUALITY_COUNT];      // a second, from each fountain
    double fountain_seconds, spouting; // before the lip; m/s
    double streamer_seconds;           // between its points
    double great_points;               // that earn confetti
    double rocket_seconds;
    Interval streak_speeds;
    double streak_run, gate_sight; // metres
} FLOURISH = {.sparks = {10, 60, 100},
              .fountain_seconds = 1.8,
              .spouting = 11,
              .streamer_seconds = 0.02,
              .great_points = 300,
              .rocket_seconds = 0.3,
              .streak_speeds = {14, 28},
              .streak_run = 9,
              .gate_sight = 100};

enum { STREAKS = 11 };
static const Vec3 TAIL = {-0.9, 0.2, 0.16};

// It is thrown from the bike, so that it keeps up for a moment.
static void throw_confetti(MotoView *view, Vec3 at, Vec3 velocity, double scale) {
    const int first = view->particles.count;
    fanfare_confetti(&view->particles, at, scale);
    for (Particle *each = view->particles.items + first; each < view->particles.items + view->particles.count;
         each++)
        each->velocity = vec3_moved(each->velocity, velocity, 1.6);
}

void moto_flourish_react(MotoView *view, const Play *play, const Event *event) {
    if (event->kind == MOTO_STUNT && event->strength >= STUNTS[STUNT_JUMP].points)
        view->shows[event->seat].posture.salute_seconds = POSTURE_SALUTE_SECONDS;
    if (event->seat != view->seat) return;
    const Rider *rider = followed_rider(view, play);
    const Vec3 velocity = vec3_flat(rider->bike.body.velocity), over = vec3_raised(event->at, 0.8);
    if (event->kind == MOTO_GATE && event->strength > 0)
        particles_burst(&view->particles, &GLINTS, over, velocity, 1);
    if (event->kind == MOTO_STUNT) particles_burst(&view->particles, &GLINTS, over, velocity, 1);
    if ((event->kind == MOTO_STUNT && event->strength >= FLOURISH.great_points) ||
        (event->kind == MOTO_FINISH && rider->finished))
        throw_confetti(view, over, velocity, 1.3);
}

// Beside the lip on the way to it, and beside the landing from the air.
static void play_fountains(MotoView *view, const Play *play, double seconds) {
    const bool flying = view->debrief.flying;
    const Jump *jump = flying ? view->debrief.jump : view->has_leap ? view->leap.jump : NULL;
    if (!jump || (!flying && vec3_distance(jump->lip.at, view->bike.bulk.centre) >
                                 FLOURISH.fountain_seconds * view->bike.speed))
        return;
    const Pose middle = {flying ? jump->sweet_spot : jump->lip.at, jump->lip.turn};
    view->fountain_owed += FLOURISH.sparks[play->quality] * seconds;
    const int sparks = (int)view->fountain_owed;
    view->fountain_owed -= sparks;
    for (int i = 0; i < 2 * sparks; i++)
        particles_burst(&view->particles, &FOUNTAIN,
                        pose_apply(middle, vec3(0, 0, (i % 2 ? 1 : -1) * (jump->half_width - 0.6))),
                        vec3(0, FLOURISH.spouting, 0), 1);
}

static void fire_rockets(MotoView *view, const Play *play, double seconds) {
    if (!followed_rider(view, play)->finished) return;
    view->rocket_seconds -= seconds;
    if (view->rocket_seconds > 0) return;
    Random *random = &view->particles.random;
    const double bearing =
        vec3_bearing(vec3_sub(play->camera.target, play->camera.eye)) + random_between(random, -0.6, 0.6);
    const Vec3 at = vec3_moved(play->camera.eye, vec3_heading(bearing, random_between(random, 0.2, 0.4)), 30);
    particles_burst(&view->particles, &ROCKETS[random_below(random, COUNT(ROCKETS))], at,
                    view->bike.bulk.velocity, 1);
    view->rocket_seconds = FLOURISH.rocket_seconds * (play->quality == QUALITY_LOW ? 3 : 1);
    if (followed_rider(view, play)->done_ticks < 3 * TICKS_PER_SECOND) moto_sound_rocket(play, at);
}

static void trail_streamer(Streamer *streamer, const Rider *rider, double seconds) {
    const bool smoking = rider_is_flying(rider);
    streamer->owed_seconds += seconds;
    if (streamer->owed_seconds > FLOURISH.streamer_seconds) {
        streamer->owed_seconds = 0;
        streamer->count = clamp_int(streamer->count + (smoking ? 1 : -1), 0, STREAMER_POINTS);
        for (int i = streamer->count - 1; smoking && i > 0; i--)
            streamer->points[i] = streamer->points[i - 1];
    }
    if (smoking) streamer->points[0] = pose_apply(rider->bike.body.root, TAIL);
}

void moto_flourish_update(MotoView *view, const Play *play, double seconds) {
    const Rider followed = drawn_rider(play, view->seat);
    trail_streamer(&view->streamer, &followed, seconds);
    play_fountains(view, play, seconds);
    fire_rockets(view, play, seconds);
}

// Each runs down a line of its own, round the way ahead and clear of the middle of the picture.
static void draw_streaks(const MotoView *view, const Play *play, Frame *frame) {
    const double strength = ramp(view->chase.speed, FLOURISH.streak_speeds.low, FLOURISH.streak_speeds.high);
    const Pose way = {frame->camera.eye, quat_facing(view->bike.bulk.velocity)};
    for (int i = 0; i < STREAKS && strength > 0; i++) {
        const double runs = 3.1 * play->seconds + (double)i / STREAKS, share = runs - floor(runs);
        const Vec2 out = vec2_polar(2.4 * (i + 5 * floor(runs)), 1);
        const double ahead = FLOURISH.streak_run * (1.2 - share);
        const Vec3 ends[] = {pose_apply(way, vec3(ahead, 0.5 + 1.9 * out.y, 3.6 * out.x)),
                             pose_apply(way, vec3(ahead + 1.6, 0.5 + 1.9 * out.y, 3.6 * out.x))};
        frame_ribbon(frame, ends, COUNT(ends),
                     (Ribbon){color_fade(PAPER, 0.6 * strength * share), color_fade(PAPER, 0), 0.025, 0.01, 2,
                              5, false});
    }
}

// An arrow bobs over the next gate, and shrinks away as the bike comes to it.
static void point_at_gate(const MotoView *view, const Play *play, Frame *frame) {
    static const Vec2 ARROW[] = {{0, 0}, {0.5, 0.55}, {0.5, 0.95}, {0, 0.4}, {-0.5, 0.95}, {-0.5, 0.55}};
    const Course *course = course_of(play);
    const Rider *rider = followed_rider(view, play);
    if (rider->next_gate == course->gate_count || rider->done || play->backdrop) return;
    const double metres = course->gates[rider->next_gate].metres, to_go = metres - rider->metres;
    const double size =
        ramp(to_go, 0, 8) * ramp(to_go, FLOURISH.gate_sight, 0.8 * FLOURISH.gate_sight) * (1 + to_go / 45);
    Pose over = pose_times(course_beside(course, metres, 0), pose_at((Vec3){0}, PI / 2));
    over.at.y += 2.3 + 0.15 * sin(6 * play->seconds) - course_under(course, over.at).distance;
    Vec2 outline[COUNT(ARROW)];
    for (int i = 0; i < COUNT(ARROW); i++) outline[i] = vec2_scale(ARROW[i], size);
    frame->shape.brush.glow = 1;
    if (size > 0) shape_prism(&frame->shape, over, outline, COUNT(outline), 0.03, ACCENT);
    frame->shape.brush.glow = 0;
}

void moto_draw_flourish(const MotoView *view, const Play *play, Frame *frame) {
    point_at_gate(view, play, frame);
    const Color color = play->players[view->seat].color;
    frame_ribbon(frame, view->streamer.points, view->streamer.count,
                 (Ribbon){PAPER, color_fade(color, 0), 0.12, 0.4, 2, 26, false});
    if (!play->reduced_motion && !play->backdrop && !frame->free_camera && play->quality > QUALITY_LOW)
        draw_streaks(view, play, frame);
}
