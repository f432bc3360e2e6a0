#include "bench/inputs.h"

#include "bench/bench.h"
#include "bench/process.h"
#include "bot/bot.h"
#include "content/kinds/ability.h"
#include "game/map_query.h"
#include "game/travel.h"
#include "ui/map/frame.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_SEEDS = 1000, MOST_TRIES = 100 };

static Error error;

static void require(bool ok)
{
    if (!ok)
        bench_fail("%s", error.message);
}

static bool is_missing(const char *path)
{
    return access(path, F_OK) != 0;
}

static Store *open_store(const char *folder, StoreAccess access)
{
    Store *store = store_open(folder, access, &error);
    require(store);
    return store;
}

static Session *begin(Store *store, int seed, const char *start)
{
    Setup setup = {seed_from_number(seed), .start = content_find(bench.content, KIND_START, start)};
    Session *session =
        session_begin(bench.content, &setup, &(SessionOptions){.store = store}, &error);
    require(session);
    return session;
}

Dir stroll_on(Stroll *stroll)
{
    if (stroll->left-- <= 0) {
        stroll->dir = rng_below(&stroll->rng, DIR_COUNT);
        stroll->left = rng_below(&stroll->rng, 5);
    }
    return stroll->dir;
}

static bool is_uneventful(const Session *session, Command move)
{
    static Game trial;
    static EventList events;
    trial = session->game;
    events.count = 0;
    Pos cell = pos_step(trial.world.party, move.dir);
    /* The screen asks before a step into harm. */
    if (game_check(&trial, session->content, &move).status != STEP_DONE ||
        map_would_touch(&trial, cell) ||
        (party_is_low(&trial, session->content) &&
         travel_danger(&trial, session->content, cell) >= DANGER_CERTAIN))
        return false;
    game_step(&trial, session->content, move, &events);
    return trial.phase == PHASE_MAP && trial.world.floor == session->game.world.floor;
}

/* False when it is cornered. The keys may be NULL. */
static bool walk(Session *session, int steps, Buffer *keys)
{
    Stroll stroll = {.rng = rng_stream(1, "stroll", session->game.tally.commands)};
    int barred =
        -1; /* after an alarm the game takes the same key for one held down, and ignores it */
    for (int tries = 0; steps > 0 && tries < MOST_TRIES; tries++) {
        Command move = {.kind = COMMAND_MOVE, .dir = stroll_on(&stroll)};
        if ((int)move.dir == barred || !is_uneventful(session, move)) {
            stroll.left = 0;
            continue;
        }
        require(session_step(session, move, &error) == SESSION_DONE);
        barred = travel_alarms(&session->game, &session->events) ||
                         events_find(&session->events, EVENT_PARTY_HURT)
                     ? (int)move.dir
                     : -1;
        if (keys)
            buffer_add_char(keys, "kulnjbhy"[move.dir]);
        steps--;
        tries = 0;
    }
    return steps == 0;
}

int input_walk(const char *start, int steps, Buffer *keys)
{
    for (int seed = 1; seed < MOST_SEEDS; seed++) {
        Session *session = begin(NULL, seed, start);
        buffer_truncate(keys, 0);
        bool lasted = walk(session, steps, keys);
        session_end(session, NULL);
        if (lasted)
            return seed;
    }
    bench_fail("no walk from '%s' lasts %d steps", start, steps);
}

static RunInfo last_run(Store *store)
{
    RunInfo run;
    require(store_find_run(store, "last", &run, &error));
    return run;
}

Session *input_follow(const char *folder)
{
    Store *store = open_store(folder, STORE_READ);
    Session *session = session_follow(bench.content, store, last_run(store).id, &error);
    require(session);
    return session;
}

void input_unfollow(Session *session)
{
    Store *store = session->store;
    session_end(session, NULL);
    store_close(store);
}

void input_walk_on(const char *folder, int steps, Buffer *keys)
{
    Session *saved = input_follow(folder);
    Session *copy = begin(NULL, 1, "town");
    copy->game = saved->game;
    if (!walk(copy, steps, keys))
        bench_fail("the run in %s is cornered", folder);
    session_end(copy, NULL);
    input_unfollow(saved);
}

int input_saved_commands(const char *folder)
{
    Store *store = open_store(folder, STORE_READ);
    int commands = last_run(store).commands;
    store_close(store);
    return commands;
}

