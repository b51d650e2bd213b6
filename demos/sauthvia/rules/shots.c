/* Every shot: what each kind is, and what happens when two meet. */
#include "parts.h"

#define SLOW_SECONDS 3.0f
#define SEED_BLAST_RADIUS 1.7f
#define WHEEL_RADIUS 1.3f
#define WHEEL_TURN_RATE 5.0f

static const struct {
    float speed, radius, seconds, damage;
    uint32_t pierce;
} kinds[WICK_SHOT_KIND_COUNT] = {
    [WICK_SHOT_CHIME] = {10.5f, 0.17f, 0.42f, 1, 0},
    [WICK_SHOT_PUFF] = {7, 0.22f, 4, 1, 0},
    [WICK_SHOT_NEEDLE] = {6.5f, 0.08f, 4, 1, 0},
    [WICK_SHOT_PIN] = {3.8f, 0.08f, 6, 1, 0},
    [WICK_SHOT_SPRING] = {5.5f, 0.08f, 5, 1, 0},
    [WICK_SHOT_SPARK] = {WICK_SPARK_SPEED, 0.18f, 2, 1, 0},
    [WICK_SHOT_FLARE] = {13, 0.4f, 0.8f, 1, 1},
    [WICK_SHOT_FROST] = {5, 1.1f, 3.5f, 0, UINT32_MAX},
    [WICK_SHOT_WHEEL] = {1, 0.25f, 3.5f, 1, UINT32_MAX},
    [WICK_SHOT_SEED] = {14, 0.24f, 2, 1, 0},
    [WICK_SHOT_FIREFLY] = {9, 0.16f, 3, 1, 0},
    [WICK_SHOT_AWL] = {22, 0.16f, 2, 1, 2},
};

float wick_shot_speed(wick_shot_kind kind) {
    return kinds[kind].speed;
}

static float wheel_radius(const wick_moth *moth) {
    return WHEEL_RADIUS + WICK_MOTH_RADIUS * moth->scale;
}

