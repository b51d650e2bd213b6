#include "kit/options.h"

#include "kit/common.h"

#include <errno.h>
#include <inttypes.h>
#include <scrapcore/rollback.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

typedef enum option_id {
    HELP,
    VERSION,
    SEED,
    SCENE,
    LIST_SCENES,
    BOT,
    PLAYERS,
    HEADLESS,
    TICKS,
    SCREENSHOT,
    CAPTURE_AUDIO,
    RECORD,
    REPLAY,
    SYNC_TEST,
    REPORT,
    CONFIG_DIR,
    VR,
    HOST,
    BIND,
    JOIN,
    PASSWORD,
    LAG,
    JITTER,
    LOSS,
    PEERS,
    OPTION_COUNT
} option_id;

static const struct {
    const char *name, *value, *meaning;
    kit_reach reach;
} table[OPTION_COUNT] = {
    [HELP] = {"--help", NULL, "Print this and exit", KIT_OFFLINE},
    [VERSION] = {"--version", NULL, "Print the version and exit", KIT_OFFLINE},
    [SEED] = {"--seed", "N", "The same seed and inputs give the same run", KIT_OFFLINE},
    [SCENE] = {"--scene", "NAME", "Start in a set piece that shows one feature", KIT_OFFLINE},
    [LIST_SCENES] = {"--list-scenes", NULL, "List the scenes, one a line", KIT_OFFLINE},
    [BOT] = {"--bot", NULL, "Bots play the local seats", KIT_OFFLINE},
    [PLAYERS] = {"--players", "N", "The number of local seats", KIT_OFFLINE},
    [HEADLESS] = {"--headless", NULL, "No window or sound; offline, as fast as possible", KIT_OFFLINE},
    [TICKS] = {"--ticks", "N", "Stop after N ticks, at 60 a second", KIT_OFFLINE},
    [SCREENSHOT] = {"--screenshot", "FILE", "Save the last frame as a PNG, also when headless", KIT_OFFLINE},
    [CAPTURE_AUDIO] = {"--capture-audio", "FILE", "Save the sound as a WAV instead of playing it",
                       KIT_OFFLINE},
    [RECORD] = {"--record", "FILE", "Write an input log", KIT_OFFLINE},
    [REPLAY] = {"--replay", "FILE", "Play an input log; exit with 1 if a tick differs", KIT_OFFLINE},
    [SYNC_TEST] = {"--sync-test", NULL, "Roll back 8 ticks on each; exit with 1 if one differs", KIT_OFFLINE},
    [REPORT] = {"--report", NULL, "End with one line of JSON", KIT_OFFLINE},
    [CONFIG_DIR] = {"--config-dir", "DIR", "Where settings.ini and profile.ini live", KIT_OFFLINE},
    [VR] = {"--vr", NULL, NULL, KIT_OFFLINE}, /* The game that takes it explains it. */
    [HOST] = {"--host", "PORT", "Host a game on this UDP port", KIT_HOSTED},
    [BIND] = {"--bind", "ADDRESS", "Host on this address alone", KIT_HOSTED},
    [JOIN] = {"--join", "ADDRESS:PORT", "Join a game", KIT_HOSTED},
    [PASSWORD] = {"--password", "WORD", "The word that those who join must give", KIT_HOSTED},
    [LAG] = {"--lag", "MS", "Add to the round trip", KIT_HOSTED},
    [JITTER] = {"--jitter", "MS", "Vary the delay of packets", KIT_HOSTED},
    [LOSS] = {"--loss", "PERCENT", "Drop some packets", KIT_HOSTED},
    [PEERS] = {"--peers", "N", "Start once N processes, the host too, have joined", KIT_PEERS},
};

static const option_id conflicts[][2] = {{REPLAY, HOST}, {REPLAY, JOIN}, {HOST, JOIN}, {HEADLESS, VR}};

enum {
    MAX_DELAY_MS = 10000
};

typedef struct parser {
    const char *given[OPTION_COUNT]; /* The value, or "" for a flag. */
    char *error;
    size_t capacity;
} parser;

