#include "support/check.h"
#include "support/program.h"

#include <stdio.h>

#define RECORD "printf 'seed 42\\nauto 200\\n' | spellweld --replay - --record run.swr"

static const Result *run(const char *flags, const char *script)
{
    scratch_write("s.txt", script);
    return shell("spellweld --replay s.txt %s", flags);
}

static void expect_error(const Result *result, int status, const char *message)
{
    assert_contains(result->err, message);
    assert_ptr_equal(strchr(result->err, '\n') + 1, result->err + strlen(result->err));
    assert_int_equal(result->status, status);
}

/* The output of a run that succeeded, kept until the next call. */
static const char *kept(const Result *result)
{
    static char out[4096];
    assert_string_equal(result->err, "");
    assert_int_equal(result->status, 0);
    assert_true(result->out_length > 0);
    snprintf(out, sizeof out, "%s", result->out);
    return out;
}

TEST(a_script_prints_the_summary_and_touches_no_store)
{
    scratch_write("s.txt", "wait 5\nexpect turn == 5\n");
    assert_contains(kept(shell("env -u TERM spellweld --seed 042 --replay s.txt --headless")),
                    "{\"type\":\"summary\",\"seed\":\"42\",\"rules\":");
    assert_contains(run("--seed 42", "wait 5")->out,
                    "\"verified\":true,\"outcome\":\"playing\",\"phase\":\"map\",\"floor\":0,"
                    "\"turn\":5,\"commands\":5,\"battles\":0,\"score\":");
    assert_int_equal(shell("test -e .local")->status, 1);
}

TEST(attacking_with_no_pack_in_sight_fails)
{
    expect_error(run("--seed 42", "attack"), 1, "there is no pack in sight to fight");
}

TEST(sloppy_scripts_play_as_clean_ones_do)
{
    const char *clean =
        kept(run("", "seed zoë\nstart mouth\nparty oru ilsa\nmove w\nwait 2\nauto 40\n"));
    assert_string_equal(run("", "\xef\xbb\xbf# caf\xe9\r\n\r\n  SEED\tZOË  # "
                                "mine\r\nStart\xc2\xa0\xe2\x80\xaf\xe3\x80\x80Mou\xe2\x80\x8bth\r\n"
                                "party Oru, Ilsa\r\n\tMOVE  Left \r\nwait\rwait\r\nAuto 40")
                            ->out,
                        clean);
}

TEST(any_seed_survives_a_recording)
{
    scratch_write("s.txt", "wait\n");
    const char *played =
        kept(shell("spellweld --seed '\"a\" # \\ \"' --replay s.txt --record seed.swr"));
    assert_contains(played, "\"seed\":\"\\\"a\\\" # \\\\ \\\"\"");
    assert_string_equal(shell("spellweld --replay seed.swr")->out, played);
}

