// A JSON file of player data, changed at once in memory and saved in the background.
//
// A change is a JSON value that the file's type applies to a document. A save locks the file, reads it again
// and applies the unsaved changes, so two processes keep each other's. NAME.bak is a copy of the last valid
// file. A damaged file is renamed and restored from that copy; one in a newer format is never written.
#pragma once

#include "core/notices.h"
#include "store/json_file.h"
#include "store/task_queue.h"

// What a store needs of the application. It must outlive the store.
typedef struct {
    Path directory; // ends in a separator; empty if the player has none
    TaskQueue *tasks;
    Notices *notices;
} Storage;

// The functions run on either thread.
typedef struct {
    const char *file_name;
    int format;
    bool restores_missing_file; // otherwise deleting the file resets it

    // Takes `document`, and returns it in the current format, or nullptr if it is invalid.
    json_t *(*upgrade)(json_t *document, const void *context, const char *path, Error *error);

    // Appends to `obsolete_files` the paths, relative to the directory, to delete once the change is saved.
    void (*apply_change)(json_t *document, const json_t *change, json_t *obsolete_files);
} JsonStoreType;

typedef struct {
    const JsonStoreType *type;
    const Storage *storage;
    const void *context; // for `upgrade`
    json_t *document;    // always an object
    json_t *unsaved_changes;
    uint64_t text_hash; // of the file as last read or written
    bool is_saving;
} JsonStore;

// Failures become notices, and leave an empty document. `store` must not move until it is closed.
void json_store_open(JsonStore *store, const JsonStoreType *type, const Storage *storage,
                     const void *context);

// Waits for the saves, and tries once more any that failed.
void json_store_close(JsonStore *store);

// Takes `change`. If the save fails, the change stays in memory and is saved with the next one.
void json_store_change(JsonStore *store, json_t *change);
