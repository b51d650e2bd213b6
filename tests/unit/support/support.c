#include "support.h"

#include <stdlib.h>
#include <string.h>

void check_between(double value, double low, double high, const char *text, const char *file, int line) {
    if (value >= low && value <= high)
        return;
    print_error("%s is %.9g, outside %.9g to %.9g\n", text, value, low, high);
    _fail(file, line);
}

void check_refused(const scrap_sim *sim, scrap_result got, scrap_result result, const char *word,
                   const char *file, int line) {
    if (got == result && strstr(scrap_sim_last_error(sim), word))
        return;
    print_error("expected \"%s\" naming \"%s\", got \"%s\": %s\n", scrap_result_text(result), word,
                scrap_result_text(got), scrap_sim_last_error(sim));
    _fail(file, line);
}

static void *allocate_counted(void *user, size_t size) {
    test_heap *heap = user;
    heap->allocations++;
    if (heap->fail_from != 0 && heap->allocations >= heap->fail_from)
        return NULL;
    heap->live_bytes += size;
    return malloc(size);
}

static void release_counted(void *user, void *memory, size_t size) {
    ((test_heap *)user)->live_bytes -= size;
    free(memory);
}

scrap_sim_def counted_sim_def(test_heap *heap) {
    scrap_sim_def def = scrap_default_sim();
    def.allocate = allocate_counted;
    def.release = release_counted;
    def.allocator_user = heap;
    return def;
}

scrap_sim *make_sim(uint64_t seed) {
    scrap_sim_def def = scrap_default_sim();
    def.seed = seed;
    scrap_sim *sim;
    assert_ok(scrap_sim_create(&def, &sim));
    return sim;
}
