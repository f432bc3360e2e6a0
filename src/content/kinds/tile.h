/* tile.h - what a cell of a floor is made of. A map stores only each tile's code. */
#ifndef CONTENT_KINDS_TILE_H
#define CONTENT_KINDS_TILE_H

#include "content/content.h"
#include "content/kinds/signs.h"

/* The three tiles that every generator needs. */
enum { CODE_WALL = '#', CODE_FLOOR = '.', CODE_DOOR = '+' };

/* What stands on plain floor in a drawn or printed map. No tile may have these codes. */
enum {
    MARK_START = '@',
    MARK_KEY = 'k',
    MARK_SPAWNER = '&',
    MARK_GUARD = 'g',
    MARK_ROAMER = 'r',
    MARK_STALKER = 's',
    MARK_SCENE = '?',
    MARK_CHEST = '$'
};

enum { TILE_MAX_RADIUS = 12, TILE_MAX_HEIGHT = 9 };

/* Ambient motion; none of it affects play. */
typedef enum {
    MOTION_STILL,
    MOTION_RIPPLE,  /* slow waves from color to shade */
    MOTION_FLICKER, /* quick changes of glyph and colour */
    MOTION_TWINKLE, /* a rare flash of shade */
    MOTION_SWAY     /* a gust changes the glyph now and then */
} Motion;

typedef struct {
    Block block;
    int code;
    bool skin; /* only a zone's look for the tile with this code; its rules are that tile's */
    const char *name, *text;

    bool solid;  /* blocks walking */
    bool opaque; /* blocks sight and light */
    bool wall;   /* has a face and a top, and can hold a door */
    bool wets;
    Id bridge;  /* what it becomes where a way must cross it; none: plain floor */
    int token;  /* the Element that a battle beside it opens with */
    int radius; /* of its light; 0 for none */
    int dims;   /* its light fades once the party is within this many cells; 0 for never */

    int lasts;    /* turns, when a change has made it; 0 for good */
    Id then;      /* what follows it; none: what was there before */
    Id sheds;     /* the force with which it strikes its neighbours while it lasts */
    int harm;     /* percent of life, each turn, to whoever stands on it */
    int stuns;    /* turns, a pack or stalker */
    Id status;    /* that a pack which has stood on it starts a battle with */
    bool is_made; /* it has no code of its own, so only a change can put it on a floor */

    const char *glyphs; /* never empty; map_variant picks one */
    Signs signs;
    bool turns;        /* the glyphs are upright, flat and perhaps corner, not variants */
    bool fills;        /* it is a surface, not a thing that stands on the ground */
    Picture large;     /* in place of the glyphs, where a tile has two columns; may be empty */
    Rgb color, shade;  /* cells vary between these two */
    Rgb paper, shadow; /* behind it by day, in the sun and under a cloud */
    Rgb light;
    int flicker; /* percent by which its light wavers */
    int motion;
    int height;  /* above the street, in rows, for cloud shadows */
    int slope;   /* percent: 0 level, 100 upright */
    bool canopy; /* shades the cell below it */
} Tile;

CONTENT_GETTER(tile_of, Tile, KIND_TILE)

/* The rules for any code. Code 0 and unknown codes give the blank tile, which is solid, opaque
 * and drawn as a space. */
static inline const Tile *tile_coded(const Content *content, char code)
{
    return tile_of(content, content->tile_by_code[code & (GLYPH_COUNT - 1)]);
}

/* The same for a code in a picture, where the tiles that only changes make count as unknown. */
static inline const Tile *tile_drawn(const Content *content, char code)
{
    return tile_coded(content, code)->is_made ? tile_of(content, 0) : tile_coded(content, code);
}

bool code_is_mark(int code);

#endif
