#include "session.h"

#include "journal.h"
#include "kit/online/connection.h"
#include "kit/online/form.h"
#include "kit/window.h"
#include "netplay.h"
#include "slingshottr/view/stage.h"

#include <stdlib.h>
#include <string.h>

enum {
    PARTING_TICKS = 30 /* For the last state to reach everyone. */
};

typedef struct online_play {
    kit_connection connection;
    sling_game *game; /* The kit's once it is the run. */
    scrap_host *host;
    scrap_client *client;
    sling_input unsent; /* An input that the client had no tick for. */
    uint32_t client_state;
    scrap_net_seat seats[SLING_MAX_PLAYERS];
    sling_run told;
} online_play;

static bool fail(kit_session *session, const char *cause) {
    kit_copy_text(session->message, sizeof session->message, cause);
    return false;
}

static void notify(kit_app *app, const char *title, const char *detail) {
    if (app->options->headless)
        kit_warn("%s: %s", title, detail);
    else
        kit_banner(app->ui, title, detail, NULL, 0);
}

static bool open_host(kit_app *app, online_play *play, scrap_replica *replica, const kit_link *link,
                      const char *name) {
    scrap_host_def def = sling_default_host();
    def.local_seats = app->local_players;
    def.secret = kit_unguessable();
    def.transport = play->connection.transport;
    def.name = name;
    def.password = link->password;
    if (scrap_host_create(replica, &def, &play->host))
        return false;
    char detail[64];
    (void)snprintf(detail, sizeof detail, "Others can join on port %u.",
                   scrap_enet_port(play->connection.socket));
    notify(app, "Hosting", detail);
    return true;
}

static bool open_client(online_play *play, scrap_replica *replica, const kit_link *link, const char *name,
                        const kit_setup *setup) {
    scrap_client_def def = scrap_default_client();
    def.identity = kit_unguessable();
    def.greeting = setup->blob;
    def.greeting_size = setup->blob_size;
    def.transport = play->connection.transport;
    def.name = name;
    def.password = link->password;
    return !scrap_client_create(replica, &def, &play->client);
}

static bool open_parts(kit_app *app, kit_session *session, const kit_link *link) {
    online_play *play = session->state;
    kit_setup setup = kit_new_setup(app, app->local_players);
    scrap_result result = link->host ? sling_create(&setup, &play->game)
                                     : sling_create_empty(setup.seed, setup.content, &play->game);
    if (result)
        return fail(session, scrap_result_text(result));
    if (!kit_connection_open(&play->connection, session, link, play->game->sim))
        return false;
    char name[SCRAP_MAX_NET_NAME];
    kit_player_name(app, name);
    scrap_replica *replica;
    if (sling_make_replica(play->game, &replica) ||
        !(link->host ? open_host(app, play, replica, link, name)
                     : open_client(play, replica, link, name, &setup)))
        return fail(session, scrap_sim_last_error(play->game->sim));
    if (link->join)
        (void)snprintf(session->message, sizeof session->message, "Calling %.200s:%u…", link->address,
                       link->port);
    return link->join || kit_adopt_run(app, play->game) ||
           fail(session, scrap_sim_last_error(play->game->sim));
}

static void free_parts(kit_app *app, kit_session *session) {
    online_play *play = session->state;
    ((sling_view *)app->view)->client = NULL;
    scrap_client_destroy(play->client);
    scrap_host_destroy(play->host);
    kit_connection_tick(&play->connection, session);
    kit_connection_close(&play->connection);
    if (play->game != app->run)
        sling_destroy(play->game);
    free(play);
    session->state = NULL;
}

static bool open_session(kit_app *app, kit_session *session, const kit_link *link) {
    session->state = calloc(1, sizeof(online_play));
    if (!session->state)
        return fail(session, scrap_result_text(SCRAP_ERROR_MEMORY));
    bool opened = open_parts(app, session, link);
    if (!opened)
        free_parts(app, session);
    return opened;
}

