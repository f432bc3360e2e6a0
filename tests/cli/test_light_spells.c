/* A light that a mod adds is cast, told, stored and replayed like the party's own. */
#include "support/check.h"
#include "support/program.h"

static const char flare[] = "[lightspell flare]\\nlight: flare\\ngoes: on-cell\\nrepels: yes\\n"
                            "[light flare]\\nname: Flare\\nradius: 9\\nlasts: 3\\ncooldown: 5\\n";

static const Result *play(const char *mod, const char *script, const char *rest)
{
    return shell("rm -rf mod; mkdir mod; printf '%s' > mod/lights.txt; printf '%s' | "
                 "spellweld --data mod --seed 1 --start mouth --replay - %s",
                 mod, script, rest);
}

TEST(a_new_light_has_a_command_events_and_timers)
{
    const char *told = play(flare, "flare\\nflare\\nwait 3\\n",
                            "--json | jq -c '[.ok, .map.flare.wait, .map.flare.placed[0].left, "
                            "(.events[]? | select(.lightspell) | .event)]'")
                           ->out;
    assert_contains(told, "[true,5,3,\"light-cast\"]\n[false,5,3]\n[true,2,null,\"light-faded\"]");
}

TEST(a_new_light_is_recorded_and_verified)
{
    const Result *result =
        play(flare, "light flare\\n", "--record run.swr && spellweld --replay run.swr");
    assert_contains(result->out, "\"verified\":true");
    assert_contains(shell("cat run.swr")->out, "= world.more_lights.0.lit.0.until 4\n");
}

TEST(a_mod_that_replaces_a_light_whole_changes_only_its_numbers)
{
    const char *told = play("[light firelight]\\nradius: 2\\nlasts: 40\\n", "firelight\\n",
                            "--json | jq -c '.map.firelight.placed[0].left'")
                           ->out;
    assert_contains(told, "40\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_light_has_a_command_events_and_timers),
        cmocka_unit_test(a_new_light_is_recorded_and_verified),
        cmocka_unit_test(a_mod_that_replaces_a_light_whole_changes_only_its_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
