/* Divides a floor into one plot for each room, so that any count within plan_most_rooms fits at
 * the first try. A plot includes the wall to its north and west. */
#include "world/gen/blueprint.h"

#include <string.h>

enum { ROOM_MIN_SIDE = PLOT_MIN_SIDE - 1, ROOM_MOST_WIDTH = 17, ROOM_MOST_HEIGHT = 9 };

typedef struct {
    int at, rooms; /* the length of the first part, and its share */
} Cut;

/* Cuts a length that is `across` plots deep so that each part can hold its rooms. */
static Cut choose_cut(Rng *rng, int length, int across, int rooms)
{
    int share = (rooms + rng_below(rng, 2)) / 2;
    int slack = length / 10;
    int at = length * share / rooms + rng_between(rng, -slack, slack);
    at = clamp_int(at, PLOT_MIN_SIDE, length - PLOT_MIN_SIDE);
    if ((at / PLOT_MIN_SIDE + (length - at) / PLOT_MIN_SIDE) * across < rooms)
        at -= at % PLOT_MIN_SIDE;
    int most_before = at / PLOT_MIN_SIDE * across;
    int most_after = (length - at) / PLOT_MIN_SIDE * across;
    return (Cut){at, clamp_int(share, rooms - most_after, most_before)};
}

static void divide(Blueprint *blueprint, Rect plot, int rooms)
{
    if (rooms == 1) {
        blueprint->rooms[blueprint->room_count++] = (Room){.area = plot};
        return;
    }
    int columns = plot.width / PLOT_MIN_SIDE, rows = plot.height / PLOT_MIN_SIDE;
    /* A cell is about twice as tall as it is wide. */
    bool is_wide = rows < 2 || (columns >= 2 && plot.width > 2 * plot.height);
    Rect first = plot, second = plot;
    Cut cut = choose_cut(&blueprint->rng, is_wide ? plot.width : plot.height,
                         is_wide ? rows : columns, rooms);
    if (is_wide) {
        first.width = cut.at;
        second.x += cut.at;
        second.width -= cut.at;
    } else {
        first.height = cut.at;
        second.y += cut.at;
        second.height -= cut.at;
    }
    divide(blueprint, first, cut.rooms);
    divide(blueprint, second, rooms - cut.rooms);
}

static void shuffle_rooms(Blueprint *blueprint)
{
    for (int i = blueprint->room_count - 1; i > 0; i--) {
        int other = rng_below(&blueprint->rng, i + 1);
        Room room = blueprint->rooms[i];
        blueprint->rooms[i] = blueprint->rooms[other];
        blueprint->rooms[other] = room;
    }
}

/* The start's room is never given one. */
static bool give_piece(Blueprint *blueprint, Id piece)
{
    const Picture *art = &piece_of(blueprint->content, piece)->art;
    for (Room *room = blueprint->rooms + 1; room < blueprint->rooms + blueprint->room_count;
         room++) {
        if (!room->piece && art->width < room->area.width && art->height < room->area.height) {
            room->piece = piece;
            return true;
        }
    }
    return false;
}

/* The zone's pieces are dealt round from a random place, so they repeat only on a large floor. */
static void choose_pieces(Blueprint *blueprint)
{
    const IdList *pool = &blueprint->zone->pieces;
    int wanted = percent_of(blueprint->room_count, blueprint->floor->furnished);
    FOR_EACH (piece, blueprint->floor->pieces)
        wanted -= give_piece(blueprint, *piece);
    if (!pool->count)
        return;
    int next = rng_below(&blueprint->rng, pool->count);
    for (int misses = 0; wanted > 0 && misses < pool->count; next++) {
        bool is_given = give_piece(blueprint, pool->items[next % pool->count]);
        wanted -= is_given;
        misses = is_given ? 0 : misses + 1;
    }
}

/* Shrinks one axis of a plot to its room, leaving rock on both sides where there is enough. */
static void shrink(Rng *rng, int *from, int *length, int exact, int most)
{
    int space = *length - 1;
    int high = clamp_int(space - 2, ROOM_MIN_SIDE, most);
    int size = exact ? exact : rng_between(rng, max_int(ROOM_MIN_SIDE, high * 3 / 5), high);
    int margin = space - size >= 2;
    *from += 1 + rng_between(rng, margin, space - size - margin);
    *length = size;
}

static void fit_room(Blueprint *blueprint, Room *room)
{
    const Picture *art = &piece_of(blueprint->content, room->piece)->art;
    Rect *area = &room->area;
    Pos most = {max_int(ROOM_MOST_WIDTH, area->width / 2),
                max_int(ROOM_MOST_HEIGHT, area->height / 2)};
    if (blueprint->plan.generator == GENERATOR_LABYRINTH) /* large halls would leave no maze */
        most = (Pos){max_int(ROOM_MIN_SIDE, area->width / 4),
                     max_int(ROOM_MIN_SIDE, area->height / 4)};
    shrink(&blueprint->rng, &area->x, &area->width, art->width, most.x);
    shrink(&blueprint->rng, &area->y, &area->height, art->height, most.y);
    for (int y = area->y; y < area->y + area->height; y++)
        memset(&blueprint->flags[y * blueprint->width + area->x], CELL_IN_ROOM, area->width);
}

void blueprint_lay_out(Blueprint *blueprint)
{
    size_t area = (size_t)blueprint->width * blueprint->height;
    memset(blueprint->codes, CODE_WALL, area);
    memset(blueprint->flags, 0, area);
    blueprint->room_count = blueprint->spot_count = 0;
    divide(blueprint, (Rect){0, 0, blueprint->width - 1, blueprint->height - 1},
           blueprint->plan.rooms);
    shuffle_rooms(blueprint);
    if (blueprint->standard != STANDARD_BARE)
        choose_pieces(blueprint);
    for (int i = 0; i < blueprint->room_count; i++)
        fit_room(blueprint, &blueprint->rooms[i]);
    blueprint->start = blueprint_cell(blueprint, rect_centre(blueprint->rooms[0].area));
}

static void stamp(Blueprint *blueprint, const Room *room)
{
    const Picture *art = &piece_of(blueprint->content, room->piece)->art;
    for (int y = 0; y < art->height; y++) {
        for (int x = 0; x < art->width; x++) {
            int cell = blueprint_cell(blueprint, (Pos){room->area.x + x, room->area.y + y});
            char code = picture_at(art, x, y);
            bool is_spot = code_is_mark(code);
            blueprint->codes[cell] = (char)(code == ' ' || is_spot ? CODE_FLOOR : code);
            if (code != ' ')
                blueprint->flags[cell] |= CELL_KEPT;
            if (is_spot && blueprint->spot_count < BLUEPRINT_MAX_SPOTS)
                blueprint->spots[blueprint->spot_count++] = (Spot){code, cell};
        }
    }
}

void blueprint_furnish(Blueprint *blueprint)
{
    for (int i = 0; i < blueprint->room_count; i++) {
        if (blueprint->rooms[i].piece)
            stamp(blueprint, &blueprint->rooms[i]);
    }
    for (int i = -1; i < DIR_COUNT; i++) {
        int cell = blueprint->start + (i < 0 ? 0 : blueprint->around[i]);
        blueprint->codes[cell] = CODE_FLOOR;
        blueprint->flags[cell] |= CELL_KEPT;
    }
}
