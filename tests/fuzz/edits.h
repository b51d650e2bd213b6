/* Reads a fuzzer's input as edits to the packets of a real session, which gets it past the handshake. */
#ifndef TESTS_FUZZ_EDITS_H
#define TESTS_FUZZ_EDITS_H

#include "tap.h"

void begin_edits(const uint8_t *data, size_t size);
bool edits_remain(void);

/* For a tap's `meddle`: applies the next edit, and seals the packet as its sender would. */
void edit_packet(tap *self, uint64_t address, uint8_t *bytes, size_t size);

#endif
