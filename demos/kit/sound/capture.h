/* Writes a mixer's output to a 16-bit stereo WAV file, tick by tick, with no device. */
#ifndef KIT_SOUND_CAPTURE_H
#define KIT_SOUND_CAPTURE_H

#include "kit/mixer.h"

#include <stdio.h>

typedef struct kit_capture {
    FILE *file;
    const char *path;
    uint32_t bytes;
} kit_capture;

/* False, with a message, if the file cannot be written. */
bool kit_capture_open(kit_capture *capture, const char *path);
/* These two do nothing to a capture that is zeroed. */
void kit_capture_tick(kit_capture *capture, kit_mixer *mixer);
bool kit_capture_close(kit_capture *capture);

#endif
