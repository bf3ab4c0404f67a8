#include "modes/artillery/view/din.h"
#include "scene/fanfare.h"

// A shanty in D minor for the brass, answered by a fife's jig.
const Tune ARTILLERY_TUNE = {
    .steps_per_minute = 300,
    .tracks = {
        {&BAND_BRASS,
         "D4 . D4 F4 . G4 | A4 . . A4 G4 F4 | G4 . E4 C4 . E4 | G4 . . G4 F4 E4 |"
         "D4 . D4 F4 . A4 | D5 . . C5 A4 F4 | G4 A4 Bb4 A4 . E4 | D4 . . . . . |"
         "F4 . A4 C5 . A4 | F5 . . E5 D5 C5 | E5 . C5 G4 . C5 | E5 . . D5 C5 Bb4 |"
         "A4 . F4 D5 . A4 | Bb4 . G4 D5 . Bb4 | A4 G4 F4 E4 . C#4 | D4 . . . . . |"
         ". . . . . . | . . . . . . | . . . . . . | . . . . . . |"
         ". . . . . . | . . . . . . | . . . . . . | . . . . . . |"
         "A3 . . C4 . . | F4 . . . . . | G3 . . C4 . . | E4 . . . . . |"
         "F4 . . D4 . . | D4 . . Bb3 . . | C#4 . . E4 . . | D4 . . A3 . C#4",
         0.6, -0.2},
        {&BAND_FLUTE,
         ". . . . . . | . . . . . . | . . . . . . | . . . . . . |"
         ". . . . . . | . . . . . . | . . . . . . | . . . . . . |"
         ". . . . . . | . . . . . . | . . . . . . | . . . . . . |"
         ". . . . . . | . . . . . . | . . . . . . | . . . . . . |"
         "A5 F5 D5 A5 F5 D5 | D6 . A5 F5 G5 A5 | G5 E5 C5 G5 E5 C5 | C6 . G5 E5 F5 G5 |"
         "A5 F5 D5 A5 C6 D6 | F6 . D6 Bb5 C6 D6 | Bb5 A5 G5 E5 F5 G5 | F5 . D5 D5 . E5 |"
         "F5 A5 C6 F6 . C6 | D6 C6 A5 C6 . A5 | G5 C6 E6 G6 . E6 | D6 C6 Bb5 G5 . E5 |"
         "F5 A5 D6 F6 E6 D6 | G5 Bb5 D6 Bb5 A5 G5 | A5 C#6 E6 A5 G5 E5 | D5 . . . . .",
         0.5, 0.25},
        {&BAND_BASS,
         "D2 . . A2 . . | D2 . . A2 . . | C2 . . G2 . . | C2 . . G2 . . |"
         "D2 . . A2 . . | Bb1 . . F2 . . | G2 . . A2 . . | D2 . . A1 . . |"
         "F2 . . C3 . . | F2 . . C3 . . | C2 . . G2 . . | C2 . . G2 . . |"
         "D2 . . A2 . . | G2 . . D2 . . | A2 . . A1 . . | D2 . . A1 . .",
         0.9, 0},
        {&BAND_SNARE, ". . A4 A4 . A4 | . . A4 A4 A4 A4", 0.35, 0.3},
        {&BAND_KICK, "A4 . . . . .", 0.6, 0},
    }};
