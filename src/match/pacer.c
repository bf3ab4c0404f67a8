#include "match/pacer.h"

#include "match/command.h"

int pacer_advance(Pacer *pacer, double seconds, double pace) {
    pacer->owed += clamp(seconds, 0, PACER_LONGEST_FRAME) * pace * TICKS_PER_SECOND;
    const int due = (int)pacer->owed;
    pacer->owed -= due;
    return due;
}
