#include "support/check.h"
#include "support/program.h"

TEST(the_saved_script_wins_on_normal_from_gladstein_by_its_own_steps)
{
    const Result *result = shell("spellweld --replay \"$REPO/saves/victory.txt\" --start town "
                                 "--difficulty normal --headless");
    assert_string_equal(result->err, "");
    assert_contains(result->out, "\"outcome\":\"won\",\"phase\":\"over\",\"floor\":10,");
    assert_string_equal(shell("grep -cE '^(auto|explore|travel)' \"$REPO/saves/victory.txt\"")->out,
                        "0\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_saved_script_wins_on_normal_from_gladstein_by_its_own_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
