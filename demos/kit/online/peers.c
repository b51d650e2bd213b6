#include "kit/online/peers.h"

#include "kit/language.h"
#include "kit/online/connection.h"
#include "kit/run/runner.h"

#include <inttypes.h>
#include <scrapcore/bit_stream.h>
#include <stdlib.h>

enum {
    DEFAULT_PEERS = 2,
    WINDOW = 24, /* Two guests who are each 300 ms from the host still play without a stall. */
    MAX_DELAY = 4,
    PARTING_TICKS = 7 * KIT_TICK_RATE, /* Longer than it takes to time a silent peer out. */
    STALL_NOTICE_TICKS = KIT_TICK_RATE
};

typedef struct peer_play {
    kit_app *app;
    scrap_sim *lender; /* Of its allocator: there is no run until the start. */
    kit_connection connection;
    scrap_rollback *rollback;
    uint32_t stalled; /* Updates since the game last ran a tick. */
} peer_play;

static bool fail(kit_session *session, const char *cause) {
    kit_copy_text(session->message, sizeof session->message, cause);
    return false;
}

static scrap_result step(void *user, const void *inputs) {
    const kit_app *app = ((peer_play *)user)->app;
    return app->game->rules->step(app->run, inputs);
}

static scrap_result begin(void *user, const scrap_rollback_start_info *info, scrap_sim **sim) {
    kit_app *app = ((peer_play *)user)->app;
    const kit_rules *rules = app->game->rules;
    uint8_t blob[KIT_MAX_BLOB_SIZE];
    kit_setup setup = {.seats = info->seats, .blob = blob};
    scrap_bit_reader reader = scrap_bit_reader_make(info->setup, info->setup_size);
    setup.seed = scrap_bits_read_u64(&reader);
    int32_t scene = scrap_bits_read_range(&reader, -1, (int32_t)rules->scene_count - 1);
    setup.scene = scene < 0 ? "" : rules->scenes[scene];
    setup.blob_size = (uint32_t)scrap_bits_read_range(&reader, 0, KIT_MAX_BLOB_SIZE);
    scrap_bits_read_bytes(&reader, blob, setup.blob_size);
    for (uint32_t player = 0; player < app->local_players; player++)
        app->seat_of[player] = info->first_seat + player;
    if (!scrap_bits_finished(&reader) || !kit_begin_run(app, &setup))
        return SCRAP_ERROR_DATA;
    *sim = rules->sim(app->run);
    if (app->options->headless)
        kit_warn("Playing: %u of the %u seats are here.", app->local_players, info->seats);
    return SCRAP_OK;
}

static scrap_result start(const peer_play *play, uint32_t seats) {
    const kit_rules *rules = play->app->game->rules;
    kit_setup setup = kit_new_setup(play->app, seats);
    int32_t scene = (int32_t)rules->scene_count - 1;
    while (scene >= 0 && strcmp(rules->scenes[scene], setup.scene) != 0)
        scene--;
    uint8_t bytes[SCRAP_MAX_ROLLBACK_SETUP];
    scrap_bit_writer writer = scrap_bit_writer_make(bytes, sizeof bytes);
    scrap_bits_write_u64(&writer, setup.seed);
    scrap_bits_write_range(&writer, scene, -1, (int32_t)rules->scene_count - 1);
    scrap_bits_write_range(&writer, (int32_t)setup.blob_size, 0, KIT_MAX_BLOB_SIZE);
    scrap_bits_write_bytes(&writer, setup.blob, setup.blob_size);
    return scrap_rollback_start(play->rollback, bytes, scrap_bits_written(&writer));
}

