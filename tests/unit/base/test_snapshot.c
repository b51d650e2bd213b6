#include "support.h"

#include <scrapcore/random.h>
#include <scrapcore/state.h>

#include <string.h>

typedef struct ship {
    uint8_t team;
    float fuel;
    uint64_t score;
    int16_t cargo[3];
} ship;

static const scrap_field ship_fields[] = {
    SCRAP_FIELD(ship, team, SCRAP_FIELD_U8),
    SCRAP_FIELD(ship, fuel, SCRAP_FIELD_F32),
    SCRAP_FIELD(ship, score, SCRAP_FIELD_U64),
    SCRAP_FIELD(ship, cargo, SCRAP_FIELD_I16),
};

typedef struct fleet {
    scrap_sim *sim;
    scrap_pool *ships;
    uint8_t *notes;
    scrap_item_id ids[3];
} fleet;

static fleet make_empty_fleet(uint32_t tick_rate, const char *name, uint32_t capacity) {
    fleet made = {0};
    scrap_sim_def sim_def = scrap_default_sim();
    sim_def.tick_rate = tick_rate;
    sim_def.seed = capacity;
    assert_ok(scrap_sim_create(&sim_def, &made.sim));
    scrap_state_def def = scrap_default_state();
    def.name = "notes";
    def.item_size = 37;
    assert_ok(scrap_block_create(made.sim, &def, (void **)&made.notes));
    def.name = name;
    def.item_size = sizeof(ship);
    def.fields = ship_fields;
    def.field_count = COUNT_OF(ship_fields);
    assert_ok(scrap_pool_create(made.sim, &def, capacity, &made.ships));
    return made;
}

static ship *ship_of(const fleet *owner, int number) {
    return scrap_pool_get(owner->ships, owner->ids[number]);
}

static fleet make_fleet(uint32_t capacity) {
    fleet made = make_empty_fleet(60, "ships", capacity);
    for (int i = 0; i < 3; i++) {
        assert_ok(scrap_pool_add(made.ships, &made.ids[i]));
        ship_of(&made, i)->fuel = (float)(10 + i);
    }
    made.notes[36] = 7;
    assert_ok(scrap_sim_begin_tick(made.sim));
    scrap_rng_u64(scrap_sim_rng(made.sim, 2));
    assert_ok(scrap_sim_end_tick(made.sim));
    return made;
}

typedef struct saved {
    uint8_t bytes[512];
    size_t size;
} saved;

static saved save(scrap_sim *sim) {
    saved made = {0};
    assert_ok(scrap_sim_save(sim, made.bytes, sizeof made.bytes, &made.size));
    return made;
}

static void a_restore_brings_back_all_state(void **state) {
    (void)state;
    fleet f = make_fleet(8);
    saved before = save(f.sim);
    uint64_t draw = scrap_rng_u64(scrap_sim_rng(f.sim, 2));
    scrap_item_id added, added_again;
    assert_ok(scrap_pool_add(f.ships, &added));
    assert_ok(scrap_pool_remove(f.ships, f.ids[1]));
    f.notes[36] = 0;
    assert_ok(scrap_sim_begin_tick(f.sim));
    assert_ok(scrap_sim_end_tick(f.sim));

    assert_ok(scrap_sim_restore(f.sim, before.bytes, before.size));
    assert_int_equal(scrap_sim_tick(f.sim), 1);
    assert_int_equal(f.notes[36], 7);
    assert_near(ship_of(&f, 1)->fuel, 11, 0);
    assert_null(scrap_pool_get(f.ships, added));
    assert_int_equal(scrap_rng_u64(scrap_sim_rng(f.sim, 2)), draw);
    assert_ok(scrap_pool_add(f.ships, &added_again));
    assert_true(SCRAP_ID_EQUAL(added, added_again));
    scrap_sim_destroy(f.sim);
}

static void a_snapshot_fills_a_fresh_sim_and_brings_its_seed(void **state) {
    (void)state;
    scrap_sim *first = make_sim(5), *second = make_sim(6);
    saved seeded = save(first);
    assert_ok(scrap_sim_restore(second, seeded.bytes, seeded.size));
    assert_int_equal(scrap_sim_seed(second), 5);
    scrap_sim_destroy(first);
    scrap_sim_destroy(second);

    fleet f = make_fleet(8), fresh = make_empty_fleet(60, "ships", 8);
    saved full = save(f.sim);
    assert_ok(scrap_sim_restore(fresh.sim, full.bytes, full.size));
    assert_memory_equal(save(fresh.sim).bytes, full.bytes, sizeof full.bytes);
    assert_near(((ship *)scrap_pool_get(fresh.ships, f.ids[2]))->fuel, 12, 0);
    scrap_sim_destroy(f.sim);
    scrap_sim_destroy(fresh.sim);
}

