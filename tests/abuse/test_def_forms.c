/* Programs built against other releases. Every def, row and output that carries its size is passed cut short
 * before each of its members in turn, and made longer; the calls must answer, and leave the sim, as they do
 * for the present form with the missing members at their defaults. */
#include "episode.h"
#include "support.h"

#include <string.h>

enum {
    FUNCTIONS_AN_EPISODE = 100,
    MAX_CALLS = 4000,
    UNCUT_CALLS = 3
};

typedef struct answer {
    uint64_t digest;
    scrap_result result;
} answer;

static bool takes_a_size(const api_function *function) {
    return function->growing_members > 0;
}

/* The arguments of a call depend on its number and on the answers so far, never on the form. */
static void play_form(struct_form form, uint32_t first, answer *answers) {
    begin_episode(1, form);
    for (uint32_t i = first; i < first + FUNCTIONS_AN_EPISODE && i < FUNCTION_COUNT; i++) {
        const api_function *function = &functions[i];
        for (uint32_t turn = 0; takes_a_size(function) && turn < function->growing_members + UNCUT_CALLS;
             turn++) {
            episode.rng = scrap_rng_fork(scrap_rng_make(i), turn);
            episode.members_cut = turn < UNCUT_CALLS ? 0 : turn - UNCUT_CALLS;
            scrap_result result = make_call(function, 0, 0.1f).result;
            assert_in_range(episode.calls, 0, MAX_CALLS - 1);
            answer *expected = &answers[episode.calls];
            if (form == PRESENT_FORM)
                *expected = (answer){episode.digest, result};
            else if (result != expected->result || episode.digest != expected->digest)
                fail_msg("%s differs in %s form, with %u members cut. The last sentence was: %s",
                         function->name, form == OLDER_FORM ? "an older" : "a newer", episode.members_cut,
                         episode.sentence);
        }
        /* Some of what follows needs an object that a function without a size makes. */
        episode.members_cut = 0;
        if (!takes_a_size(function) && strstr(function->name, "_create"))
            make_call(function, 0, 0);
    }
    end_episode();
}

static void older_and_newer_forms_do_the_same(void **state) {
    (void)state;
    static answer answers[MAX_CALLS];
    for (uint32_t first = 0; first < FUNCTION_COUNT; first += FUNCTIONS_AN_EPISODE)
        for (struct_form form = PRESENT_FORM; form <= NEWER_FORM; form++)
            play_form(form, first, answers);
}

/* These fill a def in, and clear the part that they do not know. */
static bool writes_its_def(const api_function *function) {
    return strcmp(function->name, "scrap_tether_get_def") == 0 ||
           strcmp(function->name, "scrap_input_reader_get_info") == 0;
}

static void a_newer_member_in_use_is_refused(void **state) {
    (void)state;
    uint32_t missed = 0, tried = 0;
    begin_episode(1, NEWER_FORM_IN_USE);
    for (const api_function *function = functions; function < functions + FUNCTION_COUNT; function++) {
        if (!takes_a_size(function) || !function->can_fail || writes_its_def(function))
            continue;
        bool was_named = false;
        for (uint32_t turn = 0; turn < 8; turn++) {
            enter_tick(turn % 2);
            running_call made = make_call(function, 0, 0);
            missed += made.took_def && made.result == SCRAP_OK;
            was_named |= !made.took_def || made.result == SCRAP_ERROR_INCOMPATIBLE;
        }
        if (!was_named)
            print_error("%s did not refuse it as incompatible.\n", function->name);
        missed += !was_named;
        tried++;
    }
    end_episode();
    assert_int_equal(missed, 0);
    assert_in_range(tried, 100, FUNCTION_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(older_and_newer_forms_do_the_same),
        cmocka_unit_test(a_newer_member_in_use_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
