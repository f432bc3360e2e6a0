#include "base/words.h"

#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool parts_words(char c)
{
    return c == ' ' || c == '\t' || c == ',';
}

/* Replaying is mostly this and word_to_int, which strtok and strtol would slow down. */
char *word_cut(char **text)
{
    char *word = *text;
    while (parts_words(*word))
        word++;
    char *end = word;
    while (*end && !parts_words(*end))
        end++;
    *text = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

char *word_cut_at(char *word, char sign)
{
    char *rest = strchr(word, sign);
    if (rest)
        *rest++ = '\0';
    return rest;
}

int digits_take(const char **text, int limit)
{
    int64_t number = text_is_digit(**text) ? 0 : limit;
    for (; text_is_digit(**text); ++*text)
        number = number < limit ? number * 10 + (**text - '0') : limit;
    return number < limit ? (int)number : -1;
}

bool word_to_int(const char *word, int *number)
{
    bool negative = *word == '-';
    word += negative || *word == '+';
    if (!text_is_digit(*word))
        return false;
    int size = digits_take(&word, INT_MAX);
    size = size < 0 ? INT_MAX : size;
    if (!*word)
        *number = negative ? -size : size;
    return !*word;
}

bool word_to_unsigned(const char *word, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(word, &end, 10);
    return text_is_digit(*word) && !*end && !errno;
}
