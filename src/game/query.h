/* query.h - read-only questions about a run, for screens, bots and reports. */
#ifndef GAME_QUERY_H
#define GAME_QUERY_H

#include "content/kinds/zone.h"
#include "game/gift.h"

static inline FightView game_fight(const Game *game, const Content *content)
{
    return (FightView){&game->battle, &game->party, content, NULL};
}

/* With no event list. */
WorldContext game_world_context(const Game *game, const Content *content);

const Zone *game_zone(const Game *game, const Content *content);
int game_floor_number(const Game *game, const Content *content);
int game_score(const Game *game, const Content *content);

/* A wizard's life and mana now, in battle or out of it. */
int game_life(const Game *game, int wizard);
int game_mana(const Game *game, int wizard);

/* The music for the present scene. */
Id game_track(const Game *game, const Content *content);

/* "Lost to bandits on floor 2, the Mouth", "Won ..." or "On floor ...". */
void game_describe_fate(Buffer *out, const Game *game, const Content *content);

/* The forged spells and then the charms, by name; nothing for a party with neither. */
void game_describe_build(Buffer *out, const Game *game, const Content *content);

/* The prizes of the ways that it took, in order; nothing if there were none. */
void game_describe_road(Buffer *out, const Game *game, const Content *content);

/* A zeroed list is empty; free its items. */
typedef struct {
    Command *items;
    int count, capacity;
} CommandList;

/* Replaces the list with every single step that would be done now. FireLight is listed only for
 * the party's own cell. */
void game_legal(const Game *game, const Content *content, CommandList *legal);

/* Appends one of that list's two parts. The second is slow to find, and depends only on the party
 * and the phase. */
typedef enum { LEGAL_MOST, LEGAL_USES_ON_MAP } LegalPart;
void game_legal_part(const Game *game, const Content *content, LegalPart part, CommandList *legal);

/* The most hurt of the wizards whom an item would do good on the map, or -1. */
int game_neediest(const Game *game, const Content *content, Id item);

#endif
