#include "ui/screens/offers.h"

#include "ui/screens/settings_screen.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/draw.h"

#include <math.h>

typedef struct {
    Screen screen;
    int chosen; /* 0 for the left picture, which is in true colour */
    Rect pictures[2];
} Comparison;

/* In the smallest window; they grow with it. */
enum { PICTURE_WIDTH = 33, PICTURE_ROWS = 12, GAP = 2 };

/* A lantern's glow and a crystal's in a blue cave, which 256 colours can only do in bands. */
static Rgb glow_at(double x, double y)
{
    static const struct {
        Pos at;
        Rgb color;
        double reach;
    } lights[] = {{{11, 14}, 0xffa040, 7}, {{25, 7}, 0x9050e0, 4.5}};
    Rgb sum = rgb_mix(0x060818, 0x102038, (int)(y * 100 / (2 * PICTURE_ROWS)));
    for (int i = 0; i < COUNT_OF(lights); i++) {
        double away = hypot(x - lights[i].at.x, y - lights[i].at.y) / lights[i].reach;
        Rgb light = rgb_scale(lights[i].color, (int)(100 * exp(-away * sqrt(away))));
        sum = rgb(rgb_red(sum) + rgb_red(light), rgb_green(sum) + rgb_green(light),
                  rgb_blue(sum) + rgb_blue(light));
    }
    return sum;
}

/* Everything but the one picture must look right on a terminal without true colour. */
static void draw_comparison(Screen *screen, App *app, Surface *surface)
{
    Comparison *comparison = (Comparison *)screen;
    double zoom =
        fmin((double)surface->width / APP_MIN_WIDTH, (double)surface->height / APP_MIN_HEIGHT);
    int width = (int)(PICTURE_WIDTH * zoom), rows = (int)(PICTURE_ROWS * zoom);
    Rect box = rect_centered(surface_rect(surface), 2 * width + GAP + 8, rows + 9);
    Rect inside = rect_inset(draw_box(surface, box, "Which picture is smoother?"), 0, 1);
    for (int side = 0; side < 2; side++) {
        bool is_chosen = side == comparison->chosen;
        Rect frame = {inside.x + side * (width + 2 + GAP), inside.y, width + 2, rows + 2};
        comparison->pictures[side] = frame;
        if (is_chosen)
            draw_box(surface, frame, NULL);
        draw_centered(surface, frame.x, frame.y + frame.height, frame.width,
                      is_chosen ? pen_bold(THEME_BRIGHT) : pen_of(THEME_DIM),
                      side ? (is_chosen ? "▸ 2 This one, or they are alike"
                                        : "  2 This one, or they are alike")
                           : (is_chosen ? "▸ 1 This one" : "  1 This one"));
    }
    int y = inside.y + inside.height - 1;
    int x = draw_key(surface, inside.x + 1, y, &app->keys, ACTION_CONFIRM, "choose");
    draw_text(surface, x, y, pen_of(THEME_DIM), "Settings can change it later.");
    for (int i = 0; i < surface->width * surface->height; i++)
        surface->cells[i].attrs |= ATTR_INDEXED;
    for (int i = 0; i < 2 * width * rows; i++) {
        int side = i % 2, column = i / 2 % width, row = i / 2 / width;
        Rect frame = comparison->pictures[side];
        surface_put(surface, frame.x + 1 + column, frame.y + 1 + row,
                    (Cell){U'▀', glow_at(column / zoom, 2 * row / zoom),
                           glow_at(column / zoom, (2 * row + 1) / zoom),
                           ATTR_PICTURE | (side ? ATTR_INDEXED : 0)});
    }
}

/* Auto, rather than 256, leaves room for a better terminal another day. */
static void answer_comparison(Screen *screen, App *app, Input input)
{
    Comparison *comparison = (Comparison *)screen;
    bool is_answered = app_key(app, input, ACTION_CONFIRM);
    for (int side = 0; side < 2; side++) {
        bool is_picked =
            input.key == '1' + side || (side && app_key(app, input, ACTION_BACK)) ||
            (input.key == INPUT_CLICK && rect_holds(comparison->pictures[side], input.pos));
        if (is_picked || app_key(app, input, side ? ACTION_RIGHT : ACTION_LEFT))
            comparison->chosen = side;
        is_answered |= is_picked;
    }
    if (!is_answered)
        return;
    app_close(app, screen);
    app->compares_colors = false;
    settings_choose(app, &app->settings.color, comparison->chosen ? DEPTH_AUTO : DEPTH_TRUE);
}

static void compare_colors(App *app)
{
    static const ScreenType type = {draw_comparison, .input = answer_comparison};
    ((Comparison *)app_push(app, &type, sizeof(Comparison)))->chosen = 1;
    app->compares_colors = true;
}

enum { WITH_MUSIC = 1, WITH_SOUNDS = 2 };

static void answer_sound(App *app, void *context, int wanted)
{
    (void)context;
    settings_choose(app, &app->settings.music, !!(wanted & WITH_MUSIC));
    settings_choose(app, &app->settings.sounds, !!(wanted & WITH_SOUNDS));
}

static void ask_about_sound(App *app)
{
    Menu *menu = dialog_ask(app, "Sound", "Settings can change this later, and has the volumes.",
                            answer_sound, NULL);
    menu_add(menu, WITH_MUSIC | WITH_SOUNDS, "Music and sound effects");
    menu_add(menu, WITH_SOUNDS, "Sound effects alone");
    menu_add(menu, WITH_MUSIC, "Music alone");
    menu_add(menu, 0, "Silence");
}

static bool offers_color(App *app)
{
    return app->store && app->may_have_true_color && app_has_pixels(app) && !app->lean &&
           !setting_is_stored(&app->settings, &app->settings.color);
}

static bool offers_sound(App *app)
{
    const Settings *settings = &app->settings;
    return app->store && app->may_have_sound && !settings->music && !settings->sounds &&
           !setting_is_stored(settings, &settings->music) &&
           !setting_is_stored(settings, &settings->sounds);
}

static const struct {
    int key;
    const char *label;
    bool (*is_open)(App *app);
    void (*take_up)(App *app);
} offers[] = {{'c', "Try richer colour", offers_color, compare_colors},
              {'s', "Turn on sound", offers_sound, ask_about_sound}};

static Rect place_of(App *app, int offer)
{
    int right = app->surface.width;
    for (int i = 0; i <= offer; i++)
        right -= offers[i].is_open(app) ? text_width(offers[i].label) + 6 : 0;
    return (Rect){right, 0, text_width(offers[offer].label) + 6, 1};
}

void offers_draw(App *app, Surface *surface)
{
    for (int i = 0; i < COUNT_OF(offers); i++) {
        if (!offers[i].is_open(app))
            continue;
        Rect place = place_of(app, i);
        draw_fill(surface, place, THEME_SELECTION);
        int x =
            draw_textf(surface, place.x + 1, place.y, pen_of(THEME_KEY), "[%c] ", offers[i].key);
        draw_text(surface, x, place.y, pen_of(THEME_BRIGHT), offers[i].label);
    }
}

void offers_input(App *app, Input input)
{
    for (int i = 0; i < COUNT_OF(offers); i++) {
        bool is_clicked = input.key == INPUT_CLICK && rect_holds(place_of(app, i), input.pos);
        if (offers[i].is_open(app) && (input.key == offers[i].key || is_clicked))
            offers[i].take_up(app);
    }
}
