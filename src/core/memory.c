#include "core/memory.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/scalar.h"

static void *checked(void *block) {
    if (block) return block;
    fputs("windage: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *memory_new(size_t size) { return checked(calloc(1, size ? size : 1)); }

void *memory_grow(void *items, int *capacity, int needed, size_t item_size) {
    if (items && needed <= *capacity) return items;
    *capacity = greater_int(needed, *capacity + *capacity / 2 + 16);
    return checked(realloc(items, (size_t)*capacity * item_size));
}
