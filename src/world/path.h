/* path.h - shortest walks in eight directions, found by flooding a word of cells at a time. To go
 * round something, take its cells out of `open`. */
#ifndef WORLD_PATH_H
#define WORLD_PATH_H

#include "world/cell_set.h"

enum { PATH_ANY_LENGTH = MAP_MAX_WIDTH * MAP_MAX_HEIGHT, PATH_FAR = UINT16_MAX };

typedef struct {
    int length; /* in moves; 0 when there is no way */
    Pos goal;
    Dir first;
} Route;

/* The way to the nearest goal other than `from`, in at most `limit` moves. Neither `from` nor a
 * goal need be open. Requires, here and below: every cell given is within the largest map. */
Route path_to_any(const CellSet *open, Pos from, const CellSet *goals, int limit);
Route path_to(const CellSet *open, Pos from, Pos goal, int limit);

/* Whether path_to would find a way. It is the quicker when the goal is shut in. */
bool path_exists(const CellSet *open, Pos from, Pos goal, int limit);

typedef struct {
    uint16_t moves[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
} Distances;

/* The moves to each cell of the first `height` rows, or PATH_FAR. Requires: no later row is open.
 */
void path_distances(const CellSet *open, Pos from, int height, Distances *distances);

/* The direction that best leads from one cell toward another. Requires: they differ. */
Dir dir_toward(Pos from, Pos to);

/* The cell `steps` moves along the straight line from one cell through another.
 * Requires: they differ. */
Pos line_point(Pos from, Pos through, int steps);

#endif
