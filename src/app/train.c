// `windage train`: a line of JSON for each twentieth of the training, with the learning curve as a bar.
#include <SDL.h>

#include "ai/trainer.h"
#include "app/output_file.h"
#include "app/tools.h"
#include "core/memory.h"
#include "store/weights.h"

enum { REPORTS = 20, BAR_LENGTH = 30 };

typedef struct {
    double sum;
    int rounds;
    Uint64 started;
} Progress;

static void report(void *context, int round, int rounds, double mean_score) {
    Progress *progress = context;
    progress->sum += mean_score;
    progress->rounds++;
    if (round * REPORTS / rounds == (round - 1) * REPORTS / rounds) return;
    const double score = progress->sum / progress->rounds;
    char bar[BAR_LENGTH + 1] = {0};
    for (int i = 0; i < BAR_LENGTH; i++) bar[i] = i + 0.5 < score * BAR_LENGTH ? '#' : '.';
    tool_print(json_pack("{ss sf si si sI}", "curve", bar, "score", floor(1000 * score) / 1000, "round",
                         round, "rounds", rounds, "seconds",
                         (json_int_t)((SDL_GetTicks64() - progress->started) / 1000)));
    fflush(stdout);
    *progress = (Progress){.started = progress->started};
}

Status tool_train(const Options *options, Error *error) {
    const Game *game = options->game;
    if (!game->curriculum) {
        fail(error, "%s has no learned player to train", game->id);
        return STATUS_WRONG_CALL;
    }
    const Path path = options->out ? path_of("%s", options->out) : path_of("%s-weights.json", game->id);
    if (!output_check_weights(path.text, game->id, error)) return STATUS_FAILED;
    Stage *stage = NULL;
    const Status status = library_open_stage(game, NULL, &stage, error);
    if (status != STATUS_OK) return status;
    Network *network = memory_new(sizeof *network);
    Progress progress = {.started = SDL_GetTicks64()};
    trainer_run(game->curriculum, stage->data,
                (Training){options->seed, options->rounds, SDL_GetCPUCount(), report, &progress}, network);
    const bool saved = weights_save(network, game->id, path.text, error);
    if (saved) tool_print(json_pack("{so}", "saved", json_string_nocheck(path.text)));
    free(network);
    stage_free(stage);
    return saved ? STATUS_OK : STATUS_FAILED;
}
