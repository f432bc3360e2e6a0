/* A result says what game it was, and only a fair run is ranked. */
#include "game/query.h"
#include "store/board.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/runs.h"

#include <time.h>

#define SOFT "[difficulty hard]\nlike: hard\nenemy-life: 60%\n"

static Error error;

static const char *of_runs(const char *folder, const char *filter)
{
    return shell("spellweld runs --json --save-dir %s | jq -r '%s' | xargs", folder, filter)->out;
}

/* Types the lines into plain play on a terminal, and returns all that was said. */
static const char *type_plain(const char *flags, const char *lines)
{
    static Buffer said;
    Pty *pty = pty_open("exec spellweld --plain %s", flags);
    pty_type(pty, lines);
    pty_type(pty, "quit\r");
    assert_int_equal(pty_wait(pty), 0);
    buffer_truncate(&said, 0);
    buffer_add(&said, buffer_text(&pty->output));
    pty_close(pty);
    return said.bytes;
}

TEST(a_run_from_a_pipe_is_practice_and_is_told_so_first)
{
    const char *said = shell("echo auto 9 | spellweld --plain --daily --save-dir piped")->out;
    assert_contains(said, "This run is practice, and will not be ranked: commands come");
    assert_string_equal(of_runs("piped", ".practice"), "piped\n");

    assert_null(strstr(type_plain("--seed 1 --save-dir piped", "wait\r"), "practice"));
    assert_contains(shell("echo status | spellweld --plain --save-dir piped")->out,
                    "From its next command this run is practice");
    assert_string_equal(of_runs("piped", ".practice"), "null piped\n");
    shell("echo wait | spellweld --plain --save-dir piped");
    assert_string_equal(of_runs("piped", ".practice"), "piped piped\n");
}

TEST(the_built_in_player_may_finish_a_won_fight_and_no_more)
{
    run_store_until("driven", PHASE_BATTLE);
    assert_contains(type_plain("--save-dir driven", "auto\r"), "Not won yet");
    assert_string_equal(of_runs("driven", ".practice"), "null\n");
    assert_contains(type_plain("--save-dir driven", "auto battle\r"), "This run is practice");
    assert_string_equal(of_runs("driven", ".practice"), "auto\n");
}

TEST(only_the_first_run_on_a_seed_counts_even_if_it_is_deleted)
{
    run_store("again", "7", "town", 1);
    shell("spellweld runs --delete 1 --save-dir again");
    Pty *pty = pty_open("exec spellweld --seed 7 --save-dir again");
    pty_expect(pty, "practice,");
    pty_close(pty);
    assert_string_equal(of_runs("again", ".practice"), "repeat\n");
}

TEST(a_daily_counts_only_on_its_day)
{
    int64_t start = daily_start("daily-2031-04-09");
    assert_string_equal(daily_at(start).text, "daily-2031-04-09");
    assert_true(daily_start("daily-2031-02-30") < 0 && daily_start("daily-2031-4-9") < 0);
    assert_false(daily_can_begin("daily-2031-04-09", start - 1));
    assert_true(daily_can_begin("daily-2031-04-09", start + DAY_SECONDS - 1));
    assert_false(daily_can_begin("daily-2031-04-09", start + DAY_SECONDS));
    assert_true(daily_is_open("daily-2031-04-09", start + DAY_SECONDS + 7199));
    assert_false(daily_is_open("daily-2031-04-09", start + DAY_SECONDS + 7200));

    run_store("days", "daily-2001-01-01", "town", 1);
    run_store("days", "daily-2999-01-01", "town", 1);
    type_plain("--daily --save-dir days", "wait\r");
    assert_string_equal(of_runs("days", ".practice"), "null other-day other-day\n");
    scratch_sql("days/spellweld.db", "UPDATE runs SET seed = 'daily-2002-02-02' WHERE id = 3");
    type_plain("--continue --save-dir days", "wait\r");
    assert_string_equal(of_runs("days", ".practice"), "other-day other-day other-day\n");
}

TEST(a_store_of_the_first_format_keeps_its_scores_its_seeds_and_its_order)
{
    shell("mkdir old; gunzip <$REPO/tests/fixtures/store-1-recording-1/spellweld.db.gz "
          ">old/spellweld.db");
    scratch_sql("old/spellweld.db", "UPDATE runs SET ranked = 1, rules = 0 WHERE id = 2");
    for (int migrated = 0; migrated <= 1; migrated++) {
        assert_string_equal(of_runs("old", ".practice"), "null null modded\n");
        assert_contains(shell("spellweld scores --save-dir old")->out, ", rules 0)");
        assert_contains(shell("spellweld export last --save-dir old")->out, "start town");
        assert_int_equal(shell("od -An -tu1 -j63 -N1 old/spellweld.db")->out[3] - '1', migrated);
        store_close(scratch_store("old", STORE_PLAY));
    }
    run_store("old", "fixture #1", "town", 1);
    assert_string_equal(of_runs("old", ".practice"), "repeat null null modded\n");
}

