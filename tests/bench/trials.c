#include "trials.h"

#include "quality.h"
#include "scenes.h"
#include "support.h"

#define STEPS(scene_, rounds_) .make_scene = (scene_), .measure = measure_steps, .rounds = (rounds_)
#define FIELD(scene_, rounds_) STEPS(scene_, rounds_), .scores = SCORE_ENERGY_LEFT
#define HANGING(scene_) STEPS(scene_, 5), .scores = SCORE_ENERGY_KEPT
#define ROLLBACK(scene_, rollbacks_, rounds_)                                                                \
    .make_scene = (scene_), .measure = measure_rollback, .rollbacks = (rollbacks_), .rounds = (rounds_)
#define WORKERS(scene_) .make_scene = (scene_), .measure = measure_workers, .rounds = 5, .best_times = true

const trial trials[] = {
    {"sector", "310 bodies, two gravity wells and five towing ships", STEPS(sector_scene, 5)},
    {"field-1k", "1,000 drifting bodies", FIELD(field_1k_scene, 5)},
    {"field-10k", "10,000 drifting bodies", FIELD(field_10k_scene, 5)},
    {"field-100k", "100,000 drifting bodies", FIELD(field_100k_scene, 3)},
    {"tow", "1,000 ships with four loads each", STEPS(tow_scene, 5)},
    {"rope", "a 1000:1 rope, with the peers tuned to hold it within 1%", HANGING(rope_1000_scene),
     .stiff_ropes = true},
    {"ropes", "200 ropes at 100:1", HANGING(ropes_scene)},
    {"pile", "a pyramid of 5,050 boxes", STEPS(pile_scene, 3), .scores = SCORE_TOP_BOX},
    {"rollback", "sector: a restore, then 8 steps with a save after each", ROLLBACK(sector_scene, 200, 5)},
    {"rollback-10k", "the same on field-10k", ROLLBACK(field_10k_scene, 15, 3)},
    {"bullet", "100 shots at 300 m/s at a thin wall, and 100 at a loose box", .measure = measure_bullets,
     .rounds = 1, .quality_only = true},

    {"rope-1", "one rope at 1:1", HANGING(rope_1_scene), .quality_only = true},
    {"rope-10", "one rope at 10:1", HANGING(rope_10_scene), .quality_only = true},
    {"rope-100", "one rope at 100:1", HANGING(rope_100_scene), .quality_only = true},
    {"rope-1000", "one rope at 1000:1", HANGING(rope_1000_scene), .quality_only = true},
    {"rope-10000", "one rope at 10000:1", HANGING(rope_10000_scene), .quality_only = true},
    {"rope-far", "one rope at 1000:1, 1 km from the origin", HANGING(rope_far_scene), .quality_only = true},

    {"mixed", "5,000 bodies with sizes from 1 to 500", FIELD(mixed_scene, 3)},
    {"clusters", "20 crowds of 500 bodies, kilometres apart", FIELD(clusters_scene, 3)},
    {"asleep", "10,000 bodies, 95% of them asleep", STEPS(asleep_scene, 3)},
    {"tiles", "2,000 bodies bouncing on 10,000 static tiles", STEPS(tiles_scene, 3)},
    {"rays", "10,000 ray casts after each step of field-10k", rays_scene, measure_rays, .rounds = 3},
    {"branches", "40 ropes that fork into eight loads", HANGING(branches_scene)},
    {"loops", "100 loaded rings of rope", HANGING(loops_scene)},
    {"nets", "8 loaded nets of 17 by 17 knots", HANGING(nets_scene)},
    {"dragged", "50 ropes of colliding links, dragged over bumpy ground", STEPS(dragged_scene, 3)},

    {"field-100k-workers", "field-100k on two workers, in wall time", WORKERS(field_100k_scene)},
    {"pile-workers", "pile on two workers, in wall time", WORKERS(pile_scene)},
};

const size_t trial_count = COUNT_OF(trials);
