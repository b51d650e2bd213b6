/* Contact and impact damage. The world reports pairs of shapes and a health belongs to a body, so the
 * events of two bodies are first joined into one meeting. */
#include "base/vec2.h"
#include "rules/health_internal.h"

#include <scrapcore/body.h>
#include <scrapcore/query.h>

typedef enum meeting_kind {
    TOUCH,
    VISIT, /* Of body b to the sensor, shape a. */
    IMPACT
} meeting_kind;

typedef struct meeting {
    meeting_kind kind;
    scrap_world_event event; /* The fastest of those that began. */
    uint32_t begun, ended;
} meeting;

static sc_health *health_of(const scrap_healths *healths, scrap_party party) {
    return sc_health_find(healths, scrap_health_of_body(healths, party.body));
}

static bool matters(const scrap_healths *healths, const scrap_world_event *event, meeting_kind kind) {
    const sc_health *a = health_of(healths, event->a), *b = health_of(healths, event->b);
    if (kind == IMPACT)
        return (a && a->def.impact_damage > 0) || (b && b->def.impact_damage > 0);
    return a && b && (a->def.contact_damage > 0 || (kind == TOUCH && b->def.contact_damage > 0));
}

static bool belongs_to(const meeting *known, const scrap_world_event *event, meeting_kind kind) {
    scrap_party a = known->event.a, b = known->event.b;
    if (known->kind != kind)
        return false;
    if (kind == VISIT)
        return a.shape.serial == event->a.shape.serial && b.body.serial == event->b.body.serial;
    return (a.body.serial == event->a.body.serial && b.body.serial == event->b.body.serial) ||
           (a.body.serial == event->b.body.serial && b.body.serial == event->a.body.serial);
}

static bool note_event(scrap_healths *healths, const scrap_world_event *event, meeting_kind kind,
                       bool begins) {
    if (!matters(healths, event, kind))
        return true;
    meeting *known = NULL;
    for (uint32_t i = 0; i < healths->meetings.count && !known; i++)
        if (belongs_to((meeting *)healths->meetings.data + i, event, kind))
            known = (meeting *)healths->meetings.data + i;
    if (!known) {
        known = sc_array_push(healths->sim, &healths->meetings, sizeof *known);
        if (!known)
            return false;
        *known = (meeting){.kind = kind, .event = *event};
    }
    if (begins && (known->begun == 0 || event->speed > known->event.speed))
        known->event = *event;
    known->begun += begins;
    known->ended += !begins;
    return true;
}

static uint32_t list_partners(const scrap_healths *healths, const meeting *met, scrap_hit *hits) {
    return met->kind == VISIT
               ? scrap_sensor_visitors(healths->def.world, met->event.a.shape, hits, healths->shapes.capacity)
               : scrap_body_touching(healths->def.world, met->event.a.body, hits, healths->shapes.capacity);
}

/* Takes the begins out of a meeting whose bodies were already touching with other shapes. */
static bool drop_if_old(scrap_healths *healths, meeting *met) {
    if (met->kind == IMPACT || met->begun == 0)
        return true;
    uint32_t count = list_partners(healths, met, healths->shapes.data), touching = 0;
    if (count == healths->shapes.capacity)
        count = list_partners(healths, met, NULL);
    if (count > healths->shapes.capacity) {
        if (!sc_array_grow(healths->sim, &healths->shapes, count, sizeof(scrap_hit)))
            return false;
        list_partners(healths, met, healths->shapes.data);
    }
    for (uint32_t i = 0; i < count; i++)
        touching += SCRAP_ID_EQUAL(((scrap_hit *)healths->shapes.data)[i].party.body, met->event.b.body);
    if (touching + met->ended > met->begun)
        met->begun = 0;
    return true;
}

