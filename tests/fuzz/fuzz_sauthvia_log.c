/* Any bytes as the tables that Sauthvia keeps in an input log. What is read must play. */
#include "fuzz_game.h"
#include "rules/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static sauth_content content;
    scrap_bit_reader in = scrap_bit_reader_make(data, size);
    if (sauth_read_content(&in, &content))
        expect_to_play(&sauth_rules, &content,
                       size % 2 ? "" : sauth_rules.scenes[size / 2 % sauth_rules.scene_count], 240);
    return 0;
}
