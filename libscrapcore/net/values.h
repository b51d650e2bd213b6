/* Numbers, bodies and tethers as the words of a record, and back. Reading copes with any words. */
#ifndef SCRAPCORE_NET_VALUES_H
#define SCRAPCORE_NET_VALUES_H

#include <scrapcore/tether.h>

#include "net/replica.h"

/* A tether's words. All are zero for none. */
enum {
    SC_TETHER_BODY_A,
    SC_TETHER_BODY_B,
    SC_TETHER_FLAGS,
    SC_TETHER_USER, /* Two words. */
    SC_TETHER_ANCHORS = SC_TETHER_USER + 2,
    SC_TETHER_WINCH_FORCE = SC_TETHER_ANCHORS + 4,
    SC_TETHER_WRAP_MASK,
    SC_TETHER_STIFFNESS, /* From here on a word can change while the tether lives. */
    SC_TETHER_DAMPING,
    SC_TETHER_SNAP_TENSION,
    SC_TETHER_REEL_TARGET,
    SC_TETHER_REEL_SPEED,
    SC_TETHER_LENGTH,
    SC_TETHER_WORDS
};

/* With a step of 0 the word is the float's bits. */
uint32_t sc_float_word(float value, float step);
float sc_word_float(uint32_t word, float step);

/* One value of a field that is a number or text. */
void sc_number_to_words(const scrap_net_field *field, const uint8_t *value, uint32_t *words);
void sc_words_to_number(const scrap_net_field *field, const uint32_t *words, uint8_t *value);

/* Fills in the mode and the motion of a record. */
void sc_body_to_words(const scrap_replica *replica, scrap_body_id body, uint32_t *record);

/* Gives a body the record's type and flags. */
void sc_set_body_mode(scrap_world *world, scrap_body_id body, const uint32_t *record, uint32_t extra_flags);

/* Gives a body the record's motion, carried on for `seconds`. */
void sc_set_body_motion(const scrap_replica *replica, scrap_body_id body, const uint32_t *record,
                        float seconds);

/* Fills in all but the two bodies. */
void sc_tether_to_words(const scrap_world *world, scrap_tether_id tether, uint32_t *words);

/* Makes `*tether` the one that the words describe, between `a` and `b`, and keeps it if it nearly is. */
scrap_result sc_set_tether(scrap_world *world, scrap_tether_id *tether, scrap_body_id a, scrap_body_id b,
                           const uint32_t *words);

#endif
