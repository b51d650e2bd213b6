/* The command line that every game takes. */
#ifndef KIT_OPTIONS_H
#define KIT_OPTIONS_H

#include "kit/rules.h"

#include <stdio.h>

enum {
    KIT_ADDRESS_SIZE = 256,
    KIT_PASSWORD_SIZE = 64
};

/* Where and how to play online. */
typedef struct kit_link {
    bool host, join; /* At most one. */
    uint16_t port;
    char address[KIT_ADDRESS_SIZE]; /* To join, or to bind; a host's "" means all. */
    char password[KIT_PASSWORD_SIZE];
    uint32_t lag_ms, jitter_ms; /* The lag is the added round trip. */
    float loss_percent;
    uint32_t peers; /* 0 if not given. */
} kit_link;

/* Texts point into argv, and are NULL if not given. */
typedef struct kit_options {
    bool help, version, list_scenes;
    bool bot, headless, sync_test, report, vr;
    bool has_seed, has_ticks;
    uint64_t seed, ticks;
    uint32_t players; /* Local seats: by default the fewest that the game takes. A host may have 0. */
    const char *scene, *screenshot, *record, *replay, *config_dir, *capture_audio;
    kit_link link;
} kit_options;

/* The options beyond the offline ones that a game takes. */
typedef enum kit_reach {
    KIT_OFFLINE,
    KIT_HOSTED,
    KIT_PEERS
} kit_reach;

/* False, with a sentence that names the option in `error`, if the command line is wrong. With NULL
 * rules, any scene and number of players pass. */
bool kit_parse_options(kit_options *options, const kit_rules *rules, kit_reach reach, int argc,
                       char *const *argv, char *error, size_t capacity);
void kit_print_options(FILE *to, kit_reach reach);
bool kit_has_scene(const kit_rules *rules, const char *scene);

/* Reads "ADDRESS:PORT" into a link that joins. False, with the link unchanged, if it is not that. */
bool kit_parse_address(kit_link *link, const char *text);

#endif
