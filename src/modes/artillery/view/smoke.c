#include "modes/artillery/view/smoke.h"

#include "modes/artillery/view/palette.h"

static const struct {
    double fine_pixels[QUALITY_COUNT],
        least_pixels[QUALITY_COUNT]; // of radius: for more facets, and to be seen
    double most_pixels;              // past which one is in the way
    double glow, fire_glow;
    double paling; // of smoke, by the end of its life
} BILLOW = {.fine_pixels = {16, 7, 3},
            .least_pixels = {4, 1.6, 1},
            .most_pixels = 110,
            .glow = 0.62,
            .fire_glow = 0.9,
            .paling = 0.6};

void smoke_update(Smoke *smoke, Vec3 wind, double seconds) {
    particles_update(&smoke->particles, wind, seconds);
    particles_update(&smoke->billows, wind, seconds);
}

// What is far redder than it is blue is fire, and lights itself.
static double glow_of(Color color) {
    return lerp(BILLOW.glow, BILLOW.fire_glow, ramp((double)(color >> 16 & 255) - (color & 255), 40, 70));
}

void smoke_draw(const Smoke *smoke, Quality quality, Frame *frame) {
    const Particles *billows = &smoke->billows;
    const double fine = BILLOW.fine_pixels[quality];
    const Lens lens = camera_lens(frame_camera(frame), frame->aspect);
    for (const Particle *billow = billows->items; billow < billows->items + billows->count; billow++) {
        const Vec3 offset = vec3_sub(billow->at, frame_camera(frame)->eye);
        const double life = billow->age / billow->seconds;
        const double size =
            billow->size * (1 + billow->burst->growth * sqrt(life)) * smooth_ramp(life, 1, 0.4);
        const double pixels = size / (frame_pixel_size(frame, billow->at) + 1e-9);
        const bool in_view =
            fabs(vec3_dot(offset, lens.right)) < vec3_dot(offset, lens.forward) * lens.half.x + size;
        if (!in_view || pixels < BILLOW.least_pixels[quality]) continue;
        const double radius = size * ramp(pixels, 1.5 * BILLOW.most_pixels, BILLOW.most_pixels);
        const double tumble = 40 * billow->phase + billow->age;
        frame->shape.brush.glow = glow_of(billow->color);
        const bool fire = frame->shape.brush.glow > BILLOW.glow;
        const Color color = fire ? color_mix(BLAST_FLASH, billow->color, 4 * life)
                                 : color_mix(billow->color, BLAST_SMOKE, BILLOW.paling * life);
        shape_ball(&frame->shape, (Pose){billow->at, quat_heading(tumble, 0.7 * tumble, 0)},
                   vec3(radius, radius, radius),
                   pixels > 3 * fine ? 8
                   : pixels > fine   ? 6
                                     : 4,
                   color);
    }
    frame->shape.brush.glow = 0;
    particles_draw(&smoke->particles, frame);
}
