#include "kit/reactions.h"

#include "kit/screens.h"

static const float tick_seconds = 1.0f / KIT_TICK_RATE;

void kit_pop_up(kit_popups *popups, scrap_vec2 at, kit_color color, float size, float seconds,
                const char *text) {
    struct kit_popup *popup = &popups->items[popups->next++ % KIT_MAX_POPUPS];
    *popup = (struct kit_popup){.at = at, .color = color, .size = size, .life = seconds, .left = seconds};
    kit_copy_text(popup->text, sizeof popup->text, text);
}

void kit_popups_tick(kit_popups *popups) {
    for (int i = 0; i < KIT_MAX_POPUPS; i++)
        popups->items[i].left = scrap_max(popups->items[i].left - tick_seconds, 0);
}

void kit_draw_popups(kit_app *app, const kit_popups *popups, float alpha) {
    for (int i = 0; i < KIT_MAX_POPUPS; i++) {
        const struct kit_popup *popup = &popups->items[i];
        if (popup->left <= 0)
            continue;
        float left = scrap_min((popup->left + (1 - alpha) * tick_seconds) / popup->life, 1);
        scrap_vec2 at = kit_to_screen(app->canvas, popup->at);
        at.y -= 18 + 22 * (1 - left * left * left);
        kit_text(app->canvas, at,
                 kit_headline(app->ui, kit_fade(popup->color, scrap_min(left * 4, 1)), popup->size),
                 popup->text);
    }
}

void kit_throw_sparks(kit_app *app, scrap_vec2 at, int count, float speed, kit_color color, int layer) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .count = count,
                                          .spread = SCRAP_TAU,
                                          .speed = speed,
                                          .life = 0.7f,
                                          .vary = 0.7f,
                                          .drag = 3,
                                          .size = 2,
                                          .end_size = 0.5f,
                                          .color = kit_mix(color, KIT_WHITE, 0.6f),
                                          .end_color = color,
                                          .layer = layer});
}

kit_feedback kit_feedback_make(float spark_speed, int layer) {
    return (kit_feedback){.shake = scrap_shake_make(1), .spark_speed = spark_speed, .layer = layer};
}

void kit_feedback_tick(kit_feedback *feedback) {
    scrap_shake_advance(&feedback->shake, tick_seconds);
    kit_popups_tick(&feedback->popups);
}

scrap_vec2 kit_feedback_offset(const kit_app *app, const kit_feedback *feedback) {
    return scrap_vec2_scale(scrap_shake_offset(&feedback->shake), (float)app->preferences.shake / 100);
}

bool kit_cue_is_new(kit_app *app, const scrap_cue *cue, uint32_t kinds) {
    if (cue->status == SCRAP_CUE_CANCELLED)
        kit_stop(app->mixer, cue->number);
    return cue->status == SCRAP_CUE_NEW && cue->kind < kinds;
}

void kit_react(kit_app *app, kit_feedback *feedback, const kit_reaction *reaction, const scrap_cue *cue) {
    kit_color color = reaction->color ? reaction->color : KIT_WHITE;
    if (reaction->sound)
        kit_play(app->mixer, reaction->sound,
                 (kit_sound){.gain = reaction->gain,
                             .pitch = 1 + kit_random(app->particles, -reaction->vary, reaction->vary),
                             .key = cue->number,
                             .at = cue->position,
                             .placed = !reaction->everywhere});
    if (reaction->sprite)
        kit_emit(app->particles, &(kit_burst){.at = cue->position,
                                              .sprite = kit_sprite_named(app->canvas, reaction->sprite),
                                              .layer = feedback->layer});
    if (reaction->sparks > 0)
        kit_throw_sparks(app, cue->position, reaction->sparks,
                         feedback->spark_speed * (1 + 0.05f * (float)reaction->sparks), color,
                         feedback->layer);
    if (reaction->words)
        kit_pop_up(&feedback->popups, cue->position, color, 1, 1.2f, reaction->words);
    scrap_shake_add(&feedback->shake, reaction->shake);
    if (reaction->rumble > 0)
        kit_rumble(app->input, 0, reaction->rumble, 0.06f + 0.3f * reaction->rumble);
}
