// The set pieces where shells end: a splash, the star of a hit, a rocket's bloom, and the raft that a wreck's
// crew are left in. Each is drawn from its age alone.
#pragma once

#include "modes/artillery/view/fleet.h"

typedef enum { SHOW_NONE, SHOW_SPLASH, SHOW_STAR, SHOW_FIREWORK, SHOW_LIFE_RAFT } ShowKind;

typedef struct {
    ShowKind kind;
    Vec3 at;
    double size;
    double age; // negative until it starts
} Showpiece;

enum { MOST_SHOWPIECES = 96 };

// Zeroed, there are none.
typedef struct {
    Showpiece items[MOST_SHOWPIECES];
} Showpieces;

// Takes the place of the one nearest its end, if there is no room.
void showpieces_add(Showpieces *showpieces, Showpiece showpiece);
void showpieces_update(Showpieces *showpieces, const Play *play, Vec3 wind, double seconds);
void showpieces_draw(const Showpieces *showpieces, const Play *play, Frame *frame);
