// The interface's colours and measures. Lengths are in canvas units: pixels on a 1280x720 screen.
#pragma once

enum {
    INK = 0x14213D,
    PAPER = 0xFFF8EC,
    ACCENT = 0xFFB703,
    GOOD = 0x2EC4B6,
    BAD = 0xE63946,
    SAFE_GOOD = 0x56B4E9,
    SAFE_BAD = 0xF2701D,
    PANEL = 0x2A14213D, // ink, a little translucent
    RAISED = 0x2B3B60,  // on a panel
    MUTED = 0xB4BFD6,   // lesser text on a panel
};

#define SPACE 8.0 // every gap is a multiple of this
#define MARGIN (2 * SPACE)
#define CORNER 12.0
#define ROW (5 * SPACE) // the height of a button
