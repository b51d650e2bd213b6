/* Random events and the music. */
#include "table.h"

#include <math.h>

static const char *const event_scenes[SLING_EVENT_COUNT] = {"spacewalk", "quasar", "ghost-ship", "meteors",
                                                            "whales"};

static void about_half_the_sectors_bring_an_event_and_every_kind_occurs(void **state) {
    (void)state;
    enum {
        SEEDS = 300
    };
    uint32_t seen[SLING_EVENT_COUNT] = {0}, events = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        table t = open_game(seed, "", 1, SLING_SHIP_LANDER);
        sling_enter_sector(t.game, 6, 0);
        uint32_t kind = scrap_director_get_status(t.game->director).incident;
        if (kind != SCRAP_NO_INCIDENT && seen[kind]++ == 0) {
            play_until(&t, t.run->event.stage == SCRAP_STAGE_LEAD_UP, 21);
            assert_int_equal(t.run->event.kind, kind);
        }
        events += kind != SCRAP_NO_INCIDENT;
        close_game(&t);
    }
    assert_near((double)events / SEEDS, 0.55, 0.08);
    for (uint32_t kind = 0; kind < SLING_EVENT_COUNT; kind++)
        assert_true(seen[kind] >= 12);
}

static void assert_calm(const table *t) {
    assert_int_equal(t->run->counts[SLING_COUNT_EVENT_BEGUN], 1);
    assert_int_equal(t->run->counts[SLING_COUNT_EVENT_ENDED], 1);
    assert_true(t->run->event.stage == SCRAP_STAGE_IDLE && t->run->event.effects == 0);
    assert_true(sling_fog(t->game, 1) == 0 && !t->run->playlist.stopped);
    assert_int_equal(count_actors(t, SLING_ACTOR_GHOST) + count_actors(t, SLING_ACTOR_CLARA), 0);
}

static void each_event_runs_its_three_stages_and_is_announced(void **state) {
    (void)state;
    static const uint32_t announcements[SLING_EVENT_COUNT] = {
        SLING_SAY_SPACEWALK_START, SLING_SAY_QUASAR_START, SLING_SAY_GHOST_START, SLING_SAY_METEORS_START,
        SLING_SAY_WHALES_START};
    for (uint32_t kind = 0; kind < SLING_EVENT_COUNT; kind++) {
        table t = open_game(1, event_scenes[kind], 1, SLING_SHIP_BARGE);
        for (uint32_t stage = SCRAP_STAGE_LEAD_UP; stage <= SCRAP_STAGE_END; stage++) {
            play_until(&t, t.run->event.stage == stage, 61);
            assert_int_equal(t.run->event.kind, kind);
        }
        play(&t, 5);
        assert_calm(&t);
        assert_int_equal(t.said[announcements[kind]], 1);
        close_game(&t);
    }
}

static void the_end_runs_once_when_the_sector_is_left_in_any_stage(void **state) {
    (void)state;
    for (uint32_t kind = 0; kind < SLING_EVENT_COUNT; kind++)
        for (uint32_t stage = SCRAP_STAGE_LEAD_UP; stage <= SCRAP_STAGE_END; stage++) {
            table t = open_game(1, event_scenes[kind], 1, SLING_SHIP_BARGE);
            play_until(&t, t.run->event.stage == stage, 70);
            t.run->phase = SLING_PHASE_CLEARED;
            t.run->phase_tick = sling_now(t.game) - (uint32_t)SLING_WARP_SECONDS * KIT_TICK_RATE;
            play_ticks(&t, 1);
            assert_int_equal(t.cues[SLING_CUE_WARP], 1);
            assert_calm(&t);
            play(&t, 5);
            assert_calm(&t);
            close_game(&t);
        }
}

