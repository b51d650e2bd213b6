// bench-character [--json]: one character's step in an arena, and in a million triangles of such arenas.
#include "rules/level.h"
#include "support.h"

#include <scrapcore/character.h>
#include <scrapcore/random.h>
#include <scrapcore/scene.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 7,
    SORTIES = 200,
    SORTIE_TICKS = 300,
    BIG_LEVEL = 1000000,
    SPACING = 70
};

static const double frame_us = 1e6 / 60;
static const hell_level *const arena = &hell_built_in_content.levels[HELL_ARENA_1];

typedef struct ground {
    scrap_sim *sim;
    scrap_characters *characters;
    scrap_character_id runner;
    uint32_t side, triangles; // The level is side x side arenas.
    double build_ms;
    uint32_t ticks_in[SCRAP_MOVEMENT_WALL_TOUCH + 1];
} ground;

static scrap_vec3 tile_origin(const ground *g, uint32_t tile) {
    uint32_t row = tile / g->side, middle = g->side / 2;
    return scrap_v3(SPACING * ((float)(tile % g->side) - (float)middle), 0,
                    SPACING * ((float)row - (float)middle));
}

// Appends one arena, and returns the new count.
static size_t add_arena(scrap_vec3 **corners, size_t count, scrap_vec3 origin) {
    for (const hell_piece *piece = arena->pieces; piece < arena->pieces + arena->count; piece++) {
        hell_triangle faces[HELL_MAX_PIECE_TRIANGLES];
        uint32_t face_count = piece->kind == HELL_PIECE_TRIM ? 0 : hell_piece_triangles(piece, faces);
        for (uint32_t i = 0; i < 3 * face_count; i++) {
            *corners = grow(*corners, count, sizeof **corners);
            (*corners)[count++] = scrap_vec3_add(faces[i / 3].corners[i % 3], origin);
        }
    }
    return count;
}

static ground build(uint32_t side) {
    ground g = {.side = side};
    scrap_vec3 *corners = NULL;
    size_t count = 0;
    for (uint32_t tile = 0; tile < side * side; tile++)
        count = add_arena(&corners, count, tile_origin(&g, tile));
    scrap_mesh_def mesh = scrap_default_mesh();
    mesh.vertices = corners;
    mesh.vertex_count = (uint32_t)count;
    mesh.triangle_count = g.triangles = (uint32_t)count / 3;

    scrap_sim_def sim = scrap_default_sim();
    scrap_scene_def scene_def = scrap_default_scene();
    scrap_solid_def level = scrap_default_solid();
    scrap_scene *scene;
    level.type = SCRAP_SOLID_MESH;
    double start = cpu_ms();
    if (scrap_sim_create(&sim, &g.sim) || scrap_scene_create(g.sim, &scene_def, &scene) ||
        scrap_mesh_create(scene, &mesh, &level.mesh) || scrap_solid_create(scene, &level, NULL))
        quit(1, "the level: %s", scrap_sim_last_error(g.sim));
    g.build_ms = cpu_ms() - start;
    free(corners);

    scrap_space space = scrap_scene_space(scene);
    scrap_characters_def characters = scrap_default_characters();
    scrap_character_def runner = scrap_default_character();
    characters.space = &space;
    if (scrap_characters_create(g.sim, &characters, &g.characters) ||
        scrap_character_create(g.characters, &runner, &g.runner))
        quit(1, "the character: %s", scrap_sim_last_error(g.sim));
    return g;
}

static scrap_vec3 some_waypoint(scrap_rng *random) {
    for (;;) {
        const hell_piece *piece = &arena->pieces[scrap_rng_below(random, arena->count)];
        if (piece->kind == HELL_PIECE_ROUTE)
            return piece->at;
    }
}

