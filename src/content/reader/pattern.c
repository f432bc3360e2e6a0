#include "content/reader/pattern.h"

#include "base/memory.h"

#include <stdlib.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

/* Machine code repays its making after about this many matches. */
enum { JIT_AFTER = 40 };

struct Pattern {
    pcre2_code *code;
    pcre2_match_data *match;
    pcre2_match_context *limits;
    const char *text;
    int groups;
    int uses; /* up to JIT_AFTER */
    bool is_jitted;
};

static void renew_match(Pattern *pattern)
{
    pcre2_match_data_free(pattern->match);
    pattern->match = pcre2_match_data_create_from_pattern(pattern->code, NULL);
    if (!pattern->match)
        abort();
}

Pattern *pattern_new(const char *expression)
{
    Pattern *pattern = memory_new(sizeof *pattern);
    int problem;
    PCRE2_SIZE offset;
    pattern->code = pcre2_compile((PCRE2_SPTR)expression, PCRE2_ZERO_TERMINATED,
                                  PCRE2_ANCHORED | PCRE2_CASELESS, &problem, &offset, NULL);
    if (!pattern->code)
        abort();
    renew_match(pattern);
    pattern->limits = pcre2_match_context_create(NULL);
    if (!pattern->limits)
        abort();
    pcre2_set_match_limit(pattern->limits, 100000);
    pcre2_set_depth_limit(pattern->limits, 1000);
    pcre2_set_heap_limit(pattern->limits, 1024);
    return pattern;
}

void pattern_free(Pattern *pattern)
{
    if (!pattern)
        return;
    pcre2_match_context_free(pattern->limits);
    pcre2_match_data_free(pattern->match);
    pcre2_code_free(pattern->code);
    free(pattern);
}

bool pattern_match(Pattern *pattern, const char *text, size_t length)
{
    pattern->text = text;
    if (pattern->uses < JIT_AFTER && ++pattern->uses == JIT_AFTER) {
        pattern->is_jitted = pcre2_jit_compile(pattern->code, PCRE2_JIT_COMPLETE) == 0;
        renew_match(pattern); /* it holds 20 kB that only the interpreter needs */
    }
    pattern->groups = (pattern->is_jitted ? pcre2_jit_match : pcre2_match)(
        pattern->code, (PCRE2_SPTR)text, length, 0, 0, pattern->match, pattern->limits);
    return pattern->groups > 0;
}

Span pattern_group(const Pattern *pattern, int group)
{
    const PCRE2_SIZE *bounds = pcre2_get_ovector_pointer(pattern->match) + 2 * group;
    if (group >= pattern->groups || bounds[0] == PCRE2_UNSET)
        return (Span){pattern->text, 0};
    return (Span){pattern->text + bounds[0], bounds[1] - bounds[0]};
}

int pattern_int(const Pattern *pattern, int group)
{
    Span digits = pattern_group(pattern, group);
    return digits.length ? (int)strtol(digits.start, NULL, 10) : 0;
}
