/* The lines above and below the map, and the panel beside it. */
#include "ui/map/frame.h"

#include "game/query.h"
#include "view/words.h"

enum { LOW_LIFE = 30, WIZARD_MOST_WIDTH = 34, NAME_MOST = 8, SHARED_SIDE_ROWS = 8 };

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

/* These two return the rows that they used. */
static int draw_items(const MapFrame *frame, Rect area)
{
    const Stack *items = frame->game->party.items;
    int count = 0;
    while (count < PARTY_MAX_ITEMS && items[count].item)
        count++;
    int shown = count > area.height ? area.height - 1 : count;
    for (int i = 0; i < shown; i++) {
        int x = draw_textf(frame->surface, area.x, area.y + i, pen_of(THEME_DIM), "%d ",
                           items[i].count);
        draw_clipped(frame->surface, x, area.y + i, area.x + area.width - x, pen_of(THEME_TEXT),
                     content_name(frame->content, KIND_ITEM, items[i].item));
    }
    if (shown >= 0 && shown < count)
        draw_textf(frame->surface, area.x, area.y + shown, pen_of(THEME_DIM), "%d more kinds",
                   count - shown);
    return min_int(count, area.height);
}

/* A row for each slot, or for each charm, or one for them all: as much as fits. */
static int draw_charms(const MapFrame *frame, Rect area)
{
    const Party *party = &frame->game->party;
    int worn = party_charm_count(party), slots = party_charm_slots(party, frame->content);
    if (worn > area.height) {
        draw_textf(frame->surface, area.x, area.y, pen_of(THEME_WELD), "%d of %d charms", worn,
                   slots);
        return 1;
    }
    int rows = slots <= area.height ? max_int(worn, slots) : worn;
    for (int i = 0; i < rows; i++) {
        Id charm = i < worn ? party->charms[i] : 0;
        Pen pen = pen_of(charm ? block_color(frame->content, KIND_CHARM, charm) : THEME_FAINT);
        draw_text(frame->surface, area.x, area.y + i, pen, charm ? "◆" : "◇");
        draw_clipped(frame->surface, area.x + 2, area.y + i, area.width - 2, pen,
                     charm ? content_name(frame->content, KIND_CHARM, charm) : "no charm");
    }
    return rows;
}

static void draw_panels(const MapFrame *frame)
{
    const MapLayout *layout = &frame->layout;
    Words level = words_of("Level %d", frame->game->party.level);
    Rect side = draw_box(frame->surface, layout->side, layout->bag.width ? "Around" : level.text);
    if (layout->bag.width) {
        Rect bag = draw_box(frame->surface, layout->bag, level.text);
        int left = bag.width * 5 / 9;
        draw_charms(frame, (Rect){bag.x, bag.y, left - 1, bag.height});
        draw_items(frame, (Rect){bag.x + left, bag.y, bag.width - left, bag.height});
    } else if (side.height >= SHARED_SIDE_ROWS) {
        int rows = side.height / 2;
        int used = draw_items(frame, (Rect){side.x, side.y, side.width, rows - 1});
        used += draw_charms(frame, (Rect){side.x, side.y + used, side.width, rows - used});
        if (used)
            draw_rule(frame->surface, layout->side.x, side.y + used++, layout->side.width);
        side.y += used;
        side.height -= used;
    }
    roster_draw(frame, side);
}

void status_draw(const MapFrame *frame)
{
    draw_heading(frame);
    draw_wizards(frame);
    if (frame->layout.dock.width)
        draw_box(frame->surface, frame->layout.dock, NULL);
    if (frame->layout.side.width)
        draw_panels(frame);
}
