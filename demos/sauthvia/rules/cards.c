/* The abilities that a draft offers. */
#include "parts.h"

#define SHIELD_SECONDS 2.5f
#define HASTE_SECONDS 2.5f

enum {
    MAX_SHEDDINGS = 6
};

/* A special attack: `count` shots, `spread` radians apart, about `angle`. */
typedef struct volley {
    wick_shot_kind kind;
    uint32_t count;
    float angle, spread;
} volley;

static void fire_volley(const scrap_ability_call *call) {
    wick_game *game = call->context;
    const volley *shots = call->data;
    const wick_moth *moth = &game->run->moth;
    scrap_vec2 from = shots->angle == 0 ? wick_muzzle(moth) : moth->position;
    for (uint32_t i = 0; i < shots->count; i++)
        wick_fire(game, shots->kind, from,
                  shots->angle + shots->spread * ((float)i - (float)(shots->count - 1) / 2));
    wick_give_cue(game, WICK_CUE_FIRE, from, (float)shots->kind);
}

static void raise_shield(const scrap_ability_call *call) {
    wick_game *game = call->context;
    game->run->moth.shield = wick_ticks(SHIELD_SECONDS);
    wick_give_cue(game, WICK_CUE_SHIELD, game->run->moth.position, 0);
}

static void hasten(const scrap_ability_call *call) {
    wick_game *game = call->context;
    scrap_modifier_def haste = scrap_default_modifier();
    haste.op = SCRAP_MODIFY_PERCENT;
    haste.value = 0.4f;
    haste.seconds = HASTE_SECONDS;
    haste.key = haste.max_stacks = 1;
    haste.stat = WICK_STAT_SPEED;
    scrap_modifier_add(game->stats, game->run->moth.sheet, &haste, NULL);
    haste.stat = WICK_STAT_FIRE_RATE;
    scrap_modifier_add(game->stats, game->run->moth.sheet, &haste, NULL);
    game->run->moth.haste = wick_ticks(HASTE_SECONDS);
    wick_give_cue(game, WICK_CUE_HASTE, game->run->moth.position, 0);
}

static void shrink(const scrap_ability_call *call) {
    wick_game *game = call->context;
    scrap_modifier_def smaller = scrap_default_modifier();
    smaller.stat = WICK_STAT_SCALE;
    smaller.op = SCRAP_MODIFY_MULTIPLY;
    smaller.value = 0.85f;
    smaller.key = 1;
    smaller.max_stacks = MAX_SHEDDINGS;
    scrap_modifier_add(game->stats, game->run->moth.sheet, &smaller, NULL);
    game->run->moth.shed += game->run->moth.shed < MAX_SHEDDINGS;
}

/* Its data is the type of damage. */
static void maybe_ignore(const scrap_ability_call *call) {
    if (call->action->type == *(const uint32_t *)call->data &&
        scrap_rng_chance(wick_rng(call->context), 0.4f))
        call->action->cancelled = 1;
}

/* Its data is a bit for the shot's user value. */
static void mark_shot(const scrap_ability_call *call) {
    call->projectile->user |= *(const uint32_t *)call->data;
}

static void speed_shot(const scrap_ability_call *call) {
    call->projectile->velocity = scrap_vec2_scale(call->projectile->velocity, 1.5f);
}

static void widen_shot(const scrap_ability_call *call) {
    call->projectile->radius += 0.12f * (float)call->stacks;
}

static void heat_shot(const scrap_ability_call *call) {
    call->projectile->damage *= 1 + 0.5f * (float)call->stacks;
    call->projectile->blast_damage *= 1 + 0.5f * (float)call->stacks;
}

#define ONCE .max_stacks = 1
#define INSTEAD .flags = SCRAP_ABILITY_REPLACES
#define VOLLEY(n, kind, count, angle, spread)                                                                \
    .every = (n), .special = fire_volley, .data = &(const volley) {                                          \
        WICK_SHOT_##kind, count, angle, spread                                                               \
    }
