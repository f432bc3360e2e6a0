#include "store/board.h"

#include "store/db.h"

#include <string.h>

int difficulty_toll(const char *id)
{
    int toll;
    return strncmp(id, "toll-", strlen("toll-")) == 0 && word_to_int(id + strlen("toll-"), &toll)
               ? max_int(toll, 0)
               : 0;
}

int store_toll_beaten(Store *store)
{
    int beaten = NO_WIN;
    sqlite3_stmt *rows = db_query(
        store,
        "SELECT difficulty FROM runs WHERE outcome = 'won' AND difficulty != 'story' AND (ranked "
        "OR practice IN (?, ?))",
        PARAMS(TEXT(practice_names[PRACTICE_REPEAT]), TEXT(practice_names[PRACTICE_OTHER_DAY])));
    while (db_row(store, rows))
        beaten = max_int(beaten, difficulty_toll(db_span(rows, 0).start));
    return db_ok(store, &(Error){0}) ? beaten : NO_WIN;
}

void board_write_title(Buffer *out, const Board *board)
{
    const char *seed = board->seed.text;
    if (board->kind != BOARD_SEED)
        buffer_add(out, board->kind == BOARD_BEST ? "High scores" : "Tolls beaten");
    else if (daily_start(seed) >= 0)
        buffer_printf(out, "The daily of %s", seed + strlen(DAILY_PREFIX));
    else
        buffer_printf(out, "Seed %s", seed);
}

const char *board_nothing(const Board *board)
{
    return board->kind == BOARD_TOLLS ? "No toll has been beaten yet." : "No scores yet.";
}

bool board_admits(const Board *board, const RunInfo *run)
{
    if (run->practice || run->outcome == RUN_PLAYING)
        return false;
    if (board->kind == BOARD_SEED) {
        /* Whoever types a daily's name gets a seed that anybody could rehearse, not the server's.
         */
        bool is_day = daily_start(board->seed.text) >= 0;
        return strcmp(is_day && run->day[0] ? run->day : run->seed.text, board->seed.text) == 0 &&
               !(board->shared && is_day && run->seed_chosen);
    }
    if (board->shared && (run->seed_chosen || run->day[0]))
        return false;
    return board->kind == BOARD_BEST ||
           (run->outcome == RUN_WON && difficulty_toll(run->difficulty));
}

static int descending(int64_t a, int64_t b)
{
    return (a < b) - (a > b);
}

/* While sorting, a run's rank holds its toll on the board of tolls, and otherwise 0. */
static int compare_runs(const void *first, const void *second)
{
    const RunInfo *a = first, *b = second;
    const int orders[] = {descending(a->rules.version, b->rules.version),
                          descending(a->rank, b->rank), descending(a->score, b->score),
                          descending(b->played, a->played), descending(b->id, a->id)};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i])
            return orders[i];
    }
    return strcmp(a->name, b->name);
}

static bool has_player(const RunInfo *runs, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(runs[i].name, name) == 0)
            return true;
    }
    return false;
}

void board_rank(const Board *board, RunList *runs, int limit)
{
    RunInfo *items = runs->items;
    for (int i = 0; i < runs->count; i++)
        items[i].rank = board->kind == BOARD_TOLLS ? difficulty_toll(items[i].difficulty) : 0;
    if (runs->count)
        qsort(items, runs->count, sizeof *items, compare_runs);
    int kept = 0, first = 0;
    for (int i = 0; i < runs->count; i++) {
        if (first < kept && items[i].rules.version != items[first].rules.version)
            first = kept;
        if (kept - first == limit || !board_admits(board, &items[i]) ||
            (board->shared && has_player(&items[first], kept - first, items[i].name)))
            continue;
        items[kept] = items[i];
        items[kept].rank = kept - first + 1;
        kept++;
    }
    runs->count = kept;
}

bool board_read(Store *store, const Board *board, int limit, RunList *runs, Error *error)
{
    bool ok = store_runs(store, RUNS_FINISHED, RUNS_UNLIMITED, runs, error);
    board_rank(board, runs, limit);
    return ok;
}
