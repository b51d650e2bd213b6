/* The callers of functions whose bytes are trusted, or have to outlive the call. */
#include "episode.h"
#include "support.h"

#include <string.h>

/* A real snapshot, of this sim or another, whole or cut short; or bytes that are none. */
static const void *some_snapshot(size_t *size) {
    scrap_sim *source = goes_wild() ? episode.online.guest.sim : episode.game.sim;
    scrap_snapshot taken = {0};
    const scrap_snapshot *real = &episode.saved;
    if ((!real->size || source != episode.game.sim) && scrap_snapshot_take(source, &taken) == SCRAP_OK)
        real = &taken;
    *size = goes_wild() ? below((uint32_t)real->size) : real->size;
    void *bytes = call_memory(*size);
    if (*size > 0 && !goes_wild())
        memcpy(bytes, real->bytes, *size);
    scrap_snapshot_release(source, &taken);
    return chance(0.2f) && goes_wild() ? NULL : bytes;
}

void call_scrap_sim_restore(void) {
    scrap_sim *sim = main_sim();
    size_t size;
    const void *snapshot = some_snapshot(&size);
    before_call();
    after_call(&type_scrap_result, &(scrap_result){scrap_sim_restore(sim, snapshot, size)});
}

void call_scrap_sim_diff(void) {
    scrap_sim *sim = main_sim();
    if (chance(0.3f))
        scrap_snapshot_take(episode.game.sim, &episode.saved);
    size_t size, capacity;
    const void *snapshot = some_snapshot(&size);
    some_count(&type_size_t, &capacity);
    char *text = some_outputs(&type_char, capacity, 1);
    before_call();
    after_call(&type_scrap_result, &(scrap_result){scrap_sim_diff(sim, snapshot, size, text, capacity)});
}

void call_scrap_snapshot_take(void) {
    scrap_sim *sim = main_sim();
    scrap_snapshot *snapshot = goes_wild() ? NULL : &episode.saved;
    before_call();
    after_call(&type_scrap_result, &(scrap_result){scrap_snapshot_take(sim, snapshot)});
}

void call_scrap_snapshot_release(void) {
    scrap_sim *sim = main_sim();
    scrap_snapshot *snapshot = goes_wild() ? NULL : &episode.saved;
    before_call();
    scrap_snapshot_release(sim, snapshot);
    after_call(NULL, NULL);
}

typedef struct short_log {
    uint8_t bytes[512];
    size_t size;
} short_log;

static bool append(void *user, const void *bytes, size_t size) {
    short_log *log = user;
    assert_true(size <= sizeof log->bytes - log->size);
    memcpy(log->bytes + log->size, bytes, size);
    log->size += size;
    return true;
}

void call_scrap_input_reader_create(void) {
    short_log log = {0};
    scrap_run_info info = scrap_default_run_info();
    scrap_input_writer *writer;
    assert_ok(scrap_input_writer_create(episode.online.guest.sim, &info, append, &log, &writer));
    for (uint32_t tick = 0; tick < 5; tick++)
        assert_ok(scrap_input_writer_add(writer, "x", tick % 3));
    assert_ok(scrap_input_writer_finish(writer));
    scrap_input_writer_destroy(writer);
    if (goes_wild())
        log.bytes[below((uint32_t)log.size)] ^= 1;
    if (goes_wild())
        log.size = below((uint32_t)log.size);

    scrap_sim *sim = main_sim();
    const void *bytes = goes_wild() ? NULL : memcpy(episode_memory(log.size), log.bytes, log.size);
    scrap_input_reader **reader = room_for_object(&type_scrap_input_reader);
    before_call();
    after_call(&type_scrap_result, &(scrap_result){scrap_input_reader_create(sim, bytes, log.size, reader)});
}
