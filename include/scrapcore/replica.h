/** @file
 * What a host and its clients share: tables that say which members of a game's structs travel.
 * Both sides build the same replica over their own sim. The host (host.h) then finds by itself what
 * was added, changed and removed, and the client (client.h) repeats it.
 *
 * @code
 * typedef struct crate { scrap_body_id body; uint32_t type; float health; } crate;
 * static const scrap_net_field crate_fields[] = {
 *     SCRAP_NET_FIELD(crate, body, SCRAP_NET_BODY),
 *     SCRAP_NET_BOUNDED(crate, type, SCRAP_NET_U32, CRATE_TYPES - 1),
 *     SCRAP_NET_ROUNDED(crate, health, 0.5f),
 * };
 * scrap_net_kind_def kind = scrap_default_net_kind();
 * kind.name = "crates";
 * kind.pool = crates;
 * kind.item_size = sizeof(crate);
 * kind.fields = crate_fields;
 * kind.field_count = 3;
 * kind.build = build_crate; // makes the body from `type`, as the host's rules do
 * scrap_replica_add(replica, &kind);
 * @endcode
 */
#ifndef SCRAPCORE_REPLICA_H
#define SCRAPCORE_REPLICA_H

#include <scrapcore/world.h>

SCRAP_BEGIN_DECLS

/** The most seats in a game. */
#define SCRAP_MAX_NET_SEATS 32
/** The most bytes in one seat's input for one tick. */
#define SCRAP_MAX_NET_INPUT 64

/** What a member is. An array, or a struct of one type such as a vector, is one field. */
typedef enum scrap_net_type {
    SCRAP_NET_U8,   /**< uint8_t. A bool is one that is bounded by 1. */
    SCRAP_NET_I8,   /**< int8_t. */
    SCRAP_NET_U16,  /**< uint16_t. */
    SCRAP_NET_I16,  /**< int16_t. */
    SCRAP_NET_U32,  /**< uint32_t. */
    SCRAP_NET_I32,  /**< int32_t. */
    SCRAP_NET_U64,  /**< uint64_t. */
    SCRAP_NET_I64,  /**< int64_t. */
    SCRAP_NET_F32,  /**< float. One that is not finite arrives as 0. */
    SCRAP_NET_TEXT, /**< An array of char, which always arrives terminated. */
    /** A scrap_item_id in any replicated pool. It arrives as the client's handle, or null. */
    SCRAP_NET_ITEM,
    /** A scrap_body_id that the item does not own. A body that no item owns, such as scenery made
     * from a seed, is found by its user value, which must then be unique and 1 to 2^31 - 1. */
    SCRAP_NET_BODY_REF,
    /** The item's own scrap_body_id, or null: its motion, type and flags travel. One to a kind. */
    SCRAP_NET_BODY,
    /** A scrap_tether_id that the item owns, or null. The client makes the same tether between its
     * own bodies. The user value travels as it is. */
    SCRAP_NET_TETHER
} scrap_net_type;

/** Options of a field, as bits. */
enum {
    /** It changes on most ticks, and the game's `move` predicts it. It then travels at the pace of
     * a body's motion. Any other change is sent at once, and repeated until it is acknowledged. */
    SCRAP_NET_DRIFTS = 1 << 0
};

/** One member that travels. Write it with one of the macros below. */
typedef struct scrap_net_field {
    const char *name; /**< Must outlive the sim. */
    uint32_t offset;  /**< Bytes from the start of the struct. */
    uint32_t size;    /**< Bytes, a multiple of the type's size. */
    uint32_t type;    /**< A scrap_net_type. */
    uint32_t flags;   /**< SCRAP_NET_DRIFTS or 0. */
    uint32_t max;     /**< Unsigned, up to 32 bits: no client ever holds more. 0 is the type's own limit. */
    float step;       /**< Floats: rounded to a multiple of this, at most 2^31 of them. 0 is exact. */
    uint32_t reserved[2]; /**< Zero. */
} scrap_net_field;

/* clang-format off */
/** The initialiser of a scrap_net_field, in full. */
#define SCRAP_NET_FIELD_WITH(struct_type, member, net_type, flags, max, step)                                \
    {#member, offsetof(struct_type, member), sizeof(((struct_type *)0)->member), net_type, flags, max,    \
     step, {0, 0}}
/* clang-format on */
/** A member that travels exactly. */
#define SCRAP_NET_FIELD(struct_type, member, net_type)                                                       \
    SCRAP_NET_FIELD_WITH(struct_type, member, net_type, 0, 0, 0)
/** An unsigned member of at most `max`, so that it can index a table whatever a host sends. */
#define SCRAP_NET_BOUNDED(struct_type, member, net_type, max)                                                \
    SCRAP_NET_FIELD_WITH(struct_type, member, net_type, 0, max, 0)
