#include "kit/particles.h"

#include "kit/common.h"
#include "kit/rules.h"

#include <math.h>
#include <stdlib.h>

#define TICK (1.0f / KIT_TICK_RATE)

typedef struct particle {
    scrap_vec2 at, velocity, gravity;
    float age, life, kept_speed, angle, spin, size, end_size;
    kit_color color, end_color;
    const kit_sprite *sprite;
    int layer;
    bool additive;
} particle;

/* A ring, oldest first. */
struct kit_particles {
    particle ring[KIT_MAX_PARTICLES];
    int first, count;
    uint64_t draws;
};

static int slot(const kit_particles *particles, int nth) {
    return (particles->first + nth) % KIT_MAX_PARTICLES;
}

kit_particles *kit_particles_create(void) {
    return calloc(1, sizeof(kit_particles));
}

void kit_particles_destroy(kit_particles *particles) {
    free(particles);
}

void kit_particles_clear(kit_particles *particles) {
    particles->count = 0;
}

int kit_particles_count(const kit_particles *particles) {
    return particles->count;
}

float kit_random(kit_particles *particles, float low, float high) {
    particles->draws++;
    uint64_t bits = scrap_hash(&particles->draws, sizeof particles->draws);
    return low + (high - low) * (float)(bits >> 40) / (1 << 24);
}

static particle born(kit_particles *particles, const kit_burst *burst) {
    const kit_sprite *sprite = burst->sprite;
    bool animated = sprite && sprite->frames > 1;
    float life =
        animated && sprite->frames_per_second > 0 ? (float)sprite->frames / sprite->frames_per_second : 1;
    float heading = burst->angle + burst->spread * kit_random(particles, -0.5f, 0.5f);
    float speed = burst->speed * kit_random(particles, 1 - burst->vary, 1);
    float side = kit_random(particles, 0, SCRAP_TAU);
    float distance = burst->radius * sqrtf(kit_random(particles, 0, 1));
    particle new = {.at = scrap_vec2_add_scaled(burst->at, scrap_vec2_from_angle(side), distance),
                    .velocity = scrap_vec2_add_scaled(burst->velocity, scrap_vec2_from_angle(heading), speed),
                    .gravity = burst->gravity,
                    .kept_speed = expf(-burst->drag * TICK),
                    .angle = burst->spin != 0 ? side : 0,
                    .size = kit_or(burst->size, 1),
                    .color = burst->color ? burst->color : KIT_WHITE,
                    .sprite = sprite,
                    .layer = burst->layer,
                    .additive = burst->additive};
    new.life = scrap_max(kit_or(burst->life, life) * kit_random(particles, 1 - burst->vary, 1), TICK);
    new.spin = kit_random(particles, -burst->spin, burst->spin);
    new.end_size = kit_or(burst->end_size, new.size);
    new.end_color = burst->end_color ? burst->end_color : kit_fade(new.color, animated);
    return new;
}

void kit_emit(kit_particles *particles, const kit_burst *burst) {
    for (int i = kit_clamp(burst->count, 1, KIT_MAX_PARTICLES); i > 0; i--) {
        particles->ring[slot(particles, particles->count)] = born(particles, burst);
        if (particles->count < KIT_MAX_PARTICLES)
            particles->count++;
        else
            particles->first = slot(particles, 1);
    }
}

void kit_particles_tick(kit_particles *particles) {
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        particle p = particles->ring[slot(particles, i)];
        p.age += TICK;
        if (p.age >= p.life)
            continue;
        p.velocity.x = p.velocity.x * p.kept_speed + p.gravity.x * TICK;
        p.velocity.y = p.velocity.y * p.kept_speed + p.gravity.y * TICK;
        p.at = scrap_v2(p.at.x + p.velocity.x * TICK, p.at.y + p.velocity.y * TICK);
        particles->ring[slot(particles, kept++)] = p;
    }
    particles->count = kept;
}

void kit_draw_particles(kit_canvas *canvas, const kit_particles *particles, int layer, float alpha) {
    uint32_t white = UINT32_MAX;
    const kit_sprite square = {.width = 1, .height = 1, .frames = 1, .pixels = &white};
    float back = (1 - alpha) * TICK;
    for (int i = 0; i < particles->count; i++) {
        const particle *p = &particles->ring[slot(particles, i)];
        if (p->layer != layer)
            continue;
        const kit_sprite *sprite = p->sprite ? p->sprite : &square;
        float age = scrap_max(p->age - back, 0), done = age / p->life;
        kit_draw_sprite(canvas, sprite,
                        kit_to_screen(canvas, scrap_vec2_add_scaled(p->at, p->velocity, -back)),
                        (kit_look){.frame = (int)(done * (float)sprite->frames),
                                   .angle = p->angle + p->spin * age,
                                   .scale = scrap_lerp(p->size, p->end_size, done),
                                   .tint = kit_mix(p->color, p->end_color, done),
                                   .additive = p->additive});
    }
}
