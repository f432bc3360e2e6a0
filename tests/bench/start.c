/* Launches take turns, ours and the peers', so that they all meet the same machine. */
#include "bench/bench.h"
#include "bench/inputs.h"
#include "bench/peers.h"
#include "bench/process.h"
#include "bench/report.h"

#define TITLE_SHOWS "Quit"
#define MAP_SHOWS "LightsOff"

typedef struct {
    const char *label, *command, *shows;
    const char *prepare; /* a script, or NULL */
    double target;       /* times NetHack's start; 0 for none */
    const char *typed;   /* ahead, or NULL */
    Samples ms;
} Launch;

static void time_launch(Launch *launch)
{
    if (launch->prepare)
        process_shell(launch->prepare);
    Terminal terminal = terminal_open(launch->command, ".", SMALL_SCREEN);
    double launched_at = terminal.sent_at;
    if (launch->typed)
        terminal_send(&terminal, launch->typed);
    terminal.sent_at = launched_at;
    samples_add(&launch->ms, terminal_await(&terminal, launch->shows));
    terminal_quit(&terminal);
}

static void time_peer(Peer peer, Samples *ms)
{
    Terminal terminal = peer_open(peer);
    samples_add(ms, terminal.heard_at - terminal.sent_at);
    terminal_kill(&terminal);
}

static Launch resumption(int turn)
{
    return (Launch){phrase("resume at turn %d", turn),
                    phrase("spellweld --continue --save-dir %s", input_stroll(turn).folder),
                    MAP_SHOWS, .target = 1.2};
}

void bench_start(void)
{
    int many = sized(10000, 20);
    Launch launches[] = {
        {EMPTY_GAME_LABEL, bench.empty_game, EMPTY_GAME_SHOWS, .target = 0},
        {"title", phrase("spellweld --save-dir %s", input_stroll(10).folder), TITLE_SHOWS,
         .target = 1},
        {phrase("title, with %d runs", many),
         phrase("spellweld --save-dir %s", input_short_runs(many)), TITLE_SHOWS, .target = 1},
        {"title, the first time", "spellweld --save-dir first", TITLE_SHOWS, "rm -rf first",
         .target = 1},
        {"title, whole, with a key typed ahead",
         phrase("spellweld --save-dir %s", input_stroll(10).folder), "Choose", .typed = "j"},
        {"a new run in the Mouth", "spellweld --seed 7 --start mouth --new --save-dir new",
         MAP_SHOWS, .target = 0},
        resumption(10),
        resumption(sized(100000, 300)),
    };
    Samples peers[PEER_COUNT] = {0};
    for (int round = 0; round < sized(41, 1); round++) {
        for (int i = 0; i < COUNT_OF(launches); i++)
            time_launch(&launches[i]);
        for (Peer peer = 0; peer < PEER_COUNT; peer++) {
            if (peer_is_present(peer))
                time_peer(peer, &peers[peer]);
        }
    }
    for (Peer peer = 0; peer < PEER_COUNT; peer++) {
        if (peer_is_present(peer))
            report(peer_name(peer), samples_median(&peers[peer]), "ms", no_target());
    }
    for (Launch *launch = launches; launch < launches + COUNT_OF(launches); launch++) {
        Target target = times_peer(launch->target, "NetHack", samples_median(&peers[NETHACK]));
        report(launch->label, samples_median(&launch->ms), "ms",
               launch->target ? target : no_target());
        samples_free(&launch->ms);
    }
    for (Peer peer = 0; peer < PEER_COUNT; peer++)
        samples_free(&peers[peer]);
}
