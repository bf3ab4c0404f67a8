#include "modes/archery/ai.h"

#include "modes/archery/stance.h"

enum { WIND_BLIND = 1, TICKS_PER_SOLVE = 12 };

const Persona ARCHER_PERSONAS[LEVEL_COUNT + 1] = {LEVEL_PERSONAS, {"windblind", LEVEL_PERFECT, WIND_BLIND}};

static const struct {
    Interval hold_seconds, hurried_hold_seconds; // at the anchor; against the clock
    double pause_seconds;                        // looking at the flags before the draw
    double tremor_hz;
    double dither;      // seconds before the draw against the clock, per radian of hand error
    double learning;    // the share of a miss that the next arrow makes up
    double lesson_kept; // the share of a misreading that outlasts the weather
} HABITS = {.hold_seconds = {0.8, 1.5},
            .hurried_hold_seconds = {0.35, 0.6},
            .pause_seconds = 0.5,
            .tremor_hz = 0.55,
            .dither = 450,
            .learning = 0.7,
            .lesson_kept = 0.8};

// All that the AI may know: what a person on the shooting line could see.
typedef struct {
    Lane lane;
    Wind wind; // steady, as the flags show it now
    double gust_deviation;
    double seconds_left;
    Stance stance;
    const Archer *archer;
    int round;
} Sight;

static Sight look(const Archery *archery, const Range *range) {
    const Wind wind = archery_wind(archery, range);
    return (Sight){.lane = archery_lane(archery, range),
                   .wind = archery_wind_reading(archery, range),
                   .gust_deviation = wind_gust_deviation(&wind),
                   .seconds_left = archery_seconds_left(archery, range),
                   .stance = archery->stance,
                   .archer = &archery->archers[archery->seat],
                   .round = archery->round};
}

void archer_wake(void *brain_memory, const Persona *persona, uint64_t seed) {
    ArcherBrain *brain = brain_memory;
    *brain = (ArcherBrain){
        .level = (Level)persona->level, .wind_blind = persona->variant == WIND_BLIND, .random = {seed}};
    brain->misreading = skill_misread(brain->level, &brain->random);
    mover_schedule_init(&brain->schedule);
}

static ShotContext create_context(const ArcherBrain *brain, const Sight *sight) {
    const Range *const range = sight->lane.range;
    const double pause_s =
        range->mover_count ? HABITS.dither * skill_hand_error(brain->level, 0) : HABITS.pause_seconds;
    ShotContext context = {.lane = sight->lane,
                           .wind = brain->wind_blind ? (Wind){}
                                                     : misreading_apply(brain->misreading, sight->wind),
                           .gust_deviation = brain->wind_blind ? 0 : sight->gust_deviation,
                           .level = brain->level,
                           .held_bow = sight->archer->bow,
                           .preparation_s = pause_s + brain->hold_s,
                           .deadline_s = sight->lane.seconds + sight->seconds_left};
    for (int bow = 0; bow < BOW_COUNT; bow++) context.allowed_bows[bow] = range->bows[bow];
    return context;
}

// A miss along the drift means that the wind is stronger than it seemed. Where the hand could explain the
// miss as well as the wind could, little is learnt; in still air, nothing.
static void learn_from_last_arrow(ArcherBrain *brain, const Sight *sight) {
    const Shot *shot = archer_shot(sight->archer, sight->archer->shot_count - 1);
    const Vec2 drift = brain->allowed_drift;
    const double scatter = square(brain->plan.expected_miss) + 1e-6;
    const double shortfall = vec2_dot(vec2_sub(shot->offset, brain->plan.choice.offset), drift) /
                             (vec2_dot(drift, drift) + 4 * scatter);
    if (brain->level != LEVEL_PERFECT)
        brain->misreading.strength *= 1 + HABITS.learning * clamp(shortfall, -0.7, 1.5);
}

static void read_new_weather(ArcherBrain *brain) {
    const Misreading fresh = skill_misread(brain->level, &brain->random);
    const double kept = HABITS.lesson_kept, renewed = sqrt(1 - square(kept));
    brain->misreading.strength =
        greater(0.1, 1 + kept * (brain->misreading.strength - 1) + renewed * (fresh.strength - 1));
    brain->misreading.turn_rad = fresh.turn_rad;
}

static void begin_planning(ArcherBrain *brain, const Sight *sight) {
    if (sight->archer->shot_count != brain->shots_seen) learn_from_last_arrow(brain, sight);
    if (sight->round != brain->round) read_new_weather(brain);
    brain->round = sight->round;
    brain->shots_seen = sight->archer->shot_count;
    brain->mind = MIND_PLANNING;
    brain->search = (ShotSearch){};
    brain->hold_s = random_within(&brain->random, sight->lane.range->mover_count ? HABITS.hurried_hold_seconds
                                                                                 : HABITS.hold_seconds);
}

// One tick's share of the planning. Returns true once brain->plan is set.
static bool advance_planning(ArcherBrain *brain, const ShotContext *context, const double down_seconds[]) {
    if (context->lane.range->mover_count) {
        if (!mover_schedule_advance_pass(&brain->schedule, context, down_seconds)) return false;
        brain->plan = brain->schedule.best;
        return true;
    }
    shot_search_advance(&brain->search, context);
    if (!brain->search.is_done) return false;
    brain->plan = brain->search.best;
    brain->plan.release_s = shot_search_get_earliest_release_s(context, brain->plan.choice);
    return true;
}

