// What the motorcycle's rules tell the view.
#pragma once

#include "match/command.h"

typedef enum {
    MOTO_GO,
    MOTO_TAKE_OFF,   // once the bike has been in the air for longer than a hop
    MOTO_TOUCH_DOWN, // at: the centre of mass; strength: the speed into the ground; value: the Touchdown
    MOTO_STUNT,      // paid; value: the Stunt; strength: the points
    MOTO_CRASH,      // value: the Mishap; strength: the speed
    MOTO_RESTART,
    MOTO_CHECKPOINT,
    MOTO_GATE,   // value: the points, or 0 for a miss
    MOTO_FINISH, // value: the points for time
} MotoEvent;

// Counters stop here, which no ride reaches.
enum { MOTO_MOST_COUNT = 100000000 };

static inline int moto_sum(int a, int b) { return lesser_int(a + b, MOTO_MOST_COUNT); }
