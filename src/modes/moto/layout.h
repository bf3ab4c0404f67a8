// Lays a course down as a pen draws: each piece starts where the last one ended. One that does not fit within
// the course's limits is left out, and `exceeded` names the limit.
#pragma once

#include "modes/moto/course.h"

// The capacity of one of a Course's arrays.
typedef struct {
    int capacity;
    const char *unit; // completes "at most <capacity> ..."
} LayoutLimit;

typedef struct {
    Course *course;
    const LayoutLimit *exceeded; // the first limit that was exceeded, or nullptr
} Layout;

// A ramp or barrel that obstructs another part of the line.
typedef struct {
    int metres;     // along the line; -1 if nothing obstructs it
    int ramp_index; // -1 for a barrel
} Blockage;

typedef enum { JUMP_TABLE, JUMP_GAP, JUMP_CANYON, JUMP_KIND_COUNT } JumpKind;

typedef struct {
    JumpKind kind;
    double speed, angle_rad; // at the lip
    double landing_width;
    double gate_width; // on the landing; 0 for none
    int gate_points;
} JumpDesign;

Layout layout_begin(Course *course);

void layout_straight(Layout *layout, double length);
void layout_turn(Layout *layout, double angle_rad, double radius);
void layout_slalom(Layout *layout, int gates, double spacing, double swing, Gate gate);
void layout_plank(Layout *layout, double length, double width, double height, int points);
void layout_rollers(Layout *layout, int count, double height);
void layout_jump(Layout *layout, const JumpDesign *design);

// These go on the line that has been laid: barrels from a place to its end, and a gate at its end.
void layout_barrels(Layout *layout, int from);
void layout_gate(Layout *layout, Gate gate);

// Away from the line, with the kicker's foot at `foot`.
void layout_free_jump(Layout *layout, const JumpDesign *design, Pose foot);

// Adds the finish and works out the pace. The land is raised afterwards (land.h).
void layout_end(Layout *layout);

// Returns the blockage that is nearest the start.
Blockage layout_find_blockage(const Course *course);
