/* 200 hosted players at once, each on a terminal of their own, exploring and fighting at every
 * depth at two keys a second. All are then killed, and must have lost nothing. It reports how long
 * keys waited and the memory used, and judges neither.
 *
 * A key's wait ends at the first output after the game has read it. Screens are not parsed
 * meanwhile, which would take more of the processor than the games do. */
#include "ssh/clock.h"
#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/runs.h"

#include <poll.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PLAYERS = 200, KEYS_EACH = 20, KEY_EVERY_US = 500000, PATIENCE_US = 300000000 };
enum { SAVED_GAMES = 10, COMMANDS_APART = 97, SILENCE_US = 2000000 };

typedef struct {
    Pty *pty;
    sqlite3 *store;
    int answered;     /* keys */
    int64_t press_at; /* the next key's time, or that of the one not yet answered */
    bool waiting, is_timed;
} Player;

static Player players[PLAYERS];
static int64_t waits[PLAYERS * KEYS_EACH];
static int wait_count, silent_keys, keys_in[PHASE_OVER + 1];

/* Each has a finished run that is not in the xlogfile, so that all write to it at once, and an open
 * one, on a difficulty where it stays open. */
static int save_games(void **state)
{
    (void)state;
    shell("echo auto run | spellweld --plain --seed 1 --start voralnor --save-dir over >/dev/null");
    return shell("for n in $(seq 0 %d); do cp -r over saved$n && echo auto $((n * %d + 1)) | "
                 "spellweld --plain --seed load$n --start mouth --difficulty story "
                 "--save-dir saved$n >/dev/null || exit; done",
                 SAVED_GAMES - 1, COMMANDS_APART)
        ->status;
}

/* The copies are synced, or the games' first saves would wait behind them. */
static void let_everybody_in(const char *anim)
{
    assert_int_equal(shell("rm -rf srv && mkdir -p srv/players && for n in $(seq 0 %d); do "
                           "cp -r saved$((n %% %d)) srv/players/p$n; done && sync",
                           PLAYERS - 1, SAVED_GAMES)
                         ->status,
                     0);
    for (int i = 0; i < PLAYERS; i++) {
        char path[64];
        snprintf(path, sizeof path, "srv/players/p%d/spellweld.db", i);
        players[i] = (Player){.pty = pty_open("exec spellweld --hosted --save-dir srv --name p%d "
                                              "--continue --anim %s",
                                              i, anim)};
        while (!players[i].pty->alternate_screen)
            assert_true(pty_read(players[i].pty, 30000));
        sqlite3_open_v2(scratch_path(path), &players[i].store, SQLITE_OPEN_READONLY, NULL);
        sqlite3_busy_timeout(players[i].store, 10000);
    }
}

static int take_number(void *number, int count, char **values, char **names)
{
    (void)count, (void)names;
    *(int *)number = (int)strtol(values[0], NULL, 10);
    return 0;
}

static int ask_store(const Player *player, const char *sql)
{
    int number = 0;
    assert_int_equal(sqlite3_exec(player->store, sql, take_number, &number, NULL), SQLITE_OK);
    return number;
}

/* Far quicker than loading the game. A keyframe leaves out the map's phase, which is the default.
 */
static Phase phase_of(const Player *player)
{
    return (Phase)ask_store(
        player, "SELECT (instr(text, '= phase battle') > 0) +"
                " 2 * (instr(text, '= phase choice') > 0) FROM turns WHERE run = 2"
                " AND (keyframe OR instr(text, '= phase ')) ORDER BY number DESC LIMIT 1");
}

static void press_if_due(Player *player)
{
    if (player->waiting || player->answered == KEYS_EACH || clock_us() < player->press_at)
        return;
    /* A key that changed nothing would be timed to the next idle frame. With a stalker in the way
     * only the plain wait does anything, and before a heavy blow only the menus. */
    static const char *const keys[][5] = {[PHASE_MAP] = {"o", "a", "o", ">", "."},
                                          [PHASE_BATTLE] = {"c", "\r", "c", "\r", "\r"},
                                          [PHASE_CHOICE] = {"\r", "\r", "\033[F", "\r", "\r"}};
    Phase phase = phase_of(player);
    keys_in[phase]++;
    player->press_at = clock_us();
    player->waiting = true;
    const char *key = keys[phase][player->answered % COUNT_OF(keys[0])];
    player->is_timed = key[0] != '\033'; /* End does nothing on the last row */
    pty_type(player->pty, key);
}

