#include "view.h"

const tide_creature tide_cast[NUMB_MAX_RANK + 1] = {
    [1] = {"Nipper", "Chases what it sees. Slip behind a rock and it soon forgets you.", "nipper",
           "nipper_windup", "nipper_strike", 0xF05A40FF},
    [2] = {"Star", "Shoots spines along the diagonals. Stay level with it, or right above.", "star",
           "star_windup", "star_strike", 0xFFDC3CFF},
    [3] = {"Ramshell", "Charges until it hits rock. Step aside, and strike while it is dazed.", "ramshell",
           "ramshell_windup", "ramshell_strike", 0xCCA650FF},
    [4] = {"Flounder", "Snaps back when inked, and ducks the throws that it sees. Hit it from behind.",
           "flounder", "flounder_windup", "flounder_strike", 0xF2E2B0FF},
    [5] = {"Boxer", "Waits its turn, then hops in and punches. Leave the end of its route.", "boxer",
           "boxer_windup", "boxer_strike", 0x7CD63CFF},
    [6] = {"Clam", "Lets out nippers in pairs: things to throw, or a flood.", "clam", "clam_windup",
           "clam_strike", 0x4492F4FF},
    [7] = {"Heron", "Takes aim from afar, and its bubbles grow back. Throw at it while it stands.", "heron",
           "heron_windup", "heron_strike", 0xCADAE6FF},
    [8] = {"Anemone", "Sucks in you and your throws. Thrown, it finds a target by itself.", "anemone",
           "anemone_windup", "anemone_strike", 0xF868A0FF},
    [9] = {"Fiddler", "Nothing gets past its claw. Thrown, it pops every bubble nearby.", "fiddler",
           "fiddler_windup", "fiddler_strike", 0xFBA22CFF},
};
