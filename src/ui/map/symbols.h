/* symbols.h - how things that are not tiles look on the map. Letters are creatures, digits
 * are turns left, and `!` is a warning. */
#ifndef UI_MAP_SYMBOLS_H
#define UI_MAP_SYMBOLS_H

#include "game/map_query.h"
#include "ui/app.h"

typedef struct {
    const char *glyphs; /* up to two */
    const char *signs;  /* the same, for UTF-8 */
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

/* Drawn above a pack or stalker. Some have no glyphs, and a digit stands for the turns left. */
extern const Symbol stance_symbols[STANCE_COUNT];

static inline const char *symbol_text(const App *app, const Symbol *symbol)
{
    return app_is_ascii(app) ? symbol->glyphs : symbol->signs;
}

/* A character from the data, made safe for a cell. */
int sign_drawn(int sign);

/* A glyph, or its first sign where the terminal has those. */
int glyph_or_sign(const App *app, int glyph, const Signs *signs);

/* A pack's or stalker's own. */
int sighting_glyph(const Content *content, const Sighting *sighting);
Rgb sighting_color(const Content *content, const Sighting *sighting);

#endif
