/* rack.h - the party's tokens in a battle, where a perk may make room for a fourth. */
#ifndef BATTLE_RACK_H
#define BATTLE_RACK_H

#include "battle/battle.h"

/* How many it can hold. */
int rack_room(const FightView *view);

static inline int rack_count(const Element rack[RACK_MOST])
{
    return tokens_count(rack) + (rack[RACK_SIZE] != ELEMENT_NONE);
}

/* ELEMENT_NONE for an empty one. */
static inline Element rack_newest(const Element rack[RACK_MOST])
{
    return rack[max_int(0, rack_count(rack) - 1)];
}

/* It pushes the oldest out of a full one. */
void rack_push(const Fight *fight, Element token);

/* The different welds that three of its tokens would make, the oldest three's first, with zeros
 * after. Returns how many. */
int rack_welds(const Content *content, const Element rack[RACK_MOST], Id welds[RACK_MOST]);

bool rack_offers(const Content *content, const Element rack[RACK_MOST], Id weld);

/* Takes a weld's tokens, but for those that perks keep. */
void rack_spend(const Fight *fight, Id weld);

#endif
