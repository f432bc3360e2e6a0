/* Every game is open at once and each is sent a key in turn, so that they all meet the same
 * machine. */
#include "bench/bench.h"
#include "bench/inputs.h"
#include "bench/peers.h"
#include "bench/process.h"
#include "bench/report.h"
#include "ui/app.h"

#include <math.h>

enum { MOST_PLAYERS = 24 };

/* Half of what Brogue sends, and a tenth of the time that it takes. */
enum { MOST_FULL_BYTES = 2008, MOST_LARGE_MS = 2 };

typedef enum { SHOWING_FULL, SHOWING_LEAN, SHOWING_LARGE, SHOWING_COUNT } Showing;

/* A peer's time depends on the level that it happens to make, so it begins afresh this often. */
enum { STEPS_A_LEVEL = 40 };

typedef struct {
    const char *label;
    bool is_peer, is_empty_game, has_died;
    Showing showing;
    Peer peer;
    const char *folder; /* of a walk's store */
    int commands;       /* that the store should hold in the end */
    Buffer keys;
    Samples ms, bytes;
} Player;

typedef struct {
    Player players[MOST_PLAYERS];
    Terminal terminals[MOST_PLAYERS];
    int count, steps;
} Match;

static void join(Match *match, Player player, const char *arguments)
{
    Terminal *terminal = &match->terminals[match->count];
    match->players[match->count++] = player;
    *terminal = terminal_open(phrase("spellweld %s", arguments), ".",
                              player.showing == SHOWING_LARGE ? LARGE_SCREEN : SMALL_SCREEN);
    terminal_await(terminal, player.folder ? "LightsOff" : "Quit");
}

static Terminal start_peer(Peer peer)
{
    Terminal terminal = peer_open(peer);
    peer_descend(peer, &terminal);
    return terminal;
}

static void join_peer(Match *match, Peer peer)
{
    Player *player = &match->players[match->count];
    Terminal *terminal = &match->terminals[match->count++];
    *player = (Player){peer_name(peer), .is_peer = true, .peer = peer};
    Stroll stroll = {.rng = rng_stream(1, "stroll", 0)};
    for (int i = 0; i < match->steps; i++)
        buffer_add_char(&player->keys, peer_key(peer, stroll_on(&stroll)));
    *terminal = start_peer(peer);
}

static void join_walk(Match *match, Id start, Showing showing)
{
    static const char *const labels[] = {"full", "lean", "160x45 in true colour"};
    static const char *const flags[] = {"full", "lean", "full --color true"};
    const char *id = content_id(bench.content, KIND_START, start);
    Player player = {
        phrase("%s, %s", content_name(bench.content, KIND_START, start), labels[showing]),
        .showing = showing, .folder = phrase("walk-%d", match->count), .commands = match->steps};
    int seed = input_walk(id, match->steps, &player.keys);
    join(match, player,
         phrase("--seed %d --start %s --save-dir %s --detail %s", seed, id, player.folder,
                flags[showing]));
}

static void join_long_run(Match *match)
{
    Run run = input_stroll(sized(100000, 300));
    Player player = {phrase("Gladstein, from turn %d", run.commands), .folder = "walk-long",
                     .commands = run.commands + match->steps};
    process_shell(phrase("cp -R %s %s", run.folder, player.folder));
    input_walk_on(player.folder, match->steps, &player.keys);
    join(match, player, phrase("--continue --save-dir %s", player.folder));
}

static void join_empty_game(Match *match)
{
    Player *player = &match->players[match->count];
    Terminal *terminal = &match->terminals[match->count++];
    *player = (Player){EMPTY_GAME_LABEL, .is_empty_game = true};
    for (int i = 0; i < match->steps; i++)
        buffer_add_char(&player->keys, 'l');
    *terminal = terminal_open(bench.empty_game, ".", SMALL_SCREEN);
    terminal_await(terminal, EMPTY_GAME_SHOWS);
}

static void join_menu(Match *match)
{
    Player player = {.label = "the title's menu"};
    for (int i = 0; i < match->steps; i++)
        buffer_add_char(&player.keys, i / 5 % 2 ? 'k' : 'j');
    join(match, player, "--save-dir menu");
}

/* A real terminal is always reading. Ours holds idle motion back while nobody is, and that would be
 * charged to its next key. It is done two turns ahead, so that no game is warmer than another. */
static void catch_up(Terminal *terminal)
{
    terminals_listen(terminal, 1, QUIET_MS / 2, 10 * QUIET_MS);
}

/* A key that draws nothing is left out. */
static void press(Player *player, Terminal *terminal, int step)
{
    if (player->has_died || (player->is_peer && step && step % STEPS_A_LEVEL == 0)) {
        terminal_kill(terminal);
        *terminal = start_peer(player->peer);
    }
    double ms = terminal_press(terminal, (char[]){player->keys.bytes[step], '\0'});
    if (terminal->heard.length) {
        samples_add(&player->ms, ms);
        samples_add(&player->bytes, (double)terminal->heard.length);
    }
    player->has_died = player->is_peer && !peer_carry_on(terminal);
}

