#include "world/path.h"

#include <string.h>

enum { ROW = CELL_SET_WORDS, WORDS = MAP_MAX_HEIGHT * ROW, MARGIN = ROW + 1 };

/* Cells of one word that were reached together, each from some cell of the parent wave. */
typedef struct {
    uint64_t cells;
    int word;
    int parent;
} Wave;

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

static void flood_open(Flood *flood, const CellSet *open)
{
    memset(flood->dry, 0, MARGIN * sizeof flood->dry[0]);
    memcpy(flood->dry + MARGIN, open, sizeof *open);
    memset(flood->dry + MARGIN + WORDS, 0, MARGIN * sizeof flood->dry[0]);
}

static void flood_start(Flood *flood, Pos from)
{
    flood->dry[MARGIN + word_of(from)] &= ~bit_of(from);
    flood->waves[0] = (Wave){bit_of(from), word_of(from), 0};
    flood->count = 1;
}

/* Always writes a wave and keeps it only if it holds a cell: that is cheaper than a branch. */
static inline int wet(Flood *flood, int count, Wave wave)
{
    uint64_t *dry = &flood->dry[MARGIN + wave.word];
    wave.cells &= *dry;
    *dry ^= wave.cells;
    flood->waves[count] = wave;
    return count + (wave.cells != 0);
}

/* The wave's own row comes first, which makes routes prefer straight lines. */
static inline int wet_three_rows(Flood *flood, int count, uint64_t cells, int word, int parent)
{
    count = wet(flood, count, (Wave){cells, word, parent});
    count = wet(flood, count, (Wave){cells, word - ROW, parent});
    return wet(flood, count, (Wave){cells, word + ROW, parent});
}

/* Floods one move further, from the waves that start at `first`. */
static void flood_spread(Flood *flood, int first)
{
    int end = flood->count;
    int count = end;
    for (int i = first; i < end; i++) {
        uint64_t cells = flood->waves[i].cells;
        int word = flood->waves[i].word;
        count = wet_three_rows(flood, count, cells | cells << 1 | cells >> 1, word, i);
        if (cells << 63)
            count = wet_three_rows(flood, count, UINT64_C(1) << 63, word - 1, i);
        if (cells >> 63)
            count = wet_three_rows(flood, count, 1, word + 1, i);
    }
    flood->count = count;
}

/* The cell of a wave that touches `cell`, as near to column `home` as may be. */
static Pos step_back(const Wave *wave, Pos cell, int home)
{
    int toward = home < cell.x ? -1 : 1;
    int straight = home == cell.x;
    const int shifts[] = {straight ? 0 : toward, straight ? toward : 0};
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        Pos back = {cell.x + shifts[i], wave->word / ROW};
        if (back.x >= 0 && word_of(back) == wave->word && wave->cells & bit_of(back))
            return back;
    }
    return (Pos){cell.x - toward, wave->word / ROW};
}

static Dir first_move(const Flood *flood, int wave, Pos goal, Pos from)
{
    Pos cell = goal;
    for (int i = flood->waves[wave].parent; i > 0; i = flood->waves[i].parent)
        cell = step_back(&flood->waves[i], cell, from.x);
    return dir_toward(from, cell);
}

/* The goals are `count` words, of which the first is word `offset` of a set. */
static Route search(const CellSet *open, Pos from, const uint64_t *goals, int offset, int count,
                    int limit)
{
    Flood flood;
    flood_open(&flood, open);
    for (int i = 0; i < count; i++)
        flood.dry[MARGIN + offset + i] |= goals[i];
    flood_start(&flood, from);
    for (int length = 1, first = 0; length <= limit && first < flood.count; length++) {
        int fresh = flood.count;
        flood_spread(&flood, first);
        first = fresh;
        for (int i = fresh; i < flood.count; i++) {
            const Wave *wave = &flood.waves[i];
            unsigned place = wave->word - offset;
            if (place < (unsigned)count && wave->cells & goals[place]) {
                Pos goal = cell_of_word(wave->word, wave->cells & goals[place]);
                return (Route){length, goal, first_move(&flood, i, goal, from)};
            }
        }
    }
    return (Route){0};
}

Route path_to_any(const CellSet *open, Pos from, const CellSet *goals, int limit)
{
    return search(open, from, (const uint64_t *)goals, 0, WORDS, limit);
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
    uint64_t bit = bit_of(goal);
    return search(open, from, &bit, word_of(goal), 1, limit);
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
            for (uint64_t cells = flood.waves[i].cells; cells; cells &= cells - 1) {
                Pos cell = cell_of_word(flood.waves[i].word, cells);
                distances->moves[cell.y][cell.x] = (uint16_t)moves;
            }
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
