#include "modes/moto/view/engine_note.h"

enum { WRITTEN_HZ = 62 };
static const double IDLE_REVS = 0.2, CLUTCH_REVS = 0.55, UNLOADED_REVS = 0.15;

// A single-cylinder thump: the firing note, its growl an octave under, its bark, and the intake's rasp.
#define NOTE {WAVE_SAW, 0.2, WRITTEN_HZ, .tone = 7, .wobble_hz = 23, .tremolo = 0.25, .vibrato = 0.015}
#define GROWL {WAVE_SQUARE, 0.07, WRITTEN_HZ / 2.0, .tone = 6}
#define BARK {WAVE_SAW, 0.07, 2.016 * WRITTEN_HZ, .tone = 5}
#define RASP {WAVE_NOISE, 0.06, 420, .tone = 1.5, .wobble_hz = 31, .tremolo = 0.6}

const Sound ENGINE_SOUNDS[MAX_RIDERS] = {{{NOTE, GROWL, BARK, RASP}},
                                         {{NOTE, GROWL, BARK, RASP}},
                                         {{NOTE, GROWL, BARK, RASP}},
                                         {{NOTE, GROWL, BARK, RASP}}};

double engine_revs(const Rider *rider) {
    if (rider->mishap) return 0;
    const double throttle = rider->assist.throttle,
                 geared = machine_engine(rider->bike.body.rates[BIKE_REAR_WHEEL]).revs;
    const double unloaded = rider_is_flying(rider) ? UNLOADED_REVS * (2 * throttle - 1) : 0;
    return greater(geared + unloaded, lerp(IDLE_REVS, CLUTCH_REVS, throttle));
}

double engine_pitch(double revs) { return greater(revs, IDLE_REVS / 2) * ENGINE_RED_LINE_HZ / WRITTEN_HZ; }
