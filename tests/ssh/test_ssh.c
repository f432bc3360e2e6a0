/* The game through a real OpenSSH server and client on loopback, set up as the manual says. */
#include "ssh/server.h"
#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"

#include <stdio.h>

#define ALICES_STORE "--save-dir server/srv/spellweld/players/alice"

enum { FAST_KBITS = 1000000, SLOW_KBITS = 128, SLOW_DELAY_MS = 200 };

/* Frames left to queue would take minutes. How soon a key is answered is for `make bench`. */
enum { ANSWER_MS = 2500 };

typedef struct {
    int kbits, delay_ms;
    PtyOptions screen;
} Link;

static const Link fast_link = {.kbits = FAST_KBITS};

static int start_by_invitation(void **state)
{
    (void)state;
    return start_server("invited");
}

static Pty *log_in(Link link, const char *words)
{
    return pty_open_with(link.screen,
                         "exec " SSH "-t -i alice -o ProxyCommand='sh -c \"echo \\$\\$ >relay.pid; "
                         "exec $RELAY %%p %d %d\"' game %s",
                         link.kbits, link.delay_ms, words);
}

static void read_for(Pty *pty, int ms)
{
    for (int64_t end = monotonic_ms() + ms; monotonic_ms() < end;)
        pty_read(pty, 5);
}

/* From the start of a run in the town to the moment that the first round begins to play. */
static void start_a_round(Pty *pty)
{
    pty_expect(pty, "Gladstein");
    pty_type(pty, "o");
    pty_expect(pty, "The Herald");
    read_for(pty, 800);
    pty_type(pty, "\r");
    pty_expect(pty, "Tome of");
    for (int wizard = 0; wizard < 3; wizard++) {
        read_for(pty, 700);
        pty_type(pty, "c");
    }
    pty_expect(pty, " uses ");
}

static int64_t time_answer(Pty *pty, const char *key, const char *answer)
{
    assert_false(pty_shows(pty, answer));
    int64_t start = monotonic_ms();
    pty_type(pty, key);
    while (!pty_shows(pty, answer) && monotonic_ms() - start < 10 * (int64_t)ANSWER_MS)
        pty_read(pty, 5);
    pty_expect(pty, answer);
    return monotonic_ms() - start;
}

static void leave(Pty *pty)
{
    pty_type(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
}

TEST(the_recipe_gives_a_player_the_game_and_nothing_else)
{
    assert_contains(shell(SSH "-i alice game scores")->out, "No scores yet.");
    const Result *result = shell(SSH "-i alice game touch server/srv/out");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "does not take the word 'touch'");
    assert_int_equal(shell(SSH "-i nameless game scores")->status, 2);
    assert_int_equal(shell(SSH "-i nameless -o SetEnv=PLAYER=alice game scores")->status, 2);
    assert_contains(shell(SSH "-i alice -W 127.0.0.1:%d game", port)->err, "prohibited");
    assert_contains(shell("echo wait | " SSH "-i bob -o SetEnv=PLAYER=alice game plain 1")->out,
                    "You have waited 1 turn.");
    assert_string_equal(shell("ls server/srv/spellweld/players")->out, "bob\n");
    assert_memory_equal(shell(SSH "-i bob game music victory")->out, "RIFF", 4);
}

TEST(a_link_dropped_in_mid_animation_loses_nothing)
{
    Pty *pty = log_in(fast_link, "seed 42");
    start_a_round(pty);
    assert_contains(shell(SSH "-i bob game watch")->out, "alice");
    assert_true(pty_read(pty, 1000));
    shell("kill -KILL $(cat relay.pid)");
    assert_int_equal(pty_wait(pty), 255);
    pty_close(pty);
    assert_int_equal(shell("for try in $(seq 20); do " SSH
                           "-i bob game watch | grep Nobody && exit; "
                           "sleep 0.1; done; exit 1")
                         ->status,
                     0);

    pty = log_in(fast_link, "continue anim off");
    pty_expect(pty, "Round 2");
    pty_type(pty, "ccc");
    pty_expect(pty, "You have beaten the first bout");
    leave(pty);
    assert_contains(
        shell("spellweld export 1 " ALICES_STORE " | spellweld --replay - --quiet")->out,
        "\"verified\":true");
}

