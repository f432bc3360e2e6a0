/* throws.h - the throws that are worth a thought, for the cursor, JSON and the bots. */
#ifndef GAME_THROWS_H
#define GAME_THROWS_H

#include "game/game.h"
#include "world/throw.h"

enum { THROWS_MAX = 48 };

/* For each element in the rack: at each pack and stalker in reach, and then, for each kind of
 * change that bare ground would not give, at its cells nearest to the party and to a vault's prize.
 * Returns how many. */
int map_throw_targets(const Game *game, const Content *content, Command throws[static THROWS_MAX]);

/* Those that would do some good and spare the party, best first. */
int map_throws(const Game *game, const Content *content, Command throws[static THROWS_MAX]);

/* The same for a player who has not asked, and is left to solve any vault but a lesson. */
int map_advised_throws(const Game *game, const Content *content, Command throws[static THROWS_MAX]);

/* About the percent of a pack's life that it is worth; 0 when it is no use. */
int throw_worth(const Game *game, const Content *content, const Outlook *outlook);

/* What a token is worth in the rack, by the same measure. */
enum { TOKEN_WORTH = 10 };

/* Whether the party could walk to a cell unhurt afterwards. */
bool throw_lets_reach(const Game *game, const Content *content, const Outlook *outlook, Pos goal);

/* The prize of a vault that the party cannot reach unhurt now, and could afterwards; or NULL. */
const Site *throw_opens_vault(const Game *game, const Content *content, const Outlook *outlook);
/* The same, of a vault that is there to teach. */
const Site *throw_opens_lesson(const Game *game, const Content *content, const Outlook *outlook);

/* How far off a vault's prize can be for that. */
enum { VAULT_THROW_REACH = 12 };

void throw_foresee(const Game *game, const Content *content, Command throw, Outlook *outlook);

#endif
