/* Space Smack: what a player sees and hears of the rules. All text is a key of assets/strings.csv. */
#ifndef SMACK_VIEW_H
#define SMACK_VIEW_H

#include "spacesmack/rules/sight.h"

#include "kit/online/form.h"
#include "kit/reactions.h"
#include "kit/screens.h"

extern const kit_game smack_program;

#define SMACK_PIXELS_PER_METRE 32.0f
#define SMACK_CAMERA ((scrap_vec2){0, 5})
#define SMACK_MIDDLE (KIT_WIDTH / 2.0f)

#define SMACK_INK 0x2A1C33FFu
#define SMACK_CREAM 0xFFF1D6FFu
#define SMACK_LINEN 0xCDB9C4FFu
#define SMACK_SUN 0xF7C23FFFu
#define SMACK_PINK 0xF59AB5FFu
#define SMACK_RED 0xEE5A52FFu
#define SMACK_GREEN 0x68C273FFu

enum {
    SMACK_DO_UP,
    SMACK_DO_LEFT,
    SMACK_DO_DOWN,
    SMACK_DO_RIGHT,
    SMACK_DO_OTHER_UP,
    SMACK_DO_OTHER_LEFT,
    SMACK_DO_OTHER_DOWN,
    SMACK_DO_OTHER_RIGHT,
    SMACK_DO_SMACK,
    SMACK_DO_PINCH,
    SMACK_DO_CONFIRM,
    SMACK_DO_BACK,
    SMACK_DO_ADD_BOT,
    SMACK_DO_REMOVE_BOT,
    SMACK_ACTION_COUNT
};

/* The frames of a mitten. */
typedef enum smack_mood {
    SMACK_CALM,
    SMACK_BLINKING,
    SMACK_HOLDING,
    SMACK_SMACKING,
    SMACK_DAZED,
    SMACK_GLAD,
    SMACK_SAD
} smack_mood;

typedef enum smack_page {
    SMACK_TITLE_PAGE,
    SMACK_ONLINE_PAGE,
    SMACK_HOST_PAGE,
    SMACK_JOIN_PAGE,
    SMACK_CHOICES_PAGE,
    SMACK_HELP_PAGE,
    SMACK_ACHIEVEMENTS_PAGE
} smack_page;

typedef struct smack_view {
    smack_sight sight;
    kit_feedback feedback;
    float seconds; /* Of the frame being drawn: it stands still in a pause. */
    float alpha;
    float track;                    /* Pixels that the shuttle has come. */
    float startled[SMACK_SEATS];    /* Seconds for which a seat's cat stays awake. */
    float bounce[SMACK_SEATS];      /* 1 when a seat's tally has just changed, falling to 0. */
    uint16_t steering[SMACK_SEATS]; /* A local player's SMACK_ONE_STICK, SMACK_POINTER or 0. */
    scrap_vec2 last_pointer;

    smack_page page;
    int rounds_choice, skill, local_choice;
    kit_online_form form;
} smack_view;

static inline smack_view *smack_view_of(const kit_app *app) {
    return app->view;
}
static inline const smack_sight *smack_sight_of(const kit_app *app) {
    return &smack_view_of(app)->sight;
}
static inline bool smack_seat_is(const smack_sight *sight, uint32_t seat, uint32_t flag) {
    return (sight->players[seat].seat.flags & flag) != 0;
}

/* paint.c: sprites have two pixels to a logical one, so these draw at half of the look's scale. */
kit_color smack_color(uint32_t seat);
const char *smack_name(const kit_app *app, uint32_t seat);
void smack_stamp(kit_app *app, const char *name, scrap_vec2 at, kit_look look);
/* The same for an animation, at the view's time. */
void smack_animate(kit_app *app, const char *name, scrap_vec2 at, kit_look look);
/* A picture that holds text, which springs up as `age` leaves 0. */
void smack_sign(kit_app *app, const char *name, scrap_vec2 at, float age);
/* `set` is "token", "mitten" or "portrait", from small to large. */
void smack_face(kit_app *app, const char *set, uint32_t seat, scrap_vec2 at, kit_look look);
smack_mood smack_idle_mood(const kit_app *app, uint32_t seat);
void smack_thread(kit_app *app, const char *name, scrap_vec2 from, scrap_vec2 to, kit_color color);
void smack_label(kit_app *app, kit_rect rect, kit_color color);
void smack_write(kit_app *app, scrap_vec2 at, kit_text_style style, const char *key);
/* A line on a panel that fits it. */
void smack_announce(kit_app *app, float y, kit_color color, float size, const char *text);
void smack_gauge(kit_app *app, kit_rect rect, float fill, kit_color color);

/* controls.c */
extern const kit_action smack_actions[SMACK_ACTION_COUNT];
extern const char *const smack_second_keys[SMACK_ACTION_COUNT];
void smack_read_input(kit_app *app, uint32_t player, void *input);
void smack_keep_seats(kit_app *app);
void smack_seat_rows(kit_app *app);
/* What plays the seat here; KIT_SEAT_EMPTY for a bot or a player elsewhere. */
kit_seat_device smack_device_of(const kit_app *app, uint32_t seat);
/* SMACK_NOBODY if no person at this machine plays it. */
uint32_t smack_local_player(const kit_app *app, uint32_t seat);
/* True if its machine has left an online party. */
bool smack_is_gone(kit_app *app, uint32_t seat);
kit_label smack_move_keys(const kit_app *app, kit_seat_device device);
/* The action's control on each device in play, and what it does, centred. */
void smack_prompt_all(kit_app *app, float y, uint32_t action, const char *key);

/* room.c, spots.c and actors.c */
void smack_draw_room(kit_app *app);
void smack_draw_spots(kit_app *app);
void smack_draw_things(kit_app *app);
void smack_draw_mittens(kit_app *app);
void smack_draw_yarn(kit_app *app, scrap_vec2 from, scrap_vec2 to, float slack, kit_color color);

/* hud.c, lobby.c, card.c and standings.c */
void smack_draw_hud(kit_app *app);
void smack_draw_lobby(kit_app *app);
const char *smack_minigame_title(uint32_t minigame);
void smack_draw_card(kit_app *app);
kit_phrase smack_round_name(const kit_app *app);
void smack_draw_result(kit_app *app);
void smack_draw_standings(kit_app *app);
void smack_draw_winner(kit_app *app);

/* cues.c */
void smack_take_cue(kit_app *app, const scrap_cue *cue);
void smack_keep_ambience(kit_app *app);

/* achievements.c */
void smack_earn(kit_app *app, uint32_t seat, uint32_t achievement);
/* True when the player goes back. */
bool smack_achievements_page(kit_app *app);

/* title.c and choices.c */
void smack_draw_title(kit_app *app, float alpha);
void smack_load_choices(kit_app *app);
bool smack_choices_page(kit_app *app);
uint32_t smack_choose(kit_app *app, uint32_t seats, void *blob);

#endif
