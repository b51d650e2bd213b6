/* For the suites of scrapcore-files: a scratch folder, a log of messages and a counted heap. */
#ifndef TESTS_FILES_SUPPORT_H
#define TESTS_FILES_SUPPORT_H

#include "support.h"

#include <scrapcore/files.h>

#include <stdio.h>
#include <string.h>

typedef struct desk {
    char folder[512];
    char log[4096]; /* The messages, each with a line ending. */
    char content[4096];
    test_heap heap;
} desk;

/* A test runs in a new, empty working folder with a desk as its state, and must free all it allocates. */
#define desk_test(test) cmocka_unit_test_setup_teardown(test, desk_open, desk_close)
int desk_open(void **state);
int desk_close(void **state);

/* A def that logs to the desk and allocates from its heap. */
scrap_file_def desk_file(desk *at, const char *path);

/* The same for text in memory, under the name `path`. */
scrap_file_def desk_text(desk *at, const char *path, const char *text);

void write_file(const char *path, const char *text);

/* It lasts until the next call. */
const char *read_file(desk *at, const char *path);

/* Checks all the messages since the last check. */
#define assert_log(at, expected)                                                                             \
    do {                                                                                                     \
        assert_string_equal((at)->log, expected);                                                            \
        (at)->log[0] = '\0';                                                                                 \
    } while (0)

/* The same for a part of them. */
#define assert_log_has(at, part) assert_log(at, strstr((at)->log, part) ? (at)->log : (part))

#endif
