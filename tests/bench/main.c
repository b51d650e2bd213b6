// The physics benchmark: runs the chosen trials on the chosen engines, in turns.
#include "report.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_ROUNDS = 1000
};

static const engine *const engines[] = {
    &scrapcore_engine,
#ifdef HAVE_BOX2D
    &box2d_engine,
#endif
    &chipmunk_engine,
};

enum {
    ENGINE_COUNT = COUNT_OF(engines)
};

typedef struct options {
    bool json;
    unsigned rounds;     // 0 for each trial's own number.
    unsigned engine_set; // A bit for each chosen engine; 0 for all.
    const trial **chosen;
    size_t chosen_count;
} options;

static const char usage[] = "Usage: tests/bench/run [OPTION...] [SCENE...]\n"
                            "  --json         Print one JSON object a line, for each scene and engine.\n"
                            "  --rounds N     Run each scene N times on each engine.\n"
                            "  --engine NAME  Run only scrapcore, box2d or chipmunk. May be repeated.\n"
                            "  --list         List the scenes.\n"
                            "  --check        Generate the scenes and check them, without running any.\n";

static const char box2d_missing[] = "Box2D 3.2 was not found: install it, or set BOX2D_PREFIX to where it is";

static void list_trials(void) {
    for (size_t i = 0; i < trial_count; i++)
        printf("%-19s %s\n", trials[i].name, trials[i].summary);
}

static scene scene_of(const trial *t) {
    return t->make_scene ? t->make_scene() : (scene){0};
}

// The generators quit if a scene is not the published one.
static void check_scenes(void) {
    for (size_t i = 0; i < trial_count; i++) {
        scene s = scene_of(&trials[i]);
        scene_free(&s);
    }
}

static const trial *find_trial(const char *name) {
    for (size_t i = 0; i < trial_count; i++)
        if (strcmp(trials[i].name, name) == 0)
            return &trials[i];
    quit(2, "there is no scene \"%s\"; --list names them", name);
}

static unsigned find_engine(const char *name) {
    for (unsigned i = 0; i < ENGINE_COUNT; i++)
        if (strcmp(engines[i]->name, name) == 0)
            return i;
    if (strcmp(name, "box2d") == 0)
        quit(2, "%s", box2d_missing);
    quit(2, "--engine takes scrapcore, box2d or chipmunk, not \"%s\"", name);
}

static unsigned parse_rounds(const char *text) {
    char *end;
    long rounds = strtol(text, &end, 10);
    if (*end || rounds < 1 || rounds > MAX_ROUNDS)
        quit(2, "--rounds takes a number from 1 to %d, not \"%s\"", MAX_ROUNDS, text);
    return (unsigned)rounds;
}

static void choose(options *o, const trial *t) {
    o->chosen = grow(o->chosen, o->chosen_count, sizeof(const trial *));
    o->chosen[o->chosen_count++] = t;
}

// Does the options that need no run, and exits after one.
static void obey_command(const char *option) {
    if (strcmp(option, "--help") == 0)
        fputs(usage, stdout);
    else if (strcmp(option, "--list") == 0)
        list_trials();
    else if (strcmp(option, "--check") == 0)
        check_scenes();
    else
        quit(2, "there is no option \"%s\"; --help names them", option);
    exit(0);
}

static options parse_options(int count, char **words) {
    options o = {0};
    for (int i = 1; i < count; i++) {
        const char *word = words[i];
        if (strcmp(word, "--json") == 0)
            o.json = true;
        else if (strcmp(word, "--rounds") == 0)
            o.rounds = parse_rounds(++i < count ? words[i] : "");
        else if (strcmp(word, "--engine") == 0)
            o.engine_set |= 1u << find_engine(++i < count ? words[i] : "");
        else if (word[0] == '-')
            obey_command(word);
        else
            choose(&o, find_trial(word));
    }
    if (o.chosen_count == 0)
        for (size_t i = 0; i < trial_count; i++)
            choose(&o, &trials[i]);
    return o;
}

// Chipmunk prints a banner on standard output. From here on only the returned stream leads there.
static FILE *take_standard_output(void) {
    FILE *out = fdopen(dup(STDOUT_FILENO), "w");
    if (!out || !freopen("/dev/null", "w", stdout))
        quit(1, "could not take over standard output");
    return out;
}

// Fills in a row for each engine that can run the trial, and returns how many.
static size_t run_trial(const trial *t, const options *o, row *rows) {
    unsigned rounds = o->rounds ? o->rounds : t->rounds;
    figures *results = allocate(ENGINE_COUNT * rounds, sizeof *results);
    scene s = scene_of(t);
    for (unsigned round = 0; round < rounds; round++) {
        for (unsigned turn = 0; turn < ENGINE_COUNT; turn++) {
            unsigned i = (round + turn) % ENGINE_COUNT; // Each gets to go first.
            if (o->engine_set && !(o->engine_set >> i & 1))
                continue;
            reset_heap();
            results[i * rounds + round] = t->measure(t, &s, engines[i]);
        }
    }
    size_t count = 0;
    for (unsigned i = 0; i < ENGINE_COUNT; i++)
        if (results[i * rounds].has[FIGURE_MS])
            rows[count++] = (row){engines[i], summarise_rounds(&results[i * rounds], rounds, t->best_times)};
    scene_free(&s);
    free(results);
    return count;
}

int main(int argc, char **argv) {
    options o = parse_options(argc, argv);
#ifndef HAVE_BOX2D
    fprintf(stderr, "bench: %s. Until then the ratios are against Chipmunk alone.\n", box2d_missing);
#endif
    FILE *out = take_standard_output();
    if (!o.json)
        print_table_heading(out);
    for (size_t i = 0; i < o.chosen_count; i++) {
        row rows[ENGINE_COUNT];
        size_t count = run_trial(o.chosen[i], &o, rows);
        (o.json ? print_json : print_table)(out, o.chosen[i], rows, count);
        fflush(out);
    }
    free(o.chosen);
    return fclose(out) != 0;
}