static void deposits_stop_for_the_spacewalk_while_scrap_drifts_on(void **state) {
    (void)state;
    table t = open_game(1, "spacewalk", 1, SLING_SHIP_LANDER);
    play_until(&t, t.run->event.stage == SCRAP_STAGE_MAIN, 4);
    scrap_body_id parked = add_scrap(&t, SLING_SCRAP_CRATE, -10, 0);
    scrap_body_id passing = add_scrap(&t, SLING_SCRAP_CRATE, 0, 0);
    put(&t, passing, 16, -10, -6, 0);
    const sling_actor *clara = find_actor(&t, SLING_ACTOR_CLARA);
    play(&t, 12);
    assert_near(sling_event_fraction(t.game, 1), 0.5, 0.01);
    assert_true(sling_where(t.game, passing).x < -15);
    assert_true(scrap_tether_tension(t.game->world, clara->tether) > 0);
    assert_between(scrap_vec2_length(sling_where(t.game, clara->body)), 8, 14);
    play_until(&t, t.run->event.stage == SCRAP_STAGE_END, 13);
    assert_int_equal(t.run->deposited, 0);
    assert_true(t.said[SLING_SAY_SPACEWALK_TALK] >= 3);
    play_ticks(&t, 2);
    assert_false(exists(&t, parked));
    assert_int_equal(t.run->deposited, 1);
    close_game(&t);
}

static void the_quasar_warns_and_then_burns_what_is_in_its_line(void **state) {
    (void)state;
    table t = open_game(1, "quasar", 3, SLING_SHIP_LANDER);
    play_until(&t, t.run->event.stage == SCRAP_STAGE_LEAD_UP, 1);
    assert_int_equal(t.run->event.effects, SLING_EFFECT_NO_MUSIC | SLING_EFFECT_ALARM);
    scrap_vec2 along = scrap_vec2_scale(scrap_vec2_from_angle(t.run->event.angle), 18);
    put(&t, t.players[0].body, along.x, along.y, 0, 0);
    put(&t, t.players[1].body, -along.x, -along.y, 0, 0);
    put(&t, t.players[2].body, along.y, -along.x, 0, 0);
    play(&t, 4.9f);
    assert_near(t.players[0].health, 100, 0);
    play(&t, 0.6f);
    assert_true(t.run->event.effects & SLING_EFFECT_BEAM);
    assert_between(t.players[1].health, 50, 75);
    put(&t, t.players[1].body, -along.y, along.x, 0, 0);
    play_until(&t, t.run->event.stage == SCRAP_STAGE_IDLE, 6);
    assert_int_equal(t.players[0].status, SLING_PLAYER_DISABLED);
    assert_near(t.players[2].health, 100, 0);
    for (uint32_t seat = 0; seat < 3; seat++)
        assert_int_equal(t.players[seat].profile.counters[SLING_COUNTER_QUASARS_SURVIVED], seat > 0);
    close_game(&t);
}

static void the_beam_comes_from_any_direction(void **state) {
    (void)state;
    uint32_t octants = 0;
    table t = open_game(1, "", 1, SLING_SHIP_LANDER);
    for (uint32_t i = 0; i < 60; i++) {
        scrap_director_start(t.game->director, SLING_EVENT_QUASAR, 0.02f);
        play_ticks(&t, 3);
        octants |= 1u << (uint32_t)((t.run->event.angle + SCRAP_PI) * 8 / SCRAP_TAU);
    }
    assert_int_equal(octants, 0xff);
    close_game(&t);
}

