#include "yard.h"

#include <string.h>

static const scrap_net_field ship_fields[] = {
    SCRAP_NET_FIELD(ship, body, SCRAP_NET_BODY),
    SCRAP_NET_FIELD(ship, tether, SCRAP_NET_TETHER),
    SCRAP_NET_DRIFTING(ship, fuel_used, 0.01f),
};

static const scrap_net_field crate_fields[] = {
    SCRAP_NET_FIELD(crate, body, SCRAP_NET_BODY),
    SCRAP_NET_FIELD(crate, chain, SCRAP_NET_TETHER),
    SCRAP_NET_BOUNDED(crate, type, SCRAP_NET_U32, CRATE_TYPES - 1),
    SCRAP_NET_FIELD(crate, number, SCRAP_NET_U32),
};

static const scrap_net_field board_fields[] = {
    SCRAP_NET_FIELD(board, u64, SCRAP_NET_U64),         SCRAP_NET_FIELD(board, i64, SCRAP_NET_I64),
    SCRAP_NET_FIELD(board, u32, SCRAP_NET_U32),         SCRAP_NET_FIELD(board, i32, SCRAP_NET_I32),
    SCRAP_NET_FIELD(board, u16, SCRAP_NET_U16),         SCRAP_NET_FIELD(board, i16, SCRAP_NET_I16),
    SCRAP_NET_FIELD(board, u8, SCRAP_NET_U8),           SCRAP_NET_FIELD(board, i8, SCRAP_NET_I8),
    SCRAP_NET_FIELD(board, text, SCRAP_NET_TEXT),       SCRAP_NET_FIELD(board, exact, SCRAP_NET_F32),
    SCRAP_NET_ROUNDED(board, rounded, 0.25f),           SCRAP_NET_FIELD(board, prize, SCRAP_NET_ITEM),
    SCRAP_NET_FIELD(board, target, SCRAP_NET_BODY_REF), SCRAP_NET_FIELD(board, has_post, SCRAP_NET_U32),
    SCRAP_NET_FIELD(board, bulk, SCRAP_NET_U32),
};

static scrap_body_id build_disc(yard *game, float mass) {
    scrap_body_def def = scrap_default_body();
    def.mass = mass;
    def.linear_damping = def.angular_damping = 1;
    scrap_shape_def disc = scrap_default_shape();
    scrap_body_id body;
    if (scrap_body_create(game->world, &def, &body) == SCRAP_OK)
        scrap_shape_create(game->world, body, &disc, NULL);
    return body;
}

static scrap_body_id build_ship(void *game, scrap_item_id id, void *item) {
    (void)id, (void)item;
    return build_disc(game, 100);
}

static scrap_body_id build_crate(void *game, scrap_item_id id, void *item) {
    static const float masses[CRATE_TYPES] = {200, 50, 400};
    (void)id;
    uint32_t type = ((crate *)item)->type;
    assert_in_range(type, 0, CRATE_TYPES - 1);
    return build_disc(game, masses[type]);
}

void yard_build_post(void *user) {
    yard *game = user;
    scrap_body_def def = scrap_default_body();
    def.type = SCRAP_BODY_STATIC;
    def.user = POST_USER;
    def.position = scrap_v2(0, 20);
    if (game->board->has_post && SCRAP_ID_IS_NULL(game->board->post))
        scrap_body_create(game->world, &def, &game->board->post);
}

ship *add_ship(yard *game, uint32_t seat, scrap_vec2 position) {
    game->ships[seat].body = build_disc(game, 100);
    assert_ok(scrap_body_set_pose(game->world, game->ships[seat].body, position, 0));
    return &game->ships[seat];
}

scrap_item_id add_crate(yard *game, scrap_pool *pool, uint32_t number, scrap_vec2 position) {
    scrap_item_id id;
    if (scrap_pool_add(pool, &id) != SCRAP_OK)
        return id;
    crate *made = scrap_pool_get(pool, id);
    *made = (crate){.type = number % CRATE_TYPES, .number = number};
    made->body = build_crate(game, id, made);
    scrap_body_set_pose(game->world, made->body, position, 0);
    return id;
}

void remove_crate(yard *game, scrap_item_id id) {
    assert_ok(scrap_body_destroy(game->world, ((crate *)scrap_pool_get(game->crates, id))->body));
    assert_ok(scrap_pool_remove(game->crates, id));
}

crate *find_crate(const scrap_pool *pool, uint32_t number) {
    for (scrap_item_id id = {0}; scrap_pool_next(pool, &id);)
        if (((crate *)scrap_pool_get(pool, id))->number == number)
            return scrap_pool_get(pool, id);
    return NULL;
}

