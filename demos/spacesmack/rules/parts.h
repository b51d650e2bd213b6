/* The state of a run, and what the files of the rules share. */
#ifndef SMACK_PARTS_H
#define SMACK_PARTS_H

#include "sight.h"

#include <math.h>
#include <scrapcore/cue.h>
#include <scrapcore/hands.h>
#include <scrapcore/physics.h>
#include <scrapcore/random.h>
#include <scrapcore/timer.h>

#define SMACK_MIDDLE ((scrap_vec2){0, SMACK_ROOM_HEIGHT / 2})
#define SMACK_MAX_SPREAD 4.5f /* Between the centres of a pair of hands. */

/* Categories of shapes. A shape's user value is its category too. */
enum {
    SMACK_IS_WALL = 1 << 0,
    SMACK_IS_BUMPER = 1 << 1,
    SMACK_IS_HAND = 1 << 2,
    SMACK_IS_THING = 1 << 3
};

/* A thing's body has the thing's index as its user value, and a hand's has its seat. */
typedef struct smack_item {
    scrap_body_id body; /* Null in a free place. */
    uint32_t kind, number, age;
    uint32_t last_seat; /* Who held or batted it last. */
    uint32_t tower;
    uint32_t source; /* Tower Tumble: 1 + the spot that it hovers at, or 0. */
    uint32_t ticks;  /* A bomb's fuse, the time to a stowaway's hop, or how long a crate has lain about. */
} smack_item;

/* All that belongs to one room, and starts afresh with the next. */
typedef struct smack_room {
    uint32_t kind;
    scrap_body_id shell;
    uint32_t seat_count, seats[SMACK_SEATS]; /* Who plays, in the order of the room's places. */
    scrap_grip_id grips[SMACK_SEATS];
    int32_t tallies[SMACK_SEATS];
    int32_t goal;
    float gauge, progress;
    uint32_t alarmed;
    scrap_timer next; /* To the next bombs, task, meteor or star. */
    uint32_t turn;    /* How many of those have come. */
    uint32_t task;    /* Bridge Blitz. */
    uint32_t tasks[SMACK_TASK_COUNT];
    uint32_t spot_count, wall_count;
    smack_spot spots[SMACK_MAX_SPOTS];
    uint32_t spot_ticks[SMACK_MAX_SPOTS]; /* How long each has been as it is. */
    smack_wall walls[SMACK_MAX_WALLS];
    smack_item items[SMACK_MAX_THINGS];
} smack_room;

typedef struct smack_run {
    uint64_t counts[SMACK_COUNT_COUNT];
    int64_t score;
    uint32_t buttons[SMACK_SEATS];      /* On the tick before. */
    uint32_t smack_wanted[SMACK_SEATS]; /* Ticks for which a press that came too early still counts. */
    uint32_t earned[SMACK_SEATS];       /* A bit for each achievement. */
    uint32_t skill, practice;
    uint32_t things_made, unused;
} smack_run;

struct smack_game {
    scrap_sim *sim;
    scrap_world *world;
    scrap_hands *hands;
    scrap_contest *contest;
    smack_run *run;
    smack_room *room;
    uint32_t seats; /* That have inputs. */
};

typedef struct smack_minigame_rules {
    scrap_minigame row;
    bool gravity;
    uint32_t grip_flags;
    scrap_result (*open)(smack_game *game);
    scrap_result (*play)(smack_game *game); /* After the world's step, while the phase is play. */
    /* Where the hands of the room's place start. NULL lines them up. */
    scrap_vec2 (*start)(const smack_room *room, uint32_t place);
    /* Whether a winner of the round has earned the minigame's achievement. May be NULL. */
    bool (*excels)(const smack_room *room, uint32_t seat);
    smack_achievement achievement;
} smack_minigame_rules;

extern const smack_minigame_rules smack_bomb_brawl, smack_bridge_blitz, smack_leak_patrol, smack_star_haul,
    smack_tower_tumble;
extern const smack_minigame_rules *const smack_rooms[SMACK_PLAYGROUND + 1];

/* game.c */
scrap_result smack_create(const kit_setup *setup, smack_game **game);
void smack_destroy(smack_game *game);
scrap_result smack_tick(smack_game *game, const smack_input inputs[SMACK_SEATS]);
/* `about` tells apart the cues of one kind and seat. */
void smack_give_cue(smack_game *game, smack_cue kind, uint32_t seat, uint32_t about, scrap_vec2 at,
                    float value);
void smack_award(smack_game *game, uint32_t seat, smack_achievement achievement);
scrap_rng *smack_rng(smack_game *game);

/* party.c */
scrap_result smack_press_buttons(smack_game *game, uint32_t seat, uint32_t pressed);
/* For a player who is gone: keeps nobody waiting, and frees the seat in the lobby. */
scrap_result smack_stand_in(smack_game *game, uint32_t seat);
scrap_result smack_step_party(smack_game *game);

/* scenes.c */
enum {
    SMACK_SCENE_COUNT = 9
};
extern const char *const smack_scene_names[SMACK_SCENE_COUNT];
scrap_result smack_set_scene(smack_game *game, const char *name);

/* room.c */
scrap_result smack_open_room(smack_game *game, smack_minigame kind);
scrap_result smack_add_wall(smack_game *game, smack_wall wall);
smack_spot *smack_add_spot(smack_room *room, smack_spot_kind kind, scrap_vec2 at, float radius);
/* Sets a seat's tally and its score in the round. A lone player who reaches the room's goal has won. */
scrap_result smack_set_tally(smack_game *game, uint32_t seat, int32_t tally);
/* Ends a round that has a goal. */
scrap_result smack_finish(smack_game *game, bool won);
/* Changes the gauge, and sounds the alarm while it is low. False once it is empty. */
bool smack_drain(smack_game *game, float amount);

/* things.c */
/* With the room full, `*item` is NULL and that is no error. `item` may be NULL. */
scrap_result smack_spawn(smack_game *game, smack_thing_kind kind, scrap_vec2 at, scrap_vec2 velocity,
                         smack_item **item);
void smack_remove(smack_game *game, smack_item *item);
/* The thing after `item`; NULL starts and ends. */
smack_item *smack_next_item(const smack_game *game, const smack_item *item);
uint32_t smack_count_items(const smack_game *game, smack_thing_kind kind);
scrap_vec2 smack_item_position(const smack_game *game, const smack_item *item);
scrap_vec2 smack_half_size(smack_thing_kind kind);
uint32_t smack_holder(const smack_game *game, const smack_item *item);
void smack_accelerate(smack_game *game, const smack_item *item, scrap_vec2 acceleration);
void smack_tend_things(smack_game *game);
void smack_sound_bumps(smack_game *game);

/* players.c */
scrap_result smack_give_hands(smack_game *game, uint32_t seat, scrap_vec2 at);
scrap_result smack_steer(smack_game *game, uint32_t seat, const smack_input *input, uint32_t pressed);
void smack_follow_hands(smack_game *game);
/* True if one of the seat's hands is on the spot. */
bool smack_touches(const smack_game *game, uint32_t seat, const smack_spot *spot);

/* bomb_brawl.c: the polygon of a place, and its number of corners. */
uint32_t smack_area(uint32_t places, uint32_t place, scrap_vec2 corners[SMACK_MAX_AREA_POINTS]);

#endif
