#include "content/kinds/signs.h"

#include "base/text.h"

#include <string.h>

/* Returns how many characters the word has, or more than `most` if it will not do. */
static int read_word(const char **text, int *characters, int most)
{
    int count = 0;
    for (*text += strspn(*text, " "); **text && **text != ' '; count++) {
        int character = text_next(text);
        if (count == most || character >= GLYPH_FIRST_WIDE)
            return most + 1;
        characters[count] = character;
    }
    return count;
}

void signs_check(Reader *reader, Signs *signs, const char *glyphs)
{
    const char *text = signs->text;
    size_t length = strcspn(text, " ");
    *signs = (Signs){.text = text};
    if (!length || length != strlen(glyphs) || strncmp(text, glyphs, length) != 0)
        return;
    text += length;
    int count = read_word(&text, signs->variants, SIGNS_MAX);
    int halves = read_word(&text, signs->pair, 2);
    if (count < 1 || count > SIGNS_MAX || (halves != 0 && halves != 2) || *text)
        reader_fault(reader,
                     "'signs' cannot be '%s'; give the glyphs, up to %d narrow characters "
                     "to draw instead, and perhaps a pair",
                     signs->text, SIGNS_MAX);
    else
        signs->count = count;
}
