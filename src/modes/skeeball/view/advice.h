// The heat map, and the advice that goes with it. For an AI it shows the throw that it has chosen. For a
// person in practice it plans as the AI would, with the scatter that their own releases have had.
#pragma once

#include "modes/skeeball/chart.h"
#include "modes/skeeball/estimate.h"
#include "modes/skeeball/planner.h"
#include "modes/skeeball/view/guide.h"

typedef struct {
    Chart charts[MAX_ROLLERS];
    Planner planner; // for a person
    bool planning, advised;
    Plan advice; // its chances come from a ThrowEstimate, as aim_score does, so the two compare
    ThrowEstimate advice_estimate, aim_estimate;
    double aim_score; // the expected score of the throw that is shown
    Trace advised_path;
    Weather weather; // that all of these are for
    double chart_seconds;
} Adviser;

// So many releases must be seen before the scatter is the player's own.
enum { ADVICE_LEAST_RELEASES = 3 };

bool skee_advice_is_shown(const Play *play);
void skee_advice_react(Adviser *adviser, const Play *play, const Event *event);
void skee_advice_update(Adviser *adviser, const Play *play);
void skee_advice_draw(const Adviser *adviser, const Play *play, Frame *frame);
void skee_advice_hud(const Adviser *adviser, const Play *play, Canvas *canvas);
