#include "store/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TEXT = 200 };

Node reader_begin(Reader *reader, json_t *root) {
    *reader = (Reader){.root = root, .asked = json_object()};
    const Node node = {reader, root, ""};
    if (!json_is_object(root)) read_refuse(node, NULL, "expected an object, in { }");
    return node;
}

static Node below(Node node, json_t *json, Line step) {
    const Line path = line_of("%s%s%s", node.path, *node.path && *step.text != '[' ? "." : "", step.text);
    node.json = json;
    snprintf(node.path, sizeof node.path, "%.111s", path.text);
    return node;
}

static void note(Node node, const char *message) {
    Reader *reader = node.reader;
    if (reader->failed) return;
    reader->failed = true;
    reader->failed_for_absence = !node.json;
    fail(&reader->fault, "%s%s%s%s", node.path, *node.path ? ": " : "", node.json ? "" : "missing; ",
         message);
}

// The value under a key as the player spelt it, which is from now on known to have been asked for.
static Node child(Node node, const char *key) {
    if (!key) return node;
    if (node.json && !json_is_object(node.json)) note(node, "expected an object, in { }");
    Node found = below(node, NULL, line_of("%s", key));
    const char *spelt = NULL;
    json_t *value = NULL;
    json_object_foreach (node.json, spelt, value) {
        if (!same_name(spelt, key)) continue;
        if (found.json) note(found, "given twice");
        found = below(node, value, line_of("%s", spelt));
        if (!json_object_get(node.reader->asked, found.path))
            json_object_set_new_nocheck(node.reader->asked, found.path, json_false());
    }
    return found;
}

void read_refuse(Node node, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Line message = line_of_list(format, arguments);
    va_end(arguments);
    note(child(node, key), message.text);
}

void read_refuse_inapplicable(Node node, const char *key, const char *condition) {
    if (read_has(node, key)) read_refuse(node, key, "applies only %s", condition);
}

static bool find_unasked(Node node, Node *unasked) {
    const char *key = NULL;
    size_t index = 0;
    json_t *value = NULL;
    json_object_foreach (node.json, key, value) {
        const Node member = below(node, value, line_of("%s", key));
        const json_t *taken_whole = json_object_get(node.reader->asked, member.path);
        if (!taken_whole) *unasked = member;
        if (!taken_whole || (json_is_false(taken_whole) && find_unasked(member, unasked))) return true;
    }
    json_array_foreach (node.json, index, value) {
        if (find_unasked(below(node, value, line_of("[%zu]", index)), unasked)) return true;
    }
    return false;
}

// A key that seems to be missing is most often there, misspelt, so both are named.
bool reader_end(Reader *reader, const char *source, Error *error) {
    Node unasked;
    const bool misspelt = (!reader->failed || reader->failed_for_absence) &&
                          find_unasked((Node){reader, reader->root, ""}, &unasked);
    json_decref(reader->asked);
    reader->asked = NULL;
    if (misspelt && reader->failed)
        return fail(error, "%s: %s: unknown key (and %s)", source, unasked.path, reader->fault.text);
    if (misspelt) return fail(error, "%s: %s: unknown key", source, unasked.path);
    return !reader->failed || fail(error, "%s: %s", source, reader->fault.text);
}

json_t *read_raw(Node node, const char *key) {
    const Node found = child(node, key);
    json_object_set_new_nocheck(node.reader->asked, found.path, json_true());
    return found.json;
}

bool read_has(Node node, const char *key) { return child(node, key).json != NULL; }

Node read_object(Node node, const char *key) {
    const Node found = child(node, key);
    if (found.json && !json_is_object(found.json)) note(found, "expected an object, in { }");
    return found;
}

int read_count(Node node, const char *key, int least, int most) {
    const Node list = child(node, key);
    const size_t count = json_array_size(list.json);
    if ((!list.json || json_is_array(list.json)) && count >= (size_t)least && count <= (size_t)most)
        return (int)count;
    note(list, least == most ? line_of("expected a list of %d", least).text
                             : line_of("expected a list of %d to %d", least, most).text);
    return least;
}

