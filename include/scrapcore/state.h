/** @file
 * A game's own state inside the sim, so that it is saved, restored and hashed with the rest.
 *
 * @code
 * typedef struct ship { float fuel; uint32_t score; } ship;
 * static const scrap_field ship_fields[] = {SCRAP_FIELD(ship, fuel, SCRAP_FIELD_F32),
 *                                           SCRAP_FIELD(ship, score, SCRAP_FIELD_U32)};
 * scrap_state_def def = SCRAP_STATE_DEF("ships", ship, ship_fields);
 * scrap_pool_create(sim, &def, 64, &ships);
 *
 * for (scrap_item_id id = {0}; scrap_pool_next(ships, &id);) {
 *     ship *s = scrap_pool_get(ships, id);
 * }
 * @endcode
 *
 * State holds no pointer, `size_t` or `long`. Without a field table every byte counts, so the
 * struct must have no padding.
 */
#ifndef SCRAPCORE_STATE_H
#define SCRAPCORE_STATE_H

#include <scrapcore/sim.h>

SCRAP_BEGIN_DECLS

/** What a field is made of. An array, or a struct of one type such as a vector, is one field. */
typedef enum scrap_field_type {
    SCRAP_FIELD_U8,  /**< uint8_t, bool or text. */
    SCRAP_FIELD_I8,  /**< int8_t. */
    SCRAP_FIELD_U16, /**< uint16_t. */
    SCRAP_FIELD_I16, /**< int16_t. */
    SCRAP_FIELD_U32, /**< uint32_t, a handle, or a struct of 32-bit members. */
    SCRAP_FIELD_I32, /**< int32_t. */
    SCRAP_FIELD_U64, /**< uint64_t. */
    SCRAP_FIELD_I64, /**< int64_t. */
    SCRAP_FIELD_F32  /**< float. */
} scrap_field_type;

/** One member of a struct. Write it with SCRAP_FIELD(). */
typedef struct scrap_field {
    const char *name;  /**< Must outlive the sim. */
    uint32_t offset;   /**< Bytes from the start of the struct. */
    uint32_t size;     /**< Bytes, a multiple of the type's size. */
    uint32_t type;     /**< A scrap_field_type. */
    uint32_t reserved; /**< Zero. */
} scrap_field;

/** The initialiser of a scrap_field. */
#define SCRAP_FIELD(struct_type, member, field_type)                                                         \
    { #member, offsetof(struct_type, member), sizeof(((struct_type *)0)->member), field_type, 0 }

/** Describes the struct that a block or a pool holds. */
typedef struct scrap_state_def {
    uint32_t size;        /**< Set by scrap_default_state(). */
    uint32_t item_size;   /**< Bytes in the struct, 1 to 2^30. */
    uint32_t field_count; /**< Entries in `fields`. */
    uint32_t reserved;    /**< Zero. */
    const char *name;     /**< For messages and diffs. Must outlive the sim. */
    /** Optional, copied. Every member in order; a gap that cannot be padding is refused. Padding is
     * then left out of snapshots, and scrap_sim_diff() names the member. */
    const scrap_field *fields;
} scrap_state_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_state_def_init(scrap_state_def *def, size_t size);

/** The default state def. */
static inline scrap_state_def scrap_default_state(void) {
    scrap_state_def def;
    scrap_state_def_init(&def, sizeof def);
    return def;
}

/** The default def with its four members set. `fields` may be NULL, with a count of 0. */
static inline scrap_state_def scrap_state_def_make(const char *name, size_t item_size,
                                                   const scrap_field *fields, uint32_t field_count) {
    scrap_state_def def = scrap_default_state();
    def.name = name;
    def.item_size = item_size < UINT32_MAX ? (uint32_t)item_size : UINT32_MAX;
    def.fields = fields;
    def.field_count = field_count;
    return def;
}

/** The def for a struct and the array of its fields. */
#define SCRAP_STATE_DEF(name, struct_type, fields)                                                           \
    scrap_state_def_make(name, sizeof(struct_type), fields, SCRAP_COUNT_OF(fields))

/** Creates one zeroed struct, between ticks. It stays at its address as long as the sim lives. */
SCRAP_API scrap_result scrap_block_create(scrap_sim *sim, const scrap_state_def *def, void **block);

/** A set of structs that come and go. */
typedef struct scrap_pool scrap_pool;

/** Names an item of a pool. Null when zeroed; stale once the item is removed. */
typedef struct scrap_item_id {
    uint32_t index;  /**< Below the pool's capacity, so it can index a caller's array. */
    uint32_t serial; /**< Unique in the sim, and never 0 for a real item. */
} scrap_item_id;

/** A handle as one number, to be the user value of the item's body, health or follower. 0 for a null one. */
static inline uint64_t scrap_item_key(scrap_item_id id) {
    return (uint64_t)id.serial << 32 | id.index;
}

/** The handle again, from the user value in an event or a hit. */
static inline scrap_item_id scrap_item_from_key(uint64_t key) {
    scrap_item_id id = {(uint32_t)(key & UINT32_MAX), (uint32_t)(key >> 32)};
    return id;
}

/** True if a handle of any type is null. A mesh's id is a hash, and no handle. */
#define SCRAP_ID_IS_NULL(id) ((id).serial == 0)

/** True if two handles of one type name the same thing. */
#define SCRAP_ID_EQUAL(a, b) ((a).index == (b).index && (a).serial == (b).serial)

/** Creates a pool for up to `capacity` items (1 to 2^24), between ticks. */
SCRAP_API scrap_result scrap_pool_create(scrap_sim *sim, const scrap_state_def *def, uint32_t capacity,
                                         scrap_pool **pool);

/** Adds a zeroed item in the lowest free slot. SCRAP_ERROR_FULL at the capacity. */
SCRAP_API scrap_result scrap_pool_add(scrap_pool *pool, scrap_item_id *id);

/** Removes an item. Safe during a walk with scrap_pool_next(). */
SCRAP_API scrap_result scrap_pool_remove(scrap_pool *pool, scrap_item_id id);

/** Removes every item. */
SCRAP_API void scrap_pool_clear(scrap_pool *pool);

/** The item, which never moves while it lives, or NULL for a stale handle. Logs nothing. */
SCRAP_API void *scrap_pool_get(const scrap_pool *pool, scrap_item_id id);

/** Moves `*id` to the next item in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_pool_next(const scrap_pool *pool, scrap_item_id *id);

/** The number of items. */
SCRAP_API uint32_t scrap_pool_count(const scrap_pool *pool);

/** The most items that the pool can hold. */
SCRAP_API uint32_t scrap_pool_capacity(const scrap_pool *pool);

SCRAP_END_DECLS

#endif
