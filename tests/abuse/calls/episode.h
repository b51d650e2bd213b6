/* An episode is a scenario in mid-game, online, and a seeded sequence of calls on it. One runs at a time. */
#ifndef TESTS_ABUSE_EPISODE_H
#define TESTS_ABUSE_EPISODE_H

#include "caller.h"
#include "session.h"

/* How the structs that carry a size are passed. All but the first hold the same values, in which the members
 * from a cut onwards are at their defaults. */
typedef enum struct_form {
    ANY_FORM,
    PRESENT_FORM,
    OLDER_FORM, /* It ends at the cut. */
    NEWER_FORM, /* It has more members, all zero. */
    NEWER_FORM_IN_USE
} struct_form;

typedef struct running_episode {
    uint64_t seed;
    scrap_rng rng;
    struct_form form;
    uint32_t members_cut; /* In all forms but the first. */
    bool is_traced;

    scenario game;
    session online;
    scrap_link *link; /* For the hosts, clients and peers that calls create. */
    void *spare;
    scrap_snapshot saved;

    uint64_t calls, digest; /* Of what the calls have answered. */
    uint32_t sentences;
    char sentence[300];
} running_episode;

typedef struct call_output {
    const api_type *type;
    uint8_t *bytes;
    size_t length, item_size;
} call_output;

/* A call under way. A callback may make another inside it. */
typedef struct running_call {
    const api_function *function;
    float wildness;   /* The chance that a value drawn is a bad or an extreme one. */
    float mutation;   /* The chance that a member of a def is drawn. */
    bool is_wild;     /* One was. */
    bool has_logger;  /* An error has somewhere to go. */
    bool called_back; /* A callback may have changed the state. */
    bool is_short_of_memory;
    bool took_def, lacks_object;
    void *subject; /* Its first object. */
    scrap_sim *sim;
    uint64_t hash_before;
    uint32_t sentences_before, moves_before;
    scrap_result result;

    const api_type *created_type;
    void *created;
    const api_type *state_type;
    const void *state, *state_before;
    call_output outputs[4];
    uint32_t output_count;
    struct memory_piece *memory;
} running_call;

extern running_episode episode;
extern running_call *call; /* NULL between calls. */

/* episode.c */
void begin_episode(uint64_t seed, struct_form form);
void end_episode(void);
void move_on(void);
void enter_tick(bool inside);
uint32_t below(uint32_t count);
bool chance(float probability);

/* call.c. A broken rule fails the running test. */
running_call make_call(const api_function *function, float wildness, float mutation);
running_call make_random_call(const api_function *function);
const api_function *function_of_header(const char *header);
void *call_memory(size_t size);
void *episode_memory(size_t size);
void free_episode_memory(void);
void forget_hash(void);
void trace(const char *label, const api_type *type, const void *value);
_Noreturn void report(const char *problem);

/* inside.c */
bool is_in_tick(const scrap_sim *sim);
bool is_broken(const scrap_sim *sim);
uint64_t hash_at_any_time(scrap_sim *sim);

/* values.c */
bool goes_wild(void);
void start_value(const api_type *type, void *value);
void draw_value(const api_type *type, void *value);
void mutate_struct(const api_type *type, void *value);

/* pointers.c */
void forget_states(void);
size_t size_before_cut(const api_type *type, size_t alignment);

/* objects.c */
void offer_object(const api_type *type, void *object, scrap_sim *sim);
void offer_stranger(const api_type *type, void *object);
void keep_created_object(void);
void offer_handle(const api_type *type, const void *handle, const void *owner);
void draw_handle(const api_type *type, void *handle);
void destroy_objects(void);

/* samples.c */
void write_sample_files(void);

#endif
