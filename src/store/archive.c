#include "store/archive.h"

#include "store/db.h"
#include "store/rows.h"

#include <stdio.h>
#include <string.h>

static bool write_turns(Store *store, RunId run, int first, Buffer *out, Error *error)
{
    sqlite3_stmt *query =
        db_query(store, "SELECT text FROM turns WHERE run = ? AND number >= ? ORDER BY number",
                 PARAMS(NUMBER(run), NUMBER(first)));
    while (db_row(store, query))
        buffer_add(out, db_span(query, 0).start);
    return db_ok(store, error);
}

bool archive_write(Store *store, RunId run, Buffer *out, Error *error)
{
    rows_read_header(store, run, out);
    return write_turns(store, run, 0, out, error);
}

Recording *archive_open(Store *store, RunId run, Content *content, Error *error)
{
    Buffer text = {0};
    RunInfo info;
    if (!rows_read_run(store, run, &info, error) || !archive_write(store, run, &text, error)) {
        buffer_free(&text);
        return NULL;
    }
    char name[32];
    snprintf(name, sizeof name, "run %d", run);
    Recording *recording =
        recording_open(&text, (RecordingSource){name, .content = content}, error);
    if (recording && recording_read_all(recording, error)) {
        recording->shown_seed = info.seed;
        return recording;
    }
    recording_free(recording);
    error_set(error, STATUS_SYSTEM, "%.*s", (int)strcspn(error->message, ";"), error->message);
    rows_damaged(store, run, error);
    return NULL;
}

bool archive_catch_up(Store *store, RunId run, Recording *recording, Error *error)
{
    Buffer turns = {0};
    bool ok = write_turns(store, run, recording->count, &turns, error);
    if (ok && turns.length) {
        recording_append(recording, &turns);
        ok = recording_read_all(recording, error);
    }
    buffer_free(&turns);
    return ok;
}

static void add_turns(Store *store, RunId run, const Recording *recording)
{
    const TurnMark *marks = recording->marks;
    for (int turn = 0; turn <= recording->reader->number; turn++) {
        RulesStamp rules = marks[turn].rules;
        if (!turn || !rules_equal(rules, marks[turn - 1].rules))
            rows_set_rules(store, run, rules);
        Buffer text = {0};
        recording_write_turn(&text, recording, turn);
        rows_add_turn(store, run, turn, marks[turn].keyframe == turn,
                      (Span){text.bytes, text.length});
        buffer_free(&text);
    }
}

bool archive_import(Store *store, const Recording *recording, const char *name, RunId *run,
                    Error *error)
{
    Game *game = memory_new(sizeof *game);
    char safe_name[PLAYER_NAME_SIZE];
    player_name_set(safe_name, name);
    bool ok = recording_game(recording, game, error);
    if (ok) {
        db_begin(store);
        rows_check_limits(store, 0);
        Claim claim =
            rows_add_run(store, &game->setup, recording->content, safe_name, PRACTICE_TAKEN_OVER);
        add_turns(store, claim.run, recording);
        rows_update_run(store, &claim, recording->reader->number, game, recording->content);
        *run = claim.run;
        ok = db_commit(store, error);
    }
    free(game);
    return ok;
}

/* The run's turns as this content reads them. NULL when it cannot. */
static Recording *reread(Store *store, const Session *run, Content *content, Game *last,
                         Error *error)
{
    const Setup *setup = &run->game.setup;
    Buffer text = {0};
    buffer_printf(&text, RECORDING_MARK " %d\n", RECORDING_FORMAT);
    header_write_setup(&text, setup, run->content);
    if (!write_turns(store, run->run, 0, &text, error)) {
        buffer_free(&text);
        return NULL;
    }
    Recording *recording =
        recording_open(&text, (RecordingSource){"", .content = content, .imposed = true}, error);
    if (recording && recording_read_all(recording, error) && recording_game(recording, last, error))
        return recording;
    recording_free(recording);
    const char *reason = error->message + strspn(error->message, ":0123456789 ");
    error_set(
        error, STATUS_USAGE,
        "run %d cannot take this mod (%.*s); keep what it has met, if only as 'retired: yes', "
        "or leave out --data, or start afresh with --new",
        run->run, (int)strcspn(reason, ";"), reason);
    return NULL;
}

bool archive_take_mod(Store *store, RunId *run, Content *content, bool may_copy, Error *error)
{
    if (!content->mod.count || db_number(store, "SELECT mod = ? FROM runs WHERE id = ?",
                                         PARAMS(NUMBER(mod_hash(&content->mod)), NUMBER(*run))))
        return true;
    bool is_edit = rows_mod_is_from(store, *run, &content->mod);
    if (!is_edit && !may_copy)
        return db_ok(store, error);
    Session *old = session_follow(content, store, *run, error);
    Game *last = memory_new(sizeof *last);
    Recording *recording = old ? reread(store, old, content, last, error) : NULL;
    bool ok = recording != NULL;
    if (ok && is_edit) {
        db_begin(store);
        rows_claim(store, *run); /* whoever is playing it has the old mod, and must leave */
        rows_set_mod(store, *run, &last->setup, content, old->name);
        ok = db_commit(store, error);
    } else if (ok) {
        ok = archive_import(store, recording, old->name, run, error);
    }
    recording_free(recording);
    free(last);
    session_end(old, NULL);
    return ok;
}
