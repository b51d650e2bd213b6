/* What the files of the scenario share. Each has the systems of one folder of the library. */
#ifndef TESTS_ABUSE_SCENARIO_PARTS_H
#define TESTS_ABUSE_SCENARIO_PARTS_H

#include "scenario.h"

#define LENGTH_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

/* The world is seen from above, and walled in at these distances from the origin. */
enum {
    HALF_WIDTH = 20,
    HALF_HEIGHT = 12,
    MAX_CRATES = 24,
    MAX_RANK = 9
};

/* Categories of shape. */
enum {
    WALLS = 1 << 0,
    PILOTS = 1 << 1,
    CRATES = 1 << 2,
    TOYS = 1 << 3
};

/* Categories of the announcer. */
enum {
    ON_KILL,
    ON_QUOTA,
    ON_SILENCE
};

/* `fill` and `step` run only if every `create` has succeeded. */
typedef struct scenario_part {
    void (*create)(scenario *s);
    void (*fill)(scenario *s);
    void (*step)(scenario *s, const seat_input *inputs);
} scenario_part;

extern const scenario_part base_part, physics_part, motion_part, ai_part, behaviours_part, rules_part,
    economy_part, show_part, net_part;

void *create_block(scenario *s, const char *name, size_t size);

/* True once in each `period` ticks. */
bool every(const scenario *s, uint32_t period);
uint32_t tick_of(const scenario *s);
scrap_rng *dice(scenario *s);

void digest(scenario *s, const void *bytes, size_t size);
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot stand in parentheses here. */
#define DIGEST(s, type, value) digest(s, (type[]){value}, sizeof(type))

/* Digests a system's events, and notes one member of each under a topic. */
#define NOTE_EVENTS(s, topic, event_type, read, system, member)                                              \
    do {                                                                                                     \
        event_type noted;                                                                                    \
        for (uint32_t number = 0; read(system, number, &noted, 1); number++) {                               \
            digest(s, &noted, sizeof noted);                                                                 \
            (s)->state->seen[topic] |= 1u << noted.member;                                                   \
        }                                                                                                    \
    } while (0)

scrap_body_id add_body(scenario *s, scrap_body_type type, scrap_vec2 position, scrap_geometry geometry,
                       uint32_t category);
scrap_body_id build_pilot(void *game, scrap_item_id id, void *item);
scrap_body_id build_crate(void *game, scrap_item_id id, void *item);
scrap_vec2 pilot_position(const scenario *s, uint32_t seat);

/* The part of a tick that a client predicts. */
void move_pilots(void *game, const void *inputs);

/* The senses of something at `position` that hunts the pilots, who are written to `targets`. */
scrap_senses sense_pilots(scenario *s, scrap_vec2 position, scrap_target targets[SEATS]);

#endif
