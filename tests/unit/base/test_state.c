#include "support.h"

#include <scrapcore/random.h>
#include <scrapcore/state.h>

#include <string.h>

static scrap_pool *make_pool(scrap_sim *sim, uint32_t capacity) {
    scrap_state_def def = scrap_default_state();
    def.name = "shots";
    def.item_size = sizeof(uint32_t);
    scrap_pool *pool;
    assert_ok(scrap_pool_create(sim, &def, capacity, &pool));
    return pool;
}

static void a_block_starts_zeroed_and_aligned(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    scrap_state_def def = scrap_default_state();
    const uint8_t zeros[100] = {0};
    def.item_size = sizeof zeros;
    void *block;
    assert_ok(scrap_block_create(sim, &def, &block));
    assert_memory_equal(block, zeros, sizeof zeros);
    assert_int_equal((uintptr_t)block % _Alignof(max_align_t), 0);
    assert_ok(scrap_sim_begin_tick(sim));
    assert_refused(sim, scrap_block_create(sim, &def, &block), SCRAP_ERROR_STATE, "a tick is running");
    assert_null(block);
    scrap_sim_destroy(sim);
}

static void a_handle_is_stale_even_after_its_slot_is_reused(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    scrap_pool *pool = make_pool(sim, 4), *other = make_pool(sim, 4);
    scrap_item_id old, reused, foreign;
    assert_ok(scrap_pool_add(pool, &old));
    *(uint32_t *)scrap_pool_get(pool, old) = 9;
    assert_ok(scrap_pool_remove(pool, old));
    assert_ok(scrap_pool_add(pool, &reused));
    assert_ok(scrap_pool_add(other, &foreign));
    assert_int_equal(reused.index, old.index);
    assert_int_equal(*(uint32_t *)scrap_pool_get(pool, reused), 0);
    const scrap_item_id wrong[] = {old, foreign, {0, 0}, {3, 0}, {UINT32_MAX, reused.serial}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_null(scrap_pool_get(pool, wrong[i]));
        assert_refused(sim, scrap_pool_remove(pool, wrong[i]), SCRAP_ERROR_STALE_HANDLE, "shots");
    }
    assert_int_equal(scrap_pool_count(pool), 1);
    scrap_sim_destroy(sim);
}

static void a_full_pool_refuses_and_a_cleared_one_is_empty(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    scrap_pool *pool = make_pool(sim, 64);
    scrap_item_id last, refused;
    for (int i = 0; i < 64; i++)
        assert_ok(scrap_pool_add(pool, &last));
    uint64_t before = scrap_sim_hash(sim);
    assert_refused(sim, scrap_pool_add(pool, &refused), SCRAP_ERROR_FULL, "capacity of 64");
    assert_true(SCRAP_ID_IS_NULL(refused));
    assert_int_equal(scrap_sim_hash(sim), before);
    scrap_pool_clear(pool);
    assert_null(scrap_pool_get(pool, last));
    assert_false(scrap_pool_next(pool, &refused));
    assert_int_equal(scrap_pool_count(pool), 0);
    assert_int_equal(scrap_pool_capacity(pool), 64);
    scrap_sim_destroy(sim);
}

static void a_walk_may_remove_what_it_visits(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    scrap_pool *pool = make_pool(sim, 200);
    scrap_item_id added;
    for (int i = 0; i < 200; i++)
        assert_ok(scrap_pool_add(pool, &added));
    uint32_t visited = 0;
    for (scrap_item_id id = {0}; scrap_pool_next(pool, &id);) {
        assert_int_equal(id.index, visited++);
        assert_ok(scrap_pool_remove(pool, id));
    }
    assert_int_equal(visited, 200);
    scrap_sim_destroy(sim);
}

enum {
    MODEL_SLOTS = 130
};

