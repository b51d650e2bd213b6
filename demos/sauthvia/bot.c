/* The bot tries each way of holding the stick against where every threat is heading, and takes the safest
 * that also lines up a shot. */
#include "rules/parts.h"

#include <float.h>

#define LOOK_AHEAD 0.07f /* Seconds between the moments that it tries. */
#define COMFORT 0.55f    /* The gap that it likes to keep. */
#define HOME_X (-5.5f)

enum {
    MOMENTS = 9,
    MAX_THREATS = 48,
    /* It leaves a draft and its death on screen long enough to be seen. */
    DRAFT_TICKS = 50,
    DEATH_TICKS = 150
};

typedef struct threat {
    scrap_vec2 position, velocity;
    float radius;
    float depth; /* It reaches this far down, as a tower does. */
} threat;

typedef struct outlook {
    threat threats[MAX_THREATS];
    uint32_t count;
    float aim_y, aim_cost;
} outlook;

static void fear(outlook *seen, const sauth_dragon *dragon, threat it) {
    float reach = 4 + scrap_vec2_length(it.velocity) * LOOK_AHEAD * MOMENTS;
    if (seen->count < MAX_THREATS && fabsf(it.position.x - dragon->position.x) < reach)
        seen->threats[seen->count++] = it;
}

static void consider_shooting(outlook *seen, const sauth_dragon *dragon, const sauth_enemy *enemy) {
    scrap_vec2 way = scrap_vec2_sub(enemy->position, sauth_muzzle(dragon));
    float flight = way.x / (SAUTH_FIREBALL_SPEED - scrap_min(enemy->velocity.x, 0));
    float rise = way.y + enemy->velocity.y * flight;
    bool steady = enemy->role != SAUTH_FLYER || enemy->state == SCRAP_FLYER_SEATED;
    float cost = fabsf(rise) + (steady ? 0 : 3.0f) + (enemy->role == SAUTH_FLYER ? 0 : -1.5f);
    if (way.x > 1.5f && cost < seen->aim_cost) {
        seen->aim_cost = cost;
        seen->aim_y = scrap_clamp(dragon->position.y + rise, SAUTH_GROUND, SAUTH_HALF_HEIGHT);
    }
}

static void look(const sauth_game *game, outlook *seen) {
    const sauth_dragon *dragon = &game->run->dragon;
    seen->count = 0;
    seen->aim_y = 0.5f;
    seen->aim_cost = FLT_MAX;
    for (scrap_projectile_id id = {0}; scrap_projectile_next(game->projectiles, &id);) {
        scrap_projectile_status shot = scrap_projectile_get_status(game->projectiles, id);
        if (shot.team == SAUTH_TEAM_ENEMIES)
            fear(seen, dragon, (threat){shot.position, shot.velocity, shot.radius, 0});
    }
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const sauth_enemy *enemy = scrap_pool_get(game->enemies, id);
        if (!sauth_on_screen(enemy->position, 0))
            continue;
        if (enemy->role == SAUTH_TOWER) {
            fear(seen, dragon,
                 (threat){enemy->position, enemy->velocity, SAUTH_TOWER_WIDTH / 2, 2 * SAUTH_HALF_HEIGHT});
            continue;
        }
        fear(seen, dragon,
             (threat){enemy->position, enemy->velocity, game->content->kinds[enemy->kind].radius, 0});
        consider_shooting(seen, dragon, enemy);
    }
}

static float danger_at(const outlook *seen, scrap_vec2 at, float radius, float seconds) {
    float danger = 0;
    for (uint32_t i = 0; i < seen->count; i++) {
        const threat *it = &seen->threats[i];
        float x = at.x - it->position.x - it->velocity.x * seconds;
        float y = at.y - it->position.y - it->velocity.y * seconds;
        y -= scrap_clamp(y, -it->depth, 0);
        float reach = radius + it->radius + COMFORT + it->depth * 0.05f;
        if (x * x + y * y < reach * reach) {
            float depth = reach - sqrtf(x * x + y * y);
            danger += depth * depth;
        }
    }
    return danger;
}

static float cost_of(const sauth_game *game, const outlook *seen, scrap_vec2 stick) {
    const sauth_dragon *dragon = &game->run->dragon;
    scrap_vec2 wanted = scrap_vec2_scale(scrap_vec2_limit(stick, 1), sauth_stat(game, SAUTH_STAT_SPEED));
    scrap_vec2 at = dragon->position, velocity = dragon->velocity;
    float cost = 0;
    for (int moment = 1; moment <= MOMENTS; moment++) {
        velocity = scrap_vec2_lerp(velocity, wanted, 0.5f);
        at.x = scrap_max(at.x + velocity.x * LOOK_AHEAD, 0.6f - SAUTH_HALF_WIDTH);
        at.y = scrap_clamp(at.y + velocity.y * LOOK_AHEAD, SAUTH_GROUND + 0.3f, SAUTH_HALF_HEIGHT - 0.3f);
        cost += 60 * danger_at(seen, at, SAUTH_DRAGON_RADIUS * dragon->scale, LOOK_AHEAD * (float)moment) /
                (float)(moment + 2);
        if (moment == 2)
            cost += fabsf(at.y - seen->aim_y) + 0.4f * fabsf(at.x - HOME_X);
    }
    return cost;
}

/* The commoner cards are the stronger ones. */
static uint8_t choose_card(const scrap_draft *draft) {
    uint8_t best = 0;
    for (uint8_t i = 1; i < draft->count && i < SCRAP_MAX_DRAFT_CARDS; i++)
        if (sauth_card_weights[draft->cards[i]] > sauth_card_weights[draft->cards[best]])
            best = i;
    return best + 1;
}

sauth_input sauth_bot_play(const sauth_game *game) {
    static const scrap_vec2 sticks[] = {{0, 0},  {0, 0.4f}, {0, -0.4f}, {0, 1},  {0, -1}, {1, 0},
                                        {-1, 0}, {1, 1},    {1, -1},    {-1, 1}, {-1, -1}};
    const sauth_run *run = game->run;
    if (run->phase == SAUTH_DRAFTING)
        return (sauth_input){.pick = run->phase_ticks >= DRAFT_TICKS ? choose_card(&run->draft) : 0};
    if (run->phase == SAUTH_DEAD)
        return (sauth_input){.restart = run->phase_ticks >= DEATH_TICKS};
    outlook seen;
    look(game, &seen);
    scrap_vec2 best = {0, 0};
    float least = FLT_MAX;
    for (uint32_t i = 0; i < SCRAP_COUNT_OF(sticks); i++) {
        float cost = cost_of(game, &seen, sticks[i]);
        if (cost < least) {
            least = cost;
            best = sticks[i];
        }
    }
    return (sauth_input){
        .x = (int8_t)(best.x * 127), .y = (int8_t)(best.y * 127), .fire = seen.aim_cost < FLT_MAX};
}
