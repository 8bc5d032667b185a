#include "gravesight/base/batch.h"

#include <stdlib.h>
#include <string.h>

#include "gravesight/base/memory.h"
#include "gravesight/base/numbers.h"
#include "gravesight/base/platform.h"

/* How far a job may run ahead of a long game before it has to wait for it. */
enum { SLOTS_PER_JOB = 64 };

/* Games are numbered from 0. Those from `delivered` up to `started` each hold a slot of a ring. */
typedef struct {
    const Batch *batch;
    Monitor *monitor;
    char *results;
    bool *is_ready;
    size_t slot_count;
    uint64_t started;
    uint64_t delivered;
    bool is_closed; /* to new games */
} Queue;

static void *result_of(const Queue *queue, uint64_t game) {
    return queue->results + game % queue->slot_count * queue->batch->result_size;
}

static bool start_game(Queue *queue, uint64_t *game) {
    while (!queue->is_closed && queue->started - queue->delivered == queue->slot_count) {
        monitor_wait(queue->monitor);
    }
    if (queue->is_closed) {
        return false;
    }
    *game = queue->started++;
    queue->is_closed = queue->batch->seeds.first + *game == queue->batch->seeds.last;
    return true;
}

/* Whoever finishes the oldest game delivers all that waited for it, so no thread only listens. */
static void finish_game(Queue *queue, uint64_t game) {
    const Batch *batch = queue->batch;
    queue->is_ready[game % queue->slot_count] = true;
    for (; queue->is_ready[queue->delivered % queue->slot_count]; queue->delivered++) {
        queue->is_ready[queue->delivered % queue->slot_count] = false;
        if (!batch->deliver(batch->context, batch->seeds.first + queue->delivered,
                            result_of(queue, queue->delivered))) {
            queue->is_closed = true;
        }
    }
    monitor_wake_all(queue->monitor);
}

static void work(void *shared) {
    Queue *queue = shared;
    const Batch *batch = queue->batch;
    uint64_t game = 0;
    monitor_enter(queue->monitor);
    while (start_game(queue, &game)) {
        monitor_leave(queue->monitor);
        void *result = memset(result_of(queue, game), 0, batch->result_size);
        batch->play(batch->context, batch->seeds.first + game, result);
        monitor_enter(queue->monitor);
        finish_game(queue, game);
    }
    monitor_leave(queue->monitor);
}

void batch_run(const Batch *batch) {
    const int jobs = min_int(batch->jobs > 0 ? batch->jobs : platform_core_count(), MAX_JOBS);
    const size_t slot_count = (size_t)jobs * SLOTS_PER_JOB;
    Queue queue = {.batch = batch,
                   .monitor = monitor_new(),
                   .results = memory_alloc(slot_count, batch->result_size),
                   .is_ready = memory_alloc(slot_count, sizeof(bool)),
                   .slot_count = slot_count,
                   .is_closed = batch->seeds.first > batch->seeds.last};
    platform_run_threads(jobs, work, &queue);
    free(queue.is_ready);
    free(queue.results);
    monitor_free(queue.monitor);
}
