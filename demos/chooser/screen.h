/* The chooser's one screen. */
#ifndef CHOOSER_SCREEN_H
#define CHOOSER_SCREEN_H

#include "kit/common.h"

typedef struct chooser_game {
    const char *name, *title, *players, *blurb, *credit;
    char program[KIT_PATH_SIZE], assets[KIT_PATH_SIZE];
} chooser_game;

enum {
    CHOOSER_QUIT = -1,
    CHOOSER_FAILED = -2
};

/* Opens a window, and returns the index of the game that the player picks, or one of the two above. */
int chooser_ask(const chooser_game *games, int count);

#endif