static scrap_projectile_def shot_def(wick_shot_kind kind, scrap_vec2 from, float angle) {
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

static void arm_for_moth(const wick_moth *moth, scrap_projectile_def *def) {
    def->team = WICK_TEAM_MOTH;
    def->owner = moth->owner;
    def->mask = WICK_ENEMY_SHAPE | (def->pierce == UINT32_MAX ? 0 : WICK_TOWER_SHAPE);
}

void wick_fire(wick_game *game, wick_shot_kind kind, scrap_vec2 from, float angle) {
    scrap_projectile_def def = shot_def(kind, from, angle);
    def.team = WICK_TEAM_PESTS;
    def.mask = WICK_MOTH_SHAPE;
    if (kind >= WICK_SHOT_SPARK)
        arm_for_moth(&game->run->moth, &def);
    if (kind == WICK_SHOT_FROST)
        def.user |= WICK_SHOT_SLOWS;
    if (kind == WICK_SHOT_WHEEL)
        def.position = scrap_vec2_add_scaled(from, def.velocity, wheel_radius(&game->run->moth));
    if (kind == WICK_SHOT_SEED) {
        def.blast_radius = SEED_BLAST_RADIUS;
        def.blast_damage = 2.5f;
    }
    if (kind == WICK_SHOT_FIREFLY) {
        def.turn_rate = 6;
        def.seek_radius = 8;
    }
    int reach = kind == WICK_SHOT_CHIME;
    for (int i = -reach; i <= reach; i++) {
        scrap_projectile_def part = def;
        part.position.y += 0.4f * (float)i;
        scrap_projectile_fire(game->projectiles, &part, NULL);
    }
}

static uint32_t kind_of(const scrap_projectile_status *shot) {
    return shot->user & WICK_SHOT_KIND_MASK;
}

static void spin(wick_game *game, scrap_projectile_id id, const scrap_projectile_status *shot) {
    const wick_moth *moth = &game->run->moth;
    float angle =
        scrap_vec2_angle(scrap_vec2_sub(shot->position, moth->previous)) + WHEEL_TURN_RATE * WICK_TICK;
    scrap_vec2 next = scrap_vec2_add_scaled(moth->position, scrap_vec2_from_angle(angle), wheel_radius(moth));
    scrap_projectile_set_motion(game->projectiles, id, shot->position,
                                scrap_vec2_scale(scrap_vec2_sub(next, shot->position), KIT_TICK_RATE));
}

/* True if the two touch at any time in the coming step. */
static bool will_meet(const scrap_projectile_status *a, const scrap_projectile_status *b) {
    scrap_vec2 gap = scrap_vec2_sub(b->position, a->position);
    scrap_vec2 way = scrap_vec2_scale(scrap_vec2_sub(b->velocity, a->velocity), WICK_TICK);
    float when = scrap_clamp(-scrap_vec2_dot(gap, way) / scrap_max(scrap_vec2_dot(way, way), 1e-9f), 0, 1);
    return scrap_vec2_length(scrap_vec2_add_scaled(gap, way, when)) <= a->radius + b->radius;
}

static void deflect(wick_game *game, const scrap_projectile_status *shot) {
    scrap_projectile_def def = shot_def(kind_of(shot), shot->position, 0);
    def.user |= WICK_SHOT_DEFLECTED;
    def.velocity = scrap_vec2_scale(shot->velocity, -2);
    arm_for_moth(&game->run->moth, &def);
    def.owner = (scrap_owner_id){0};
    scrap_projectile_fire(game->projectiles, &def, NULL);
    wick_give_cue(game, WICK_CUE_DEFLECT, shot->position, 0);
}

/* True if the shield or one of the moth's shots stops an enemy's. A spark that does so is spent. */
static bool is_stopped(wick_game *game, const scrap_projectile_status *shot) {
    const wick_moth *moth = &game->run->moth;
    float shield = WICK_SHIELD_RADIUS * moth->scale + shot->radius;
    if (moth->shield > 0 && scrap_vec2_distance(shot->position, moth->position) <= shield) {
        wick_give_cue(game, WICK_CUE_CANCEL, shot->position, 0);
        return true;
    }
    bool is_puff = kind_of(shot) == WICK_SHOT_PUFF;
    if (!is_puff && scrap_ability_stacks(game->abilities, moth->owner, WICK_MIRROR_DUST) == 0)
        return false;
    for (scrap_projectile_id id = {0}; scrap_projectile_next(game->projectiles, &id);) {
        scrap_projectile_status own = scrap_projectile_get_status(game->projectiles, id);
        bool deflects = own.user & WICK_SHOT_DEFLECTS && kind_of(&own) != WICK_SHOT_FROST;
        if (!(deflects || (is_puff && kind_of(&own) == WICK_SHOT_SPARK)) || !will_meet(&own, shot))
            continue;
        if (kind_of(&own) == WICK_SHOT_SPARK)
            scrap_projectile_destroy(game->projectiles, id);
        if (deflects)
            deflect(game, shot);
        else
            wick_give_cue(game, WICK_CUE_CANCEL, shot->position, 0);
        return true;
    }
    return false;
}

static void before_flight(wick_game *game, scrap_projectile_id id) {
    scrap_projectile_status shot = scrap_projectile_get_status(game->projectiles, id);
    if (kind_of(&shot) == WICK_SHOT_WHEEL && game->run->phase != WICK_DEAD) {
        spin(game, id, &shot);
        return;
    }
    bool grounded = shot.position.y < WICK_GROUND && shot.velocity.y < 0;
    if (grounded && shot.team == WICK_TEAM_MOTH)
        wick_give_cue(game, WICK_CUE_CLINK, shot.position, 0);
    if (grounded || !wick_on_screen(shot.position, 2 * shot.radius) ||
        (shot.team == WICK_TEAM_PESTS && is_stopped(game, &shot)))
        scrap_projectile_destroy(game->projectiles, id);
}

static void after_hit(wick_game *game, const scrap_projectile_event *hit) {
    wick_enemy *enemy = scrap_pool_get(game->enemies, wick_id_of(hit->party.body_user));
    if (!enemy)
        return;
    if ((hit->user & WICK_SHOT_KIND_MASK) == WICK_SHOT_SEED)
        wick_give_cue(game, WICK_CUE_BLAST, hit->point, SEED_BLAST_RADIUS);
    if (enemy->role == WICK_TOWER) {
        wick_give_cue(game, WICK_CUE_CLINK, hit->point, 0);
    } else if (hit->user & WICK_SHOT_SLOWS) {
        if (enemy->slowed == 0)
            wick_give_cue(game, WICK_CUE_SLOWED, enemy->position, 0);
        enemy->slowed = wick_ticks(SLOW_SECONDS);
    }
}

void wick_step_shots(wick_game *game) {
    for (scrap_projectile_id id = {0}; scrap_projectile_next(game->projectiles, &id);)
        before_flight(game, id);
    scrap_projectiles_step(game->projectiles);
    scrap_projectile_event event;
    for (uint32_t i = 0; scrap_projectiles_events(game->projectiles, i, &event, 1); i++)
        if (event.kind != SCRAP_PROJECTILE_EXPIRED)
            after_hit(game, &event);
}
