/* Plays to two moments on a real terminal, and prints both screens as one SVG. */
#include "base/text.h"
#include "support/program.h"
#include "support/pty.h"

#include <stdio.h>

enum { COLUMNS = 80, ROWS = 24, CELL_WIDTH = 9, CELL_HEIGHT = 18, BASELINE = 14, MARGIN = 12 };

static const struct {
    const char *script, *keys;
} moments[] = {
    {"seed 12\nstart gut\nauto 148\n", ""},
    {"seed 3\nstart gut\nauto 26\nexpect phase == battle\n", "11j"},
};

static PtyCell cell_at(Pty *pty, int x, int y)
{
    PtyCell cell = pty_cell(pty, (Pos){x, y});
    return cell.reverse ? (PtyCell){cell.glyph, cell.bg, cell.fg, cell.bold, false} : cell;
}

static void print_backgrounds(Pty *pty, int y)
{
    for (int x = 0, end; x < COLUMNS; x = end) {
        Rgb color = cell_at(pty, x, y).bg;
        for (end = x + 1; end < COLUMNS && cell_at(pty, end, y).bg == color;)
            end++;
        if (color)
            printf("<path d='M%d %dh%dv%dH%dz' fill='#%06x'/>", x * CELL_WIDTH, y * CELL_HEIGHT,
                   (end - x) * CELL_WIDTH, CELL_HEIGHT, x * CELL_WIDTH, color);
    }
}

/* Each word and each glyph is placed, so the picture holds in any viewer and monospaced font. */
static void print_glyphs(Pty *pty, int y)
{
    for (int x = 0, end; x < COLUMNS; x = end) {
        PtyCell first = cell_at(pty, x, y);
        Buffer places = {0}, glyphs = {0};
        for (end = x; end < COLUMNS; end++) {
            PtyCell cell = cell_at(pty, end, y);
            if (cell.glyph <= ' ' || cell.fg != first.fg || cell.bold != first.bold)
                break;
            char bytes[5];
            text_encode(cell.glyph, bytes);
            buffer_printf(&places, "%s%d", places.length ? " " : "", end * CELL_WIDTH);
            buffer_add(&glyphs, cell.glyph == '<'   ? "&lt;"
                                : cell.glyph == '>' ? "&gt;"
                                : cell.glyph == '&' ? "&amp;"
                                                    : bytes);
        }
        if (glyphs.length)
            printf("<text x='%s' y='%d' fill='#%06x'%s>%s</text>", places.bytes,
                   y * CELL_HEIGHT + BASELINE, first.fg, first.bold ? " font-weight='bold'" : "",
                   glyphs.bytes);
        end += end == x;
        buffer_free(&places);
        buffer_free(&glyphs);
    }
}

static void print_moment(int index)
{
    scratch_write("moment.txt", moments[index].script);
    Pty *pty = pty_open("exec spellweld --replay moment.txt --anim off --color 256");
    pty_settle(pty, 300);
    pty_type(pty, "\033[Ft1");
    pty_settle(pty, 300);
    pty_type(pty, moments[index].keys);
    pty_settle(pty, 300);
    printf("<g transform='translate(%d %d)'>\n",
           MARGIN + index * (COLUMNS * CELL_WIDTH + 2 * MARGIN), MARGIN);
    for (int y = 0; y < ROWS; y++) {
        print_backgrounds(pty, y);
        print_glyphs(pty, y);
        putchar('\n');
    }
    puts("</g>");
    pty_close(pty);
}

int main(void)
{
    printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-size='15' "
           "font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n<rect width='100%%' "
           "height='100%%'/>\n",
           COUNT_OF(moments) * (COLUMNS * CELL_WIDTH + 2 * MARGIN),
           ROWS * CELL_HEIGHT + 2 * MARGIN);
    for (int i = 0; i < COUNT_OF(moments); i++)
        print_moment(i);
    puts("</svg>");
    return 0;
}
