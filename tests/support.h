// What every test includes: cmocka, and short ways to a stage and a match.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#undef fail

#include "app/library.h"
#include "match/match.h"

#define TEST(name) static void name(void **fixture)

// Fails with a message, in a way that the static analyser knows does not return.
_Noreturn void test_failed(const char *file, int line, const char *message);

#define expect(condition, ...)                                                                               \
    ((condition) ? (void)0 : test_failed(__FILE__, __LINE__, line_of(__VA_ARGS__).text))

#define assert_between(value, low, high)                                                                     \
    do {                                                                                                     \
        const double measured = (value);                                                                     \
        expect(measured >= (low) && measured <= (high), "%s is %.12g, outside [%.12g, %.12g]", #value,       \
               measured, (double)(low), (double)(high));                                                     \
    } while (0)

#define assert_near(value, expected, tolerance)                                                              \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))

// A built-in stage, or one written out in JSON. Either must load.
Stage *test_stage(const char *mode, const char *id);
Stage *test_stage_from(const char *json);

// The error that a stage is refused with.
Error test_stage_refusal(const char *json);

// `seats` is a list such as "pro,club", where "human" is a seat without an AI.
Match *test_match(const Stage *stage, const char *seats, uint64_t seed);

// Plays to the end, which must come within an hour of game time.
Standing test_finish(Match *match);

// The first seat's mean score over `count` matches from `seed` on.
double test_mean_score(const Stage *stage, const char *seats, uint64_t seed, int count);

// A path in a folder that belongs to this run of the test.
Path test_path(const char *name);
