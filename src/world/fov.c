#include "world/fov.h"

#include <string.h>

/* Slopes are fractions of ONE. True slopes have denominators of at most 62, so a line either passes
 * exactly through a cell's centre or edge or misses it by far more than SLACK, which in turn is far
 * more than rounding can lose. Every comparison is therefore exact. */
enum { MIDDLE = FOV_MAX_RADIUS, SHIFT = 16, ONE = 1 << SHIFT, SLACK = ONE / 512 };

/* A quarter of the view: lines of cells that lie ever deeper from the eye. */
typedef struct {
    const uint64_t *clear; /* the eye's own line */
    int stride;            /* words to the next line */
    int across;            /* the eye's place along a line */
    int depth;             /* of the last line */
    uint64_t *seen;        /* the eye's own line */
    int direction;
} Quadrant;

/* Empty when high is low - 1. */
static uint64_t span(int low, int high)
{
    return (UINT64_C(1) << (high + 1)) - (UINT64_C(1) << low);
}

/* To the near edge of a cell. */
static int slope_to(int bit, int depth)
{
    return (2 * (bit - MIDDLE) - 1) * (ONE / 2) / depth;
}

/* A wall is seen when the wedge touches it, and a clear cell only when the wedge holds its centre:
 * that is what makes sight mutual. */
static void scan(const Quadrant *quadrant, int depth, int start, int end)
{
    for (; depth <= quadrant->depth; depth++) {
        int from = MIDDLE * ONE + depth * start;
        int to = MIDDLE * ONE + depth * end;
        int low = (from + ONE / 2 + SLACK) >> SHIFT;
        int high = (to + ONE / 2 - SLACK) >> SHIFT;
        uint64_t touched = span(low, high);
        uint64_t centred = span((from + ONE - SLACK) >> SHIFT, (to + SLACK) >> SHIFT);
        uint64_t clear =
            touched & bits_from(quadrant->clear + depth * quadrant->stride, quadrant->across);
        quadrant->seen[depth * quadrant->direction] |= (touched ^ clear) | centred;
        if (clear == touched)
            continue;
        if (!clear)
            return;
        for (;;) {
            int first = lowest_bit(clear);
            uint64_t carried = clear + (UINT64_C(1) << first);
            int after = lowest_bit(carried);
            int run_start = first > low ? slope_to(first, depth) : start;
            int run_end = after <= high ? slope_to(after, depth) : end;
            clear &= carried;
            if (!clear) {
                start = run_start;
                end = run_end;
                break;
            }
            scan(quadrant, depth + 1, run_start, run_end);
        }
    }
}

/* Scans both ways from the eye's line, with `before` and `after` lines of map on its two sides. */
static void scan_both(Quadrant quadrant, int before, int after)
{
    int radius = quadrant.depth;
    quadrant.direction = 1;
    quadrant.depth = min_int(radius, after);
    scan(&quadrant, 1, -ONE, ONE);
    quadrant.direction = -1;
    quadrant.stride = -quadrant.stride;
    quadrant.depth = min_int(radius, before);
    scan(&quadrant, 1, -ONE, ONE);
}

/* The bits of a line that lie on a map of this length. */
static uint64_t on_map(int eye, int length)
{
    return span(max_int(0, MIDDLE - eye), min_int(2 * MIDDLE, MIDDLE + length - 1 - eye));
}

void clearance_add_run(Clearance *clear, int y, Range xs)
{
    row_add_run(clear->rows[y], (Range){xs.low + MIDDLE, xs.high + MIDDLE});
    for (int x = xs.low; x <= xs.high; x++)
        clear->columns[x][(y + MIDDLE) >> 6] |= UINT64_C(1) << ((y + MIDDLE) & 63);
}

void clearance_add(Clearance *clear, Pos cell)
{
    clearance_add_run(clear, cell.y, (Range){cell.x, cell.x});
}

void clearance_remove(Clearance *clear, Pos cell)
{
    int x = cell.x + MIDDLE;
    int y = cell.y + MIDDLE;
    clear->rows[cell.y][x >> 6] &= ~(UINT64_C(1) << (x & 63));
    clear->columns[cell.x][y >> 6] &= ~(UINT64_C(1) << (y & 63));
}

/* Half the width of a circle's row, given that of a row no further from its middle. */
static int narrowed(int width, int depth, int radius)
{
    while (width * width + depth * depth > radius * (radius + 1))
        width--;
    return width;
}

void view_fill(View *view, Pos eye, int radius)
{
    view->eye = eye;
    view->radius = radius;
    for (int depth = 0, width = radius; depth <= radius; depth++) {
        width = narrowed(width, depth, radius);
        view->rows[MIDDLE - depth] = span(MIDDLE - width, MIDDLE + width);
        view->rows[MIDDLE + depth] = view->rows[MIDDLE - depth];
    }
}

