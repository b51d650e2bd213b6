#include <scrapcore/host.h>

#include "net/clock.h"
#include "net/cues.h"
#include "net/feed.h"
#include "net/inputs.h"
#include "net/lobby.h"
#include "net/parts.h"

enum {
    MAX_SEND_INTERVAL = 30,
    MIN_BUDGET = 1000,
    MAX_BUDGET = 100000000,
    MIN_STREAM_ROOM = 32
};

static const float burst_seconds = 0.25f; /* Of budget that a quiet client can save up. */
static const float heartbeat_seconds = 0.25f;
static const float repeat_seconds = 0.5f;

/* All that the host knows of the client in one seat. */
typedef struct guest {
    sc_feed feed;
    sc_input_queue inputs;
    sc_clock_meter meter;
    float credit; /* Bytes that it may be sent now. */
    uint32_t sent_at;
} guest;

struct scrap_host {
    scrap_sim *sim;
    scrap_replica *replica;
    scrap_host_def def;
    sc_lobby lobby;
    sc_capture capture;
    sc_feed_rules rules;
    guest *guests;
    uint32_t ticks_unsent;
    uint64_t missed_inputs, dropped_cues;
    uint8_t state[SC_MAX_STATE];
};

static const scrap_host_def default_def = {.local_seats = 1,
                                           .send_interval = 3,
                                           .bytes_per_second = 9600,
                                           .message_rate = 30,
                                           .timeout = 5,
                                           .hold = 60,
                                           .far_interval = 0.5f};

