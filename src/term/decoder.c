#include "term/decoder.h"

#include "base/text.h"

#include <string.h>

enum { GROUND, UTF8, ESCAPE, CSI, SS3, STRING, STRING_ESCAPE, LINUX_FUNCTION, OLD_MOUSE };
enum { PASTE_BEGINS = 200, PASTE_ENDS = 201, SHIFTED = 2 };

/* A terminal may send one of these in place of Escape and a byte 0x40 lower. */
enum { C1_FIRST = 0x80, C1_LAST = 0x9f, C1_STRING_END = 0x9c, C1_OFFSET = 0x40 };

static void enter(Decoder *decoder, int state)
{
    decoder->state = state;
    decoder->length = 0;
    decoder->held[0] = '\0';
}

static void hold(Decoder *decoder, char byte)
{
    if (decoder->length < (int)sizeof decoder->held - 1) {
        decoder->held[decoder->length++] = byte;
        decoder->held[decoder->length] = '\0';
    }
}

static void send_input(Decoder *decoder, Input input)
{
    input.pasted = decoder->pasting;
    decoder->after_escape = input.key == INPUT_ESCAPE;
    if (input.key > 0 && !decoder->late && (!input.pasted || input_is_text(input)))
        decoder->take(decoder->context, (Token){TOKEN_INPUT, .input = input});
}

static void send_key(Decoder *decoder, int key)
{
    send_input(decoder, (Input){.key = key});
}

/* Columns and rows count from 1. Releases, drags and the middle button mean nothing here. */
static void send_mouse(Decoder *decoder, int button, int column, int row)
{
    enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, RIGHT = 2, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    static const int keys[] = {[LEFT] = INPUT_CLICK,
                               [RIGHT] = INPUT_RIGHT_CLICK,
                               [WHEEL_UP] = INPUT_WHEEL_UP,
                               [WHEEL_DOWN] = INPUT_WHEEL_DOWN};
    button &= ~MODIFIERS;
    if (button >= 0 && button < COUNT_OF(keys) && column > 0 && row > 0)
        send_input(decoder, (Input){.key = keys[button], .pos = {column - 1, row - 1}});
}

static int with_shift(int key, bool shifted)
{
    static const int keypad[] = {INPUT_END,  INPUT_DOWN,   INPUT_PAGE_DOWN,
                                 INPUT_LEFT, INPUT_CENTER, INPUT_RIGHT,
                                 INPUT_HOME, INPUT_UP,     INPUT_PAGE_UP};
    if (shifted && key >= '1' && key <= '9')
        key = keypad[key - '1'];
    return shifted && key >= INPUT_UP && key <= INPUT_PAGE_DOWN ? key - INPUT_UP + INPUT_SHIFT_UP
                                                                : key;
}

static int lettered_key(char letter)
{
    static const int keys['Z' + 1] = {
        ['A'] = INPUT_UP,   ['B'] = INPUT_DOWN,   ['C'] = INPUT_RIGHT,
        ['D'] = INPUT_LEFT, ['E'] = INPUT_CENTER, ['G'] = INPUT_CENTER,
        ['F'] = INPUT_END,  ['H'] = INPUT_HOME,   ['Z'] = INPUT_SHIFT_TAB,
    };
    if (letter >= 'a' && letter <= 'd') /* rxvt */
        return with_shift(keys[letter - 'a' + 'A'], true);
    return letter <= 'Z' ? keys[(int)letter] : 0;
}