static void the_ghost_ship_comes_in_fog_haunts_the_station_for_a_minute_and_hurts(void **state) {
    (void)state;
    table t = open_game(1, "ghost-ship", 1, SLING_SHIP_BARGE);
    put(&t, t.players->body, 0, 10, 0, 0);
    play(&t, 3.1f);
    assert_int_equal(t.run->event.effects, SLING_EFFECT_NO_MUSIC | SLING_EFFECT_MUFFLED | SLING_EFFECT_FOG);
    assert_near(sling_fog(t.game, 1), 0.5, 0.02);
    play_until(&t, find_actor(&t, SLING_ACTOR_GHOST), 4);
    uint32_t appeared = sling_now(t.game);
    scrap_body_id ghost = find_actor(&t, SLING_ACTOR_GHOST)->body;
    assert_true((t.run->event.effects & SLING_EFFECT_EERIE) && sling_fog(t.game, 1) == 1);
    assert_true(scrap_vec2_length(sling_where(t.game, ghost)) > 45);
    play(&t, 15);
    assert_between(scrap_vec2_length(sling_where(t.game, ghost)), 20, 28);

    scrap_vec2 at = sling_where(t.game, ghost);
    put(&t, t.players->body, at.x, at.y, 0, 0);
    play_ticks(&t, 3);
    assert_near(t.players->health, 500 - 80, 0);
    put(&t, t.players->body, 0, 10, 0, 0);
    play_until(&t, !exists(&t, ghost), 46);
    assert_int_equal(sling_now(t.game) - appeared, 60 * KIT_TICK_RATE);
    close_game(&t);
}

static void meteors_and_whales_are_only_for_show(void **state) {
    (void)state;
    static sling_decor before[SLING_MAX_PASSERS], after[SLING_MAX_PASSERS];
    for (uint32_t kind = SLING_EVENT_METEORS; kind <= SLING_EVENT_WHALES; kind++) {
        table t = open_game(1, event_scenes[kind], 1, SLING_SHIP_LANDER);
        scrap_vec2 ship = sling_where(t.game, t.players->body);
        play(&t, 5);
        uint32_t count = sling_event_passers(t.game, ship, 1, before), in_view = 0;
        play(&t, 1);
        assert_int_equal(sling_event_passers(t.game, ship, 1, after), count);
        for (uint32_t i = 0; i < count; i++) {
            in_view += fabsf(after[i].position.x - ship.x) < 32 && fabsf(after[i].position.y - ship.y) < 18;
            assert_true(kind == SLING_EVENT_METEORS || after[i].position.x < before[i].position.x - 5);
        }
        assert_true(in_view >= 3);
        assert_true(t.run->event.effects == 0 && scrap_world_get_stats(t.game->world).awake_bodies == 0);
        play_until(&t, t.run->event.stage == SCRAP_STAGE_IDLE, 40);
        assert_near(t.players->health, 100, 0);
        assert_int_equal(sling_event_passers(t.game, ship, 1, after), 0);
        close_game(&t);
    }
}

static void music_plays_on_without_repeats_and_waits_for_an_event(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    play_ticks(&t, 1);
    for (uint32_t change = 0; change < 7; change++) {
        uint32_t track = t.run->music_track, serial = t.run->music_serial;
        play_until(&t, t.run->music_serial != serial, 82);
        assert_int_not_equal(t.run->music_track, track);
    }
    scrap_director_start(t.game->director, SLING_EVENT_GHOST_SHIP, 0.1f);
    put(&t, t.players->body, 100, 100, 0, 0);
    play(&t, 30);
    assert_true(t.run->playlist.position < 0.2f);
    play(&t, 46);
    assert_near(t.run->playlist.position, 10, 0.1);
    close_game(&t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(about_half_the_sectors_bring_an_event_and_every_kind_occurs),
        cmocka_unit_test(each_event_runs_its_three_stages_and_is_announced),
        cmocka_unit_test(the_end_runs_once_when_the_sector_is_left_in_any_stage),
        cmocka_unit_test(deposits_stop_for_the_spacewalk_while_scrap_drifts_on),
        cmocka_unit_test(the_quasar_warns_and_then_burns_what_is_in_its_line),
        cmocka_unit_test(the_beam_comes_from_any_direction),
        cmocka_unit_test(the_ghost_ship_comes_in_fog_haunts_the_station_for_a_minute_and_hurts),
        cmocka_unit_test(meteors_and_whales_are_only_for_show),
        cmocka_unit_test(music_plays_on_without_repeats_and_waits_for_an_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
