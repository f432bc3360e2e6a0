/* Rivers, lakes and the smaller things that make a floor a place. They may cut it in pieces, which
 * blueprint_connect mends. */
#include "world/gen/blueprint.h"

#include <limits.h>

enum {
    TRIES = 40,
    SITES_COMPARED = 8,
    MOST_OF_A_FEATURE = 400,
    RIVER_SWING = 4,
    ROWS_BETWEEN_BRIDGES = 4
};

/* One feature as it is being laid. */
typedef struct {
    Blueprint *blueprint;
    char code, shore; /* the shore is 0 when there is none */
    int size, bridges;
    int index, count; /* which of its kind this is */
} Laying;

static inline bool may_change(const Blueprint *blueprint, Pos pos)
{
    return blueprint_is_inside(blueprint, pos) &&
           !(blueprint->flags[blueprint_cell(blueprint, pos)] & CELL_KEPT);
}

static inline bool is_plain(const Blueprint *blueprint, Pos pos)
{
    return may_change(blueprint, pos) &&
           blueprint->codes[blueprint_cell(blueprint, pos)] == CODE_FLOOR;
}

static inline void paint(Blueprint *blueprint, Pos pos, char code)
{
    if (may_change(blueprint, pos))
        blueprint->codes[blueprint_cell(blueprint, pos)] = code;
}

static Pos random_pos(Blueprint *blueprint)
{
    int x = rng_between(&blueprint->rng, 1, blueprint->width - 2);
    return (Pos){x, rng_between(&blueprint->rng, 1, blueprint->height - 2)};
}

/* Bridges the water along the row of pos, if there is a footing at both ends. */
static bool span_water(const Laying *laying, Pos pos)
{
    Blueprint *blueprint = laying->blueprint;
    int left = blueprint_cell(blueprint, pos), right = left, row = left - pos.x;
    if (!may_change(blueprint, pos) || blueprint->codes[left] != laying->code)
        return false;
    while (left > row && blueprint->codes[left] == laying->code)
        left--;
    while (right < row + blueprint->width - 1 && blueprint->codes[right] == laying->code)
        right++;
    if (!blueprint_is_open(blueprint, left) || !blueprint_is_open(blueprint, right))
        return false;
    for (int cell = left; cell <= right; cell++) {
        if (cell > left && cell < right)
            blueprint->codes[cell] = blueprint_crossing(blueprint, cell);
        blueprint->flags[cell] |= CELL_KEPT;
    }
    return true;
}

/* Samples how much of an area is kept, or under this water already. */
static int count_clashes(const Laying *laying, Rect area)
{
    const Blueprint *blueprint = laying->blueprint;
    int right = min_int(area.x + area.width, blueprint->width);
    int bottom = min_int(area.y + area.height, blueprint->height), clashes = 0;
    for (int y = max_int(area.y, 0); y < bottom; y += 2) {
        for (int x = max_int(area.x, 0); x < right; x += 2) {
            int cell = blueprint_cell(blueprint, (Pos){x, y});
            clashes += blueprint->flags[cell] & CELL_KEPT || blueprint->codes[cell] == laying->code;
        }
    }
    return clashes;
}

/* Each river has its own band of columns, and takes the course there that runs into the fewest
 * set pieces and other waters. */
static int choose_course(const Laying *laying)
{
    Blueprint *blueprint = laying->blueprint;
    int best = 0, fewest = INT_MAX, band = blueprint->width * 4 / 5 / laying->count;
    int first = blueprint->width / 10 + laying->index * band + band / 6;
    for (int i = 0; i < SITES_COMPARED; i++) {
        int column = first + rng_below(&blueprint->rng, band * 2 / 3 + 1);
        Rect valley = {column - RIVER_SWING, 0, 2 * RIVER_SWING + laying->size, blueprint->height};
        int clashes = count_clashes(laying, valley);
        if (clashes < fewest) {
            fewest = clashes;
            best = column;
        }
    }
    return best;
}

