/* symbols.h - how things that are not tiles look on the map. */
#ifndef UI_MAP_SYMBOLS_H
#define UI_MAP_SYMBOLS_H

#include "game/map_query.h"

typedef struct {
    const char *glyphs; /* one or two */
    Rgb color;
    const char *name;
} Symbol;

typedef enum {
    SYMBOL_PARTY,
    SYMBOL_KEY,
    SYMBOL_SPAWNER,
    SYMBOL_CACHE,
    SYMBOL_FIREBALL,
    SYMBOL_LANDING,
    SYMBOL_COUNT
} SymbolKind;

extern const Symbol map_symbols[SYMBOL_COUNT];

/* Drawn above a pack or stalker. Patrolling has no glyphs, and a held stalker shows its turns. */
extern const Symbol stance_symbols[STANCE_COUNT];

/* A pack's or stalker's own. */
int sighting_glyph(const Content *content, const Sighting *sighting);
Rgb sighting_color(const Content *content, const Sighting *sighting);

#endif
