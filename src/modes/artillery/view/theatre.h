// The artillery view's memory, and the parts of its HUD.
#pragma once

#include "modes/artillery/view/bridge.h"
#include "modes/artillery/view/marks.h"
#include "modes/artillery/view/news.h"
#include "modes/artillery/view/sea.h"
#include "modes/artillery/view/seamarks.h"
#include "modes/artillery/view/spotter.h"
#include "scene/breeze.h"

typedef struct {
    Scenery scenery;
    Waters sea;
    Seamarks seamarks;
    Breeze breeze;
    Fleet fleet;
    Barrage barrage;

    int player;  // the human seat, or NO_SEAT
    int subject; // the vessel that the camera is with
    Bridge bridge;
    Spotter spotter;
    Solution solution;
    Camera camera;

    News news;
} Theatre;

// The player is afloat and has the guns.
bool theatre_in_command(const Theatre *theatre, const Play *play);

// What follows things in the world: the reticle, and the tags over vessels.
void reticle_draw(const Theatre *theatre, const Play *play, Canvas *canvas);
void tags_draw(const Theatre *theatre, const Play *play, Canvas *canvas);

// Returns the box that it took.
Rect minimap_draw(const Theatre *theatre, const Play *play, Canvas *canvas);

// A vessel's armour, with what it has just lost in white.
void armour_draw(const Theatre *theatre, const Play *play, Canvas *canvas, Rect box, int vessel, Color color);

void roster_draw(const Theatre *theatre, const Play *play, Canvas *canvas);
void panels_draw(const Theatre *theatre, const Play *play, Canvas *canvas);

// The status line, the lesson and the hint.
void advice_draw(const Theatre *theatre, const Play *play, Canvas *canvas);

void debrief_draw(const Theatre *theatre, const Play *play, Canvas *canvas, Rect box);
