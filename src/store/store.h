/* store.h - one player's runs, scores, settings and codex, in one SQLite file.
 *
 * A function that takes an Error fails with STATUS_SYSTEM and a line that says what to do. The
 * others are conveniences: they take a NULL store, and answer as an empty one would if they fail.
 */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "record/header.h"
#include "record/turn.h"
#include "store/ranking.h"

typedef struct Store Store;

typedef enum {
    STORE_PLAY,    /* makes the folder and the store, private to the user, if they are missing */
    STORE_READ,    /* changes nothing; a missing store reads as an empty one */
    STORE_UNSAVED, /* in memory: it can be played in, and is gone once closed */
} StoreAccess;

/* Opens spellweld.db in a folder. A NULL folder means $SPELLWELD_SAVE_DIR, or else
 * $XDG_DATA_HOME/spellweld. A damaged or newer store is refused and left as it is. */
Store *store_open(const char *folder, StoreAccess access, Error *error);
void store_close(Store *store);

StoreAccess store_access(const Store *store);

/* What is played in it outlasts the program. */
bool store_is_lasting(const Store *store);

/* Gives STORE_PLAY access to a store that was opened to read. After a failure it can still be read.
 */
bool store_open_to_play(Store *store, Error *error);

/* What a server allows one player. Either limit refuses a command as a full disk does. */
typedef struct {
    int megabytes; /* 0: no limit */
    bool (*allows_command)(void *context, Error *error);
    void *context;
} StoreLimits;

void store_limit(Store *store, StoreLimits limits);

enum { STORE_PAUSE_MS = 1500 };

/* Folds recent commits into the main file, which can take milliseconds: call it once the player has
 * paused for STORE_PAUSE_MS, if it is wanted. */
bool store_wants_idle(const Store *store);
void store_idle(Store *store);

/* From 1; 0 is none. */
typedef int RunId;

typedef struct {
    RunId id;
    Seed seed;                   /* one that is withheld has its secret set */
    char day[DAILY_SIZE];        /* the daily that it is, or empty */
    bool seed_chosen;            /* on a server, which did not draw it */
    char name[PLAYER_NAME_SIZE]; /* of the player; may be empty */
    char start[ID_MAX_LENGTH + 1], difficulty[ID_MAX_LENGTH + 1];
    char party[PARTY_SIZE * (ID_MAX_LENGTH + 1)]; /* ids, between spaces */
    char fate[160];                               /* from game_describe_fate */
    char build[300], road[300];                   /* in words, once it is over */
    RunOutcome outcome;
    int floor, turn, commands, score;
    Practice practice;
    bool modded;
    int rank;         /* from 1, on a board */
    RulesStamp rules; /* of its last turn */
    bool upgraded;    /* earlier turns were played under other rules */
    int64_t played;   /* when last, in seconds since 1970 */
    int64_t started;  /* 0 when that was not noted */
    int seconds;      /* of play, long pauses aside */
} RunInfo;

/* A zeroed list is empty; free its items. All its text is safe to print. */
typedef struct {
    RunInfo *items;
    int count, capacity;
} RunList;

typedef enum {
    RUNS_ALL,      /* newest first */
    RUNS_OPEN,     /* those still being played, the last played first */
    RUNS_LATEST,   /* the last played first */
    RUNS_FINISHED, /* oldest first */
} RunQuery;

enum { RUNS_UNLIMITED = -1 };

/* Returns a new zeroed item at the end. */
RunInfo *run_list_add(RunList *runs);

/* Replaces the list with at most `limit` runs. */
bool store_runs(Store *store, RunQuery query, int limit, RunList *runs, Error *error);

/* Finds the run that a user means by an id or `last`; STATUS_USAGE when there is none. */
bool store_find_run(Store *store, const char *word, RunInfo *run, Error *error);

/* Sets *run to the last played of the runs that somebody has open now, or zeroes it. */
bool store_latest_live(Store *store, RunInfo *run, Error *error);

/* As store_find_run, but without a word it is that run, or else the last. */
bool store_run_to_watch(Store *store, const char *word, RunInfo *run, Error *error);

/* Sets *run to the open run last played, or zeroes it. */
bool store_latest_open(Store *store, RunInfo *run, Error *error);

/* Sets *run to the last played open run on this seed and this content's mod that agrees with every
 * id given in the setup, or to 0. Call it before setup_complete. */
bool store_find_open(Store *store, const Content *content, const Setup *setup, RunId *run,
                     Error *error);

/* The player has begun a run on the seed, and has none on it that could still be ranked. */
bool store_seed_is_spent(Store *store, const Seed *seed);

bool store_delete_run(Store *store, RunId run, Error *error);

/* True while another process has the run open for play. */
bool store_run_is_live(Store *store, RunId run);

/* Appends a setting's text, which is safe to print; false when it was never set. */
bool store_setting(Store *store, const char *key, Buffer *value);
bool store_set_setting(Store *store, const char *key, const char *value, Error *error);

/* True the first time that it is asked about a hint, and never again until they are forgotten. */
bool store_take_hint(Store *store, const char *hint);
void store_forget_hints(Store *store);

/* What the player has come across in all unmodded runs. */
typedef struct {
    bool known; /* a spell that was carried or a weld cast; an enemy that was faced */
    int times;  /* cast, or faced */
    int beaten; /* of an enemy */
} CodexEntry;

/* Requires: kind is KIND_SPELL, which holds the welds too, or KIND_ENEMY. */
CodexEntry store_codex(Store *store, Kind kind, const char *id);

/* The forged spells that the player has made and this content knows, most cast first. Returns how
 * many. */
int store_forged_spells(Store *store, const Content *content, Id *spells, int most);

#endif
