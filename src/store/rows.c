#include "store/rows.h"

#include "game/query.h"
#include "store/files.h"

#include <sys/stat.h>
#include <time.h>

enum { LONGEST_THOUGHT_SECONDS = 300 };

Claim rows_claim(Store *store, RunId run)
{
    int64_t token = db_number(store, "SELECT 1 + ifnull(max(claim), 0) FROM runs", NULL);
    db_run(store, "UPDATE runs SET claim = ?, played = ? WHERE id = ?",
           PARAMS(NUMBER(token), NUMBER(time(NULL)), NUMBER(run)));
    return (Claim){run, token};
}

bool rows_know_seed(Store *store, const Seed *seed)
{
    Seed revealed = seed_revealed(seed);
    return db_number(store, "SELECT 1 FROM seeds WHERE seed = ?", PARAMS(TEXT(revealed.text)));
}

bool rows_give_up_rank(Store *store, Claim claim)
{
    bool is_held = db_number(store, "SELECT 1 FROM runs WHERE id = ? AND claim = ? AND ranked",
                             PARAMS(NUMBER(claim.run), NUMBER(claim.token)));
    if (is_held)
        rows_set_practice(store, claim.run, PRACTICE_REPEAT);
    return is_held;
}

void rows_forbid_rehearsal(Store *store, const Seed *seed)
{
    Seed revealed = seed_revealed(seed);
    RunId open = (RunId)db_number(
        store, "SELECT id FROM runs WHERE seed = ? AND ranked AND outcome = 'playing'",
        PARAMS(TEXT(revealed.text)));
    if (!open)
        return;
    Error error;
    error_set(&error, STATUS_FAILED,
              "run %d is on this seed and can still be ranked; finish or delete it before you "
              "practise",
              open);
    db_refuse(store, &error);
}

static void write_folders(Buffer *out, const Mod *mod)
{
    for (int i = 0; i < mod->count; i++) {
        const Source *source = &mod->sources[i];
        Path path;
        if ((!i || source->layer != source[-1].layer) && source->folder &&
            realpath(source->folder, path.text))
            buffer_printf(out, "%s\n", path.text);
    }
}

void rows_set_mod(Store *store, RunId run, const Setup *setup, const Content *content,
                  const char *name)
{
    Setup revealed = *setup;
    revealed.seed = seed_revealed(&setup->seed);
    Buffer header = {0}, folders = {0};
    header_write(&header, &revealed, content, name);
    write_folders(&folders, &content->mod);
    db_run(store, "REPLACE INTO headers VALUES (?, ?)", PARAMS(NUMBER(run), TEXT(header.bytes)));
    db_run(store, "UPDATE runs SET mod = ?, mod_folders = ? WHERE id = ?",
           PARAMS(NUMBER(mod_hash(&content->mod)), TEXT(buffer_text(&folders)), NUMBER(run)));
    if (content->mod.count)
        rows_set_practice(store, run, PRACTICE_MODDED);
    buffer_free(&header);
    buffer_free(&folders);
}

bool rows_mod_is_from(Store *store, RunId run, const Mod *mod)
{
    Buffer folders = {0};
    write_folders(&folders, mod);
    bool same = folders.length && db_number(store, "SELECT mod_folders = ? FROM runs WHERE id = ?",
                                            PARAMS(TEXT(folders.bytes), NUMBER(run)));
    buffer_free(&folders);
    return same;
}

void rows_set_practice(Store *store, RunId run, Practice practice)
{
    db_run(store, "UPDATE runs SET ranked = ?, practice = ? WHERE id = ?",
           PARAMS(NUMBER(!practice), TEXT(practice_names[practice]), NUMBER(run)));
}

