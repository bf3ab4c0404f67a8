#include "store/json_store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/memory.h"

constexpr int STORE_LIMIT_MIB = 32;
constexpr int MAX_DAMAGED_COPIES = 1000;

typedef enum { READ_VALID, READ_MISSING, READ_DAMAGED, READ_UNUSABLE } ReadStatus;

typedef struct {
    ReadStatus status; // READ_UNUSABLE: unreadable, or in a newer format, so it must not be replaced
    json_t *document;
    Bytes text;
    bool was_migrated;
    Error error; // with READ_VALID or READ_MISSING, a recovery to report, if not empty
} FileContents;

static Path get_path(const JsonStore *store, const char *suffix) {
    return path_of("%s%s%s", store->storage->directory.text, store->type->file_name, suffix);
}

static uint64_t hash_text(const Bytes *text) { return hash_bytes(text->data, (size_t)text->count); }

static void free_contents(FileContents *contents) {
    json_decref(contents->document);
    bytes_free(&contents->text);
}

static FileContents read_contents(const JsonStore *store, const char *path) {
    FileContents contents = {.status = READ_UNUSABLE};
    FILE *file = platform_open_file(path);
    if (!file && (errno == ENOENT || errno == ENOTDIR)) return (FileContents){.status = READ_MISSING};
    if (!file) {
        fail(&contents.error, "cannot read %s: %s", path, strerror(errno));
        return contents;
    }
    fclose(file);
    json_t *document = file_read(path, STORE_LIMIT_MIB, &contents.text, &contents.error)
                           ? json_from_text(&contents.text, path, &contents.error)
                           : nullptr;
    double format = 0;
    json_parse_number(json_find_member(document, "format"), &format);
    if (format > store->type->format) {
        json_decref(document);
        fail(&contents.error, "%s is from a newer Windage, and is left as it is", path);
        return contents;
    }
    contents.document =
        document ? store->type->upgrade(document, store->context, path, &contents.error) : nullptr;
    contents.status = contents.document ? READ_VALID : READ_DAMAGED;
    double upgraded_format = 0;
    json_parse_number(json_find_member(contents.document, "format"), &upgraded_format);
    contents.was_migrated = upgraded_format > format;
    return contents;
}

// Renames the damaged file, and appends the new name to `error`.
static bool rename_damaged_file(const JsonStore *store, Error *error) {
    Path new_path = get_path(store, ".damaged");
    for (int copy = 2; copy < MAX_DAMAGED_COPIES && file_exists(new_path.text); copy++)
        new_path = get_path(store, line_of(".damaged-%d", copy).text);
    if (rename(get_path(store, "").text, new_path.text) != 0) return false;
    fail(error, "%s; it was renamed to %s", error->text, path_get_name(new_path.text));
    return true;
}

// Reads the file, or its backup if it is damaged or missing. Repairs the files only if `is_locked`.
static FileContents read_or_restore(const JsonStore *store, bool is_locked) {
    const Path path = get_path(store, ""), backup_path = get_path(store, ".bak");
    FileContents contents = read_contents(store, path.text);
    const bool is_damaged = contents.status == READ_DAMAGED;
    if (!is_damaged && !(contents.status == READ_MISSING && store->type->restores_missing_file))
        return contents;
    free_contents(&contents);
    Error cause = contents.error, write_error;
    const bool can_write = is_locked && (!is_damaged || rename_damaged_file(store, &cause));
    FileContents backup = read_contents(store, backup_path.text);
    if (backup.status != READ_VALID) {
        free_contents(&backup);
        return (FileContents){.status = is_damaged && !can_write ? READ_UNUSABLE : READ_MISSING,
                              .error = cause};
    }
    if (!is_damaged) fail(&cause, "%s is missing", path.text);
    if (can_write) file_write(path.text, backup.text.data, (size_t)backup.text.count, &write_error);
    if (is_damaged && !can_write) backup.status = READ_UNUSABLE;
    fail(&backup.error, "%s; restored from %s", cause.text, path_get_name(backup_path.text));
    return backup;
}

static FILE *lock_file(const JsonStore *store) {
    return *store->storage->directory.text ? platform_lock(get_path(store, ".lock").text) : nullptr;
}

// Returns the obsolete files of `changes`.
static json_t *apply_changes(const JsonStore *store, json_t *document, const json_t *changes) {
    json_t *obsolete_files = json_array();
    for (size_t i = 0; i < json_array_size(changes); i++)
        store->type->apply_change(document, json_array_get(changes, i), obsolete_files);
    return obsolete_files;
}

// The background thread reads only `type`, `storage` and `context` of the store.
typedef struct {
    JsonStore *store;
    json_t *changes;
    uint64_t text_hash;      // of the file before the save, then after it
    json_t *merged_document; // set if another process had changed the file
    bool succeeded;
    Error recovery, failure;
} SaveTask;

