/* An announcer with translated lines, a camera, a shake and a playlist. */
#include "parts.h"

typedef struct show_state {
    scrap_camera camera;
    scrap_shake shake;
    scrap_playlist music;
} show_state;

static void create_strings(scenario *s) {
    static const char *const languages[] = {"en", "fr"};
    static const char *const cells[] = {"kill_01", "Crate {n} is gone", "Caisse {n} brisée",
                                        "quota",   "Quota met",         NULL};
    scrap_string_table_def def = scrap_default_string_table();
    def.languages = languages;
    def.language_count = LENGTH_OF(languages);
    def.cells = cells;
    def.row_count = 2;
    def.allocate = s->options.sim.allocate;
    def.release = s->options.sim.release;
    def.allocator_user = s->options.sim.allocator_user;
    scrap_result result = scrap_string_table_create(&def, &s->strings);
    if (s->failure == SCRAP_OK)
        s->failure = result;
}

static void create(scenario *s) {
    static const scrap_line lines[] = {{.name = "kill_01", .text = "One less.", .seconds = 1},
                                       {.name = "kill_02", .text = "Splinters.", .seconds = 1.5f},
                                       {.name = "quota", .text = "That will do.", .categories = "silence"}};
    static const scrap_line_category categories[] = {
        [ON_KILL] = {.name = "kill", .chance = 0.9f, .patience = 2},
        [ON_QUOTA] = {.name = "quota", .priority = 1, .chance = 1, .flags = SCRAP_LINE_MUST_PLAY},
        [ON_SILENCE] = {.name = "silence", .chance = 1}};
    s->show = create_block(s, "show", sizeof *s->show);
    scrap_announcer_def def = scrap_default_announcer();
    def.lines = lines;
    def.line_count = LENGTH_OF(lines);
    def.categories = categories;
    def.category_count = LENGTH_OF(categories);
    def.repeat_delay = def.idle_min = 1;
    def.idle_max = 2;
    def.idle_category = ON_SILENCE;
    scrap_announcer_create(s->sim, &def, &s->announcer);
    create_strings(s);
}

static void fill(scenario *s) {
    s->show->camera = scrap_camera_make(scrap_v2(1280, 720), 40);
    s->show->camera.look_ahead = 0.3f;
    s->show->camera.bounds = (scrap_aabb){{-HALF_WIDTH, -HALF_HEIGHT}, {HALF_WIDTH, HALF_HEIGHT}};
    s->show->shake = scrap_shake_make(scrap_sim_seed(s->sim));
    scrap_playlist_start(&s->show->music, 3, scrap_sim_seed(s->sim));
}

static void step(scenario *s, const seat_input *inputs) {
    static const float track_seconds[] = {1, 2, 1.5f};
    (void)inputs;
    show_state *show = s->show;
    if (tick_of(s) % 400 == 0)
        scrap_announcer_say(s->announcer, 1, ON_KILL, 0);
    if (tick_of(s) % 400 == 10)
        scrap_announcer_cancel_all(s->announcer);
    scrap_announcer_step(s->announcer);
    NOTE_EVENTS(s, SEEN_ANNOUNCER, scrap_announcer_event, scrap_announcer_events, s->announcer, kind);
    scrap_announcer_status speech = scrap_announcer_get_status(s->announcer);
    char subtitle[32] = "";
    scrap_string_format(s->strings, scrap_string_table_match(s->strings, "fr_CA"),
                        scrap_announcer_line_name(s->announcer, speech.line),
                        &(scrap_string_value){.name = "n", .number = (int64_t)speech.user}, 1, subtitle,
                        sizeof subtitle);
    digest(s, subtitle, sizeof subtitle);

    float seconds = scrap_sim_tick_seconds(s->sim);
    scrap_world_event event;
    for (uint32_t i = 0; scrap_world_events(s->world, i, &event, 1); i++)
        scrap_shake_add(&show->shake, 0.1f);
    scrap_shake_advance(&show->shake, seconds);
    show->camera.offset = scrap_shake_offset(&show->shake);
    scrap_camera_follow(&show->camera, pilot_position(s, 0),
                        scrap_body_velocity(s->world, s->state->pilots[0].body), seconds);
    scrap_camera stars = scrap_camera_parallax(&show->camera, scrap_v2(0.2f, 0.2f));
    DIGEST(s, scrap_tiling, scrap_camera_tiling(&stars, scrap_v2(8, 8)));
    scrap_playlist_advance(&show->music, track_seconds, seconds);
}

const scenario_part show_part = {create, fill, step};
