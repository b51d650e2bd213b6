#include "engine.h"

#include "forces.h"
#include "support.h"

#include <box2d/box2d.h>

#include <stdlib.h>

enum {
    DEFAULT_SUBSTEPS = 4,
    STIFF_SUBSTEPS = 88
};

// Box2D lowers this to the most that its substep allows.
#define STIFF_HERTZ 1e6f

typedef struct adapter {
    const scene *scene;
    b2WorldId world;
    b2BodyId *bodies;
    float *masses; // Beside each other, for the wells.
    bool stiff;
} adapter;

static b2Vec2 narrow(vec2 v) {
    return (b2Vec2){(float)v.x, (float)v.y};
}

static b2Pos place(vec2 v) {
    return (b2Pos){(float)v.x, (float)v.y};
}

static void create_shape(const scene *s, const scene_body *body, b2BodyId id) {
    b2ShapeDef def = b2DefaultShapeDef();
    def.material.friction = (float)s->friction;
    def.material.restitution = (float)s->restitution;
    if (body->shape == SHAPE_CIRCLE) {
        b2CreateCircleShape(id, &def, &(b2Circle){.radius = (float)body->radius});
        return;
    }
    b2Vec2 corners[MAX_CORNERS];
    for (uint32_t k = 0; k < body->corner_count; k++)
        corners[k] = narrow(body->corners[k]);
    b2Hull hull = b2ComputeHull(corners, (int)body->corner_count);
    b2Polygon polygon = b2MakePolygon(&hull, 0);
    b2CreatePolygonShape(id, &def, &polygon);
}

static b2BodyId create_body(const adapter *self, const scene_body *body) {
    b2BodyDef def = b2DefaultBodyDef();
    def.type = body->is_static ? b2_staticBody : b2_dynamicBody;
    def.position = place(body->position);
    def.rotation = (b2Rot){(float)cos(body->angle), (float)sin(body->angle)};
    def.linearVelocity = narrow(body->velocity);
    def.angularVelocity = (float)body->spin;
    b2BodyId id = b2CreateBody(self->world, &def);
    if (body->shape != SHAPE_NONE)
        create_shape(self->scene, body, id);
    if (!body->is_static)
        b2Body_SetMassData(
            id, (b2MassData){.mass = (float)body->mass, .rotationalInertia = (float)body->inertia});
    return id;
}

// A distance joint whose spring has no force, so that only its upper limit acts.
static void create_tether(const adapter *self, const scene_tether *tether) {
    b2DistanceJointDef def = b2DefaultDistanceJointDef();
    def.base.bodyIdA = self->bodies[tether->a];
    def.base.bodyIdB = self->bodies[tether->b];
    def.base.localFrameA.p.x = (float)tether->anchor_x;
    def.base.collideConnected = true;
    if (self->stiff)
        def.base.constraintHertz = STIFF_HERTZ;
    def.enableSpring = true;
    def.hertz = 0;
    def.enableLimit = true;
    def.minLength = 0;
    def.length = def.maxLength = (float)tether->length;
    b2CreateDistanceJoint(self->world, &def);
}

static void *create(const scene *s, engine_settings settings) {
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = narrow((vec2){0, -s->gravity});
    def.enableSleep = s->sleep;
    def.workerCount = (int)settings.workers;
    adapter *self = allocate(1, sizeof *self);
    *self = (adapter){.scene = s, .world = b2CreateWorld(&def), .stiff = settings.stiff_ropes};
    self->bodies = allocate(s->body_count, sizeof *self->bodies);
    self->masses = allocate(s->body_count, sizeof *self->masses);
    for (uint32_t i = 0; i < s->body_count; i++) {
        self->bodies[i] = create_body(self, &s->bodies[i]);
        self->masses[i] = (float)s->bodies[i].mass;
    }
    for (uint32_t i = 0; i < s->tether_count; i++)
        create_tether(self, &s->tethers[i]);
    return self;
}

static void destroy(void *world) {
    adapter *self = world;
    b2DestroyWorld(self->world);
    free(self->bodies);
    free(self->masses);
    free(self);
}

static void apply_wells(const adapter *self) {
    for (uint32_t i = 0; i < self->scene->body_count; i++) {
        if (self->masses[i] == 0)
            continue;
        b2Pos at = b2Body_GetPosition(self->bodies[i]);
        push force = well_push(self->scene, self->masses[i], (float)at.x, (float)at.y);
        b2Body_ApplyForceToCenter(self->bodies[i], (b2Vec2){force.x, force.y}, false);
    }
}

static void apply_drive(const adapter *self, const scene_drive *drive, uint32_t number) {
    b2BodyId body = self->bodies[drive->body];
    b2Rot rotation = b2Body_GetRotation(body);
    b2Vec2 velocity = b2Body_GetLinearVelocity(body);
    motion moving = {rotation.c, rotation.s, velocity.x, velocity.y, b2Body_GetAngularVelocity(body)};
    push force = drive_push(drive, moving, number);
    b2Body_ApplyForceToCenter(body, (b2Vec2){force.x, force.y}, self->scene->sleep);
    b2Body_ApplyTorque(body, force.torque, false);
}

static void step(void *world, uint32_t number) {
    const adapter *self = world;
    if (self->scene->well_count)
        apply_wells(self);
    for (uint32_t i = 0; i < self->scene->drive_count; i++)
        apply_drive(self, &self->scene->drives[i], number);
    b2World_Step(self->world, (float)STEP_SECONDS, self->stiff ? STIFF_SUBSTEPS : DEFAULT_SUBSTEPS);
}

static body_state state(const void *world, uint32_t body) {
    b2BodyId id = ((const adapter *)world)->bodies[body];
    b2Pos at = b2Body_GetPosition(id);
    b2Rot rotation = b2Body_GetRotation(id);
    b2Vec2 velocity = b2Body_GetLinearVelocity(id);
    return (body_state){
        {at.x, at.y}, {velocity.x, velocity.y}, rotation.c, rotation.s, b2Body_GetAngularVelocity(id)};
}

static bool is_asleep(const void *world, uint32_t body) {
    return !b2Body_IsAwake(((const adapter *)world)->bodies[body]);
}

static bool cast_ray(void *world, const scene_ray *ray) {
    const adapter *self = world;
    b2Vec2 along = narrow((vec2){ray->to.x - ray->from.x, ray->to.y - ray->from.y});
    return b2World_CastRayClosest(self->world, place(ray->from), along, b2DefaultQueryFilter()).hit;
}

static size_t save(void *world, void *buffer, size_t capacity) {
    const adapter *self = world;
    return (size_t)b2World_Snapshot(self->world, buffer, (int)capacity);
}

static void restore(void *world, const void *snapshot, size_t size) {
    const adapter *self = world;
    if (!b2World_Restore(self->world, snapshot, (int)size))
        quit(1, "Box2D refused its own snapshot");
}

const engine box2d_engine = {
    .name = "box2d",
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
};
