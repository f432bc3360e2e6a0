#include "base/words.h"

#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool is_between(char c)
{
    return c == ' ' || c == '\t' || c == ',';
}

char *word_cut(char **text)
{
    char *word = *text;
    while (is_between(*word))
        word++;
    char *end = word;
    while (*end > ',' || (*end && !is_between(*end))) /* the first test settles most */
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
    const char *digit = word + (*word == '-' || *word == '+');
    bool has_digits = text_is_digit(*digit);
    int size = digits_take(&digit, INT_MAX);
    if (!has_digits || *digit)
        return false;
    *number = (size < 0 ? INT_MAX : size) * (*word == '-' ? -1 : 1);
    return true;
}

bool word_to_unsigned(const char *word, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(word, &end, 10);
    return text_is_digit(*word) && !*end && !errno;
}
