#include <scrapcore/fsm.h>

#include "base/system.h"

#define STARTED 1u
#define REQUESTED 2u
#define IN_HOOK 4u

static bool can_run(const scrap_fsm_table *table, const scrap_fsm *fsm) {
    return table && table->states && table->state_size > 0 && fsm && fsm->state < table->count;
}

static scrap_fsm_state state_at(const scrap_fsm_table *table, uint32_t index) {
    scrap_fsm_state state;
    sc_copy_out(&state, sizeof state, (const char *)table->states + (size_t)index * table->state_size,
                table->state_size);
    return state;
}

static void run_hook(scrap_fsm_fn hook, scrap_fsm *fsm, void *user) {
    if (!hook)
        return;
    fsm->flags |= IN_HOOK;
    hook(user, fsm);
    fsm->flags &= ~IN_HOOK;
}

static void make_transition(const scrap_fsm_table *table, scrap_fsm *fsm, uint32_t to, void *user) {
    bool started = fsm->flags & STARTED;
    uint32_t from = started ? fsm->state : to;
    if (started)
        run_hook(state_at(table, from).exit, fsm, user);
    fsm->previous = from;
    fsm->state = to;
    fsm->ticks = 0;
    fsm->flags |= STARTED;
    run_hook(state_at(table, to).enter, fsm, user);
}

/* False if a request was for no state of the table. */
static bool follow_requests(const scrap_fsm_table *table, scrap_fsm *fsm, void *user) {
    for (int made = 0; made < SCRAP_MAX_FSM_CHAIN && (fsm->flags & REQUESTED); made++) {
        fsm->flags &= ~REQUESTED;
        if (fsm->next >= table->count)
            return false;
        make_transition(table, fsm, fsm->next, user);
    }
    return true;
}

void scrap_fsm_request(scrap_fsm *fsm, uint32_t state) {
    if (!fsm)
        return;
    fsm->next = state;
    fsm->flags |= REQUESTED;
}

scrap_result scrap_fsm_change(const scrap_fsm_table *table, scrap_fsm *fsm, uint32_t state, void *user) {
    if (!can_run(table, fsm) || state >= table->count)
        return SCRAP_ERROR_ARGUMENT;
    scrap_fsm_request(fsm, state);
    return (fsm->flags & IN_HOOK) || follow_requests(table, fsm, user) ? SCRAP_OK : SCRAP_ERROR_ARGUMENT;
}

scrap_result scrap_fsm_step(const scrap_fsm_table *table, scrap_fsm *fsm, void *user) {
    if (!can_run(table, fsm))
        return SCRAP_ERROR_ARGUMENT;
    if (fsm->flags & IN_HOOK)
        return SCRAP_ERROR_STATE;
    bool known = follow_requests(table, fsm, user);
    if (!(fsm->flags & STARTED)) {
        scrap_fsm_request(fsm, fsm->state);
        known &= follow_requests(table, fsm, user);
    }
    scrap_fsm_state state = state_at(table, fsm->state);
    run_hook(state.update, fsm, user);
    if (fsm->ticks < UINT32_MAX)
        fsm->ticks++;
    if (state.timeout_ticks > 0 && fsm->ticks >= state.timeout_ticks && !(fsm->flags & REQUESTED))
        scrap_fsm_request(fsm, state.timeout_state);
    known &= follow_requests(table, fsm, user);
    return known ? SCRAP_OK : SCRAP_ERROR_ARGUMENT;
}

const char *scrap_fsm_name(const scrap_fsm_table *table, const scrap_fsm *fsm) {
    const char *name = can_run(table, fsm) ? state_at(table, fsm->state).name : NULL;
    return name ? name : "";
}
