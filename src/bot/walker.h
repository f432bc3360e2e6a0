/* walker.h - a built-in player's turn on the map, for the files that choose it. A function that
 * takes a Walker and returns true has chosen the command. */
#ifndef BOT_WALKER_H
#define BOT_WALKER_H

#include "bot/tactics.h"
#include "game/map_query.h"
#include "game/query.h"
#include "game/travel.h"

typedef struct {
    const Game *game;
    const World *world;
    const Content *content;
    int quirks;
    int health; /* percent of the party's life */
    int most_life[PARTY_SIZE];
    Command command;
} Walker;

Walker walker_in(const Game *game, const Content *content, int quirks);

/* Chooses it if its quirks allow it and the game would do it. */
bool walker_try(Walker *walker, Command command);
bool walker_cast(Walker *walker, LightUse use);

/* Of the light of that use: turns until it goes out, or is ready again. */
LightTimer walker_timer(const Walker *walker, LightUse use);

/* How a pack stands, as a look at it tells. */
static inline Encounter walker_opening(const Walker *walker, const Sighting *pack)
{
    return map_opening(walker->game, walker->content, pack->actor);
}

/* The route's first step, or a safer one if that looks dangerous. */
bool walker_follow(Walker *walker, Route route);

/* Toward a cell by ground that does not hurt, in at most `limit` moves. */
bool walker_approach(Walker *walker, Pos goal, int limit);

/* Heals with a light or a drink when that is called for. */
bool walker_mend(Walker *walker);

/* field.c: throws at what hunts the party; at a pack that it means to fight; gathers tokens and
 * pulls levers that are near; and opens a vault. The last two walk at most `limit` moves to do it.
 */
bool field_repel(Walker *walker, const Sighting *hunter);
bool field_soften(Walker *walker, const Sighting *pack);
bool field_gather(Walker *walker, const CellSet *open, int limit);
bool field_open_vault(Walker *walker, const CellSet *open, int limit);

#endif
