#include "support.h"

#include <scrapcore/scrapcore.h>

#include <fenv.h>
#include <float.h>
#include <stdio.h>
#include <string.h>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

typedef struct log_book {
    int lines;
    scrap_result result;
    char text[256];
} log_book;

static void write_in_book(void *user, scrap_result result, const char *message) {
    log_book *book = user;
    book->lines++;
    book->result = result;
    strncpy(book->text, message, sizeof book->text - 1);
}

static scrap_sim_def logged_def(log_book *book) {
    scrap_sim_def def = scrap_default_sim();
    def.log = write_in_book;
    def.log_user = book;
    return def;
}

static void ticks_alternate_begin_and_end(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    assert_refused(sim, scrap_sim_end_tick(sim), SCRAP_ERROR_STATE, "no tick is running");
    assert_ok(scrap_sim_begin_tick(sim));
    assert_refused(sim, scrap_sim_begin_tick(sim), SCRAP_ERROR_STATE, "a tick is running");
    assert_int_equal(scrap_sim_tick(sim), 0);
    assert_ok(scrap_sim_end_tick(sim));
    assert_int_equal(scrap_sim_tick(sim), 1);
    scrap_sim_destroy(sim);
}

static void a_sim_reports_its_def(void **state) {
    (void)state;
    scrap_sim_def def = scrap_default_sim();
    assert_int_equal(def.tick_rate, 60);
    def.tick_rate = 128;
    def.seed = UINT64_MAX;
    scrap_sim *sim;
    assert_ok(scrap_sim_create(&def, &sim));
    assert_int_equal(scrap_sim_tick_rate(sim), 128);
    assert_near(scrap_sim_tick_seconds(sim), 1.0 / 128, 0);
    assert_int_equal(scrap_sim_seed(sim), UINT64_MAX);
    assert_string_equal(scrap_sim_last_error(sim), "");
    scrap_sim_destroy(sim);
}

static void a_bad_def_is_explained_to_its_own_logger(void **state) {
    (void)state;
    log_book book = {0};
    scrap_sim_def def = logged_def(&book);
    scrap_sim *sim = (scrap_sim *)&book;
    def.tick_rate = 10001;
    assert_int_equal(scrap_sim_create(&def, &sim), SCRAP_ERROR_ARGUMENT);
    assert_null(sim);
    assert_string_equal(book.text, "scrap_sim_create: tick_rate is 10001; it must be 1 to 10000.");
    def.tick_rate = 0;
    assert_int_equal(scrap_sim_create(&def, &sim), SCRAP_ERROR_ARGUMENT);

    def = logged_def(&book);
    def.release = counted_sim_def(NULL).release;
    assert_int_equal(scrap_sim_create(&def, &sim), SCRAP_ERROR_ARGUMENT);
    assert_non_null(strstr(book.text, "set together"));
    assert_int_equal(book.lines, 3);
    assert_int_equal(book.result, SCRAP_ERROR_ARGUMENT);
}

static void a_def_must_come_from_its_default(void **state) {
    (void)state;
    scrap_sim *sim;
    scrap_sim_def def = {.tick_rate = 60};
    assert_int_equal(scrap_sim_create(&def, &sim), SCRAP_ERROR_ARGUMENT);
    memset(&def, 0xCD, sizeof def);
    assert_int_equal(scrap_sim_create(&def, &sim), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_sim_create(NULL, &sim), SCRAP_ERROR_ARGUMENT);
    def = scrap_default_sim();
    assert_int_equal(scrap_sim_create(&def, NULL), SCRAP_ERROR_ARGUMENT);
}

static void an_older_shorter_def_gets_the_defaults(void **state) {
    (void)state;
    scrap_sim_def def;
    memset(&def, 0xCD, sizeof def);
    scrap_sim_def_init(&def, offsetof(scrap_sim_def, seed));
    assert_int_equal(def.tick_rate, 60);
    assert_int_equal(def.seed, 0xCDCDCDCDCDCDCDCDu);
    def.tick_rate = 30;
    scrap_sim *sim;
    assert_ok(scrap_sim_create(&def, &sim));
    assert_int_equal(scrap_sim_tick_rate(sim), 30);
    assert_int_equal(scrap_sim_seed(sim), 0);
    scrap_sim_destroy(sim);
}

