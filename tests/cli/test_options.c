#include "support/check.h"
#include "support/program.h"

static void assert_refused(const char *arguments, int status, const char *message)
{
    const Result *result = shell("spellweld %s", arguments);
    assert_contains(result->err, message);
    assert_int_equal(result->status, status);
    assert_string_equal(result->out, "");
    assert_ptr_equal(strchr(result->err, '\n') + 1, strchr(result->err, '\0'));
}

TEST(help_and_version_go_to_standard_output)
{
    assert_string_equal(shell("spellweld --version")->out, "spellweld " SPELLWELD_VERSION "\n");
    assert_contains(shell("spellweld -h")->out, "  --replay FILE ");
    assert_contains(shell("spellweld export --help")->out, "Usage: spellweld export RUN");
    assert_contains(shell("spellweld help map")->out, "  --size WxH ");
    assert_string_equal(shell("spellweld --help | awk 'length > 80'")->out, "");
}

TEST(mistakes_get_one_line_and_status_two)
{
    assert_refused("--sede 4", 2, "unknown option '--sede'; try --seed");
    assert_refused("-x", 2, "unknown option '-x'");
    assert_refused("--seed", 2, "--seed needs a value");
    assert_refused("--seed ''", 2, "--seed is empty");
    assert_refused("--ascii=yes", 2, "--ascii takes no value");
    assert_refused("score", 2, "unknown command 'score'; did you mean 'scores'?");
    assert_refused("export", 2, "write: spellweld export RUN");
    assert_refused("runs all", 2, "'all' is one word too many");
    assert_refused("--start attic", 2, "choose from town, mouth");
    assert_refused("--party ilsa,ilsa", 2, "named twice");
    assert_refused("--color 9", 2, "choose from auto, none, 8, 16, 256 or true");
    assert_refused("--anim fats", 2, "did you mean 'fast'?");
    assert_refused("\"$(printf '\\033[2J')\"", 2, "unknown command '?[2J'");
}

TEST(flags_that_make_no_sense_together_are_refused)
{
    assert_refused("runs --seed 1", 2, "--seed does not go with 'runs'");
    assert_refused("--headless", 2, "--headless goes with '--replay FILE'");
    assert_refused("--size 40x20", 2, "--size goes with 'map'");
    assert_refused("--continue --new", 2, "--continue does not go with --new");
    assert_refused("--replay x --continue", 2, "--continue does not go with --replay");
}

TEST(playing_needs_a_terminal_and_leaves_nothing_without_one)
{
    assert_refused("--seed 1 --save-dir saves", 3, "needs a terminal");
    assert_int_equal(shell("test -e saves")->status, 1);
}

TEST(a_faulty_mod_has_every_fault_listed)
{
    shell("mkdir mod");
    scratch_write("mod/a.txt", "[wizard ilsa]\nlfie: 3\n[nonsense x]\n");
    const Result *result = shell("spellweld --data mod");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "spellweld: mod/a.txt:2: ");
    assert_contains(result->err, "spellweld: mod/a.txt:3: ");
}

TEST(output_that_cannot_be_written_is_status_three)
{
    assert_refused("--help >&-", 3, "standard output: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(mistakes_get_one_line_and_status_two),
        cmocka_unit_test(flags_that_make_no_sense_together_are_refused),
        cmocka_unit_test(playing_needs_a_terminal_and_leaves_nothing_without_one),
        cmocka_unit_test(a_faulty_mod_has_every_fault_listed),
        cmocka_unit_test(output_that_cannot_be_written_is_status_three),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
