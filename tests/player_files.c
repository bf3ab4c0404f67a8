#include "player_files.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "core/memory.h"
#include "support.h"

static void make_parent_directories(const char *path) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        platform_make_folder(path_of("%.*s", (int)(slash - path), path).text);
}

Path make_home(const char *name) {
    const Path home = path_of("%s/windage/", test_path(name).text);
    make_parent_directories(home.text);
    return home;
}

static Path write_data(Path path, const void *data, size_t size) {
    Error error;
    make_parent_directories(path.text);
    expect(file_write(path.text, data, size, &error), "%s", error.text);
    return path;
}

static Bytes read_data(const char *path) {
    Bytes bytes;
    Error error;
    expect(file_read(path, 4, &bytes, &error), "%s", error.text);
    return bytes;
}

Path write_text(Path path, const char *text) { return write_data(path, text, strlen(text)); }

Path copy_file(const char *source, Path path) {
    Bytes bytes = read_data(source);
    write_data(path, bytes.data, (size_t)bytes.count);
    bytes_free(&bytes);
    return path;
}

void assert_file_contents(const char *path, const char *expected) {
    Bytes bytes = read_data(path);
    assert_int_equal(bytes.count, strlen(expected));
    assert_memory_equal(bytes.data, expected, strlen(expected));
    bytes_free(&bytes);
}

void simulate_full_disk(bool is_full) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    limit.rlim_cur = is_full ? 2 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

Replay record_replay(const char *json) {
    Stage *stage = test_stage_from(json);
    Match *match = test_match(stage, "club", 4);
    Recorder recorder;
    recorder_begin(&recorder, stage, match);
    while (!match_standing(match).over) {
        match_tick(match, nullptr);
        recorder_tick(&recorder, match);
    }
    const Replay replay = recorder_end(&recorder, match);
    match_free(match);
    stage_free(stage);
    return replay;
}

Storage open_storage(Path directory) {
    return (Storage){directory, task_queue_new(), memory_new(sizeof(Notices))};
}

void close_storage(const Storage *storage) {
    task_queue_free(storage->tasks);
    notices_free(storage->notices);
    free(storage->notices);
}

void assert_notice(const Notices *notices, const char *text) {
    bool is_found = false;
    for (int i = 0; i < notices->count; i++)
        is_found |= strstr(notices->items[i].message.text, text) != nullptr;
    expect(is_found, "none of %d notices contains '%s'", notices->count, text);
}