Claim rows_add_run(Store *store, const Setup *setup, const Content *content, const char *name,
                   Practice practice)
{
    Seed seed = seed_revealed(&setup->seed);
    Buffer party = {0};
    party_write_ids(&party, setup, content);
    db_run(store, "REPLACE INTO seeds VALUES (?)", PARAMS(TEXT(seed.text)));
    db_run(store,
           "INSERT INTO runs (seed, seed_shown, name, start, difficulty, party, started, seconds)"
           " VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
           PARAMS(TEXT(seed.text), TEXT(setup->seed.secret ? setup->seed.text : ""), TEXT(name),
                  TEXT(content_id(content, KIND_START, setup->start)),
                  TEXT(content_id(content, KIND_DIFFICULTY, setup->difficulty)), TEXT(party.bytes),
                  NUMBER(time(NULL))));
    buffer_free(&party);
    RunId run = (RunId)sqlite3_last_insert_rowid(store->db);
    rows_set_practice(store, run, practice);
    rows_set_mod(store, run, setup, content, name);
    return rows_claim(store, run);
}

void rows_check_limits(Store *store, int turn)
{
    enum { TURNS_BETWEEN_CHECKS = 16 };
    const StoreLimits *limits = &store->limits;
    Error error;
    if (limits->megabytes && turn % TURNS_BETWEEN_CHECKS == 0 &&
        db_number(store, "PRAGMA page_count", NULL) -
                db_number(store, "PRAGMA freelist_count", NULL) >=
            (int64_t)limits->megabytes * 1000000 / DB_PAGE_BYTES) {
        error_set(&error, STATUS_SYSTEM,
                  "your runs fill the %d MB that this server allows; export and delete some",
                  limits->megabytes);
        db_refuse(store, &error);
    } else if (turn && limits->allows_command && !limits->allows_command(limits->context, &error)) {
        db_refuse(store, &error);
    }
}

static void note_ending(Store *store, RunId run, const Game *game, const Content *content)
{
    Buffer build = {0}, road = {0};
    game_describe_build(&build, game, content);
    game_describe_road(&road, game, content);
    db_run(store, "UPDATE runs SET build = ?, road = ? WHERE id = ?",
           PARAMS(TEXT(buffer_text(&build)), TEXT(buffer_text(&road)), NUMBER(run)));
    buffer_free(&build);
    buffer_free(&road);
}

bool rows_update_run(Store *store, Claim *claim, int turn, const Game *game, const Content *content)
{
    Buffer fate = {0};
    game_describe_fate(&fate, game, content);
    int changed = db_run(
        store,
        "UPDATE runs SET fate = ?, outcome = ?, floor = ?, turn = ?, commands = ?, score = ?,"
        " seconds = seconds + max(0, min(?9 - played, ?10)), played = ?9"
        " WHERE id = ?7 AND claim = ?8",
        PARAMS(TEXT(buffer_text(&fate)), TEXT(run_outcome_names[game->outcome]),
               NUMBER(game_floor_number(game, content)), NUMBER(game->world.turn), NUMBER(turn),
               NUMBER(game_score(game, content)), NUMBER(claim->run), NUMBER(claim->token),
               NUMBER(time(NULL)), NUMBER(LONGEST_THOUGHT_SECONDS)));
    buffer_free(&fate);
    if (changed && game->phase == PHASE_OVER)
        note_ending(store, claim->run, game, content);
    if (changed && db_number(store, "SELECT max(claim) FROM runs", NULL) > claim->token)
        *claim = rows_claim(store, claim->run);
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
                "its text, and `spellweld restore FILE` puts a backup back",
                buffer_text(&store->path), run, error->message, run);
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
    static const char *const endings[] = {"", "-wal", "-shm", "-live"};
    struct stat given, ours;
    bool same = false;
    for (int i = 0; i < COUNT_OF(endings) && !same && stat(path, &given) == 0; i++)
        same = stat(path_of("%s%s", store->path.bytes, endings[i]).text, &ours) == 0 &&
               ours.st_dev == given.st_dev && ours.st_ino == given.st_ino;
    return same;
}
