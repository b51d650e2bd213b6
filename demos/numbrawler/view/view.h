/* Minus Tide's view: what it remembers between frames, and the parts that fill in the kit's callbacks. */
#ifndef TIDE_VIEW_H
#define TIDE_VIEW_H

#include "kit/reactions.h"
#include "kit/screens.h"
#include "numbrawler/rules/game.h"

#define TIDE_DARK 0x14122BFFu
#define TIDE_TEXT 0xF8EEDCFFu
#define TIDE_DIM 0x9CC8CCFFu
#define TIDE_GOLD 0xFFDC3CFFu
#define TIDE_FOAM 0xC4F2EAFFu
#define TIDE_DANGER 0xFF5A48FFu
#define TIDE_GREEN 0xBCF05CFFu
#define TIDE_INK 0x7638BCFFu
#define TIDE_SAND 0xDCC48CFFu

#define TIDE_SCALE 20.0f /* Pixels a metre. */
#define TIDE_TICK (1.0f / KIT_TICK_RATE)
#define TIDE_LONG_AGO (-1000.0f)

/* Layers of particles. */
enum {
    TIDE_ON_BED,
    TIDE_IN_AIR
};

enum {
    TIDE_UP,
    TIDE_LEFT,
    TIDE_DOWN,
    TIDE_RIGHT,
    TIDE_SQUIRT,
    TIDE_GRAB,
    TIDE_HINT,
    TIDE_OVERLAY,
    TIDE_AIM_UP,
    TIDE_AIM_LEFT,
    TIDE_AIM_DOWN,
    TIDE_AIM_RIGHT,
    TIDE_ACTION_COUNT
};

typedef enum tide_page {
    TIDE_PAGE_MAIN,
    TIDE_PAGE_HOW_TO_PLAY,
    TIDE_PAGE_GUIDE
} tide_page;

typedef enum tide_lesson {
    TIDE_LESSON_SWIM,
    TIDE_LESSON_SQUIRT,
    TIDE_LESSON_GRAB,
    TIDE_LESSON_SUBTRACT,
    TIDE_LESSON_HINT,
    TIDE_LESSON_POST,
    TIDE_LESSON_COUNT
} tide_lesson;

/* Times are on the clock `seconds`. */
typedef struct tide_view {
    bool teach, preview; /* Settings. */
    tide_page page;
    int guide_row; /* Of the pause menu's field guide. */
    float seconds;
    kit_feedback feedback;
    kit_best best;
    int64_t last_score;
    float score_owed; /* What the counter has yet to roll up. */
    float surf_at, cleared_at, hurt_at, healed_at, post_hit_at[NUMB_BUMPERS];
    int64_t clear_bonus;

    uint32_t lessons_learnt; /* A bit for each. */
    tide_lesson lesson;      /* TIDE_LESSON_COUNT if there is nothing to teach now. */
    float lesson_seconds;    /* For which it has shown. */
    uint32_t to_introduce;   /* A bit for each rank that waits for its caption. */
    uint32_t introduced;
    float introduced_at;

    scrap_vec2 last_pointer;
    float aim;
    bool aims_by_pointer, overlay, restart;
} tide_view;

/* How a rank looks and sounds, and what the player is told of it. */
typedef struct tide_creature {
    const char *name, *advice;
    /* `windup` and `strike` each name a sprite and, for all that attack, a sound. */
    const char *sprite, *windup, *strike;
    kit_color color;
} tide_creature;

extern const tide_creature tide_cast[NUMB_MAX_RANK + 1];
extern const kit_action tide_actions[TIDE_ACTION_COUNT];
extern const kit_reaction tide_reactions[NUMB_CUE_COUNT];
extern const kit_game tide_program;

/* Forgets what the last life left on the screen. */
void tide_begin_life(kit_app *app);
void tide_read_input(kit_app *app, uint32_t player, void *input);
void tide_cue(kit_app *app, const scrap_cue *cue);
void tide_leave_wakes(kit_app *app);
void tide_learn(tide_view *view, tide_lesson lesson);
void tide_tick_coach(kit_app *app);
void tide_tick_title(kit_app *app);
void tide_draw_title(kit_app *app, float alpha);
void tide_pause_rows(kit_app *app);

#endif
