// Summaries of the coach's notes that one wild shot cannot dominate.
#pragma once

#include "store/records.h"

// The note with its lengths as percentages of its distance, so that near and far shots compare.
Note note_to_percentages(Note note);

constexpr int MIN_TRIMMED_COUNT = 3;

// The mean of each member over `notes`, without its highest and lowest fifth. From MIN_TRIMMED_COUNT notes
// up, at least one at each end is left out. `count` is from 1 to MAX_NOTES.
Note notes_get_trimmed_mean(const Note notes[], int count);
