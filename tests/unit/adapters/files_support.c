#include "files_support.h"

#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

int desk_open(void **state) {
    desk *at = *state = calloc(1, sizeof *at);
    if (!at)
        return -1;
    const char *parent = getenv("TMPDIR");
    (void)snprintf(at->folder, sizeof at->folder, "%s/scrapcore-XXXXXX", parent ? parent : "/tmp");
    return mkdtemp(at->folder) ? chdir(at->folder) : -1;
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *walk) {
    (void)facts;
    (void)type;
    (void)walk;
    return remove(path);
}

int desk_close(void **state) {
    desk *at = *state;
    bool clean = chdir("/") == 0 && nftw(at->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0;
    size_t leaked = at->heap.live_bytes;
    free(at);
    assert_int_equal(leaked, 0);
    return clean ? 0 : -1;
}

static void keep_message(void *user, scrap_result result, const char *message) {
    (void)result;
    desk *at = user;
    size_t used = strlen(at->log);
    (void)snprintf(at->log + used, sizeof at->log - used, "%s\n", message);
}

scrap_file_def desk_file(desk *at, const char *path) {
    scrap_sim_def counted = counted_sim_def(&at->heap);
    scrap_file_def file = scrap_default_file(path);
    file.log = keep_message;
    file.log_user = at;
    file.allocate = counted.allocate;
    file.release = counted.release;
    file.allocator_user = counted.allocator_user;
    return file;
}

scrap_file_def desk_text(desk *at, const char *path, const char *text) {
    scrap_file_def file = desk_file(at, path);
    file.text = text;
    file.text_size = strlen(text);
    return file;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

const char *read_file(desk *at, const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    at->content[fread(at->content, 1, sizeof at->content - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
    return at->content;
}
