#include "store/shelf.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"

typedef struct {
    Shelf *shelf;
    Games games;
    const char *id;              // nullptr for every stage
    json_t *visited_directories; // a set of resolved paths, which ends a cycle of links
    Path directory;
} Search;

static char *copy_of(const char *text) {
    return memcpy(memory_new(strlen(text) + 1), text, strlen(text) + 1);
}

static void add_file(void *context, const char *name);

static void search_directory(const Search *parent, const char *directory) {
    Search search = *parent;
    search.directory = platform_absolute(directory);
    if (json_object_get(search.visited_directories, search.directory.text)) return;
    json_object_set_new_nocheck(search.visited_directories, search.directory.text, json_true());
    platform_list(search.directory.text, add_file, &search);
}

static void add_file(void *context, const char *name) {
    const Search *search = context;
    const Path path = path_of("%s/%s", search->directory.text, name);
    if (!path_has_extension(name, ".json")) {
        if (platform_is_directory(path.text)) search_directory(search, path.text);
        return;
    }
    if (search->id && !same_name(path_stem(name).text, search->id)) return;
    Shelf *shelf = search->shelf;
    MEMORY_RESERVE(shelf->entries, shelf->capacity, shelf->count + 1);
    ShelfEntry *entry = &shelf->entries[shelf->count++];
    Error error;
    *entry = (ShelfEntry){.path = copy_of(path.text)};
    const bool sound = stage_peek(search->games, entry->path, &entry->heading, &error);
    entry->fault = sound ? NULL : copy_of(error.text);
}

static int compare_entries(const void *a, const void *b) {
    const ShelfEntry *first = a, *second = b;
    if (first->heading.order != second->heading.order)
        return first->heading.order < second->heading.order ? -1 : 1;
    const int id_order = strcmp(first->heading.id.text, second->heading.id.text);
    return id_order ? id_order : strcmp(first->path, second->path);
}

static void add_stages(Shelf *shelf, Games games, const char *directory, const char *id) {
    const int first = shelf->count;
    const Search search = {shelf, games, id, json_object()};
    search_directory(&search, directory);
    json_decref(search.visited_directories);
    if (shelf->count > first)
        qsort(shelf->entries + first, (size_t)(shelf->count - first), sizeof *shelf->entries,
              compare_entries);
}

void shelf_add(Shelf *shelf, const Game *game, const char *root) {
    shelf_add_matching(shelf, game, root, nullptr);
}

void shelf_add_matching(Shelf *shelf, const Game *game, const char *root, const char *id) {
    if (*root) add_stages(shelf, (Games){&game, 1}, path_of("%s/stages/%s", root, game->id).text, id);
}

void shelf_add_folder(Shelf *shelf, Games games, const char *folder) {
    add_stages(shelf, games, folder, nullptr);
}

bool shelf_validate(ShelfEntry *entry) {
    if (entry->fault || entry->is_validated) return !entry->fault;
    entry->is_validated = true;
    Error error;
    Stage *stage = stage_load((Games){&entry->heading.game, 1}, entry->path, &error);
    if (!stage) entry->fault = copy_of(error.text);
    stage_free(stage);
    return !entry->fault;
}

typedef struct {
    Shelf *shelf;
    atomic_int next_index;
} Validation;

static int validate_entries(void *context) {
    Validation *validation = context;
    for (int i = validation->next_index++; i < validation->shelf->count; i = validation->next_index++)
        shelf_validate(&validation->shelf->entries[i]);
    return 0;
}

void shelf_validate_all(Shelf *shelf, int thread_count) {
    Validation validation = {shelf, 0};
    parallel_run(validate_entries, &validation, 0, thread_count);
}

void shelf_free(Shelf *shelf) {
    for (int i = 0; i < shelf->count; i++) {
        free(shelf->entries[i].path);
        free(shelf->entries[i].fault);
    }
    free(shelf->entries);
    *shelf = (Shelf){0};
}

int shelf_find(const Shelf *shelf, const char *id) {
    for (int i = 0; i < shelf->count; i++)
        if (same_name(shelf->entries[i].heading.id.text, id)) return i;
    return -1;
}

int shelf_find_same(const Shelf *shelf, const StageHeading *heading) {
    for (int i = 0; i < shelf->count; i++) {
        const StageHeading *other = &shelf->entries[i].heading;
        if (other->source == heading->source && other->version == heading->version &&
            strcmp(other->id.text, heading->id.text) == 0)
            return i;
    }
    return -1;
}
