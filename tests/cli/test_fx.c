#include "support/check.h"
#include "support/program.h"

static int count_of(const char *text, char wanted)
{
    int count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

TEST(frames_are_plain_text_between_form_feeds)
{
    shell("mkdir -p mod");
    scratch_write("mod/a.txt", "[effect blink]\n"
                               "duration: 200\n"
                               "draw: cloud 40..120 fire at roof width 4 height 1 glyphs Q\n");
    const Result *result = shell("TERM= spellweld fx Blink --frames --data mod");
    assert_int_equal(result->status, 0);
    assert_int_equal(count_of(result->out, '\f'), 7);
    assert_int_equal(count_of(result->out, '\n'), 8 * 11);
    assert_int_equal(count_of(result->out, '\033'), 0);
    assert_contains(result->out, "Q");
}

TEST(frames_are_the_same_every_time)
{
    assert_int_equal(shell("spellweld fx tempest --frames >a && test -s a && spellweld fx tempest "
                           "--frames | cmp - a")
                         ->status,
                     0);
}

TEST(a_wrong_name_gets_the_nearest)
{
    const Result *result = shell("spellweld fx meteir --frames");
    assert_int_equal(result->status, 2);
    assert_string_equal(result->err,
                        "spellweld: there is no effect 'meteir'; did you mean 'meteor'?\n");
}

TEST(frames_need_a_name)
{
    const Result *result = shell("spellweld fx --frames");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "--frames needs an effect");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_plain_text_between_form_feeds),
        cmocka_unit_test(frames_are_the_same_every_time),
        cmocka_unit_test(a_wrong_name_gets_the_nearest),
        cmocka_unit_test(frames_need_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