void kit_print_options(FILE *to, kit_reach reach) {
    for (int i = 0; i < OPTION_COUNT; i++)
        if (table[i].reach <= reach && table[i].meaning)
            fprintf(to, "  %s %-*s %s\n", table[i].name, 21 - (int)strlen(table[i].name),
                    table[i].value ? table[i].value : "", table[i].meaning);
}

__attribute__((format(printf, 2, 3))) static bool refuse(parser *p, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(p->error, p->capacity, format, arguments);
    va_end(arguments);
    return false;
}

static bool collect(parser *p, kit_reach reach, int argc, char *const *argv) {
    for (int i = 1; i < argc; i++) {
        const char *word = strcmp(argv[i], "-h") == 0 ? "--help" : argv[i];
        size_t length = strcspn(word, "=");
        int id = 0;
        while (id < OPTION_COUNT &&
               (strlen(table[id].name) != length || strncmp(table[id].name, word, length) != 0))
            id++;
        if (id == OPTION_COUNT)
            return refuse(p, "there is no option \"%s\"", word);
        if (table[id].reach > reach)
            return refuse(p, "%s is for %s games, and this is not one", table[id].name,
                          reach == KIT_OFFLINE ? "online" : "rollback");
        const char *value = word[length] ? word + length + 1 : NULL;
        if (!table[id].value && value)
            return refuse(p, "%s takes no value, but has \"%s\"", table[id].name, value);
        if (table[id].value && !value && i + 1 < argc && strncmp(argv[i + 1], "--", 2) != 0)
            value = argv[++i];
        if (table[id].value && (!value || (!value[0] && id != PASSWORD)))
            return refuse(p, "%s needs a value: %s %s", table[id].name, table[id].name, table[id].value);
        p->given[id] = value ? value : "";
    }
    return true;
}

static bool read_whole(const char *text, uint64_t low, uint64_t high, uint64_t *value) {
    errno = 0;
    *value = strtoull(text, NULL, 10);
    return text[0] && !text[strspn(text, "0123456789")] && errno == 0 && *value >= low && *value <= high;
}

/* Leaves `value` alone if the option was not given. */
static bool whole(parser *p, option_id id, uint64_t low, uint64_t high, uint64_t *value) {
    return !p->given[id] || read_whole(p->given[id], low, high, value) ||
           refuse(p, "%s is \"%s\"; it must be a whole number from %" PRIu64 " to %" PRIu64, table[id].name,
                  p->given[id], low, high);
}

static bool small(parser *p, option_id id, uint32_t low, uint32_t high, uint32_t *value) {
    uint64_t wide = *value;
    bool read = whole(p, id, low, high, &wide);
    *value = (uint32_t)wide;
    return read;
}

static bool words(parser *p, option_id id, char *value, size_t capacity) {
    if (p->given[id] && strlen(p->given[id]) >= capacity)
        return refuse(p, "%s is longer than %zu bytes", table[id].name, capacity - 1);
    if (p->given[id])
        kit_copy_text(value, capacity, p->given[id]);
    return true;
}

bool kit_parse_address(kit_link *link, const char *text) {
    size_t length = strcspn(text, ": ");
    uint64_t port;
    if (length == 0 || length >= sizeof link->address || text[length] != ':' ||
        !read_whole(text + length + 1, 1, UINT16_MAX, &port))
        return false;
    memcpy(link->address, text, length);
    link->address[length] = '\0';
    link->port = (uint16_t)port;
    link->join = true;
    link->host = false;
    return true;
}

