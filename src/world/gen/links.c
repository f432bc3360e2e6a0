/* Chooses which rooms are joined: a shortest spanning tree, and then loops. */
#include "world/gen/blueprint.h"

#include <limits.h>

typedef struct {
    int parent, cost; /* the nearest room in the tree */
    int loop;         /* a room that it has a second way to */
    bool in_tree;
} Node;

/* The rock between two rooms, and a little for lying out of line. */
static int link_cost(Rect a, Rect b)
{
    int gap_x = max_int(0, max_int(a.x - b.x - b.width, b.x - a.x - a.width));
    int gap_y = max_int(0, max_int(a.y - b.y - b.height, b.y - a.y - a.height));
    Pos from = rect_centre(a), to = rect_centre(b);
    return 2 * (gap_x + 2 * gap_y) + abs(from.x - to.x) + 2 * abs(from.y - to.y);
}

/* Prim's algorithm: adds one room, and returns the nearest of those still outside. */
static int grow_tree(const Blueprint *blueprint, Node *nodes, int added)
{
    int nearest = -1;
    nodes[added].in_tree = true;
    for (int i = 0; i < blueprint->room_count; i++) {
        if (nodes[i].in_tree)
            continue;
        int cost = link_cost(blueprint->rooms[added].area, blueprint->rooms[i].area);
        if (cost < nodes[i].cost) {
            nodes[i].cost = cost;
            nodes[i].parent = added;
        }
        if (nearest < 0 || nodes[i].cost < nodes[nearest].cost)
            nearest = i;
    }
    return nearest;
}

/* -1 when every room near enough is joined to this one already. */
static int nearest_stranger(const Blueprint *blueprint, const Node *nodes, int room)
{
    enum { LONGEST_LOOP_COST = 80 };
    int nearest = -1, least = LONGEST_LOOP_COST;
    for (int i = 0; i < blueprint->room_count; i++) {
        if (i == room || nodes[i].parent == room || nodes[room].parent == i ||
            nodes[i].loop == room)
            continue;
        int cost = link_cost(blueprint->rooms[room].area, blueprint->rooms[i].area);
        if (cost < least) {
            least = cost;
            nearest = i;
        }
    }
    return nearest;
}

void blueprint_link_rooms(Blueprint *blueprint,
                          void (*join)(Blueprint *blueprint, Rect from, Rect to))
{
    Node nodes[MAX_ROOMS];
    for (int i = 0; i < blueprint->room_count; i++)
        nodes[i] = (Node){.parent = -1, .cost = INT_MAX, .loop = -1};
    for (int room = grow_tree(blueprint, nodes, 0); room >= 0;
         room = grow_tree(blueprint, nodes, room))
        join(blueprint, blueprint->rooms[nodes[room].parent].area, blueprint->rooms[room].area);
    for (int room = 0; room < blueprint->room_count; room++) {
        if (rng_chance(&blueprint->rng, blueprint->floor->loops))
            nodes[room].loop = nearest_stranger(blueprint, nodes, room);
        if (nodes[room].loop >= 0)
            join(blueprint, blueprint->rooms[room].area, blueprint->rooms[nodes[room].loop].area);
    }
}
