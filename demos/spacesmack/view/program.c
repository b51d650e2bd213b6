/* The view as the kit sees it: its life, its tick and the order of its layers. */
#include "view.h"

#include "kit/online/peers.h"

#include <stdlib.h>

static const float tick_seconds = 1.0f / KIT_TICK_RATE;

static bool open_view(kit_app *app) {
    app->view = calloc(1, sizeof(smack_view));
    if (!app->view) {
        kit_warn("out of memory");
        return false;
    }
    smack_load_choices(app);
    return true;
}

static void close_view(kit_app *app) {
    free(app->view);
}

static void begin_run(kit_app *app) {
    smack_view *view = smack_view_of(app);
    view->page = SMACK_TITLE_PAGE;
    view->feedback = kit_feedback_make(6, 0);
    view->last_pointer = kit_pointer(app->input);
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        view->steering[seat] = SMACK_ONE_STICK;
        view->startled[seat] = view->bounce[seat] = 0;
    }
    smack_look(app->run, &view->sight);
    kit_set_listener(app->mixer, SMACK_CAMERA, 14);
}

static void puff_where_things_went(kit_app *app, const smack_sight *before) {
    const smack_sight *now = smack_sight_of(app);
    for (uint32_t i = 0; now->room == before->room && i < before->thing_count; i++) {
        bool is_left = false;
        for (uint32_t j = 0; j < now->thing_count; j++)
            is_left |= now->things[j].number == before->things[i].number;
        if (!is_left)
            kit_emit(app->particles, &(kit_burst){.at = before->things[i].pose.position,
                                                  .sprite = kit_sprite_named(app->canvas, "puff")});
    }
}

static void tick(kit_app *app) {
    smack_view *view = smack_view_of(app);
    const smack_sight before = view->sight;
    smack_look(app->run, &view->sight);
    puff_where_things_went(app, &before);
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        const smack_player *now = &view->sight.players[seat];
        bool has_changed =
            now->tally != before.players[seat].tally || now->seat.flags != before.players[seat].seat.flags;
        view->bounce[seat] = has_changed ? 1 : scrap_max(view->bounce[seat] - 5 * tick_seconds, 0);
        view->startled[seat] = scrap_max(view->startled[seat] - tick_seconds, 0);
    }
    view->track = view->sight.room == SMACK_BRIDGE_BLITZ ? view->track + 5 * view->sight.gauge : 0;
    kit_feedback_tick(&view->feedback);
    smack_keep_seats(app);
    smack_keep_ambience(app);
}

static void draw(kit_app *app, float alpha) {
    smack_view *view = smack_view_of(app);
    uint32_t phase = view->sight.party.phase;
    view->alpha = alpha;
    view->seconds = ((float)(view->sight.tick % (1u << 20)) + alpha) * tick_seconds;
    kit_set_camera(app->canvas, scrap_vec2_add(SMACK_CAMERA, kit_feedback_offset(app, &view->feedback)),
                   SMACK_PIXELS_PER_METRE);
    smack_draw_room(app);
    smack_draw_spots(app);
    /* The players can go on playing in front of these two. */
    if (phase == SCRAP_CONTEST_LOBBY)
        smack_draw_lobby(app);
    else if (phase == SCRAP_CONTEST_STANDINGS)
        smack_draw_standings(app);
    smack_draw_things(app);
    smack_draw_mittens(app);
    if (phase == SCRAP_CONTEST_WINNER)
        smack_draw_winner(app);
    kit_draw_particles(app->canvas, app->particles, 0, alpha);
    kit_draw_popups(app, &view->feedback.popups, alpha);
    if (view->sight.room == SMACK_PLAYGROUND)
        return;
    if (phase == SCRAP_CONTEST_CARD)
        smack_draw_card(app);
    else
        smack_draw_hud(app);
    if (phase == SCRAP_CONTEST_RESULT)
        smack_draw_result(app);
}

static void tick_title(kit_app *app) {
    kit_music(app->mixer, "orbit_waltz", (kit_music_style){.loop = true, .fade = 1});
}

static const kit_language languages[] = {
    {.tag = "en", .name = "English"},
    {.tag = "zh-Hans", .name = "简体中文", .font_package = "fonts-wqy-microhei", .english_name = "Chinese"},
};

const kit_game smack_program = {
    .rules = &smack_rules,
    .title = "Space Smack",
    .summary = "Space Smack: a party of minigames for one to four pairs of hands, on one screen or online.",
    .actions = smack_actions,
    .action_count = SMACK_ACTION_COUNT,
    .theme = {.text = SMACK_CREAM,
              .dim_text = SMACK_LINEN,
              .accent = SMACK_SUN,
              .panel = SMACK_INK,
              .border = 0x7D5A80FF,
              .panel_sprite = "panel",
              .panel_corner = 16,
              .panel_scale = 1.0f / KIT_SCALE,
              .move_sound = "menu_move",
              .accept_sound = "menu_accept",
              .back_sound = "menu_back",
              .banner_sound = "achievement"},
    .online = &kit_peers_online,
    .no_voice = true,
    .joining = true,
    .second_keys = smack_second_keys,
    .languages = languages,
    .language_count = SCRAP_COUNT_OF(languages),
    .smooth_text = true,
    .open = open_view,
    .close = close_view,
    .choose = smack_choose,
    .begin_run = begin_run,
    .read_input = smack_read_input,
    .cue = smack_take_cue,
    .tick = tick,
    .draw = draw,
    .tick_title = tick_title,
    .draw_title = smack_draw_title,
    .pause_rows = smack_seat_rows,
};