/* `model` holds each slot's handle, or a null one. */
static void change_pool_and_model(scrap_pool *pool, scrap_item_id *model, scrap_rng *rng, float add_chance) {
    uint32_t slot = scrap_rng_below(rng, MODEL_SLOTS), lowest = 0;
    while (lowest < MODEL_SLOTS && !SCRAP_ID_IS_NULL(model[lowest]))
        lowest++;
    if (scrap_rng_chance(rng, add_chance) && lowest < MODEL_SLOTS) {
        assert_ok(scrap_pool_add(pool, &model[lowest]));
        assert_int_equal(model[lowest].index, lowest);
        *(uint32_t *)scrap_pool_get(pool, model[lowest]) = model[lowest].serial;
    } else if (!SCRAP_ID_IS_NULL(model[slot])) {
        assert_ok(scrap_pool_remove(pool, model[slot]));
        model[slot] = (scrap_item_id){0};
    }
}

static void a_pool_follows_a_plain_model_through_churn_and_restores(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    scrap_pool *pool = make_pool(sim, MODEL_SLOTS);
    scrap_item_id model[MODEL_SLOTS] = {{0}}, saved_model[MODEL_SLOTS];
    scrap_snapshot snapshot = {0};
    scrap_rng rng = scrap_rng_make(3);
    for (int round = 0; round < 20000; round++) {
        if (round % 100 == 0) {
            assert_ok(scrap_snapshot_take(sim, &snapshot));
            memcpy(saved_model, model, sizeof model);
        } else if (round % 100 == 40) {
            assert_ok(scrap_sim_restore(sim, snapshot.bytes, snapshot.size));
            memcpy(model, saved_model, sizeof model);
        }
        change_pool_and_model(pool, model, &rng, round / 2000 % 2 ? 0.02f : 0.7f);
        scrap_item_id id = {0};
        uint32_t count = 0;
        for (uint32_t slot = 0; slot < MODEL_SLOTS; slot++) {
            if (SCRAP_ID_IS_NULL(model[slot]))
                continue;
            assert_true(scrap_pool_next(pool, &id) && SCRAP_ID_EQUAL(id, model[slot]));
            assert_int_equal(*(uint32_t *)scrap_pool_get(pool, id), id.serial);
            count++;
        }
        assert_false(scrap_pool_next(pool, &id));
        assert_int_equal(scrap_pool_count(pool), count);
    }
    scrap_snapshot_release(sim, &snapshot);
    scrap_sim_destroy(sim);
}

static void a_field_table_that_misdescribes_its_struct_is_refused(void **state) {
    (void)state;
    typedef struct trio {
        uint32_t a, b, c;
    } trio;
    const scrap_field a = SCRAP_FIELD(trio, a, SCRAP_FIELD_U32), b = SCRAP_FIELD(trio, b, SCRAP_FIELD_U32),
                      c = SCRAP_FIELD(trio, c, SCRAP_FIELD_U32);
    const struct {
        scrap_field fields[2];
        const char *word;
    } cases[] = {
        {{a, c}, "a member before c"},
        {{a, b}, "the last member"},
        {{a, a}, "out of order"},
        {{a, {"b", 4, 12, SCRAP_FIELD_U32, 0}}, "outside the struct"},
        {{a, SCRAP_FIELD(trio, b, SCRAP_FIELD_U64)}, "does not divide"},
        {{a, SCRAP_FIELD(trio, b, 99)}, "unknown type"},
        {{a, {NULL, 4, 8, SCRAP_FIELD_U32, 0}}, "no name"},
    };
    scrap_sim *sim = make_sim(1);
    uint64_t before = scrap_sim_hash(sim);
    scrap_state_def def = scrap_default_state();
    def.item_size = sizeof(trio);
    def.field_count = 2;
    void *block;
    assert_refused(sim, scrap_block_create(sim, &def, &block), SCRAP_ERROR_ARGUMENT, "set together");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        def.fields = cases[i].fields;
        assert_refused(sim, scrap_block_create(sim, &def, &block), SCRAP_ERROR_ARGUMENT, cases[i].word);
    }
    assert_int_equal(scrap_sim_hash(sim), before);
    scrap_sim_destroy(sim);
}

