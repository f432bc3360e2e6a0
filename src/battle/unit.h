/* unit.h - questions about one wizard or enemy in a battle. */
#ifndef BATTLE_UNIT_H
#define BATTLE_UNIT_H

#include "battle/battle.h"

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

/* Fills in a unit's shortcuts: the stats that those perks bear on, or all of them the first time.
 * Requires: from then on only the rules change what it is or bears. */
void unit_learn(const FightView *view, Unit *unit, int index, uint64_t changed_perks);

/* The same for a unit that has learnt, and has only gained or strengthened one status since. */
void unit_learn_status(const FightView *view, Unit *unit, int index, const Status *status);

/* A copy of a battle that gives the same answers sooner, as do copies of it that keep its gear. */
typedef struct {
    Battle battle;
    Gear gear[PARTY_SIZE];
    FightView view;
} Study;

const FightView *study_battle(Study *study, const FightView *view);

int unit_stat_slowly(const FightView *view, int unit, Stat stat);

/* With level, perks and statuses counted. Life and mana are the most that it can have. */
static inline int unit_stat(const FightView *view, int unit, Stat stat)
{
    const Shortcuts *known = &view->battle->units[unit].known;
    return known->is_learnt ? known->stats[stat] : unit_stat_slowly(view, unit, stat);
}

/* A wizard's stat outside battle. */
int member_stat(const Party *party, const Content *content, int member, Stat stat);

/* Magic in hundredths, as the rules use it. */
int unit_potency_slowly(const FightView *view, int unit);

static inline int unit_potency(const FightView *view, int unit)
{
    const Shortcuts *known = &view->battle->units[unit].known;
    return known->is_learnt ? known->potency : unit_potency_slowly(view, unit);
}

/* That of an item: Magic 10, grown with the party's level. */
int item_potency(const Party *party, const Content *content);

/* NULL when there is none. */
static inline const Condition *unit_condition(const Unit *unit, Id status)
{
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++) {
        if (unit->conditions[i].status == status)
            return &unit->conditions[i];
    }
    return NULL;
}

/* Occasion may be NULL. */
static inline bool perk_applies(const Perk *perk, const Occasion *occasion)
{
    if (!occasion)
        return !perk->with && !perk->style && !perk->against;
    return (!perk->with || perk->with == occasion->element) &&
           (!perk->style || perk->style == occasion->style) &&
           (!perk->against ||
            (occasion->target && unit_condition(occasion->target, perk->against)));
}

static inline int perks_sum(const Perks *perks, PerkKind kind, const Occasion *occasion)
{
    if (!(perks->kinds >> kind & 1))
        return 0;
    int sum = 0;
    for (int i = 0; i < perks->list.count; i++) {
        const Perk *perk = &perks->list.items[i];
        sum += perk->kind == kind && perk_applies(perk, occasion) ? perk->amount : 0;
    }
    return clamp_int(sum, -1000, 1000);
}

static inline int charms_sum(const Content *content, const Id *charms, int capacity, PerkKind kind,
                             const Occasion *occasion)
{
    int sum = 0;
    for (int i = 0; i < capacity && charms[i]; i++)
        sum += perks_sum(&charm_of(content, charms[i])->perks, kind, occasion);
    return sum;
}

/* Without the narrowed perks. */
static inline int gear_sum(const Gear *gear, PerkKind kind, const Occasion *occasion)
{
    return gear->sums[kind][occasion ? occasion->element : ELEMENT_NONE];
}

int unit_perk_slowly(const FightView *view, int unit, PerkKind kind, const Occasion *occasion);

/* The sum over its nature, its statuses and, for a wizard, the charms. Occasion may be NULL. A blow
 * asks a dozen times, and mostly of a kind that the unit lacks. */
static inline int unit_perk(const FightView *view, int unit, PerkKind kind,
                            const Occasion *occasion)
{
    const Shortcuts *known = &view->battle->units[unit].known;
    if (!unit_is_wizard(unit) && known->lacks_perks >> kind & 1)
        return 0;
    if (unit_is_wizard(unit) && view->gear &&
        (known->statuses_lack & ~view->gear[unit].narrowed) >> kind & 1)
        return gear_sum(&view->gear[unit], kind, occasion);
    return unit_perk_slowly(view, unit, kind, occasion);
}

/* The same for a perk of the whole party's; see party_perk. */
static inline int shared_perk(const FightView *view, PerkKind kind)
{
    return view->gear ? view->gear->shared[kind]
                      : party_perk(view->party, view->content, kind, ELEMENT_NONE);
}

/* The first status with any of those traits, or NULL. */
static inline const Condition *unit_trait(const Content *content, const Unit *unit, int traits)
{
    if (!(traits & ~unit->known.lacks_traits))
        return NULL;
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
static inline int battle_fury_round(const FightView *view)
{
    const Rules *rules = rules_of(view->content);
    return battle_rank(view) == RANK_BOSS ? rules->boss_fury_round : rules->fury_round;
}

static inline int battle_fury(const FightView *view)
{
    const Rules *rules = rules_of(view->content);
    int rounds = max_int(0, view->battle->round - battle_fury_round(view) + 1);
    return rounds * (battle_rank(view) == RANK_BOSS ? rules->boss_fury : rules->fury);
}

/* An enemy whose fury has reached rage: its blows cannot miss or be warded, and spill over. */
static inline bool unit_rages(const FightView *view, int unit)
{
    int rage = rules_of(view->content)->rage;
    return !unit_is_wizard(unit) && rage && battle_fury(view) >= rage;
}

#endif
