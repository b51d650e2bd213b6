#include "engine.h"

#include "forces.h"
#include "support.h"
#include "workers.h"

#include <scrapcore/physics.h>

#include <stdlib.h>

typedef struct adapter {
    const scene *scene;
    scrap_sim *sim;
    scrap_world *world;
    scrap_body_id *bodies;
    worker_pool *pool;
} adapter;

// Every failed call is logged, so no result needs a check of its own.
static void quit_on_failure(void *user, scrap_result result, const char *message) {
    (void)user;
    quit(1, "scrapcore: %s: %s", scrap_result_text(result), message);
}

static scrap_vec2 narrow(vec2 v) {
    return (scrap_vec2){(float)v.x, (float)v.y};
}

static uint32_t at_least_one(uint32_t count) {
    return count ? count : 1;
}

static void create_world(adapter *self, uint32_t workers) {
    const scene *s = self->scene;
    scrap_sim_def sim = scrap_default_sim();
    sim.log = quit_on_failure;
    scrap_sim_create(&sim, &self->sim);

    uint32_t shapes = 0;
    for (uint32_t i = 0; i < s->body_count; i++)
        shapes += s->bodies[i].shape != SHAPE_NONE;
    scrap_world_def def = scrap_default_world();
    def.gravity = narrow((vec2){0, -s->gravity});
    def.max_bodies = s->body_count;
    def.max_shapes = at_least_one(shapes);
    def.max_tethers = at_least_one(s->tether_count);
    def.max_force_fields = at_least_one(s->well_count);
    def.max_wrapping_tethers = def.max_joints = 1;
    if (!s->sleep)
        def.sleep_speed = 0;
    if (workers > 1) {
        def.workers = workers;
        def.parallel_for = worker_pool_run;
        def.parallel_user = self->pool = worker_pool_create(workers);
    }
    scrap_world_create(self->sim, &def, &self->world);
}

static scrap_geometry geometry_of(const scene_body *body) {
    if (body->shape == SHAPE_CIRCLE)
        return scrap_circle((float)body->radius);
    scrap_vec2 corners[MAX_CORNERS];
    for (uint32_t k = 0; k < body->corner_count; k++)
        corners[k] = narrow(body->corners[k]);
    return scrap_polygon(corners, body->corner_count);
}

static void create_body(adapter *self, const scene_body *body, scrap_body_id *id) {
    scrap_body_def def = scrap_default_body();
    def.type = body->is_static ? SCRAP_BODY_STATIC : SCRAP_BODY_DYNAMIC;
    def.position = narrow(body->position);
    def.angle = (float)body->angle;
    def.velocity = narrow(body->velocity);
    def.angular_velocity = (float)body->spin;
    def.mass = (float)body->mass;
    def.inertia = (float)body->inertia;
    scrap_body_create(self->world, &def, id);
    if (body->shape == SHAPE_NONE)
        return;
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = geometry_of(body);
    shape.material = (scrap_material){(float)self->scene->friction, (float)self->scene->restitution};
    scrap_shape_create(self->world, *id, &shape, NULL);
}

static void create_tether(adapter *self, const scene_tether *tether) {
    scrap_tether_def def = scrap_default_tether();
    def.body_a = self->bodies[tether->a];
    def.body_b = self->bodies[tether->b];
    def.anchor_a.x = (float)tether->anchor_x;
    def.length = (float)tether->length;
    scrap_tether_create(self->world, &def, NULL);
}

static void create_well(adapter *self, const scene_well *well) {
    scrap_force_field_def def = scrap_default_force_field();
    def.type = SCRAP_FORCE_INVERSE_SQUARE;
    def.position = narrow(well->position);
    def.strength = (float)well->strength;
    def.softening = WELL_SOFTENING;
    scrap_force_field_create(self->world, &def, NULL);
}

static void *create(const scene *s, engine_settings settings) {
    adapter *self = allocate(1, sizeof *self);
    self->scene = s;
    self->bodies = allocate(s->body_count, sizeof *self->bodies);
    create_world(self, settings.workers);
    for (uint32_t i = 0; i < s->body_count; i++)
        create_body(self, &s->bodies[i], &self->bodies[i]);
    for (uint32_t i = 0; i < s->tether_count; i++)
        create_tether(self, &s->tethers[i]);
    for (uint32_t i = 0; i < s->well_count; i++)
        create_well(self, &s->wells[i]);
    return self;
}

static void destroy(void *world) {
    adapter *self = world;
    scrap_sim_destroy(self->sim);
    worker_pool_destroy(self->pool);
    free(self->bodies);
    free(self);
}

static void step(void *world, uint32_t number) {
    adapter *self = world;
    scrap_sim_begin_tick(self->sim);
    for (uint32_t i = 0; i < self->scene->drive_count; i++) {
        const scene_drive *drive = &self->scene->drives[i];
        scrap_body_id body = self->bodies[drive->body];
        scrap_body_state now;
        scrap_body_get_state(self->world, body, &now);
        motion moving = {now.rotation.c, now.rotation.s, now.velocity.x, now.velocity.y,
                         now.angular_velocity};
        push force = drive_push(drive, moving, number);
        scrap_body_apply_force(self->world, body, (scrap_vec2){force.x, force.y});
        scrap_body_apply_torque(self->world, body, force.torque);
    }
    scrap_world_step(self->world);
    scrap_sim_end_tick(self->sim);
}

static body_state state(const void *world, uint32_t body) {
    const adapter *self = world;
    scrap_body_state now;
    scrap_body_get_state(self->world, self->bodies[body], &now);
    return (body_state){{now.center.x, now.center.y},
                        {now.velocity.x, now.velocity.y},
                        now.rotation.c,
                        now.rotation.s,
                        now.angular_velocity};
}

static bool is_asleep(const void *world, uint32_t body) {
    const adapter *self = world;
    return !scrap_body_is_awake(self->world, self->bodies[body]);
}

static bool cast_ray(void *world, const scene_ray *ray) {
    adapter *self = world;
    scrap_hit hit;
    return scrap_world_cast_ray(self->world, NULL, narrow(ray->from), narrow(ray->to), &hit);
}

static size_t save(void *world, void *buffer, size_t capacity) {
    adapter *self = world;
    size_t size = 0;
    scrap_sim_save(self->sim, buffer, capacity, &size);
    return size;
}

static void restore(void *world, const void *snapshot, size_t size) {
    adapter *self = world;
    scrap_sim_restore(self->sim, snapshot, size);
}

static uint64_t hash(void *world) {
    adapter *self = world;
    return scrap_sim_hash(self->sim);
}

const engine scrapcore_engine = {
    .name = "scrapcore",
    .handicap = 1,
    .has_workers = true,
    .create = create,
    .destroy = destroy,
    .step = step,
    .state = state,
    .is_asleep = is_asleep,
    .cast_ray = cast_ray,
    .save = save,
    .restore = restore,
    .hash = hash,
};
