/* describe.h - descriptions made from the verbs and perks themselves, so that they cannot lie.
 * Each appends short sentences, with no line ends. Numbers are powers: see spellweld(6). */
#ifndef BATTLE_DESCRIBE_H
#define BATTLE_DESCRIBE_H

#include "content/kinds/creature.h"
#include "content/kinds/style.h"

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

/* Any spell, move, item, tome, charm, familiar, status, reaction, style, wizard or enemy. */
void describe_block(Buffer *out, const Content *content, Kind kind, Id id);

#endif
