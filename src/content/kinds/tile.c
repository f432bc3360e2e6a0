#include "content/kinds/tile.h"

#include "content/kinds/ability.h"
#include "content/reader/schema.h"

#include <string.h>

static const char *const motions[] = {"still", "ripple", "flicker", "twinkle", "sway", NULL};

static const Key keys[] = {
    {KEY(Tile, code, "code", VALUE_GLYPH)},
    {KEY(Tile, skin, "skin", VALUE_FLAG)},
    {KEY(Tile, name, "name", VALUE_TEXT), .flags = IS_REQUIRED},
    {KEY(Tile, text, "text", VALUE_TEXT)},
    {KEY(Tile, solid, "solid", VALUE_FLAG)},
    {KEY(Tile, opaque, "opaque", VALUE_FLAG)},
    {KEY(Tile, wall, "wall", VALUE_FLAG)},
    {KEY(Tile, wets, "wets", VALUE_FLAG)},
    {KEY(Tile, bridge, "bridge", VALUE_REF), .kind = KIND_TILE},
    {KEY(Tile, token, "token", VALUE_NAME), .names = element_names},
    {KEY(Tile, radius, "radius", VALUE_NUMBER), .max = TILE_MAX_RADIUS},
    {KEY(Tile, dims, "dims", VALUE_NUMBER), .max = TILE_MAX_RADIUS},
    {KEY(Tile, lasts, "lasts", VALUE_NUMBER), .max = 999},
    {KEY(Tile, then, "then", VALUE_REF), .kind = KIND_TILE},
    {KEY(Tile, sheds, "sheds", VALUE_REF), .kind = KIND_FORCE},
    {KEY(Tile, harm, "harm", VALUE_NUMBER), .max = 100},
    {KEY(Tile, stuns, "stuns", VALUE_NUMBER), .max = 99},
    {KEY(Tile, status, "status", VALUE_REF), .kind = KIND_STATUS},
    {KEY(Tile, glyphs, "glyphs", VALUE_TEXT)},
    {SIGNS_KEY(Tile)},
    {KEY(Tile, turns, "turns", VALUE_FLAG), .flags = IS_COSMETIC},
    {KEY(Tile, fills, "fills", VALUE_FLAG), .flags = IS_COSMETIC},
    {KEY(Tile, large, "large", VALUE_PICTURE), .flags = IS_COSMETIC, .max = 2},
    {KEY(Tile, color, "color", VALUE_COLOR), .fallback = 0xa0a0a0},
    {KEY(Tile, shade, "shade", VALUE_COLOR)},
    {KEY(Tile, paper, "paper", VALUE_COLOR)},
    {KEY(Tile, shadow, "shadow", VALUE_COLOR)},
    {KEY(Tile, light, "light", VALUE_COLOR)},
    {KEY(Tile, flicker, "flicker", VALUE_NUMBER), .flags = IS_COSMETIC, .max = 100},
    {KEY(Tile, motion, "motion", VALUE_NAME), .flags = IS_COSMETIC, .names = motions},
    {KEY(Tile, height, "height", VALUE_NUMBER), .flags = IS_COSMETIC, .max = TILE_MAX_HEIGHT},
    {KEY(Tile, slope, "slope", VALUE_NUMBER), .flags = IS_COSMETIC, .max = 100},
    {KEY(Tile, canopy, "canopy", VALUE_FLAG), .flags = IS_COSMETIC},
    {0},
};

bool code_is_mark(int code)
{
    static const char marks[] = {MARK_START,  MARK_KEY,     MARK_SPAWNER, MARK_GUARD,
                                 MARK_ROAMER, MARK_STALKER, MARK_SCENE,   MARK_CHEST};
    return memchr(marks, code, sizeof marks);
}

/* The last code that no tile has, or 0. Only ids are stored of such tiles, so it may differ from
 * one mod to another. */
static int spare_code(const Content *content)
{
    bool is_taken[GLYPH_COUNT] = {false};
    FOR_EACH_BLOCK (id, content, KIND_TILE)
        is_taken[tile_of(content, id)->code] = true;
    int code = '~';
    while (code > ' ' && (is_taken[code] || code_is_mark(code)))
        code--;
    return code > ' ' ? code : 0;
}

