#include "term/pairs.h"

#include "base/memory.h"

#include <curses.h>
#include <limits.h>
#include <string.h>

#if NCURSES_VERSION_MAJOR * 100 + NCURSES_VERSION_MINOR < 601
#error "ncurses 6.1 or later is needed; run 'make deps'"
#endif

enum { PAIRS_A_CELL = 3, KNOWN = 128 };

/* In PairColors.fg. */
enum { UNDEFINED = -2 };

static uint32_t hash_of(int fg, int bg)
{
    return ((uint32_t)fg * 2654435761U + (uint32_t)bg) * 2246822519U >> 12;
}

static short *slot_for(const Pairs *pairs, int fg, int bg)
{
    for (uint32_t hash = hash_of(fg, bg);; hash++) {
        short *slot = &pairs->numbers[hash & (pairs->slots - 1)];
        if (!*slot || (pairs->colors[*slot].fg == fg && pairs->colors[*slot].bg == bg))
            return slot;
    }
}

static void define(Pairs *pairs, int number, PairColors colors)
{
    pairs->colors[number] = colors;
    *slot_for(pairs, colors.fg, colors.bg) = (short)number;
    pairs->free--;
    init_extended_pair(number, colors.fg, colors.bg);
}

/* To free or redefine one pair, ncurses searches the whole screen for it. Dropping them all is
 * quick, and the repaint that it then plans is needless if those on show come back as they were. */
static void keep_only(Pairs *pairs, const bool *is_kept)
{
    if (pairs->free < pairs->limit - 1) {
        PairColors plain;
        extended_pair_content(0, &plain.fg, &plain.bg);
        reset_color_pairs();
        assume_default_colors(plain.fg, plain.bg); /* pair 0 went with the rest */
        clearok(curscr, FALSE);
    }
    memset(pairs->numbers, 0, pairs->slots * sizeof *pairs->numbers);
    memset(pairs->known, 0, sizeof pairs->known);
    pairs->free = pairs->limit - 1;
    pairs->next = 1;
    for (int number = pairs->limit - 1; number > 0; number--) {
        if (is_kept && is_kept[number])
            define(pairs, number, pairs->colors[number]);
        else
            pairs->colors[number].fg = UNDEFINED;
    }
    pairs->free_when_kept = pairs->free;
}

void pairs_start(Pairs *pairs, int cells)
{
    bool has_any = pairs->free < pairs->limit - 1;
    pairs->limit = clamp_int(PAIRS_A_CELL * cells + 2, 1, clamp_int(COLOR_PAIRS, 1, SHRT_MAX));
    pairs->free = has_any ? -1 : pairs->limit - 1;
    for (pairs->slots = 2; pairs->slots < pairs->limit * 4 / 3 + 1;)
        pairs->slots *= 2;
    pairs->colors = memory_resize(pairs->colors, pairs->limit * sizeof *pairs->colors);
    pairs->numbers = memory_resize(pairs->numbers, pairs->slots * sizeof *pairs->numbers);
    pairs->colors[0] = (PairColors){COLOR_DEFAULT, COLOR_DEFAULT};
    keep_only(pairs, NULL);
}

void pairs_free(Pairs *pairs)
{
    free(pairs->colors);
    free(pairs->numbers);
    *pairs = (Pairs){0};
}

void pairs_keep(Pairs *pairs, const short *shown, int cells)
{
    if (pairs->limit == 1 || pairs->free >= cells || pairs->free > pairs->free_when_kept * 2 / 3)
        return;
    bool *is_kept = memory_new(pairs->limit * sizeof *is_kept);
    for (int i = 0; i < cells; i++)
        is_kept[shown[i]] = true;
    is_kept[1] = true; /* the background's */
    keep_only(pairs, is_kept);
    free(is_kept);
}

/* A window of more cells than there are pairs could fill them all, and then gets a recent one. */
static short pair_for(Pairs *pairs, Shade shade)
{
    short number = *slot_for(pairs, shade.fg, shade.bg);
    if (number)
        return number;
    if (pairs->free) {
        while (pairs->colors[pairs->next].fg != UNDEFINED)
            pairs->next++;
        define(pairs, pairs->next, (PairColors){shade.fg, shade.bg});
    }
    return (short)pairs->next;
}

Rendition pairs_rendition(Pairs *pairs, const Palette *palette, Cell cell)
{
    uint8_t attrs = (uint8_t)(cell.attrs | KNOWN);
    KnownCell *known = &pairs->known[(hash_of(cell.fg, cell.bg) + attrs) % PAIRS_KNOWN_CELLS];
    if (known->attrs != attrs || known->fg != cell.fg || known->bg != cell.bg) {
        Shade shade = palette_shade(palette, cell);
        short pair = palette->depth == DEPTH_NONE ? 0 : pair_for(pairs, shade);
        *known = (KnownCell){cell.fg, cell.bg, attrs, {pair, (uint8_t)shade.attrs}};
    }
    return known->rendition;
}
