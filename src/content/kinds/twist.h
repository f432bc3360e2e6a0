/* twist.h - what a way down adds to its floor: a hazard, or a prize. */
#ifndef CONTENT_KINDS_TWIST_H
#define CONTENT_KINDS_TWIST_H

#include "content/kinds/floor.h"

enum { TWIST_MAX_LIST = 6 };

typedef struct {
    Block block;
    const char *name;
    const char *text; /* on the signpost */
    bool prize;
    Range floors; /* the numbers of those that it may be dealt to */
    int weight;
    Id fortune; /* a charm that the party has while it is there */
    IdList scenes, stalkers, pieces;
    Features features;
    int spawners, roamers, chests;
    int vaults; /* percent, as a floor's */
    Id hoard;
} Twist;

CONTENT_GETTER(twist_of, Twist, KIND_TWIST)

/* A floor with twists added. Its lists lie inside it, so never copy one. */
typedef struct {
    Floor floor;
    Id scenes[MAP_MAX_SITES], stalkers[MAP_MAX_SITES], pieces[MAP_MAX_SITES];
    Feature features[MAX_FEATURES];
} TwistedFloor;

/* False, changing nothing, for a drawn floor or one with no room for the twist. Requires:
 * twisted->floor is set. */
bool floor_twist(TwistedFloor *twisted, const Twist *twist);

#endif
