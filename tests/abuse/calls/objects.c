/* The objects and the handles that calls can name: the scenario's, and those that earlier calls gave. */
#include "episode.h"

#include <string.h>

enum {
    MAX_OBJECTS = 256,
    HANDLES_A_TYPE = 24
};

typedef struct known_object {
    const api_type *type;
    void *pointer;
    scrap_sim *sim;
    bool has_logger, is_ours;
} known_object;

typedef struct known_handle {
    uint64_t bits;
    const void *owner;
} known_handle;

static struct {
    known_object objects[MAX_OBJECTS];
    uint32_t object_count;
    /* Calls stay with one object of a type for a while, so that its handles suit it. */
    void *favourite[TYPE_COUNT], *stranger[TYPE_COUNT];
    known_handle handles[TYPE_COUNT][HANDLES_A_TYPE];
    uint32_t handles_offered[TYPE_COUNT];
} known;

static void add_object(known_object object) {
    known.objects[known.object_count++] = object;
    if (!known.favourite[object.type->number] || chance(0.5f))
        known.favourite[object.type->number] = object.pointer;
}

void offer_object(const api_type *type, void *object, scrap_sim *sim) {
    if (object)
        add_object((known_object){type, object, sim, .has_logger = sim});
}

void offer_stranger(const api_type *type, void *object) {
    known.stranger[type->number] = object;
}

static known_object *any_object(const api_type *type, bool only_ours) {
    known_object *chosen = NULL;
    uint32_t seen = 0;
    for (known_object *one = known.objects; one < known.objects + known.object_count; one++)
        if (one->type == type && (one->is_ours || !only_ours) && below(++seen) == 0)
            chosen = one;
    return chosen;
}

static void *take_as_argument(void *pointer) {
    for (known_object *one = known.objects; one < known.objects + known.object_count; one++) {
        if (one->pointer == pointer && !call->subject) {
            call->subject = pointer;
            call->sim = one->sim;
            call->has_logger = one->has_logger;
        }
    }
    call->lacks_object |= !pointer;
    return pointer;
}

static void *usual_object(const api_type *type) {
    void **favourite = &known.favourite[type->number];
    if (!*favourite || chance(0.03f)) {
        const known_object *other = any_object(type, false);
        *favourite = other ? other->pointer : NULL;
    }
    return *favourite;
}

static bool is_left_out(void) {
    return chance(0.15f) && goes_wild();
}

void *some_object(const api_type *type) {
    return take_as_argument(is_left_out() ? NULL : usual_object(type));
}

/* Systems are created in this sim alone, which outlives them all. */
scrap_sim *main_sim(void) {
    return take_as_argument(is_left_out() ? NULL : episode.game.sim);
}

/* For a member of a def. A wild one is of another sim. */
void *some_partner(const api_type *type) {
    if (goes_wild() && chance(0.5f))
        return chance(0.5f) ? known.stranger[type->number] : NULL;
    return usual_object(type);
}

void *give_up_object(const api_type *type) {
    known_object *one = chance(0.3f) ? any_object(type, true) : NULL;
    if (!one)
        return NULL;
    void *pointer = one->pointer;
    known.favourite[type->number] = NULL;
    memmove(one, one + 1, (size_t)(known.objects + --known.object_count - one) * sizeof *one);
    forget_hash();
    return pointer;
}

void *room_for_object(const api_type *type) {
    call->created_type = type;
    return is_left_out() ? NULL : &call->created;
}

void keep_created_object(void) {
    const api_type *type = call->created_type;
    if (!type || !call->created)
        return;
    bool has_logger = call->has_logger && type != &type_scrap_string_table;
    if (known.object_count < MAX_OBJECTS)
        add_object((known_object){type, call->created, call->sim, has_logger, type->destroy});
    else if (type->destroy)
        type->destroy(call->created);
}

void destroy_objects(void) {
    while (known.object_count > 0) {
        const known_object *one = &known.objects[--known.object_count];
        if (one->is_ours)
            one->type->destroy(one->pointer);
    }
    memset(&known, 0, sizeof known);
}

void offer_handle(const api_type *type, const void *handle, const void *owner) {
    known_handle offered = {.owner = owner}, *handles = known.handles[type->number];
    memcpy(&offered.bits, handle, sizeof offered.bits);
    for (uint32_t i = 0; i < HANDLES_A_TYPE; i++)
        if (handles[i].bits == offered.bits)
            return;
    if (offered.bits != 0)
        handles[known.handles_offered[type->number]++ % HANDLES_A_TYPE] = offered;
}

static bool is_favourite(const void *object) {
    for (uint32_t i = 0; i < TYPE_COUNT; i++)
        if (known.favourite[i] == object)
            return true;
    return false;
}

/* Live, unless a call or a tick has ended it since. */
static uint64_t usual_handle(uint32_t type_number) {
    uint32_t offered = known.handles_offered[type_number];
    known_handle handle = {0};
    for (uint32_t tries = 0; tries < 6 && offered > 0; tries++) {
        handle = known.handles[type_number][below(offered < HANDLES_A_TYPE ? offered : HANDLES_A_TYPE)];
        if (is_favourite(handle.owner))
            break;
    }
    return handle.bits;
}

static uint64_t handle_of_any_type(void) {
    uint32_t number = below(TYPE_COUNT);
    for (uint32_t tries = 0; tries < TYPE_COUNT && known.handles_offered[number] == 0; tries++)
        number = (number + 1) % TYPE_COUNT;
    return usual_handle(number);
}

void draw_handle(const api_type *type, void *handle) {
    uint64_t bits = usual_handle(type->number);
    if (goes_wild()) {
        uint64_t foreign = handle_of_any_type();
        const uint64_t wild[] = {
            0,         foreign,           bits + 1,   bits + (1ull << 32),        (uint32_t)bits,
            bits + 96, bits | UINT32_MAX, UINT64_MAX, scrap_rng_u64(&episode.rng)};
        bits = wild[below(sizeof wild / sizeof wild[0])];
    }
    memcpy(handle, &bits, sizeof bits);
}
