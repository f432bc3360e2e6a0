#include "base/words.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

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

bool word_to_int(const char *word, int *number)
{
    bool negative = *word == '-';
    word += negative || *word == '+';
    int64_t size = 0;
    do {
        if (*word < '0' || *word > '9')
            return false;
        size = size * 10 + (*word - '0');
        size = size > INT_MAX ? INT_MAX : size;
    } while (*++word);
    *number = (int)(negative ? -size : size);
    return true;
}

bool word_to_unsigned(const char *word, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(word, &end, 10);
    return *word >= '0' && *word <= '9' && !*end && !errno;
}
