#include "scene/soundscape.h"

static const double EARLIEST = 0.6; // the share of its period by which a call may come early
static const double WIDEST_PAN = 0.8;

// A call's moment and side come from its number, so there is nothing to keep or to reset.
void soundscape_play(const Soundscape *soundscape, const Play *play, Manner bed, double seconds) {
    audio_drone(play->audio, soundscape->bed, bed);
    const double now = play->seconds / soundscape->call_seconds,
                 before = (play->seconds - seconds) / soundscape->call_seconds,
                 number = floor(greater(before, 0)) + 1;
    Random random = random_stream(0, (uint64_t)number);
    const double due = number - (soundscape->punctual ? 0 : random_between(&random, 0, EARLIEST));
    if (due <= before || due > now) return;
    audio_play(play->audio, soundscape->call,
               (Manner){soundscape->call_gain, soundscape->call_pitch,
                        random_between(&random, -WIDEST_PAN, WIDEST_PAN)});
}
