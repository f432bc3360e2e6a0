#include "content/kinds/piece.h"

#include "base/geometry.h"
#include "content/kinds/tile.h"

#define SIZE(most, usual) \
    KEY(Feature, size, "size", VALUE_RANGE), .min = 1, .max = (most), .fallback = (usual)

static const Key water_args[] = {
    {SIZE(9, 2)},
    {KEY(Feature, shore, "shore", VALUE_REF), .kind = KIND_TILE},
    {KEY(Feature, bridges, "bridges", VALUE_NUMBER), .max = 9},
    {0},
};
static const Key patch_args[] = {{SIZE(9, 2)}, {0}};
static const Key stud_args[] = {{SIZE(9, 1)}, {0}};

const Phrase feature_phrases[] = {
    [FEATURE_RIVER] = {"river", water_args}, [FEATURE_LAKE] = {"lake", water_args},
    [FEATURE_PATCH] = {"patch", patch_args}, [FEATURE_SCATTER] = {"scatter", NULL},
    [FEATURE_STUD] = {"stud", stud_args},    {0},
};

const Key feature_args[] = {
    {KEY(Feature, tile, "tile", VALUE_REF), .flags = IS_BARE, .kind = KIND_TILE},
    {KEY(Feature, count, "count", VALUE_RANGE), .max = 99, .fallback = 1},
    {0},
};

void features_check(Reader *reader, const Features *features)
{
    const Content *content = reader_content(reader);
    if (features->count > MAX_FEATURES)
        reader_fault(reader, "there are %d features; keep at most %d", features->count,
                     MAX_FEATURES);
    FOR_EACH (feature, *features) {
        if (tile_of(content, feature->tile)->code == CODE_DOOR ||
            tile_of(content, feature->shore)->code == CODE_DOOR)
            reader_fault(reader, "a floor has only one door; make this feature of another tile");
        if (tile_of(content, feature->tile)->is_made || tile_of(content, feature->shore)->is_made)
            reader_fault(reader, "a feature needs a tile that has a code; give it one");
    }
}

bool drawing_check(Reader *reader, Kind kind, const Block *block, const Picture *art,
                   const char *marks)
{
    int faulty_row = -1;
    FOR_EACH_XY (x, y, ((Rect){0, 0, art->width, art->height})) {
        char code = picture_at(art, x, y);
        if (y == faulty_row || code == ' ' || strchr(marks, code) ||
            (code != CODE_DOOR && tile_drawn(reader_content(reader), code)->code))
            continue;
        faulty_row = y;
        reader_point_at(reader, block, art->line + y);
        reader_fault(reader,
                     "a %s cannot hold '%c' (column %d); use a tile's code, a space, or one of %s",
                     kind_name(kind), code, x + 1, marks);
    }
    return faulty_row < 0;
}

static void check(Reader *reader, void *block)
{
    const Piece *piece = block;
    drawing_check(reader, KIND_PIECE, &piece->block, &piece->art,
                  (char[]){MARK_CHEST, MARK_SCENE, MARK_SPAWNER, 0});
}

static const Key keys[] = {
    {KEY(Piece, art, "art", VALUE_PICTURE), .flags = IS_REQUIRED, .max = PIECE_MAX_SIDE},
    {0},
};

const KindSpec piece_kind = {
    .name = "piece", .part = PART_RULES, .size = sizeof(Piece), .keys = keys, .check = check};
