#include "ui/widgets/menu.h"

#include "base/text.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/scroll.h"

enum { GUTTER = 2 };

void menu_clear(Menu *menu)
{
    menu->count = 0;
}

void menu_free(Menu *menu)
{
    free(menu->rows);
    *menu = (Menu){0};
}

MenuRow *menu_add(Menu *menu, int value, const char *format, ...)
{
    menu->rows = memory_grow(menu->rows, menu->count, &menu->capacity, sizeof *menu->rows);
    MenuRow *row = &menu->rows[menu->count++];
    *row = (MenuRow){.value = value, .color = THEME_TEXT};
    row->hotkey = menu->count <= 10 ? '0' + menu->count % 10 : 0;
    FORMAT_INTO(row->label, format);
    return row;
}

void menu_note(MenuRow *row, const char *format, ...)
{
    FORMAT_INTO(row->note, format);
}

void menu_disable(MenuRow *row, const char *format, ...)
{
    FORMAT_INTO(row->refusal, format);
}

static int selection(const Menu *menu)
{
    return max_int(min_int(menu->selected, menu->count - 1), 0);
}

int menu_value(const Menu *menu)
{
    return menu->count ? menu->rows[selection(menu)].value : -1;
}

bool menu_select(Menu *menu, int value)
{
    for (int i = 0; i < menu->count; i++) {
        if (menu->rows[i].value == value) {
            menu->selected = i;
            return true;
        }
    }
    return false;
}

static const char *aside(const MenuRow *row)
{
    return *row->refusal ? row->refusal : row->note;
}

/* Where the second column starts, from the menu's left edge. */
static int aside_column(const Menu *menu)
{
    int widest = 0;
    for (int i = 0; i < menu->count; i++) {
        if (*aside(&menu->rows[i]))
            widest = max_int(widest, text_width(menu->rows[i].label));
    }
    return MENU_INDENT + widest + GUTTER;
}

int menu_width(const Menu *menu)
{
    int width = 0, column = aside_column(menu);
    for (int i = 0; i < menu->count; i++) {
        const MenuRow *row = &menu->rows[i];
        width = max_int(width, *aside(row) ? column + text_width(aside(row))
                                           : MENU_INDENT + text_width(row->label));
    }
    return width + 1;
}

int menu_row_y(const Menu *menu, int index)
{
    int line = index - menu->top;
    return line >= 0 && line < menu->area.height && index < menu->count ? menu->area.y + line : -1;
}

static void draw_row(const Menu *menu, Surface *surface, int index, Rect line, int column, bool lit)
{
    const MenuRow *row = &menu->rows[index];
    bool disabled = *row->refusal;
    Rgb faded = lit ? THEME_DIM : THEME_FAINT;
    Pen label = {disabled ? faded : row->color, lit ? ATTR_BOLD : 0};
    if (lit && label.fg == THEME_TEXT)
        label.fg = THEME_BRIGHT;
    if (lit)
        draw_fill(surface, line, THEME_SELECTION);
    if (index == menu->selected)
        draw_glyph(surface, line.x, line.y, pen_of(lit ? THEME_KEY : THEME_DIM), U'▸');
    if (row->hotkey)
        draw_glyph(surface, line.x + 2, line.y, pen_of(disabled ? faded : THEME_KEY),
                   disabled ? '-' : row->hotkey);
    draw_clipped(surface, line.x + MENU_INDENT, line.y, line.width - MENU_INDENT, label,
                 row->label);
    Rgb color = lit && menu->refused ? THEME_BAD : lit ? THEME_TEXT : disabled ? faded : THEME_DIM;
    draw_clipped(surface, line.x + column, line.y, line.width - column, pen_of(color), aside(row));
}

void menu_draw(Menu *menu, App *app, Rect area, bool focused)
{
    menu->area = area;
    menu->selected = selection(menu);
    menu->top = clamp_int(menu->top, menu->selected - area.height + 1, menu->selected);
    menu->top = max_int(min_int(menu->top, menu->count - area.height), 0);
    int column = aside_column(menu), width = area.width - (menu->count > area.height);
    for (int i = menu->top; menu_row_y(menu, i) >= 0; i++) {
        Rect line = {area.x, menu_row_y(menu, i), width, 1};
        bool lit = focused && i == menu->selected;
        draw_row(menu, &app->surface, i, line, column, lit);
        if (lit)
            app->cursor = (Pos){line.x + 1, line.y};
    }
    scroll_draw(&app->surface, area, menu->top, menu->count);
}

static MenuResult choose(Menu *menu, int index)
{
    menu->selected = index;
    menu->refused = *menu->rows[index].refusal;
    return menu->refused ? MENU_MOVED : MENU_CHOSEN;
}

MenuResult menu_input(Menu *menu, const App *app, Input input)
{
    menu->refused = false;
    if (app_key(app, input, ACTION_BACK) || input.key == INPUT_RIGHT_CLICK)
        return MENU_BACK;
    if (!menu->count)
        return MENU_IGNORED;
    menu->selected = selection(menu);
    for (int i = 0; i < menu->count; i++) {
        bool clicked = input.key == INPUT_CLICK && rect_holds(menu->area, input.pos) &&
                       input.pos.y == menu_row_y(menu, i);
        if (clicked || (input.key && input.key == menu->rows[i].hotkey))
            return choose(menu, i);
    }
    if (app_key(app, input, ACTION_CONFIRM))
        return choose(menu, menu->selected);
    int step = scroll_step(&app->keys, input, menu->area.height);
    bool wraps = abs(step) == 1 && !input_is_mouse(input);
    int target = menu->selected + step;
    menu->selected =
        wraps ? (target + menu->count) % menu->count : clamp_int(target, 0, menu->count - 1);
    return step ? MENU_MOVED : MENU_IGNORED;
}

int menu_turn(const App *app, Input input, MenuResult result)
{
    if (result != MENU_IGNORED)
        return result == MENU_CHOSEN;
    return key_across(&app->keys, input);
}
