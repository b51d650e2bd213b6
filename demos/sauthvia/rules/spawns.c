/* The waves, and the formations, walkers and towers that they bring. */
#include "parts.h"

#define WALKER_INTERVAL 2.2f
#define TOWER_INTERVAL 4.5f
#define SPAWN_X (SAUTH_HALF_WIDTH + SAUTH_TOWER_WIDTH)
#define MAX_SWAY 1.2f
/* Each wave after the last soft one multiplies every enemy's health by this, so the waves outgrow any deck.
 */
#define TOUGHENING 1.08f

enum {
    LAST_SOFT_WAVE = 8,
    REPEATED_WAVES = 5,
    STRING_LENGTH = 5 /* Flyers that share an entrance, nose to tail. */
};

static uint32_t last_wave(const sauth_content *content) {
    return content->groups[content->group_count - 1].wave;
}

scrap_result sauth_create_waves(sauth_game *game) {
    const sauth_content *content = game->content;
    if (content->group_count == 0)
        return SCRAP_ERROR_ARGUMENT;
    scrap_wave_group groups[SAUTH_MAX_GROUPS];
    for (uint32_t i = 0; i < content->group_count; i++) {
        const sauth_group *group = &content->groups[i];
        groups[i] = (scrap_wave_group){.wave = group->wave,
                                       .enemy = group->kind,
                                       .count = group->count,
                                       .batch = !content->kinds[group->kind].flies,
                                       .delay = group->delay,
                                       .interval = group->tower > 0 ? TOWER_INTERVAL : WALKER_INTERVAL,
                                       .user = i};
    }
    scrap_waves_def def = scrap_default_waves();
    def.groups = groups;
    def.group_count = content->group_count;
    def.repeat_from = last_wave(content) > REPEATED_WAVES ? last_wave(content) - REPEATED_WAVES + 1 : 1;
    def.repeat_percent = 15;
    def.pace_gain = 0.015f;
    def.max_pace = 1.8f;
    def.waves_per_rest = (scrap_growth){.constant = 5};
    def.rest_seconds = 5;
    return scrap_waves_create(game->sim, &def, &game->waves);
}

static float toughness(uint32_t wave) {
    return wave > LAST_SOFT_WAVE ? scrap_min(scrap_pow(TOUGHENING, (float)(wave - LAST_SOFT_WAVE)), 1e6f) : 1;
}

/* NULL when there is no room for another. */
static sauth_enemy *add_enemy(sauth_game *game, sauth_role role, uint32_t kind, scrap_vec2 at,
                              scrap_item_id *id) {
    if (scrap_pool_add(game->enemies, id) != SCRAP_OK)
        return NULL;
    sauth_enemy *enemy = scrap_pool_get(game->enemies, *id);
    *enemy = (sauth_enemy){
        .role = role, .kind = kind, .position = at, .previous = at, .health = 1, .gun.heading = SCRAP_PI};
    if (role == SAUTH_TOWER) {
        float half = (at.y - SAUTH_GROUND) / 2;
        scrap_geometry shaft =
            scrap_geometry_moved(scrap_box(0.4f * SAUTH_TOWER_WIDTH, half), scrap_v2(0, -half), 0);
        sauth_make_body(game, scrap_item_key(*id), at, shaft, SAUTH_TOWER_SHAPE, &enemy->body);
        return enemy;
    }
    const sauth_kind *row = &game->content->kinds[kind];
    sauth_make_body(game, scrap_item_key(*id), at, scrap_circle(row->radius), SAUTH_ENEMY_SHAPE,
                    &enemy->body);
    scrap_health_def def = scrap_default_health();
    def.team = SAUTH_TEAM_ENEMIES;
    def.user = scrap_item_key(*id);
    def.body = enemy->body;
    def.max = floorf((float)row->health * toughness(game->run->wave));
    scrap_health_create(game->healths, &def, &enemy->life);
    return enemy;
}

static void spawn_on_ground(sauth_game *game, const sauth_group *group) {
    float floor = SAUTH_GROUND;
    scrap_item_id id;
    if (group->tower > 0) {
        floor += group->tower * scrap_rng_range(sauth_rng(game), 0.75f, 1.25f);
        add_enemy(game, SAUTH_TOWER, 0, scrap_v2(SPAWN_X, floor), &id);
    }
    scrap_vec2 at = {SPAWN_X, floor + game->content->kinds[group->kind].radius};
    add_enemy(game, group->tower > 0 ? SAUTH_PERCHED : SAUTH_WALKER, group->kind, at, &id);
}

static scrap_aabb bounds_of(const scrap_formation_def *def) {
    scrap_aabb box = {def->anchor, def->anchor};
    for (uint32_t i = 0; i < def->slot_count; i++) {
        scrap_vec2 at = scrap_formation_slot(def, i);
        box.min = scrap_v2(scrap_min(box.min.x, at.x), scrap_min(box.min.y, at.y));
        box.max = scrap_v2(scrap_max(box.max.x, at.x), scrap_max(box.max.y, at.y));
    }
    return box;
}