static void show_seat(kit_app *app, online_play *play, uint32_t index, bool announces) {
    static const char *const changes[] = {[SCRAP_NET_SEAT_EMPTY] = "Left the crew.",
                                          [SCRAP_NET_SEAT_PRESENT] = "Joined the crew.",
                                          [SCRAP_NET_SEAT_AWAY] =
                                              "Lost contact. The seat is held for a minute."};
    sling_view *view = app->view;
    scrap_net_seat seat =
        play->host ? scrap_host_get_seat(play->host, index) : scrap_client_get_seat(play->client, index);
    uint32_t before = play->seats[index].state;
    play->seats[index] = seat;
    bool is_shared = false;
    for (uint32_t other = 0; other < index; other++)
        is_shared |= strcmp(play->seats[other].name, seat.name) == 0;
    if (seat.state != SCRAP_NET_SEAT_EMPTY) {
        kit_copy_text(view->names[index], VIEW_NAME_SIZE - 2, seat.name);
        if (is_shared)
            (void)snprintf(strchr(view->names[index], '\0'), 3, " %c", (char)('1' + index));
    }
    view->pings[index] = seat.state == SCRAP_NET_SEAT_PRESENT ? (int)SDL_min(seat.ping, 9999) : -1;
    if (announces && seat.state != before && view_player_in(app, index) < 0)
        notify(app, view_name(view, index).text, changes[seat.state]);
}

static kit_progress tick_client(kit_app *app, kit_session *session, sling_input input) {
    online_play *play = session->state;
    /* These two last one tick, so they wait for one that runs. */
    input.buttons |= play->unsent.buttons & SLING_BUTTON_RESTART;
    input.buy = input.buy ? input.buy : play->unsent.buy;
    if (scrap_client_update(play->client, &input)) {
        fail(session, scrap_sim_last_error(play->game->sim));
        return KIT_FAILED;
    }
    scrap_client_status status = scrap_client_get_status(play->client);
    play->unsent = status.ticks_run == 0 ? input : (sling_input){0};
    session->desyncs = status.desyncs;
    bool has_changed = status.state != play->client_state;
    play->client_state = status.state;
    if (status.state == SCRAP_CLIENT_ENDED) {
        fail(session, scrap_net_reason_text((scrap_net_reason)status.reason));
        return status.reason == SCRAP_NET_HOST_CLOSED ? KIT_FINISHED : KIT_FAILED;
    }
    if (has_changed && status.state == SCRAP_CLIENT_RECONNECTING)
        notify(app, "Connection lost", "Calling the host again…");
    if (status.state != SCRAP_CLIENT_PLAYING)
        return KIT_WAITING;
    if (has_changed) {
        app->seat_of[0] = status.seat;
        ((sling_view *)app->view)->client = play->client;
        if (app->run)
            view_begin_run(app);
        else if (!kit_adopt_run(app, play->game) && !fail(session, scrap_sim_last_error(play->game->sim)))
            return KIT_FAILED;
    }
    return KIT_STEPPED;
}

static kit_progress tick_host(const kit_app *app, kit_session *session, const sling_input *local) {
    const online_play *play = session->state;
    sling_input inputs[SLING_MAX_PLAYERS] = {0};
    memcpy(inputs, local, app->local_players * sizeof *inputs);
    if (sling_host_tick(play->game, play->host, inputs, false) == SCRAP_OK)
        return KIT_STEPPED;
    fail(session, scrap_sim_last_error(play->game->sim));
    return KIT_FAILED;
}

static kit_progress tick_session(kit_app *app, kit_session *session, const void *inputs) {
    online_play *play = session->state;
    bool was_running = app->run != NULL;
    kit_connection_tick(&play->connection, session);
    kit_progress progress = play->host ? tick_host(app, session, inputs)
                                       : tick_client(app, session, *(const sling_input *)inputs);
    if (progress != KIT_STEPPED)
        return progress;
    session->confirmed_tick = scrap_sim_tick(play->game->sim);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        show_seat(app, play, seat, was_running);
    if (app->options->headless)
        sling_tell_changes(play->game, &play->told);
    return progress;
}

static bool has_guests(const kit_app *app, const scrap_host *host) {
    bool found = false;
    for (uint32_t seat = app->local_players; seat < SLING_MAX_PLAYERS; seat++)
        found |= scrap_host_get_seat(host, seat).state == SCRAP_NET_SEAT_PRESENT;
    return found;
}

static void close_session(kit_app *app, kit_session *session) {
    online_play *play = session->state;
    for (uint32_t tick = 0; tick < PARTING_TICKS && has_guests(app, play->host); tick++) {
        kit_sleep_until(kit_clock() + 1.0 / KIT_TICK_RATE);
        kit_connection_tick(&play->connection, session);
        sling_host_tick(play->game, play->host, (sling_input[SLING_MAX_PLAYERS]){{0}}, true);
    }
    session->has_hash = app->run != NULL;
    session->hash = sling_shared_hash(play->game);
    free_parts(app, session);
}

const kit_online sling_online = {.open = open_session, .tick = tick_session, .close = close_session};
