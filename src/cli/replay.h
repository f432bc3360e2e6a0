/* replay.h - what the files behind --replay share. */
#ifndef CLI_REPLAY_H
#define CLI_REPLAY_H

#include "cli/cli.h"
#include "record/feed.h"
#include "record/recording.h"
#include "record/summary.h"
#include "store/session.h"

typedef struct {
    Cli *cli;
    Setup setup; /* from the flags */
    Feed feed;
    Line line;
    bool headless;
    bool observed; /* it prints observations */
    bool is_bot;   /* a refusal leaves the run going */
    Buffer events; /* since the last observation */
    Buffer out;    /* on its way to standard output; on screen, notices for the player */
} Replay;

/* Each plays all of the input, and fails with cli->error set. A script's recording is added to
 * `transcript`, which may be NULL. */
bool replay_script(Replay *replay, const Header *header, Buffer *transcript);
bool replay_recording(Replay *replay, Recording *recording);

/* Answers every line of an agent, on a session that it may change at will. */
bool replay_agent(Replay *replay, Session *session);

/* Prints and empties replay->out. */
void replay_print(Replay *replay);

/* Sets replay->setup from the flags. A recording's content may have other ids than the usual. */
bool replay_read_flags(Replay *replay, Content *content);

/* These print nothing unless the flags ask for it. */
void replay_note_events(Replay *replay, const Game *game, const Content *content,
                        const EventList *events);
void replay_note_turn(void *replay, const Session *session);
void replay_observe(Replay *replay, const Game *game, const Content *content, const char *refusal);

/* The summary, or the last screen. `ok` is false when cli->error is about to be reported. */
void replay_conclude(Replay *replay, Session *last, const Summary *summary, bool ok);

#endif
