#include "ui/battle/layout.h"

#include "battle/unit.h"
#include "content/kinds/sprite.h"
#include "ui/widgets/draw.h"

enum { MOST_WIDTH = 132, MOST_HEIGHT = 42, THREE_COLUMNS_WIDTH = 112 };
enum { STAGE_ROWS = 8, BOSS_STAGE_ROWS = 9, MOST_STAGE_ROWS = 14, PANEL_ROWS = 9 };
enum { LEAST_RECAP_ROWS = 7, MOST_RECAP_ROWS = 11, MOST_GAP = 12 };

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
    int fixed = 1 + 1 + PLATE_ROWS + 1; /* the header, the ground, the plates and the footer */
    int stage = clamp_int(tallest, STAGE_ROWS, BOSS_STAGE_ROWS);
    int panel = min_int(PANEL_ROWS, all.height - fixed - stage);
    int spare = all.height - fixed - stage - panel;
    int statuses = take(&spare, 1);
    stage += take(&spare, 2);
    int recap = spare >= LEAST_RECAP_ROWS ? take(&spare, LEAST_RECAP_ROWS) : 0;
    panel += take(&spare, 1);
    stage += take(&spare, min_int(spare / 2 + 1, MOST_STAGE_ROWS - stage));
    recap += take(&spare, recap ? MOST_RECAP_ROWS - recap : 0);
    stage += spare;

    layout->header = (Rect){all.x, all.y, all.width, 1};
    layout->stage = (Rect){all.x, all.y + 1, all.width, stage};
    layout->status_y = layout->stage.y + stage + statuses;
    layout->panel = (Rect){all.x, layout->status_y + 1 + PLATE_ROWS, all.width, panel};
    layout->recap = (Rect){all.x, layout->panel.y + panel, all.width, recap};
    layout->footer = (Rect){all.x, layout->recap.y + recap, all.width, 1};
    int columns = all.width >= THREE_COLUMNS_WIDTH ? 2 : 1;
    layout->rack = (Pos){all.x + columns * (SOURCES_WIDTH - 1) + 2, layout->panel.y};
}

static void divide_columns(Layout *layout, Rect all)
{
    int widths[UNIT_COUNT] = {0}, spare = all.width - 1;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (unit_is_wizard(unit))
            widths[unit] = wizard_width.low;
        else if (layout->figures[unit].width)
            widths[unit] = max_int(enemy_width.low, layout->figures[unit].width + 1);
        spare -= widths[unit];
    }
    for (int unit = 0; spare < 0; unit = (unit + 1) % UNIT_COUNT) {
        bool gives = widths[unit] > wizard_width.low;
        widths[unit] -= gives;
        spare += gives;
    }
    int gap = take(&spare, min_int(spare / 2, MOST_GAP));
    for (int pass = 0; pass < enemy_width.high - enemy_width.low; pass++) {
        for (int unit = UNIT_COUNT - 1; unit >= 0; unit--) {
            int most = unit_is_wizard(unit) ? wizard_width.high : enemy_width.high;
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
}

static void make_room(Rect *figure, const Content *content, const Unit *unit)
{
    const Picture *art = &sprite_of(content, unit_creature(content, unit)->sprite)->art;
    if (unit->wizard || unit->enemy) {
        figure->width = max_int(figure->width, max_int(art->width, 1));
        figure->height = max_int(figure->height, art->height);
    }
}

Layout layout_battle(const Content *content, const Battle *before, const Battle *after,
                     const Surface *surface)
{
    Layout layout = {0};
    int tallest = 0;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        make_room(&layout.figures[unit], content, &before->units[unit]);
        make_room(&layout.figures[unit], content, &after->units[unit]);
        tallest = max_int(tallest, layout.figures[unit].height);
    }
    Rect all = rect_centered(surface_rect(surface), MOST_WIDTH, MOST_HEIGHT);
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