static Run exported(const char *label, const char *folder)
{
    Run run = {label, folder, phrase("%s.txt", folder), phrase("%s.swr", folder),
               input_saved_commands(folder)};
    if (is_missing(run.script)) {
        process_write(phrase("spellweld export last --save-dir %s --format script", folder),
                      run.script);
        process_write(phrase("spellweld export last --save-dir %s", folder), run.recording);
    }
    return run;
}

static void store_strolls(const char *folder, int count, int steps)
{
    if (!is_missing(folder))
        return;
    Store *store = open_store(folder, STORE_PLAY);
    for (int seed = 1; seed <= count; seed++) {
        Session *session = begin(store, seed, "town");
        if (!walk(session, steps, NULL))
            bench_fail("a stroll on seed %d is cornered", seed);
        session_end(session, NULL);
    }
    store_close(store);
}

Run input_stroll(int steps)
{
    const char *folder = phrase("stroll-%d", steps);
    store_strolls(folder, 1, steps);
    return exported(phrase("%d steps", steps), folder);
}

const char *input_short_runs(int count)
{
    const char *folder = phrase("runs-%d", count);
    store_strolls(folder, count, 10);
    return folder;
}

enum { MOST_COMMANDS = 50000 };

/* Returns how many commands it took for the game to fit, or -1. */
static int bot_plays(Store *store, int seed, const char *start, bool (*fits)(const Game *game),
                     int most)
{
    Session *session = begin(store, seed, start);
    const Game *game = &session->game;
    int commands = 0;
    for (; commands < most && game->phase != PHASE_OVER && !fits(game); commands++)
        session_step(session, bot_choose((Bot){BOT_SKILLED, 0}, game, bench.content), &error);
    commands = fits(game) ? commands : -1;
    session_end(session, NULL);
    return commands;
}

static void store_until(const char *folder, const char *start, bool (*fits)(const Game *game),
                        int *seed, int commands_before)
{
    int commands;
    while ((commands = bot_plays(NULL, *seed, start, fits, MOST_COMMANDS)) < commands_before) {
        if (++*seed == MOST_SEEDS)
            bench_fail("no seed has the moment that %s needs", folder);
    }
    Store *store = open_store(folder, STORE_PLAY);
    bot_plays(store, *seed, start, fits, commands - commands_before);
    store_close(store);
}

const char *input_moment(bool (*fits)(const Game *game), int *seed, int commands_before)
{
    static int made;
    const char *folder = phrase("moment-%d", made++);
    store_until(folder, "town", fits, seed, commands_before);
    return folder;
}

static bool is_won(const Game *game)
{
    return game->outcome == RUN_WON;
}

Run input_win(void)
{
    if (is_missing("win"))
        store_until("win", bench.quick ? "voralnor" : "town", is_won, &(int){1}, 0);
    return exported("a whole run", "win");
}

/* No two tiles may share a code, floors a number, or welds their tokens, and there is
 * little room for more basic spells, styles or lightspells. */
static bool may_be_copied(Kind kind, Id id)
{
    if (kind == KIND_SPELL)
        return !spell_of(bench.content, id)->weld.count && !spell_of(bench.content, id)->basic;
    return kind != KIND_TILE && kind != KIND_FLOOR && kind != KIND_RULES && kind != KIND_STYLE &&
           kind != KIND_LIGHT_SPELL;
}

/* Up to the next heading in its file. */
static int body_length(const Block *block)
{
    const char *end = block->source->text + block->source->length;
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        FOR_EACH_BLOCK (id, bench.content, kind) {
            const Block *other = content_block(bench.content, kind, id);
            if (other->source == block->source && other->body > block->body && other->body <= end) {
                for (end = other->body - 1; end[-1] != '\n';)
                    end--;
            }
        }
    }
    return (int)(end - block->body);
}

/* The copies are retired, since `check` faults a block that no run can meet. */
const char *input_mod(int times)
{
    const char *folder = phrase("mod-%d", times);
    process_shell(phrase("mkdir -p %s", folder));
    FILE *file = fopen(phrase("%s/copies.txt", folder), "w");
    require(file);
    for (int copy = 1; copy < times; copy++) {
        for (Kind kind = 1; kind < KIND_COUNT; kind++) {
            FOR_EACH_ID (id, bench.content, kind) {
                const Block *block = content_block(bench.content, kind, id);
                bool has_old_id =
                    strstr(phrase("\n%.*s", body_length(block), block->body), "\nwas:");
                if (may_be_copied(kind, id) && !has_old_id)
                    fprintf(file, "[%s %s-%d]\n%.*s\nretired: yes\n", kind_name(kind), block->id,
                            1000 + copy, body_length(block), block->body);
            }
        }
    }
    fclose(file);
    return folder;
}
