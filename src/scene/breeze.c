#include "scene/breeze.h"

#include "scene/landscape.h"
#include "scene/props.h"

static const double MOTE_SECONDS = 2.6, CLOUD_SPEEDUP = 2.5, CLOUD_ROAM = 450;

static const Sound WIND = {{
    {WAVE_NOISE, .gain = 0.06, .hz = 260, .tone = 1.6, .wobble_hz = 0.23, .tremolo = 0.25, .vibrato = 0.1},
    {WAVE_NOISE, .gain = 0.035, .hz = 720, .tone = 7, .wobble_hz = 0.37, .tremolo = 0.5, .vibrato = 0.12},
}};
static const Sound SURF = {{
    {WAVE_NOISE, .gain = 0.035, .hz = 170, .tone = 0.6, .wobble_hz = 0.11, .tremolo = 0.6},
    {WAVE_NOISE, .gain = 0.008, .hz = 1500, .tone = 0.5, .wobble_hz = 0.125, .tremolo = 0.9, .vibrato = 0.3},
}};
static const Sound GULL = {{
    {WAVE_SAW, .gain = 0.035, .hz = 1500, .end_hz = 950, .attack = 0.05, .decay = 0.6, .tone = 2,
     .wobble_hz = 31, .vibrato = 0.02},
    {WAVE_SAW, .gain = 0.028, .hz = 1400, .end_hz = 1000, .delay = 0.38, .attack = 0.03, .decay = 0.35,
     .tone = 2},
    {WAVE_SAW, .gain = 0.022, .hz = 1350, .end_hz = 1000, .delay = 0.62, .attack = 0.03, .decay = 0.35,
     .tone = 2},
}};

enum { MOST_COARSE_CLOUDS = 6, MOST_COARSE_GULLS = 2 };

static Mesh *new_clouds(const BreezeStyle *style, bool coarse) {
    Shape shape = {0};
    landscape_clouds(&shape, 4, coarse ? lesser_int(style->clouds, MOST_COARSE_CLOUDS) : style->clouds,
                     style->cloud_color ? style->cloud_color : 0xFFFFFF, coarse);
    return mesh_new(&shape);
}

void breeze_open(Breeze *breeze, BreezeStyle style) {
    if (style.reach == 0) style.reach = 30;
    *breeze = (Breeze){.style = style,
                       .clouds = new_clouds(&style, false),
                       .coarse_clouds = new_clouds(&style, true),
                       .gull_call_seconds = 3};
    for (int i = 0; i < BREEZE_MOTES; i++)
        breeze->motes[i] = (Mote){.at = {0, -1e4, 0}, .age = MOTE_SECONDS * i / BREEZE_MOTES};
}

void breeze_close(Breeze *breeze) {
    mesh_free(breeze->clouds);
    mesh_free(breeze->coarse_clouds);
}

// It starts upwind of the view, so that it crosses it.
static Mote new_mote(Breeze *breeze, const Camera *camera) {
    const Lens lens = camera_lens(camera, 16.0 / 9);
    const Vec3 pick = random_in_ball(&breeze->random);
    const double depth = breeze->style.reach * (0.6 + 0.4 * pick.z);
    Vec3 at = vec3_moved(camera->eye, lens.forward, depth);
    at = vec3_moved(vec3_moved(at, lens.right, pick.x * depth * lens.half.x), lens.up,
                    (0.25 + 0.6 * pick.y) * depth * lens.half.y);
    return (Mote){.at = vec3_moved(at, breeze->felt, -0.4 * MOTE_SECONDS),
                  .phase = random_between(&breeze->random, 0, TAU)};
}

