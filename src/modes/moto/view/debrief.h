// What a jump has to teach: where it came down against the sweet spot, and how much of that was the wind.
#pragma once

#include "modes/moto/leap.h"
#include "scene/coach.h"
#include "scene/view.h"

// Zeroed, there is nothing to say.
typedef struct {
    const Jump *jump;   // that was last left
    bool flying;        // from it, still
    double speed_share; // at take-off, of the jump's speed
    Reflight reflight;
    double drift; // to the right, from the wind
    Touchdown verdict;
    double seconds_left; // for which it is still shown
} Debrief;

// Takes the take-offs and touch-downs of one seat.
void debrief_react(Debrief *debrief, const Play *play, const Event *event);

// Empty if the landing needs no remark.
Line debrief_lesson(const Debrief *debrief, const Play *play, const Canvas *canvas);
