#include "circle.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHOT_TICKS = 10
};

static void fly_shots(member *self) {
    for (scrap_item_id id = {0}; scrap_pool_next(self->shots, &id);) {
        uint32_t *age = scrap_pool_get(self->shots, id);
        if (++*age < SHOT_TICKS)
            continue;
        assert_ok(scrap_sim_cue(self->sim, CUE_BURST, id.serial, scrap_v2(0, 0), 1));
        assert_ok(scrap_pool_remove(self->shots, id));
    }
}

scrap_result step_member(void *user, const void *given) {
    member *self = user;
    const circle_input *inputs = given;
    uint64_t tick = scrap_sim_tick(self->sim);
    memcpy(self->ran[tick % CIRCLE_TICKS], inputs, sizeof self->ran[0]);
    assert_ok(scrap_sim_begin_tick(self->sim));
    fly_shots(self);
    uint32_t buttons = 0;
    for (uint32_t seat = 0; seat < CIRCLE_SEATS; seat++) {
        self->state->sums[seat] = self->state->sums[seat] * 31 + inputs[seat].stick;
        buttons |= inputs[seat].buttons;
    }
    if ((buttons & (FIRE | JAM)) == FIRE) {
        assert_ok(scrap_pool_add(self->shots, &self->last_shot));
        assert_ok(scrap_sim_cue(self->sim, CUE_SHOT, self->last_shot.serial, scrap_v2(0, 0), 1));
    }
    self->state->sums[0] += tick > 0 && tick == self->cheats_at;
    return scrap_sim_end_tick(self->sim);
}

static void wiggle(member *self, uint64_t tick) {
    for (uint32_t seat = 0; seat < CIRCLE_SEATS; seat++)
        self->inputs[seat].stick = (uint8_t)(1 + (tick / (3 + self->end) * 37 + seat * 11) % 250);
}

void by_hand(member *self, uint64_t tick) {
    (void)self;
    (void)tick;
}

static void make_game(member *self) {
    scrap_sim_def sim = counted_sim_def(&self->heap);
    assert_ok(scrap_sim_create(&sim, &self->sim));
    scrap_state_def def = scrap_default_state();
    def.item_size = sizeof(circle_state);
    void *block;
    assert_ok(scrap_block_create(self->sim, &def, &block));
    self->state = block;
    def.item_size = sizeof(uint32_t);
    assert_ok(scrap_pool_create(self->sim, &def, SHOT_TICKS + 1, &self->shots));
    scrap_cue_reader_def cues = scrap_default_cue_reader();
    assert_ok(scrap_cue_reader_create(self->sim, &cues, &self->cues));
}

circle *open_circle(float round_trip, float jitter, float loss, uint64_t seed) {
    static const char *const names[CIRCLE_ENDS] = {"Host", "Ada", "Bo", "Cy", "Di"};
    circle *all = calloc(1, sizeof *all);
    all->lender = make_sim(0);
    scrap_link_def link = scrap_default_link();
    link.seed = seed;
    link.delay = round_trip / 2;
    link.jitter = jitter;
    link.loss = link.duplication = link.reordering = loss;
    assert_ok(scrap_link_create(all->lender, &link, &all->link));
    for (uint32_t end = 0; end < CIRCLE_ENDS; end++) {
        member *self = &all->members[end];
        make_game(self);
        self->end = end;
        self->script = wiggle;
        self->def = scrap_default_rollback();
        self->def.game = "sums";
        self->def.name = names[end];
        self->def.input_size = sizeof(circle_input);
        self->def.secret = 100 + end;
        self->def.transport = scrap_link_end(all->link, end);
        self->def.step = step_member;
        self->def.user = self;
    }
    return all;
}

circle *open_until(uint64_t last_tick, uint32_t window, float round_trip, float loss, uint64_t seed) {
    circle *all = open_circle(round_trip, round_trip / 8, loss, seed);
    for (member *self = all->members; self < all->members + CIRCLE_ENDS; self++) {
        self->def.last_tick = last_tick;
        self->def.window = window;
    }
    return all;
}

void close_circle(circle *all) {
    for (member *self = all->members; self < all->members + CIRCLE_ENDS; self++) {
        scrap_rollback_destroy(self->session);
        scrap_sim_destroy(self->sim);
        assert_int_equal(self->heap.live_bytes, 0);
    }
    scrap_link_destroy(all->link);
    scrap_sim_destroy(all->lender);
    free(all);
}