TEST(malformed_lines_are_status_2_with_their_place_and_a_remedy)
{
    static const char *const cases[][2] = {
        {"wait\nmvoe e", "s.txt:2: unknown command 'mvoe'; did you mean 'move'?"},
        {"move sideways", "s.txt:1: 'sideways' does not fit here; write move DIR"},
        {"wait 99999999999", "s.txt:1: '99999999999' is not a count; write a number up to 1000000"},
        {"auto -1", "'-1' is not a count"},
        {"undo it", "'it' is one word too many"},
        {"cast ilsa embre", "unknown spell 'embre'; did you mean 'ember'?"},
        {"cast ilsa ember fats", "unknown style 'fats'; did you mean 'fast'?"},
        {"expect flor > 1", "no key 'flor'; did you mean 'floor'?"},
        {"expect floor = 1", "write expect KEY OP VALUE"},
        {"expect phase < map", "compare it with == or !="},
        {"seed 7", "s.txt:1: the seed here is 7 but --seed is 42"},
        {"party ilsa ilsa", "s.txt:1: a wizard is named twice"},
        {"wait\nstart gut", "s.txt:2: the run has already begun"},
        {"wait\n= end 1", "s.txt:2: only a recording has outcomes"},
        {"move \033[2J", "s.txt:1: "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Result *result = run("--seed 42", cases[i][0]);
        expect_error(result, 2, cases[i][1]);
        assert_null(strchr(result->err, '\033'));
    }
    expect_error(run("", "wait"), 2, "s.txt:1: there is no seed");
    expect_error(shell("spellweld --seed 1 --replay nowhere.txt"), 2, "nowhere.txt: No such file");
}

TEST(input_past_the_limits_is_refused_at_once)
{
    expect_error(shell("spellweld --seed 1 --replay /dev/zero"), 2,
                 ":1: this line is over 4096 bytes");
    expect_error(shell("truncate -s 300M big && spellweld --seed 1 --replay big"), 2,
                 "over 256 MB");
}

TEST(a_refusal_or_a_false_expect_is_status_1)
{
    expect_error(run("--seed 42", "wait\nflee\nwait"), 1,
                 "s.txt:2: that can be done only in a battle; possible now: move ");
    expect_error(run("--seed 42", "guard pell"), 1, "pell is not in the party");
    const Result *result = run("--seed 42", "wait 2\nexpect turn>=3");
    expect_error(result, 1, "s.txt:2: expected turn >= 3, but it is 2");
    assert_contains(result->out, "\"turn\":2,");
    kept(run("--seed Zed",
             "expect seed == ZED\nexpect verified != false\nexpect phase == \"map\"\n"
             "expect turn <= 0\nexpect turn < 1\nexpect turn > -1\nexpect hash != 0"));
}

TEST(walls_cut_a_count_short_and_auto_stops_where_it_should)
{
    kept(run("--seed 42", "move n 500\nexpect turn < 20\nauto battle\nexpect commands < 20"));
    kept(run("--seed 42", "auto 7\nexpect commands == 7\nauto floor\nexpect floor == 1\nauto run\n"
                          "expect phase == over\nauto 5"));
    assert_int_equal(
        shell("for s in $REPO/saves/*.txt; do spellweld --replay $s || exit; done")->status, 0);
}

TEST(a_recording_verifies_and_without_its_outcomes_is_a_script)
{
    const char *played = kept(shell(RECORD));
    assert_int_equal(shell("grep -q ^auto run.swr")->status, 1);
    assert_string_equal(
        shell("spellweld --replay run.swr --record copy.swr && cmp run.swr copy.swr")->out, played);
    assert_string_equal(shell("grep -v ^= run.swr | spellweld --replay -")->out, played);
    assert_string_equal(
        shell("(printf '\\357\\273\\277'; sed 's/$/\\r/' run.swr) | spellweld --replay -")->out,
        played);
    expect_error(shell("spellweld --replay run.swr --start gut"), 2,
                 "run.swr:3: this says town where --start says gut");
    expect_error(shell("(cat run.swr; echo expect commands == 1) | spellweld --replay -"), 1,
                 "but it is 200");
}

TEST(a_difference_names_its_line_its_field_and_both_values)
{
    shell(RECORD);
    char place[200];
    snprintf(place, sizeof place,
             "bad.swr:%s: turn 9 diverged: tally.commands was recorded as 77 but plays out as 9",
             shell("grep -nx '= tally.commands 9' run.swr | cut -d: -f1 | tr -d '\\n'")->out);
    const Result *result =
        shell("sed 's/^= tally.commands 9$/= tally.commands 77/' run.swr > bad.swr;"
              "spellweld --replay bad.swr");
    expect_error(result, 1, place);
    assert_contains(result->out, "\"verified\":false");
    expect_error(shell("sed 's/^= event round-began round=1$/&0/' run.swr | spellweld --replay -"),
                 1, "recorded as 'round-began round=10' but plays out as 'round-began round=1'");
    expect_error(shell("sed '/^= end 5$/d' run.swr | spellweld --replay -"), 2,
                 "'= end 5' is missing");
    expect_error(shell("sed '1s/$/0/' run.swr | spellweld --replay -"), 2,
                 "a newer release made this");
}

TEST(under_other_rules_a_recording_plays_from_its_outcomes_and_says_so)
{
    const char *hash = strstr(kept(shell(RECORD)), "\"hash\"");
    const Result *result =
        shell("sed 's/^= rules [0-9]*/= rules 999/; s/^= end 3$/= world.moon full\\n&/'"
              " run.swr | spellweld --replay -");
    expect_error(result, 0, "played from its outcomes and not verified");
    assert_contains(result->out, "\"rules\":999,\"verified\":false");
    assert_contains(result->out, hash);
}

TEST(a_recording_carries_its_mod)
{
    shell("mkdir mod && printf '[difficulty normal]\\r\\nname: N\\r\\ntext: T\\r\\nenemy-life: "
          "50%%%%' > mod/m.txt");
    const char *played = kept(run("--seed 42 --data mod --record mod.swr", "auto 100"));
    assert_string_not_equal(run("--seed 42", "auto 100")->out, played);
    assert_string_equal(shell("spellweld --replay mod.swr")->out, played);
    assert_string_equal(shell("spellweld --replay mod.swr --data mod")->out, played);
    assert_contains(shell(RECORD "; spellweld --replay run.swr --data mod")->out,
                    "\"verified\":false");
}

TEST(a_recording_cut_short_plays_to_its_last_whole_turn)
{
    const Result *result =
        shell(RECORD " > /dev/null; sed '/^= tally.commands 50$/q' run.swr | spellweld --replay -");
    expect_error(result, 0, "the last turn is unfinished");
    assert_contains(result->out, "\"commands\":49,");
}

TEST(record_replaces_nothing_but_another_recording)
{
    scratch_write("notes.txt", "my novel\n");
    expect_error(run("--seed 1 --record notes.txt", "wait"), 2,
                 "notes.txt: this file is not a recording");
    assert_string_equal(shell("cat notes.txt")->out, "my novel\n");
    shell(RECORD "; ln -s run.swr link.swr; cp run.swr before.swr");
    expect_error(shell("spellweld --replay run.swr --record link.swr"), 2,
                 "the file being replayed");
    expect_error(shell("spellweld --replay - --record run.swr < run.swr"), 2,
                 "the file being replayed");
    assert_int_equal(shell("cmp run.swr before.swr")->status, 0);
    const char *played = kept(run("--seed 1 --record run.swr", "wait"));
    assert_string_equal(shell("spellweld --replay run.swr")->out, played);
    expect_error(run("--seed 1 --record /dev/full", "wait"), 3, "cannot be written");
}

TEST(the_last_screen_is_80_by_24_text)
{
    const char *screen =
        kept(run("--seed 42 --start mouth --screen --record screen.swr", "wait 3"));
    assert_contains(screen, "seed 42");
    assert_contains(screen, "@");
    assert_string_equal(shell("spellweld --replay screen.swr --screen")->out, screen);
    assert_string_equal(
        shell("spellweld --replay screen.swr --screen | awk 'length <= 80' | wc -l")->out, "24\n");
}

TEST(the_json_counts_down_to_the_burrows_stirring)
{
    assert_string_equal(shell("yes wait | head -n 200 | "
                              "spellweld --seed 42 --start mouth --replay - --json | "
                              "jq -cs '[.. | .burrows_stir_in? | numbers][:3]'")
                            ->out,
                        "[20,19,18]\n");
}

TEST(a_summoner_s_forecast_names_only_units_that_are_listed)
{
    const Result *result = shell(
        "mkdir calling && printf '[move call]\\nname: Call\\ntiming: first\\ndo: summon bat\\n"
        "[enemy rival-pip]\\nlike: rival-pip\\nmove: call\\n' > calling/pip.txt && "
        "yes 'auto 1' | head -n 60 | spellweld --seed 2 --data calling --replay - --json | "
        "grep '\"summons\"' | jq -cs "
        "'map(.battle | [.. | .effects?[]?.unit] - [.wizards[].unit, .enemies[].unit]) | unique'");
    assert_string_equal(result->out, "[[]]\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_prints_the_summary_and_touches_no_store),
        cmocka_unit_test(attacking_with_no_pack_in_sight_fails),
        cmocka_unit_test(sloppy_scripts_play_as_clean_ones_do),
        cmocka_unit_test(any_seed_survives_a_recording),
        cmocka_unit_test(malformed_lines_are_status_2_with_their_place_and_a_remedy),
        cmocka_unit_test(input_past_the_limits_is_refused_at_once),
        cmocka_unit_test(a_refusal_or_a_false_expect_is_status_1),
        cmocka_unit_test(walls_cut_a_count_short_and_auto_stops_where_it_should),
        cmocka_unit_test(a_recording_verifies_and_without_its_outcomes_is_a_script),
        cmocka_unit_test(a_difference_names_its_line_its_field_and_both_values),
        cmocka_unit_test(under_other_rules_a_recording_plays_from_its_outcomes_and_says_so),
        cmocka_unit_test(a_recording_carries_its_mod),
        cmocka_unit_test(a_recording_cut_short_plays_to_its_last_whole_turn),
        cmocka_unit_test(record_replaces_nothing_but_another_recording),
        cmocka_unit_test(the_last_screen_is_80_by_24_text),
        cmocka_unit_test(the_json_counts_down_to_the_burrows_stirring),
        cmocka_unit_test(a_summoner_s_forecast_names_only_units_that_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
