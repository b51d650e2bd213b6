/* What a system needs from the sim: memory, errors, defs, events and a place in snapshots.
 *
 * Most systems are a struct from sc_own(), state in blocks and pools (state.h), and an event list:
 *
 *     sc_setup mark = sc_setup_begin(sim);
 *     shop = sc_own(sim, sizeof *shop);
 *     result = shop ? scrap_pool_create(...) : SCRAP_ERROR_MEMORY;
 *     return sc_setup_end(sim, mark, result);
 */
#ifndef SCRAPCORE_BASE_SYSTEM_H
#define SCRAPCORE_BASE_SYSTEM_H

#include <scrapcore/math2d.h>
#include <scrapcore/sim.h>

#include <math.h>
#include <string.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define SC_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define SC_PRINTF(format_at)
#endif

#ifdef __GNUC__
#define SC_PREFETCH(address) __builtin_prefetch(address)
#else
#define SC_PREFETCH(address) (void)(address)
#endif

#define SC_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define SC_NONE UINT32_MAX

/* What a call returns that has `total` things for the caller's array: those written, or all for NULL. */
static inline uint32_t sc_filled(const void *array, uint32_t capacity, uint32_t total) {
    return array && capacity < total ? capacity : total;
}

/* Returns from the caller if `call` fails. */
#define SC_TRY(call) SCRAP_TRY(call)

/* Returns SCRAP_ERROR_ARGUMENT from the caller, with a printf-style sentence, unless `holds`. */
#define SC_REQUIRE(sim, holds, ...)                                                                          \
    do {                                                                                                     \
        if (!(holds))                                                                                        \
            return SC_FAIL(sim, SCRAP_ERROR_ARGUMENT, __VA_ARGS__);                                          \
    } while (0)

/* Logs "function: sentence" and yields `result`. */
#define SC_FAIL(sim, result, ...) (sc_log(sim, result, __func__, __VA_ARGS__), result)

/* `sim` may be NULL, and then nothing is logged. */
void sc_log(const scrap_sim *sim, scrap_result result, const char *function, const char *format, ...)
    SC_PRINTF(4);

static inline bool sc_finite2(scrap_vec2 v) {
    return isfinite(v.x) && isfinite(v.y);
}

/* False for NaN. */
static inline bool sc_within(float value, float low, float high) {
    return value >= low && value <= high;
}

static inline uint32_t sc_min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}
static inline uint32_t sc_max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

/* Zeroed, 32-byte aligned memory that the caller frees. A failure is logged and gives NULL. */
void *sc_alloc(scrap_sim *sim, size_t size);
void sc_free(scrap_sim *sim, void *memory);

/* The same, freed with the sim. */
void *sc_own(scrap_sim *sim, size_t size);

/* An array that grows to a high-water mark. */
typedef struct sc_array {
    void *data;
    uint32_t count, capacity;
} sc_array;

bool sc_array_grow(scrap_sim *sim, sc_array *array, size_t capacity, size_t item_size);
void sc_array_free(scrap_sim *sim, sc_array *array);

/* Makes room for `capacity` items and keeps the first `count`. */
static inline bool sc_array_reserve(scrap_sim *sim, sc_array *array, size_t capacity, size_t item_size) {
    return capacity <= array->capacity || sc_array_grow(sim, array, capacity, item_size);
}

/* One more item, not cleared, or NULL. */
static inline void *sc_array_push(scrap_sim *sim, sc_array *array, size_t item_size) {
    if (!sc_array_reserve(sim, array, (size_t)array->count + 1, item_size))
        return NULL;
    return (char *)array->data + item_size * array->count++;
}

/* Fills a caller's def of `size` bytes from the library's defaults, and sets its size field. */
void sc_def_init(void *def, size_t size, const void *defaults, size_t defaults_size);

/* Copies a caller's def over `into`, which holds the defaults. Refuses NULL, a def that did not come
 * from its default function, and a longer one whose unknown part is not zero. */
#define SC_DEF_READ(sim, def, into) sc_def_read(sim, __func__, def, into, sizeof *(into))
scrap_result sc_def_read(const scrap_sim *sim, const char *function, const void *def, void *into,
                         size_t into_size);

/* Copies an output struct to a caller whose version of it may be shorter or longer. */
void sc_copy_out(void *out, size_t out_size, const void *value, size_t value_size);

/* Brackets the creation of a system. If `result` is a failure, all that was created since the mark is
 * undone. Returns `result`. */
typedef struct sc_setup {
    uint64_t hash;
    void *owned;
    uint32_t system_count;
} sc_setup;
sc_setup sc_setup_begin(const scrap_sim *sim);
scrap_result sc_setup_end(scrap_sim *sim, sc_setup mark, scrap_result result);

/* Adds to what two sims must share for a snapshot to pass between them: capacities, tables and
 * tuning, never pointers or padding. */
void sc_setup_mix(scrap_sim *sim, const void *bytes, size_t size);

/* Fail, with a sentence, unless a tick is running (for steps) or is not (for set-up). */
#define SC_IN_TICK(sim) sc_expect_tick(sim, __func__, true)
#define SC_BETWEEN_TICKS(sim) sc_expect_tick(sim, __func__, false)
scrap_result sc_expect_tick(const scrap_sim *sim, const char *function, bool running);

/* Marks the state as half-stepped: the sim then waits for a restore. Returns SCRAP_ERROR_MEMORY. */
scrap_result sc_sim_break(scrap_sim *sim);

struct scrap_pool;
uint32_t sc_pool_item_size(const struct scrap_pool *pool);

/* A number for a new handle: unique in the sim, never 0, and rewound with it. */
uint32_t sc_next_serial(scrap_sim *sim);

/* A system's events. The sim empties the list when a tick begins and on a restore. */
typedef struct sc_events {
    scrap_sim *sim;
    sc_array list;
    size_t item_size;
} sc_events;

/* `events` must live in sc_own() memory. */
scrap_result sc_events_init(scrap_sim *sim, sc_events *events, size_t item_size, uint32_t reserve);

/* Appends a copy. If the list cannot grow, the sim is broken as by sc_sim_break(). */
scrap_result sc_events_push(sc_events *events, const void *event);

/* The body of a `_events_sized` function: copies up to `capacity` from `first` on, and counts them. */
uint32_t sc_events_copy(const sc_events *events, uint32_t first, void *out, uint32_t capacity,
                        size_t out_size);

/* For a system that lays out its own section of the snapshot. Any hook may be NULL. */
typedef struct sc_writer sc_writer;
typedef struct sc_reader sc_reader;
typedef struct sc_system_hooks {
    void (*save)(void *system, sc_writer *writer);
    /* Allocates what `restore` will need and changes no state. */
    bool (*reserve)(void *system, sc_reader *reader);
    void (*restore)(void *system, sc_reader *reader);
    /* When a tick begins, and after a restore. */
    void (*clear_events)(void *system);
    void (*destroy)(void *system);
} sc_system_hooks;

/* Between ticks. `name` joins the set-up and starts the text of a diff; it must outlive the sim. */
scrap_result sc_system_add(scrap_sim *sim, const char *name, const sc_system_hooks *hooks, void *system);

#endif
