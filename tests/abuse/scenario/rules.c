/* The fight: waves of crates, and a hero with stats, drafted abilities, health and projectiles. */
#include "parts.h"

typedef struct rules_state {
    scrap_health_id hero;
    scrap_draft draft;
} rules_state;

enum {
    POWER,
    TOUGHNESS,
    STATS
};

static void pierce(const scrap_ability_call *call) {
    call->projectile->pierce += call->stacks;
}

static void count_hit(const scrap_ability_call *call) {
    ++*(uint32_t *)call->state;
    call->action->amount += 1;
}

static void quake(const scrap_ability_call *call) {
    scenario *s = call->user;
    scrap_blast_def blast = scrap_default_blast();
    blast.center = pilot_position(s, 0);
    blast.radius = 5;
    blast.damage = 10;
    blast.impulse = 4;
    scrap_healths_blast(s->healths, &blast);
}

static void mend(const scrap_ability_call *call) {
    scenario *s = call->user;
    scrap_health_repair(s->healths, s->rules->hero, 1, 0);
}

static void create_hero_systems(scenario *s) {
    static const scrap_stat stats[STATS] = {[POWER] = {4, 1, 20}, [TOUGHNESS] = {30, 0, 0}};
    static const scrap_ability cards[] = {
        {.name = "lance", .max_stacks = 2, .projectile_fired = pierce, .projectile_hit = count_hit},
        {.name = "quake", .max_stacks = 1, .every = 4, .special = quake},
        {.name = "mend", .max_stacks = 1, .interval = 0.5f, .tick = mend},
        {.name = "fury", .seconds = 1, .effects = {{POWER, SCRAP_MODIFY_PERCENT, 0.5f}}},
    };
    scrap_stats_def sheets = scrap_default_stats();
    sheets.stats = stats;
    sheets.stat_count = STATS;
    sheets.max_sheets = 4;
    sheets.max_modifiers = 12;
    scrap_stats_create(s->sim, &sheets, &s->stats);
    scrap_abilities_def abilities = scrap_default_abilities();
    abilities.abilities = cards;
    abilities.ability_count = LENGTH_OF(cards);
    abilities.max_owners = 4;
    abilities.stats = s->stats;
    abilities.user = s;
    scrap_abilities_create(s->sim, &abilities, &s->abilities);
}

static void create_waves(scenario *s) {
    /* The first wave is the largest, so that what grows with the state has soon grown enough. */
    static const scrap_wave_group groups[] = {{.wave = 1, .enemy = 1, .count = MAX_CRATES - 2}};
    static const scrap_roster_entry roster[] = {{.enemy = 1, .weight = 3, .max_count = 2},
                                                {.enemy = 5, .weight = 1, .cost = 2}};
    scrap_waves_def def = scrap_default_waves();
    def.groups = groups;
    def.group_count = LENGTH_OF(groups);
    def.roster = roster;
    def.roster_count = LENGTH_OF(roster);
    def.max_alive = 12;
    def.pause_seconds = 0.1f;
    def.draw_interval = def.max_linger = def.rest_seconds = 1;
    def.waves_per_rest.constant = 1;
    scrap_waves_create(s->sim, &def, &s->waves);
}

static void create(scenario *s) {
    s->rules = create_block(s, "rules", sizeof *s->rules);
    create_hero_systems(s);
    scrap_healths_def healths = scrap_default_healths();
    healths.max_healths = MAX_CRATES + 1;
    healths.max_stat = TOUGHNESS;
    healths.world = s->world;
    healths.stats = s->stats;
    healths.abilities = s->abilities;
    scrap_healths_create(s->sim, &healths, &s->healths);
    scrap_projectiles_def projectiles = scrap_default_projectiles();
    projectiles.max_projectiles = 12;
    projectiles.world = s->world;
    projectiles.healths = s->healths;
    projectiles.abilities = s->abilities;
    scrap_projectiles_create(s->sim, &projectiles, &s->projectiles);
    create_waves(s);
}

static void fill(scenario *s) {
    scrap_sheet_create(s->stats, 1, &s->state->sheet);
    scrap_owner_create(s->abilities, s->state->sheet, 1, &s->state->owner);
    scrap_health_def hero = scrap_default_health();
    hero.team = 1;
    hero.body = s->state->pilots[0].body;
    hero.sheet = s->state->sheet;
    hero.owner = s->state->owner;
    hero.ignore_chance = 0.3f;
    hero.cheat_death_chance = 0.5f;
    hero.impact_damage = 1;
    scrap_health_create(s->healths, &hero, &s->rules->hero);
    scrap_waves_start(s->waves, 1);
}

