#include "core/parallel.h"

#include <threads.h>

void parallel_run(int (*function)(void *context), void *contexts, size_t context_stride, int thread_count) {
    thrd_t threads[MAX_THREADS];
    int started_count = 1;
    for (; started_count < thread_count && started_count < MAX_THREADS; started_count++) {
        void *context = (char *)contexts + context_stride * (size_t)started_count;
        if (thrd_create(&threads[started_count], function, context) != thrd_success) break;
    }
    function(contexts);
    while (--started_count > 0) thrd_join(threads[started_count], nullptr);
}
