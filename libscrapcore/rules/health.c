/* The health system and the life of each health. Hits are in damage.c. */
#include "rules/abilities_internal.h"
#include "rules/health_internal.h"
#include "rules/stats_internal.h"

#include <scrapcore/body.h>

static const scrap_healths_def default_def = {.max_healths = 1024,
                                              .max_stat = SCRAP_NO_STAT,
                                              .ignore_stat = SCRAP_NO_STAT,
                                              .cheat_death_stat = SCRAP_NO_STAT,
                                              .repair_stat = SCRAP_NO_STAT};
static const scrap_health_def default_health = {.max = 100, .cheat_death_health = 0.25f};

static const scrap_field health_fields[] = {
    SCRAP_FIELD(sc_health, def, SCRAP_FIELD_U32),       SCRAP_FIELD(sc_health, last_source, SCRAP_FIELD_U64),
    SCRAP_FIELD(sc_health, grace, SCRAP_FIELD_U32),     SCRAP_FIELD(sc_health, current, SCRAP_FIELD_F32),
    SCRAP_FIELD(sc_health, last_type, SCRAP_FIELD_U32), SCRAP_FIELD(sc_health, dying, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_health, unused, SCRAP_FIELD_U32),
};

void scrap_healths_def_init(scrap_healths_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

void scrap_health_def_init(scrap_health_def *def, size_t size) {
    sc_def_init(def, size, &default_health, sizeof default_health);
}

/* The link that holds a body's health, or else the null one at the end of its chain. */
static scrap_health_id *link_of(const scrap_healths *healths, scrap_body_id body) {
    scrap_health_id *link = &healths->buckets[body.index % healths->def.max_healths];
    while (!SCRAP_ID_IS_NULL(*link) && !SCRAP_ID_EQUAL(sc_health_find(healths, *link)->def.body, body))
        link = &healths->chain[link->index];
    return link;
}

static void link_body(scrap_healths *healths, scrap_health_id health) {
    scrap_body_id body = sc_health_find(healths, health)->def.body;
    healths->chain[health.index] = (scrap_health_id){0};
    if (!SCRAP_ID_IS_NULL(body))
        *link_of(healths, body) = health;
}

static void relink_bodies(void *self, sc_reader *reader) {
    (void)reader;
    scrap_healths *healths = self;
    memset(healths->buckets, 0, healths->def.max_healths * sizeof *healths->buckets);
    for (scrap_health_id health = {0}; scrap_health_next(healths, &health);)
        link_body(healths, health);
}

static void free_scratch(void *self) {
    scrap_healths *healths = self;
    sc_array_free(healths->sim, &healths->shapes);
    sc_array_free(healths->sim, &healths->meetings);
    sc_array_free(healths->sim, &healths->victims);
}

static scrap_result check_healths_def(const scrap_sim *sim, const scrap_healths_def *def) {
    SC_REQUIRE(sim, !def->world || scrap_world_sim(def->world) == sim, "world is of another sim.");
    SC_REQUIRE(sim, !def->stats || sc_stats_sim(def->stats) == sim, "stats is of another sim.");
    SC_REQUIRE(sim, !def->abilities || sc_abilities_sim(def->abilities) == sim,
               "abilities is of another sim.");
    static const char *const names[] = {"max_stat", "ignore_stat", "cheat_death_stat", "repair_stat"};
    const uint32_t rows[] = {def->max_stat, def->ignore_stat, def->cheat_death_stat, def->repair_stat};
    uint32_t count = def->stats ? sc_stats_count(def->stats) : 0;
    for (size_t i = 0; i < SC_COUNT_OF(rows); i++)
        SC_REQUIRE(sim, rows[i] == SCRAP_NO_STAT || rows[i] < count, "%s is %u, and the def has %u stats.",
                   names[i], rows[i], count);
    return SCRAP_OK;
}

static scrap_result build_healths(scrap_sim *sim, const scrap_healths_def *def, scrap_healths **made) {
    static const sc_system_hooks hooks = {.restore = relink_bodies, .destroy = free_scratch};
    scrap_healths *healths = sc_own(sim, sizeof *healths);
    if (!healths)
        return SCRAP_ERROR_MEMORY;
    *healths = (scrap_healths){.sim = sim, .def = *def};
    const uint32_t setup[] = {def->max_stat, def->ignore_stat, def->cheat_death_stat, def->repair_stat,
                              !def->world,   !def->stats,      !def->abilities};
    sc_setup_mix(sim, setup, sizeof setup);
    scrap_field rng_field = SCRAP_FIELD(scrap_rng, state, SCRAP_FIELD_U64);
    scrap_state_def luck = scrap_state_def_make("health_rng", sizeof(scrap_rng), &rng_field, 1);
    scrap_state_def items = SCRAP_STATE_DEF("healths", sc_health, health_fields);
    void *block;
    SC_TRY(scrap_block_create(sim, &luck, &block));
    SC_TRY(scrap_pool_create(sim, &items, def->max_healths, &healths->pool));
    /* After the pool, which is then restored first. */
    SC_TRY(sc_system_add(sim, "health_bodies", &hooks, healths));
    SC_TRY(sc_events_init(sim, &healths->events, sizeof(scrap_health_event), SC_RESERVED_EVENTS));
    healths->buckets = sc_own(sim, def->max_healths * sizeof(scrap_health_id[2]));
    if (!healths->buckets)
        return SCRAP_ERROR_MEMORY;
    healths->chain = healths->buckets + def->max_healths;
    healths->rng = block;
    *healths->rng = sc_system_rng(sim);
    *made = healths;
    return SCRAP_OK;
}

scrap_result scrap_healths_create(scrap_sim *sim, const scrap_healths_def *def, scrap_healths **healths) {
    scrap_healths_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, healths);
    SC_TRY(check_healths_def(sim, &own));
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_healths(sim, &own, healths));
}

