// One seat's ride: the bike and its assist, the stunts, and the way along the course. Riders never meet.
#pragma once

#include "modes/moto/assist.h"
#include "modes/moto/course.h"
#include "modes/moto/mishap.h"
#include "modes/moto/stunts.h"

// In the air for no longer than this, a bike has only hopped.
enum { HOP_TICKS = TICKS_PER_SECOND / 8 };

// A rider this far from the line is brought back, unless the ride is free.
#define RIDER_STRAY_METRES 34.0

typedef struct {
    Bike bike;
    Assist assist;
    Repertoire repertoire;
    int air_ticks;

    Mishap mishap; // MISHAP_NONE while riding
    int down_ticks;
    LinkageState tumble;
    int crashes, restarts;
    bool restart_held;

    double metres;
    int checkpoint, next_gate, gates;
    int course_points;   // for gates and for time
    bool done, finished; // done by the finish or by the clock
    int done_ticks;
} Rider;

// What a rider's tick takes from the match.
typedef struct {
    const Course *course;
    Wind wind;
    double seconds;
    int seat;
    Events *events;
    bool rough; // one step of physics to the tick, for a ride in thought or in training
} Stint;

// Puts the bike on its checkpoint: standing at the start, and rolling anywhere else.
void rider_place(Rider *rider, const Course *course, int seat);

// How far to the right of the line a seat starts.
double rider_lane(int seat);

void rider_tick(Rider *rider, const Stint *stint, Wishes wishes, bool restart);

BikeReading rider_read(const Rider *rider, const Course *course);
bool rider_is_flying(const Rider *rider);
double rider_stretch(const Rider *rider);
int rider_score(const Rider *rider);

// Returns the points for reaching the end of the line `seconds` after the start.
int rider_compute_time_bonus(const Course *course, double seconds);

void rider_fields(Fields *fields, const Rider *rider, const Course *course);