static bool read_link(parser *p, kit_link *link) {
    for (int id = BIND; id < OPTION_COUNT; id++) {
        bool hosts_only = id == BIND || id == PEERS;
        if (p->given[id] && !p->given[HOST] && (hosts_only || !p->given[JOIN]))
            return refuse(p, "%s needs --host%s", table[id].name, hosts_only ? "" : " or --join");
    }
    if (p->given[JOIN] && !kit_parse_address(link, p->given[JOIN]))
        return refuse(p, "--join is \"%s\"; it must be ADDRESS:PORT, with a port from 1 to 65535",
                      p->given[JOIN]);
    if (p->given[LOSS]) {
        char *end;
        link->loss_percent = strtof(p->given[LOSS], &end);
        if (end == p->given[LOSS] || (*end && strcmp(end, "%") != 0) ||
            !(link->loss_percent >= 0 && link->loss_percent <= 100))
            return refuse(p, "--loss is \"%s\"; it must be a number from 0 to 100", p->given[LOSS]);
    }
    uint32_t port = link->port;
    bool read = small(p, HOST, 1, UINT16_MAX, &port) && words(p, BIND, link->address, sizeof link->address) &&
                words(p, PASSWORD, link->password, sizeof link->password) &&
                small(p, LAG, 0, MAX_DELAY_MS, &link->lag_ms) &&
                small(p, JITTER, 0, MAX_DELAY_MS, &link->jitter_ms) &&
                small(p, PEERS, 1, SCRAP_MAX_ROLLBACK_PEERS, &link->peers);
    link->host = p->given[HOST];
    link->port = (uint16_t)port;
    return read;
}

bool kit_has_scene(const kit_rules *rules, const char *scene) {
    for (uint32_t i = 0; i < rules->scene_count; i++)
        if (strcmp(rules->scenes[i], scene) == 0)
            return true;
    return false;
}

bool kit_parse_options(kit_options *options, const kit_rules *rules, kit_reach reach, int argc,
                       char *const *argv, char *error, size_t capacity) {
    parser p = {.error = error, .capacity = capacity};
    if (!collect(&p, reach, argc, argv))
        return false;
    *options = (kit_options){.help = p.given[HELP],
                             .version = p.given[VERSION],
                             .list_scenes = p.given[LIST_SCENES],
                             .bot = p.given[BOT],
                             .headless = p.given[HEADLESS],
                             .sync_test = p.given[SYNC_TEST],
                             .report = p.given[REPORT],
                             .vr = p.given[VR],
                             .has_seed = p.given[SEED],
                             .has_ticks = p.given[TICKS],
                             .players = rules ? rules->min_seats : 1,
                             .scene = p.given[SCENE],
                             .screenshot = p.given[SCREENSHOT],
                             .record = p.given[RECORD],
                             .replay = p.given[REPLAY],
                             .config_dir = p.given[CONFIG_DIR],
                             .capture_audio = p.given[CAPTURE_AUDIO]};
    for (size_t i = 0; i < SCRAP_COUNT_OF(conflicts); i++)
        if (p.given[conflicts[i][0]] && p.given[conflicts[i][1]])
            return refuse(&p, "%s cannot go with %s", table[conflicts[i][1]].name,
                          table[conflicts[i][0]].name);
    if (reach == KIT_HOSTED && (p.given[JOIN] || p.given[HOST]) && (options->record || options->sync_test))
        return refuse(&p, "%s cannot go with online play: players come and go outside the inputs",
                      table[options->record ? RECORD : SYNC_TEST].name);
    if (reach == KIT_HOSTED && p.given[JOIN] && p.given[PLAYERS] && strcmp(p.given[PLAYERS], "1") != 0)
        return refuse(&p, "--players must be 1 with --join: each program that joins takes one seat");
    if (options->scene && rules && !kit_has_scene(rules, options->scene))
        return refuse(&p, "--scene is \"%s\", which is no scene; --list-scenes names them", options->scene);
    uint32_t fewest = p.given[HOST] ? 0 : p.given[JOIN] ? 1 : options->players;
    return whole(&p, SEED, 0, UINT64_MAX, &options->seed) &&
           whole(&p, TICKS, 0, UINT64_MAX, &options->ticks) &&
           small(&p, PLAYERS, fewest, rules ? rules->max_seats : KIT_MAX_SEATS, &options->players) &&
           read_link(&p, &options->link);
}
