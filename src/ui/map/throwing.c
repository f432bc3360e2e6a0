#include "ui/map/throwing.h"

#include "game/throws.h"
#include "game/travel.h"
#include "ui/battle/token.h"
#include "view/facts.h"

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
    int count = map_advised_throws(game, content, throws);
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
    return map_advised_throws(game, content, throws)
               ? throws[0]
               : (Command){COMMAND_THROW, .token = game->world.rack[0], .at = game->world.party};
}

Command throw_with_next_token(const Game *game, Command aimed)
{
    for (int step = 1; step < ELEMENT_COUNT; step++) {
        Element token = (aimed.token + step) % ELEMENT_COUNT;
        if (token != ELEMENT_NONE && rack_find(game->world.rack, token) >= 0)
            return (Command){COMMAND_THROW, .token = token, .at = aimed.at};
    }
    return aimed;
}

/* Underlined as well, for terminals that have no colour to shade with. */
static void mark_cells(const MapFrame *frame, const CellSet *cells, Rgb color, int luma)
{
    Rgb paper = rgb_no_brighter(color, luma);
    FOR_EACH_CELL (at, cells, frame->world->map.height) {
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
    const Force *force = force_of(frame->content, force_thrown(frame->content, aimed.token));
    const char *refusal = game_check(frame->game, frame->content, &aimed).refusal;
    Words what = words_of("%s Throw %s", token_text(aimed.token), element_names[aimed.token]);
    Command throws[THROWS_MAX];
    if (refusal) {
        frame_tell(frame, area, pen_bold(THEME_BAD), words_of("%s: %s.", what.text, refusal).text,
                   THEME_TEXT, force->text);
        return;
    }
    if (pos_equal(aimed.at, frame->world->party) &&
        !map_advised_throws(frame->game, frame->content, throws)) {
        what = words_of(travel_vault_near(frame->world, VAULT_THROW_REACH)
                            ? "%s: aim at a part of the vault to see what it would do."
                            : "%s: nothing in reach calls for it. Aim, or keep it for a battle.",
                        what.text);
        frame_tell(frame, area, token_pen(aimed.token), what.text, THEME_TEXT, force->text);
        return;
    }
    Outlook outlook;
    throw_foresee(frame->game, frame->content, aimed, &outlook);
    mark_cells(frame, &outlook.later, force->color, LATER_LUMA);
    mark_cells(frame, &outlook.at_once, force->color, AT_ONCE_LUMA);
    what = words_of("%s at %s?", what.text, cell_name(frame->game, frame->content, aimed.at));
    Buffer text = {0};
    throw_describe(&text, frame->game, frame->content, &outlook);
    frame_tell(frame, area, token_pen(aimed.token), what.text,
               outlook.party.tile ? THEME_WARNING : THEME_TEXT, text.bytes);
    buffer_free(&text);
}
