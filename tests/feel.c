#include "feel.h"

#include <stdio.h>
#include <string.h>

#include "support.h"

static void print_row(const char *mode, const char *id, Measure *measure) {
    printf("| `%s` |", id);
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++)
        printf(" %s |", measure(id, device).text);
    Stage *stage = test_stage(mode, id);
    printf(" %.0f, %.0f |\n", stage->heading.medals[0], stage->heading.medals[2]);
    stage_free(stage);
}

bool feel_print_table(int count, char *arguments[], const char *mode, const char *const stages[],
                      Measure *measure) {
    if (count < 2 || strcmp(arguments[1], "--table") != 0) return false;
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    puts("| Stage | Mouse | Keys | Gamepad | Bronze, gold |\n|---|---|---|---|---|");
    if (count > 2) print_row(mode, arguments[2], measure);
    for (int i = 0; count == 2 && stages[i]; i++) print_row(mode, stages[i], measure);
    return true;
}
