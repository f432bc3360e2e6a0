#include "base/text.h"

#include <stdio.h>
#include <string.h>

int text_next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += bytes[0] != 0;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return TEXT_INVALID;

    static const int smallest[] = {0, 0x80, 0x800, 0x10000};
    int extra = bytes[0] < 0xe0 ? 1 : bytes[0] < 0xf0 ? 2 : 3;
    int character = bytes[0] & (0x3f >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return TEXT_INVALID;
        character = character << 6 | (bytes[i] & 0x3f);
    }
    if (character < smallest[extra] || character > 0x10ffff || (character & ~0x7ff) == 0xd800)
        return TEXT_INVALID;
    *text += extra;
    return character;
}

int text_encode(int character, char bytes[static 5])
{
    static const int lead[] = {0, 0xc0, 0xe0, 0xf0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    bytes[0] = (char)(lead[extra] | character >> 6 * extra);
    for (int i = 1; i <= extra; i++)
        bytes[i] = (char)(0x80 | (character >> 6 * (extra - i) & 0x3f));
    bytes[extra + 1] = '\0';
    return extra + 1;
}

static bool is_control(int character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

void text_make_safe(char *text)
{
    for (const char *next = text; *text; text += next - text) {
        if (is_control(text_next(&next)))
            memset(text, '?', next - text);
    }
}

const char *text_fault(const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        if (*bytes >= ' ' && *bytes < 0x7f) {
            bytes++;
            continue;
        }
        int character = text_next(&bytes);
        if (character == TEXT_INVALID || character == 0)
            return "this is not UTF-8 text; save the file as UTF-8";
        if (character != '\t' && is_control(character))
            return "this line holds a control character; remove it";
    }
    return NULL;
}

size_t text_bom_length(const char *text)
{
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

bool text_same(const char *a, const char *b)
{
    while (*a && (*a == *b || ((*a ^ *b) == ' ' && text_lower(*a) == text_lower(*b)))) {
        a++;
        b++;
    }
    return !*a && !*b;
}

int text_index(const char *const *names, const char *word)
{
    for (int i = 0; names[i]; i++) {
        if (text_same(names[i], word))
            return i;
    }
    return -1;
}

void text_vformat(char *text, size_t size, const char *format, va_list arguments)
{
    if (vsnprintf(text, size, format, arguments) < (int)size)
        return;
    char *last = text + size - 2;
    while (last > text && (*last & 0xc0) == 0x80)
        last--;
    if (text_next(&(const char *){last}) == TEXT_INVALID)
        *last = '\0';
}
