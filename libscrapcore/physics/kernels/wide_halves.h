/* The primitives of wide.h as two halves of four, on SSE2 or NEON. wide_plain.h says what each means. */
#ifdef SC_ISA_NEON
#include <arm_neon.h>

typedef float32x4_t half;
#define SC_ON(sse2, neon) neon
#define SC_BITS(a) vreinterpretq_u32_f32(a)
#define SC_FLOATS(a) vreinterpretq_f32_u32(a)

SC_INLINE uint32_t half_bits(half mask) {
    static const uint32_t lane_bits[4] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(SC_BITS(mask), vld1q_u32(lane_bits)));
}
SC_INLINE half half_shares_bits(const uint32_t *words, uint32_t bits) {
    return SC_FLOATS(vtstq_u32(vld1q_u32(words), vdupq_n_u32(bits)));
}
#else
#include <emmintrin.h>

typedef __m128 half;
#define SC_ON(sse2, neon) sse2

SC_INLINE uint32_t half_bits(half mask) {
    return (uint32_t)_mm_movemask_ps(mask);
}
SC_INLINE half half_shares_bits(const uint32_t *words, uint32_t bits) {
    __m128i shared = _mm_and_si128(_mm_loadu_si128((const __m128i *)words), _mm_set1_epi32((int)bits));
    return _mm_castsi128_ps(_mm_xor_si128(_mm_cmpeq_epi32(shared, _mm_setzero_si128()), _mm_set1_epi32(-1)));
}
#endif

typedef struct wide {
    half low, high;
} wide;

#define SC_BINARY(name, sse2, neon)                                                                          \
    SC_INLINE half half_##name(half a, half b) {                                                             \
        return SC_ON(sse2, neon);                                                                            \
    }                                                                                                        \
    SC_INLINE wide name(wide a, wide b) {                                                                    \
        return (wide){half_##name(a.low, b.low), half_##name(a.high, b.high)};                               \
    }
SC_BINARY(add, _mm_add_ps(a, b), vaddq_f32(a, b))
SC_BINARY(sub, _mm_sub_ps(a, b), vsubq_f32(a, b))
SC_BINARY(mul, _mm_mul_ps(a, b), vmulq_f32(a, b))
SC_BINARY(quotient, _mm_div_ps(a, b), vdivq_f32(a, b))
/* NEON's own minimum and maximum treat signed zeros and NaN differently. */
SC_BINARY(lesser, _mm_min_ps(a, b), vbslq_f32(vcltq_f32(a, b), a, b))
SC_BINARY(greater, _mm_max_ps(a, b), vbslq_f32(vcgtq_f32(a, b), a, b))
SC_BINARY(below, _mm_cmplt_ps(a, b), SC_FLOATS(vcltq_f32(a, b)))
SC_BINARY(at_most, _mm_cmple_ps(a, b), SC_FLOATS(vcleq_f32(a, b)))
SC_BINARY(both, _mm_and_ps(a, b), SC_FLOATS(vandq_u32(SC_BITS(a), SC_BITS(b))))
SC_BINARY(either, _mm_or_ps(a, b), SC_FLOATS(vorrq_u32(SC_BITS(a), SC_BITS(b))))
SC_BINARY(unless, _mm_andnot_ps(a, b), SC_FLOATS(vbicq_u32(SC_BITS(b), SC_BITS(a))))
SC_BINARY(zip_low, _mm_unpacklo_ps(a, b), vzip1q_f32(a, b))
SC_BINARY(zip_high, _mm_unpackhi_ps(a, b), vzip2q_f32(a, b))

#define half_splat SC_ON(_mm_set1_ps, vdupq_n_f32)
#define half_load SC_ON(_mm_loadu_ps, vld1q_f32)
#define half_store SC_ON(_mm_storeu_ps, vst1q_f32)
#define half_root SC_ON(_mm_sqrt_ps, vsqrtq_f32)

SC_INLINE wide splat(float value) {
    return (wide){half_splat(value), half_splat(value)};
}
SC_INLINE wide load_two(const float *low, const float *high) {
    return (wide){half_load(low), half_load(high)};
}
SC_INLINE void store_two(float *low, float *high, wide a) {
    half_store(low, a.low);
    half_store(high, a.high);
}
SC_INLINE wide load(const float *from) {
    return load_two(from, from + 4);
}
SC_INLINE void store(float *to, wide a) {
    store_two(to, to + 4, a);
}
SC_INLINE wide root(wide a) {
    return (wide){half_root(a.low), half_root(a.high)};
}
SC_INLINE wide pick(wide mask, wide a, wide b) {
    return either(both(mask, a), unless(mask, b));
}
SC_INLINE uint32_t bits_of(wide mask) {
    return half_bits(mask.low) | half_bits(mask.high) << 4;
}
SC_INLINE wide shares_bits(const uint32_t *words, uint32_t bits) {
    return (wide){half_shares_bits(words, bits), half_shares_bits(words + 4, bits)};
}
SC_INLINE wide gather(const float *from, const uint32_t *at) {
    float lanes[8];
    for (int i = 0; i < 8; i++)
        lanes[i] = from[at[i]];
    return load(lanes);
}
SC_INLINE wide greatest(wide a) {
    half most = half_greater(a.low, a.high);
    for (int i = 0; i < 2; i++)
        most = half_greater(half_zip_low(most, most), half_zip_high(most, most));
    return (wide){most, most};
}
SC_INLINE void transpose(wide *q) {
    wide low = zip_low(q[0], q[2]), next_low = zip_low(q[1], q[3]);
    wide high = zip_high(q[0], q[2]), next_high = zip_high(q[1], q[3]);
    q[0] = zip_low(low, next_low);
    q[1] = zip_high(low, next_low);
    q[2] = zip_low(high, next_high);
    q[3] = zip_high(high, next_high);
}
