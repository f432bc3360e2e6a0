#include "content/kinds/sprite.h"

#include "content/reader/schema.h"

static const Key ink_args[] = {
    {KEY(Paint, letter, "letter", VALUE_GLYPH), .flags = IS_BARE},
    {KEY(Paint, color, "color", VALUE_COLOR), .flags = IS_BARE},
    {KEY(Paint, swirl, "swirl", VALUE_FLAG)},
    {KEY(Paint, cycle, "cycle", VALUE_FLAG)},
    {0},
};

static const char *const flights[] = {"hover", "swoop", "drift", NULL};

static const Key keys[] = {
    {KEY(Sprite, art, "art", VALUE_PICTURE), .flags = IS_REQUIRED, .max = SPRITE_MAX_SIDE},
    {KEY(Sprite, mask, "mask", VALUE_PICTURE), .max = SPRITE_MAX_SIDE},
    {KEY(Sprite, inks, "ink", VALUE_ARGS), .flags = IS_REQUIRED | IS_REPEATED, .args = ink_args,
     .size = sizeof(Paint)},
    {KEY(Sprite, flight, "flight", VALUE_NAME), .names = flights},
    {0},
};

const Paint *sprite_ink_at(const Sprite *sprite, int x, int y)
{
    char letter = picture_at(&sprite->mask, x, y);
    if (letter == ' ')
        return picture_at(&sprite->art, x, y) == ' ' ? NULL : sprite->inks.items;
    FOR_EACH (ink, sprite->inks) {
        if (ink->letter == letter)
            return ink;
    }
    return NULL;
}

const Pixels *sprite_pixels(const Content *content, Id sprite)
{
    const Block *block = &sprite_of(content, sprite)->block;
    Id id = sprite ? content_find(content, KIND_PIXELS, block->id) : 0;
    if (!id)
        return NULL;
    const Pixels *pixels = pixels_of(content, id);
    return block->source->layer > pixels->block.source->layer ? NULL : pixels;
}

static void check(Reader *reader, void *block)
{
    const Sprite *sprite = block;
    if (sprite->mask.width > sprite->art.width || sprite->mask.height > sprite->art.height)
        reader_fault(reader, "the mask is larger than the art; trim it");
    for (int y = 0; y < sprite->mask.height; y++) {
        for (int x = 0; x < sprite->mask.width; x++) {
            char letter = picture_at(&sprite->mask, x, y);
            if (letter != ' ' && !sprite_ink_at(sprite, x, y))
                reader_fault(reader, "the mask uses '%c'; add a line 'ink: %c COLOR'", letter,
                             letter);
        }
    }
}

const KindSpec sprite_kind = {
    .name = "sprite", .part = PART_ART, .size = sizeof(Sprite), .keys = keys, .check = check};
