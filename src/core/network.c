#include "core/network.h"

#include <string.h>

#include "core/scalar.h"

int network_layer_size(NetworkShape shape, int layer) {
    return layer == 0 ? shape.inputs : layer == NETWORK_LAYERS ? shape.outputs : shape.hidden;
}

int network_weight_count(NetworkShape shape) {
    int count = 0;
    for (int layer = 1; layer <= NETWORK_LAYERS; layer++)
        count += network_layer_size(shape, layer) * (1 + network_layer_size(shape, layer - 1));
    return count;
}

// A hidden unit gives y = x / sqrt(1 + x^2): shaped like tanh, but exact. Its slope is (1 - y^2)^(3/2).
const double *network_run(const Network *network, const double inputs[], Activity *activity) {
    const double *weight = network->weights;
    memcpy(activity->layers[0], inputs, (size_t)network->shape.inputs * sizeof *inputs);
    for (int layer = 1; layer <= NETWORK_LAYERS; layer++) {
        const int sources = network_layer_size(network->shape, layer - 1);
        for (int unit = 0; unit < network_layer_size(network->shape, layer); unit++) {
            double sum = *weight++;
            for (int i = 0; i < sources; i++) sum += *weight++ * activity->layers[layer - 1][i];
            activity->layers[layer][unit] = layer < NETWORK_LAYERS ? sum / sqrt(1 + sum * sum) : sum;
        }
    }
    return activity->layers[NETWORK_LAYERS];
}

void network_backpropagate(const Network *network, const Activity *activity, const double by_output[],
                           double gradient[]) {
    double by_unit[NETWORK_WIDEST] = {0};
    memcpy(by_unit, by_output, (size_t)network->shape.outputs * sizeof *by_output);
    int end = network_weight_count(network->shape);
    for (int layer = NETWORK_LAYERS; layer >= 1; layer--) {
        const int sources = network_layer_size(network->shape, layer - 1);
        const double *source = activity->layers[layer - 1];
        double by_source[NETWORK_WIDEST] = {0};
        for (int unit = network_layer_size(network->shape, layer) - 1; unit >= 0; unit--) {
            end -= 1 + sources;
            gradient[end] += by_unit[unit];
            for (int i = 0; i < sources; i++) {
                gradient[end + 1 + i] += by_unit[unit] * source[i];
                by_source[i] += by_unit[unit] * network->weights[end + 1 + i];
            }
        }
        for (int i = 0; layer > 1 && i < sources; i++) {
            const double slack = greater(0, 1 - square(source[i]));
            by_unit[i] = by_source[i] * slack * sqrt(slack);
        }
    }
}
