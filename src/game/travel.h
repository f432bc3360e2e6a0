/* travel.h - explore, travel and run, one step at a time and from what the player knows. Pure, and
 * each step is chosen afresh from the game as it stands:
 *
 *     Travel travel = {.kind = TRAVEL_EXPLORE};
 *     while ((step = travel_step(&travel, game, content)).status == TRAVEL_GO) {
 *         game_step(game, content, step.command, &events);
 *         if (travel_stops(game, &events))
 *             break;
 *     }
 */
#ifndef GAME_TRAVEL_H
#define GAME_TRAVEL_H

#include "game/game.h"
#include "world/path.h"

typedef enum {
    TRAVEL_EXPLORE,
    TRAVEL_DOOR,
    TRAVEL_KEY,
    TRAVEL_TO,
    TRAVEL_RUN,
    TRAVEL_PACK, /* into the pack that stands on `to`, or else the nearest, wherever it goes */
    TRAVEL_REST, /* waits in a HealLight */
} TravelKind;

/* One press of a key. */
typedef struct {
    TravelKind kind;
    Pos to;    /* TRAVEL_TO: any position may be given */
    Dir dir;   /* TRAVEL_RUN: it follows bends in a corridor */
    int steps; /* start at 0 */
    int pack;  /* TRAVEL_PACK: the actor that its first step chose */
} Travel;

typedef enum {
    TRAVEL_GO,
    TRAVEL_OVER,    /* arrived, stopped short of danger, or nothing left to do */
    TRAVEL_REFUSED, /* only ever of a first step: the place is unknown or cut off */
} TravelStatus;

typedef struct {
    TravelStatus status;
    Command command;  /* a move, or a wait when resting; game_step will do it */
    const char *note; /* a static phrase; always there when refused, sometimes when over */
    bool is_explored; /* over because exploring has nowhere quiet left to go */
} TravelStep;

/* Exploring also fetches the key and caches, and visits new scenes. Every route goes round known
 * danger when it can, and no step leads toward it. Nothing dodges: on ground that is watched, or
 * while hunted, a Travel is one plain step. */
TravelStep travel_step(Travel *travel, const Game *game, const Content *content);

/* Whether a step's events hold new danger, which should also stop a held key or a count. */
bool travel_alarms(const Game *after, const EventList *events);

/* The same, or something found. */
bool travel_stops(const Game *after, const EventList *events);

/* The same, for a player who watches the map: not for what this journey will deal with itself. */
bool travel_pauses(const Travel *travel, const Game *after, const EventList *events);

/* For bots that pick their own goals; the sets go to world/path.h. */
typedef enum {
    AVOID_BODIES = 1,   /* the cells of known packs and stalkers, but for patrols, which move on */
    AVOID_STALKERS = 2, /* what calm ones can see or soon will, and the reach of those that hunt */
    AVOID_SLEEPERS = 4, /* what idle packs can see */
    AVOID_PACKS = 8,    /* the same as for stalkers, for packs that are awake */
    AVOID_HAZARDS = 16, /* ground that hurts, or is about to */
    AVOID_ALL = 31
} Avoid;

/* Replaces *open with the cells known to be walkable, less those to avoid. */
void travel_ground(const Game *game, const Content *content, int avoid, CellSet *open);

/* How far from it a calm pack or stalker is a danger: its sight, and more if it is on the move. */
int travel_berth(const Game *game, const Content *content, const Actor *actor);

/* The way over `open` to what exploring would do next. */
Route travel_explore_route(const Game *game, const CellSet *open);

/* Replaces *unseen with the cells of the floor that have not been seen. */
void travel_unseen(const Game *game, CellSet *unseen);

enum { DANGER_PACK = 1, DANGER_STALKER = 4, DANGER_CERTAIN = 8 };

/* How dangerous it looks to end the next turn on a cell: 0 when safe, and else a sum of
 * those. Ground that hurts counts as a stalker. */
int travel_danger(const Game *game, const Content *content, Pos cell);

#endif
