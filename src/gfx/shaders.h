// The GLSL of the programs. Private to gfx.
#pragma once

// The rows of the solid program's `u` array.
typedef enum {
    U_SUN,      // direction to it; seconds
    U_SUNLIGHT, // colour; 1 / haze distance
    U_SKYLIGHT, // colour; the shadow map's texel in metres
    U_BOUNCE,   // colour; the moving map's texel
    U_HAZE,     // colour
    U_EYE,
    U_WIND,
    U_COUNT,
} SolidUniform;

// Define SHADOW_TAPS as 0, 1 or 4.
extern const char SOLID_VERTEX[], SOLID_FRAGMENT[];

// Define TEXTURED as 0 or 1.
extern const char SPRITE_VERTEX[], SPRITE_FRAGMENT[];

// One colour, for shadows and depth.
extern const char FLAT_VERTEX[], FLAT_FRAGMENT[];

// Passes over a whole picture. Define GATHER or BLUR, or neither to add the glow.
extern const char SCREEN_VERTEX[], GLOW_FRAGMENT[];
