#include "scene/coach.h"

// What the hand did not do is a fault of aim. The part of it along the wind's drift is too much or too little
// allowance for the wind, but never more than the whole drift; the rest is a misjudged range or line.
Diagnosis coach_diagnose(Reflight reflight) {
    const Vec2 aimed = reflight.without_hand, drift = vec2_sub(aimed, reflight.without_wind);
    const double unallowed = clamp(vec2_dot(aimed, drift) / (vec2_dot(drift, drift) + 1e-12), -1, 1);
    const Vec2 wind = vec2_scale(drift, unallowed);
    return (Diagnosis){reflight.as_shot, wind, vec2_sub(aimed, wind), vec2_sub(reflight.as_shot, aimed),
                       reflight.distance};
}

void coach_note(Coach *coach, Reflight reflight) {
    if (coach) *coach = (Coach){coach_diagnose(reflight), coach->count + 1};
}
