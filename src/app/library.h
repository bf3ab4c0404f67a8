// Where things are: the modes, the game's own files, the player's, and stages by name.
#pragma once

#include "store/shelf.h"

extern const Games GAMES;

// Beside the program, wherever it is run from and however it is linked to.
Path library_assets(void);

// The player's folder, ending in a separator. Empty if there is none.
Path library_home(void);

// The built-in stages of a mode, then the player's.
Shelf library_shelf(const Game *game);
Shelf library_list_built_in(const Game *game);
Shelf library_list_lessons(void);

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_WRONG_CALL } Status;

// A stage file, with its mode's trained weights. NULL on failure.
Stage *library_load_stage(const char *path, Error *error);

// False if one of these players needs weights that could not be read.
bool library_can_seat(const Stage *stage, const Persona *const personas[], int count, Error *error);

// `name` is a file, an id, "built-in:ID", "user:ID", or NULL for the mode's default. An id that two stages
// share is refused.
Status library_open_stage(const Game *game, const char *name, Stage **stage, Error *error);
