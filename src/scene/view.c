#include "scene/view.h"

// A zoomed view hears as near as it sees. No two soundings have quite the same pitch.
void play_sound_at(const Play *play, const Sound *sound, Vec3 at, double reach, Manner manner) {
    const Vec3 offset = vec3_sub(at, play->camera.eye);
    const double distance = vec3_length(offset) * clamp(play->camera.fov_rad, 0.3, 1);
    Random random = random_stream((uint64_t)play->match->ticks, (uint64_t)(uintptr_t)sound);
    manner.gain = (manner.gain > 0 ? manner.gain : 1) / (1 + distance / reach);
    manner.pitch = (manner.pitch > 0 ? manner.pitch : 1) * random_between(&random, 0.96, 1.04);
    manner.pan = 0.8 * vec3_dot(vec3_unit(offset), camera_lens(&play->camera, 1).right);
    audio_play(play->audio, sound, manner);
}
