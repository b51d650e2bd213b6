/* A host program may flush denormals or round another way, which would change results. */
#ifndef SCRAPCORE_BASE_FLOAT_MODE_H
#define SCRAPCORE_BASE_FLOAT_MODE_H

#include <stdint.h>

typedef uint64_t sc_float_mode;

/* Sets the IEEE default on this thread and returns the mode that it had. */
sc_float_mode sc_float_mode_enter(void);
void sc_float_mode_leave(sc_float_mode mode);

#endif
