/* ground.h - the rules of terrain alone: forces strike tiles, and passing tiles spread and end. It
 * knows nothing of who stands there, so play and forecasts run the same code. */
#ifndef WORLD_GROUND_H
#define WORLD_GROUND_H

#include "content/kinds/terrain.h"
#include "world/cell_set.h"
#include "world/patches.h"

/* One cell that changed. */
typedef struct {
    Pos at;
    Id change;    /* 0 when a passing tile ended */
    char before;  /* its code */
    bool is_more; /* only more of the tile that spread to it */
    uint8_t run;  /* cells from where the change began */
} Stir;

/* A force that struck a square of cells. */
typedef struct {
    Id force;
    Pos at;
    int reach;
} Blast;

/* When either list is full nothing more changes, so even a mod's endless chain ends. */
enum { STIRS_MAX = 2 * PATCHES_MAX, BLASTS_MAX = 32 };

typedef struct {
    const Content *content;
    const Map *map;
    Patches *patches;
    const CellSet *within; /* the only cells that can change; NULL for all */
    int turn;
    /* What has happened since ground_begin. */
    int stir_count, blast_count;
    Stir stirs[STIRS_MAX];
    Blast blasts[BLASTS_MAX];
} Ground;

void ground_begin(Ground *ground, const Content *content, const Map *map, Patches *patches,
                  int turn);

/* Force 0 is the party's touch. No force changes the door or the floor's edge, or makes ground that
 * can be walked on solid. */
void ground_strike(Ground *ground, Blast blast, bool is_thrown);

/* The same on one cell, unrecorded as a blast: for what passes by. */
void ground_brush(Ground *ground, Id force, Pos cell);

/* The tile that acts on whoever is on a cell. That is the cell's own, except that a sleeper does
 * not get out of the way of a spreading hazard beside it. */
const Tile *ground_felt(const Content *content, const Map *map, const Patches *patches, Pos cell,
                        bool is_asleep);

/* Whether a cell that was opened for a while may become solid again now. */
typedef bool MayClose(const void *context, Pos cell);

/* One turn: passing tiles shed their force on their neighbours, and those whose time is up end.
 * `may_close` may be NULL. Returns whether there was any passing tile. */
bool ground_tick(Ground *ground, MayClose *may_close, const void *context);

#endif