static bool open_parts(kit_app *app, kit_session *session, const kit_link *link) {
    peer_play *play = session->state;
    const kit_rules *rules = app->game->rules;
    scrap_sim_def lender = scrap_default_sim();
    lender.tick_rate = KIT_TICK_RATE;
    if (scrap_sim_create(&lender, &play->lender) != SCRAP_OK)
        return fail(session, scrap_result_text(SCRAP_ERROR_MEMORY));
    scrap_rollback_def def = scrap_default_rollback();
    def.max_peers = link->peers ? link->peers : DEFAULT_PEERS;
    if (link->host && app->local_players + def.max_peers - 1 > rules->max_seats)
        return fail(session, "There are too few seats for that many players and machines.");
    if (!kit_connection_open(&play->connection, session, link, play->lender))
        return false;
    def.game = rules->name;
    def.version = rules->version;
    def.input_size = rules->input_size;
    def.max_seats = rules->max_seats;
    def.local_seats = app->local_players;
    def.window = WINDOW;
    def.secret = kit_unguessable();
    def.last_tick = app->options->has_ticks ? app->options->ticks : 0;
    def.transport = play->connection.transport;
    def.password = link->password;
    def.step = step;
    def.begin = begin;
    def.gone_input = rules->gone_input;
    def.user = play;
    if ((link->host ? scrap_rollback_host : scrap_rollback_join)(play->lender, &def, &play->rollback) !=
        SCRAP_OK)
        return fail(session, scrap_sim_last_error(play->lender));
    if (link->host && app->options->headless)
        kit_warn("Hosting: Others can join on port %u.", scrap_enet_port(play->connection.socket));
    return true;
}

static void free_parts(kit_session *session) {
    peer_play *play = session->state;
    scrap_rollback_destroy(play->rollback);
    kit_connection_tick(&play->connection, session);
    kit_connection_close(&play->connection);
    scrap_sim_destroy(play->lender);
    free(play);
    session->state = NULL;
}

static bool open_session(kit_app *app, kit_session *session, const kit_link *link) {
    peer_play *play = session->state = malloc(sizeof *play);
    if (!play)
        return fail(session, scrap_result_text(SCRAP_ERROR_MEMORY));
    *play = (peer_play){.app = app, .connection.canvas = app->canvas};
    bool opened = open_parts(app, session, link);
    if (!opened)
        free_parts(session);
    return opened;
}

static kit_phrase cause_of(const peer_play *play, uint32_t peer, uint32_t reason) {
    const kit_canvas *canvas = play->app->canvas;
    if (reason != SCRAP_NET_DESYNC)
        return kit_fill_phrase(canvas, scrap_net_reason_text((scrap_net_reason)reason), NULL, 0);
    return KIT_FILL(canvas, "The game went out of step with the others at tick {n}.",
                    {"n", NULL, (int64_t)scrap_rollback_get_peer(play->rollback, peer).desync_tick});
}

static void tell_of_departures(const peer_play *play, kit_session *session, bool aloud) {
    kit_app *app = play->app;
    scrap_net_event event;
    for (uint32_t i = 0; scrap_rollback_events(play->rollback, i, &event, 1); i++) {
        session->desyncs += event.reason == SCRAP_NET_DESYNC;
        scrap_rollback_peer peer = scrap_rollback_get_peer(play->rollback, event.seat);
        if (event.kind != SCRAP_NET_LEFT || event.seat == scrap_rollback_get_status(play->rollback).peer ||
            !(aloud || event.reason == SCRAP_NET_DESYNC))
            continue;
        kit_phrase cause = cause_of(play, event.seat, event.reason);
        for (uint32_t seat = peer.first_seat; seat < peer.first_seat + peer.seats; seat++) {
            kit_phrase who = KIT_FILL(app->canvas, "Player {n} is gone", {"n", NULL, seat + 1});
            if (app->options->headless)
                kit_warn("%s: %s", who.text, cause.text);
            else
                kit_banner(app->ui, who.text, cause.text, NULL, 0);
        }
    }
}

/* The delay hides about half of the way to the farthest peer, and rollback the rest. */
static void fit_delay(const peer_play *play, uint32_t self) {
    uint32_t farthest = 0;
    for (uint32_t peer = 0; peer < SCRAP_MAX_ROLLBACK_PEERS; peer++)
        if (peer != self)
            farthest = SDL_max(farthest, scrap_rollback_get_peer(play->rollback, peer).ping);
    uint64_t one_way_ms = ((uint64_t)farthest + scrap_rollback_get_peer(play->rollback, self).ping) / 2;
    scrap_rollback_set_input_delay(play->rollback,
                                   (uint32_t)SDL_min(1 + one_way_ms * KIT_TICK_RATE / 2000, MAX_DELAY));
}

