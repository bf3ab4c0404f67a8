#include "scene/skin.h"

enum { STRAW = 0xEBCB84 };

// clang-format off
const Outline ROUNDED = {10, {{1, 0.55}, {1, -0.55}, {0.6, -0.92}, {0, -1}, {-0.62, -0.85},
                                     {-1, -0.35}, {-1, 0.35}, {-0.62, 0.85}, {0, 1}, {0.6, 0.92}}};
const Outline HEXAGON = {6, {{0.95, 0.55}, {0.95, -0.55}, {0, -1.05}, {-0.95, -0.55}, {-0.95, 0.55}, {0, 1.05}}};
const Outline SQUARE = {4, {{0.85, 0.85}, {0.85, -0.85}, {-0.85, -0.85}, {-0.85, 0.85}}};
const Outline WEDGE = {3, {{1.2, 0}, {-0.7, -1.1}, {-0.7, 1.1}}};
// clang-format on

void skin_add_hoop(Skin *skin, Pose pose, double height, const Hoop *hoop) {
    const Outfit *outfit = skin->outfit;
    const Color colors[] = {outfit->shirt, outfit->trousers, outfit->skin, outfit->hair, outfit->hat_color,
                            TRIM,          LEATHER,          STRAW};
    const int count = skin->outline->count;
    const double glow = skin->shape->brush.glow;
    Vec3 next[MOST_CORNERS];
    for (int i = 0; i < count; i++) {
        const double front = skin->outline->corners[i].x * hoop->depth;
        next[i] = pose_apply(pose, vec3(hoop->forward + front, height + hoop->slope * front,
                                        skin->outline->corners[i].y * hoop->width));
    }
    if (hoop->stuff == OF_SKIN || hoop->stuff == OF_TRIM) skin->shape->brush.glow = greater(glow, SKIN_GLOW);
    for (int i = 0; skin->begun && i < count; i++)
        shape_quad(skin->shape, skin->last[i], skin->last[(i + 1) % count], next[(i + 1) % count], next[i],
                   colors[hoop->stuff]);
    skin->shape->brush.glow = glow;
    for (int i = 0; i < count; i++) skin->last[i] = next[i];
    skin->begun = true;
}

void skin_stretch(Skin skin, Pose pose, const Hoop hoops[], int count) {
    for (int i = 0; i < count; i++) skin_add_hoop(&skin, pose, hoops[i].height, &hoops[i]);
}
