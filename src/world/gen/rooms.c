/* The rooms generator: hewn rooms, joined from the centres of their walls. */
#include "world/gen/blueprint.h"

enum { ROUNDED_PERCENT = 55, GAP_FOR_A_BEND = 3 };

/* Leaves rock in some corners, but never so much as to reach the centre of a wall. */
static void round_corners(Blueprint *blueprint, Rect area)
{
    if (area.width < 7 || area.height < 4)
        return;
    for (int corner = 0; corner < 4; corner++) {
        if (!rng_chance(&blueprint->rng, ROUNDED_PERCENT))
            continue;
        int length = rng_between(&blueprint->rng, 1, area.width / 4);
        int x = corner & 1 ? area.x + area.width - length : area.x;
        int y = corner & 2 ? area.y + area.height - 1 : area.y;
        blueprint_fill(blueprint, (Rect){x, y, length, 1}, CODE_WALL);
    }
}

static Pos turned(Pos pos, bool turn)
{
    return turn ? (Pos){pos.y, pos.x} : pos;
}

static void dig(Blueprint *blueprint, Pos from, Pos to, bool turn)
{
    blueprint_fill(blueprint, rect_between(turned(from, turn), turned(to, turn)), CODE_FLOOR);
}

/* From the east wall of one room to the west wall of another, in a frame that may be turned. A
 * bend needs rock on both sides, so in a thin wall the corridor goes straight if it can. */
static void dig_eastward(Blueprint *blueprint, Rect west, Rect east, bool turn)
{
    Pos from = rect_centre(west), to = rect_centre(east);
    int first = west.x + west.width, gap = east.x - first;
    int bend = gap >= GAP_FOR_A_BEND ? rng_between(&blueprint->rng, first + 1, east.x - 2) : first;
    bool is_slight = gap < GAP_FOR_A_BEND || abs(from.y - to.y) == 1;
    if (is_slight && rect_holds(east, (Pos){to.x, from.y}))
        to.y = from.y;
    else if (is_slight && rect_holds(west, (Pos){from.x, to.y}))
        from.y = to.y;
    dig(blueprint, from, (Pos){bend, from.y}, turn);
    dig(blueprint, (Pos){bend, from.y}, (Pos){bend, to.y}, turn);
    dig(blueprint, (Pos){bend, to.y}, to, turn);
}

static int gap_across(Rect a, Rect b)
{
    return max_int(a.x - b.x - b.width, b.x - a.x - a.width);
}

static void dig_corridor(Blueprint *blueprint, Rect a, Rect b)
{
    Rect turned_a = {a.y, a.x, a.height, a.width}, turned_b = {b.y, b.x, b.height, b.width};
    bool turn = gap_across(turned_a, turned_b) > gap_across(a, b);
    if (turn) {
        a = turned_a;
        b = turned_b;
    }
    dig_eastward(blueprint, a.x < b.x ? a : b, a.x < b.x ? b : a, turn);
}

void blueprint_dig_rooms(Blueprint *blueprint)
{
    for (int i = 0; i < blueprint->room_count; i++) {
        blueprint_fill(blueprint, blueprint->rooms[i].area, CODE_FLOOR);
        round_corners(blueprint, blueprint->rooms[i].area);
    }
    blueprint_link_rooms(blueprint, dig_corridor);
}
