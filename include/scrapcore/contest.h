/** @file
 * The flow of a party game, here called a contest: a lobby, rounds of minigames that fit the number of
 * players, standings, tie-breaks and a winner. The minigames themselves are the caller's.
 *
 * @code
 * static const scrap_minigame minigames[] = {
 *     {.min_players = 2, .max_players = 4, .seconds = 30},
 *     {.min_players = 1, .max_players = 4, .seconds = 45, .flags = SCRAP_MINIGAME_COOPERATIVE},
 * };
 * scrap_contest_join(contest, seat, 0);          // on a button press
 * scrap_contest_set_ready(contest, seat, true);  // on the next
 * scrap_contest_set_score(contest, seat, coins); // during play
 * scrap_contest_step(contest);                   // on each tick; events say when a phase begins
 * @endcode
 */
#ifndef SCRAPCORE_CONTEST_H
#define SCRAPCORE_CONTEST_H

#include <scrapcore/state.h>

SCRAP_BEGIN_DECLS

/** A contest. It lives as long as its sim. */
typedef struct scrap_contest scrap_contest;

/** The most seats in a contest. */
#define SCRAP_MAX_CONTEST_SEATS 8

/** In place of a minigame: none. */
#define SCRAP_NO_MINIGAME UINT32_MAX

/** Where a contest is. A round runs from its card to its standings. */
typedef enum scrap_contest_phase {
    SCRAP_CONTEST_LOBBY,     /**< Players join and get ready. */
    SCRAP_CONTEST_CARD,      /**< The instructions, until all are ready or the time is up. */
    SCRAP_CONTEST_COUNTDOWN, /**< Three, two, one. */
    SCRAP_CONTEST_PLAY,      /**< Until scrap_contest_finish() or the minigame's time is up. */
    SCRAP_CONTEST_RESULT,    /**< The round's places are known, and its points are given. */
    SCRAP_CONTEST_STANDINGS, /**< Until all are ready or the time is up. */
    SCRAP_CONTEST_WINNER     /**< The same; then comes the lobby, with the seats kept. */
} scrap_contest_phase;

/** Options of a minigame, as bits. */
enum {
    SCRAP_MINIGAME_COOPERATIVE = 1 << 0, /**< All win or all lose, by the goal. */
    SCRAP_MINIGAME_LOW_WINS = 1 << 1     /**< The lowest score is the best. */
};

/** A row of the table of minigames. */
typedef struct scrap_minigame {
    uint32_t min_players; /**< At least 1. */
    uint32_t max_players; /**< At least `min_players`. */
    float seconds;        /**< Of play, up to 1e5. With 0 it lasts until scrap_contest_finish(). */
    uint32_t flags;       /**< SCRAP_MINIGAME_ bits. */
} scrap_minigame;

/** How to create a contest. Times are 0 to 1e5 seconds, and a phase lasts at least one step. */
typedef struct scrap_contest_def {
    uint32_t size;           /**< Set by scrap_default_contest(). */
    uint32_t minigame_size;  /**< Set by scrap_default_contest(). */
    uint32_t minigame_count; /**< 1 to 64. Each number of players from `min_players` on needs one. */
    uint32_t seats;          /**< 1 to SCRAP_MAX_CONTEST_SEATS. Default 4. */
    uint32_t min_players;    /**< To start, bots included: 1 to `seats`. Default 1. */
    uint32_t rounds;         /**< 1 to 1000. Default 5. */
    uint32_t tie_breaks;     /**< The most extra rounds for level leaders, up to 1000. Default 1. */
    uint32_t goal_points;    /**< For a goal met together or alone, up to 1e6. Default 3. */
    /** For first place, second place and so on, up to 1e6 each. Default 5, 3, 2, 1, then 0. */
    uint32_t place_points[SCRAP_MAX_CONTEST_SEATS];
    float start_seconds;     /**< In the lobby, from when all are ready. Default 3. */
    float lobby_seconds;     /**< From when some are, so that an idle seat holds nobody up. Default 30. */
    float card_seconds;      /**< At most. Default 15. */
    float countdown_seconds; /**< Default 3. */
    float result_seconds;    /**< Default 3. */
    float standings_seconds; /**< At most. Default 8. */
    float winner_seconds;    /**< At most. Default 15. */
    float glance_seconds;    /**< The least that a card, the standings or the winner shows. Default 2. */
    const scrap_minigame *minigames; /**< Copied. */
    void *reserved;                  /**< Zero. */
} scrap_contest_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_contest_def_init(scrap_contest_def *def, size_t size);

/** The default contest def. */
static inline scrap_contest_def scrap_default_contest(void) {
    scrap_contest_def def;
    scrap_contest_def_init(&def, sizeof def);
    def.minigame_size = sizeof(scrap_minigame);
    return def;
}

/** Creates a contest with an empty lobby, between ticks. On failure `*contest` is NULL. */
SCRAP_API scrap_result scrap_contest_create(scrap_sim *sim, const scrap_contest_def *def,
                                            scrap_contest **contest);

/** Counts one tick of the phase, and moves on when it is over. */
SCRAP_API scrap_result scrap_contest_step(scrap_contest *contest);

