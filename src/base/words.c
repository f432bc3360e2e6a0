#include "base/words.h"

#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

char *word_cut(char **text)
{
    static const char between[] = " \t,";
    char *word = *text + strspn(*text, between), *end = word + strcspn(word, between);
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
    char *end;
    long value = strtol(word, &end, 10);
    bool is_number = text_is_digit(word[*word == '-' || *word == '+']) && !*end;
    if (is_number)
        *number = value > INT_MAX ? INT_MAX : value < -INT_MAX ? -INT_MAX : (int)value;
    return is_number;
}

bool word_to_unsigned(const char *word, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(word, &end, 10);
    return text_is_digit(*word) && !*end && !errno;
}
