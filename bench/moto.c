// One bike with its AI over many rides of the showcase, and the riders compared there and on disturbed jumps.
#include "ai/skill.h"
#include "bench.h"
#include "modes/moto/ordeal.h"

enum { RIDES = 100, HELD_OUT_SEED = 5001, ORDEALS = 200 };

typedef struct {
    const char *name, *persona;
    AssistKind assist;
    int rides, repeats;
} Entrant;

static const Entrant ENTRANTS[] = {{"pid", "champion", ASSIST_PID, RIDES, 10},
                                   {"lqr", "champion", ASSIST_LQR, RIDES, 10},
                                   {"mpc", "mpc", ASSIST_PID, RIDES / 10, 1},
                                   {"learned", "learned", ASSIST_PID, RIDES, 10}};

typedef struct {
    double score, flawless, first_time[STUNT_COUNT]; // a stunt counts if it is landed before any crash
    double ticks, seconds;
} Record;

static bool is_flawless(const Rider *rider) {
    for (Stunt stunt = 0; stunt < STUNT_COUNT; stunt++)
        if (!rider->repertoire.landed[stunt]) return false;
    return rider->crashes == 0;
}

static Match *match_of(const Course *course, const Entrant *entrant, uint64_t seed) {
    const Persona *personas[MAX_SEATS] = {rules_persona(&MOTO_RULES, entrant->persona)};
    Match *match = match_new(&MOTO_RULES, course, (Setup){.seed = seed, .seat_count = 1}, personas);
    MOTO_RULES.set_dial(match->state, course, 0, MOTO_ASSIST_DIAL, entrant->assist);
    return match;
}

static void ride(Record *record, const Course *course, const Entrant *entrant, uint64_t seed) {
    Match *match = match_of(course, entrant, seed);
    const Rider *rider = ((const Moto *)match->state)->riders;
    Repertoire unhurt = {0};
    const double start = bench_seconds();
    for (; !match_standing(match).over; record->ticks++) {
        match_tick(match, NULL);
        if (!rider->crashes) unhurt = rider->repertoire;
    }
    record->seconds += bench_seconds() - start;
    record->score += rider_score(rider);
    record->flawless += is_flawless(rider);
    for (Stunt stunt = 0; stunt < STUNT_COUNT; stunt++) record->first_time[stunt] += unhurt.landed[stunt] > 0;
    match_free(match);
}

static void figure(json_t *figures, const Entrant *entrant, const char *what, double value) {
    bench_figure(figures, line_of("moto_%s_%s", entrant->name, what).text, value);
}

static Record ride_showcase(json_t *figures, const Course *course, const Entrant *entrant) {
    Record record = {0};
    for (int i = 0; i < entrant->rides; i++) ride(&record, course, entrant, HELD_OUT_SEED + (uint64_t)i);
    figure(figures, entrant, "mean_score", record.score / entrant->rides);
    figure(figures, entrant, "all_seven_without_a_crash_rate", record.flawless / entrant->rides);
    figure(figures, entrant, "backflip_rate", record.first_time[STUNT_BACKFLIP] / entrant->rides);
    figure(figures, entrant, "spin_rate", record.first_time[STUNT_SPIN] / entrant->rides);
    figure(figures, entrant, "barrel_roll_rate", record.first_time[STUNT_BARREL_ROLL] / entrant->rides);
    return record;
}

// On a copy of the brain. A thought that is about as quick as reading the clock is repeated.
static void time_thought(json_t *figures, const Course *course, const Entrant *entrant) {
    const int repeats = entrant->repeats;
    Match *match = match_of(course, entrant, HELD_OUT_SEED);
    double total = 0, slowest = 0;
    int ticks = 0;
    for (; !match_standing(match).over; ticks++) {
        MotoBrain brain = *(const MotoBrain *)match->brains[0];
        const double start = bench_seconds();
        for (int i = 0; i < repeats; i++) moto_think(&brain, match->state, course, 0);
        const double seconds = (bench_seconds() - start) / repeats;
        total += seconds;
        slowest = greater(slowest, seconds);
        match_tick(match, NULL);
    }
    figure(figures, entrant, "mean_decision_us", 1e6 * total / ticks);
    if (repeats == 1) figure(figures, entrant, "slowest_decision_us", 1e6 * slowest);
    match_free(match);
}

static void ride_ordeals(json_t *figures, const Course *course, const Entrant *entrant) {
    const Persona *persona = rules_persona(&MOTO_RULES, entrant->persona);
    double survived = 0, landed = 0;
    for (uint64_t seed = HELD_OUT_SEED; seed < HELD_OUT_SEED + ORDEALS; seed++) {
        const Ordeal ordeal = ordeal_ride(course, persona, entrant->assist, seed);
        survived += !ordeal.crashed;
        landed += !ordeal.crashed && ordeal.landed;
    }
    figure(figures, entrant, "disturbed_jumps_landed_rate", survived / ORDEALS);
    figure(figures, entrant, "disturbed_stunts_landed_rate", landed / ORDEALS);
}

void bench_moto(json_t *figures) {
    Stage *showcase = bench_stage("moto", "showcase"), *canyon = bench_stage("moto", "canyon");
    for (const Entrant *entrant = ENTRANTS; entrant < ENTRANTS + COUNT(ENTRANTS); entrant++) {
        const Record record = ride_showcase(figures, showcase->data, entrant);
        if (entrant == ENTRANTS) {
            bench_figure(figures, "moto_one_bike_times_real_time",
                         record.ticks * TICK_SECONDS / record.seconds);
            bench_figure(figures, "moto_all_seven_without_a_crash_rate", record.flawless / entrant->rides);
        }
        time_thought(figures, showcase->data, entrant);
        ride_ordeals(figures, canyon->data, entrant);
    }
    stage_free(showcase);
    stage_free(canyon);
}
