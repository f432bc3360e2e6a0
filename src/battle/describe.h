/* describe.h - descriptions made from the verbs and perks themselves, so that they cannot lie.
 * Each appends short sentences, with no line ends.  */
#ifndef BATTLE_DESCRIBE_H
#define BATTLE_DESCRIBE_H

#include "battle/battle.h"

/* In the numbers that this user would deal, before anything about the target counts. */
void describe_order(Buffer *out, const FightView *view, int unit, const Order *order);

/* The same outside battle, for a wizard's spell or an item; otherwise as describe_block. */
void describe_for(Buffer *out, const Party *party, const Content *content, int member, Kind kind,
                  Id id);

/* A status as its bearer has it. */
void describe_condition(Buffer *out, const Content *content, const Condition *condition);

/* The same in a battle, with its triggers in that unit's numbers. In brief, it does not say that it
 * cannot be stripped. */
void describe_condition_of(Buffer *out, const FightView *view, int unit, const Condition *condition,
                           bool is_brief);

/* As describe_nature, in the numbers that this enemy would deal. */
void describe_nature_of(Buffer *out, const FightView *view, int unit);

/* The rest know no user, so their numbers are powers: see spellweld(6). */
void describe_ability(Buffer *out, const Content *content, const Ability *ability);
void describe_perks(Buffer *out, const Content *content, const Perks *perks);
void describe_status(Buffer *out, const Content *content, Id id);
void describe_reaction(Buffer *out, const Content *content, Id id);

/* What a style changes for a hostile spell, or for a heal or boon. */
void describe_style(Buffer *out, const Style *style, bool hostile);

/* When an enemy uses a move; nothing when it is simply drawn at random. */
void describe_habit(Buffer *out, const Content *content, const Habit *habit);

/* An enemy's perks, and what it does on arriving, on changing and on falling. */
void describe_nature(Buffer *out, const Content *content, Id id);

/* A charm's own text; empty for one such as a clue, whose description is that text. */
const char *charm_lore(const Content *content, Id id);

/* Any spell, move, item, tome, charm, familiar, status, reaction, style, wizard or enemy. */
void describe_block(Buffer *out, const Content *content, Kind kind, Id id);

#endif
