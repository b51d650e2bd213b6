/* The mixer's effects, measured in its output. The tones are at 0.25. */
#include "support.h"

#include "kit/mixer.h"

#include <math.h>

enum {
    LEFT,
    RIGHT,
    TICK_FRAMES = KIT_SAMPLE_RATE / 60
};

static kit_mixer *mixer;
static float heard[KIT_SAMPLE_RATE][2];
static int heard_frames;

static int set_up(void **state) {
    (void)state;
    mixer = kit_mixer_create(TEST_ASSETS);
    return !mixer;
}

static int tear_down(void **state) {
    (void)state;
    kit_mixer_destroy(mixer);
    return 0;
}

static void listen_for(double seconds) {
    heard_frames = (int)lround(seconds * KIT_SAMPLE_RATE);
    kit_mixer_render(mixer, (float *)heard, heard_frames);
}

/* The amplitude of one frequency in what was last heard. */
static double level(int side, double hertz) {
    double in_phase = 0, across = 0;
    for (int i = 0; i < heard_frames; i++) {
        in_phase += heard[i][side] * cos(SCRAP_TAU * hertz * i / KIT_SAMPLE_RATE);
        across += heard[i][side] * sin(SCRAP_TAU * hertz * i / KIT_SAMPLE_RATE);
    }
    return 2 * hypot(in_phase, across) / heard_frames;
}

static float peak(void) {
    float most = 0;
    for (int i = 0; i < heard_frames; i++)
        most = fmaxf(most, fmaxf(fabsf(heard[i][LEFT]), fabsf(heard[i][RIGHT])));
    return most;
}

/* A click shows as a jump between two samples. */
static float steepest_step(void) {
    float most = 0;
    for (int i = 1; i < heard_frames; i++)
        most = fmaxf(most, fabsf(heard[i][LEFT] - heard[i - 1][LEFT]));
    return most;
}

#define assert_full(side, hertz) assert_near(level(side, hertz), 0.25, 0.02)
#define assert_absent(side, hertz) assert_between(level(side, hertz), 0, 0.002)

static void clips_of_any_rate_keep_their_pitch_level_and_length(void **state) {
    (void)state;
    kit_play(mixer, "low", (kit_sound){0});
    kit_play(mixer, "high", (kit_sound){0});
    kit_play(mixer, "low", (kit_sound){.pitch = 2, .gain = 0.5f});
    listen_for(0.5);
    assert_full(LEFT, 200);
    assert_full(RIGHT, 5000);
    assert_near(level(LEFT, 400), 0.125, 0.01);
    listen_for(0.5);
    assert_full(RIGHT, 200);
    assert_absent(LEFT, 400);
    listen_for(0.01);
    listen_for(0.1);
    assert_true(peak() == 0);
    assert_near(kit_clip_seconds(mixer, "blip"), 0.05, 0.001);
    assert_near(kit_clip_seconds(mixer, "music/pair"), 1, 0.001);
}

static void each_bus_has_its_volume_under_the_master(void **state) {
    (void)state;
    kit_set_volume(mixer, KIT_EFFECTS, 0.5f);
    kit_set_volume(mixer, KIT_VOICE, 0);
    kit_set_volume(mixer, KIT_MASTER, 0.8f);
    kit_play(mixer, "low", (kit_sound){0});
    kit_play(mixer, "high", (kit_sound){.bus = KIT_VOICE});
    kit_music(mixer, "pair", (kit_music_style){0});
    listen_for(0.1);
    listen_for(0.5);
    assert_near(level(LEFT, 200), 0.1, 0.01);
    assert_absent(LEFT, 5000);
    assert_near(level(LEFT, 300), 0.2, 0.015);
}

static void a_placed_sound_pans_and_fades_with_distance(void **state) {
    (void)state;
    kit_set_listener(mixer, scrap_v2(100, 0), 10);
    kit_play(mixer, "low", (kit_sound){.placed = true, .at = {90, 0}});
    kit_play(mixer, "high", (kit_sound){.placed = true, .at = {100, 20}});
    kit_play(mixer, "low", (kit_sound){.placed = true, .at = {131, 0}, .pitch = 2});
    listen_for(0.2);
    assert_near(level(LEFT, 200) / level(RIGHT, 200), 3, 0.05);
    assert_near(hypot(level(LEFT, 200), level(RIGHT, 200)), 0.25 * sqrt(2), 0.02);
    assert_near(level(LEFT, 5000), 0.0625, 0.006);
    assert_near(level(RIGHT, 5000), level(LEFT, 5000), 1e-6);
    assert_absent(RIGHT, 400);
    kit_set_listener(mixer, scrap_v2(80, 0), 10);
    listen_for(0.1);
    listen_for(0.2);
    assert_near(level(RIGHT, 200) / level(LEFT, 200), 3, 0.05);
}

static void muffle_takes_the_highs_from_its_bus_alone_and_comes_off(void **state) {
    (void)state;
    kit_set_muffle(mixer, KIT_EFFECTS, 1);
    listen_for(0.6);
    kit_play(mixer, "low", (kit_sound){0});
    kit_play(mixer, "high", (kit_sound){0});
    kit_play(mixer, "high", (kit_sound){.bus = KIT_VOICE, .pitch = 0.8f});
    kit_play(mixer, "high", (kit_sound){.interface = true, .pitch = 0.6f});
    listen_for(0.5);
    assert_between(level(LEFT, 200), 0.2, 0.25);
    assert_between(20 * log10(level(LEFT, 5000) / 0.25), -45, -30);
    assert_full(LEFT, 4000);
    assert_full(LEFT, 3000);
    kit_mixer_reset(mixer);
    listen_for(0.6);
    kit_play(mixer, "high", (kit_sound){0});
    listen_for(0.5);
    assert_full(LEFT, 5000);
}

