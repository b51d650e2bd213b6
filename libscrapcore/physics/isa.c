/* Chooses the kernels for this processor. */
#include "physics/kernels/kernels.h"

const sc_kernels *sc_kernels_for(scrap_isa isa) {
#ifdef SC_HAS_AVX2
    if ((isa == SCRAP_ISA_AVX2 || isa == SCRAP_ISA_BEST) && __builtin_cpu_supports("avx2"))
        return &sc_avx2_table;
#endif
#ifdef SC_HAS_SSE2
    if (isa == SCRAP_ISA_SSE2 || isa == SCRAP_ISA_BEST)
        return &sc_sse2_table;
#endif
#ifdef SC_HAS_NEON
    if (isa == SCRAP_ISA_NEON || isa == SCRAP_ISA_BEST)
        return &sc_neon_table;
#endif
    return isa == SCRAP_ISA_PLAIN || isa == SCRAP_ISA_BEST ? &sc_plain_table : NULL;
}

bool scrap_isa_is_available(scrap_isa isa) {
    return sc_kernels_for(isa) != NULL;
}

const char *scrap_isa_name(scrap_isa isa) {
    static const char *const names[] = {"", "plain", "sse2", "avx2", "neon"};
    for (scrap_isa other = SCRAP_ISA_PLAIN; other <= SCRAP_ISA_NEON; other++)
        if (other == isa || (isa == SCRAP_ISA_BEST && sc_kernels_for(other) == sc_kernels_for(isa)))
            return names[other];
    return "unknown";
}