static void bridge_river(const Laying *laying, const int *lefts)
{
    Blueprint *blueprint = laying->blueprint;
    int rows = blueprint->height - 2, first = rng_below(&blueprint->rng, rows);
    for (int i = 0, built = 0; i < rows - ROWS_BETWEEN_BRIDGES && built < laying->bridges; i++) {
        int y = 1 + (first + i) % rows;
        if (span_water(laying, (Pos){lefts[y], y})) {
            built++;
            i += max_int(ROWS_BETWEEN_BRIDGES, rows / laying->bridges - 2);
        }
    }
}

static void lay_river(const Laying *laying)
{
    Blueprint *blueprint = laying->blueprint;
    int course = choose_course(laying), lefts[MAP_MAX_HEIGHT];
    int left = course, drift = rng_below(&blueprint->rng, 2) ? 1 : -1;
    for (int y = 1; y < blueprint->height - 1; y++) {
        if (abs(left + drift - course) > RIVER_SWING || rng_chance(&blueprint->rng, 20))
            drift = -drift;
        else if (rng_chance(&blueprint->rng, 75))
            left += drift;
        lefts[y] = left;
        int width = laying->size + rng_below(&blueprint->rng, 2);
        for (int x = left - 1; x <= left + width; x++) {
            if (x >= left && x < left + width)
                paint(blueprint, (Pos){x, y}, laying->code);
            else if (laying->shore && is_plain(blueprint, (Pos){x, y}))
                paint(blueprint, (Pos){x, y}, laying->shore);
        }
    }
    bridge_river(laying, lefts);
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
static Pos choose_basin(const Laying *laying)
{
    Blueprint *blueprint = laying->blueprint;
    Pos best = random_pos(blueprint);
    for (int i = 0, fewest = INT_MAX; i < SITES_COMPARED && blueprint->room_count > 1; i++) {
        const Room *room =
            &blueprint->rooms[rng_between(&blueprint->rng, 1, blueprint->room_count - 1)];
        int clashes = count_clashes(laying, around(rect_centre(room->area), laying->size));
        if (clashes < fewest) {
            fewest = clashes;
            best = rect_centre(room->area);
        }
    }
    return best;
}

/* The shore is hollowed out too, so that a lake can mostly be walked round. */
static void lay_lake(const Laying *laying)
{
    Blueprint *blueprint = laying->blueprint;
    Pos middle = choose_basin(laying);
    int radius = min_int(laying->size, min_int(blueprint->width / 8, blueprint->height / 4));
    int margin = reach_at(radius, 0) + 3;
    middle.x = clamp_int(middle.x, margin, blueprint->width - margin - 1);
    middle.y = clamp_int(middle.y, radius + 1, blueprint->height - radius - 2);
    for (int dy = -radius; dy <= radius; dy++) {
        int shift = rng_between(&blueprint->rng, -1, 1);
        int outer = reach_at(radius, max_int(abs(dy) - 1, 0)) + (abs(dy) < 2);
        int inner =
            abs(dy) == radius ? -1 : reach_at(radius, dy) - 1 - rng_below(&blueprint->rng, 2);
        for (int dx = -outer; dx <= outer; dx++) {
            Pos pos = {middle.x + shift + dx, middle.y + dy};
            if (abs(dx) <= inner)
                paint(blueprint, pos, laying->code);
            else if (may_change(blueprint, pos) &&
                     blueprint->codes[blueprint_cell(blueprint, pos)] != laying->code)
                paint(blueprint, pos, (char)(laying->shore ? laying->shore : CODE_FLOOR));
        }
    }
    for (int i = 0; i < laying->bridges && i < radius; i++)
        span_water(laying, (Pos){middle.x, middle.y + 2 * i - (laying->bridges - 1)});
}

static bool find_pos(Blueprint *blueprint, bool (*suits)(const Blueprint *, Pos), Pos *pos)
{
    for (int i = 0; i < TRIES; i++) {
        *pos = random_pos(blueprint);
        if (suits(blueprint, *pos))
            return true;
    }
    return false;
}

/* Thick in the middle and thin at the rim. */
static void lay_patch(const Laying *laying)
{
    Blueprint *blueprint = laying->blueprint;
    Pos middle;
    if (!find_pos(blueprint, is_plain, &middle))
        return;
    int radius = laying->size, rim = 4 * radius * radius + 2;
    for (int dy = -radius; dy <= radius; dy++) {
        for (int dx = -2 * radius; dx <= 2 * radius; dx++) {
            Pos pos = {middle.x + dx, middle.y + dy};
            int out = dx * dx + 4 * dy * dy;
            if (out < rim && is_plain(blueprint, pos) &&
                rng_below(&blueprint->rng, rim + rim / 4) >= out + rim / 4)
                paint(blueprint, pos, laying->code);
        }
    }
}

static bool is_in_the_open(const Blueprint *blueprint, Pos pos)
{
    bool is_open = is_plain(blueprint, pos);
    for (int dir = 0; is_open && dir < DIR_COUNT; dir++)
        is_open =
            blueprint_is_open(blueprint, blueprint_cell(blueprint, pos) + blueprint->around[dir]);
    return is_open;
}

static void lay_scatter(const Laying *laying)
{
    Pos pos;
    if (find_pos(laying->blueprint,
                 laying->blueprint->solid[(int)laying->code] ? is_in_the_open : is_plain, &pos))
        paint(laying->blueprint, pos, laying->code);
}

/* Rock with a way past it on one side only, so that no window opens between two passages. */
static bool is_wall_face(const Blueprint *blueprint, Pos pos)
{
    int cell = blueprint_cell(blueprint, pos);
    if (!may_change(blueprint, pos) || blueprint->codes[cell] != CODE_WALL)
        return false;
    int across = blueprint_is_open(blueprint, cell - 1) + blueprint_is_open(blueprint, cell + 1);
    int down = blueprint_is_open(blueprint, cell - blueprint->width) +
               blueprint_is_open(blueprint, cell + blueprint->width);
    return max_int(across, down) == 1;
}

static void lay_stud(const Laying *laying)
{
    Blueprint *blueprint = laying->blueprint;
    Pos middle;
    if (!find_pos(blueprint, is_wall_face, &middle))
        return;
    paint(blueprint, middle, laying->code);
    for (int i = 0, laid = 1; i < TRIES && laid < laying->size; i++) {
        int x = middle.x + rng_between(&blueprint->rng, -3, 3);
        Pos pos = {x, middle.y + rng_between(&blueprint->rng, -1, 1)};
        if (is_wall_face(blueprint, pos)) {
            paint(blueprint, pos, laying->code);
            laid++;
        }
    }
}

/* Counts are for the floor's own size. Rivers run top to bottom, so only the width adds more. */
static int count_for_size(Blueprint *blueprint, const Feature *feature)
{
    const Plan *own = &blueprint->floor->plan;
    bool by_width = feature->kind == FEATURE_RIVER;
    int usual = own->width * (by_width ? 1 : own->height);
    int actual = blueprint->width * (by_width ? 1 : blueprint->height);
    int count = rng_between(&blueprint->rng, feature->count.low, feature->count.high);
    return min_int((count * actual + rng_below(&blueprint->rng, usual)) / usual, MOST_OF_A_FEATURE);
}

static void lay_features(Blueprint *blueprint, const Features *features)
{
    static void (*const layers[])(const Laying *) = {
        [FEATURE_RIVER] = lay_river,     [FEATURE_LAKE] = lay_lake, [FEATURE_PATCH] = lay_patch,
        [FEATURE_SCATTER] = lay_scatter, [FEATURE_STUD] = lay_stud,
    };
    FOR_EACH (feature, *features) {
        Laying laying = {blueprint, (char)tile_of(blueprint->content, feature->tile)->code,
                         (char)tile_of(blueprint->content, feature->shore)->code,
                         .bridges = feature->bridges};
        laying.count = count_for_size(blueprint, feature);
        for (; laying.index < laying.count; laying.index++) {
            laying.size = rng_between(&blueprint->rng, feature->size.low, feature->size.high);
            layers[feature->kind](&laying);
        }
    }
}

void blueprint_add_features(Blueprint *blueprint)
{
    if (blueprint->standard == STANDARD_BARE)
        return;
    lay_features(blueprint, &blueprint->floor->features);
    lay_features(blueprint, &blueprint->zone->features);
}
