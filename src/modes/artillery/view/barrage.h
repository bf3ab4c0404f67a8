// Gunfire for the eye: flashes, tracers, splashes and explosions.
#pragma once

#include "modes/artillery/view/showpieces.h"

typedef struct {
    Smoke smoke;
    Showpieces showpieces;
} Barrage;

// Between the last two ticks.
Vec3 barrage_shell_position(const Play *play, const Shell *shell);

void barrage_clear(Barrage *barrage);
void barrage_react(Barrage *barrage, const Play *play, const Event *event);

// Fireworks over a place, for a victory.
void barrage_celebrate(Barrage *barrage, Vec3 over);
void barrage_update(Barrage *barrage, const Play *play, double seconds);

// Tracers are coloured as friend or foe of `viewer`.
void barrage_draw(const Barrage *barrage, const Play *play, int viewer, Frame *frame);
