/* rows.h - one run in the tables: its row, its header and a row of text for each turn. Nothing
 * outside store/ includes it. Whatever writes requires an open transaction. */
#ifndef STORE_ROWS_H
#define STORE_ROWS_H

#include "store/session.h"

/* The right to add turns to a run, until another process takes it. */
typedef struct {
    RunId run;
    int64_t token;
} Claim;

Claim rows_claim(Store *store, RunId run);

/* Whether a run was ever begun on the seed, even one that has been deleted. */
bool rows_know_seed(Store *store, const Seed *seed);

/* Makes a ranked run practice. False if it was not ranked, or has been taken over. */
bool rows_give_up_rank(Store *store, Claim claim);

/* Refuses a second run on a secret seed while the first can still rank, as it would be a rehearsal.
 */
void rows_forbid_rehearsal(Store *store, const Seed *seed);

/* Adds and claims a run that has no turns yet. */
Claim rows_add_run(Store *store, const Setup *setup, const Content *content, const char *name,
                   Practice practice);

void rows_set_practice(Store *store, RunId run, Practice practice);

/* Gives the run the content's mod, which makes it practice. */
void rows_set_mod(Store *store, RunId run, const Setup *setup, const Content *content,
                  const char *name);

/* Whether the run's mod was read from the same folders as this one. */
bool rows_mod_is_from(Store *store, RunId run, const Mod *mod);

/* Refuses a turn that the store's limits do not allow. */
void rows_check_limits(Store *store, int turn);

/* Brings the run's row up to its latest turn, and makes it the last played, which may renew the
 * claim. False when the claim has been lost. */
bool rows_update_run(Store *store, Claim *claim, int turn, const Game *game,
                     const Content *content);

/* Notes that turns from here on are played under these rules. */
void rows_set_rules(Store *store, RunId run, RulesStamp rules);
void rows_add_turn(Store *store, RunId run, int number, bool keyframe, Span text);

/* STATUS_USAGE when there is no such run. */
bool rows_read_run(Store *store, RunId id, RunInfo *run, Error *error);
void rows_read_header(Store *store, RunId run, Buffer *out);

/* Reads from the keyframe at or before turns.low up to turns.high, or goes on from the reader's
 * present turn if that is turns.low - 1. A listener, which may be NULL, hears each turn. */
typedef void ReaderListener(void *context, const TurnReader *reader);
bool rows_read_turns(Store *store, RunId run, Range turns, TurnReader *reader,
                     ReaderListener *listener, void *context, Error *error);

/* Turns an error about a run's text into one about the store; returns false. */
bool rows_damaged(const Store *store, RunId run, Error *error);

/* Tells spectators whether this process is playing the run. */
void rows_set_live(Store *store, RunId run, bool live);

/* True for the store's file or its log, which nothing but SQLite may open. */
bool rows_are_in_file(const Store *store, const char *path);

#endif
