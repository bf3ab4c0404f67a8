#include "store/task_queue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <threads.h>

#include "core/memory.h"

struct TaskQueue {
    thrd_t thread;
    mtx_t mutex; // guards the members below
    cnd_t changed;
    Task *tasks; // the first run_count have run, and await `finish`
    int count, capacity, run_count;
    bool is_stopping;
};

static int run_tasks(void *context) {
    TaskQueue *queue = context;
    mtx_lock(&queue->mutex);
    while (!queue->is_stopping) {
        if (queue->run_count == queue->count) {
            cnd_wait(&queue->changed, &queue->mutex);
            continue;
        }
        const Task task = queue->tasks[queue->run_count];
        mtx_unlock(&queue->mutex);
        task.run(task.context);
        mtx_lock(&queue->mutex);
        queue->run_count++;
        cnd_broadcast(&queue->changed);
    }
    mtx_unlock(&queue->mutex);
    return 0;
}

TaskQueue *task_queue_new(void) {
    TaskQueue *queue = memory_new(sizeof *queue);
    if (mtx_init(&queue->mutex, mtx_plain) == thrd_success && cnd_init(&queue->changed) == thrd_success &&
        thrd_create(&queue->thread, run_tasks, queue) == thrd_success)
        return queue;
    fputs("windage: cannot start a thread\n", stderr);
    exit(EXIT_FAILURE);
}

void task_queue_free(TaskQueue *queue) {
    task_queue_wait(queue);
    mtx_lock(&queue->mutex);
    queue->is_stopping = true;
    cnd_broadcast(&queue->changed);
    mtx_unlock(&queue->mutex);
    thrd_join(queue->thread, nullptr);
    cnd_destroy(&queue->changed);
    mtx_destroy(&queue->mutex);
    free(queue->tasks);
    free(queue);
}

void task_queue_submit(TaskQueue *queue, Task task) {
    mtx_lock(&queue->mutex);
    MEMORY_RESERVE(queue->tasks, queue->capacity, queue->count + 1);
    queue->tasks[queue->count++] = task;
    cnd_broadcast(&queue->changed);
    mtx_unlock(&queue->mutex);
}

// Finishes the oldest task. False if there is none, or if it has not run and `blocks` is false.
static bool finish_oldest_task(TaskQueue *queue, bool blocks) {
    mtx_lock(&queue->mutex);
    while (blocks && queue->count && !queue->run_count) cnd_wait(&queue->changed, &queue->mutex);
    const Task task = queue->run_count ? queue->tasks[0] : (Task){};
    if (task.run) {
        queue->run_count--;
        queue->count--;
        memmove(queue->tasks, queue->tasks + 1, (size_t)queue->count * sizeof(Task));
    }
    mtx_unlock(&queue->mutex);
    if (task.finish) task.finish(task.context);
    return task.run;
}

void task_queue_poll(TaskQueue *queue) {
    while (finish_oldest_task(queue, false)) {
    }
}

void task_queue_wait(TaskQueue *queue) {
    while (finish_oldest_task(queue, true)) {
    }
}
