#include "modes/artillery/view/news.h"

#include "modes/artillery/mission.h"
#include "modes/artillery/turret.h"

static const struct {
    double lesson_seconds, salvo_seconds; // for which a miss is shown; within which bursts are one salvo
    double lesson_reach;                  // past which a burst was not meant for anything
    double slow_seconds, slow_pace;
    double hurt_decay, scored_seconds, drain_rate;
} TIMING = {.lesson_seconds = 3.5,
            .salvo_seconds = 0.5,
            .lesson_reach = 90,
            .slow_seconds = 0.3,
            .slow_pace = 0.3,
            .hurt_decay = 3,
            .scored_seconds = 0.45,
            .drain_rate = 1.8};

static void add_toll(News *news, int vessel, double damage) {
    Toll *slot = news->tolls;
    for (Toll *toll = news->tolls; toll < news->tolls + MOST_TOLLS; toll++) {
        if (toll->vessel == vessel && toll->seconds_left > TOLL_SECONDS - TIMING.salvo_seconds) {
            toll->damage += damage;
            return;
        }
        if (toll->seconds_left < slot->seconds_left) slot = toll;
    }
    *slot = (Toll){vessel, damage, TOLL_SECONDS};
}

static void suffer(News *news, const Play *play, double share) {
    news->hurt = lesser(news->hurt + share, 1);
    if (!play->watching) play->controls->rumble = news->hurt;
}

// The first entry of news->intentions whose shell is not in the air, or nullptr.
static Intention *find_free_intention(News *news, const Battle *battle) {
    for (Intention *entry = news->intentions; entry < news->intentions + COUNT(news->intentions); entry++)
        if (!entry->flying || !shell_find(battle, entry->serial)) return entry;
    return nullptr;
}

static void intend(News *news, const Play *play, const Event *fired) {
    const Battle *battle = play_battle(play);
    const Bay *bay = play_bay(play);
    Intention *entry = find_free_intention(news, battle);
    if (!entry) return;
    const FireOrder order = turret_order(battle, bay, &battle->vessels[fired->seat], fired->value);
    const Laying laying = fire_control_lay(bay, &order);
    const Shell ideal = shell_of(&order, laying.velocity, fired->seat);
    const ShellTrace windy =
        shell_trace(battle, bay, ideal, battle_wind_reading(battle, bay, order.from, order.target));
    const ShellTrace allowed_for = shell_trace(battle, bay, ideal, order.wind);
    for (const Shell *shell = battle->shells; shell < battle->shells + battle->shell_count; shell++)
        if (shell->ticks == 0 && shell->owner == fired->seat &&
            vec3_distance(shell->flight.position, fired->at) == 0)
            *entry = (Intention){
                .flying = true,
                .serial = shell->serial,
                .owner = fired->seat,
                .target = shell_find_intended_target(battle, fired->seat, order.target, laying.seconds),
                .fire_tick = battle->ticks,
                .as_aimed = shell_trace_end(&windy),
                .in_still_air = shell_trace_end(&allowed_for)};
}

// Removes and returns the intention of a burst: of its owner's shells that are no longer in the air, the one
// that was aimed nearest to it.
static Intention fulfil(News *news, const Battle *battle, const Event *burst) {
    Intention *nearest = nullptr;
    for (Intention *one = news->intentions; one < news->intentions + COUNT(news->intentions); one++) {
        if (!one->flying || one->owner != burst->seat || shell_find(battle, one->serial)) continue;
        if (!nearest || vec3_distance(one->as_aimed, burst->at) < vec3_distance(nearest->as_aimed, burst->at))
            nearest = one;
    }
    if (!nearest) return (Intention){};
    const Intention landed = *nearest;
    nearest->flying = false;
    return landed;
}

// A target that has sunk still marks its position, until it respawns elsewhere.
static bool is_measurable(const Battle *battle, const Intention *intention) {
    if (!intention->flying || intention->target == NO_VESSEL) return false;
    const Vessel *target = &battle->vessels[intention->target];
    return target->fate != FATE_AFLOAT || target->fate_ticks >= battle->ticks - intention->fire_tick;
}

static Vec2 offset_of(const Battle *battle, const Intention *intention, Vec3 burst) {
    const Miss miss = shell_miss(battle, intention->owner, intention->target, burst);
    return vec2(miss.right, miss.over);
}