static scrap_result gather(const peer_play *play, kit_session *session, const scrap_rollback_status *status) {
    const kit_app *app = play->app;
    kit_phrase waiting = KIT_FILL(app->canvas, "Waiting for the others: {n} of {total} machines are here.",
                                  {"n", NULL, status->peers}, {"total", NULL, status->max_peers});
    kit_copy_text(session->message, sizeof session->message, waiting.text);
    bool all_here = status->peers == status->max_peers || status->seats == app->game->rules->max_seats;
    return status->peer == status->host && all_here ? start(play, status->seats) : SCRAP_OK;
}

static kit_progress tick_session(kit_app *app, kit_session *session, const void *inputs) {
    peer_play *play = session->state;
    kit_connection_tick(&play->connection, session);
    scrap_result result = scrap_rollback_update(play->rollback, inputs);
    scrap_rollback_status status = scrap_rollback_get_status(play->rollback);
    tell_of_departures(play, session, true);
    session->message[0] = '\0';
    if (status.state == SCRAP_ROLLBACK_GATHERING)
        result = gather(play, session, &status);
    if (result != SCRAP_OK) {
        fail(session, app->run ? scrap_result_text(result) : "The game could not be set up.");
        return KIT_FAILED;
    }
    if (status.state == SCRAP_ROLLBACK_ENDED) {
        fail(session, cause_of(play, status.peer, status.reason).text);
        return status.reason == SCRAP_NET_HOST_CLOSED ? KIT_FINISHED : KIT_FAILED;
    }
    if (status.tick % KIT_TICK_RATE == 0)
        fit_delay(play, status.peer);
    play->stalled = status.state == SCRAP_ROLLBACK_PLAYING && status.ticks_run == 0 ? play->stalled + 1 : 0;
    if (play->stalled == STALL_NOTICE_TICKS && !app->options->headless)
        kit_banner(app->ui, "Waiting for the others", "The game goes on without anyone who stays silent.",
                   NULL, 0);
    session->confirmed_tick = status.confirmed_tick;
    session->extra_ticks = status.ticks_run > 0 ? status.ticks_run - 1 : 0;
    return status.ticks_run > 0 ? KIT_STEPPED : KIT_WAITING;
}

/* A peer stays until all have confirmed its last tick, so that nobody is left without its inputs. */
static void close_session(kit_app *app, kit_session *session) {
    peer_play *play = session->state;
    scrap_rollback_status status = scrap_rollback_get_status(play->rollback);
    bool was_playing = status.state == SCRAP_ROLLBACK_PLAYING;
    for (uint32_t waited = 0;
         waited < PARTING_TICKS && status.state == SCRAP_ROLLBACK_PLAYING && status.agreed_tick < status.tick;
         waited += !(status.handing_over && app->options->has_ticks)) {
        kit_sleep_until(kit_clock() + KIT_TICK_SECONDS);
        kit_connection_tick(&play->connection, session);
        scrap_rollback_settle(play->rollback);
        tell_of_departures(play, session, false);
        status = scrap_rollback_get_status(play->rollback);
    }
    if (was_playing && status.agreed_tick < status.tick && app->options->has_ticks) {
        kit_warn("tick %" PRIu64 " was not confirmed by all. %s", status.tick,
                 status.reason ? cause_of(play, status.peer, status.reason).text : "A peer did not answer.");
        kit_fail(kit_runner_of(app));
    }
    session->has_hash = app->run != NULL;
    session->hash = status.confirmed_hash;
    free_parts(session);
}

const kit_online kit_peers_online = {
    .takes_peers = true, .open = open_session, .tick = tick_session, .close = close_session};

const scrap_rollback *kit_peers_session(kit_app *app) {
    const peer_play *play = app->online ? kit_runner_of(app)->session.state : NULL;
    return play && app->game->online == &kit_peers_online ? play->rollback : NULL;
}
