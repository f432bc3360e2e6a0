#include "battle/unit.h"

/* The perks that bear on stats come first. */
enum { STAT_PERKS = (1 << (PERK_EVASION + 1)) - 1 };

/* A unit with all that its stats depend on. Without a battle it is a wizard. */
typedef struct {
    const Battle *battle;
    const Party *party;
    const Content *content;
    const Unit *unit;
    const Gear *gear; /* may be NULL */
} Subject;

static Subject subject_in(const FightView *view, int unit)
{
    return (Subject){view->battle, view->party, view->content, &view->battle->units[unit],
                     view->gear && unit_is_wizard(unit) ? &view->gear[unit] : NULL};
}

static inline int statuses_perk(const Content *content, const Unit *unit, PerkKind kind,
                                const Occasion *occasion)
{
    int sum = 0;
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++) {
        const Condition *condition = &unit->conditions[i];
        const Status *status = status_of(content, condition->status);
        int amount = perks_sum(&status->perks, kind, occasion);
        /* A charge counts only for the action that spends it. */
        if (amount && !(kind == PERK_DAMAGE && status->traits & TRAIT_SPENT))
            sum += percent_of(amount, condition->strength);
    }
    return sum;
}

static int worn_perk(const Party *party, const Content *content, Id wizard, PerkKind kind,
                     const Occasion *occasion)
{
    const Member *member = &party->members[max_int(0, party_find(party, wizard))];
    return charms_sum(content, IDS(party->charms), kind, occasion) +
           charms_sum(content, IDS(party->fortunes), kind, occasion) +
           charms_sum(content, IDS(member->knacks), kind, occasion);
}

static inline int gear_perk(const Gear *gear, PerkKind kind, const Occasion *occasion)
{
    int sum = gear_sum(gear, kind, occasion);
    for (int i = 0; gear->narrowed >> kind & 1 && i < gear->narrow_count; i++) {
        if (gear->narrow[i].kinds >> kind & 1)
            sum += perks_sum(gear->narrow[i].perks, kind, occasion);
    }
    return sum;
}

static int perk_of(const Party *party, const Content *content, const Unit *unit, const Gear *gear,
                   PerkKind kind, const Occasion *occasion)
{
    int sum =
        unit->known.statuses_lack >> kind & 1 ? 0 : statuses_perk(content, unit, kind, occasion);
    if (gear)
        return sum + gear_perk(gear, kind, occasion);
    sum += perks_sum(&unit_creature(content, unit)->perks, kind, occasion);
    return unit->wizard ? sum + worn_perk(party, content, unit->wizard, kind, occasion) : sum;
}

int unit_perk_slowly(const FightView *view, int unit, PerkKind kind, const Occasion *occasion)
{
    const Subject it = subject_in(view, unit);
    return perk_of(it.party, it.content, it.unit, it.gear, kind, occasion);
}

static inline int perk(const Subject *subject, PerkKind kind)
{
    return perk_of(subject->party, subject->content, subject->unit, subject->gear, kind, NULL);
}

static bool is_enemy(const Subject *subject)
{
    return subject->battle && !subject->unit->wizard;
}

static int levels_gained(const Subject *subject)
{
    return max_int(0, (is_enemy(subject) ? subject->battle->level : subject->party->level) - 1);
}

static int grown(const Subject *subject, int value, int growth)
{
    return percent_of(value, 100 + growth * levels_gained(subject));
}

static int potency(const Subject *subject)
{
    const Rules *rules = rules_of(subject->content);
    int magic = 100 * unit_creature(subject->content, subject->unit)->magic;
    if (is_enemy(subject))
        magic = percent_of(grown(subject, magic, rules->enemy_magic_growth),
                           subject->battle->magic_scale);
    else
        magic = grown(subject, magic, rules->wizard_magic_growth);
    return clamp_int(percent_of(magic, 100 + perk(subject, PERK_MAGIC)), 100, 1000000);
}

static int most_life(const Subject *subject, int life)
{
    const Rules *rules = rules_of(subject->content);
    if (is_enemy(subject))
        life =
            percent_of(grown(subject, life, rules->enemy_life_growth), subject->battle->life_scale);
    else
        life = grown(subject, life, rules->wizard_life_growth);
    return clamp_int(percent_of(life, 100 + perk(subject, PERK_LIFE)), 1, MOST_LIFE);
}