/* Squeezes and moves a formation until every seat can be shot, and sways it as far as then fits. */
static void fit_on_screen(scrap_formation_def *def) {
    const float left = SAUTH_FRONT_SEAT, right = SAUTH_REAR_SEAT;
    scrap_aabb box = bounds_of(def);
    float excess = scrap_max((box.max.x - box.min.x) / (right - left),
                             (box.max.y - box.min.y) / (SAUTH_HIGHEST_SEAT - SAUTH_LOWEST_SEAT - 1));
    def->spacing /= scrap_max(excess, 1);
    box = bounds_of(def);
    def->anchor.x += scrap_clamp(0, left - box.min.x, right - box.max.x);
    def->sway.y = scrap_min(MAX_SWAY, (SAUTH_HIGHEST_SEAT - SAUTH_LOWEST_SEAT - box.max.y + box.min.y) / 2);
    def->sway.y = scrap_clamp(scrap_min(box.min.y - SAUTH_LOWEST_SEAT, SAUTH_HIGHEST_SEAT - box.max.y), 0.5f,
                              def->sway.y);
    def->anchor.y += scrap_clamp(0, SAUTH_LOWEST_SEAT + def->sway.y - box.min.y,
                                 SAUTH_HIGHEST_SEAT - def->sway.y - box.max.y);
}

static scrap_formation_def formation_def(const sauth_group *group, const sauth_kind *kind, uint32_t count) {
    scrap_formation_def def = scrap_default_formation();
    def.flags = SCRAP_FORMATION_MIRRORS | SCRAP_FORMATION_DISBANDS;
    def.layout = group->layout;
    def.slot_count = count;
    def.width = count > 20 || count % 6 == 0       ? 6
                : count % 7 == 0                   ? 7
                : count % 5 != 0 && count % 4 == 0 ? 4
                                                   : 5;
    def.spacing = 2 * kind->radius + 0.25f;
    def.anchor = group->anchor;
    def.max_chargers = group->chargers;
    def.wind_up = 0.45f;
    fit_on_screen(&def);
    return def;
}

static void spawn_formation(sauth_game *game, const sauth_group *group, uint32_t count) {
    const sauth_kind *kind = &game->content->kinds[group->kind];
    bool seated = game->scene->seated && game->run->wave == game->scene->wave;
    scrap_formation_def formation = formation_def(group, kind, count);
    formation.max_chargers += group->chargers > 0 && game->run->wave > last_wave(game->content);
    scrap_flyer_def def = scrap_default_flyer();
    if (scrap_formation_create(game->formations, &formation, &def.formation) != SCRAP_OK)
        return;
    def.speed = kind->speed;
    for (uint32_t i = 0; i < kind->charges.count; i++)
        def.charges[i] = game->spline_ids[kind->charges.splines[i]];
    scrap_item_id id;
    sauth_enemy *enemy;
    for (uint32_t i = 0;
         i < count && (enemy = add_enemy(game, SAUTH_FLYER, group->kind, scrap_v2(2 * SPAWN_X, 0), &id));
         i++) {
        if (i % STRING_LENGTH == 0 && !seated) {
            uint32_t entrance = scrap_rng_below(sauth_rng(game), kind->entrances.count);
            def.entrances[0] = game->spline_ids[kind->entrances.splines[entrance]];
        }
        def.user = scrap_item_key(id);
        scrap_flyer_create(game->formations, &def, &enemy->flyer);
        enemy->position = scrap_flyer_get_status(game->formations, enemy->flyer).position;
        def.delay += seated ? 0
                            : (2 * kind->radius + 0.6f) / kind->speed +
                                  (i % STRING_LENGTH == STRING_LENGTH - 1 ? 0.4f : 0);
    }
    if (scrap_formation_get_status(game->formations, def.formation).flyers == 0)
        scrap_formation_destroy(game->formations, def.formation);
}

void sauth_spawn_group(sauth_game *game, const sauth_group *group, uint32_t count) {
    if (game->content->kinds[group->kind].flies)
        spawn_formation(game, group, count < SAUTH_MAX_MEMBERS ? count : SAUTH_MAX_MEMBERS);
    else
        spawn_on_ground(game, group);
}

/* Walkers and towers leave by themselves, so only flyers hold a wave up. */
static uint32_t count_flyers(const sauth_game *game) {
    uint32_t count = 0;
    for (scrap_formation_id id = {0}; scrap_formation_next(game->formations, &id);)
        count += scrap_formation_get_status(game->formations, id).flyers;
    return count;
}

void sauth_step_waves(sauth_game *game) {
    sauth_run *run = game->run;
    scrap_waves_step(game->waves, count_flyers(game));
    scrap_wave_event event;
    for (uint32_t i = 0; scrap_waves_events(game->waves, i, &event, 1); i++) {
        if (event.kind == SCRAP_WAVE_BEGAN) {
            run->wave = event.wave;
            run->counts[SAUTH_COUNT_WAVE]++;
            sauth_give_cue(game, SAUTH_CUE_WAVE, run->dragon.position, (float)event.wave);
        } else if (event.kind == SCRAP_WAVE_SPAWN) {
            sauth_spawn_group(game, &game->content->groups[event.user], event.count);
        } else if (event.kind == SCRAP_WAVE_ENDED) {
            sauth_give_cue(game, SAUTH_CUE_WAVE_CLEARED, run->dragon.position, (float)event.wave);
        }
    }
}