TEST(a_hung_link_does_not_keep_its_player_out)
{
    Pty *hung = log_in(fast_link, "seed 1");
    pty_expect(hung, "turn 0");
    shell("mv relay.pid hung.pid; kill -STOP $(cat hung.pid)");
    Pty *pty = log_in(fast_link, "seed 1");
    pty_expect(pty, "turn 0");
    pty_type(pty, ".");
    pty_expect(pty, "turn 1");

    shell("kill -CONT $(cat hung.pid)");
    pty_type(hung, ".");
    assert_int_equal(pty_wait(hung), 3);
    pty_expect(hung, "taken over");
    pty_close(hung);
    pty_type(pty, ".");
    pty_expect(pty, "turn 2");
    leave(pty);
}

static void choose(Pty *pty, const char *label)
{
    Pos at = pty_find(pty, label);
    pty_type(pty, (char[]){(char)pty_cell(pty, (Pos){at.x - 2, at.y}).glyph, '\0'});
}

/* The gallery opens at a weld, and plays it over and over. */
static Pty *watch_welds(Link link, size_t *bytes)
{
    link.screen = (PtyOptions){.width = 160, .height = 50};
    Pty *pty = log_in(link, "color true");
    pty_expect_title(pty);
    choose(pty, "Development rooms");
    choose(pty, "Effects gallery");
    pty_expect(pty, "Casting");
    buffer_truncate(&pty->output, 0);
    read_for(pty, 4000);
    *bytes = pty->output.length;
    return pty;
}

TEST(effects_thin_out_on_a_slow_link_and_leave_no_backlog)
{
    size_t fast_bytes, slow_bytes;
    leave(watch_welds(fast_link, &fast_bytes));
    Pty *pty = watch_welds((Link){SLOW_KBITS, .delay_ms = SLOW_DELAY_MS}, &slow_bytes);
    printf("4 s of welds: %zu bytes on a fast link, %zu on the slow one\n", fast_bytes, slow_bytes);
    assert_true(fast_bytes > 4 * SLOW_KBITS * 1000 / 8); /* or nothing would be proved */
    assert_between(slow_bytes, 4000, fast_bytes / 2);
    for (const char *const *style = (const char *[]){"powerful", "fast", "accurate", NULL}; *style;
         style++) {
        int64_t wait = time_answer(pty, "t", *style);
        printf("a key among them was answered in %d ms\n", (int)wait);
        assert_between(wait, 2 * SLOW_DELAY_MS, ANSWER_MS);
        read_for(pty, 700);
    }
    leave(pty);
}

TEST(a_key_during_a_round_waits_behind_no_backlog_on_a_slow_link)
{
    Pty *pty = log_in((Link){SLOW_KBITS, .delay_ms = SLOW_DELAY_MS}, "seed 42 new");
    start_a_round(pty);
    read_for(pty, 600);
    int64_t wait = time_answer(pty, " ", "Round 2");
    printf("a key during a round was answered in %d ms\n", (int)wait);
    assert_between(wait, 2 * SLOW_DELAY_MS, ANSWER_MS);
    leave(pty);
}

TEST(the_backup_recipe_copies_a_game_in_progress)
{
    Pty *pty = log_in(fast_link, "seed backup");
    pty_expect(pty, "turn 0");
    pty_type(pty, ".");
    pty_expect(pty, "turn 1");
    const Result *result =
        shell("copy=$(cd server/srv/spellweld && TMPDIR=$HOME sh -e ~/backup.sh) && echo | "
              "spellweld --hosted --save-dir \"$copy\" --name alice --plain");
    assert_contains(result->out, "turn 1, score 30, seed backup");
    leave(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_SERVER(the_recipe_gives_a_player_the_game_and_nothing_else),
        ON_THE_SERVER(a_link_dropped_in_mid_animation_loses_nothing),
        ON_THE_SERVER(a_hung_link_does_not_keep_its_player_out),
        ON_THE_SERVER(effects_thin_out_on_a_slow_link_and_leave_no_backlog),
        ON_THE_SERVER(a_key_during_a_round_waits_behind_no_backlog_on_a_slow_link),
        ON_THE_SERVER(the_backup_recipe_copies_a_game_in_progress),
    };
    return cmocka_run_group_tests(tests, start_by_invitation, stop_server);
}
