/** @file
 * Health and damage: types, immunity, resistance, luck, contact damage, blasts and repair. Physics, stats and
 * abilities are each optional.
 *
 * @code
 * scrap_health_def def = scrap_default_health();
 * def.body = crab;
 * def.immune = 1u << DRONE_FIRE | 1u << COLLISION;
 * scrap_health_create(healths, &def, &health);
 * scrap_health_hurt(healths, health, 25, LASER, shooter);
 * @endcode
 *
 * A hit passes, in order: team, immunity, grace, the chance to ignore it, the owner's `hurt` hooks and
 * resistance. If it would kill: the chance to cheat death, then the owner's `death` hooks. A dead health
 * stays, at 0, until it is revived or destroyed.
 */
#ifndef SCRAPCORE_HEALTH_H
#define SCRAPCORE_HEALTH_H

#include <scrapcore/abilities.h>
#include <scrapcore/world.h>

SCRAP_BEGIN_DECLS

/** All healths. It lives as long as its sim. */
typedef struct scrap_healths scrap_healths;

/** Names the health of one thing. Null when zeroed. */
typedef struct scrap_health_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_health_id;

/** Types of damage are the caller's numbers, below this. */
#define SCRAP_MAX_DAMAGE_TYPES 16

/** How to create a health system. The four stats replace the def's values for a health that has a sheet. */
typedef struct scrap_healths_def {
    uint32_t size;        /**< Set by scrap_default_healths(). */
    uint32_t max_healths; /**< Default 1024. */
    uint32_t max_stat; /**< Gives `max`, from the next step, hit or repair on. Default SCRAP_NO_STAT, as for
                          all four. */
    uint32_t ignore_stat;       /**< Gives `ignore_chance`. */
    uint32_t cheat_death_stat;  /**< Gives `cheat_death_chance`. */
    uint32_t repair_stat;       /**< Multiplies every repair. */
    scrap_world *world;         /**< For contact damage and blasts, or NULL. All three are of the same sim. */
    scrap_stats *stats;         /**< For the four stats, or NULL. */
    scrap_abilities *abilities; /**< For the hooks of owners, or NULL. */
    void *reserved;             /**< Zero. */
} scrap_healths_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_healths_def_init(scrap_healths_def *def, size_t size);

/** The default healths def. */
static inline scrap_healths_def scrap_default_healths(void) {
    scrap_healths_def def;
    scrap_healths_def_init(&def, sizeof def);
    return def;
}

/** Creates the system, between ticks. On failure `*healths` is NULL. */
SCRAP_API scrap_result scrap_healths_create(scrap_sim *sim, const scrap_healths_def *def,
                                            scrap_healths **healths);

/** Follows the stats, regenerates, and deals the contact damage of this tick's world events. Call it once a
 * tick, after scrap_world_step(). */
SCRAP_API scrap_result scrap_healths_step(scrap_healths *healths);

/** How to create a health. Amounts are from 0 to 1e30, and chances from 0 to 1. */
typedef struct scrap_health_def {
    uint32_t size; /**< Set by scrap_default_health(). */
    uint32_t team; /**< If not 0, damage from the same team does nothing. */
    uint64_t user; /**< Returned in events, and the source of its contact damage. */
    scrap_body_id
        body; /**< Null, or the body that contacts, blasts and projectiles find it by. One health a body. */
    scrap_sheet_id sheet;     /**< Null, or its stats. */
    scrap_owner_id owner;     /**< Null, or its abilities. The owner dies and revives with it. */
    float max;                /**< Above 0. It starts full. Default 100. */
    float regeneration;       /**< Points a second while it lives. */
    float grace;              /**< Seconds after a hit in which further hits do nothing. */
    float ignore_chance;      /**< To ignore a hit. */
    float cheat_death_chance; /**< To survive a hit that would kill. */
    float cheat_death_health; /**< The fraction of `max` left after a cheated or cancelled death. Above 0;
                                 default 0.25. */
    uint32_t immune;          /**< Bit n: damage of type n does nothing. All bits make a pure hazard. */
    uint32_t contact_type;    /**< The type of its `contact_damage` and `contact_recoil`. */
    float contact_damage; /**< Dealt, while it lives, to a health whose body begins to touch its own or enters
                             its sensor. */
    float contact_recoil; /**< Taken each time that it deals contact damage to a living health that is not
                             immune or of its team. */
    float impact_damage; /**< Taken for each m/s by which a collision with any solid passes `impact_speed`. */
    float impact_speed;  /**< m/s. No impact below the world's `hit_speed` counts. */
    uint32_t impact_type;                     /**< The type of `impact_damage`. */
    uint32_t reserved;                        /**< Zero. */
    float resistance[SCRAP_MAX_DAMAGE_TYPES]; /**< By type, the fraction taken off a hit: at most 1, negative
                                             for a weakness. */
} scrap_health_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_health_def_init(scrap_health_def *def, size_t size);

