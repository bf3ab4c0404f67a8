#include "modes/moto/guide.h"

#include "modes/moto/leap.h"
#include "modes/moto/pilot.h"
#include "modes/moto/plan.h"

// A key asks for its lean by degrees, so that a tap is a small correction; more gently when slow, where the
// same lean turns far tighter.
static const struct {
    double slow_rate, fast_rate, return_rate; // per second
    double slow_speed, fast_speed;
} KEY = {.slow_rate = 1.1, .fast_rate = 2.6, .return_rate = 7, .slow_speed = 6, .fast_speed = 18};

static const struct {
    double track_share, jump_share;        // of the half width, within which the rider is left alone
    double steepest_slant, crossing_speed; // across the line: metres for each metre, and m/s
    double free_seconds, lined_up_seconds; // before a lip, between which the bike is aimed at the landing
    double spare_lean, slow_spare_lean, lip_lean; // shares of a full lean
    double hands_off_lean;                        // under which the bike is straightened
    double widest_rad;                  // off the line's bearing, beyond which the rider is going elsewhere
    double sight_seconds;               // that a bend is seen coming
    double spare_pace, spare_jump_pace; // shares of the course's pace
    double braking_span;                // m/s over that, to the full brake
    double verge_share, verge_speed, verge_brake; // where the verge begins, and how it slows the bike
    double squaring;                              // to a ramp in a free ride: of a full lean for each radian
} GUIDE = {.track_share = 0.7,
           .jump_share = 0.6,
           .steepest_slant = 0.3,
           .crossing_speed = 3.5,
           .free_seconds = 2.2,
           .lined_up_seconds = 1,
           .spare_lean = 0.4,
           .slow_spare_lean = 0.3,
           .lip_lean = 0.12,
           .hands_off_lean = 0.15,
           .widest_rad = 75 * DEGREE,
           .sight_seconds = 0.5,
           .spare_pace = 1.12,
           .spare_jump_pace = 1.06,
           .braking_span = 4,
           .verge_share = 0.45,
           .verge_speed = 9,
           .verge_brake = 0.5,

           .squaring = 4};

double guide_key_lean(double lean, double pushed, double speed, double seconds) {
    const bool deeper = pushed * lean >= 0 && fabs(pushed) > fabs(lean);
    const double rate = deeper
                            ? lerp(KEY.slow_rate, KEY.fast_rate, ramp(speed, KEY.slow_speed, KEY.fast_speed))
                            : KEY.return_rate;
    return approach(lean, pushed, rate * seconds);
}

// Where the rider is, and how far to the right of the line.
typedef struct {
    const Course *course;
    const BikeReading *bike;
    double metres, offset;
} Place;

static double lean_for(const Place *place, double offset, double slant) {
    Wishes wishes = {0};
    pilot_follow(&wishes, place->course, place->bike,
                 &(Aiming){.metres = place->metres, .offset = offset, .slant = slant});
    return wishes.lean;
}

// That is being ridden at, or NULL.
static const Jump *jump_ahead(const Course *course, double metres) {
    const int index = plan_find_jump(course, metres);
    return index >= 0 && metres < course->jumps[index].lip_metres ? &course->jumps[index] : nullptr;
}

// 0 far from the lip, and 1 from where the bike must be aimed at the landing.
static double lining_up(const Place *place, const Jump *jump) {
    return jump ? ramp((jump->lip_metres - place->metres) / jump->speed, GUIDE.free_seconds,
                       GUIDE.lined_up_seconds)
                : 0;
}

// The most that may be leaned to one side (1 is the right) without leaving the track, crossing it too
// steeply, or missing the landing.
static double lean_limit(const Place *place, const Jump *jump, double side, bool drifting) {
    const double edge =
        jump ? GUIDE.jump_share * jump->half_width : GUIDE.track_share * place->course->half_width;
    const double on_track = side * lean_for(place, side * edge, 0);
    if (drifting && !jump) return on_track;
    double slant = lesser(GUIDE.steepest_slant, GUIDE.crossing_speed / greater(place->bike->speed, 1));
    if (jump) {
        const double to_landing =
            jump->lip_metres - place->metres + pose_local(jump->lip, jump->sweet_spot).x;
        slant =
            lerp(slant, lesser(slant, (edge - side * place->offset) / to_landing), lining_up(place, jump));
    }
    return lesser(on_track, side * lean_for(place, place->offset, side * slant));
}

