// The rules of skee-ball: players take one ball each in turn, and the higher total after a frame wins.
#pragma once

#include "modes/skeeball/hand.h"

typedef enum {
    SKEE_TURN,    // value: 1 if a frame begins
    SKEE_SWING,   //
    SKEE_CANCEL,  //
    SKEE_RELEASE, // strength: the speed
    SKEE_LAUNCH,  // off the lip; strength: the speed
    SKEE_KNOCK,   // value: the Stuff; strength: the speed of impact
    SKEE_STRIKE,  // where the preview ends
    SKEE_NUDGE,   // the cabinet shakes a lodged ball loose
    SKEE_END,     // value: the Fate; strength: the score
    SKEE_TICKETS, // value: how many
    SKEE_OVER,    // seat: the winner, or NO_SEAT
} SkeeballEvent;

enum { MAX_ROLLERS = 2 };

// A ball that comes back is rolled again, this many times running.
enum { MOST_RETURNS = 5 };

// A ticket for every so many points, and one more for each ball of a streak from this length on.
enum { POINTS_PER_TICKET = 30, PAYING_STREAK = 3 };

typedef enum { SKEE_AIMING, SKEE_ROLLING, SKEE_RESULT, SKEE_FINISHED, SKEE_PHASES } SkeeballPhase;

typedef struct {
    int rolled; // in this frame
    int outcomes[MAX_BALLS];
    int streak, best_streak;
    int tickets;
    int releases; // of which the latest few make up:
    Slip scatter; // the root mean square of their slips
} Roller;

typedef struct {
    Setup setup;
    SkeeballPhase phase;
    int phase_ticks, clock_ticks;
    int seat;
    int frame;   // only practice has more than one
    int returns; // of this ball
    Weather weather;
    bool weather_chosen; // by a dial, so it stays
    Hand hand;
    Throw thrown;
    int thrown_ticks;
    Roll roll;
    Quat ball_turn;
    Roller rollers[MAX_ROLLERS];
} Skeeball;

extern const Rules SKEEBALL_RULES;

int roller_total(const Roller *roller, const Alley *alley);

double skeeball_seconds(const Skeeball *game);
Wind skeeball_wind(const Skeeball *game, const Alley *alley);

// As the flags along the lane show it at some moment, which must not be yet to come.
Wind skeeball_wind_reading(const Skeeball *game, const Alley *alley, double seconds);
