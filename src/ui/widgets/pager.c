#include "ui/widgets/pager.h"

#include "base/text.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/scroll.h"

#include <stdio.h>

enum { PAGE_WIDTH = 100, SCROLL_MARGIN = 2, WHEEL_ROWS = 3, BOX_COLUMNS = 3 };

struct PagerRun {
    size_t start;
    Pen pen;
};

typedef struct {
    Screen screen;
    Pager pager;
    char title[128];
} PagerScreen;

void pager_add(Pager *pager, Pen pen, const char *format, ...)
{
    char text[4 * DATA_MAX_LINE];
    FORMAT_INTO(text, format);
    pager->runs =
        memory_grow(pager->runs, pager->run_count, &pager->run_capacity, sizeof *pager->runs);
    pager->runs[pager->run_count++] = (struct PagerRun){pager->text.length, pen};
    buffer_add(&pager->text, text);
}

void pager_clear(Pager *pager)
{
    buffer_truncate(&pager->text, 0);
    pager->run_count = 0;
}

void pager_free(Pager *pager)
{
    buffer_free(&pager->text);
    free(pager->runs);
    *pager = (Pager){0};
}

/* Returns the number of rows; draws those in view unless surface is NULL. */
static int lay_out(const Pager *pager, Surface *surface, Rect area)
{
    const char *start = buffer_text(&pager->text), *rest = start;
    int rows = 0;
    for (int run = 0, hang = 0; *rest; rows++) {
        const char *at = rest, *end = at + text_wrap(at, area.width - hang, &rest);
        bool shown = surface && rows >= pager->top && rows < pager->top + area.height;
        for (int x = hang; at < end;) {
            while (run + 1 < pager->run_count && start + pager->runs[run + 1].start <= at)
                run++;
            if (*at == '\t' && x < area.width / 2)
                hang = x + 1;
            int glyph = glyph_safe(text_next(&at));
            if (glyph && shown)
                draw_glyph(surface, area.x + x, area.y + rows - pager->top, pager->runs[run].pen,
                           glyph);
            x += glyph_columns(glyph);
        }
        if (rest[-1] == '\n')
            hang = 0;
    }
    return rows;
}

int pager_rows(const Pager *pager, int width)
{
    return lay_out(pager, NULL, (Rect){.width = width - SCROLL_MARGIN});
}

void pager_draw(Pager *pager, Surface *surface, Rect area)
{
    Rect text = {area.x, area.y, area.width - SCROLL_MARGIN, area.height};
    int rows = pager_rows(pager, area.width);
    pager->height = area.height;
    pager->top = max_int(min_int(pager->top, rows - area.height), 0);
    lay_out(pager, surface, text);
    scroll_draw(surface, area, pager->top, rows);
}

bool pager_input(Pager *pager, const App *app, Input input)
{
    int step =
        scroll_step(&app->keys, input, pager->height) * (input_is_mouse(input) ? WHEEL_ROWS : 1);
    pager->top = clamp_int(pager->top + step, 0, SCROLL_ALL);
    return step != 0;
}

Rect pager_box(Surface *surface, Rect box, const char *title)
{
    Rect page = draw_box(surface, box, title);
    page.width++;
    return page;
}

/* It is as tall as its text, over the screen that it was opened from. */
static void draw(Screen *screen, App *app, Surface *surface)
{
    PagerScreen *page = (PagerScreen *)screen;
    int rows = pager_rows(&page->pager, min_int(PAGE_WIDTH, surface->width) - BOX_COLUMNS);
    Rect box = rect_centered(surface_rect(surface), PAGE_WIDTH, rows + 3);
    Rect text = pager_box(surface, box, page->title);
    text.height--;
    pager_draw(&page->pager, surface, text);
    int x = text.x, y = text.y + text.height;
    if (rows > text.height)
        x = draw_key(surface, x, y, &app->keys, ACTION_DOWN, "scroll");
    draw_key(surface, x, y, &app->keys, ACTION_BACK, "back");
}

bool pager_is_dismissed(const App *app, Input input)
{
    return app_key(app, input, ACTION_BACK) || app_key(app, input, ACTION_CONFIRM) ||
           input.key == 'q' || input.key == INPUT_RIGHT_CLICK;
}

static void take_input(Screen *screen, App *app, Input input)
{
    if (!pager_input(&((PagerScreen *)screen)->pager, app, input) && pager_is_dismissed(app, input))
        app_close(app, screen);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    pager_free(&((PagerScreen *)screen)->pager);
}

Pager *pager_open(App *app, const char *title)
{
    static const ScreenType type = {draw, take_input, .release = release, .overlay = true};
    PagerScreen *page = app_push(app, &type, sizeof *page);
    snprintf(page->title, sizeof page->title, "%s", title);
    return &page->pager;
}
