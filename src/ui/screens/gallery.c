#include "ui/screens/gallery.h"

#include "content/kinds/ability.h"
#include "content/kinds/effect.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/picture.h"

enum { REST_MS = 700, RELOAD_MS = 250 };
enum { LEAST_PANEL_ROWS = 10, ROOMY_PANEL_ROWS = 15, MOST_STAGE_ROWS = 16 };
enum { LIST_WIDTH = 34, CHOICES_WIDTH = 40, LEAST_PASSES_WIDTH = 36, LABEL_WIDTH = 11 };

typedef struct {
    Screen screen;
    Menu menu;
    DemoChoices choices;
    Demo demo;
    Millis start; /* of this loop */
    int frame;
    bool paused, shows_poses;

    GallerySource source;
    Content *content; /* the app's, until the source gives another */
    Millis reload_at;
    Buffer faults; /* in the files as last saved */
} Gallery;

static Rect stage_area(const App *app)
{
    const Surface *surface = &app->surface;
    int room = surface->height - 2;
    bool may_double = surface->width >= DEMO_DOUBLED_WIDTH && !app->lean &&
                      room - LEAST_PANEL_ROWS >= DEMO_DOUBLED_HEIGHT;
    int least =
        min_int(room - LEAST_PANEL_ROWS, may_double ? DEMO_DOUBLED_HEIGHT : MOST_STAGE_ROWS);
    int rows = clamp_int(room - ROOMY_PANEL_ROWS, least, MOST_STAGE_ROWS * (may_double ? 2 : 1));
    return (Rect){0, 1, surface->width, rows};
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

/* The same block in content that has been read again, or 0. */
static Id found_again(const Content *old, const Content *content, Kind kind, Id id)
{
    return id ? content_find(content, kind, content_id(old, kind, id)) : 0;
}

/* Saving a file starts the loop again, as a key would. */
static void reload(Gallery *gallery, App *app)
{
    gallery->reload_at = app->now + RELOAD_MS;
    Content *old = gallery->content;
    Content *content = gallery->source.reload(gallery->source.context, &gallery->faults);
    if (!content)
        return;
    DemoChoices *choices = &gallery->choices;
    menu_free(&gallery->menu);
    list_effects(&gallery->menu, content);
    menu_select(&gallery->menu, found_again(old, content, KIND_EFFECT, choices->effect));
    choices->effect = menu_value(&gallery->menu);
    choices->sprite = found_again(old, content, KIND_SPRITE, choices->sprite);
    choices->style = found_again(old, content, KIND_STYLE, choices->style);
    choices->zone = found_again(old, content, KIND_ZONE, choices->zone);
    if (old != app->content)
        content_free(old);
    gallery->content = content;
    gallery->start = app->input_at = app->now;
}

static void update(Screen *screen, App *app)
{
    Gallery *gallery = (Gallery *)screen;
    if (gallery->source.reload) {
        if (app->now >= gallery->reload_at)
            reload(gallery, app);
        app_wake_at(app, gallery->reload_at);
    }
    gallery->choices.shades = picture_shades(app);
    gallery->demo =
        demo_of(gallery->content, stage_area(app), picture_mode(app), &gallery->choices);
    if (gallery->shows_poses)
        return;
    if (!gallery->paused)
        play_on(gallery, app);
    gallery->frame = min_int(gallery->frame, demo_frame_count(&gallery->demo) - 1);
}

static void draw_choices(const Gallery *gallery, const App *app, Surface *surface, Rect area)
{
    const Content *content = gallery->content;
    const Demo *demo = &gallery->demo;
    bool is_leftward = demo->stage.figures[demo->show.caster].faces_left;
    const struct {
        const char *keys, *label, *value;
    } rows[] = {
        {"s S", "Sprite",
         content_id(content, KIND_SPRITE, demo->stage.figures[demo->subject].sprite)},
        {"t T", "Style", content_name(content, KIND_STYLE, gallery->choices.style)},
        {"z Z", "Zone", content_id(content, KIND_ZONE, gallery->choices.zone)},
        {"r", "Cast from", is_leftward ? "the right" : "the left"},
        {"p", "Showing", gallery->shows_poses ? "the sprite's poses" : "the effect"},
        {action_key(&app->keys, ACTION_PAUSE).text, "Loop", gallery->paused ? "paused" : "playing"},
    };
    int y = area.y;
    for (int i = 0; i < COUNT_OF(rows); i++, y++) {
        int x = draw_textf(surface, area.x, y, pen_of(THEME_KEY), "%-6s", rows[i].keys);
        draw_text(surface, x, y, pen_of(THEME_DIM), rows[i].label);
        x += LABEL_WIDTH;
        draw_clipped(surface, x, y, area.x + area.width - x, pen_of(THEME_BRIGHT), rows[i].value);
    }
    int count = demo_frame_count(demo);
    y += area.height > COUNT_OF(rows) + 2;
    draw_textf(surface, area.x, y, pen_of(THEME_TEXT), "Frame %d of %d, at %d ms",
               gallery->frame + 1, count, gallery->frame * demo_frame_ms(demo));
    draw_bar(surface, area.x, y + 1, area.width, gallery->frame, count - 1, THEME_WELD);
}

static void draw_panel(Gallery *gallery, App *app, Surface *surface, Rect panel)
{
    Rect list = draw_box(surface, (Rect){0, panel.y, LIST_WIDTH + 1, panel.height}, "Effect");
    Rect rest = {LIST_WIDTH, panel.y, panel.width - LIST_WIDTH, panel.height};
    if (gallery->faults.length) {
        draw_wrapped(surface, draw_box(surface, rest, "Not reloaded"), pen_of(THEME_BAD),
                     buffer_text(&gallery->faults));
    } else {
        Rect passes = {rest.x + CHOICES_WIDTH, rest.y, rest.width - CHOICES_WIDTH, rest.height};
        if (passes.width >= LEAST_PASSES_WIDTH) {
            rest.width = CHOICES_WIDTH + 1;
            gallery_draw_passes(surface, draw_box(surface, passes, "Passes"), &gallery->demo,
                                gallery->frame);
        }
        draw_choices(gallery, app, surface, draw_box(surface, rest, "Casting"));
    }
    menu_draw(&gallery->menu, app, list, true);
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    Gallery *gallery = (Gallery *)screen;
    int x = draw_text(surface, 1, 0, pen_of(THEME_DIM), "Effects gallery   ");
    draw_text(surface, x, 0, pen_bold(THEME_TITLE),
              content_id(gallery->content, KIND_EFFECT, gallery->choices.effect));
    if (gallery->source.reload)
        draw_right(surface, surface->width - 1, 0, pen_of(THEME_DIM), "reloads as you save");
    Demo *demo = &gallery->demo;
    if (gallery->shows_poses)
        demo_draw_poses(surface, demo, gallery->frame,
                        (int)(app_ambient(app, FX_REST_FRAME_MS) % INT32_MAX));
    else
        demo_draw(surface, demo, gallery->frame);

    int top = demo->scenery.area.y + demo->scenery.area.height + demo->scenery.floor_rows,
        bottom = surface->height - 1;
    draw_panel(gallery, app, surface, (Rect){0, top, surface->width, bottom - top});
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
    else if (key == 'z' || key == 'Z')
        choices->zone = turned(content, KIND_ZONE, choices->zone, key == 'z' ? 1 : -1);
    else if (key == 'p')
        gallery->shows_poses = !gallery->shows_poses;
    else if (key == 'r')
        choices->reversed = !choices->reversed;
    else
        return false;
    return true;
}

static void step(Gallery *gallery, int by)
{
    int count = gallery->shows_poses ? POSE_BLINK : demo_frame_count(&gallery->demo);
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
    gallery->shows_poses = false;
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
    } else if (change_choices(gallery, gallery->content, input.key)) {
        gallery->start = app->now;
    } else {
        choose_effect(gallery, app, input);
    }
}

