#include "physics/playfield.h"

#include <assert.h>

double swing_offset(Swing swing, double seconds) {
    return swing.reach == 0 ? 0 : swing.reach * sim_sin(swing.rate * seconds + swing.phase_rad);
}

static Vec3 swing_velocity(Swing swing, double seconds) {
    if (swing.reach == 0) return (Vec3){0};
    return vec3(0, 0, swing.reach * swing.rate * sim_cos(swing.rate * seconds + swing.phase_rad));
}

void playfield_add(Playfield *playfield, Fitting part) {
    assert(playfield->part_count < PLAYFIELD_MOST_PARTS);
    const Vec3 margin = vec3(part.padding, part.padding, part.padding + fabs(part.swing.reach));
    const Vec3 extent = vec3_add(solid_extent(&part.solid), margin);
    playfield->bounds[playfield->part_count].least = vec3_sub(part.solid.pose.at, extent);
    playfield->bounds[playfield->part_count].most = vec3_add(part.solid.pose.at, extent);
    playfield->parts[playfield->part_count++] = part;
    playfield->top_speed = greater(playfield->top_speed, fabs(part.swing.reach * part.swing.rate));
}

void playfield_begin(Playfield *playfield, Runway runway, Fitting surface, Fitting board) {
    const Vec2 middle = vec2_lerp(runway.start, runway.lip, 0.5), half = vec2_sub(runway.lip, middle);
    surface.solid = (Solid){
        SOLID_BOX, {vec3(middle.x, middle.y, 0), QUAT_IDENTITY}, {half.x, fabs(half.y), runway.half_width}};
    *playfield = (Playfield){.runway = runway};
    playfield_add(playfield, surface);
    playfield_add(playfield, board);
}

void playfield_pierce(Playfield *playfield, Bore bore) {
    assert(playfield->bore_count < PLAYFIELD_MOST_BORES);
    playfield->bores[playfield->bore_count++] = bore;
    playfield->top_speed = greater(playfield->top_speed, fabs(bore.swing.reach * bore.swing.rate));
}

int playfield_nearby(const Playfield *playfield, Vec3 place, double reach, int parts[], int most) {
    const Vec3 low = vec3_sub(place, vec3(reach, reach, reach));
    const Vec3 high = vec3_add(place, vec3(reach, reach, reach));
    int count = 0;
    for (int i = 0; i < playfield->part_count && count < most; i++) {
        const Vec3 *least = &playfield->bounds[i].least, *greatest = &playfield->bounds[i].most;
        if (high.x >= least->x && low.x <= greatest->x && high.z >= least->z && low.z <= greatest->z &&
            high.y >= least->y && low.y <= greatest->y)
            parts[count++] = i;
    }
    return count;
}

// From the hole's axis to a point of the board's frame.
static Vec3 off_axis(const Bore *bore, Vec3 local, double seconds) {
    return vec3(local.x - bore->at.x, 0, local.z - bore->at.y - swing_offset(bore->swing, seconds));
}

static int bore_around(const Playfield *playfield, Vec3 local, double seconds) {
    for (int i = 0; i < playfield->bore_count; i++) {
        const Bore *bore = &playfield->bores[i];
        if (fabs(local.x - bore->at.x) >= bore->radius) continue;
        const Vec3 off = off_axis(bore, local, seconds);
        if (vec3_dot(off, off) < square(bore->radius)) return i;
    }
    return NO_BORE;
}

int playfield_bore_at(const Playfield *playfield, Vec3 place, double seconds) {
    return bore_around(playfield, pose_local(playfield->parts[PART_BOARD].solid.pose, place), seconds);
}

// Over a hole, the nearest of the board is the hole's wall, which is a tube.
static Contact board_contact(const Playfield *playfield, Vec3 place, double seconds) {
    const Solid *board = &playfield->parts[PART_BOARD].solid;
    const Vec3 local = pose_local(board->pose, place);
    const int index = bore_around(playfield, local, seconds);
    if (index == NO_BORE) {
        const Proximity near = solid_proximity(board, place);
        return (Contact){.distance = near.distance, .normal = near.normal};
    }
    const Bore *bore = &playfield->bores[index];
    const Solid wall = {SOLID_FUNNEL, {.turn = QUAT_IDENTITY}, {bore->radius, board->half.y, bore->radius}};
    const Proximity near = solid_proximity(&wall, vec3_raised(off_axis(bore, local, seconds), local.y));
    return (Contact){near.distance, quat_rotate(board->pose.turn, near.normal),
                     swing_velocity(bore->swing, seconds)};
}

Contact playfield_contact(const Playfield *playfield, int index, Vec3 place, double seconds) {
    if (index == PART_BOARD) return board_contact(playfield, place, seconds);
    const Fitting *part = &playfield->parts[index];
    place.z -= swing_offset(part->swing, seconds);
    const Proximity near = index == PART_RUNWAY ? runway_proximity(&playfield->runway, place)
                                                : solid_proximity(&part->solid, place);
    return (Contact){near.distance - part->padding, near.normal, swing_velocity(part->swing, seconds)};
}
