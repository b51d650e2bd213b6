#include "base/float_mode.h"

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>

/* Round to nearest, keep denormals, mask every exception. The low bits are only sticky flags. */
enum {
    DEFAULT_MODE = 0x1F80,
    CONTROL_BITS = 0xFFC0
};

static sc_float_mode read_mode(void) {
    return _mm_getcsr() & CONTROL_BITS;
}
static void write_mode(sc_float_mode mode) {
    _mm_setcsr((unsigned)mode);
}

#elif defined(__aarch64__) && defined(__GNUC__)
enum {
    DEFAULT_MODE = 0
};

static sc_float_mode read_mode(void) {
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}
static void write_mode(sc_float_mode mode) {
    __asm__ volatile("msr fpcr, %0" : : "r"(mode));
}

#else
/* WebAssembly has one mode only. */
enum {
    DEFAULT_MODE = 0
};

static sc_float_mode read_mode(void) {
    return DEFAULT_MODE;
}
static void write_mode(sc_float_mode mode) {
    (void)mode;
}
#endif

sc_float_mode sc_float_mode_enter(void) {
    sc_float_mode mode = read_mode();
    if (mode != DEFAULT_MODE)
        write_mode(DEFAULT_MODE);
    return mode;
}

void sc_float_mode_leave(sc_float_mode mode) {
    if (mode != DEFAULT_MODE)
        write_mode(mode);
}
