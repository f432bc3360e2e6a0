/* party.h - the three wizards and what they carry. */
#ifndef BATTLE_PARTY_H
#define BATTLE_PARTY_H

#include "base/ids.h"
#include "content/field.h"
#include "content/kinds/creature.h"
#include "content/kinds/style.h"

enum { PARTY_MAX_CHARMS = 24, PARTY_MAX_ITEMS = 16, ITEM_MAX_STACK = 9 };
enum { PARTY_MAX_FORTUNES = 32, WIZARD_MAX_KNACKS = 12, WIZARD_MAX_SPENT = 12 };

/* The spells that a wizard has learnt singly or forged count as one more tome, at this place. */
enum { OWN_TOME = WIZARD_MAX_TOMES };
enum { WIZARD_MAX_SPELLS = (OWN_TOME + 1) * TOME_MAX_SPELLS + BASIC_MAX_SPELLS };

/* During a battle, life and mana are those of the Unit, and are brought back when it ends. */
typedef struct {
    Id wizard;
    int life, mana;
    Id tomes[WIZARD_MAX_TOMES];
    Id own[TOME_MAX_SPELLS];
    Id spent[WIZARD_MAX_SPENT]; /* spells of the tomes that an anvil has used up */
    Id knacks[WIZARD_MAX_KNACKS];
} Member;

typedef struct {
    Id item;
    int count;
} Stack;

/* Every array here and in a Member fills from the front. */
typedef struct {
    int level, gold;
    Member members[PARTY_SIZE];
    Id charms[PARTY_MAX_CHARMS]; /* those that are worn, and take a slot */
    Id fortunes[PARTY_MAX_FORTUNES];
    Id tempered[PARTY_SIZE * TOME_MAX_SPELLS]; /* forged spells that are the stronger for it */
    Stack items[PARTY_MAX_ITEMS];
} Party;

extern const Field party_fields[];

static inline const Creature *member_creature(const Party *party, const Content *content,
                                              int member)
{
    return &wizard_of(content, party->members[member].wizard)->creature;
}

int party_max_life(const Party *party, const Content *content, int member);
int party_max_mana(const Party *party, const Content *content, int member);

/* The sum over charms and all three passives, for perks that belong to the party as a whole. */
int party_perk(const Party *party, const Content *content, PerkKind kind, Element with);

/* The same for several kinds at once, given as bits. It leaves the other sums as they are. */
void party_perks(const Party *party, const Content *content, uint64_t kinds, Element with,
                 int sums[PERK_COUNT]);

enum { WIZARD_MAX_CHARMS = PARTY_MAX_CHARMS + PARTY_MAX_FORTUNES + WIZARD_MAX_KNACKS };

/* The charms, fortunes and knacks that count for a wizard. Returns how many. */
int party_charms_of(const Party *party, int member, Id charms[WIZARD_MAX_CHARMS]);

/* One wizard's passive, charms, fortunes and knacks, summed for those who play many rounds. */
typedef struct {
    int sums[PERK_COUNT][ELEMENT_COUNT]; /* of the perks that depend on the element at most */
    uint64_t narrowed;                   /* a bit for each kind that also depends on more */
    int moments;                         /* and for each Moment that any charm waits for */
    int shared[PERK_COUNT]; /* party_perk's, with no element; in the first wizard's alone */
    int narrow_count, waiting_count;
    struct Narrow {
        const Perks *perks;
        uint64_t kinds; /* those that are left out of the sums */
    } narrow[1 + WIZARD_MAX_CHARMS];
    struct Waiting {
        const Perks *perks;
        Id id;
    } waiting[WIZARD_MAX_CHARMS];
} Gear;

void party_gear(const Party *party, const Content *content, Gear gear[PARTY_SIZE]);

/* What is left in a wizard's tome, given by its place. Returns how many. */
int party_tome_spells(const Party *party, const Content *content, int member, int place,
                      Id spells[TOME_MAX_SPELLS]);

/* The basic spells, then those of each tome. Returns how many. */
int party_spells(const Party *party, const Content *content, int member,
                 Id spells[WIZARD_MAX_SPELLS]);
bool party_knows(const Party *party, const Content *content, int member, Id spell);

/* That wizard if they know it, else the first who does, else -1. */
int party_who_knows(const Party *party, const Content *content, int member, Id spell);

/* Makes two of the party's spells into one for a wizard to keep, and returns it; or returns 0 and
 * changes nothing. See spell_forge. It is tempered if `tempers`, or if either of the two was. */
Id party_forge(Party *party, const Content *content, int member, Id first, Id second, bool tempers);

/* The percent by which tempering has strengthened a spell; 0 for most. */
static inline int party_temper(const Party *party, const Content *content, Id spell)
{
    return ids_find(IDS(party->tempered), spell) >= 0 ? rules_of(content)->temper : 0;
}

/* The place of a wizard in the party, or -1. */
int party_find(const Party *party, Id wizard);

/* How many charms it wears, and how many it may. */
int party_charm_count(const Party *party);
int party_charm_slots(const Party *party, const Content *content);

/* How many of the charms that it wears are of a set. */
int party_set_count(const Party *party, const Content *content, Id set);

/* Those of its fortunes that are sets, or those that are not, with zeros after. Returns how many.
 */
int party_fortunes(const Party *party, const Content *content, bool sets,
                   Id fortunes[PARTY_MAX_FORTUNES]);

/* The forged spells of all its wizards. Returns how many. */
enum { PARTY_MAX_OWN = PARTY_SIZE * TOME_MAX_SPELLS };
int party_forged(const Party *party, const Content *content, Id forged[PARTY_MAX_OWN]);

/* Makes the sets among its fortunes those of which it wears enough. */
void party_match_sets(Party *party, const Content *content);

int party_item_count(const Party *party, Id item);
void party_remove_item(Party *party, Id item);

/* Each returns false, changing nothing, when there is no room or it is there already. */
bool party_add_item(Party *party, Id item);
bool party_add_charm(Party *party, Id charm);
bool party_add_spell(Party *party, int member, Id spell);
bool party_add_tome(Party *party, int member, Id tome);

#endif
