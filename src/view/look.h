/* look.h - looking about the map: the things on it in order, and what one cell tells. */
#ifndef VIEW_LOOK_H
#define VIEW_LOOK_H

#include "content/kinds/tile.h"
#include "game/map_query.h"
#include "view/fact.h"
#include "view/words.h"

enum { LOOK_MAX_THINGS = 128 };

/* Adds the facts of every thing known, the party's lights too, and lists the things: dangers and
 * then the rest, each nearest first. Returns how many. */
int look_things(Facts *facts, const Fact *things[static LOOK_MAX_THINGS]);

/* A pack or stalker in sight, or something urgent, such as a fireball. */
bool thing_is_danger(const Facts *facts, const Fact *thing);

/* Appends what looking at a cell tells: a short name, and sentences about it. Any position may be
 * asked about. */
void map_look(Buffer *name, Buffer *about, const Game *game, const Content *content, Pos cell);

/* The tile that the party knows to be there. Requires: it has seen the cell. */
const Tile *look_tile(const Game *game, const Content *content, Pos cell);

/* Replaces *watched with the known ground on which an actor would notice the party. */
void look_watched(const Game *game, const Content *content, int actor, CellSet *watched);

/* Replaces *view with the cells from which the lantern would show a cell that is within `range`, by
 * the ground that the party has seen. Requires: the cell is on the map. */
void look_vantages(const Game *game, const Content *content, Pos cell, int range, View *view);

/* Where the prizes lie that have been seen in vaults and not taken. Returns how many. */
int look_prizes(const Game *game, Pos prizes[static MAP_MAX_LANDMARKS]);

/* Whether the party has seen the door and holds its key, and then where it is. */
bool look_way_out(const Game *game, Pos *door);

/* A throw that is worth more than keeping its token. */
typedef struct {
    Element token;     /* ELEMENT_NONE: there is none */
    const Site *prize; /* of the vault that it opens, or NULL */
} Opportunity;

Opportunity throw_opportunity(const Game *game, const Content *content);

/* The name of the prize that the signpost promised for this floor, until it is visited; or NULL. */
const char *look_prize_left(const Game *game, const Content *content);

/* What to say before the party takes the door; empty when it cannot, or would leave no prize. */
Words look_door_warning(const Game *game, const Content *content);

#endif
