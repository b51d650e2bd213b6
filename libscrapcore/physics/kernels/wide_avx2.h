/* The primitives of wide.h on AVX2. wide_plain.h says what each one means. */
#include <immintrin.h>

typedef __m256 wide;

#define SC_BINARY(name, expression)                                                                          \
    SC_INLINE wide name(wide a, wide b) {                                                                    \
        return expression;                                                                                   \
    }
SC_BINARY(add, _mm256_add_ps(a, b))
SC_BINARY(sub, _mm256_sub_ps(a, b))
SC_BINARY(mul, _mm256_mul_ps(a, b))
SC_BINARY(quotient, _mm256_div_ps(a, b))
SC_BINARY(lesser, _mm256_min_ps(a, b))
SC_BINARY(greater, _mm256_max_ps(a, b))
SC_BINARY(below, _mm256_cmp_ps(a, b, _CMP_LT_OQ))
SC_BINARY(at_most, _mm256_cmp_ps(a, b, _CMP_LE_OQ))
SC_BINARY(both, _mm256_and_ps(a, b))
SC_BINARY(either, _mm256_or_ps(a, b))
SC_BINARY(unless, _mm256_andnot_ps(a, b))

SC_INLINE wide splat(float value) {
    return _mm256_set1_ps(value);
}
SC_INLINE wide load(const float *from) {
    return _mm256_loadu_ps(from);
}
SC_INLINE void store(float *to, wide a) {
    _mm256_storeu_ps(to, a);
}
SC_INLINE wide root(wide a) {
    return _mm256_sqrt_ps(a);
}
SC_INLINE wide pick(wide mask, wide a, wide b) {
    return _mm256_blendv_ps(b, a, mask);
}
SC_INLINE uint32_t bits_of(wide mask) {
    return (uint32_t)_mm256_movemask_ps(mask);
}
SC_INLINE wide shares_bits(const uint32_t *words, uint32_t bits) {
    __m256i shared =
        _mm256_and_si256(_mm256_loadu_si256((const __m256i *)words), _mm256_set1_epi32((int)bits));
    __m256i none = _mm256_cmpeq_epi32(shared, _mm256_setzero_si256());
    return _mm256_castsi256_ps(_mm256_xor_si256(none, _mm256_set1_epi32(-1)));
}
SC_INLINE wide gather(const float *from, const uint32_t *at) {
    return _mm256_setr_ps(from[at[0]], from[at[1]], from[at[2]], from[at[3]], from[at[4]], from[at[5]],
                          from[at[6]], from[at[7]]);
}
SC_INLINE wide greatest(wide a) {
    a = greater(a, _mm256_permute2f128_ps(a, a, 1));
    a = greater(a, _mm256_permute_ps(a, 0x4E));
    return greater(a, _mm256_permute_ps(a, 0xB1));
}

SC_INLINE wide load_two(const float *low, const float *high) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(low)), _mm_loadu_ps(high), 1);
}
SC_INLINE void store_two(float *low, float *high, wide a) {
    _mm_storeu_ps(low, _mm256_castps256_ps128(a));
    _mm_storeu_ps(high, _mm256_extractf128_ps(a, 1));
}
SC_INLINE void transpose(wide *q) {
    wide low = _mm256_unpacklo_ps(q[0], q[1]), high = _mm256_unpackhi_ps(q[0], q[1]);
    wide next_low = _mm256_unpacklo_ps(q[2], q[3]), next_high = _mm256_unpackhi_ps(q[2], q[3]);
    q[0] = _mm256_shuffle_ps(low, next_low, 0x44);
    q[1] = _mm256_shuffle_ps(low, next_low, 0xEE);
    q[2] = _mm256_shuffle_ps(high, next_high, 0x44);
    q[3] = _mm256_shuffle_ps(high, next_high, 0xEE);
}
