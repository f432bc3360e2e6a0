#include "ui/screens/gallery.h"

#include "content/kinds/ability.h"
#include "content/kinds/effect.h"
#include "fx/demo.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/picture.h"

enum { REST_MS = 700, PANEL_HEIGHT = 10, LIST_WIDTH = 38, LABEL_WIDTH = 12, TALLEST_STAGE = 20 };

typedef struct {
    Screen screen;
    Menu menu;
    DemoChoices choices;
    Demo demo;
    Millis start; /* of this loop */
    int frame;
    bool paused;
} Gallery;

static Rect stage_area(const Surface *surface)
{
    int room = surface->height - PANEL_HEIGHT - 2, height = min_int(room, TALLEST_STAGE);
    return (Rect){0, 1 + (room - height) / 2, surface->width, height};
}

/* The ambient clock is not used, so this stops by itself as idle motion does. */
static void play_on(Gallery *gallery, App *app)
{
    int step = demo_frame_ms(&gallery->demo), last = demo_frame_count(&gallery->demo) - 1;
    int rest = step == FX_FRAME_MS ? REST_MS : 0;
    if (app->now - gallery->start >= last * step + rest) {
        if (app->now - app->input_at >= APP_AMBIENT_MS) {
            gallery->frame = last;
            return;
        }
        gallery->start = app->now;
        gallery->demo.show.seed = ++gallery->choices.seed;
    }
    gallery->frame = min_int((int)(app->now - gallery->start) / step, last);
    bool is_resting = gallery->frame == last;
    app_wake_at(app, gallery->start + gallery->frame * step + (is_resting ? rest : step));
}

static void update(Screen *screen, App *app)
{
    Gallery *gallery = (Gallery *)screen;
    gallery->demo =
        demo_of(app->content, stage_area(&app->surface), picture_mode(app), &gallery->choices);
    if (!gallery->paused)
        play_on(gallery, app);
    gallery->frame = min_int(gallery->frame, demo_frame_count(&gallery->demo) - 1);
}

static void draw_choice(Surface *surface, Pos at, const char *keys, const char *label,
                        const char *value)
{
    int x = draw_textf(surface, at.x, at.y, pen_of(THEME_KEY), "%-6s", keys);
    draw_text(surface, x, at.y, pen_of(THEME_DIM), label);
    x += LABEL_WIDTH;
    draw_clipped(surface, x, at.y, surface->width - x - 2, pen_of(THEME_BRIGHT), value);
}

static void draw_choices(const Gallery *gallery, const App *app, Surface *surface, Rect area)
{
    const Content *content = app->content;
    const Demo *demo = &gallery->demo;
    const Figure *caster = &demo->stage.figures[demo->show.caster];
    Id sprite = demo->stage.figures[demo->subject].sprite;
    Pos at = {area.x, area.y};
    draw_choice(surface, at, "s S", "Sprite", content_id(content, KIND_SPRITE, sprite));
    at.y++;
    draw_choice(surface, at, "t T", "Style",
                content_name(content, KIND_STYLE, gallery->choices.style));
    at.y++;
    draw_choice(surface, at, "r", "Cast from", caster->faces_left ? "the right" : "the left");
    at.y++;
    draw_choice(surface, at, action_key(&app->keys, ACTION_PAUSE).text, "Loop",
                gallery->paused ? "paused" : "playing");
    at.y += 2;
    int count = demo_frame_count(demo);
    /* A counter that ran while playing would cost bytes in every frame. */
    if (gallery->paused) {
        draw_textf(surface, at.x, at.y, pen_of(THEME_TEXT), "Frame %d of %d, at %d ms",
                   gallery->frame + 1, count, gallery->frame * demo_frame_ms(demo));
        draw_bar(surface, at.x, at.y + 1, min_int(area.width, 34), gallery->frame, count - 1,
                 THEME_WELD);
    } else {
        draw_textf(surface, at.x, at.y, pen_of(THEME_DIM), "%d frames in %d ms", count,
                   show_duration(content, &demo->show));
    }
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    Gallery *gallery = (Gallery *)screen;
    int x = draw_text(surface, 1, 0, pen_of(THEME_DIM), "Effects gallery   ");
    draw_text(surface, x, 0, pen_bold(THEME_TITLE),
              content_id(app->content, KIND_EFFECT, gallery->choices.effect));
    demo_draw(surface, &gallery->demo, gallery->frame);

    int top = surface->height - PANEL_HEIGHT - 1, bottom = surface->height - 1;
    Rect list = draw_box(surface, (Rect){0, top, LIST_WIDTH + 1, PANEL_HEIGHT}, "Effect");
    Rect choices = {LIST_WIDTH, top, surface->width - LIST_WIDTH, PANEL_HEIGHT};
    draw_choices(gallery, app, surface, draw_box(surface, choices, "Casting"));
    menu_draw(&gallery->menu, app, list, true);
    x = draw_key(surface, 1, bottom, &app->keys, ACTION_CONFIRM, "replay");
    x = draw_key(surface, x, bottom, &app->keys, ACTION_STEP_BACK, "frame back");
    x = draw_key(surface, x, bottom, &app->keys, ACTION_STEP_FORWARD, "frame on");
    draw_key(surface, x, bottom, &app->keys, ACTION_BACK, "leave");
}

