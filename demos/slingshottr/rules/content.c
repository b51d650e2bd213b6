#include "parts.h"

// clang-format off
const sling_ship_type sling_ship_types[SLING_SHIP_COUNT] = {
    {"Lander", "Nimble and dependable", "ship_lander", {1.3f, 0}, 100, 600, 100, 1, 0, 1},
    {"Barge", "Slow, tough, and tows anything", "ship_barge", {2.3f, 1.6f}, 600, 300, 500, 0.65f, 0, 2},
    {"Lander Mk. II", "Very fast and very thin", "ship_lander2", {1.2f, 0}, 85, 850, 75, 1, 0, 3},
    {"Cruiser", "Heavy, quick, and has a drone", "ship_cruiser", {2, 1.3f}, 400, 600, 300, 1, 1, 5},
};

/* Each value is about 1.6 times the last, so the tenfold band always holds several types. */
const sling_scrap_type sling_scrap_types[SLING_SCRAP_COUNT] = {
    {"Crate",        "scrap_crate",        {0.8f, 0.8f},   30, {1,    3, 0}},
    {"Barrel",       "scrap_barrel",       {0.9f, 0.65f},  40, {2,    2, 0}},
    {"Girder",       "scrap_girder",       {1.5f, 0.45f},  55, {3,    2, 0}},
    {"Gear",         "scrap_gear",         {1, 0},         70, {5,    2, 0}},
    {"Solar Panel",  "scrap_solar_panel",  {1.4f, 0.8f},   35, {8,    2, 0}},
    {"Fuel Tank",    "scrap_fuel_tank",    {1.3f, 0.7f},   80, {13,   2, 0}},
    {"Dish",         "scrap_dish",         {1.1f, 0},      50, {21,   2, 0}},
    {"Engine",       "scrap_engine",       {1.3f, 0.8f},  140, {34,   2, 0}},
    {"Rad Crate",    "scrap_rad_crate",    {1, 1},         60, {55,   2, 0}},
    {"Cryopod",      "scrap_cryopod",      {1.4f, 0.7f},   90, {90,   2, 0}},
    {"Safe",         "scrap_safe",         {0.9f, 0.9f},  200, {150,  2, 0}},
    {"Satellite",    "scrap_satellite",    {1.5f, 0.6f},   70, {240,  2, 0}},
    {"Reactor",      "scrap_reactor",      {1.2f, 0},     170, {390,  2, 0}},
    {"Gold",         "scrap_gold",         {1.1f, 0.8f},  240, {620,  2, 0}},
    {"Relic",        "scrap_relic",        {1.1f, 0},     110, {1000, 1, 0}},
    {"Iridium Bolt", "scrap_iridium_bolt", {1.3f, 0.6f},  150, {5000, 0, 0}},
};

const sling_upgrade_type sling_upgrade_types[SLING_UPGRADE_COUNT] = {
    {"Booster", "+5% speed", "icon_booster",
     {.price = {.constant = 3, .percent = 30}}, {STAT_SPEED, SCRAP_MODIFY_PERCENT, 0.05f}},
    {"Armour Enhancement", "+25% health", "icon_armour",
     {.price = {.constant = 4, .percent = 45}}, {STAT_HEALTH, SCRAP_MODIFY_PERCENT, 0.25f}},
    {"Grapple Extender", "+5% grapple range", "icon_grapple",
     {.price = {.constant = 2, .percent = 25}}, {STAT_GRAPPLE, SCRAP_MODIFY_PERCENT, 0.05f}},
    {"Luck Injector", "2% chance to ignore a hit", "icon_luck",
     {.price = {.constant = 2, .percent = 20}}, {STAT_LUCK, SCRAP_MODIFY_CHANCE, 0.02f}},
    {"Second Wind", "1% chance to cheat death", "icon_second_wind",
     {.price = {.constant = 2, .percent = 15}}, {STAT_SECOND_WIND, SCRAP_MODIFY_CHANCE, 0.01f}},
    {"Defense Drone", "A gun that circles your ship", "icon_drone",
     {.price = {.constant = 10, .percent = 120}, .limit = SLING_MAX_DRONES - 1},
     {STAT_DRONES, SCRAP_MODIFY_FLAT, 1}},
    {"Pitstop", "+50% repair speed", "icon_pitstop",
     {.price = {.constant = 3, .percent = 50}}, {STAT_REPAIR, SCRAP_MODIFY_PERCENT, 0.5f}},
    {"Scrap Magnet", "Pulls nearby scrap in", "icon_magnet",
     {.price = {.constant = 7, .percent = 80}}, {STAT_MAGNET, SCRAP_MODIFY_FLAT, 7}},
    {"Rocket Barrage", "Homing missiles fire at enemies", "icon_rockets",
     {.price = {.constant = 18, .percent = 100}, .limit = 6}, {0, 0, 0}},
};