float sc_health_stat(const scrap_healths *healths, const sc_health *health, uint32_t stat, float otherwise) {
    bool has_it = stat != SCRAP_NO_STAT && scrap_sheet_exists(healths->def.stats, health->def.sheet);
    return has_it ? scrap_stat_value(healths->def.stats, health->def.sheet, stat) : otherwise;
}

static void change_max(sc_health *health, float max) {
    if (health->current > 0 && max > health->def.max)
        health->current =
            health->current == health->def.max ? max : health->current + (max - health->def.max);
    health->current = scrap_min(health->current, max);
    health->def.max = max;
}

void sc_health_follow_max(const scrap_healths *healths, sc_health *health) {
    float max = sc_health_stat(healths, health, healths->def.max_stat, health->def.max);
    change_max(health, scrap_clamp(max, FLT_MIN, SC_MAX_POINTS));
}

scrap_result scrap_healths_step(scrap_healths *healths) {
    SC_REQUIRE_SYSTEM(healths);
    SC_TRY(SC_IN_TICK(healths->sim));
    if (healths->stepping)
        return SC_FAIL(healths->sim, SCRAP_ERROR_STATE, "a hook cannot step the healths.");
    float seconds = scrap_sim_tick_seconds(healths->sim);
    for (scrap_health_id id = {0}; scrap_health_next(healths, &id);) {
        sc_health *health = sc_health_find(healths, id);
        sc_health_follow_max(healths, health);
        sc_countdown_step(healths->sim, &health->grace);
        if (health->current > 0)
            health->current =
                scrap_min(health->current + health->def.regeneration * seconds, health->def.max);
    }
    healths->stepping = true;
    scrap_result result = healths->def.world ? sc_healths_collide(healths) : SCRAP_OK;
    healths->stepping = false;
    return result;
}

