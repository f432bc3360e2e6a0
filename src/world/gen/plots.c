/* Divides a floor into one plot for each room, so that any count within plan_most_rooms fits at
 * the first try. A plot includes the wall to its north and west. */
#include "world/gen/draft.h"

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

static void divide(Draft *draft, Rect plot, int rooms)
{
    if (rooms == 1) {
        draft->rooms[draft->room_count++] = (Room){.area = plot};
        return;
    }
    int columns = plot.width / PLOT_MIN_SIDE, rows = plot.height / PLOT_MIN_SIDE;
    /* A cell is about twice as tall as it is wide. */
    bool is_wide = rows < 2 || (columns >= 2 && plot.width > 2 * plot.height);
    Rect first = plot, second = plot;
    Cut cut = choose_cut(&draft->rng, is_wide ? plot.width : plot.height, is_wide ? rows : columns,
                         rooms);
    if (is_wide) {
        first.width = cut.at;
        second.x += cut.at;
        second.width -= cut.at;
    } else {
        first.height = cut.at;
        second.y += cut.at;
        second.height -= cut.at;
    }
    divide(draft, first, cut.rooms);
    divide(draft, second, rooms - cut.rooms);
}

static void shuffle_rooms(Draft *draft)
{
    for (int i = draft->room_count - 1; i > 0; i--) {
        int other = rng_below(&draft->rng, i + 1);
        Room room = draft->rooms[i];
        draft->rooms[i] = draft->rooms[other];
        draft->rooms[other] = room;
    }
}

/* The start's room is never given one. */
static bool give_piece(Draft *draft, Id piece)
{
    const Picture *art = &piece_of(draft->content, piece)->art;
    for (Room *room = draft->rooms + 1; room < draft->rooms + draft->room_count; room++) {
        if (!room->piece && art->width < room->area.width && art->height < room->area.height) {
            room->piece = piece;
            return true;
        }
    }
    return false;
}

/* The zone's pieces are dealt round from a random place, so they repeat only on a large floor. */
static void choose_pieces(Draft *draft)
{
    const IdList *pool = &draft->zone->pieces;
    int wanted = percent_of(draft->room_count, draft->floor->furnished);
    FOR_EACH (piece, draft->floor->pieces)
        wanted -= give_piece(draft, *piece);
    if (!pool->count)
        return;
    int next = rng_below(&draft->rng, pool->count);
    for (int misses = 0; wanted > 0 && misses < pool->count; next++) {
        bool is_given = give_piece(draft, pool->items[next % pool->count]);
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

static void fit_room(Draft *draft, Room *room)
{
    const Picture *art = &piece_of(draft->content, room->piece)->art;
    Rect *area = &room->area;
    Pos most = {max_int(ROOM_MOST_WIDTH, area->width / 2),
                max_int(ROOM_MOST_HEIGHT, area->height / 2)};
    if (draft->plan.generator == GENERATOR_LABYRINTH) /* large halls would leave no maze */
        most = (Pos){max_int(ROOM_MIN_SIDE, area->width / 4),
                     max_int(ROOM_MIN_SIDE, area->height / 4)};
    shrink(&draft->rng, &area->x, &area->width, art->width, most.x);
    shrink(&draft->rng, &area->y, &area->height, art->height, most.y);
    for (int y = area->y; y < area->y + area->height; y++)
        memset(&draft->flags[y * draft->width + area->x], CELL_IN_ROOM, area->width);
}

void draft_lay_out(Draft *draft)
{
    size_t area = (size_t)draft->width * draft->height;
    memset(draft->codes, CODE_WALL, area);
    memset(draft->flags, 0, area);
    draft->room_count = draft->spot_count = 0;
    divide(draft, (Rect){0, 0, draft->width - 1, draft->height - 1}, draft->plan.rooms);
    shuffle_rooms(draft);
    if (draft->standard != STANDARD_BARE)
        choose_pieces(draft);
    for (int i = 0; i < draft->room_count; i++)
        fit_room(draft, &draft->rooms[i]);
    draft->start = draft_cell(draft, rect_centre(draft->rooms[0].area));
}

static void stamp(Draft *draft, const Room *room)
{
    const Picture *art = &piece_of(draft->content, room->piece)->art;
    for (int y = 0; y < art->height; y++) {
        for (int x = 0; x < art->width; x++) {
            int cell = draft_cell(draft, (Pos){room->area.x + x, room->area.y + y});
            char code = picture_at(art, x, y);
            bool is_spot = code_is_mark(code);
            draft->codes[cell] = (char)(code == ' ' || is_spot ? CODE_FLOOR : code);
            if (code != ' ')
                draft->flags[cell] |= CELL_KEPT;
            if (is_spot && draft->spot_count < DRAFT_MAX_SPOTS)
                draft->spots[draft->spot_count++] = (Spot){code, cell};
        }
    }
}

void draft_furnish(Draft *draft)
{
    for (int i = 0; i < draft->room_count; i++) {
        if (draft->rooms[i].piece)
            stamp(draft, &draft->rooms[i]);
    }
    for (int i = -1; i < DIR_COUNT; i++) {
        int cell = draft->start + (i < 0 ? 0 : draft->around[i]);
        draft->codes[cell] = CODE_FLOOR;
        draft->flags[cell] |= CELL_KEPT;
    }
}
