#include "modes/artillery/mission.h"

static const struct {
    double per_damage, per_sinking, for_winning, per_freighter;
    double for_armour_kept; // all of it, by a winner
    double solo_share;      // of the points, where targets stand in for an opponent
} POINTS = {.per_damage = 10,
            .per_sinking = 100,
            .for_winning = 300,
            .per_freighter = 300,
            .for_armour_kept = 1000,
            .solo_share = 0.5};

static const double SOLO_SECONDS = 120;  // on a stage that was made for a battle
static const double CLOSING_SECONDS = 4; // between the decision and the end

double mission_get_time_limit(const Bay *bay, bool is_solo) {
    return is_solo ? lesser(bay->seconds, SOLO_SECONDS) : bay->seconds;
}

double mission_seconds_left(const Battle *battle, const Bay *bay) {
    if (battle->setup.practice) return INFINITY;
    const double limit = mission_get_time_limit(bay, battle->mission != bay->mission);
    return greater(0, limit - battle_seconds(battle));
}

Convoy mission_convoy(const Battle *battle, const Bay *bay) {
    Convoy convoy = {0};
    for (int i = battle->setup.seat_count; i < battle->vessel_count; i++) {
        if (!bay_is_convoy(bay, &battle_craft(battle, bay, i)->berth)) continue;
        const Fate fate = battle->vessels[i].fate;
        ++*(fate == FATE_SAFE ? &convoy.safe : fate <= FATE_AFLOAT ? &convoy.at_sea : &convoy.lost);
    }
    return convoy;
}

int mission_craft_left(const Battle *battle) {
    int left = 0;
    for (int i = battle->setup.seat_count; i < battle->vessel_count; i++)
        left += battle->vessels[i].fate <= FATE_AFLOAT && battle->vessels[i].team != battle->vessels[0].team;
    return left;
}

// The seats that are afloat.
typedef struct {
    int teams;
    int strongest; // the team with the most armour; NO_TEAM if there is none, or a tie
} Survivors;

static Survivors survivors_of(const Battle *battle) {
    double armour[TEAM_COUNT] = {0}, most = 0;
    for (int seat = 0; seat < battle->setup.seat_count; seat++)
        armour[battle->vessels[seat].team] += battle->vessels[seat].armour;
    Survivors survivors = {.strongest = NO_TEAM};
    for (int team = 0; team < TEAM_COUNT; team++) {
        if (armour[team] == 0) continue;
        survivors.teams++;
        if (armour[team] >= most) survivors.strongest = armour[team] > most ? team : NO_TEAM;
        most = greater(most, armour[team]);
    }
    return survivors;
}

static int raiding_team(const Battle *battle) {
    for (int seat = 0; seat < battle->setup.seat_count; seat++)
        if (battle->vessels[seat].team != TEAM_ESCORT) return battle->vessels[seat].team;
    return TEAM_OUTLAW;
}

typedef struct {
    bool reached;
    int team; // that wins if the battle ends now
} Decision;

static Decision judge_escort(const Battle *battle, const Bay *bay, Survivors survivors) {
    const Convoy convoy = mission_convoy(battle, bay);
    if (convoy.safe + convoy.at_sea < bay->needed) return (Decision){true, raiding_team(battle)};
    const bool unopposed =
        survivors.teams == 0 || (survivors.teams == 1 && survivors.strongest == TEAM_ESCORT);
    return (Decision){convoy.safe >= bay->needed || (unopposed && !mission_craft_left(battle)), TEAM_ESCORT};
}

static Decision judge(const Battle *battle, const Bay *bay) {
    const Survivors survivors = survivors_of(battle);
    switch (battle->mission) {
    case MISSION_BATTLE: return (Decision){survivors.teams < 2, survivors.strongest};
    case MISSION_DEFEND:
        return (Decision){!survivors.teams || !mission_craft_left(battle), survivors.strongest};
    case MISSION_ESCORT: return judge_escort(battle, bay, survivors);
    default: return (Decision){false, NO_TEAM};
    }
}

void mission_tick(Battle *battle, const Bay *bay, Events *events) {
    if (battle->decided) battle->decided_ticks = counted(battle->decided_ticks);
    if (battle->decided || battle->setup.practice) return;
    const Decision decision = judge(battle, bay);
    if (!decision.reached && mission_seconds_left(battle, bay) > 0) return;
    battle->decided = true;
    battle->winning_team = decision.team;
    events_add(events, (Event){.kind = EVENT_DECIDED, .seat = NO_SEAT});
}

static double score_of(const Battle *battle, const Bay *bay, const Vessel *vessel) {
    double score = POINTS.per_damage * vessel->damage_dealt + POINTS.per_sinking * vessel->sinkings;
    if (battle->mission != bay->mission) score *= POINTS.solo_share;
    if (vessel->team != battle->winning_team) return floor(score);
    score += POINTS.for_armour_kept * vessel->armour / vessel_design(vessel)->armour;
    if (vessel->team == TEAM_ESCORT && battle->mission == MISSION_ESCORT) {
        const Convoy convoy = mission_convoy(battle, bay);
        score += POINTS.per_freighter * (convoy.safe + convoy.at_sea);
    }
    return floor(score + POINTS.for_winning);
}

Standing mission_standing(const Battle *battle, const Bay *bay) {
    Standing standing = {.over = battle->decided_ticks * TICK_SECONDS >= CLOSING_SECONDS, .winner = NO_SEAT};
    for (int seat = battle->setup.seat_count - 1; seat >= 0; seat--) {
        standing.scores[seat] = score_of(battle, bay, &battle->vessels[seat]);
        if (standing.over && battle->vessels[seat].team == battle->winning_team) standing.winner = seat;
    }
    if (battle->mission == MISSION_TARGETS || battle->mission == MISSION_DEFEND)
        standing_rank(&standing, battle->setup.seat_count);
    return standing;
}
