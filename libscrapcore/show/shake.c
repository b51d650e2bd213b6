#include <scrapcore/shake.h>

#include <scrapcore/noise.h>
#include <scrapcore/random.h>

#include "base/system.h"

#include <float.h>

/* The phase runs out along the noise and back, so that it stays small and never jumps. */
#define PHASE_PERIOD 2048.0f

enum {
    ACROSS,
    UP,
    ROLL
};

scrap_shake scrap_shake_make(uint64_t seed) {
    return (scrap_shake){.max_strength = 1,
                         .decay = 5,
                         .frequency = 25,
                         .roll = 0.05f,
                         .seed = (uint32_t)scrap_rng_make(seed).state};
}

static bool is_amount(float value) {
    return sc_within(value, 0, FLT_MAX);
}

static void raise_to(scrap_shake *shake, float strength) {
    shake->strength = scrap_clamp(strength, 0, shake->max_strength);
}

void scrap_shake_add(scrap_shake *shake, float amount) {
    if (shake && is_amount(amount))
        raise_to(shake, shake->strength + amount);
}

void scrap_shake_add_at(scrap_shake *shake, float amount, float distance, float reach) {
    if (is_amount(distance) && distance < reach)
        scrap_shake_add(shake, amount * (1 - distance / reach));
}

void scrap_shake_sustain(scrap_shake *shake, float amount) {
    if (shake && is_amount(amount) && amount > shake->strength)
        raise_to(shake, amount);
}

void scrap_shake_advance(scrap_shake *shake, float seconds) {
    if (!shake || !is_amount(seconds) || shake->strength == 0)
        return;
    float phase = shake->phase + shake->frequency * seconds;
    shake->phase = is_amount(phase) ? fmodf(phase, PHASE_PERIOD) : 0;
    raise_to(shake, scrap_ease_towards(shake->strength, 0, shake->decay, seconds));
}

static float wobble(const scrap_shake *shake, uint32_t axis) {
    if (!shake || !is_amount(shake->strength) || shake->strength == 0)
        return 0;
    /* Noise is zero at whole numbers, where a frequency equal to the frame rate would always land. */
    float place = fabsf(shake->phase - PHASE_PERIOD / 2) + 0.3f + 0.2f * (float)axis;
    return shake->strength * scrap_noise1((uint64_t)axis << 32 | shake->seed, place);
}

scrap_vec2 scrap_shake_offset(const scrap_shake *shake) {
    return scrap_v2(wobble(shake, ACROSS), wobble(shake, UP));
}

float scrap_shake_angle(const scrap_shake *shake) {
    return shake && isfinite(shake->roll) ? wobble(shake, ROLL) * shake->roll : 0;
}
