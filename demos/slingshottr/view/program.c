/* The game as the kit sees it. */
#include "controls.h"
#include "effects.h"
#include "files.h"
#include "slingshottr/online/session.h"
#include "title.h"

const kit_game sling_program = {
    .rules = &sling_rules,
    .title = "Slingshottr",
    .summary = "Tether scrap and fling it into the station, sector after sector, against a rising quota.",
    .actions = view_actions,
    .action_count = VIEW_ACTION_COUNT,
    .profile_version = VIEW_PROFILE_VERSION,
    .theme = {.text = VIEW_TEXT,
              .dim_text = VIEW_DIM,
              .accent = VIEW_GOLD,
              .panel_sprite = "panel",
              .panel_corner = 8,
              .move_sound = "menu_move",
              .accept_sound = "menu_accept",
              .back_sound = "menu_back",
              .banner_sound = "banner"},
    .own_cursor = true,
    .online = &sling_online,
    .open = view_open,
    .close = view_close,
    .choose = view_choose,
    .write_content = view_write_script_hash,
    .read_content = view_check_script_hash,
    .begin_run = view_begin_run,
    .end_run = view_end_run,
    .read_input = view_read_input,
    .cue = view_cue,
    .tick = view_tick,
    .draw = view_draw,
    .tick_title = view_tick_title,
    .draw_title = view_draw_title,
    .settings_rows = view_settings_rows,
};
