/* nearest.h - what to say about a word that is none of the names that it could have been. */
#ifndef BASE_NEAREST_H
#define BASE_NEAREST_H

#include "base/common.h"

enum { NEAREST_MOST_LISTED = 12 };

/* Start with {.word = word}, and offer every name. */
typedef struct {
    const char *word;
    const char *best; /* NULL unless a name is near enough to be a slip of the fingers */
    int distance;
    int count;
    const char *names[NEAREST_MOST_LISTED];
} Nearest;

void nearest_offer(Nearest *nearest, const char *name);

/* Offers a list that ends in NULL. */
Nearest nearest_among(const char *word, const char *const *names);

typedef struct {
    char text[400];
} Advice;

/* The end of a message. It asks after a near name, and lists the names when they are few; with
 * neither, it is `otherwise`. */
Advice nearest_advice(Nearest nearest, const char *otherwise);

#endif
