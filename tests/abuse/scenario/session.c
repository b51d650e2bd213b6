#include "session.h"

static bool digest_bytes(void *user, const void *bytes, size_t size) {
    session *online = user;
    online->digest = online->digest * 31 + scrap_hash(bytes, size);
    return true;
}

static scrap_result first_failure(const session *online) {
    return online->game->failure != SCRAP_OK ? online->game->failure : online->guest.failure;
}

static void open_host_and_client(session *online) {
    scrap_host_def host = scrap_default_host();
    host.secret = 1;
    host.transport = scrap_link_end(online->link, 0);
    host.password = "open sesame";
    scrap_host_create(online->game->replica, &host, &online->host);
    scrap_client_def client = scrap_default_client();
    client.identity = 2;
    client.transport = scrap_link_end(online->link, 1);
    client.name = "guest";
    client.password = host.password;
    scrap_client_create(online->guest.replica, &client, &online->client);

    scrap_run_info run = scrap_default_run_info();
    run.release = ""; /* The digest is the same in every release. */
    run.seats = SEATS;
    run.input_size = sizeof(seat_input);
    scrap_input_writer_create(online->game->sim, &run, digest_bytes, online, &online->log);
}

static void open_peers(session *online) {
    copy_scenario_state(online->game, &online->guest);
    scrap_rollback_def def = scrap_default_rollback();
    def.game = "scenario";
    def.input_size = sizeof(seat_input);
    def.max_seats = def.max_peers = SEATS;
    def.input_delay = 1;
    def.step = step_scenario;
    def.secret = 1;
    def.transport = scrap_link_end(online->link, 0);
    def.user = online->game;
    scrap_rollback_host(online->game->sim, &def, &online->peers[0]);
    def.secret = 2;
    def.transport = scrap_link_end(online->link, 1);
    def.user = &online->guest;
    scrap_rollback_join(online->guest.sim, &def, &online->peers[1]);
}

scrap_result open_session(session *online, scenario *game, session_kind kind) {
    *online = (session){.kind = kind, .game = game};
    if (open_scenario(&online->guest, &game->options) != SCRAP_OK)
        return online->guest.failure;
    scrap_link_def link = scrap_default_link();
    link.seed = scrap_sim_tick(game->sim);
    link.end_count = SEATS;
    link.capacity = 64;
    link.delay = 0.04f;
    link.jitter = 0.01f;
    link.loss = link.duplication = link.reordering = 0.03f;
    scrap_link_create(game->sim, &link, &online->link);
    if (kind == REPLICATED)
        open_host_and_client(online);
    else
        open_peers(online);
    return first_failure(online);
}

static void update_host_and_client(session *online) {
    scenario *game = online->game, *guest = &online->guest;
    seat_input inputs[SEATS] = {scripted_input(scrap_sim_tick(game->sim), 0)};
    scrap_host_receive(online->host, inputs);
    scrap_net_event event;
    for (uint32_t i = 0; scrap_host_events(online->host, i, &event, 1); i++)
        if (event.kind == SCRAP_NET_MESSAGE)
            scrap_host_message(online->host, event.seat, event.bytes, event.size);
    step_scenario(game, inputs);
    scrap_input_writer_add(online->log, inputs, online->updates % 30 ? 0 : scrap_sim_hash(game->sim));
    scrap_host_set_focus(online->host, 1, game->state->pilots[1].body);
    scrap_host_send(online->host);

    seat_input own = scripted_input(scrap_sim_tick(game->sim), 1);
    scrap_client_update(online->client, &own);
    for (uint32_t i = 0; scrap_client_events(online->client, i, &event, 1); i++)
        online->messages += event.kind == SCRAP_NET_MESSAGE;
    for (scrap_cue cue; scrap_cue_reader_next(guest->cues, &cue);)
        digest_bytes(online, &cue, sizeof cue);
    if (scrap_client_get_status(online->client).state != SCRAP_CLIENT_PLAYING)
        return;
    scrap_pose shown = scrap_client_pose(online->client, guest->state->pilots[0].body, 0.5f);
    digest_bytes(online, &shown, sizeof shown);
    if (online->updates % 10 == 0)
        scrap_client_message(online->client, &own, sizeof own);
}

static void update_peers(session *online) {
    for (uint32_t seat = 0; seat < SEATS; seat++) {
        seat_input own = scripted_input(scrap_sim_tick(online->game->sim), seat);
        scrap_rollback_update(online->peers[seat], &own);
        scrap_rollback_status status = scrap_rollback_get_status(online->peers[seat]);
        digest_bytes(online, &status, sizeof status);
        if (seat == 0 && status.state == SCRAP_ROLLBACK_GATHERING && status.peers == SEATS)
            scrap_rollback_start(online->peers[0], NULL, 0);
    }
}

scrap_result play_session(session *online, uint32_t updates) {
    for (; updates > 0 && first_failure(online) == SCRAP_OK; updates--) {
        if (online->kind == REPLICATED)
            update_host_and_client(online);
        else
            update_peers(online);
        scrap_link_advance(online->link, scrap_sim_tick_seconds(online->game->sim));
        scrap_link_traffic traffic = scrap_link_get_traffic(online->link, 0);
        digest_bytes(online, &traffic, sizeof traffic);
        online->updates++;
    }
    return first_failure(online);
}

const char *session_shortfall(const session *online) {
    if (online->kind == REPLICATED) {
        scrap_client_status client = scrap_client_get_status(online->client);
        return client.state != SCRAP_CLIENT_PLAYING || client.desyncs > 0 ? "the client is not playing"
               : online->messages == 0                                    ? "no message came back"
               : scrap_world_get_stats(online->guest.world).bodies == 0   ? "no body travelled"
                                                                          : NULL;
    }
    scrap_rollback_status guest = scrap_rollback_get_status(online->peers[1]);
    return guest.state != SCRAP_ROLLBACK_PLAYING ? "the peers are not playing"
           : guest.rollbacks == 0                ? "nothing was rolled back"
           : guest.agreed_tick + 30 < guest.tick ? "the peers do not agree"
                                                 : NULL;
}

void close_session(session *online) {
    scrap_input_writer_destroy(online->log);
    scrap_client_destroy(online->client);
    scrap_host_destroy(online->host);
    for (uint32_t seat = 0; seat < SEATS; seat++)
        scrap_rollback_destroy(online->peers[seat]);
    scrap_link_destroy(online->link);
    close_scenario(&online->guest);
}
