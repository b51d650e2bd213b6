/* A host and a client in one program, over a bad link. The client flies a tug that tows a barge. */
#include <scrapcore/scrapcore.h>

#include <stdio.h>

typedef struct boat {
    scrap_body_id body;
    scrap_tether_id line;
    float mass;
} boat;

typedef struct harbour {
    scrap_sim *sim;
    scrap_world *world;
    boat *boats; /* The tug, then the barge. */
    scrap_replica *replica;
} harbour;

/* Both sides run this: the host once for each tick, and the client again after each correction. */
static void move(void *user, const void *inputs) {
    harbour *game = user;
    const int8_t *throttle = inputs;
    scrap_body_apply_force(game->world, game->boats[0].body, scrap_v2(10.0f * (float)throttle[0], 0));
    scrap_world_step(game->world);
}

static scrap_body_id build_boat(void *user, scrap_item_id id, void *item) {
    scrap_body_def def = scrap_default_body();
    def.position = scrap_v2(-3.0f * (float)id.index, 0);
    def.mass = ((boat *)item)->mass;
    def.linear_damping = 0.5f;
    scrap_body_id body;
    scrap_body_create(((harbour *)user)->world, &def, &body);
    return body;
}

static bool open_harbour(harbour *game) {
    scrap_sim_def sim = scrap_default_sim();
    scrap_world_def world = scrap_default_world();
    world.gravity = scrap_v2(0, 0);
    scrap_state_def block = scrap_default_state();
    block.item_size = 2 * sizeof(boat);
    void *boats;
    if (scrap_sim_create(&sim, &game->sim) || scrap_world_create(game->sim, &world, &game->world) ||
        scrap_block_create(game->sim, &block, &boats))
        return false;
    game->boats = boats;

    scrap_replica_def replica = scrap_default_replica();
    replica.game = "tug";
    replica.max_seats = 1;
    replica.input_size = sizeof(int8_t);
    replica.world = game->world;
    replica.user = game;
    replica.move = move;

    static const scrap_net_field fields[] = {SCRAP_NET_FIELD(boat, body, SCRAP_NET_BODY),
                                             SCRAP_NET_FIELD(boat, line, SCRAP_NET_TETHER),
                                             SCRAP_NET_FIELD(boat, mass, SCRAP_NET_F32)};
    scrap_net_kind_def kind = scrap_default_net_kind();
    kind.name = "boats";
    kind.items = boats;
    kind.item_size = sizeof(boat);
    kind.item_count = 2;
    kind.fields = fields;
    kind.field_count = 3;
    kind.build = build_boat;
    return !scrap_replica_create(game->sim, &replica, &game->replica) &&
           !scrap_replica_add(game->replica, &kind);
}

/* Only the host does this. The client gets the boats and their line from it. */
static void launch_boats(harbour *game) {
    for (uint32_t i = 0; i < 2; i++) {
        game->boats[i].mass = i == 0 ? 100 : 400;
        game->boats[i].body = build_boat(game, (scrap_item_id){i, 0}, &game->boats[i]);
    }
    scrap_tether_def line = scrap_default_tether();
    line.body_a = game->boats[0].body;
    line.body_b = game->boats[1].body;
    scrap_tether_create(game->world, &line, &game->boats[0].line);
}

int main(void) {
    harbour here = {0}, there = {0};
    if (!open_harbour(&here) || !open_harbour(&there))
        return 1;
    launch_boats(&here);

    /* A real game takes its transports from scrap_enet_listen() and scrap_enet_connect(). */
    scrap_link_def conditions = scrap_default_link();
    conditions.delay = 0.075f;
    conditions.loss = 0.05f;
    scrap_link *link;
    scrap_link_create(here.sim, &conditions, &link);

    scrap_host_def host_def = scrap_default_host();
    host_def.local_seats = 0;
    host_def.transport = scrap_link_end(link, 0);
    scrap_client_def client_def = scrap_default_client();
    client_def.identity = 42; /* A random number, in a real game. So is the host's `secret`. */
    client_def.transport = scrap_link_end(link, 1);
    scrap_host *host;
    scrap_client *client;
    if (scrap_host_create(here.replica, &host_def, &host) ||
        scrap_client_create(there.replica, &client_def, &client))
        return 1;

    for (int tick = 0; tick < 1500; tick++) {
        int8_t inputs[1], throttle = tick < 600 ? 100 : 0;
        scrap_host_receive(host, inputs);
        scrap_sim_begin_tick(here.sim);
        move(&here, inputs);
        scrap_sim_end_tick(here.sim);
        scrap_host_send(host);

        scrap_client_update(client, &throttle);
        scrap_link_advance(link, 1.0f / 60);
    }

    scrap_vec2 real = scrap_body_position(here.world, here.boats[1].body);
    scrap_vec2 drawn = scrap_client_pose(client, there.boats[1].body, 1).position;
    printf("The barge rests at %.2f m, and the client draws it at %.2f m.\n", real.x, drawn.x);

    scrap_client_destroy(client);
    scrap_host_destroy(host);
    scrap_link_destroy(link);
    scrap_sim_destroy(there.sim);
    scrap_sim_destroy(here.sim);
    return real.x > 20 && scrap_vec2_distance(real, drawn) < 0.01f ? 0 : 1;
}
