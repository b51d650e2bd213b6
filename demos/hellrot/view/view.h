/* All that a player of Hellrot sees and hears. It only reads the rules' state. */
#ifndef HELLROT_VIEW_VIEW_H
#define HELLROT_VIEW_VIEW_H

#include "hellrot/rules/game.h"
#include "hellrot/view/motes.h"
#include "hellrot/view/scenery.h"
#include "kit/gl/pointing.h"
#include "kit/screens.h"

#include <scrapcore/shake.h>

#define HELLROT_TITLE "Hellrot"
#define BOMB_NAME "Bloater"
#define TURRET_NAME "Red Crystal"
#define TICK_SECONDS (1.0f / KIT_TICK_RATE)

extern const kit_game hellrot_program;

/* The kit's actions, for keys and pads. */
enum {
    ACTION_FORWARD,
    ACTION_LEFT,
    ACTION_BACK,
    ACTION_RIGHT,
    ACTION_JUMP,
    ACTION_FIRE,
    ACTION_HOOK,
    ACTION_PULL,
    ACTION_LOOK_UP,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_DOWN,
    ACTION_LOOK_RIGHT,
    ACTION_COUNT
};
extern const kit_action hellrot_actions[ACTION_COUNT];

typedef enum hellrot_detail {
    DETAIL_AUTOMATIC,
    DETAIL_COARSE,
    DETAIL_FINE
} hellrot_detail;

typedef struct hellrot_settings {
    int left_handed;
    int source;               /* A scrap_rig_source. */
    int detail;               /* A hellrot_detail. */
    int vignette, look_speed; /* Percentages. */
    int field_of_view;        /* Degrees across. */
    bool invert_look;
} hellrot_settings;

typedef struct hellrot_vr {
    kit_headset *(*open)(const char *title, char *why, size_t capacity);
    kit_headset *headset; /* NULL on the screen. */
    kit_tracking tracking;
    kit_pointing pointing;
    char why[256]; /* No headset could be had. */
    bool wanted;
    bool measured;
    float lift;                  /* Brings the player's eyes to the game's height, seated or standing. */
    uint16_t buttons[KIT_SIDES]; /* Down now. */
    uint16_t pressed[KIT_SIDES]; /* Down at some time since the last tick. */
    uint16_t spent[KIT_SIDES];   /* Down since a menu, and so not for the game. */
} hellrot_vr;

/* Eased values that animate the hands and the camera. All are kept for two ticks, to draw between them. */
typedef struct hellrot_poise {
    scrap_quat facing;  /* Of the head in the world. */
    scrap_quat lagging; /* The same, a little late: the hands trail it. */
    float seconds, stride, bob;
    float recoil, drum, reel;
    float rope_out; /* 0 in the winch, 1 at the anchor. */
    float slack, dip, lean, rush, hurt;
} hellrot_poise;

enum {
    HELLROT_MAX_NOTES = 8
};

typedef struct hellrot_hud {
    struct hellrot_note {
        scrap_vec3 at;
        int64_t points;
        float left;
    } notes[HELLROT_MAX_NOTES]; /* Points that rise from a kill. */
    uint32_t next_note;
    kit_label headline, byline;
    float headline_left, hit_left, harm_left;
    scrap_vec3 harm_from;
    float shown_health;
    const hell_piece *sign;
    float sign_age;
} hellrot_hud;

typedef enum hellrot_page {
    PAGE_TITLE,
    PAGE_LEVELS,
    PAGE_HANDBOOK
} hellrot_page;

typedef struct hellrot_display hellrot_display;

typedef struct hellrot_view {
    hell_content content;
    hellrot_settings settings;
    hellrot_page page;
    uint8_t first_level, command;
    kit_best best;

    float yaw, pitch; /* Of a player at the screen, in the room. */
    float turning;    /* Seconds that the stick has been turning hard. */
    hellrot_vr vr;

    hellrot_poise poise, previous_poise;
    scrap_vec3 hook_at;
    scrap_shake shake;
    hellrot_motes motes;
    struct hellrot_flash {
        scrap_vec3 at;
        kit_color color;
        float reach, left, life;
    } flash, blast;
    hellrot_hud hud;

    hellrot_scenery scenery;
    hellrot_frame frame;
    scrap_transform room;   /* The tracked room in the world, on this frame. */
    scrap_transform camera; /* The head in the world. */
    float across;           /* The screen's field of view in radians. */
    hellrot_display *display;
} hellrot_view;

