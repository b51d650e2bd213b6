/* Teaches one control at a time, and names each new creature, at the foot of the screen. */
#include "stage.h"

static const float caption_seconds = 6, patience_seconds = 12;

static const struct {
    uint32_t action;
    const char *text;
} lessons[BRAWL_LESSON_COUNT] = {
    [BRAWL_LESSON_MOVE] = {BRAWL_UP, "Swim"},
    [BRAWL_LESSON_FIRE] = {BRAWL_FIRE, "Shoot to wear down the shields"},
    [BRAWL_LESSON_HOOK] = {BRAWL_HOOK, "Hook a gold number"},
    [BRAWL_LESSON_SUBTRACT] = {BRAWL_HOOK, "Stand between two, and hook one"},
    [BRAWL_LESSON_HINT] = {BRAWL_HINT, "Show a good throw"},
    [BRAWL_LESSON_BUMPER] = {BRAWL_HOOK, "Hook a bumper to get away"},
};

static bool is_due(const numb_game *game, brawl_lesson lesson) {
    uint32_t present = 0, bare = 0;
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const numb_enemy *enemy = scrap_pool_get(game->enemies, id);
        present += enemy->pose != NUMB_APPEARING;
        bare += enemy->shields == 0;
    }
    switch (lesson) {
    case BRAWL_LESSON_FIRE:
        return present > bare;
    case BRAWL_LESSON_HOOK:
        return bare > 0;
    case BRAWL_LESSON_SUBTRACT:
        return bare > 0 && present > 1;
    case BRAWL_LESSON_HINT:
    case BRAWL_LESSON_BUMPER:
        return game->run->subtractions > 1 && present > 2;
    default:
        return true;
    }
}

static brawl_lesson present_lesson(const kit_app *app) {
    const brawl_view *view = app->view;
    const numb_game *game = app->run;
    if (view->teach && kit_is_played(app) && game->run->over_ticks == 0)
        for (brawl_lesson lesson = 0; lesson < BRAWL_LESSON_COUNT; lesson++)
            if (!(view->lessons_learnt >> lesson & 1) && is_due(game, lesson))
                return lesson;
    return BRAWL_LESSON_COUNT;
}

void brawl_learn(brawl_view *view, brawl_lesson lesson) {
    view->lessons_learnt |= 1u << lesson;
}

void brawl_tick_coach(kit_app *app) {
    brawl_view *view = app->view;
    const numb_game *game = app->run;
    if (game->pem->pose == NUMB_PEM_RUNNING && game->pem->pose_ticks > 15)
        brawl_learn(view, BRAWL_LESSON_MOVE);
    brawl_lesson lesson = present_lesson(app);
    view->lesson_seconds = lesson == view->lesson ? view->lesson_seconds + BRAWL_TICK : 0;
    view->lesson = lesson;
    /* The game can be played without the last two, so they do not nag. */
    if (lesson >= BRAWL_LESSON_HINT && lesson < BRAWL_LESSON_COUNT && view->lesson_seconds > patience_seconds)
        brawl_learn(view, lesson);
    for (uint32_t rank = 1; rank <= NUMB_MAX_RANK; rank++)
        if ((game->run->ranks_met & ~view->ranks_introduced) >> rank & 1 &&
            view->seconds - view->introduced_at > caption_seconds) {
            view->ranks_introduced |= 1u << rank;
            view->introduced = rank;
            view->introduced_at = view->seconds;
        }
}

static void draw_caption(const brawl_stage *stage) {
    float since = stage->seconds - stage->view->introduced_at;
    float shown = scrap_min(5 * scrap_min(since, caption_seconds - since), 1);
    if (shown <= 0)
        return;
    const brawl_creature *creature = &brawl_cast[stage->view->introduced];
    const numb_kind *kind = &numb_kinds[stage->view->introduced];
    kit_text_style name = {.color = creature->color, .bold = true}, advice = {.color = BRAWL_TEXT};
    float name_width = kit_text_size(stage->canvas, name, kind->name).x + 8;
    float width = 42 + name_width + kit_text_size(stage->canvas, advice, kind->advice).x;
    kit_rect plate = {(float)(int)((KIT_WIDTH - width) / 2), KIT_HEIGHT - 23 * shown, width, 30};
    kit_panel(stage->ui, plate);
    brawl_icon(stage, "tag", scrap_v2(plate.x + 16.5f, plate.y + 14),
               (kit_look){.frame = (int)stage->view->introduced});
    kit_text(stage->canvas, scrap_v2(plate.x + 30, plate.y + 8), name, kind->name);
    kit_text(stage->canvas, scrap_v2(plate.x + 30 + name_width, plate.y + 8), advice, kind->advice);
}

void brawl_draw_coaching(const brawl_stage *stage) {
    draw_caption(stage);
    brawl_lesson lesson = stage->view->lesson;
    if (lesson == BRAWL_LESSON_COUNT)
        return;
    kit_label keys = kit_direction_name(stage->app, 0, BRAWL_UP);
    scrap_vec2 at = {KIT_WIDTH / 2.0f, KIT_HEIGHT - 40};
    float opacity = scrap_min(4 * stage->view->lesson_seconds, 1);
    kit_prompt(stage->ui, at, KIT_CENTER,
               lesson == BRAWL_LESSON_MOVE ? keys.text
                                           : kit_control_name(stage->app->input, 0, lessons[lesson].action),
               lessons[lesson].text, opacity);
    if (lesson == BRAWL_LESSON_FIRE && !stage->view->aims_by_pointer)
        kit_prompt(stage->ui, scrap_v2(at.x, at.y - 15), KIT_CENTER,
                   kit_direction_name(stage->app, 0, BRAWL_AIM_UP).text, "Aim", opacity);
}