static void bad_sizes_and_null_are_refused(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    scrap_state_def def = scrap_default_state();
    scrap_pool *pool;
    scrap_item_id id = {0};
    assert_refused(sim, scrap_pool_create(sim, &def, 1, &pool), SCRAP_ERROR_ARGUMENT, "item_size");
    def.item_size = 4;
    assert_refused(sim, scrap_pool_create(sim, &def, 0, &pool), SCRAP_ERROR_ARGUMENT, "capacity");
    assert_refused(sim, scrap_pool_create(sim, &def, (1 << 24) + 1, &pool), SCRAP_ERROR_ARGUMENT, "capacity");
    assert_refused(sim, scrap_pool_create(sim, NULL, 1, &pool), SCRAP_ERROR_ARGUMENT, "def");
    assert_refused(sim, scrap_pool_create(sim, &def, 1, NULL), SCRAP_ERROR_ARGUMENT, "pool");
    assert_refused(sim, scrap_block_create(sim, &def, NULL), SCRAP_ERROR_ARGUMENT, "block");
    assert_int_equal(scrap_pool_create(NULL, &def, 1, &pool), SCRAP_ERROR_ARGUMENT);
    def.name = NULL;
    assert_refused(sim, scrap_pool_create(sim, &def, 1, &pool), SCRAP_ERROR_ARGUMENT, "name");
    assert_refused(sim, scrap_pool_add(make_pool(sim, 1), NULL), SCRAP_ERROR_ARGUMENT, "id");
    assert_int_equal(scrap_pool_add(NULL, &id), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_pool_remove(NULL, id), SCRAP_ERROR_ARGUMENT);
    assert_null(scrap_pool_get(NULL, id));
    assert_false(scrap_pool_next(NULL, &id));
    assert_int_equal(scrap_pool_count(NULL) + scrap_pool_capacity(NULL), 0);
    scrap_pool_clear(NULL);
    scrap_sim_destroy(sim);
}

static scrap_result add_two(scrap_pool *pool, scrap_item_id *last) {
    SCRAP_TRY(scrap_pool_add(pool, last));
    return scrap_pool_add(pool, last);
}

static void a_handle_comes_back_from_its_key(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    static const scrap_field fields[] = {SCRAP_FIELD(scrap_vec2, x, SCRAP_FIELD_F32),
                                         SCRAP_FIELD(scrap_vec2, y, SCRAP_FIELD_F32)};
    scrap_state_def def = SCRAP_STATE_DEF("points", scrap_vec2, fields);
    assert_true(def.item_size == 8 && def.field_count == 2 && def.fields == fields);
    scrap_pool *pool;
    assert_ok(scrap_pool_create(sim, &def, 2, &pool));
    scrap_item_id id;
    assert_ok(add_two(pool, &id));
    scrap_item_id again = scrap_item_from_key(scrap_item_key(id));
    assert_true(id.index == 1 && SCRAP_ID_EQUAL(again, id));
    assert_int_equal(scrap_item_key((scrap_item_id){0}), 0);
    assert_int_equal(add_two(pool, &id), SCRAP_ERROR_FULL);
    scrap_sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_starts_zeroed_and_aligned),
        cmocka_unit_test(a_handle_is_stale_even_after_its_slot_is_reused),
        cmocka_unit_test(a_full_pool_refuses_and_a_cleared_one_is_empty),
        cmocka_unit_test(a_handle_comes_back_from_its_key),
        cmocka_unit_test(a_walk_may_remove_what_it_visits),
        cmocka_unit_test(a_pool_follows_a_plain_model_through_churn_and_restores),
        cmocka_unit_test(a_field_table_that_misdescribes_its_struct_is_refused),
        cmocka_unit_test(bad_sizes_and_null_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
