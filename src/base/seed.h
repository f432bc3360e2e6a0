/* seed.h - the text that names a run, and the number that it stands for. */
#ifndef BASE_SEED_H
#define BASE_SEED_H

#include "base/error.h"

enum { SEED_SIZE = 128 };

typedef struct {
    char text[SEED_SIZE]; /* safe to print; equal seeds have equal text */
    uint64_t secret;      /* unless 0, this is the seed and the text only stands in for it */
} Seed;

/* Drops outer spaces, leading zeros of a number and letter case. Refuses text that is empty,
 * too long or not printable. */
bool seed_parse(Seed *seed, const char *text, Error *error);

/* The same for a seed that somebody typed or pasted. Curly quotes, long dashes and hard spaces
 * count as the plain ones, and quotes around the whole are dropped. */
bool seed_read(Seed *seed, const char *typed, Error *error);

Seed seed_from_number(uint64_t number);

/* With its secret, if it has one, as its text. */
Seed seed_revealed(const Seed *seed);

/* Decimal digits that fit 64 bits are that number; other text is hashed. */
uint64_t seed_number(const Seed *seed);

#endif
