/* The scripts in saves/stories tell the stories that their comments do. */
#include "support/check.h"
#include "support/program.h"

/* Each event of the story comes, in this order. */
static void expect_story(const char *name, const char *const *events)
{
    const Result *result = shell(
        "spellweld --data \"$REPO/saves/story-floors\" --json --replay "
        "\"$REPO/saves/stories/%s.txt\" > told && jq -r '.events[]? | .change // .event' told",
        name);
    assert_int_equal(result->status, 0);
    for (const char *rest = result->out; *events; events++) {
        assert_contains(rest, *events);
        rest = strstr(rest, *events);
    }
}

TEST(the_fire_is_led_through_a_camp)
{
    expect_story("camp", (const char *const[]){"stalker-following", "grass-catches", "pack-hurt",
                                               "pack-routed", NULL});
}

TEST(lightning_clears_a_ford_and_drives_off_the_white)
{
    expect_story("ford", (const char *const[]){"pack-woken", "shallows-charge", "pack-stunned",
                                               "crystal-flares", "stalker-fleeing", NULL});
}

TEST(a_crust_is_a_short_cut_and_then_a_trap)
{
    expect_story("river", (const char *const[]){"cache-taken", "lava-crusts", "pack-woken",
                                                "pack-hurt", NULL});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fire_is_led_through_a_camp),
        cmocka_unit_test(lightning_clears_a_ford_and_drives_off_the_white),
        cmocka_unit_test(a_crust_is_a_short_cut_and_then_a_trap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
