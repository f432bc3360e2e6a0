#include "base/seed.h"

#include "base/buffer.h"
#include "base/hash.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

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
    if (word_to_unsigned(seed->text, &number))
        *seed = seed_from_number(number);
    return true;
}

/* What was typed before an editor made it handsome, or NULL if it was the same. */
static const char *as_typed(int character)
{
    if (character >= 0x2018 && character <= 0x201b)
        return "'";
    if ((character >= 0x201c && character <= 0x201f) || character == 0xab || character == 0xbb)
        return "\"";
    if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212)
        return "-";
    if (character == 0x2026)
        return "...";
    return text_is_hard_space(character) ? " " : text_is_invisible(character) ? "" : NULL;
}

static bool parse_unquoted(Seed *seed, const char *text, Error *error)
{
    if (!seed_parse(seed, text, error))
        return false;
    Seed quoted = *seed;
    char first = quoted.text[0], *last = quoted.text + strlen(quoted.text) - 1;
    if (first == '"' && !strchr(quoted.text + 1, '"'))
        return FAIL(
            error, STATUS_USAGE,
            "the seed opens a quote and does not close it; put plain double quotes around it");
    if ((first != '"' && first != '\'') || last == quoted.text || *last != first)
        return true;
    *last = '\0';
    return seed_parse(seed, quoted.text + 1, error);
}

bool seed_read(Seed *seed, const char *typed, Error *error)
{
    Buffer text = {0};
    for (const char *next = typed; *typed; typed = next) {
        const char *plain = as_typed(text_next(&next));
        buffer_add_bytes(&text, plain ? plain : typed,
                         plain ? strlen(plain) : (size_t)(next - typed));
    }
    bool ok = parse_unquoted(seed, buffer_text(&text), error);
    buffer_free(&text);
    return ok;
}

Seed seed_from_number(uint64_t number)
{
    Seed seed = {0};
    snprintf(seed.text, sizeof seed.text, "%" PRIu64, number);
    return seed;
}

Seed seed_revealed(const Seed *seed)
{
    return seed->secret ? seed_from_number(seed->secret) : *seed;
}

uint64_t seed_number(const Seed *seed)
{
    if (seed->secret)
        return seed->secret;
    uint64_t number;
    return word_to_unsigned(seed->text, &number) ? number : hash_name(HASH_START, seed->text);
}
