/* The abilities that a draft offers. */
#include "parts.h"

#define SHIELD_SECONDS 2.5f
#define HASTE_SECONDS 2.5f

enum {
    MAX_SHEDDINGS = 6
};

/* A special attack: `count` shots, `spread` radians apart, about `angle`. */
typedef struct volley {
    sauth_shot_kind kind;
    uint32_t count;
    float angle, spread;
} volley;

static void fire_volley(const scrap_ability_call *call) {
    sauth_game *game = call->user;
    const volley *shots = call->data;
    const sauth_dragon *dragon = &game->run->dragon;
    scrap_vec2 from = shots->angle == 0 ? sauth_muzzle(dragon) : dragon->position;
    for (uint32_t i = 0; i < shots->count; i++)
        sauth_fire(game, shots->kind, from,
                   shots->angle + shots->spread * ((float)i - (float)(shots->count - 1) / 2));
    sauth_give_cue(game, SAUTH_CUE_FIRE, from, (float)shots->kind);
}

static void raise_shield(const scrap_ability_call *call) {
    sauth_game *game = call->user;
    game->run->dragon.shield = kit_ticks(SHIELD_SECONDS);
    sauth_give_cue(game, SAUTH_CUE_SHIELD, game->run->dragon.position, 0);
}

static void hasten(const scrap_ability_call *call) {
    sauth_game *game = call->user;
    scrap_modifier_def haste = scrap_default_modifier();
    haste.op = SCRAP_MODIFY_PERCENT;
    haste.value = 0.4f;
    haste.seconds = HASTE_SECONDS;
    haste.key = haste.max_stacks = 1;
    haste.stat = SAUTH_STAT_SPEED;
    scrap_modifier_add(game->stats, game->run->dragon.sheet, &haste, NULL);
    haste.stat = SAUTH_STAT_FIRE_RATE;
    scrap_modifier_add(game->stats, game->run->dragon.sheet, &haste, NULL);
    game->run->dragon.haste = kit_ticks(HASTE_SECONDS);
    sauth_give_cue(game, SAUTH_CUE_HASTE, game->run->dragon.position, 0);
}

static void shrink(const scrap_ability_call *call) {
    sauth_game *game = call->user;
    scrap_modifier_def smaller = scrap_default_modifier();
    smaller.stat = SAUTH_STAT_SCALE;
    smaller.op = SCRAP_MODIFY_MULTIPLY;
    smaller.value = 0.85f;
    smaller.key = 1;
    smaller.max_stacks = MAX_SHEDDINGS;
    scrap_modifier_add(game->stats, game->run->dragon.sheet, &smaller, NULL);
    game->run->dragon.shed += game->run->dragon.shed < MAX_SHEDDINGS;
}

/* Its data is the type of damage. */
static void maybe_ignore(const scrap_ability_call *call) {
    if (call->action->type == *(const uint32_t *)call->data && scrap_rng_chance(sauth_rng(call->user), 0.4f))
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
        SAUTH_SHOT_##kind, count, angle, spread                                                              \
    }
#define VALUE(value)                                                                                         \
    .data = (const uint32_t[]) {                                                                             \
        value                                                                                                \
    }

