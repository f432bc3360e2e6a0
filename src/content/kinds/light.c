#include "content/kinds/light.h"

#include "content/kinds/ability.h"
#include "content/reader/schema.h"

#define TURNS(member) KEY(Light, member, #member, VALUE_NUMBER), .max = TIMER_MAX_TURNS

static const Key keys[] = {
    {KEY(Light, name, "name", VALUE_TEXT)},
    {KEY(Light, text, "text", VALUE_TEXT)},
    {KEY(Light, color, "color", VALUE_COLOR), .fallback = 0xffffff},
    {KEY(Light, radius, "radius", VALUE_NUMBER), .flags = IS_REQUIRED, .min = 1,
     .max = LIGHT_MAX_RADIUS},
    {KEY(Light, strength, "strength", VALUE_NUMBER), .flags = IS_COSMETIC, .min = 1, .max = 200,
     .fallback = 100},
    {KEY(Light, flicker, "flicker", VALUE_NUMBER), .flags = IS_COSMETIC, .max = 100},
    {KEY(Light, token, "token", VALUE_NAME), .names = element_names},
    {TURNS(lasts), .min = 1, .fallback = 1},
    {TURNS(cooldown)},
    {TURNS(first)},
    {KEY(Light, most, "most", VALUE_NUMBER), .min = 1, .max = LIGHT_MAX_PLACED, .fallback = 1},
    {KEY(Light, reach, "reach", VALUE_NUMBER), .max = LIGHT_MAX_RADIUS},
    {TURNS(holds)},
    {KEY(Light, heals, "heals", VALUE_NUMBER), .max = 100},
    {0},
};

const KindSpec light_kind = {
    .name = "light", .part = PART_RULES, .size = sizeof(Light), .keys = keys};
