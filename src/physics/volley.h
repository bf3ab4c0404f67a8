// Many flights at once, for spreads and Monte Carlo. Each has its own launch and its own steady wind. They go
// through flight_step like any other, with the same bits, but side by side in the processor's widest vectors.
#pragma once

#include "physics/flight.h"

enum { VOLLEY_SIZE = 1024 };

// By component, which is the order that vector instructions load in.
typedef struct {
    double position[3][VOLLEY_SIZE], velocity[3][VOLLEY_SIZE], wind[3][VOLLEY_SIZE];
} Volley;

void volley_launch(Volley *volley, int index, Vec3 position, Vec3 velocity, Vec3 wind);
void volley_fly(Volley *volley, double gravity, double drag, double step, int steps);
Flight volley_flight(const Volley *volley, int index);
