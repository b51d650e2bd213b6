/* Every shot: what each kind is, and what happens when two meet. */
#include "parts.h"

#define SLOW_SECONDS 3.0f
#define BOMB_BLAST_RADIUS 1.7f
#define WHEEL_RADIUS 1.3f
#define WHEEL_TURN_RATE 5.0f

static const struct {
    float speed, radius, seconds, damage;
    uint32_t pierce;
} kinds[SAUTH_SHOT_KIND_COUNT] = {
    [SAUTH_SHOT_SPELL] = {10.5f, 0.17f, 0.42f, 1, 0},
    [SAUTH_SHOT_ICE] = {7, 0.22f, 4, 1, 0},
    [SAUTH_SHOT_DART] = {6.5f, 0.08f, 4, 1, 0},
    [SAUTH_SHOT_ARROW] = {3.8f, 0.08f, 6, 1, 0},
    [SAUTH_SHOT_BOLT] = {5.5f, 0.08f, 5, 1, 0},
    [SAUTH_SHOT_FIREBALL] = {SAUTH_FIREBALL_SPEED, 0.18f, 2, 1, 0},
    [SAUTH_SHOT_BREATH] = {13, 0.4f, 0.8f, 1, 1},
    [SAUTH_SHOT_FROST] = {5, 1.1f, 3.5f, 0, UINT32_MAX},
    [SAUTH_SHOT_WHEEL] = {1, 0.25f, 3.5f, 1, UINT32_MAX},
    [SAUTH_SHOT_BOMB] = {14, 0.24f, 2, 1, 0},
    [SAUTH_SHOT_WISP] = {9, 0.16f, 3, 1, 0},
    [SAUTH_SHOT_LANCE] = {22, 0.16f, 2, 1, 2},
};

static float wheel_radius(const sauth_dragon *dragon) {
    return WHEEL_RADIUS + SAUTH_DRAGON_RADIUS * dragon->scale;
}

static scrap_projectile_def shot_def(sauth_shot_kind kind, scrap_vec2 from, float angle) {
    scrap_projectile_def def = scrap_default_projectile();
    def.user = kind;
    def.position = from;
    def.velocity = scrap_vec2_scale(scrap_vec2_from_angle(angle), kinds[kind].speed);
    def.radius = kinds[kind].radius;
    def.seconds = kinds[kind].seconds;
    def.damage = kinds[kind].damage;
    def.pierce = kinds[kind].pierce;
    return def;
}

static void arm_for_dragon(const sauth_dragon *dragon, scrap_projectile_def *def) {
    def->team = SAUTH_TEAM_DRAGON;
    def->owner = dragon->owner;
    def->mask = SAUTH_ENEMY_SHAPE | (def->pierce == UINT32_MAX ? 0 : SAUTH_TOWER_SHAPE);
}

void sauth_fire(sauth_game *game, sauth_shot_kind kind, scrap_vec2 from, float angle) {
    scrap_projectile_def def = shot_def(kind, from, angle);
    def.team = SAUTH_TEAM_ENEMIES;
    def.mask = SAUTH_DRAGON_SHAPE;
    if (kind >= SAUTH_SHOT_FIREBALL)
        arm_for_dragon(&game->run->dragon, &def);
    if (kind == SAUTH_SHOT_FROST)
        def.user |= SAUTH_SHOT_SLOWS;
    if (kind == SAUTH_SHOT_WHEEL)
        def.position = scrap_vec2_add_scaled(from, def.velocity, wheel_radius(&game->run->dragon));
    if (kind == SAUTH_SHOT_BOMB) {
        def.blast_radius = BOMB_BLAST_RADIUS;
        def.blast_damage = 2.5f;
    }
    if (kind == SAUTH_SHOT_WISP) {
        def.turn_rate = 6;
        def.seek_radius = 8;
    }
    int reach = kind == SAUTH_SHOT_SPELL;
    for (int i = -reach; i <= reach; i++) {
        scrap_projectile_def part = def;
        part.position.y += 0.4f * (float)i;
        scrap_projectile_fire(game->projectiles, &part, NULL);
    }
}

static uint32_t kind_of(const scrap_projectile_status *shot) {
    return shot->user & SAUTH_SHOT_KIND_MASK;
}

static void spin(sauth_game *game, scrap_projectile_id id, const scrap_projectile_status *shot) {
    const sauth_dragon *dragon = &game->run->dragon;
    float angle =
        scrap_vec2_angle(scrap_vec2_sub(shot->position, dragon->previous)) + WHEEL_TURN_RATE * SAUTH_TICK;
    scrap_vec2 next =
        scrap_vec2_add_scaled(dragon->position, scrap_vec2_from_angle(angle), wheel_radius(dragon));
    scrap_projectile_set_motion(game->projectiles, id, shot->position,
                                scrap_vec2_scale(scrap_vec2_sub(next, shot->position), KIT_TICK_RATE));
}