TEST(each_version_of_the_rules_each_seed_and_the_tolls_have_their_own_ranks)
{
    for (int seed = 1; seed <= 4; seed++)
        run_store("boards", (char[]){(char)('0' + seed), '\0'}, "town", 1);
    scratch_sql("boards/spellweld.db",
                "UPDATE runs SET outcome = 'won', score = 100 * id, rules = rules - (id > 2),"
                " difficulty = CASE id WHEN 1 THEN 'toll-10' WHEN 2 THEN 'toll-9' ELSE 'hard' END");
    static const char *const boards[][2] = {
        {"", "1:2 2:1 1:4 2:3 "}, {"--seed 03", "1:3 "}, {"--tolls", "1:1 2:2 "}, {"--daily", ""}};
    for (int i = 0; i < COUNT_OF(boards); i++)
        assert_string_equal(shell("spellweld scores %s --json --save-dir boards | "
                                  "jq -j '.rank, \":\", .id, \" \"'",
                                  boards[i][0])
                                ->out,
                            boards[i][1]);
}

TEST(the_boards_show_a_finished_run_s_build_and_road)
{
    shell("mkdir -p srv/players; echo auto run | spellweld --plain --seed 1 --start bowels "
          "--difficulty story "
          "--save-dir srv/players/al");
    scratch_sql("srv/players/al/spellweld.db", "UPDATE runs SET ranked = 1");
    Store *store = scratch_store("srv/players/al", STORE_READ);
    Session *run = session_follow(builtin_content(), store, 1, &error);
    Buffer build = {0};
    game_describe_build(&build, &run->game, run->content);
    assert_true(build.length > 20);
    Buffer road = {0};
    game_describe_road(&road, &run->game, run->content);
    assert_true(road.length > 5);
    assert_contains(shell("spellweld scores --save-dir srv/players/al")->out, road.bytes);
    buffer_free(&road);
    assert_contains(shell("spellweld scores --save-dir srv/players/al")->out, build.bytes);
    assert_contains(shell("spellweld scores --json --save-dir srv/players/al")->out, build.bytes);
    assert_contains(shell("spellweld --hosted --save-dir srv --name al --plain >/dev/null; "
                          "spellweld --hosted --save-dir srv --name bo scores --seed 1")
                        ->out,
                    build.bytes);
    buffer_free(&build);
    session_end(run, NULL);
    store_close(store);
}

TEST(the_last_run_played_is_continued_whatever_the_clock_says)
{
    run_store("clock", "first", "town", 1);
    scratch_sql("clock/spellweld.db", "UPDATE runs SET played = played + 100000");
    Store *store = scratch_store("clock", STORE_PLAY);
    SessionOptions options = {.store = store};
    Session *second = run_begin(builtin_content(), "second", "town", &options);
    Session *third = run_begin(builtin_content(), "third", "town", &options);
    RunInfo latest;
    for (Session **session = (Session *[]){third, second, third, NULL}; *session; session++) {
        run_play(*session, 2);
        assert_true(store_latest_open(store, &latest, &error));
        assert_int_equal(latest.id, (*session)->run);
    }
    session_end(second, NULL);
    session_end(third, NULL);
    store_close(store);
}

TEST(a_mod_shows_in_the_summary_the_viewer_the_morgue_and_the_cast)
{
    shell("mkdir soft");
    scratch_write("soft/soft.txt", SOFT);
    shell("echo wait 2 | spellweld --replay - --seed 1 --start mouth --difficulty hard "
          "--party wren,pell,oru --data soft --record soft.swr");
    assert_string_equal(
        shell("spellweld --replay soft.swr | jq -c '[.modded, .start, .difficulty, .party]'")->out,
        "[true,\"mouth\",\"hard\",\"wren pell oru\"]\n");
    assert_int_equal(shell("echo expect modded == false | spellweld --replay - --seed 1")->status,
                     0);
    assert_contains(shell("spellweld export soft.swr --format morgue | head -n 6")->out, "modded");
    assert_contains(shell("spellweld export soft.swr --format cast | head -n 1")->out, "modded");
    Pty *pty = pty_open("exec spellweld --replay soft.swr");
    pty_expect(pty, "Modded");
    pty_close(pty);
}

