#include "base/nearest.h"

#include "base/buffer.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST = 48, SHORTEST_PREFIX = 3 };

/* Swapping two neighbours counts as one slip. */
static int edit_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, LONGEST), columns = (int)strnlen(b, LONGEST);
    int slips[LONGEST + 1][LONGEST + 1];
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (!i || !j) {
                slips[i][j] = i + j;
                continue;
            }
            char x = text_lower(a[i - 1]), y = text_lower(b[j - 1]);
            slips[i][j] = min_int(slips[i - 1][j - 1] + (x != y),
                                  min_int(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && x == text_lower(b[j - 2]) && y == text_lower(a[i - 2]))
                slips[i][j] = min_int(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    }
    return slips[rows][columns];
}

void nearest_offer(Nearest *nearest, const char *name)
{
    if (nearest->count < NEAREST_MOST_LISTED)
        nearest->names[nearest->count] = name;
    nearest->count++;
    int length = (int)strnlen(nearest->word, LONGEST);
    int distance = edit_distance(nearest->word, name);
    bool is_near = distance <= length / 3 ||
                   (length >= SHORTEST_PREFIX && strncasecmp(nearest->word, name, length) == 0);
    if (is_near && (!nearest->best || distance < nearest->distance)) {
        nearest->best = name;
        nearest->distance = distance;
    }
}

Nearest nearest_among(const char *word, const char *const *names)
{
    Nearest nearest = {.word = word};
    for (; *names; names++)
        nearest_offer(&nearest, *names);
    return nearest;
}

Advice nearest_advice(Nearest nearest, const char *otherwise)
{
    Buffer words = {0};
    if (nearest.best)
        buffer_printf(&words, "did you mean '%s'?", nearest.best);
    for (int i = 0; nearest.count <= NEAREST_MOST_LISTED && i < nearest.count; i++) {
        const char *opening = nearest.best ? " Choose from " : "choose from ";
        buffer_add(&words, !i ? opening : i + 1 < nearest.count ? ", " : " or ");
        buffer_add(&words, nearest.names[i]);
    }
    Advice advice;
    snprintf(advice.text, sizeof advice.text, "%s", words.length ? words.bytes : otherwise);
    buffer_free(&words);
    return advice;
}
