/* A guest's part: taking the host's word, keeping its pace, and sending it the hashes. */
#include "net/rollback_internal.h"

enum {
    MOST_TICKS_AN_UPDATE = 4,
    HASHES_A_MESSAGE = 4,
    STALL_TIMEOUTS = 6 /* Longer than a host can honestly wait for all the others in turn. */
};

static scrap_net_reason *fault_of_host(scrap_rollback *session) {
    return &session->partners[session->host].fault;
}

static void start_connection(void *owner) {
    ((scrap_rollback *)owner)->setup_size = 0;
}

static bool take_payload(void *owner, sc_arrival *arrival) {
    scrap_rollback *session = owner;
    return sc_rollback_take(session, session->host, arrival->payload);
}

static void refuse_cue(void *owner, const sc_message *message) {
    (void)message;
    *fault_of_host(owner) = SCRAP_NET_MALFORMED;
}

void sc_rollback_guest_open(scrap_rollback *session, const scrap_transport *transport, sc_terms terms) {
    const scrap_rollback_def *def = &session->def;
    sc_caller *caller = &session->caller;
    caller->sim = session->sim;
    caller->transport = *transport;
    caller->terms = terms;
    caller->host_address = def->host_address;
    caller->identity = def->secret;
    caller->seat_count = SC_PEERS;
    caller->timeout = sc_ticks_in(session->sim, def->timeout);
    caller->patience = sc_ticks_in(session->sim, def->patience);
    sc_clean_name(caller->name, def->name);
    caller->greeting[0] = (uint8_t)def->local_seats;
    caller->greeting_size = 1;
    caller->owner = session;
    caller->on_connect = start_connection;
    caller->on_payload = take_payload;
    caller->on_cue = refuse_cue;
    sc_caller_dial(caller);
    session->clock.by_mean = true;
}

static bool take_message(scrap_rollback *session, const scrap_net_event *message) {
    scrap_bit_reader reader = scrap_bit_reader_make(message->bytes, message->size);
    uint32_t type = scrap_bits_read(&reader, 8);
    if (reader.failed)
        return false;
    if (type == SC_TELL_ROSTER) {
        if (session->state == SCRAP_ROLLBACK_CONNECTING)
            session->state = SCRAP_ROLLBACK_GATHERING;
        return sc_roster_read(session, &reader);
    }
    if (session->state != SCRAP_ROLLBACK_GATHERING)
        return false;
    if (type != SC_TELL_SETUP) {
        session->start_has_come = type == SC_TELL_START && sc_succession_read(session, &reader);
        return session->start_has_come;
    }
    uint32_t size = message->size - 1;
    if (size > SCRAP_MAX_ROLLBACK_SETUP - session->setup_size)
        return false;
    memcpy(session->setup + session->setup_size, message->bytes + 1, size);
    session->setup_size += size;
    return true;
}

static scrap_result take_news(scrap_rollback *session) {
    scrap_net_reason *fault = fault_of_host(session);
    scrap_net_event event;
    for (uint32_t i = 0; !*fault && session->state != SCRAP_ROLLBACK_ENDED &&
                         sc_inbox_copy(&session->caller.inbox, i, &event, 1, sizeof event);
         i++) {
        if (event.kind != SCRAP_NET_MESSAGE) {
            if (session->state != SCRAP_ROLLBACK_PLAYING)
                session->self = event.seat;
            *fault =
                event.seat == 0 || event.seat != session->self ? SCRAP_NET_MALFORMED : SCRAP_NET_NO_REASON;
        } else if (!take_message(session, &event)) {
            *fault = SCRAP_NET_MALFORMED;
        } else if (session->start_has_come && session->state == SCRAP_ROLLBACK_GATHERING) {
            SC_TRY(sc_rollback_begin(session, session->setup, session->setup_size));
        }
    }
    return SCRAP_OK;
}

/* It aims to be at the host's tick, which the host's reports are half a round trip past. */
static uint32_t ticks_due(scrap_rollback *session) {
    uint32_t one_way = (uint32_t)scrap_round_to_int(session->caller.channel.round_trip / 2);
    uint32_t due =
        sc_clock_ticks_due(&session->clock, session->caller.now, session->ticks.count + one_way, 0);
    return sc_min_u32(due, MOST_TICKS_AN_UPDATE);
}

