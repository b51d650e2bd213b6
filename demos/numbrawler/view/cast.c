#include "view.h"

const brawl_creature brawl_cast[NUMB_MAX_RANK + 1] = {
    [1] = {"enemy_1", "enemy_1_windup", "enemy_1_strike", 0xF05A40FF},
    [2] = {"enemy_2", "enemy_2_windup", "enemy_2_strike", 0xFFDC3CFF},
    [3] = {"enemy_3", "enemy_3_windup", "enemy_3_strike", 0xCCA650FF},
    [4] = {"enemy_4", "enemy_4_windup", "enemy_4_strike", 0xF6FBFFFF},
    [5] = {"enemy_5", "enemy_5_windup", "enemy_5_strike", 0x7CD63CFF},
    [6] = {"enemy_6", "enemy_6_windup", "enemy_6_strike", 0x4492F4FF},
    [7] = {"enemy_7", "enemy_7_windup", "enemy_7_strike", 0xCADAE6FF},
    [8] = {"enemy_8", "enemy_8_windup", "enemy_8_strike", 0xF868A0FF},
    [9] = {"enemy_9", "enemy_9_windup", "enemy_9_strike", 0xFBA22CFF},
};
