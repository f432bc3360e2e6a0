/* signs.h - what a UTF-8 terminal draws on the map in place of ASCII glyphs. The line names the
 * glyphs that it stands for, so a mod that changes those is not overruled by it. */
#ifndef CONTENT_KINDS_SIGNS_H
#define CONTENT_KINDS_SIGNS_H

#include "content/reader/schema.h"

enum { SIGNS_MAX = 4 };

typedef struct {
    const char *text; /* the glyphs, their signs, and perhaps a pair */
    int count;        /* 0: the glyphs are drawn as they are */
    int variants[SIGNS_MAX];
    int pair[2]; /* for a cell of two columns, or 0 */
} Signs;

#define SIGNS_KEY(Type) KEY(Type, signs.text, "signs", VALUE_TEXT), .flags = IS_COSMETIC

/* Fills in the rest from `text`. */
void signs_check(Reader *reader, Signs *signs, const char *glyphs);

#endif
