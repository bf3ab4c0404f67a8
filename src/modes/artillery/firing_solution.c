#include "modes/artillery/firing_solution.h"

Laying firing_solution_lay(const Bay *bay, FireOrder *order, bool can_lob) {
    order->arc = ARC_LOW;
    const Laying low = fire_control_lay(bay, order);
    if (low.reach != REACH_BLOCKED || !can_lob) return low;
    order->arc = ARC_HIGH;
    return fire_control_lay(bay, order);
}

bool firing_solution_exists(const Lookout *lookout, FiringConditions conditions, Vec3 position,
                            const Sighting *target) {
    const Pose pose = pose_at(position, lookout->own.hull.heading);
    FireOrder order = {.from = pose_apply(pose, vessel_design(&lookout->own)->mounts[0].at),
                       .target = vessel_middle(target->class, target->position),
                       .power = LONG_RANGE_POWER,
                       .wind = conditions.wind};
    return firing_solution_lay(lookout->bay, &order, conditions.can_lob).reach == REACH_CLEAR;
}
