#include "modes/moto/plan.h"

// A straight or turn that was entered further back than this is too late for a stunt.
static constexpr double LEAD_METRES = 5;

// A wheelie or drift needs this long before the time limit.
static constexpr double SHORTEST_HOLD_S = 1;

// An arrival time is uncertain by a constant and a share of itself. Beyond the time limit a stunt keeps a
// residual weight, so that a ramp has one if the rider gets there after all.
static const struct {
    double error_s, error_share, residual_weight;
} ARRIVAL = {.error_s = 0.3, .error_share = 0.04, .residual_weight = 0.001};

// Times are from now, without the delays of earlier stunts.
typedef struct {
    PlannedStunt planned;
    double extent, superman_extent;
    double start_s, end_s; // between which the combo's timer is stopped
    double due_s;          // that must be within the time limit
    double delay_s;        // that it adds to all that follows
} Option;

typedef struct {
    int site_index, option_count;
    Option options[MAX_SITE_OPTIONS];
} Opportunity;

// The predicted state after some opportunities.
typedef struct {
    double points, delay_s, combo_deadline_s;
    int combo;
    uint8_t counts[STUNT_COUNT]; // of each stunt within the plan
} Projection;

typedef struct {
    const Course *course;
    const Prospect *prospect;
    double offset_s, finish_s; // see predict_arrival
    Opportunity opportunities[PLAN_HORIZON];
    int opportunity_count;
    int first_gate, gate_end; // the gates whose points depend on the plan's delay
    double worths[STUNT_COUNT][PLAN_HORIZON];
    Projection initial;
} Planner;

// An option's index for each opportunity.
typedef struct {
    uint8_t indices[PLAN_HORIZON];
} Choices;

int plan_site_at(const Course *course, double metres) {
    int site = 0;
    while (site < course->site_count && course->sites[site].to <= metres) site++;
    return site;
}

int plan_find_jump(const Course *course, double metres) {
    const int index = plan_site_at(course, metres);
    const Site *site = &course->sites[index];
    return index < course->site_count && site->kind == SITE_JUMP && metres >= site->from ? site->jump : -1;
}

static bool is_in_flight_over(const Prospect *prospect, const Site *site) {
    return prospect->flight_s > 0 && site->from <= prospect->metres && prospect->metres < site->to;
}

static bool is_ahead(const Course *course, const Site *site, const Prospect *prospect) {
    if (site->kind != SITE_JUMP) return site->from + LEAD_METRES > prospect->metres;
    return course->jumps[site->jump].lip_metres > prospect->metres || is_in_flight_over(prospect, site);
}

static double get_flight_seconds(const Planner *planner, const Site *site) {
    if (site->kind != SITE_JUMP) return 0;
    if (is_in_flight_over(planner->prospect, site)) return planner->prospect->flight_s;
    const Jump *jump = &planner->course->jumps[site->jump];
    return jump->seconds * envelope_get_take_off_share(planner->course, jump);
}

// Returns the time that is lost while changing between `speed` and the higher pace at `metres`.
static double compute_speed_change_delay(const Planner *planner, double speed, double metres) {
    const double step_s =
        course_at(planner->course, metres + 1).seconds - course_at(planner->course, metres).seconds;
    const double pace = planner->prospect->ability->pace / greater(step_s, 1 / MACHINE_TOP_SPEED);
    return square(greater(0, pace - speed)) / (2 * COURSE_ACCELERATION * pace);
}

static double predict_arrival(const Planner *planner, double metres) {
    return planner->offset_s + course_at(planner->course, metres).seconds / planner->prospect->ability->pace;
}

// Returns the probability that `arrival_s` is within the time limit.
static double compute_arrival_weight(const Planner *planner, double arrival_s) {
    const double error_s = ARRIVAL.error_s + ARRIVAL.error_share * fabs(arrival_s);
    return clamp(0.5 + (planner->prospect->remaining_s - arrival_s) / (2 * error_s), ARRIVAL.residual_weight,
                 1);
}

