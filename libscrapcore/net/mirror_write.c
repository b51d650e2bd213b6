/* The game's `move` may have added and removed items, bodies and tethers since the last write, so each
 * pass looks at what the sim holds, and not at what was written before. */
#include "net/mirror.h"

#include "base/bits.h"
#include "net/values.h"

static const float max_carry_seconds = 1;

/* One slot, as a pass sees it. */
typedef struct place {
    const sc_kind *kind;
    uint32_t slot;
    const uint32_t *record;
    sc_copy *copy;
    uint8_t *item; /* NULL while the slot has none. */
} place;

typedef scrap_result (*pass_fn)(sc_mirror *mirror, const place *at);

static scrap_world *world_of(const sc_mirror *mirror) {
    return mirror->history.replica->def.world;
}

/* A host can describe what the world refuses. That item then goes without, and the others are written. */
static scrap_result run_pass(sc_mirror *mirror, const sc_kind *kind, pass_fn pass, bool living_only) {
    for (uint32_t slot = kind->first_slot; slot < kind->first_slot + kind->slot_count; slot++) {
        place at = {kind, slot, mirror->latest + sc_record_at(kind, slot), &mirror->copies[slot], NULL};
        at.item = at.copy->life ? sc_item_of(kind, at.copy->item) : NULL;
        if ((at.item || !living_only) && pass(mirror, &at) == SCRAP_ERROR_MEMORY)
            return SCRAP_ERROR_MEMORY;
    }
    return SCRAP_OK;
}

static void destroy_body(scrap_world *world, scrap_body_id *body) {
    if (scrap_body_exists(world, *body))
        scrap_body_destroy(world, *body);
    *body = (scrap_body_id){0};
}

static void destroy_belongings(scrap_world *world, const sc_kind *kind, uint8_t *item) {
    SC_FOR_FIELDS (field, kind) {
        if (field->type == SCRAP_NET_BODY)
            destroy_body(world, (scrap_body_id *)(item + field->offset));
        for (uint32_t at = 0; field->type == SCRAP_NET_TETHER && at < field->size;
             at += sc_value_size(field)) {
            scrap_tether_id *tether = (scrap_tether_id *)(item + field->offset + at);
            if (scrap_tether_exists(world, *tether))
                scrap_tether_destroy(world, *tether);
        }
    }
}

static scrap_result mark_or_forget(sc_mirror *mirror, const place *at) {
    if (at->item && at->copy->life == at->record[SC_WORD_LIFE]) {
        sc_bits_add(mirror->marks, at->copy->item.index);
        return SCRAP_OK;
    }
    destroy_body(world_of(mirror), &at->copy->body);
    at->copy->life = 0;
    return SCRAP_OK;
}

static scrap_result add_if_missing(sc_mirror *mirror, const place *at) {
    sc_copy *copy = at->copy;
    copy->is_new = !at->item && at->record[SC_WORD_LIFE] != 0;
    if (!copy->is_new)
        return SCRAP_OK;
    copy->item = (scrap_item_id){at->slot - at->kind->first_slot, 0};
    if (at->kind->def.pool)
        SC_TRY(scrap_pool_add(at->kind->def.pool, &copy->item));
    else
        destroy_belongings(world_of(mirror), at->kind, sc_item_of(at->kind, copy->item));
    copy->life = at->record[SC_WORD_LIFE];
    copy->updates = 0;
    return SCRAP_OK;
}

static scrap_result match_items(sc_mirror *mirror, const sc_kind *kind) {
    memset(mirror->marks, 0, sc_bits_size(kind->slot_count));
    SC_TRY(run_pass(mirror, kind, mark_or_forget, false));
    for (scrap_item_id id = {0}; scrap_pool_next(kind->def.pool, &id);) {
        if (sc_bits_has(mirror->marks, id.index))
            continue;
        destroy_belongings(world_of(mirror), kind, sc_item_of(kind, id));
        scrap_pool_remove(kind->def.pool, id);
    }
    return run_pass(mirror, kind, add_if_missing, false);
}

static const sc_copy *named_copy(const sc_mirror *mirror, uint32_t name) {
    static const sc_copy none;
    uint32_t slot = (name >> SC_LIFE_BITS) - 1, life = name % (1 << SC_LIFE_BITS);
    bool holds = slot < mirror->history.replica->slot_count && life != 0 && mirror->copies[slot].life == life;
    return holds ? &mirror->copies[slot] : &none;
}

/* `guess` spares the search for a body that is named by its user value. */
static scrap_body_id named_body(const sc_mirror *mirror, uint32_t name, scrap_body_id guess) {
    if (name % 2 == 0)
        return named_copy(mirror, name >> 1)->body;
    const scrap_world *world = world_of(mirror);
    scrap_body_id body = {0};
    for (bool more = true; more; guess = body) {
        if (name > 1 && scrap_body_user(world, guess) == name >> 1 &&
            sc_body_slot(&mirror->bodies, guess) == SC_NONE)
            return guess;
        more = scrap_body_next(world, &body);
    }
    return (scrap_body_id){0};
}