const sling_actor_type sling_actor_types[SLING_ACTOR_COUNT] = {
    {"Pirate",        "pirate",     {2.5f, 1.1f}, 220,  60},
    {"Ship Cutter",   "cutter",     {0.9f, 0},    5,    16},
    {"Amethyst Crab", "crab_idle",  {1.5f, 0},    300,  150},
    {"Freighter",     "freighter",  {3.2f, 1.3f}, 700,  40},
    {"Ghost Ship",    "ghost_ship", {5.5f, 2},    1000, 0},
    {"Clara",         "clara_suit", {0.8f, 0},    70,   0},
    {"Rope",          NULL,         {0.3f, 0},    0.2f, 0},
};

const sling_prop_type sling_prop_types[SLING_PROP_COUNT] = {
    {"Station",         "station",          7,     SLING_STATION_FIELD},
    {"Repair Station",  "repair_station",   4,     SLING_REPAIR_FIELD},
    {"Merchant",        "merchant_station", 4.5f,  SLING_MERCHANT_FIELD},
    {"Asteroid",        "asteroid_small",   1.2f,  0},
    {"Asteroid",        "asteroid_medium",  2,     0},
    {"Asteroid",        "asteroid_large",   3.2f,  0},
    {"Asteroid",        "asteroid_huge",    5,     0},
    {"Sentry Asteroid", "sentry_asteroid",  3.2f,  0},
    {"Hollow Asteroid", "hollow_asteroid",  20,    0},
    {"Wreck",           "wreck_hauler",     11.5f, 0},
    {"Wreck",           "wreck_liner",      11.7f, 0},
    {"Black Hole",      "black_hole",       2.5f,  34},
    {"Peg",             "peg",              1,     0},
};

const sling_biome_type sling_biome_types[SLING_BIOME_COUNT] = {
    {"Open Space", "nebula_normal", 0xc8d8ff, 0xdce8ff, 2,
     {[SLING_PROP_ASTEROID_SMALL] = {14, 20}, [SLING_PROP_ASTEROID_MEDIUM] = {10, 14},
      [SLING_PROP_ASTEROID_LARGE] = {6, 9}, [SLING_PROP_ASTEROID_HUGE] = {2, 4}, [SLING_PROP_SENTRY] = {0, 2},
      [SLING_PROP_HOLLOW_ASTEROID] = {0, 1}, [SLING_PROP_WRECK_HAULER] = {0, 1},
      [SLING_PROP_WRECK_LINER] = {1, 1}, [SLING_PROP_BLACK_HOLE] = {1, 2}},
     {0, 0}, {0, 0}, true},
    {"Asteroid Field", "nebula_asteroid", 0xffd2b0, 0xffe0b8, 1,
     {[SLING_PROP_ASTEROID_SMALL] = {55, 70}, [SLING_PROP_ASTEROID_MEDIUM] = {40, 50},
      [SLING_PROP_ASTEROID_LARGE] = {22, 30}, [SLING_PROP_ASTEROID_HUGE] = {9, 13}, [SLING_PROP_SENTRY] = {4, 6},
      [SLING_PROP_HOLLOW_ASTEROID] = {1, 1}, [SLING_PROP_WRECK_HAULER] = {1, 1},
      [SLING_PROP_BLACK_HOLE] = {0, 1}},
     {0, 0}, {0, 0}, true},
    {"Amethyst Nebula", "nebula_amethyst", 0xe2b8ff, 0xf0c8ff, 1,
     {[SLING_PROP_WRECK_HAULER] = {0, 1}, [SLING_PROP_WRECK_LINER] = {0, 1}},
     {5, 7}, {110, 150}, false},
};

enum {
    HAUNTED = SLING_EFFECT_NO_MUSIC | SLING_EFFECT_MUFFLED | SLING_EFFECT_FOG
};

const scrap_incident sling_event_types[SLING_EVENT_COUNT] = {
    {3, 2, {3, 0}, {24, SLING_EFFECT_NO_DEPOSITS}, {1, 0}, NULL, "Clara's Spacewalk"},
    {3, 3, {5, SLING_EFFECT_NO_MUSIC | SLING_EFFECT_ALARM}, {3.5f, SLING_EFFECT_NO_MUSIC | SLING_EFFECT_BEAM},
     {2, SLING_EFFECT_NO_MUSIC}, NULL, "Quasar Burst"},
    {2, 4, {6, HAUNTED}, {60, HAUNTED | SLING_EFFECT_EERIE}, {4, SLING_EFFECT_FOG}, NULL, "Ghost Ship"},
    {2, 1, {1, 0}, {20, 0}, {2, 0}, NULL, "Meteor Shower"},
    {2, 1, {1, 0}, {36, 0}, {2, 0}, NULL, "Space Whales"},
};

