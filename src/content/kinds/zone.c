#include "content/kinds/zone.h"

#include <string.h>

static const Key keys[] = {
    {KEY(Zone, name, "name", VALUE_TEXT), .flags = IS_REQUIRED},
    {KEY(Zone, music, "music", VALUE_REF), .kind = KIND_TRACK},
    {KEY(Zone, daylight, "daylight", VALUE_FLAG)},
    {KEY(Zone, ambient, "ambient", VALUE_COLOR), .fallback = 0x505868},
    {KEY(Zone, rumbles, "rumble", VALUE_TEXT), .flags = IS_REPEATED},
    {KEY(Zone, rumble_every, "rumble-every", VALUE_NUMBER), .min = 10, .max = 9999,
     .fallback = 120},
    {KEY(Zone, tremors, "tremors", VALUE_FLAG), .flags = IS_COSMETIC},
    {KEY(Zone, backdrop, "backdrop", VALUE_REF), .kind = KIND_SPRITE},
    {KEY(Zone, chest, "chest", VALUE_REF), .kind = KIND_SCENE},
    {KEY(Zone, pieces, "pieces", VALUE_REF), .flags = IS_LISTED, .kind = KIND_PIECE},
    {FEATURES_KEY(Zone)},
    {KEY(Zone, skins, "skins", VALUE_REF), .flags = IS_LISTED | IS_COSMETIC, .kind = KIND_TILE},
    {0},
};

static void check(Reader *reader, void *block)
{
    const Content *content = reader_content(reader);
    Zone *zone = block;
    memcpy(zone->tile_by_code, content->tile_by_code, sizeof zone->tile_by_code);
    FOR_EACH (skin, zone->skins)
        zone->tile_by_code[tile_of(content, *skin)->code] = *skin;
    features_check(reader, &zone->features);
}

const KindSpec zone_kind = {
    .name = "zone", .part = PART_RULES, .size = sizeof(Zone), .keys = keys, .check = check};
