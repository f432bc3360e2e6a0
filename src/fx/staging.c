#include "fx/staging.h"

static const Pixels *pixels_in(const Content *content, Id sprite, CanvasMode mode)
{
    return mode == CANVAS_GLYPHS ? NULL : sprite_pixels(content, sprite);
}

const Pixels *staging_pixels(const Staging *staging, Id sprite)
{
    return pixels_in(staging->content, sprite, staging->canvas->mode);
}

Pos sprite_size(const Content *content, Id sprite, CanvasMode mode, int scale)
{
    const Pixels *pixels = pixels_in(content, sprite, mode);
    const Picture *art = &sprite_of(content, sprite)->art;
    return pixels ? (Pos){pixels->width * scale, (pixels->height * scale + 1) / 2}
                  : (Pos){art->width, art->height};
}

Point staging_extent(const Staging *staging, Id sprite)
{
    const Pixels *pixels = staging_pixels(staging, sprite);
    const Picture *art = &sprite_of(staging->content, sprite)->art;
    if (pixels)
        return (Point){(float)pixels->width, (float)pixels->height};
    return point_scale((Point){(float)art->width, (float)art->height * ROW_PIXELS},
                       1 / staging->scale);
}

Point staging_snap(const Staging *staging, Point at, bool to_cells)
{
    float across = staging->scale, down = across / (to_cells ? ROW_PIXELS : 1);
    return (Point){(float)floor_int(at.x * across + 0.5f) / across,
                   (float)floor_int(at.y * down + 0.5f) / down};
}

/* A flier's picture ends in empty rows. */
static int rows_drawn(const Pixels *pixels)
{
    for (int y = pixels->height - 1; y > 0; y--) {
        for (int x = 0; x < pixels->width; x++) {
            if (pixels_paint_at(pixels, POSE_REST, x, y))
                return y + 1;
        }
    }
    return 1;
}

/* The middle of whatever glows in the front half of the casting pose. */
static Point wand_of(const Pixels *pixels, bool faces_left, Point otherwise)
{
    Point sum = {0, 0};
    float count = 0;
    Rect front = {faces_left ? -POSE_OVERHANG : pixels->width / 2, 0,
                  pixels->width / 2 + POSE_OVERHANG + 1, pixels->height};
    FOR_EACH_XY (x, y, front) {
        const Paint *paint = pixels_paint_at(pixels, POSE_CAST, x, y);
        if (paint && paint->glow) {
            sum = point_add(sum, (Point){(float)x + 0.5f, (float)y + 0.5f});
            count++;
        }
    }
    return count ? point_scale(sum, 1 / count) : otherwise;
}

static void place(Staging *staging, int index)
{
    const Figure *figure = &staging->stage->figures[index];
    const Pixels *pixels = staging_pixels(staging, figure->sprite);
    Point extent = staging_extent(staging, figure->sprite);
    int columns = floor_int(extent.x * staging->scale + 0.5f), left = figure->feet.x - columns / 2;
    float ground = (float)figure->feet.y * ROW_PIXELS / staging->scale;
    Point corner = {(float)left / staging->scale, ground - extent.y};
    float height = pixels ? (float)rows_drawn(pixels) : extent.y;
    Point wand = {figure->faces_left ? -0.5f : extent.x + 0.5f, height / 2};
    staging->corners[index] = corner;
    staging->boxes[index] =
        (Box){{corner.x + extent.x / 2, corner.y + height / 2}, extent.x, height};
    staging->wands[index] =
        point_add(corner, pixels ? wand_of(pixels, figure->faces_left, wand) : wand);
    staging->ground = max_float(staging->ground, min_float(ground, staging->height));
}

Staging staging_of(Canvas *canvas, const Stage *stage)
{
    float scale = (float)canvas->scale;
    Staging staging = {.stage = stage,
                       .content = stage->content,
                       .canvas = canvas,
                       .scale = scale,
                       .width = (float)canvas->width / scale,
                       .height = (float)canvas->height / scale};
    for (int i = 0; i < stage->count; i++)
        place(&staging, i);
    return staging;
}
