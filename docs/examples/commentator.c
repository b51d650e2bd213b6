/* A commentator on a race, with a camera that follows the car and shakes when it crashes. */
#include <scrapcore/announcer.h>
#include <scrapcore/camera.h>
#include <scrapcore/shake.h>

#include <stdio.h>

enum {
    START,
    CRASH,
    CATEGORY_COUNT
};

static const scrap_line_category categories[CATEGORY_COUNT] = {
    [START] = {.name = "start", .priority = 1, .chance = 1, .patience = 5},
    [CRASH] = {.name = "crash", .priority = 2, .chance = 1, .patience = 1},
};

static const scrap_line lines[] = {
    {.name = "start_01", .text = "And they are away, on a lovely afternoon for it.", .seconds = 3},
    {.name = "crash_01", .text = "Into the wall!", .seconds = 1},
    {.name = "crash_02", .text = "That will need paint.", .seconds = 1.5f},
};

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_announcer_def def = scrap_default_announcer();
    def.lines = lines;
    def.line_count = sizeof lines / sizeof lines[0];
    def.categories = categories;
    def.category_count = CATEGORY_COUNT;
    scrap_sim *sim;
    scrap_announcer *announcer;
    if (scrap_sim_create(&sim_def, &sim) || scrap_announcer_create(sim, &def, &announcer))
        return 1;

    scrap_camera camera = scrap_camera_make(scrap_v2(1280, 720), 20);
    camera.look_ahead = 0.3f;
    scrap_shake shake = scrap_shake_make(1);
    scrap_vec2 car = {0, 0}, velocity = {30, 0};
    float seconds = scrap_sim_tick_seconds(sim);
    uint32_t shown = 0;

    for (int tick = 0; tick < 300; tick++) {
        scrap_sim_begin_tick(sim);
        if (tick == 0)
            scrap_announcer_post(announcer, START, 0);
        if (tick == 120) {
            velocity.x = 0;
            scrap_announcer_post(announcer, CRASH, 0);
            scrap_shake_add(&shake, 0.8f);
        }
        car = scrap_vec2_add_scaled(car, velocity, seconds);
        scrap_announcer_step(announcer);
        scrap_sim_end_tick(sim);

        scrap_camera_follow(&camera, car, velocity, seconds);
        scrap_shake_advance(&shake, seconds);
        camera.offset = scrap_shake_offset(&shake);
        scrap_announcer_status now = scrap_announcer_get_status(announcer);
        if (now.serial != shown) {
            shown = now.serial;
            printf("tick %d, car at pixel %.0f: %s\n", tick, (double)scrap_camera_to_screen(&camera, car).x,
                   scrap_announcer_line_text(announcer, now.line));
        }
    }
    scrap_sim_destroy(sim);
    return shown == 2 ? 0 : 1;
}