static Id turned(const Content *content, Kind kind, Id id, int by)
{
    int count = content->tables[kind].count;
    return count ? (id - 1 + by + count) % count + 1 : 0;
}

static bool change_choices(Gallery *gallery, const Content *content, int key)
{
    DemoChoices *choices = &gallery->choices;
    Id sprite = gallery->demo.stage.figures[gallery->demo.subject].sprite;
    if (key == 's' || key == 'S')
        choices->sprite = turned(content, KIND_SPRITE, choices->sprite ? choices->sprite : sprite,
                                 key == 's' ? 1 : -1);
    else if (key == 't' || key == 'T')
        choices->style = turned(content, KIND_STYLE, choices->style, key == 't' ? 1 : -1);
    else if (key == 'r')
        choices->reversed = !choices->reversed;
    else
        return false;
    return true;
}

static void step(Gallery *gallery, int by)
{
    int count = demo_frame_count(&gallery->demo);
    gallery->frame = (gallery->frame + by + count) % count;
    gallery->paused = true;
}

static void choose_effect(Gallery *gallery, App *app, Input input)
{
    MenuResult result = menu_input(&gallery->menu, app, input);
    if (result == MENU_BACK)
        app_close(app, &gallery->screen);
    if (result == MENU_IGNORED)
        return;
    gallery->choices.effect = menu_value(&gallery->menu);
    gallery->paused = result != MENU_CHOSEN && app->settings.anim == ANIM_OFF;
    gallery->start = app->now;
    gallery->frame = 0;
}

static void take_input(Screen *screen, App *app, Input input)
{
    Gallery *gallery = (Gallery *)screen;
    if (app_key(app, input, ACTION_PAUSE)) {
        gallery->paused = !gallery->paused;
        gallery->start = app->now - gallery->frame * demo_frame_ms(&gallery->demo);
    } else if (app_key(app, input, ACTION_STEP_FORWARD)) {
        step(gallery, 1);
    } else if (app_key(app, input, ACTION_STEP_BACK)) {
        step(gallery, -1);
    } else if (input.key == 'q') {
        app_close(app, screen);
    } else if (change_choices(gallery, app->content, input.key)) {
        gallery->start = app->now;
    } else {
        choose_effect(gallery, app, input);
    }
}

static void release(Screen *screen, App *app)
{
    (void)app;
    menu_free(&((Gallery *)screen)->menu);
}

static void add_row(Menu *menu, const Content *content, Id effect, const char *note)
{
    if (!effect || menu_select(menu, effect))
        return;
    MenuRow *row = menu_add(menu, effect, "%s", content_id(content, KIND_EFFECT, effect));
    row->hotkey = 0;
    menu_note(row, "%s", note);
}

/* Welds, spells, other moves, deaths and then marks. */
static void list_effects(Menu *menu, const Content *content)
{
    for (int welds = 1; welds >= 0; welds--) {
        FOR_EACH_ID (id, content, KIND_SPELL) {
            const Spell *spell = spell_of(content, id);
            if ((spell->weld.count > 0) == welds)
                add_row(menu, content, spell->ability.effect, welds ? "weld" : "spell");
        }
    }
    static const char *const notes[] = {"move", "death", "status"};
    for (int group = 0; group < COUNT_OF(notes); group++) {
        FOR_EACH_ID (id, content, KIND_EFFECT) {
            DemoKind kind = effect_of(content, id)->demo;
            if ((kind == DEMO_MARK ? 2 : kind == DEMO_DEATH) == group)
                add_row(menu, content, id, notes[group]);
        }
    }
    menu->selected = 0;
}

void gallery_open_at(App *app, Id effect)
{
    static const ScreenType type = {
        .draw = draw, .input = take_input, .update = update, .release = release};
    content_need(app->content, PART_RULES);
    Gallery *gallery = app_push(app, &type, sizeof *gallery);
    list_effects(&gallery->menu, app->content);
    menu_select(&gallery->menu, effect);
    gallery->choices = (DemoChoices){.effect = menu_value(&gallery->menu),
                                     .zone = turned(app->content, KIND_ZONE, 2, 1),
                                     .style = turned(app->content, KIND_STYLE, 0, 1)};
    gallery->demo =
        demo_of(app->content, stage_area(&app->surface), picture_mode(app), &gallery->choices);
    gallery->start = app->now;
    gallery->paused = app->settings.anim == ANIM_OFF;
}

void gallery_open(App *app)
{
    gallery_open_at(app, 0);
}
