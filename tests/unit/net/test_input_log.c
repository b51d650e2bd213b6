#include "support.h"

#include <scrapcore/input_log.h>
#include <scrapcore/random.h>

#include <string.h>

enum {
    SEATS = 3,
    INPUT_SIZE = 7,
    TICK_SIZE = SEATS * INPUT_SIZE,
    TICKS = 150
};

typedef struct tape {
    uint8_t bytes[8192];
    size_t size, limit;
} tape;

static bool write_to_tape(void *user, const void *bytes, size_t size) {
    tape *to = user;
    if (to->size + size > (to->limit ? to->limit : sizeof to->bytes))
        return false;
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    return true;
}

static scrap_run_info sample_info(void) {
    scrap_run_info info = scrap_default_run_info();
    info.game = "pong";
    info.scene = "50% déjà";
    info.game_version = 7;
    info.seed = UINT64_MAX - 1;
    info.seats = SEATS;
    info.input_size = INPUT_SIZE;
    info.setup = "a\0b";
    info.setup_size = 3;
    return info;
}

/* Spells of rest, of one change and of noise. */
static void advance(uint8_t *inputs, uint64_t tick) {
    scrap_rng rng = scrap_rng_make(tick);
    for (uint64_t changes = tick % 10 == 9 ? 60 : tick % 2; changes > 0; changes--) {
        uint32_t at = scrap_rng_below(&rng, TICK_SIZE);
        inputs[at] = (uint8_t)scrap_rng_u32(&rng);
    }
}

static uint64_t hash_after(uint64_t tick) {
    return tick % 5 == 0 ? scrap_hash(&tick, sizeof tick) : 0;
}

static void record(scrap_sim *sim, const scrap_run_info *info, tape *to) {
    scrap_input_writer *writer;
    uint8_t inputs[TICK_SIZE] = {0};
    assert_ok(scrap_input_writer_create(sim, info, write_to_tape, to, &writer));
    for (uint64_t tick = 0; tick < TICKS; tick++) {
        advance(inputs, tick);
        assert_ok(scrap_input_writer_add(writer, inputs, hash_after(tick)));
    }
    assert_ok(scrap_input_writer_finish(writer));
    assert_refused(sim, scrap_input_writer_add(writer, inputs, 0), SCRAP_ERROR_STATE, "finished");
    scrap_input_writer_destroy(writer);
}

/* Returns the ticks played, each as it was recorded. */
static uint64_t play(scrap_input_reader *reader) {
    uint8_t expected[TICK_SIZE] = {0}, got[TICK_SIZE];
    uint64_t tick = 0;
    for (; scrap_input_reader_next(reader, got, sizeof got); tick++) {
        advance(expected, tick);
        assert_memory_equal(got, expected, sizeof got);
        assert_ok(scrap_input_reader_check(reader, hash_after(tick)));
        assert_int_equal(scrap_input_reader_check(reader, hash_after(tick) + 1),
                         hash_after(tick) ? SCRAP_ERROR_DESYNC : SCRAP_OK);
    }
    assert_int_equal(tick, scrap_input_reader_tick_count(reader));
    return tick;
}

typedef struct fixture {
    scrap_sim *sim;
    tape log;
} fixture;

static int set_up(void **state) {
    fixture *f = *state = test_calloc(1, sizeof *f);
    scrap_run_info info = sample_info();
    f->sim = make_sim(0);
    record(f->sim, &info, &f->log);
    return 0;
}

static int tear_down(void **state) {
    scrap_sim_destroy(((fixture *)*state)->sim);
    test_free(*state);
    return 0;
}

static void a_log_gives_back_its_set_up_inputs_and_hashes(void **state) {
    fixture *f = *state;
    scrap_input_reader *reader;
    assert_ok(scrap_input_reader_create(f->sim, f->log.bytes, f->log.size, &reader));
    scrap_run_info info = scrap_default_run_info();
    assert_ok(scrap_input_reader_get_info(reader, &info));
    assert_string_equal(info.game, "pong");
    assert_string_equal(info.scene, "50% déjà");
    assert_string_equal(info.release, scrap_version());
    assert_true(info.seed == UINT64_MAX - 1 && info.game_version == 7 && info.tick_rate == 60);
    assert_true(info.seats == SEATS && info.input_size == INPUT_SIZE && info.setup_size == 3);
    assert_memory_equal(info.setup, "a\0b", 3);
    assert_true(scrap_input_reader_is_complete(reader));
    assert_int_equal(play(reader), TICKS);
    scrap_input_reader_destroy(reader);
}