/* Both a new health and a changed one pass through here. */
static scrap_result check_health(const scrap_sim *sim, const scrap_health_def *def) {
    SC_REQUIRE_RANGE(sim, def, max, FLT_MIN, SC_MAX_POINTS);
    SC_REQUIRE_RANGE(sim, def, regeneration, 0, SC_MAX_POINTS);
    SC_REQUIRE_RANGE(sim, def, grace, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, def, ignore_chance, 0, 1);
    SC_REQUIRE_RANGE(sim, def, cheat_death_chance, 0, 1);
    SC_REQUIRE_RANGE(sim, def, cheat_death_health, FLT_MIN, 1);
    SC_REQUIRE_RANGE(sim, def, contact_damage, 0, SC_MAX_POINTS);
    SC_REQUIRE_RANGE(sim, def, contact_recoil, 0, SC_MAX_POINTS);
    SC_REQUIRE_RANGE(sim, def, impact_damage, 0, SC_MAX_POINTS);
    SC_REQUIRE_RANGE(sim, def, impact_speed, 0, SC_MAX_POINTS);
    SC_REQUIRE_ROW(sim, def->contact_type, SCRAP_MAX_DAMAGE_TYPES);
    SC_REQUIRE_ROW(sim, def->impact_type, SCRAP_MAX_DAMAGE_TYPES);
    for (int type = 0; type < SCRAP_MAX_DAMAGE_TYPES; type++)
        SC_REQUIRE(sim, sc_within(def->resistance[type], -1e6f, 1),
                   "resistance[%d] is %g; it must be -1e6 to 1.", type, (double)def->resistance[type]);
    return SCRAP_OK;
}

static scrap_result check_links(const scrap_healths *healths, const scrap_health_def *def) {
    const scrap_sim *sim = healths->sim;
    if (!SCRAP_ID_IS_NULL(def->body)) {
        SC_REQUIRE_FOUND(sim, !healths->def.world || scrap_body_exists(healths->def.world, def->body), body);
        SC_REQUIRE(sim, SCRAP_ID_IS_NULL(*link_of(healths, def->body)), "body already has a health.");
    }
    if (!SCRAP_ID_IS_NULL(def->sheet)) {
        SC_REQUIRE(sim, healths->def.stats, "a sheet needs stats in the system's def.");
        SC_REQUIRE_FOUND(sim, scrap_sheet_exists(healths->def.stats, def->sheet), sheet);
    }
    if (!SCRAP_ID_IS_NULL(def->owner)) {
        SC_REQUIRE(sim, healths->def.abilities, "an owner needs abilities in the system's def.");
        SC_REQUIRE_FOUND(sim, scrap_owner_exists(healths->def.abilities, def->owner), owner);
    }
    return SCRAP_OK;
}

scrap_result scrap_health_create(scrap_healths *healths, const scrap_health_def *def,
                                 scrap_health_id *health) {
    if (health)
        *health = (scrap_health_id){0};
    SC_REQUIRE_SYSTEM(healths);
    scrap_health_def own = default_health;
    SC_TRY(SC_DEF_READ(healths->sim, def, &own));
    SC_TRY(check_health(healths->sim, &own));
    SC_TRY(check_links(healths, &own));
    scrap_item_id id;
    SC_TRY(scrap_pool_add(healths->pool, &id));
    sc_health *made = scrap_pool_get(healths->pool, id);
    *made = (sc_health){.def = own, .current = own.max};
    sc_health_follow_max(healths, made);
    link_body(healths, SC_ID_AS(scrap_health_id, id));
    if (health)
        *health = SC_ID_AS(scrap_health_id, id);
    return SCRAP_OK;
}

scrap_result scrap_health_destroy(scrap_healths *healths, scrap_health_id health) {
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    if (!SCRAP_ID_IS_NULL(found->def.body))
        *link_of(healths, found->def.body) = healths->chain[health.index];
    return scrap_pool_remove(healths->pool, SC_ITEM(health));
}

