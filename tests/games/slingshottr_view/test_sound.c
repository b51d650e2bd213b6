/* What events do to the sound, measured in the captured mix. */
#include "sitting.h"

#include <math.h>

enum {
    TICK_SAMPLES = KIT_SAMPLE_RATE / KIT_TICK_RATE,
    WAV_HEAD = 44
};

static const char only_effects[] = "[sound]\nmusic = 0\nvoice = 0\n";
static const char only_voice[] = "[sound]\nmusic = 0\neffects = 0\n";
static const char only_music[] = "[sound]\neffects = 0\nvoice = 0\n";

/* The mean power of the left channel over some ticks, in decibels. With `treble`, of what is left after
 * four high-pass stages at about 3 kHz. */
static double level(uint32_t from, uint32_t ticks, bool treble) {
    FILE *file = fopen("mix.wav", "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, WAV_HEAD + 4L * TICK_SAMPLES * from, SEEK_SET), 0);
    double power = 0, lows[4] = {0};
    for (uint32_t i = 0; i < ticks * TICK_SAMPLES; i++) {
        uint8_t frame[4];
        assert_int_equal(fread(frame, sizeof frame, 1, file), 1);
        double sample = (int16_t)(frame[0] | frame[1] << 8) / 32768.0;
        for (size_t stage = 0; treble && stage < COUNT_OF(lows); stage++) {
            lows[stage] += 0.32 * (sample - lows[stage]);
            sample -= lows[stage];
        }
        power += i < TICK_SAMPLES ? 0 : sample * sample;
    }
    fclose(file);
    return 10 * log10(power / (ticks * TICK_SAMPLES) + 1e-12);
}

/* A probe is played once while the ghost ship is there, and once after it has gone. */
static struct {
    const char *clip;
    kit_bus bus;
    uint32_t haunted_at, restored_at, calm_ticks;
} probe;

static void play_probes(kit_app *app, uint32_t tick) {
    /* Out of the ghost ship's way. */
    const sling_game *game = game_of(app);
    key(app->input, SDL_SCANCODE_D, scrap_body_position(game->world, game->players[0].body).x < 34);
    const sling_event *event = &game->run->event;
    probe.calm_ticks = probe.haunted_at && !event->effects ? probe.calm_ticks + 1 : 0;
    bool haunted = !probe.haunted_at && event->stage == SCRAP_STAGE_MAIN;
    if (haunted)
        probe.haunted_at = tick + 300;
    if (probe.calm_ticks == 120)
        probe.restored_at = tick;
    if (tick == probe.haunted_at || tick == probe.restored_at)
        kit_play(app->mixer, probe.clip, (kit_sound){.bus = probe.bus});
}

static void haunt(const char *settings, const char *clip, kit_bus bus) {
    probe.clip = clip;
    probe.bus = bus;
    probe.haunted_at = probe.restored_at = 0;
    write_file("settings.ini", settings);
    sit_down_without_clara("--scene ghost-ship --ticks 4900 --config-dir . --capture-audio mix.wav",
                           play_probes);
    assert_true(probe.haunted_at > 0 && probe.restored_at > 0);
}

static void expect_muffled(const char *what, uint32_t ticks) {
    double treble = level(probe.restored_at, ticks, true) - level(probe.haunted_at, ticks, true);
    double whole = level(probe.restored_at, ticks, false) - level(probe.haunted_at, ticks, false);
    print_message("%s: treble down %.1f dB, the whole down %.1f dB\n", what, treble, whole);
    assert_true(treble > 20);
    assert_true(whole < 10);
}

static void the_ghost_ship_muffles_effects_until_it_has_gone(void **state) {
    (void)state;
    haunt(only_effects, "pirate_ram", KIT_EFFECTS);
    expect_muffled("effects", 30);
}

static void the_ghost_ship_muffles_clara_until_it_has_gone(void **state) {
    (void)state;
    haunt(only_voice, "clara/welcome_01", KIT_VOICE);
    expect_muffled("voice", 180);
}

static void the_ghost_ship_brings_an_echo(void **state) {
    (void)state;
    haunt(only_voice, "bump_hard", KIT_VOICE);
    kit_mixer *mixer = kit_mixer_create(GAME_ASSETS);
    uint32_t length = (uint32_t)(kit_clip_seconds(mixer, "bump_hard") * KIT_TICK_RATE) + 2;
    kit_mixer_destroy(mixer);
    assert_true(level(probe.haunted_at + length, 30, false) > -55);
    assert_true(level(probe.restored_at + length, 30, false) < -90);
}

static uint32_t beam_at, clear_at;

static void watch_quasar(kit_app *app, uint32_t tick) {
    uint32_t effects = game_of(app)->run->event.effects;
    if (!beam_at && (effects & SLING_EFFECT_BEAM))
        beam_at = tick;
    if (beam_at && !clear_at && !effects)
        clear_at = tick;
}

static void a_quasar_stops_the_music_and_then_it_resumes(void **state) {
    (void)state;
    write_file("settings.ini", only_music);
    sit_down("--scene quasar --bot --ticks 1200 --config-dir . --capture-audio mix.wav", watch_quasar);
    assert_true(beam_at > 0 && clear_at > beam_at);
    assert_true(level(beam_at, clear_at - beam_at - 1, false) < -90);
    assert_true(level(clear_at + 120, 180, false) > -45);
}

static uint32_t opened_at, spoke_at, closed_at;

static void watch_clara(kit_app *app, uint32_t tick) {
    sling_clara clara = game_of(app)->run->clara;
    if (!opened_at && clara.radio_open)
        opened_at = tick;
    if (!spoke_at && clara.speaking)
        spoke_at = tick;
    if (opened_at && !closed_at && !clara.radio_open)
        closed_at = tick;
}

static void clara_speaks_between_two_clicks(void **state) {
    (void)state;
    write_file("settings.ini", only_voice);
    sit_down("--ticks 900 --config-dir . --capture-audio mix.wav", watch_clara);
    assert_true(opened_at > 0 && spoke_at > opened_at + 3 && closed_at > spoke_at);
    assert_true(level(opened_at - 1, spoke_at - opened_at, false) > -45);
    assert_true(level(spoke_at + 60, 120, false) > -35);
    assert_true(level(closed_at - 6, 5, false) < -70);
    assert_true(level(closed_at - 1, 10, false) > -45);
    assert_true(level(closed_at + 60, 60, false) < -90);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_ghost_ship_muffles_effects_until_it_has_gone),
        SCRATCH_TEST(the_ghost_ship_muffles_clara_until_it_has_gone),
        SCRATCH_TEST(the_ghost_ship_brings_an_echo),
        SCRATCH_TEST(a_quasar_stops_the_music_and_then_it_resumes),
        SCRATCH_TEST(clara_speaks_between_two_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
