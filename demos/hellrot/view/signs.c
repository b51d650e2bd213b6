/* Lessons: the text of the nearest sign, with the controls as they are now. */
#include "hellrot/view/view.h"

#include <stdio.h>
#include <string.h>

#define READING_RANGE 11.0f
#define CLIMBED_PAST 3.0f
#define LINE_WIDTH 250.0f
#define SPACE_WIDTH 4.0f

enum {
    CONTROL_BEGINS = 1,
    CONTROL_ENDS = 2,
    LINE_HEIGHT = 14,
    MAX_TEXT = 512
};

void hellrot_fill_slots(const kit_app *app, const char *text, char *filled, size_t capacity) {
    size_t used = 0;
    filled[0] = '\0';
    while (*text && used < capacity) {
        char slot[16] = "";
        size_t length = *text == '{' ? strcspn(text, "}") : 0;
        if (length > 0 && length < sizeof slot && text[length])
            memcpy(slot, text + 1, length - 1);
        kit_label control = hellrot_control_name(app, slot);
        const char *name = strcmp(slot, "bloater") == 0   ? BOMB_NAME
                           : strcmp(slot, "crystal") == 0 ? TURRET_NAME
                                                          : NULL;
        if (name)
            used += (size_t)snprintf(filled + used, capacity - used, "%s", name);
        else if (control.text[0])
            used += (size_t)snprintf(filled + used, capacity - used, "%c%s%c", CONTROL_BEGINS, control.text,
                                     CONTROL_ENDS);
        else
            used += (size_t)snprintf(filled + used, capacity - used, "%c", *text);
        text += name || control.text[0] ? length + 1 : 1;
    }
}

void hellrot_tick_signs(hellrot_view *view, const hell_game *game) {
    const hell_level *level = hell_level_of(game);
    const hell_piece *nearest = NULL;
    float least = READING_RANGE;
    for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++) {
        if (piece->kind != HELL_PIECE_SIGN || game->player->feet.y > piece->at.y + CLIMBED_PAST)
            continue;
        /* The one being read is favoured, so that two do not flicker. */
        float distance =
            scrap_vec3_distance(piece->at, game->player->feet) - (piece == view->hud.sign ? 1.5f : 0);
        if (distance < least) {
            least = distance;
            nearest = piece;
        }
    }
    view->hud.sign_age = nearest == view->hud.sign ? view->hud.sign_age + TICK_SECONDS : 0;
    view->hud.sign = nearest;
}

/* Flows words and key caps into lines, and returns their height. With a NULL `corner` it only measures. */
static float flow(kit_app *app, const char *text, const scrap_vec2 *corner) {
    scrap_vec2 pen = {0, 0};
    while (*text) {
        bool control = *text == CONTROL_BEGINS;
        size_t length = control ? strcspn(++text, "\2") : strcspn(text, " \n\1");
        char word[MAX_TEXT];
        kit_copy_text(word, length + 1, text);
        kit_text_style style = {.color = control ? INK : LIMEWASH};
        float width = kit_text_size(app->canvas, style, word).x + (control ? 6.0f : 0.0f);
        if (pen.x > 0 && pen.x + width > LINE_WIDTH && length > 1)
            pen = scrap_v2(0, pen.y + LINE_HEIGHT);
        if (corner && control)
            kit_fill_rounded(app->canvas, (kit_rect){corner->x + pen.x, corner->y + pen.y, width, 12},
                             SAFFRON);
        if (corner)
            kit_text(app->canvas, scrap_v2(corner->x + pen.x + (control ? 3.0f : 0.0f), corner->y + pen.y),
                     style, word);
        text += length + (control && text[length]);
        pen.x += width + (*text == ' ' ? SPACE_WIDTH : 1);
        if (*text == '\n')
            pen = scrap_v2(0, pen.y + LINE_HEIGHT);
        text += *text == ' ' || *text == '\n';
    }
    return pen.y + LINE_HEIGHT;
}

/* An arena first names the controls, for a player who began there. Later, nothing covers the fight. */
static const char *text_due(const hell_run *run, const hell_piece *sign) {
    bool arena = run->level >= HELL_ARENA_1;
    if (arena && run->level_ticks < 5 * KIT_TICK_RATE)
        return "{move} runs, {jump} jumps and {fire} fires. Hold {hook} to hook, and {pull} to wind in.";
    return sign && (!arena || run->level_ticks < 12 * KIT_TICK_RATE) ? sign->text : NULL;
}

void hellrot_draw_sign(const hellrot_moment *now) {
    const hellrot_hud *hud = &now->view->hud;
    const char *text = text_due(now->game->run, hud->sign);
    if (!text)
        return;
    char filled[MAX_TEXT];
    hellrot_fill_slots(now->app, text, filled, sizeof filled);
    float height = flow(now->app, filled, NULL) + 14, rise = scrap_max(1 - hud->sign_age * 6, 0);
    kit_rect panel = {(KIT_WIDTH - LINE_WIDTH) / 2 - 11, KIT_HEIGHT - 14 - height + 16 * rise * rise,
                      LINE_WIDTH + 22, height};
    kit_panel(now->app->ui, panel);
    flow(now->app, filled, &(scrap_vec2){panel.x + 11, panel.y + 8});
}
