/* A seed plays the game that was meant, however it was typed or pasted. */
#include "support/check.h"
#include "support/program.h"

static const char *seed_of(const char *script)
{
    scratch_write("s.txt", script);
    return shell("spellweld --replay s.txt --headless --record run.swr | jq -j .seed; rm -f "
                 "kept.swr; mv run.swr kept.swr")
        ->out;
}

TEST(a_header_reads_as_people_write_it)
{
    static const char *const numbers[] = {"seed = 42", "seed=42", "Seed: 42", "seed '42'",
                                          "seed = \"042\"\nstart: mouth\nparty = ilsa, bram"};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        assert_string_equal(seed_of(numbers[i]), "42");
    static const char *const texts[] = {"seed “old grumble”", "seed ‘old grumble’",
                                        "seed „old\xc2\xa0grumble“", "seed: « old grumble »"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_string_equal(seed_of(texts[i]), "old grumble");
    assert_string_equal(seed_of("seed Zoë’s day–out"), "zoë's day-out");
    assert_string_equal(seed_of("seed 'tis dark"), "'tis dark");
    assert_string_equal(
        shell("spellweld --seed “grumble” --replay - </dev/null | jq -j .seed")->out, "grumble");
}

TEST(what_could_mean_two_games_is_refused)
{
    scratch_write("s.txt", "seed “number #1”\n");
    assert_contains(shell("spellweld --replay s.txt")->err, "s.txt:1: the seed opens a quote");
    const Result *result = shell("spellweld map --seed 1 --seed 2");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "--seed is given twice, as '1' and '2'");
}

TEST(plain_quotes_and_recordings_keep_a_seed_to_the_letter)
{
    static const char *const cases[][2] = {{"seed \"= 42\"", "= 42"}, {"seed \"“a’”\"", "“a’”"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(seed_of(cases[i][0]), cases[i][1]);
        assert_string_equal(
            shell("grep -v '^=' kept.swr | spellweld --replay - | jq -j .seed")->out, cases[i][1]);
        /* The first format wrote such a seed bare. */
        assert_string_equal(
            shell("sed '/^seed/s/\"//g' kept.swr | spellweld --replay - | jq -j .seed")->out,
            cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_header_reads_as_people_write_it),
        cmocka_unit_test(what_could_mean_two_games_is_refused),
        cmocka_unit_test(plain_quotes_and_recordings_keep_a_seed_to_the_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
