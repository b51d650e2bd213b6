#include "support.h"

#include <scrapcore/camera.h>
#include <scrapcore/playlist.h>
#include <scrapcore/shake.h>
#include <scrapcore/state.h>

#include <math.h>

static void a_blow_dies_away_to_exactly_nothing(void **state) {
    (void)state;
    scrap_shake shake = scrap_shake_make(1);
    scrap_shake_add(&shake, 0.5f);
    for (int frame = 1; frame <= 300; frame++) {
        scrap_shake_advance(&shake, 1.0f / 60);
        assert_near(shake.strength, 0.5 * exp(-5.0 * frame / 60), 1e-5);
        assert_near(scrap_shake_offset(&shake).x, 0, shake.strength);
        assert_near(scrap_shake_angle(&shake), 0, shake.strength * 0.05f);
    }
    assert_near(shake.strength, 0, 0);
}

static void blows_add_up_to_the_limit_and_fade_with_distance(void **state) {
    (void)state;
    scrap_shake shake = scrap_shake_make(1);
    scrap_shake_add_at(&shake, 1, 10, 10);
    scrap_shake_add_at(&shake, 1, 7.5f, 10);
    scrap_shake_sustain(&shake, 0.1f);
    assert_near(shake.strength, 0.25, 0);
    scrap_shake_sustain(&shake, 0.5f);
    scrap_shake_add(&shake, -1);
    scrap_shake_add(&shake, NAN);
    scrap_shake_advance(&shake, INFINITY);
    assert_near(shake.strength, 0.5, 0);
    scrap_shake_add(&shake, 7);
    assert_near(shake.strength, 1, 0);
}

static void a_long_rumble_stays_lively_even_at_the_frame_rate(void **state) {
    (void)state;
    scrap_shake shake = scrap_shake_make(2);
    shake.frequency = 64;
    for (int minute = 0; minute < 10; minute++) {
        double squares = 0, products = 0;
        for (int frame = 0; frame < 3840; frame++) {
            scrap_shake_advance(&shake, 1.0f / 64);
            scrap_shake_sustain(&shake, 1);
            scrap_vec2 offset = scrap_shake_offset(&shake);
            squares += (double)offset.x * offset.x;
            products += (double)offset.x * offset.y;
        }
        assert_between(sqrt(squares / 3840), 0.2, 0.6);
        assert_near(products / squares, 0, 0.2);
    }
}

static void the_offset_never_jumps(void **state) {
    (void)state;
    scrap_shake shake = scrap_shake_make(3);
    shake.decay = 0;
    scrap_shake_add(&shake, 1);
    for (int step = 0; step < 100000; step++) {
        float before = scrap_shake_offset(&shake).y;
        scrap_shake_advance(&shake, 0.001f);
        assert_near(scrap_shake_offset(&shake).y, before, 0.08);
    }
}

typedef struct show {
    scrap_camera camera;
    scrap_shake shake;
    scrap_playlist music;
} show;

static uint64_t play(scrap_sim *sim, show *now, int ticks) {
    const float lengths[] = {0.3f, 0.5f, 0.4f};
    for (int i = 0; i < ticks; i++) {
        assert_ok(scrap_sim_begin_tick(sim));
        if (scrap_playlist_advance(&now->music, lengths, 1.0f / 60))
            scrap_shake_add(&now->shake, 0.4f);
        scrap_shake_advance(&now->shake, 1.0f / 60);
        now->camera.offset = scrap_shake_offset(&now->shake);
        scrap_vec2 target = scrap_v2((float)now->music.track, 0);
        assert_ok(scrap_camera_follow(&now->camera, target, target, 1.0f / 60));
        assert_ok(scrap_sim_end_tick(sim));
    }
    return scrap_sim_hash(sim);
}

static void shake_camera_and_playlist_rewind_in_a_block(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    scrap_state_def def = scrap_default_state();
    def.name = "show";
    def.item_size = sizeof(show);
    void *block;
    assert_ok(scrap_block_create(sim, &def, &block));
    show *now = block;
    now->camera = scrap_camera_make(scrap_v2(800, 600), 20);
    now->shake = scrap_shake_make(1);
    assert_ok(scrap_playlist_start(&now->music, 3, 1));
    play(sim, now, 100);
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(sim, &snapshot));
    uint64_t first = play(sim, now, 300);
    assert_true(now->music.serial > 10 && now->camera.offset.x != 0);
    assert_ok(scrap_sim_restore(sim, snapshot.bytes, snapshot.size));
    assert_int_equal(play(sim, now, 300), first);
    scrap_snapshot_release(sim, &snapshot);
    scrap_sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_dies_away_to_exactly_nothing),
        cmocka_unit_test(blows_add_up_to_the_limit_and_fade_with_distance),
        cmocka_unit_test(a_long_rumble_stays_lively_even_at_the_frame_rate),
        cmocka_unit_test(the_offset_never_jumps),
        cmocka_unit_test(shake_camera_and_playlist_rewind_in_a_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
