/* The lines above and below the map, and the panel beside it. */
#include "ui/map/frame.h"

#include "game/query.h"

#include <stdio.h>

enum { LOW_LIFE = 30, WIZARD_MOST_WIDTH = 34, NAME_MOST = 8 };

static bool is_low(const Game *game, const Content *content, int wizard)
{
    return game_life(game, wizard) * 100 <=
           party_max_life(&game->party, content, wizard) * LOW_LIFE;
}

bool party_is_low(const Game *game, const Content *content)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (is_low(game, content, i))
            return true;
    }
    return false;
}

static int draw_key_state(const MapFrame *frame, int x)
{
    const World *world = frame->world;
    bool is_seen = key_lies_loose(world) && world_has_seen(world, world->map.key);
    x = draw_text(frame->surface, x, 0, pen_of(THEME_DIM), "key: ");
    if (world->has_key)
        return draw_text(frame->surface, x, 0, pen_bold(THEME_GOLD), "found");
    return draw_text(frame->surface, x, 0, pen_of(is_seen ? THEME_TEXT : THEME_DIM),
                     is_seen ? "seen " : "no   ");
}

static void draw_heading(const MapFrame *frame)
{
    enum { PLACE_WIDTH = 22 };
    Surface *surface = frame->surface;
    const Game *game = frame->game;
    int gap = 2 + (surface->width - APP_MIN_WIDTH) / 8;
    int number = game_floor_number(game, frame->content);
    int x = number ? draw_textf(surface, 1, 0, pen_bold(THEME_TITLE), "Floor %d, ", number) : 1;
    draw_clipped(surface, x, 0, PLACE_WIDTH + 1 - x, pen_bold(THEME_TITLE), frame->zone->name);
    x = draw_textf(surface, PLACE_WIDTH + gap, 0, pen_of(THEME_DIM), "turn %-4d", game->world.turn);
    x = draw_key_state(frame, x + gap);
    x = draw_textf(surface, x + gap, 0, pen_of(THEME_GOLD), "%3d", game->party.gold);
    x = draw_text(surface, x, 0, pen_of(THEME_DIM), " gold");
    const char *seed = game->setup.seed.text;
    x = max_int(x + 2, surface->width - 6 - text_width(seed));
    x = draw_text(surface, x, 0, pen_of(THEME_DIM), "seed ");
    draw_clipped(surface, x, 0, surface->width - x, pen_of(THEME_TEXT), seed);
}

/* Mana is shown only when some is missing, as it is after the touch of a stalker. */
static void draw_wizard(const MapFrame *frame, Rect area, int wizard)
{
    Surface *surface = frame->surface;
    const Party *party = &frame->game->party;
    const Creature *who = member_creature(party, frame->content, wizard);
    int life = game_life(frame->game, wizard);
    int mana = game_mana(frame->game, wizard);
    int most = party_max_life(party, frame->content, wizard);
    bool low = is_low(frame->game, frame->content, wizard);
    int x = draw_clipped(surface, area.x, area.y, NAME_MOST, pen_bold(who->color), who->name);
    x = draw_textf(surface, x + 1, area.y, low ? pen_bold(THEME_BAD) : pen_of(THEME_TEXT), "%d/%d ",
                   life, most);
    if (low)
        x = 1 + draw_text(surface, x, area.y, (Pen){THEME_BAD, ATTR_BOLD | ATTR_REVERSE}, "LOW");
    if (mana < party_max_mana(party, frame->content, wizard))
        x = draw_textf(surface, x, area.y, pen_of(THEME_MANA), "%dmp ", mana);
    if (area.x + area.width > x)
        draw_bar(surface, x, area.y, area.x + area.width - x, life, most, life_color(life, most));
}

static void draw_wizards(const MapFrame *frame)
{
    Rect row = frame->layout.wizards;
    int width = min_int(row.width / PARTY_SIZE, WIZARD_MOST_WIDTH);
    for (int i = 0; i < PARTY_SIZE; i++)
        draw_wizard(frame, (Rect){row.x + i * width, row.y, width - 2, 1}, i);
}

/* Returns the rows used. */
static int draw_belongings(const MapFrame *frame, Rect area)
{
    const Party *party = &frame->game->party;
    int y = area.y;
    draw_textf(frame->surface, area.x, y++, pen_of(THEME_TITLE), "Level %d", party->level);
    for (int i = 0; i < PARTY_MAX_ITEMS && party->items[i].item && y < area.y + area.height; i++) {
        int x =
            draw_textf(frame->surface, area.x, y, pen_of(THEME_DIM), "%d ", party->items[i].count);
        draw_clipped(frame->surface, x, y++, area.width - 2, pen_of(THEME_TEXT),
                     content_name(frame->content, KIND_ITEM, party->items[i].item));
    }
    for (int i = 0; i < PARTY_MAX_CHARMS && party->charms[i] && y < area.y + area.height; i++)
        draw_clipped(frame->surface, area.x + 2, y++, area.width - 2, pen_of(THEME_WELD),
                     content_name(frame->content, KIND_CHARM, party->charms[i]));
    return y - area.y;
}

static void draw_side(const MapFrame *frame)
{
    Rect inside = draw_box(frame->surface, frame->layout.side, NULL);
    int used = draw_belongings(frame, (Rect){inside.x, inside.y, inside.width, inside.height / 2});
    draw_rule(frame->surface, frame->layout.side.x, inside.y + used, frame->layout.side.width);
    roster_draw(frame,
                (Rect){inside.x, inside.y + used + 1, inside.width, inside.height - used - 1});
}

void status_draw(const MapFrame *frame)
{
    draw_heading(frame);
    draw_wizards(frame);
    if (frame->layout.side.width)
        draw_side(frame);
    else
        roster_draw_over_map(frame);
}
