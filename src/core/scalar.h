// Constants and one-line arithmetic on plain numbers. Everything here gives the same bits everywhere.
#pragma once

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265358979323846
#define TAU (2 * PI)
#define DEGREE (PI / 180)
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline double square(double x) { return x * x; }
static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }
static inline double clamp(double x, double low, double high) { return lesser(greater(x, low), high); }
static inline double lerp(double from, double to, double share) { return from + (to - from) * share; }

static inline int lesser_int(int a, int b) { return a < b ? a : b; }
static inline int greater_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int x, int low, int high) { return lesser_int(greater_int(x, low), high); }
static inline int wrap_int(int x, int count) { return (x % count + count) % count; }

// 0 at `from`, 1 at `to`, and level beyond both.
static inline double ramp(double x, double from, double to) { return clamp((x - from) / (to - from), 0, 1); }

// A ramp that starts and ends gently.
static inline double smooth_ramp(double x, double from, double to) {
    const double t = ramp(x, from, to);
    return t * t * (3 - 2 * t);
}

// Moves towards `goal` by at most `step`.
static inline double approach(double x, double goal, double step) { return clamp(goal, x - step, x + step); }

// The same direction, between -PI and PI.
static inline double wrap_angle(double rad) { return rad - TAU * floor(rad / TAU + 0.5); }
