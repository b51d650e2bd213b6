/* Any bytes as Sauthvia's three data files, with a form feed between them. What loads must play and save,
 * and fit an input log. */
#include "files/files.h"
#include "fuzz_game.h"
#include "rules/game.h"
#include "scratch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"splines.csv", "enemies.csv", "waves.csv"};
    static sauth_content content, again;
    const uint8_t *end = data + size;
    for (int i = 0; i < 3; i++) {
        const uint8_t *feed = memchr(data, '\f', (size_t)(end - data));
        write_scratch_file(names[i], data, (size_t)((feed ? feed : end) - data));
        data = feed ? feed + 1 : end;
    }
    uint32_t problems = 0;
    if (!sauth_load_content(scratch_folder(), NULL, count_problem, &problems, &content)) {
        REQUIRE(problems > 0);
        return 0;
    }
    static uint8_t logged[1 << 16];
    scrap_bit_writer out = scrap_bit_writer_make(logged, sizeof logged);
    sauth_write_content(&out, &content);
    scrap_bit_reader in = scrap_bit_reader_make(logged, scrap_bits_written(&out));
    REQUIRE(sauth_read_content(&in, &again));
    expect_to_play(&sauth_rules, &content,
                   size % 2 ? "" : sauth_rules.scenes[size / 2 % sauth_rules.scene_count], 240);
    if (sauth_move_point(&content.splines[0], 0, scrap_v2(7.25f, -1)) &&
        sauth_save_splines(scratch_folder(), NULL, count_problem, &problems, &content)) {
        REQUIRE(sauth_load_content(scratch_folder(), NULL, count_problem, &problems, &again));
        REQUIRE(memcmp(content.splines, again.splines, content.spline_count * sizeof *content.splines) == 0);
    }
    return 0;
}
