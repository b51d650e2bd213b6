#include "net/inputs.h"

void sc_input_write(scrap_bit_writer *writer, const uint8_t *input, const uint8_t *before, uint32_t size) {
    bool differs = memcmp(input, before, size) != 0;
    scrap_bits_write(writer, differs, 1);
    for (uint32_t i = 0; differs && i < size; i++) {
        scrap_bits_write(writer, input[i] != before[i], 1);
        if (input[i] != before[i])
            scrap_bits_write(writer, input[i], 8);
    }
}

void sc_input_read(scrap_bit_reader *reader, uint8_t *input, uint32_t size) {
    bool differs = scrap_bits_read(reader, 1);
    for (uint32_t i = 0; differs && i < size; i++)
        if (scrap_bits_read(reader, 1))
            input[i] = (uint8_t)scrap_bits_read(reader, 8);
}

void sc_inputs_write(scrap_bit_writer *writer, const sc_inputs *inputs, uint32_t size, uint32_t end,
                     uint32_t count) {
    static const uint8_t none[SCRAP_MAX_NET_INPUT];
    scrap_bits_write_range(writer, (int32_t)count, 0, SC_INPUT_COPIES);
    scrap_bits_write(writer, (end - count) & 0xFFFF, 16);
    const uint8_t *before = none;
    for (uint32_t tick = end - count; tick != end; tick++) {
        const uint8_t *input = inputs->bytes[tick % SC_INPUT_WINDOW];
        sc_input_write(writer, input, before, size);
        before = input;
    }
}

static void make_last(sc_input_queue *queue, uint32_t tick, const uint8_t *input) {
    memcpy(queue->last, input, sizeof queue->last);
    queue->last_tick = tick;
    queue->repeats = 0;
    queue->has_last = true;
}

static void put(sc_input_queue *queue, uint32_t tick, const uint8_t *input, uint32_t next_tick) {
    uint32_t at = tick % SC_INPUT_WINDOW;
    if (tick - next_tick < SC_INPUT_WINDOW) {
        memcpy(queue->early.bytes[at], input, SCRAP_MAX_NET_INPUT);
        queue->ticks[at] = tick;
        queue->arrived[at] = true;
    } else if ((int32_t)(tick - next_tick) < 0 &&
               (!queue->has_last || (int32_t)(tick - queue->last_tick) > 0)) {
        make_last(queue, tick, input); /* Late is better than never. */
    }
}

bool sc_input_queue_read(sc_input_queue *queue, scrap_bit_reader *reader, uint32_t size, uint32_t tick) {
    uint8_t inputs[SC_INPUT_COPIES + 1][SCRAP_MAX_NET_INPUT] = {{0}};
    uint32_t count = (uint32_t)scrap_bits_read_range(reader, 0, SC_INPUT_COPIES);
    uint32_t first = sc_unwrap16(scrap_bits_read(reader, 16), tick);
    for (uint32_t n = 1; n <= count; n++) {
        memcpy(inputs[n], inputs[n - 1], size);
        sc_input_read(reader, inputs[n], size);
    }
    if (!scrap_bits_finished(reader))
        return false;
    for (uint32_t n = 0; n < count; n++)
        put(queue, first + n, inputs[n + 1], tick);
    return true;
}

bool sc_input_queue_take(sc_input_queue *queue, uint32_t tick, uint32_t max_repeats, void *input,
                         uint32_t size) {
    uint32_t at = tick % SC_INPUT_WINDOW;
    bool on_time = queue->arrived[at] && queue->ticks[at] == tick;
    queue->arrived[at] = false;
    queue->was_on_time |= on_time;
    if (on_time)
        make_last(queue, tick, queue->early.bytes[at]);
    else if (++queue->repeats > max_repeats)
        memset(queue->last, 0, sizeof queue->last);
    memcpy(input, queue->last, size);
    return on_time || !queue->was_on_time;
}