static scrap_result write_values(sc_mirror *mirror, const place *at) {
    sc_copy *copy = at->copy;
    copy->updates += copy->state == mirror->state;
    copy->is_set = copy->is_new || copy->state == mirror->state || !at->record[SC_WORD_MOVING] ||
                   mirror->interpolates_all;
    const uint32_t *words = at->record + at->kind->fields_word;
    SC_FOR_FIELDS (field, at->kind) {
        uint8_t *value = at->item + field->offset, *end = value + field->size;
        for (; value < end; value += sc_value_size(field), words += sc_value_words(field)) {
            if (field->type == SCRAP_NET_ITEM)
                *(scrap_item_id *)value = named_copy(mirror, words[0])->item;
            else if (field->type < SCRAP_NET_ITEM && (copy->is_set || !field->flags))
                sc_words_to_number(field, words, value);
        }
        if (field->type == SCRAP_NET_TEXT)
            end[-1] = '\0';
    }
    return SCRAP_OK;
}

/* Destroys what the host no longer has before anything is built, so that the world has room. */
static scrap_result drop_old_body(sc_mirror *mirror, const place *at) {
    scrap_body_id *member = (scrap_body_id *)(at->item + at->kind->body_offset);
    if (!SCRAP_ID_EQUAL(*member, at->copy->body))
        destroy_body(world_of(mirror), member);
    if (at->copy->body_life != at->record[SC_WORD_BODY_LIFE])
        destroy_body(world_of(mirror), &at->copy->body);
    *member = at->copy->body;
    return SCRAP_OK;
}

static scrap_result write_body(sc_mirror *mirror, const place *at) {
    const scrap_replica *replica = mirror->history.replica;
    scrap_world *world = replica->def.world;
    sc_copy *copy = at->copy;
    copy->body_life = at->record[SC_WORD_BODY_LIFE];
    if (copy->body_life != 0 && !scrap_body_exists(world, copy->body)) {
        copy->body = at->kind->def.build(replica->def.user, copy->item, at->item);
        copy->is_new = copy->is_set = true;
        memcpy(at->item + at->kind->body_offset, &copy->body, sizeof copy->body);
    }
    if (!scrap_body_exists(world, copy->body))
        return SCRAP_OK;
    sc_body_index_add(&mirror->bodies, copy->body, at->slot);
    bool interpolated = sc_is_interpolated(mirror, at->kind);
    sc_set_body_mode(world, copy->body, at->record, interpolated ? SCRAP_BODY_DISABLED : 0);
    float age = (float)(mirror->tick - copy->tick) * scrap_sim_tick_seconds(replica->sim);
    if (copy->is_set || interpolated)
        sc_set_body_motion(replica, copy->body, at->record,
                           at->record[SC_WORD_MOVING] ? scrap_min(age, max_carry_seconds) : 0);
    return SCRAP_OK;
}

static scrap_result write_tether(const sc_mirror *mirror, const place *at, const uint32_t *given,
                                 scrap_tether_id *tether) {
    scrap_world *world = world_of(mirror);
    uint32_t words[SC_TETHER_WORDS];
    memcpy(words, given, sizeof words);
    scrap_body_id old_a = scrap_tether_body_a(world, *tether), old_b = scrap_tether_body_b(world, *tether);
    scrap_body_id a = named_body(mirror, words[SC_TETHER_BODY_A], old_a);
    scrap_body_id b = named_body(mirror, words[SC_TETHER_BODY_B], old_b);
    if (!at->copy->is_set && SCRAP_ID_EQUAL(a, old_a) && SCRAP_ID_EQUAL(b, old_b))
        words[SC_TETHER_LENGTH] = sc_float_word(scrap_tether_length(world, *tether), 0);
    return sc_set_tether(world, tether, a, b, words);
}

static scrap_result write_links(sc_mirror *mirror, const place *at) {
    const uint32_t *words = at->record + at->kind->fields_word;
    SC_FOR_FIELDS (field, at->kind) {
        uint8_t *value = at->item + field->offset, *end = value + field->size;
        for (; value < end; value += sc_value_size(field), words += sc_value_words(field)) {
            if (field->type == SCRAP_NET_BODY_REF)
                *(scrap_body_id *)value = named_body(mirror, words[0], *(scrap_body_id *)value);
            else if (field->type == SCRAP_NET_TETHER &&
                     write_tether(mirror, at, words, (scrap_tether_id *)value) == SCRAP_ERROR_MEMORY)
                return SCRAP_ERROR_MEMORY;
        }
    }
    return SCRAP_OK;
}

static scrap_result run_on_all(sc_mirror *mirror, pass_fn pass, bool bodies_only) {
    SC_FOR_KINDS (kind, mirror->history.replica)
        if (!bodies_only || sc_has_body(kind))
            SC_TRY(run_pass(mirror, kind, pass, true));
    return SCRAP_OK;
}

scrap_result sc_mirror_write(sc_mirror *mirror) {
    const scrap_replica *replica = mirror->history.replica;
    SC_FOR_KINDS (kind, replica)
        SC_TRY(match_items(mirror, kind));
    SC_TRY(run_on_all(mirror, write_values, false));
    SC_TRY(run_on_all(mirror, drop_old_body, true));
    if (replica->def.refresh)
        replica->def.refresh(replica->def.user);
    sc_body_index_clear(&mirror->bodies);
    SC_TRY(run_on_all(mirror, write_body, true));
    return run_on_all(mirror, write_links, false);
}
