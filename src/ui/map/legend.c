#include "ui/map/legend.h"

#include "base/text.h"
#include "game/query.h"
#include "ui/map/symbols.h"
#include "view/facts.h"
#include "view/words.h"
#include "world/terrain.h"

#include <string.h>

enum { THING_ROWS = 7, LEGEND_ROWS = 10, LEGEND_WIDTH = 26 };

typedef struct {
    Cell sign;
    const char *name;
} LegendRow;

static bool is_listed(const LegendRow *rows, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(rows[i].name, name) == 0)
            return true;
    }
    return false;
}

/* In the order of the facts and not of nearness, so that rows keep still as the party walks. */
static int list_things(const MapFrame *frame, const Facts *facts, LegendRow rows[LEGEND_ROWS])
{
    const Cell *party = frame_cell(frame, frame->world->party);
    int count = 0;
    if (party)
        rows[count++] = (LegendRow){*party, map_symbols[SYMBOL_PARTY].name};
    FOR_EACH (fact, *facts) {
        const Cell *sign = fact->is_thing ? frame_cell(frame, fact->at) : NULL;
        bool is_wanted = sign && count < THING_ROWS && !pos_equal(fact->at, frame->world->party) &&
                         (fact->actor >= 0 || (roster_is_goal(frame, fact) &&
                                               map_known_actor(frame->game, fact->at) < 0));
        if (is_wanted && !is_listed(rows, count, fact->phrase))
            rows[count++] = (LegendRow){*sign, fact->phrase};
    }
    return count;
}

/* Ground that hurts, or that a touch or a token would change. */
static bool matters(const Content *content, const Tile *tile)
{
    bool answers = change_by(content, 0, (char)tile->code, true);
    FOR_EACH_ID (force, content, KIND_FORCE)
        answers = answers || change_by(content, force, (char)tile->code, false);
    return answers || tile_is_hazard(tile);
}

/* The codes of tile in the window, but for rock, floor and door. What is remembered counts too, or
 * the rows would change with every step. */
static void find_ground(const MapFrame *frame, bool is_there[static GLYPH_COUNT])
{
    const World *world = frame->world;
    FOR_EACH_CELL (cell, &world->seen, world->map.height) {
        int code = world_known_code(world, cell) & (GLYPH_COUNT - 1);
        if (code != CODE_FLOOR && code != CODE_WALL && code != CODE_DOOR && !is_there[code])
            is_there[code] = frame_cell(frame, cell);
    }
}

/* Unlit and at rest, unlike any one cell of it. */
static Cell sign_of(const MapFrame *frame, const Tile *tile)
{
    bool has_signs = tile->signs.count && !app_is_ascii(frame->app);
    return (Cell){.glyph = has_signs ? sign_drawn(tile->signs.variants[0]) : tile->glyphs[0],
                  .fg = tile->color,
                  .bg = COLOR_DEFAULT};
}

/* Adds the ground on show to so many rows, what matters first. Returns how many there are now. */
static int list_ground(const MapFrame *frame, LegendRow rows[LEGEND_ROWS], int count)
{
    bool is_there[GLYPH_COUNT] = {0};
    find_ground(frame, is_there);
    for (int wanted = 1; wanted >= 0; wanted--) {
        for (int code = 1; code < GLYPH_COUNT && count < LEGEND_ROWS; code++) {
            if (!is_there[code] ||
                matters(frame->content, tile_coded(frame->content, (char)code)) != wanted)
                continue;
            const Tile *tile = zone_tile(frame->content, frame->zone, (char)code);
            if (!is_listed(rows, count, tile->name))
                rows[count++] = (LegendRow){sign_of(frame, tile), tile->name};
        }
    }
    return count;
}

static bool is_blank(const MapFrame *frame, Rect taken, Rect area)
{
    FOR_EACH_XY (x, y, area) {
        const Cell *cell = surface_at(frame->surface, x, y);
        if (!cell || rect_holds(taken, (Pos){x, y}) || cell->glyph != ' ' ||
            (cell->bg != COLOR_DEFAULT && rgb_luma(cell->bg)))
            return false;
    }
    return true;
}

/* In a corner if one is free, and otherwise anywhere down either side. */
static Rect blank_place(const MapFrame *frame, Rect taken, int width, int height)
{
    Rect map = frame->layout.map;
    for (int inset = 0; 2 * inset <= map.height - height; inset++) {
        for (int corner = 0; corner < 4; corner++) {
            Rect area = {corner & 1 ? map.x + map.width - width : map.x,
                         corner & 2 ? map.y + map.height - height - inset : map.y + inset, width,
                         height};
            if (is_blank(frame, taken, area))
                return area;
        }
    }
    return (Rect){0};
}

static void draw_rows(const MapFrame *frame, Rect area, const LegendRow *rows)
{
    for (int i = 0; i < area.height; i++) {
        *surface_at(frame->surface, area.x, area.y + i) = rows[i].sign;
        draw_clipped(
            frame->surface, area.x + 2, area.y + i, area.width - 2, pen_of(THEME_DIM),
            words_of("%c%s", text_upper(*rows[i].name), rows[i].name + (*rows[i].name != 0)).text);
    }
}

static bool is_shown(const MapFrame *frame)
{
    return !frame->app->settings.no_hints && !frame->app->lean &&
           game_floor_number(frame->game, frame->content) >= 1;
}

void legend_draw_ground(const MapFrame *frame, Rect area)
{
    if (!is_shown(frame))
        return;
    LegendRow rows[LEGEND_ROWS];
    area.height = min_int(area.height, list_ground(frame, rows, 0));
    draw_rows(frame, area, rows);
}

void legend_draw(const MapFrame *frame, Rect taken)
{
    if (!is_shown(frame))
        return;
    Facts facts = facts_brief(frame->game, frame->content);
    facts_of_things(&facts);
    LegendRow rows[LEGEND_ROWS];
    int count = list_ground(frame, rows, list_things(frame, &facts, rows));
    Rect area = {0};
    for (; count && !area.width; count--) {
        int width = 0;
        for (int i = 0; i < count; i++)
            width = max_int(width, text_width(rows[i].name) + 4);
        area = blank_place(frame, taken, min_int(width, LEGEND_WIDTH), count);
    }
    draw_rows(frame, rect_inset(area, 1, 0), rows);
    facts_free(&facts);
}