static void a_snapshot_of_another_setup_is_refused(void **state) {
    (void)state;
    fleet f = make_fleet(8);
    saved snapshot = save(f.sim);
    scrap_sim *others[] = {make_empty_fleet(30, "ships", 8).sim, make_empty_fleet(60, "boats", 8).sim,
                           make_empty_fleet(60, "ships", 9).sim, make_sim(8)};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        uint64_t before = scrap_sim_hash(others[i]);
        assert_refused(others[i], scrap_sim_restore(others[i], snapshot.bytes, snapshot.size),
                       SCRAP_ERROR_INCOMPATIBLE, "other systems");
        assert_int_equal(scrap_sim_hash(others[i]), before);
        scrap_sim_destroy(others[i]);
    }
    scrap_sim_destroy(f.sim);
}

static void a_damaged_snapshot_leaves_the_sim_untouched(void **state) {
    (void)state;
    fleet f = make_fleet(8);
    saved snapshot = save(f.sim);
    f.notes[0] = 1;
    uint64_t before = scrap_sim_hash(f.sim);
    for (size_t size = 0; size < snapshot.size + 20; size++)
        if (size != snapshot.size)
            assert_int_equal(scrap_sim_restore(f.sim, snapshot.bytes, size), SCRAP_ERROR_DATA);
    assert_refused(f.sim, scrap_sim_restore(f.sim, NULL, 99), SCRAP_ERROR_ARGUMENT, "snapshot");
    snapshot.bytes[4]++;
    assert_refused(f.sim, scrap_sim_restore(f.sim, snapshot.bytes, snapshot.size), SCRAP_ERROR_INCOMPATIBLE,
                   "behaviour version");
    snapshot.bytes[0]++;
    assert_refused(f.sim, scrap_sim_restore(f.sim, snapshot.bytes, snapshot.size), SCRAP_ERROR_DATA,
                   "not a snapshot");
    assert_int_equal(scrap_sim_hash(f.sim), before);
    scrap_sim_destroy(f.sim);
}

static void nothing_is_saved_or_restored_inside_a_tick(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    saved snapshot = save(sim);
    size_t size;
    assert_ok(scrap_sim_begin_tick(sim));
    assert_refused(sim, scrap_sim_save(sim, NULL, 0, &size), SCRAP_ERROR_STATE, "a tick is running");
    assert_int_equal(scrap_sim_restore(sim, snapshot.bytes, snapshot.size), SCRAP_ERROR_STATE);
    assert_int_equal(scrap_sim_diff(sim, snapshot.bytes, snapshot.size, NULL, 0), SCRAP_ERROR_STATE);
    assert_int_equal(scrap_sim_hash(sim), 0);
    scrap_sim_destroy(sim);
}

static void a_small_buffer_is_not_overrun_and_learns_the_size(void **state) {
    (void)state;
    fleet f = make_fleet(8);
    size_t needed, size;
    assert_ok(scrap_sim_save(f.sim, NULL, 0, &needed));
    for (size_t capacity = 0; capacity < needed; capacity++) {
        uint8_t buffer[512];
        memset(buffer, 0xCD, sizeof buffer);
        assert_int_equal(scrap_sim_save(f.sim, buffer, capacity, &size), SCRAP_ERROR_TOO_SMALL);
        assert_int_equal(size, needed);
        for (size_t i = capacity; i < sizeof buffer; i++)
            assert_int_equal(buffer[i], 0xCD);
    }
    assert_string_equal(scrap_sim_last_error(f.sim), "");
    scrap_sim_destroy(f.sim);
}

static void a_snapshot_costs_what_is_alive(void **state) {
    (void)state;
    fleet small = make_fleet(8), large = make_fleet(100000);
    size_t size = save(small.sim).size, ship_bytes = 1 + 4 + 8 + 6;
    assert_int_equal(save(large.sim).size, size);
    assert_ok(scrap_pool_remove(large.ships, large.ids[0]));
    assert_int_equal(save(large.sim).size, size - sizeof(scrap_item_id) - ship_bytes);
    scrap_sim_destroy(small.sim);
    scrap_sim_destroy(large.sim);
}

static void the_hash_is_that_of_the_bytes_and_ignores_padding(void **state) {
    (void)state;
    fleet f = make_fleet(8);
    saved snapshot = save(f.sim);
    ((uint8_t *)ship_of(&f, 0))[1] = 0xFF;
    ((uint8_t *)ship_of(&f, 0))[sizeof(ship) - 1] = 0xFF;
    assert_int_equal(scrap_sim_hash(f.sim), scrap_hash(snapshot.bytes, snapshot.size));
    scrap_sim_destroy(f.sim);
}

