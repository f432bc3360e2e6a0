#include "world/path.h"

#include <string.h>

enum { ROW = CELL_SET_WORDS, WORDS = MAP_MAX_HEIGHT * ROW, MARGIN = ROW + 1 };

/* Cells of one word that were reached together, each from some cell of the parent wave. */
typedef struct {
    uint64_t cells;
    int64_t link; /* the parent's place above the word's, so that one store writes both */
} Wave;

static int word_in(const Wave *wave)
{
    return (int)(wave->link & INT32_MAX);
}

static int parent_of(const Wave *wave)
{
    return (int)(wave->link >> 32);
}

/* The last bit of a row is never open, so a flood cannot wrap from one row into the next. */
_Static_assert(MAP_MAX_WIDTH % 64 != 0, "rows need a spare bit");

typedef struct {
    uint64_t dry[MARGIN + WORDS + MARGIN]; /* open and not yet reached */
    int count;
    Wave waves[PATH_ANY_LENGTH + 2];
} Flood;

static int word_of(Pos cell)
{
    return cell.y * ROW + (cell.x >> 6);
}

static uint64_t bit_of(Pos cell)
{
    return UINT64_C(1) << (cell.x & 63);
}

static Pos cell_of_word(int word, uint64_t bits)
{
    return (Pos){word % ROW * 64 + lowest_bit(bits), word / ROW};
}

static uint64_t *flood_clear_margins(Flood *flood)
{
    memset(flood->dry, 0, MARGIN * sizeof flood->dry[0]);
    memset(flood->dry + MARGIN + WORDS, 0, MARGIN * sizeof flood->dry[0]);
    return flood->dry + MARGIN;
}

static void flood_open(Flood *flood, const CellSet *open)
{
    memcpy(flood_clear_margins(flood), open, sizeof *open);
}

static void flood_start(Flood *flood, Pos from)
{
    flood->dry[MARGIN + word_of(from)] &= ~bit_of(from);
    flood->waves[0] = (Wave){bit_of(from), word_of(from)};
    flood->count = 1;
}

/* Always writes a wave and keeps it only if it holds a cell: that is cheaper than a branch. */
static inline Wave *wet(Wave *next, uint64_t *dry, Wave wave)
{
    wave.cells &= *dry;
    *dry ^= wave.cells;
    *next = wave;
    return next + (wave.cells != 0);
}

/* The wave's own row comes first, which makes routes prefer straight lines. */
static inline Wave *wet_three_rows(Wave *next, uint64_t *dry, uint64_t cells, int64_t link)
{
    next = wet(next, dry, (Wave){cells, link});
    next = wet(next, dry - ROW, (Wave){cells, link - ROW});
    return wet(next, dry + ROW, (Wave){cells, link + ROW});
}

/* Floods one move further, from the waves that start at `first`. */
static void flood_spread(Flood *flood, int first)
{
    Wave *end = flood->waves + flood->count, *next = end;
    int64_t parent = (int64_t)first << 32;
    for (const Wave *wave = flood->waves + first; wave < end; wave++, parent += INT64_C(1) << 32) {
        uint64_t cells = wave->cells, *dry = flood->dry + MARGIN + word_in(wave);
        int64_t link = parent + word_in(wave);
        next = wet_three_rows(next, dry, cells | cells << 1 | cells >> 1, link);
        if (cells << 63)
            next = wet_three_rows(next, dry - 1, UINT64_C(1) << 63, link - 1);
        if (cells >> 63)
            next = wet_three_rows(next, dry + 1, 1, link + 1);
    }
    flood->count = (int)(next - flood->waves);
}

/* The cell of a wave that touches `cell`, as near to column `home` as may be. */
static Pos step_back(const Wave *wave, Pos cell, int home)
{
    int toward = home < cell.x ? -1 : 1;
    int straight = home == cell.x;
    const int shifts[] = {straight ? 0 : toward, straight ? toward : 0};
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        Pos back = {cell.x + shifts[i], word_in(wave) / ROW};
        if (back.x >= 0 && word_of(back) == word_in(wave) && wave->cells & bit_of(back))
            return back;
    }
    return (Pos){cell.x - toward, word_in(wave) / ROW};
}

static Dir first_move(const Flood *flood, const Wave *wave, Pos goal, Pos from)
{
    Pos cell = goal;
    for (int i = parent_of(wave); i > 0; i = parent_of(&flood->waves[i]))
        cell = step_back(&flood->waves[i], cell, from.x);
    return dir_toward(from, cell);
}

