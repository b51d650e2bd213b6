#include "support.h"

#include <scrapcore/playlist.h>

#include <math.h>

static void every_track_plays_once_a_round_and_none_twice_running(void **state) {
    (void)state;
    const uint32_t counts[] = {2, 3, 7, 33, SCRAP_MAX_TRACKS};
    for (uint64_t seed = 0; seed < 200; seed++) {
        uint32_t count = counts[seed % COUNT_OF(counts)];
        scrap_playlist music;
        assert_ok(scrap_playlist_start(&music, count, seed));
        for (int round = 0; round < 10; round++) {
            uint64_t heard = 0;
            for (uint32_t i = 0; i < count; i++) {
                uint32_t track = music.track;
                heard |= (uint64_t)1 << track;
                assert_int_not_equal(scrap_playlist_next(&music), track);
            }
            assert_int_equal(heard, UINT64_MAX >> (64 - count));
        }
        assert_int_equal(music.serial, 10 * count + 1);
    }
}

static void every_opening_pair_is_as_likely(void **state) {
    (void)state;
    int pairs[3][3] = {{0}};
    for (uint64_t seed = 0; seed < 6000; seed++) {
        scrap_playlist music;
        assert_ok(scrap_playlist_start(&music, 3, seed));
        uint32_t first = music.track;
        pairs[first][scrap_playlist_next(&music)]++;
    }
    for (int first = 0; first < 3; first++)
        for (int second = 0; second < 3; second++)
            assert_near(pairs[first][second], first == second ? 0 : 1000, 120);
}

static void a_lone_track_repeats(void **state) {
    (void)state;
    scrap_playlist music;
    assert_ok(scrap_playlist_start(&music, 1, 9));
    assert_int_equal(scrap_playlist_next(&music), 0);
    assert_int_equal(music.serial, 2);
}

static void a_stop_holds_the_place_and_time_carries_over(void **state) {
    (void)state;
    const float lengths[] = {10, 10, 10};
    scrap_playlist music;
    assert_ok(scrap_playlist_start(&music, 3, 4));
    uint32_t first = music.track;
    assert_false(scrap_playlist_advance(&music, lengths, 4));
    scrap_playlist_stop(&music);
    scrap_playlist_stop(&music);
    assert_false(scrap_playlist_advance(&music, lengths, 100));
    scrap_playlist_resume(&music);
    assert_int_equal(music.track, first);
    assert_near(music.position, 4, 0);
    assert_true(scrap_playlist_advance(&music, lengths, 17));
    assert_int_equal(music.serial, 3);
    assert_near(music.position, 1, 0);
}

static void bad_input_changes_nothing_and_never_hangs(void **state) {
    (void)state;
    const float empty[] = {0, 0};
    scrap_playlist music = {0};
    assert_int_equal(scrap_playlist_next(&music), 0);
    assert_int_equal(scrap_playlist_start(&music, 0, 1), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_playlist_start(&music, SCRAP_MAX_TRACKS + 1, 1), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_playlist_start(NULL, 2, 1), SCRAP_ERROR_ARGUMENT);
    assert_ok(scrap_playlist_start(&music, 2, 1));
    assert_false(scrap_playlist_advance(&music, empty, NAN));
    assert_false(scrap_playlist_advance(&music, NULL, 1));
    assert_int_equal(music.serial, 1);
    assert_true(scrap_playlist_advance(&music, empty, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_track_plays_once_a_round_and_none_twice_running),
        cmocka_unit_test(every_opening_pair_is_as_likely),
        cmocka_unit_test(a_lone_track_repeats),
        cmocka_unit_test(a_stop_holds_the_place_and_time_carries_over),
        cmocka_unit_test(bad_input_changes_nothing_and_never_hangs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
