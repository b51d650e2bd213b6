/* What comes onto the field: waves, the solver's missing enemy, and the scenes. */
#include "parts.h"

/* Two waves that teach the throw, and then that ranks differ. */
static const scrap_wave_group openers[] = {
    {.wave = 1, .enemy = NUMB_BLOB, .count = 4, .batch = 2, .interval = 6},
    {.wave = 2, .enemy = NUMB_SPINNER, .count = 2, .batch = 1, .interval = 6},
    {.wave = 2, .enemy = NUMB_BLOB, .count = 2, .delay = 1},
};

/* A rank is likely in its first wave, so that it is met before the next one is. */
static const scrap_roster_entry roster[] = {
    {.enemy = NUMB_BLOB, .cost = 1, .weight = 5},
    {.enemy = NUMB_SPINNER, .cost = 2, .weight = 4},
    {.enemy = NUMB_BOULDER, .cost = 2, .weight = 5, .first_wave = 3},
    {.enemy = NUMB_GHOST, .cost = 2, .weight = 6, .first_wave = 4},
    {.enemy = NUMB_DUELLIST, .cost = 3, .weight = 6, .weight_gain = 0.1f, .first_wave = 6},
    {.enemy = NUMB_HIVE, .cost = 3, .weight = 5, .weight_gain = 0.1f, .first_wave = 8},
    {.enemy = NUMB_SNIPER, .cost = 3, .weight = 5, .weight_gain = 0.2f, .first_wave = 9},
    {.enemy = NUMB_MAGNET, .cost = 3, .weight = 5, .weight_gain = 0.2f, .first_wave = 11},
    {.enemy = NUMB_KING, .cost = 4, .weight = 5, .weight_gain = 0.3f, .first_wave = 12},
};

enum {
    CROWD_SIZE = 50,
    /* With fewer than two enemies for this long, a rest ends or a scene is set again. */
    IDLE_TICKS = 150
};

scrap_result numb_create_waves(numb_game *game) {
    scrap_waves_def def = scrap_default_waves();
    def.groups = openers;
    def.group_count = sizeof openers / sizeof *openers;
    def.roster = roster;
    def.roster_count = sizeof roster / sizeof *roster;
    def.draw_batch = 3;
    def.draw_interval = 6.5f;
    def.pace_gain = 0.06f;
    def.max_pace = 8;
    def.max_alive = 32;
    def.max_left = 1;
    def.max_linger = 14;
    def.pause_seconds = 1.5f;
    def.rest_seconds = 25;
    def.budget = (scrap_growth){.constant = 112, .linear = 16, .square = 1, .divisor = 16};
    def.waves_per_rest =
        (scrap_growth){.constant = 6, .linear = 1, .divisor = 3, .rounding = SCRAP_ROUND_DOWN};
    return scrap_waves_create(game->sim, &def, &game->waves);
}

/* Away from Pem above all. On a crowded field it settles for less room. */
static numb_foe *spawn(numb_game *game, uint32_t rank, numb_pose pose) {
    scrap_target present[NUMB_MAX_ENEMIES + 1] = {numb_pem_target(game)};
    present[0].priority = 3;
    scrap_senses senses = numb_senses_at(game, scrap_v2(0, 0), 0, numb_kinds[rank].radius + 0.3f);
    senses.targets = present;
    senses.target_count = 1;
    senses.rng = scrap_sim_rng(game->sim, NUMB_SPAWN_STREAM);
    NUMB_FOR_FOES (foe, game)
        present[senses.target_count++] = numb_target_of(foe);
    scrap_spawn_def def = scrap_default_spawn();
    def.area = (scrap_aabb){{1, 1}, {NUMB_WIDTH - 1, NUMB_HEIGHT - 1}};
    for (uint32_t room = 3; room-- > 0;) {
        def.distance = (float)room;
        scrap_vec2 at;
        if (scrap_spawn_point(game->sim, &def, &senses, &at))
            continue;
        numb_foe *foe = numb_add_foe(game, rank, at, pose);
        if (foe && pose == NUMB_APPEARING)
            numb_cue_of(game, NUMB_CUE_APPEARING, foe);
        return foe;
    }
    return NULL;
}

