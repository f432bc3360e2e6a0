/* Rivers, lakes and the smaller things that make a floor a place. They may cut it in pieces, which
 * draft_connect mends. */
#include "world/gen/draft.h"

#include <limits.h>

enum {
    TRIES = 40,
    SITES_COMPARED = 8,
    MOST_OF_A_FEATURE = 400,
    RIVER_SWING = 4,
    ROWS_BETWEEN_BRIDGES = 4
};

typedef struct {
    Draft *draft;
    char code, shore; /* the shore is 0 when there is none */
    int size, bridges;
    int index, count; /* which of its kind this is */
} Brush;

static bool may_change(const Draft *draft, Pos pos)
{
    return draft_is_inside(draft, pos) && !(draft->flags[draft_cell(draft, pos)] & CELL_KEPT);
}

static bool is_plain(const Draft *draft, Pos pos)
{
    return may_change(draft, pos) && draft->codes[draft_cell(draft, pos)] == CODE_FLOOR;
}

static void paint(Draft *draft, Pos pos, char code)
{
    if (may_change(draft, pos))
        draft->codes[draft_cell(draft, pos)] = code;
}

static Pos random_pos(Draft *draft)
{
    int x = rng_between(&draft->rng, 1, draft->width - 2);
    return (Pos){x, rng_between(&draft->rng, 1, draft->height - 2)};
}

/* Bridges the water along the row of pos, if there is a footing at both ends. */
static bool span_water(const Brush *brush, Pos pos)
{
    Draft *draft = brush->draft;
    int left = draft_cell(draft, pos), right = left, row = left - pos.x;
    if (!may_change(draft, pos) || draft->codes[left] != brush->code)
        return false;
    while (left > row && draft->codes[left] == brush->code)
        left--;
    while (right < row + draft->width - 1 && draft->codes[right] == brush->code)
        right++;
    if (!draft_is_open(draft, left) || !draft_is_open(draft, right))
        return false;
    for (int cell = left; cell <= right; cell++) {
        if (cell > left && cell < right)
            draft->codes[cell] = draft_crossing(draft, cell);
        draft->flags[cell] |= CELL_KEPT;
    }
    return true;
}

/* Samples how much of an area is kept, or under this water already. */
static int count_clashes(const Brush *brush, Rect area)
{
    const Draft *draft = brush->draft;
    int right = min_int(area.x + area.width, draft->width);
    int bottom = min_int(area.y + area.height, draft->height), clashes = 0;
    for (int y = max_int(area.y, 0); y < bottom; y += 2) {
        for (int x = max_int(area.x, 0); x < right; x += 2) {
            int cell = draft_cell(draft, (Pos){x, y});
            clashes += draft->flags[cell] & CELL_KEPT || draft->codes[cell] == brush->code;
        }
    }
    return clashes;
}

/* Each river has its own band of columns, and takes the course there that runs into the fewest
 * set pieces and other waters. */
static int choose_course(const Brush *brush)
{
    Draft *draft = brush->draft;
    int best = 0, fewest = INT_MAX, band = draft->width * 4 / 5 / brush->count;
    int first = draft->width / 10 + brush->index * band + band / 6;
    for (int i = 0; i < SITES_COMPARED; i++) {
        int column = first + rng_below(&draft->rng, band * 2 / 3 + 1);
        Rect valley = {column - RIVER_SWING, 0, 2 * RIVER_SWING + brush->size, draft->height};
        int clashes = count_clashes(brush, valley);
        if (clashes < fewest) {
            fewest = clashes;
            best = column;
        }
    }
    return best;
}

static void bridge_river(const Brush *brush, const int *lefts)
{
    Draft *draft = brush->draft;
    int rows = draft->height - 2, first = rng_below(&draft->rng, rows);
    for (int i = 0, built = 0; i < rows - ROWS_BETWEEN_BRIDGES && built < brush->bridges; i++) {
        int y = 1 + (first + i) % rows;
        if (span_water(brush, (Pos){lefts[y], y})) {
            built++;
            i += max_int(ROWS_BETWEEN_BRIDGES, rows / brush->bridges - 2);
        }
    }
}

