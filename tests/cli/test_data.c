#include "support/check.h"
#include "support/program.h"

#include <stdlib.h>

static long lines_of(const char *list)
{
    return strtol(shell("spellweld data list %s | wc -l", list)->out, NULL, 10);
}

TEST(lists_have_a_line_each_with_the_id_first)
{
    assert_int_equal(lines_of("spells"), 61);
    assert_int_equal(lines_of("welds"), 10);
    assert_int_equal(lines_of("TOMES"), 12);
    assert_int_equal(lines_of("tracks --json"), 15);
    assert_true(lines_of("effects") >= 64 + 9);
    assert_contains(shell("spellweld data list spells | cut -d' ' -f1")->out,
                    "\nelectrical-burn\n");
    assert_contains(shell("spellweld data list welds --json")->out,
                    "\"tokens\":[\"water\",\"lightning\",\"lightning\"]");
    const Result *result = shell("spellweld data list spels");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "choose from tile, piece, ");
}

TEST(exported_data_is_a_mod_that_changes_nothing)
{
    assert_int_equal(
        shell("spellweld data export out/data && diff -r out/data \"$REPO/data\"")->status, 0);
    assert_contains(shell("spellweld check out/data")->out, "No faults");
    assert_int_equal(
        shell("spellweld sim --seeds 1 >a; spellweld sim --seeds 1 --data out/data | cmp - a")
            ->status,
        0);
}

TEST(export_never_replaces_an_edited_file)
{
    const Result *result = shell(
        "mkdir -p mine/spells; echo edited >mine/spells/fire.txt; spellweld data export mine");
    assert_int_equal(result->status, 3);
    assert_contains(result->err, "mine/spells/fire.txt is there already");
    assert_string_equal(shell("find mine -type f | xargs cat")->out, "edited\n");
}

TEST(check_reports_every_fault_and_play_refuses_them)
{
    shell("mkdir bad");
    scratch_write("bad/a.txt", "[spell a]\nname: A\ndo: damge 3\ndo: inflict wett\ncost: lots\n");
    const Result *result = shell("spellweld check bad/");
    assert_int_equal(result->status, 1);
    assert_contains(
        result->err,
        "spellweld: bad/a.txt:3: 'do' cannot start with 'damge'; did you mean 'damage'?\n");
    assert_contains(result->err,
                    "spellweld: bad/a.txt:4: there is no status 'wett'; did you mean 'wet'?\n");
    assert_contains(result->err, "spellweld: bad/a.txt:5: 'cost' cannot be 'lots'");
    assert_int_equal(shell("spellweld sim --data bad")->status, 2);
    assert_int_equal(shell("spellweld check nowhere")->status, 2);
    assert_int_equal(shell("spellweld check")->status, 0);
}

TEST(the_example_mod_is_played_to_its_end)
{
    const Result *result = shell("echo 'auto run' | spellweld --data \"$REPO/saves/example-mod\" "
                                 "--start orchard --seed 1 --replay - --headless --record run.swr");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "won");
    assert_contains(shell("grep '^=' run.swr | grep battle-began")->out, "snails");
    assert_int_equal(shell("spellweld --replay run.swr --headless")->status, 0);
    assert_null(
        strstr(shell("spellweld sim --data \"$REPO/saves/example-mod\" --seeds 1..2 --json")->out,
               "\"hot-cider\":0"));
}

TEST(the_example_mod_starts_a_first_level_party_beside_all_that_it_shows)
{
    shell("spellweld --data \"$REPO/saves/example-mod\" --start orchard --seed 1 --replay - --json "
          "--record start.swr </dev/null >start.json");
    assert_string_equal(shell("head -1 start.json | jq .party.level")->out, "1\n");
    const char *start = shell("grep '^= world.map.sites' start.swr")->out;
    assert_contains(start, "cider-press");
    assert_contains(start, "anvil");
    assert_contains(start, "stash");
}

TEST(sim_gives_the_same_report_on_any_number_of_jobs)
{
    const Result *result =
        shell("spellweld sim --bot greedy --seeds 5..12 --party any --jobs 1 --json | tee one; "
              "spellweld sim --bot greedy --seeds 5..12 --party any --jobs 3 --json | cmp - one");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "\"runs\":8,");
    assert_contains(result->out, "\"stuck\":0,");
    assert_contains(result->out, "\"deaths_by_floor\":{\"0\":0,");
    assert_string_equal(result->err, "");
}

TEST(sim_refuses_what_it_cannot_mean)
{
    static const char *const flags[] = {
        "--seeds 9..1", "--seeds 1..99999999999", "--seeds 1-5", "--seeds 99999999999999999999",
        "--bot clever", "--without luck",         "--jobs 0",    "--party ilsa,ilsa,oru"};
    for (int i = 0; i < COUNT_OF(flags); i++)
        assert_int_equal(shell("spellweld sim %s", flags[i])->status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_have_a_line_each_with_the_id_first),
        cmocka_unit_test(exported_data_is_a_mod_that_changes_nothing),
        cmocka_unit_test(export_never_replaces_an_edited_file),
        cmocka_unit_test(check_reports_every_fault_and_play_refuses_them),
        cmocka_unit_test(the_example_mod_is_played_to_its_end),
        cmocka_unit_test(the_example_mod_starts_a_first_level_party_beside_all_that_it_shows),
        cmocka_unit_test(sim_gives_the_same_report_on_any_number_of_jobs),
        cmocka_unit_test(sim_refuses_what_it_cannot_mean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
