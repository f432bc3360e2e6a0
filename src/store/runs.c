/* Listing, finding and deleting runs. */
#include "base/text.h"
#include "store/files.h"
#include "store/rows.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

/* A store of an earlier format lacks the last columns, which then read as NULL. */
#define SELECT_RUNS "SELECT * FROM runs "

/* Claims count up, whatever the clock does. */
#define LAST_PLAYED_FIRST "ORDER BY claim DESC "

typedef struct {
    sqlite3_stmt *query;
    int column;
} Columns;

static int64_t take_wide(Columns *columns)
{
    return sqlite3_column_int64(columns->query, columns->column++);
}

static int take_int(Columns *columns)
{
    return sqlite3_column_int(columns->query, columns->column++);
}

static void take_text(Columns *columns, char *text, size_t size)
{
    snprintf(text, size, "%s", db_span(columns->query, columns->column++).start);
    text_make_safe(text);
}

/* `shown` is what stands in for a seed that a server drew, or empty. */
static void settle_seed(RunInfo *run, const char *shown)
{
    const char *name = *shown ? shown : run->seed.text;
    run->seed_chosen = !*shown;
    if (daily_start(name) >= 0)
        snprintf(run->day, sizeof run->day, "%s", name);
    if (*shown &&
        seed_is_withheld(shown, run->outcome == RUN_PLAYING && !run->practice, time(NULL))) {
        run->seed = (Seed){.secret = seed_number(&run->seed)};
        snprintf(run->seed.text, sizeof run->seed.text, "%s", shown);
    }
}

static void read_run(sqlite3_stmt *query, RunInfo *run)
{
    Columns columns = {query, 0};
    char outcome[16], practice[16], shown[SEED_SIZE];
    run->id = take_int(&columns);
    take_text(&columns, run->seed.text, sizeof run->seed.text);
    take_text(&columns, run->name, sizeof run->name);
    take_text(&columns, run->start, sizeof run->start);
    take_text(&columns, run->difficulty, sizeof run->difficulty);
    take_text(&columns, run->party, sizeof run->party);
    take_text(&columns, run->fate, sizeof run->fate);
    take_text(&columns, outcome, sizeof outcome);
    run->outcome = (RunOutcome)max_int(0, text_index(run_outcome_names, outcome));
    run->floor = take_int(&columns);
    run->turn = take_int(&columns);
    run->commands = take_int(&columns);
    run->score = take_int(&columns);
    bool ranked = take_wide(&columns) != 0;
    run->modded = take_wide(&columns) != 0;
    run->rules.version = take_int(&columns);
    run->rules.data = (uint64_t)take_wide(&columns);
    run->upgraded = take_wide(&columns) != 0;
    run->played = take_wide(&columns);
    columns.column++; /* the claim */
    take_text(&columns, practice, sizeof practice);
    run->started = take_wide(&columns);
    run->seconds = take_int(&columns);
    take_text(&columns, shown, sizeof shown);
    columns.column++; /* the mod's folders */
    take_text(&columns, run->build, sizeof run->build);
    take_text(&columns, run->road, sizeof run->road);
    int reason = run->modded ? PRACTICE_MODDED : text_index(practice_names, practice);
    run->practice = ranked ? PRACTICE_NONE : (Practice)max_int(reason, PRACTICE_UNSAID);
    settle_seed(run, shown);
}

RunInfo *run_list_add(RunList *runs)
{
    runs->items = memory_grow(runs->items, runs->count, &runs->capacity, sizeof(RunInfo));
    return memset(&runs->items[runs->count++], 0, sizeof(RunInfo));
}

bool store_runs(Store *store, RunQuery query, int limit, RunList *runs, Error *error)
{
    static const char *const queries[] = {
        [RUNS_ALL] = SELECT_RUNS "ORDER BY id DESC LIMIT ?",
        [RUNS_OPEN] = SELECT_RUNS "WHERE outcome = 'playing' " LAST_PLAYED_FIRST "LIMIT ?",
        [RUNS_LATEST] = SELECT_RUNS LAST_PLAYED_FIRST "LIMIT ?",
        [RUNS_FINISHED] = SELECT_RUNS "WHERE outcome != 'playing' ORDER BY id LIMIT ?",
    };
    runs->count = 0;
    sqlite3_stmt *rows = db_query(store, queries[query], PARAMS(NUMBER(limit)));
    while (db_row(store, rows))
        read_run(rows, run_list_add(runs));
    return db_ok(store, error);
}

bool rows_read_run(Store *store, RunId id, RunInfo *run, Error *error)
{
    *run = (RunInfo){0};
    sqlite3_stmt *rows = db_query(store, SELECT_RUNS "WHERE id = ?", PARAMS(NUMBER(id)));
    while (db_row(store, rows))
        read_run(rows, run);
    return db_ok(store, error) &&
           (run->id ||
            FAIL(error, STATUS_USAGE, "there is no run %d; `spellweld runs` lists them", id));
}