/* True if the two touch at any time in the coming step. */
static bool will_meet(const scrap_projectile_status *a, const scrap_projectile_status *b) {
    scrap_vec2 gap = scrap_vec2_sub(b->position, a->position);
    scrap_vec2 way = scrap_vec2_scale(scrap_vec2_sub(b->velocity, a->velocity), SAUTH_TICK);
    float when = scrap_clamp(-scrap_vec2_dot(gap, way) / scrap_max(scrap_vec2_dot(way, way), 1e-9f), 0, 1);
    return scrap_vec2_length(scrap_vec2_add_scaled(gap, way, when)) <= a->radius + b->radius;
}

static void deflect(sauth_game *game, const scrap_projectile_status *shot) {
    scrap_projectile_def def = shot_def(kind_of(shot), shot->position, 0);
    def.user |= SAUTH_SHOT_DEFLECTED;
    def.velocity = scrap_vec2_scale(shot->velocity, -2);
    arm_for_dragon(&game->run->dragon, &def);
    def.owner = (scrap_owner_id){0};
    scrap_projectile_fire(game->projectiles, &def, NULL);
    sauth_give_cue(game, SAUTH_CUE_DEFLECT, shot->position, 0);
}

/* True if the shield or one of the dragon's shots stops an enemy's. A fireball that does so is spent. */
static bool is_stopped(sauth_game *game, const scrap_projectile_status *shot) {
    const sauth_dragon *dragon = &game->run->dragon;
    float shield = SAUTH_SHIELD_RADIUS * dragon->scale + shot->radius;
    if (dragon->shield > 0 && scrap_vec2_distance(shot->position, dragon->position) <= shield) {
        sauth_give_cue(game, SAUTH_CUE_CANCEL, shot->position, 0);
        return true;
    }
    bool is_ice = kind_of(shot) == SAUTH_SHOT_ICE;
    if (!is_ice && scrap_ability_stacks(game->abilities, dragon->owner, SAUTH_MIRROR_FLAME) == 0)
        return false;
    for (scrap_projectile_id id = {0}; scrap_projectile_next(game->projectiles, &id);) {
        scrap_projectile_status own = scrap_projectile_get_status(game->projectiles, id);
        bool deflects = own.user & SAUTH_SHOT_DEFLECTS && kind_of(&own) != SAUTH_SHOT_FROST;
        if (!(deflects || (is_ice && kind_of(&own) == SAUTH_SHOT_FIREBALL)) || !will_meet(&own, shot))
            continue;
        if (kind_of(&own) == SAUTH_SHOT_FIREBALL)
            scrap_projectile_destroy(game->projectiles, id);
        if (deflects)
            deflect(game, shot);
        else
            sauth_give_cue(game, SAUTH_CUE_CANCEL, shot->position, 0);
        return true;
    }
    return false;
}

static void before_flight(sauth_game *game, scrap_projectile_id id) {
    scrap_projectile_status shot = scrap_projectile_get_status(game->projectiles, id);
    if (kind_of(&shot) == SAUTH_SHOT_WHEEL && game->run->phase != SAUTH_DEAD) {
        spin(game, id, &shot);
        return;
    }
    bool grounded = shot.position.y < SAUTH_GROUND && shot.velocity.y < 0;
    if (grounded && shot.team == SAUTH_TEAM_DRAGON)
        sauth_give_cue(game, SAUTH_CUE_CLINK, shot.position, 0);
    if (grounded || !sauth_on_screen(shot.position, 2 * shot.radius) ||
        (shot.team == SAUTH_TEAM_ENEMIES && is_stopped(game, &shot)))
        scrap_projectile_destroy(game->projectiles, id);
}

static void after_hit(sauth_game *game, const scrap_projectile_event *hit) {
    sauth_enemy *enemy = scrap_pool_get(game->enemies, scrap_item_from_key(hit->party.body_user));
    if (!enemy)
        return;
    if ((hit->user & SAUTH_SHOT_KIND_MASK) == SAUTH_SHOT_BOMB)
        sauth_give_cue(game, SAUTH_CUE_BLAST, hit->point, BOMB_BLAST_RADIUS);
    if (enemy->role == SAUTH_TOWER) {
        sauth_give_cue(game, SAUTH_CUE_CLINK, hit->point, 0);
    } else if (hit->user & SAUTH_SHOT_SLOWS) {
        if (enemy->slowed == 0)
            sauth_give_cue(game, SAUTH_CUE_SLOWED, enemy->position, 0);
        enemy->slowed = kit_ticks(SLOW_SECONDS);
    }
}

void sauth_step_shots(sauth_game *game) {
    for (scrap_projectile_id id = {0}; scrap_projectile_next(game->projectiles, &id);)
        before_flight(game, id);
    scrap_projectiles_step(game->projectiles);
    scrap_projectile_event event;
    for (uint32_t i = 0; scrap_projectiles_events(game->projectiles, i, &event, 1); i++)
        if (event.kind != SCRAP_PROJECTILE_EXPIRED)
            after_hit(game, &event);
}
