#include "hellrot/view/motes.h"

#include "kit/rules.h"

#define TICK (1.0f / KIT_TICK_RATE)

void hellrot_emit(hellrot_motes *motes, const hellrot_spray *spray, scrap_vec3 at, scrap_vec3 drift) {
    for (int i = 0; spray && i < spray->count; i++) {
        uint32_t seed = motes->emitted++;
        float life = spray->life * (0.5f + hellrot_dice(seed, 0) / 2);
        float speed = spray->speed * (0.5f + hellrot_dice(seed, 1) / 2);
        motes->items[seed % HELLROT_MAX_MOTES] = (struct hellrot_mote){
            .spray = spray,
            .at = at,
            .velocity = scrap_vec3_add_scaled(drift, hellrot_any_direction(seed), speed),
            .left = life,
            .life = life,
            .angle = SCRAP_TAU * hellrot_dice(seed, 2),
            .spin = (hellrot_dice(seed, 3) - 0.5f) * (spray->texture == TEXTURE_SCRAP ? 24.0f : 2.0f)};
    }
}

void hellrot_motes_tick(hellrot_motes *motes) {
    for (struct hellrot_mote *mote = motes->items; mote < motes->items + HELLROT_MAX_MOTES; mote++) {
        if (mote->left <= 0)
            continue;
        mote->left -= TICK;
        mote->angle += mote->spin * TICK;
        mote->velocity.y -= mote->spray->gravity * TICK;
        mote->velocity = scrap_vec3_scale(mote->velocity, 1 / (1 + mote->spray->drag * TICK));
        mote->at = scrap_vec3_add_scaled(mote->at, mote->velocity, TICK);
    }
}

void hellrot_show_motes(const hellrot_motes *motes, hellrot_frame *frame, scrap_vec3 viewer, float alpha) {
    for (const struct hellrot_mote *mote = motes->items; mote < motes->items + HELLROT_MAX_MOTES; mote++) {
        if (mote->left <= 0)
            continue;
        const hellrot_spray *spray = mote->spray;
        scrap_vec3 at = scrap_vec3_add_scaled(mote->at, mote->velocity, (alpha - 1) * TICK);
        float share = mote->left / mote->life, radius = spray->radius + spray->growth * (1 - share * share);
        float opacity = scrap_min(2 * share, scrap_vec3_distance(at, viewer) / (2 * radius + 0.2f) - 1);
        if (opacity > 0)
            hellrot_add_gleam(frame,
                              (hellrot_gleam){spray->texture == TEXTURE_BEAM ? GLEAM_BEAM : GLEAM_FACING,
                                              spray->texture, at,
                                              scrap_vec3_add_scaled(at, mote->velocity, -0.035f), radius,
                                              mote->angle, kit_fade(spray->color, opacity), spray->additive});
    }
}
