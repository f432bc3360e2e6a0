/* 200 hosted players at once, each on a terminal of their own, pacing under the clouds of the town
 * at two keys a second. All are then killed, and must have lost nothing. It reports how long keys
 * waited to be drawn and the memory used, and judges neither. */
#include "ssh/clock.h"
#include "store/store.h"
#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

enum { PLAYERS = 200, KEYS_EACH = 20, KEY_EVERY_US = 500000, PATIENCE_US = 120000000 };

typedef struct {
    Pty *pty;
    Pos start;        /* of the party, on the screen */
    int answered;     /* keys */
    int64_t press_at; /* the next key's time, or that of the one not yet answered */
    bool waiting;
} Player;

static Player players[PLAYERS];
static int64_t waits[PLAYERS * KEYS_EACH];
static int wait_count;

/* Each also has a finished run that is not in the xlogfile, so that all write to it at once. */
static void let_everybody_in(void)
{
    assert_int_equal(shell("echo auto run | spellweld --plain --seed 1 --start voralnor --save-dir "
                           "over >/dev/null && mkdir -p srv/players && for n in $(seq 0 %d); do "
                           "cp -r over srv/players/p$n; done",
                           PLAYERS - 1)
                         ->status,
                     0);
    for (int i = 0; i < PLAYERS; i++)
        players[i].pty =
            pty_open("exec spellweld --hosted --save-dir srv --name p%d --seed %d", i, i);
    for (int i = 0; i < PLAYERS; i++) {
        while ((players[i].start = pty_find(players[i].pty, "@")).x < 0)
            pty_expect(players[i].pty, "@");
    }
}

static void read_screen(Player *player)
{
    pty_read(player->pty, 0);
    buffer_truncate(&player->pty->output, 0);
    Pos stepped = {player->start.x - (player->answered % 2 == 0), player->start.y};
    if (!player->waiting || pty_cell(player->pty, stepped).glyph != '@')
        return;
    waits[wait_count++] = clock_us() - player->press_at;
    player->waiting = false;
    player->answered++;
    player->press_at += KEY_EVERY_US;
}

static void press_if_due(Player *player)
{
    if (player->waiting || player->answered == KEYS_EACH || clock_us() < player->press_at)
        return;
    player->press_at = clock_us();
    player->waiting = true;
    pty_type(player->pty, player->answered % 2 ? "l" : "h");
}

static void pace_about(void)
{
    struct pollfd watched[PLAYERS];
    int64_t start = clock_us();
    for (int i = 0; i < PLAYERS; i++) {
        watched[i] = (struct pollfd){players[i].pty->master, POLLIN, 0};
        players[i].press_at = start + (int64_t)i * KEY_EVERY_US / PLAYERS;
    }
    while (wait_count < COUNT_OF(waits)) {
        assert_true(clock_us() - start < PATIENCE_US);
        poll(watched, PLAYERS, 1);
        for (int i = 0; i < PLAYERS; i++) {
            if (watched[i].revents)
                read_screen(&players[i]);
            press_if_due(&players[i]);
        }
    }
}

static int compare_waits(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static double wait_ms(int percent)
{
    int index = (wait_count - 1) * percent / 100;
    return (double)waits[index] / 1000;
}

static void report(void)
{
    qsort(waits, wait_count, sizeof *waits, compare_waits);
    printf("%d players, %d keys: median %.2f ms, p99 %.2f ms, worst %.2f ms\n", PLAYERS, wait_count,
           wait_ms(50), wait_ms(99), wait_ms(100));
    Buffer files = {0};
    for (int i = 0; i < PLAYERS; i++)
        buffer_printf(&files, " %d/smaps_rollup", (int)players[i].pty->pid);
    fputs(shell("cd /proc && awk '/^Pss:/ { all += $2 } /^Private_Dirty:/ { own += $2 } END { "
                "printf \"memory: %%.0f MB in all (PSS), %%.2f MB private and dirty each\\n\", "
                "all / 1024, own / 1024 / %d }' %s",
                PLAYERS, files.bytes)
              ->out,
          stdout);
    buffer_free(&files);
}

static int saved_commands(int player)
{
    char folder[256];
    Error error;
    RunInfo run = {0};
    snprintf(folder, sizeof folder, "%s/srv/players/p%d", scratch_folder(), player);
    Store *store = store_open(folder, STORE_READ, &error);
    assert_true(store && store_find_run(store, "2", &run, &error));
    store_close(store);
    return run.commands;
}

TEST(two_hundred_players_lose_nothing)
{
    printf("load before: %s", shell("cut -d' ' -f1-3 /proc/loadavg")->out);
    let_everybody_in();
    pace_about();
    report();
    const char *games =
        shell("spellweld --hosted --save-dir srv --name p0 watch | grep -c Gladstein")->out;
    assert_int_equal(strtol(games, NULL, 10), PLAYERS);
    for (int i = 0; i < PLAYERS; i++)
        pty_close(players[i].pty);
    for (int i = 0; i < PLAYERS; i++)
        assert_int_equal(saved_commands(i), KEYS_EACH);
    shell("spellweld --hosted --save-dir srv --name p0 scores");
    assert_int_equal(strtol(shell("wc -l <srv/xlogfile")->out, NULL, 10), PLAYERS);
    assert_int_equal(strtol(shell("cut -f1 srv/xlogfile | sort -u | wc -l")->out, NULL, 10),
                     PLAYERS);
    assert_string_equal(shell("ls srv/present")->out, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(two_hundred_players_lose_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
