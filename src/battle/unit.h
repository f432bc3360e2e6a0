/* unit.h - questions about one wizard or enemy in a battle. */
#ifndef BATTLE_UNIT_H
#define BATTLE_UNIT_H

#include "battle/battle.h"

typedef enum {
    STAT_LIFE,
    STAT_MANA,
    STAT_MAGIC,
    STAT_ARMOUR,
    STAT_SPEED,
    STAT_EVASION,
    STAT_COUNT
} Stat;

enum { MOST_EVASION = 90 };

/* What a perk's `with`, `style` and `against` are tested on. */
typedef struct {
    Element element;
    Id style;
    const Unit *target;
} Occasion;

static inline bool unit_is_wizard(int unit)
{
    return unit < FIRST_ENEMY;
}

static inline bool unit_stands(const Battle *battle, int unit)
{
    return battle->units[unit].life > 0;
}

/* The units on the same side as this one, or on the other. */
static inline Range unit_side(int unit, bool same)
{
    return unit_is_wizard(unit) == same ? (Range){0, FIRST_ENEMY - 1}
                                        : (Range){FIRST_ENEMY, UNIT_COUNT - 1};
}

/* Blank for an empty place. */
static inline const Creature *unit_creature(const Content *content, const Unit *unit)
{
    return unit->wizard ? &wizard_of(content, unit->wizard)->creature
                        : &enemy_of(content, unit->enemy)->creature;
}

/* With level, perks and statuses counted. Life and mana are the most that it can have. */
int unit_stat(const FightView *view, int unit, Stat stat);

/* A wizard's stat outside battle. */
int member_stat(const Party *party, const Content *content, int member, Stat stat);

/* Magic in hundredths, as the rules use it. */
int unit_potency(const FightView *view, int unit);

/* That of an item: Magic 10, grown with the party's level. */
int item_potency(const Party *party, const Content *content);

/* Occasion may be NULL. */
bool perk_applies(const Perk *perk, const Occasion *occasion);

int perks_sum_slowly(const Perks *perks, PerkKind kind, const Occasion *occasion);

/* Nearly every list lacks the kind asked for, and bots ask millions of times a second. */
static inline int perks_sum(const Perks *perks, PerkKind kind, const Occasion *occasion)
{
    return perks->kinds >> kind & 1 ? perks_sum_slowly(perks, kind, occasion) : 0;
}

static inline int charms_sum(const Content *content, const Id *charms, int capacity, PerkKind kind,
                             const Occasion *occasion)
{
    int sum = 0;
    for (int i = 0; i < capacity && charms[i]; i++)
        sum += perks_sum(&charm_of(content, charms[i])->perks, kind, occasion);
    return sum;
}

/* The sum over its nature, its statuses and, for a wizard, the charms. Occasion may be NULL. */
int unit_perk(const FightView *view, int unit, PerkKind kind, const Occasion *occasion);

/* Each is NULL when there is none. */
const Condition *unit_condition(const Unit *unit, Id status);

static inline const Condition *unit_trait(const Content *content, const Unit *unit, int traits)
{
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++) {
        if (status_of(content, unit->conditions[i].status)->traits & traits)
            return &unit->conditions[i];
    }
    return NULL;
}

/* Standing, and not away. */
static inline bool unit_is_reachable(const FightView *view, int unit)
{
    return unit_stands(view->battle, unit) &&
           !unit_trait(view->content, &view->battle->units[unit], TRAIT_AWAY);
}

/* Its life as a percent of the most that it can have. */
int unit_health(const FightView *view, int unit);

static inline Rank battle_rank(const FightView *view)
{
    return pack_of(view->content, view->battle->pack)->rank;
}

/* The first round of fury, and the percent that it adds to enemies' damage in this one. */
int battle_fury_round(const FightView *view);
int battle_fury(const FightView *view);

/* An enemy whose fury has reached rage: its blows cannot miss or be warded, and spill over. */
bool unit_rages(const FightView *view, int unit);

#endif
