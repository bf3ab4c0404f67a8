// What is being played, and why: a match, practice, a lesson, the daily challenge or a leg of the grand tour.
// This starts it, follows it, and enters it in the records.
#pragma once

#include "ai/skill.h"
#include "app/session.h"
#include "store/records.h"
#include "store/shelf.h"

typedef struct App App;

typedef enum {
    FIXTURE_NONE,
    FIXTURE_MATCH,
    FIXTURE_PRACTICE,
    FIXTURE_LESSON,
    FIXTURE_DAILY,
    FIXTURE_TOUR
} FixtureKind;

typedef struct {
    FixtureKind kind;
    int people;              // 0 means one
    const Persona *opponent; // for the other seats; NULL for as few as the stage allows
    Preview preview;
    uint64_t seed; // 0 for a new one each time
    int lesson;
} Fixture;

// How the match that has just ended stands in the records.
typedef struct {
    double score, discount; // the score is after the discount for an easy rival
    int medals;             // 0 to MEDAL_COUNT
    Line replay;            // its file name; empty if none was recorded
    bool counts, new_best, goal_met, passed;
} Outcome;

enum { TOURISTS = 5, MOST_PEOPLE = 4, MOST_LEGS = 8, MOST_NOTES = 256 };

// Each leg is one mode. The people play it in turn, on one seed, and the AI plays it for the rivals.
typedef struct {
    int people;
    Level rivals;
    uint64_t seed;
    int leg, turn;
    double scores[MOST_LEGS][TOURISTS];
    Line replay;             // of the present turn up to where the game was quit; otherwise empty
    Preview fullest_preview; // that was used up to there
} Tour;

// A finished match, kept while its replay is watched.
typedef struct {
    Session session; // zeroed if there is none
    Fixture fixture;
    Outcome outcome;
} SuspendedMatch;

typedef struct {
    Fixture fixture;
    SuspendedMatch suspended;
    bool entered;
    Outcome outcome;
    Preview most_preview; // that was used
    Line assists;
    Tour tour;
    Coach coach;
    Note notes[MOST_NOTES]; // not yet saved
    int note_count, notes_taken;
    double reload_seconds;
} Programme;

extern const Tune TITLE_TUNE;
extern const double TITLE_LEVEL_DB;

// Loads a stage and says so if it cannot. NULL then.
Stage *programme_load(App *app, const char *path);

// The same for a listed stage, which is refused if it has an error or is now of another mode.
Stage *programme_load_entry(App *app, const ShelfEntry *entry);

// Each of these leaves what was being played, and takes the stage or the replay. A NULL stage does nothing.
void programme_open(App *app, Stage *stage, Lineup lineup);
void programme_begin(App *app, Fixture fixture, Stage *stage);
void programme_backdrop(App *app, Stage *stage);
bool programme_watch_replay(App *app, Replay replay, const char *label, Error *error);

// Watches the replay of the match that has just ended, and keeps the match for programme_restore_results.
void programme_review_match(App *app);

// False if the replay in hand was not opened by programme_review_match.
bool programme_restore_results(App *app);

// The same fixture again, at once. With `same_wind` the seed stays too.
void programme_retry(App *app, bool same_wind);

// Once a frame: takes the coach's notes, enters a finished match, and reloads a stage that has been saved.
void programme_follow(App *app);

// Records whatever is unfinished.
void programme_leave(App *app);

Lineup programme_lineup(App *app, const Stage *stage, Fixture fixture);

// The player's best on this version of the stage.
BestRecord programme_get_best(const Records *records, const StageHeading *heading);

void programme_begin_daily(App *app);
void programme_begin_lesson(App *app, int lesson);

// tour.c
void tour_begin_turn(App *app);
void tour_score_turn(App *app, double score);
int tour_size(const Tour *tour); // the people, then the rivals
Level tour_rival_level(const Tour *tour, int tourist);
int tour_points(const Tour *tour, int leg, int tourist);

// tour_save.c
void tour_save(App *app); // a finished tour is removed

// False if no valid tour is saved.
bool tour_load(const Records *records, Tour *tour);

// When the game is quit during a turn, and when that turn is begun again.
void tour_suspend_turn(App *app);
void tour_resume_turn(App *app);

// Which person's turn it is, from 1, on a tour with several; otherwise 0.
int programme_tourist(const App *app);