static void send_hashes(scrap_rollback *session) {
    const sc_ticks *ticks = &session->ticks;
    uint32_t count = ticks->confirmed - session->hashes_sent;
    if (count == 0 || (count < HASHES_A_MESSAGE && session->ticks_run > 0))
        return;
    uint8_t bytes[SCRAP_MAX_NET_MESSAGE];
    scrap_bit_writer writer = scrap_bit_writer_make(bytes, sizeof bytes);
    scrap_bits_write(&writer, SC_TELL_HASHES, 8);
    for (; session->hashes_sent < ticks->confirmed; session->hashes_sent++)
        scrap_bits_write(&writer, ticks->hashes[session->hashes_sent % SC_HISTORY], 32);
    /* An honest host stops to wait for hashes long before their queue is full. */
    if (!sc_stream_put(&session->caller.channel.stream, SC_MESSAGE_GAME, bytes, scrap_bits_written(&writer)))
        *fault_of_host(session) = SCRAP_NET_LIED;
}

/* Before the start a guest calls a silent host again. */
static void watch_gathering(scrap_rollback *session) {
    const sc_caller *caller = &session->caller;
    if (*fault_of_host(session))
        sc_rollback_end(session, *fault_of_host(session));
    else if (caller->stage == SC_CALL_ENDED)
        sc_rollback_end(session, caller->reason);
    else if (caller->stage != SC_CALL_CONNECTED)
        session->state = SCRAP_ROLLBACK_CONNECTING;
}

/* Why the guest has to go on without its host, if it does. */
static scrap_net_reason loss_of_host(const scrap_rollback *session) {
    const sc_caller *caller = &session->caller;
    const sc_partner *host = &session->partners[session->host];
    if (!session->peers[session->host].shown.present)
        return (scrap_net_reason)session->peers[session->host].shown.reason;
    if (host->fault)
        return host->fault;
    if (caller->stage == SC_CALL_ENDED)
        return caller->reason == SCRAP_NET_HOST_CLOSED ? SCRAP_NET_QUIT : SCRAP_NET_NO_REASON;
    if (caller->stage == SC_CALL_CONNECTED)
        return session->stalled > STALL_TIMEOUTS * caller->timeout ? SCRAP_NET_TOO_SLOW : SCRAP_NET_NO_REASON;
    bool may_answer = session->hands_over && !host->has_reported &&
                      caller->now - caller->calling_since <= sc_succession_patience(session);
    return may_answer ? SCRAP_NET_NO_REASON : SCRAP_NET_TIMED_OUT;
}

static void watch_play(scrap_rollback *session) {
    scrap_net_reason loss = loss_of_host(session), goodbye = session->caller.reason;
    if (loss)
        sc_succession_begin(session, loss);
    else if (session->caller.stage == SC_CALL_ENDED) /* A new host refuses a guest who calls too late. */
        sc_rollback_end(session, goodbye == SCRAP_NET_ALREADY_BEGUN ? SCRAP_NET_TIMED_OUT : goodbye);
}

static scrap_result play(scrap_rollback *session, const void *inputs, bool advances) {
    const sc_ticks *ticks = &session->ticks;
    if (!session->hands_over) {
        if (advances)
            SC_TRY(sc_rollback_advance(session, inputs, ticks_due(session)));
        send_hashes(session);
    }
    bool waits = session->hands_over || ticks->count - ticks->confirmed >= session->def.window ||
                 (sc_rollback_rests(session, advances) && session->agreed < ticks->count);
    session->stalled = waits && session->ticks_run == 0 ? session->stalled + 1 : 0;
    return SCRAP_OK;
}

scrap_result sc_rollback_guest_update(scrap_rollback *session, const void *inputs, bool advances) {
    sc_caller *caller = &session->caller;
    sc_caller_update(caller);
    SC_TRY(take_news(session));
    if (session->state == SCRAP_ROLLBACK_PLAYING) {
        SC_TRY(sc_rollback_correct(session));
        watch_play(session);
    } else if (session->state != SCRAP_ROLLBACK_ENDED) {
        watch_gathering(session);
    }
    if (session->state == SCRAP_ROLLBACK_PLAYING)
        SC_TRY(play(session, inputs, advances));
    if (caller->stage == SC_CALL_CONNECTED)
        sc_rollback_send(session, session->host, &caller->channel, caller->now);
    return SCRAP_OK;
}
