/* text.h - UTF-8 text and names, the same in every locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/common.h"

#include <stdarg.h>

enum { TEXT_INVALID = -1 };

/* A character from this one up is given two columns. */
enum { GLYPH_FIRST_WIDE = 0x2e80 };

/* Returns the character at *text and steps past it: 0 at the end (without stepping), and
 * TEXT_INVALID for one byte that is not UTF-8. */
int text_next(const char **text);

/* Writes one character and a NUL; returns its length in bytes. */
int text_encode(int character, char bytes[static 5]);

/* Replaces control characters and broken UTF-8 with '?', so that a terminal only prints it. */
void text_make_safe(char *text);

/* NULL when the bytes are UTF-8 with no control character but tabs, and otherwise what is wrong
 * and what to do. Requires: a NUL, a line end or other ASCII follows them. */
const char *text_fault(const char *bytes, size_t length);

/* The length of the UTF-8 byte order mark that text starts with, or 0. */
size_t text_bom_length(const char *text);

/* Spaces that web pages and word processors put in place of the plain one. */
static inline bool text_is_hard_space(int character)
{
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200a) ||
           character == 0x202f || character == 0x3000;
}

/* The byte order mark, and its like: they show nothing, and come along with pasted text. */
static inline bool text_is_invisible(int character)
{
    return character == 0xfeff || character == 0x200b || character == 0x2060 || character == 0xad;
}

static inline bool text_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char text_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char text_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

/* Equal but for the case of ASCII letters. */
bool text_same(const char *a, const char *b);

/* The index of word in a list that ends in NULL, ignoring case, or -1. */
int text_index(const char *const *names, const char *word);

/* As vsnprintf, but text that does not fit is cut between characters. Requires: size > 1. */
void text_vformat(char *text, size_t size, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

/* Fills a char array from the `format, ...` of the function that this stands in. */
#define FORMAT_INTO(array, format)                             \
    do {                                                       \
        va_list arguments;                                     \
        va_start(arguments, format);                           \
        text_vformat(array, sizeof(array), format, arguments); \
        va_end(arguments);                                     \
    } while (0)

#endif
