#include "term/decoder.h"

#include "base/text.h"

#include <string.h>

enum { GROUND, UTF8, ESCAPE, CSI, SS3, STRING, STRING_ESCAPE, LINUX_FUNCTION, OLD_MOUSE };
enum { ESCAPE_MS = 25, SEQUENCE_MS = 500, PASTE_MS = 2000 };
enum { PASTE_BEGINS = 200, PASTE_ENDS = 201, SHIFTED = 2 };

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
    if (input.key > 0 && (!input.pasted || input_is_text(input)))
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

static int lettered_key(char letter, bool shifted)
{
    static const int keys['Z' + 1] = {
        ['A'] = INPUT_UP,   ['B'] = INPUT_DOWN,   ['C'] = INPUT_RIGHT,
        ['D'] = INPUT_LEFT, ['E'] = INPUT_CENTER, ['G'] = INPUT_CENTER,
        ['F'] = INPUT_END,  ['H'] = INPUT_HOME,   ['Z'] = INPUT_SHIFT_TAB,
    };
    if (letter >= 'a' && letter <= 'd') /* rxvt */
        return lettered_key((char)(letter - 'a' + 'A'), true);
    int key = letter <= 'Z' ? keys[(int)letter] : 0;
    return shifted && key >= INPUT_UP && key <= INPUT_RIGHT ? key - INPUT_UP + INPUT_SHIFT_UP : key;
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
    else if (last == '~')
        send_key(decoder, numbered_key(numbers[0]));
    else if (numbers[0] <= 1)
        send_key(decoder, lettered_key(last, numbers[1] == SHIFTED));
}

static void finish_ss3(Decoder *decoder, char last)
{
    static const char keypad[] = "*+,-./0123456789";
    bool shifted = strchr(decoder->held, '0' + SHIFTED);
    enter(decoder, GROUND);
    if (last >= 'j' && last <= 'y')
        send_key(decoder, keypad[last - 'j']);
    else if (last >= 'P' && last <= 'S')
        send_key(decoder, INPUT_F1 + last - 'P');
    else
        send_key(decoder, last == 'M' ? INPUT_ENTER : lettered_key(last, shifted));
}

/* "11;rgb:ffff/ffff/dddd", with one to four digits a channel. */
static void finish_string(Decoder *decoder)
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
    enter(decoder, GROUND);
}

static void feed_ground(Decoder *decoder, char byte)
{
    bool ends_crlf = byte == '\n' && decoder->after_return;
    decoder->after_return = byte == '\r';
    enter(decoder, byte == INPUT_ESCAPE ? ESCAPE : (byte & 0xc0) == 0xc0 ? UTF8 : GROUND);
    if (decoder->state == UTF8)
        hold(decoder, byte);
    else if (decoder->state == GROUND && !ends_crlf && !(byte & 0x80))
        send_key(decoder, byte == '\n' ? INPUT_ENTER : byte == '\b' ? INPUT_BACKSPACE : byte);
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
        send_key(decoder, character < 0xa0 ? 0 : character);
    }
}

/* Escape and then a key is taken as both, not as Alt: tmux and slow links deliver them together. */
static void feed_escape(Decoder *decoder, char byte)
{
    if (byte == '[' || byte == 'O') {
        enter(decoder, byte == '[' ? CSI : SS3);
    } else if (byte && strchr("]P_^", byte)) {
        enter(decoder, STRING);
    } else {
        send_key(decoder, INPUT_ESCAPE);
        feed_ground(decoder, byte);
    }
}

static void feed_sequence(Decoder *decoder, char byte)
{
    bool rxvt_shift = byte == '$' && decoder->length == 1;
    if (byte < ' ' || byte > '~')
        feed_ground(decoder, byte);
    else if (byte < '@' && !rxvt_shift)
        hold(decoder, byte);
    else if (decoder->state == CSI)
        finish_csi(decoder, byte);
    else
        finish_ss3(decoder, byte);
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

void decoder_feed(Decoder *decoder, char byte)
{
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
        if (byte == '\a')
            finish_string(decoder);
        else if (byte == INPUT_ESCAPE)
            decoder->state = STRING_ESCAPE;
        else
            hold(decoder, byte);
        break;
    case STRING_ESCAPE:
        finish_string(decoder);
        if (byte != '\\')
            feed_escape(decoder, byte);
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

int decoder_patience(const Decoder *decoder)
{
    if (decoder->pasting)
        return PASTE_MS;
    return decoder->state == GROUND ? -1 : decoder->state == ESCAPE ? ESCAPE_MS : SEQUENCE_MS;
}

void decoder_give_up(Decoder *decoder)
{
    if (decoder->state == ESCAPE)
        send_key(decoder, INPUT_ESCAPE);
    decoder->pasting = false;
    enter(decoder, GROUND);
}
