/* words.h - cutting a line into words, and reading numbers from them. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/common.h"

#include <string.h>

/* Cuts the next word, ended by spaces or commas, off *text; "" at the end. */
char *word_cut(char **text);

/* Cuts a word at a sign, and returns what follows; NULL when it has none. */
char *word_cut_at(char *word, char sign);

/* Decimal digits, with a sign or without. Numbers beyond an int become its limits. */
bool word_to_int(const char *word, int *number);

/* Steps past decimal digits that make a number less than `limit`; -1 when there are none such. */
int digits_take(const char **text, int limit);

/* Decimal digits that fit 64 bits. */
bool word_to_unsigned(const char *word, uint64_t *number);

/* For a word that is tried against many: their first letters settle most. */
static inline bool word_is(const char *word, const char *other)
{
    return *word == *other && strcmp(word, other) == 0;
}

#endif
