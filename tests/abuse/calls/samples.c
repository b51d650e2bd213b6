/* Sound values for the structs whose defaults are not enough. Draws change them from there. */
#include "episode.h"
#include "scratch.h"
#include "support.h"

#include <stdio.h>
#include <string.h>

#define SET_TABLE(def, rows, count, table) ((def)->rows = (table), (def)->count = COUNT_OF(table))

static float some_angle(void) {
    return scrap_rng_range(&episode.rng, -4, 4);
}

void sample_scrap_rng(scrap_rng *value) {
    *value = scrap_rng_make(below(100));
}

void sample_scrap_rot(scrap_rot *value) {
    *value = scrap_rot_from_angle(some_angle());
}

void sample_scrap_quat(scrap_quat *value) {
    *value = scrap_quat_from_axis_angle(scrap_v3(1, 2, 3), some_angle());
}

void sample_scrap_geometry(scrap_geometry *value) {
    const scrap_geometry kinds[] = {scrap_circle(0.5f), scrap_box(2, 0.3f), scrap_regular_polygon(8, 1),
                                    scrap_capsule(scrap_v2(-1, 0), scrap_v2(1, 0), 0.2f),
                                    scrap_segment(scrap_v2(0, 0), scrap_v2(3, 1))};
    *value = kinds[below(COUNT_OF(kinds))];
}

void sample_scrap_body_state(scrap_body_state *value) {
    *value = (scrap_body_state){.rotation = {1, 0}, .awake = 1};
}

void sample_scrap_state_def(scrap_state_def *value) {
    static const scrap_field fields[] = {{"small", 0, 1, SCRAP_FIELD_U8, 0},
                                         {"large", 8, 16, SCRAP_FIELD_I64, 0}};
    value->item_size = 24;
    if (chance(0.5f))
        SET_TABLE(value, fields, field_count, fields);
}

void sample_scrap_fsm_table(scrap_fsm_table *value) {
    static const scrap_fsm_state states[] = {{.name = "first"}, {.timeout_ticks = 2}, {.timeout_ticks = 1}};
    *value = (scrap_fsm_table)SCRAP_FSM_TABLE(states);
}

void sample_scrap_sim_def(scrap_sim_def *value) {
    (void)value;
    call->has_logger = true;
}

void sample_scrap_world_def(scrap_world_def *value) {
    value->max_bodies = value->max_shapes = value->max_tethers = value->max_joints = 16;
}

void sample_scrap_rope_def(scrap_rope_def *value) {
    value->link_count = 3;
}

void sample_scrap_mesh_def(scrap_mesh_def *value) {
    static const scrap_vec3 vertices[] = {{0, 0, 0}, {4, 0, 0}, {4, 1, -4}, {0, 0, -4}};
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    SET_TABLE(value, vertices, vertex_count, vertices);
    value->indices = indices;
    value->triangle_count = 2;
}

void sample_scrap_space(scrap_space *value) {
    *value = scrap_scene_space(episode.game.scene);
}

void sample_scrap_movement_state_def(scrap_movement_state_def *value) {
    value->name = "added";
}

void sample_scrap_grid_def(scrap_grid_def *value) {
    value->width = value->height = 12;
    value->origin = scrap_v2(-6, -6);
}

void sample_scrap_spline_def(scrap_spline_def *value) {
    static const scrap_vec2 flat[] = {{0, 0}, {3, 1}, {5, -2}, {8, 0}};
    static const scrap_vec3 steep[] = {{0, 0, 0}, {0, 3, 0}, {2, 3, 1}, {4, 0, 4}};
    if (chance(0.5f))
        SET_TABLE(value, points, point_count, flat);
    else
        SET_TABLE(value, points3, point_count, steep);
}

void sample_scrap_senses(scrap_senses *value) {
    static const scrap_target targets[] = {{.id = 1, .position = {2, 0}}, {.id = 2, .position = {-9, 3}}};
    SET_TABLE(value, targets, target_count, targets);
}

