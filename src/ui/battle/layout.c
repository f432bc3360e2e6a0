#include "ui/battle/layout.h"

#include "battle/unit.h"
#include "content/kinds/sprite.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/picture.h"

enum {
    MOST_WIDTH = 132,
    MOST_HEIGHT = 42,
    MOST_GLYPH_HEIGHT = 36,
    DOUBLED_WIDTH = 157,
    DOUBLED_HEIGHT = 36
};
enum { MOST_DOUBLED_WIDTH = 200, MOST_DOUBLED_HEIGHT = 56, THREE_COLUMNS_WIDTH = 112 };
enum { STAGE_ROWS = 8, BOSS_STAGE_ROWS = 9, MOST_STAGE_ROWS = 14, PANEL_ROWS = 9 };
enum {
    LEAST_RECAP_ROWS = 7,
    MOST_RECAP_ROWS = 11,
    MOST_GAP = 12,
    WANTED_GAP = 20,
    MOST_RETREAT = 3
};
enum { PLAYING_PANEL_ROWS = 5, PLAYING_STAGE_ROWS = 19 };

static const Range wizard_width = {9, 15}, enemy_width = {13, 24};

/* Takes up to `wanted` from what is spare. */
static int take(int *spare, int wanted)
{
    int taken = clamp_int(wanted, 0, max_int(*spare, 0));
    *spare -= taken;
    return taken;
}

static void divide_rows(Layout *layout, Rect all, int tallest)
{
    int scale = layout->scale;
    int fixed = 1 + 1 + PLATE_ROWS + 1; /* the header, the ground, the plates and the footer */
    int stage = clamp_int(tallest, STAGE_ROWS * scale, BOSS_STAGE_ROWS * scale);
    int panel = min_int(PANEL_ROWS, all.height - fixed - stage);
    int spare = all.height - fixed - stage - panel;
    int floor = 1 + take(&spare, scale);
    stage += take(&spare, 2);
    int recap = spare >= LEAST_RECAP_ROWS ? take(&spare, LEAST_RECAP_ROWS) : 0;
    panel += take(&spare, 1);
    stage += take(&spare, min_int(spare / 2 + 1, MOST_STAGE_ROWS * scale - stage));
    recap += take(&spare, recap ? MOST_RECAP_ROWS - recap : 0);
    stage += spare;
    if (layout->is_playing) {
        int least = PLAYING_PANEL_ROWS + (all.height - APP_MIN_HEIGHT) / 6;
        spare = panel + recap - least;
        floor += take(&spare, layout->mode != CANVAS_GLYPHS && floor < 3);
        stage += take(&spare, min_int(PLAYING_STAGE_ROWS * scale, 2 * MOST_STAGE_ROWS) - stage);
        panel = least + spare;
        recap = 0;
    }

    layout->header = (Rect){all.x, all.y, all.width, 1};
    layout->stage = (Rect){all.x, all.y + 1, all.width, stage};
    layout->floor_rows = floor;
    layout->status_y = layout->stage.y + stage + floor - 1;
    layout->panel = (Rect){all.x, layout->status_y + 1 + PLATE_ROWS, all.width, panel};
    layout->recap = (Rect){all.x, layout->panel.y + panel, all.width, recap};
    layout->footer = (Rect){all.x, layout->recap.y + recap, all.width, 1};
    int columns = all.width >= THREE_COLUMNS_WIDTH ? 2 : 1;
    layout->rack = (Pos){all.x + columns * (SOURCES_WIDTH - 1) + 2, layout->panel.y};
}

/* Takes columns from each place in turn: first those that its fighter does not fill. */
static void squeeze(const Layout *layout, int widths[UNIT_COUNT], int *spare)
{
    for (int pass = 0; *spare < 0; pass++) {
        int unit = pass % UNIT_COUNT, least = wizard_width.low;
        if (pass < UNIT_COUNT * enemy_width.low)
            least = max_int(least, layout->figures[unit].width);
        bool gives = widths[unit] > least;
        widths[unit] -= gives;
        *spare += gives;
    }
}

/* Where the two sides are close, each draws back a little from its plates, to give spells room. */
static void close_ranks(Layout *layout)
{
    int scale = layout->scale, front = FIRST_ENEMY, last = FIRST_ENEMY;
    for (int unit = UNIT_COUNT - 1; unit >= FIRST_ENEMY; unit--) {
        front = layout->figures[unit].width ? unit : front;
        last = layout->figures[unit].width ? max_int(last, unit) : last;
    }
    Rect wizard = layout->figures[PARTY_SIZE - 1];
    int gap = layout->figures[front].x - wizard.x - wizard.width;
    int step = clamp_int((WANTED_GAP * scale - gap) / 2, 0, MOST_RETREAT * scale);
    for (int unit = 0; unit < PARTY_SIZE; unit++)
        layout->figures[unit].x -= step * unit / (PARTY_SIZE - 1);
    for (int unit = front; unit < last; unit++)
        layout->figures[unit].x += step * (last - unit) / (last - front);
}

