/* Bash completion, against the program's own table of options. */
#include "cli/options.h"
#include "support/check.h"
#include "support/program.h"

#include <stdio.h>

/* What Tab offers at the end of these words, between spaces. */
static const char *offers(const char *words)
{
    return shell("bash -c '. \"$REPO/src/tools/completion.bash\"; COMP_WORDS=(spellweld %s); "
                 "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                 "_spellweld spellweld \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; "
                 "printf \" %%s\" \"${COMPREPLY[@]}\" \"\"'",
                 words)
        ->out;
}

TEST(every_option_is_offered_by_some_command)
{
    char commands[512], words[64];
    snprintf(commands, sizeof commands, "%s", offers("\"\""));
    assert_contains(commands, " map sim ");
    Buffer all = {0};
    buffer_add(&all, offers("--"));
    for (char *command = strtok(commands, " "); command; command = strtok(NULL, " ")) {
        snprintf(words, sizeof words, "%s --", command);
        buffer_add(&all, offers(words));
    }
    for (Option option = 0; option < OPTION_COUNT; option++) {
        snprintf(words, sizeof words, " --%s ", option_name(option));
        assert_contains(all.bytes, words);
    }
    buffer_free(&all);
}

TEST(a_command_offers_only_its_own_options)
{
    assert_string_equal(offers("--se"), " --seed ");
    assert_string_equal(offers("sim --se"), " --seeds ");
    assert_string_equal(offers("--save-dir map ru"), " runs ");
}

TEST(values_come_from_the_help)
{
    assert_string_equal(offers("--anim \"\""), " full fast off ");
    assert_string_equal(offers("--start = v"), " voralnor ");
    assert_string_equal(offers("map --format \"\""), " ascii matrix json ");
    assert_string_equal(offers("export last --format m"), " morgue ");
}

TEST(paths_and_names_are_offered_where_they_belong)
{
    shell("mkdir mod && touch moves.txt");
    assert_string_equal(offers("--data mo"), " mod ");
    assert_string_equal(offers("check mo"), " mod ");
    assert_string_equal(offers("--replay mov"), " moves.txt ");
    assert_string_equal(offers("music glad"), " gladstein ");
    assert_string_equal(offers("fx pyro"), " pyrolysis ");
    assert_int_equal(shell("for kind in %s; do spellweld data list $kind || exit; done",
                           offers("data list \"\""))
                         ->status,
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_is_offered_by_some_command),
        cmocka_unit_test(a_command_offers_only_its_own_options),
        cmocka_unit_test(values_come_from_the_help),
        cmocka_unit_test(paths_and_names_are_offered_where_they_belong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