static int numbered_key(int number)
{
    static const int keys[] = {
        0,         INPUT_HOME,    INPUT_INSERT,    INPUT_DELETE,
        INPUT_END, INPUT_PAGE_UP, INPUT_PAGE_DOWN, INPUT_HOME,
        INPUT_END,
    };
    static const int functions[] = {11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    for (int i = 0; i < COUNT_OF(functions); i++) {
        if (functions[i] == number)
            return INPUT_F1 + i;
    }
    return number < COUNT_OF(keys) ? keys[number] : 0;
}

/* False if there is anything but up to three numbers. */
static bool read_numbers(const char *text, int numbers[3])
{
    for (int count = 0; *text; text++) {
        if (*text >= '0' && *text <= '9')
            numbers[count] = min_int(numbers[count] * 10 + *text - '0', 99999);
        else if (*text != ';' || ++count == 3)
            return false;
    }
    return true;
}

static void finish_csi(Decoder *decoder, char last)
{
    int numbers[3] = {0};
    bool is_mouse = decoder->held[0] == '<', is_bare = decoder->length == 0;
    bool known = read_numbers(decoder->held + is_mouse, numbers);
    enter(decoder, !is_bare      ? GROUND
                   : last == '[' ? LINUX_FUNCTION
                   : last == 'M' ? OLD_MOUSE
                                 : GROUND);
    if (!known || (is_mouse && last != 'M'))
        return;
    if (is_mouse)
        send_mouse(decoder, numbers[0], numbers[1], numbers[2]);
    else if (last == 'n')
        decoder->take(decoder->context, (Token){.kind = TOKEN_STATUS});
    else if (last == '~' && (numbers[0] == PASTE_BEGINS || numbers[0] == PASTE_ENDS))
        decoder->pasting = numbers[0] == PASTE_BEGINS;
    else if (last == '~' || last == '$')
        send_key(decoder,
                 with_shift(numbered_key(numbers[0]), last == '$' || numbers[1] == SHIFTED));
    else if (numbers[0] <= 1 && decoder->state == GROUND)
        send_key(decoder, with_shift(lettered_key(last), numbers[1] == SHIFTED));
}

static void finish_ss3(Decoder *decoder, char last)
{
    static const char keypad[] = "*+,-./0123456789";
    bool shifted = strchr(decoder->held, '0' + SHIFTED);
    enter(decoder, GROUND);
    if (last >= 'j' && last <= 'y')
        send_key(decoder, with_shift(keypad[last - 'j'], shifted));
    else if (last >= 'P' && last <= 'S')
        send_key(decoder, INPUT_F1 + last - 'P');
    else
        send_key(decoder, last == 'M' ? INPUT_ENTER : with_shift(lettered_key(last), shifted));
}

/* "11;rgb:ffff/ffff/dddd", with one to four digits a channel. */
static void send_paper(Decoder *decoder)
{
    static const char prefix[] = "11;rgb";
    const char *at = strchr(decoder->held, ':');
    int channels[3], count = 0;
    for (char *end; at && *at && count < 3; at = end) {
        unsigned long value = strtoul(at + 1, &end, 16);
        ptrdiff_t digits = end - at - 1;
        if (digits < 1 || digits > 4)
            break;
        channels[count++] = (int)(value * 255 / ((1UL << 4 * digits) - 1) & 255);
    }
    if (count == 3 && strncmp(decoder->held, prefix, sizeof prefix - 1) == 0)
        decoder->take(decoder->context,
                      (Token){TOKEN_PAPER, .paper = rgb(channels[0], channels[1], channels[2])});
}

static void finish_string(Decoder *decoder, int next_state)
{
    if (decoder->opener == 'P' && strncmp(decoder->held, ">|", 2) == 0)
        decoder->take(decoder->context, (Token){TOKEN_NAME, .name = decoder->held + 2});
    else if (decoder->opener == ']')
        send_paper(decoder);
    enter(decoder, next_state);
}

/* False if no sequence has this byte after its Escape. */
static bool open_sequence(Decoder *decoder, char opener, bool late)
{
    if (!opener || !strchr("[O]P_", opener))
        return false;
    enter(decoder, opener == '[' ? CSI : opener == 'O' ? SS3 : STRING);
    decoder->opener = opener;
    decoder->late = late;
    decoder->opener_sent = false;
    decoder->after_escape &= !late;
    return true;
}

static void send_character(Decoder *decoder, int character)
{
    if (character >= C1_FIRST && character <= C1_LAST)
        open_sequence(decoder, (char)(character - C1_OFFSET), false);
    else
        send_key(decoder, character);
}

static void feed_ground(Decoder *decoder, char byte)
{
    bool ends_crlf = byte == '\n' && decoder->after_return;
    decoder->after_return = byte == '\r';
    decoder->late = false;
    if (decoder->after_escape && open_sequence(decoder, byte, true))
        return;
    enter(decoder, byte == INPUT_ESCAPE ? ESCAPE : (byte & 0xc0) == 0xc0 ? UTF8 : GROUND);
    if (decoder->state == UTF8)
        hold(decoder, byte);
    else if (decoder->state == GROUND && !ends_crlf && (unsigned char)byte <= C1_LAST)
        send_character(decoder, byte == '\n'   ? INPUT_ENTER
                                : byte == '\b' ? INPUT_BACKSPACE
                                               : (unsigned char)byte);
}

static void feed_utf8(Decoder *decoder, char byte)
{
    if ((byte & 0xc0) != 0x80) {
        feed_ground(decoder, byte);
        return;
    }
    hold(decoder, byte);
    const char *text = decoder->held;
    int character = text_next(&text);
    if (character != TEXT_INVALID || decoder->length == 4) {
        enter(decoder, GROUND);
        send_character(decoder, character);
    }
}

/* Escape and then a key is taken as both, not as Alt: tmux and slow links deliver them together. */
static void feed_escape(Decoder *decoder, char byte)
{
    if (open_sequence(decoder, byte, false))
        return;
    send_key(decoder, INPUT_ESCAPE);
    feed_ground(decoder, byte);
}

static void send_opener(Decoder *decoder)
{
    bool late = decoder->late;
    decoder->late = false;
    if (!late)
        send_key(decoder, INPUT_ESCAPE);
    if (!decoder->opener_sent)
        send_key(decoder, decoder->opener);
    decoder->late = decoder->opener_sent = true;
}

/* Whether a byte that follows the opener shows it to have been typed, as in paging with [ and ]. */
static bool belies_opener(const Decoder *decoder, char byte)
{
    if (decoder->state == STRING)
        return byte < ' ' || !strchr(decoder->opener == '_' ? "G" : "0123456789>!+$", byte);
    return decoder->late && (byte <= ' ' || byte == '[' || byte == ']');
}

static void feed_sequence(Decoder *decoder, char byte)
{
    bool rxvt_shift =
        byte == '$' && decoder->length && !decoder->held[strspn(decoder->held, "0123456789")];
    if (byte < ' ' || byte > '~')
        feed_ground(decoder, byte);
    else if (byte < '@' && !rxvt_shift)
        hold(decoder, byte);
    else if (decoder->state == CSI)
        finish_csi(decoder, byte);
    else
        finish_ss3(decoder, byte);
}

/* Any control character ends one, so that the player is never shut out. */
static void feed_string(Decoder *decoder, char byte)
{
    if ((unsigned char)byte >= ' ' && (unsigned char)byte != C1_STRING_END) {
        hold(decoder, byte);
        return;
    }
    finish_string(decoder, byte == INPUT_ESCAPE ? STRING_ESCAPE : GROUND);
    if (byte == INPUT_CTRL('c'))
        feed_ground(decoder, byte);
}

static void feed_old_mouse(Decoder *decoder, char byte)
{
    hold(decoder, byte);
    if (decoder->length < 3)
        return;
    const unsigned char *report = (const unsigned char *)decoder->held;
    send_mouse(decoder, report[0] - ' ', report[1] - ' ', report[2] - ' ');
    enter(decoder, GROUND);
}

static bool has_only_opened(const Decoder *decoder)
{
    return decoder->state >= CSI && decoder->state <= STRING && !decoder->length;
}

static void feed(Decoder *decoder, char byte)
{
    if (has_only_opened(decoder) && belies_opener(decoder, byte)) {
        send_opener(decoder);
        enter(decoder, GROUND);
        decoder->after_escape = byte == '['; /* the Linux console's F1 is Escape [ [ A */
    }
    switch (decoder->state) {
    case UTF8:
        feed_utf8(decoder, byte);
        break;
    case ESCAPE:
        feed_escape(decoder, byte);
        break;
    case CSI:
    case SS3:
        feed_sequence(decoder, byte);
        break;
    case STRING:
        feed_string(decoder, byte);
        break;
    case STRING_ESCAPE: /* rxvt leaves out the backslash */
        enter(decoder, GROUND);
        if (byte != '\\' && !open_sequence(decoder, byte, false))
            feed_ground(decoder, byte);
        break;
    case LINUX_FUNCTION:
        enter(decoder, GROUND);
        send_key(decoder, byte >= 'A' && byte <= 'E' ? INPUT_F1 + byte - 'A' : 0);
        break;
    case OLD_MOUSE:
        feed_old_mouse(decoder, byte);
        break;
    default:
        feed_ground(decoder, byte);
    }
}

void decoder_feed(Decoder *decoder, const char *bytes, size_t length)
{
    if (decoder->paste_stalled && length == 1)
        decoder->pasting = false;
    decoder->paste_stalled = false;
    for (size_t i = 0; i < length; i++)
        feed(decoder, bytes[i]);
}

Doubt decoder_doubt(const Decoder *decoder)
{
    if (decoder->pasting)
        return decoder->paste_stalled || decoder->state != GROUND ? DOUBT_NONE : DOUBT_PASTE;
    bool lone_opener = has_only_opened(decoder) && decoder->late && !decoder->opener_sent;
    return decoder->state == ESCAPE || lone_opener ? DOUBT_KEY : DOUBT_NONE;
}

void decoder_give_up(Decoder *decoder)
{
    Doubt doubt = decoder_doubt(decoder);
    if (doubt == DOUBT_PASTE) {
        decoder->paste_stalled = true;
    } else if (doubt == DOUBT_KEY && decoder->state == ESCAPE) {
        enter(decoder, GROUND);
        send_key(decoder, INPUT_ESCAPE);
    } else if (doubt == DOUBT_KEY) {
        send_opener(decoder);
    }
}
