// What saving a result costs with 10,000 bests: on the frame's thread, and until it is on the disk.
#include <stdlib.h>

#include "app/window.h"
#include "bench.h"
#include "store/records.h"

constexpr int BEST_COUNT = 10000;
constexpr int SAMPLE_COUNT = 10;

static void add_result(Records *records, int index) {
    const StageKey stage = {STAGE_USER, {"archery"}, line_of("stage-%d", index), {"0"}};
    records_add_result(
        records, &(MatchResult){{stage, {"Title"}, {"2027-01-02 10:00"}, index, true}, "", .counts = true});
}

static void remove_file(void *directory, const char *name) {
    remove(path_of("%s/%s", (char *)directory, name).text);
}

void bench_records(json_t *figures) {
    char directory[] = P_tmpdir "/windage-bench-XXXXXX";
    if (!mkdtemp(directory)) return;
    Notices notices = {};
    const Storage storage = {path_of("%s/", directory), task_queue_new(), &notices};
    Records records;
    records_open(&records, &storage, GAMES, library_assets().text);
    for (int i = 0; i < BEST_COUNT; i++) add_result(&records, i);
    task_queue_wait(storage.tasks);
    double frame_seconds = 0, save_seconds = 0;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        const double start = window_clock();
        add_result(&records, BEST_COUNT + i);
        frame_seconds = greater(frame_seconds, window_clock() - start);
        task_queue_wait(storage.tasks);
        save_seconds = greater(save_seconds, window_clock() - start);
    }
    bench_figure(figures, "records_frame_thread_ms", 1000 * frame_seconds);
    bench_figure(figures, "records_background_save_ms", 1000 * save_seconds);
    records_close(&records);
    task_queue_free(storage.tasks);
    notices_free(&notices);
    platform_list(directory, remove_file, directory);
    remove(directory);
}
