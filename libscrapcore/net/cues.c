#include "net/cues.h"

#include "net/delta.h"
#include "net/values.h"

enum {
    MAX_BACKLOG = SC_STREAM_WINDOW / 4,
    MAX_CUE_SIZE = 48
};

static const float match_seconds = 0.25f;
static const float stale_seconds = 1.5f;
static const float place_steps = 16; /* A sound or a spark needs less exactness than a body. */

bool sc_cue_send(sc_stream *stream, const scrap_replica *replica, const scrap_cue *cue) {
    float step = replica->def.position_step * place_steps;
    uint8_t bytes[MAX_CUE_SIZE];
    scrap_bit_writer writer = scrap_bit_writer_make(bytes, sizeof bytes);
    scrap_bits_write(&writer, cue->tick & 0xFFFF, 16);
    scrap_bits_write_varint(&writer, cue->kind);
    sc_write_wide(&writer, cue->key);
    sc_write_signed(&writer, sc_float_word(cue->position.x, step));
    sc_write_signed(&writer, sc_float_word(cue->position.y, step));
    sc_write_signed(&writer, sc_float_word(cue->z, step));
    scrap_bits_write_float(&writer, cue->value);
    return sc_stream_backlog(stream) < MAX_BACKLOG &&
           sc_stream_put(stream, SC_MESSAGE_CUE, bytes, scrap_bits_written(&writer));
}

static void play(sc_cue_filter *filter, const scrap_cue *cue) {
    if (filter->due_count < SC_CUES_KEPT)
        filter->due[filter->due_count++] = *cue;
}

void sc_cue_filter_predict(sc_cue_filter *filter, const scrap_sim *sim) {
    scrap_cue cue;
    for (uint32_t i = 0; scrap_sim_cues(sim, i, &cue, 1); i++) {
        filter->predicted[filter->predicted_count++ % SC_CUES_KEPT] =
            (struct sc_predicted_cue){cue.key, cue.tick, cue.kind, true};
        play(filter, &cue);
    }
}

/* Each predicted cue stands for one of the host's, the oldest first. */
static bool claim_prediction(sc_cue_filter *filter, const scrap_cue *cue, uint64_t reach) {
    for (uint32_t i = 0; i < SC_CUES_KEPT; i++) {
        struct sc_predicted_cue *old = &filter->predicted[(filter->predicted_count + i) % SC_CUES_KEPT];
        if (old->unconfirmed && old->kind == cue->kind && old->key == cue->key &&
            old->tick - cue->tick + reach <= 2 * reach) {
            old->unconfirmed = false;
            return true;
        }
    }
    return false;
}

void sc_cue_filter_receive(sc_cue_filter *filter, const scrap_replica *replica, const sc_message *message,
                           uint64_t host_tick) {
    float step = replica->def.position_step * place_steps;
    scrap_bit_reader reader = scrap_bit_reader_make(message->bytes, message->size);
    int32_t age = (int16_t)(uint16_t)(host_tick - scrap_bits_read(&reader, 16));
    scrap_cue cue = {.tick = host_tick - (uint64_t)age};
    cue.kind = scrap_bits_read_varint(&reader);
    cue.key = sc_read_wide(&reader);
    cue.position.x = sc_word_float(sc_read_signed(&reader), step);
    cue.position.y = sc_word_float(sc_read_signed(&reader), step);
    cue.z = sc_word_float(sc_read_signed(&reader), step);
    cue.value = scrap_bits_read_float(&reader);
    if (scrap_bits_finished(&reader) && age <= (int32_t)sc_ticks_in(replica->sim, stale_seconds) &&
        !claim_prediction(filter, &cue, sc_ticks_in(replica->sim, match_seconds)))
        play(filter, &cue);
}