static void spawn_crate(scenario *s, uint32_t rank) {
    scrap_target pilots[SEATS];
    scrap_senses senses = sense_pilots(s, scrap_v2(0, 0), pilots);
    scrap_spawn_def area = scrap_default_spawn();
    scrap_vec2 point;
    scrap_item_id id;
    if (scrap_spawn_point(s->sim, &area, &senses, &point) || scrap_pool_add(s->crates, &id))
        return;
    crate *made = scrap_pool_get(s->crates, id);
    made->rank = rank;
    made->body = build_crate(s, id, made);
    scrap_body_set_pose(s->world, made->body, point, 0);
    scrap_health_def health = scrap_default_health();
    health.body = made->body;
    health.max = 4 + 2 * (float)rank;
    health.contact_damage = 3;
    scrap_health_create(s->healths, &health, &made->health);
}

static void spawn_and_bury(scenario *s) {
    uint32_t ranks[MAX_CRATES], alive = 0;
    for (scrap_item_id id = {0}; scrap_pool_next(s->crates, &id);) {
        const crate *one = scrap_pool_get(s->crates, id);
        if (scrap_health_is_alive(s->healths, one->health)) {
            ranks[alive++] = one->rank;
            continue;
        }
        scrap_health_destroy(s->healths, one->health);
        scrap_body_destroy(s->world, one->body);
        scrap_pool_remove(s->crates, id);
        scrap_announcer_post(s->announcer, ON_KILL, id.serial);
    }
    scrap_rank_verdict verdict = {0};
    scrap_ranks_solve(s->sim, ranks, alive, MAX_RANK, &verdict, NULL);
    digest(s, &verdict, sizeof verdict);
    scrap_waves_step(s->waves, alive);
    scrap_wave_event event;
    for (uint32_t i = 0; scrap_waves_events(s->waves, i, &event, 1); i++)
        for (uint32_t left = event.count; left > 0; left--)
            spawn_crate(s, event.enemy);
}

static void shoot(scenario *s) {
    scrap_owner_attack(s->abilities, s->state->owner, NULL);
    scrap_projectile_def shot = scrap_default_projectile();
    shot.team = 1;
    shot.shooter = s->state->pilots[0].body;
    shot.owner = s->state->owner;
    shot.position = pilot_position(s, 0);
    shot.velocity = scrap_rng_on_circle(dice(s), 15);
    shot.seconds = 0.8f;
    shot.pierce = tick_of(s) / 12 % 2;
    shot.damage = scrap_stat_value(s->stats, s->state->sheet, POWER);
    shot.impulse = shot.blast_radius = 1;
    shot.turn_rate = shot.seek_radius = 8;
    shot.seek_mask = CRATES;
    scrap_projectile_fire(s->projectiles, &shot, NULL);
}

static void level_up(scenario *s) {
    scrap_draft_def draft = scrap_default_draft();
    scrap_draft_deal(s->abilities, s->state->owner, &draft, dice(s), &s->rules->draft);
    scrap_draft_pick(s->abilities, s->state->owner, &s->rules->draft, 0);
    scrap_modifier_def boost = scrap_default_modifier();
    boost.stat = TOUGHNESS;
    boost.op = SCRAP_MODIFY_MULTIPLY;
    boost.value = 1.1f;
    boost.seconds = 0.5f;
    scrap_modifier_add(s->stats, s->state->sheet, &boost, NULL);
}

static void step(scenario *s, const seat_input *inputs) {
    (void)inputs;
    scrap_stats_step(s->stats);
    scrap_abilities_step(s->abilities);
    if (every(s, 70))
        level_up(s);
    if (every(s, 12))
        shoot(s);
    if (every(s, 15)) {
        scrap_health_revive(s->healths, s->rules->hero, 1);
        scrap_health_hurt(s->healths, s->rules->hero, 12, 1, 2);
    }
    scrap_projectiles_step(s->projectiles);
    scrap_healths_step(s->healths);
    spawn_and_bury(s);
    NOTE_EVENTS(s, SEEN_STATS, scrap_modifier_event, scrap_stats_events, s->stats, kind);
    NOTE_EVENTS(s, SEEN_ABILITIES, scrap_ability_event, scrap_abilities_events, s->abilities, kind);
    NOTE_EVENTS(s, SEEN_HEALTH, scrap_health_event, scrap_healths_events, s->healths, kind);
    NOTE_EVENTS(s, SEEN_PROJECTILES, scrap_projectile_event, scrap_projectiles_events, s->projectiles, kind);
    NOTE_EVENTS(s, SEEN_WAVES, scrap_wave_event, scrap_waves_events, s->waves, kind);
}

const scenario_part rules_part = {create, fill, step};