bool store_find_run(Store *store, const char *word, RunInfo *run, Error *error)
{
    RunId id;
    if (text_same(word, "last")) {
        id = (RunId)db_number(store, "SELECT id FROM runs " LAST_PLAYED_FIRST "LIMIT 1", NULL);
        if (!db_ok(store, error))
            return false;
        if (!id)
            return FAIL(error, STATUS_USAGE, "%s: there are no runs yet; play one first",
                        buffer_text(&store->path));
    } else if (!word_to_int(word, &id)) {
        return FAIL(error, STATUS_USAGE,
                    "'%.60s' is not a run; give an id from `spellweld runs`, or last", word);
    }
    return rows_read_run(store, id, run, error);
}

bool store_latest_open(Store *store, RunInfo *run, Error *error)
{
    RunList runs = {0};
    bool ok = store_runs(store, RUNS_OPEN, 1, &runs, error);
    *run = ok && runs.count ? runs.items[0] : (RunInfo){0};
    free(runs.items);
    return ok;
}

bool store_latest_live(Store *store, RunInfo *run, Error *error)
{
    enum { MOST_AT_ONCE = 100 };
    RunList runs = {0};
    bool ok = store_runs(store, RUNS_LATEST, MOST_AT_ONCE, &runs, error);
    *run = (RunInfo){0};
    for (int i = 0; ok && i < runs.count && !run->id; i++) {
        if (store_run_is_live(store, runs.items[i].id))
            *run = runs.items[i];
    }
    free(runs.items);
    return ok;
}

bool store_run_to_watch(Store *store, const char *word, RunInfo *run, Error *error)
{
    if (!word && !store_latest_live(store, run, error))
        return false;
    return (!word && run->id) || store_find_run(store, word ? word : "last", run, error);
}

bool store_find_open(Store *store, const Content *content, const Setup *setup, RunId *run,
                     Error *error)
{
    Seed seed = seed_revealed(&setup->seed);
    Buffer party = {0};
    for (int i = 0; i < PARTY_SIZE; i++)
        buffer_printf(&party, "%s%s", i ? " " : "",
                      setup->party[i] ? content_id(content, KIND_WIZARD, setup->party[i]) : "*");
    *run =
        (RunId)db_number(store,
                         "SELECT id FROM runs WHERE outcome = 'playing' AND seed = ? AND mod = ? "
                         "AND ? IN ('', start)"
                         " AND ? IN ('', difficulty) AND party GLOB ? " LAST_PLAYED_FIRST "LIMIT 1",
                         PARAMS(TEXT(seed.text), NUMBER(mod_hash(&content->mod)),
                                TEXT(content_id(content, KIND_START, setup->start)),
                                TEXT(content_id(content, KIND_DIFFICULTY, setup->difficulty)),
                                TEXT(buffer_text(&party))));
    buffer_free(&party);
    return db_ok(store, error);
}

bool store_seed_is_spent(Store *store, const Seed *seed)
{
    if (!store)
        return false;
    bool is_known = rows_know_seed(store, seed);
    rows_forbid_rehearsal(store, seed);
    return db_ok(store, NULL) && is_known;
}

/* One statement as a transaction. Returns how many rows it changed, or -1. */
static int change(Store *store, const char *sql, RunId run, Error *error)
{
    do {
        db_begin(store);
        int changed = db_run(store, sql, PARAMS(NUMBER(run)));
        if (db_commit(store, error))
            return changed;
    } while (db_made_room(store));
    return -1;
}

/* Few at a time, since the log takes a copy of every page that is emptied. A header with no run
 * marks the work as unfinished. */
static bool delete_turns(Store *store, RunId run, Error *error)
{
    int changed;
    do
        changed = change(store,
                         "DELETE FROM turns WHERE run = ?1"
                         " AND number > (SELECT max(number) - 16 FROM turns WHERE run = ?1)",
                         run, error);
    while (changed > 0);
    return !changed && change(store, "DELETE FROM headers WHERE run = ?", run, error) >= 0;
}

/* This is how a player makes room, so it must work with none, and takes the spare. */
bool store_delete_run(Store *store, RunId run, Error *error)
{
    log_fold(store);
    log_hold_spare(store, false);
    bool ok = change(store, "DELETE FROM runs WHERE id = ?", run, error) >= 0;
    while (ok &&
           (run = (RunId)db_number(
                store, "SELECT run FROM headers WHERE run NOT IN (SELECT id FROM runs)", NULL)))
        ok = delete_turns(store, run, error);
    log_fold(store);
    log_hold_spare(store, true);
    return ok && db_ok(store, error);
}
