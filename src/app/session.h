// One match in the window, with its view: live or from a replay, paced by real time, and recorded if a person
// is playing it.
#pragma once

#include "match/pacer.h"
#include "scene/view.h"
#include "store/playback.h"

typedef enum {
    OCCASION_BACKDROP,
    OCCASION_MATCH,
    OCCASION_PRACTICE,
    OCCASION_DEMO,
    OCCASION_REPLAY
} Occasion;

typedef struct {
    Occasion occasion;
    uint64_t seed;
    int seat_count;
    const Persona *personas[MAX_SEATS]; // NULL for a person
} Lineup;

enum { MOST_DIAL_TURNS = 16 };

typedef struct {
    const View *view;
    void *view_memory;
    Stage *stage; // owned, unless it is the playback's
    Lineup lineup;
    Match *match; // likewise
    void *previous;
    Play play;
    bool renewed; // the view has started afresh since it last composed a frame

    Replay replay;
    Playback *playback;
    bool recording;
    Recorder recorder;
    Replay ghost_replay;
    Playback *ghost;
    Line ghost_name;

    Pacer pacer;
    double speed;               // that the viewer chose
    bool hurrying, could_hurry; // now; and in the last frame
    double hurried_seconds, seconds_over;
    Command dial_turns[MOST_DIAL_TURNS]; // waiting for a tick each
    int dial_turn_count;
} Session;

// `play` gives what does not come from the match: the devices, the quality and the player's options.
// The session takes the stage, or the replay. The struct may be moved while open, but is usable only at
// the address where it was opened.
void session_open(Session *session, Stage *stage, Lineup lineup, const Play *play);
void session_open_replay(Session *session, Replay replay, const Play *play); // one that playback_new accepts
void session_close(Session *session);

// A new match on the same stage, with nothing built again.
void session_restart(Session *session, Lineup lineup);
void session_seek(Session *session, int tick);
void session_rewind(Session *session, const Match *snapshot);

// Plays the humans' commands of `replay` into a match that has just begun, recording them as it goes. False,
// with the match at its start, if that does not reach the state in which the replay ends.
bool session_fast_forward(Session *session, const Replay *replay);

// Builds the view again, at another quality.
void session_rebuild(Session *session, Quality quality);

// Hands a seat from the AI to the player.
void session_take_over(Session *session, int seat);

// Takes a replay of this version of the stage to run beside the match.
void session_add_ghost(Session *session, Replay replay, Line name);

// Ends the recording, if there is one, and hands it over.
bool session_take_replay(Session *session, Replay *replay);

// Lets real time pass. The controls go to the view only if `steering`.
void session_advance(Session *session, double seconds, bool steering);

bool session_is_over(const Session *session);
bool session_can_hurry(const Session *session);

// The first seat that a person holds, or NO_SEAT.
int session_human_seat(const Session *session);

// A dial as it will stand once the turns that are waiting have been made.
double session_dial(const Session *session, int dial);
void session_turn_dial(Session *session, int dial, double value);

// False of a value that the rules would refuse just now, such as a bow that the stage does not allow.
bool session_dial_takes(const Session *session, int dial, double value);
