// Runs tasks in order on one background thread, so that disk writes never delay a frame.
// Call every function from the thread that created the queue.
#pragma once

typedef struct TaskQueue TaskQueue;

typedef struct {
    void (*run)(void *context);    // on the background thread
    void (*finish)(void *context); // optional: afterwards, on the creating thread; it may submit a task
    void *context;
} Task;

TaskQueue *task_queue_new(void);

// Calls task_queue_wait first.
void task_queue_free(TaskQueue *queue);

void task_queue_submit(TaskQueue *queue, Task task);

// Calls `finish` for each task that has run. Never blocks on a running task.
void task_queue_poll(TaskQueue *queue);

// Blocks until every task has run and finished.
void task_queue_wait(TaskQueue *queue);
