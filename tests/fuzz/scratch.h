/* For readers that need real files: a folder that lasts as long as the process. */
#ifndef TESTS_FUZZ_SCRATCH_H
#define TESTS_FUZZ_SCRATCH_H

#include <stddef.h>

const char *scratch_folder(void);

/* Returns the file's path, which lasts until the next call. */
const char *write_scratch_file(const char *name, const void *bytes, size_t size);

#endif
