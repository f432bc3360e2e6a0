/* A libFuzzer target, built once for each reader with -DREADER=hostile_NAME. */
#include "base/rng.h"
#include "support/hostile.h"

#include <string.h>

#ifndef READER
#define READER hostile_script
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    READER((const char *)bytes, length);
    return 0;
}

static size_t splice(uint8_t *bytes, size_t length, size_t room, size_t start, size_t end,
                     const char *text)
{
    size_t added = strlen(text);
    if (length - (end - start) + added > room)
        return length;
    memmove(bytes + start + added, bytes + end, length - end);
    for (size_t i = 0; i < added; i++)
        bytes[start + i] = (uint8_t)text[i];
    return length - (end - start) + added;
}

/* Finds the first run of bytes that are in the set, or else out of it, at or after *start. */
static size_t find_run(const uint8_t *bytes, size_t length, size_t *start, const char *set, bool in)
{
    while (*start < length && (strchr(set, bytes[*start]) != NULL) != in)
        ++*start;
    while (*start && (strchr(set, bytes[*start - 1]) != NULL) == in)
        --*start;
    size_t end = *start;
    while (end < length && (strchr(set, bytes[end]) != NULL) == in)
        end++;
    return end;
}

/* Changing bytes at random nearly always makes a line malformed. Most changes here keep the text
 * well formed, so that odd values reach the rules and the screens. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
    static const char *const numbers[] = {"0",  "1",  "2",   "3",   "6",    "-1",   "15",
                                          "40", "99", "100", "199", "1000", "9999", "2000000000"};
    Rng rng = {.key = seed};
    int kind = rng_below(&rng, 4);
    if (!length || kind == 0)
        return LLVMFuzzerMutate(bytes, length, room);
    size_t start = (size_t)rng_below(&rng, (int)length);
    size_t end = kind == 1 ? find_run(bytes, length, &start, "\n", false)
                           : find_run(bytes, length, &start, "0123456789", true);
    return splice(bytes, length, room, start, end,
                  kind == 1 ? "" : numbers[rng_below(&rng, COUNT_OF(numbers))]);
}
