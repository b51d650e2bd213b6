/* Whole files in and out, through POSIX. */
#include "source.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_LINKS = 16,
    MAX_DRAFT_NAMES = 100
};

static scrap_result report_errno(scf_source *source, int error, const char *what) {
    char cause[128] = "unknown error";
    (void)strerror_r(error, cause, sizeof cause);
    return scf_report(source, SCRAP_ERROR_IO, 0, "%s: %s.", what, cause);
}

static scrap_result report_too_large(scf_source *source) {
    return scf_report(source, SCRAP_ERROR_DATA, 0, "the file is larger than the limit of %u bytes.",
                      source->def.max_bytes);
}

static scrap_result read_all(scf_source *source, int file, scf_buffer *content) {
    struct stat facts;
    if (fstat(file, &facts) == 0 && !S_ISREG(facts.st_mode))
        return scf_report(source, SCRAP_ERROR_IO, 0, "this is a folder or a device, not a file.");
    for (;;) {
        char chunk[8192];
        ssize_t got = read(file, chunk, sizeof chunk);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0)
            return report_errno(source, errno, "the file cannot be read");
        if (!scf_append(source, content, chunk, (size_t)got) || got == 0)
            return scf_memory_result(source);
        if (content->size > source->def.max_bytes)
            return report_too_large(source);
    }
}

scrap_result scf_read(scf_source *source, scf_buffer *content) {
    if (source->def.text) {
        if (source->def.text_size > source->def.max_bytes)
            return report_too_large(source);
        scf_append(source, content, source->def.text, source->def.text_size);
        return scf_memory_result(source);
    }
    if (!source->def.path)
        return SCRAP_ERROR_NOT_FOUND;
    /* O_NONBLOCK, or opening a named pipe would wait for a writer. */
    int file = open(source->def.path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return errno == ENOENT ? SCRAP_ERROR_NOT_FOUND
                               : report_errno(source, errno, "the file cannot be read");
    scrap_result result = read_all(source, file, content);
    close(file);
    return result;
}

/* The steps of a save each return 0 or an errno. */

static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* A rename would replace a link itself, so the save goes to what it points at. */
static int follow_links(const char *path, char target[PATH_MAX]) {
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int i = 0; i < MAX_LINKS; i++) {
        char next[PATH_MAX];
        ssize_t length = readlink(target, next, sizeof next);
        if (length <= 0)
            return 0;
        size_t keep = next[0] == '/' ? 0 : folder_length(target);
        if (keep + (size_t)length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(target + keep, next, (size_t)length);
        target[keep + (size_t)length] = '\0';
    }
    return ELOOP;
}

static int make_folders(char *path) {
    int error = 0;
    for (char *slash = strchr(path + 1, '/'); slash && !error; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, 0777) != 0 && errno != EEXIST)
            error = errno;
        *slash = '/';
    }
    return error;
}

/* A name of its own, since other threads and processes may be saving the same file. */
static int open_draft(const char *target, char draft[PATH_MAX], int *file) {
    for (int attempt = 0; attempt < MAX_DRAFT_NAMES; attempt++) {
        if (snprintf(draft, PATH_MAX, "%s.%ld-%d.tmp", target, (long)getpid(), attempt) >= PATH_MAX)
            return ENAMETOOLONG;
        *file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (*file >= 0)
            return 0;
        if (errno != EEXIST)
            return errno;
    }
    return EEXIST;
}

static int write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t wrote = write(file, bytes, size);
        if (wrote < 0 && errno == EINTR)
            continue;
        if (wrote <= 0)
            return wrote < 0 ? errno : ENOSPC;
        bytes += wrote;
        size -= (size_t)wrote;
    }
    return fsync(file) == 0 ? 0 : errno;
}

/* Makes the rename last. Some file systems cannot, and the save is whole either way. */
static void sync_folder(char *path) {
    path[folder_length(path)] = '\0';
    int folder = open(path[0] ? path : ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
}

static int write_and_rename(const char *target, const struct stat *old, const void *bytes, size_t size) {
    char draft[PATH_MAX];
    int file = -1, error = open_draft(target, draft, &file);
    if (error)
        return error;
    if (old)
        (void)fchmod(file, old->st_mode & 0777);
    error = write_all(file, bytes, size);
    if (close(file) != 0 && !error)
        error = errno;
    if (!error && rename(draft, target) != 0)
        error = errno;
    if (error)
        unlink(draft);
    else
        sync_folder(draft);
    return error;
}

scrap_result scf_replace(scf_source *source, const void *bytes, size_t size) {
    char target[PATH_MAX];
    struct stat old;
    int error = follow_links(source->def.path, target);
    bool exists = !error && stat(target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return scf_report(source, SCRAP_ERROR_IO, 0, "not saved: this is a folder or a device, not a file.");
    if (exists && (!(old.st_mode & 0222) || access(target, W_OK) != 0))
        return scf_report(source, SCRAP_ERROR_IO, 0, "not saved: the file is write-protected.");
    if (!error)
        error = make_folders(target);
    if (!error)
        error = write_and_rename(target, exists ? &old : NULL, bytes, size);
    return error ? report_errno(source, error, "not saved, and what was saved before is unchanged")
                 : SCRAP_OK;
}

scrap_result scrap_file_replace(const scrap_file_def *file, const void *bytes, size_t size) {
    scf_source source;
    SC_TRY(scf_source_init(&source, file));
    SCF_REQUIRE(&source, source.def.path, "path is NULL.");
    SCF_REQUIRE(&source, bytes || size == 0, "bytes is NULL.");
    return scf_replace(&source, bytes, size);
}