static bool gather_meetings(scrap_healths *healths) {
    healths->meetings.count = 0;
    scrap_world_event event;
    for (uint32_t i = 0; scrap_world_events(healths->def.world, i, &event, 1); i++) {
        bool touch = event.kind == SCRAP_WORLD_CONTACT_BEGIN || event.kind == SCRAP_WORLD_CONTACT_END;
        bool visit = event.kind == SCRAP_WORLD_SENSOR_BEGIN || event.kind == SCRAP_WORLD_SENSOR_END;
        bool ends = event.kind == SCRAP_WORLD_CONTACT_END || event.kind == SCRAP_WORLD_SENSOR_END;
        if ((touch || visit || event.kind == SCRAP_WORLD_HIT) && !note_event(healths, &event,
                                                                             touch   ? TOUCH
                                                                             : visit ? VISIT
                                                                                     : IMPACT,
                                                                             !ends))
            return false;
    }
    for (uint32_t i = 0; i < healths->meetings.count; i++)
        if (!drop_if_old(healths, (meeting *)healths->meetings.data + i))
            return false;
    return true;
}

/* The hits of one meeting. All are worked out before any is dealt, so that two can kill each other. */
typedef struct exchange {
    struct {
        scrap_health_id health;
        scrap_damage_def hit;
    } blows[4];
    uint32_t count;
} exchange;

static void add_blow(exchange *blows, scrap_health_id health, scrap_damage_def hit) {
    blows->blows[blows->count].health = health;
    blows->blows[blows->count++].hit = hit;
}

static void plan_blows(const scrap_healths *healths, const meeting *met, scrap_party from, scrap_party to,
                       scrap_vec2 direction, exchange *blows) {
    scrap_health_id attacker_id = scrap_health_of_body(healths, from.body);
    scrap_health_id victim_id = scrap_health_of_body(healths, to.body);
    const sc_health *attacker = sc_health_find(healths, attacker_id);
    const sc_health *victim = sc_health_find(healths, victim_id);
    if (!victim)
        return;
    scrap_damage_def hit = {.source = attacker ? attacker->def.user : from.body_user,
                            .point = met->event.point,
                            .direction = direction};
    if (met->kind == IMPACT) {
        float excess = met->event.speed - victim->def.impact_speed;
        hit.type = victim->def.impact_type;
        hit.amount = scrap_clamp(excess * victim->def.impact_damage, 0, SC_MAX_POINTS);
        add_blow(blows, victim_id, hit);
    } else if (attacker && attacker->current > 0 && attacker->def.contact_damage > 0 &&
               sc_health_can_hurt(victim, attacker->def.team, attacker->def.contact_type)) {
        hit.type = attacker->def.contact_type;
        hit.amount = attacker->def.contact_damage;
        add_blow(blows, victim_id, hit);
        hit.source = victim->def.user;
        hit.amount = attacker->def.contact_recoil;
        hit.direction = v2_neg(direction);
        add_blow(blows, attacker_id, hit);
    }
}

static scrap_result settle_meeting(scrap_healths *healths, meeting met) {
    scrap_world_event *event = &met.event;
    if (met.kind == VISIT) {
        event->point = scrap_body_position(healths->def.world, event->b.body);
        event->normal =
            v2_normalize(v2_sub(event->point, scrap_body_position(healths->def.world, event->a.body)));
    }
    exchange blows = {0};
    plan_blows(healths, &met, event->a, event->b, event->normal, &blows);
    if (met.kind != VISIT)
        plan_blows(healths, &met, event->b, event->a, v2_neg(event->normal), &blows);
    for (uint32_t i = 0; i < blows.count; i++)
        SC_TRY(sc_health_hit(healths, blows.blows[i].health, &blows.blows[i].hit, NULL));
    return SCRAP_OK;
}

scrap_result sc_healths_collide(scrap_healths *healths) {
    if (!gather_meetings(healths))
        return sc_sim_break(healths->sim);
    const meeting *meetings = healths->meetings.data;
    for (uint32_t i = 0; i < healths->meetings.count; i++)
        if (meetings[i].begun > 0)
            SC_TRY(settle_meeting(healths, meetings[i]));
    return SCRAP_OK;
}