void scrap_host_def_init(scrap_host_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static float earned_per_state(const scrap_host *host) {
    return (float)host->def.bytes_per_second * (float)host->def.send_interval *
           scrap_sim_tick_seconds(host->sim);
}

static float most_credit(const scrap_host *host) {
    return scrap_max((float)host->def.bytes_per_second * burst_seconds, earned_per_state(host));
}

static void welcome(void *owner, uint32_t seat) {
    scrap_host *host = owner;
    guest *client = &host->guests[seat];
    sc_feed_restart(&client->feed, &host->capture);
    memset(&client->inputs, 0, sizeof client->inputs);
    client->meter = (sc_clock_meter){0};
    client->credit = most_credit(host);
}

static bool take_payload(void *owner, uint32_t seat, sc_arrival *arrival) {
    scrap_host *host = owner;
    guest *client = &host->guests[seat];
    scrap_bit_reader *reader = &arrival->payload;
    uint32_t tick = (uint32_t)scrap_sim_tick(host->sim);
    uint32_t stamp = scrap_bits_read(reader, 16);
    uint32_t newest = sc_unwrap16(scrap_bits_read(reader, 16), host->capture.state);
    uint32_t taken = scrap_bits_read(reader, SC_ACK_BITS);
    if (!sc_input_queue_read(&client->inputs, reader, host->replica->def.input_size, tick))
        return false;
    sc_clock_meter_note(&client->meter, stamp, tick);
    for (uint32_t i = 0; i < SC_ACK_BITS; i++)
        if (taken >> i & 1)
            sc_feed_acknowledge(&client->feed, &host->capture, newest - i);
    return true;
}

static scrap_result check_host_def(const scrap_replica *replica, const scrap_host_def *def) {
    const scrap_sim *sim = replica->sim;
    SC_REQUIRE(sim, def->local_seats <= replica->def.max_seats, "local_seats is %u; the game has %u seats.",
               def->local_seats, replica->def.max_seats);
    SC_REQUIRE(sim, def->send_interval >= 1 && def->send_interval <= MAX_SEND_INTERVAL,
               "send_interval is %u; it must be 1 to %d.", def->send_interval, MAX_SEND_INTERVAL);
    SC_REQUIRE(sim, def->bytes_per_second >= MIN_BUDGET && def->bytes_per_second <= MAX_BUDGET,
               "bytes_per_second is %u; it must be %d to %d.", def->bytes_per_second, MIN_BUDGET, MAX_BUDGET);
    SC_REQUIRE(sim, def->message_rate >= 1, "message_rate must be at least 1.");
    SC_REQUIRE(sim, sc_within(def->timeout, 0.5f, 3600), "timeout must be 0.5 to 3600 seconds.");
    SC_REQUIRE(sim, sc_within(def->hold, 0, 86400), "hold must be 0 to 86400 seconds.");
    SC_REQUIRE(sim, sc_within(def->view_radius, 0, SCRAP_MAX_DISTANCE), "view_radius must be 0 to 1e6.");
    SC_REQUIRE(sim, sc_within(def->far_interval, 0, 60), "far_interval must be 0 to 60 seconds.");
    return SCRAP_OK;
}

static bool allocate_host(scrap_host *host) {
    const scrap_replica *replica = host->replica;
    uint32_t seats = replica->def.max_seats;
    host->lobby.seats = sc_alloc(host->sim, seats * sizeof *host->lobby.seats);
    host->guests = sc_alloc(host->sim, seats * sizeof *host->guests);
    host->rules.candidates = sc_alloc(host->sim, replica->slot_count * sizeof *host->rules.candidates);
    bool made = host->lobby.seats && host->guests && host->rules.candidates &&
                sc_capture_init(&host->capture, replica);
    for (uint32_t seat = host->def.local_seats; made && seat < seats; seat++)
        made = sc_feed_init(&host->guests[seat].feed, replica, seat);
    return made;
}

static void open_host(scrap_host *host, const scrap_transport *transport) {
    const scrap_host_def *def = &host->def;
    sc_lobby *lobby = &host->lobby;
    lobby->sim = host->sim;
    lobby->transport = *transport;
    lobby->terms = (sc_terms){host->replica->game, host->replica->version, sc_hash_text(def->password)};
    lobby->secret = def->secret;
    lobby->seat_count = host->replica->def.max_seats;
    lobby->local_seats = def->local_seats;
    lobby->timeout = sc_ticks_in(host->sim, def->timeout);
    lobby->hold = sc_ticks_in(host->sim, def->hold);
    lobby->message_rate = def->message_rate;
    lobby->owner = host;
    lobby->on_join = welcome;
    lobby->on_payload = take_payload;
    sc_lobby_open(lobby, def->name);
    host->rules.capture = &host->capture;
    host->rules.view_radius = def->view_radius;
    host->rules.far_states = sc_ticks_in(host->sim, def->far_interval) / def->send_interval;
}

scrap_result scrap_host_create(scrap_replica *replica, const scrap_host_def *def, scrap_host **host) {
    if (host)
        *host = NULL;
    if (!replica)
        return SCRAP_ERROR_ARGUMENT;
    scrap_sim *sim = replica->sim;
    SC_REQUIRE(sim, host, "host is NULL.");
    scrap_host_def own = default_def;
    scrap_transport transport;
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_TRY(check_host_def(replica, &own));
    SC_TRY(sc_transport_read(sim, own.transport, &transport));
    SC_TRY(sc_replica_claim(replica, __func__));

    scrap_host *made = sc_alloc(sim, sizeof *made);
    if (made) {
        made->sim = sim;
        made->replica = replica;
        made->def = own;
    }
    if (!made || !allocate_host(made)) {
        scrap_host_destroy(made);
        replica->in_use = false;
        return SCRAP_ERROR_MEMORY;
    }
    open_host(made, &transport);
    *host = made;
    return SCRAP_OK;
}

static bool is_connected(const scrap_host *host, uint32_t seat) {
    return seat < host->lobby.seat_count && host->lobby.seats[seat].connected;
}

void scrap_host_destroy(scrap_host *host) {
    if (!host)
        return;
    for (uint32_t seat = 0; host->guests && seat < host->replica->def.max_seats; seat++) {
        if (is_connected(host, seat))
            sc_lobby_dismiss(&host->lobby, seat, SCRAP_NET_HOST_CLOSED);
        sc_feed_free(&host->guests[seat].feed, host->sim);
    }
    host->replica->in_use = false;
    sc_capture_free(&host->capture, host->sim);
    sc_free(host->sim, host->rules.candidates);
    sc_free(host->sim, host->guests);
    sc_free(host->sim, host->lobby.seats);
    sc_free(host->sim, host);
}

scrap_result scrap_host_receive(scrap_host *host, void *inputs) {
    if (!host)
        return SCRAP_ERROR_ARGUMENT;
    SC_TRY(SC_BETWEEN_TICKS(host->sim));
    SC_REQUIRE(host->sim, inputs, "inputs is NULL.");
    sc_lobby_update(&host->lobby);
    uint32_t size = host->replica->def.input_size, tick = (uint32_t)scrap_sim_tick(host->sim);
    for (uint32_t seat = host->def.local_seats; seat < host->lobby.seat_count; seat++) {
        uint8_t *input = memset((uint8_t *)inputs + seat * size, 0, size);
        if (is_connected(host, seat))
            host->missed_inputs += !sc_input_queue_take(&host->guests[seat].inputs, tick,
                                                        sc_ticks_in(host->sim, repeat_seconds), input, size);
    }
    memcpy(host->replica->inputs, inputs, host->lobby.seat_count * size);
    return SCRAP_OK;
}

static void queue_cues(scrap_host *host, uint32_t seat) {
    scrap_cue cue;
    for (uint32_t i = 0; scrap_sim_cues(host->sim, i, &cue, 1); i++)
        if (!host->def.cue_reaches || host->def.cue_reaches(host->replica->def.user, seat, &cue))
            host->dropped_cues += !sc_cue_send(&host->lobby.seats[seat].channel.stream, host->replica, &cue);
}

/* Messages get up to half of the credit. Returns the bytes of them that are left to go with the state. */
static uint32_t send_long_messages(guest *client, sc_channel *channel, uint32_t now) {
    uint32_t share = (uint32_t)scrap_max(client->credit / 2, MIN_STREAM_ROOM);
    uint32_t due = sc_min_u32(sc_channel_due(channel, now), share);
    for (; due > SC_MAX_SEGMENT; due -= SC_MAX_SEGMENT) {
        sc_packet packet;
        scrap_bit_writer writer = sc_channel_begin(channel, &packet, SC_MAX_SEGMENT, now);
        client->credit -= (float)sc_channel_send(channel, &writer);
    }
    return due;
}

static void send_state(scrap_host *host, uint32_t seat) {
    guest *client = &host->guests[seat];
    sc_channel *channel = &host->lobby.seats[seat].channel;
    uint32_t now = host->lobby.now;
    client->credit = scrap_min(client->credit + earned_per_state(host), most_credit(host));
    if (client->credit <= 0 && now - client->sent_at < sc_ticks_in(host->sim, heartbeat_seconds))
        return;
    uint32_t stream_room = send_long_messages(client, channel, now);
    uint32_t wrapping = host->lobby.transport.overhead + SC_CHANNEL_HEADER + SC_PART_HEADER + stream_room;

    scrap_bit_writer writer = scrap_bit_writer_make(host->state, sizeof host->state);
    sc_write_wide(&writer, scrap_sim_tick(host->sim));
    sc_clock_meter_write(&client->meter, &writer);
    uint32_t budget = client->credit > 0 ? (uint32_t)scrap_max(client->credit - (float)wrapping, 1) : 0;
    sc_feed_write(&client->feed, &host->rules, &writer, budget);
    client->credit -= (float)sc_parts_send(channel, now, stream_room, host->capture.state, host->state,
                                           (uint32_t)scrap_bits_written(&writer));
    client->sent_at = now;
}

scrap_result scrap_host_send(scrap_host *host) {
    if (!host)
        return SCRAP_ERROR_ARGUMENT;
    SC_TRY(SC_BETWEEN_TICKS(host->sim));
    host->ticks_unsent = (host->ticks_unsent + 1) % host->def.send_interval;
    if (host->ticks_unsent == 0)
        sc_capture_take(&host->capture);
    for (uint32_t seat = 0; seat < host->lobby.seat_count; seat++) {
        if (!is_connected(host, seat))
            continue;
        queue_cues(host, seat);
        if (host->ticks_unsent == 0)
            send_state(host, seat);
    }
    return SCRAP_OK;
}

uint32_t scrap_host_events_sized(const scrap_host *host, uint32_t first, scrap_net_event *events,
                                 uint32_t capacity, size_t event_size) {
    return host ? sc_inbox_copy(&host->lobby.inbox, first, events, capacity, event_size) : 0;
}

scrap_result scrap_host_set_focus(scrap_host *host, uint32_t seat, scrap_body_id body) {
    if (!host)
        return SCRAP_ERROR_ARGUMENT;
    SC_REQUIRE(host->sim, seat < host->lobby.seat_count, "seat is %u; the game has %u.", seat,
               host->lobby.seat_count);
    host->guests[seat].feed.focus = body;
    return SCRAP_OK;
}

static scrap_result expect_player(const scrap_host *host, uint32_t seat, const char *function) {
    if (!host)
        return SCRAP_ERROR_ARGUMENT;
    if (is_connected(host, seat))
        return SCRAP_OK;
    sc_log(host->sim, SCRAP_ERROR_NOT_FOUND, function, "seat %u has no connected player.", seat);
    return SCRAP_ERROR_NOT_FOUND;
}

scrap_result scrap_host_message(scrap_host *host, uint32_t seat, const void *bytes, size_t size) {
    SC_TRY(expect_player(host, seat, __func__));
    return sc_queue_message(host->sim, &host->lobby.seats[seat].channel.stream, bytes, size);
}

scrap_result scrap_host_kick(scrap_host *host, uint32_t seat) {
    SC_TRY(expect_player(host, seat, __func__));
    sc_lobby_dismiss(&host->lobby, seat, SCRAP_NET_KICKED);
    return SCRAP_OK;
}

void scrap_host_get_seat_sized(const scrap_host *host, uint32_t seat, scrap_net_seat *out, size_t size) {
    scrap_net_seat shown = {0};
    if (host && seat < host->lobby.seat_count && host->lobby.seats[seat].shown.state != SCRAP_NET_SEAT_EMPTY)
        shown = host->lobby.seats[seat].shown;
    if (out)
        sc_copy_out(out, size, &shown, sizeof shown);
}

void scrap_host_get_stats_sized(const scrap_host *host, scrap_host_stats *stats, size_t size) {
    scrap_host_stats totals = {0};
    if (host)
        totals = (scrap_host_stats){host->lobby.bad_packets, host->missed_inputs, host->dropped_cues,
                                    host->lobby.refused_joins};
    if (stats)
        sc_copy_out(stats, size, &totals, sizeof totals);
}
