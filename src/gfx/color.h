// Colours as they are written in a palette, 0xRRGGBB. The top byte is transparency, so a plain one is opaque.
#pragma once

#include <stdint.h>

#include "core/scalar.h"

typedef uint32_t Color;

static inline double color_opacity(Color color) { return 1 - (color >> 24) / 255.0; }

static inline Color color_mix(Color from, Color to, double share) {
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (Color)(lerp(from >> shift & 255, to >> shift & 255, clamp(share, 0, 1)) + 0.5) << shift;
    return mixed;
}

// Towards white for a positive amount, and towards black for a negative one.
static inline Color color_lighter(Color color, double amount) {
    return color_mix(color, (color & 0xFF000000) | (amount > 0 ? 0xFFFFFF : 0), fabs(amount));
}

// Multiplies the opacity.
static inline Color color_fade(Color color, double opacity) {
    return color_mix(color | 0xFF000000, color, opacity);
}

static inline void color_bytes(Color color, uint8_t rgba[4]) {
    for (int i = 0; i < 3; i++) rgba[i] = (uint8_t)(color >> (16 - 8 * i));
    rgba[3] = (uint8_t)(255 - (color >> 24));
}
