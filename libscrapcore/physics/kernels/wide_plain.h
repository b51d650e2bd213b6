/* The primitives of wide.h in plain C. These define what the other instruction sets must do. */
#include <math.h>
#include <string.h>

typedef union wide {
    float value[8];
    uint32_t bits[8];
} wide;

#define SC_EACH_LANE(field, expression)                                                                      \
    wide result;                                                                                             \
    for (int i = 0; i < 8; i++)                                                                              \
        result.field[i] = expression;                                                                        \
    return result

#define SC_BINARY(name, field, expression)                                                                   \
    static inline wide name(wide a, wide b) {                                                                \
        SC_EACH_LANE(field, expression);                                                                     \
    }
SC_BINARY(add, value, a.value[i] + b.value[i])
SC_BINARY(sub, value, a.value[i] - b.value[i])
SC_BINARY(mul, value, a.value[i] * b.value[i])
SC_BINARY(quotient, value, a.value[i] / b.value[i])
SC_BINARY(lesser, value, a.value[i] < b.value[i] ? a.value[i] : b.value[i])
SC_BINARY(greater, value, a.value[i] > b.value[i] ? a.value[i] : b.value[i])
SC_BINARY(below, bits, a.value[i] < b.value[i] ? UINT32_MAX : 0)
SC_BINARY(at_most, bits, a.value[i] <= b.value[i] ? UINT32_MAX : 0)
SC_BINARY(both, bits, a.bits[i] & b.bits[i])
SC_BINARY(either, bits, a.bits[i] | b.bits[i])
SC_BINARY(unless, bits, ~a.bits[i] & b.bits[i])

static inline wide splat(float value) {
    SC_EACH_LANE(value, value);
}
static inline wide load(const float *from) {
    wide result;
    memcpy(&result, from, sizeof result);
    return result;
}
static inline void store(float *to, wide a) {
    memcpy(to, &a, sizeof a);
}
static inline wide root(wide a) {
    SC_EACH_LANE(value, sqrtf(a.value[i]));
}
static inline wide pick(wide mask, wide a, wide b) {
    return either(both(mask, a), unless(mask, b));
}
static inline uint32_t bits_of(wide mask) {
    uint32_t bits = 0;
    for (int i = 0; i < 8; i++)
        bits |= mask.bits[i] >> 31 << i;
    return bits;
}
static inline wide shares_bits(const uint32_t *words, uint32_t bits) {
    SC_EACH_LANE(bits, words[i] & bits ? UINT32_MAX : 0);
}
static inline wide gather(const float *from, const uint32_t *at) {
    SC_EACH_LANE(value, from[at[i]]);
}

/* The greatest lane, in every lane. The sign of a zero is left open, so it serves comparisons only. */
static inline wide greatest(wide a) {
    float most = a.value[0];
    for (int i = 1; i < 8; i++)
        most = a.value[i] > most ? a.value[i] : most;
    return splat(most);
}

static inline wide load_two(const float *low, const float *high) {
    SC_EACH_LANE(value, i < 4 ? low[i] : high[i - 4]);
}
static inline void store_two(float *low, float *high, wide a) {
    memcpy(low, a.value, sizeof a / 2);
    memcpy(high, a.value + 4, sizeof a / 2);
}

/* Transposes the low halves of four values, and their high halves. */
static inline void transpose(wide *q) {
    wide old[4] = {q[0], q[1], q[2], q[3]};
    for (int row = 0; row < 4; row++)
        for (int i = 0; i < 8; i++)
            q[row].bits[i] = old[i % 4].bits[i / 4 * 4 + row];
}
