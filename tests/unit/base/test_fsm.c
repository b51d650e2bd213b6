#include "support.h"

#include <scrapcore/fsm.h>
#include <scrapcore/state.h>

#include <string.h>

enum {
    A,
    B,
    C
};

/* Hooks write "+a" on entering, "a" on updating and "-a" on leaving. */
typedef struct actor {
    scrap_fsm fsm;
    char trace[128];
    const char *trigger; /* The hook that asks for `wanted`, each time that it runs. */
    uint32_t wanted;
} actor;

static const scrap_fsm_table table;

static void note(actor *self, const char *sign) {
    char *entry = self->trace + strlen(self->trace);
    memcpy(entry, sign, strlen(sign) + 1);
    entry[strlen(sign)] = (char)('a' + self->fsm.state);
    assert_int_equal(scrap_fsm_step(&table, &self->fsm, self), SCRAP_ERROR_STATE);
    if (self->trigger && strcmp(entry, self->trigger) == 0)
        assert_ok(scrap_fsm_change(&table, &self->fsm, self->wanted, self));
}

static void on_enter(void *user, scrap_fsm *fsm) {
    assert_int_equal(fsm->ticks, 0);
    note(user, "+");
}

static void on_update(void *user, scrap_fsm *fsm) {
    (void)fsm;
    note(user, "");
}

static void on_leave(void *user, scrap_fsm *fsm) {
    (void)fsm;
    note(user, "-");
}

static const scrap_fsm_state states[] = {
    [A] = {"idle", on_enter, on_update, on_leave, 0, 0},
    [B] = {"chase", on_enter, on_update, on_leave, 0, 0},
    [C] = {"stunned", on_enter, on_update, on_leave, .timeout_ticks = 3, .timeout_state = A},
};
static const scrap_fsm_table table = SCRAP_FSM_TABLE(states);

static void update(actor *self, int times) {
    for (int i = 0; i < times; i++)
        assert_ok(scrap_fsm_step(&table, &self->fsm, self));
}

static void a_zeroed_machine_enters_the_first_state_and_counts_its_time(void **state) {
    (void)state;
    actor self = {0};
    update(&self, 3);
    assert_string_equal(self.trace, "+aaaa");
    assert_int_equal(self.fsm.ticks, 3);
    assert_string_equal(scrap_fsm_name(&table, &self.fsm), "idle");
}

static void a_change_is_immediate_and_a_request_waits(void **state) {
    (void)state;
    actor self = {0};
    assert_ok(scrap_fsm_change(&table, &self.fsm, B, &self));
    assert_ok(scrap_fsm_change(&table, &self.fsm, B, &self));
    scrap_fsm_request(&self.fsm, C);
    scrap_fsm_request(&self.fsm, A);
    assert_string_equal(self.trace, "+b-b+b");
    update(&self, 1);
    assert_string_equal(self.trace, "+b-b+b-b+aa");
    assert_int_equal(self.fsm.previous, B);
}

static void every_hook_may_change_the_state(void **state) {
    (void)state;
    actor from_update = {.trigger = "a", .wanted = B}, from_enter = {.trigger = "+a", .wanted = B};
    update(&from_update, 2);
    assert_string_equal(from_update.trace, "+aa-a+bb");
    update(&from_enter, 1);
    assert_string_equal(from_enter.trace, "+a-a+bb");

    actor from_exit = {.trigger = "-a", .wanted = C};
    update(&from_exit, 1);
    assert_ok(scrap_fsm_change(&table, &from_exit.fsm, B, &from_exit));
    assert_string_equal(from_exit.trace, "+aa-a+b-b+c");
}

static void a_timeout_leaves_unless_a_hook_chose_first(void **state) {
    (void)state;
    actor self = {0};
    scrap_fsm_request(&self.fsm, C);
    update(&self, 4);
    assert_string_equal(self.trace, "+cccc-c+aa");

    actor chooser = {.wanted = B};
    scrap_fsm_request(&chooser.fsm, C);
    update(&chooser, 2);
    chooser.trigger = "c";
    update(&chooser, 1);
    assert_string_equal(chooser.trace, "+cccc-c+b");
}

static void an_endless_chain_of_transitions_is_cut(void **state) {
    (void)state;
    actor self = {.trigger = "+a", .wanted = A};
    assert_ok(scrap_fsm_change(&table, &self.fsm, A, &self));
    assert_int_equal(strlen(self.trace), 4 * SCRAP_MAX_FSM_CHAIN - 2);
}

static void unknown_states_and_null_are_refused(void **state) {
    (void)state;
    actor self = {0};
    assert_int_equal(scrap_fsm_change(&table, &self.fsm, 3, &self), SCRAP_ERROR_ARGUMENT);
    scrap_fsm_request(&self.fsm, 3);
    assert_int_equal(scrap_fsm_step(&table, &self.fsm, &self), SCRAP_ERROR_ARGUMENT);
    update(&self, 1);
    assert_string_equal(self.trace, "+aaa");
    assert_int_equal(scrap_fsm_step(NULL, &self.fsm, NULL), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_fsm_step(&table, NULL, NULL), SCRAP_ERROR_ARGUMENT);
    assert_string_equal(scrap_fsm_name(&table, NULL), "");
    scrap_fsm_request(NULL, A);
}

static void a_table_of_shorter_rows_works(void **state) {
    (void)state;
    static const struct {
        const char *name;
        scrap_fsm_fn enter;
    } rows[] = {{"one", NULL}, {"two", NULL}};
    const scrap_fsm_table old = {sizeof rows[0], 2, (const scrap_fsm_state *)rows};
    scrap_fsm fsm = {0};
    scrap_fsm_request(&fsm, 1);
    assert_ok(scrap_fsm_step(&old, &fsm, NULL));
    assert_string_equal(scrap_fsm_name(&old, &fsm), "two");
}

static void a_machine_rewinds_without_running_a_hook(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    scrap_state_def def = scrap_default_state();
    def.item_size = sizeof(scrap_fsm);
    scrap_fsm *kept;
    assert_ok(scrap_block_create(sim, &def, (void **)&kept));
    actor self = {0};
    scrap_fsm_request(&self.fsm, C);
    update(&self, 2);
    *kept = self.fsm;
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(sim, &snapshot));
    *kept = (scrap_fsm){0};
    assert_ok(scrap_sim_restore(sim, snapshot.bytes, snapshot.size));
    actor rewound = {.fsm = *kept};
    update(&rewound, 2);
    assert_string_equal(rewound.trace, "c-c+aa");
    scrap_snapshot_release(sim, &snapshot);
    scrap_sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zeroed_machine_enters_the_first_state_and_counts_its_time),
        cmocka_unit_test(a_change_is_immediate_and_a_request_waits),
        cmocka_unit_test(every_hook_may_change_the_state),
        cmocka_unit_test(a_timeout_leaves_unless_a_hook_chose_first),
        cmocka_unit_test(an_endless_chain_of_transitions_is_cut),
        cmocka_unit_test(unknown_states_and_null_are_refused),
        cmocka_unit_test(a_table_of_shorter_rows_works),
        cmocka_unit_test(a_machine_rewinds_without_running_a_hook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
