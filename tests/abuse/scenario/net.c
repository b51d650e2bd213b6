/* What of the scenario travels to a client, and bit streams. session.c has the connections. */
#include "parts.h"

static void create(scenario *s) {
    static const scrap_net_field pilot_fields[] = {SCRAP_NET_FIELD(pilot, body, SCRAP_NET_BODY),
                                                   SCRAP_NET_FIELD(pilot, tow, SCRAP_NET_TETHER),
                                                   SCRAP_NET_DRIFTING(pilot, fuel, 0.01f)};
    static const scrap_net_field crate_fields[] = {SCRAP_NET_FIELD(crate, body, SCRAP_NET_BODY),
                                                   SCRAP_NET_BOUNDED(crate, rank, SCRAP_NET_U32, MAX_RANK)};
    scrap_replica_def def = scrap_default_replica();
    def.game = "scenario";
    def.max_seats = SEATS;
    def.input_size = sizeof(seat_input);
    def.world = s->world;
    def.user = s;
    def.move = move_pilots;
    scrap_replica_create(s->sim, &def, &s->replica);

    scrap_net_kind_def kind = scrap_default_net_kind();
    kind.name = "crates";
    kind.item_size = sizeof(crate);
    kind.fields = crate_fields;
    kind.field_count = LENGTH_OF(crate_fields);
    kind.pool = s->crates;
    kind.build = build_crate;
    scrap_replica_add(s->replica, &kind);
    kind.name = "pilots";
    kind.item_size = sizeof(pilot);
    kind.item_count = SEATS;
    kind.fields = pilot_fields;
    kind.field_count = LENGTH_OF(pilot_fields);
    kind.pool = NULL;
    kind.items = s->state ? s->state->pilots : NULL;
    kind.build = build_pilot;
    scrap_replica_add(s->replica, &kind);
}

static void step(scenario *s, const seat_input *inputs) {
    uint8_t packet[16] = {0};
    scrap_bit_writer out = scrap_bit_writer_make(packet, sizeof packet);
    scrap_bits_write_quantised(&out, pilot_position(s, 1).x, -HALF_WIDTH, HALF_WIDTH, 11);
    scrap_bits_write_range(&out, inputs[1].y, INT8_MIN, INT8_MAX);
    scrap_bits_write_varint(&out, tick_of(s));
    digest(s, packet, sizeof packet);
    scrap_bit_reader in = scrap_bit_reader_make(packet, scrap_bits_written(&out));
    DIGEST(s, float, scrap_bits_read_quantised(&in, -HALF_WIDTH, HALF_WIDTH, 11));
}

const scenario_part net_part = {create, NULL, step};
