// The small things beside the track that say what place this is.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"

enum { FLEECE = 0xFAF4E6, HAY = 0xE8C45C };

static const Part SHEEP[] = {
    {PART_BALL, .at = {0, 0.75, 0}, .size = {0.75, 0.5, 0.5}, .sides = 6, .color = FLEECE, .glow = 0.3},
    {PART_BOX, .at = {0.78, 0.85, 0}, .size = {0.2, 0.15, 0.13}, .turn = {0, -30, 0}, .color = RUBBER},
    {PART_BOX, .at = {0.35, 0.1, 0}, .size = {0.06, 0.3, 0.22}, .color = RUBBER},
    {PART_BOX, .at = {-0.35, 0.1, 0}, .size = {0.06, 0.3, 0.22}, .color = RUBBER},
};
static const Part BALE[] = {
    {PART_ROD, .at = {0, 0.7, -0.7}, .to = {0, 0.7, 0.7}, .size = {0.85}, .sides = 8, .color = HAY}};
static const Part PARASOL[] = {
    {PART_ROD, .at = {0, -0.3, 0}, .to = {0.3, 2.2, 0}, .size = {0.04}, .sides = 3, .color = CANVAS_WHITE},
    {PART_ROD, .at = {0.28, 2, 0}, .to = {0.35, 2.6, 0}, .size = {1.6}, .taper = 1, .sides = 7, .glow = 0.4},
    {PART_BOX, .at = {0.9, 0.25, 0.5}, .size = {0.8, 0.03, 0.35}, .turn = {0, -22, 0}, .color = CANVAS_WHITE},
};
static const Part SANDCASTLE[] = {
    {PART_BOX, .at = {0, 0.1, 0}, .size = {0.6, 0.4, 0.9}, .taper = 0.1, .color = DECK},
    {PART_CYLINDER, .at = {0, 0.4, 0.8}, .size = {0.4, 0.7, 0}, .taper = 0.3, .sides = 5, .color = DECK,
     .paired = true},
    {PART_CYLINDER, .at = {0, 1.35, 0.8}, .size = {0.36, 0.25, 0}, .taper = 1, .sides = 5, .paired = true},
};
static const Part STALL[] = {
    {PART_BOX, .at = {0, 0.4, 0}, .size = {0.7, 0.7, 1.2}},
    {PART_BOX, .at = {0, 1.7, 1.1}, .size = {0.05, 0.6, 0.05}, .color = CANVAS_WHITE, .paired = true},
    {PART_BOX, .at = {0, 2.6, 0}, .size = {1.1, 0.35, 1.6}, .taper = 0.8, .color = CANVAS_WHITE, .glow = 0.3},
    {PART_BALL, .at = {0, 3.3, 0}, .size = {0.4, 0.45, 0.4}, .sides = 5, .glow = 0.5},
};
static const Part CRATES[] = {
    {PART_BOX, .at = {0, 0.5, 0.85}, .size = {0.75, 0.75, 0.75}, .color = TIMBER, .paired = true},
    {PART_BOX, .at = {0, 1.9, 0.2}, .size = {0.65, 0.65, 0.65}, .turn = {25, 0, 0}},
};
static const Part CONTAINER[] = {
    {PART_BOX, .at = {0, 1, 0}, .size = {3, 1.5, 1.2}, .glow = 0.25},
    {PART_BOX, .at = {0, 1.8, 0}, .size = {3.03, 0.1, 1.23}, .color = LAMP, .glow = 1},
};
static const Part HOODOO[] = {
    {PART_CYLINDER, .at = {0, 1.2, 0}, .size = {1.3, 1.8, 0}, .taper = 0.65, .sides = 5,
     .color = RAMP_ORANGE},
    {PART_BALL, .at = {0.1, 3.3, 0}, .size = {1.2, 0.6, 1}, .sides = 5, .color = SAND},
};

typedef struct {
    const Part *parts;
    int count;
} Keepsake;

#define KEEPSAKE(parts) {parts, COUNT(parts)}

// The first is the commoner.
static const Keepsake KEEPSAKES[LANDMARKS_COUNT][2] = {
    [LANDMARKS_FUNFAIR] = {KEEPSAKE(PARASOL), KEEPSAKE(STALL)},
    [LANDMARKS_WINDMILLS] = {KEEPSAKE(SHEEP), KEEPSAKE(BALE)},
    [LANDMARKS_BEACH] = {KEEPSAKE(PARASOL), KEEPSAKE(SANDCASTLE)},
    [LANDMARKS_TURBINES] = {KEEPSAKE(SHEEP), KEEPSAKE(BALE)},
    [LANDMARKS_DOCKS] = {KEEPSAKE(CONTAINER), KEEPSAKE(CRATES)},
    [LANDMARKS_BUTTES] = {KEEPSAKE(HOODOO), KEEPSAKE(CRATES)},
};

void park_keepsake(Works *works, Pose foot) {
    const Keepsake *kind = &KEEPSAKES[works->region->landmarks][random_below(&works->random, 3) == 0];
    const Color color = fair_color(random_below(&works->random, COUNT(FAIR_COLORS)));
    shape_parts(park_detail(works, foot.at), foot, 1, kind->parts, kind->count, color);
}
