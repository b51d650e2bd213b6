#include "quality.h"

#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A stretch is counted under the upper bits of its float, which keeps it to within 0.2%.
enum {
    BIN_SHIFT = 14,
    BIN_COUNT = 1 << (31 - BIN_SHIFT)
};

struct quality {
    const scene *scene;
    unsigned scores;
    body_state *states;
    double start_energy, peak_energy;
    double worst_stretch, worst_rope_stretch;
    uint64_t stretch_count;
    uint32_t stretch_bins[BIN_COUNT];
};

void read_states(const scene *s, const engine *e, const void *world, body_state *states) {
    for (uint32_t i = 0; i < s->body_count; i++)
        states[i] = e->state(world, i);
}

// A simulation that has broken down must not pass for a good one.
static double worse(double so_far, double value) {
    return isnan(value) ? HUGE_VAL : fmax(so_far, value);
}

// Kinetic energy, plus the potential energy gained since the start.
static double energy(const quality *q) {
    double total = 0;
    for (uint32_t i = 0; i < q->scene->body_count; i++) {
        const scene_body *body = &q->scene->bodies[i];
        const body_state *now = &q->states[i];
        double speed_squared = now->velocity.x * now->velocity.x + now->velocity.y * now->velocity.y;
        total += (body->mass * speed_squared + body->inertia * now->spin * now->spin) / 2;
        total += body->mass * q->scene->gravity * (now->position.y - body->position.y);
    }
    return total;
}

quality *quality_create(const scene *s, unsigned scores) {
    quality *q = allocate(1, sizeof *q);
    q->scene = s;
    q->scores = scores;
    q->states = allocate(s->body_count, sizeof *q->states);
    for (uint32_t i = 0; i < s->body_count; i++) {
        const scene_body *body = &s->bodies[i];
        q->states[i] =
            (body_state){.position = body->position, .velocity = body->velocity, .spin = body->spin};
    }
    q->start_energy = q->peak_energy = energy(q);
    return q;
}

static double span(const quality *q, const scene_tether *tether) {
    const body_state *a = &q->states[tether->a], *b = &q->states[tether->b];
    double x = b->position.x - a->position.x - tether->anchor_x * a->cosine;
    double y = b->position.y - a->position.y - tether->anchor_x * a->sine;
    return sqrt(x * x + y * y);
}

static void count_stretch(quality *q, double stretch) {
    float rounded = fabsf((float)stretch);
    uint32_t bits;
    memcpy(&bits, &rounded, sizeof bits);
    q->stretch_bins[bits >> BIN_SHIFT]++;
    q->stretch_count++;
    q->worst_stretch = fmax(q->worst_stretch, stretch);
}

static double stretch_quantile(const quality *q, double share) {
    uint32_t bin = 0;
    for (uint64_t seen = q->stretch_bins[0]; (double)seen < share * (double)q->stretch_count;)
        seen += q->stretch_bins[++bin];
    uint32_t bits = bin << BIN_SHIFT;
    float stretch;
    memcpy(&stretch, &bits, sizeof stretch);
    return stretch;
}

void quality_sample(quality *q, const engine *e, const void *world) {
    const scene *s = q->scene;
    if (s->tether_count == 0)
        return;
    read_states(s, e, world, q->states);
    double rope_span = 0, rope_length = 0;
    for (uint32_t i = 0; i < s->tether_count; i++) {
        double distance = span(q, &s->tethers[i]);
        count_stretch(q, worse(0, distance / s->tethers[i].length - 1));
        rope_span += distance;
        rope_length += s->tethers[i].length;
        if (s->rope_links && (i + 1) % s->rope_links == 0) {
            q->worst_rope_stretch = worse(q->worst_rope_stretch, rope_span / rope_length - 1);
            rope_span = rope_length = 0;
        }
    }
    if (q->scores & SCORE_ENERGY_KEPT)
        q->peak_energy = worse(q->peak_energy, energy(q));
}

static uint32_t count_escapes(const quality *q) {
    const scene *s = q->scene;
    uint32_t escapes = 0;
    for (uint32_t i = 0; i < s->body_count; i++) {
        vec2 at = q->states[i].position, center = s->bodies[i].pen_center;
        bool inside =
            fabs(at.x - center.x) < s->pen_half_size.x && fabs(at.y - center.y) < s->pen_half_size.y;
        escapes += !s->bodies[i].is_static && !inside;
    }
    return escapes;
}

static uint32_t count_sleepers(const scene *s, const engine *e, const void *world) {
    uint32_t sleepers = 0;
    for (uint32_t i = 0; i < s->body_count; i++)
        sleepers += !s->bodies[i].is_static && e->is_asleep(world, i);
    return sleepers;
}

static void score_energy(const quality *q, figures *result) {
    if (q->scores & SCORE_ENERGY_LEFT)
        set_figure(result, FIGURE_ENERGY_LEFT, 100 * energy(q) / q->start_energy);
    if (q->scores & SCORE_ENERGY_KEPT) {
        double drop = hanging_energy(q->scene);
        set_figure(result, FIGURE_ENERGY_KEPT, 100 * (drop + energy(q)) / (drop + q->start_energy));
        set_figure(result, FIGURE_ENERGY_PEAK, 100 * (drop + q->peak_energy) / (drop + q->start_energy));
    }
}

void quality_finish(quality *q, const engine *e, const void *world, figures *result) {
    const scene *s = q->scene;
    read_states(s, e, world, q->states);
    score_energy(q, result);
    if (s->tether_count) {
        set_figure(result, FIGURE_STRETCH, 100 * q->worst_stretch);
        set_figure(result, FIGURE_STRETCH_P99, 100 * stretch_quantile(q, 0.99));
    }
    if (s->rope_links)
        set_figure(result, FIGURE_STRETCH_TOTAL, 100 * q->worst_rope_stretch);
    if (s->pen_half_size.x > 0)
        set_figure(result, FIGURE_ESCAPES, count_escapes(q));
    if (s->sleep)
        set_figure(result, FIGURE_ASLEEP, 100.0 * count_sleepers(s, e, world) / s->dynamic_count);
    if (q->scores & SCORE_TOP_BOX) {
        uint32_t top = s->dynamic_count - 1;
        set_figure(result, FIGURE_SINK, s->bodies[top].position.y - q->states[top].position.y);
        set_figure(result, FIGURE_DRIFT, q->states[top].position.x - s->bodies[top].position.x);
    }
    free(q->states);
    free(q);
}
