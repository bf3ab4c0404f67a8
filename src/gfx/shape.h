// Flat-shaded triangles, gathered from a few builders. A Shape is either baked once into a Mesh or filled
// afresh each frame. Faces are seen from the side where their corners run anticlockwise. Zeroed, it is empty.
#pragma once

#include "core/quat.h"
#include "gfx/color.h"

typedef struct {
    float position[3];
    int8_t normal[3], motion; // motion: sway in the wind if positive, water if negative
    uint8_t color[3], glow;
} Vertex;

// Applies to whatever is added until it is changed.
typedef struct {
    double glow;       // 1 is unlit: a lamp
    double sway, root; // metres of lean in a fresh breeze for each metre above the height `root`
    double mottle;     // each face is lighter or darker by up to this
    bool water;        // it bobs and glints
} Brush;

typedef struct {
    Vertex *vertices;
    int count, capacity;
    Brush brush;
} Shape;

void shape_free(Shape *shape);

void shape_triangle(Shape *shape, Vec3 a, Vec3 b, Vec3 c, Color color);
void shape_blended_triangle(Shape *shape, const Vec3 corners[3], const Color colors[3]);
void shape_quad(Shape *shape, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Color color);

// A quad that is seen from both sides. For a triangle, repeat the last corner.
void shape_sheet(Shape *shape, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Color color);

// `taper` narrows the top: 0 is a box, and 1 a pyramid.
void shape_box(Shape *shape, Pose centre, Vec3 half, double taper, Color color);

void shape_ball(Shape *shape, Pose centre, Vec3 radii, int sides, Color color);

// A closed cylinder or cone between two points.
void shape_rod(Shape *shape, Vec3 from, Vec3 to, double from_radius, double to_radius, int sides,
               Color color);

// Spins a profile of (radius, height) points about the pose's Y. Listed upwards, it faces outwards; two
// points at one height, listed inwards, make a ring that faces up.
void shape_lathe(Shape *shape, Pose pose, const Vec2 profile[], int count, int sides, Color color);

// An anticlockwise outline in the pose's XY plane, convex or not, thickened to both sides along Z.
enum { PRISM_MOST_CORNERS = 48 };
void shape_prism(Shape *shape, Pose pose, const Vec2 outline[], int count, double half_depth, Color color);

// Capitals, digits and a little punctuation as flat strokes, centred on the pose. They read from its -X side,
// so they face someone who looks along its +X.
void shape_text(Shape *shape, Pose pose, const char *text, double height, Color color);

typedef enum { PART_BOX, PART_BALL, PART_CYLINDER, PART_ROD } PartKind;

// One row of a model's table. Zero means the default.
typedef struct {
    PartKind kind;
    Vec3 at;   // the centre, or where a rod starts
    Vec3 size; // half sizes; a cylinder stands on Y, with radius x and half height y; a rod has radius x
    Vec3 to;   // where a rod ends
    Vec3 turn; // bearing, elevation and roll, in degrees
    double taper;
    int sides;
    Color color; // 0 takes the model's tint
    double glow;
    bool paired; // and again, mirrored in Z
} Part;

void shape_parts(Shape *shape, Pose pose, double scale, const Part parts[], int count, Color tint);
