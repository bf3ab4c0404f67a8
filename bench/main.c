#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench.h"

double bench_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

void bench_figure(json_t *figures, const char *name, double value) {
    json_object_set_new(figures, name, json_real(value));
}

Stage *bench_stage(const char *mode, const char *id) {
    Stage *stage = NULL;
    Error error;
    if (library_open_stage(games_find(GAMES, mode), id, &stage, &error) == STATUS_OK) return stage;
    fprintf(stderr, "windage-bench: %s\n", error.text);
    exit(STATUS_FAILED);
}

int main(int count, char *arguments[]) {
    const bool has_cases = count == 3 && strcmp(arguments[1], "--aim-cases") == 0;
    if (count != 1 && !has_cases) {
        fputs("usage: windage-bench [--aim-cases FILE.csv]\n", stderr);
        return STATUS_WRONG_CALL;
    }
    json_t *figures = json_object();
    Error error;
    const bool measured = bench_aim(figures, has_cases ? arguments[2] : NULL, &error);
    if (measured) {
        bench_volley(figures);
        bench_frames(figures);
        bench_matches(figures);
        bench_records(figures);
        bench_skeeball(figures);
        bench_moto(figures);
        bench_artillery(figures);
        json_dumpf(figures, stdout, JSON_REAL_PRECISION(5));
        putchar('\n');
    } else {
        fprintf(stderr, "windage-bench: %s\n", error.text);
    }
    json_decref(figures);
    return measured ? STATUS_OK : STATUS_FAILED;
}
