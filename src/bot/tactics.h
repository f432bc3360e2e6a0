/* tactics.h - how the built-in players fight, walk and shop. Only bot.c calls these. */
#ifndef BOT_TACTICS_H
#define BOT_TACTICS_H

#include "bot/bot.h"

/* Each returns an order that has passed battle_check_order. */
Order greedy_order(const FightView *view, int wizard, int quirks);
Order careful_order(const Game *game, const Content *content, int wizard, int quirks);
Order skilled_order(const FightView *shown, int wizard, int quirks);

Command greedy_step(const Game *game, const Content *content, int quirks);
Command skilled_step(const Game *game, const Content *content, int quirks);
Command traveller_step(const Game *game, const Content *content, int quirks);

/* Whether its quirks let a bot give a command on the map. */
bool bot_may_give(const Content *content, Command command, int quirks);

Command greedy_choice(const Game *game, const Content *content, int quirks);
Command skilled_choice(const Game *game, const Content *content, int quirks);

/* A copy of a battle to try things on. It has no dice: they are not copied, and luck is even. */
typedef struct {
    Battle battle;
    Party party;
    Fight fight;
} Rehearsal;

static inline const Fight *rehearse(Rehearsal *rehearsal, const FightView *view)
{
    rehearsal->battle = *view->battle;
    rehearsal->battle.rng = (Rng){0};
    rehearsal->party = *view->party;
    rehearsal->fight = (Fight){&rehearsal->battle, &rehearsal->party, view->content,
                               .luck = LUCK_MEAN, .gear = view->gear};
    return &rehearsal->fight;
}

/* In hundredths of a point. Standing counts for much, and the first third of life for most. */
static inline int wizard_life_worth(int life, int most)
{
    return life ? 100 * life + 80 * min_int(life, most / 3) + 30 * most : 0;
}

/* False for what the quirks forbid. */
bool order_is_allowed(const FightView *view, int quirks, const Order *order);

enum { MAX_PLAIN_ORDERS = WIZARD_MAX_SPELLS + PARTY_MAX_ITEMS + RACK_MOST + 1 };

/* Each spell in the plain style, the weld, each item and guarding, as far as they are legal, at
 * their default targets. Returns how many. */
int plain_orders(const FightView *view, int wizard, int quirks, Order orders[MAX_PLAIN_ORDERS]);

enum { MAX_VARIANTS = STYLE_MAX * PACK_MAX_MEMBERS };

/* One order in every legal style at every legal target. Returns how many. */
int order_variants(const FightView *view, int wizard, int quirks, Order order,
                   Order variants[MAX_VARIANTS]);

/* The party's life as a percent of the most that it can have, outside battle. */
int party_health(const Party *party, const Content *content);

#endif
