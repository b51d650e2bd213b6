/* The course of a run: sector after sector, until no ship can fly. */
#include "parts.h"

/* Keeps a player who is hammering the keys from skipping the summary. */
static const float summary_seconds = 1;

static void set_phase(sling_game *game, uint32_t phase) {
    game->run->phase = phase;
    game->run->phase_tick = sling_now(game);
}

static void publish_quota(sling_game *game) {
    scrap_salvage_status status = scrap_salvage_get_status(game->salvage);
    game->run->quota = status.quota;
    game->run->deposited = status.deposited;
}

static void clear_sector(sling_game *game) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);)
        sling_remove_scrap(game, id);
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);)
        sling_remove_actor(game, id);
    scrap_projectiles_clear(game->projectiles);
    scrap_pool_clear(game->shots);
    for (uint32_t i = 0; i < SLING_MAX_SENTRIES; i++) {
        game->run->sentries[i] = (scrap_turret){0};
        game->run->sentry_angles[i] = 0;
    }
}

void sling_enter_sector(sling_game *game, uint32_t number, uint32_t scene_number) {
    sling_run *run = game->run;
    clear_sector(game);
    run->sector.scene = scene_number;
    const sling_scene *scene = sling_scene_of(&run->sector);
    run->sector.number = scene ? scene->sector : number;
    scrap_sectors_enter(game->sectors, run->sector.number);
    scrap_sectors_status drawn = scrap_sectors_get_status(game->sectors);
    run->sector.seed = drawn.seed;
    run->sector.biome = scene ? scene->biome : drawn.biome;
    run->sector.serial++;
    run->quota_remarks = 0;
    set_phase(game, SLING_PHASE_PLAYING);

    sling_build_scenery(game);
    sling_launch_players(game);
    sling_scatter_scrap(game);
    sling_populate_sector(game);
    if (!scene)
        scrap_director_roll(game->director, run->sector.number);
    else if (scene->event)
        scrap_director_start(game->director, scene->event - 1, 0.1f);
    else
        scrap_director_stop(game->director);
    if (scene && scene->dress)
        scene->dress(game);
    sling_count_for_crew(game, SLING_COUNTER_BEST_SECTOR, run->sector.number);
    publish_quota(game);
    sling_publish_players(game);
}

void sling_begin_run(sling_game *game) {
    sling_run *run = game->run;
    run->run_tick = sling_now(game);
    run->score = 0;
    run->sectors_cleared = 0;
    sling_outfit_players(game);
    sling_enter_sector(game, 1, run->opening_scene);
    scrap_announcer_cancel_all(game->announcer);
    if (!run->opening_scene)
        sling_say(game, SLING_SAY_WELCOME);
}

static void cue(sling_game *game, uint32_t kind) {
    scrap_sim_cue(game->sim, kind, game->run->sector.serial, scrap_v2(0, 0), 0);
}

static void remark_on_progress(sling_game *game) {
    sling_run *run = game->run;
    uint32_t quarters = (uint32_t)(4 * run->deposited / run->quota);
    if (quarters <= run->quota_remarks)
        return;
    run->quota_remarks = quarters;
    for (uint32_t stale = SLING_SAY_QUOTA_QUARTER; quarters > 3 && stale <= SLING_SAY_QUOTA_NEARLY; stale++)
        scrap_announcer_cancel(game->announcer, stale);
    sling_say(game, quarters > 3 ? SLING_SAY_QUOTA_MET : SLING_SAY_QUOTA_QUARTER + quarters - 1);
}

static bool crew_is_down(const sling_game *game) {
    bool seated = false;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        if (game->players[seat].status == SLING_PLAYER_FLYING)
            return false;
        seated |= game->players[seat].status != SLING_PLAYER_ABSENT;
    }
    return seated;
}

static void judge_sector(sling_game *game) {
    sling_run *run = game->run;
    uint32_t outcome = scrap_salvage_get_status(game->salvage).outcome;
    remark_on_progress(game);
    if (outcome == SCRAP_QUOTA_MET) {
        set_phase(game, SLING_PHASE_CLEARED);
        run->counts[SLING_COUNT_SECTOR_CLEARED]++;
        run->sectors_cleared++;
        sling_count_for_crew(game, SLING_COUNTER_SECTORS_CLEARED, 1);
        cue(game, SLING_CUE_SECTOR_CLEARED);
    } else if (crew_is_down(game)) {
        set_phase(game, SLING_PHASE_OVER);
        run->counts[SLING_COUNT_RUN_OVER]++;
        scrap_director_stop(game->director);
        scrap_announcer_cancel_all(game->announcer);
        sling_say(game, SLING_SAY_GAME_OVER);
        cue(game, SLING_CUE_GAME_OVER);
    } else if (outcome == SCRAP_QUOTA_FORFEITED) {
        set_phase(game, SLING_PHASE_FORFEITED);
        run->counts[SLING_COUNT_SECTOR_FORFEITED]++;
        sling_say(game, SLING_SAY_FORFEIT);
        cue(game, SLING_CUE_SECTOR_FORFEITED);
    }
}

static bool restart_pressed(sling_game *game, const sling_input *inputs) {
    bool pressed = false;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        sling_player *player = &game->players[seat];
        bool held = player->status != SLING_PLAYER_ABSENT && (inputs[seat].buttons & SLING_BUTTON_RESTART);
        pressed |= held && !player->restart_held;
        player->restart_held = held;
    }
    return pressed;
}

void sling_step_sector(sling_game *game, const sling_input *inputs) {
    sling_run *run = game->run;
    bool restart = restart_pressed(game, inputs);
    float seconds = sling_seconds_since(game, run->phase_tick, 1);
    publish_quota(game);
    if (run->phase == SLING_PHASE_PLAYING) {
        judge_sector(game);
    } else if (run->phase == SLING_PHASE_OVER) {
        if (restart && seconds >= summary_seconds) {
            sling_begin_run(game);
            cue(game, SLING_CUE_WARP);
        }
    } else if (seconds >= SLING_WARP_SECONDS) {
        sling_enter_sector(game, run->sector.number + 1, 0);
        sling_say(game, SLING_SAY_NEW_SECTOR);
        cue(game, SLING_CUE_WARP);
    }
}
