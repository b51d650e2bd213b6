/* What the generated callers are made of. A caller draws its arguments with the `some_` functions, calls
 * before_call(), makes its call and hands the answer to after_call(). All memory is of exactly the size that
 * the library is told, so that the sanitizers see any overrun. */
#ifndef TESTS_ABUSE_CALLER_H
#define TESTS_ABUSE_CALLER_H

#include "callers.h"

typedef enum type_kind {
    BOOLEAN,
    UNSIGNED,
    SIGNED,
    REAL,
    CHOICE,
    TEXT,
    HANDLE,
    STRUCT,
    OBJECT
} type_kind;

typedef enum member_role {
    VALUE,
    RESERVED,
    SIZE,
    POINTER
} member_role;

typedef struct api_member {
    const char *name;
    size_t offset, length;
    member_role role;
    const struct api_type *type; /* NULL for a pointer. */
} api_member;

typedef struct api_type {
    const char *name;
    uint32_t number; /* Below TYPE_COUNT. */
    type_kind kind;
    size_t size, alignment;
    uint32_t last; /* Of an enum. */
    const api_member *members;
    uint32_t member_count;
    bool never_changed;
    void (*init)(void *def);
    void (*sample)(void *value);
    /* Sets the pointers of `value`, which was `sample` before its counts changed. */
    void (*point)(void *value, const void *sample);
    void (*destroy)(void *object);
} api_type;

typedef struct api_function {
    const char *name, *header;
    void (*call)(void);
    uint32_t growing_members; /* Of the largest struct that it takes with a size; else 0. */
    bool can_fail, only_reads;
} api_function;

extern const api_type type_text;
extern const api_function functions[FUNCTION_COUNT];

/* values.c */
void some_value(const api_type *type, void *value);
void some_count(const api_type *type, void *count);
const char *some_text(void);
const char *some_text_for(const char *usual);
bool omits_callback(void);
void *some_user(void);

/* pointers.c. An array too long to allocate is NULL. */
void *some_pointer(const api_type *type);
void *some_state(const api_type *type);
void *some_def(const api_type *type);
const void *latest_def(void);
void *some_table(const api_type *type, const void *sample, uint64_t sample_length, uint64_t length,
                 uint32_t *row_size);
size_t some_output_size(const api_type *type);
void *some_outputs(const api_type *type, uint64_t length, size_t item_size);
void *some_inputs(void);

/* objects.c */
void *some_object(const api_type *type);
void *some_partner(const api_type *type);
void *give_up_object(const api_type *type);
void *room_for_object(const api_type *type);
scrap_sim *main_sim(void);

/* episode.c */
void *spare_block(uint64_t size);

/* call.c */
void before_call(void);
void after_call(const api_type *type, const void *answer);

#endif
