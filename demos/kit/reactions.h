/* What a cue looks, sounds and feels like, as a row of a table; and words that rise from the world.
 *
 *     static const kit_reaction reactions[CUE_COUNT] = {
 *         [CUE_HIT] = {.sound = "hit", .vary = 0.06f, .sparks = 8, .color = GOLD, .shake = 0.1f},
 *     };
 *     if (kit_cue_is_new(app, cue, CUE_COUNT))
 *         kit_react(app, &view->feedback, &reactions[cue->kind], cue);
 *
 * The view calls kit_feedback_tick() on each tick, and on each frame adds kit_feedback_offset() to its
 * camera and calls kit_draw_popups().
 */
#ifndef KIT_REACTIONS_H
#define KIT_REACTIONS_H

#include "kit/app.h"

#include <scrapcore/shake.h>

enum {
    KIT_MAX_POPUPS = 32 /* More replace the oldest. */
};

/* Starts zeroed. */
typedef struct kit_popups {
    struct kit_popup {
        char text[32];
        scrap_vec2 at;
        kit_color color;
        float size, life, left;
    } items[KIT_MAX_POPUPS];
    uint32_t next;
} kit_popups;

void kit_pop_up(kit_popups *popups, scrap_vec2 at, kit_color color, float size, float seconds,
                const char *text);
void kit_popups_tick(kit_popups *popups);
/* Through the canvas's camera. */
void kit_draw_popups(kit_app *app, const kit_popups *popups, float alpha);

/* Squares that fly off in all directions at up to `speed` metres a second, white-hot at first. */
void kit_throw_sparks(kit_app *app, scrap_vec2 at, int count, float speed, kit_color color, int layer);

/* A part left zero does nothing. */
typedef struct kit_reaction {
    const char *sound;
    float gain;         /* 0 means 1. */
    float vary;         /* The pitch is off by up to this share, so that repeats do not tire. */
    bool everywhere;    /* Otherwise the sound comes from the cue's place: see kit_set_listener(). */
    const char *sprite; /* Plays once at the cue's place. */
    const char *words;
    kit_color color; /* Of the sparks and the words. 0 means white. */
    int sparks;
    float shake;  /* Metres. */
    float rumble; /* 0 to 1, for the first player's pad. */
} kit_reaction;

/* What reactions act on. Make a new one as a run begins. */
typedef struct kit_feedback {
    scrap_shake shake;
    kit_popups popups;
    float spark_speed; /* Metres a second, for a few sparks. More fly further. */
    int layer;         /* Of the particles. */
} kit_feedback;

kit_feedback kit_feedback_make(float spark_speed, int layer);
void kit_feedback_tick(kit_feedback *feedback);
/* The shake in metres, scaled by the player's setting. */
scrap_vec2 kit_feedback_offset(const kit_app *app, const kit_feedback *feedback);

/* True for a new cue of a kind below `kinds`. It stops the sound of one that a rollback has cancelled. */
bool kit_cue_is_new(kit_app *app, const scrap_cue *cue, uint32_t kinds);
void kit_react(kit_app *app, kit_feedback *feedback, const kit_reaction *reaction, const scrap_cue *cue);

#endif
