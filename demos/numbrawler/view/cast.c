#include "view.h"

const brawl_creature brawl_cast[NUMB_MAX_RANK + 1] = {
    [1] = {"Nipper", "Chases what it sees. Slip behind a rock and it soon forgets you.", "enemy_1",
           "enemy_1_windup", "enemy_1_strike", 0xF05A40FF},
    [2] = {"Star", "Shoots spines along the diagonals. Stay level with it, or right above.", "enemy_2",
           "enemy_2_windup", "enemy_2_strike", 0xFFDC3CFF},
    [3] = {"Ramshell", "Charges until it hits rock. Step aside, and strike while it is dazed.", "enemy_3",
           "enemy_3_windup", "enemy_3_strike", 0xCCA650FF},
    [4] = {"Flounder", "Snaps back when inked, and ducks the throws that it sees. Hit it from behind.",
           "enemy_4", "enemy_4_windup", "enemy_4_strike", 0xF2E2B0FF},
    [5] = {"Boxer", "Waits its turn, then hops in and punches. Leave the end of its route.", "enemy_5",
           "enemy_5_windup", "enemy_5_strike", 0x7CD63CFF},
    [6] = {"Clam", "Lets out nippers in pairs: things to throw, or a flood.", "enemy_6", "enemy_6_windup",
           "enemy_6_strike", 0x4492F4FF},
    [7] = {"Heron", "Takes aim from afar, and its bubbles grow back. Throw at it while it stands.", "enemy_7",
           "enemy_7_windup", "enemy_7_strike", 0xCADAE6FF},
    [8] = {"Anemone", "Sucks in you and your throws. Thrown, it finds a target by itself.", "enemy_8",
           "enemy_8_windup", "enemy_8_strike", 0xF868A0FF},
    [9] = {"Fiddler", "Nothing gets past its claw. Thrown, it pops every bubble nearby.", "enemy_9",
           "enemy_9_windup", "enemy_9_strike", 0xFBA22CFF},
};
