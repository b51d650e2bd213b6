#include "bench.h"

bench fill_bench(scrap_world *world) {
    bench b = {.world = world};
    b.body = add_crate(world, scrap_v2(1, 1));
    b.other = add_crate(world, scrap_v2(3, 1));
    b.shape = shape_of(world, b.body);
    b.tether = tie(world, b.body, b.other, 3);
    scrap_joint_def joint = hinge_at(world, b.body, b.other, scrap_v2(2, 1));
    joint.type = SCRAP_JOINT_SPRING;
    b.joint = create_joint(world, &joint);
    scrap_force_field_def field = scrap_default_force_field();
    field.type = SCRAP_FORCE_LINEAR;
    field.radius = 5;
    field.body = b.body;
    b.field = create_field(world, &field);
    step(world, 1);
    b.hash = hash_of(world);
    return b;
}

void check_failure(const bench *b, scrap_result got, scrap_result result, const char *word, const char *file,
                   int line) {
    check_refused(scrap_world_sim(b->world), got, result, word, file, line);
    check_between(hash_of(b->world) == b->hash, 1, 1, "state kept", file, line);
}
