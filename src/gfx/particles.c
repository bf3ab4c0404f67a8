#include "gfx/particles.h"

void particles_burst(Particles *particles, const Burst *burst, Vec3 at, Vec3 velocity, double scale) {
    Random *random = &particles->random;
    for (int i = 0; i < burst->count; i++) {
        const int slot =
            particles->count < MOST_PARTICLES ? particles->count++ : random_below(random, MOST_PARTICLES);
        Particle *particle = &particles->items[slot];
        *particle = (Particle){.burst = burst, .at = at};
        particle->velocity = vec3_moved(velocity, random_in_ball(random), scale * burst->speed);
        particle->seconds = burst->seconds * random_between(random, 0.6, 1.2);
        particle->size = scale * burst->size * random_between(random, 0.6, 1.3);
        particle->phase = random_between(random, 0, 1);
        particle->color =
            color_mix(burst->color, burst->other_color ? burst->other_color : burst->color, particle->phase);
    }
}

void particles_update(Particles *particles, Vec3 wind, double seconds) {
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        particle.age += seconds;
        particle.velocity = vec3_lerp(particle.velocity, wind, ease_share(particle.burst->air_grip, seconds));
        particle.velocity.y -= particle.burst->gravity * seconds;
        particle.at = vec3_moved(particle.at, particle.velocity, seconds);
        if (particle.age < particle.seconds) particles->items[kept++] = particle;
    }
    particles->count = kept;
}

static void draw_chip(Frame *frame, const Particle *particle, double size) {
    const double tumble = 40 * particle->phase + 9 * particle->age;
    const Pose pose = {particle->at, quat_heading(tumble, 0.7 * tumble, 0)};
    shape_sheet(&frame->shape, pose_apply(pose, vec3(size, 0, 0)), pose_apply(pose, vec3(0, 0, 0.7 * size)),
                pose_apply(pose, vec3(-size, 0, 0)), pose_apply(pose, vec3(0, 0, -0.7 * size)),
                particle->color);
}

void particles_draw(const Particles *particles, Frame *frame) {
    for (const Particle *particle = particles->items; particle < particles->items + particles->count;
         particle++) {
        const double life = particle->age / particle->seconds;
        const double size = particle->size * (1 + particle->burst->growth * sqrt(life));
        const Color faded = color_fade(particle->color, 1 - life * life);
        const Vec3 streak[] = {particle->at, vec3_moved(particle->at, particle->velocity, -0.05)};
        switch (particle->burst->look) {
        case PARTICLE_PUFF: frame_puff(frame, particle->at, size, faded); break;
        case PARTICLE_CHIP: draw_chip(frame, particle, size * ramp(life, 1, 0.8)); break;
        case PARTICLE_SPARK:
            frame_ribbon(frame, streak, 2,
                         (Ribbon){faded, color_fade(faded, 0), 2 * size, size, .least_pixels = 2});
        }
    }
}
