// The dune park's colours.
#pragma once

#include "scene/props.h"
#include "ui/theme.h"

enum {
    DIRT = 0xC98B4E,
    PACKED_DIRT = 0xA96A3C,
    SAND = 0xE8BE7E,
    WET_SAND = 0xF0DBA8,
    PALM = 0x4E9A55,
    RAMP_WHITE = 0xF4EFE6,
    RAMP_ORANGE = 0xE4572E,
    DECK = 0xE2B577,
    TABLE = 0x58A0DC,
    LAMP = 0xFFE6A8,
    SCAFFOLD = 0x37415C,
    DEEP_SEA = 0x1F7FA8,
    SHALLOW_SEA = 0x5FD3CF,
    RUBBER = 0x24232A,
    METAL = 0xC5CAD3,
    DARK_METAL = 0x4A4E5A,
    FORK_GOLD = 0xE9B13C,
    TYRE_MARK = 0x2E2018,
    GHOST = 0xCFE6F5,
};

static const Color FAIR_COLORS[] = {FAIR_RED, FAIR_BLUE, FAIR_YELLOW, GOOD};

static inline Color fair_color(int number) { return FAIR_COLORS[number % COUNT(FAIR_COLORS)]; }
