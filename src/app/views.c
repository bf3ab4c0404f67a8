#include "app/views.h"

#include "build_facts.h"

#define DECLARE(mode) extern const View mode##_view;
#define ADDRESS(mode) &mode##_view,
EACH_MODE(DECLARE)
const View *const VIEWS[] = {EACH_MODE(ADDRESS)};
const int VIEW_COUNT = COUNT(VIEWS);

int views_find(const Game *game) {
    int index = 0;
    while (index < VIEW_COUNT - 1 && VIEWS[index]->game != game) index++;
    return index;
}