static Option describe_option(const Planner *planner, const Site *site, PlannedStunt planned) {
    const Course *course = planner->course;
    const Ability *ability = planner->prospect->ability;
    Option option = {.planned = planned};
    if (planned.stunt == NO_STUNT) return option;
    if (site->kind == SITE_JUMP) {
        const Jump *jump = &course->jumps[site->jump];
        const double flight_s = get_flight_seconds(planner, site);
        option.extent = envelope_get_air_extent(planned.stunt, jump, flight_s, ability);
        if (planned.with_superman)
            option.superman_extent = envelope_get_air_extent(STUNT_SUPERMAN, jump, flight_s, ability);
        option.start_s = predict_arrival(planner, jump->lip_metres);
        option.due_s = option.start_s; // a flight that has begun may be landed after the time limit
        option.end_s = predict_arrival(planner, jump->lip_metres + pose_local(jump->lip, jump->sweet_spot).x);
        return option;
    }
    const GroundRun run = envelope_predict_ground_run(course, site, ability);
    const double end_metres = planned.start_metres + run.distance;
    option.start_s = predict_arrival(planner, planned.start_metres) +
                     compute_speed_change_delay(planner, run.entry_speed, planned.start_metres);
    option.due_s = option.start_s + SHORTEST_HOLD_S;
    const double available_s = greater(planner->prospect->remaining_s - option.start_s, SHORTEST_HOLD_S);
    option.extent = stunts_get_hold_extent(planned.stunt, lesser(run.hold_s, available_s));
    option.end_s = option.start_s + run.duration_s;
    option.delay_s = greater(0, option.end_s - predict_arrival(planner, end_metres)) +
                     compute_speed_change_delay(planner, run.exit_speed, end_metres);
    return option;
}

// Returns an upper bound on the delay of any plan.
static double list_opportunities(Planner *planner) {
    const Course *course = planner->course;
    double max_delay_s = 0;
    for (int i = 0; i < course->site_count && planner->opportunity_count < PLAN_HORIZON; i++) {
        const Site *site = &course->sites[i];
        if (!is_ahead(course, site, planner->prospect)) continue;
        PlannedStunt options[MAX_SITE_OPTIONS];
        const int count = envelope_list_options(course, site, get_flight_seconds(planner, site),
                                                planner->prospect->ability, options);
        if (options[count - 1].stunt == NO_STUNT) continue;
        Opportunity *opportunity = &planner->opportunities[planner->opportunity_count++];
        *opportunity = (Opportunity){.site_index = i, .option_count = count};
        for (int j = 0; j < count; j++) {
            opportunity->options[j] = describe_option(planner, site, options[j]);
            max_delay_s += opportunity->options[j].delay_s;
        }
    }
    return max_delay_s;
}

static void find_gates_at_risk(Planner *planner, double max_delay_s) {
    const Course *course = planner->course;
    for (int i = 0; i < course->gate_count; i++) {
        const double arrival_s = predict_arrival(planner, course->gates[i].metres);
        if (compute_arrival_weight(planner, arrival_s + max_delay_s) == 1) planner->first_gate = i + 1;
        if (compute_arrival_weight(planner, arrival_s) > ARRIVAL.residual_weight) planner->gate_end = i + 1;
    }
}

// A stunt that is owed counts as landed.
static void init_planner(Planner *planner, const Course *course, const Prospect *prospect) {
    const Repertoire *repertoire = prospect->repertoire;
    *planner =
        (Planner){.course = course,
                  .prospect = prospect,
                  .initial = {.combo = repertoire->combo, .combo_deadline_s = repertoire->combo_seconds}};
    planner->offset_s = compute_speed_change_delay(planner, prospect->speed, prospect->metres) -
                        predict_arrival(planner, prospect->metres);
    planner->finish_s = predict_arrival(planner, course->finish);
    find_gates_at_risk(planner, list_opportunities(planner));
    for (Stunt stunt = 0; stunt < STUNT_COUNT; stunt++) {
        const bool owed = repertoire->owed[stunt] > 0;
        planner->initial.combo += owed;
        if (owed) planner->initial.combo_deadline_s = STUNT_COMBO_SECONDS;
        for (int i = 0; i < planner->opportunity_count; i++)
            planner->worths[stunt][i] = stunts_worth(stunt, repertoire->landed[stunt] + owed + i);
    }
}

static double pay_stunt(const Planner *planner, Projection *projection, Stunt stunt, double extent) {
    const double worth = planner->worths[stunt][projection->counts[stunt]++];
    return stunts_compute_points(stunt, worth, extent, projection->combo++, true);
}

