#include "fx/surface.h"

#include "base/memory.h"
#include "base/text.h"

void surface_resize(Surface *surface, int width, int height)
{
    if (!surface->cells || width * height != surface->width * surface->height)
        surface->cells = memory_resize(surface->cells, (size_t)width * height * sizeof(Cell));
    surface->width = width;
    surface->height = height;
    surface_clear(surface);
}

void surface_free(Surface *surface)
{
    free(surface->cells);
    *surface = (Surface){0};
}

void surface_clear(Surface *surface)
{
    const Cell blank = {' ', COLOR_DEFAULT, COLOR_DEFAULT, 0};
    for (int i = 0, count = surface->width * surface->height; i < count; i++)
        surface->cells[i] = blank;
}

void surface_mend(Surface *surface)
{
    for (int y = 0; y < surface->height; y++) {
        Cell *row = surface_at(surface, 0, y);
        for (int x = 0; x < surface->width; x++) {
            if (row[x].glyph < GLYPH_FIRST_WIDE)
                continue;
            if (row[x].glyph != GLYPH_RIGHT_HALF && x + 1 < surface->width &&
                row[x + 1].glyph == GLYPH_RIGHT_HALF)
                x++;
            else
                row[x].glyph = ' ';
        }
    }
}

void surface_write_text(const Surface *surface, Buffer *out)
{
    for (int y = 0; y < surface->height; y++) {
        const Cell *row = surface_at(surface, 0, y);
        int width = surface->width;
        while (width > 0 && row[width - 1].glyph == ' ')
            width--;
        for (int x = 0; x < width; x++) {
            char bytes[5];
            if (row[x].glyph != GLYPH_RIGHT_HALF)
                buffer_add_bytes(out, bytes, (size_t)text_encode(row[x].glyph, bytes));
        }
        buffer_add_char(out, '\n');
    }
}