static void listen_to(Player *player, bool has_output)
{
    char bytes[1 << 16];
    bool is_answered = player->waiting &&
                       (has_output || clock_us() - player->press_at > SILENCE_US) &&
                       !poll(&(struct pollfd){player->pty->slave, POLLIN, 0}, 1, 0);
    if (has_output)
        assert_true(read(player->pty->master, bytes, sizeof bytes) > 0);
    if (!is_answered)
        return;
    if (has_output && player->is_timed)
        waits[wait_count++] = clock_us() - player->press_at;
    else
        silent_keys++;
    player->waiting = false;
    player->answered++;
    player->press_at += KEY_EVERY_US;
}

static void play_together(void)
{
    struct pollfd watched[PLAYERS];
    int64_t start = clock_us();
    wait_count = silent_keys = keys_in[PHASE_MAP] = keys_in[PHASE_BATTLE] = 0;
    for (int i = 0; i < PLAYERS; i++) {
        watched[i] = (struct pollfd){players[i].pty->master, POLLIN, 0};
        players[i].press_at = start + KEY_EVERY_US + (int64_t)i * KEY_EVERY_US / PLAYERS;
    }
    while (wait_count + silent_keys < COUNT_OF(waits)) {
        assert_true(clock_us() - start < PATIENCE_US);
        poll(watched, PLAYERS, 1);
        for (int i = 0; i < PLAYERS; i++) {
            listen_to(&players[i], watched[i].revents);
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
    printf("%d keys on the map and %d in battle; %d of all were not timed\n", keys_in[PHASE_MAP],
           keys_in[PHASE_BATTLE], silent_keys);
    printf("median %.2f ms, p99 %.2f ms, worst %.2f ms\n", wait_ms(50), wait_ms(99), wait_ms(100));
    Buffer files = {0};
    for (int i = 0; i < PLAYERS; i++)
        buffer_printf(&files, " %d/smaps_rollup", (int)players[i].pty->pid);
    fputs(shell("cd /proc && awk '/^Pss:/ { all += $2 } /^Private_Dirty:/ { own += $2 } END { "
                "printf \"memory: %%.0f MB in all (PSS), %%.2f MB private and dirty each\\n\", "
                "all / 1024, own / 1024 / %d }' %s",
                PLAYERS, files.bytes)
              ->out,
          stdout);
    fputs(shell("cd /proc && echo %s | sed 's/smaps_rollup/schedstat/g' | xargs awk '{ all += $1 } "
                "END { printf \"processor: %%.1f s in all\\n\", all / 1e9 }'",
                files.bytes)
              ->out,
          stdout);
    buffer_free(&files);
}

/* Kills the game, and finds in its store every command that was there before, playing out the same.
 */
static void kill_and_check(int index)
{
    Player *player = &players[index];
    int commands = ask_store(player, "SELECT commands FROM runs WHERE id = 2");
    sqlite3_close(player->store);
    pty_close(player->pty);
    const char *summary =
        shell("spellweld export 2 --save-dir srv/players/p%d | spellweld --replay -", index)->out;
    assert_contains(summary, "\"verified\":true");
    assert_between(strtol(strstr(summary, "\"commands\":") + strlen("\"commands\":"), NULL, 10),
                   max_int(commands, index % SAVED_GAMES * COMMANDS_APART + 2), INT32_MAX);
}

static void crowd_in(const char *anim)
{
    printf("load before: %s", shell("cut -d' ' -f1-3 /proc/loadavg")->out);
    let_everybody_in(anim);
    play_together();
    report();
    assert_true(keys_in[PHASE_MAP] > wait_count / 10 && keys_in[PHASE_BATTLE] > wait_count / 10);
    const char *games =
        shell("spellweld --hosted --save-dir srv --name p0 watch | grep -c load")->out;
    assert_int_equal(strtol(games, NULL, 10), PLAYERS);
    for (int i = 0; i < PLAYERS; i++)
        kill_and_check(i);
    shell("spellweld --hosted --save-dir srv --name p0 scores");
    assert_int_equal(strtol(shell("wc -l <srv/xlogfile")->out, NULL, 10), PLAYERS);
    assert_int_equal(strtol(shell("cut -f1 srv/xlogfile | sort -u | wc -l")->out, NULL, 10),
                     PLAYERS);
    assert_string_equal(shell("ls srv/present")->out, "");
}

TEST(two_hundred_players_lose_nothing_with_animation_off)
{
    crowd_in("off");
}

TEST(nor_with_it_on)
{
    crowd_in("full");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hundred_players_lose_nothing_with_animation_off),
        cmocka_unit_test(nor_with_it_on)};
    return cmocka_run_group_tests(tests, save_games, NULL);
}