/** Floats that are rounded to `step`. */
#define SCRAP_NET_ROUNDED(struct_type, member, step)                                                         \
    SCRAP_NET_FIELD_WITH(struct_type, member, SCRAP_NET_F32, 0, 0, step)
/** Rounded floats with SCRAP_NET_DRIFTS. */
#define SCRAP_NET_DRIFTING(struct_type, member, step)                                                        \
    SCRAP_NET_FIELD_WITH(struct_type, member, SCRAP_NET_F32, SCRAP_NET_DRIFTS, 0, step)

/** The description of a networked game. It lives as long as its sim, and is no part of its state. */
typedef struct scrap_replica scrap_replica;

/** How to create a replica. A client is refused unless all but the pointers match the host's. */
typedef struct scrap_replica_def {
    uint32_t size;       /**< Set by scrap_default_replica(). */
    uint32_t version;    /**< The game's protocol. Raise it when `move` or an input's meaning changes. */
    uint32_t max_seats;  /**< 1 to SCRAP_MAX_NET_SEATS. Default 4. */
    uint32_t input_size; /**< Bytes in one seat's input, 1 to SCRAP_MAX_NET_INPUT, without padding. */
    float position_step; /**< Metres to which bodies' positions are rounded. Default 1/256. */
    float velocity_step; /**< m/s and rad/s, likewise. Default 1/64. */
    const char *game;    /**< The game's name. */
    scrap_world *world;  /**< NULL for a game without bodies. */
    void *user;          /**< Passed to every callback. */
    /**
     * The game's movement for one tick, scrap_world_step() included, given one input for each seat.
     * A client calls it inside a tick, many times for each. It must read only what travels or follows
     * from it, and cope with any bytes in an input. NULL for a game without prediction.
     */
    void (*move)(void *user, const void *inputs);
    /** Optional. A client calls it between ticks, when it has written the host's values and before
     * it builds bodies: the place to make scenery from a seed that has changed. */
    void (*refresh)(void *user);
    void *reserved; /**< NULL. */
} scrap_replica_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_replica_def_init(scrap_replica_def *def, size_t size);

/** The default replica def. */
static inline scrap_replica_def scrap_default_replica(void) {
    scrap_replica_def def;
    scrap_replica_def_init(&def, sizeof def);
    return def;
}

/** Creates a replica. On failure `*replica` is NULL. */
SCRAP_API scrap_result scrap_replica_create(scrap_sim *sim, const scrap_replica_def *def,
                                            scrap_replica **replica);

/** Options of a kind, as bits. */
enum {
    /** Its bodies are not predicted: a client keeps them disabled, and shows them a little in the
     * past, between two of the host's states. Only for what cannot touch a predicted body. */
    SCRAP_NET_INTERPOLATED = 1 << 0
};

/** A pool, a block or an array whose items travel. Members that are not listed stay the client's own. */
typedef struct scrap_net_kind_def {
    uint32_t size;                 /**< Set by scrap_default_net_kind(). */
    uint32_t flags;                /**< SCRAP_NET_INTERPOLATED or 0. */
    uint32_t item_size;            /**< Bytes in the struct. */
    uint32_t item_count;           /**< With `items`: how many there are. Default 1. */
    uint32_t field_count;          /**< Entries in `fields`, which may hold 3000 values in all. */
    float priority;                /**< Its share of a short budget, 0.01 to 1000. Default 1. */
    const char *name;              /**< For messages. Must outlive the sim. */
    const scrap_net_field *fields; /**< Copied. */
    scrap_pool *pool;              /**< Items that come and go; or else */
    void *items;                   /**< items that are always there, inside a block of the sim. */
    /**
     * With a SCRAP_NET_BODY field: creates the item's body and shapes from its other members, on a
     * client, and returns it. It is called again when the host gives the item another body. For
     * `items`, `id.index` is the place in the array and the serial is 0.
     */
    scrap_body_id (*build)(void *user, scrap_item_id id, void *item);
    void *reserved; /**< NULL. */
} scrap_net_kind_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_net_kind_def_init(scrap_net_kind_def *def, size_t size);

/** The default kind def. */
static inline scrap_net_kind_def scrap_default_net_kind(void) {
    scrap_net_kind_def def;
    scrap_net_kind_def_init(&def, sizeof def);
    return def;
}

/** Adds a kind, before any host or client is created. There may be 64 kinds and 65536 items. */
SCRAP_API scrap_result scrap_replica_add(scrap_replica *replica, const scrap_net_kind_def *def);

SCRAP_END_DECLS

#endif
