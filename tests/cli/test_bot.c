#include "base/event.h"
#include "support/check.h"
#include "support/program.h"

#include <stdio.h>
#include <stdlib.h>

#define MANUAL "$REPO/man/spellweld-script.5"
#define BOT "spellweld --seed 42 --replay - --headless --json"

TEST(every_line_gets_one_observation_and_a_refusal_leaves_the_run_going)
{
    const Result *result = shell(
        "(printf 'wait\\n\\n# hm\\nflee\\nmvoe\\n\\033\\377\\n'; head -c 200000 /dev/zero | tr "
        "'\\0' x;"
        "printf '\\nseed 42\\nseed 7\\nexpect turn == 9\\nwait 2') | " BOT
        " > out; echo $?; jq -j '\"\\(.type[:1]) \\(.ok) \\(.turn) \\(.error != null); \"' out");
    assert_string_equal(result->err, "");
    assert_string_equal(result->out,
                        "0\no true 0 false; o true 1 false; o true 1 false; o true 1 false; "
                        "o false 1 true; o false 1 true; o false 1 true; o false 1 true; "
                        "o true 1 false; o false 1 true; o false 1 true; o true 3 false; "
                        "s null 3 false; ");
}

TEST(the_end_of_the_game_prints_the_summary_without_waiting_for_more)
{
    const Result *result = shell("(echo auto run; yes wait | head -n 1000) | " BOT
                                 " | jq -c '[.type, .phase, .legal == []]'");
    assert_string_equal(result->out,
                        "[\"observation\",\"map\",false]\n[\"observation\",\"over\",true]\n"
                        "[\"summary\",\"over\",false]\n");
}

TEST(a_script_file_is_observed_once_a_command_and_stops_at_a_refusal)
{
    scratch_write("s.txt", "seed 42\n\n# nothing\nwait\nflee\nwait\n");
    const Result *result = shell("spellweld --replay s.txt --json > out; echo $?; jq .ok out");
    assert_string_equal(result->out, "1\ntrue\ntrue\nfalse\nnull\n");
    assert_string_equal(shell("spellweld --replay s.txt --json --quiet | jq -r .type")->out,
                        "summary\n");
}

TEST(every_legal_entry_is_accepted_and_changes_the_state)
{
    /* In town, in the first bout and under the mountain: every entry of a map, and a sample of
     * orders. */
    const Result *result =
        shell("for n in 0 14 150; do"
              "  echo auto $n | " BOT " | jq -r 'select(.commands == '$n' and .legal) | .legal |"
              "    if length > 20 then .[range(0; length; 23)], .[-1] else .[] end' |"
              "  while read -r command; do"
              "    printf 'auto %%s\\n%%s\\nexpect commands > %%s\\n' $n \"$command\" $n |"
              "    spellweld --seed 42 --replay - > /dev/null && echo ok;"
              "  done; "
              "done | wc -l");
    assert_string_equal(result->err, "");
    assert_between(strtol(result->out, NULL, 10), 20, 200);
}

TEST(the_example_bot_plays_to_the_end_over_a_pipe)
{
    const Result *result =
        shell("sh $REPO/saves/bot.sh --seed 42 --start mouth --record bot.swr | jq -c '"
              "[.phase, .battles > 0]'");
    assert_string_equal(result->err, "");
    assert_string_equal(result->out, "[\"over\",true]\n");
}

TEST(the_manual_has_every_event_every_key_and_the_example_bot)
{
    const char *manual = shell("cat " MANUAL)->out;
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        char item[80];
        snprintf(item, sizeof item, ".It Cm %s\n", event_spec(kind)->name);
        if (!strstr(manual, item))
            fail_msg("spellweld-script.5 lacks %s", item);
    }
    const Result *result =
        shell("yes 'auto 13' | head -n 60 | " BOT " | jq -r '.. | objects | keys[]' | sort -u |"
              "while read -r key; do grep -qw $key " MANUAL " || echo $key; done;"
              "grep -vxFf " MANUAL " $REPO/saves/bot.sh");
    assert_string_equal(result->err, "");
    assert_string_equal(result->out, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_gets_one_observation_and_a_refusal_leaves_the_run_going),
        cmocka_unit_test(the_end_of_the_game_prints_the_summary_without_waiting_for_more),
        cmocka_unit_test(a_script_file_is_observed_once_a_command_and_stops_at_a_refusal),
        cmocka_unit_test(every_legal_entry_is_accepted_and_changes_the_state),
        cmocka_unit_test(the_example_bot_plays_to_the_end_over_a_pipe),
        cmocka_unit_test(the_manual_has_every_event_every_key_and_the_example_bot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
