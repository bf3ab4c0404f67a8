// The grand tour: every mode's default stage in a row.
#include "app/app.h"

static const ShelfEntry *leg_stage(const App *app, int leg) {
    const Shelf *shelf = &app->shelves[leg];
    return &shelf->entries[greater_int(0, shelf_find(shelf, VIEWS[leg]->game->default_stage))];
}

static Fixture leg_fixture(const App *app) {
    const Tour *tour = &app->programme.tour;
    return (Fixture){FIXTURE_TOUR, .preview = VIEWS[tour->leg]->match_preview,
                     .seed = tour->seed + (uint64_t)tour->leg};
}

void tour_begin_turn(App *app) {
    const int leg = app->programme.tour.leg;
    Stage *stage = app->shelves[leg].count ? programme_load_entry(app, leg_stage(app, leg)) : nullptr;
    if (!stage) return;
    programme_begin(app, leg_fixture(app), stage);
    tour_resume_turn(app);
}

// Each rival meets the same stage and wind as the people did, with a hand of its own.
static double rival_score(App *app, int rival) {
    const Stage *stage = app->session.stage;
    const Rules *rules = stage->heading.game->rules;
    const Tour *tour = &app->programme.tour;
    Lineup lineup = programme_lineup(app, stage, leg_fixture(app));
    lineup.personas[0] = &rules->personas[tour_rival_level(tour, rival)];
    Match *match =
        match_new(rules, stage->data, (Setup){lineup.seed, lineup.seat_count, false}, lineup.personas);
    rules->wake(match->brains[0], lineup.personas[0], hash_mix(lineup.seed * TOURISTS + (uint64_t)rival));
    while (!match_standing(match).over) match_tick(match, NULL);
    const double score = match_merit(match, 0);
    match_free(match);
    return score;
}

Level tour_rival_level(const Tour *tour, int tourist) {
    return (Level)greater_int(LEVEL_ROOKIE, (int)tour->rivals - (tourist - tour->people));
}

int tour_size(const Tour *tour) { return greater_int(3, tour->people + 1); }

void tour_score_turn(App *app, double score) {
    Tour *tour = &app->programme.tour;
    tour->scores[tour->leg][tour->turn] = score;
    if (tour->turn == tour->people - 1)
        for (int rival = tour->people; rival < tour_size(tour); rival++)
            tour->scores[tour->leg][rival] = rival_score(app, rival);
    tour->turn = (tour->turn + 1) % tour->people;
    tour->leg += tour->turn == 0;
    tour->replay = (Line){};
    app->programme.fixture.kind = FIXTURE_NONE;
    tour_save(app);
}

int tour_points(const Tour *tour, int leg, int tourist) {
    static const int POINTS[TOURISTS] = {10, 7, 5, 3, 2};
    int place = 0;
    for (int other = 0; other < tour_size(tour); other++)
        place += tour->scores[leg][other] > tour->scores[leg][tourist];
    return POINTS[place];
}

int programme_tourist(const App *app) {
    const Tour *tour = &app->programme.tour;
    return app->programme.fixture.kind == FIXTURE_TOUR && tour->people > 1 ? tour->turn + 1 : 0;
}
