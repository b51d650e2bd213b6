/* What a game without a window tells its operator, on standard error. */
#ifndef SLING_JOURNAL_H
#define SLING_JOURNAL_H

#include "slingshottr/rules/game.h"

/* Says how the run differs from `told`, and brings that up to date. `told` starts zeroed. */
void sling_tell_changes(const sling_game *game, sling_run *told);

#endif
