#ifndef TESTS_FUZZ_FILE_H
#define TESTS_FUZZ_FILE_H

#include "fuzz.h"

#include <scrapcore/files.h>

/* The input as a file's content. */
static inline scrap_file_def file_of(const void *data, size_t size, uint32_t *problems) {
    scrap_file_def file = scrap_default_file("input");
    file.text = size > 0 ? data : "";
    file.text_size = size;
    file.log = count_problem;
    file.log_user = problems;
    return file;
}

#endif