static void learn(News *news, const Play *play, const Event *burst) {
    const Battle *battle = play_battle(play);
    const Intention meant = fulfil(news, battle, burst);
    if (!is_measurable(battle, &meant)) return;
    const Miss miss = shell_miss(battle, burst->seat, meant.target, burst->at);
    const double by = hypot(miss.over, miss.aside);
    if (by > TIMING.lesson_reach) return;
    const bool hit = burst->value == meant.target;
    if (play->players[burst->seat].human && !play->watching)
        coach_note(play->coach,
                   (Reflight){vec2(miss.right, miss.over), offset_of(battle, &meant, meant.as_aimed),
                              offset_of(battle, &meant, meant.in_still_air),
                              vec3_distance(battle->vessels[burst->seat].hull.position,
                                            battle->vessels[miss.target].hull.position)});
    if (play->watching ? burst->seat == 0 : play->players[burst->seat].human)
        news->falls[news->fall_count++ % MOST_FALLS] = (Fall){miss, hit};
    Lesson *lesson = &news->lesson;
    const bool same_salvo = lesson->seconds_left > TIMING.lesson_seconds - TIMING.salvo_seconds;
    if (!hit && same_salvo && (lesson->hit || by > hypot(lesson->miss.over, lesson->miss.aside))) return;
    *lesson = (Lesson){miss, hit, vec3_distance(meant.as_aimed, meant.in_still_air), TIMING.lesson_seconds};
}

static void report_sinking(News *news, const Play *play, int subject, const Event *event) {
    const Battle *battle = play_battle(play);
    const Craft *craft = battle_craft(battle, play_bay(play), event->value);
    if (event->value == subject)
        banner_show(&news->banner, "Abandon ship!", NULL, BAD);
    else if (event->seat == subject)
        banner_show(&news->banner,
                    vessel_design(&battle->vessels[event->value])->on_land ? "Silenced!" : "Sunk!", NULL,
                    ACCENT);
    else if (craft && bay_is_convoy(play_bay(play), &craft->berth))
        banner_show(&news->banner, "Freighter lost", NULL, PAPER);
    const bool involved = event->value == subject || event->seat == subject;
    if (involved && !play->reduced_motion && !play->backdrop)
        news->slow_seconds = TIMING.slow_seconds / (craft ? 4 : 1);
}

static void report_decision(News *news, const Battle *battle, int subject) {
    if (battle->mission == MISSION_TARGETS)
        banner_show(&news->banner, "Cease fire", NULL, PAPER);
    else if (battle->winning_team == battle->vessels[subject].team)
        banner_show(&news->banner, "Victory!", NULL, ACCENT);
    else if (battle->vessels[subject].fate == FATE_AFLOAT)
        banner_show(&news->banner, battle->winning_team == NO_TEAM ? "Cease fire" : "Defeat", NULL, PAPER);
}

bool news_is_triumph(const Play *play, int seat) {
    const Battle *battle = play_battle(play);
    if (battle->mission != MISSION_TARGETS) return battle->winning_team == battle->vessels[seat].team;
    const Standing standing = match_standing(play->match);
    for (int other = 0; other < battle->setup.seat_count; other++)
        if (standing.scores[other] > standing.scores[seat]) return false;
    return battle->vessels[seat].sinkings > 0;
}

void news_react(News *news, const Play *play, int subject, const Event *event) {
    const Battle *battle = play_battle(play);
    const bool own = event->seat == subject;
    switch ((BattleEvent)event->kind) {
    case EVENT_FIRE:
        if (own) intend(news, play, event);
        break;
    case EVENT_BURST:
        if (own) learn(news, play, event);
        if (own && event->value >= 0) news->scored = 1;
        break;
    case EVENT_DAMAGE:
        news->fresh_damage[event->value] += event->strength;
        if (own) add_toll(news, event->value, event->strength);
        if (own && !play->watching) play->controls->rumble = 0.25;
        if (event->value == subject) suffer(news, play, event->strength / 5);
        break;
    case EVENT_BUMP:
        if (own || event->value == subject) suffer(news, play, event->strength / 10);
        break;
    case EVENT_SUNK: report_sinking(news, play, subject, event); break;
    case EVENT_ARRIVE:
        if (battle->mission == MISSION_DEFEND && !own)
            banner_show(&news->banner, "Enemy sighted", NULL, PAPER);
        break;
    case EVENT_SAFE: banner_show(&news->banner, "Freighter in port", NULL, GOOD); break;
    case EVENT_STORM: banner_show(&news->banner, "Storm!", "Keep inside the ring", PAPER); break;
    case EVENT_DECIDED: report_decision(news, battle, subject); break;
    case EVENT_LOADED: break;
    }
}

void news_update(News *news, const Play *play, double seconds) {
    scoreboard_update(&news->scoreboard, play, 8 * seconds);
    banner_update(&news->banner, seconds);
    for (int i = 0; i < MOST_TOLLS; i++)
        news->tolls[i].seconds_left = approach(news->tolls[i].seconds_left, 0, seconds);
    news->lesson.seconds_left = approach(news->lesson.seconds_left, 0, seconds);
    news->slow_seconds = approach(news->slow_seconds, 0, seconds);
    news->scored = approach(news->scored, 0, seconds / TIMING.scored_seconds);
    const double kept = 1 - ease_share(TIMING.drain_rate, seconds);
    for (int i = 0; i < play_battle(play)->vessel_count; i++) news->fresh_damage[i] *= kept;
    news->hurt *= 1 - ease_share(TIMING.hurt_decay, seconds);
}

double news_pace(const News *news) { return news->slow_seconds > 0 ? TIMING.slow_pace : 1; }