static double figure_of(const Match *match, Peer peer, double (*figure)(const Player *))
{
    for (int i = 0; i < match->count; i++) {
        if (match->players[i].is_peer && match->players[i].peer == peer)
            return figure(&match->players[i]);
    }
    return 0;
}

static double median_ms(const Player *player)
{
    return samples_median(&player->ms);
}

static double mean_bytes(const Player *player)
{
    return samples_mean(&player->bytes);
}

/* The peers are measured at 80x24, so a larger screen has a target of its own or none. */
static Target target_for(const Player *player, Target small, Target large)
{
    if (player->is_peer || player->is_empty_game)
        return no_target();
    return player->showing == SHOWING_LARGE ? large : small;
}

static void report_steps(const Match *match)
{
    const Player *end = match->players + match->count;
    double slowest = 0;
    for (const Player *player = match->players; player < end; player++) {
        report(phrase("key: %s", player->label), median_ms(player), "ms",
               target_for(player, times_peer(0.5, "Angband", figure_of(match, ANGBAND, median_ms)),
                          at_most(MOST_LARGE_MS)));
        if (!player->is_peer && player->showing != SHOWING_LARGE)
            slowest = fmax(slowest, median_ms(player));
    }
    report("key: the slowest at 80x24", slowest, "ms",
           times_peer(1, "NetHack", figure_of(match, NETHACK, median_ms)));
    for (const Player *player = match->players; player < end; player++)
        report(phrase("bytes: %s", player->label), mean_bytes(player), "a key",
               target_for(player,
                          player->showing == SHOWING_LEAN
                              ? times_peer(0.5, "Crawl", figure_of(match, CRAWL, mean_bytes))
                              : at_most(MOST_FULL_BYTES),
                          no_target()));
    for (int i = 0; i < match->count; i++) {
        const Player *player = &match->players[i];
        report(phrase("memory: %s", player->label), process_dirty_kb(match->terminals[i].pid), "kB",
               target_for(player, at_most(MOST_DIRTY_KB), no_target()));
    }
}

static double wake_ups(const Match *match)
{
    double count = 0;
    for (int i = 0; i < match->count; i++) {
        if (!match->players[i].is_peer)
            count += process_figure(match->terminals[i].pid, "status", "voluntary_ctxt_switches:");
    }
    return count;
}

static void idle(Match *match, int ms)
{
    terminals_listen(match->terminals, match->count, 0, ms);
    for (int i = 0; i < match->count; i++)
        terminal_send(&match->terminals[i], "");
    terminals_listen(match->terminals, match->count, ms, ms);
}

/* The most bytes a second that any of our games sent by itself. */
static double busiest(const Match *match, Showing showing, int ms)
{
    double most = 0;
    for (int i = 0; i < match->count; i++) {
        if (!match->players[i].is_peer &&
            (showing == SHOWING_COUNT || match->players[i].showing == showing))
            most = fmax(most, (double)match->terminals[i].heard.length * 1000 / ms);
    }
    return most;
}

static void report_idling(Match *match)
{
    int ms = sized(APP_AMBIENT_MS, 100);
    idle(match, ms);
    report("idle motion, the busiest: full", busiest(match, SHOWING_FULL, ms), "bytes/s",
           no_target());
    report("idle motion, the busiest: lean", busiest(match, SHOWING_LEAN, ms), "bytes/s",
           at_most(2000));
    terminals_listen(match->terminals, match->count, sized(500, 1), 1000);
    double before = wake_ups(match);
    ms = sized(3000, 10);
    idle(match, ms);
    report("after 20 s", busiest(match, SHOWING_COUNT, ms), "bytes/s", at_most(0));
    report("after 20 s", wake_ups(match) - before, "wake-ups", at_most(0));
}

static void kill_all(Match *match)
{
    int lost = 0;
    for (int i = 0; i < match->count; i++) {
        Player *player = &match->players[i];
        terminal_kill(&match->terminals[i]);
        if (player->folder)
            lost += player->commands - input_saved_commands(player->folder);
        buffer_free(&player->keys);
        samples_free(&player->ms);
        samples_free(&player->bytes);
    }
    report("lost to kill -9", lost, "steps", at_most(0));
}

void bench_keys(void)
{
    enum { MOST_STARTS = (MOST_PLAYERS - PEER_COUNT - 3) / SHOWING_COUNT };
    Match match = {.steps = sized(200, 3)};
    for (Peer peer = 0; peer < PEER_COUNT; peer++) {
        if (peer_is_present(peer))
            join_peer(&match, peer);
    }
    join_empty_game(&match);
    join_menu(&match);
    join_long_run(&match);
    for (Showing showing = 0; showing < SHOWING_COUNT; showing++) {
        for (Id start = 1; start <= min_int(bench.content->tables[KIND_START].count, MOST_STARTS);
             start++)
            join_walk(&match, start, showing);
    }
    for (int step = 0; step < match.steps; step++) {
        for (int i = 0; i < match.count; i++) {
            catch_up(&match.terminals[(i + 2) % match.count]);
            press(&match.players[i], &match.terminals[i], step);
        }
    }
    report_steps(&match);
    report_idling(&match);
    kill_all(&match);
}
