// The vessels as they are seen: rolling and recoiling, with wakes, smoke and fire, and going down.
#pragma once

#include "modes/artillery/battle.h"
#include "modes/artillery/view/models.h"
#include "modes/artillery/view/smoke.h"
#include "modes/artillery/view/wake.h"
#include "scene/view.h"

// The share of its armour under which a vessel burns.
#define LOW_ARMOUR 0.3

typedef struct {
    Mesh *meshes[DETAIL_COUNT];
    Color color;
    double roll, roll_rate; // from the kick of guns and hits
    double recoil[MAX_TURRETS];
    Wake wake;
    double smoke_seconds;
} VesselLook;

typedef struct {
    VesselLook vessels[MAX_VESSELS];
    Mesh *trimmings[CLASS_COUNT];
} Fleet;

static inline const Battle *play_battle(const Play *play) { return play->match->state; }
static inline const Bay *play_bay(const Play *play) { return play->stage->data; }

// Whether any of a ball is between the picture's left and right edges.
bool is_in_picture(const Frame *frame, Vec3 at, double radius);

// Between the last two ticks.
Hull fleet_hull(const Play *play, int vessel);

void fleet_restart(Fleet *fleet, const Play *play);
void fleet_free(Fleet *fleet);
void fleet_react(Fleet *fleet, const Play *play, const Event *event);
void fleet_update(Fleet *fleet, const Play *play, Smoke *smoke, double seconds);
void fleet_draw(const Fleet *fleet, const Play *play, Frame *frame);
