#include "ui/map/symbols.h"

#include "ui/widgets/glyph.h"
#include "view/theme.h"

const Symbol map_symbols[SYMBOL_COUNT] = {
    [SYMBOL_PARTY] = {"@", "@", 0xffffff, "your party"},
    [SYMBOL_KEY] = {"<", "♀", THEME_GOLD, "the key"},
    [SYMBOL_SPAWNER] = {"&", "&", 0xd787d7, "a burrow, which sends out packs"},
    [SYMBOL_CACHE] = {"$", "$", 0xd7af5f, "a pack's gold"},
    [SYMBOL_FIREBALL] = {")", "●", 0xffffaf, "a fireball"},
    [SYMBOL_LANDING] = {"!", "◎", 0xd7ffff, "where a stalker will land"},
};

const Symbol stance_symbols[STANCE_COUNT] = {
    [STANCE_ASLEEP] = {"", "☾", THEME_MANA, "asleep"},
    [STANCE_IDLE] = {"", "", THEME_MANA, "idle"},
    [STANCE_PATROLLING] = {"", "", THEME_TEXT, "patrolling"},
    [STANCE_NOTICING] = {"!", "!", THEME_WARNING, "noticing you, but still unaware"},
    [STANCE_FOLLOWING] = {"!!", "!!", THEME_BAD, "after you"},
    [STANCE_SEARCHING] = {"!?", "!?", THEME_WARNING, "has lost you, and is searching"},
    [STANCE_ATTACKING] = {"!!", "!!", THEME_BAD, "after you"},
    [STANCE_FLEEING] = {"", "«", THEME_GOOD, "running away"},
    [STANCE_DAZED] = {"8", "8", THEME_GOOD, "helpless for so many turns"},
    [STANCE_HELD] = {"8", "8", THEME_HINT, "helpless for so many turns"},
    [STANCE_AIMING] = {"!!", "!!", THEME_BAD, "after you"},
};

int sign_drawn(int sign)
{
    return max_int(glyph_safe(sign), ' ');
}

int glyph_or_sign(const App *app, int glyph, const Signs *signs)
{
    return signs->count && !app_is_ascii(app) ? sign_drawn(signs->variants[0]) : glyph;
}

int sighting_glyph(const Content *content, const Sighting *sighting)
{
    return sighting->pack ? pack_of(content, sighting->pack)->glyph
                          : stalker_of(content, sighting->stalker)->glyph;
}

Rgb sighting_color(const Content *content, const Sighting *sighting)
{
    return sighting->pack ? pack_of(content, sighting->pack)->color
                          : stalker_of(content, sighting->stalker)->color;
}
