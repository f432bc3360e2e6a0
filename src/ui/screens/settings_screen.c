#include "ui/screens/settings_screen.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/draw.h"

enum { WIDTH = 60, ABOUT_ROWS = 2 };

typedef struct {
    Screen screen;
    Menu menu;
} SettingsScreen;

static bool is_about_sound(const Settings *settings, const int *value)
{
    return value == &settings->music || value == &settings->sounds ||
           value == &settings->music_volume || value == &settings->sound_volume;
}

static void fill_menu(Menu *menu, App *app)
{
    menu_clear(menu);
    for (int i = 0; settings_table[i].key; i++) {
        const Setting *setting = &settings_table[i];
        const int *value = setting_value(&app->settings, setting);
        if (!app->hosted || !is_about_sound(&app->settings, value))
            menu_note(menu_add(menu, i, "%s", setting->label), "‹ %s ›", setting->values[*value]);
    }
}

static void draw_samples(Surface *surface, int x, int y)
{
    static const struct {
        const char *name;
        Rgb color;
    } samples[] = {{"fire", THEME_FIRE},   {"water", THEME_WATER}, {"lightning", THEME_LIGHTNING},
                   {"weld", THEME_WELD},   {"life", THEME_LIFE},   {"danger", THEME_BAD},
                   {"shadow", THEME_FAINT}};
    for (int i = 0; i < COUNT_OF(samples); i++)
        x = draw_text(surface, x, y, pen_of(samples[i].color), samples[i].name) + 2;
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    Menu *menu = &((SettingsScreen *)screen)->menu;
    fill_menu(menu, app);
    Rect box = rect_centered(surface_rect(surface), WIDTH, menu->count + ABOUT_ROWS + 7);
    Rect inside = rect_inset(draw_box(surface, box, "Settings"), 1, 1);
    menu_draw(menu, app, (Rect){inside.x, inside.y, inside.width, menu->count}, true);
    draw_wrapped(surface, (Rect){inside.x, inside.y + menu->count + 1, inside.width, ABOUT_ROWS},
                 pen_of(THEME_DIM), settings_table[menu_value(menu)].about);
    draw_samples(surface, inside.x, inside.y + inside.height - 1);
}

void settings_choose(App *app, int *value, int choice)
{
    const Setting *setting = setting_of(&app->settings, value);
    *value = choice;
    app->settings.stored |= 1U << (setting - settings_table);
    Error error;
    if (app->store && !store_set_setting(app->store, setting->key, setting->values[choice], &error))
        dialog_tell(app, "Changed for now, but not saved", error.message);
}

static void change(App *app, const Setting *setting, int step)
{
    int *value = setting_value(&app->settings, setting), count = 1;
    while (setting->values[count])
        count++;
    settings_choose(app, value, (*value + step + count) % count);
    if (value == &app->settings.no_hints && !*value)
        store_forget_hints(app->store);
    if (value == &app->settings.sounds || value == &app->settings.sound_volume)
        app_sound(app, &(Happening){.kind = EVENT_KEY_FOUND});
}

static void take_input(Screen *screen, App *app, Input input)
{
    Menu *menu = &((SettingsScreen *)screen)->menu;
    MenuResult result = menu_input(menu, app, input);
    int step = menu_turn(app, input, result);
    if (result == MENU_BACK)
        app_close(app, screen);
    else if (step)
        change(app, &settings_table[menu_value(menu)], step);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    menu_free(&((SettingsScreen *)screen)->menu);
}

void settings_open(App *app)
{
    static const ScreenType type = {draw, take_input, .release = release, .overlay = true};
    SettingsScreen *screen = app_push(app, &type, sizeof *screen);
    fill_menu(&screen->menu, app);
}
