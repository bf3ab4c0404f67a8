#include "modes/artillery/view/squall.h"

#include "modes/artillery/view/din.h"
#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/seascape.h"

static const struct {
    double storm_height, clearing_seconds; // the last is once the battle is decided
    int storm_sides[QUALITY_COUNT];
    double flash_seconds, lightning_distance;
    double rain_reach, rain_fall;
    int drops[QUALITY_COUNT];
} SHOW = {.storm_height = 46,
          .clearing_seconds = 1.5,
          .storm_sides = {20, 44, 64},
          .flash_seconds = 0.45,
          .lightning_distance = 1000,
          .rain_reach = 60,
          .rain_fall = 22,
          .drops = {30, 90, 260}};

// A bank of cloud that trails shafts of rain onto a line of broken water.
static void draw_storm(const Bay *bay, double battle_seconds, double cleared, int sides, Frame *frame) {
    const double radius = bay_storm_radius(bay, battle_seconds), gap = TAU * radius / sides;
    const double presence = (1 - cleared) * smooth_ramp(battle_seconds, bay->storm.begins_seconds - 2,
                                                        bay->storm.begins_seconds + 4);
    for (int i = 0; i < sides && presence > 0; i++) {
        const double bearing = TAU * i / sides + 0.01 * frame->seconds;
        const Vec3 foot = vec3_moved(bay->storm.eye, vec3_heading(bearing, 0), radius),
                   churn = noise_at(7, 3.7 * i, 0.3 * frame->seconds);
        if (!is_in_picture(frame, foot, gap + 20)) continue;
        const Vec3 top = vec3_raised(foot, SHOW.storm_height * (1 + 0.1 * churn.x));
        const double clear = presence * ramp(vec3_distance(top, frame_camera(frame)->eye), 90, 170);
        const double girth = clear * (0.7 * gap + 6);
        frame->shape.brush.glow = 0.5;
        shape_ball(&frame->shape, pose_at(top, bearing), vec3(0.7 * girth, clear * (9 + 3 * churn.y), girth),
                   6, color_lighter(STORM_CLOUD, 0.2 + 0.07 * churn.z));
        frame->shape.brush.glow = 0;
        if (clear > 0)
            frame_ribbon(frame, (Vec3[]){top, foot}, 2,
                         (Ribbon){color_fade(STORM_CLOUD, 0.6 * clear), color_fade(STORM_CLOUD, 0.3 * clear),
                                  .width = 1.5 * gap, .end_width = 1.5 * gap});
        sea_foam(frame, foot, bearing, vec2(presence * (1.6 + 0.5 * churn.y), 0.6 * gap * presence),
                 STORM_EDGE, (uint64_t)i);
    }
}

// Drops on a lattice that falls with the wind, wrapped round a place ahead of the camera.
static void draw_rain(Vec3 wind, int drops, Frame *frame) {
    const Vec3 velocity = vec3_raised(wind, -SHOW.rain_fall);
    const Vec3 centre = vec3_moved(frame->camera.eye, camera_lens(&frame->camera, 1).forward,
                                   0.55 * SHOW.rain_reach / frame->camera.fov_rad);
    Random random = random_stream(1, 0);
    for (int i = 0; i < drops; i++) {
        const Vec3 free =
            vec3_sub(vec3_moved(vec3_scale(random_in_ball(&random), 1000), velocity, frame->seconds), centre);
        const Vec3 at =
            vec3_add(centre, vec3(remainder(free.x, SHOW.rain_reach), remainder(free.y, SHOW.rain_reach / 2),
                                  remainder(free.z, SHOW.rain_reach)));
        frame_ribbon(frame, (Vec3[]){at, vec3_moved(at, velocity, -0.07)}, 2,
                     (Ribbon){color_fade(BAY_SPRAY, 0.5), color_fade(BAY_SPRAY, 0), .least_pixels = 2,
                              .most_pixels = 2});
    }
}

// A fork far off, somewhere in the picture, just before each peal of thunder.
static void draw_lightning(Frame *frame) {
    enum { POINTS = 9 };
    const double strokes = floor(frame->seconds / LIGHTNING_SECONDS) + 1,
                 until = strokes * LIGHTNING_SECONDS - frame->seconds;
    if (until > SHOW.flash_seconds) return;
    Random random = random_stream(2, (uint64_t)fabs(strokes));
    const Lens lens = camera_lens(&frame->camera, frame->aspect);
    const Vec3 way = vec3_moved(lens.forward, lens.right, lens.half.x * random_between(&random, -0.7, 0.7));
    Vec3 points[POINTS] = {vec3_flat(vec3_moved(frame->camera.eye, way, SHOW.lightning_distance))};
    for (int i = 1; i < POINTS; i++)
        points[i] = vec3_raised(vec3_moved(points[i - 1], lens.right, random_between(&random, -18, 18)),
                                random_between(&random, 8, 30));
    const Color color = color_fade(0xFFFFFF, until / SHOW.flash_seconds);
    frame_ribbon(frame, points, POINTS,
                 (Ribbon){color_fade(STORM_EDGE, 0.4 * color_opacity(color)), color_fade(STORM_EDGE, 0.1),
                          .least_pixels = 26});
    frame_ribbon(frame, points, POINTS, (Ribbon){color, color, .least_pixels = 5});
}

void squall_draw(const Play *play, int viewer, Frame *frame) {
    const Battle *battle = play_battle(play);
    const Bay *bay = play_bay(play);
    const Vec3 wind = battle_wind(battle, bay).mean;

    if (battle_has_storm(battle, bay))
        draw_storm(bay, battle_seconds(battle),
                   smooth_ramp(battle->decided_ticks * TICK_SECONDS, 0, SHOW.clearing_seconds),
                   SHOW.storm_sides[play->quality], frame);
    if (bay->sky == SKY_GALE && !play->reduced_motion) draw_lightning(frame);
    if (bay->sky == SKY_GALE || (battle_storm_holds(battle, bay, viewer) && !battle->decided))
        draw_rain(wind, SHOW.drops[play->quality], frame);
}