static void a_difference_names_its_tick(void **state) {
    fixture *f = *state;
    scrap_input_reader *reader;
    uint8_t inputs[TICK_SIZE];
    assert_ok(scrap_input_reader_create(f->sim, f->log.bytes, f->log.size, &reader));
    assert_false(scrap_input_reader_next(reader, inputs, sizeof inputs - 1));
    for (int tick = 0; tick <= 65; tick++)
        assert_true(scrap_input_reader_next(reader, inputs, sizeof inputs));
    assert_refused(f->sim, scrap_input_reader_check(reader, 1), SCRAP_ERROR_DESYNC, "tick 65 ");
    scrap_input_reader_destroy(reader);
}

static void every_flipped_bit_is_refused(void **state) {
    fixture *f = *state;
    for (size_t bit = 0; bit < f->log.size * 8; bit++) {
        scrap_input_reader *reader;
        f->log.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        bool in_version = bit / 8 >= 8 && bit / 8 < 12;
        assert_int_equal(scrap_input_reader_create(f->sim, f->log.bytes, f->log.size, &reader),
                         in_version ? SCRAP_ERROR_INCOMPATIBLE : SCRAP_ERROR_DATA);
        assert_null(reader);
        f->log.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

static void a_log_cut_anywhere_plays_its_whole_blocks(void **state) {
    fixture *f = *state;
    uint64_t before = 0;
    bool had_head = false;
    for (size_t size = 1; size < f->log.size; size++) {
        uint8_t *cut = memcpy(test_malloc(size), f->log.bytes, size);
        scrap_input_reader *reader;
        scrap_result result = scrap_input_reader_create(f->sim, cut, size, &reader);
        had_head |= result == SCRAP_OK;
        assert_int_equal(result, had_head ? SCRAP_OK : SCRAP_ERROR_DATA);
        uint64_t ticks = play(reader);
        assert_true(ticks >= before && (ticks % 60 == 0 || ticks == TICKS));
        assert_false(scrap_input_reader_is_complete(reader));
        before = ticks;
        scrap_input_reader_destroy(reader);
        test_free(cut);
    }
    assert_int_equal(before, TICKS);
}

static void logs_follow_each_other_and_other_behaviour_versions_open(void **state) {
    fixture *f = *state;
    size_t first_size = f->log.size;
    scrap_run_info info = sample_info(), read = scrap_default_run_info();
    info.behaviour_version += 5;
    record(f->sim, &info, &f->log);
    scrap_input_reader *reader;
    assert_ok(scrap_input_reader_create(f->sim, f->log.bytes, f->log.size, &reader));
    assert_int_equal(scrap_input_reader_size(reader), first_size);
    scrap_input_reader_destroy(reader);
    assert_ok(
        scrap_input_reader_create(f->sim, f->log.bytes + first_size, f->log.size - first_size, &reader));
    assert_ok(scrap_input_reader_get_info(reader, &read));
    assert_int_equal(read.behaviour_version, scrap_behaviour_version() + 5);
    assert_int_equal(play(reader), TICKS);
    scrap_input_reader_destroy(reader);
}

/* Made from the format's description by another program. It must open in every release. */
static const uint8_t format_1[] = {
    0x53, 0x43, 0x52, 0x41, 0x50, 0x4C, 0x4F, 0x47, 0x01, 0x00, 0x00, 0x00, 0x48, 0x29, 0x00, 0x00, 0x00,
    0x21, 0x04, 0x9B, 0x73, 0x01, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x3C, 0x00, 0x00, 0x00, 0x01,
    0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x2A, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x67, 0x00, 0x00, 0x30, 0x2E, 0x31, 0x2E, 0x30, 0x00, 0x74, 0xA8, 0xCD, 0x13, 0x54, 0x08,
    0x00, 0x00, 0x00, 0x9D, 0x85, 0x10, 0xB2, 0x01, 0x02, 0x09, 0x02, 0x78, 0x56, 0x34, 0x12, 0x22, 0xA9,
    0x8B, 0xEA, 0x45, 0x00, 0x00, 0x00, 0x00, 0xC8, 0xE5, 0xA2, 0x94, 0xC8, 0xE5, 0xA2, 0x94};

static void format_1_opens(void **state) {
    fixture *f = *state;
    scrap_input_reader *reader;
    scrap_run_info info = scrap_default_run_info();
    uint8_t inputs[2];
    assert_ok(scrap_input_reader_create(f->sim, format_1, sizeof format_1, &reader));
    assert_ok(scrap_input_reader_get_info(reader, &info));
    assert_true(info.seed == 42 && info.game_version == 3 && strcmp(info.game, "g") == 0);
    assert_true(scrap_input_reader_next(reader, inputs, 2) && inputs[0] == 0 && inputs[1] == 9);
    assert_true(scrap_input_reader_next(reader, inputs, 2) && inputs[0] == 0 && inputs[1] == 9);
    assert_ok(scrap_input_reader_check(reader, 0xFFFFFFFF12345678));
    assert_int_equal(scrap_input_reader_check(reader, 0x12345679), SCRAP_ERROR_DESYNC);
    assert_false(scrap_input_reader_next(reader, inputs, 2));
    scrap_input_reader_destroy(reader);
}

static void a_failed_write_is_reported_and_closes_the_log(void **state) {
    fixture *f = *state;
    tape full = {.limit = 120};
    scrap_run_info info = sample_info();
    scrap_input_writer *writer;
    uint8_t inputs[TICK_SIZE] = {0};
    assert_ok(scrap_input_writer_create(f->sim, &info, write_to_tape, &full, &writer));
    for (int tick = 0; tick < 59; tick++)
        assert_ok(scrap_input_writer_add(writer, inputs, 1));
    assert_refused(f->sim, scrap_input_writer_add(writer, inputs, 1), SCRAP_ERROR_IO, "written");
    assert_int_equal(scrap_input_writer_finish(writer), SCRAP_ERROR_STATE);
    scrap_input_writer_destroy(writer);
}

static void bad_arguments_are_named(void **state) {
    fixture *f = *state;
    scrap_input_writer *writer;
    scrap_input_reader *reader;
    scrap_run_info info = sample_info();
    info.seats = 0;
    assert_refused(f->sim, scrap_input_writer_create(f->sim, &info, write_to_tape, &f->log, &writer),
                   SCRAP_ERROR_ARGUMENT, "seats");
    info = sample_info();
    info.setup = NULL;
    assert_refused(f->sim, scrap_input_writer_create(f->sim, &info, write_to_tape, &f->log, &writer),
                   SCRAP_ERROR_ARGUMENT, "setup");
    assert_null(writer);
    assert_refused(f->sim, scrap_input_reader_create(f->sim, "name,score\nann,12\n", 18, &reader),
                   SCRAP_ERROR_DATA, "not an input log");
    assert_int_equal(scrap_input_reader_create(NULL, "", 0, &reader), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_input_writer_add(NULL, "", 0), SCRAP_ERROR_ARGUMENT);
}

static void memory_is_taken_once_and_given_back(void **state) {
    fixture *f = *state;
    test_heap heap = {0};
    scrap_sim_def def = counted_sim_def(&heap);
    scrap_sim *sim;
    assert_ok(scrap_sim_create(&def, &sim));
    uint32_t before = heap.allocations;
    scrap_run_info info = sample_info();
    record(sim, &info, &f->log);
    assert_int_equal(heap.allocations, before + 1);
    heap.fail_from = heap.allocations + 1;
    scrap_input_reader *reader;
    assert_int_equal(scrap_input_reader_create(sim, f->log.bytes, f->log.size, &reader), SCRAP_ERROR_MEMORY);
    scrap_sim_destroy(sim);
    assert_int_equal(heap.live_bytes, 0);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_log_gives_back_its_set_up_inputs_and_hashes),
        CASE(a_difference_names_its_tick),
        CASE(every_flipped_bit_is_refused),
        CASE(a_log_cut_anywhere_plays_its_whole_blocks),
        CASE(logs_follow_each_other_and_other_behaviour_versions_open),
        CASE(format_1_opens),
        CASE(a_failed_write_is_reported_and_closes_the_log),
        CASE(bad_arguments_are_named),
        CASE(memory_is_taken_once_and_given_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
