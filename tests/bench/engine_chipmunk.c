#include "engine.h"

#include "forces.h"
#include "support.h"

#include <chipmunk/chipmunk.h>

#include <stdlib.h>

enum {
    STIFF_STEPS = 80,
    STIFF_ITERATIONS = 5
};

typedef struct adapter {
    const scene *scene;
    cpSpace *space;
    cpBody **bodies;
    cpShape **shapes;
    cpConstraint **tethers;
    int steps_per_frame;
} adapter;

static cpVect vect(vec2 v) {
    return cpv(v.x, v.y);
}

static cpBody *create_body(cpSpace *space, const scene_body *body) {
    cpBody *made = body->is_static ? cpBodyNewStatic() : cpBodyNew(body->mass, body->inertia);
    cpSpaceAddBody(space, made);
    cpBodySetPosition(made, vect(body->position));
    cpBodySetAngle(made, body->angle);
    cpBodySetVelocity(made, vect(body->velocity));
    cpBodySetAngularVelocity(made, body->spin);
    return made;
}

static cpShape *create_shape(const adapter *self, const scene_body *body, cpBody *owner) {
    cpVect corners[MAX_CORNERS];
    for (uint32_t k = 0; k < body->corner_count; k++)
        corners[k] = vect(body->corners[k]);
    cpShape *shape = body->shape == SHAPE_CIRCLE
                         ? cpCircleShapeNew(owner, body->radius, cpvzero)
                         : cpPolyShapeNew(owner, (int)body->corner_count, corners, cpTransformIdentity, 0);
    // A pair gets the product of its shapes' values.
    cpShapeSetFriction(shape, sqrt(self->scene->friction));
    cpShapeSetElasticity(shape, sqrt(self->scene->restitution));
    return cpSpaceAddShape(self->space, shape);
}

static cpConstraint *create_tether(const adapter *self, const scene_tether *tether) {
    return cpSpaceAddConstraint(self->space,
                                cpSlideJointNew(self->bodies[tether->a], self->bodies[tether->b],
                                                cpv(tether->anchor_x, 0), cpvzero, 0, tether->length));
}

static cpSpace *create_space(const scene *s, bool stiff) {
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, -s->gravity));
    cpSpaceSetCollisionSlop(space, 0.005); // The default suits a world measured in pixels.
    if (stiff)
        cpSpaceSetIterations(space, STIFF_ITERATIONS);
    if (s->sleep) { // The other engines' defaults.
        cpSpaceSetSleepTimeThreshold(space, 0.5);
        cpSpaceSetIdleSpeedThreshold(space, 0.05);
    }
    return space;
}

static void *create(const scene *s, engine_settings settings) {
    adapter *self = allocate(1, sizeof *self);
    self->scene = s;
    self->space = create_space(s, settings.stiff_ropes);
    self->steps_per_frame = settings.stiff_ropes ? STIFF_STEPS : 1;
    self->bodies = allocate(s->body_count, sizeof(cpBody *));
    self->shapes = allocate(s->body_count, sizeof(cpShape *));
    self->tethers = allocate(s->tether_count, sizeof(cpConstraint *));
    for (uint32_t i = 0; i < s->body_count; i++) {
        self->bodies[i] = create_body(self->space, &s->bodies[i]);
        if (s->bodies[i].shape != SHAPE_NONE)
            self->shapes[i] = create_shape(self, &s->bodies[i], self->bodies[i]);
    }
    for (uint32_t i = 0; i < s->tether_count; i++)
        self->tethers[i] = create_tether(self, &s->tethers[i]);
    return self;
}

static void destroy(void *world) {
    adapter *self = world;
    cpSpaceFree(self->space);
    for (uint32_t i = 0; i < self->scene->tether_count; i++)
        cpConstraintFree(self->tethers[i]);
    for (uint32_t i = 0; i < self->scene->body_count; i++) {
        cpShapeFree(self->shapes[i]);
        cpBodyFree(self->bodies[i]);
    }
    free(self->bodies);
    free(self->shapes);
    free(self->tethers);
    free(self);
}

static void apply_wells(const adapter *self) {
    for (uint32_t i = 0; i < self->scene->body_count; i++) {
        cpBody *body = self->bodies[i];
        cpFloat mass = cpBodyGetMass(body);
        if (isinf(mass))
            continue;
        cpVect at = cpBodyGetPosition(body);
        push force = well_push(self->scene, (float)mass, (float)at.x, (float)at.y);
        cpBodySetForce(body, cpv(force.x, force.y));
    }
}

static void apply_drive(const adapter *self, const scene_drive *drive, uint32_t number) {
    cpBody *body = self->bodies[drive->body];
    cpVect rotation = cpBodyGetRotation(body), velocity = cpBodyGetVelocity(body);
    motion moving = {(float)rotation.x, (float)rotation.y, (float)velocity.x, (float)velocity.y,
                     (float)cpBodyGetAngularVelocity(body)};
    push force = drive_push(drive, moving, number);
    cpBodySetForce(body, cpvadd(cpBodyGetForce(body), cpv(force.x, force.y)));
    cpBodySetTorque(body, force.torque);
}

static void step(void *world, uint32_t number) {
    const adapter *self = world;
    for (int part = 0; part < self->steps_per_frame; part++) {
        if (self->scene->well_count)
            apply_wells(self);
        for (uint32_t i = 0; i < self->scene->drive_count; i++)
            apply_drive(self, &self->scene->drives[i], number);
        cpSpaceStep(self->space, STEP_SECONDS / self->steps_per_frame);
    }
}

static body_state state(const void *world, uint32_t body) {
    const cpBody *found = ((const adapter *)world)->bodies[body];
    cpVect at = cpBodyGetPosition(found), rotation = cpBodyGetRotation(found);
    cpVect velocity = cpBodyGetVelocity(found);
    return (body_state){
        {at.x, at.y}, {velocity.x, velocity.y}, rotation.x, rotation.y, cpBodyGetAngularVelocity(found)};
}

static bool is_asleep(const void *world, uint32_t body) {
    return cpBodyIsSleeping(((const adapter *)world)->bodies[body]);
}

static bool cast_ray(void *world, const scene_ray *ray) {
    const adapter *self = world;
    cpSegmentQueryInfo hit;
    return cpSpaceSegmentQueryFirst(self->space, vect(ray->from), vect(ray->to), 0, CP_SHAPE_FILTER_ALL,
                                    &hit);
}

const engine chipmunk_engine = {
    .name = "chipmunk",
    .handicap = 1.3, // Debian's build keeps its assertions.
    .create = create,
    .destroy = destroy,
    .step = step,
    .state = state,
    .is_asleep = is_asleep,
    .cast_ray = cast_ray,
};
