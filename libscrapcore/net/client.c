#include <scrapcore/client.h>

#include "base/follow.h"
#include "net/caller.h"
#include "net/clock.h"
#include "net/feed.h"
#include "net/parts.h"
#include "net/timeline.h"

enum {
    MAX_INPUT_MARGIN = 30
};

struct scrap_client {
    scrap_sim *sim;
    scrap_replica *replica;
    uint32_t input_margin;
    sc_caller caller;
    sc_assembly assemblies[SC_ASSEMBLIES];
    sc_mirror mirror;
    sc_clock clock;
    sc_timeline timeline;
    sc_display display;
    sc_cue_filter cues;
    bool is_playing, has_played, is_desynced;
    uint32_t inputs_made; /* Since it began to play. */
    uint32_t ticks_run, states_taken, desyncs;
};

static const scrap_client_def default_def = {.timeout = 5,
                                             .patience = 10,
                                             .max_prediction = 1,
                                             .smoothing = 10,
                                             .snap_distance = 8,
                                             .interpolation = 0.1f,
                                             .input_margin = 1};

void scrap_client_def_init(scrap_client_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static void start_connection(void *owner) {
    scrap_client *client = owner;
    sc_mirror_restart(&client->mirror);
    for (uint32_t i = 0; i < SC_ASSEMBLIES; i++)
        client->assemblies[i].state = 0;
    client->clock = (sc_clock){0};
    client->inputs_made = 0;
}

static bool take_payload(void *owner, sc_arrival *arrival) {
    scrap_client *client = owner;
    const sc_assembly *whole = sc_parts_take(client->assemblies, &arrival->payload, client->mirror.state);
    if (!whole)
        return !arrival->payload.failed;
    scrap_bit_reader reader = scrap_bit_reader_make(whole->bytes, whole->size);
    uint64_t tick = sc_read_wide(&reader), last_tick = client->mirror.tick;
    sc_clock_meter report = sc_clock_meter_read(&reader);
    scrap_result result = sc_mirror_read(&client->mirror, &reader, whole->state, tick);
    client->is_desynced |= result == SCRAP_ERROR_DESYNC;
    if (result != SCRAP_OK)
        return false;
    if (tick < last_tick) /* The host has restored a snapshot. */
        client->clock = (sc_clock){0};
    sc_clock_note(&client->clock, report);
    client->states_taken++;
    return true;
}

static void take_cue(void *owner, const sc_message *message) {
    scrap_client *client = owner;
    if (client->is_playing)
        sc_cue_filter_receive(&client->cues, client->replica, message, client->mirror.tick);
}

static scrap_result check_client_def(const scrap_sim *sim, const scrap_client_def *def) {
    SC_REQUIRE(sim, def->flags <= SCRAP_CLIENT_NO_PREDICTION, "flags has unknown bits.");
    SC_REQUIRE(sim, def->identity != 0, "identity is 0; it must be a random number.");
    SC_REQUIRE(sim, sc_within(def->timeout, 0.5f, 3600) && sc_within(def->patience, 0.5f, 3600),
               "timeout and patience must be 0.5 to 3600 seconds.");
    SC_REQUIRE(sim, sc_within(def->max_prediction, 0.1f, 100), "max_prediction must be 0.1 to 100 seconds.");
    SC_REQUIRE(sim, sc_within(def->smoothing, 0.1f, 1e4f), "smoothing must be 0.1 to 10000.");
    SC_REQUIRE(sim, sc_within(def->snap_distance, 0, SCRAP_MAX_DISTANCE), "snap_distance must be 0 to 1e6.");
    SC_REQUIRE(sim, sc_within(def->interpolation, 0, 1), "interpolation must be 0 to 1 seconds.");
    SC_REQUIRE(sim, def->input_margin <= MAX_INPUT_MARGIN, "input_margin is %u; it must be 0 to %d.",
               def->input_margin, MAX_INPUT_MARGIN);
    SC_REQUIRE(sim,
               def->greeting_size <= SCRAP_MAX_NET_GREETING && (def->greeting || def->greeting_size == 0),
               "greeting must hold greeting_size bytes, at most %d.", SCRAP_MAX_NET_GREETING);
    return SCRAP_OK;
}

static void open_caller(scrap_client *client, const scrap_client_def *def, const scrap_transport *transport) {
    sc_caller *caller = &client->caller;
    caller->sim = client->sim;
    caller->transport = *transport;
    caller->terms = (sc_terms){client->replica->game, client->replica->version, sc_hash_text(def->password)};
    caller->host_address = def->host_address;
    caller->identity = def->identity;
    caller->seat_count = client->replica->def.max_seats;
    caller->timeout = sc_ticks_in(client->sim, def->timeout);
    caller->patience = sc_ticks_in(client->sim, def->patience);
    sc_clean_name(caller->name, def->name);
    caller->greeting_size = def->greeting_size;
    if (def->greeting)
        memcpy(caller->greeting, def->greeting, def->greeting_size);
    caller->owner = client;
    caller->on_connect = start_connection;
    caller->on_payload = take_payload;
    caller->on_cue = take_cue;
    sc_caller_dial(caller);
}

static bool open_prediction(scrap_client *client, const scrap_client_def *def) {
    const scrap_replica *replica = client->replica;
    client->input_margin = def->input_margin;
    client->timeline.replica = replica;
    client->timeline.predicts = replica->def.move && !(def->flags & SCRAP_CLIENT_NO_PREDICTION);
    client->timeline.reach = sc_min_u32(sc_ticks_in(client->sim, def->max_prediction), SC_MAX_PREDICTION);
    client->mirror.interpolates_all = !client->timeline.predicts;
    client->display =
        (sc_display){.mirror = &client->mirror,
                     .pictures = sc_alloc(client->sim, replica->slot_count * sizeof(sc_picture)),
                     .fade = scrap_exp(-def->smoothing * scrap_sim_tick_seconds(client->sim)),
                     .snap_distance = def->snap_distance,
                     .delay = def->interpolation * (float)scrap_sim_tick_rate(client->sim)};
    return client->display.pictures && sc_mirror_init(&client->mirror, replica);
}

scrap_result scrap_client_create(scrap_replica *replica, const scrap_client_def *def, scrap_client **client) {
    if (client)
        *client = NULL;
    if (!replica)
        return SCRAP_ERROR_ARGUMENT;
    SC_REQUIRE(replica->sim, client, "client is NULL.");
    scrap_client_def own = default_def;
    SC_TRY(SC_DEF_READ(replica->sim, def, &own));
    SC_TRY(check_client_def(replica->sim, &own));
    scrap_transport transport;
    SC_TRY(sc_transport_read(replica->sim, own.transport, &transport));
    SC_TRY(sc_replica_claim(replica, __func__));

    scrap_client *made = sc_alloc(replica->sim, sizeof *made);
    if (made) {
        made->sim = replica->sim;
        made->replica = replica;
        open_caller(made, &own, &transport);
    }
    if (!made || !open_prediction(made, &own)) {
        scrap_client_destroy(made);
        replica->in_use = false;
        return SCRAP_ERROR_MEMORY;
    }
    *client = made;
    return SCRAP_OK;
}

void scrap_client_destroy(scrap_client *client) {
    if (!client)
        return;
    sc_caller_hang_up(&client->caller);
    client->replica->in_use = false;
    scrap_snapshot_release(client->sim, &client->timeline.confirmed);
    sc_mirror_free(&client->mirror, client->sim);
    sc_free(client->sim, client->display.pictures);
    sc_free(client->sim, client);
}

static scrap_result play(scrap_client *client, const void *input) {
    sc_timeline *timeline = &client->timeline;
    bool can_start = client->mirror.is_whole && client->clock.count > 0 && client->caller.seat != SC_NONE;
    if (!client->is_playing && !can_start)
        return SCRAP_OK;
    bool corrects = client->states_taken > 0 || !client->is_playing;
    timeline->seat = client->caller.seat;
    if (corrects)
        SC_TRY(sc_timeline_correct(timeline, &client->mirror, &client->display, !client->is_playing));
    client->is_playing = client->has_played = true;

    uint32_t due = sc_clock_ticks_due(&client->clock, client->caller.now, (uint32_t)timeline->present,
                                      client->input_margin);
    client->ticks_run = sc_min_u32(due, sc_timeline_room(timeline));
    /* The ticks that catch up are too late for the host, which will have repeated the last input. */
    for (uint32_t left = client->ticks_run; left > 0; left--)
        SC_TRY(sc_timeline_advance(timeline, left == 1 ? input : NULL, &client->cues));
    client->inputs_made = sc_min_u32(client->inputs_made + client->ticks_run, SC_INPUT_COPIES);
    sc_display_advance(&client->display, due <= 2 && due == client->ticks_run ? 1 - (int32_t)due : 0,
                       corrects);
    return SCRAP_OK;
}

static void send_inputs(scrap_client *client) {
    sc_channel *channel = &client->caller.channel;
    uint32_t now = client->caller.now;
    sc_packet packet;
    scrap_bit_writer writer = sc_channel_begin(channel, &packet, sc_channel_due(channel, now), now);
    scrap_bits_write(&writer, now & 0xFFFF, 16);
    scrap_bits_write(&writer, client->mirror.state & 0xFFFF, 16);
    scrap_bits_write(&writer, client->mirror.taken % (1 << SC_ACK_BITS), SC_ACK_BITS);
    sc_inputs_write(&writer, &client->timeline.own, client->replica->def.input_size,
                    (uint32_t)client->timeline.present, client->inputs_made);
    sc_channel_send(channel, &writer);
}

scrap_result scrap_client_update(scrap_client *client, const void *input) {
    if (!client)
        return SCRAP_ERROR_ARGUMENT;
    SC_TRY(SC_BETWEEN_TICKS(client->sim));
    SC_REQUIRE(client->sim, input, "input is NULL.");
    client->ticks_run = client->states_taken = client->cues.due_count = 0;
    sc_caller_update(&client->caller);
    if (client->is_desynced && client->caller.stage == SC_CALL_CONNECTED) {
        client->desyncs++;
        sc_caller_dial(&client->caller);
    }
    client->is_desynced = false;

    bool is_connected = client->caller.stage == SC_CALL_CONNECTED;
    client->is_playing &= is_connected;
    scrap_cue_reader *readers = sc_sim_hide_cues(client->sim);
    scrap_result result = is_connected ? play(client, input) : SCRAP_OK;
    scrap_result shown = sc_sim_show_cues(client->sim, readers, client->cues.due, client->cues.due_count);
    result = result ? result : shown;
    if (result != SCRAP_OK)
        sc_caller_hang_up(&client->caller); /* The sim stands somewhere in the middle of a correction. */
    else if (is_connected)
        send_inputs(client);
    return result;
}

static scrap_client_state state_of(const scrap_client *client) {
    if (client->caller.stage == SC_CALL_ENDED)
        return SCRAP_CLIENT_ENDED;
    if (client->is_playing)
        return SCRAP_CLIENT_PLAYING;
    return client->has_played ? SCRAP_CLIENT_RECONNECTING : SCRAP_CLIENT_CONNECTING;
}

void scrap_client_get_status_sized(const scrap_client *client, scrap_client_status *status, size_t size) {
    scrap_client_status now = {0};
    if (client) {
        const sc_caller *caller = &client->caller;
        now = (scrap_client_status){
            .state = state_of(client),
            .reason = caller->reason,
            .seat = client->timeline.seat,
            .ping = sc_channel_ping(&caller->channel, scrap_sim_tick_rate(client->sim)),
            .host_tick = client->timeline.confirmed_tick,
            .ticks_run = client->ticks_run,
            .states_taken = client->states_taken,
            .silence = (float)(caller->now - caller->heard_at) * scrap_sim_tick_seconds(client->sim),
            .desyncs = client->desyncs,
            .bad_packets = caller->bad_packets};
    }
    if (status)
        sc_copy_out(status, size, &now, sizeof now);
}

static uint32_t slot_of(const scrap_client *client, scrap_body_id body) {
    return client && scrap_body_exists(client->replica->def.world, body)
               ? sc_body_slot(&client->mirror.bodies, body)
               : SC_NONE;
}

scrap_pose scrap_client_pose(const scrap_client *client, scrap_body_id body, float alpha) {
    const scrap_world *world = client ? client->replica->def.world : NULL;
    uint32_t slot = slot_of(client, body);
    alpha = client && client->is_playing ? scrap_clamp(alpha, 0, 1) : 1;
    if (!client || slot == SC_NONE)
        return scrap_pose_lerp(scrap_body_previous_pose(world, body), scrap_body_pose(world, body), alpha);
    const sc_picture *picture = &client->display.pictures[slot];
    return scrap_pose_lerp(picture->previous, picture->current, alpha);
}

void scrap_client_get_body_report_sized(const scrap_client *client, scrap_body_id body,
                                        scrap_net_body_report *report, size_t size) {
    scrap_net_body_report known = {0};
    uint32_t slot = slot_of(client, body);
    if (client && slot != SC_NONE)
        known = (scrap_net_body_report){client->mirror.copies[slot].tick,
                                        client->display.pictures[slot].correction,
                                        client->mirror.copies[slot].updates};
    if (report)
        sc_copy_out(report, size, &known, sizeof known);
}

uint32_t scrap_client_events_sized(const scrap_client *client, uint32_t first, scrap_net_event *events,
                                   uint32_t capacity, size_t event_size) {
    return client ? sc_inbox_copy(&client->caller.inbox, first, events, capacity, event_size) : 0;
}

scrap_result scrap_client_message(scrap_client *client, const void *bytes, size_t size) {
    if (!client)
        return SCRAP_ERROR_ARGUMENT;
    if (state_of(client) != SCRAP_CLIENT_PLAYING)
        return SC_FAIL(client->sim, SCRAP_ERROR_STATE, "the client is not playing.");
    return sc_queue_message(client->sim, &client->caller.channel.stream, bytes, size);
}

void scrap_client_get_seat_sized(const scrap_client *client, uint32_t seat, scrap_net_seat *out,
                                 size_t size) {
    static const scrap_net_seat empty;
    if (out)
        sc_copy_out(out, size,
                    client && seat < client->caller.seat_count ? &client->caller.seats[seat] : &empty,
                    sizeof empty);
}
