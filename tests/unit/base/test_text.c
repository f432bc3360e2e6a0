#include "base/buffer.h"
#include "base/rng.h"
#include "base/seed.h"
#include "base/words.h"
#include "support/check.h"

static uint64_t number_of(const char *text)
{
    Seed seed;
    Error error;
    assert_true(seed_parse(&seed, text, &error));
    return seed_number(&seed);
}

TEST(digits_that_fit_are_the_seed_itself)
{
    assert_int_equal(number_of(" 0042 "), 42);
    assert_true(number_of("18446744073709551615") == UINT64_MAX);
    assert_true(number_of("18446744073709551616") != UINT64_MAX);
}

TEST(text_seeds_ignore_case_and_outer_spaces)
{
    assert_true(number_of("  Mount Mynart ") == number_of("mount mynart"));
    assert_true(number_of("ÉCLAIR Łódź Жук") == number_of("éclair łódź жук"));
    assert_true(number_of("mount mynart") != number_of("mountmynart"));
}

TEST(seeds_that_cannot_be_shown_are_refused)
{
    Seed seed;
    Error error;
    assert_false(seed_parse(&seed, "  ", &error));
    assert_false(seed_parse(&seed, "a\033[2J", &error));
    assert_int_equal(error.status, STATUS_USAGE);
}

TEST(unsafe_text_is_defused_and_accents_are_kept)
{
    char text[] = "é\033[m\xc2\x9b\xff!";
    text_make_safe(text);
    assert_string_equal(text, "é?[m\?\?\?!");
}

TEST(every_character_survives_encoding)
{
    for (int character = 1; character <= 0x10ffff; character += 37) {
        char bytes[5];
        const char *next = bytes;
        text_encode(character, bytes);
        bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
        assert_int_equal(text_next(&next), is_surrogate ? TEXT_INVALID : character);
    }
}

TEST(buffers_grow_and_print_extreme_numbers)
{
    Buffer buffer = {0};
    buffer_add_int(&buffer, INT64_MIN);
    buffer_printf(&buffer, "%500s", "end");
    assert_int_equal(buffer.length, 520);
    assert_contains(buffer.bytes, "-9223372036854775808 ");
    buffer_free(&buffer);
}

TEST(dice_are_even)
{
    Rng rng = rng_stream(1, "test", 0);
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++)
        counts[rng_below(&rng, 6)]++;
    for (int face = 0; face < 6; face++)
        assert_between(counts[face], 9700, 10300);
}

TEST(a_word_is_a_number_only_as_a_whole_and_stops_at_the_largest)
{
    static const struct {
        const char *word;
        int number;
    } numbers[] = {{"0", 0},
                   {"+007", 7},
                   {"-12", -12},
                   {"2147483646", INT32_MAX - 1},
                   {"2147483647", INT32_MAX},
                   {"99999999999999999999999", INT32_MAX},
                   {"-2147483648", -INT32_MAX}};
    static const char *const others[] = {"", "-", " 1", "1 ", "1x", "--1", "0x1"};
    int number;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        assert_true(word_to_int(numbers[i].word, &number));
        assert_int_equal(number, numbers[i].number);
    }
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_false(word_to_int(others[i], &number));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_that_fit_are_the_seed_itself),
        cmocka_unit_test(text_seeds_ignore_case_and_outer_spaces),
        cmocka_unit_test(seeds_that_cannot_be_shown_are_refused),
        cmocka_unit_test(unsafe_text_is_defused_and_accents_are_kept),
        cmocka_unit_test(every_character_survives_encoding),
        cmocka_unit_test(buffers_grow_and_print_extreme_numbers),
        cmocka_unit_test(a_word_is_a_number_only_as_a_whole_and_stops_at_the_largest),
        cmocka_unit_test(dice_are_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