void sample_scrap_senses3(scrap_senses3 *value) {
    static const scrap_target3 targets[] = {{.id = 1, .position = {2, 0, 0}}, {.id = 2}};
    SET_TABLE(value, targets, target_count, targets);
}

void sample_scrap_stats_def(scrap_stats_def *value) {
    static const scrap_stat stats[] = {{1, 0, 0}, {10, 1, 100}, {0.5f, 0, 1}};
    SET_TABLE(value, stats, stat_count, stats);
}

void sample_scrap_abilities_def(scrap_abilities_def *value) {
    static const scrap_ability abilities[] = {{.name = "once", .max_stacks = 1, .every = 2},
                                              {.seconds = 0.05f, .effects = {{0, SCRAP_MODIFY_FLAT, 1}}},
                                              {.flags = SCRAP_ABILITY_REPLACES, .trigger = SCRAP_ON_HURT}};
    SET_TABLE(value, abilities, ability_count, abilities);
}

void sample_scrap_draft_def(scrap_draft_def *value) {
    static const float weights[] = {1, 2, 0, 5};
    SET_TABLE(value, weights, weight_count, weights);
}

void sample_scrap_waves_def(scrap_waves_def *value) {
    static const scrap_wave_group groups[] = {{.wave = 1, .count = 3, .batch = 1}, {.wave = 2, .count = 1}};
    static const scrap_roster_entry roster[] = {{.weight = 1, .max_count = 3}};
    SET_TABLE(value, groups, group_count, groups);
    if (chance(0.5f))
        SET_TABLE(value, roster, roster_count, roster);
    value->pause_seconds = 0;
}

void sample_scrap_salvage_def(scrap_salvage_def *value) {
    static const scrap_salvage_type types[] = {{.value = 1, .weight = 1}, {.value = 40}};
    SET_TABLE(value, types, type_count, types);
}

void sample_scrap_shop_def(scrap_shop_def *value) {
    static const scrap_shop_item items[] = {{.limit = 2}, {.price = {.constant = 1, .percent = 50}}};
    SET_TABLE(value, items, item_count, items);
}

void sample_scrap_progress_def(scrap_progress_def *value) {
    static const scrap_counter counters[] = {{.name = "hauled", .experience = 25}};
    static const scrap_goal goals[] = {{.name = "kill", .count = 2, .experience = 500}};
    SET_TABLE(value, counters, counter_count, counters);
    SET_TABLE(value, goals, goal_count, goals);
}

void sample_scrap_director_def(scrap_director_def *value) {
    static const scrap_incident incidents[] = {{.weight = 1}, {.main = {SCRAP_UNTIL_MOVED_ON, 1}}};
    SET_TABLE(value, incidents, incident_count, incidents);
}

void sample_scrap_contest_def(scrap_contest_def *value) {
    static const scrap_minigame minigames[] = {{1, 8, 0, 0}, {2, 2, 1, SCRAP_MINIGAME_LOW_WINS}};
    SET_TABLE(value, minigames, minigame_count, minigames);
}

void sample_scrap_announcer_def(scrap_announcer_def *value) {
    static const scrap_line lines[] = {{.name = "kill_01", .text = "Got it.", .categories = "quota"},
                                       {.name = "quota", .seconds = 0.1f}};
    static const scrap_line_category categories[] = {{"kill", 0, 1, 1, 0}, {"quota", 1, 1, 0, 3}};
    SET_TABLE(value, lines, line_count, lines);
    SET_TABLE(value, categories, category_count, categories);
}

void sample_scrap_camera(scrap_camera *value) {
    *value = scrap_camera_make(scrap_v2(640, 480), 20);
}

void sample_scrap_shake(scrap_shake *value) {
    *value = scrap_shake_make(1);
}

void sample_scrap_playlist(scrap_playlist *value) {
    scrap_playlist_start(value, 3, 1);
}

