/* pattern.h - anchored PCRE2 patterns with safe limits, for every reader of text. */
#ifndef CONTENT_READER_PATTERN_H
#define CONTENT_READER_PATTERN_H

#include "base/common.h"

typedef struct Pattern Pattern;

typedef struct {
    const char *start;
    size_t length;
} Span;

/* Matches bytes, ignores ASCII case and is anchored at the start; end it with \z to anchor both
 * ends, and start it with (?-i) to mind case. Requires: the expression is valid. */
Pattern *pattern_new(const char *expression);
void pattern_free(Pattern *pattern);

bool pattern_match(Pattern *pattern, const char *text, size_t length);

/* A group of the last match, 0 being all of it; empty when it took no part. */
Span pattern_group(const Pattern *pattern, int group);

/* The same as a number; 0 when it took no part. Requires: the group is a sign and up to nine
 * digits, and no digit follows it. */
int pattern_int(const Pattern *pattern, int group);

#endif