scrap_rollback_status status_of(const member *self) {
    return scrap_rollback_get_status(self->session);
}

member *enter(circle *all, uint32_t end) {
    member *self = &all->members[end];
    assert_ok((end == 0 ? scrap_rollback_host : scrap_rollback_join)(self->sim, &self->def, &self->session));
    for (int i = 0; i < 700 && status_of(self).state == SCRAP_ROLLBACK_CONNECTING; i++)
        run_updates(all, 1);
    return self;
}

void begin_play(circle *all, uint32_t count) {
    for (uint32_t end = 0; end < count; end++)
        assert_int_equal(status_of(enter(all, end)).state, SCRAP_ROLLBACK_GATHERING);
    assert_ok(scrap_rollback_start(all->members[0].session, NULL, 0));
}

static void update(member *self) {
    scrap_rollback_status before = status_of(self);
    self->script(self, before.tick + self->def.input_delay);
    assert_ok(self->settles ? scrap_rollback_settle(self->session)
                            : scrap_rollback_update(self->session, self->inputs));
    assert_true(status_of(self).confirmed_tick >= before.confirmed_tick &&
                status_of(self).agreed_tick >= before.agreed_tick);
    if (status_of(self).ticks_replayed > self->deepest)
        self->deepest = status_of(self).ticks_replayed;
    for (scrap_cue cue; scrap_cue_reader_next(self->cues, &cue);)
        self->reports[cue.kind][cue.status]++;
    scrap_net_event event;
    for (uint32_t i = 0; scrap_rollback_events(self->session, i, &event, 1); i++) {
        self->joins += event.kind == SCRAP_NET_JOINED;
        self->departures += event.kind == SCRAP_NET_LEFT;
    }
}

/* Unread, they would fill the link. */
static void discard_packets(const scrap_transport *end) {
    uint8_t bytes[SCRAP_MAX_PACKET];
    for (uint64_t sender; end->receive(end->user, &sender, bytes, sizeof bytes) > 0;) {
    }
}

void run_updates(circle *all, uint32_t updates) {
    for (uint32_t i = 0; i < updates; i++) {
        assert_ok(scrap_link_advance(all->link, 1.0f / 60));
        for (member *self = all->members; self < all->members + CIRCLE_ENDS; self++)
            if (!self->session)
                discard_packets(scrap_link_end(all->link, self->end));
            else if (!self->frozen)
                update(self);
    }
}

void run_to(circle *all, uint64_t tick) {
    while (status_of(all->members).tick < tick)
        run_updates(all, 1);
}

static bool is_at_play(const member *self) {
    return status_of(self).state == SCRAP_ROLLBACK_PLAYING && !self->frozen;
}

static const member *first_at_play(const circle *all) {
    const member *self = all->members;
    while (!is_at_play(self))
        assert_true(++self < all->members + CIRCLE_ENDS);
    return self;
}

void run_to_agreement(circle *all, uint64_t tick) {
    for (uint64_t i = 0; i < 3 * tick + 3000 && status_of(first_at_play(all)).agreed_tick < tick; i++)
        run_updates(all, 1);
    const member *first = first_at_play(all);
    uint64_t truth = straight_hash(first, tick);
    for (const member *self = first; self < all->members + CIRCLE_ENDS; self++) {
        if (!is_at_play(self) || !scrap_rollback_get_peer(first->session, status_of(self).peer).present)
            continue;
        assert_int_equal(status_of(self).agreed_tick, tick);
        assert_true(status_of(self).confirmed_hash == truth && scrap_sim_hash(self->sim) == truth);
    }
}

void depart(member *self) {
    scrap_rollback_destroy(self->session);
    self->session = NULL;
}

uint64_t straight_hash(const member *self, uint64_t ticks) {
    member *fresh = calloc(1, sizeof *fresh);
    make_game(fresh);
    for (uint64_t tick = 0; tick < ticks; tick++)
        assert_ok(step_member(fresh, self->ran[tick]));
    uint64_t hash = scrap_sim_hash(fresh->sim);
    scrap_sim_destroy(fresh->sim);
    free(fresh);
    return hash;
}
