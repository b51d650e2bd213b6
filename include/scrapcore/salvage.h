/** @file
 * Quota and scrap: a rising quota, pieces whose values fit it, and whether it is met or out of reach.
 *
 * @code
 * scrap_salvage_begin(salvage, sector); // sets the quota and draws the pieces
 * for (scrap_piece_id piece = {0}; scrap_piece_next(salvage, &piece);)
 *     spawn_body(piece, scrap_piece_get_status(salvage, piece).type);
 * scrap_piece_deposit(salvage, piece, player);
 * if (scrap_salvage_get_status(salvage).outcome != SCRAP_QUOTA_OPEN) { ... }
 * @endcode
 *
 * A type may be drawn when its value lies in the band, from `band_low` to `band_high` of the quota. Past the
 * top of the table, all values are multiplied by the largest whole number that keeps the most valuable type
 * in the band.
 */
#ifndef SCRAPCORE_SALVAGE_H
#define SCRAPCORE_SALVAGE_H

#include <scrapcore/growth.h>
#include <scrapcore/state.h>

SCRAP_BEGIN_DECLS

/** A quota and its pieces. It lives as long as its sim. */
typedef struct scrap_salvage scrap_salvage;

/** Names a piece of scrap. Null when zeroed. */
typedef struct scrap_piece_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_piece_id;

/** In place of a type: draw one of those in the band, by weight. */
#define SCRAP_ANY_TYPE UINT32_MAX

/** A row of the table of types. */
typedef struct scrap_salvage_type {
    int64_t value;     /**< 1 to SCRAP_MAX_AMOUNT. */
    uint32_t weight;   /**< Its share of the draws. 0 is a prize that only scrap_piece_add() places. */
    uint32_t reserved; /**< Zero. */
} scrap_salvage_type;

/** How to create a salvage system. */
typedef struct scrap_salvage_def {
    uint32_t size;                   /**< Set by scrap_default_salvage(). */
    uint32_t type_size;              /**< Set by scrap_default_salvage(). */
    uint32_t type_count;             /**< 1 to 1024. */
    uint32_t piece_count;            /**< Drawn by scrap_salvage_begin(). Default 20. */
    uint32_t max_pieces;             /**< Default 256. */
    uint32_t reserved;               /**< Zero. */
    scrap_growth quota;              /**< By level. Default ceil(4 + level^2 / 2). */
    scrap_fraction band_low;         /**< Default 1/20. */
    scrap_fraction band_high;        /**< Default 1/2. */
    const scrap_salvage_type *types; /**< Copied. At least one has a weight. */
    void *reserved_pointer;          /**< Zero. */
} scrap_salvage_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_salvage_def_init(scrap_salvage_def *def, size_t size);

/** The default salvage def. */
static inline scrap_salvage_def scrap_default_salvage(void) {
    scrap_salvage_def def;
    scrap_salvage_def_init(&def, sizeof def);
    def.type_size = sizeof(scrap_salvage_type);
    return def;
}

/** Creates the system, between ticks. On failure `*salvage` is NULL. */
SCRAP_API scrap_result scrap_salvage_create(scrap_sim *sim, const scrap_salvage_def *def,
                                            scrap_salvage **salvage);

/** The quota of any level. */
SCRAP_API int64_t scrap_salvage_quota(const scrap_salvage *salvage, uint32_t level);

/** True if a type may be drawn at a level. */
SCRAP_API bool scrap_salvage_may_spawn(const scrap_salvage *salvage, uint32_t level, uint32_t type);

/** What a piece of a type is worth at a level: scaled, held to the top of the band, and at least 1. */
SCRAP_API int64_t scrap_salvage_value(const scrap_salvage *salvage, uint32_t level, uint32_t type);

/** Starts a level: forgets all pieces, sets the quota and draws `piece_count` pieces. SCRAP_ERROR_NOT_FOUND
 * if no type is in the band. */
SCRAP_API scrap_result scrap_salvage_begin(scrap_salvage *salvage, uint32_t level);

/** How a level stands. It leaves SCRAP_QUOTA_OPEN once, on a deposit or a loss. */
typedef enum scrap_quota_outcome {
    SCRAP_QUOTA_OPEN,     /**< Not met, and within reach. */
    SCRAP_QUOTA_MET,      /**< The deposits have reached it. */
    SCRAP_QUOTA_FORFEITED /**< The deposits and all surviving pieces fall short. */
} scrap_quota_outcome;