static void check_passing(Reader *reader, Tile *tile)
{
    tile->is_made = !tile->code;
    if (tile->is_made && (tile->skin || !*tile->glyphs))
        reader_fault(reader,
                     "tile '%s' has no 'code'; add that line, or give 'glyphs' to a tile "
                     "that only changes make",
                     tile->block.id);
    else if (tile->is_made && !(tile->code = spare_code(reader_content(reader))))
        reader_fault(reader, "no code is left for this tile; remove some tiles");
    if ((tile->sheds || tile->then) && !tile->lasts)
        reader_fault(reader, "'sheds' and 'then' are for a tile that passes; add 'lasts: TURNS'");
}

static void check(Reader *reader, void *block)
{
    Tile *tile = block;
    check_passing(reader, tile);
    if (code_is_mark(tile->code))
        reader_fault(reader, "the code '%c' marks something else in a drawn floor; choose another",
                     tile->code);
    if (!*tile->glyphs)
        tile->glyphs = arena_text(&reader_content(reader)->arena, &(char){(char)tile->code}, 1);
    for (const char *glyph = tile->glyphs; *glyph; glyph++) {
        if ((unsigned char)*glyph > '~') {
            reader_fault(reader, "'glyphs' is not plain ASCII; use only ASCII characters");
            break;
        }
    }
    signs_check(reader, &tile->signs, tile->glyphs);
    if (tile->turns && strlen(tile->glyphs) < 2)
        reader_fault(reader, "a tile that turns needs two glyphs; give upright, then flat");
    if (tile->bridge && tile_of(reader_content(reader), tile->bridge)->solid)
        reader_fault(reader, "'bridge' names a solid tile; name one that can be walked on");
    tile->shade = tile->shade ? tile->shade : tile->color;
    tile->paper = tile->paper ? tile->paper : rgb_scale(tile->color, 45);
    tile->shadow = tile->shadow ? tile->shadow : rgb_scale(tile->paper, 68);
    tile->light = tile->light ? tile->light : tile->color;
}

static bool same_rules(const Tile *a, const Tile *b)
{
    return a->solid == b->solid && a->opaque == b->opaque && a->wets == b->wets &&
           a->token == b->token && a->radius == b->radius && a->dims == b->dims;
}

static void check_rules(Reader *reader, const Content *content, const Tile *tile)
{
    const Tile *model = tile_coded(content, (char)tile->code);
    bool must_block = tile->code == CODE_WALL || tile->code == CODE_DOOR;
    reader_point_at(reader, &tile->block, tile->block.line);
    if (tile_of(content, tile->bridge)->is_made)
        reader_fault(reader, "'bridge' names a tile with no code; give it one");
    if (!tile->skin && model != tile)
        reader_fault(reader, "tile '%s' already has the code '%c'; change it, or add 'skin: yes'",
                     model->block.id, tile->code);
    else if (!model->code || !same_rules(tile, model))
        reader_fault(reader, "a skin may change only how a tile looks; start it with 'like: TILE' "
                             "and keep that tile's code and rules");
    else if ((must_block || tile->code == CODE_FLOOR) && tile->solid != must_block)
        reader_fault(reader, "the generators rely on '%c' being %s; restore 'solid'", tile->code,
                     must_block ? "solid" : "walkable");
}

static void check_all(Reader *reader, Content *content)
{
    Tile *blank = (Tile *)block_at(content, KIND_TILE, 0);
    blank->solid = blank->opaque = true;
    blank->name = blank->text = "";
    blank->glyphs = " ";
    FOR_EACH_BLOCK (id, content, KIND_TILE) {
        const Tile *tile = tile_of(content, id);
        if (!tile->skin && !content->tile_by_code[tile->code])
            content->tile_by_code[tile->code] = id;
    }
    FOR_EACH_BLOCK (id, content, KIND_TILE)
        check_rules(reader, content, tile_of(content, id));
    static const char needed[] = {CODE_WALL, CODE_FLOOR, CODE_DOOR};
    for (int i = 0; i < COUNT_OF(needed); i++) {
        if (!tile_coded(content, needed[i])->code)
            reader_fault(reader, "no tile has the code '%c'; give it back", needed[i]);
    }
}

const KindSpec tile_kind = {.name = "tile",
                            .part = PART_RULES,
                            .size = sizeof(Tile),
                            .keys = keys,
                            .check = check,
                            .check_all = check_all};