static void sound(Breeze *breeze, const Play *play, double seconds) {
    const double speed = vec3_length(breeze->felt);
    const double side = -vec3_dot(vec3_unit(breeze->felt), camera_lens(&play->camera, 1).right);
    audio_drone(play->audio, &WIND, (Manner){lesser(speed / 6, 1.8), 0.7 + speed / 11, 0.5 * side});
    audio_drone(play->audio, &SURF, (Manner){.gain = breeze->style.surf});
    if (!breeze->style.gulls) return;
    breeze->gull_call_seconds -= seconds;
    if (breeze->gull_call_seconds > 0) return;
    const Vec3 pick = random_in_ball(&breeze->random);
    audio_play(play->audio, &GULL, (Manner){1 + 0.4 * pick.x, 1 + 0.15 * pick.y, pick.z});
    breeze->gull_call_seconds = random_between(&breeze->random, 7, 18);
}

void breeze_update(Breeze *breeze, const Play *play, const Wind *wind, double wind_seconds, double seconds) {
    const Vec3 here = vec3(play->camera.eye.x, wind->ground + WIND_REFERENCE_HEIGHT, play->camera.eye.z);
    breeze->felt = vec3_lerp(breeze->felt, wind_at(wind, here, wind_seconds), ease_share(4, seconds));
    breeze->cloud_drift = vec3_limited(
        vec3_moved(breeze->cloud_drift, vec3_flat(wind->mean), CLOUD_SPEEDUP * seconds), CLOUD_ROAM);
    for (Mote *mote = breeze->motes; mote < breeze->motes + BREEZE_MOTES; mote++) {
        mote->at = vec3_moved(mote->at, wind_at(wind, mote->at, wind_seconds), seconds);
        mote->age += seconds;
        if (mote->age > MOTE_SECONDS) *mote = new_mote(breeze, &play->camera);
    }
    sound(breeze, play, seconds);
}

static void draw_streak(const Breeze *breeze, const Mote *mote, Frame *frame) {
    enum { POINTS = 7 };
    const double scale = breeze->style.reach / 30,
                 presence = sin(PI * mote->age / MOTE_SECONDS) * ramp(vec3_length(breeze->felt), 0.3, 3);
    Vec3 points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const double ago = 0.1 * (POINTS - 1 - i);
        points[i] = vec3_raised(vec3_moved(mote->at, breeze->felt, -ago * sqrt(scale)),
                                0.1 * scale * sin(mote->phase + 4 * (mote->age - ago)));
    }
    if (presence > 0.02)
        frame_ribbon(
            frame, points, POINTS,
            (Ribbon){0xFFFFFFFF, color_fade(0xFFFFFF, 0.6 * presence), .least_pixels = 3, .most_pixels = 3});
}

static void draw_leaf(const Breeze *breeze, const Mote *mote, Frame *frame) {
    const double size = lesser(0.003 * breeze->style.reach, 7 * frame_pixel_size(frame, mote->at)) *
                        sqrt(greater(0, sin(PI * mote->age / MOTE_SECONDS))) *
                        ramp(vec3_length(breeze->felt), 0.5, 2);
    const double tumble = mote->phase + 6 * mote->age;
    const Pose pose = {vec3_raised(mote->at, 0.12 * sin(0.6 * tumble) - 0.15 * mote->age),
                       quat_heading(tumble, 0.7 * tumble, tumble)};
    shape_sheet(&frame->shape, pose_apply(pose, vec3(size, 0, 0)), pose_apply(pose, vec3(0, 0, size / 2)),
                pose_apply(pose, vec3(-size, 0, 0)), pose_apply(pose, vec3(0, 0, -size / 2)),
                breeze->style.leaf_color);
}

