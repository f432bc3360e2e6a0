/* party.h - the three wizards and what they carry. */
#ifndef BATTLE_PARTY_H
#define BATTLE_PARTY_H

#include "content/field.h"
#include "content/kinds/creature.h"

enum { PARTY_MAX_CHARMS = 24, PARTY_MAX_ITEMS = 16, ITEM_MAX_STACK = 9, WIZARD_MAX_FORGED = 6 };
enum { WIZARD_MAX_SPELLS = WIZARD_MAX_TOMES * TOME_MAX_SPELLS + BASIC_MAX_SPELLS };

/* During a battle, life and mana are those of the Unit, and are brought back when it ends. */
typedef struct {
    Id wizard;
    int life, mana;
    Id tomes[WIZARD_MAX_TOMES];
    Id forged[WIZARD_MAX_FORGED]; /* spells, each of which has used up its parents */
} Member;

typedef struct {
    Id item;
    int count;
} Stack;

/* Tomes, charms and items fill their arrays from the front. */
typedef struct {
    int level, gold;
    Member members[PARTY_SIZE];
    Id charms[PARTY_MAX_CHARMS];
    Stack items[PARTY_MAX_ITEMS];
} Party;

extern const Field party_fields[];

int party_max_life(const Party *party, const Content *content, int member);
int party_max_mana(const Party *party, const Content *content, int member);

/* The sum over charms and all three passives, for perks that belong to the party as a whole. */
int party_perk(const Party *party, const Content *content, PerkKind kind, Element with);

/* What is left in a wizard's tome, given by its place. A forged spell stands where its first parent
 * did. Returns how many. */
int party_tome_spells(const Party *party, const Content *content, int member, int place,
                      Id spells[TOME_MAX_SPELLS]);

/* The basic spells, then those of each tome. Returns how many. */
int party_spells(const Party *party, const Content *content, int member,
                 Id spells[WIZARD_MAX_SPELLS]);
bool party_knows(const Party *party, const Content *content, int member, Id spell);

/* Makes two spells that a wizard knows into one, and returns it; or returns 0 and changes nothing.
 * See spell_forge. */
Id party_forge(Party *party, const Content *content, int member, Id first, Id second);

/* The place of a wizard in the party, or -1. */
int party_find(const Party *party, Id wizard);

int party_item_count(const Party *party, Id item);
void party_remove_item(Party *party, Id item);

/* Each returns false, changing nothing, when there is no room or it is there already. */
bool party_add_item(Party *party, Id item);
bool party_add_charm(Party *party, Id charm);
bool party_add_tome(Party *party, int member, Id tome);

#endif
