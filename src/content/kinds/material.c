#include "content/kinds/material.h"

static const Key keys[] = {
    {KEY(Material, colors, "colors", VALUE_COLOR), .flags = IS_REQUIRED | IS_LISTED},
    {KEY(Material, glows, "glows", VALUE_COLOR), .flags = IS_LISTED},
    {KEY(Material, glyphs, "glyphs", VALUE_TEXT), .flags = IS_REQUIRED},
    {KEY(Material, shine, "shine", VALUE_NUMBER), .max = 100, .fallback = 100},
    {KEY(Material, cover, "cover", VALUE_NUMBER), .max = 100, .fallback = 80},
    {KEY(Material, motley, "motley", VALUE_FLAG)},
    {0},
};

void material_check_glyphs(Reader *reader, const char *glyphs)
{
    for (const char *glyph = glyphs; *glyph; glyph++) {
        if (*glyph < ' ' || *glyph > '~') {
            reader_fault(reader, "the glyphs '%s' are not all ASCII; replace the others", glyphs);
            return;
        }
    }
}

static void check(Reader *reader, void *block)
{
    const Material *material = block;
    material_check_glyphs(reader, material->glyphs);
    if (!material->colors.count || !*material->glyphs)
        reader_fault(reader, "this material is empty; give it a colour and a glyph at least");
    else if (material->glows.count > material->colors.count)
        reader_fault(reader, "there are more glows than colours; remove some");
}

const KindSpec material_kind = {
    .name = "material", .part = PART_ART, .size = sizeof(Material), .keys = keys, .check = check};
