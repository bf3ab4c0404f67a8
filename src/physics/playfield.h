// What a ball can touch: one runway, one board with round holes through it, and solids. Holes and solids may
// swing from side to side. A playfield is a pure function of time, and holds no pointers.
#pragma once

#include "physics/runway.h"

enum { PLAYFIELD_MOST_PARTS = 256, PLAYFIELD_MOST_BORES = 72, NO_PART = -1, NO_BORE = -1 };
enum { PART_RUNWAY, PART_BOARD }; // the parts that every playfield begins with

// How a surface treats a ball.
typedef struct {
    double bounce;  // coefficient of restitution
    double grip;    // coefficient of sliding friction
    double rolling; // a ball that rolls on the level slows by this share of gravity
} Finish;

// A displacement along Z of reach * sin(rate * seconds + phase). Zeroed, it is at rest.
typedef struct {
    double reach, rate, phase_rad;
} Swing;

typedef struct {
    Solid solid;
    double padding; // added all round, which gives a shell its thickness
    Finish finish;
    Swing swing;
    int tag; // the owner's
} Fitting;

// A hole through the board, along the board's Y. Holes do not overlap.
typedef struct {
    Vec2 at; // the board's X and Z
    double radius;
    Swing swing;
} Bore;

typedef struct {
    Runway runway;
    int part_count, bore_count;
    double top_speed; // of anything that swings
    struct {
        Vec3 least, most;
    } bounds[PLAYFIELD_MOST_PARTS];
    Fitting parts[PLAYFIELD_MOST_PARTS];
    Bore bores[PLAYFIELD_MOST_BORES];
} Playfield;

typedef struct {
    double distance;
    Vec3 normal;
    Vec3 velocity; // of the surface
} Contact;

// `surface` gives the runway's finish and tag. `board` is a box.
void playfield_begin(Playfield *playfield, Runway runway, Fitting surface, Fitting board);
void playfield_add(Playfield *playfield, Fitting part);
void playfield_pierce(Playfield *playfield, Bore bore);

// Lists up to `most` parts that may ever come within `reach` of a place, and returns how many.
int playfield_nearby(const Playfield *playfield, Vec3 place, double reach, int parts[], int most);
Contact playfield_contact(const Playfield *playfield, int index, Vec3 place, double seconds);

// The hole whose axis, drawn on for ever, is within its radius of a place, or NO_BORE.
int playfield_bore_at(const Playfield *playfield, Vec3 place, double seconds);

double swing_offset(Swing swing, double seconds);
