/* What Sauthvia's view remembers, and its parts. It only reads the rules' state. */
#ifndef SAUTH_VIEW_H
#define SAUTH_VIEW_H

#include "editor.h"
#include "kit/reactions.h"
#include "kit/screens.h"
#include "sauthvia/rules/game.h"

#define VIEW_TICK_SECONDS (1.0f / KIT_TICK_RATE)
#define VIEW_ART_SCALE 36.0f /* A sprite's pixels in a unit. */
#define VIEW_LONG_AGO (-1000.0f)
#define VIEW_HEARTBEAT_SECONDS 0.9f

#define VIEW_INK 0x1E1024FFu
#define VIEW_CREAM 0xFAEEC8FFu
#define VIEW_DIM 0xC0A0A8FFu
#define VIEW_GOLD 0xF8CC52FFu
#define VIEW_FLAME 0xFB8A26FFu
#define VIEW_RED 0xF0483AFFu
#define VIEW_ICE 0x94DCF6FFu
#define VIEW_ROSE 0xFA78AEFFu
#define VIEW_LEAF 0x8CD44CFFu

/* Layers of particles. */
enum {
    VIEW_BEHIND,
    VIEW_IN_FRONT
};

enum {
    VIEW_UP,
    VIEW_LEFT,
    VIEW_DOWN,
    VIEW_RIGHT,
    VIEW_FIRE,
    VIEW_SELECT,
    VIEW_CLICK,
    VIEW_REMOVE,
    VIEW_UNDO,
    VIEW_PREVIOUS_PATH,
    VIEW_NEXT_PATH,
    VIEW_NEXT_ENEMY,
    VIEW_ACTION_COUNT
};

/* The cards on the table. */
typedef struct view_draft {
    uint32_t focus;
    uint32_t pick; /* For the next input: 1 to 3, or 0. */
    bool armed;    /* The player has stopped firing, so a press now means a choice. */
    float opened_at, fired_at;
    float lift[SCRAP_MAX_DRAFT_CARDS];
    scrap_vec2 pointer; /* Where the mouse was, so that only a move changes the focus. */
} view_draft;

/* The dragon after its death, which the rules no longer move. */
typedef struct view_fall {
    scrap_vec2 position, previous, velocity;
    float angle;
    bool landed;
} view_fall;

typedef struct sauth_view {
    sauth_content content;
    view_editor editor;
    bool teaches; /* The setting. */
    bool reading; /* The page on how to play is up. */
    kit_best best;
    kit_feedback feedback;

    float seconds;
    float flight_seconds; /* Stands still during a draft. */
    float pace;           /* Of the latest tick: 1 if the world moved, else 0. */
    double scroll;        /* Units of ground that have gone by. */
    float hour;           /* Follows the wave. */
    float height;         /* Follows the dragon, for the parallax. */
    double score_shown;
    float level_shown, wing_beat;

    /* When things last happened, on the view's clock. */
    float roared_at, hurt_at, healed_at, killed_at, wave_at, cleared_at, picked_at, heartbeat_at;
    struct {
        const char *sound;
        float at;
    } heard[SAUTH_CUE_COUNT];
    uint32_t streak, picked;
    uint32_t flown_ticks, fired_ticks; /* For the lessons. */
    uint32_t drafting;                 /* The level whose cards are up, or 0. */
    view_draft draft;
    view_fall fall;
    bool restart; /* Asked for since the last tick. */
} sauth_view;

/* One moment to draw. On the title screen there is no game. */
typedef struct view_stage {
    kit_app *app;
    sauth_view *view;
    const sauth_game *game;
    kit_canvas *canvas;
    kit_ui *ui;
    float alpha, seconds, flight_seconds;
    float zoom; /* 1 unless the editor shows more than the screen. */
} view_stage;

extern const kit_game sauth_program;

/* stage.c. The first also sets the camera. */
view_stage view_stage_of(kit_app *app, float alpha);
/* Draws a sprite in the world. Its own animation starts `look.frame` frames ahead. */
void view_put(const view_stage *stage, const char *sprite, scrap_vec2 at, kit_look look);
/* The same, but it shows `look.frame` itself. */
void view_put_frame(const view_stage *stage, const char *sprite, scrap_vec2 at, kit_look look);
void view_glow(const view_stage *stage, scrap_vec2 at, float radius, kit_color color, float strength);
/* From 0 to 1 and back, `rate` times a second. */
float view_pulse(const view_stage *stage, float rate);
/* 1 at a moment on the view's clock, falling to 0 over `seconds`. */
float view_afterglow(const view_stage *stage, float moment, float seconds);
const kit_sprite *view_card_icon(kit_canvas *canvas, uint32_t card);

/* land.c */
void view_draw_land(const view_stage *stage);
/* What the hour does to the colours of things on the ground. */
kit_color view_ground_light(const sauth_view *view);

/* creatures.c */
typedef struct view_species {
    const char *sprite;
    float radius; /* That the sprite was drawn for. */
    kit_color color;
    const char *weapon; /* A sprite that turns with the aim, or NULL. */
    const char *charge_sound, *death_sound;
} view_species;

/* An enemy whose sprite is not one of the game's own borrows the rest from the nearest of them. */
const view_species *view_species_of(const sauth_kind *kind);
void view_draw_flyer(const view_stage *stage, const sauth_kind *kind, scrap_vec2 at, scrap_vec2 velocity,
                     kit_look look);
void view_draw_enemies(const view_stage *stage);
void view_draw_dragon(const view_stage *stage);

/* shots.c */
typedef struct view_missile {
    const char *sprite, *sound;
    float radius; /* That the sprite was drawn for. 0 if it never grows. */
    kit_color color;
    float recoil; /* The shake when the dragon fires it. */
} view_missile;

const view_missile *view_missile_of(uint64_t user);
void view_draw_shots(const view_stage *stage, uint32_t team);

/* cues.c */
void view_cue(kit_app *app, const scrap_cue *cue);
void view_explode(kit_app *app, scrap_vec2 at, float radius);

/* trails.c: what goes on for as long as a state does. Once a tick in which the world moves. */
void view_emit_trails(kit_app *app);

/* hud.c */
void view_draw_hud(const view_stage *stage);

/* draft.c */
void view_open_draft(kit_app *app);
void view_tend_draft(kit_app *app);
void view_draw_draft(const view_stage *stage);
kit_rect view_card_place(uint32_t index, uint32_t count);

/* title.c */
void view_tick_title(kit_app *app);
void view_draw_title(kit_app *app, float alpha);

/* editor_drawing.c */
void view_draw_editor(view_stage *stage);

#endif
