/* Makes one call, and holds it to the rules of core.h. */
#include "episode.h"
#include "support.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct memory_piece {
    struct memory_piece *older;
    void *bytes;
} memory_piece;

running_call *call;
static memory_piece *lasting_memory;

/* The hash after the last call is the one before the next. */
static struct {
    const scrap_sim *sim;
    uint64_t hash;
} last;

static void *add_memory(memory_piece **newest, size_t size) {
    memory_piece *added = malloc(sizeof *added);
    assert_non_null(added);
    *added = (memory_piece){*newest, calloc(size, 1)};
    *newest = added;
    return added->bytes;
}

static void free_memory(memory_piece **newest) {
    while (*newest) {
        memory_piece *one = *newest;
        *newest = one->older;
        free(one->bytes);
        free(one);
    }
}

/* Freed when the call returns, so that a table which the library says it copies is seen to be. */
void *call_memory(size_t size) {
    return add_memory(&call->memory, size);
}

void *episode_memory(size_t size) {
    return add_memory(&lasting_memory, size);
}

void free_episode_memory(void) {
    free_memory(&lasting_memory);
}

_Noreturn void report(const char *problem) {
    fail_msg("Seed %" PRIu64 ", call %" PRIu64 ": %s %s. The last sentence was: %s", episode.seed,
             episode.calls, call ? call->function->name : "the scenario", problem, episode.sentence);
    abort();
}

/* Visits the numbers, texts and handles in the first `size` bytes of a value. */
static void walk(const char *name, const api_type *type, const uint8_t *bytes, size_t size,
                 void (*visit)(const char *name, const api_type *type, const void *value)) {
    if (type->kind != STRUCT) {
        if (type->size <= size)
            visit(name, type, bytes);
        return;
    }
    for (const api_member *member = type->members; member < type->members + type->member_count; member++)
        for (size_t i = 0; member->type && i < member->length && i < 32; i++) {
            size_t at = member->offset + i * member->type->size;
            if (at < size)
                walk(member->name, member->type, bytes + at, size - at, visit);
        }
}

static void print_value(const char *name, const api_type *type, const void *value) {
    uint64_t whole = 0;
    memcpy(&whole, value, type->size);
    if (type->kind == REAL)
        printf(" %s=%g", name, (double)*(const float *)value);
    else if (type->kind == TEXT)
        printf(" %.40s", whole ? *(const char *const *)value : "NULL");
    else
        printf(type->kind == HANDLE ? " %s=#%" PRIx64 : " %s=%" PRIu64, name, whole);
}

void trace(const char *label, const api_type *type, const void *value) {
    if (!episode.is_traced)
        return;
    printf("    %s%s", label, type->name);
    walk("", type, value, type->size, print_value);
    printf("\n");
}

void forget_hash(void) {
    last.sim = NULL;
}

static uint64_t hash_now(void) {
    if (last.sim != call->sim) {
        last.hash = hash_at_any_time(call->sim);
        last.sim = call->sim;
    }
    return last.hash;
}

static uint32_t scenario_moves(void) {
    return episode.game.moves + episode.online.guest.moves;
}

void before_call(void) {
    call->moves_before = scenario_moves();
    if (call->sim)
        call->hash_before = hash_now();
    if (call->state)
        call->state_before = memcpy(call_memory(call->state_type->size), call->state, call->state_type->size);
    call->sentences_before = episode.sentences;
    call->is_short_of_memory = chance(call->wildness / 3);
    forget_hash();
}

static void take_answer(const char *name, const api_type *type, const void *value) {
    (void)name;
    const char *text = type->kind == TEXT ? *(const char *const *)value : NULL;
    if (type->kind == HANDLE && call->subject)
        offer_handle(type, value, call->subject);
    if (type->kind == REAL && call->sim && !call->is_wild && !call->state && !isfinite(*(const float *)value))
        report("gave a number that is not finite");
    uint64_t hash = type->kind != TEXT ? scrap_hash(value, type->size) : text ? strlen(text) > 0 : 0;
    episode.digest = episode.digest * 31 + hash;
}

static void take_outputs(const call_output *output) {
    const api_type *type = output->type;
    bool is_compared = episode.form != ANY_FORM && type->kind == STRUCT;
    size_t size = is_compared ? size_before_cut(type, type->alignment) : type->size;
    size = size < output->item_size ? size : output->item_size;
    /* A def's own size differs from form to form. */
    for (size_t i = 0; i < output->length && i < 16 && !type->init; i++)
        walk("", type, output->bytes + i * output->item_size, size, take_answer);
}

/* These results answer a question, and their headers say that they are not logged. */
static bool is_an_answer(void) {
    return (call->result == SCRAP_ERROR_TOO_SMALL && strcmp(call->function->name, "scrap_sim_save") == 0) ||
           (call->result == SCRAP_ERROR_DESYNC && strcmp(call->function->name, "scrap_sim_diff") == 0);
}

static void check_rules(void) {
    bool is_refused = call->result != SCRAP_OK && call->result != SCRAP_ERROR_MEMORY;
    bool has_changed = call->sim && hash_now() != call->hash_before;
    if (is_refused && call->has_logger && !call->lacks_object && !is_an_answer() &&
        episode.sentences == call->sentences_before)
        report("failed without a sentence");
    if (call->called_back || scenario_moves() != call->moves_before)
        return;
    if (call->result != SCRAP_OK && has_changed && !is_broken(call->sim))
        report("failed and changed the sim");
    /* As its header says, a machine runs on after it has dropped a bad request. */
    bool runs_on = strcmp(call->function->name, "scrap_fsm_step") == 0;
    if (is_refused && call->state && !runs_on &&
        memcmp(call->state, call->state_before, call->state_type->size) != 0)
        report("failed and changed the caller's state");
    if (call->function->only_reads && has_changed)
        report("changed the sim through a const pointer");
}

void after_call(const api_type *type, const void *answer) {
    call->is_short_of_memory = false;
    forget_hash();
    if (type == &type_scrap_result)
        call->result = *(const scrap_result *)answer;
    if (type) {
        trace("-> ", type, answer);
        walk("", type, answer, type->size, take_answer);
    }
    keep_created_object();
    for (uint32_t i = 0; i < call->output_count; i++)
        take_outputs(&call->outputs[i]);
    check_rules();
    if (call->sim)
        episode.digest = episode.digest * 31 + last.hash;
}

running_call make_call(const api_function *function, float wildness, float mutation) {
    running_call made = {.function = function, .wildness = wildness, .mutation = mutation}, *outer = call;
    if (outer) {
        outer->called_back = true;
        forget_hash();
    }
    episode.calls++;
    if (episode.is_traced)
        printf("%" PRIu64 " %s%s\n", episode.calls, function->name,
               is_in_tick(episode.game.sim) ? ", in a tick" : "");
    call = &made;
    function->call();
    free_memory(&made.memory);
    call = outer;
    return made;
}

running_call make_random_call(const api_function *function) {
    static const float levels[][2] = {{0, 0},       {0, 0.05f},   {0, 0.2f},
                                      {0.1f, 0.1f}, {0.3f, 0.1f}, {0.6f, 0.08f}};
    const float *level = levels[below(COUNT_OF(levels))];
    return make_call(function, level[0], level[1]);
}

/* Those of one header stand together. */
const api_function *function_of_header(const char *header) {
    uint32_t first = 0, count = 0;
    while (strcmp(functions[first].header, header) != 0)
        first++;
    while (first + count < FUNCTION_COUNT && strcmp(functions[first + count].header, header) == 0)
        count++;
    return &functions[first + below(count)];
}