void view_fill_map(const Clearance *clear, Pos eye, int radius, View *view)
{
    uint64_t inside = on_map(eye.x, clear->width);
    view_fill(view, eye, radius);
    for (int dy = -radius; dy <= radius; dy++)
        view->rows[MIDDLE + dy] &= eye.y + dy >= 0 && eye.y + dy < clear->height ? inside : 0;
}

void fov_compute(const Clearance *clear, Pos eye, int radius, View *view)
{
    uint64_t *rows = view->rows;
    uint64_t columns[FOV_SIDE];
    size_t used = (2 * radius + 1) * sizeof rows[0];
    memset(rows + MIDDLE - radius, 0, used);
    memset(columns + MIDDLE - radius, 0, used);
    scan_both((Quadrant){clear->columns[eye.x], COUNT_OF(clear->columns[0]), eye.y, radius,
                         columns + MIDDLE, 0},
              eye.x, clear->width - 1 - eye.x);
    columns[MIDDLE] = UINT64_C(1) << MIDDLE;

    /* Turns columns into rows by visiting only the cells where one column differs from the last. */
    uint64_t inside = on_map(eye.y, clear->height);
    uint64_t last = 0;
    for (int x = MIDDLE - radius; x <= MIDDLE + radius; x++) {
        uint64_t column = columns[x] & inside;
        for (uint64_t edges = column ^ last; edges; edges &= edges - 1)
            rows[lowest_bit(edges)] ^= ~UINT64_C(0) << x;
        last = column;
    }
    scan_both(
        (Quadrant){clear->rows[eye.y], COUNT_OF(clear->rows[0]), eye.x, radius, rows + MIDDLE, 0},
        eye.y, clear->height - 1 - eye.y);

    view->eye = eye;
    view->radius = radius;
    inside = on_map(eye.x, clear->width);
    for (int depth = 0, width = radius; depth <= radius; depth++) {
        if (!(rows[MIDDLE - depth] | rows[MIDDLE + depth]))
            continue;
        width = narrowed(width, depth, radius);
        uint64_t kept = span(MIDDLE - width, MIDDLE + width) & inside;
        rows[MIDDLE - depth] &= kept;
        rows[MIDDLE + depth] &= kept;
    }
}

/* The rows of `view` that `other` has too. */
static Range rows_shared(const View *view, const View *other)
{
    int dy = other->eye.y - view->eye.y;
    if (abs(other->eye.x - view->eye.x) >= FOV_SIDE)
        return (Range){1, 0};
    return (Range){MIDDLE + max_int(-view->radius, dy - other->radius),
                   MIDDLE + min_int(view->radius, dy + other->radius)};
}

/* One of those rows of `other`, laid out as in `view`. */
static uint64_t row_shared(const View *view, const View *other, int y)
{
    int dx = other->eye.x - view->eye.x;
    uint64_t row = other->rows[y - other->eye.y + view->eye.y];
    return dx < 0 ? row >> -dx : row << dx;
}

void view_remove(View *view, const View *other)
{
    for (Range ys = rows_shared(view, other); ys.low <= ys.high; ys.low++)
        view->rows[ys.low] &= ~row_shared(view, other, ys.low);
}

bool view_meets(const View *view, const View *other)
{
    uint64_t met = 0;
    for (Range ys = rows_shared(view, other); ys.low <= ys.high; ys.low++)
        met |= view->rows[ys.low] & row_shared(view, other, ys.low);
    return met != 0;
}

void view_keep(View *view, const View *other)
{
    for (int dy = -view->radius; dy <= view->radius; dy++)
        view->rows[MIDDLE + dy] &= abs(dy) <= other->radius ? other->rows[MIDDLE + dy] : 0;
}

bool cells_hold_view(const CellSet *cells, const View *view)
{
    for (int dy = -view->radius; dy <= view->radius; dy++) {
        uint64_t bits = view->rows[MIDDLE + dy];
        if (bits && bits & ~cells_row(cells, (Pos){view->eye.x, view->eye.y + dy}))
            return false;
    }
    return true;
}

/* Gives the view's cells the bits of `value`; returns whether any changed. */
static bool cells_paint(CellSet *cells, const View *view, uint64_t value)
{
    int left = max_int(0, view->eye.x - MIDDLE);
    int cropped = max_int(0, MIDDLE - view->eye.x);
    uint64_t changed = 0;
    for (int dy = -view->radius; dy <= view->radius; dy++) {
        uint64_t bits = view->rows[MIDDLE + dy] >> cropped;
        if (!bits)
            continue;
        uint64_t *words = &cells->rows[view->eye.y + dy][left >> 6];
        bits &= bits_from(words, left & 63) ^ value;
        words[0] ^= bits << (left & 63);
        words[1] ^= bits >> 1 >> (63 - (left & 63));
        changed |= bits;
    }
    return changed != 0;
}

bool cells_add_view(CellSet *cells, const View *view)
{
    return cells_paint(cells, view, ~UINT64_C(0));
}

void cells_remove_view(CellSet *cells, const View *view)
{
    cells_paint(cells, view, 0);
}
