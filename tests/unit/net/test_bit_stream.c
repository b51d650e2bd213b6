#include "support.h"

#include <scrapcore/bit_stream.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static size_t write_sample(uint8_t *bytes, size_t capacity) {
    scrap_bit_writer out = scrap_bit_writer_make(bytes, capacity);
    scrap_bits_write(&out, 5, 3);
    scrap_bits_write_range(&out, INT32_MIN + 1, INT32_MIN, INT32_MAX);
    scrap_bits_write_u64(&out, 0xFEDCBA9876543210u);
    scrap_bits_write_float(&out, -0.1f);
    scrap_bits_write_varint(&out, 1000);
    scrap_bits_write_text(&out, "%s caf\xC3\xA9");
    return scrap_bits_written(&out);
}

static bool read_sample(const uint8_t *bytes, size_t size) {
    scrap_bit_reader in = scrap_bit_reader_make(bytes, size);
    char text[9];
    uint32_t right = scrap_bits_read(&in, 3) == 5;
    right += scrap_bits_read_range(&in, INT32_MIN, INT32_MAX) == INT32_MIN + 1;
    right += scrap_bits_read_u64(&in) == 0xFEDCBA9876543210u;
    right += scrap_bits_read_float(&in) == -0.1f;
    right += scrap_bits_read_varint(&in) == 1000;
    scrap_bits_read_text(&in, text, sizeof text);
    right += strcmp(text, "%s caf\xC3\xA9") == 0;
    assert_true(in.failed || right == 6);
    return scrap_bits_finished(&in);
}

static void only_the_whole_stream_reads_back(void **state) {
    (void)state;
    uint8_t bytes[64] = {0};
    size_t size = write_sample(bytes, sizeof bytes);
    assert_int_equal(write_sample(NULL, 64), size);
    assert_true(read_sample(bytes, size));
    assert_false(read_sample(bytes, size + 1));
    for (size_t cut = 1; cut < size; cut++) {
        uint8_t *exact = memcpy(malloc(cut), bytes, cut);
        assert_false(read_sample(exact, cut));
        assert_int_equal(write_sample(exact, cut), 0);
        free(exact);
    }
}

static void bits_go_lowest_first(void **state) {
    (void)state;
    uint8_t bytes[2] = {0xFF, 0xFF};
    scrap_bit_writer out = scrap_bit_writer_make(bytes, 2);
    scrap_bits_write(&out, 1, 2);
    scrap_bits_write(&out, 0x1A5, 9);
    assert_memory_equal(bytes, "\x95\x06", 2);
}

static void varints_cost_what_the_header_says(void **state) {
    (void)state;
    static const uint32_t values[] = {0, 1, 255, UINT32_MAX}, bits[] = {1, 3, 14, 42};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        uint8_t bytes[8];
        scrap_bit_writer out = scrap_bit_writer_make(bytes, sizeof bytes);
        scrap_bits_write_varint(&out, values[i]);
        assert_int_equal(out.position, bits[i]);
        scrap_bit_reader in = scrap_bit_reader_make(bytes, scrap_bits_written(&out));
        assert_int_equal(scrap_bits_read_varint(&in), values[i]);
    }
}

static float quantised(float value) {
    uint8_t bytes[2];
    scrap_bit_writer out = scrap_bit_writer_make(bytes, sizeof bytes);
    scrap_bits_write_quantised(&out, value, -3, 3, 10);
    scrap_bit_reader in = scrap_bit_reader_make(bytes, scrap_bits_written(&out));
    return scrap_bits_read_quantised(&in, -3, 3, 10);
}

static void quantising_keeps_the_ends_and_the_middle(void **state) {
    (void)state;
    assert_near(quantised(0), 0, 0);
    assert_near(quantised(-3), -3, 0);
    assert_near(quantised(INFINITY), 3, 0);
    for (int i = -300; i <= 300; i++)
        assert_near(quantised((float)i / 100), (float)i / 100, 3.001 / 1022);
}

static void a_value_out_of_range_fails_the_writer(void **state) {
    (void)state;
    scrap_bit_writer fresh = scrap_bit_writer_make(NULL, 64), out[] = {fresh, fresh, fresh, fresh};
    scrap_bits_write(&out[0], 8, 3);
    scrap_bits_write_range(&out[1], 6, 0, 5);
    scrap_bits_write_float(&out[2], INFINITY);
    scrap_bits_write_quantised(&out[3], NAN, 0, 1, 8);
    for (size_t i = 0; i < COUNT_OF(out); i++)
        assert_true(out[i].failed);
}

static void any_bytes_read_as_legal_values(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 5000; seed++) {
        uint64_t bytes = scrap_hash(&seed, sizeof seed);
        scrap_bit_reader fresh = scrap_bit_reader_make(&bytes, sizeof bytes),
                         in[] = {fresh, fresh, fresh, fresh};
        char text[4];
        assert_between(scrap_bits_read_range(&in[0], -2, 2), -2, 2);
        assert_true(isfinite(scrap_bits_read_float(&in[1])));
        assert_between(scrap_bits_read_quantised(&in[2], 1, 2, 3), 1, 2);
        scrap_bits_read_text(&in[3], text, sizeof text);
        assert_non_null(memchr(text, 0, sizeof text));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_whole_stream_reads_back),
        cmocka_unit_test(bits_go_lowest_first),
        cmocka_unit_test(varints_cost_what_the_header_says),
        cmocka_unit_test(quantising_keeps_the_ends_and_the_middle),
        cmocka_unit_test(a_value_out_of_range_fails_the_writer),
        cmocka_unit_test(any_bytes_read_as_legal_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
