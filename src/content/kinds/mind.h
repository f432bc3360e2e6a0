/* mind.h - the numbers that make the one state machine a pack or a stalker. Placed packs take the
 * minds called `guard` and `roamer`, and the packs from spawners take `spawned`. */
#ifndef CONTENT_KINDS_MIND_H
#define CONTENT_KINDS_MIND_H

#include "content/content.h"

enum { MIND_MAX_SIGHT = 20 };

/* So many moves in so many turns. */
typedef struct {
    int moves, turns;
} Pace;

/* Fireballs thrown, or a leap made, at most once in `every` turns. */
typedef struct {
    int range; /* 0: never */
    int every;
} Knack;

/* The spawners' clock, in turns. */
typedef struct {
    int first, every; /* every 0: never */
    int quickens;     /* percent taken off `every` by each pack since the last new ground */
    int least;        /* the shortest that a wait gets */
    int relief;       /* won back by each turn that shows new ground */
    int stride;       /* cells of old ground that win back as many turns, once crossed */
    int strides;      /* how many of those count, between one piece of new ground and the next */
    int most;         /* packs abroad at once */
} SpawnClock;

typedef struct {
    Block block;
    int sight, idle_sight; /* in cells */
    int hunt_sight;        /* once it is after the party; never less than its sight */
    int dark_sight;        /* the most that it sees while the lantern is off */
    int sulk_sight;        /* the most that it sees while it sulks */
    bool ghostly;          /* it sees and moves through walls */
    bool repelled, held;   /* by a light that repels */
    Pace patrol, chase;
    int hesitates; /* turns for which it has noticed and is still unaware */
    Range idles;   /* turns between patrols; 0 is until disturbed */
    int roams;     /* how far one patrol goes; with 0 it goes back to its post */
    int curiosity; /* percent of patrols that head for where the party is */
    int searches;  /* turns */
    int steady;    /* turns for which it follows a party that it cannot see, and for which it stays
                      lost */
    int tires;     /* turns of following after which it makes off; 0: never */
    int sulks;     /* turns for which a stalker that was shaken off is short-sighted */
    int flees;     /* turns for which it runs from what hurt or frightened it */
    int suffers;   /* percent of the harm of ground and fireballs that a pack takes; elites 100 */
    int nerve;     /* percent of its life that a pack can lose before it leaves the floor; 0: any */
    IdList fears;  /* forces */
    int recovers;  /* turns dazed after touching the party or being fled from */
    int outclassed; /* it runs from a party this many levels above it; 0: never */
    Knack throws, teleports;
    SpawnClock spawns;
} Mind;

CONTENT_GETTER(mind_of, Mind, KIND_MIND)

#endif
