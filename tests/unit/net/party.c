#include "party.h"

#include <stdlib.h>

scrap_link_def conditions(float round_trip, float jitter, float loss) {
    scrap_link_def def = scrap_default_link();
    def.delay = round_trip / 2;
    def.jitter = jitter;
    def.loss = loss;
    def.overhead = 10;
    return def;
}

party *open_party(scrap_link_def link) {
    static const char *const names[MAX_GUESTS] = {"Ada", "Bo", "Cy", "Di", "Ed", "Flo"};
    party *all = calloc(1, sizeof *all);
    assert_non_null(all);
    all->link_sim = make_sim(0);
    assert_ok(scrap_link_create(all->link_sim, &link, &all->link));
    open_yard(&all->game, "yard", 1);
    all->def = scrap_default_host();
    all->def.local_seats = 0;
    all->def.secret = 0x5EC2E7;
    all->def.transport = scrap_link_end(all->link, 0);
    for (uint32_t i = 0; i < MAX_GUESTS; i++) {
        all->guests[i].def = scrap_default_client();
        all->guests[i].def.identity = 1000 + i;
        all->guests[i].def.name = names[i];
        all->guests[i].def.transport = scrap_link_end(all->link, i + 1);
    }
    return all;
}

void close_party(party *all) {
    for (uint32_t i = 0; i < MAX_GUESTS; i++)
        leave(all, i);
    scrap_host_destroy(all->host);
    close_yard(&all->game);
    scrap_link_destroy(all->link);
    scrap_sim_destroy(all->link_sim);
    free(all);
}

void start_host(party *all) {
    assert_ok(scrap_host_create(all->game.replica, &all->def, &all->host));
}

guest *join(party *all, uint32_t number) {
    guest *who = &all->guests[number];
    if (!who->game.sim)
        open_yard(&who->game, "yard", 1);
    assert_ok(scrap_client_create(who->game.replica, &who->def, &who->client));
    return who;
}

void leave(party *all, uint32_t number) {
    scrap_client_destroy(all->guests[number].client);
    all->guests[number].client = NULL;
    close_yard(&all->guests[number].game);
}

static void run_host(party *all) {
    assert_ok(scrap_host_receive(all->host, all->inputs));
    for (uint32_t i = 0; scrap_host_events(all->host, i, &all->last_event, 1); i++)
        all->events[all->last_event.kind]++;
    assert_ok(scrap_sim_begin_tick(all->game.sim));
    yard_move(&all->game, all->inputs);
    if (all->rules)
        all->rules(all);
    assert_ok(scrap_sim_end_tick(all->game.sim));
    for (uint32_t seat = 0; seat < YARD_SEATS; seat++)
        assert_ok(scrap_host_set_focus(all->host, seat, all->game.ships[seat].body));
    assert_ok(scrap_host_send(all->host));
}

void run_ticks(party *all, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        if (all->host)
            run_host(all);
        for (guest *who = all->guests; who < all->guests + MAX_GUESTS; who++)
            if (who->client)
                assert_ok(scrap_client_update(who->client, &who->input));
        assert_ok(scrap_link_advance(all->link, 1.0f / 60));
    }
}

uint32_t run_until(party *all, const guest *who, scrap_client_state state, uint32_t limit) {
    uint32_t ticks = 0;
    for (; ticks < limit && status_of(who).state != state; ticks++)
        run_ticks(all, 1);
    assert_int_equal(status_of(who).state, state);
    return ticks;
}

guest *join_and_play(party *all, uint32_t number) {
    if (!all->host)
        start_host(all);
    guest *who = join(all, number);
    run_until(all, who, SCRAP_CLIENT_PLAYING, 600);
    return who;
}

void assert_same_crates(const party *all, const guest *who, float tolerance) {
    const yard *real = &all->game, *copy = &who->game;
    assert_int_equal(scrap_pool_count(copy->crates), scrap_pool_count(real->crates));
    assert_int_equal(scrap_world_get_stats(copy->world).bodies, scrap_world_get_stats(real->world).bodies);
    for (scrap_item_id id = {0}; scrap_pool_next(real->crates, &id);) {
        const crate *original = scrap_pool_get(real->crates, id);
        const crate *twin = find_crate(copy->crates, original->number);
        assert_non_null(twin);
        assert_near(scrap_body_mass(copy->world, twin->body), scrap_body_mass(real->world, original->body),
                    0);
        assert_between(scrap_vec2_distance(scrap_body_position(copy->world, twin->body),
                                           scrap_body_position(real->world, original->body)),
                       0, tolerance);
    }
}