static void add_dummy(numb_game *game, uint32_t rank, scrap_vec2 at, numb_pose pose) {
    numb_foe *foe = numb_add_foe(game, rank, at, pose);
    if (foe) {
        foe->temper = NUMB_DUMMY;
        foe->shown.shields = rank == NUMB_BLOB ? 0 : rank;
    }
}

static void remove_all(numb_game *game) {
    numb_drop_hook(game);
    for (numb_foe *foe; (foe = numb_next_foe(game, NULL));)
        numb_remove_foe(game, foe);
}

static void set_scene(numb_game *game, numb_pose pose) {
    uint32_t scene = game->run->scene;
    if (scene == NUMB_SCENE_THROW) {
        remove_all(game);
        add_dummy(game, NUMB_BLOB, scrap_v2(21, 9), pose);
        add_dummy(game, NUMB_BOULDER, scrap_v2(11, 9), pose);
        add_dummy(game, NUMB_SPINNER, scrap_v2(19, 6), pose);
        return;
    }
    bool is_crowd = scene == NUMB_SCENE_CROWD;
    uint32_t rank = is_crowd ? NUMB_BLOB : scene + 1;
    for (uint32_t left = is_crowd ? CROWD_SIZE : rank <= NUMB_DUELLIST ? 4 : 2; left > 0; left--) {
        numb_foe *foe = spawn(game, rank, pose);
        if (foe && is_crowd)
            foe->temper = NUMB_PEACEFUL;
    }
}

void numb_begin_field(numb_game *game) {
    remove_all(game);
    if (game->run->scene == NUMB_WHOLE_GAME)
        scrap_waves_start(game->waves, 1);
    else
        set_scene(game, NUMB_ROAMING);
    game->run->missing_rank = numb_missing_rank(game);
}

static void follow_waves(numb_game *game) {
    numb_run *run = game->run;
    scrap_waves_step(game->waves, scrap_pool_count(game->enemies));
    scrap_wave_event event;
    for (uint32_t i = 0; scrap_waves_events(game->waves, i, &event, 1); i++) {
        if (event.kind == SCRAP_WAVE_BEGAN) {
            run->wave = event.wave;
            run->counts[NUMB_COUNT_WAVE]++;
            numb_cue_at(game, NUMB_CUE_WAVE, game->pem->position, (float)event.wave);
        } else if (event.kind == SCRAP_WAVE_REST_BEGAN) {
            uint32_t missing = numb_missing_rank(game);
            if (missing)
                spawn(game, missing, NUMB_APPEARING);
            game->backstage->idle_ticks = 0;
            numb_cue_at(game, NUMB_CUE_REST, game->pem->position, (float)missing);
        }
        for (uint32_t n = 0; event.kind == SCRAP_WAVE_SPAWN && n < event.count; n++)
            spawn(game, event.enemy, NUMB_APPEARING);
    }
    scrap_waves_status status = scrap_waves_get_status(game->waves);
    run->rest_ticks = status.phase == SCRAP_WAVES_REST ? NUMB_TICKS(status.seconds_left) : 0;
}

void numb_step_spawns(numb_game *game) {
    uint32_t *idle_ticks = &game->backstage->idle_ticks;
    *idle_ticks = scrap_pool_count(game->enemies) < 2 ? *idle_ticks + 1 : 0;
    if (game->run->scene != NUMB_WHOLE_GAME) {
        if (*idle_ticks >= IDLE_TICKS)
            set_scene(game, NUMB_APPEARING);
    } else {
        if (*idle_ticks >= IDLE_TICKS && game->run->rest_ticks > 0)
            scrap_waves_move_on(game->waves);
        follow_waves(game);
    }
    game->run->missing_rank = numb_missing_rank(game);
}
