// The wind made visible and audible: drifting clouds, streaks and leaves in the air, gulls, flags, and its
// sound with the surf's. All follow the same Wind that the physics feels.
#pragma once

#include "scene/view.h"

enum { BREEZE_MOTES = 36 };

typedef struct {
    Vec3 at;
    double age, phase;
} Mote;

// Zero means the default, or none.
typedef struct {
    int clouds;
    Color cloud_color;
    double reach; // streaks and leaves keep within this of the camera; 0 means 30 m
    Color leaf_color;
    int gulls;
    Vec3 gull_centre;
    double surf; // loudness, 0 to 1
} BreezeStyle;

typedef struct {
    BreezeStyle style;
    Mesh *clouds, *coarse_clouds; // the second is for low quality
    Vec3 cloud_drift;
    Vec3 felt; // the wind at the camera, smoothed
    Mote motes[BREEZE_MOTES];
    double gull_call_seconds;
    Random random;
} Breeze;

void breeze_open(Breeze *breeze, BreezeStyle style);
void breeze_close(Breeze *breeze);

// `wind_seconds` is the time on the wind's own clock.
void breeze_update(Breeze *breeze, const Play *play, const Wind *wind, double wind_seconds, double seconds);

// Also gives the frame its wind and its time.
void breeze_draw(const Breeze *breeze, const Play *play, Frame *frame);

// The cloth of a pennant, or a windsock, at the top of a pole. It hangs in a calm and stands out at 7 m/s.
void breeze_flag(Frame *frame, Vec3 top, double length, Vec3 wind, Color color);
void breeze_windsock(Frame *frame, Vec3 top, double length, Vec3 wind);