static void hook_nearest(yard *game, uint32_t seat) {
    scrap_tether_def def = scrap_default_tether();
    def.body_a = game->ships[seat].body;
    def.length = 4;
    scrap_vec2 at = scrap_body_position(game->world, def.body_a);
    float nearest = def.length;
    for (scrap_item_id id = {0}; scrap_pool_next(game->crates, &id);) {
        scrap_body_id body = ((crate *)scrap_pool_get(game->crates, id))->body;
        float distance = scrap_vec2_distance(at, scrap_body_position(game->world, body));
        def.body_b = distance < nearest ? body : def.body_b;
        nearest = scrap_min(distance, nearest);
    }
    if (nearest < def.length && scrap_tether_create(game->world, &def, &game->ships[seat].tether) == SCRAP_OK)
        scrap_sim_cue(game->sim, CUE_HOOK, seat, at, 1);
}

void yard_move(void *user, const void *inputs) {
    yard *game = user;
    for (uint32_t seat = 0; seat < YARD_SEATS; seat++) {
        const yard_input *input = (const yard_input *)inputs + seat;
        ship *own = &game->ships[seat];
        if (!scrap_body_exists(game->world, own->body))
            continue;
        scrap_vec2 thrust = scrap_v2((float)input->x * 20, (float)input->y * 20);
        scrap_body_apply_force(game->world, own->body, thrust);
        own->fuel_used += scrap_vec2_length(thrust) * 1e-5f;
        bool is_towing = scrap_tether_exists(game->world, own->tether);
        if (input->hook && !is_towing)
            hook_nearest(game, seat);
        if (!input->hook && is_towing)
            scrap_tether_destroy(game->world, own->tether);
        if (input->drop)
            add_crate(game, game->crates, (uint32_t)scrap_sim_tick(game->sim),
                      scrap_v2((float)(scrap_sim_tick(game->sim) % 100) * 2, -50));
    }
    scrap_world_step(game->world);
}

static void *make_block(yard *game, size_t size) {
    scrap_state_def def = scrap_default_state();
    def.item_size = (uint32_t)size;
    void *block;
    assert_ok(scrap_block_create(game->sim, &def, &block));
    return block;
}

static scrap_net_kind_def kind_of(const char *name, size_t size, const scrap_net_field *fields,
                                  size_t count) {
    scrap_net_kind_def kind = scrap_default_net_kind();
    kind.name = name;
    kind.item_size = (uint32_t)size;
    kind.fields = fields;
    kind.field_count = (uint32_t)count;
    return kind;
}

static void add_kinds(yard *game) {
    scrap_net_kind_def kind = kind_of("board", sizeof(board), board_fields, COUNT_OF(board_fields));
    kind.items = game->board;
    assert_ok(scrap_replica_add(game->replica, &kind));

    kind = kind_of("ships", sizeof(ship), ship_fields, COUNT_OF(ship_fields));
    kind.items = game->ships;
    kind.item_count = YARD_SEATS;
    kind.build = build_ship;
    assert_ok(scrap_replica_add(game->replica, &kind));

    kind = kind_of("crates", sizeof(crate), crate_fields, COUNT_OF(crate_fields));
    kind.pool = game->crates;
    kind.build = build_crate;
    assert_ok(scrap_replica_add(game->replica, &kind));

    kind.name = "comets";
    kind.pool = game->comets;
    kind.flags = SCRAP_NET_INTERPOLATED;
    assert_ok(scrap_replica_add(game->replica, &kind));
}

void open_yard(yard *game, const char *name, uint32_t version) {
    memset(game, 0, sizeof *game);
    scrap_sim_def sim = counted_sim_def(&game->heap);
    assert_ok(scrap_sim_create(&sim, &game->sim));
    scrap_world_def world = scrap_default_world();
    world.gravity = scrap_v2(0, 0);
    world.max_bodies = world.max_shapes = 2 * YARD_CRATES;
    assert_ok(scrap_world_create(game->sim, &world, &game->world));
    assert_ok(scrap_world_reserve(game->world, 256));
    game->ships = make_block(game, YARD_SEATS * sizeof(ship));
    game->board = make_block(game, sizeof(board));
    scrap_state_def crates = scrap_default_state();
    crates.item_size = sizeof(crate);
    assert_ok(scrap_pool_create(game->sim, &crates, YARD_CRATES, &game->crates));
    assert_ok(scrap_pool_create(game->sim, &crates, 4, &game->comets));

    scrap_replica_def def = scrap_default_replica();
    def.game = name;
    def.version = version;
    def.max_seats = YARD_SEATS;
    def.input_size = sizeof(yard_input);
    def.world = game->world;
    def.user = game;
    def.move = yard_move;
    def.refresh = yard_build_post;
    assert_ok(scrap_replica_create(game->sim, &def, &game->replica));
    add_kinds(game);
}

void close_yard(yard *game) {
    scrap_sim_destroy(game->sim);
    game->sim = NULL;
    assert_int_equal(game->heap.live_bytes, 0);
}
