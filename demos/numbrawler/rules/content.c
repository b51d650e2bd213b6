#include "content.h"

const numb_kind numb_kinds[NUMB_MAX_RANK + 1] = {
    [NUMB_BLOB] = {"Blob", "Chases what it sees. Break its line of sight and it forgets you.", 0.45f, 1.7f,
                   3.0f, 1},
    [NUMB_SPINNER] = {"Spinner", "Fires along the diagonals. Stand beside it or above it.", 0.5f, 2.6f, 3.0f,
                      2},
    [NUMB_BOULDER] = {"Boulder", "Charges until it hits a wall. Step aside, and strike while it is dazed.",
                      0.7f, 1.4f, 2.5f, 3},
    [NUMB_GHOST] = {"Ghost", "Lunges when shot, and dodges the throws that it sees. Hit it from behind.",
                    0.5f, 1.0f, 1.2f, 4},
    [NUMB_DUELLIST] = {"Duellist", "Keeps away until its turn comes. Leave the end of its route.", 0.5f, 3.0f,
                       5.0f, 5},
    [NUMB_HIVE] = {"Hive", "Hatches twin blobs: a supply of things to throw, or a flood.", 0.8f, 1.1f, 2.0f,
                   6},
    [NUMB_SNIPER] = {"Sniper", "Its shields grow back. Throw at it while it stands and aims.", 0.5f, 2.4f,
                     4.0f, 7},
    [NUMB_MAGNET] = {"Magnet", "Pulls you in and steals your throws. Thrown, it finds a target by itself.",
                     0.7f, 1.3f, 2.0f, 8},
    [NUMB_KING] = {"King", "Nothing passes its guard. Thrown, it strips every shield nearby.", 1.0f, 1.1f,
                   1.5f, 9},
};

/* Every gap is three tiles or more, so that a king fits. */
const numb_arena numb_arenas[NUMB_ARENA_COUNT] = {
    {"Four Corners",
     4,
     {{8, 4, 2, 2}, {22, 4, 2, 2}, {8, 12, 2, 2}, {22, 12, 2, 2}},
     {{4.5f, 9}, {27.5f, 9}, {16, 4}, {16, 14}}},
    {"Brackets", 2, {{8, 7, 1, 4}, {23, 7, 1, 4}}, {{4.5f, 4}, {27.5f, 4}, {4.5f, 14}, {27.5f, 14}}},
    {"Equals", 2, {{13, 4, 6, 1}, {13, 13, 6, 1}}, {{6, 4.5f}, {26, 4.5f}, {6, 13.5f}, {26, 13.5f}}},
};

bool numb_is_wall(const numb_arena *arena, int32_t x, int32_t y) {
    if (x < 1 || y < 1 || x >= NUMB_WIDTH - 1 || y >= NUMB_HEIGHT - 1)
        return true;
    for (uint32_t i = 0; i < arena->block_count; i++) {
        numb_block block = arena->blocks[i];
        if (x >= block.x && x < block.x + block.width && y >= block.y && y < block.y + block.height)
            return true;
    }
    return false;
}

const char *const numb_scene_names[NUMB_SCENE_COUNT] = {
    "ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "throw", "crowd"};
