// The performance envelope: which stunts fit a site, for a rider of a given ability. Its constants are
// measured from the simulation, and test_moto_planner checks them against it.
#pragma once

#include "modes/moto/course.h"
#include "modes/moto/stunts.h"

typedef unsigned StuntSet; // bit n is Stunt n
constexpr StuntSet ALL_STUNTS = (1U << STUNT_COUNT) - 1;

typedef struct {
    StuntSet dared;
    int max_turn_count;     // in one flight
    bool combines;          // holds a superman through a rotation
    bool wheelies_in_bends; // that are too gentle for a drift
    bool defers;            // may leave a wheelie or drift to the end of its site, to carry the combo on
    double max_ground_hold; // of a wheelie or drift, in multiples of its nominal seconds
    double margin_s;        // of a flight, that is reserved for errors of timing
    double pace;            // as a share of the course's
} Ability;

// What a person's hints assume: every stunt, with one turn and room for a late release.
static const Ability PLAYER_ABILITY = {ALL_STUNTS, .max_turn_count = 1, .max_ground_hold = 1,
                                       .margin_s = 0.22, .pace = 1};

typedef struct {
    Stunt stunt;         // or NO_STUNT
    bool with_superman;  // for a rotation
    double start_metres; // along the line: the lip, or where a wheelie or drift begins
} PlannedStunt;

// A site's options are one plain or no stunt, a superman, and three rotations with and without a superman.
constexpr int MAX_SITE_OPTIONS = 8;

// Fills `options` with what `ability` allows at `site`, the plainest first, and returns their count.
// `flight_s` is the time from the lip to touch-down, and is used only at a jump.
int envelope_list_options(const Course *course, const Site *site, double flight_s, const Ability *ability,
                          PlannedStunt options[MAX_SITE_OPTIONS]);

// Returns the multiplier for turns or hold time that an air stunt reaches in a flight of `flight_s` from the
// lip of `jump`, or 0 if it does not fit.
double envelope_get_air_extent(Stunt stunt, const Jump *jump, double flight_s, const Ability *ability);

// The shortest flight, from the lip, that the rules count as a jump.
constexpr double ENVELOPE_JUMP_SECONDS = 0.6;

// Returns the take-off speed as a share of the jump's own: over 1 if its flight would be too short to count.
double envelope_get_take_off_share(const Course *course, const Jump *jump);

// Returns the `flight_s` of a jump whose arc has `remaining_s` to go when the rules first count it as flying.
double envelope_get_flight_seconds(double remaining_s);

// Returns how long before touch-down a superman is released.
double envelope_get_retreat_seconds(const Ability *ability);

// A wheelie or drift as it is expected to go.
typedef struct {
    double entry_speed, exit_speed;
    double hold_s;     // that the rules count
    double duration_s; // from the first input until the bike is settled
    double distance;   // in that time
} GroundRun;

GroundRun envelope_predict_ground_run(const Course *course, const Site *site, const Ability *ability);

// Returns the speed at which to start a site's wheelie or drift.
double envelope_get_entry_speed(const Course *course, const Site *site);

// Returns where a wheelie or drift must be over: at the site's end, or before it if a narrow gate is there.
double envelope_get_end_metres(const Course *course, const Site *site);

// Returns the speed at which a wheelie must end, for the governor or for the site's bend.
double envelope_get_wheelie_top_speed(const Course *course, const Site *site);

// The time that the bike takes to settle after the input is released.
constexpr double WHEELIE_EXIT_SECONDS = 1.3;
constexpr double DRIFT_EXIT_SECONDS = 0.6;
