// A mode's stages, as found in directories and their subdirectories. An invalid one is listed with its error.
#pragma once

#include "store/stage.h"

typedef struct {
    StageHeading heading;
    char *path;  // absolute
    char *fault; // NULL if no error has been found: in the heading, or after shelf_validate in the whole file
    bool is_validated;
} ShelfEntry;

typedef struct {
    ShelfEntry *entries;
    int count, capacity;
} Shelf;

// Adds the files in ROOT/stages/MODE, in their own order, after those that the shelf already has.
void shelf_add(Shelf *shelf, const Game *game, const char *root);

// As shelf_add, but reads only the files whose id is `id`.
void shelf_add_matching(Shelf *shelf, const Game *game, const char *root, const char *id);

void shelf_add_folder(Shelf *shelf, Games games, const char *folder);
void shelf_free(Shelf *shelf);

// Reads the whole stage, once, and sets `fault` if it is invalid. True if it is valid.
bool shelf_validate(ShelfEntry *entry);

// Validates every entry, on up to `thread_count` threads.
void shelf_validate_all(Shelf *shelf, int thread_count);

// The first entry with that id, or -1.
int shelf_find(const Shelf *shelf, const char *id);

// The entry with the source, id and version of `heading`, or -1.
int shelf_find_same(const Shelf *shelf, const StageHeading *heading);
