/* Numbrawler's view: what it remembers between frames, and the parts that fill in the kit's callbacks. */
#ifndef BRAWL_VIEW_H
#define BRAWL_VIEW_H

#include "kit/reactions.h"
#include "kit/screens.h"
#include "numbrawler/rules/game.h"

#define BRAWL_DARK 0x14122BFFu
#define BRAWL_TEXT 0xF8EEDCFFu
#define BRAWL_DIM 0x9CC8CCFFu
#define BRAWL_GOLD 0xFFDC3CFFu
#define BRAWL_PALE 0xC4F2EAFFu
#define BRAWL_DANGER 0xFF5A48FFu
#define BRAWL_GREEN 0xBCF05CFFu
#define BRAWL_HERO 0x7638BCFFu
#define BRAWL_DUST 0xDCC48CFFu

#define BRAWL_SCALE 20.0f /* Pixels a metre. */
#define BRAWL_TICK (1.0f / KIT_TICK_RATE)
#define BRAWL_LONG_AGO (-1000.0f)

/* Layers of particles. */
enum {
    BRAWL_ON_FLOOR,
    BRAWL_IN_AIR
};

enum {
    BRAWL_UP,
    BRAWL_LEFT,
    BRAWL_DOWN,
    BRAWL_RIGHT,
    BRAWL_FIRE,
    BRAWL_HOOK,
    BRAWL_HINT,
    BRAWL_OVERLAY,
    BRAWL_AIM_UP,
    BRAWL_AIM_LEFT,
    BRAWL_AIM_DOWN,
    BRAWL_AIM_RIGHT,
    BRAWL_ACTION_COUNT
};

typedef enum brawl_page {
    BRAWL_PAGE_MAIN,
    BRAWL_PAGE_HOW_TO_PLAY,
    BRAWL_PAGE_GUIDE
} brawl_page;

typedef enum brawl_lesson {
    BRAWL_LESSON_MOVE,
    BRAWL_LESSON_FIRE,
    BRAWL_LESSON_HOOK,
    BRAWL_LESSON_SUBTRACT,
    BRAWL_LESSON_HINT,
    BRAWL_LESSON_BUMPER,
    BRAWL_LESSON_COUNT
} brawl_lesson;

/* Times are on the clock `seconds`. */
typedef struct brawl_view {
    bool teach, preview; /* Settings. */
    brawl_page page;
    int guide_row; /* Of the pause menu's field guide. */
    float seconds;
    kit_feedback feedback;
    kit_best best;
    int64_t last_score;
    float score_owed; /* What the counter has yet to roll up. */
    float wave_at, cleared_at, hurt_at, healed_at, bumper_hit_at[NUMB_BUMPERS];
    int64_t clear_bonus;

    uint32_t lessons_learnt;   /* A bit for each. */
    brawl_lesson lesson;       /* BRAWL_LESSON_COUNT if there is nothing to teach now. */
    float lesson_seconds;      /* For which it has shown. */
    uint32_t ranks_introduced; /* A bit for each that has had its caption. */
    uint32_t introduced;
    float introduced_at;

    scrap_vec2 last_pointer;
    float aim;
    bool aims_by_pointer, overlay, restart;
} brawl_view;

/* How a rank looks and sounds. */
typedef struct brawl_creature {
    /* `windup` and `strike` each name a sprite and, for all that attack, a sound. */
    const char *sprite, *windup, *strike;
    kit_color color;
} brawl_creature;

extern const brawl_creature brawl_cast[NUMB_MAX_RANK + 1];
extern const kit_action brawl_actions[BRAWL_ACTION_COUNT];
extern const kit_reaction brawl_reactions[NUMB_CUE_COUNT];
extern const kit_game brawl_program;

/* Forgets what the last life left on the screen. */
void brawl_begin_life(kit_app *app);
void brawl_read_input(kit_app *app, uint32_t player, void *to);
void brawl_cue(kit_app *app, const scrap_cue *cue);
void brawl_leave_trails(kit_app *app);
void brawl_learn(brawl_view *view, brawl_lesson lesson);
void brawl_tick_coach(kit_app *app);
void brawl_tick_title(kit_app *app);
void brawl_draw_title(kit_app *app, float alpha);
void brawl_pause_rows(kit_app *app);

#endif
