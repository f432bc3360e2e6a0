/* entry.h - finds out what the terminal can do, and picks the terminfo entry to drive it with. */
#ifndef TERM_ENTRY_H
#define TERM_ENTRY_H

#include "ui/settings.h"

typedef struct {
    const char *name;
    const char *compiled; /* a value for $TERMINFO, when the entry is one of ours */
    ColorDepth depth;     /* never DEPTH_AUTO */
    bool addressable;     /* false for TERM=dumb and its like */
    bool ansi;            /* ignores control sequences that it does not know */
    bool console;         /* the Linux console or a DEC terminal: dark, with few glyphs */
} Entry;

/* From TERM, COLORTERM and NO_COLOR, unless a depth is asked for. */
Entry entry_choose(ColorDepth wanted);

bool entry_is_addressable(void);

/* Takes up the user's character set, and says whether it is UTF-8. */
bool entry_use_locale(void);

#endif
