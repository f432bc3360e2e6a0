#include "base/rng.h"
#include "support/check.h"
#include "term/decoder.h"
#include "ui/keys.h"

#include <stdio.h>

static Decoder decoder;
static Token tokens[64];
static int count;

static void keep(void *context, Token token)
{
    (void)context;
    tokens[count++ % COUNT_OF(tokens)] = token;
}

static void feed(const char *bytes)
{
    decoder_feed(&decoder, bytes, strlen(bytes));
}

static int decode(const char *bytes)
{
    decoder = (Decoder){.take = keep};
    count = 0;
    feed(bytes);
    return count;
}

static const struct {
    const char *bytes;
    int key;
} forms[] = {
    {"\033[A", INPUT_UP},
    {"\033OA", INPUT_UP},
    {"\233A", INPUT_UP},
    {"\302\233A", INPUT_UP},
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
    {"\033[1;2H", INPUT_SHIFT_HOME},
    {"\033[7$", INPUT_SHIFT_HOME},
    {"\033O2w", INPUT_SHIFT_HOME},
    {"\033[1;2F", INPUT_SHIFT_END},
    {"\033[5;2~", INPUT_SHIFT_PAGE_UP},
    {"\033[6;2~", INPUT_SHIFT_PAGE_DOWN},
    {"\033[E", INPUT_CENTER},
    {"\033[G", INPUT_CENTER},
    {"\033Oq", '1'},
    {"\033Oy", '9'},
    {"\033On", '.'},
    {"\033OM", INPUT_ENTER},
    {"\033OP", INPUT_F1},
    {"\033[[A", INPUT_F1},
    {"\033[24~", INPUT_F12},
    {"\033[<0;30;7M", INPUT_CLICK},
    {"\033[M`jk", INPUT_WHEEL_UP},
    {"\r\n", INPUT_ENTER},
    {"\n", INPUT_ENTER},
    {"\b", INPUT_BACKSPACE},
    {"é", U'é'},
    {"火", U'火'},
};

TEST(every_common_form_of_a_key_is_that_key)
{
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_int_equal(decode(forms[i].bytes), 1);
        assert_int_equal(tokens[0].input.key, forms[i].key);
    }
}

/* Each bit of `cuts` is a place where the link falls silent for as long as the decoder will wait.
 */
static void feed_in_pieces(const char *bytes, uint64_t cuts)
{
    for (int start = 0, end = 0; bytes[end++];) {
        if (bytes[end] && !(cuts >> (end - 1) & 1))
            continue;
        decoder_feed(&decoder, bytes + start, end - start);
        decoder_give_up(&decoder);
        start = end;
    }
}

/* The link keeps a doubtful Escape from making a move, and no move is bound to an opener. */
static bool is_harmless(int key)
{
    Keys keys;
    keys_reset(&keys);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (key_is(&keys, (Input){.key = key}, action) && action_info(action)->places & IN_PLAY)
            return key == INPUT_ESCAPE;
    }
    return key < 0x80 && strchr("[O]P_", key);
}

/* Gives `key` or nothing that could be a move, then takes the next key as usual. */
static void check_cut(const char *bytes, uint64_t cuts, int key, int replies)
{
    bool escape_stood_alone = bytes[0] == '\033' && cuts & 1;
    int keys = 0;
    decode("");
    feed_in_pieces(bytes, cuts);
    for (int i = 0; i < count; i++) {
        if (tokens[i].kind != TOKEN_INPUT)
            replies--;
        else if (escape_stood_alone)
            assert_true(is_harmless(tokens[i].input.key));
        else if (++keys)
            assert_int_equal(tokens[i].input.key, key);
    }
    assert_int_equal(replies, 0);
    assert_int_equal(keys, key && !escape_stood_alone);
    count = 0;
    feed("j");
    assert_int_equal(count, 1);
    assert_int_equal(tokens[0].input.key, 'j');
}

/* Every way to cut the first eight bytes and the last four, and each place between them. */
static void check_every_cut(const char *bytes, int key, int replies)
{
    int places = (int)strlen(bytes) - 1, head = min_int(places, 8),
        tail = min_int(places - head, 4);
    for (uint64_t cuts = 0; cuts < 1U << (head + tail); cuts++) {
        uint64_t ends = (cuts & 255) | cuts >> 8 << (places - tail);
        check_cut(bytes, ends | 1ULL << (head + cuts % (places - head + 1)), key, replies);
        check_cut(bytes, ends, key, replies);
    }
    check_cut(bytes, UINT64_MAX, key, replies);
}

TEST(no_piece_of_a_key_is_a_move_however_it_is_cut)
{
    for (int i = 0; i < COUNT_OF(forms); i++)
        check_every_cut(forms[i].bytes, forms[i].key, 0);
}

