#include "base/rng.h"
#include "support/check.h"
#include "term/decoder.h"

static Decoder decoder;
static Token tokens[64];
static int count;

static void keep(void *context, Token token)
{
    (void)context;
    tokens[count++ % COUNT_OF(tokens)] = token;
}

static int decode(const char *bytes)
{
    decoder = (Decoder){.take = keep};
    count = 0;
    while (*bytes)
        decoder_feed(&decoder, *bytes++);
    return count;
}

TEST(every_common_form_of_a_key_is_that_key)
{
    static const struct {
        const char *bytes;
        int key;
    } forms[] = {
        {"\033[A", INPUT_UP},
        {"\033OA", INPUT_UP},
        {"\033[1;5A", INPUT_UP},
        {"\033[1;2D", INPUT_SHIFT_LEFT},
        {"\033[d", INPUT_SHIFT_LEFT},
        {"\033[H", INPUT_HOME},
        {"\033OH", INPUT_HOME},
        {"\033[1~", INPUT_HOME},
        {"\033[7~", INPUT_HOME},
        {"\033[F", INPUT_END},
        {"\033[4~", INPUT_END},
        {"\033[8~", INPUT_END},
        {"\033[6~", INPUT_PAGE_DOWN},
        {"\033[E", INPUT_CENTER},
        {"\033[G", INPUT_CENTER},
        {"\033Oq", '1'},
        {"\033Oy", '9'},
        {"\033On", '.'},
        {"\033OM", INPUT_ENTER},
        {"\033OP", INPUT_F1},
        {"\033[[A", INPUT_F1},
        {"\033[24~", INPUT_F12},
        {"\r\n", INPUT_ENTER},
        {"\n", INPUT_ENTER},
        {"\b", INPUT_BACKSPACE},
        {"é", U'é'},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_int_equal(decode(forms[i].bytes), 1);
        assert_int_equal(tokens[0].input.key, forms[i].key);
    }
}

TEST(unknown_sequences_are_swallowed_whole)
{
    static const char *const strangers[] = {
        "\033[I.",
        "\033[12;40R.",
        "\033[?62;4c.",
        "\033[97;5u.",
        "\033P>|xterm(379)\033\\.",
        "\033]52;c;aGk=\a.",
        "\033[3$.",
        "\033[?1;2$y.",
        "\033[<0;3;4m.",
        "\xc3.",
        "\xc2\x9b.",
        "\033[999999999999999999999999999999999999999999999999999999999999~.",
    };
    for (int i = 0; i < COUNT_OF(strangers); i++) {
        assert_int_equal(decode(strangers[i]), 1);
        assert_int_equal(tokens[0].input.key, '.');
    }
}

TEST(escape_is_a_key_after_a_moment_or_before_another_key)
{
    assert_int_equal(decode("\033"), 0);
    assert_between(decoder_patience(&decoder), 1, 50);
    decoder_give_up(&decoder);
    assert_int_equal(tokens[0].input.key, INPUT_ESCAPE);
    assert_int_equal(decode("\033\033[B\033j"), 4);
    assert_int_equal(tokens[1].input.key, INPUT_DOWN);
    assert_int_equal(tokens[3].input.key, 'j');
}

TEST(a_paste_gives_marked_text_and_no_control_keys)
{
    assert_int_equal(decode("\033[200~a\r\003\033[Ab\033[201~c"), 3);
    assert_true(tokens[0].input.pasted && tokens[1].input.pasted && !tokens[2].input.pasted);
}

TEST(both_kinds_of_mouse_report_give_a_cell)
{
    assert_int_equal(decode("\033[<0;300;7M\033[M`$%"), 2);
    assert_int_equal(tokens[0].input.key, INPUT_CLICK);
    assert_true(pos_equal(tokens[0].input.pos, (Pos){299, 6}));
    assert_int_equal(tokens[1].input.key, INPUT_WHEEL_UP);
    assert_true(pos_equal(tokens[1].input.pos, (Pos){3, 4}));
}

TEST(replies_are_not_keys)
{
    assert_int_equal(decode("\033]11;rgb:fdfd/f6/e\033\\\033[0n"), 2);
    assert_int_equal(tokens[0].paper, 0xfdf6ee);
    assert_int_equal(tokens[1].kind, TOKEN_STATUS);
}

TEST(keys_work_again_after_any_noise)
{
    static const char alphabet[] = "\033\033\033[[O]P;<M~0129$:\\\a\xc3\xf0\x80 rgb/";
    Rng rng = rng_stream(1, "noise", 0);
    decode("");
    for (int round = 0; round < 5000; round++) {
        for (int i = rng_below(&rng, 80); i > 0; i--)
            decoder_feed(&decoder, alphabet[rng_below(&rng, sizeof alphabet)]);
        decoder_give_up(&decoder);
        count = 0;
        decoder_feed(&decoder, 'x');
        assert_int_equal(count, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_common_form_of_a_key_is_that_key),
        cmocka_unit_test(unknown_sequences_are_swallowed_whole),
        cmocka_unit_test(escape_is_a_key_after_a_moment_or_before_another_key),
        cmocka_unit_test(a_paste_gives_marked_text_and_no_control_keys),
        cmocka_unit_test(both_kinds_of_mouse_report_give_a_cell),
        cmocka_unit_test(replies_are_not_keys),
        cmocka_unit_test(keys_work_again_after_any_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
