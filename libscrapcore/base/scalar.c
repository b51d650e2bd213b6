/* Elementary functions from Taylor series in double, whose basic operations IEEE 754 fixes. */
#include <scrapcore/math2d.h>

#include <float.h>
#include <math.h>
#include <string.h>

#define PI 3.141592653589793
#define LN2 0.6931471805599453

scrap_rot scrap_rot_from_angle(float angle) {
    if (!isfinite(angle))
        return (scrap_rot){1, 0};
    double turned = fabsf(angle) > 1e6f ? fmod(angle, 2 * PI) : angle;
    double quarters = floor(turned * (2 / PI) + 0.5);
    double x = turned - quarters * (PI / 2), xx = x * x;
    float s =
        (float)(x * (1 + xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040 + xx * (1.0 / 362880))))));
    float c = (float)(1 + xx * (-0.5 + xx * (1.0 / 24 +
                                             xx * (-1.0 / 720 + xx * (1.0 / 40320 - xx * (1.0 / 3628800))))));
    switch ((uint32_t)(int32_t)quarters % 4) {
    case 0:
        return (scrap_rot){c, s};
    case 1:
        return (scrap_rot){-s, c};
    case 2:
        return (scrap_rot){-c, -s};
    default:
        return (scrap_rot){s, -c};
    }
}

float scrap_sin(float angle) {
    return scrap_rot_from_angle(angle).s;
}

float scrap_cos(float angle) {
    return scrap_rot_from_angle(angle).c;
}

/* x + sign x^3 / 3 + x^5 / 5 ...: the arc tangent for sign -1, the hyperbolic one for +1. |x| < 0.42. */
static double odd_series(double x, double sign) {
    static const double inverse_odd[] = {1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                         1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1};
    double sum = 0, xx = sign * x * x;
    for (size_t i = 0; i < sizeof inverse_odd / sizeof *inverse_odd; i++)
        sum = inverse_odd[i] + xx * sum;
    return x * sum;
}

static double angle_of(double x, double y) {
    double across = fabs(x), up = fabs(y);
    double ratio = across > up ? up / across : across / up;
    double angle =
        ratio > 0.41421356 ? PI / 4 + odd_series((ratio - 1) / (ratio + 1), -1) : odd_series(ratio, -1);
    if (up >= across)
        angle = PI / 2 - angle;
    if (x < 0)
        angle = PI - angle;
    return y < 0 ? -angle : angle;
}

float scrap_atan2(float y, float x) {
    return isfinite(x) && isfinite(y) && (x != 0 || y != 0) ? (float)angle_of(x, y) : 0;
}

float scrap_acos(float value) {
    double c = scrap_clamp(value, -1, 1);
    return (float)angle_of(c, sqrt(1 - c * c));
}

static float exponential(double power) {
    if (!(power >= -87))
        return 0;
    if (power > 88.7)
        return FLT_MAX;
    double twos = floor(power / LN2 + 0.5), x = power - twos * LN2, sum = 1;
    for (int n = 9; n >= 1; n--)
        sum = 1 + sum * x / n;
    uint64_t bits = (uint64_t)(1023 + (int32_t)twos) << 52;
    double scale;
    memcpy(&scale, &bits, sizeof scale);
    return (float)(sum * scale);
}

static double logarithm(float value) {
    int twos;
    double fraction = frexpf(scrap_min(value, FLT_MAX), &twos);
    if (fraction < 0.70710678) {
        fraction *= 2;
        twos--;
    }
    return twos * LN2 + 2 * odd_series((fraction - 1) / (fraction + 1), 1);
}

float scrap_exp(float power) {
    return exponential(power);
}

float scrap_log(float value) {
    return value > 0 ? (float)logarithm(value) : -FLT_MAX;
}

float scrap_pow(float base, float power) {
    if (power == 0)
        return 1;
    return base > 0 ? exponential(logarithm(base) * power) : 0;
}

float scrap_wrap_angle(float angle) {
    if (fabsf(angle) <= SCRAP_PI)
        return angle;
    double turned = isfinite(angle) ? fmod(angle, 2 * PI) : 0;
    return (float)(turned > PI ? turned - 2 * PI : turned < -PI ? turned + 2 * PI : turned);
}

float scrap_lerp(float a, float b, float t) {
    return t == 1 ? b : a + (b - a) * t;
}

float scrap_move_towards(float from, float to, float step) {
    return fabsf(to - from) <= step ? to : to > from ? from + step : from - step;
}

float scrap_ease_towards(float from, float to, float rate, float seconds) {
    float kept = scrap_exp(-rate * seconds), gap = (from - to) * kept;
    if (kept == 1)
        return from;
    /* Without these the gap would decay into denormals, or stall where a step rounds to nothing. */
    if (fabsf(gap) < 1e-6f)
        return to;
    return to + gap == from ? nextafterf(from, to) : to + gap;
}

int32_t scrap_round_to_int(float value) {
    double rounded = floor((double)value + 0.5);
    if (isnan(value))
        return 0;
    return rounded >= INT32_MAX ? INT32_MAX : rounded <= INT32_MIN ? INT32_MIN : (int32_t)rounded;
}
