/* The hook for online play. A session takes the place of the kit's own stepping: the kit still reads
 * the local inputs, keeps real time (headless too), and calls the view after each tick.
 */
#ifndef KIT_ONLINE_H
#define KIT_ONLINE_H

#include "kit/app.h"

typedef enum kit_progress {
    KIT_WAITING,  /* Nothing new to show: connecting, or stalled. It does not count towards --ticks. */
    KIT_STEPPED,  /* The run is one tick on. */
    KIT_FINISHED, /* Over as planned, such as a host that said goodbye. */
    KIT_FAILED    /* `message` says why. From the command line, the exit status is 1. */
} kit_progress;

/* The kit zeroes it for open(), and reads it after every call. */
typedef struct kit_session {
    void *state;       /* The hook's own. */
    char message[256]; /* Shown while there is no run yet, and after the end. */
    uint64_t bytes_in, bytes_out, desyncs;
    /* The ticks below it will not run again, which confirms their cues. */
    uint64_t confirmed_tick;
    uint32_t extra_ticks; /* That a KIT_STEPPED call ran to catch up, beyond the one. */
    /* Replaces the sim's hash in the report. */
    bool has_hash;
    uint64_t hash;
} kit_session;

typedef struct kit_online {
    bool takes_peers; /* A rollback game, which has --peers. */
    /* Starts to host or join, with app->local_players set. False, with a message, and no close(). */
    bool (*open)(kit_app *app, kit_session *session, const kit_link *link);
    /* Called 60 times a second, also behind the pause menu. `inputs` has one input for each local
     * player, all zero while there is no run. */
    kit_progress (*tick)(kit_app *app, kit_session *session, const void *inputs);
    /* Called before the run ends. It may take its time to part well, and fill in the last figures. */
    void (*close)(kit_app *app, kit_session *session);
} kit_online;

/* For a host: the seed, the scene and the game's choices for a new run. Valid until the next call. */
kit_setup kit_new_setup(kit_app *app, uint32_t seats);
/* Ends any run and creates one, at once; set app->seat_of first. The set-up is copied, and its content
 * replaced by the app's. False, with a message on standard error, if it is refused. */
bool kit_begin_run(kit_app *app, const kit_setup *setup);
/* The same for a run that the session made itself, such as a client's, which has to connect before it
 * can be shown. The kit owns it from then on, unless this fails. */
bool kit_adopt_run(kit_app *app, void *run);
/* The rules' step with an input for every seat, under --sync-test and into --record if they are given.
 * For ticks that are final, such as a host's. */
scrap_result kit_step(kit_app *app, const void *inputs);

#endif
