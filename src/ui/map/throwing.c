#include "ui/map/throwing.h"

#include "game/throws.h"
#include "ui/battle/token.h"
#include "view/facts.h"
#include "view/look.h"
#include "world/terrain.h"

/* Dark enough, whatever the hue, for bright glyphs to be read on it. */
enum { AT_ONCE_LUMA = 118, LATER_LUMA = 84 };

Command throw_next(const Game *game, const Content *content, Command aimed, int by)
{
    Command throws[THROWS_MAX];
    int count = map_throws(game, content, throws);
    for (int i = 0; i < count; i++) {
        if (throws[i].token == aimed.token && pos_equal(throws[i].at, aimed.at))
            return throws[(i + by + count) % count];
    }
    return count ? throws[0] : aimed;
}

/* Catching others counts for most, then opening a way; catching the party rules it out. */
static int promise_of(const Game *game, const Content *content, Command command)
{
    Outlook outlook;
    world_foresee(&game->world, content, force_thrown(content, command.token), command.at,
                  &outlook);
    int promise = outlook.party.tile ? 0 : 1;
    for (int i = 0; promise && i < WORLD_MAX_ACTORS; i++)
        promise += 4 * outlook.actors[i].is_frightened + 3 * (outlook.actors[i].tile != 0);
    FOR_EACH_CELL(cell, &outlook.opened, game->world.map.height)
    return promise ? promise + 2 : 0;
    return promise;
}

Command throw_first(const Game *game, const Content *content)
{
    Command throws[THROWS_MAX];
    Command best = {COMMAND_THROW, .token = game->world.rack[0], .at = game->world.party};
    for (int i = 0, count = map_throws(game, content, throws), most = -1; i < count; i++) {
        int promise = promise_of(game, content, throws[i]);
        if (promise > most) {
            most = promise;
            best = throws[i];
        }
    }
    return best;
}

Command throw_with_next_token(const Game *game, Command aimed)
{
    for (int step = 1; step < ELEMENT_COUNT; step++) {
        Element token = (aimed.token + step) % ELEMENT_COUNT;
        for (int i = 0; token != ELEMENT_NONE && i < RACK_SIZE; i++) {
            if (game->world.rack[i] == token)
                return (Command){COMMAND_THROW, .token = token, .at = aimed.at};
        }
    }
    return aimed;
}

/* Underlined as well, for terminals that have no colour to shade with. */
static void mark_cells(const MapFrame *frame, const CellSet *cells, Rgb color, int luma)
{
    Rgb paper = rgb_scale(color, min_int(100, 100 * luma / max_int(1, rgb_luma(color))));
    FOR_EACH_CELL(at, cells, frame->world->map.height)
    {
        Cell *cell = frame_cell(frame, at);
        if (map_known_actor(frame->game, at) >= 0)
            continue;
        frame_shade(frame, at, paper);
        for (int i = 0; cell && i < frame->layout.tile.x; i++)
            cell[i].fg = THEME_BRIGHT;
        if (cell && frame->app->few_colors)
            cell->attrs |= ATTR_UNDERLINE;
    }
}

void throw_draw(const MapFrame *frame, Rect area, Command aimed)
{
    Surface *surface = frame->surface;
    Id force = force_thrown(frame->content, aimed.token);
    const char *refusal = game_check(frame->game, frame->content, &aimed).refusal;
    int x = draw_textf(surface, area.x, area.y, token_pen(aimed.token), "%s Throw %s",
                       token_text(aimed.token), element_names[aimed.token]);
    Rect rest = {area.x, area.y + 1, area.width, area.height - 1};
    if (refusal) {
        draw_textf(surface, x, area.y, pen_bold(THEME_BAD), ": %s.", refusal);
        draw_wrapped(surface, rest, pen_of(THEME_TEXT), force_of(frame->content, force)->text);
        return;
    }
    Outlook outlook;
    world_foresee(frame->world, frame->content, force, aimed.at, &outlook);
    Rgb color = force_of(frame->content, force)->color;
    mark_cells(frame, &outlook.later, color, LATER_LUMA);
    mark_cells(frame, &outlook.at_once, color, AT_ONCE_LUMA);
    draw_clipped(surface, x, area.y, area.x + area.width - x, pen_bold(THEME_BRIGHT),
                 words_of(" at %s?", look_tile(frame->game, frame->content, aimed.at)->name).text);
    Buffer text = {0};
    throw_describe(&text, frame->game, frame->content, &outlook);
    draw_wrapped(surface, rest, pen_of(outlook.party.tile ? THEME_WARNING : THEME_TEXT),
                 text.bytes);
    buffer_free(&text);
}
