/* Space Smack's rules: the input, the cues and the scenes. What is on the screen is in sight.h. */
#ifndef SMACK_GAME_H
#define SMACK_GAME_H

#include "kit/rules.h"

enum {
    SMACK_SEATS = 4,
    SMACK_NOBODY = SMACK_SEATS, /* In place of a seat. */
    SMACK_ROUNDS = 5,
    SMACK_POINTER_STEPS = 100 /* To the metre. */
};

/* The inside of the room, in metres. */
#define SMACK_ROOM_HALF_WIDTH 9.5f
#define SMACK_ROOM_HEIGHT 9.5f
#define SMACK_HAND_RADIUS 0.42f
#define SMACK_OPEN_SPREAD 2.9f /* Between the centres of open hands that one stick moves. */

/* Buttons are sent as held; the rules find the presses. */
enum {
    SMACK_CONFIRM = 1 << 0, /* Joins, gets ready, and skips a card or the standings. */
    SMACK_BACK = 1 << 1,    /* In the lobby: no longer ready, then leaves. */
    SMACK_SMACK = 1 << 2,
    SMACK_ADD_BOT = 1 << 3,
    SMACK_REMOVE_BOT = 1 << 4,
    SMACK_PINCH = 1 << 5,     /* Closes the hands on what is between them. */
    SMACK_ONE_STICK = 1 << 6, /* The left stick moves both hands, which open unless they PINCH. */
    SMACK_POINTER = 1 << 7,   /* The same, but they follow the pointer. */
    SMACK_GONE = 1 << 8       /* The player's machine has left. A bot stands in until the party is over. */
};

typedef struct smack_input {
    int8_t left_x, left_y, right_x, right_y; /* -127 to 127, y up. A single hand takes both sticks. */
    int16_t pointer_x, pointer_y;            /* In the room, in SMACK_POINTER_STEPS. */
    uint16_t buttons;
} smack_input;

typedef enum smack_minigame {
    SMACK_BOMB_BRAWL,
    SMACK_BRIDGE_BLITZ,
    SMACK_LEAK_PATROL,
    SMACK_STAR_HAUL,
    SMACK_TOWER_TUMBLE,
    SMACK_MINIGAME_COUNT,
    SMACK_PLAYGROUND = SMACK_MINIGAME_COUNT /* The room of the lobby, the standings and the winner. */
} smack_minigame;

/* smack_cue_seat() says whose a cue is. The comments say what its value holds. */
typedef enum smack_cue {
    SMACK_CUE_JOIN,
    SMACK_CUE_LEAVE,
    SMACK_CUE_READY,
    SMACK_CUE_PHASE,     /* The scrap_contest_phase that begins. */
    SMACK_CUE_COUNT,     /* 3, 2, 1 before play, and 5 to 1 before the bell. */
    SMACK_CUE_GRAB,      /* The smack_thing_kind. */
    SMACK_CUE_DROP,      /* The speed. */
    SMACK_CUE_LUNGE,     /* A smack begins. */
    SMACK_CUE_SMACK,     /* It lands on a rival: the victim's seat. */
    SMACK_CUE_BAT,       /* It lands on a thing: the smack_thing_kind. */
    SMACK_CUE_BUMP,      /* A thing hits something: the speed, from 2 m/s. */
    SMACK_CUE_BUMPER,    /* The same on a bumper. */
    SMACK_CUE_SPAWN,     /* The smack_thing_kind. */
    SMACK_CUE_FUSE,      /* A bomb beeps, ever faster: 0 to 1. */
    SMACK_CUE_BURST,     /* In this seat's area. */
    SMACK_CUE_TASK,      /* A new one: the smack_task. */
    SMACK_CUE_TASK_DONE, /* The smack_task. */
    SMACK_CUE_METEOR,    /* The warning. */
    SMACK_CUE_LEAK,      /* The hole opens. */
    SMACK_CUE_SEAL,
    SMACK_CUE_ALARM,       /* Once a second while the gauge is low. */
    SMACK_CUE_SCORE,       /* In this seat's portal: the points, which may be negative. */
    SMACK_CUE_STACK,       /* This seat's tower grew: its height. */
    SMACK_CUE_TUMBLE,      /* It fell: the height lost. */
    SMACK_CUE_ACHIEVEMENT, /* The smack_achievement. Save it when the cue is confirmed. */
    SMACK_CUE_KINDS
} smack_cue;

/* A seat, or SMACK_NOBODY. */
static inline uint32_t smack_cue_seat(uint64_t key) {
    return (uint32_t)(key & 0xff);
}

typedef enum smack_achievement {
    SMACK_FIRST_SMACK,    /* Smack a rival. */
    SMACK_BUTTERFINGERS,  /* Knock something out of a rival's hands. */
    SMACK_UNSCATHED,      /* Win Bomb Brawl with no burst in your area. */
    SMACK_FULL_THROTTLE,  /* Win Bridge Blitz without the alarm. */
    SMACK_AIRTIGHT,       /* Win Leak Patrol with over half of the air. */
    SMACK_SPECIAL_PARCEL, /* Put junk into a rival's portal. */
    SMACK_SKYSCRAPER,     /* Build a tower of 4 m. */
    SMACK_CHAMPION,       /* Win a party. */
    SMACK_CLEAN_SWEEP,    /* Win every round of one. */
    SMACK_ACHIEVEMENT_COUNT
} smack_achievement;

enum {
    SMACK_COUNT_MINIGAME,
    SMACK_COUNT_GRAB,
    SMACK_COUNT_SMACK,
    SMACK_COUNT_PARTY,
    SMACK_COUNT_COUNT
};

typedef enum smack_skill {
    SMACK_SKILL_NORMAL,
    SMACK_SKILL_EASY,
    SMACK_SKILL_HARD,
    SMACK_SKILL_COUNT
} smack_skill;

/* The blob of a kit_setup. Zero, or an empty blob, asks for the defaults. */
typedef struct smack_choices {
    uint8_t rounds; /* Up to 15. */
    uint8_t skill;  /* The smack_skill of the lobby's bots. */
} smack_choices;

typedef struct smack_game smack_game;

/* Scenes: lobby, grab, bomb-brawl, bridge-blitz, leak-patrol, star-haul, tower-tumble, standings and
 * winner. In all but the lobby the run's seats have joined, and bots fill up where rivals are needed. */
extern const kit_rules smack_rules;

#endif
