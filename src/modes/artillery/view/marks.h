// What is drawn on the water to inform: the preview, the lead, incoming shells, and what a bot is weighing.
#pragma once

#include "modes/artillery/lookout.h"
#include "modes/artillery/shell.h"
#include "modes/artillery/view/fleet.h"

// What fire control makes of a vessel's present orders, for its foremost turret.
typedef struct {
    Laying laying;
    double range;
    Vec2 spread;            // twice the deviation, along and across the line of fire
    ShellTrace path, still; // as the preview level shows it; the same launch in still air
    bool has_lead;
    Vec3 lead; // where to aim, if the target holds its course and speed
} Solution;

// `target` may be NO_VESSEL.
void solution_work_out(Solution *solution, const Play *play, int vessel, int target);

void marks_draw_preview(const Solution *solution, const Play *play, Frame *frame);
void marks_draw_trail(const ShellTrace *trail, Frame *frame);

// Where shells seem to be coming down near a vessel, judged as a good bot judges them, and rings there.
Threats marks_threats(const Play *play, int vessel);
void marks_draw_threats(const Play *play, int vessel, Frame *frame);

// Chevrons from a vessel along a bearing.
void marks_draw_course(const Play *play, int vessel, double bearing_rad, Frame *frame);

// The course that a seat's bot has chosen, the shells that it fears, and where it means its own to land.
void marks_draw_thinking(const Play *play, int seat, Frame *frame);

enum { DECK_POINTS = 6 };
void marks_outline_deck(const HullForm *form, const Hull *hull, Vec3 outline[DECK_POINTS]);

// The boat and the shells of the player's best run, in outline.
void marks_draw_ghost(const Play *play, Frame *frame);

// Where a convoy is bound.
void marks_draw_harbour(const Play *play, Frame *frame);
