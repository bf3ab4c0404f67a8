// The commands that need no window. Each prints JSON, one object a line.
#pragma once

#include "app/library.h"
#include "app/options.h"

Status tool_sim(const Options *options, Error *error);
Status tool_aim(const Options *options, Error *error);
Status tool_stages(const Options *options, Error *error);
Status tool_records(const Options *options, Error *error);
Status tool_check(const Options *options, Error *error);
Status tool_verify(const Options *options, Error *error);
Status tool_train(const Options *options, Error *error);

// Takes the object.
void tool_print(json_t *object);

// An integer if `value` is whole.
json_t *tool_make_number(double value);