static void a_newer_longer_def_works_until_it_uses_a_new_field(void **state) {
    (void)state;
    struct {
        scrap_sim_def known;
        uint64_t added;
    } def;
    memset(&def, 0xCD, sizeof def);
    scrap_sim_def_init(&def.known, sizeof def);
    assert_int_equal(def.added, 0);
    scrap_sim *sim;
    assert_ok(scrap_sim_create(&def.known, &sim));
    scrap_sim_destroy(sim);

    log_book book = {0};
    def.known.log = write_in_book;
    def.known.log_user = &book;
    def.added = 1;
    assert_int_equal(scrap_sim_create(&def.known, &sim), SCRAP_ERROR_INCOMPATIBLE);
    assert_non_null(strstr(book.text, "newer"));
}

static void null_is_harmless(void **state) {
    (void)state;
    size_t size;
    scrap_snapshot snapshot = {0};
    scrap_sim_def_init(NULL, sizeof(scrap_sim_def));
    scrap_sim_destroy(NULL);
    scrap_snapshot_release(NULL, &snapshot);
    assert_int_equal(scrap_sim_begin_tick(NULL), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_sim_end_tick(NULL), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_sim_save(NULL, NULL, 0, &size), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_sim_restore(NULL, &size, sizeof size), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_sim_diff(NULL, &size, sizeof size, NULL, 0), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_snapshot_take(NULL, &snapshot), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_sim_hash(NULL) | scrap_sim_tick(NULL) | scrap_sim_seed(NULL), 0);
    assert_int_equal(scrap_sim_tick_rate(NULL), 0);
    assert_near(scrap_sim_tick_seconds(NULL), 0, 0);
    assert_string_equal(scrap_sim_last_error(NULL), "");
}

static void every_result_has_its_own_text(void **state) {
    (void)state;
    for (int a = SCRAP_OK; a <= SCRAP_ERROR_REFUSED; a++)
        for (int b = a + 1; b <= SCRAP_ERROR_REFUSED + 1; b++)
            assert_string_not_equal(scrap_result_text((scrap_result)a), scrap_result_text((scrap_result)b));
    assert_string_equal(scrap_result_text((scrap_result)-1), "unknown result");
    char version[32];
    (void)snprintf(version, sizeof version, "%d.%d.%d", SCRAP_VERSION_MAJOR, SCRAP_VERSION_MINOR,
                   SCRAP_VERSION_PATCH);
    assert_string_equal(scrap_version(), version);
}

static scrap_result step_with_cues(void *game, const void *input) {
    (void)input;
    scrap_result result = scrap_sim_begin_tick(game);
    for (uint64_t key = 0; key < 100 && result == SCRAP_OK; key++)
        result = scrap_sim_cue(game, 0, key, scrap_v2(0, 0), 0);
    return result == SCRAP_OK ? scrap_sim_end_tick(game) : result;
}

static scrap_result use_all_that_allocates(scrap_sim *sim) {
    scrap_state_def state_def = scrap_default_state();
    state_def.item_size = 12;
    scrap_cue_reader_def reader_def = scrap_default_cue_reader();
    scrap_sync_test_def test_def = scrap_default_sync_test();
    test_def.user = sim;
    test_def.step = step_with_cues;
    test_def.input_size = 1;
    void *block;
    scrap_pool *pool;
    scrap_cue_reader *reader;
    scrap_sync_test *test = NULL;
    scrap_result result = scrap_cue_reader_create(sim, &reader_def, &reader);
    for (int i = 0; i < 20 && result == SCRAP_OK; i++) {
        uint64_t before = scrap_sim_hash(sim);
        result = i % 2 ? scrap_block_create(sim, &state_def, &block)
                       : scrap_pool_create(sim, &state_def, 100, &pool);
        assert_int_equal(scrap_sim_hash(sim) == before, result != SCRAP_OK);
    }
    if (result == SCRAP_OK)
        result = scrap_sync_test_create(sim, &test_def, &test);
    for (int i = 0; i < 10 && result == SCRAP_OK; i++)
        result = scrap_sync_test_step(test, "");
    scrap_sync_test_destroy(test);
    return result;
}

