/* How a game's items are laid out for the wire. Every place for an item, over all kinds, is a slot, and
 * a slot's record is its item as 32-bit words, rounded as they travel. An empty slot's record is zero. */
#ifndef SCRAPCORE_NET_REPLICA_H
#define SCRAPCORE_NET_REPLICA_H

#include <scrapcore/body.h>
#include <scrapcore/replica.h>

#include "base/system.h"

enum {
    SC_MAX_KINDS = 64 + 1, /* The first holds the seats' inputs, so that a seat is also a slot. */
    SC_LIFE_BITS = 12,
    SC_ANGLE_STEPS = 8192
};

/* The start of a record. The words from SC_WORD_BODY_LIFE on are there only in a kind with a body. */
enum {
    SC_WORD_LIFE,   /* Another number for each item that the slot has held. */
    SC_WORD_MOVING, /* 0 once the words that drift have stood still for a while: they hold at any tick. */
    SC_WORD_BODY_LIFE,
    SC_WORD_BODY_MODE,
    SC_WORD_VELOCITY_X, /* Each speed comes three words before what it changes. */
    SC_WORD_VELOCITY_Y,
    SC_WORD_SPIN,
    SC_WORD_X,
    SC_WORD_Y,
    SC_WORD_ANGLE,
    SC_BODY_WORDS_END
};

/* SC_WORD_BODY_MODE holds whether the body is awake, its type and its flags. */
enum {
    SC_MODE_AWAKE = 1,
    SC_MODE_TYPE_SHIFT = 1,
    SC_MODE_FLAGS_SHIFT = 3
};

typedef struct sc_kind {
    scrap_net_kind_def def;
    uint32_t first_slot, slot_count;
    uint32_t first_word, word_count; /* In an image of all records, and in one record. */
    uint32_t fields_word;            /* Where the game's fields start in a record. */
    uint32_t body_offset;            /* SC_NONE without a body. */
    const bool *drifts;              /* For each word. */
} sc_kind;

struct scrap_replica {
    scrap_sim *sim;
    scrap_replica_def def;
    uint64_t game, version;
    sc_kind kinds[SC_MAX_KINDS];
    uint32_t kind_count, slot_count, word_count, body_slots;
    int64_t travel, turn; /* Steps of position and of angle in a tick at one step of speed, times 2^24. */
    uint8_t *inputs;      /* Each seat's, as the host last used them. */
    bool in_use;          /* By a host or a client. */
};

#define SC_FOR_KINDS(kind, replica)                                                                          \
    for (const sc_kind *(kind) = (replica)->kinds; (kind) < (replica)->kinds + (replica)->kind_count;        \
         (kind)++)

#define SC_FOR_FIELDS(field, kind)                                                                           \
    for (const scrap_net_field *(field) = (kind)->def.fields;                                                \
         (field) < (kind)->def.fields + (kind)->def.field_count; (field)++)

static inline bool sc_has_body(const sc_kind *kind) {
    return kind->body_offset != SC_NONE;
}

/* Where a slot's record starts in an image. */
static inline size_t sc_record_at(const sc_kind *kind, uint32_t slot) {
    return kind->first_word + (size_t)(slot - kind->first_slot) * kind->word_count;
}

const sc_kind *sc_kind_of(const scrap_replica *replica, uint32_t slot);

/* The item, or NULL. In an array only the index counts. */
uint8_t *sc_item_of(const sc_kind *kind, scrap_item_id id);

/* The bytes of one of a field's values in the struct, and its words in a record. */
uint32_t sc_value_size(const scrap_net_field *field);
uint32_t sc_value_words(const scrap_net_field *field);

/* Marks the replica as in use, for the sake of a new host or client. */
scrap_result sc_replica_claim(scrap_replica *replica, const char *function);

#endif