static void lay_river(const Brush *brush)
{
    Draft *draft = brush->draft;
    int course = choose_course(brush), lefts[MAP_MAX_HEIGHT];
    int left = course, drift = rng_below(&draft->rng, 2) ? 1 : -1;
    for (int y = 1; y < draft->height - 1; y++) {
        if (abs(left + drift - course) > RIVER_SWING || rng_chance(&draft->rng, 20))
            drift = -drift;
        else if (rng_chance(&draft->rng, 75))
            left += drift;
        lefts[y] = left;
        int width = brush->size + rng_below(&draft->rng, 2);
        for (int x = left - 1; x <= left + width; x++) {
            if (x >= left && x < left + width)
                paint(draft, (Pos){x, y}, brush->code);
            else if (brush->shore && is_plain(draft, (Pos){x, y}))
                paint(draft, (Pos){x, y}, brush->shore);
        }
    }
    bridge_river(brush, lefts);
}

/* How far a round of this radius reaches to each side, `dy` rows from its middle. */
static int reach_at(int radius, int dy)
{
    int reach = 0;
    while (reach * reach < 5 * (radius * radius - dy * dy) + radius)
        reach++;
    return reach;
}

static Rect around(Pos middle, int radius)
{
    return (Rect){middle.x - 3 * radius, middle.y - radius, 6 * radius + 1, 2 * radius + 1};
}

/* The centre of a room other than the start's, where a lake would run into the least. */
static Pos choose_basin(const Brush *brush)
{
    Draft *draft = brush->draft;
    Pos best = random_pos(draft);
    for (int i = 0, fewest = INT_MAX; i < SITES_COMPARED && draft->room_count > 1; i++) {
        const Room *room = &draft->rooms[rng_between(&draft->rng, 1, draft->room_count - 1)];
        int clashes = count_clashes(brush, around(rect_centre(room->area), brush->size));
        if (clashes < fewest) {
            fewest = clashes;
            best = rect_centre(room->area);
        }
    }
    return best;
}

/* The shore is hollowed out too, so that a lake can mostly be walked round. */
static void lay_lake(const Brush *brush)
{
    Draft *draft = brush->draft;
    Pos middle = choose_basin(brush);
    int radius = min_int(brush->size, min_int(draft->width / 8, draft->height / 4));
    int margin = reach_at(radius, 0) + 3;
    middle.x = clamp_int(middle.x, margin, draft->width - margin - 1);
    middle.y = clamp_int(middle.y, radius + 1, draft->height - radius - 2);
    for (int dy = -radius; dy <= radius; dy++) {
        int shift = rng_between(&draft->rng, -1, 1);
        int outer = reach_at(radius, max_int(abs(dy) - 1, 0)) + (abs(dy) < 2);
        int inner = abs(dy) == radius ? -1 : reach_at(radius, dy) - 1 - rng_below(&draft->rng, 2);
        for (int dx = -outer; dx <= outer; dx++) {
            Pos pos = {middle.x + shift + dx, middle.y + dy};
            if (abs(dx) <= inner)
                paint(draft, pos, brush->code);
            else if (may_change(draft, pos) && draft->codes[draft_cell(draft, pos)] != brush->code)
                paint(draft, pos, (char)(brush->shore ? brush->shore : CODE_FLOOR));
        }
    }
    for (int i = 0; i < brush->bridges && i < radius; i++)
        span_water(brush, (Pos){middle.x, middle.y + 2 * i - (brush->bridges - 1)});
}

static bool find_pos(Draft *draft, bool (*suits)(const Draft *, Pos), Pos *pos)
{
    for (int i = 0; i < TRIES; i++) {
        *pos = random_pos(draft);
        if (suits(draft, *pos))
            return true;
    }
    return false;
}

