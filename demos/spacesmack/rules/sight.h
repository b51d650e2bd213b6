/* All that a player can see of a run. The view draws it, and the bots play by it. */
#ifndef SMACK_SIGHT_H
#define SMACK_SIGHT_H

#include "game.h"

#include <scrapcore/contest.h>

enum {
    SMACK_MAX_THINGS = 40,
    SMACK_MAX_SPOTS = 32,
    SMACK_MAX_WALLS = 8,
    SMACK_MAX_AREA_POINTS = 6
};

typedef enum smack_thing_kind {
    SMACK_BALL,
    SMACK_CRATE,
    SMACK_PLANK,
    SMACK_STAR,
    SMACK_GOLD,
    SMACK_JUNK,
    SMACK_BOMB,
    SMACK_CORK,
    SMACK_FUEL,
    SMACK_STOWAWAY,
    SMACK_KNOB,
    SMACK_THING_KINDS
} smack_thing_kind;

/* Something loose. */
typedef struct smack_thing {
    uint32_t kind;
    uint32_t number; /* Its own for as long as it lasts. */
    uint32_t holder; /* A seat, or SMACK_NOBODY. */
    uint32_t tower;  /* The seat whose tower it is part of, or SMACK_NOBODY. */
    uint32_t age;    /* Ticks. */
    bool wanted;     /* The present task needs it. */
    float fuse;      /* A bomb's seconds left. */
    scrap_vec2 half; /* Half its width and height. */
    scrap_pose previous, pose;
    scrap_vec2 velocity;
} smack_thing;

/* The comments say what `level` means. */
typedef enum smack_spot_kind {
    SMACK_SPOT_BUTTON,
    SMACK_SPOT_SLOT,    /* The lever's, from `at` to `end`. The knob has to reach `end`. */
    SMACK_SPOT_SCANNER, /* How far the scan is. */
    SMACK_SPOT_REACTOR,
    SMACK_SPOT_AIRLOCK,
    SMACK_SPOT_WARNING, /* How near the meteor is. */
    SMACK_SPOT_LEAK,    /* 1 while it blows, 0 under a palm. */
    SMACK_SPOT_PATCH,
    SMACK_SPOT_SOURCE, /* Where things come from: a dispenser, a fountain or a chute. */
    SMACK_SPOT_PORTAL,
    SMACK_SPOT_PAD /* `at` is the middle of its top and `radius` half its width. The tower's height in m. */
} smack_spot_kind;

/* A place on the back wall, which stops nothing. */
typedef struct smack_spot {
    uint32_t kind;
    uint32_t seat; /* Its owner, or SMACK_NOBODY. */
    uint32_t lit;  /* 1 if the present task needs it. */
    scrap_vec2 at, end;
    float radius, level;
} smack_spot;

/* A solid inside the room: a ledge, the block under a pad or, if round, a bumper of radius half.x. */
typedef struct smack_wall {
    scrap_vec2 at, half;
    uint32_t round;
} smack_wall;

typedef enum smack_task {
    SMACK_TASK_BUTTON,
    SMACK_TASK_LEVER,
    SMACK_TASK_SCANNERS,
    SMACK_TASK_FUEL,
    SMACK_TASK_STOWAWAY,
    SMACK_TASK_COUNT
} smack_task;

typedef struct smack_player {
    scrap_contest_seat seat; /* Joined, bot, ready, points, places and the last round's result. */
    uint32_t hand_count;     /* 0 for an empty seat, 1 in Bomb Brawl, else left and right. */
    scrap_vec2 previous[2], hands[2], velocity[2];
    bool holding, smacking, dazed;
    float recharge;   /* Of the smack: 1 when it is ready. */
    scrap_vec2 swing; /* The direction of the latest smack. */
    /* So far in this minigame: bursts in the area, tasks, seals, points, or the record: the most
     * centimetres at which the tower has stood still for a second. */
    int32_t tally;
    uint32_t area_count; /* Bomb Brawl: a convex polygon, anticlockwise. */
    scrap_vec2 area[SMACK_MAX_AREA_POINTS];
} smack_player;

typedef struct smack_sight {
    uint64_t tick, seed;
    scrap_contest_status party; /* The phase and its clock, the round and the winners. */
    uint32_t room;              /* A smack_minigame, from its card to its result; else SMACK_PLAYGROUND. */
    bool gravity;
    bool practice;  /* The grab scene, whose bots play with the toys and start no party. */
    float gauge;    /* 0 to 1: the shuttle's speed, or the air. */
    float progress; /* 0 to 1: the way to the planet, or the bombs that have burst. */
    int32_t goal;   /* The tally that a lone player needs in Star Haul and Tower Tumble, else 0. */
    uint32_t task;  /* Bridge Blitz: a smack_task, or SMACK_TASK_COUNT between two. */
    uint32_t skill; /* The smack_skill of the lobby's bots. */
    smack_player players[SMACK_SEATS];
    uint32_t thing_count, spot_count, wall_count;
    smack_thing things[SMACK_MAX_THINGS];
    smack_spot spots[SMACK_MAX_SPOTS];
    smack_wall walls[SMACK_MAX_WALLS];
} smack_sight;

void smack_look(const smack_game *game, smack_sight *sight);

/* True if the point is in an area. */
bool smack_in_area(const scrap_vec2 *corners, uint32_t count, scrap_vec2 point);

/* What a bot in the seat does now. It has no memory, so the lobby's bots can play inside the sim. */
smack_input smack_bot_play(const smack_sight *sight, uint32_t seat);

#endif
