/* words.h - cutting a line into words, and reading numbers from them. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/common.h"

/* Cuts the next word, ended by spaces or commas, off *text; "" at the end. */
char *word_cut(char **text);

/* Decimal digits, with a sign or without. Numbers beyond an int become its limits. */
bool word_to_int(const char *word, int *number);

/* Decimal digits that fit 64 bits. */
bool word_to_unsigned(const char *word, uint64_t *number);

#endif