/* Specials count attacks, and the dragon makes four a second. */
// clang-format off
const scrap_ability sauth_cards[SAUTH_CARD_COUNT] = {
    [SAUTH_SUPER_SIZE] = {.name = "Super Size", .description = "Grow much larger, and gain 4 health.",
        .effects = {{SAUTH_STAT_SCALE, SCRAP_MODIFY_FLAT, 0.4f}, {SAUTH_STAT_MAX_HEALTH, SCRAP_MODIFY_FLAT, 4}}},
    [SAUTH_TAILWIND] = {.name = "Tailwind", .description = "Fly 15% faster.",
        .effects = {{SAUTH_STAT_SPEED, SCRAP_MODIFY_PERCENT, 0.15f}}},
    [SAUTH_BACKDRAUGHT] = {.name = "Backdraught", .description = "Every 3rd attack also fires behind you.",
        ONCE, VOLLEY(3, FIREBALL, 1, SCRAP_PI, 0)},
    [SAUTH_SKYROCKET] = {.name = "Skyrocket", .description = "Every 3rd attack also fires straight up.",
        ONCE, VOLLEY(3, FIREBALL, 1, SCRAP_PI / 2, 0)},
    [SAUTH_FALLING_EMBER] = {.name = "Falling Ember", .description = "Every 3rd attack also fires straight down.",
        ONCE, VOLLEY(3, FIREBALL, 1, -SCRAP_PI / 2, 0)},
    [SAUTH_WILDFIRE] = {.name = "Wildfire", .description = "Every 20th attack is a wide fan of flame.",
        ONCE, INSTEAD, VOLLEY(20, BREATH, 7, 0, 0.13f)},
    [SAUTH_HOARFROST] = {.name = "Hoarfrost", .description = "Every 8th attack adds a cloud that slows all in it.",
        ONCE, VOLLEY(8, FROST, 1, 0, 0)},
    [SAUTH_CATHERINE_WHEEL] = {.name = "Catherine Wheel",
        .description = "Every 24th attack sets a ring of fire spinning round you.",
        ONCE, VOLLEY(24, WHEEL, 6, SCRAP_PI, SCRAP_TAU / 6)},
    [SAUTH_GOLDEN_WARD] = {.name = "Golden Ward",
        .description = "Every 26th attack raises a shield that erases shots.",
        ONCE, .every = 26, .special = raise_shield},
    [SAUTH_BRIMSTONE] = {.name = "Brimstone", .description = "Every 6th attack explodes where it hits.",
        ONCE, INSTEAD, VOLLEY(6, BOMB, 1, 0, 0)},
    [SAUTH_COLD_FIRE] = {.name = "Cold Fire", .description = "Your shots slow what they hit.",
        ONCE, .projectile_fired = mark_shot, VALUE(SAUTH_SHOT_SLOWS)},
    [SAUTH_BRIGHT_STREAK] = {.name = "Bright Streak", .description = "Your shots fly half as fast again.",
        ONCE, .projectile_fired = speed_shot},
    [SAUTH_DEEP_LUNGS] = {.name = "Deep Lungs", .description = "Your shots are bigger.",
        .max_stacks = 3, .projectile_fired = widen_shot},
    [SAUTH_MIRROR_FLAME] = {.name = "Mirror Flame", .description = "Your shots knock enemy shots back.",
        ONCE, .projectile_fired = mark_shot, VALUE(SAUTH_SHOT_DEFLECTS)},
    [SAUTH_WRATH] = {.name = "Wrath", .description = "When hurt, fire in every direction.",
        ONCE, .trigger = SCRAP_ON_HURT, VOLLEY(1, LANCE, 15, SCRAP_TAU, SCRAP_TAU / 15)},
    [SAUTH_SHED_SCALES] = {.name = "Shed Scales", .description = "When hurt, shrink for good.",
        ONCE, .trigger = SCRAP_ON_HURT, .special = shrink},
    [SAUTH_IRON_HIDE] = {.name = "Iron Hide", .description = "A 40% chance to shrug off a collision.",
        ONCE, .hurt = maybe_ignore, VALUE(SAUTH_DAMAGE_CONTACT)},
    [SAUTH_SLICK_SCALES] = {.name = "Slick Scales", .description = "A 40% chance to shrug off a shot.",
        ONCE, .hurt = maybe_ignore, VALUE(SAUTH_DAMAGE_SHOT)},
    [SAUTH_FRENZY] = {.name = "Frenzy", .description = "Every 30th attack, fly and fire 40% faster for a while.",
        ONCE, .every = 30, .special = hasten},
    [SAUTH_HEARTY_MEAL] = {.name = "Hearty Meal", .description = "Gain 1 health, and heal 1 more with each level.",
        ONCE,
        .effects = {{SAUTH_STAT_HEALING, SCRAP_MODIFY_FLAT, 1}, {SAUTH_STAT_MAX_HEALTH, SCRAP_MODIFY_FLAT, 1}}},
    [SAUTH_QUICK_FLINT] = {.name = "Quick Flint", .description = "Attack 15% faster.",
        .max_stacks = 6, .effects = {{SAUTH_STAT_FIRE_RATE, SCRAP_MODIFY_PERCENT, 0.15f}}},
    [SAUTH_WHITE_HEAT] = {.name = "White Heat", .description = "Your shots do 50% more damage.",
        .max_stacks = 4, .projectile_fired = heat_shot},
    [SAUTH_MARSH_LIGHT] = {.name = "Marsh Light", .description = "Every 7th attack adds a shot that seeks its mark.",
        ONCE, VOLLEY(7, WISP, 1, 0.6f, 0)},
    [SAUTH_SUN_LANCE] = {.name = "Sun Lance", .description = "Every 5th attack pierces three enemies.",
        ONCE, INSTEAD, VOLLEY(5, LANCE, 1, 0, 0)},
    [SAUTH_FORKED_TONGUE] = {.name = "Forked Tongue", .description = "Every 4th attack adds a shot to each side.",
        ONCE, VOLLEY(4, FIREBALL, 2, 0, 0.26f)},
};

const float sauth_card_weights[SAUTH_CARD_COUNT] = {
    [SAUTH_SUPER_SIZE] = 2,    [SAUTH_TAILWIND] = 2,      [SAUTH_BACKDRAUGHT] = 1,  [SAUTH_SKYROCKET] = 1,
    [SAUTH_FALLING_EMBER] = 2, [SAUTH_WILDFIRE] = 3, [SAUTH_HOARFROST] = 2,    [SAUTH_CATHERINE_WHEEL] = 3,
    [SAUTH_GOLDEN_WARD] = 2, [SAUTH_BRIMSTONE] = 3,  [SAUTH_COLD_FIRE] = 2, [SAUTH_BRIGHT_STREAK] = 2,
    [SAUTH_DEEP_LUNGS] = 2,      [SAUTH_MIRROR_FLAME] = 1,   [SAUTH_WRATH] = 2, [SAUTH_SHED_SCALES] = 2,
    [SAUTH_IRON_HIDE] = 2,   [SAUTH_SLICK_SCALES] = 2,      [SAUTH_FRENZY] = 2,      [SAUTH_HEARTY_MEAL] = 3,
    [SAUTH_QUICK_FLINT] = 3,   [SAUTH_WHITE_HEAT] = 2,    [SAUTH_MARSH_LIGHT] = 3,      [SAUTH_SUN_LANCE] = 3,
    [SAUTH_FORKED_TONGUE] = 3,
};
// clang-format on

const char *sauth_card_key(uint32_t card) {
    static const char *const keys[SAUTH_CARD_COUNT] = {
        "giant", "speed",   "rear",  "up",    "down",    "breath",  "frost",  "wheel",  "ward",
        "bomb",  "chill",   "swift", "big",   "deflect", "counter", "shrink", "armour", "arrowproof",
        "haste", "healing", "rapid", "power", "homing",  "pierce",  "triple"};
    return card < SAUTH_CARD_COUNT ? keys[card] : "";
}
