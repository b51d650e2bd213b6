#include "net/capture.h"

#include "net/values.h"

enum {
    STATES_TO_STAND_STILL = 6
};

bool sc_capture_init(sc_capture *capture, const scrap_replica *replica) {
    capture->changed_at = sc_alloc(replica->sim, replica->word_count * sizeof *capture->changed_at);
    capture->sources = sc_alloc(replica->sim, replica->slot_count * sizeof *capture->sources);
    return capture->changed_at && capture->sources && sc_history_init(&capture->history, replica) &&
           sc_body_index_init(&capture->bodies, replica);
}

void sc_capture_free(sc_capture *capture, scrap_sim *sim) {
    sc_free(sim, capture->changed_at);
    sc_free(sim, capture->sources);
    sc_free(sim, capture->history.images);
    sc_free(sim, capture->bodies.owners);
}

static uint32_t next_life(uint32_t life) {
    return life % ((1 << SC_LIFE_BITS) - 1) + 1;
}

static void find_item(sc_capture *capture, const sc_kind *kind, scrap_item_id id) {
    const scrap_replica *replica = capture->history.replica;
    uint32_t slot = kind->first_slot + id.index;
    sc_source *source = &capture->sources[slot];
    uint32_t *record = sc_image(&capture->history, capture->state) + sc_record_at(kind, slot);
    if (source->life == 0 || source->item.serial != id.serial) {
        source->life = next_life(source->life);
        source->born_at = capture->state;
        source->item = id;
    }
    record[SC_WORD_LIFE] = source->life;
    if (!sc_has_body(kind))
        return;
    scrap_body_id body;
    memcpy(&body, sc_item_of(kind, id) + kind->body_offset, sizeof body);
    if (!SCRAP_ID_EQUAL(body, source->body))
        source->body_life = next_life(source->body_life);
    source->body = body;
    if (!scrap_body_exists(replica->def.world, body))
        return;
    record[SC_WORD_BODY_LIFE] = source->body_life;
    sc_body_to_words(replica, body, record);
    sc_body_index_add(&capture->bodies, body, slot);
}

static uint32_t name_slot(const sc_capture *capture, uint32_t slot) {
    return (slot + 1) << SC_LIFE_BITS | capture->sources[slot].life;
}

static uint32_t name_item(const sc_capture *capture, scrap_item_id id) {
    SC_FOR_KINDS (kind, capture->history.replica)
        if (scrap_pool_get(kind->def.pool, id))
            return name_slot(capture, kind->first_slot + id.index);
    return 0;
}

/* Even for the body of an item, and odd for one that is known by its user value. */
static uint32_t name_body(const sc_capture *capture, scrap_body_id body) {
    uint32_t slot = sc_body_slot(&capture->bodies, body);
    if (slot != SC_NONE)
        return name_slot(capture, slot) << 1;
    uint64_t user = scrap_body_user(capture->history.replica->def.world, body);
    return user >= 1 && user <= INT32_MAX ? (uint32_t)user << 1 | 1 : 0;
}

static void read_value(const sc_capture *capture, const scrap_net_field *field, const uint8_t *value,
                       uint32_t *words) {
    if (field->type < SCRAP_NET_ITEM) {
        sc_number_to_words(field, value, words);
        return;
    }
    const scrap_world *world = capture->history.replica->def.world;
    union {
        scrap_item_id item;
        scrap_body_id body;
        scrap_tether_id tether;
    } id;
    memcpy(&id, value, sizeof id);
    if (field->type == SCRAP_NET_ITEM) {
        words[0] = name_item(capture, id.item);
    } else if (field->type == SCRAP_NET_BODY_REF) {
        words[0] = name_body(capture, id.body);
    } else if (field->type == SCRAP_NET_TETHER && scrap_tether_exists(world, id.tether)) {
        words[SC_TETHER_BODY_A] = name_body(capture, scrap_tether_body_a(world, id.tether));
        words[SC_TETHER_BODY_B] = name_body(capture, scrap_tether_body_b(world, id.tether));
        sc_tether_to_words(world, id.tether, words);
    }
}

static void read_fields(const sc_capture *capture, const sc_kind *kind, const uint8_t *item,
                        uint32_t *words) {
    SC_FOR_FIELDS (field, kind) {
        for (uint32_t at = 0; at < field->size; at += sc_value_size(field), words += sc_value_words(field))
            read_value(capture, field, item + field->offset + at, words);
    }
}

static void finish_record(sc_capture *capture, const sc_kind *kind, uint32_t slot) {
    size_t at = sc_record_at(kind, slot);
    uint32_t state = capture->state, *record = sc_image(&capture->history, state) + at;
    const uint32_t *before = sc_image(&capture->history, state - 1) + at;
    sc_source *source = &capture->sources[slot];
    if (record[SC_WORD_LIFE])
        read_fields(capture, kind, sc_item_of(kind, source->item), record + kind->fields_word);
    else if (!before[SC_WORD_LIFE])
        return;
    for (uint32_t word = 0; word < kind->word_count; word++)
        if (kind->drifts[word] && record[word] != before[word])
            capture->changed_at[at + word] = source->drifted_at = state;
    record[SC_WORD_MOVING] =
        record[SC_WORD_LIFE] && source->drifted_at && state - source->drifted_at < STATES_TO_STAND_STILL;
    for (uint32_t word = 0; word < kind->word_count; word++)
        if (!kind->drifts[word] && record[word] != before[word])
            capture->changed_at[at + word] = source->news_at = state;
}

void sc_capture_take(sc_capture *capture) {
    const scrap_replica *replica = capture->history.replica;
    uint32_t state = ++capture->state;
    capture->history.ticks[state % SC_HISTORY] = scrap_sim_tick(replica->sim);
    memset(sc_image(&capture->history, state), 0, replica->word_count * sizeof(uint32_t));
    sc_body_index_clear(&capture->bodies);
    /* All items are found first, because a field can name any of them. */
    SC_FOR_KINDS (kind, replica) {
        for (scrap_item_id id = {0}; scrap_pool_next(kind->def.pool, &id);)
            find_item(capture, kind, id);
        for (uint32_t i = 0; kind->def.items && i < kind->slot_count; i++)
            find_item(capture, kind, (scrap_item_id){i, 0});
    }
    SC_FOR_KINDS (kind, replica)
        for (uint32_t i = 0; i < kind->slot_count; i++)
            finish_record(capture, kind, kind->first_slot + i);
}
