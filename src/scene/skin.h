// What figures are made of. Trunks, heads, hats and limbs are all skins stretched over a row of hoops, so
// they have no hidden faces.
#pragma once

#include "scene/figure.h"

enum { LEATHER = 0x4A3426, TRIM = 0xFFF8EC };

// Skin is lit a little from within, so that a face still reads in the shade.
#define SKIN_GLOW 0.3

#define ALL(array) array, COUNT(array)

// A cross-section, as (forwards, right), listed anticlockwise from above.
enum { MOST_CORNERS = 10 };
typedef struct {
    int count;
    Vec2 corners[MOST_CORNERS];
} Outline;

extern const Outline ROUNDED, HEXAGON, SQUARE, WEDGE;

typedef enum { OF_SHIRT, OF_TROUSERS, OF_SKIN, OF_HAIR, OF_HAT, OF_TRIM, OF_LEATHER, OF_STRAW } Stuff;

typedef struct {
    double height, depth, width; // the last two are halves
    Stuff stuff;                 // from the hoop before
    double forward, slope;       // of its middle; how much higher its front is, for each metre
} Hoop;

// A skin in the making: each hoop that is added is joined to the last.
typedef struct {
    Shape *shape;
    const Outfit *outfit;
    const Outline *outline;
    Vec3 last[MOST_CORNERS];
    bool begun;
} Skin;

void skin_add_hoop(Skin *skin, Pose pose, double height, const Hoop *hoop);
void skin_stretch(Skin skin, Pose pose, const Hoop hoops[], int count);

// head.c: with its face, hair and hat.
void head_draw(Shape *shape, const Figure *figure, const Outfit *outfit);