static void each_allocation_may_fail_without_a_leak(void **state) {
    (void)state;
    for (uint32_t failing = 1;; failing++) {
        test_heap heap = {.fail_from = failing};
        scrap_sim_def def = counted_sim_def(&heap);
        scrap_sim *sim;
        scrap_result result = scrap_sim_create(&def, &sim);
        if (result == SCRAP_OK)
            result = use_all_that_allocates(sim);
        scrap_sim_destroy(sim);
        assert_int_equal(heap.live_bytes, 0);
        assert_int_equal(result, heap.allocations < failing ? SCRAP_OK : SCRAP_ERROR_MEMORY);
        if (result == SCRAP_OK)
            break;
    }
}

static void a_tick_without_memory_waits_for_a_restore(void **state) {
    (void)state;
    test_heap heap = {0};
    scrap_sim_def def = counted_sim_def(&heap);
    scrap_sim *sim;
    assert_ok(scrap_sim_create(&def, &sim));
    scrap_snapshot start = {0};
    assert_ok(scrap_snapshot_take(sim, &start));
    heap.fail_from = 1;
    assert_int_equal(step_with_cues(sim, NULL), SCRAP_ERROR_MEMORY);
    assert_int_equal(scrap_sim_end_tick(sim), SCRAP_ERROR_MEMORY);
    heap.fail_from = 0;
    assert_refused(sim, scrap_sim_begin_tick(sim), SCRAP_ERROR_STATE, "restore");
    assert_int_equal(scrap_sim_hash(sim), 0);
    assert_ok(scrap_sim_restore(sim, start.bytes, start.size));
    assert_ok(step_with_cues(sim, NULL));
    scrap_snapshot_release(sim, &start);
    scrap_sim_destroy(sim);
}

static bool rounds_up(void) {
    volatile float one = 1, tiny = 1e-20f;
    volatile float sum = one + tiny;
    return sum > 1;
}

static void a_tick_rounds_to_nearest_and_gives_the_mode_back(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    fesetround(FE_UPWARD);
    assert_ok(scrap_sim_begin_tick(sim));
    bool inside = rounds_up();
    assert_ok(scrap_sim_end_tick(sim));
    bool after = rounds_up();
    assert_ok(scrap_sim_begin_tick(sim));
    scrap_sim_destroy(sim);
    bool after_destroy = rounds_up();
    fesetround(FE_TONEAREST);
    assert_true(!inside && after && after_destroy);
}

static void a_tick_keeps_denormals(void **state) {
    (void)state;
#ifdef __SSE2__
    const unsigned flush_bits = 0x8040, mode = _mm_getcsr();
    volatile float smallest = FLT_MIN;
    scrap_sim *sim = make_sim(1);
    _mm_setcsr(mode | flush_bits);
    assert_ok(scrap_sim_begin_tick(sim));
    volatile float inside = smallest / 2;
    assert_ok(scrap_sim_end_tick(sim));
    volatile float after = smallest / 2;
    _mm_setcsr(mode);
    assert_true(inside > 0 && after == 0);
    scrap_sim_destroy(sim);
#else
    skip();
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_alternate_begin_and_end),
        cmocka_unit_test(a_sim_reports_its_def),
        cmocka_unit_test(a_bad_def_is_explained_to_its_own_logger),
        cmocka_unit_test(a_def_must_come_from_its_default),
        cmocka_unit_test(an_older_shorter_def_gets_the_defaults),
        cmocka_unit_test(a_newer_longer_def_works_until_it_uses_a_new_field),
        cmocka_unit_test(null_is_harmless),
        cmocka_unit_test(every_result_has_its_own_text),
        cmocka_unit_test(each_allocation_may_fail_without_a_leak),
        cmocka_unit_test(a_tick_without_memory_waits_for_a_restore),
        cmocka_unit_test(a_tick_rounds_to_nearest_and_gives_the_mode_back),
        cmocka_unit_test(a_tick_keeps_denormals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
