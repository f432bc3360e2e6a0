/* throw.h - a token of the rack thrown as a field spell, and what would come of it. */
#ifndef WORLD_THROW_H
#define WORLD_THROW_H

#include "world/ground.h"
#include "world/world.h"

/* Plays one turn, or returns why it cannot and changes nothing. */
const char *world_throw(World *world, const WorldContext *context, Element token, Pos at,
                        Outcome *outcome);

/* Why it would be refused now, or NULL. */
const char *world_throw_refusal(const World *world, const Content *content, Element token, Pos at);

/* What would befall the party, a pack or a stalker that stayed where it is. */
typedef struct {
    Id tile;  /* the first hazard that would come under it; 0 for none */
    int when; /* turns after the throw; 0 is at once */
    bool is_frightened;
    bool is_soaked; /* it is left standing in water */
} Fate;

enum { OUTLOOK_MAX_CHANGES = 8, OUTLOOK_TURNS = 60 };

/* It is worked out by the real rules from what the party knows, so a blaze may run on further,
 * through ground that has not been seen. What a blaze that is already burning would do anyway is
 * left out. */
typedef struct {
    int count;
    struct {
        Id change;
        int cells; /* in all */
    } changes[OUTLOOK_MAX_CHANGES];
    CellSet at_once, later; /* the cells that change */
    CellSet opened;         /* those that could not be walked on unhurt, and then can be */
    Fate party;
    Fate actors[WORLD_MAX_ACTORS]; /* of those that are known */
} Outlook;

/* Force 0 is the party's touch. Requires: the cell is on the map. */
void world_foresee(const World *world, const Content *content, Id force, Pos at, Outlook *outlook);

/* Adds the cells that are known hazards now, or will be within so many turns. */
void world_add_hazards(const World *world, const Content *content, int turns, CellSet *hazards);

#endif