static void release(Screen *screen, App *app)
{
    Gallery *gallery = (Gallery *)screen;
    menu_free(&gallery->menu);
    buffer_free(&gallery->faults);
    if (gallery->content != app->content)
        content_free(gallery->content);
}

void gallery_open_at(App *app, Id effect, Id sprite, GallerySource source)
{
    static const ScreenType type = {
        .draw = draw, .input = take_input, .update = update, .release = release};
    content_need(app->content, PART_RULES);
    Gallery *gallery = app_push(app, &type, sizeof *gallery);
    list_effects(&gallery->menu, app->content);
    menu_select(&gallery->menu, effect);
    gallery->source = source;
    gallery->content = app->content;
    gallery->shows_poses = sprite;
    gallery->choices = (DemoChoices){.effect = menu_value(&gallery->menu),
                                     .sprite = sprite,
                                     .zone = turned(app->content, KIND_ZONE, 1, 1),
                                     .style = turned(app->content, KIND_STYLE, 0, 1)};
    gallery->demo = demo_of(app->content, stage_area(app), picture_mode(app), &gallery->choices);
    gallery->start = app->now;
    gallery->paused = app->settings.anim == ANIM_OFF;
}

void gallery_open(App *app)
{
    gallery_open_at(app, 0, 0, (GallerySource){0});
}