void sample_scrap_string_table_def(scrap_string_table_def *value) {
    static const char *const languages[] = {"en", "fr"};
    static const char *const cells[] = {"kill", "{name} wins", "{name} gagne", "quota", "Met", NULL};
    SET_TABLE(value, languages, language_count, languages);
    value->cells = cells;
    value->row_count = 2;
    call->has_logger = true;
}

void sample_scrap_bit_writer(scrap_bit_writer *value) {
    *value = scrap_bit_writer_make(episode_memory(24), 24);
}

void sample_scrap_bit_reader(scrap_bit_reader *value) {
    uint8_t *bytes = episode_memory(24);
    for (size_t i = 0; i < 24; i++)
        bytes[i] = (uint8_t)below(256);
    *value = scrap_bit_reader_make(bytes, 24);
}

/* Mostly end 0 for a host and another for the rest, so that they meet. */
void sample_scrap_transport(scrap_transport *value) {
    *value = *scrap_link_end(episode.link, strstr(call->function->name, "host") ? 0 : 1 + below(2));
}

void sample_scrap_link_def(scrap_link_def *value) {
    value->capacity = 16;
    if (chance(0.3f))
        value->inner = scrap_link_end(episode.link, 3);
}

void sample_scrap_replica_def(scrap_replica_def *value) {
    value->game = "calls";
    value->input_size = 4;
}

void sample_scrap_net_kind_def(scrap_net_kind_def *value) {
    static const scrap_net_field fields[] = {SCRAP_NET_FIELD(crate, body, SCRAP_NET_BODY_REF),
                                             SCRAP_NET_BOUNDED(crate, rank, SCRAP_NET_U32, 9)};
    SET_TABLE(value, fields, field_count, fields);
    value->name = "crates";
    value->item_size = sizeof(crate);
    if (chance(0.5f))
        value->pool = episode.game.crates;
    else
        value->items = episode.spare;
}

void sample_scrap_client_def(scrap_client_def *value) {
    value->identity = 1 + below(3);
}

void sample_scrap_rollback_def(scrap_rollback_def *value) {
    value->game = "calls";
    value->input_size = 4;
    value->secret = 1 + below(100);
}

static const struct {
    const char *name, *text;
} files[] = {
    {"table.csv", "kill,hauled,experience,en,fr,audio,music,name,quota\n1,2,3,4,5,6,7,8,9\n"
                  "yes,no,on,off,1,0,1,0,1\nen,en,en,en,en,en,en,en,en\n0.5,50%,,x,\"a,b\",1e9,-1,2,2\n"},
    {"script.csv", "FILENAME,CUE,FLAGS\nkill_01,Got it.,must_play\nquota,Met.,\n"},
    {"strings.csv", "key,en,fr,kill,name\nkill,{n} down,{n} en bas,,\n"},
    {"settings.ini", "[file]\nversion = 1\n[audio]\nmusic = 0.5\nname = en\nkill = yes\n"},
};
static char paths[COUNT_OF(files)][600];

void write_sample_files(void) {
    for (size_t i = 0; i < COUNT_OF(files); i++)
        (void)snprintf(paths[i], sizeof paths[i], "%s",
                       write_scratch_file(files[i].name, files[i].text, strlen(files[i].text)));
}

/* Calls write files, so a path is always one of the test's own. */
void sample_scrap_file_def(scrap_file_def *value) {
    const char *name = call->function->name;
    uint32_t suited = strstr(name, "script")     ? 1
                      : strstr(name, "string")   ? 2
                      : strstr(name, "settings") ? 3
                                                 : 0;
    uint32_t file = chance(0.9f) ? suited : below(COUNT_OF(files));
    value->path = chance(0.9f) ? paths[file] : NULL;
    if (chance(0.5f)) {
        value->text = files[file].text;
        value->text_size = strlen(value->text);
    }
    call->has_logger = true;
}