static Vec2 normal_pair(Random *random, double deviation) {
    const double x = random_normal(random);
    return vec2_scale(vec2(x, random_normal(random)), deviation);
}

static void begin_shooting(ArcherBrain *brain, const ShotContext *context) {
    const Lane *const lane = &context->lane;
    ShotPlan *const plan = &brain->plan;
    if (!plan->aim.reachable) // as far towards it as the bow can send an arrow
        plan->aim.velocity =
            vec3_heading(vec3_bearing(vec3_sub(lane->fixed.pose.at, lane->bow)), 40 * DEGREE);
    const Unsteadiness errors = plan_get_unsteadiness(context, plan->choice, plan->release_s);
    brain->mind = MIND_SHOOTING;
    brain->shooting_seconds = 0;
    brain->release_seconds = plan->release_s - lane->seconds;
    brain->tremor[0] = normal_pair(&brain->random, errors.aim_rad);
    brain->tremor[1] = normal_pair(&brain->random, errors.aim_rad);
    brain->draw_error = errors.draw * random_normal(&brain->random);
    brain->lead_error_seconds = lane->range->mover_count ? errors.lead_s * random_normal(&brain->random) : 0;
}

static void note_drift(ArcherBrain *brain, const Sight *sight) {
    const ShotPlan *const plan = &brain->plan;
    const Ballistics still = arrow_ballistics(sight->archer->bow, (Wind){0});
    const Crossing aimed_off = arrow_crossing(&sight->lane, &still, plan->aim.velocity, plan->choice.target);
    brain->allowed_drift = vec2_scale(vec2_sub(plan->choice.offset, aimed_off.offset),
                                      plan->aim.reachable && !brain->wind_blind);
}

// Solves again for the wind that the flags show now. If a gust has put the target out of range, it adds
// power.
static void update_aim(ArcherBrain *brain, const ShotContext *context, bool can_add_power) {
    constexpr double DRAW_INCREMENT = 0.02;
    ShotPlan *const plan = &brain->plan;
    Lane at_release = context->lane;
    at_release.seconds = plan->release_s + brain->lead_error_seconds;
    ShotChoice choice = plan->choice;
    Aim aim = plan_aim(&at_release, &context->wind, choice);
    if (!aim.reachable && can_add_power && choice.draw < 1) {
        choice.draw = lesser(choice.draw + DRAW_INCREMENT, 1);
        aim = plan_aim(&at_release, &context->wind, choice);
    }
    if (!aim.reachable) return;
    plan->choice = choice;
    plan->aim = aim;
}

// It keeps solving as the flags move, and holds against the sway that it sees, so that what is left at the
// release is its own hand's error.
static Command shoot(ArcherBrain *brain, const Sight *sight, const ShotContext *context) {
    const ShotPlan *const plan = &brain->plan;
    const int ticks = (int)(brain->shooting_seconds * TICKS_PER_SECOND + 0.5);
    const double seconds = brain->shooting_seconds += TICK_SECONDS;
    const double remaining_s = brain->release_seconds - seconds;
    const bool releasing = remaining_s < TICK_SECONDS / 2;
    if (plan->aim.reachable && (releasing || ticks % TICKS_PER_SOLVE == 0))
        update_aim(brain, context, remaining_s > TICKS_PER_SOLVE * TICK_SECONDS / 2);
    if (releasing) {
        note_drift(brain, sight);
        brain->mind = MIND_WAITING;
    }
    const Vec2 phase = vec2_polar(TAU * HABITS.tremor_hz * seconds, 1);
    Vec2 aim = vec2(vec3_bearing(plan->aim.velocity), vec3_elevation(plan->aim.velocity));
    aim = vec2_sub(vec2_moved(vec2_moved(aim, brain->tremor[0], phase.x), brain->tremor[1], phase.y),
                   sight->stance.sway);
    const Vec2 swing = vec2(wrap_angle(brain->raised_from.x - aim.x), brain->raised_from.y - aim.y);
    aim = vec2_moved(aim, swing, 1 - smooth_ramp(seconds, 0, 0.7 * brain->release_seconds));
    const double drawn_s = plan->choice.draw * BOWS[plan->choice.bow].draw_seconds + brain->hold_s;
    Command command =
        stance_command(aim, plan->choice.draw * (1 + brain->draw_error), !releasing && remaining_s < drawn_s);
    if (plan->choice.bow != sight->archer->bow) command_turn_dial(&command, DIAL_BOW, plan->choice.bow);
    return command;
}

Command archer_think(void *brain_memory, const void *state, const void *stage, int seat) {
    ArcherBrain *brain = brain_memory;
    const Archery *archery = state;
    if (archery->seat != seat || archery->phase != PHASE_AIM) {
        brain->mind = MIND_WAITING;
        return (Command){0};
    }
    const Sight sight = look(archery, stage);
    if (brain->mind == MIND_WAITING) {
        begin_planning(brain, &sight);
        const Vec3 ahead = vec3_sub(sight.lane.fixed.pose.at, sight.lane.bow);
        brain->raised_from = archery->arrows_in_turn ? vec2(sight.stance.bearing, sight.stance.elevation)
                                                     : vec2(vec3_bearing(ahead), vec3_elevation(ahead));
    }
    const ShotContext context = create_context(brain, &sight);
    mover_schedule_advance_search(&brain->schedule, &context);
    if (brain->mind == MIND_SHOOTING) return shoot(brain, &sight, &context);
    if (advance_planning(brain, &context, archery->down_seconds)) begin_shooting(brain, &context);
    return stance_command(brain->raised_from, 1, false);
}
