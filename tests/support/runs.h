/* runs.h - stored runs for tests, played by the built-in players. Each fails the test on error. */
#ifndef SUPPORT_RUNS_H
#define SUPPORT_RUNS_H

#include "store/session.h"

/* A path in the scratch folder, valid until the next call but one. */
const char *scratch_path(const char *name);

/* Opens the store in a folder of the scratch folder. */
Store *scratch_store(const char *folder, StoreAccess access);

/* Changes a store behind the program's back. */
void scratch_sql(const char *file, const char *sql);

/* Options may be NULL. */
Session *run_begin(Content *content, const char *seed, const char *start,
                   const SessionOptions *options);

/* The skilled player gives this many commands, or as many as the run has left. */
void run_play(Session *session, int commands);

/* Stands and takes every blow until the run is lost. */
void run_lose(Session *session);

/* Begins, plays and leaves a run in a folder's store; returns the hash of its last state. */
uint64_t run_store(const char *folder, const char *seed, const char *start, int commands);

/* The same, from the town until a phase first comes. */
void run_store_until(const char *folder, Phase phase);

/* Makes writes past this size fail, as on a full disk; 0 lifts the limit. */
void files_limit(size_t bytes);

uint64_t run_hash(const Session *session);

/* `"hash":"..."`, as a summary has it; valid until the next call. */
const char *hash_member(uint64_t hash);

#endif
