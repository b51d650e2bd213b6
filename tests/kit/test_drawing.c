#include "desk.h"

#include "kit/particles.h"
#include "kit/text.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <math.h>
#include <sys/stat.h>

enum {
    RED = 0xFF0000,
    GREEN = 0x00FF00,
    BLUE = 0x0000FF
};

static kit_canvas *canvas;
static const kit_sprite *flag;

/* Two frames of 2 by 1: red then green, and blue then half-clear white. */
static int set_up(void **state) {
    (void)state;
    static const uint8_t rgba[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 128};
    mkdir("sprites", 0700);
    assert_true(stbi_write_png("sprites/flag.png", 4, 1, 4, rgba, 0));
    write_file("sprites/sprites.txt", "flagpole 4 1\r\nflag 2 10\r\n");
    canvas = kit_canvas_create(".");
    flag = kit_sprite_named(canvas, "flag");
    return !flag;
}

static int tear_down(void **state) {
    (void)state;
    kit_canvas_destroy(canvas);
    return 0;
}

static uint32_t color_at(int x, int y) {
    return kit_canvas_pixels(canvas)[y * KIT_SCALE * KIT_PIXELS_WIDE + x * KIT_SCALE] & 0xFFFFFF;
}

static int lit_pixels(void) {
    int lit = 0;
    for (int i = 0; i < KIT_PIXELS_WIDE * KIT_PIXELS_HIGH; i++)
        lit += (kit_canvas_pixels(canvas)[i] & 0xFFFFFF) != 0;
    return lit;
}

static void a_strip_is_cut_into_timed_frames(void **state) {
    (void)state;
    assert_true(flag->width == 2 && flag->frames == 2 && flag == kit_sprite_named(canvas, "flag"));
    assert_true(kit_frame_at(flag, 0.15f) == 1 && kit_frame_at(flag, 0.25f) == 0 &&
                kit_frame_once(flag, 9) == 1);
    assert_null(kit_sprite_named(canvas, "absent"));
    assert_null(kit_sprite_named(canvas, "../sprites/flag"));
}

static void sprites_scale_turn_anticlockwise_and_mirror(void **state) {
    (void)state;
    kit_draw_sprite(canvas, flag, scrap_v2(50, 50), (kit_look){.scale = 10});
    assert_true(color_at(40, 45) == RED && color_at(59, 54) == GREEN);
    assert_int_equal(lit_pixels(), 20 * 10 * KIT_SCALE * KIT_SCALE);
    kit_draw_sprite(canvas, flag, scrap_v2(100, 50), (kit_look){.scale = 10, .angle = SCRAP_PI / 2});
    assert_true(color_at(100, 45) == GREEN && color_at(100, 55) == RED);
    kit_draw_sprite(canvas, flag, scrap_v2(150, 50), (kit_look){.scale = 10, .mirror = true});
    assert_int_equal(color_at(145, 50), GREEN);
}

static void alpha_tint_and_light_blend(void **state) {
    (void)state;
    kit_fill(canvas, KIT_SCREEN, 0xFF0000FF);
    kit_draw_sprite(canvas, flag, scrap_v2(50, 50), (kit_look){.scale = 10, .frame = 1});
    assert_int_equal(color_at(45, 50), BLUE);
    assert_near(color_at(55, 50) >> 16, 255, 1);
    assert_near(color_at(55, 50) & 0xFF, 128, 1);
    kit_draw_sprite(canvas, flag, scrap_v2(100, 50),
                    (kit_look){.scale = 10, .additive = true, .tint = 0xFF80FFFF});
    assert_true(color_at(95, 50) == RED && color_at(105, 50) >> 16 == 255);
    assert_near(color_at(105, 50) >> 8 & 0xFF, 128, 1);
}