static void write_contents(SaveTask *task, FileContents *contents) {
    const JsonStore *store = task->store;
    const bool changed_elsewhere = hash_text(&contents->text) != task->text_hash;
    if (!contents->document) contents->document = json_object();
    json_t *obsolete_files = apply_changes(store, contents->document, task->changes);
    task->succeeded = true;
    if (json_array_size(task->changes) || contents->was_migrated) {
        json_set_member(contents->document, "format", json_integer(store->type->format));
        bytes_free(&contents->text);
        contents->text = json_to_text(contents->document);
        task->succeeded = file_write(get_path(store, "").text, contents->text.data,
                                     (size_t)contents->text.count, &task->failure);
    }
    if (task->succeeded && contents->text.count) {
        file_write(get_path(store, ".bak").text, contents->text.data, (size_t)contents->text.count,
                   &task->failure);
        for (size_t i = 0; i < json_array_size(obsolete_files); i++)
            remove(path_of("%s%s", store->storage->directory.text,
                           json_string_value(json_array_get(obsolete_files, i)))
                       .text);
        task->text_hash = hash_text(&contents->text);
        if (changed_elsewhere) task->merged_document = json_incref(contents->document);
    }
    json_decref(obsolete_files);
}

static void run_save(void *context) {
    SaveTask *task = context;
    FILE *lock = lock_file(task->store);
    if (!lock) {
        fail(&task->failure, "cannot save %s: there is no writable data directory",
             task->store->type->file_name);
        return;
    }
    FileContents contents = read_or_restore(task->store, true);
    if (contents.status == READ_UNUSABLE) {
        task->failure = contents.error;
    } else {
        task->recovery = contents.error;
        write_contents(task, &contents);
    }
    free_contents(&contents);
    fclose(lock);
}

static void start_save(JsonStore *store);

static void finish_save(void *context) {
    SaveTask *task = context;
    JsonStore *store = task->store;
    const size_t change_count = json_array_size(task->changes);
    const bool has_newer_changes = json_array_size(store->unsaved_changes) > change_count;
    if (*task->recovery.text) notices_add(store->storage->notices, "%s", task->recovery.text);
    if (*task->failure.text && change_count) notices_add(store->storage->notices, "%s", task->failure.text);
    for (size_t i = 0; task->succeeded && i < change_count; i++) json_array_remove(store->unsaved_changes, 0);
    if (task->merged_document) {
        json_decref(store->document);
        store->document = task->merged_document;
        json_decref(apply_changes(store, store->document, store->unsaved_changes));
    }
    store->text_hash = task->text_hash;
    store->is_saving = false;
    json_decref(task->changes);
    free(task);
    if (has_newer_changes) start_save(store);
}

static void start_save(JsonStore *store) {
    if (store->is_saving) return;
    store->is_saving = true;
    SaveTask *task = memory_new(sizeof *task);
    *task = (SaveTask){store, json_deep_copy(store->unsaved_changes), store->text_hash};
    task_queue_submit(store->storage->tasks, (Task){run_save, finish_save, task});
}

static bool has_current_backup(const JsonStore *store) {
    Bytes text;
    Error ignored;
    const bool is_current = file_read(get_path(store, ".bak").text, STORE_LIMIT_MIB, &text, &ignored) &&
                            hash_text(&text) == store->text_hash;
    bytes_free(&text);
    return is_current;
}

// A valid file is read without the lock, so that starting never waits for another process.
static FileContents load_contents(const JsonStore *store) {
    if (!*store->storage->directory.text) return (FileContents){.status = READ_MISSING};
    FileContents contents = read_contents(store, get_path(store, "").text);
    if (contents.status == READ_VALID ||
        (contents.status == READ_MISSING && !file_exists(get_path(store, ".bak").text)))
        return contents;
    free_contents(&contents);
    FILE *lock = lock_file(store);
    contents = read_or_restore(store, lock);
    if (lock) fclose(lock);
    return contents;
}

void json_store_open(JsonStore *store, const JsonStoreType *type, const Storage *storage,
                     const void *context) {
    *store = (JsonStore){type, storage, context, .unsaved_changes = json_array()};
    FileContents contents = load_contents(store);
    if (*contents.error.text) notices_add(storage->notices, "%s", contents.error.text);
    store->document = contents.document ? json_incref(contents.document) : json_object();
    store->text_hash = hash_text(&contents.text);
    if (contents.status == READ_VALID && (contents.was_migrated || !has_current_backup(store)))
        start_save(store);
    free_contents(&contents);
}

void json_store_close(JsonStore *store) {
    if (!store->type) return;
    task_queue_wait(store->storage->tasks);
    if (json_array_size(store->unsaved_changes)) start_save(store);
    task_queue_wait(store->storage->tasks);
    json_decref(store->document);
    json_decref(store->unsaved_changes);
    *store = (JsonStore){};
}

void json_store_change(JsonStore *store, json_t *change) {
    json_t *obsolete_files = json_array();
    store->type->apply_change(store->document, change, obsolete_files);
    json_decref(obsolete_files);
    json_array_append_new(store->unsaved_changes, change);
    start_save(store);
}
