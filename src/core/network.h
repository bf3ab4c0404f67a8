// A small neural network with two hidden layers. It holds no pointers, and gives the same bits everywhere.
#pragma once

enum { NETWORK_WIDEST = 64, NETWORK_LAYERS = 3, NETWORK_MOST_WEIGHTS = 8192 };

typedef struct {
    int inputs, hidden, outputs; // each at most NETWORK_WIDEST
} NetworkShape;

typedef struct {
    NetworkShape shape;
    double weights[NETWORK_MOST_WEIGHTS]; // for each layer, for each of its units: a bias, then its inputs'
} Network;

// The values of every layer in one run: the inputs first, and the outputs last.
typedef struct {
    double layers[NETWORK_LAYERS + 1][NETWORK_WIDEST];
} Activity;

int network_layer_size(NetworkShape shape, int layer);
int network_weight_count(NetworkShape shape);

// Returns the outputs, which are linear. Inputs should be of about unit size.
const double *network_run(const Network *network, const double inputs[], Activity *activity);

// Adds to `gradient` how a quantity changes with each weight, given how it changes with each output.
void network_backpropagate(const Network *network, const Activity *activity, const double by_output[],
                           double gradient[]);