static void nothing_is_drawn_outside_the_clip(void **state) {
    (void)state;
    kit_clip(canvas, (kit_rect){10, 10, 5, 4});
    const float wild[] = {0, -7.3f, 640, 1e9f, -1e30f, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(wild); i++) {
        for (size_t j = 0; j < COUNT_OF(wild); j++) {
            scrap_vec2 ends[] = {{wild[i], wild[j]}, {12, 12}};
            kit_draw_sprite(canvas, flag, ends[0], (kit_look){.scale = wild[j], .angle = wild[i]});
            kit_draw_strip(canvas, flag, ends, 2, wild[j], (kit_look){0});
            kit_draw_ring(canvas, ends[0], wild[i], 2, KIT_WHITE);
            kit_draw_line(canvas, ends[0], ends[1], 2, KIT_WHITE);
        }
    }
    kit_draw_tiled(canvas, flag, KIT_SCREEN, scrap_v2(-1001, 3), (kit_look){0});
    assert_true(color_at(11, 10) == RED && color_at(12, 13) == GREEN);
    assert_int_equal(lit_pixels(), 5 * 4 * KIT_SCALE * KIT_SCALE);
}

static void text_wraps_between_words_and_shows_bad_bytes(void **state) {
    (void)state;
    float word = kit_text_size(canvas, (kit_text_style){0}, "scrap").x;
    scrap_vec2 size =
        kit_text(canvas, scrap_v2(10, 10), (kit_text_style){.wrap = word + 9}, "scrap scrap\nscrap");
    assert_true(size.x == word && size.y == 3 * KIT_LINE_HEIGHT);
    int before = lit_pixels();
    kit_text(canvas, scrap_v2(100, 100), (kit_text_style){0}, "\xE2\x82");
    assert_int_equal(lit_pixels() - before, 2 * 20 * KIT_SCALE * KIT_SCALE);
}

static void particles_fly_through_the_camera_and_expire(void **state) {
    (void)state;
    kit_particles *particles = kit_particles_create();
    kit_emit(particles,
             &(kit_burst){
                 .velocity = {6, 12}, .life = 1, .size = 4, .color = 0x00FF00FF, .end_color = 0x00FF00FF});
    for (int tick = 0; tick < 30; tick++)
        kit_particles_tick(particles);
    kit_draw_particles(canvas, particles, 1, 1);
    assert_int_equal(lit_pixels(), 0);
    kit_draw_particles(canvas, particles, 0, 1);
    assert_int_equal(color_at(KIT_WIDTH / 2 + 30, KIT_HEIGHT / 2 - 60), GREEN);
    kit_emit(particles, &(kit_burst){.count = 2 * KIT_MAX_PARTICLES, .life = 0.1f});
    assert_int_equal(kit_particles_count(particles), KIT_MAX_PARTICLES);
    for (int tick = 0; tick < 7; tick++)
        kit_particles_tick(particles);
    assert_int_equal(kit_particles_count(particles), 0);
    kit_particles_destroy(particles);
}

static void a_screenshot_has_the_canvas_colours(void **state) {
    (void)state;
    kit_fill(canvas, KIT_SCREEN, 0x123456FF);
    assert_true(kit_canvas_save_png(canvas, "shot.png"));
    int width, height, channels;
    stbi_uc *rgb = stbi_load("shot.png", &width, &height, &channels, 3);
    assert_true(width == KIT_PIXELS_WIDE && height == KIT_PIXELS_HIGH);
    assert_memory_equal(rgb, "\x12\x34\x56", 3);
    stbi_image_free(rgb);
    assert_false(kit_canvas_save_png(canvas, "no-such-folder/shot.png"));
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_strip_is_cut_into_timed_frames),
        CASE(sprites_scale_turn_anticlockwise_and_mirror),
        CASE(alpha_tint_and_light_blend),
        CASE(nothing_is_drawn_outside_the_clip),
        CASE(text_wraps_between_words_and_shows_bad_bytes),
        CASE(particles_fly_through_the_camera_and_expire),
        CASE(a_screenshot_has_the_canvas_colours),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
