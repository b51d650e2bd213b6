/* A formation's def, and where its slots are. */
#include "ai/formation_internal.h"

static const scrap_formation_def default_formation = {.slot_count = 10,
                                                      .width = 5,
                                                      .spacing = 1,
                                                      .facing = {-1, 0},
                                                      .sway = {0, 1},
                                                      .sway_seconds = 4,
                                                      .max_chargers = 1,
                                                      .min_wait = 1,
                                                      .max_wait = 3};

void scrap_formation_def_init(scrap_formation_def *def, size_t size) {
    sc_def_init(def, size, &default_formation, sizeof default_formation);
}

scrap_result sc_formation_read(const scrap_sim *sim, const scrap_formation_def *def,
                               scrap_formation_def *into) {
    *into = default_formation;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE(sim, into->flags < 2 * SCRAP_FORMATION_DISBANDS, "flags has an unknown bit.");
    SC_REQUIRE_ROW(sim, into->layout, SCRAP_LAYOUT_RING + 1);
    SC_REQUIRE(sim, into->slot_count >= 1 && into->slot_count <= SCRAP_MAX_FORMATION_SLOTS,
               "slot_count is %u; it must be 1 to %d.", into->slot_count, SCRAP_MAX_FORMATION_SLOTS);
    SC_REQUIRE(sim, into->width >= 1, "width is 0; it must be at least 1.");
    SC_REQUIRE(sim, sc_in_plane(into->anchor) && sc_in_plane(into->sway),
               "anchor and sway must lie within 1e6.");
    SC_REQUIRE(sim, sc_in_plane(into->facing) && v2_length(into->facing) > 1e-6f,
               "facing must be finite and not zero.");
    SC_REQUIRE_RANGE(sim, into, spacing, 0, SC_MAX_COORDINATE);
    SC_REQUIRE_RANGE(sim, into, sway_seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, into, min_wait, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, into, max_wait, into->min_wait, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, into, wind_up, 0, SC_MAX_SECONDS);
    into->facing = v2_normalize(into->facing);
    return SCRAP_OK;
}

/* Here and below, in places: x is forwards and y sideways. Ring n has room for 6n. */
static scrap_vec2 ring_slot(uint32_t count, uint32_t slot) {
    if (count == 1)
        return v2(0, 0);
    uint32_t ring = 1, inside = 0;
    while (inside + 6 * ring < count)
        inside += 6 * ring++;
    /* The outer ring is filled first, so that a few make one clean circle. */
    for (; slot >= 6 * ring; ring--) {
        slot -= 6 * ring;
        count -= 6 * ring;
    }
    float turn = (float)slot / (float)sc_min_u32(count, 6 * ring);
    return v2_scale(scrap_vec2_from_angle(SCRAP_TAU * turn), (float)ring);
}

static scrap_vec2 rank_slot(const scrap_formation_def *def, uint32_t slot) {
    uint32_t width = sc_min_u32(def->width, def->slot_count);
    uint32_t rank = slot / width, last_rank = (def->slot_count - 1) / width;
    uint32_t abreast = sc_min_u32(width, def->slot_count - rank * width);
    float half = (float)(width - 1) / 2;
    scrap_vec2 at = v2((float)last_rank / 2 - (float)rank, (float)(slot % width) - (float)(abreast - 1) / 2);
    /* A bent rank that is short keeps to the files of the one before it, or the two would come too near. */
    if (def->layout != SCRAP_LAYOUT_GRID && (width - abreast) % 2 == 1)
        at.y -= 0.5f;
    if (def->layout == SCRAP_LAYOUT_STAGGERED && last_rank > 0)
        at.y += rank % 2 ? 0.25f : -0.25f;
    if (def->layout == SCRAP_LAYOUT_WEDGE)
        at.x += 0.6f * (half / 2 - fabsf(at.y));
    if (def->layout == SCRAP_LAYOUT_ARC && width > 1)
        at.x += 0.5f * (at.y * at.y / half - half / 2);
    return at;
}

scrap_vec2 sc_layout_slot(const scrap_formation_def *def, uint32_t slot) {
    scrap_vec2 at =
        def->layout == SCRAP_LAYOUT_RING ? ring_slot(def->slot_count, slot) : rank_slot(def, slot);
    return v2_rotate((scrap_rot){def->facing.x, def->facing.y}, v2_scale(at, def->spacing));
}

scrap_vec2 scrap_formation_slot(const scrap_formation_def *def, uint32_t slot) {
    scrap_formation_def own;
    bool good = sc_formation_read(NULL, def, &own) == SCRAP_OK && slot < own.slot_count;
    return good ? v2_add(own.anchor, sc_layout_slot(&own, slot)) : v2(0, 0);
}
