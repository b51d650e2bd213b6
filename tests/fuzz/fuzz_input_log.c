/* Any bytes as an input log: as they are, and with their checks made right, to reach what lies behind. */
#include "fuzz.h"

#include <scrapcore/input_log.h>

enum {
    FIRST_BLOCK = 12,
    KIND_AND_LENGTH = 5,
    CHECK = 4
};

static uint32_t extend_crc(uint32_t crc, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320u : 0);
    }
    return crc;
}

static void mend_checks(uint8_t *bytes, size_t size) {
    uint32_t crc = UINT32_MAX, length = 0;
    bool is_payload = false;
    for (size_t at = FIRST_BLOCK; at < size; is_payload = !is_payload) {
        size_t part = is_payload ? length : KIND_AND_LENGTH;
        if (part + CHECK > size - at)
            return;
        if (!is_payload)
            memcpy(&length, bytes + at + 1, sizeof length);
        crc = extend_crc(crc, bytes + at, part);
        memcpy(bytes + at + part, &(uint32_t){~crc}, CHECK);
        at += part + CHECK;
    }
}

static bool play(scrap_sim *sim, const uint8_t *bytes, size_t size) {
    static uint8_t inputs[256 * 256];
    scrap_input_reader *reader;
    if (scrap_input_reader_create(sim, bytes, size, &reader))
        return false;
    scrap_run_info info = scrap_default_run_info();
    REQUIRE(!scrap_input_reader_get_info(reader, &info) && scrap_input_reader_size(reader) <= size);
    REQUIRE(strlen(info.game) + strlen(info.scene) + strlen(info.release) + info.setup_size < size);
    uint64_t ticks = 0;
    for (; scrap_input_reader_next(reader, inputs, (size_t)info.seats * info.input_size); ticks++)
        scrap_input_reader_check(reader, scrap_hash(info.setup, info.setup_size));
    REQUIRE(ticks == scrap_input_reader_tick_count(reader));
    scrap_input_reader_destroy(reader);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    scrap_sim_def def = scrap_default_sim();
    scrap_sim *sim;
    uint8_t *mended = malloc(size + !size);
    REQUIRE(mended && !scrap_sim_create(&def, &sim));
    mend_checks(memcpy(mended, data, size), size);
    bool was_whole = play(sim, data, size);
    REQUIRE(play(sim, mended, size) || !was_whole);
    scrap_sim_destroy(sim);
    free(mended);
    return 0;
}
