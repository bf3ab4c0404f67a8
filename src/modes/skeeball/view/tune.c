#include "modes/skeeball/view/sounds.h"
#include "scene/fanfare.h"

// A barrel organ's waltz in C, with a trio in F for the bells.
const Tune SKEE_TUNE = {
    .steps_per_minute = 190,
    .tracks = {
        {&BAND_ORGAN,
         "E5 . G5 | C6 . G5 | A5 G5 E5 | G5 . . | F5 . A5 | D6 . B5 | A5 G5 F5 | E5 . . | "
         "E5 F5 G5 | C6 . E6 | D6 C6 A5 | F5 . A5 | G5 . E5 | F5 D5 B4 | C5 E5 G5 | C5 . . | "
         ". . . | . . . | . . . | . . . | . . . | . . . | . . . | . . . | "
         "F4 . . | A4 . . | Bb4 . . | D5 . . | C5 . . | Bb4 . . | A4 . . | G4 B4 D5",
         0.5, -0.15},
        {&BAND_BELL,
         ". . . | . . . | . . . | . E6 G6 | . . . | . . . | . . . | . C6 E6 | "
         ". . . | . . . | . . . | . . . | . . . | . . . | . . . | . G5 Bb5 | "
         "A5 . C6 | F6 . C6 | D6 C6 A5 | C6 . . | Bb5 . G5 | E6 . D6 | C6 Bb5 G5 | A5 . . | "
         "A5 Bb5 C6 | F6 . A6 | G6 F6 D6 | Bb5 . D6 | C6 . A5 | G5 C6 E6 | F6 . . | . . .",
         0.5, 0.2},
        {&BAND_BASS,
         "C3 . . | G2 . . | C3 . . | G2 . . | D3 . . | G2 . . | B2 . . | C3 . . | "
         "C3 . . | E3 . . | F2 . . | F2 . . | G2 . . | G2 . . | C3 . . | C3 Bb2 G2 | "
         "F2 . . | C3 . . | F2 . . | A2 . . | G2 . . | C3 . . | E2 . . | F2 . . | "
         "F2 . . | A2 . . | Bb2 . . | G2 . . | C3 . . | C3 . . | F2 . . | G2 A2 B2",
         0.8, 0},
        {&BAND_PLUCK,
         ". E4 G4 | . E4 G4 | . E4 G4 | . E4 G4 | . F4 A4 | . F4 B4 | . F4 G4 | . E4 G4 | "
         ". E4 G4 | . G4 Bb4 | . F4 A4 | . F4 A4 | . E4 G4 | . F4 G4 | . E4 G4 | . E4 . | "
         ". F4 A4 | . F4 A4 | . F4 A4 | . F4 A4 | . G4 Bb4 | . G4 Bb4 | . G4 Bb4 | . F4 A4 | "
         ". F4 A4 | . F4 C5 | . F4 Bb4 | . G4 Bb4 | . F4 A4 | . E4 Bb4 | . F4 A4 | . F4 .",
         0.5, 0.3},
        {&BAND_KICK, "A4 . .", 0.25, 0},
        {&BAND_SHAKER, ". A4 A4", 0.6, 0.2},
    }};
