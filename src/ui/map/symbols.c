#include "ui/map/symbols.h"

#include "view/theme.h"

const Symbol map_symbols[SYMBOL_COUNT] = {
    [SYMBOL_PARTY] = {"@", 0xffffff, "your party"},
    [SYMBOL_KEY] = {"k", THEME_GOLD, "the key"},
    [SYMBOL_SPAWNER] = {"&", 0xd787d7, "a burrow, which sends out packs"},
    [SYMBOL_CACHE] = {"$", 0xd7af5f, "a pack's gold"},
    [SYMBOL_FIREBALL] = {"o", 0xffffaf, "a fireball"},
    [SYMBOL_LANDING] = {"X", 0xd7ffff, "where a stalker will land"},
};

const Symbol stance_symbols[STANCE_COUNT] = {
    [STANCE_ASLEEP] = {"z", THEME_MANA, "above a pack: asleep"},
    [STANCE_IDLE] = {"_", THEME_MANA, "above a stalker: idle"},
    [STANCE_PATROLLING] = {"", THEME_TEXT, "patrolling"},
    [STANCE_NOTICING] = {"?", THEME_WARNING, "noticing you, but still unaware"},
    [STANCE_FOLLOWING] = {"!", THEME_BAD, "following you"},
    [STANCE_SEARCHING] = {"??", THEME_WARNING, "has lost you, and is searching"},
    [STANCE_ATTACKING] = {"!!", THEME_BAD, "attacking"},
    [STANCE_FLEEING] = {"<<", THEME_GOOD, "running away"},
    [STANCE_DAZED] = {"**", THEME_GOOD, "dazed"},
    [STANCE_HELD] = {"8", THEME_HINT, "held, for so many turns"},
    [STANCE_AIMING] = {">>", THEME_BAD, "about to teleport"},
};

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
