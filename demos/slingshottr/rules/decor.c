/* What is only for show. It follows from a seed and the time, so it needs no state and never travels. */
#include "parts.h"

#include <math.h>

const float sling_parallax[SLING_LAYER_COUNT] = {0.2f, 0.55f, 1.25f};

/* More than half of the widest view, so that a layer covers the screen at the sector's edge. */
static const float view_margin = 50;

static void scatter(sling_backdrop *backdrop, scrap_rng *rng, uint32_t kind, uint32_t layer, uint32_t count,
                    float scale, float opacity) {
    float reach = SLING_SECTOR_HALF * sling_parallax[layer] + (layer == SLING_LAYER_FRONT ? 0 : view_margin);
    for (uint32_t i = 0; i < count && backdrop->count < SLING_MAX_DECOR; i++) {
        sling_decor *decor = &backdrop->decor[backdrop->count++];
        *decor = (sling_decor){.kind = kind, .layer = layer, .variant = scrap_rng_u32(rng)};
        decor->position.x = scrap_rng_range(rng, -reach, reach);
        decor->position.y = scrap_rng_range(rng, -reach, reach);
        decor->angle = kind == SLING_DECOR_STAR ? 0 : scrap_rng_range(rng, -SCRAP_PI, SCRAP_PI);
        decor->scale = scale * scrap_rng_range(rng, 0.7f, 1.3f);
        decor->opacity = opacity * scrap_rng_range(rng, 0.6f, 1);
    }
}

void sling_make_backdrop(const sling_sector *sector, sling_backdrop *backdrop) {
    scrap_rng rng = scrap_rng_make(sector->seed);
    sling_range range = sling_biome_types[sector->biome].crystals;
    uint32_t crystals = (uint32_t)scrap_rng_int(&rng, range.min, range.max);
    backdrop->count = 0;
    backdrop->angle = scrap_rng_range(&rng, -SCRAP_PI, SCRAP_PI);
    scatter(backdrop, &rng, SLING_DECOR_NEBULA, SLING_LAYER_BACK, crystals ? 26 : 14, 1.7f, 0.8f);
    scatter(backdrop, &rng, SLING_DECOR_STAR, SLING_LAYER_BACK, 130, 0.8f, 0.8f);
    scatter(backdrop, &rng, SLING_DECOR_NEBULA, SLING_LAYER_MIDDLE, crystals ? 30 : 12, 1.3f, 0.45f);
    scatter(backdrop, &rng, SLING_DECOR_STAR, SLING_LAYER_MIDDLE, 130, 1, 1);
    scatter(backdrop, &rng, SLING_DECOR_CRYSTAL, SLING_LAYER_MIDDLE, crystals, 0.8f, 0.7f);
    scatter(backdrop, &rng, SLING_DECOR_NEBULA, SLING_LAYER_FRONT, 24, 1.5f, 0.15f);
}

/* The copy of a repeating coordinate that is nearest to `centre`. */
static float nearest_copy(float value, float centre, float period) {
    return value - period * floorf((value - centre) / period + 0.5f);
}

static uint32_t meteors(scrap_rng *rng, float seconds, scrap_vec2 view_centre, sling_decor *passers) {
    static const float tile = 120;
    float heading = scrap_rng_range(rng, -2.7f, -2.2f);
    for (uint32_t i = 0; i < SLING_MAX_PASSERS; i++) {
        sling_decor *meteor = &passers[i];
        *meteor = (sling_decor){.kind = SLING_DECOR_METEOR, .variant = scrap_rng_u32(rng), .opacity = 1};
        meteor->scale = scrap_rng_range(rng, 0.5f, 1.4f);
        meteor->angle = heading + scrap_rng_range(rng, -0.05f, 0.05f);
        scrap_vec2 at =
            scrap_vec2_add_scaled(scrap_rng_in_circle(rng, tile), scrap_vec2_from_angle(meteor->angle),
                                  45 * meteor->scale * seconds);
        meteor->position =
            scrap_v2(nearest_copy(at.x, view_centre.x, tile), nearest_copy(at.y, view_centre.y, tile));
    }
    return SLING_MAX_PASSERS;
}

static uint32_t whales(scrap_rng *rng, float seconds, scrap_vec2 origin, sling_decor *passers) {
    enum {
        POD = 14
    };
    for (uint32_t i = 0; i < POD; i++) {
        sling_decor *whale = &passers[i];
        *whale = (sling_decor){.kind = SLING_DECOR_WHALE, .variant = scrap_rng_u32(rng), .opacity = 1};
        whale->scale = i % 3 == 2 ? 0.55f : scrap_rng_range(rng, 0.9f, 1.4f);
        /* The leaders pass the player, and the rest fan out behind them. */
        float lane = (i % 2 ? 1.0f : -1.0f) * (4 + (float)i * scrap_rng_range(rng, 1.5f, 3));
        float swell = 0.7f * seconds + (float)i;
        whale->position.x = origin.x + 26 + 8 * (float)i - 7 * seconds;
        whale->position.y = origin.y + lane + 1.5f * scrap_sin(swell);
        whale->angle = -0.12f * scrap_cos(swell);
    }
    return POD;
}

uint32_t sling_event_passers(const sling_game *game, scrap_vec2 view_centre, float alpha,
                             sling_decor *passers) {
    const sling_event *event = &game->run->event;
    if (event->stage != SCRAP_STAGE_MAIN ||
        (event->kind != SLING_EVENT_METEORS && event->kind != SLING_EVENT_WHALES))
        return 0;
    scrap_rng rng = scrap_rng_make(event->seed);
    float seconds = sling_seconds_since(game, event->stage_tick, alpha);
    uint32_t count = event->kind == SLING_EVENT_METEORS ? meteors(&rng, seconds, view_centre, passers)
                                                        : whales(&rng, seconds, event->origin, passers);
    float seconds_left = sling_event_types[event->kind].main.seconds - seconds;
    for (uint32_t i = 0; i < count; i++)
        passers[i].opacity = scrap_clamp(scrap_min(seconds, seconds_left / 2), 0, 1);
    return count;
}
