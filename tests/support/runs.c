#include "support/runs.h"

#include "bot/bot.h"
#include "record/state.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"

#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/resource.h>

const char *scratch_path(const char *name)
{
    static char paths[2][PATH_MAX];
    static int last;
    last = !last;
    snprintf(paths[last], PATH_MAX, "%s/%s", scratch_folder(), name);
    return paths[last];
}

Store *scratch_store(const char *folder, StoreAccess access)
{
    Error error;
    Store *store = store_open(scratch_path(folder), access, &error);
    if (!store)
        fail_msg("%s", error.message);
    return store;
}

void scratch_sql(const char *file, const char *sql)
{
    sqlite3 *db;
    assert_int_equal(sqlite3_open(scratch_path(file), &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

Session *run_begin(Content *content, const char *seed, const char *start,
                   const SessionOptions *options)
{
    Error error;
    Setup setup = {.start = id_of(content, KIND_START, start)};
    assert_true(seed_parse(&setup.seed, seed, &error));
    Session *session = session_begin(content, &setup, options, &error);
    if (!session)
        fail_msg("%s", error.message);
    return session;
}

static void give(Session *session, Command command)
{
    Error error = {0};
    if (session_step(session, command, &error) != SESSION_DONE)
        fail_msg("%s", error.message);
}

void run_play(Session *session, int commands)
{
    for (int i = 0; i < commands && session->game.phase != PHASE_OVER; i++)
        give(session, bot_choose((Bot){BOT_SKILLED, 0}, &session->game, session->content));
}

void run_lose(Session *session)
{
    const Game *game = &session->game;
    while (game->phase != PHASE_OVER) {
        Command command = bot_choose((Bot){BOT_GREEDY, 0}, game, session->content);
        give(session, game->phase == PHASE_BATTLE
                          ? (Command){COMMAND_GUARD, .wizard = command.wizard}
                          : command);
    }
    assert_int_equal(game->outcome, RUN_LOST);
}

uint64_t run_store(const char *folder, const char *seed, const char *start, int commands)
{
    Store *store = scratch_store(folder, STORE_PLAY);
    Session *session = run_begin(builtin_content(), seed, start, &(SessionOptions){.store = store});
    run_play(session, commands);
    uint64_t hash = run_hash(session);
    session_end(session, NULL);
    store_close(store);
    return hash;
}

void run_store_until(const char *folder, Phase phase)
{
    Store *store = scratch_store(folder, STORE_PLAY);
    Session *session =
        run_begin(builtin_content(), "42", "town", &(SessionOptions){.store = store});
    while (session->game.phase != phase)
        run_play(session, 1);
    session_end(session, NULL);
    store_close(store);
}

void files_limit(size_t bytes)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

uint64_t run_hash(const Session *session)
{
    return state_hash(&session->game, session->content);
}

const char *hash_member(uint64_t hash)
{
    static char member[32];
    snprintf(member, sizeof member, "\"hash\":\"%016" PRIx64 "\"", hash);
    return member;
}
