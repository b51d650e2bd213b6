/* What every reader stands on: the caller's hooks, the file's name, growing buffers and reports. */
#ifndef SCRAPCORE_FILES_SOURCE_H
#define SCRAPCORE_FILES_SOURCE_H

#include <scrapcore/files.h>

#include "base/system.h"

typedef struct scf_source {
    scrap_file_def def;
    uint32_t problems;
    bool out_of_memory; /* Stays set, so that a run of appends needs one check. */
} scf_source;

/* Bytes, or an array of structs. A NUL follows the content once there is any. Starts zeroed. */
typedef struct scf_buffer {
    char *data;
    size_t size, capacity;
} scf_buffer;

/* As sc_def_init() and sc_def_read(), which the core library does not export. */
void scf_def_init(void *def, size_t size, const void *defaults, size_t defaults_size);
scrap_result scf_def_read(scf_source *source, const char *name, const void *def, void *into,
                          size_t into_size);

/* The source borrows the def's path and text. */
scrap_result scf_source_init(scf_source *source, const scrap_file_def *def);

/* A zeroed object of `size` bytes whose first member is a copy of `source` with a path of its own. */
void *scf_object_create(scf_source *source, size_t size);
void scf_object_destroy(scf_source *object, size_t size);

/* Logs "PATH:LINE: sentence", without the line if it is 0, and returns `result`. */
scrap_result scf_report(scf_source *source, scrap_result result, uint32_t line, const char *format, ...)
    SC_PRINTF(4);

#define SCF_REQUIRE(source, holds, ...)                                                                      \
    do {                                                                                                     \
        if (!(holds)) {                                                                                      \
            scf_report(source, SCRAP_ERROR_ARGUMENT, 0, __VA_ARGS__);                                        \
            return SCRAP_ERROR_ARGUMENT;                                                                     \
        }                                                                                                    \
    } while (0)

/* SCRAP_ERROR_MEMORY if an allocation has failed since the last call. */
scrap_result scf_memory_result(scf_source *source);

/* Adds `size` bytes, zeros if `bytes` is NULL, and returns where they are, or NULL. */
void *scf_append(scf_source *source, scf_buffer *buffer, const void *bytes, size_t size);

/* Adds text with a NUL that counts as content, and returns its offset. */
uint32_t scf_append_string(scf_source *source, scf_buffer *buffer, const char *text, size_t length);

void scf_buffer_free(scf_source *source, scf_buffer *buffer);

/* Reads the def's text or else its file. SCRAP_ERROR_NOT_FOUND is the one failure left unreported. */
scrap_result scf_read(scf_source *source, scf_buffer *content);

/* See scrap_file_replace(). */
scrap_result scf_replace(scf_source *source, const void *bytes, size_t size);

/* Finds names that come twice, by their hashes. Starts zeroed. */
typedef struct scf_seen {
    scf_buffer slots;
} scf_seen;

/* Makes room for `count` names. */
bool scf_seen_init(scf_source *source, scf_seen *seen, size_t count);

/* Where the number kept for `hash` is: 0 until the caller sets it. */
uint32_t *scf_seen_slot(scf_seen *seen, uint64_t hash);

#endif
