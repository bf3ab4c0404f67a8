// The engine's sound, and how it follows the bike.
#pragma once

#include "audio/sound.h"
#include "modes/moto/rider.h"

// Of the firing note, at the red line.
#define ENGINE_RED_LINE_HZ 168.0

// A drone is known by its address, so each seat has its own.
extern const Sound ENGINE_SOUNDS[MAX_RIDERS];

// As a share of the red line: the gearbox's, but never under idle or what a slipping clutch allows.
double engine_revs(const Rider *rider);

// That makes the firing note proportional to the revs.
double engine_pitch(double revs);
