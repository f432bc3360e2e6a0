#include "content/kinds/stalker.h"

#include "content/kinds/phrases.h"

#define PERCENT(member, name) KEY(Stalker, member, name, VALUE_NUMBER), .max = 100
#define CELLS(member, name) \
    KEY(Stalker, member, name, VALUE_NUMBER), .min = 1, .max = FIREBALL_MAX_FLIGHT

static const Key keys[] = {
    {NAME_KEY(Stalker)},
    {KEY(Stalker, text, "text", VALUE_TEXT)},
    {KEY(Stalker, glyph, "glyph", VALUE_GLYPH), .flags = IS_COSMETIC, .fallback = 'S'},
    {KEY(Stalker, color, "color", VALUE_COLOR), .fallback = 0xffffff},
    {KEY(Stalker, mind, "mind", VALUE_REF), .flags = IS_REQUIRED, .kind = KIND_MIND},
    {KEY(Stalker, light, "light", VALUE_REF), .kind = KIND_LIGHT},
    {PERCENT(harm, "harm")},
    {PERCENT(drain, "drain")},
    {PERCENT(fireball_harm, "fireball-harm")},
    {CELLS(fireball_speed, "fireball-speed"), .fallback = 2},
    {CELLS(fireball_flight, "fireball-flight"), .fallback = 12},
    {KEY(Stalker, fireball_light, "fireball-light", VALUE_REF), .kind = KIND_LIGHT},
    {KEY(Stalker, sheds, "sheds", VALUE_REF), .kind = KIND_FORCE},
    {0},
};

const KindSpec stalker_kind = {
    .name = "stalker", .part = PART_RULES, .size = sizeof(Stalker), .keys = keys};