bool scrap_health_exists(const scrap_healths *healths, scrap_health_id health) {
    return sc_health_find(healths, health) != NULL;
}

bool scrap_health_is_alive(const scrap_healths *healths, scrap_health_id health) {
    const sc_health *found = sc_health_find(healths, health);
    return found && found->current > 0;
}

bool scrap_health_next(const scrap_healths *healths, scrap_health_id *health) {
    return healths && health && sc_pool_walk(healths->pool, &health->index, &health->serial);
}

scrap_health_id scrap_health_of_body(const scrap_healths *healths, scrap_body_id body) {
    return healths ? *link_of(healths, body) : (scrap_health_id){0};
}

void scrap_health_get_status_sized(const scrap_healths *healths, scrap_health_id health,
                                   scrap_health_status *status, size_t size) {
    const sc_health *found = sc_health_find(healths, health);
    scrap_health_status own = {0};
    if (found)
        own = (scrap_health_status){.user = found->def.user,
                                    .last_source = found->last_source,
                                    .body = found->def.body,
                                    .current = found->current,
                                    .max = found->def.max,
                                    .fraction = found->current / found->def.max,
                                    .grace_left = scrap_ticks_to_seconds(healths->sim, found->grace.left),
                                    .last_type = found->last_type,
                                    .team = found->def.team};
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

scrap_result scrap_health_set(scrap_healths *healths, scrap_health_id health, float current, float max) {
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    SC_REQUIRE(healths->sim, sc_within(max, FLT_MIN, SC_MAX_POINTS) && sc_within(current, 0, max),
               "current is %g and max %g; they must be 0 to max, and above 0 to 1e30.", (double)current,
               (double)max);
    found->current = current;
    found->def.max = max;
    sc_owner_set_alive(healths->def.abilities, found->def.owner, current > 0);
    return SCRAP_OK;
}

scrap_result scrap_health_set_max(scrap_healths *healths, scrap_health_id health, float max) {
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    SC_REQUIRE(healths->sim, sc_within(max, FLT_MIN, SC_MAX_POINTS),
               "max is %g; it must be above 0, to 1e30.", (double)max);
    change_max(found, max);
    return SCRAP_OK;
}

scrap_result scrap_health_set_immune(scrap_healths *healths, scrap_health_id health, uint32_t immune) {
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    found->def.immune = immune;
    return SCRAP_OK;
}

scrap_result scrap_health_set_resistance(scrap_healths *healths, scrap_health_id health, uint32_t type,
                                         float resistance) {
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    SC_REQUIRE_ROW(healths->sim, type, SCRAP_MAX_DAMAGE_TYPES);
    scrap_health_def changed = found->def;
    changed.resistance[type] = resistance;
    SC_TRY(check_health(healths->sim, &changed));
    found->def = changed;
    return SCRAP_OK;
}

scrap_result scrap_health_set_chances(scrap_healths *healths, scrap_health_id health, float ignore,
                                      float cheat_death) {
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    scrap_health_def changed = found->def;
    changed.ignore_chance = ignore;
    changed.cheat_death_chance = cheat_death;
    SC_TRY(check_health(healths->sim, &changed));
    found->def = changed;
    return SCRAP_OK;
}

scrap_result scrap_health_set_grace(scrap_healths *healths, scrap_health_id health, float seconds) {
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    SC_REQUIRE(healths->sim, sc_within(seconds, 0, SC_MAX_SECONDS), "seconds is %g; it must be 0 to 1e5.",
               (double)seconds);
    found->grace = sc_countdown_start(healths->sim, seconds);
    return SCRAP_OK;
}

uint32_t scrap_healths_events_sized(const scrap_healths *healths, uint32_t first, scrap_health_event *events,
                                    uint32_t capacity, size_t event_size) {
    return healths ? sc_events_copy(&healths->events, first, events, capacity, event_size) : 0;
}