static int stat_of(const Subject *subject, Stat stat)
{
    const Creature *creature = unit_creature(subject->content, subject->unit);
    const Rules *rules = rules_of(subject->content);
    switch (stat) {
    case STAT_LIFE:
        return most_life(subject, creature->life);
    case STAT_MANA:
        if (is_enemy(subject))
            return 0;
        return clamp_int(creature->mana + levels_gained(subject) / rules->mana_levels +
                             perk(subject, PERK_MANA),
                         0, MOST_MANA);
    case STAT_MAGIC:
        return (potency(subject) + 50) / 100;
    case STAT_ARMOUR: {
        /* It grows as the wizards' Magic does, and so turns the same share of a blow all run. */
        int armour = max_int(0, creature->armour + perk(subject, PERK_ARMOUR));
        if (!armour)
            return 0;
        return percent_of(grown(subject, armour, rules->wizard_magic_growth),
                          max_int(0, 100 - perk(subject, PERK_SOFTEN)));
    }
    case STAT_SPEED:
        return max_int(0, creature->speed + perk(subject, PERK_SPEED));
    default:
        return clamp_int(creature->evasion + perk(subject, PERK_EVASION), 0, MOST_EVASION);
    }
}

int unit_stat_slowly(const FightView *view, int unit, Stat stat)
{
    Subject subject = subject_in(view, unit);
    return stat_of(&subject, stat);
}

int unit_potency_slowly(const FightView *view, int unit)
{
    Subject subject = subject_in(view, unit);
    return potency(&subject);
}

int item_potency(const Party *party, const Content *content)
{
    return percent_of(1000, 100 + rules_of(content)->wizard_magic_growth * (party->level - 1));
}

int member_stat(const Party *party, const Content *content, int member, Stat stat)
{
    Unit unit; /* clearing all of it would take longer than the rest */
    unit.wizard = party->members[member].wizard;
    unit.enemy = unit.conditions[0].status = 0;
    unit.known.statuses_lack = UINT64_MAX;
    return stat_of(&(Subject){NULL, party, content, &unit, NULL}, stat);
}

static void learn_stats(const FightView *view, Shortcuts *known, int index, uint64_t changed_perks)
{
    static const uint64_t bearing[STAT_COUNT] = {
        [STAT_LIFE] = 1 << PERK_LIFE,   [STAT_MANA] = 1 << PERK_MANA,
        [STAT_MAGIC] = 1 << PERK_MAGIC, [STAT_ARMOUR] = 1 << PERK_ARMOUR | 1 << PERK_SOFTEN,
        [STAT_SPEED] = 1 << PERK_SPEED, [STAT_EVASION] = 1 << PERK_EVASION};
    const Subject subject = subject_in(view, index);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (changed_perks & bearing[stat])
            known->stats[stat] = stat_of(&subject, stat);
    }
    if (changed_perks & bearing[STAT_MAGIC])
        known->potency = potency(&subject);
}

static void note_status(Shortcuts *known, const Status *status)
{
    known->lacks_perks &= ~status->perks.kinds;
    known->statuses_lack &= ~status->perks.kinds;
    known->lacks_moments &= ~status->perks.moments;
    known->lacks_traits &= ~status->traits;
}

void unit_learn(const FightView *view, Unit *unit, int index, uint64_t changed_perks)
{
    Shortcuts *known = &unit->known;
    const Perks *nature = &unit_creature(view->content, unit)->perks;
    known->lacks_perks = ~nature->kinds;
    known->lacks_moments = ~nature->moments;
    known->statuses_lack = UINT64_MAX;
    known->lacks_traits = ~0;
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++)
        note_status(known, status_of(view->content, unit->conditions[i].status));
    changed_perks = known->is_learnt ? changed_perks : UINT64_MAX;
    if (changed_perks & STAT_PERKS)
        learn_stats(view, known, index, changed_perks);
    known->is_learnt = true;
}

void unit_learn_status(const FightView *view, Unit *unit, int index, const Status *status)
{
    note_status(&unit->known, status);
    if (status->perks.kinds & STAT_PERKS)
        learn_stats(view, &unit->known, index, status->perks.kinds);
}

const FightView *study_battle(Study *study, const FightView *view)
{
    study->battle = *view->battle;
    party_gear(view->party, view->content, study->gear);
    study->view = (FightView){&study->battle, view->party, view->content, study->gear};
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        unit_learn(&study->view, &study->battle.units[unit], unit, 0);
    return &study->view;
}

int unit_health(const FightView *view, int unit)
{
    return 100 * view->battle->units[unit].life / unit_stat(view, unit, STAT_LIFE);
}
