/* The caves generator: chambers and winding tunnels, roughened with noise and then worn smooth by
 * a cellular automaton. Until the end a cell holds 1 where it is hollow and 0 where it is rock. */
#include "world/gen/blueprint.h"

#include <string.h>

enum {
    HOLLOW_IN_256 = 100, /* of the rock, at random */
    WEARING_PASSES = 2,
    ISLAND_WIDTH = 4,
    ISLAND_HEIGHT = 2,
    CELLS_PER_ISLAND_TRY = 60,
    HOLLOW_MAJORITY = 8 /* of the five by three cells around one */
};

static void hollow(Blueprint *blueprint, Rect area)
{
    int left = max_int(area.x, 2), right = min_int(area.x + area.width, blueprint->width - 2);
    int top = max_int(area.y, 1), bottom = min_int(area.y + area.height, blueprint->height - 1);
    if (left < right)
        blueprint_fill(blueprint, (Rect){left, top, right - left, bottom - top}, 1);
}

static void sow_noise(Blueprint *blueprint)
{
    memset(blueprint->codes, 0, (size_t)blueprint->width * blueprint->height);
    for (int y = 1; y < blueprint->height - 1; y++) {
        char *row = &blueprint->codes[y * blueprint->width];
        uint64_t bits = 0;
        for (int x = 2; x < blueprint->width - 2; x++) {
            bits = x % 8 == 2 ? rng_next(&blueprint->rng) : bits >> 8;
            row[x] = (char)((bits & 255) < HOLLOW_IN_256);
        }
    }
}

/* Widest at its middle. */
static void hollow_chamber(Blueprint *blueprint, Rect room)
{
    for (int y = 0; y < room.height; y++) {
        int off_middle = abs(2 * y + 1 - room.height);
        int inset = room.width * off_middle * off_middle / (3 * room.height * room.height);
        hollow(blueprint, (Rect){room.x + inset, room.y + y, room.width - 2 * inset, 1});
    }
}

/* Every step but a sway brings the tunnel nearer, and it only sways while it has far to go. */
static void hollow_tunnel(Blueprint *blueprint, Rect from, Rect to)
{
    Pos at = rect_centre(from), goal = rect_centre(to);
    while (!pos_equal(at, goal)) {
        hollow(blueprint, (Rect){at.x - 1, at.y, 3, 2});
        int dx = goal.x - at.x, dy = goal.y - at.y;
        if (rng_below(&blueprint->rng, abs(dx) + abs(dy)) >= abs(dx)) {
            at.y += dy > 0 ? 1 : -1;
            continue;
        }
        at.x += dx > 0 ? 1 : -1;
        if (abs(dx) > 4 && rng_chance(&blueprint->rng, 30))
            at.y = clamp_int(at.y + rng_between(&blueprint->rng, -1, 1), 1, blueprint->height - 3);
    }
}

/* The window is wider than tall because cells are taller than wide. */
static void wear(Blueprint *blueprint)
{
    int width = blueprint->width;
    char above[MAP_MAX_WIDTH] = {0}, columns[MAP_MAX_WIDTH] = {0};
    for (int y = 1; y < blueprint->height - 1; y++) {
        char *row = &blueprint->codes[y * width];
        for (int x = 0; x < width; x++)
            columns[x] = (char)(above[x] + row[x] + row[x + width]);
        memcpy(above, row, width);
        for (int x = 2; x < width - 2; x++) {
            int hollows =
                columns[x - 2] + columns[x - 1] + columns[x] + columns[x + 1] + columns[x + 2];
            row[x] = (char)(hollows >= HOLLOW_MAJORITY);
        }
    }
}

/* An island of rock breaks up a wide hollow, and gives something to circle. */
static void leave_island(Blueprint *blueprint)
{
    int x = rng_between(&blueprint->rng, 3, blueprint->width - ISLAND_WIDTH - 3);
    int y = rng_between(&blueprint->rng, 2, blueprint->height - ISLAND_HEIGHT - 2);
    for (int row = y - 1; row <= y + ISLAND_HEIGHT; row++) {
        if (memchr(&blueprint->codes[row * blueprint->width + x - 2], 0, ISLAND_WIDTH + 4))
            return;
    }
    for (int row = y; row < y + ISLAND_HEIGHT; row++) {
        int inset = rng_below(&blueprint->rng, 2);
        int width = ISLAND_WIDTH - inset - rng_below(&blueprint->rng, 2);
        blueprint_fill(blueprint, (Rect){x + inset, row, width, 1}, 0);
    }
}

void blueprint_erode_caves(Blueprint *blueprint)
{
    sow_noise(blueprint);
    for (int i = 0; i < blueprint->room_count; i++)
        hollow_chamber(blueprint, blueprint->rooms[i].area);
    blueprint_link_rooms(blueprint, hollow_tunnel);
    for (int pass = 0; pass < WEARING_PASSES; pass++)
        wear(blueprint);
    for (int tries = blueprint->width * blueprint->height / CELLS_PER_ISLAND_TRY; tries > 0;
         tries--)
        leave_island(blueprint);
    for (int cell = 0, area = blueprint->width * blueprint->height; cell < area; cell++)
        blueprint->codes[cell] = blueprint->codes[cell] ? CODE_FLOOR : CODE_WALL;
}
