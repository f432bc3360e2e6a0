#include "bench/peers.h"

#include "bench/bench.h"
#include "bench/process.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const char *keys, *shows;
} Exchange;

static const struct {
    const char *name, *program;
    const char *arguments; /* ~ stands for its home */
    const char *prepare;   /* a script, run in its home */
    const char *moves;     /* in the order of Dir */
    const char *first_screen;
    Exchange descent[10];
} peers[PEER_COUNT] = {
    [NETHACK] = {"NetHack",
                 "/usr/games/nethack-console",
                 "-d ~ -u bench -p Valkyrie -r human",
                 "rm -f ./*lock* ./*bench* && mkdir -p save && touch perm record logfile xlogfile "
                 "&& ln -sf /usr/lib/games/nethack/nhdat .",
                 "kulnjbhy",
                 "Shall",
                 {{"y", "(end)"}, {"y", "--More--"}, {" ", "welcometoNetHack"}}},
    [ANGBAND] = {"Angband",
                 "/usr/games/angband",
                 "-mgcu -snone -n -dsave=~ -dapex=~ -duser=~ -ubench",
                 "rm -f ./*bench*",
                 "89632147",
                 "Pressanykey",
                 {{" ", "Female"},
                  {"a", ""},
                  {"a", ""},
                  {"a", ""},
                  {"a", ""},
                  {"\r", ""},
                  {"\r", ""},
                  {"\r", "Town"},
                  {">", ""}}},
    /* Its home keeps the caches that the first launch builds. */
    [CRAWL] = {"Crawl",
               "/usr/games/crawl",
               "-name bench -species Mi -background Fi -seed 6 -no-gdb",
               "rm -f .crawl/saves/bench.cs",
               "kulnjbhy",
               "choiceofweapons",
               {{"c", "Health:"}}},
};

const char *peer_name(Peer peer)
{
    return peers[peer].name;
}

bool peer_is_present(Peer peer)
{
    return !bench.quick && access(peers[peer].program, X_OK) == 0;
}

Terminal peer_open(Peer peer)
{
    const char *home = peers[peer].name;
    process_shell(phrase("mkdir -p %s && cd %s && %s", home, home, peers[peer].prepare));
    const char *command = phrase("%s %s", peers[peer].program, peers[peer].arguments);
    for (const char *mark; (mark = strchr(command, '~'));)
        command =
            phrase("%.*s%s/%s%s", (int)(mark - command), command, bench.scratch, home, mark + 1);
    Terminal terminal = terminal_open(command, home, SMALL_SCREEN);
    terminal_await(&terminal, peers[peer].first_screen);
    return terminal;
}

void peer_descend(Peer peer, Terminal *terminal)
{
    enum { SETTLE_MS = 200 };
    for (const Exchange *step = peers[peer].descent; step->keys; step++) {
        terminal_send(terminal, step->keys);
        terminal_await(terminal, step->shows);
        terminals_listen(terminal, 1, SETTLE_MS, 10 * SETTLE_MS);
    }
    peer_carry_on(terminal);
}

char peer_key(Peer peer, Dir dir)
{
    return peers[peer].moves[dir];
}

bool peer_carry_on(Terminal *terminal)
{
    for (int i = 0; i < 20; i++) {
        if (terminal_showed(terminal, "Youdie") || terminal_showed(terminal, "Youhavedied"))
            return false;
        if (!terminal_showed(terminal, "-more-") && !terminal_showed(terminal, "-More-") &&
            !terminal_showed(terminal, "[yn"))
            break;
        terminal_press(terminal, " ");
    }
    return true;
}
