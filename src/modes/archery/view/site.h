// The meadow while it is being built, shared by the files that furnish it.
#pragma once

#include "modes/archery/view/view.h"

enum { CLIFF = 0xD8CDB8, SAND = 0xEAD7A1, STONE = 0xA5A39E, CHALK = 0xF6F4EA, SHALLOWS = 0x6FD6CF };
enum {
    SLATE = 0x39435A,
    MASONRY = 0xC4B9A3,
    HAY = 0xE6BE5A,
    EARTH = 0xC2A06A,
    BULB = 0xFFD98A,
    PINE = 0x2F7550
};

typedef struct {
    Atmosphere air;
    Color grass, rough, leaves, blossoms[2], sea, cloud;
    int clouds;
    double pines; // the share of the trees
    int tents, stands, boats, kites;
    double lighthouse_offshore;
    double copse; // metres past the field's far end, or 0 for none
    bool windmill;
} Season;

// The terrain's grid lines that are drawn along one axis. Fewer are kept where that cannot be seen.
typedef struct {
    int kept[TERRAIN_MAX_SIDE], count;
} GridLines;

typedef struct {
    Shape shape;
    Meadow *meadow;
    const Range *range;
    const Season *season;
    Random random;
    Quality quality;
    double plenty; // of the small things
    bool level;    // where it is played on
    GridLines columns, rows;
} Site;

// ground.c. The rest need the ground to have been laid.
void ground_lay(Site *site);
Vec3 site_ground(const Site *site, double x, double z);
Vec3 site_beside(const Site *site, const Station *station, double along, double right);
double site_off_the_lanes(const Range *range, Vec3 place);
double site_outside_the_field(const Range *range, Vec3 place);

// A ragged blotch on the ground, if it is even enough there to take one.
void site_patch(Site *site, Vec3 centre, double radius, Color color);

void lanes_add(Site *site);
void fair_add(Site *site);
void woods_add(Site *site);
void landmarks_add(Site *site);
void castle_add(Site *site, Pose gate);
