#include "modes/moto/view/view.h"
#include "scene/fanfare.h"

// Surf rock in E minor: the guitar's riff, then a chorus in G for the brass.
const Tune MOTO_TUNE = {
    .steps_per_minute = 304,
    .tracks = {
        {&BAND_PLUCK,
         "E4 . E4 G4 . A4 B4 . | D5 B4 . A4 G4 . E4 . | C4 . C4 E4 . G4 A4 . | B4 . A4 . F#4 . D4 . |"
         "E4 . E4 G4 . A4 B4 . | E5 D5 . B4 D5 . E5 . | C5 . B4 A4 . G4 A4 . | B4 . . . D#4 . F#4 . |"
         "E5 E5 E5 E5 G5 G5 E5 E5 | D5 D5 B4 B4 A4 A4 B4 B4 | C5 C5 C5 C5 E5 E5 C5 C5 |"
         "B4 B4 A4 A4 F#4 F#4 A4 A4 | E5 E5 E5 E5 G5 G5 A5 A5 | B5 B5 A5 A5 G5 G5 E5 E5 |"
         "C5 C5 E5 E5 G5 G5 E5 E5 | D#5 . B4 . A4 . F#4 . |"
         ". B3 . D4 . B3 D4 . | . A3 . D4 . A3 D4 . | . C4 . E4 . C4 E4 . | . C4 . E4 . C4 E4 . |"
         ". B3 . D4 . B3 D4 . | . A3 . D4 . A3 D4 . | . C4 . E4 . C4 E4 . | B3 B3 D#4 D#4 F#4 F#4 A4 A4",
         0.5, -0.2},
        {&BAND_BRASS,
         ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |"
         ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |"
         "G4 . . . . . . . | . . . . . . . . | E4 . . . . . . . | D#4 . . . . . . . |"
         "G4 . . . . . . . | . . . . . . . . | E4 . . G4 . . . . | F#4 . . . . . A4 . |"
         "B4 . . D5 . . G5 . | F#5 . . D5 . . A4 . | G4 . . C5 . . E5 . | D5 . C5 . B4 . A4 . |"
         "B4 . . D5 . . G5 . | A5 . . F#5 . . D5 . | E5 . G5 . E5 . C5 . | B4 . . . . . . .",
         0.45, 0.25},
        {&BAND_BASS,
         "E2 E2 G2 E2 B2 E2 A2 G2 | E2 E2 G2 E2 B2 E2 A2 G2 | C2 C2 E2 C2 G2 C2 A2 G2 |"
         "B1 B1 F#2 B1 B2 B1 A2 F#2 | E2 E2 G2 E2 B2 E2 A2 G2 | E2 E2 G2 E2 B2 E2 A2 G2 |"
         "C2 C2 E2 C2 G2 C2 A2 G2 | B1 B1 F#2 B1 B2 B1 A2 F#2 |"
         "E2 . E2 E2 . E2 G2 . | E2 . E2 E2 . E2 D2 . | C2 . C2 C2 . C2 E2 . | B1 . B1 B1 . B1 D#2 . |"
         "E2 . E2 E2 . E2 G2 . | E2 . E2 E2 . E2 D2 . | C2 . C2 C2 . C2 E2 . | B1 . B1 B1 . D#2 E2 F#2 |"
         "G2 G2 B2 G2 D3 G2 B2 G2 | D2 D2 F#2 D2 A2 D2 F#2 D2 | C2 C2 E2 C2 G2 C2 E2 C2 |"
         "C2 C2 E2 C2 G2 C2 E2 F#2 | G2 G2 B2 G2 D3 G2 B2 G2 | D2 D2 F#2 D2 A2 D2 F#2 D2 |"
         "C2 C2 E2 C2 G2 C2 E2 C2 | B1 B1 F#2 B1 B2 B1 A2 F#2",
         0.7, 0},
        {&BAND_KICK, "A4 . . . A4 A4 . .", 0.7, 0},
        {&BAND_SNARE, ". . A4 A4 . . A4 . | . . A4 A4 . . A4 . | . . A4 A4 . . A4 . | . . A4 . A4 A4 A4 A4",
         0.4, 0.15},
        {&BAND_SHAKER, "A4 A4", 0.25, 0.3},
    }};
