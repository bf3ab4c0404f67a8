// A player's data directory in the scratch directory, and files in it.
#pragma once

#include "store/json_store.h"
#include "store/replay.h"

// What the game uses as its data directory when XDG_DATA_HOME is test_path(name). It ends in a separator.
Path make_home(const char *name);

// Each creates the missing directories, and returns `path`.
Path write_text(Path path, const char *text);
Path copy_file(const char *source, Path path);

void assert_file_contents(const char *path, const char *expected);

// While `is_full`, no file can grow past two bytes.
void simulate_full_disk(bool is_full);

// A whole match by `club` on the stage written out in `json`.
Replay record_replay(const char *json);

// A Storage with a task queue and notices of its own.
Storage open_storage(Path directory);
void close_storage(const Storage *storage);

// Fails unless one of the notices contains `text`.
void assert_notice(const Notices *notices, const char *text);
