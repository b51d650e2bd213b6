// A small pool of spinning threads, as a game's job system would lend to a world.
#ifndef BENCH_WORKERS_H
#define BENCH_WORKERS_H

#include <scrapcore/world.h>

typedef struct worker_pool worker_pool;

// The calling thread is worker 0, so this starts one thread fewer than `workers`.
worker_pool *worker_pool_create(uint32_t workers);

// NULL is ignored.
void worker_pool_destroy(worker_pool *pool);

// A scrap_parallel_for_fn. Share i always runs on worker i, whose cache then still holds its data.
void worker_pool_run(void *pool, uint32_t count, scrap_task_fn task, void *context);

#endif
