/* Eight floats at a time. Every instruction set has eight lanes and only exactly rounded operations,
 * so all of them give the same bits. A mask is a `wide` whose lanes are all ones or all zeros. */
#ifndef SCRAPCORE_PHYSICS_WIDE_H
#define SCRAPCORE_PHYSICS_WIDE_H

#include <stdint.h>

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define SC_SANITIZED
#endif
#endif

/* In plain C or under a sanitizer, forced inlining makes each kernel take minutes to compile. */
#if defined(__GNUC__) && !defined(SC_ISA_PLAIN) && !defined(__SANITIZE_ADDRESS__) && !defined(SC_SANITIZED)
#define SC_INLINE static inline __attribute__((always_inline))
#else
#define SC_INLINE static inline
#endif

#if defined(SC_ISA_AVX2)
#include "physics/kernels/wide_avx2.h"
#define SC_KERNEL(name) sc_avx2_##name
#elif defined(SC_ISA_SSE2)
#include "physics/kernels/wide_halves.h"
#define SC_KERNEL(name) sc_sse2_##name
#elif defined(SC_ISA_NEON)
#include "physics/kernels/wide_halves.h"
#define SC_KERNEL(name) sc_neon_##name
#else
#include "physics/kernels/wide_plain.h"
#define SC_KERNEL(name) sc_plain_##name
#endif

SC_INLINE wide zero(void) {
    return splat(0);
}
/* a + b c and a - b c, rounded twice. */
SC_INLINE wide mad(wide a, wide b, wide c) {
    return add(a, mul(b, c));
}
SC_INLINE wide msub(wide a, wide b, wide c) {
    return sub(a, mul(b, c));
}
SC_INLINE wide scale(wide a, float factor) {
    return mul(a, splat(factor));
}
SC_INLINE wide negate(wide a) {
    return sub(zero(), a);
}
SC_INLINE wide magnitude(wide a) {
    return unless(splat(-0.0f), a);
}
/* NaN gives -limit. */
SC_INLINE wide within(wide a, wide limit) {
    return lesser(greater(a, negate(limit)), limit);
}
SC_INLINE wide positive(wide a) {
    return below(zero(), a);
}
SC_INLINE wide mask_of(uint32_t bits) {
    static const uint32_t lane_bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    return shares_bits(lane_bits, bits);
}
SC_INLINE void store_if(wide mask, float *to, wide value) {
    store(to, pick(mask, value, load(to)));
}

/* Eight groups of four floats, at offsets, as four values. */
SC_INLINE void load_quads(const float *from, const uint32_t *at, wide *q) {
    q[0] = load_two(from + at[0], from + at[4]);
    q[1] = load_two(from + at[1], from + at[5]);
    q[2] = load_two(from + at[2], from + at[6]);
    q[3] = load_two(from + at[3], from + at[7]);
    transpose(q);
}
/* All places are read before the first store, for the reason given at SC_BATCH. */
SC_INLINE void store_quads(float *to, const uint32_t *at, wide a, wide b, wide c, wide d) {
    wide q[4] = {a, b, c, d};
    float *places[8] = {to + at[0], to + at[1], to + at[2], to + at[3],
                        to + at[4], to + at[5], to + at[6], to + at[7]};
    transpose(q);
    store_two(places[0], places[4], q[0]);
    store_two(places[1], places[5], q[1]);
    store_two(places[2], places[6], q[2]);
    store_two(places[3], places[7], q[3]);
}

/* Eight vectors, or eight rotations as (cosine, sine). */
typedef struct wide2 {
    wide x, y;
} wide2;

SC_INLINE wide2 load2(const float *x, const float *y) {
    return (wide2){load(x), load(y)};
}
SC_INLINE void store2(float *x, float *y, wide2 v) {
    store(x, v.x);
    store(y, v.y);
}
SC_INLINE wide2 splat2(float x, float y) {
    return (wide2){splat(x), splat(y)};
}
SC_INLINE wide2 add2(wide2 a, wide2 b) {
    return (wide2){add(a.x, b.x), add(a.y, b.y)};
}
SC_INLINE wide2 sub2(wide2 a, wide2 b) {
    return (wide2){sub(a.x, b.x), sub(a.y, b.y)};
}
SC_INLINE wide2 mul2(wide2 a, wide factor) {
    return (wide2){mul(a.x, factor), mul(a.y, factor)};
}
SC_INLINE wide2 mad2(wide2 a, wide2 b, wide factor) {
    return add2(a, mul2(b, factor));
}
SC_INLINE wide2 perp2(wide2 a) {
    return (wide2){negate(a.y), a.x};
}
SC_INLINE wide2 only2(wide mask, wide2 a) {
    return (wide2){both(mask, a.x), both(mask, a.y)};
}
SC_INLINE wide2 pick2(wide mask, wide2 a, wide2 b) {
    return (wide2){pick(mask, a.x, b.x), pick(mask, a.y, b.y)};
}
SC_INLINE wide dot2(wide2 a, wide2 b) {
    return mad(mul(a.x, b.x), a.y, b.y);
}
SC_INLINE wide cross2(wide2 a, wide2 b) {
    return msub(mul(a.x, b.y), a.y, b.x);
}
SC_INLINE wide2 rotate2(wide2 q, wide2 v) {
    return (wide2){msub(mul(q.x, v.x), q.y, v.y), mad(mul(q.y, v.x), q.x, v.y)};
}
SC_INLINE wide2 unrotate2(wide2 q, wide2 v) {
    return (wide2){dot2(q, v), cross2(q, v)};
}

/* The rotation by an angle of at most half a turn: a series for a quarter of it, doubled twice. */
SC_INLINE wide2 rotation_by(wide angle) {
    wide t = scale(angle, 0.25f), square = mul(t, t), one = splat(1);
    wide sine = msub(splat(1.0f / 6), square, msub(splat(1.0f / 120), square, splat(1.0f / 5040)));
    wide cosine = msub(splat(0.5f), square, msub(splat(1.0f / 24), square, splat(1.0f / 728)));
    wide2 q = {msub(one, square, cosine), mul(t, msub(one, square, sine))};
    q = rotate2(q, q);
    return rotate2(q, q);
}

#endif
