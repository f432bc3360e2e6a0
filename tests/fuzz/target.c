/* A libFuzzer target, built once for each reader with -DREADER=hostile_NAME. */
#include "base/rng.h"
#include "record/state.h"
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

static void set_any_field(Rng *rng, const Field *fields, char *owner)
{
    int count = 0;
    while (fields[count].name)
        count++;
    /* Most of a game is in the last fields of its tables. */
    int index = rng_below(rng, count);
    const Field *field = &fields[rng_chance(rng, 40) ? max_int(0, count - 1 - index % 3) : index];
    char *value =
        owner + field->offset + field->size * rng_below(rng, clamp_int(field->count, 1, 8));
    int *number = (int *)value, names = 0;
    switch (field->type) {
    case FIELD_STRUCT:
        set_any_field(rng, field->fields, value);
        break;
    case FIELD_INT:
        *number = rng_chance(rng, 50) ? field->max : field->min ? field->min : 1;
        break;
    case FIELD_FLAG:
        *value = true;
        break;
    case FIELD_NAME:
        while (field->names[names])
            names++;
        *number = rng_below(rng, names);
        break;
    case FIELD_ID:
        *number = 1 + rng_below(rng, hostile_content()->tables[field->kind].count);
        break;
    case FIELD_POS:
        number[0] = rng_below(rng, MAP_MAX_WIDTH);
        number[1] = rng_below(rng, MAP_MAX_HEIGHT);
        break;
    default:
        break;
    }
}

/* Adds outcomes that are each in range, but that no game would lead to. */
static size_t add_odd_fields(uint8_t *bytes, size_t length, size_t room, size_t start, Rng *rng)
{
    static Game game;
    Buffer lines = {0};
    memset(&game, 0, sizeof game);
    for (int i = rng_below(rng, 6); i >= 0; i--)
        set_any_field(rng, game_fields, (char *)&game);
    state_write_all(&lines, &game, hostile_content());
    while (start + 5 < length && memcmp(bytes + start, "= end", 5) != 0)
        start++;
    length = splice(bytes, length, room, start, start, buffer_text(&lines));
    buffer_free(&lines);
    return length;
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
    if (READER == hostile_recording && rng_chance(&rng, 50))
        return add_odd_fields(bytes, length, room, start, &rng);
    size_t end = kind == 1 ? find_run(bytes, length, &start, "\n", false)
                           : find_run(bytes, length, &start, "0123456789", true);
    return splice(bytes, length, room, start, end,
                  kind == 1 ? "" : numbers[rng_below(&rng, COUNT_OF(numbers))]);
}
