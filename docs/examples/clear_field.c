/* The solver completes a field of ranks, and its order of throws then clears it. */
#include <scrapcore/ranks.h>

#include <stdio.h>

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_sim *sim;
    if (scrap_sim_create(&sim_def, &sim))
        return 1;
    uint32_t ranks[5] = {9, 7, 2, 3}, count = 4;
    scrap_rank_verdict verdict;
    scrap_rank_throw throws[5];
    scrap_ranks_solve(sim, ranks, count, 9, &verdict, NULL);
    if (verdict.missing) {
        printf("add a %u\n", verdict.missing);
        ranks[count++] = verdict.missing;
    }

    scrap_ranks_solve(sim, ranks, count, 9, &verdict, throws);
    for (uint32_t i = 0; i < verdict.throw_count; i++) {
        uint32_t *thrown = &ranks[throws[i].thrown], *struck = &ranks[throws[i].struck];
        printf("%u into %u leaves %u\n", *thrown, *struck, throws[i].left);
        *struck = scrap_rank_subtract(*thrown, *struck);
        *thrown = 0;
        count -= *struck ? 1 : 2;
    }
    scrap_sim_destroy(sim);
    return count == 0 ? 0 : 1;
}