static void divide_columns(Layout *layout, Rect all)
{
    int widths[UNIT_COUNT] = {0}, spare = all.width - 1;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        int least = unit_is_wizard(unit) ? wizard_width.low : enemy_width.low;
        if (layout->figures[unit].width || unit_is_wizard(unit))
            widths[unit] = max_int(least, layout->figures[unit].width + 1);
        spare -= widths[unit];
    }
    squeeze(layout, widths, &spare);
    int gap = take(&spare, min_int(spare / 2, MOST_GAP * layout->scale));
    for (int pass = 0; pass < enemy_width.high - enemy_width.low; pass++) {
        for (int unit = UNIT_COUNT - 1; unit >= 0; unit--) {
            int most = unit_is_wizard(unit) ? wizard_width.high : enemy_width.high;
            most += (layout->scale - 1) * wizard_width.low;
            widths[unit] += take(&spare, widths[unit] && widths[unit] < most);
        }
    }
    gap += take(&spare, spare / 3);

    int x = all.x + 1 + spare / 2, ground = layout->stage.y + layout->stage.height;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        x += unit == FIRST_ENEMY ? gap : 0;
        Rect *figure = &layout->figures[unit];
        int width = max_int(widths[unit] - 1, 0);
        layout->plates[unit] = (Rect){x, layout->status_y + 1, width, PLATE_ROWS};
        figure->x = x + (width - figure->width + 1) / 2;
        figure->y = ground - figure->height;
        x += widths[unit];
    }
    if (layout->mode != CANVAS_GLYPHS)
        close_ranks(layout);
}

static void make_room(Layout *layout, const Content *content, const Battle *battle)
{
    for (int i = 0; i < UNIT_COUNT; i++) {
        const Unit *unit = &battle->units[i];
        if (!unit->wizard && !unit->enemy)
            continue;
        Pos size =
            sprite_size(content, unit_creature(content, unit)->sprite, layout->mode, layout->scale);
        Rect *figure = &layout->figures[i];
        figure->width = max_int(figure->width, max_int(size.x, 1));
        figure->height = max_int(figure->height, size.y);
    }
}

/* Glyphs cannot be doubled. */
static bool all_have_pixels(const Content *content, const Battle *battle)
{
    for (const Unit *unit = battle->units; unit < battle->units + UNIT_COUNT; unit++) {
        if ((unit->wizard || unit->enemy) &&
            !sprite_pixels(content, unit_creature(content, unit)->sprite))
            return false;
    }
    return true;
}

Layout layout_battle(const Content *content, const Battle *before, const Battle *after,
                     const App *app, bool is_playing)
{
    Rect window = surface_rect(&app->surface);
    Layout layout = {.is_playing = is_playing, .mode = picture_mode(app)};
    /* Shaded in ASCII, fighters are harder to tell apart than as they were drawn. */
    bool is_doubled = !app->lean && !app_is_ascii(app) && window.width >= DOUBLED_WIDTH &&
                      window.height >= DOUBLED_HEIGHT;
    is_doubled = is_doubled && all_have_pixels(content, before) && all_have_pixels(content, after);
    layout.scale = is_doubled ? 2 : 1;
    layout.shades = is_doubled ? picture_shades(app) : NULL;
    layout.mode = layout.shades ? CANVAS_LEAN : layout.mode;
    make_room(&layout, content, before);
    make_room(&layout, content, after);
    int tallest = 0;
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        tallest = max_int(tallest, layout.figures[unit].height);
    Rect all = is_doubled
                   ? rect_centered(window, MOST_DOUBLED_WIDTH, MOST_DOUBLED_HEIGHT)
                   : rect_centered(window, MOST_WIDTH,
                                   layout.mode == CANVAS_GLYPHS ? MOST_GLYPH_HEIGHT : MOST_HEIGHT);
    divide_rows(&layout, all, tallest);
    divide_columns(&layout, all);
    return layout;
}

int layout_unit_at(const Layout *layout, Pos pos)
{
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        Rect plate = layout->plates[unit];
        int top = layout->figures[unit].y - 1;
        if (rect_holds((Rect){plate.x, top, plate.width, plate.y + plate.height - top}, pos))
            return unit;
    }
    return NO_UNIT;
}
