/* The rest of rules/: sectors, quotas, a shop, progress, incidents and a contest. */
#include "parts.h"

static void on_stage(void *game, uint32_t incident, scrap_stage stage) {
    scenario *s = game;
    scrap_force_field_set_strength(s->world, s->state->well,
                                   stage == SCRAP_STAGE_MAIN ? 3 + (float)incident : 1);
}

static void create_trade(scenario *s) {
    static const scrap_biome biomes[] = {{.weight = 1}, {.weight = 2, .first_sector = 2}};
    static const scrap_salvage_type types[] = {{.value = 1, .weight = 3}, {.value = 2, .weight = 1}};
    static const scrap_shop_item items[] = {{.price = {.constant = 3, .percent = 50}, .limit = 9}};
    scrap_sectors_def sectors = scrap_default_sectors();
    sectors.biomes = biomes;
    sectors.biome_count = LENGTH_OF(biomes);
    sectors.max_areas = 16;
    scrap_sectors_create(s->sim, &sectors, &s->sectors);
    scrap_salvage_def salvage = scrap_default_salvage();
    salvage.types = types;
    salvage.type_count = LENGTH_OF(types);
    salvage.piece_count = 12;
    salvage.max_pieces = 16;
    scrap_salvage_create(s->sim, &salvage, &s->salvage);
    scrap_shop_def shop = scrap_default_shop();
    shop.items = items;
    shop.item_count = LENGTH_OF(items);
    shop.max_wallets = 4;
    scrap_shop_create(s->sim, &shop, &s->shop);
}

static void create(scenario *s) {
    static const scrap_counter counters[] = {{.name = "hauled", .experience = 25}};
    static const scrap_goal goals[] = {{.name = "hauler", .count = 5}, {.name = "veteran", .rank = 3}};
    static const scrap_incident incidents[] = {
        {.weight = 1, .lead_up = {0.2f, 1}, .main = {0.5f, 2}, .end = {0.1f, 0}, .on_stage = on_stage},
        {.weight = 2, .main = {SCRAP_UNTIL_MOVED_ON, 4}, .on_stage = on_stage}};
    static const scrap_minigame minigames[] = {{1, 4, 0.5f, 0}, {2, 4, 0.5f, SCRAP_MINIGAME_COOPERATIVE}};
    create_trade(s);
    scrap_progress_def progress = scrap_default_progress();
    progress.counters = counters;
    progress.counter_count = LENGTH_OF(counters);
    progress.goals = goals;
    progress.goal_count = LENGTH_OF(goals);
    scrap_progress_create(s->sim, &progress, &s->progress);
    scrap_director_def director = scrap_default_director();
    director.incidents = incidents;
    director.incident_count = LENGTH_OF(incidents);
    director.chance = director.max_delay = 1;
    director.min_delay = 0.1f;
    director.user = s;
    scrap_director_create(s->sim, &director, &s->director);
    scrap_contest_def contest = scrap_default_contest();
    contest.minigames = minigames;
    contest.minigame_count = LENGTH_OF(minigames);
    contest.rounds = 2;
    contest.start_seconds = contest.countdown_seconds = contest.result_seconds = contest.glance_seconds =
        0.1f;
    scrap_contest_create(s->sim, &contest, &s->contest);
}

static void enter_sector(scenario *s, uint32_t number) {
    scrap_sectors_enter(s->sectors, number);
    scrap_sectors_keep_out_circle(s->sectors, scrap_v2(0, 0), 30, 1);
    scrap_placement_def rocks = scrap_default_placement();
    rocks.max_count = 6;
    rocks.max_radius = 9;
    scrap_sector_spot spots[6] = {0};
    scrap_sectors_place(s->sectors, &rocks, spots, LENGTH_OF(spots));
    digest(s, spots, sizeof spots);
    scrap_salvage_begin(s->salvage, number);
    scrap_director_roll(s->director, number);
}

static void fill(scenario *s) {
    scrap_wallet_create(s->shop, 1, &s->state->wallet);
    scrap_contest_join(s->contest, 0, 0);
    scrap_contest_join(s->contest, 1, SCRAP_SEAT_BOT);
    enter_sector(s, 1);
}

static void haul(scenario *s) {
    scrap_piece_id piece = {0};
    if (!scrap_piece_next(s->salvage, &piece))
        return;
    int64_t value = scrap_piece_get_status(s->salvage, piece).value;
    if (scrap_rng_chance(dice(s), 0.2f)) {
        scrap_piece_lose(s->salvage, piece);
        return;
    }
    scrap_piece_deposit(s->salvage, piece, 1);
    scrap_shop_credit_all(s->shop, value + 1);
    scrap_wallet_spend(s->shop, s->state->wallet, 1);
    if (scrap_shop_can_buy(s->shop, s->state->wallet, 0))
        scrap_shop_buy(s->shop, s->state->wallet, 0);
    scrap_progress_record(s->progress, 0, 0, 1);
}

static void compete(scenario *s, const seat_input *inputs) {
    scrap_contest_set_ready(s->contest, 0, true);
    for (uint32_t seat = 0; seat < SEATS; seat++)
        if (scrap_contest_get_status(s->contest).phase == SCRAP_CONTEST_PLAY &&
            scrap_contest_get_seat(s->contest, seat).flags & SCRAP_SEAT_PLAYING)
            scrap_contest_set_score(s->contest, seat, inputs[seat].x);
    scrap_contest_step(s->contest);
}

static void step(scenario *s, const seat_input *inputs) {
    if (every(s, 25))
        haul(s);
    if (scrap_salvage_get_status(s->salvage).outcome != SCRAP_QUOTA_OPEN) {
        scrap_announcer_post(s->announcer, ON_QUOTA, 0);
        enter_sector(s, scrap_sectors_get_status(s->sectors).number % 4 + 1);
    }
    scrap_director_step(s->director);
    compete(s, inputs);
    NOTE_EVENTS(s, SEEN_SALVAGE, scrap_salvage_event, scrap_salvage_events, s->salvage, kind);
    NOTE_EVENTS(s, SEEN_SHOP, scrap_shop_event, scrap_shop_events, s->shop, kind);
    NOTE_EVENTS(s, SEEN_PROGRESS, scrap_progress_event, scrap_progress_events, s->progress, kind);
    NOTE_EVENTS(s, SEEN_DIRECTOR, scrap_director_event, scrap_director_events, s->director, stage);
    NOTE_EVENTS(s, SEEN_CONTEST, scrap_contest_event, scrap_contest_events, s->contest, phase);
}

const scenario_part economy_part = {create, fill, step};
