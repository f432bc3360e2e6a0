#include "ui/widgets/dialog.h"

#include "base/text.h"
#include "ui/widgets/draw.h"

#include <stdio.h>

enum { TEXT_WIDTH = 60, NARROWEST = 26, LINE_SIZE = 256 };

typedef struct {
    Screen screen;
    char title[128];
    Buffer text;
    void *context;
    Menu menu;
    DialogChosen *chosen;
    Buffer line;
    DialogTyped *typed;
    Error refusal;
} Dialog;

/* Draws the box and its text, and returns the `height` rows left under that. */
static Rect draw_frame(const Dialog *dialog, Surface *surface, int width, int height)
{
    const char *text = buffer_text(&dialog->text);
    width = clamp_int(max_int(width, min_int(text_width(text), TEXT_WIDTH)), NARROWEST,
                      surface->width - 6);
    int text_rows = text_height(text, width), gap = text_rows > 0;
    Rect box = rect_centered(surface_rect(surface), width + 6, text_rows + gap + height + 4);
    Rect inside = rect_inset(draw_box(surface, box, dialog->title), 1, 1);
    height = min_int(height, inside.height - 2 * gap);
    Rect above = {inside.x, inside.y, inside.width, inside.height - height - gap};
    draw_wrapped(surface, above, pen_of(THEME_TEXT), text);
    return (Rect){inside.x, inside.y + inside.height - height, inside.width, height};
}

static void draw_question(Screen *screen, App *app, Surface *surface)
{
    Dialog *dialog = (Dialog *)screen;
    Menu *menu = &dialog->menu;
    menu_draw(menu, app, draw_frame(dialog, surface, menu_width(menu), menu->count), true);
}

static void answer_question(Screen *screen, App *app, Input input)
{
    Dialog *dialog = (Dialog *)screen;
    MenuResult result = menu_input(&dialog->menu, app, input);
    if (result == MENU_CHOSEN || result == MENU_BACK)
        app_close(app, screen);
    if (result == MENU_CHOSEN && dialog->chosen)
        dialog->chosen(app, dialog->context, menu_value(&dialog->menu));
}

static void draw_prompt(Screen *screen, App *app, Surface *surface)
{
    Dialog *dialog = (Dialog *)screen;
    int refusal_rows = text_height(dialog->refusal.message, TEXT_WIDTH);
    Rect area = draw_frame(dialog, surface, TEXT_WIDTH, 3 + refusal_rows);
    const char *tail = buffer_text(&dialog->line);
    while (text_width(tail) > area.width - 3)
        text_next(&tail);
    draw_fill(surface, (Rect){area.x, area.y, area.width, 1}, THEME_SELECTION);
    int x = draw_text(surface, area.x, area.y, pen_of(THEME_KEY), "› ");
    app->cursor = (Pos){draw_text(surface, x, area.y, pen_of(THEME_BRIGHT), tail), area.y};
    draw_wrapped(surface, (Rect){area.x, area.y + 1, area.width, refusal_rows}, pen_of(THEME_BAD),
                 dialog->refusal.message);
    draw_text(surface, area.x, area.y + area.height - 1, pen_of(THEME_DIM),
              "[Enter] accept  [Ctrl-U] clear  [Esc] cancel");
}

static void edit_line(Buffer *line, Input input)
{
    char bytes[5];
    size_t length = line->length;
    if (input_is_text(input) && length + sizeof bytes <= LINE_SIZE) {
        buffer_add_bytes(line, bytes, (size_t)text_encode(input.key, bytes));
    } else if (input.key == INPUT_CTRL('u')) {
        buffer_truncate(line, 0);
    } else if (input.key == INPUT_BACKSPACE) {
        while (length > 0 && (line->bytes[--length] & 0xc0) == 0x80)
            continue;
        buffer_truncate(line, length);
    }
}

/* The keys here are fixed, since any character may be part of the line. */
static void answer_prompt(Screen *screen, App *app, Input input)
{
    Dialog *dialog = (Dialog *)screen;
    dialog->refusal.message[0] = '\0';
    if (input.key == INPUT_ESCAPE || input.key == INPUT_RIGHT_CLICK ||
        (input.key == INPUT_ENTER &&
         dialog->typed(app, dialog->context, buffer_text(&dialog->line), &dialog->refusal)))
        app_close(app, screen);
    else
        edit_line(&dialog->line, input);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    Dialog *dialog = (Dialog *)screen;
    buffer_free(&dialog->text);
    buffer_free(&dialog->line);
    menu_free(&dialog->menu);
}

static Dialog *open_dialog(App *app, const ScreenType *type, const char *title, const char *text,
                           void *context)
{
    Dialog *dialog = app_push(app, type, sizeof *dialog);
    snprintf(dialog->title, sizeof dialog->title, "%s", title);
    buffer_add(&dialog->text, text);
    dialog->context = context;
    return dialog;
}

Menu *dialog_ask(App *app, const char *title, const char *text, DialogChosen *chosen, void *context)
{
    static const ScreenType type = {draw_question, answer_question, .release = release,
                                    .overlay = true};
    Dialog *dialog = open_dialog(app, &type, title, text, context);
    dialog->chosen = chosen;
    return &dialog->menu;
}

void dialog_tell(App *app, const char *title, const char *text)
{
    menu_add(dialog_ask(app, title, text, NULL, NULL), 0, "OK")->hotkey = 0;
}

void dialog_prompt(App *app, const char *title, const char *text, const char *line,
                   DialogTyped *typed, void *context)
{
    static const ScreenType type = {draw_prompt, answer_prompt, .release = release, .overlay = true,
                                    .takes_text = true};
    Dialog *dialog = open_dialog(app, &type, title, text, context);
    dialog->typed = typed;
    buffer_add(&dialog->line, line);
}
