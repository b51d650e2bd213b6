#include "physics/kernels/kernel.h"

#define ENTRY(type, name) .name = SC_KERNEL(name),
const sc_kernels SC_KERNEL(table) = {SC_EACH_KERNEL(ENTRY)};
