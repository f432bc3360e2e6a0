/* --agent, as a program that searches or trains meets it. */
#include "support/check.h"
#include "support/program.h"

#define AGENT "spellweld --replay - --json --agent --seed 5 --start mouth"

/* Adds up the changes as the manual says, and drops what is null. */
#define ADD_UP                                                                                \
    "def add_up($new): reduce ($new | to_entries[]) as $it (.; "                              \
    "  .[$it.key] = if (.[$it.key] | type) == \"object\" and $it.value then .[$it.key] + "    \
    "$it.value else $it.value end); "                                                         \
    "def bare: del(.events, .error, .seed, .map.throws, .battle.options, .battle.threats, "   \
    ".battle.flee_cost, .choice.forgings) | if "                                              \
    ".battle then "                                                                           \
    ".battle.enemies[].intent |= (if . then {move, target, timing} else . end) else . end | " \
    "walk(if type == \"object\" then with_entries(select(.value != null)) else . end); "

static const char *answers(const char *lines, const char *filter)
{
    const Result *result = shell("printf '%s' | " AGENT " | jq -cs '%s'", lines, filter);
    assert_string_equal(result->err, "");
    return result->out;
}

TEST(the_changes_add_up_to_the_usual_observations)
{
    const Result *result = shell(
        "for i in $(seq 40); do printf 'auto 1\\nauto 2\\nnonsense\\nauto 31\\n'; done >lines;"
        "spellweld --replay - --json --seed 5 --start mouth <lines | "
        "jq -cS '" ADD_UP "select(.type != \"summary\") | bare' >whole;" AGENT " <lines | "
        "jq -ncS '" ADD_UP "foreach (inputs | select(.type != \"summary\")) as $new ({}; "
        "add_up($new); bare)' | head -n $(wc -l <whole) >added;"
        "cmp whole added && jq -r .phase added | sort -u | grep -c 'map\\|battle'");
    assert_string_equal(result->err, "");
    assert_string_equal(result->out, "2\n");
}

TEST(a_line_that_changes_nothing_gets_only_what_is_always_there)
{
    assert_string_equal(answers("mark 1\\nmark 2\\n", ".[2] | keys"),
                        "[\"legal\",\"ok\",\"outcome\",\"phase\",\"score\",\"type\"]\n");
}

TEST(back_returns_to_the_mark_and_play_goes_the_same_way_again)
{
    assert_string_equal(answers("auto 9\\nmark 3\\nlook\\nauto 200\\nlook\\nback 3\\nlook\\nauto "
                                "200\\nlook\\n",
                                "[.[3] == .[7], .[5] == .[9], .[3] != .[5]]"),
                        "[true,true,true]\n");
}

TEST(the_process_outlives_the_game_and_reset_starts_another)
{
    assert_string_equal(
        answers("auto run\\nwait\\nreset\\nlook\\nreset Owl\\nwait\\n",
                "[.[1].phase, .[2].ok, (.[0] | del(.events)) == (.[4] | del(.events)), .[5].seed, "
                ".[7].type, .[7].commands]"),
        "[\"over\",false,true,\"owl\",\"summary\",1]\n");
}

TEST(only_look_has_previews)
{
    const Result *result = shell(
        "{ yes 'auto 1' | head -n 400 | sed 'a look'; } | " AGENT
        " | jq -cs '[range(1; 799; 2) as $i "
        "| select(.[$i].phase == \"battle\") | [.[$i].battle.options, (.[$i + 1].battle.options | "
        "length > 0)]] | unique'");
    assert_string_equal(result->out, "[[null,true]]\n");
}

TEST(bad_lines_and_bad_flags_are_explained)
{
    const char *errors =
        answers("back 4\\nmark 1000\\nmark\\nlook here\\nmark 1 2\\n", "map(.error)");
    assert_contains(errors, "send 'mark 4' first");
    assert_contains(errors, "'1000' is not a mark");
    assert_string_equal(answers("back 4\\nmark x\\nlook here\\nmark 1 2\\n", ".[1:5] | map(.ok)"),
                        "[false,false,false,false]\n");
    const Result *result = shell("spellweld --replay lines --agent --seed 1 </dev/null");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "leave out --replay");
    assert_contains(shell("echo wait | spellweld --agent --seed 1")->out, "\"commands\":1,");
    assert_int_equal(shell(AGENT " --record run.swr </dev/null")->status, 2);
}

TEST(the_example_searches_its_way_through_a_floor)
{
    const Result *result = shell("python3 $REPO/saves/search.py --seed 5 --start mouth | "
                                 "jq -c '[.floor, .battles > 0, .outcome]'");
    assert_string_equal(result->err, "");
    assert_string_equal(result->out, "[2,true,\"playing\"]\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_changes_add_up_to_the_usual_observations),
        cmocka_unit_test(a_line_that_changes_nothing_gets_only_what_is_always_there),
        cmocka_unit_test(back_returns_to_the_mark_and_play_goes_the_same_way_again),
        cmocka_unit_test(the_process_outlives_the_game_and_reset_starts_another),
        cmocka_unit_test(only_look_has_previews),
        cmocka_unit_test(bad_lines_and_bad_flags_are_explained),
        cmocka_unit_test(the_example_searches_its_way_through_a_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