/** What is true of a seat, as bits. */
enum {
    SCRAP_SEAT_JOINED = 1 << 0,    /**< Someone is in it. */
    SCRAP_SEAT_BOT = 1 << 1,       /**< A bot, which nobody waits for. Bots alone start no contest. */
    SCRAP_SEAT_READY = 1 << 2,     /**< Cleared as each phase begins. */
    SCRAP_SEAT_PLAYING = 1 << 3,   /**< It takes part in this round. In a tie-break only the leaders do. */
    SCRAP_SEAT_WON_ROUND = 1 << 4, /**< It met the goal, or came first and ahead of someone. */
    SCRAP_SEAT_WINNER = 1 << 5     /**< Of the contest. A lone player must win over half of the rounds. */
};

/** Fills a seat. `flags` is 0 or SCRAP_SEAT_BOT. SCRAP_ERROR_REFUSED if it is taken, or outside the lobby. */
SCRAP_API scrap_result scrap_contest_join(scrap_contest *contest, uint32_t seat, uint32_t flags);

/** Empties a seat, at any time. With too few players left, the round is the last. */
SCRAP_API scrap_result scrap_contest_leave(scrap_contest *contest, uint32_t seat);

/** Says whether a player wants to go on. SCRAP_ERROR_REFUSED for an empty seat. */
SCRAP_API scrap_result scrap_contest_set_ready(scrap_contest *contest, uint32_t seat, bool ready);

/** Sets a score in this round. SCRAP_ERROR_REFUSED unless the seat is playing and the phase is play. */
SCRAP_API scrap_result scrap_contest_set_score(scrap_contest *contest, uint32_t seat, int32_t score);

/** Says whether the goal is met, which decides a round that is cooperative or has one player. It starts
 * unmet. SCRAP_ERROR_REFUSED unless the phase is play. */
SCRAP_API scrap_result scrap_contest_set_goal_met(scrap_contest *contest, bool met);

/** Ends the play before its time. SCRAP_ERROR_REFUSED in another phase. */
SCRAP_API scrap_result scrap_contest_finish(scrap_contest *contest);

/** Ends the phase now as if its time were up. SCRAP_ERROR_REFUSED in a lobby with too few players. */
SCRAP_API scrap_result scrap_contest_move_on(scrap_contest *contest);

/** Names the next round's minigame, as after a vote. One that does not fit by then is passed over. */
SCRAP_API scrap_result scrap_contest_choose(scrap_contest *contest, uint32_t minigame);

/** One seat. All zero if it is empty. */
typedef struct scrap_contest_seat {
    uint32_t flags;        /**< SCRAP_SEAT_ bits. */
    int32_t score;         /**< In this round. */
    uint32_t round_place;  /**< From the result on: 1 for the best. Equal scores share the better place. */
    uint32_t round_points; /**< From the result on: what the round gave. A tie-break gives its best 1. */
    uint32_t points;       /**< In this contest. */
    uint32_t place;        /**< By points, from 1, and shared in the same way. */
    uint32_t wins;         /**< Rounds won in this contest. */
} scrap_contest_seat;

/** See scrap_contest_get_seat(). */
SCRAP_API void scrap_contest_get_seat_sized(const scrap_contest *contest, uint32_t seat,
                                            scrap_contest_seat *status, size_t size);

/** A seat's standing. */
static inline scrap_contest_seat scrap_contest_get_seat(const scrap_contest *contest, uint32_t seat) {
    scrap_contest_seat status;
    scrap_contest_get_seat_sized(contest, seat, &status, sizeof status);
    return status;
}

/** Where the contest is. */
typedef struct scrap_contest_status {
    uint32_t phase;     /**< A scrap_contest_phase. */
    uint32_t minigame;  /**< This round's row; SCRAP_NO_MINIGAME in the lobby. */
    uint32_t round;     /**< From 1; 0 in the lobby. Above `rounds` it is a tie-break. */
    uint32_t rounds;    /**< The def's. */
    uint32_t players;   /**< Seats that have joined. */
    uint32_t playing;   /**< Those in this round. */
    uint32_t goal_met;  /**< 1 or 0. */
    uint32_t ticks;     /**< Steps since the phase began. */
    float seconds;      /**< The same in seconds. */
    float seconds_left; /**< At most. 0 if no clock runs, as in a lobby where nobody is ready. */
} scrap_contest_status;

/** See scrap_contest_get_status(). */
SCRAP_API void scrap_contest_get_status_sized(const scrap_contest *contest, scrap_contest_status *status,
                                              size_t size);

/** The contest's status. */
static inline scrap_contest_status scrap_contest_get_status(const scrap_contest *contest) {
    scrap_contest_status status;
    scrap_contest_get_status_sized(contest, &status, sizeof status);
    return status;
}

/** What a scrap_contest_event reports. */
typedef enum scrap_contest_event_kind {
    SCRAP_CONTEST_PHASE_BEGAN = 1 /**< The contest is now in `phase`. */
} scrap_contest_event_kind;

/** Something that happened in the contest. */
typedef struct scrap_contest_event {
    uint32_t kind;     /**< A scrap_contest_event_kind. */
    uint32_t phase;    /**< A scrap_contest_phase. */
    uint32_t minigame; /**< As in the status. */
    uint32_t round;    /**< As in the status. */
} scrap_contest_event;

/** See scrap_contest_events(). */
SCRAP_API uint32_t scrap_contest_events_sized(const scrap_contest *contest, uint32_t first,
                                              scrap_contest_event *events, uint32_t capacity,
                                              size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_contest_events(const scrap_contest *contest, uint32_t first,
                                            scrap_contest_event *events, uint32_t capacity) {
    return scrap_contest_events_sized(contest, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