TEST(another_go_keeps_the_mod_the_party_and_the_difficulty)
{
    Content *modded = content_with("[difficulty hard]\nlike: hard\nenemy-life: 500%\n");
    Store *store = scratch_store("retry", STORE_PLAY);
    Setup setup = {seed_from_number(9),
                   id_of(modded, KIND_START, "voralnor"),
                   id_of(modded, KIND_DIFFICULTY, "hard"),
                   {id_of(modded, KIND_WIZARD, "pell")}};
    Session *session = session_begin(modded, &setup, &(SessionOptions){.store = store}, &error);
    run_lose(session);
    session_end(session, NULL);
    store_close(store);
    content_free(modded);
    scratch_sql("retry/spellweld.db",
                "UPDATE runs SET outcome = 'playing'"); /* so that it is resumed */

    Pty *pty = pty_open("exec spellweld --continue --anim off --save-dir retry");
    pty_expect(pty, "Try this seed again");
    pty_type(pty, "j\r");
    pty_expect(pty, "turn 0");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
    type_plain("--continue --save-dir retry", "new 10\rwait\r");
    assert_string_equal(of_runs("retry", ".seed, .modded, .difficulty, .party[:4]"),
                        "10 true hard pell 9 true hard pell 9 true hard pell\n");
}

TEST(continuing_with_a_mod_takes_its_edits_and_harms_no_other_run)
{
    shell("mkdir edited");
    scratch_write("edited/a.txt", SOFT "[difficulty mine]\nlike: hard\n");
    shell(
        "echo wait | spellweld --plain --seed 1 --difficulty mine --data edited --save-dir modder");
    scratch_write("edited/a.txt", "[difficulty mine]\nlike: hard\nenemy-life: 77%\n");
    shell("echo wait | spellweld --plain --continue --data ./edited/ --save-dir modder");
    shell("echo wait | spellweld --plain --continue --save-dir modder");
    assert_string_equal(of_runs("modder", ".commands"), "3\n");
    assert_contains(shell("spellweld export 1 --save-dir modder")->out, "enemy-life: 77%");
    assert_contains(shell("spellweld export 1 --save-dir modder | spellweld --replay -")->err,
                    "2 of its 4 turns");

    scratch_write("edited/a.txt", SOFT);
    const Result *result = shell("spellweld --plain --continue --data edited --save-dir modder");
    assert_int_equal(result->status, STATUS_USAGE);
    assert_contains(result->err, "'mine'");
    assert_contains(shell("spellweld export 1 --save-dir modder")->out, "enemy-life: 77%");

    run_store("modder", "2", "town", 0);
    shell("echo wait | spellweld --plain --continue --data edited --save-dir modder");
    assert_string_equal(of_runs("modder", ".commands, .practice"), "1 modded 0 null 3 modded\n");
}

TEST(a_cast_is_stamped_with_the_start_of_its_run)
{
    int64_t before = time(NULL);
    run_store("cast", "1", "town", 2);
    scratch_sql("cast/spellweld.db", "UPDATE runs SET played = played + 100000");
    const char *stamp =
        shell("spellweld export 1 --save-dir cast --format cast | head -n 1 | jq .timestamp")->out;
    assert_between(strtoll(stamp, NULL, 10), before, time(NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_from_a_pipe_is_practice_and_is_told_so_first),
        cmocka_unit_test(the_built_in_player_may_finish_a_won_fight_and_no_more),
        cmocka_unit_test(only_the_first_run_on_a_seed_counts_even_if_it_is_deleted),
        cmocka_unit_test(a_daily_counts_only_on_its_day),
        cmocka_unit_test(a_store_of_the_first_format_keeps_its_scores_its_seeds_and_its_order),
        cmocka_unit_test(each_version_of_the_rules_each_seed_and_the_tolls_have_their_own_ranks),
        cmocka_unit_test(the_boards_show_a_finished_run_s_build_and_road),
        cmocka_unit_test(the_last_run_played_is_continued_whatever_the_clock_says),
        cmocka_unit_test(a_mod_shows_in_the_summary_the_viewer_the_morgue_and_the_cast),
        cmocka_unit_test(another_go_keeps_the_mod_the_party_and_the_difficulty),
        cmocka_unit_test(continuing_with_a_mod_takes_its_edits_and_harms_no_other_run),
        cmocka_unit_test(a_cast_is_stamped_with_the_start_of_its_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