static void echo_repeats_four_times_a_second_and_dies_away(void **state) {
    (void)state;
    kit_set_echo(mixer, KIT_VOICE, 1);
    listen_for(0.6);
    kit_play(mixer, "blip", (kit_sound){.bus = KIT_VOICE});
    listen_for(0.06);
    double before = level(LEFT, 1000);
    for (int repeat = 0; repeat < 4; repeat++) {
        listen_for(0.19);
        assert_between(peak(), 0, 1e-4);
        listen_for(0.06);
        assert_near(level(LEFT, 1000) / before, repeat == 0 ? 0.55 : 0.45, 0.01);
        before = level(LEFT, 1000);
    }
    for (int second = 0; second < 8; second++)
        listen_for(1);
    assert_true(peak() == 0);
}

static void a_loop_lasts_while_it_is_renewed_and_ends_without_a_click(void **state) {
    (void)state;
    for (int tick = 0; tick < 150; tick++) {
        kit_loop(mixer, 1, "low", (kit_sound){0});
        kit_mixer_tick(mixer);
        listen_for((double)TICK_FRAMES / KIT_SAMPLE_RATE);
        assert_near(peak(), 0.25, tick < 2 ? 0.2 : 0.04);
    }
    kit_mixer_tick(mixer);
    listen_for(0.05);
    assert_between(steepest_step(), 0.001, 0.01);
    listen_for(0.05);
    assert_true(peak() == 0);
}

static void a_key_stops_its_sound_and_a_pause_holds_all_but_the_interface(void **state) {
    (void)state;
    kit_play(mixer, "low", (kit_sound){.bus = KIT_VOICE});
    kit_play(mixer, "high", (kit_sound){.key = 7});
    kit_stop(mixer, 7);
    kit_stop(mixer, 0);
    kit_mixer_pause(mixer, true);
    listen_for(0.05);
    kit_play(mixer, "high", (kit_sound){.interface = true, .pitch = 0.8f, .start = 0.2f});
    listen_for(1);
    assert_absent(LEFT, 200);
    assert_full(LEFT, 4000);
    kit_mixer_pause(mixer, false);
    listen_for(0.05);
    listen_for(0.8);
    assert_full(LEFT, 200);
    assert_absent(LEFT, 5000);
}

static void music_streams_in_stereo_loops_and_gives_way(void **state) {
    (void)state;
    kit_music(mixer, "pair", (kit_music_style){.loop = true, .start = 0.5f});
    listen_for(0.25);
    kit_music(mixer, "pair", (kit_music_style){0});
    listen_for(1);
    assert_near(kit_music_position(mixer), 0.75, 0.001);
    assert_full(LEFT, 300);
    assert_full(RIGHT, 700);
    assert_absent(LEFT, 700);
    kit_music(mixer, "other", (kit_music_style){.fade = 0.4f});
    listen_for(0.4);
    assert_near(level(LEFT, 300), 0.125, 0.015);
    assert_near(level(RIGHT, 1500), 0.125, 0.015);
    listen_for(0.5);
    assert_absent(LEFT, 300);
    assert_full(LEFT, 1500);
    listen_for(0.2);
    assert_true(kit_music_position(mixer) == -1);
}

static void a_pile_of_sounds_neither_clips_nor_drops_the_voice(void **state) {
    (void)state;
    kit_play(mixer, "high", (kit_sound){.bus = KIT_VOICE});
    for (int i = 0; i < 200; i++)
        kit_play(mixer, "low", (kit_sound){0});
    listen_for(0.5);
    assert_between(peak(), 0.9, 1);
    assert_between(level(LEFT, 5000), 0.01, 0.25);
}

static void missing_and_stray_names_are_silent(void **state) {
    (void)state;
    kit_play(mixer, "absent", (kit_sound){0});
    kit_play(mixer, "../assets/sounds/low", (kit_sound){0});
    kit_music(mixer, "absent", (kit_music_style){0});
    listen_for(0.1);
    assert_true(peak() == 0 && kit_music_position(mixer) == -1 && kit_clip_seconds(mixer, "absent") == 0);
}

static void without_a_device_music_keeps_time(void **state) {
    (void)state;
    kit_mixer_mute(mixer);
    kit_music(mixer, "pair", (kit_music_style){0});
    for (int tick = 0; tick < 45; tick++)
        kit_mixer_tick(mixer);
    assert_near(kit_music_position(mixer), 0.75, 0.001);
    for (int tick = 0; tick < 16; tick++)
        kit_mixer_tick(mixer);
    assert_true(kit_music_position(mixer) == -1);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(clips_of_any_rate_keep_their_pitch_level_and_length),
        CASE(each_bus_has_its_volume_under_the_master),
        CASE(a_placed_sound_pans_and_fades_with_distance),
        CASE(muffle_takes_the_highs_from_its_bus_alone_and_comes_off),
        CASE(echo_repeats_four_times_a_second_and_dies_away),
        CASE(a_loop_lasts_while_it_is_renewed_and_ends_without_a_click),
        CASE(a_key_stops_its_sound_and_a_pause_holds_all_but_the_interface),
        CASE(music_streams_in_stereo_loops_and_gives_way),
        CASE(a_pile_of_sounds_neither_clips_nor_drops_the_voice),
        CASE(missing_and_stray_names_are_silent),
        CASE(without_a_device_music_keeps_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