// The share of a full lean that the controls ask for: as much as the bend needs, and some to spare.
static double reach(const Place *place, const Jump *jump, double curve) {
    const double speed = greater(place->bike->speed, 1);
    const double spare =
        lerp(GUIDE.slow_spare_lean, GUIDE.spare_lean, ramp(speed, KEY.slow_speed, KEY.fast_speed));
    const double needed = sim_atan2(square(speed) * curve, GRAVITY) / assist_lean_limit(speed);
    return lesser(1, needed + lerp(spare, GUIDE.lip_lean, lining_up(place, jump)));
}

// A canyon is jumped at a slant, into the wind, so the way to one is not straightened.
static double steer(const Wishes *wishes, const Place *place) {
    const Course *course = place->course;
    const Jump *jump = jump_ahead(course, place->metres);
    const double curve =
        greater(fabs(course_at(course, place->metres).curve),
                fabs(course_at(course, place->metres + GUIDE.sight_seconds * place->bike->speed).curve));
    double lean = wishes->lean * (wishes->trick ? 1 : reach(place, jump, curve));
    if (curve == 0 && !(jump && jump->canyon))
        lean += ramp(fabs(wishes->lean), GUIDE.hands_off_lean, 0) * lean_for(place, place->offset, 0);
    const double right = lean_limit(place, jump, 1, wishes->trick),
                 left = -lean_limit(place, jump, -1, wishes->trick);
    return clamp(lean, lesser(left, right), greater(left, right));
}

static double scraping(const Place *place, double curve, double asked, double given) {
    const double inwards = copysign(1, curve);
    if (curve == 0) return 0;
    return ramp(-inwards * place->offset / place->course->half_width, GUIDE.verge_share,
                GUIDE.track_share - 0.05) *
           ramp(inwards * asked, GUIDE.hands_off_lean, 0) * (inwards * given > 0);
}

static void hold_to(Wishes *wishes, const BikeReading *bike, double excess_speed, double most_brake) {
    if (wishes->pull > 0 || wishes->trick) return;
    wishes->throttle *= ramp(excess_speed, 0, -1);
    wishes->brake = greater(wishes->brake, most_brake * pilot_get_brake_share(bike) *
                                               ramp(excess_speed, 0, GUIDE.braking_span));
}

// A free ride has no line, so all that is guided is the last stretch to a ramp: its speed, and squaring up.
static Wishes guide_to_ramp(Wishes wishes, const Course *course, const BikeReading *bike) {
    Flight launch;
    const Jump *jump = leap_jump_ahead(course, &bike->bulk, &launch);
    if (!jump) return wishes;
    const double to_go = -pose_local(jump->lip, bike->bulk.centre).x;
    const double near = ramp(to_go / jump->speed, GUIDE.free_seconds, GUIDE.lined_up_seconds);
    const double askew = quat_rotate(quat_inverse(jump->lip.turn), bike->ahead).z;
    wishes.lean = lerp(wishes.lean, GUIDE.slow_spare_lean * wishes.lean - GUIDE.squaring * askew, near);
    const double braking_metres = greater(0, to_go - GUIDE.lined_up_seconds * jump->speed);
    hold_to(&wishes, bike,
            bike->speed -
                sqrt(square(GUIDE.spare_jump_pace * jump->speed) + 2 * COURSE_BRAKING * braking_metres),
            1);
    return wishes;
}

Guidance guide_wishes(Wishes wishes, const Course *course, const Rider *rider, const BikeReading *bike) {
    if (rider->assist.kind == ASSIST_OFF || rider_is_flying(rider)) return (Guidance){wishes, 0};
    if (course->free_ride) return (Guidance){guide_to_ramp(wishes, course, bike), 0};
    const Waypoint here = course_at(course, rider->metres);
    if (fabs(wrap_angle(vec3_bearing(bike->ahead) - here.bearing)) > GUIDE.widest_rad)
        return (Guidance){wishes, 0};
    const Place place = {course, bike, rider->metres,
                         course_offset(course, rider->metres, bike->bulk.centre)};
    const double asked = wishes.lean;
    wishes.lean = lerp(steer(&wishes, &place), asked, assist_footing(bike->speed));
    const double verge = scraping(&place, here.curve, asked, wishes.lean);
    const double pace =
        (jump_ahead(course, rider->metres) ? GUIDE.spare_jump_pace : GUIDE.spare_pace) * here.pace;
    hold_to(&wishes, bike, bike->speed - lerp(pace, lesser(pace, GUIDE.verge_speed), verge),
            lerp(1, GUIDE.verge_brake, verge));
    return (Guidance){wishes, verge};
}