// The rules pay a superman before the rotation of the same flight.
static void apply_option(const Planner *planner, Projection *projection, const Option *option) {
    const Stunt stunt = option->planned.stunt;
    if (stunt == NO_STUNT) return;
    const double start_s = option->start_s + projection->delay_s, end_s = option->end_s + projection->delay_s;
    if (start_s > projection->combo_deadline_s) projection->combo = 0;
    double points = 0;
    if (option->planned.with_superman)
        points += pay_stunt(planner, projection, STUNT_SUPERMAN, option->superman_extent);
    points += pay_stunt(planner, projection, stunt, option->extent);
    projection->points += points * compute_arrival_weight(planner, option->due_s + projection->delay_s);
    projection->combo_deadline_s = end_s + STUNT_COMBO_SECONDS;
    projection->delay_s += option->delay_s;
}

// Continues `projection` from opportunity `first` to the finish, and returns its points.
static double evaluate_choices(const Planner *planner, const Choices *choices, int first,
                               Projection projection) {
    const Course *course = planner->course;
    for (int i = first; i < planner->opportunity_count; i++)
        apply_option(planner, &projection, &planner->opportunities[i].options[choices->indices[i]]);
    for (int i = planner->first_gate; i < planner->gate_end; i++)
        projection.points +=
            course->gates[i].points *
            compute_arrival_weight(planner,
                                   predict_arrival(planner, course->gates[i].metres) + projection.delay_s);
    const double finish_s = planner->finish_s + projection.delay_s;
    return projection.points + rider_compute_time_bonus(course, planner->prospect->elapsed_s + finish_s) *
                                   compute_arrival_weight(planner, finish_s);
}

// Tries each option of opportunity `first`, alone and with each option of each later one. `before` is the
// projection up to `first`. Returns whether `best` was improved.
static bool improve_choices(const Planner *planner, Choices *best, int first, Projection before) {
    const Choices original = *best;
    const double original_points = evaluate_choices(planner, best, first, before);
    double best_points = original_points;
    for (int index = 0; index < planner->opportunities[first].option_count; index++) {
        if (index == original.indices[first]) continue;
        Choices trial = original;
        trial.indices[first] = (uint8_t)index;
        Projection prefix = before;
        for (int second = first; second < planner->opportunity_count; second++) {
            const Opportunity *opportunity = &planner->opportunities[second];
            const uint8_t kept = trial.indices[second];
            for (int other = 0; other < opportunity->option_count; other++) {
                if ((other == kept) != (second == first)) continue;
                trial.indices[second] = (uint8_t)other;
                const double points = evaluate_choices(planner, &trial, second, prefix);
                if (points <= best_points) continue;
                best_points = points;
                *best = trial;
            }
            trial.indices[second] = kept;
            apply_option(planner, &prefix, &opportunity->options[kept]);
        }
    }
    return best_points > original_points;
}

RidePlan plan_ride(const Course *course, const Prospect *prospect) {
    Planner planner;
    init_planner(&planner, course, prospect);
    Choices choices = {};
    for (bool improved = true; improved;) {
        improved = false;
        Projection projection = planner.initial;
        for (int i = 0; i < planner.opportunity_count; i++) {
            improved |= improve_choices(&planner, &choices, i, projection);
            apply_option(&planner, &projection, &planner.opportunities[i].options[choices.indices[i]]);
        }
    }
    RidePlan plan;
    for (int i = 0; i < MAX_PIECES; i++) plan.at_site[i] = (PlannedStunt){.stunt = NO_STUNT};
    for (int i = 0; i < planner.opportunity_count; i++) {
        const Opportunity *opportunity = &planner.opportunities[i];
        plan.at_site[opportunity->site_index] = opportunity->options[choices.indices[i]].planned;
    }
    return plan;
}

double plan_estimate_points(const Course *course, const Prospect *prospect, const RidePlan *plan) {
    Planner planner;
    init_planner(&planner, course, prospect);
    Projection projection = planner.initial;
    for (int i = 0; i < planner.opportunity_count; i++) {
        const int site_index = planner.opportunities[i].site_index;
        const Option option =
            describe_option(&planner, &course->sites[site_index], plan->at_site[site_index]);
        apply_option(&planner, &projection, &option);
    }
    return evaluate_choices(&planner, &(Choices){}, planner.opportunity_count, projection);
}
