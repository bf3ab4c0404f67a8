// A jointed person, 1.8 m tall. Say where the hips, hands and feet are, and elbows and knees find their own
// places. A body part's +X is its front, +Y its top and +Z its right.
#pragma once

#include "gfx/shape.h"

enum { LEFT, RIGHT };

#define FIGURE_HIP_HEIGHT 0.94 // standing straight
#define FIGURE_SHOULDERS 0.50  // above the hips
#define FIGURE_ARM_LENGTH 0.62 // from a shoulder, which is 0.2 from the middle
#define FIGURE_LEG_LENGTH 0.88 // from the hip to the ankle

typedef enum { HAT_NONE, HAT_CAP, HAT_STRAW, HAT_HELMET, HAT_FEATHERED, HAT_COUNT } Hat;

typedef struct {
    Color shirt, trousers, skin, hair, hat_color;
    Hat hat;
    bool long_sleeves, ponytail;
} Outfit;

typedef struct {
    Pose hips;
    Quat chest, head;         // in the world
    Vec3 hands[2], feet[2];   // wrists and ankles; a limb that cannot reach points that way
    Vec3 elbows[2], knees[2]; // the directions that they bend towards
    double mood;              // on the face: -1 is dismay, and 1 delight
    double shut[2];           // each eye, 0 to 1
    Vec3 wind;                // that long hair blows in
    bool coarse;              // under half the triangles, and no face: for the distance, or a weak machine
} Figure;

// At ease, on the ground at this pose: a start to change from.
Figure figure_standing(Pose feet);

void figure_draw(Shape *shape, const Figure *figure, const Outfit *outfit);

// Where the middle of the head is, for what is worn on it or looks at it.
Pose figure_head(const Figure *figure);

// A different person for each number, in this shirt.
Outfit outfit_for(int person, Color shirt);

// A cheaper person for crowds, standing or cheering. They sway with the wind.
void figure_spectator(Shape *shape, Pose feet, uint64_t seed);
