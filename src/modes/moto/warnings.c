#include "modes/moto/warnings.h"

#include "core/text.h"
#include "match/match.h"
#include "modes/moto/ai.h"

// Seeds differ in their wind. A part is reported only if it fails with all of them.
static constexpr int TRIAL_COUNT = 3;

// A trial ends at this many restarts from one checkpoint.
static constexpr int MAX_RETRY_COUNT = 4;

// The best outcome of all trials so far.
typedef struct {
    double metres; // the furthest reached
    bool finished;
    bool timed_out; // in the trial that got furthest; otherwise it ran out of retries
    bool gate_passed[MAX_GATES], jump_paid[MAX_JUMPS];
    double take_off_speeds[MAX_JUMPS];
} Survey;

static void record_tick(Survey *survey, const Match *match, int first_gate) {
    const Course *course = match->stage;
    const Rider *rider = ((const Moto *)match->state)->riders;
    int gate = first_gate;
    for (const Event *event = match->events.items; event < match->events.items + match->events.count;
         event++) {
        const int jump = plan_find_jump(course, rider->metres);
        if (event->kind == MOTO_GATE) survey->gate_passed[gate++] |= event->strength > 0;
        if (event->kind == MOTO_STUNT && jump >= 0)
            survey->jump_paid[jump] |= stunts_is_flown((Stunt)event->value);
        if (event->kind == MOTO_TAKE_OFF && jump >= 0)
            survey->take_off_speeds[jump] =
                greater(survey->take_off_speeds[jump], vec3_length(rider->bike.body.velocity));
    }
}

static void run_trial(Survey *survey, const Course *course, uint64_t seed) {
    const Persona *personas[MAX_SEATS] = {&MOTO_PERSONAS[LEVEL_PERFECT]};
    Match *match = match_new(&MOTO_RULES, course, (Setup){.seed = seed, .seat_count = 1}, personas);
    const Rider *rider = ((const Moto *)match->state)->riders;
    double metres = 0;
    int earlier_restarts = 0;
    while (!rider->done && rider->metres < course->finish &&
           rider->restarts - earlier_restarts < MAX_RETRY_COUNT) {
        const int checkpoint = rider->checkpoint, first_gate = rider->next_gate;
        match_tick(match, nullptr);
        record_tick(survey, match, first_gate);
        if (rider->checkpoint != checkpoint) earlier_restarts = rider->restarts;
        metres = greater(metres, rider->metres);
    }
    survey->finished |= metres >= course->finish;
    if (metres > survey->metres) survey->timed_out = rider->done;
    survey->metres = greater(survey->metres, metres);
    match_free(match);
}

static void append_warning(json_t *warnings, Line text) {
    json_array_append_new(warnings, json_string(text.text));
}

static void report_jumps(const Survey *survey, const Course *course, json_t *warnings) {
    for (const Site *site = course->sites; site < course->sites + course->site_count; site++) {
        if (site->kind != SITE_JUMP || site->to > survey->metres || survey->jump_paid[site->jump]) continue;
        const Jump *jump = &course->jumps[site->jump];
        const int piece = course_find_piece(course, site->to);
        const double speed = survey->take_off_speeds[site->jump];
        if (jump->seconds < ENVELOPE_JUMP_SECONDS)
            append_warning(
                warnings,
                line_of("track[%d]: the flight lasts %.2f s, and a jump counts from %.1f s; raise its "
                        "\"speed\" or \"angle\", or \"top_speed\"",
                        piece, jump->seconds, ENVELOPE_JUMP_SECONDS));
        else
            append_warning(
                warnings, line_of("track[%d]: the perfect rider lands no stunt on this jump; it takes off at "
                                  "%.1f m/s for a \"speed\" of %g",
                                  piece, speed, jump->speed));
    }
}

// One warning for each piece.
static void report_gates(const Survey *survey, const Course *course, json_t *warnings) {
    int reported_piece = -1;
    for (int i = 0; i < course->gate_count; i++) {
        const Gate *gate = &course->gates[i];
        const int piece = course_find_piece(course, gate->metres);
        if (survey->gate_passed[i] || gate->points == 0 || gate->metres > survey->metres ||
            piece == reported_piece)
            continue;
        reported_piece = piece;
        append_warning(
            warnings,
            gate->floor > 0
                ? line_of("track[%d].width: the perfect rider does not reach the end of this plank", piece)
                : line_of("track[%d].gate_width: the perfect rider misses the %g m gate that is %d m from "
                          "the start",
                          piece, 2 * gate->half_width, gate->metres));
    }
}

// A free ride has no finish, so its clock is not a fault.
static void report_survey(const Survey *survey, const Course *course, json_t *warnings) {
    const int piece = course_find_piece(course, survey->metres);
    if (!survey->finished && !survey->timed_out)
        append_warning(
            warnings, line_of("track[%d]: the perfect rider cannot get past this piece; it restarts %d times "
                              "and reaches %.0f m of %d m",
                              piece, MAX_RETRY_COUNT, survey->metres, course->finish));
    else if (!survey->finished && !course->free_ride)
        append_warning(
            warnings,
            line_of(
                "seconds: %g s is too short to finish; the perfect rider reaches track[%d], %.0f m of %d m",
                course->seconds, piece, survey->metres, course->finish));
    report_jumps(survey, course, warnings);
    report_gates(survey, course, warnings);
}

void moto_find_warnings(const void *stage, json_t *warnings) {
    const Course *course = stage;
    Survey survey = {};
    json_t *found = json_array();
    for (int trial = 0; trial < TRIAL_COUNT && (trial == 0 || json_array_size(found) > 0); trial++) {
        run_trial(&survey, course, 1 + (uint64_t)trial);
        json_array_clear(found);
        report_survey(&survey, course, found);
    }
    json_array_extend(warnings, found);
    json_decref(found);
    if (course->stray_barrel_piece >= 0)
        append_warning(warnings, line_of("track[%d].barrels: a barrel stands on another stretch of the road",
                                         course->stray_barrel_piece));
}
