// The modes' views, in the order of GAMES.
#pragma once

#include "scene/view.h"

extern const View *const VIEWS[];
extern const int VIEW_COUNT;

// The index of a game's view.
int views_find(const Game *game);
