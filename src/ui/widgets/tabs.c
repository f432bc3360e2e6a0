#include "ui/widgets/tabs.h"

#include "ui/widgets/draw.h"

static int count_of(const Tabs *tabs)
{
    int count = 0;
    while (count < TABS_MOST && tabs->names[count])
        count++;
    return count;
}

void tabs_draw(Tabs *tabs, Surface *surface, Pos at, int open)
{
    int width = 0;
    for (int i = 0; i < count_of(tabs); i++)
        width += text_width(tabs->names[i]) + 2;
    int x = min_int(at.x, surface->width - 2 - width);
    for (int i = 0; i < count_of(tabs); i++) {
        Pen pen = i == open ? (Pen){THEME_TITLE, ATTR_BOLD | ATTR_REVERSE} : pen_of(THEME_DIM);
        int end = draw_textf(surface, x, at.y, pen, " %s ", tabs->names[i]);
        tabs->areas[i] = (Rect){x, at.y, end - x, 1};
        x = end;
    }
}

int tabs_input(const Tabs *tabs, const App *app, Input input, int open)
{
    int count = count_of(tabs);
    for (int i = 0; i < count; i++) {
        if (input.key == INPUT_CLICK && rect_holds(tabs->areas[i], input.pos))
            return i;
    }
    if (count && (app_key(app, input, ACTION_RIGHT) || input.key == INPUT_TAB))
        return (open + 1) % count;
    if (count && (app_key(app, input, ACTION_LEFT) || input.key == INPUT_SHIFT_TAB))
        return (open + count - 1) % count;
    return -1;
}