/* What every part of a frame is drawn from. */
typedef struct hellrot_moment {
    kit_app *app;
    hellrot_view *view;
    hell_game *game;
    hellrot_frame *frame;
    scrap_character_status status;
    hellrot_poise poise;
    float alpha;
} hellrot_moment;

static inline hellrot_view *hellrot_view_of(const kit_app *app) {
    return app->view;
}

/* settings.c */
void hellrot_load_settings(kit_app *app);
void hellrot_settings_rows(kit_app *app);
void hellrot_reset_settings(kit_app *app);

/* rigs.c */
void hellrot_read_input(kit_app *app, uint32_t player, void *bytes);
/* Turns the head by what the mouse has moved, which a frame does without waiting for a tick. */
void hellrot_follow_mouse(kit_app *app);
void hellrot_send_haptics(kit_app *app);
/* For "move", "look", "jump", "fire", "hook" or "pull" on the present device and hand; otherwise "". */
kit_label hellrot_control_name(const kit_app *app, const char *slot);

/* vr.c */
bool hellrot_begin_frame(kit_app *app);
void hellrot_close_headset(hellrot_vr *vr);
void hellrot_read_headset(hellrot_vr *vr, scrap_rig_input *input);
/* From the headset's own space to the rig's room. */
scrap_transform hellrot_lifted(const hellrot_vr *vr, scrap_transform pose);

/* poise.c */
void hellrot_reset_poise(hellrot_view *view, const hell_game *game);
void hellrot_tick_poise(hellrot_view *view, const hell_game *game);
hellrot_poise hellrot_poise_between(const hellrot_view *view, float alpha);
void hellrot_place_camera(const hellrot_moment *now);

/* cues.c */
typedef struct hellrot_reaction {
    const char *sound;
    const hellrot_spray *sprays[3];
    float shake;
    kit_color flash;
    bool placed; /* The sound comes from the cue's place, and the shake fades with the distance. */
} hellrot_reaction;
extern const hellrot_reaction hellrot_reactions[HELL_CUE_COUNT];
void hellrot_take_cue(kit_app *app, const scrap_cue *cue);

/* soundscape.c */
/* As heard from the player's head. */
kit_sound hellrot_sound_from(const hell_game *game, scrap_vec3 at);
void hellrot_keep_sounds_going(kit_app *app);

/* enemies.c, hands.c, fixtures.c */
void hellrot_show_enemies(const hellrot_moment *now);
void hellrot_show_bomb(hellrot_frame *frame, scrap_transform pose, float swell, float seconds,
                       kit_color flash);
void hellrot_show_hands(const hellrot_moment *now);
void hellrot_show_pointer(hellrot_view *view);
void hellrot_show_fixtures(const hellrot_moment *now);

/* hud.c, signs.c */
void hellrot_announce(hellrot_view *view, const char *headline, const char *byline);
void hellrot_tick_hud(hellrot_view *view, const hell_game *game);
void hellrot_draw_hud(const hellrot_moment *now);
/* A sign's text with its slots filled. Each control is between the bytes 1 and 2. */
void hellrot_fill_slots(const kit_app *app, const char *text, char *filled, size_t capacity);
void hellrot_tick_signs(hellrot_view *view, const hell_game *game);
void hellrot_draw_sign(const hellrot_moment *now);

/* title.c */
void hellrot_tick_title(kit_app *app);
void hellrot_draw_title(kit_app *app, float alpha);
const char *hellrot_level_title(const hell_level *level);

/* display.c */
extern const kit_gl_view hellrot_gl_view;

#endif
