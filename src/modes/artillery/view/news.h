// What a battle's events mean to the one watching: banners, damage done, the fall of the last salvo, and
// when to slow down.
#pragma once

#include "modes/artillery/shell.h"
#include "modes/artillery/view/fleet.h"
#include "scene/hud.h"

enum { MOST_TOLLS = 12, MOST_FALLS = 128 };
#define TOLL_SECONDS 1.4

// Damage that floats up from a vessel. A salvo's adds up to one.
typedef struct {
    int vessel;
    double damage, seconds_left;
} Toll;

// The nearest burst of the last salvo.
typedef struct {
    Miss miss;
    bool hit;
    double drift; // that the wind gave it, where fire control did not allow for that
    double seconds_left;
} Lesson;

// Where a shell in the air would land without spread, and without the wind that was left to the gunner too.
typedef struct {
    bool flying;
    int serial, owner;
    int target, fire_tick; // the vessel that it was fired at, or NO_VESSEL; and when
    Vec3 as_aimed, in_still_air;
} Intention;

// Where a shell came down.
typedef struct {
    Miss miss;
    bool hit;
} Fall;

// Zeroed, there is none.
typedef struct {
    Scoreboard scoreboard;
    Banner banner;
    Toll tolls[MOST_TOLLS];
    Lesson lesson;
    Fall falls[MOST_FALLS]; // a ring, of the first person's shells or else the first seat's
    int fall_count;
    Intention intentions[MAX_TURRETS * SHELLS_PER_TURRET];
    double hurt, scored;              // 1 as a shell strikes the subject or its own strikes home, and fading
    double fresh_damage[MAX_VESSELS]; // that has yet to drain from each gauge
    double slow_seconds;
} News;

// `subject` is the vessel that the camera is with.
void news_react(News *news, const Play *play, int subject, const Event *event);
void news_update(News *news, const Play *play, double seconds);
double news_pace(const News *news);

// Whether a battle that is decided went well for a seat: its side won, or it has outshot the rest.
bool news_is_triumph(const Play *play, int seat);
