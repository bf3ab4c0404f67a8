// The benchmarks. Each adds its figures to the one object that is printed.
#pragma once

#include "app/library.h"
#include "match/match.h"

// CPU time of this process, so that other work on the machine counts for little.
double bench_seconds(void);

void bench_figure(json_t *figures, const char *name, double value);

// Ends the program if the stage cannot be loaded.
Stage *bench_stage(const char *mode, const char *id);

// `path` is a CSV file, or NULL for a seeded set of the same kind.
bool bench_aim(json_t *figures, const char *path, Error *error);
void bench_volley(json_t *figures);
void bench_frames(json_t *figures);
void bench_matches(json_t *figures);
void bench_records(json_t *figures);
void bench_moto(json_t *figures);
void bench_skeeball(json_t *figures);
void bench_artillery(json_t *figures);