static void draw_gull(const Breeze *breeze, int gull, Frame *frame) {
    const double way = gull % 2 ? 1 : -1, radius = 14 + 6 * gull,
                 turn = way * frame->seconds * 7 / radius + 2.4 * gull;
    const Vec3 at = vec3_raised(vec3_moved(breeze->style.gull_centre, vec3_heading(turn, 0), radius),
                                2.5 * sin(turn + gull) + gull);
    const Pose pose = {at, quat_heading(turn + way * PI / 2, 0, way * 0.3)};
    const double flap =
        0.16 + 0.25 * sin(8 * frame->seconds + gull) * ramp(sin(0.7 * frame->seconds + 2 * gull), -0.2, 0.3);
    shape_rod(&frame->shape, pose_apply(pose, vec3(0.35, 0, 0)), pose_apply(pose, vec3(-0.45, 0, 0)), 0.11,
              0.02, 3, 0xFFFFFF);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 wrist = pose_apply(pose, vec3(0.22, flap, 0.5 * side)),
                   back = pose_apply(pose, vec3(-0.1, flap, 0.5 * side));
        const Vec3 tip = pose_apply(pose, vec3(-0.15, 1.5 * flap - 0.2, 1.15 * side));
        shape_sheet(&frame->shape, pose_apply(pose, vec3(0.18, 0, 0)), wrist, back,
                    pose_apply(pose, vec3(-0.15, 0, 0)), 0xFFFFFF);
        shape_sheet(&frame->shape, wrist, back, tip, tip, 0xB8C0CC);
    }
}

void breeze_draw(const Breeze *breeze, const Play *play, Frame *frame) {
    frame->wind = breeze->felt;
    frame->seconds = play->seconds;
    const Vec3 overhead = vec3_moved(breeze->cloud_drift, vec3_flat(frame->camera.eye), 0.8);
    const bool low = play->quality == QUALITY_LOW;
    const int gulls = low ? lesser_int(breeze->style.gulls, MOST_COARSE_GULLS) : breeze->style.gulls;
    frame_mesh(frame, low ? breeze->coarse_clouds : breeze->clouds, (Pose){overhead, QUAT_IDENTITY},
               (Ground){0});
    frame->shape.brush.glow = 0.6;
    for (int i = 0; i < BREEZE_MOTES; i += low ? 3 : 1)
        (i % 2 && breeze->style.leaf_color ? draw_leaf : draw_streak)(breeze, &breeze->motes[i], frame);
    for (int gull = 0; gull < gulls; gull++) draw_gull(breeze, gull, frame);
    frame->shape.brush.glow = 0;
}

// A point along something limp that streams from `top`. It droops more towards its end, and ripples.
static Vec3 streaming(const Frame *frame, Vec3 top, double length, Vec3 wind, double share) {
    const double lift = sqrt(ramp(vec3_length(wind), 0, 7)), droop = (1 - lift) * (1.1 + 0.35 * share);
    const double ripple = sin(top.x + 2 * top.z + 7 * share - 9 * frame->seconds) * 0.2 * lift;
    return vec3_moved(top, vec3_heading(vec3_bearing(wind) + ripple, 0.3 * ripple - droop), share * length);
}

void breeze_flag(Frame *frame, Vec3 top, double length, Vec3 wind, Color color) {
    enum { SEGMENTS = 5 };
    frame->shape.brush.glow = 0.4;
    for (int i = 0; i < SEGMENTS; i++) {
        const double from = (double)i / SEGMENTS, to = (i + 1.0) / SEGMENTS;
        const Vec3 near = streaming(frame, top, length, wind, from),
                   far = streaming(frame, top, length, wind, to);
        shape_sheet(&frame->shape, vec3_raised(near, -0.25 * length * from),
                    vec3_raised(far, -0.25 * length * to), vec3_raised(far, length * (0.25 * to - 0.5)),
                    vec3_raised(near, length * (0.25 * from - 0.5)), color);
    }
    frame->shape.brush.glow = 0;
}

void breeze_windsock(Frame *frame, Vec3 top, double length, Vec3 wind) {
    enum { BANDS = 5 };
    for (int i = 0; i < BANDS; i++) {
        const double from = (double)i / BANDS, to = (i + 1.0) / BANDS;
        shape_rod(&frame->shape, streaming(frame, top, length, wind, from),
                  streaming(frame, top, length, wind, to), length * lerp(0.13, 0.06, from),
                  length * lerp(0.13, 0.06, to), 6, i % 2 ? CANVAS_WHITE : 0xFF6B2B);
    }
}
