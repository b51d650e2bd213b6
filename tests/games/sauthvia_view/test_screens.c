/* What is drawn and heard. */
#include "sitting.h"

#include <stdio.h>
#include <string.h>

static void draw_now_and_then(kit_app *app, uint32_t tick) {
    if (tick % 100 == 30 && run_of(app)->phase != SAUTH_DRAFTING)
        expect_smooth_and_harmless_drawing(app);
}

static void every_scene_moves_between_ticks_and_drawing_changes_no_state(void **state) {
    (void)state;
    for (uint32_t i = 0; i < sauth_rules.scene_count; i++) {
        char options[96];
        snprintf(options, sizeof options, "--bot --ticks 500 --scene %s", sauth_rules.scenes[i]);
        sit_down(options, draw_now_and_then);
    }
}

static void look_up_assets(kit_app *app, uint32_t tick) {
    (void)tick;
    const sauth_content *content = game_of(app)->content;
    for (const sauth_kind *kind = content->kinds; kind < content->kinds + content->kind_count; kind++) {
        const view_species *species = view_species_of(kind);
        expect_sprite(app, kind->sprite);
        expect_sprite(app, species->weapon);
        expect_sound(app, species->charge_sound);
        expect_sound(app, species->death_sound);
    }
    for (uint32_t shot = 1; shot < SAUTH_SHOT_KIND_COUNT; shot++) {
        assert_true(shot == SAUTH_SHOT_FIREBALL ||
                    view_missile_of(shot) != view_missile_of(SAUTH_SHOT_FIREBALL));
        expect_sprite(app, view_missile_of(shot)->sprite);
        expect_sound(app, view_missile_of(shot)->sound);
    }
    for (uint32_t card = 0; card < SAUTH_CARD_COUNT; card++)
        assert_ptr_not_equal(view_card_icon(app->canvas, card), kit_sprite_named(app->canvas, "icon_plain"));
}

static void every_enemy_shot_and_card_has_its_art_and_sound(void **state) {
    (void)state;
    sit_down("--ticks 1", look_up_assets);
}

static void give_every_cue(kit_app *app, uint32_t tick) {
    (void)tick;
    for (uint32_t kind = 0; kind < SAUTH_CUE_COUNT; kind++) {
        view_cue(app, &(scrap_cue){.kind = kind, .status = SCRAP_CUE_NEW, .value = 1});
        assert_non_null(view_of(app)->heard[kind].sound);
        expect_sound(app, view_of(app)->heard[kind].sound);
    }
}

static void every_cue_has_a_sound(void **state) {
    (void)state;
    sit_down("--ticks 1", give_every_cue);
}

static void measure_cards(kit_app *app, uint32_t tick) {
    (void)tick;
    float room = view_card_place(0, 1).w - 24;
    for (const scrap_ability *card = sauth_cards; card < sauth_cards + SAUTH_CARD_COUNT; card++) {
        assert_true(kit_text_size(app->canvas, (kit_text_style){.bold = true}, card->name).x <= room);
        assert_true(kit_text_size(app->canvas, (kit_text_style){.wrap = room}, card->description).y <=
                    4 * KIT_LINE_HEIGHT);
        assert_true(kit_can_write(app->canvas, card->name) && kit_can_write(app->canvas, card->description));
    }
}

static void every_text_fits_its_card(void **state) {
    (void)state;
    sit_down("--ticks 1", measure_cards);
}

static void note_warning(void *seen, const char *text, kit_rect area) {
    (void)area;
    *(bool *)seen |= strcmp(text, "LAST HEART") == 0;
}

static uint32_t hits_seen;

static void watch_hits(kit_app *app, uint32_t tick) {
    (void)tick;
    const sauth_run *run = run_of(app);
    if (run->counts[SAUTH_COUNT_HURT] == hits_seen)
        return;
    hits_seen++;
    bool warned = false;
    kit_watch_text(app->canvas, note_warning, &warned);
    show_frame(app, 1);
    kit_watch_text(app->canvas, NULL, NULL);
    assert_int_equal(warned, hits_seen == 2);
    scrap_vec2 still = {KIT_WIDTH / 2.0f, KIT_HEIGHT / 2.0f};
    assert_true(scrap_vec2_distance(kit_to_screen(app->canvas, scrap_v2(0, 0)), still) > 0);
    app->preferences.shake = 0;
    show_frame(app, 1);
    assert_true(scrap_vec2_distance(kit_to_screen(app->canvas, scrap_v2(0, 0)), still) == 0);
    app->preferences.shake = 100;
    if (run->phase == SAUTH_DEAD)
        kit_quit(app);
}

static void a_hit_shakes_the_screen_and_the_last_heart_warns(void **state) {
    (void)state;
    sit_down("--ticks 20000", watch_hits);
    assert_int_equal(hits_seen, 3);
}

static void watch_music(kit_app *app, uint32_t tick) {
    if (tick == 300)
        assert_true(kit_music_position(app->mixer) > 4);
}

static void a_busy_sky_is_loud_but_does_not_clip(void **state) {
    (void)state;
    static int16_t wave[300 * 1600 + 64];
    sit_down("--scene late-run --bot --ticks 300 --capture-audio mix.wav", watch_music);
    size_t samples = read_file("mix.wav", (char *)wave, sizeof wave) / sizeof *wave;
    int peak = 0;
    for (size_t i = 64; i < samples; i++)
        peak = kit_max(peak, kit_max(wave[i], -wave[i]));
    assert_in_range(peak, 8000, 32000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_moves_between_ticks_and_drawing_changes_no_state),
        cmocka_unit_test(every_enemy_shot_and_card_has_its_art_and_sound),
        cmocka_unit_test(every_cue_has_a_sound),
        cmocka_unit_test(every_text_fits_its_card),
        cmocka_unit_test(a_hit_shakes_the_screen_and_the_last_heart_warns),
        SCRATCH_TEST(a_busy_sky_is_loud_but_does_not_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