const scrap_counter sling_counters[SLING_COUNTER_COUNT] = {
    {SCRAP_COUNTER_TOTAL, 40, "sectors_cleared",  "Sectors cleared"},
    {SCRAP_COUNTER_TOTAL, 0,  "distance_flown",   "Distance flown (m)"},
    {SCRAP_COUNTER_TOTAL, 10, "scrap_deposited",  "Scrap deposited"},
    {SCRAP_COUNTER_TOTAL, 15, "pirates_killed",   "Pirates killed"},
    {SCRAP_COUNTER_TOTAL, 25, "quasars_survived", "Quasars survived"},
    {SCRAP_COUNTER_TOTAL, 0,  "value_deposited",  "Value deposited"},
    {SCRAP_COUNTER_TOTAL, 10, "rad_crates",       "Rad Crates deposited"},
    {SCRAP_COUNTER_TOTAL, 30, "iridium_bolts",    "Iridium Bolts deposited"},
    {SCRAP_COUNTER_TOTAL, 30, "rescues",          "Ships rescued"},
    {SCRAP_COUNTER_BEST,  0,  "longest_fling",    "Longest fling (m)"},
    {SCRAP_COUNTER_BEST,  0,  "best_sector",      "Furthest sector"},
};

const sling_title_type sling_title_types[SLING_TITLE_COUNT] = {
    {{0, SLING_COUNTER_RAD_CRATES, 1, 50, "radiation_certified", "Radiation-Certified"},
     "Deposit a Rad Crate. Radiation does half the damage"},
    {{0, SLING_COUNTER_LONGEST_FLING, 100, 50, "sharpshooter", "Sharpshooter"}, "Land a fling from 100 m"},
    {{0, SLING_COUNTER_PIRATES_KILLED, 10, 50, "pirate_bane", "Pirate Bane"}, "Kill ten pirates"},
    {{0, SLING_COUNTER_QUASARS_SURVIVED, 3, 50, "sunproof", "Sunproof"}, "Survive three quasar bursts"},
    {{0, SLING_COUNTER_IRIDIUM_BOLTS, 1, 50, "spelunker", "Spelunker"}, "Deposit an Iridium Bolt"},
    {{0, SLING_COUNTER_RESCUES, 1, 50, "tow_truck", "Tow Truck"}, "Tow a disabled ship to its repair"},
};

const char *const sling_rank_names[SLING_MAX_RANK] = {
    "Intern", "Litter Picker", "Scrapper", "Hauler", "Slinger", "Wreckmaster", "Junk Baron", "Clara's Favourite",
};

const scrap_growth sling_rank_cost = {.constant = 250, .linear = 150, .square = 50};

const scrap_line_category sling_line_categories[SLING_SAY_COUNT] = {
    {"welcome",         5, 1,     10, 0},
    {"new_sector",      2, 0.5f,  6,  0},
    {"quota_quarter",   2, 0.5f,  3,  0},
    {"quota_half",      2, 0.8f,  3,  0},
    {"quota_nearly",    2, 1,     3,  0},
    {"quota_met",       4, 1,     3,  0},
    {"forfeit",         4, 1,     4,  0},
    {"death",           6, 0.75f, 4,  0},
    {"game_over",       9, 1,     8,  0},
    {"pirate",          5, 1,     6,  0},
    {"cutter",          5, 1,     4,  0},
    {"crab",            5, 1,     4,  0},
    {"purchase",        1, 0.4f,  1,  0},
    {"rank_up",         3, 1,     10, 0},
    {"spacewalk_start", 8, 1,     10, SCRAP_LINE_MUST_PLAY},
    {"spacewalk_talk",  1, 1,     2,  0},
    {"spacewalk_end",   7, 1,     6,  0},
    {"quasar_start",    8, 1,     10, SCRAP_LINE_MUST_PLAY},
    {"quasar_end",      4, 1,     6,  0},
    {"ghost_start",     8, 1,     10, SCRAP_LINE_MUST_PLAY},
    {"ghost_end",       4, 1,     6,  0},
    {"meteors_start",   8, 1,     10, SCRAP_LINE_MUST_PLAY},
    {"whales_start",    8, 1,     10, SCRAP_LINE_MUST_PLAY},
    {"chatter",         0, 1,     0.5f, 0},
};
// clang-format on