Route path_to_any(const CellSet *open, Pos from, const CellSet *goals, int limit)
{
    Flood flood;
    const uint64_t *wanted = (const uint64_t *)goals;
    uint64_t *dry = flood_clear_margins(&flood);
    for (int i = 0; i < WORDS; i++)
        dry[i] = ((const uint64_t *)open)[i] | wanted[i];
    flood_start(&flood, from);
    for (int length = 1, first = 0; length <= limit && first < flood.count; length++) {
        int fresh = flood.count;
        flood_spread(&flood, first);
        first = fresh;
        for (const Wave *wave = flood.waves + fresh; wave < flood.waves + flood.count; wave++) {
            if (wave->cells & wanted[word_in(wave)]) {
                Pos goal = cell_of_word(word_in(wave), wave->cells & wanted[word_in(wave)]);
                return (Route){length, goal, first_move(&flood, wave, goal, from)};
            }
        }
    }
    return (Route){0};
}

static Route flood_to(const CellSet *open, Pos from, Pos goal, int limit)
{
    Flood flood;
    flood_open(&flood, open);
    uint64_t *dry = &flood.dry[MARGIN + word_of(goal)];
    *dry |= bit_of(goal);
    flood_start(&flood, from);
    for (int length = 1, first = 0; length <= limit && first < flood.count; length++) {
        const Wave *wave = flood.waves + flood.count;
        flood_spread(&flood, first);
        first = (int)(wave - flood.waves);
        if (*dry & bit_of(goal))
            continue;
        while (word_in(wave) != word_of(goal) || !(wave->cells & bit_of(goal)))
            wave++;
        return (Route){length, goal, first_move(&flood, wave, goal, from)};
    }
    return (Route){0};
}

/* No walk is shorter than an open straight line. */
static bool line_is_open(const CellSet *open, Pos from, Pos goal)
{
    for (int steps = pos_distance(from, goal) - 1; steps > 0; steps--) {
        from = pos_step(from, dir_toward(from, goal));
        if (!cells_hold(open, from))
            return false;
    }
    return true;
}

Route path_to(const CellSet *open, Pos from, Pos goal, int limit)
{
    int distance = pos_distance(from, goal);
    if (distance == 0 || distance > limit)
        return (Route){0};
    if (line_is_open(open, from, goal))
        return (Route){distance, goal, dir_toward(from, goal)};
    return flood_to(open, from, goal, limit);
}

bool path_exists(const CellSet *open, Pos from, Pos goal, int limit)
{
    return path_to(open, goal, from, limit).length > 0;
}

void path_distances(const CellSet *open, Pos from, int height, Distances *distances)
{
    Flood flood;
    memset(distances->moves, 0xff, height * sizeof distances->moves[0]);
    flood_open(&flood, open);
    flood_start(&flood, from);
    for (int moves = 0, first = 0; first < flood.count; moves++) {
        int fresh = flood.count;
        for (int i = first; i < fresh; i++) {
            Pos start = cell_of_word(word_in(&flood.waves[i]), 1);
            uint16_t *row = &distances->moves[start.y][start.x];
            for (uint64_t cells = flood.waves[i].cells; cells; cells &= cells - 1)
                row[lowest_bit(cells)] = (uint16_t)moves;
        }
        flood_spread(&flood, first);
        first = fresh;
    }
}

Dir dir_toward(Pos from, Pos to)
{
    static const Dir dirs[3][3] = {
        {DIR_NW, DIR_N, DIR_NE}, {DIR_W, DIR_N, DIR_E}, {DIR_SW, DIR_S, DIR_SE}};
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    int east = 2 * abs(dx) > abs(dy) ? (dx > 0) - (dx < 0) : 0;
    int south = 2 * abs(dy) > abs(dx) ? (dy > 0) - (dy < 0) : 0;
    return dirs[south + 1][east + 1];
}

static int divide_rounding(int value, int divisor)
{
    return (2 * value + (value < 0 ? -divisor : divisor)) / (2 * divisor);
}

Pos line_point(Pos from, Pos through, int steps)
{
    int length = pos_distance(from, through);
    return (Pos){from.x + divide_rounding((through.x - from.x) * steps, length),
                 from.y + divide_rounding((through.y - from.y) * steps, length)};
}