TEST(no_piece_of_a_reply_is_a_move_however_it_is_cut_or_ended)
{
    static const char *const strings[] = {"\033]11;rgb:1c1c/1c1c/1e1e", "\23511;rgb:0/0/0",
                                          "\033P>|kitty(0.35)"};
    static const char *const ends[] = {"\a", "\033\\", "\234", "\302\234", "\030", "\r", "\033"};
    for (int i = 0; i < COUNT_OF(strings) * COUNT_OF(ends); i++) {
        char reply[64];
        snprintf(reply, sizeof reply, "%s%s", strings[i / COUNT_OF(ends)],
                 ends[i % COUNT_OF(ends)]);
        check_every_cut(reply, 0, 1);
    }
    check_every_cut("\033]11;rgb:0/0/0\033[0n", 0, 2);
    check_every_cut("\033[0n", 0, 1);
    check_every_cut("\2330n", 0, 1);
    check_every_cut("\033[<0;30;7m", 0, 0);
    check_every_cut("\033[?62;4c", 0, 0);
    check_every_cut("\033[23$", INPUT_F1 + 10, 0);
}

TEST(an_answer_between_escape_and_the_rest_changes_nothing)
{
    assert_int_equal(decode("\033\033[0n[A"), 2);
    assert_int_equal(tokens[0].input.key, INPUT_ESCAPE);
    assert_int_equal(tokens[1].kind, TOKEN_STATUS);
}

TEST(brackets_typed_after_escape_are_keys)
{
    static const char *const typings[] = {"\033[[[", "\033]]]", "\033[] ", "\033Pj"};
    for (int i = 0; i < COUNT_OF(typings); i++) {
        decode("");
        feed_in_pieces(typings[i], UINT64_MAX);
        assert_int_equal(count, strlen(typings[i]));
        for (int key = 0; key < count; key++)
            assert_int_equal(tokens[key].input.key, typings[i][key]);
    }
}

TEST(a_paste_outlasts_any_silence_but_a_typed_key_ends_it)
{
    decode("\033[200~a");
    decoder_give_up(&decoder);
    feed("bc");
    decoder_give_up(&decoder);
    feed("d");
    assert_int_equal(count, 4);
    assert_true(tokens[2].input.pasted && !tokens[3].input.pasted);
}

TEST(unknown_sequences_are_swallowed_whole)
{
    static const char *const strangers[] = {
        "\033[I.",           "\033[12;40R.",
        "\033[?62;4c.",      "\033[97;5u.",
        "\033P1$r0m\033\\.", "\033]52;c;aGk=\a.",
        "\033[9$.",          "\033[?1;2$y.",
        "\033[<0;3;4m.",     "\xc3.",
        "\xc2\x85.",         "\033[999999999999999999999999999999999999999999999999999999999999~.",
    };
    for (int i = 0; i < COUNT_OF(strangers); i++) {
        assert_int_equal(decode(strangers[i]), 1);
        assert_int_equal(tokens[0].input.key, '.');
    }
}

TEST(escape_is_a_key_after_a_moment_or_before_another_key)
{
    assert_int_equal(decode("\033"), 0);
    assert_int_equal(decoder_doubt(&decoder), DOUBT_KEY);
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

TEST(enter_brings_keys_back_after_any_noise)
{
    static const char alphabet[] = "\033\033\033[[O]P;<M~0129$:\\\a\xc3\xf0\x80 rgb/";
    Rng rng = rng_stream(1, "noise", 0);
    decode("");
    for (int round = 0; round < 5000; round++) {
        for (int i = rng_below(&rng, 80); i > 0; i--)
            decoder_feed(&decoder, &alphabet[rng_below(&rng, sizeof alphabet)], 1);
        feed_in_pieces("\r\r\r", UINT64_MAX);
        count = 0;
        feed("x");
        assert_int_equal(count, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_common_form_of_a_key_is_that_key),
        cmocka_unit_test(no_piece_of_a_key_is_a_move_however_it_is_cut),
        cmocka_unit_test(no_piece_of_a_reply_is_a_move_however_it_is_cut_or_ended),
        cmocka_unit_test(an_answer_between_escape_and_the_rest_changes_nothing),
        cmocka_unit_test(brackets_typed_after_escape_are_keys),
        cmocka_unit_test(a_paste_outlasts_any_silence_but_a_typed_key_ends_it),
        cmocka_unit_test(unknown_sequences_are_swallowed_whole),
        cmocka_unit_test(escape_is_a_key_after_a_moment_or_before_another_key),
        cmocka_unit_test(a_paste_gives_marked_text_and_no_control_keys),
        cmocka_unit_test(both_kinds_of_mouse_report_give_a_cell),
        cmocka_unit_test(replies_are_not_keys),
        cmocka_unit_test(enter_brings_keys_back_after_any_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
