// The furniture of a seaside fair. Each stands on the point or pose that it is given.
#pragma once

#include "gfx/shape.h"

enum {
    TIMBER = 0x9C6B3F,
    BARK = 0x6E4B33,
    CANVAS_WHITE = 0xFBF3E4,
    FAIR_RED = 0xE0453A,
    FAIR_BLUE = 0x2F7FC1,
    FAIR_YELLOW = 0xFFC233
};

// The seed varies the form.
void prop_tree(Shape *shape, Vec3 foot, double height, double crown_radius, Color leaves, uint64_t seed);
void prop_pine(Shape *shape, Vec3 foot, double height, Color leaves, uint64_t seed);

// Either kind, in a third of the triangles.
void prop_far_tree(Shape *shape, Vec3 foot, double height, bool pine, Color leaves, uint64_t seed);

// A lumpy ball, for a rock or a bush.
void prop_boulder(Shape *shape, Vec3 centre, Vec3 radii, Color color, uint64_t seed);
void prop_tuft(Shape *shape, Vec3 foot, double height, Color color, uint64_t seed);
void prop_flower(Shape *shape, Vec3 foot, double height, Color stalk, Color bloom);

// A post at `from`, and two rails to `to`.
void prop_fence(Shape *shape, Vec3 from, Vec3 to, Color color);
void prop_bunting(Shape *shape, Vec3 from, Vec3 to);
void prop_tent(Shape *shape, Pose foot, double radius, Color stripe);
void prop_lighthouse(Shape *shape, Pose foot, double height);
void prop_sailing_boat(Shape *shape, Pose waterline, double length, Color sail);

// A board on two legs, which reads to someone who looks along the pose's +X.
void prop_sign(Shape *shape, Pose foot, double height, const char *text, Color board, Color letters);
