#include "net/feed.h"

#include <scrapcore/tether.h>

#include "base/bits.h"
#include "base/vec2.h"

typedef struct sc_candidate candidate;

/* An item's urgency is its kind's priority, times the states for which it has waited, times these. */
static const float news_weight = 16, focus_weight = 8, far_weight = 0.25f;

bool sc_feed_init(sc_feed *feed, const scrap_replica *replica, uint32_t seat) {
    feed->seat = seat;
    feed->slots = sc_alloc(replica->sim, replica->slot_count * sizeof *feed->slots);
    feed->carried = sc_alloc(replica->sim, SC_ACK_WINDOW * sc_bits_size(replica->slot_count));
    return feed->slots && feed->carried;
}

void sc_feed_free(sc_feed *feed, scrap_sim *sim) {
    sc_free(sim, feed->slots);
    sc_free(sim, feed->carried);
}

void sc_feed_restart(sc_feed *feed, const sc_capture *capture) {
    feed->joined_at = capture->state;
    memset(feed->slots, 0, capture->history.replica->slot_count * sizeof *feed->slots);
    memset(feed->waiting, 0, sizeof feed->waiting);
}

static uint64_t *carried_by(const sc_feed *feed, uint32_t state, uint32_t slot_count) {
    return feed->carried + state % SC_ACK_WINDOW * (sc_bits_size(slot_count) / sizeof(uint64_t));
}

void sc_feed_acknowledge(sc_feed *feed, const sc_capture *capture, uint32_t state) {
    uint32_t slot_count = capture->history.replica->slot_count;
    if (state == 0 || feed->waiting[state % SC_ACK_WINDOW] != state)
        return;
    feed->waiting[state % SC_ACK_WINDOW] = 0;
    SC_FOR_BITS (slot, carried_by(feed, state, slot_count), slot_count)
        feed->slots[slot].acked = sc_max_u32(feed->slots[slot].acked, state);
}

static uint32_t focus_on(sc_feed *feed, const sc_feed_rules *rules, scrap_body_id body, uint32_t count) {
    uint32_t slot = sc_body_slot(&rules->capture->bodies, body);
    if (slot == SC_NONE || feed->slots[slot].focused == rules->capture->state)
        return count;
    feed->slots[slot].focused = rules->capture->state;
    rules->candidates[count].slot = slot;
    return count + 1;
}

/* Marks the focus and all that hangs on it. */
static void spread_focus(sc_feed *feed, const sc_feed_rules *rules) {
    const scrap_world *world = rules->capture->history.replica->def.world;
    for (uint32_t count = focus_on(feed, rules, feed->focus, 0); count > 0;) {
        scrap_body_id body = rules->capture->sources[rules->candidates[--count].slot].body;
        for (scrap_tether_id tether = {0}; scrap_body_next_tether(world, body, &tether);) {
            count = focus_on(feed, rules, scrap_tether_body_a(world, tether), count);
            count = focus_on(feed, rules, scrap_tether_body_b(world, tether), count);
        }
    }
}

static bool is_far(const sc_feed *feed, const sc_feed_rules *rules, scrap_body_id body) {
    const scrap_world *world = rules->capture->history.replica->def.world;
    return rules->view_radius > 0 && scrap_body_exists(world, feed->focus) &&
           scrap_body_exists(world, body) &&
           v2_distance(scrap_body_position(world, body), scrap_body_position(world, feed->focus)) >
               rules->view_radius;
}

/* 0 for an item that need not go. */
static float urgency_of(const sc_feed *feed, const sc_feed_rules *rules, const sc_kind *kind, uint32_t slot) {
    const sc_capture *capture = rules->capture;
    const sc_source *source = &capture->sources[slot];
    const struct sc_feed_slot *known = &feed->slots[slot];
    if (sc_max_u32(source->news_at, source->drifted_at) <= known->acked || slot == feed->seat ||
        (known->sent == 0 && !sc_capture_holds(capture, kind, slot)))
        return 0;
    uint32_t waited = capture->state - sc_max_u32(known->sent, feed->joined_at);
    float urgency = kind->def.priority * (float)waited;
    if (source->news_at > known->sent)
        urgency *= news_weight;
    if (known->focused == capture->state)
        return urgency * focus_weight;
    if (source->news_at <= known->acked && is_far(feed, rules, source->body))
        return waited >= rules->far_states ? urgency * far_weight : 0;
    return urgency;
}

static void sift_down(candidate *heap, uint32_t count, uint32_t at) {
    candidate sinking = heap[at];
    for (uint32_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && heap[child + 1].urgency > heap[child].urgency;
        if (heap[child].urgency <= sinking.urgency)
            break;
        heap[at] = heap[child];
    }
    heap[at] = sinking;
}

/* Leaves the candidates as a heap, and counts them. */
static uint32_t gather(sc_feed *feed, const sc_feed_rules *rules) {
    uint32_t count = 0;
    spread_focus(feed, rules);
    SC_FOR_KINDS (kind, rules->capture->history.replica) {
        for (uint32_t slot = kind->first_slot; slot < kind->first_slot + kind->slot_count; slot++) {
            rules->candidates[count] = (candidate){urgency_of(feed, rules, kind, slot), slot};
            count += rules->candidates[count].urgency > 0;
        }
    }
    for (uint32_t at = count / 2; at-- > 0;)
        sift_down(rules->candidates, count, at);
    return count;
}

/* True unless the client may lack an item that was there when it joined. */
static bool is_whole(const sc_feed *feed, const sc_feed_rules *rules, uint32_t left_out) {
    for (uint32_t i = 0; i < left_out; i++) {
        uint32_t slot = rules->candidates[i].slot;
        if (feed->slots[slot].acked == 0 && rules->capture->sources[slot].born_at <= feed->joined_at + 1)
            return false;
    }
    return true;
}

void sc_feed_write(sc_feed *feed, const sc_feed_rules *rules, scrap_bit_writer *writer, uint32_t budget) {
    const sc_capture *capture = rules->capture;
    uint32_t state = capture->state, slot_count = capture->history.replica->slot_count;
    uint64_t *carried = memset(carried_by(feed, state, slot_count), 0, sc_bits_size(slot_count));
    feed->waiting[state % SC_ACK_WINDOW] = state;

    uint32_t count = gather(feed, rules), written = 0;
    uint32_t limit = sc_min_u32(budget, writer->capacity / 8 - 3) * 8;
    uint64_t sum = 0;
    for (; count > 0 && budget > 0; written++) {
        uint32_t slot = rules->candidates[0].slot;
        scrap_bit_writer mark = *writer;
        scrap_bits_write(writer, 1, 1);
        sc_delta_write(writer, &capture->history, state, slot, feed->slots[slot].acked, capture->changed_at);
        if (writer->failed || (written > 0 && writer->position > limit)) {
            *writer = mark;
            break;
        }
        sum = sc_record_sum(sum, &capture->history, state, slot);
        sc_bits_add(carried, slot);
        feed->slots[slot].sent = state;
        rules->candidates[0] = rules->candidates[--count];
        sift_down(rules->candidates, count, 0);
    }
    scrap_bits_write(writer, 0, 1);
    scrap_bits_write(writer, is_whole(feed, rules, count), 1);
    if (written > 0)
        scrap_bits_write(writer, (uint32_t)(sum % (1 << SC_SUM_BITS)), SC_SUM_BITS);
}
