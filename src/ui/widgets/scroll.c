#include "ui/widgets/scroll.h"

#include "ui/widgets/draw.h"

int scroll_step(const Keys *keys, Input input, int height)
{
    int page = max_int(height - 1, 2);
    if (key_is(keys, input, ACTION_UP) || input.key == INPUT_WHEEL_UP)
        return -1;
    if (key_is(keys, input, ACTION_DOWN) || input.key == INPUT_WHEEL_DOWN)
        return 1;
    if (key_is(keys, input, ACTION_PAGE_UP))
        return -page;
    if (key_is(keys, input, ACTION_PAGE_DOWN))
        return page;
    if (key_is(keys, input, ACTION_FIRST))
        return -SCROLL_ALL;
    return key_is(keys, input, ACTION_LAST) ? SCROLL_ALL : 0;
}

void scroll_draw(Surface *surface, Rect area, int top, int count)
{
    if (count <= area.height || area.height < 1)
        return;
    int x = area.x + area.width - 1, length = max_int(area.height * area.height / count, 1);
    int start = top * (area.height - length) / (count - area.height);
    for (int i = 0; i < area.height; i++) {
        bool thumb = i >= start && i < start + length;
        draw_glyph(surface, x, area.y + i, pen_of(thumb ? THEME_DIM : THEME_FAINT),
                   thumb ? U'┃' : U'·');
    }
    if (top > 0)
        draw_glyph(surface, x, area.y, pen_of(THEME_KEY), U'▴');
    if (top + area.height < count)
        draw_glyph(surface, x, area.y + area.height - 1, pen_of(THEME_KEY), U'▾');
}
