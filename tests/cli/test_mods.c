/* Mods as people make them: stacked, with a README, and with mistakes that still load. */
#include "support/check.h"
#include "support/program.h"

static const Result *check(const char *text)
{
    shell("rm -rf mod; mkdir mod");
    scratch_write("mod/a.txt", text);
    return shell("spellweld check mod");
}

static void assert_found(const char *text, const char *fault)
{
    const Result *result = check(text);
    assert_int_equal(result->status, 1);
    assert_contains(result->err, fault);
    assert_int_equal(shell("spellweld data list spells --data mod")->status, 0);
}

TEST(check_finds_mistakes_that_play_does_not_refuse)
{
    assert_found("[spell x]\nname: Mend\ndo: heal 10\n", "mod/a.txt:1: 'heal' would reach a foe");
    assert_found("[item x]\nname: X\nprice: 1\ntarget: ally\ndo: damage 5\n",
                 "would reach a friend");
    assert_found("[spell x]\nname: Tap\ndo: damage 1\n",
                 "no run can meet spell 'x'; list it in a tome");
    assert_found("[enemy x]\nlike: bandit\n", "no run can meet enemy 'x'");
    assert_found("[pack x]\nname: X\nglyph: x\ncolor: #ffffff\nmembers: bandit\n",
                 "pack 'x' is on no floor");
    assert_found("\n[sprite ilsa]\nink: a #ffffff\nart: \"\"\"\n0123456789\n\"\"\"\n",
                 "mod/a.txt:2: sprite 'ilsa' is 10x1, too big for the stage");
    assert_found("[pixels ilsa]\npaint: a #ffffff\nrest: \"\"\"\naaaaaaaaaaa\n\"\"\"\n",
                 "mod/a.txt:1: pixels 'ilsa' is 11x1, too big for the stage");
    assert_int_equal(check("[spell ember]\nlike: ember\ndo+: heal 1 to self\n")->status, 0);
}

TEST(a_readme_is_passed_over_and_a_misnamed_file_is_not)
{
    check("[spell ember]\nlike: ember\ncost: 1\n");
    scratch_write("mod/README.txt", "My mod. Write this:\n[spell ember]\ncost: 2\n");
    scratch_write("mod/Licence (MIT).txt", "Free.\n");
    scratch_write("mod/notes.txt",
                  "# Data, whatever its name.\n[spell zap]\nlike: zap\nname: Buzz\n");
    shell("cd mod; touch a.txt~ a.txt.bak cover.png README.rtf");
    assert_int_equal(shell("spellweld check mod")->status, 0);
    assert_contains(shell("spellweld data list spells --data mod")->out, "Buzz");

    const Result *result = shell("touch mod/zone.txt.rtf; spellweld check mod");
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "mod/zone.txt.rtf: this file is not read; save it as plain text");
    assert_contains(shell("spellweld data list spells --data mod")->err, "zone.txt.rtf");
}

#define EMBER " --json | jq -c 'select(.id == \"ember\") | [.name, .cost]'"

TEST(mods_stack_in_order_and_stay_stacked_in_a_recording)
{
    shell("mkdir low high");
    scratch_write("low/a.txt", "[spell ember]\nlike: ember\nname: Low\ncost: 1\n");
    scratch_write("high/a.txt", "[spell ember]\nlike: ember\nname: High\n");
    assert_string_equal(shell("spellweld data list spells --data low --data high" EMBER)->out,
                        "[\"High\",1]\n");
    assert_string_equal(shell("spellweld data list spells --data high --data low" EMBER)->out,
                        "[\"Low\",1]\n");
    assert_int_equal(shell("spellweld check low high")->status, 0);
    const Result *result =
        shell("echo 'auto 200' | spellweld --seed 1 --data low --data high --replay - --record "
              "run.swr >a; spellweld --replay run.swr | cmp - a && cat a");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "\"verified\":true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_finds_mistakes_that_play_does_not_refuse),
        cmocka_unit_test(a_readme_is_passed_over_and_a_misnamed_file_is_not),
        cmocka_unit_test(mods_stack_in_order_and_stay_stacked_in_a_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
