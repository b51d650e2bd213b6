#include "rules/parts.h"

/* high x 2^32 + low: room for any amount times any divisor. */
typedef struct wide {
    uint64_t high;
    uint32_t low;
} wide;

/* A wide number stops here, which is above SCRAP_MAX_AMOUNT after any division. */
#define HIGH_LIMIT ((uint64_t)1 << 62)

static wide widen(uint64_t value) {
    return (wide){value >> 32, (uint32_t)value};
}

static wide multiply_add(wide value, uint32_t factor, uint64_t addend) {
    if (factor != 0 && value.high > HIGH_LIMIT / factor)
        return (wide){HIGH_LIMIT, 0};
    uint64_t low = (uint64_t)value.low * factor + (uint32_t)addend;
    return (wide){value.high * factor + (low >> 32) + (addend >> 32), (uint32_t)low};
}

static int64_t divide(wide value, uint32_t divisor, uint32_t rounding) {
    if (value.high / divisor > (uint64_t)SCRAP_MAX_AMOUNT >> 32)
        return SCRAP_MAX_AMOUNT;
    uint64_t rest = (value.high % divisor) << 32 | value.low;
    uint64_t quotient = ((value.high / divisor) << 32) + rest / divisor, remainder = rest % divisor;
    bool up = rounding == SCRAP_ROUND_NEAREST ? 2 * remainder >= divisor
                                              : rounding != SCRAP_ROUND_DOWN && remainder > 0;
    return sc_amount_add((int64_t)quotient, up);
}

int64_t scrap_fraction_of(int64_t amount, scrap_fraction fraction, scrap_rounding rounding) {
    if (amount < 0 || fraction.denominator == 0)
        return 0;
    return divide(multiply_add(widen((uint64_t)amount), fraction.numerator, 0), fraction.denominator,
                  rounding);
}

int64_t scrap_growth_at(scrap_growth growth, uint32_t n) {
    wide sum = multiply_add(widen(growth.cube), n, growth.square);
    sum = multiply_add(sum, n, growth.linear);
    sum = multiply_add(sum, n, growth.constant);
    int64_t value = divide(sum, sc_max_u32(growth.divisor, 1), growth.rounding);
    /* Even at 1% the value reaches the limit, or stands still, within 4200 rounds. */
    for (uint32_t i = 0; i < n && value < SCRAP_MAX_AMOUNT; i++) {
        int64_t gain = divide(multiply_add(widen((uint64_t)value), growth.percent, 0), 100, growth.rounding);
        if (gain == 0)
            break;
        value = sc_amount_add(value, gain);
    }
    return value;
}
