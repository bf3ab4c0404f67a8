#include "app/output_file.h"

#include <string.h>

#include "store/replay.h"

constexpr int SIGNATURE_SIZE = 16;

// `matches_type` is ignored if `header`, the start of the existing file, is empty.
static bool check_output(const char *path, const Bytes *header, bool matches_type, const char *type_name,
                         Error *error) {
    if (header->count && !matches_type)
        return fail(error, "cannot write %s: it exists and is not %s", path, type_name);
    file_remove_stale_parts(platform_absolute(path).text);
    return file_check_writable(path, error);
}

static Bytes read_header(const char *path, uint8_t buffer[static SIGNATURE_SIZE]) {
    FILE *file = platform_open_file(path);
    const int size = file ? (int)fread(buffer, 1, SIGNATURE_SIZE, file) : 0;
    if (file) fclose(file);
    return (Bytes){buffer, size, SIGNATURE_SIZE};
}

bool output_check_replay(const char *path, Error *error) {
    const Bytes header = read_header(path, (uint8_t[SIGNATURE_SIZE]){});
    return check_output(path, &header, replay_has_signature(&header), "a Windage replay", error);
}

bool output_check_png(const char *path, Error *error) {
    static const char SIGNATURE[] = "\x89PNG\r\n\x1A\n";
    const Bytes header = read_header(path, (uint8_t[SIGNATURE_SIZE]){});
    return check_output(path, &header, memcmp(header.data, SIGNATURE, sizeof SIGNATURE - 1) == 0,
                        "a PNG image", error);
}

bool output_check_weights(const char *path, const char *mode, Error *error) {
    const Bytes header = read_header(path, (uint8_t[SIGNATURE_SIZE]){});
    json_t *document = header.count ? file_read_json(path, 1, error) : nullptr;
    const bool matches_type = json_is_array(json_find_member(document, "weights")) &&
                              same_name(json_get_text(document, "mode"), mode);
    json_decref(document);
    return check_output(path, &header, matches_type, line_of("a weights file for %s", mode).text, error);
}
