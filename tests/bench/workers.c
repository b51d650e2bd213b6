#include "workers.h"

#include "support.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    CACHE_LINE = 64,
    SPINS_BEFORE_YIELD = 20000
};

typedef struct worker {
    char apart[CACHE_LINE]; // Keeps each worker's flag off its neighbour's cache line.
    atomic_bool busy;       // Whoever sets it hands over the task, and whoever clears it hands back.
    scrap_task_fn task;     // NULL asks the thread to end.
    void *context;
    uint32_t index;
    pthread_t thread;
} worker;

struct worker_pool {
    uint32_t count;
    worker workers[];
};

static void wait_until(worker *w, bool busy) {
    for (uint32_t spins = 0; atomic_load_explicit(&w->busy, memory_order_acquire) != busy; spins++) {
        if (spins > SPINS_BEFORE_YIELD)
            sched_yield(); // There may be fewer free cores than workers.
#ifdef __x86_64__
        __builtin_ia32_pause();
#endif
    }
}

static void hand_over(worker *w, scrap_task_fn task, void *context) {
    w->task = task;
    w->context = context;
    atomic_store_explicit(&w->busy, true, memory_order_release);
}

static void *work(void *argument) {
    worker *w = argument;
    for (;;) {
        wait_until(w, true);
        if (!w->task)
            return NULL;
        w->task(w->context, w->index);
        atomic_store_explicit(&w->busy, false, memory_order_release);
    }
}

worker_pool *worker_pool_create(uint32_t workers) {
    worker_pool *pool = allocate(1, sizeof *pool + workers * sizeof(worker));
    pool->count = workers;
    for (uint32_t i = 1; i < workers; i++) {
        worker *w = &pool->workers[i];
        w->index = i;
        atomic_init(&w->busy, false);
        if (pthread_create(&w->thread, NULL, work, w))
            quit(1, "could not start a worker thread");
    }
    return pool;
}

void worker_pool_destroy(worker_pool *pool) {
    for (uint32_t i = 1; pool && i < pool->count; i++) {
        hand_over(&pool->workers[i], NULL, NULL);
        pthread_join(pool->workers[i].thread, NULL);
    }
    free(pool);
}

void worker_pool_run(void *pool, uint32_t count, scrap_task_fn task, void *context) {
    worker_pool *self = pool;
    if (count > self->count)
        quit(1, "a parallel loop has %u shares for %u workers", count, self->count);
    for (uint32_t i = 1; i < count; i++)
        hand_over(&self->workers[i], task, context);
    if (count > 0)
        task(context, 0);
    for (uint32_t i = 1; i < count; i++)
        wait_until(&self->workers[i], false);
}
