/* Teaches the controls one at a time, and says what to do in a fix. */
#include "controls.h"
#include "hud.h"

enum {
    FLOWN = 1 << 0,
    HOOKED = 1 << 1,
    REELED = 1 << 2,
    DELIVERED = 1 << 3,
    SEEN_CREW = 1 << 4
};

void view_note_lessons(kit_app *app) {
    sling_view *view = app->view;
    const sling_game *game = app->run;
    for (uint32_t i = 0; i < app->local_players; i++) {
        const sling_player *player = &game->players[app->seat_of[i]];
        bool towing = !SCRAP_ID_IS_NULL(player->tether);
        view->pilots[i].lessons |= (player->throttle > 0.5f ? FLOWN : 0) | (towing ? HOOKED : 0) |
                                   (towing && (player->buttons & SLING_BUTTON_REEL) ? REELED : 0) |
                                   (player->pieces_deposited >= 2 ? DELIVERED : 0) |
                                   (kit_held(app->input, i, VIEW_CREW) ? SEEN_CREW : 0);
    }
}

static const char *trouble_of(const sling_game *game, const sling_player *player) {
    if (player->status == SLING_PLAYER_LOST)
        return "Your ship is lost. You return in the next sector.";
    if (player->status == SLING_PLAYER_DISABLED)
        return "Disabled! A team-mate can tow you to the repair station.";
    if (player->conditions & SLING_BEING_CUT)
        return "Cutter! Fly flat out, or into the repair field.";
    if (player->conditions & SLING_IRRADIATED)
        return "Radiation! Keep your distance.";
    if (view_health(player) < 0.3f && !(player->conditions & SLING_BEING_REPAIRED))
        return "Hull critical! Head for the repair station.";
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (game->players[seat].status == SLING_PLAYER_DISABLED)
            return "A team-mate is down. Tow them to the repair station.";
    if ((game->run->event.effects & SLING_EFFECT_NO_DEPOSITS) && !SCRAP_ID_IS_NULL(player->tether))
        return "Deposits are closed. Park it beside the station.";
    return NULL;
}

/* Lines of advice, which stack upwards from above the subtitles. */
typedef struct advice {
    const view_stage *stage;
    scrap_vec2 at;
} advice;

static void teach(advice *next, const char *control, const char *text) {
    kit_prompt(next->stage->ui, next->at, KIT_CENTER, control, text, 1);
    next->at.y -= 16;
}

static void teach_action(advice *next, uint32_t action, const char *text) {
    teach(next, kit_control_name(next->stage->app->input, next->stage->pane_index, action), text);
}

static void teach_controls(advice *next) {
    const view_stage *stage = next->stage;
    uint32_t lessons = stage->view->pilots[stage->pane_index].lessons;
    bool toggles = stage->view->options.toggle_tether;
    if (!SCRAP_ID_IS_NULL(stage->player->tether)) {
        if (!(lessons & REELED))
            teach_action(next, VIEW_REEL, "Reel in to swing faster");
        if (!(lessons & DELIVERED))
            teach_action(next, VIEW_TETHER,
                         toggles ? "Press to fling it at the station" : "Let go to fling it at the station");
    } else if (!(lessons & HOOKED)) {
        if (!kit_uses_pad(stage->app->input, stage->pane_index) && stage->pane_index == 0)
            teach_action(next, VIEW_TETHER_NEAREST, "Or hold for the nearest");
        teach_action(next, VIEW_TETHER,
                     toggles ? "Tether scrap that is in reach" : "Hold to tether scrap in reach");
    } else if ((lessons & DELIVERED) && !(lessons & SEEN_CREW) && stage->game->run->sector.number == 1) {
        teach_action(next, VIEW_CREW, "See who has brought in what");
    }
    if (!(lessons & FLOWN))
        teach(next, kit_direction_name(stage->app, stage->pane_index, VIEW_FLY_UP).text, "Fly");
}

void view_draw_coaching(const view_stage *stage) {
    const sling_game *game = stage->game;
    if (game->run->phase != SLING_PHASE_PLAYING || view_is_shopping(stage))
        return;
    kit_rect area = stage->pane->area;
    advice next = {stage,
                   {view_middle(area).x, area.y + area.h - (area.y + area.h < KIT_HEIGHT ? 26.0f : 66.0f)}};
    const char *trouble = trouble_of(game, stage->player);
    if (trouble) {
        kit_text_style style = view_ink(kit_mix(VIEW_RED, 0xFFD6B8FF, view_pulse(stage, 1.5f)), KIT_CENTER);
        style.wrap = area.w - 20;
        style.bold = true;
        kit_text(stage->canvas, next.at, style, trouble);
    } else if (stage->view->options.lessons && kit_is_played(stage->app) && game->run->sector.number <= 2) {
        teach_controls(&next);
    }
}