/** The default health def. */
static inline scrap_health_def scrap_default_health(void) {
    scrap_health_def def;
    scrap_health_def_init(&def, sizeof def);
    return def;
}

/** Creates a health. `health` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_health_create(scrap_healths *healths, const scrap_health_def *def,
                                           scrap_health_id *health);

/** Destroys a health, with no event. Its body, sheet and owner stay, and it does not go with them. */
SCRAP_API scrap_result scrap_health_destroy(scrap_healths *healths, scrap_health_id health);

/** True until the health is destroyed. */
SCRAP_API bool scrap_health_exists(const scrap_healths *healths, scrap_health_id health);

/** True if it exists and is above 0. */
SCRAP_API bool scrap_health_is_alive(const scrap_healths *healths, scrap_health_id health);

/** Moves `*health` to the next health in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_health_next(const scrap_healths *healths, scrap_health_id *health);

/** The health of a body, or a null handle. */
SCRAP_API scrap_health_id scrap_health_of_body(const scrap_healths *healths, scrap_body_id body);

/** A health. */
typedef struct scrap_health_status {
    uint64_t user;        /**< The caller's. */
    uint64_t last_source; /**< Of the latest damage taken: once dead, the killer. */
    scrap_body_id body;   /**< From the def. */
    float current;        /**< 0 when dead. */
    float max;            /**< The most. */
    float fraction;       /**< current / max. */
    float grace_left;     /**< Seconds. */
    uint32_t last_type;   /**< Of the latest damage taken. */
    uint32_t team;        /**< From the def. */
} scrap_health_status;

/** See scrap_health_get_status(). */
SCRAP_API void scrap_health_get_status_sized(const scrap_healths *healths, scrap_health_id health,
                                             scrap_health_status *status, size_t size);

/** The status of a health; zero for a stale handle. */
static inline scrap_health_status scrap_health_get_status(const scrap_healths *healths,
                                                          scrap_health_id health) {
    scrap_health_status status;
    scrap_health_get_status_sized(healths, health, &status, sizeof status);
    return status;
}

/** Shows a host's figures on a client: no event, hook or chance. 0 is dead. */
SCRAP_API scrap_result scrap_health_set(scrap_healths *healths, scrap_health_id health, float current,
                                        float max);
/** Sets the most. A rise is added to a living health too; a fall takes only what no longer fits. */
SCRAP_API scrap_result scrap_health_set_max(scrap_healths *healths, scrap_health_id health, float max);
/** Replaces the `immune` bits. */
SCRAP_API scrap_result scrap_health_set_immune(scrap_healths *healths, scrap_health_id health,
                                               uint32_t immune);
/** Sets the resistance to one type. */
SCRAP_API scrap_result scrap_health_set_resistance(scrap_healths *healths, scrap_health_id health,
                                                   uint32_t type, float resistance);
/** Sets both chances. */
SCRAP_API scrap_result scrap_health_set_chances(scrap_healths *healths, scrap_health_id health, float ignore,
                                                float cheat_death);
/** Starts a time of grace, as after a respawn. 0 ends one. */
SCRAP_API scrap_result scrap_health_set_grace(scrap_healths *healths, scrap_health_id health, float seconds);

/** Options of a hit, as bits. */
enum {
    /** One tick's share of a beam, a fire or radiation: it is never ignored by chance and starts no grace. */
    SCRAP_DAMAGE_CONTINUOUS = 1 << 0,
    /** Only team, immunity and resistance apply: no grace, chance or `hurt` hook, and no hook cancels the
     * death. */
    SCRAP_DAMAGE_UNAVOIDABLE = 1 << 1
};

/** A hit. */
typedef struct scrap_damage_def {
    uint32_t size;        /**< Set by scrap_default_damage(). */
    uint32_t type;        /**< Below SCRAP_MAX_DAMAGE_TYPES. */
    uint64_t source;      /**< The caller's: who did it. */
    float amount;         /**< 0 to 1e30. Default 1. */
    uint32_t team;        /**< The attacker's, or 0. */
    uint32_t flags;       /**< SCRAP_DAMAGE_ bits. */
    uint32_t reserved;    /**< Zero. */
    scrap_vec2 point;     /**< For events and hooks. */
    scrap_vec2 direction; /**< For events and hooks. */
} scrap_damage_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_damage_def_init(scrap_damage_def *def, size_t size);