// It never stands still, jumps about once a second, and hooks a quarter of the time.
static void sortie(ground *g, scrap_rng *random) {
    scrap_character_input input = scrap_default_character_input();
    for (int tick = 0; tick < SORTIE_TICKS; tick++) {
        if (tick % 60 == 0) {
            scrap_vec2 way = scrap_rng_on_circle(random, 1);
            input.move = scrap_v3(way.x, 0, way.y);
            input.hook_aim = scrap_v3(way.x, 0.2f, way.y);
            input.buttons = scrap_rng_chance(random, 0.25f) ? SCRAP_CHARACTER_HOOK | SCRAP_CHARACTER_PULL : 0;
        }
        scrap_character_status status = scrap_character_get_status(g->characters, g->runner);
        g->ticks_in[status.movement]++;
        input.hook_from = scrap_vec3_add(status.position, scrap_v3(0, 1.4f, 0));
        input.buttons &= ~(uint32_t)SCRAP_CHARACTER_JUMP;
        input.buttons |= scrap_rng_chance(random, 0.015f) ? SCRAP_CHARACTER_JUMP : 0u;
        if (scrap_character_set_input(g->characters, g->runner, &input) || scrap_sim_begin_tick(g->sim) ||
            scrap_characters_step(g->characters) || scrap_sim_end_tick(g->sim))
            quit(1, "a step: %s", scrap_sim_last_error(g->sim));
    }
}

// Each sortie is in another of the arenas, so that a big level is not met with a warm cache.
static double time_steps(ground *g, uint64_t round) {
    scrap_rng play = scrap_rng_make(round), tiles = scrap_rng_fork(play, 1);
    double start = cpu_ms();
    for (int i = 0; i < SORTIES; i++) {
        scrap_vec3 origin = tile_origin(g, scrap_rng_below(&tiles, g->side * g->side));
        scrap_character_teleport(g->characters, g->runner, scrap_vec3_add(origin, some_waypoint(&play)));
        sortie(g, &play);
    }
    return 1000 * (cpu_ms() - start) / (SORTIES * SORTIE_TICKS);
}

static double percent_in(const ground *g, scrap_movement state) {
    return 100.0 * g->ticks_in[state] / (ROUNDS * SORTIES * SORTIE_TICKS);
}

static void report(const char *name, const ground *g, double us, double ratio, bool json) {
    if (json)
        printf("{\"scene\":\"character\",\"level\":\"%s\",\"triangles\":%u,\"step_us\":%.4g,\"frame_"
               "percent\":%.4g,"
               "\"ratio\":%.4g,\"build_ms\":%.4g}\n",
               name, g->triangles, us, 100 * us / frame_us, ratio, g->build_ms);
    else
        printf("  %-8s %8u triangles %6.2f us %7.4f%% of a frame %5.2fx; built in %.0f ms; %.0f%% grounded, "
               "%.0f%% on walls\n",
               name, g->triangles, us, 100 * us / frame_us, ratio, g->build_ms,
               percent_in(g, SCRAP_MOVEMENT_GROUNDED), percent_in(g, SCRAP_MOVEMENT_WALL_TOUCH));
    scrap_sim_destroy(g->sim);
}

int main(int argc, char **argv) {
    bool json = argc > 1;
    if (argc > 2 || (json && strcmp(argv[1], "--json") != 0))
        quit(2, "bench-character takes only --json, not %s", argv[argc - 1]);
    ground small = build(1);
    uint32_t side = 1;
    while (side * side * small.triangles < BIG_LEVEL)
        side++;
    ground big = build(side);
    double small_us[ROUNDS], big_us[ROUNDS], ratios[ROUNDS];
    for (uint64_t round = 0; round < ROUNDS; round++) {
        small_us[round] = time_steps(&small, round);
        big_us[round] = time_steps(&big, round);
        ratios[round] = big_us[round] / small_us[round];
    }
    if (!json)
        puts("character: a step; the targets are 0.1% of a 60 Hz frame, and at most 2x on the big level");
    report("arena", &small, median(small_us, ROUNDS), 1, json);
    report("million", &big, median(big_us, ROUNDS), median(ratios, ROUNDS), json);
    return 0;
}
