// Runs one function on several threads at once.
#pragma once

#include <stddef.h>

constexpr int MAX_THREADS = 16;

// Calls `function` on `thread_count` threads (1 to MAX_THREADS), including the calling one, and waits.
// Thread i gets the address `context_stride` * i bytes after `contexts`, so a stride of 0 shares one context.
// A thread that cannot be started is skipped: `function` must take its work from a shared queue.
void parallel_run(int (*function)(void *context), void *contexts, size_t context_stride, int thread_count);