/** The default damage def. */
static inline scrap_damage_def scrap_default_damage(void) {
    scrap_damage_def def;
    scrap_damage_def_init(&def, sizeof def);
    return def;
}

/** Deals a hit. One that does nothing, as to the dead, is no error. `taken` may be NULL, and gets the points
 * lost. */
SCRAP_API scrap_result scrap_health_damage(scrap_healths *healths, scrap_health_id health,
                                           const scrap_damage_def *def, float *taken);

/** scrap_health_damage() for a plain hit. */
SCRAP_API scrap_result scrap_health_hurt(scrap_healths *healths, scrap_health_id health, float amount,
                                         uint32_t type, uint64_t source);

/** Kills whatever the defences. The `death` hooks run and cannot cancel. For the dead it does nothing. */
SCRAP_API scrap_result scrap_health_kill(scrap_healths *healths, scrap_health_id health, uint32_t type,
                                         uint64_t source);

/** Adds points, times the repair stat, up to the most. For the dead it does nothing. */
SCRAP_API scrap_result scrap_health_repair(scrap_healths *healths, scrap_health_id health, float amount,
                                           uint64_t source);

/** Brings the dead back with a fraction of the most, above 0 and up to 1. For the living it does nothing.
 * SCRAP_ERROR_STATE from the hooks of its own death. */
SCRAP_API scrap_result scrap_health_revive(scrap_healths *healths, scrap_health_id health, float fraction);

/** An explosion; or, dealt on each tick with SCRAP_DAMAGE_CONTINUOUS, an aura. */
typedef struct scrap_blast_def {
    uint32_t size;        /**< Set by scrap_default_blast(). */
    uint32_t type;        /**< Of the damage. */
    uint64_t source;      /**< The caller's: who did it. */
    scrap_vec2 center;    /**< Where. */
    scrap_body_id ignore; /**< Null, or a body to spare. */
    float radius;         /**< It reaches the solid shapes within this. Above 0; default 1. */
    float damage;         /**< At the centre. Default 1. */
    float impulse;     /**< N s at the centre, to 1e9, also on bodies that have no health. Negative pulls. */
    float falloff;     /**< The fraction of both that is lost by the edge, 0 to 1. Default 1. */
    uint32_t mask;     /**< Shapes whose category shares a bit. Default all. */
    uint32_t team;     /**< The attacker's, or 0. */
    uint32_t flags;    /**< SCRAP_DAMAGE_ bits. */
    uint32_t reserved; /**< Zero. */
} scrap_blast_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_blast_def_init(scrap_blast_def *def, size_t size);

/** The default blast def. */
static inline scrap_blast_def scrap_default_blast(void) {
    scrap_blast_def def;
    scrap_blast_def_init(&def, sizeof def);
    return def;
}

/** Hits each body in reach once, by the distance to its nearest shape. It needs the world. */
SCRAP_API scrap_result scrap_healths_blast(scrap_healths *healths, const scrap_blast_def *def);

/** What a scrap_health_event reports. */
typedef enum scrap_health_event_kind {
    SCRAP_HEALTH_DAMAGED = 1,   /**< It lost `amount`. This comes before a death or a cheated one. */
    SCRAP_HEALTH_IGNORED,       /**< Luck or a hook turned a hit of `amount` away. */
    SCRAP_HEALTH_CHEATED_DEATH, /**< Luck or a hook saved it. */
    SCRAP_HEALTH_DIED,          /**< Once for each death. */
    SCRAP_HEALTH_REPAIRED,      /**< It gained `amount`. Regeneration is not reported. */
    SCRAP_HEALTH_REVIVED        /**< It lives again. */
} scrap_health_event_kind;

/** Something that happened to a health. */
typedef struct scrap_health_event {
    uint32_t kind;          /**< A scrap_health_event_kind. */
    uint32_t type;          /**< Of the damage. */
    scrap_health_id health; /**< Whose. */
    scrap_body_id body;     /**< Its body. */
    uint64_t user;          /**< Its user value. */
    uint64_t source; /**< Who did it. For an impact with a body that has no health, that body's user value. */
    scrap_vec2 point;     /**< Of the hit. */
    scrap_vec2 direction; /**< Of the hit. */
    float amount;         /**< Points. */
    uint32_t flags;       /**< The hit's SCRAP_DAMAGE_ bits. */
} scrap_health_event;

/** See scrap_healths_events(). */
SCRAP_API uint32_t scrap_healths_events_sized(const scrap_healths *healths, uint32_t first,
                                              scrap_health_event *events, uint32_t capacity,
                                              size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_healths_events(const scrap_healths *healths, uint32_t first,
                                            scrap_health_event *events, uint32_t capacity) {
    return scrap_healths_events_sized(healths, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
