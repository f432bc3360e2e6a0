#include "film/raster.h"

#include "base/memory.h"
#include "term/palette.h"

#include <math.h>
#include <stb/stb_truetype.h>
#include <stdlib.h>

enum { MOST_FONT_BYTES = 1 << 20 };
enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588, BRAILLE = 0x2800 };

/* How much of each pixel the ink covers, from 0 to 255. */
typedef uint8_t Coverage[2 * RASTER_WIDEST_CELL][RASTER_WIDEST_CELL];

static stbtt_fontinfo fonts[2]; /* plain and bold */

bool raster_load_fonts(const char *folder)
{
    static unsigned char bytes[2][MOST_FONT_BYTES];
    for (int bold = 0; bold < 2; bold++) {
        char path[1024];
        snprintf(path, sizeof path, "%s/DejaVuSansMono%s.ttf", folder, bold ? "-Bold" : "");
        FILE *file = fopen(path, "rb");
        if (!file)
            return false;
        size_t length = fread(bytes[bold], 1, MOST_FONT_BYTES, file);
        fclose(file);
        if (!length || !stbtt_InitFont(&fonts[bold], bytes[bold], 0))
            return false;
    }
    return true;
}

/* Terminals draw blocks and braille themselves, so that they tile. */
static bool is_inked(int glyph, int x, int y, int cell_width)
{
    static const int dots[4][2] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    int half = cell_width / 2;
    if (glyph >= BRAILLE)
        return (glyph - BRAILLE) & dots[y / half][x / half] && x % half < 2 && y % half < 2;
    return glyph == FULL_BLOCK || (glyph == UPPER_HALF) == (y < cell_width);
}

static void cover(Coverage coverage, Cell cell, int cell_width)
{
    int glyph = cell.glyph, cell_height = 2 * cell_width;
    if (glyph == UPPER_HALF || glyph == LOWER_HALF || glyph == FULL_BLOCK ||
        glyph >> 8 == BRAILLE >> 8) {
        for (int i = 0; i < cell_width * cell_height; i++)
            coverage[i / cell_width][i % cell_width] =
                is_inked(glyph, i % cell_width, i / cell_width, cell_width) ? 255 : 0;
        return;
    }
    const stbtt_fontinfo *font = &fonts[cell.attrs & ATTR_BOLD && glyph < 0x80];
    float scale = stbtt_ScaleForPixelHeight(font, (float)cell_height);
    int width, height, left, top;
    unsigned char *bitmap =
        stbtt_GetCodepointBitmap(font, scale, scale, glyph, &width, &height, &left, &top);
    for (int i = 0; i < width * height; i++) {
        Pos at = {left + i % width, cell_height * 4 / 5 + top + i / width};
        if (rect_holds((Rect){0, 0, cell_width, cell_height}, at))
            coverage[at.y][at.x] = bitmap[i];
    }
    stbtt_FreeBitmap(bitmap, NULL);
}

void raster_write(FILE *out, const Surface *surface, int cell_width)
{
    int cell_height = 2 * cell_width;
    const Palette palette = {DEPTH_TRUE, .paper = 0};
    int width = surface->width * cell_width, height = surface->height * cell_height;
    uint8_t(*pixels)[3] = memory_new((size_t)width * height * sizeof *pixels);
    for (int i = 0; i < surface->width * surface->height; i++) {
        Coverage coverage = {{0}};
        cover(coverage, surface->cells[i], cell_width);
        Shade shade = palette_shade(&palette, surface->cells[i]);
        Rgb ink = shade.attrs & ATTR_REVERSE ? shade.bg : shade.fg,
            paper = shade.fg ^ shade.bg ^ ink;
        for (int j = 0; j < cell_width * cell_height; j++) {
            int x = j % cell_width, y = j / cell_width;
            /* The only index in true colour is black's. */
            Rgb color = rgb_mix(paper < 256 ? 0 : paper, ink < 256 ? 0 : ink,
                                (int)lround(100 * pow(coverage[y][x] / 255.0, 0.7)));
            uint8_t *pixel = pixels[(i / surface->width * cell_height + y) * width +
                                    i % surface->width * cell_width + x];
            pixel[0] = (uint8_t)rgb_red(color);
            pixel[1] = (uint8_t)rgb_green(color);
            pixel[2] = (uint8_t)rgb_blue(color);
        }
    }
    fprintf(out, "P6\n%d %d\n255\n", width, height);
    fwrite(pixels, sizeof *pixels, (size_t)width * height, out);
    free(pixels);
}
