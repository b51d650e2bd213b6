/* What OpenGL draws, with no display. */
#include "scripted_headset.h"
#include "sitting.h"
#include "stereo.h"

#include "hellrot/view/view.h"

#include <stb_image.h>

#include <string.h>
#include <unistd.h>

/* Mesa keeps memory for the life of the process, and is unloaded before a leak check could name it. */
const char *__lsan_default_options(void);  /* NOLINT(bugprone-reserved-identifier) */
const char *__lsan_default_options(void) { /* NOLINT(bugprone-reserved-identifier) */
    return "detect_leaks=0";
}

static int count_colors(const uint8_t *pixels, int left, int top, int side) {
    static bool seen[1 << 15];
    memset(seen, 0, sizeof seen);
    int count = 0;
    for (int i = 0; i < side * side; i++) {
        const uint8_t *pixel = pixels + 3 * ((top + i / side) * KIT_PIXELS_WIDE + left + i % side);
        bool *mark = &seen[pixel[0] >> 3 << 10 | pixel[1] >> 3 << 5 | pixel[2] >> 3];
        count += !*mark;
        *mark = true;
    }
    return count;
}

static void a_headless_screenshot_has_the_world_the_hands_and_the_hud(void **state) {
    (void)state;
    sit_at(&hellrot_program, GAME_ASSETS, "--scene tutorial-1 --ticks 200 --screenshot shot.png", NULL);
    int width = 0, height = 0, channels = 0;
    uint8_t *pixels = stbi_load("shot.png", &width, &height, &channels, 3);
    assert_non_null(pixels);
    assert_int_equal(width, KIT_PIXELS_WIDE);
    assert_int_equal(height, KIT_PIXELS_HIGH);
    const uint8_t *sky = pixels + 3 * (60 * width + 900), *health = pixels + 3 * (32 * width + 80);
    assert_true(sky[2] > 180 && sky[2] > sky[0] + 20);
    assert_true(health[1] > health[0] + 50);
    assert_true(count_colors(pixels, 680, 260, 200) > 50);
    assert_true(count_colors(pixels, 940, 500, 200) > 150);
    stbi_image_free(pixels);
}

static void the_eyes_pictures_differ_by_the_eye_offset(void **state) {
    (void)state;
    int argc = 0;
    char **argv = command_line("--vr --scene tutorial-1 --seed 1 --config-dir .", &argc);
    stereo_result seen = watch_stereo(open_scripted_headset, argc, argv, 2, NULL);
    assert_int_equal(seen.status, 0);
    assert_near(seen.reported_offset, 0.07, 1e-5);
    assert_near(seen.seen_offset, 0.07, 0.003);
    assert_true(seen.mismatch < seen.flat_mismatch / 2);
}

static void no_context_gets_a_message_that_names_it(void **state) {
    (void)state;
    int argc = 0, errors = dup(STDERR_FILENO);
    char **argv = command_line("--ticks 1 --config-dir .", &argc), said[1024];
    FILE *file = fopen("said", "w");
    assert_non_null(file);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    dup2(fileno(file), STDERR_FILENO);
    int status = kit_main(&hellrot_program, argc, argv);
    dup2(errors, STDERR_FILENO);
    close(errors);
    fclose(file);
    assert_int_equal(status, 1);
    read_file("said", said, sizeof said);
    assert_non_null(strstr(said, "cannot get an OpenGL 3.3 context from SDL's dummy driver"));
}

static void the_canvas_keeps_its_view_in_a_window_of_any_shape(void **state) {
    (void)state;
    scrap_vec2 at;
    kit_eye wide = kit_screen_eye(scrap_transform_identity(), SCRAP_PI / 2, 2560, 720);
    assert_true(kit_eye_project(&wide, scrap_v3(1, 0.5625f, -1), &at));
    assert_near(at.x, 0.75, 1e-5);
    assert_near(at.y, 0, 1e-5);
    kit_eye tall = kit_screen_eye(scrap_transform_identity(), SCRAP_PI / 2, 1280, 1440);
    assert_true(kit_eye_project(&tall, scrap_v3(1, 0.5625f, -1), &at));
    assert_near(at.x, 1, 1e-5);
    assert_near(at.y, 0.25, 1e-5);
    assert_false(kit_eye_project(&tall, scrap_v3(0, 0, 1), &at));
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_headless_screenshot_has_the_world_the_hands_and_the_hud),
        SCRATCH_TEST(the_eyes_pictures_differ_by_the_eye_offset),
        SCRATCH_TEST(no_context_gets_a_message_that_names_it),
        cmocka_unit_test(the_canvas_keeps_its_view_in_a_window_of_any_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