/** The level that is running. */
typedef struct scrap_salvage_status {
    uint32_t level;    /**< As given to scrap_salvage_begin(). */
    uint32_t outcome;  /**< A scrap_quota_outcome. */
    int64_t quota;     /**< The value to deposit. */
    int64_t deposited; /**< So far. It may pass the quota. */
    int64_t surviving; /**< The value of the pieces that are left. */
    int64_t scale;     /**< What the table's values are multiplied by. */
    uint32_t pieces;   /**< How many are left. */
    float progress;    /**< deposited / quota, from 0 to 1. */
} scrap_salvage_status;

/** See scrap_salvage_get_status(). */
SCRAP_API void scrap_salvage_get_status_sized(const scrap_salvage *salvage, scrap_salvage_status *status,
                                              size_t size);

/** The status of the level. */
static inline scrap_salvage_status scrap_salvage_get_status(const scrap_salvage *salvage) {
    scrap_salvage_status status;
    scrap_salvage_get_status_sized(salvage, &status, sizeof status);
    return status;
}

/** Shows a host's figures on a client. It changes no piece and reports no event. */
SCRAP_API scrap_result scrap_salvage_set_progress(scrap_salvage *salvage, uint32_t level, int64_t deposited,
                                                  scrap_quota_outcome outcome);

/** Adds a piece of a type, in the band or not, or of SCRAP_ANY_TYPE. `piece` may be NULL. */
SCRAP_API scrap_result scrap_piece_add(scrap_salvage *salvage, uint32_t type, uint64_t user,
                                       scrap_piece_id *piece);

/** Counts a piece towards the quota and removes it, so that it cannot count twice. */
SCRAP_API scrap_result scrap_piece_deposit(scrap_salvage *salvage, scrap_piece_id piece, uint64_t depositor);

/** Removes a piece that was destroyed. */
SCRAP_API scrap_result scrap_piece_lose(scrap_salvage *salvage, scrap_piece_id piece);

/** Sets the user value. */
SCRAP_API scrap_result scrap_piece_set_user(scrap_salvage *salvage, scrap_piece_id piece, uint64_t user);

/** True until the piece is deposited or lost, or another level begins. */
SCRAP_API bool scrap_piece_exists(const scrap_salvage *salvage, scrap_piece_id piece);

/** Moves `*piece` to the next piece in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_piece_next(const scrap_salvage *salvage, scrap_piece_id *piece);

/** A piece. */
typedef struct scrap_piece_status {
    uint64_t user;     /**< The caller's. */
    int64_t value;     /**< What a deposit adds. */
    uint32_t type;     /**< Its row. */
    uint32_t reserved; /**< Zero. */
} scrap_piece_status;

/** See scrap_piece_get_status(). */
SCRAP_API void scrap_piece_get_status_sized(const scrap_salvage *salvage, scrap_piece_id piece,
                                            scrap_piece_status *status, size_t size);

/** The status of a piece; zero for a stale handle. */
static inline scrap_piece_status scrap_piece_get_status(const scrap_salvage *salvage, scrap_piece_id piece) {
    scrap_piece_status status;
    scrap_piece_get_status_sized(salvage, piece, &status, sizeof status);
    return status;
}

/** What a scrap_salvage_event reports. */
typedef enum scrap_salvage_event_kind {
    SCRAP_SALVAGE_DEPOSITED = 1, /**< A piece was deposited. */
    SCRAP_SALVAGE_LOST,          /**< A piece was lost. */
    SCRAP_SALVAGE_MET,           /**< This piece's deposit met the quota. */
    SCRAP_SALVAGE_FORFEITED      /**< With this piece gone, the quota is out of reach. */
} scrap_salvage_event_kind;

/** Something that happened to a piece. */
typedef struct scrap_salvage_event {
    uint32_t kind;        /**< A scrap_salvage_event_kind. */
    uint32_t type;        /**< The piece's row. */
    scrap_piece_id piece; /**< Stale by now. */
    uint64_t user;        /**< Its user value. */
    int64_t value;        /**< Its value. */
    uint64_t depositor;   /**< As given to scrap_piece_deposit(). */
} scrap_salvage_event;

/** See scrap_salvage_events(). */
SCRAP_API uint32_t scrap_salvage_events_sized(const scrap_salvage *salvage, uint32_t first,
                                              scrap_salvage_event *events, uint32_t capacity,
                                              size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_salvage_events(const scrap_salvage *salvage, uint32_t first,
                                            scrap_salvage_event *events, uint32_t capacity) {
    return scrap_salvage_events_sized(salvage, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
