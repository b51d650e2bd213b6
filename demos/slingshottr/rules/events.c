/* Random events: what each stage brings, and the state that tells a view about it. */
#include "parts.h"

static const float clara_line = 7;
static const float ghost_distance = 48;

static const struct {
    uint32_t start, end;
} remarks[SLING_EVENT_COUNT] = {
    [SLING_EVENT_SPACEWALK] = {SLING_SAY_SPACEWALK_START, SLING_SAY_SPACEWALK_END},
    [SLING_EVENT_QUASAR] = {SLING_SAY_QUASAR_START, SLING_SAY_QUASAR_END},
    [SLING_EVENT_GHOST_SHIP] = {SLING_SAY_GHOST_START, SLING_SAY_GHOST_END},
    [SLING_EVENT_METEORS] = {SLING_SAY_METEORS_START, SCRAP_NO_CATEGORY},
    [SLING_EVENT_WHALES] = {SLING_SAY_WHALES_START, SCRAP_NO_CATEGORY},
};

static void let_clara_out(sling_game *game) {
    static const float bearing = 0.5f;
    const sling_prop *station = sling_find_prop(game, SLING_PROP_STATION);
    scrap_vec2 way = scrap_vec2_from_angle(bearing);
    float hull = sling_prop_types[SLING_PROP_STATION].radius;
    sling_actor *clara = sling_add_actor(game, SLING_ACTOR_CLARA, scrap_vec2_scale(way, hull + 1), 0);
    if (!clara)
        return;
    scrap_body_set_velocity(game->world, clara->body, scrap_vec2_scale(way, 1.5f));
    scrap_tether_def def = scrap_default_tether();
    def.body_a = station->body;
    def.anchor_a = scrap_vec2_scale(way, hull - 0.5f);
    def.body_b = clara->body;
    def.length = clara_line;
    scrap_tether_create(game->world, &def, &clara->tether);
}

/* Never on top of a ship, which would have no chance to dodge. */
static void raise_ghost(sling_game *game) {
    scrap_vec2 position = scrap_vec2_scale(scrap_vec2_from_angle(game->run->event.angle), ghost_distance);
    scrap_rot turn = scrap_rot_from_angle(SCRAP_TAU / (SLING_MAX_PLAYERS + 1));
    for (uint32_t tries = 0; tries < SLING_MAX_PLAYERS; tries++) {
        bool crowded = false;
        for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
            crowded |= scrap_vec2_distance(sling_where(game, game->players[seat].body), position) < 20;
        if (!crowded)
            break;
        position = scrap_rot_apply(turn, position);
    }
    sling_add_actor(game, SLING_ACTOR_GHOST, position, scrap_vec2_angle(scrap_vec2_scale(position, -1)));
}

static void begin(sling_game *game, const scrap_director_event *began) {
    sling_event *event = &game->run->event;
    scrap_rng rng = scrap_rng_make(began->seed);
    *event = (sling_event){.kind = began->incident, .seed = began->seed};
    event->angle = scrap_rng_range(&rng, -SCRAP_PI, SCRAP_PI);
    /* A set piece shows its event beside the ship: not through it, and not off the screen. */
    if (game->run->sector.scene)
        event->angle = event->kind == SLING_EVENT_QUASAR ? 0.6f : -0.3f;
    game->run->counts[SLING_COUNT_EVENT_BEGUN]++;
    sling_say(game, remarks[event->kind].start);
}

static void play(sling_game *game) {
    sling_event *event = &game->run->event;
    sling_targets ships;
    ships.count = 0;
    sling_list_ships(game, &ships);
    if (ships.count)
        event->origin = ships.list[event->seed % ships.count].position;
    if (event->kind == SLING_EVENT_SPACEWALK)
        let_clara_out(game);
    if (event->kind == SLING_EVENT_GHOST_SHIP)
        raise_ghost(game);
}

static void end(sling_game *game, const scrap_director_event *ended) {
    game->run->counts[SLING_COUNT_EVENT_ENDED]++;
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);) {
        uint32_t kind = ((const sling_actor *)scrap_pool_get(game->actors, id))->kind;
        if (kind == SLING_ACTOR_GHOST || kind == SLING_ACTOR_CLARA)
            sling_remove_actor(game, id);
    }
    scrap_announcer_cancel(game->announcer, SLING_SAY_SPACEWALK_TALK);
    if (ended->cut_short) {
        scrap_announcer_cancel(game->announcer, remarks[ended->incident].start);
        return;
    }
    if (remarks[ended->incident].end != SCRAP_NO_CATEGORY)
        sling_say(game, remarks[ended->incident].end);
    for (uint32_t seat = 0; ended->incident == SLING_EVENT_QUASAR && seat < SLING_MAX_PLAYERS; seat++)
        if (game->players[seat].status == SLING_PLAYER_FLYING)
            scrap_progress_record(game->progress, seat, SLING_COUNTER_QUASARS_SURVIVED, 1);
}

static bool has_crew(const sling_game *game) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (game->players[seat].status != SLING_PLAYER_ABSENT)
            return true;
    return false;
}

void sling_step_events(sling_game *game) {
    sling_event *event = &game->run->event;
    /* Nothing begins in an empty sector, or in one that is about to be left. */
    bool waiting = scrap_director_get_status(game->director).stage == SCRAP_STAGE_WAITING;
    if (!waiting || (has_crew(game) && game->run->phase == SLING_PHASE_PLAYING))
        scrap_director_step(game->director);

    scrap_director_event stage;
    for (uint32_t i = 0; scrap_director_events(game->director, i, &stage, 1); i++) {
        if (stage.stage == SCRAP_STAGE_LEAD_UP)
            begin(game, &stage);
        else if (stage.stage == SCRAP_STAGE_MAIN)
            play(game);
        else
            end(game, &stage);
        event->stage_tick = sling_now(game);
    }
    scrap_director_status status = scrap_director_get_status(game->director);
    event->stage = status.stage;
    event->effects = status.effects;
    if (status.stage < SCRAP_STAGE_LEAD_UP)
        *event = (sling_event){0};
}
