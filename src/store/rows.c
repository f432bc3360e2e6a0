#include "store/rows.h"

#include "game/query.h"
#include "store/db.h"

#include <sys/stat.h>
#include <time.h>

Claim rows_claim(Store *store, RunId run)
{
    int64_t token = db_number(store, "SELECT 1 + ifnull(max(claim), 0) FROM runs", NULL);
    db_run(store, "UPDATE runs SET claim = ?, played = ? WHERE id = ?",
           PARAMS(NUMBER(token), NUMBER(time(NULL)), NUMBER(run)));
    return (Claim){run, token};
}

Claim rows_add_run(Store *store, const Setup *setup, const Content *content, const char *name,
                   bool ranked)
{
    Buffer party = {0}, header = {0};
    party_write_ids(&party, setup, content);
    header_write(&header, setup, content, name);
    db_run(store,
           "INSERT INTO runs (seed, name, start, difficulty, party, ranked, mod)"
           " VALUES (?, ?, ?, ?, ?, ?, ?)",
           PARAMS(TEXT(setup->seed.text), TEXT(name),
                  TEXT(content_id(content, KIND_START, setup->start)),
                  TEXT(content_id(content, KIND_DIFFICULTY, setup->difficulty)), TEXT(party.bytes),
                  NUMBER(ranked), NUMBER(mod_hash(&content->mod))));
    RunId run = (RunId)sqlite3_last_insert_rowid(store->db);
    db_run(store, "INSERT INTO headers VALUES (?, ?)", PARAMS(NUMBER(run), TEXT(header.bytes)));
    buffer_free(&party);
    buffer_free(&header);
    return rows_claim(store, run);
}

bool rows_update_run(Store *store, Claim claim, int turn, const Game *game, const Content *content)
{
    Buffer fate = {0};
    game_describe_fate(&fate, game, content);
    int changed = db_run(
        store,
        "UPDATE runs SET fate = ?, outcome = ?, floor = ?, turn = ?, commands = ?, score = ?"
        " WHERE id = ? AND claim = ?",
        PARAMS(TEXT(buffer_text(&fate)), TEXT(run_outcome_names[game->outcome]),
               NUMBER(game_floor_number(game, content)), NUMBER(game->world.turn), NUMBER(turn),
               NUMBER(game_score(game, content)), NUMBER(claim.run), NUMBER(claim.token)));
    buffer_free(&fate);
    /* Apart, so that its index is written once a second at most. */
    if (changed)
        db_run(store, "UPDATE runs SET played = ?1 WHERE id = ?2 AND played != ?1",
               PARAMS(NUMBER(time(NULL)), NUMBER(claim.run)));
    return changed || store->failure;
}

void rows_set_rules(Store *store, RunId run, RulesStamp rules)
{
    db_run(store, "UPDATE runs SET upgraded = rules IS NOT NULL, rules = ?, data = ? WHERE id = ?",
           PARAMS(NUMBER(rules.version), NUMBER(rules.data), NUMBER(run)));
}

void rows_add_turn(Store *store, RunId run, int number, bool keyframe, Span text)
{
    db_run(store, "INSERT INTO turns VALUES (?, ?, ?, ?)",
           PARAMS(NUMBER(run), NUMBER(number), NUMBER(keyframe), SPAN(text)));
}

void rows_read_header(Store *store, RunId run, Buffer *out)
{
    sqlite3_stmt *query =
        db_query(store, "SELECT text FROM headers WHERE run = ?", PARAMS(NUMBER(run)));
    while (db_row(store, query))
        buffer_add(out, db_span(query, 0).start);
}

bool rows_damaged(const Store *store, RunId run, Error *error)
{
    return FAIL(error, STATUS_SYSTEM,
                "%s: run %d is damaged (%s) and was left as it is; `spellweld export %d` rescues "
                "its text, and `spellweld runs --delete %d` removes it",
                buffer_text(&store->path), run, error->message, run, run);
}

bool rows_read_turns(Store *store, RunId run, Range turns, TurnReader *reader,
                     ReaderListener *listener, void *context, Error *error)
{
    if (reader->number + 1 != turns.low)
        turns.low =
            (int)db_number(store,
                           "SELECT number FROM turns WHERE run = ? AND number BETWEEN 0 AND ?"
                           " AND keyframe ORDER BY number DESC LIMIT 1",
                           PARAMS(NUMBER(run), NUMBER(turns.low)));
    reader->number = turns.low - 1;
    sqlite3_stmt *query = db_query(
        store, "SELECT text FROM turns WHERE run = ? AND number BETWEEN ? AND ? ORDER BY number",
        PARAMS(NUMBER(run), NUMBER(turns.low), NUMBER(turns.high)));
    while (db_row(store, query)) {
        Span text = db_span(query, 0);
        if (!turn_read(reader, &text, error)) {
            sqlite3_reset(query);
            return rows_damaged(store, run, error);
        }
        if (listener)
            listener(context, reader);
    }
    if (!db_ok(store, error))
        return false;
    if (reader->number == turns.high)
        return true;
    error_set(error, STATUS_SYSTEM, "turn %d is missing", reader->number + 1);
    return rows_damaged(store, run, error);
}

bool rows_are_in_file(const Store *store, const char *path)
{
    static const char *const endings[] = {"", "-wal", "-shm"};
    struct stat given, ours;
    bool same = false;
    for (int i = 0; i < COUNT_OF(endings) && !same && stat(path, &given) == 0; i++) {
        Buffer name = {0};
        buffer_printf(&name, "%s%s", buffer_text(&store->path), endings[i]);
        same = stat(name.bytes, &ours) == 0 && ours.st_dev == given.st_dev &&
               ours.st_ino == given.st_ino;
        buffer_free(&name);
    }
    return same;
}
