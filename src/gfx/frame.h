// One picture of the world, as a view describes it. The renderer decides the order and the technique.
// Set the camera first: soft things are turned to face it as they are added.
#pragma once

#include "gfx/camera.h"
#include "gfx/mesh.h"
#include "gfx/sprites.h"

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

typedef struct {
    Color zenith, horizon;  // of the sky; distance fades into the horizon's
    Color sunlight;         // added where the sun falls
    Color skylight, bounce; // the shade's light, from above and from below
    Vec3 to_sun;            // any length
    double haze_distance;   // at which half of a colour is lost
} Atmosphere;

// All that stands still. Its shadows are drawn once, within the box from `least` to `most`: the smaller the
// box, the sharper they are.
typedef struct {
    Atmosphere atmosphere;
    Mesh *mesh;
    Vec3 least, most;
    Color underpaint; // for a view that paints its own sky: the colour of what it leaves bare
} Scenery;

// The flat ground that a moving thing's shadow falls on. A zeroed one means no shadow.
typedef struct {
    Vec3 point, normal;
} Ground;

typedef struct {
    Mesh *mesh; // or, if NULL, these vertices of the frame's shape
    int first, count;
    Pose pose;
    Ground ground;
} Piece;

typedef struct {
    Camera camera;
    const Scenery *scenery;
    double seconds; // for waves and sway
    Vec3 wind;      // that trees lean in

    Shape shape;  // solid things that change from frame to frame
    int expanse;  // how many of its last vertices are of open water or the like
    Sprites veil; // soft things, drawn last
    Piece *pieces;
    int piece_count, piece_capacity;
    double aspect;
    const Camera *free_camera; // the viewer's own, which overrides the view's
} Frame;

static inline const Camera *frame_camera(const Frame *frame) {
    return frame->free_camera ? frame->free_camera : &frame->camera;
}

void frame_mesh(Frame *frame, Mesh *mesh, Pose pose, Ground shadow);

// Gives a shadow to all that was added to the frame's shape since its count was `first`.
void frame_shadow(Frame *frame, int first, Ground ground);

// Says that the rest of the shape, since its count was `first`, is a wide expanse. That is drawn behind all
// else, and below high quality takes no still shadows, which cost dearly over half the screen. Add no more.
void frame_expanse(Frame *frame, int first);

// The metres that one pixel of a 720-line screen covers at a place: for keeping small things visible.
double frame_pixel_size(const Frame *frame, Vec3 at);

// A soft disc that faces the camera.
void frame_puff(Frame *frame, Vec3 at, double radius, Color color);

// A soft disc that lies on a surface.
void frame_blot(Frame *frame, Ground on, double radius, Color color);

// A ring that lies on a surface.
void frame_ring(Frame *frame, Ground on, double radius, double width, Color color);

typedef struct {
    Color color, end_color;
    double width, end_width; // metres
    double least_pixels;     // however far away it is
    double most_pixels;      // however near; 0 for no limit
    bool flat;               // it lies level, like a wake, and does not face the camera
} Ribbon;

void frame_ribbon(Frame *frame, const Vec3 points[], int count, Ribbon ribbon);
