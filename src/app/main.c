#include <errno.h>
#include <string.h>

#include "app/app.h"
#include "app/tools.h"
#include "build_facts.h"

static Status run(const Options *options, Error *error) {
    switch (options->verb) {
    case VERB_HELP: printf("%sMODE is one of %s.\n", USAGE, games_list(GAMES).text); return STATUS_OK;
    case VERB_VERSION: puts("windage " WINDAGE_VERSION); return STATUS_OK;
    case VERB_SIM: return tool_sim(options, error);
    case VERB_AIM: return tool_aim(options, error);
    case VERB_STAGES: return tool_stages(options, error);
    case VERB_RECORDS: return tool_records(options, error);
    case VERB_CHECK: return tool_check(options, error);
    case VERB_VERIFY: return tool_verify(options, error);
    case VERB_TRAIN: return tool_train(options, error);
    default: return app_run(options, error);
    }
}

int main(int count, char *arguments[]) {
    Options options;
    Error error = {0};
    Status status =
        options_parse(&options, count, arguments, &error) ? run(&options, &error) : STATUS_WRONG_CALL;
    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        fail(&error, "cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_OK) fprintf(stderr, "windage: %s\n", error.text);
    return (int)status;
}
