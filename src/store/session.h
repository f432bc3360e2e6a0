/* session.h - a run being played. Each command is stored before anyone can see its result. */
#ifndef STORE_SESSION_H
#define STORE_SESSION_H

#include "store/store.h"

/* With neither a store nor a file the run is thrown away when the session ends. */
typedef struct {
    Store *store;            /* borrowed */
    const char *record_path; /* the whole run is written here, and then each turn as it is played */
    Buffer *transcript;      /* a new run's recording is added to this */
    const char *name;        /* of the player, for a new run */
    bool is_piped;           /* the commands do not come from a terminal */
    bool forgetful;          /* nobody needs `before`, so it is kept only if saving does */
    /* A run on this seed that is still on a floor which the new one skips. It has seen nothing that
     * would help, so its rank passes to the new one, unless it is a daily. */
    const struct Session *skipped;
} SessionOptions;

/* Only a session with neither store nor file may be changed from outside, as the development rooms
 * and the viewer do. The members stay where they are. */
typedef struct Session {
    Content *content; /* the run's own: draw with this one */
    Game game;
    Game before;      /* the last command; the same as `game` when there was none */
    Command command;  /* the last, with its defaults filled in */
    EventList events; /* of the last command, or of a new run's beginning */
    Store *store;
    RunId run;
    Practice practice; /* the store learns of a change with the next command */
    bool may_retry;    /* the last step ended in SESSION_TRY_AGAIN */
    char name[PLAYER_NAME_SIZE];
    struct Journal *journal;
} Session;

/* Begins a run. The content is borrowed and the setup's defaults are filled in. Options may be
 * NULL, here and below. Each of these returns NULL on failure. */
Session *session_begin(Content *content, const Setup *setup, const SessionOptions *options,
                       Error *error);

/* Begins a run with another's content, mod and all. The other must be ended first of the two. */
Session *session_begin_after(Session *other, const Setup *setup, const SessionOptions *options,
                             Error *error);

/* Claims a run in options->store, so that any other process playing it must leave. `content` is
 * borrowed if it has the run's mod, or like the run none; otherwise the session loads its own. */
Session *session_resume(Content *content, RunId run, const SessionOptions *options, Error *error);

/* Fails only when the end of the recording could not be written. Takes NULL; error may be NULL. */
bool session_end(Session *session, Error *error);

typedef enum {
    SESSION_DONE,
    SESSION_IDLE,      /* a walk into a wall */
    SESSION_REFUSED,   /* the message is the rules' phrase, such as "not enough mana" */
    SESSION_TRY_AGAIN, /* a full disk, say: show the message; play goes on once it is put right */
    SESSION_CLAIMED,   /* another process took or deleted the run: show the message and leave */
} SessionResult;

/* Unless it is done, `game` is as it was. After the last two results `events` is empty. */
SessionResult session_step(Session *session, Command command, Error *error);

/* Keeps the first reason that is given. */
void session_make_practice(Session *session, Practice reason);

/* Adds a sentence and returns true if the run is practice and the player has yet to be told. */
bool session_take_notice(Session *session, Buffer *sentence);

/* Tells, oldest first, each of a stored run's last turns that had events, so that the message log
 * can be refilled after a resume. `game` is that turn's stored fields alone: enough for messages,
 * but not to play or draw. */
typedef void TurnListener(void *context, const Game *game, const EventList *events);
void session_recall(const Session *session, int turns, TurnListener *listener, void *context);

/* Opens a run at its latest turn without claiming it. Never step it. */
Session *session_follow(Content *content, Store *store, RunId run, Error *error);

/* Sets `command` and `events` to those of a recorded turn. Requires: `before` is set. */
void session_show_turn(Session *session, const TurnReader *reader);

#endif
