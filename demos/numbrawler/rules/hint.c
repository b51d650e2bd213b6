/* What the solver says about the field: the rank that it lacks, and a throw to make. */
#include "parts.h"

typedef struct field {
    scrap_item_id ids[NUMB_MAX_ENEMIES];
    uint32_t ranks[NUMB_MAX_ENEMIES], count;
} field;

static field field_of(const numb_game *game) {
    field now = {0};
    NUMB_FOR_FOES (foe, game) {
        now.ids[now.count] = foe->id;
        now.ranks[now.count++] = foe->shown.rank;
    }
    return now;
}

static scrap_rank_verdict solve(const numb_game *game, const field *of, scrap_rank_throw *throws) {
    scrap_rank_verdict verdict = {0};
    scrap_ranks_solve(game->sim, of->ranks, of->count, NUMB_MAX_RANK, &verdict, throws);
    return verdict;
}

uint32_t numb_missing_rank(const numb_game *game) {
    field now = field_of(game);
    return solve(game, &now, NULL).missing;
}

static uint32_t missing_after(const numb_game *game, const field *now, uint32_t thrown, uint32_t struck) {
    field after = {0};
    for (uint32_t i = 0; i < now->count; i++) {
        uint32_t rank = i == struck ? scrap_rank_subtract(now->ranks[i], now->ranks[thrown]) : now->ranks[i];
        if (i != thrown && rank > 0)
            after.ranks[after.count++] = rank;
    }
    return solve(game, &after, NULL).missing;
}

/* The first that is as good as the solver's, so that the hint does not flit between pairs. */
static void seek_open_throw(const numb_game *game, const field *now, uint32_t missing,
                            scrap_rank_throw *best) {
    for (uint32_t thrown = 0; thrown < now->count; thrown++) {
        for (uint32_t struck = 0; struck < now->count; struck++) {
            if (thrown != struck && now->ranks[thrown] <= now->ranks[struck] &&
                numb_throw_is_open(game, now->ids[thrown], now->ids[struck]) &&
                missing_after(game, now, thrown, struck) == missing) {
                *best = (scrap_rank_throw){.thrown = thrown, .struck = struck};
                return;
            }
        }
    }
}

bool numb_find_hint(numb_game *game, scrap_item_id *thrown, scrap_item_id *struck) {
    field now = field_of(game);
    scrap_rank_throw throws[NUMB_MAX_ENEMIES];
    scrap_rank_verdict verdict = solve(game, &now, throws);
    if (verdict.throw_count == 0)
        return false;
    if (!numb_throw_is_open(game, now.ids[throws[0].thrown], now.ids[throws[0].struck]))
        seek_open_throw(game, &now, verdict.missing, &throws[0]);
    *thrown = now.ids[throws[0].thrown];
    *struck = now.ids[throws[0].struck];
    return true;
}
