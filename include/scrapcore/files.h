/** @file
 * What the readers of the scrapcore-files library share. They are in table_file.h, script_file.h,
 * string_file.h and settings_file.h; link with `pkg-config scrapcore-files`.
 *
 * Files are UTF-8, with or without a byte order mark, and with any line ending. Every problem goes to
 * the def's logger as "PATH:LINE: cause", or "PATH: cause" when it has no line. Nothing here is part of
 * a sim, and objects that share nothing can be used on different threads.
 */
#ifndef SCRAPCORE_FILES_H
#define SCRAPCORE_FILES_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** Which file, and the hooks to use for it. */
typedef struct scrap_file_def {
    uint32_t size;              /**< Set by scrap_default_file(). */
    uint32_t max_bytes;         /**< A larger file is refused. 1 to 2^28; default 4 MiB. */
    const char *path;           /**< Copied. With `text`, only a name for messages, and optional. */
    const char *text;           /**< Optional: the content, in place of the disk's. Copied. */
    size_t text_size;           /**< Bytes in `text`. */
    scrap_log_fn log;           /**< Receives each problem. NULL for none. */
    void *log_user;             /**< Passed to `log`. */
    scrap_allocate_fn allocate; /**< NULL, with `release`, for malloc and free. */
    scrap_release_fn release;   /**< Set with `allocate`. */
    void *allocator_user;       /**< Passed to both. */
} scrap_file_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_file_def_init(scrap_file_def *def, size_t size);

/** The default def for the file at `path`. */
static inline scrap_file_def scrap_default_file(const char *path) {
    scrap_file_def def;
    scrap_file_def_init(&def, sizeof def);
    def.path = path;
    return def;
}

/**
 * Replaces the file with any bytes, all or nothing: after a failure, a kill or a power cut it holds the
 * old content or the new. Makes missing folders, follows a symbolic link and keeps the permissions.
 * SCRAP_ERROR_IO on failure, also for a file that is write-protected.
 */
SCRAP_API scrap_result scrap_file_replace(const scrap_file_def *file, const void *bytes, size_t size);

/** Reports a problem that the caller found in the file as a whole, as "PATH: cause". */
SCRAP_API void scrap_file_report(const scrap_file_def *file, const char *cause);

SCRAP_END_DECLS

#endif
