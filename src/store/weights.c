#include "store/weights.h"

#include "store/reader.h"

enum { WEIGHTS_FORMAT = 1, STEPS_PER_UNIT = 1 << 16, LARGEST = 1000 * STEPS_PER_UNIT };

bool weights_save(const Network *network, const char *mode, const char *path, Error *error) {
    const NetworkShape shape = network->shape;
    json_t *weights = json_array();
    for (int i = 0; i < network_weight_count(shape); i++)
        json_array_append_new(
            weights, json_integer(llround(clamp(network->weights[i] * STEPS_PER_UNIT, -LARGEST, LARGEST))));
    json_t *document =
        json_pack("{si ss si si si so}", "format", WEIGHTS_FORMAT, "mode", mode, "inputs", shape.inputs,
                  "hidden", shape.hidden, "outputs", shape.outputs, "weights", weights);
    Bytes text = json_to_text(document);
    const bool saved = file_write(path, text.data, (size_t)text.count, error);
    bytes_free(&text);
    json_decref(document);
    return saved;
}

bool weights_load(Network *network, const char *mode, NetworkShape shape, const char *path, Error *error) {
    json_t *document = file_read_json(path, 1, error);
    if (!document) return false;
    Reader reader;
    const Node root = reader_begin(&reader, document);
    const int count = network_weight_count(shape);
    read_int(root, "format", 1, WEIGHTS_FORMAT);
    read_choice(root, "mode", &mode, 1, -1);
    read_int(root, "inputs", shape.inputs, shape.inputs);
    read_int(root, "hidden", shape.hidden, shape.hidden);
    read_int(root, "outputs", shape.outputs, shape.outputs);
    read_count(root, "weights", count, count);
    const json_t *weights = read_raw(root, "weights");
    network->shape = shape;
    for (int i = 0; i < count; i++) {
        const json_t *weight = json_array_get(weights, (size_t)i);
        const bool is_valid = json_is_integer(weight) && fabs(json_number_value(weight)) <= LARGEST;
        const double steps = is_valid ? json_number_value(weight)
                                      : read_int(read_item(root, "weights", i), NULL, -LARGEST, LARGEST);
        network->weights[i] = steps / STEPS_PER_UNIT;
    }
    const bool loaded = reader_end(&reader, path, error);
    json_decref(document);
    if (!loaded) *network = (Network){.shape = shape};
    return loaded;
}