#define VALUE(value)                                                                                         \
    .data = (const uint32_t[]) {                                                                             \
        value                                                                                                \
    }

/* Specials count attacks, and the moth makes four a second. */
// clang-format off
const scrap_ability wick_cards[WICK_CARD_COUNT] = {
    [WICK_GIANT_SILK] = {.name = "Giant Silk", .description = "Grow much larger, and gain 4 health.",
        .effects = {{WICK_STAT_SCALE, SCRAP_MODIFY_FLAT, 0.4f}, {WICK_STAT_MAX_HEALTH, SCRAP_MODIFY_FLAT, 4}}},
    [WICK_TAILWIND] = {.name = "Tailwind", .description = "Fly 15% faster.",
        .effects = {{WICK_STAT_SPEED, SCRAP_MODIFY_PERCENT, 0.15f}}},
    [WICK_BACKDRAUGHT] = {.name = "Backdraught", .description = "Every 3rd attack also fires behind you.",
        ONCE, VOLLEY(3, SPARK, 1, SCRAP_PI, 0)},
    [WICK_SKYROCKET] = {.name = "Skyrocket", .description = "Every 3rd attack also fires straight up.",
        ONCE, VOLLEY(3, SPARK, 1, SCRAP_PI / 2, 0)},
    [WICK_FALLING_EMBER] = {.name = "Falling Ember", .description = "Every 3rd attack also fires straight down.",
        ONCE, VOLLEY(3, SPARK, 1, -SCRAP_PI / 2, 0)},
    [WICK_LANTERN_FLARE] = {.name = "Lantern Flare", .description = "Every 20th attack is a wide fan of flame.",
        ONCE, INSTEAD, VOLLEY(20, FLARE, 7, 0, 0.13f)},
    [WICK_HOARFROST] = {.name = "Hoarfrost", .description = "Every 8th attack adds a cloud that slows all in it.",
        ONCE, VOLLEY(8, FROST, 1, 0, 0)},
    [WICK_CATHERINE_WHEEL] = {.name = "Catherine Wheel",
        .description = "Every 24th attack sets a ring of fire spinning round you.",
        ONCE, VOLLEY(24, WHEEL, 6, SCRAP_PI, SCRAP_TAU / 6)},
    [WICK_GLASS_CHIMNEY] = {.name = "Glass Chimney",
        .description = "Every 26th attack raises a shield that erases shots.",
        ONCE, .every = 26, .special = raise_shield},
    [WICK_POPPING_SEED] = {.name = "Popping Seed", .description = "Every 6th attack explodes where it hits.",
        ONCE, INSTEAD, VOLLEY(6, SEED, 1, 0, 0)},
    [WICK_STICKY_RESIN] = {.name = "Sticky Resin", .description = "Your shots slow what they hit.",
        ONCE, .projectile_fired = mark_shot, VALUE(WICK_SHOT_SLOWS)},
    [WICK_BRIGHT_STREAK] = {.name = "Bright Streak", .description = "Your shots fly half as fast again.",
        ONCE, .projectile_fired = speed_shot},
    [WICK_FAT_WICK] = {.name = "Fat Wick", .description = "Your shots are bigger.",
        .max_stacks = 3, .projectile_fired = widen_shot},
    [WICK_MIRROR_DUST] = {.name = "Mirror Dust", .description = "Your shots knock enemy shots back.",
        ONCE, .projectile_fired = mark_shot, VALUE(WICK_SHOT_DEFLECTS)},
    [WICK_SPITE_SPARKS] = {.name = "Spite Sparks", .description = "When hurt, fire in every direction.",
        ONCE, .trigger = SCRAP_ON_HURT, VOLLEY(1, AWL, 15, SCRAP_TAU, SCRAP_TAU / 15)},
    [WICK_SHED_SCALES] = {.name = "Shed Scales", .description = "When hurt, shrink for good.",
        ONCE, .trigger = SCRAP_ON_HURT, .special = shrink},
    [WICK_VELVET_COAT] = {.name = "Velvet Coat", .description = "A 40% chance to shrug off a collision.",
        ONCE, .hurt = maybe_ignore, VALUE(WICK_DAMAGE_CONTACT)},
    [WICK_EYESPOTS] = {.name = "Eyespots", .description = "A 40% chance to shrug off a shot.",
        ONCE, .hurt = maybe_ignore, VALUE(WICK_DAMAGE_SHOT)},
    [WICK_STARTLE] = {.name = "Startle", .description = "Every 30th attack, fly and fire 40% faster for a while.",
        ONCE, .every = 30, .special = hasten},
    [WICK_NECTAR] = {.name = "Nectar", .description = "Gain 1 health, and heal 1 more with each level.",
        ONCE,
        .effects = {{WICK_STAT_HEALING, SCRAP_MODIFY_FLAT, 1}, {WICK_STAT_MAX_HEALTH, SCRAP_MODIFY_FLAT, 1}}},
    [WICK_QUICK_FLINT] = {.name = "Quick Flint", .description = "Attack 15% faster.",
        .max_stacks = 6, .effects = {{WICK_STAT_FIRE_RATE, SCRAP_MODIFY_PERCENT, 0.15f}}},
    [WICK_WHITE_HEAT] = {.name = "White Heat", .description = "Your shots do 50% more damage.",
        .max_stacks = 4, .projectile_fired = heat_shot},
    [WICK_FIREFLY] = {.name = "Firefly", .description = "Every 7th attack adds a shot that seeks its mark.",
        ONCE, VOLLEY(7, FIREFLY, 1, 0.6f, 0)},
    [WICK_AWL] = {.name = "Awl", .description = "Every 5th attack pierces three enemies.",
        ONCE, INSTEAD, VOLLEY(5, AWL, 1, 0, 0)},
    [WICK_CANDELABRA] = {.name = "Candelabra", .description = "Every 4th attack adds a shot to each side.",
        ONCE, VOLLEY(4, SPARK, 2, 0, 0.26f)},
};

