#include "kit/sound/capture.h"

#include "kit/common.h"
#include "kit/rules.h"

#include <SDL_endian.h>

#include <errno.h>
#include <string.h>

enum {
    TICK_SAMPLES = 2 * KIT_SAMPLE_RATE / KIT_TICK_RATE,
    HEAD_SIZE = 44,
    MOST_BYTES = INT32_MAX - 2 * TICK_SAMPLES - HEAD_SIZE /* About three hours. */
};

static void put_chunk(FILE *file, const char *name, uint32_t size) {
    size = SDL_SwapLE32(size);
    fputs(name, file);
    fwrite(&size, sizeof size, 1, file);
}

static void put_head(const kit_capture *capture) {
    const uint32_t pcm_stereo = 1 | 2 << 16, four_bytes_of_16_bits = 4 | 16 << 16;
    const uint32_t format[] = {pcm_stereo, KIT_SAMPLE_RATE, 4 * KIT_SAMPLE_RATE, four_bytes_of_16_bits};
    put_chunk(capture->file, "RIFF", HEAD_SIZE - 8 + capture->bytes);
    put_chunk(capture->file, "WAVEfmt ", sizeof format);
    for (size_t i = 0; i < SCRAP_COUNT_OF(format); i++)
        put_chunk(capture->file, "", format[i]);
    put_chunk(capture->file, "data", capture->bytes);
}

static bool complain(const kit_capture *capture) {
    kit_warn("cannot write the sound to %s: %s", capture->path, strerror(errno));
    return false;
}

bool kit_capture_open(kit_capture *capture, const char *path) {
    *capture = (kit_capture){.file = fopen(path, "wb"), .path = path};
    if (!capture->file)
        return complain(capture);
    put_head(capture);
    return true;
}

void kit_capture_tick(kit_capture *capture, kit_mixer *mixer) {
    if (!capture->file || capture->bytes > MOST_BYTES)
        return;
    float samples[TICK_SAMPLES];
    uint16_t words[TICK_SAMPLES];
    kit_mixer_render(mixer, samples, TICK_SAMPLES / 2);
    for (int i = 0; i < TICK_SAMPLES; i++)
        words[i] = SDL_SwapLE16((uint16_t)scrap_round_to_int(samples[i] * INT16_MAX));
    capture->bytes += (uint32_t)fwrite(words, 1, sizeof words, capture->file);
}

bool kit_capture_close(kit_capture *capture) {
    if (!capture->file)
        return true;
    if (fseek(capture->file, 0, SEEK_SET) == 0)
        put_head(capture);
    bool written = !ferror(capture->file);
    written &= fclose(capture->file) == 0;
    capture->file = NULL;
    return written || complain(capture);
}
