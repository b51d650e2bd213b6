/** @file
 * Sectors: a weighted choice of biome, and seeded placement with keep-out areas. The same seed and calls give
 * the same layout in any sim, so a host need only send the number, the biome and the seed.
 *
 * @code
 * scrap_sectors_enter(sectors, number);
 * scrap_sectors_keep_out_box(sectors, home, HAZARDS);
 * scrap_placement_def holes = scrap_default_placement();
 * holes.min_count = 1;
 * holes.max_count = 3;
 * holes.avoids = HAZARDS;
 * scrap_sector_spot spots[3];
 * uint32_t count = scrap_sectors_place(sectors, &holes, spots, 3);
 * @endcode
 */
#ifndef SCRAPCORE_SECTORS_H
#define SCRAPCORE_SECTORS_H

#include <scrapcore/draw.h>
#include <scrapcore/state.h>

SCRAP_BEGIN_DECLS

/** The present sector and what is placed in it. It lives as long as its sim. */
typedef struct scrap_sectors scrap_sectors;

/** A row of the table of biomes. */
typedef struct scrap_biome {
    uint32_t weight;       /**< Its share of the draws. */
    uint32_t first_sector; /**< It is not drawn before this number. */
} scrap_biome;

/** How to create a sector system. */
typedef struct scrap_sectors_def {
    uint32_t size;             /**< Set by scrap_default_sectors(). */
    uint32_t biome_size;       /**< Set by scrap_default_sectors(). */
    uint32_t biome_count;      /**< 0, for one biome, to 1024. */
    uint32_t opening_sectors;  /**< Sectors up to this number have biome 0, as do those with none to draw.
                                  Default 1. */
    scrap_aabb bounds;         /**< The sector. Default (-100, -100) to (100, 100). */
    uint32_t max_areas;        /**< Spots and keep-out areas in one sector. Default 1024. */
    uint32_t reserved;         /**< Zero. */
    const scrap_biome *biomes; /**< Copied. */
    void *reserved_pointer;    /**< Zero. */
} scrap_sectors_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_sectors_def_init(scrap_sectors_def *def, size_t size);

/** The default sectors def. */
static inline scrap_sectors_def scrap_default_sectors(void) {
    scrap_sectors_def def;
    scrap_sectors_def_init(&def, sizeof def);
    def.biome_size = sizeof(scrap_biome);
    return def;
}

/** Creates the system, between ticks. On failure `*sectors` is NULL. */
SCRAP_API scrap_result scrap_sectors_create(scrap_sim *sim, const scrap_sectors_def *def,
                                            scrap_sectors **sectors);

/** Enters a sector: draws its biome and its seed, and forgets all spots and keep-out areas. */
SCRAP_API scrap_result scrap_sectors_enter(scrap_sectors *sectors, uint32_t number);

/** Enters a given sector: for a client or a set piece. */
SCRAP_API scrap_result scrap_sectors_set(scrap_sectors *sectors, uint32_t number, uint32_t biome,
                                         uint64_t seed);

/** The present sector. */
typedef struct scrap_sectors_status {
    uint32_t number;   /**< 0 before the first. */
    uint32_t biome;    /**< Its row. */
    uint64_t seed;     /**< Decides all placement, and can seed the caller's scenery. */
    scrap_aabb bounds; /**< From the def. */
} scrap_sectors_status;

/** See scrap_sectors_get_status(). */
SCRAP_API void scrap_sectors_get_status_sized(const scrap_sectors *sectors, scrap_sectors_status *status,
                                              size_t size);

/** The status of the present sector. */
static inline scrap_sectors_status scrap_sectors_get_status(const scrap_sectors *sectors) {
    scrap_sectors_status status;
    scrap_sectors_get_status_sized(sectors, &status, sizeof status);
    return status;
}

/** Keeps the placements that avoid one of `layers` wholly out of a box, until the next sector. */
SCRAP_API scrap_result scrap_sectors_keep_out_box(scrap_sectors *sectors, scrap_aabb box, uint32_t layers);

/** The same for a circle. */
SCRAP_API scrap_result scrap_sectors_keep_out_circle(scrap_sectors *sectors, scrap_vec2 center, float radius,
                                                     uint32_t layers);

/** How to scatter some circles. They lie wholly inside the sector's bounds. */
typedef struct scrap_placement_def {
    uint32_t size;      /**< Set by scrap_default_placement(). */
    uint32_t min_count; /**< The number is drawn from this to `max_count`. Default 1. */
    uint32_t max_count; /**< Below `min_count`, as the default 0 is, it counts as `min_count`. */
    float min_radius;   /**< Each radius is drawn from this to `max_radius`. Default 1. */
    float max_radius;   /**< Below `min_radius`, as the default 0 is, it counts as `min_radius`. */
    float gap;          /**< The least space between a spot and all that it avoids. */
    scrap_vec2 center;  /**< What the two distances are from. */
    float min_distance; /**< Of a spot's centre. */
    float max_distance; /**< Of a spot's centre. 0, the default, is no limit. */
    uint32_t layers;    /**< What these spots are to later ones. Default 1. With 0 they are not remembered. */
    uint32_t avoids;    /**< They keep clear of the spots and areas on these layers. Default all. */
} scrap_placement_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_placement_def_init(scrap_placement_def *def, size_t size);

/** The default placement def. */
static inline scrap_placement_def scrap_default_placement(void) {
    scrap_placement_def def;
    scrap_placement_def_init(&def, sizeof def);
    return def;
}

/** A place for one thing. */
typedef struct scrap_sector_spot {
    scrap_vec2 position; /**< Its centre. */
    float radius;        /**< Within the def's range. */
    float angle;         /**< Random, from -pi to pi. */
    uint64_t seed;       /**< Random bits, to choose its look. */
} scrap_sector_spot;

/** See scrap_sectors_place(). */
SCRAP_API uint32_t scrap_sectors_place_sized(scrap_sectors *sectors, const scrap_placement_def *def,
                                             scrap_sector_spot *spots, uint32_t capacity, size_t spot_size);

/** Places up to `capacity` spots and returns how many. The search is bounded: when it finds no more room, or
 * the def is bad, it logs why and returns fewer. */
static inline uint32_t scrap_sectors_place(scrap_sectors *sectors, const scrap_placement_def *def,
                                           scrap_sector_spot *spots, uint32_t capacity) {
    return scrap_sectors_place_sized(sectors, def, spots, capacity, sizeof *spots);
}

/** Draws the bounds, the spots and the keep-out areas, under SCRAP_DRAW_BOUNDS. */
SCRAP_API scrap_result scrap_sectors_draw(const scrap_sectors *sectors, const scrap_draw *draw);

SCRAP_END_DECLS

#endif