/* Thick in the middle and thin at the rim. */
static void lay_patch(const Brush *brush)
{
    Draft *draft = brush->draft;
    Pos middle;
    if (!find_pos(draft, is_plain, &middle))
        return;
    int radius = brush->size, rim = 4 * radius * radius + 2;
    for (int dy = -radius; dy <= radius; dy++) {
        for (int dx = -2 * radius; dx <= 2 * radius; dx++) {
            Pos pos = {middle.x + dx, middle.y + dy};
            int out = dx * dx + 4 * dy * dy;
            if (out < rim && is_plain(draft, pos) &&
                rng_below(&draft->rng, rim + rim / 4) >= out + rim / 4)
                paint(draft, pos, brush->code);
        }
    }
}

static bool is_in_the_open(const Draft *draft, Pos pos)
{
    bool is_open = is_plain(draft, pos);
    for (int dir = 0; is_open && dir < DIR_COUNT; dir++)
        is_open = draft_is_open(draft, draft_cell(draft, pos) + draft->around[dir]);
    return is_open;
}

static void lay_scatter(const Brush *brush)
{
    Pos pos;
    if (find_pos(brush->draft, brush->draft->solid[(int)brush->code] ? is_in_the_open : is_plain,
                 &pos))
        paint(brush->draft, pos, brush->code);
}

/* Rock with a way past it on one side only, so that no window opens between two passages. */
static bool is_wall_face(const Draft *draft, Pos pos)
{
    int cell = draft_cell(draft, pos);
    if (!may_change(draft, pos) || draft->codes[cell] != CODE_WALL)
        return false;
    int across = draft_is_open(draft, cell - 1) + draft_is_open(draft, cell + 1);
    int down =
        draft_is_open(draft, cell - draft->width) + draft_is_open(draft, cell + draft->width);
    return max_int(across, down) == 1;
}

static void lay_stud(const Brush *brush)
{
    Draft *draft = brush->draft;
    Pos middle;
    if (!find_pos(draft, is_wall_face, &middle))
        return;
    paint(draft, middle, brush->code);
    for (int i = 0, laid = 1; i < TRIES && laid < brush->size; i++) {
        int x = middle.x + rng_between(&draft->rng, -3, 3);
        Pos pos = {x, middle.y + rng_between(&draft->rng, -1, 1)};
        if (is_wall_face(draft, pos)) {
            paint(draft, pos, brush->code);
            laid++;
        }
    }
}

/* Counts are for the floor's own size. Rivers run top to bottom, so only the width adds more. */
static int count_for_size(Draft *draft, const Feature *feature)
{
    const Plan *own = &draft->floor->plan;
    bool by_width = feature->kind == FEATURE_RIVER;
    int usual = own->width * (by_width ? 1 : own->height);
    int actual = draft->width * (by_width ? 1 : draft->height);
    int count = rng_between(&draft->rng, feature->count.low, feature->count.high);
    return min_int((count * actual + rng_below(&draft->rng, usual)) / usual, MOST_OF_A_FEATURE);
}

static void lay_features(Draft *draft, const Features *features)
{
    static void (*const layers[])(const Brush *) = {
        [FEATURE_RIVER] = lay_river,     [FEATURE_LAKE] = lay_lake, [FEATURE_PATCH] = lay_patch,
        [FEATURE_SCATTER] = lay_scatter, [FEATURE_STUD] = lay_stud,
    };
    FOR_EACH (feature, *features) {
        Brush brush = {draft, (char)tile_of(draft->content, feature->tile)->code,
                       (char)tile_of(draft->content, feature->shore)->code,
                       .bridges = feature->bridges};
        brush.count = count_for_size(draft, feature);
        for (; brush.index < brush.count; brush.index++) {
            brush.size = rng_between(&draft->rng, feature->size.low, feature->size.high);
            layers[feature->kind](&brush);
        }
    }
}

void draft_add_features(Draft *draft)
{
    if (draft->standard == STANDARD_BARE)
        return;
    lay_features(draft, &draft->floor->features);
    lay_features(draft, &draft->zone->features);
}
