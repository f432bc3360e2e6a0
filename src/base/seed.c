#include "base/seed.h"

#include "base/hash.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool as_number(const char *text, uint64_t *number)
{
    if (!*text || text[strspn(text, "0123456789")])
        return false;
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0;
}

/* Latin, Greek and Cyrillic. towlower would make a seed depend on the host's locale tables. */
static int lower_case(int c)
{
    if ((c >= 'A' && c <= 'Z') || (c >= 0xc0 && c <= 0xde && c != 0xd7) ||
        (c >= 0x391 && c <= 0x3ab) || (c >= 0x410 && c <= 0x42f))
        return c + 0x20;
    if (c >= 0x400 && c <= 0x40f)
        return c + 0x50;
    if ((c >= 0x100 && c <= 0x137 && c != 0x130) || (c >= 0x14a && c <= 0x177))
        return c | 1;
    if ((c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17e))
        return c + (c & 1);
    return c;
}

bool seed_parse(Seed *seed, const char *text, Error *error)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length && strchr(" \t\r\n", text[length - 1]))
        length--;
    if (length == 0)
        return FAIL(error, STATUS_USAGE, "the seed is empty; give a number or any text");
    if (length >= SEED_SIZE)
        return FAIL(error, STATUS_USAGE, "the seed is too long; keep it to %d bytes",
                    SEED_SIZE - 1);
    if (text_fault(text, length))
        return FAIL(error, STATUS_USAGE, "the seed is not printable UTF-8 text; type another");

    *seed = (Seed){0};
    for (const char *next = text; next < text + length;) {
        size_t offset = next - text;
        int character = text_next(&next);
        char bytes[5];
        int size = text_encode(character == '\t' ? ' ' : lower_case(character), bytes);
        memcpy(seed->text + offset, bytes, size);
    }
    uint64_t number;
    if (as_number(seed->text, &number))
        *seed = seed_from_number(number);
    return true;
}

Seed seed_from_number(uint64_t number)
{
    Seed seed = {0};
    snprintf(seed.text, sizeof seed.text, "%" PRIu64, number);
    return seed;
}

uint64_t seed_number(const Seed *seed)
{
    uint64_t number;
    return as_number(seed->text, &number) ? number : hash_name(HASH_START, seed->text);
}