Node read_item(Node node, const char *key, int index) {
    const Node list = child(node, key);
    return below(list, json_array_get(list.json, (size_t)index), line_of("[%d]", index));
}

// A computed bound as the error message prints it.
static double round_as_printed(double bound) { return strtod(line_of("%g", bound).text, nullptr); }

double read_number(Node node, const char *key, double low, double high) {
    const Node found = child(node, key);
    double value = 0;
    if (json_parse_number(found.json, &value) && (value >= low || value >= round_as_printed(low)) &&
        (value <= high || value <= round_as_printed(high)))
        return value < low ? low : value > high ? high : value;
    note(found, line_of("expected a number from %g to %g", low, high).text);
    return clamp(1, low, high);
}

double read_number_or(Node node, const char *key, double low, double high, double absent) {
    return read_has(node, key) ? read_number(node, key, low, high) : absent;
}

int read_int(Node node, const char *key, int low, int high) {
    const Node found = child(node, key);
    double value = 0;
    if (json_parse_number(found.json, &value) && value >= low && value <= high && value == floor(value))
        return (int)value;
    note(found, line_of("expected a whole number from %d to %d", low, high).text);
    return low;
}

int read_int_or(Node node, const char *key, int low, int high, int absent) {
    return read_has(node, key) ? read_int(node, key, low, high) : absent;
}

bool read_flag_or(Node node, const char *key, bool absent) {
    const Node found = child(node, key);
    bool value = absent;
    if (found.json && !json_parse_boolean(found.json, &value)) note(found, "expected true or false");
    return value;
}

Line read_text(Node node, const char *key, const char *absent) {
    const Node found = child(node, key);
    if (!found.json && absent) return line_of("%s", absent);
    if (json_is_string(found.json) && json_string_length(found.json) <= LONGEST_TEXT)
        return line_of("%s", json_string_value(found.json));
    note(found, line_of("expected text in quotes, of at most %d bytes", LONGEST_TEXT).text);
    return (Line){0};
}

int read_choice(Node node, const char *key, const char *const names[], int count, int absent) {
    const Node found = child(node, key);
    if (!found.json && absent >= 0) return absent;
    for (int i = 0; i < count; i++)
        if (json_is_string(found.json) && same_name(json_string_value(found.json), names[i])) return i;
    Line list = {0};
    for (int i = 0; i < count; i++) line_list(&list, names[i]);
    note(found, line_of("expected one of %s", list.text).text);
    return 0;
}

static void read_numbers(Node list, double low, double high, double numbers[], int count) {
    read_count(list, NULL, count, count);
    for (int i = 0; i < count; i++) numbers[i] = read_number(read_item(list, NULL, i), NULL, low, high);
}

Interval read_interval(Node node, const char *key, double low, double high) {
    const Node found = child(node, key);
    double ends[2];
    if (json_is_array(found.json))
        read_numbers(found, low, high, ends, 2);
    else
        ends[0] = ends[1] = read_number(found, NULL, low, high);
    if (ends[0] > ends[1]) note(found, "expected the lower number first");
    return (Interval){ends[0], greater(ends[0], ends[1])};
}

Interval read_interval_or(Node node, const char *key, double low, double high, double absent) {
    return read_has(node, key) ? read_interval(node, key, low, high) : (Interval){absent, absent};
}

Vec2 read_vec2(Node node, const char *key, double low, double high) {
    double numbers[2];
    read_numbers(child(node, key), low, high, numbers, 2);
    return vec2(numbers[0], numbers[1]);
}

Vec3 read_vec3(Node node, const char *key, double low, double high) {
    double numbers[3];
    read_numbers(child(node, key), low, high, numbers, 3);
    return vec3(numbers[0], numbers[1], numbers[2]);
}
