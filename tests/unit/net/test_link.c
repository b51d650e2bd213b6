#include "support.h"

#include <scrapcore/link.h>

#include <math.h>

enum {
    SENT = 4000
};

typedef struct deliveries {
    uint32_t count, overtaken, soonest, latest; /* The last two are delays in milliseconds. */
    uint64_t hash;
} deliveries;

/* Sends a datagram each millisecond, from end 0 to end 1. */
static deliveries exercise(scrap_link_def def, float outage) {
    scrap_sim *sim = make_sim(0);
    scrap_link *link;
    assert_ok(scrap_link_create(sim, &def, &link));
    assert_ok(scrap_link_outage(link, 1, outage));
    const scrap_transport *from = scrap_link_end(link, 0), *to = scrap_link_end(link, 1);
    deliveries seen = {.soonest = UINT32_MAX};
    for (uint32_t now = 0, sent_at, newest = 0; now < SENT + 500; now++) {
        if (now < SENT)
            from->send(from->user, 1, &now, sizeof now);
        for (uint64_t address; to->receive(to->user, &address, &sent_at, sizeof sent_at); seen.count++) {
            assert_int_equal(address, 0);
            seen.overtaken += sent_at < newest;
            newest = sent_at > newest ? sent_at : newest;
            seen.soonest = now - sent_at < seen.soonest ? now - sent_at : seen.soonest;
            seen.latest = now - sent_at > seen.latest ? now - sent_at : seen.latest;
            seen.hash = seen.hash * 31 + sent_at;
        }
        assert_ok(scrap_link_advance(link, 0.001f));
    }
    assert_int_equal(scrap_link_get_traffic(link, 0).bytes_sent, SENT * (4 + def.overhead));
    assert_int_equal(scrap_link_get_traffic(link, 1).packets_received, seen.count);
    scrap_link_destroy(link);
    scrap_sim_destroy(sim);
    return seen;
}

static void a_default_link_is_perfect(void **state) {
    (void)state;
    deliveries seen = exercise(scrap_default_link(), 0);
    assert_int_equal(seen.count, SENT);
    assert_int_equal(seen.overtaken + seen.latest, 0);
}

static void delay_varies_by_the_jitter(void **state) {
    (void)state;
    scrap_link_def def = scrap_default_link();
    def.delay = 0.075f;
    def.jitter = 0.03f;
    def.overhead = 10;
    deliveries seen = exercise(def, 0);
    assert_int_equal(seen.count, SENT);
    assert_near(seen.soonest, 45, 1);
    assert_near(seen.latest, 105, 1);
}

static void each_fault_comes_at_its_rate(void **state) {
    (void)state;
    scrap_link_def lossy = scrap_default_link(), doubling = lossy, shuffling = lossy;
    lossy.loss = doubling.duplication = shuffling.reordering = 0.1f;
    assert_near(exercise(lossy, 0).count, SENT * 0.9, 60);
    assert_near(exercise(doubling, 0).count, SENT * 1.1, 60);
    assert_near(exercise(shuffling, 0).overtaken, SENT * 0.1, 60);
    assert_near(exercise(scrap_default_link(), 1).count, SENT - 1000, 1);
}

static void the_seed_decides_everything(void **state) {
    (void)state;
    scrap_link_def def = scrap_default_link();
    def.jitter = def.loss = 0.1f;
    uint64_t hash = exercise(def, 0).hash;
    assert_true(exercise(def, 0).hash == hash);
    def.seed = 1;
    assert_true(exercise(def, 0).hash != hash);
}

static void a_link_worsens_an_inner_transport_both_ways(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(0);
    scrap_link *inner, *outer;
    scrap_link_def def = scrap_default_link();
    assert_ok(scrap_link_create(sim, &def, &inner));
    def.inner = scrap_link_end(inner, 3);
    def.delay = 0.05f;
    assert_ok(scrap_link_create(sim, &def, &outer));
    const scrap_transport *near = scrap_link_end(outer, 0), *far = scrap_link_end(inner, 5);
    near->send(near->user, 5, "a", 1);
    far->send(far->user, 3, "b", 1);
    uint64_t address;
    char got;
    assert_int_equal(
        near->receive(near->user, &address, &got, 1) + far->receive(far->user, &address, &got, 1), 0);
    assert_ok(scrap_link_advance(outer, 0.051f));
    assert_true(near->receive(near->user, &address, &got, 1) && got == 'b' && address == 5);
    assert_true(far->receive(far->user, &address, &got, 1) && got == 'a' && address == 3);
    scrap_link_destroy(outer);
    scrap_link_destroy(inner);

    def.loss = NAN;
    assert_refused(sim, scrap_link_create(sim, &def, &outer), SCRAP_ERROR_ARGUMENT, "loss");
    scrap_sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_default_link_is_perfect),
        cmocka_unit_test(delay_varies_by_the_jitter),
        cmocka_unit_test(each_fault_comes_at_its_rate),
        cmocka_unit_test(the_seed_decides_everything),
        cmocka_unit_test(a_link_worsens_an_inner_transport_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