const float wick_card_weights[WICK_CARD_COUNT] = {
    [WICK_GIANT_SILK] = 2,    [WICK_TAILWIND] = 2,      [WICK_BACKDRAUGHT] = 1,  [WICK_SKYROCKET] = 1,
    [WICK_FALLING_EMBER] = 2, [WICK_LANTERN_FLARE] = 3, [WICK_HOARFROST] = 2,    [WICK_CATHERINE_WHEEL] = 3,
    [WICK_GLASS_CHIMNEY] = 2, [WICK_POPPING_SEED] = 3,  [WICK_STICKY_RESIN] = 2, [WICK_BRIGHT_STREAK] = 2,
    [WICK_FAT_WICK] = 2,      [WICK_MIRROR_DUST] = 1,   [WICK_SPITE_SPARKS] = 2, [WICK_SHED_SCALES] = 2,
    [WICK_VELVET_COAT] = 2,   [WICK_EYESPOTS] = 2,      [WICK_STARTLE] = 2,      [WICK_NECTAR] = 3,
    [WICK_QUICK_FLINT] = 3,   [WICK_WHITE_HEAT] = 2,    [WICK_FIREFLY] = 3,      [WICK_AWL] = 3,
    [WICK_CANDELABRA] = 3,
};
// clang-format on

const char *wick_card_key(uint32_t card) {
    static const char *const keys[WICK_CARD_COUNT] = {
        "giant", "speed",   "rear",  "up",    "down",    "breath",  "frost",  "wheel",  "ward",
        "bomb",  "chill",   "swift", "big",   "deflect", "counter", "shrink", "armour", "arrowproof",
        "haste", "healing", "rapid", "power", "homing",  "pierce",  "triple"};
    return card < WICK_CARD_COUNT ? keys[card] : "";
}
