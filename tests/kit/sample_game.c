#include "sample_game.h"

#include <scrapcore/random.h>
#include <scrapcore/state.h>

#include <stdlib.h>
#include <string.h>

uint64_t sample_faulty_tick, sample_new_cues;

typedef struct sample_input {
    int8_t x, y;
    uint8_t fire;
} sample_input;

typedef struct sample_state {
    scrap_vec2 at;
    uint32_t shots, steps_right, luck;
} sample_state;

typedef struct sample_run {
    scrap_sim *sim;
    sample_state *state;
    uint32_t seats, steps_outside_the_sim;
    bool leaky;
} sample_run;

static void destroy(void *game) {
    scrap_sim_destroy(((sample_run *)game)->sim);
    free(game);
}

static scrap_result create(const kit_setup *setup, void **game) {
    sample_run *run = calloc(1, sizeof *run);
    if (!run)
        return SCRAP_ERROR_MEMORY;
    scrap_sim_def def = scrap_default_sim();
    def.seed = setup->seed;
    scrap_state_def block = scrap_default_state();
    block.name = "dot";
    block.item_size = sizeof(sample_state);
    void *state = NULL;
    if (scrap_sim_create(&def, &run->sim) || scrap_block_create(run->sim, &block, &state)) {
        destroy(run);
        return SCRAP_ERROR_MEMORY;
    }
    run->state = state;
    run->seats = setup->seats;
    run->leaky = strcmp(setup->scene, "leaky") == 0;
    run->state->luck = setup->blob_size > 0 ? *(const uint8_t *)setup->blob : 0;
    *game = run;
    return SCRAP_OK;
}

static scrap_sim *sim_of(void *game) {
    return ((sample_run *)game)->sim;
}

static scrap_result step(void *game, const void *inputs) {
    sample_run *run = game;
    sample_state *state = run->state;
    scrap_sim_begin_tick(run->sim);
    for (uint32_t seat = 0; seat < run->seats; seat++) {
        sample_input input = ((const sample_input *)inputs)[seat];
        state->at = scrap_vec2_add_scaled(state->at, scrap_v2(input.x, input.y), 0.001f);
        state->steps_right += input.x > 0;
        if (input.fire)
            scrap_sim_cue(run->sim, 0, ++state->shots, state->at, 1);
    }
    state->luck += scrap_rng_below(scrap_sim_rng(run->sim, 0), 10);
    state->luck += run->leaky ? run->steps_outside_the_sim++ : 0;
    state->luck += sample_faulty_tick != 0 && sample_faulty_tick == scrap_sim_tick(run->sim);
    return scrap_sim_end_tick(run->sim);
}

static void bot(void *game, uint32_t seat, void *input) {
    uint64_t tick = scrap_sim_tick(sim_of(game)) + seat;
    *(sample_input *)input = (sample_input){.x = tick % 40 < 20 ? 127 : -127, .fire = tick % 10 == 0};
}

static int64_t score(const void *game) {
    return ((const sample_run *)game)->state->luck;
}

static uint64_t count(const void *game, uint32_t index) {
    const sample_state *state = ((const sample_run *)game)->state;
    return index == 0 ? state->shots : state->steps_right;
}

static const char *const scenes[] = {"plain", "leaky"}, *const count_names[] = {"shot", "step_right"};

const kit_rules sample_rules = {.name = "sample",
                                .version = 1,
                                .min_seats = 1,
                                .max_seats = 4,
                                .input_size = sizeof(sample_input),
                                .scenes = scenes,
                                .scene_count = 2,
                                .count_names = count_names,
                                .count_count = 2,
                                .create = create,
                                .destroy = destroy,
                                .sim = sim_of,
                                .step = step,
                                .bot = bot,
                                .score = score,
                                .count = count};

const kit_action sample_actions[SAMPLE_ACTION_COUNT] = {
    {"left", "Walk left", "A, Left", "Left stick left, D-pad left"},
    {"right", "Walk right", "D, Right", "Left stick right, D-pad right"},
    {"down", "Walk down", "S, Down", "Left stick down, D-pad down"},
    {"up", "Walk up", "W, Up", "Left stick up, D-pad up"},
    {"fire", "Fire", "Left click, Space", "RT, A"},
};

static uint32_t choose(kit_app *app, uint32_t seats, void *blob) {
    (void)seats;
    *(uint8_t *)blob = (uint8_t)scrap_settings_int(app->profile, "dot", "luck", 0, 0, 255);
    return 1;
}

static void read_input(kit_app *app, uint32_t player, void *input) {
    scrap_vec2 walk = kit_direction(app->input, player, SAMPLE_LEFT, SAMPLE_RIGHT, SAMPLE_DOWN, SAMPLE_UP);
    *(sample_input *)input = (sample_input){scrap_axis_pack(walk.x), scrap_axis_pack(walk.y),
                                            kit_pressed(app->input, player, SAMPLE_FIRE)};
}

static void cue(kit_app *app, const scrap_cue *shot) {
    if (shot->status != SCRAP_CUE_NEW)
        return;
    sample_new_cues++;
    kit_play(app->mixer, "blip", (kit_sound){0});
    kit_emit(app->particles, &(kit_burst){.at = shot->position, .count = 9, .spread = SCRAP_TAU, .speed = 9});
}

static void draw(kit_app *app, float alpha) {
    kit_fill(app->canvas, KIT_SCREEN, 0x203040FF);
    kit_fill_circle(app->canvas, kit_to_screen(app->canvas, ((sample_run *)app->run)->state->at), 8,
                    KIT_WHITE);
    kit_draw_particles(app->canvas, app->particles, 0, alpha);
}

static void draw_title(kit_app *app, float alpha) {
    (void)alpha;
    kit_fill(app->canvas, KIT_SCREEN, 0x402030FF);
    kit_menu_begin(app->ui, "title", (kit_menu_style){.title = "Sample", .no_back = true});
    if (kit_button(app->ui, "Play"))
        kit_start_run(app, 1);
    if (kit_button(app->ui, "Settings"))
        kit_open_settings(app);
    if (kit_button(app->ui, "Quit"))
        kit_quit(app);
    kit_menu_end(app->ui);
}

const kit_game sample_game = {.rules = &sample_rules,
                              .title = "Kit sample",
                              .assets = TEST_ASSETS,
                              .actions = sample_actions,
                              .action_count = SAMPLE_ACTION_COUNT,
                              .choose = choose,
                              .read_input = read_input,
                              .cue = cue,
                              .draw = draw,
                              .draw_title = draw_title};
