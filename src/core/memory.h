// Allocation that cannot fail: every size is bounded by a stated limit, so running out ends the program.
#pragma once

#include <stddef.h>

// Zeroed. Release with free().
void *memory_new(size_t size);

// Returns `items`, moved if need be, with room for at least `needed`. Growth is geometric.
void *memory_grow(void *items, int *capacity, int needed, size_t item_size);

#define MEMORY_RESERVE(items, capacity, needed)                                                              \
    ((items) = memory_grow((items), &(capacity), (needed), sizeof *(items)))
