#include "ui/map/throwing.h"

#include "game/throws.h"
#include "game/travel.h"
#include "ui/battle/token.h"
#include "view/facts.h"
#include "view/look.h"
#include "world/terrain.h"

/* Dark enough, whatever the hue, for bright glyphs to be read on it. */
enum { AT_ONCE_LUMA = 118, LATER_LUMA = 84 };

static int place_of(const Command *throws, int count, Command wanted)
{
    int place = 0;
    while (place < count &&
           (throws[place].token != wanted.token || !pos_equal(throws[place].at, wanted.at)))
        place++;
    return place;
}

Command throw_next(const Game *game, const Content *content, Command aimed, int by)
{
    Command throws[THROWS_MAX], others[THROWS_MAX];
    int count = map_throws(game, content, throws);
    for (int i = 0, all = map_throw_targets(game, content, others); i < all; i++) {
        if (place_of(throws, count, others[i]) == count)
            throws[count++] = others[i];
    }
    int place = place_of(throws, count, aimed);
    return !count ? aimed : throws[place == count ? 0 : (place + by + count) % count];
}

Command throw_first(const Game *game, const Content *content)
{
    Command throws[THROWS_MAX];
    return map_throws(game, content, throws)
               ? throws[0]
               : (Command){COMMAND_THROW, .token = game->world.rack[0], .at = game->world.party};
}

Opportunity throw_opportunity(const Game *game, const Content *content)
{
    const World *world = &game->world;
    bool is_near = travel_vault_near(world, VAULT_THROW_REACH);
    FOR_EACH_ACTOR (actor, world)
        is_near |= actor->in_view && pos_distance(actor->at, world->party) < VAULT_THROW_REACH;
    Command throws[THROWS_MAX];
    if (!is_near || world->rack[0] == ELEMENT_NONE || !map_throws(game, content, throws))
        return (Opportunity){0};
    Outlook outlook;
    throw_foresee(game, content, throws[0], &outlook);
    return throw_worth(game, content, &outlook) > TOKEN_WORTH
               ? (Opportunity){throws[0].token, throw_opens_vault(game, content, &outlook)}
               : (Opportunity){0};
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
    Command throws[THROWS_MAX];
    if (!refusal && pos_equal(aimed.at, frame->world->party) &&
        !map_throws(frame->game, frame->content, throws)) {
        draw_text(surface, x, area.y, pen_bold(THEME_BRIGHT),
                  ": nothing in reach calls for it. Aim, or keep it for a battle.");
        draw_wrapped(surface, rest, pen_of(THEME_TEXT), force_of(frame->content, force)->text);
        return;
    }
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
    draw_clipped(
        surface, x, area.y, area.x + area.width - x, pen_bold(THEME_BRIGHT),
        words_of(" at %s?", throw_target_name(frame->game, frame->content, aimed.at)).text);
    Buffer text = {0};
    throw_describe(&text, frame->game, frame->content, &outlook);
    draw_wrapped(surface, rest, pen_of(outlook.party.tile ? THEME_WARNING : THEME_TEXT),
                 text.bytes);
    buffer_free(&text);
}
