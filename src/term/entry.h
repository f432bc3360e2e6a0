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

/* Built from entries.ti. */
extern const char compiled_basic[], compiled_indexed[], compiled_direct[];

/* In those for 256 colours and more, the number of the terminal's own paper, and the ink that is
 * left in hand: that of the map's count of turns, with which a step begins. */
enum { ENTRY_OWN_PAPER = 1, ENTRY_RESTING_INK = 245 };

/* From the environment and what the terminal has shown that it has, unless a depth is asked for. */
Entry entry_choose(ColorDepth wanted, bool has_true_color);

/* The system's nearest to one of our own, for an ncurses that will not read ours: some ignore
 * $TERMINFO for root. */
Entry entry_stock(Entry own);

/* For a value of TERM, or the name that a terminal gives when asked. */
bool entry_name_has_true_color(const char *name);

bool entry_is_addressable(void);

/* Takes up the user's character set, and says whether it is UTF-8. */
bool entry_use_locale(void);

#endif
