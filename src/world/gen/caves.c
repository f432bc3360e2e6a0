/* The caves generator: chambers and winding tunnels, roughened with noise and then worn smooth by
 * a cellular automaton. Until the end a cell holds 1 where it is hollow and 0 where it is rock. */
#include "world/gen/draft.h"

#include <string.h>

enum {
    HOLLOW_IN_256 = 100, /* of the rock, at random */
    WEARING_PASSES = 2,
    ISLAND_WIDTH = 4,
    ISLAND_HEIGHT = 2,
    CELLS_PER_ISLAND_TRY = 60,
    HOLLOW_MAJORITY = 8 /* of the five by three cells around one */
};

static void hollow(Draft *draft, Rect area)
{
    int left = max_int(area.x, 2), right = min_int(area.x + area.width, draft->width - 2);
    int top = max_int(area.y, 1), bottom = min_int(area.y + area.height, draft->height - 1);
    if (left < right)
        draft_fill(draft, (Rect){left, top, right - left, bottom - top}, 1);
}

static void sow_noise(Draft *draft)
{
    memset(draft->codes, 0, (size_t)draft->width * draft->height);
    for (int y = 1; y < draft->height - 1; y++) {
        char *row = &draft->codes[y * draft->width];
        uint64_t bits = 0;
        for (int x = 2; x < draft->width - 2; x++) {
            bits = x % 8 == 2 ? rng_next(&draft->rng) : bits >> 8;
            row[x] = (char)((bits & 255) < HOLLOW_IN_256);
        }
    }
}

/* Widest at its middle. */
static void hollow_chamber(Draft *draft, Rect room)
{
    for (int y = 0; y < room.height; y++) {
        int off_middle = abs(2 * y + 1 - room.height);
        int inset = room.width * off_middle * off_middle / (3 * room.height * room.height);
        hollow(draft, (Rect){room.x + inset, room.y + y, room.width - 2 * inset, 1});
    }
}

/* Every step but a sway brings the tunnel nearer, and it only sways while it has far to go. */
static void hollow_tunnel(Draft *draft, Rect from, Rect to)
{
    Pos at = rect_centre(from), goal = rect_centre(to);
    while (!pos_equal(at, goal)) {
        hollow(draft, (Rect){at.x - 1, at.y, 3, 2});
        int dx = goal.x - at.x, dy = goal.y - at.y;
        if (rng_below(&draft->rng, abs(dx) + abs(dy)) >= abs(dx)) {
            at.y += dy > 0 ? 1 : -1;
            continue;
        }
        at.x += dx > 0 ? 1 : -1;
        if (abs(dx) > 4 && rng_chance(&draft->rng, 30))
            at.y = clamp_int(at.y + rng_between(&draft->rng, -1, 1), 1, draft->height - 3);
    }
}

/* The window is wider than tall because cells are taller than wide. */
static void wear(Draft *draft)
{
    int width = draft->width;
    char above[MAP_MAX_WIDTH] = {0}, columns[MAP_MAX_WIDTH] = {0};
    for (int y = 1; y < draft->height - 1; y++) {
        char *row = &draft->codes[y * width];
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
static void leave_island(Draft *draft)
{
    int x = rng_between(&draft->rng, 3, draft->width - ISLAND_WIDTH - 3);
    int y = rng_between(&draft->rng, 2, draft->height - ISLAND_HEIGHT - 2);
    for (int row = y - 1; row <= y + ISLAND_HEIGHT; row++) {
        if (memchr(&draft->codes[row * draft->width + x - 2], 0, ISLAND_WIDTH + 4))
            return;
    }
    for (int row = y; row < y + ISLAND_HEIGHT; row++) {
        int inset = rng_below(&draft->rng, 2);
        int width = ISLAND_WIDTH - inset - rng_below(&draft->rng, 2);
        draft_fill(draft, (Rect){x + inset, row, width, 1}, 0);
    }
}

void draft_erode_caves(Draft *draft)
{
    sow_noise(draft);
    for (int i = 0; i < draft->room_count; i++)
        hollow_chamber(draft, draft->rooms[i].area);
    draft_link_rooms(draft, hollow_tunnel);
    for (int pass = 0; pass < WEARING_PASSES; pass++)
        wear(draft);
    for (int tries = draft->width * draft->height / CELLS_PER_ISLAND_TRY; tries > 0; tries--)
        leave_island(draft);
    for (int cell = 0, area = draft->width * draft->height; cell < area; cell++)
        draft->codes[cell] = draft->codes[cell] ? CODE_FLOOR : CODE_WALL;
}