static void the_hash_notices_every_bit_and_the_length(void **state) {
    (void)state;
    uint8_t bytes[100] = {0};
    uint64_t hashes[100 + 800];
    for (size_t size = 1; size <= 100; size++)
        hashes[size - 1] = scrap_hash(bytes, size);
    for (size_t bit = 0; bit < 800; bit++) {
        bytes[bit / 8] = (uint8_t)(1u << bit % 8);
        hashes[100 + bit] = scrap_hash(bytes, sizeof bytes);
        bytes[bit / 8] = 0;
    }
    for (size_t a = 0; a < COUNT_OF(hashes); a++)
        for (size_t b = 0; b < a; b++)
            assert_int_not_equal(hashes[a], hashes[b]);
    assert_int_equal(scrap_hash(NULL, 5), scrap_hash("", 0));
}

static void expect_difference(const fleet *f, const saved *snapshot, const char *field) {
    char text[64];
    assert_int_equal(scrap_sim_diff(f->sim, snapshot->bytes, snapshot->size, text, sizeof text),
                     SCRAP_ERROR_DESYNC);
    assert_string_equal(text, field);
    assert_ok(scrap_sim_restore(f->sim, snapshot->bytes, snapshot->size));
    assert_ok(scrap_sim_diff(f->sim, snapshot->bytes, snapshot->size, text, sizeof text));
    assert_string_equal(text, "");
}

static void a_diff_names_the_first_field_that_differs(void **state) {
    (void)state;
    fleet f = make_fleet(8);
    saved snapshot = save(f.sim);
    ship_of(&f, 2)->fuel = 0;
    ship_of(&f, 2)->score = 1;
    expect_difference(&f, &snapshot, "ships[2].fuel");
    ship_of(&f, 0)->cargo[2] = -1;
    expect_difference(&f, &snapshot, "ships[0].cargo[2]");
    f.notes[30] = 1;
    expect_difference(&f, &snapshot, "notes.byte[30]");
    scrap_rng_u64(scrap_sim_rng(f.sim, 5));
    expect_difference(&f, &snapshot, "sim.random[5]");
    assert_ok(scrap_pool_remove(f.ships, f.ids[1]));
    expect_difference(&f, &snapshot, "ships.count");

    char cut[4];
    assert_int_equal(scrap_sim_diff(f.sim, snapshot.bytes, snapshot.size + 1, cut, sizeof cut),
                     SCRAP_ERROR_DESYNC);
    assert_string_equal(cut, "sim");
    assert_int_equal(scrap_sim_diff(f.sim, snapshot.bytes, snapshot.size - 1, NULL, 0), SCRAP_ERROR_DESYNC);
    scrap_sim_destroy(f.sim);
}

static void a_taken_snapshot_grows_and_is_reused(void **state) {
    (void)state;
    fleet f = make_fleet(1000);
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(f.sim, &snapshot));
    const void *first = snapshot.bytes;
    assert_ok(scrap_snapshot_take(f.sim, &snapshot));
    assert_ptr_equal(snapshot.bytes, first);
    for (scrap_item_id id; scrap_pool_add(f.ships, &id) == SCRAP_OK;)
        assert_ok(scrap_snapshot_take(f.sim, &snapshot));
    assert_int_equal(scrap_hash(snapshot.bytes, snapshot.size), scrap_sim_hash(f.sim));
    scrap_snapshot_release(f.sim, &snapshot);
    assert_null(snapshot.bytes);
    scrap_sim_destroy(f.sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restore_brings_back_all_state),
        cmocka_unit_test(a_snapshot_fills_a_fresh_sim_and_brings_its_seed),
        cmocka_unit_test(a_snapshot_of_another_setup_is_refused),
        cmocka_unit_test(a_damaged_snapshot_leaves_the_sim_untouched),
        cmocka_unit_test(nothing_is_saved_or_restored_inside_a_tick),
        cmocka_unit_test(a_small_buffer_is_not_overrun_and_learns_the_size),
        cmocka_unit_test(a_snapshot_costs_what_is_alive),
        cmocka_unit_test(the_hash_is_that_of_the_bytes_and_ignores_padding),
        cmocka_unit_test(the_hash_notices_every_bit_and_the_length),
        cmocka_unit_test(a_diff_names_the_first_field_that_differs),
        cmocka_unit_test(a_taken_snapshot_grows_and_is_reused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
