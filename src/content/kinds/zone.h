/* zone.h - a stretch of the journey with its own look, furnishings and music. */
#ifndef CONTENT_KINDS_ZONE_H
#define CONTENT_KINDS_ZONE_H

#include "content/kinds/piece.h"
#include "content/kinds/story.h"
#include "content/kinds/tile.h"

typedef struct {
    Block block;
    const char *name;
    Id music;
    bool daylight;    /* every cell is lit, and clouds drift over */
    Rgb ambient;      /* the colour of daylight, or else of the gloom that memory is drawn in */
    TextList rumbles; /* told now and then */
    int rumble_every; /* turns between them, on average */
    bool tremors;     /* the ground shakes as they are told */
    Id backdrop;      /* a sprite, behind battles */
    Id chest;         /* the scene that its chests open */
    IdList pieces;
    Features features; /* laid after the floor's own */
    IdList skins;
    Id tile_by_code[GLYPH_COUNT]; /* derived: Content's, with the skins laid over it */
} Zone;

CONTENT_GETTER(zone_of, Zone, KIND_ZONE)

/* A tile as it looks and is named here. Its rules are always those of tile_coded. */
static inline const Tile *zone_tile(const Content *content, const Zone *zone, char code)
{
    return tile_of(content, zone->tile_by_code[code & (GLYPH_COUNT - 1)]);
}

#endif
