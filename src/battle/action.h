/* action.h - one unit doing one thing. Shared by the files that play a round, and by bots. */
#ifndef BATTLE_ACTION_H
#define BATTLE_ACTION_H

#include "battle/futures.h"
#include "battle/unit.h"

/* The percent of a blow that gets through any resistance. */
enum { LEAST_TAKEN = 10 };

/* One cast of an ability, or any other list of verbs. */
typedef struct Action {
    const Fight *fight;
    FightView view;
    int user, target;
    int scattered_to; /* whom its last random blow found, or NO_UNIT */
    Aim aim;
    Element element;
    const Style *style;
    Id style_id; /* 0 unless it is a cast, so that perks for a style leave welds alone */
    int power;   /* percent */
    int charge;  /* percent of extra damage from a status that it spent */
    int accuracy;
    bool is_item;        /* the same in any hands, and it heals wounds too */
    bool is_side_effect; /* it cannot miss, and sets off no reaction */
    bool has_reacted;    /* a verb sets off one reaction at most, however many it strikes */
    /* A bit for each unit that its casts have struck, and the same before this cast. Only the first
     * to strike a unit sets off reactions and the user's `strike` triggers there, or flat bonuses
     * would make the style with most casts always right. */
    uint8_t struck, struck_before;
    uint64_t place; /* tells a forecast one cast, verb and blow from another */
    int depth;      /* of actions set off by actions */
    Range to_hit,
        to_hold; /* one roll serves all the targets of a cast, and one those of a status */
    int8_t weights[UNIT_COUNT]; /* 0: not rolled yet; below 0: missed; else percent of the blow */
} Action;
_Static_assert(UNIT_COUNT <= 8, "`struck` has a bit for each unit");

/* Plays a unit's order and then its familiar's move, and clears the order. */
void action_take_turn(const Fight *fight, int unit);

/* The same without the familiar. */
void action_obey(const Fight *fight, int unit);

/* Plays an order alone. */
void action_play(const Fight *fight, int unit, const Order *order);

/* Plays what an enemy does on arriving or falling. */
void action_trigger(const Fight *fight, int unit, Verbs verbs, int depth);

/* Begins an action that is a side effect: it cannot miss, and sets off nothing but falls. */
void action_aside(Action *action, const Fight *fight, int unit, int target, int depth);

/* A moment for perks' triggers, and the occasion that they test. */
typedef struct {
    Moment moment;
    int other; /* whom their verbs take as the target; NO_UNIT for the bearer */
    Element element;
    Id style;
    const Unit *other_was; /* for `against`, if the other has changed since */
    int depth;
    Id spell;
} Cause;

#define EVERY_UNIT ((Range){0, UNIT_COUNT - 1})

/* For one bearer, as it is or was; and for those of them who stand. */
void moment_for(const Fight *fight, const Unit *as, int bearer, const Cause *cause);

/* Most moments find nobody waiting, and this is the quick way to know. */
static inline bool unit_may_wait_for(const Fight *fight, int unit, int moments)
{
    int waited = ~fight->battle->units[unit].known.lacks_moments;
    if (unit_is_wizard(unit))
        waited |= fight->gear ? fight->gear[unit].moments : ~0;
    return waited & moments;
}

static inline void moment_for_all(const Fight *fight, Range bearers, const Cause *cause)
{
    for (int unit = bearers.low; unit <= bearers.high; unit++) {
        if (unit_stands(fight->battle, unit) && unit_may_wait_for(fight, unit, 1 << cause->moment))
            moment_for(fight, &fight->battle->units[unit], unit, cause);
    }
}

void token_give(const Fight *fight, int giver, Element token, int depth);
void tokens_drop_all(const Fight *fight, int unit);

/* An order's action before it begins; it has no `fight` yet. Requires: it has an ability. */
Action action_of(const FightView *view, int unit, const Order *order);

/* Whether a roll of 0 to 99, of which so much is known, is below `percent`; narrows what is known.
 * Requires: luck is not LUCK_MEAN. `question` tells it from the others that one blow may ask. */
bool action_chance(const Action *action, Range *roll, int question, int percent);
#define UNROLLED ((Range){0, 99})

/* Where a forecast keeps its notes on a unit; otherwise NULL. */
static inline UnitNotes *fight_notes(const Fight *fight, int unit)
{
    if (!fight->foresight)
        return NULL;
    fight->foresight->work++;
    return &fight->foresight->notes.units[unit];
}

/* In percent, for a foe who is in reach. */
int action_hit_chance(const Action *action, int target);

/* Rolls to hit a foe, once for each cast. Returns the percent of the blow that lands. */
int action_roll_weight(Action *action, int target);

static inline int action_weight(Action *action, int target)
{
    if (unit_is_wizard(target) == unit_is_wizard(action->user))
        return 100;
    return max_int(0, action->weights[target] ? action->weights[target]
                                              : action_roll_weight(action, target));
}

void verbs_play(Action *action, Verbs verbs);

/* Tells a forecast, if this is one, of a blow. */
void note_blow(const Fight *fight, int target, bool is_side_effect, int damage);

void verb_damage(Action *action, const Verb *verb, int target);
void verb_token(Action *action, const Verb *verb, int target);
void verb_snatch(Action *action, const Verb *verb, int target);
void verb_drop(Action *action, const Verb *verb, int target);
void verb_swallow(Action *action, const Verb *verb, int target);
void verb_interrupt(Action *action, const Verb *verb, int target);

/* The user's perk, as far as it counts for this action. */
static inline int action_perk(const Action *action, PerkKind kind, const Occasion *occasion)
{
    return action->is_item ? 0 : unit_perk(&action->view, action->user, kind, occasion);
}

/* A verb's power at the user's Magic and the action's strength, in hundredths. */
int action_scale(const Action *action, int power);

/* A verb's numbers in this action's hands, before anything about its target counts. */
int action_damage(const Action *action, const Verb *verb);
int action_healing(const Action *action, const Verb *verb);
int action_status_rounds(const Action *action, const Verb *verb);
int action_status_power(const Action *action, const Verb *verb);
int action_familiar_power(const Action *action);

static inline Occasion action_occasion(const Action *action, const Verb *verb)
{
    return (Occasion){verb->element ? verb->element : action->element, action->style_id, NULL};
}

/* Takes life, reports it with `event`, and plays any fall or change that follows. */
void unit_hurt(const Fight *fight, int index, Event *event, int depth);
void unit_heal(const Fight *fight, int index, int life, bool past_ceiling);

/* Raises a wizard's ceiling, though never past the life that it came to this battle with,
 * and not in fury, or keeping one enemy alive would pay. */
void unit_mend_wounds(const Fight *fight, int index, int life);

typedef enum { MANA_PAID, MANA_REGAINED, MANA_GIVEN, MANA_DRAINED } ManaCause;
void unit_change_mana(const Fight *fight, int index, int amount, ManaCause cause);

/* Puts an enemy in a place, at full life. */
void unit_enter(const Fight *fight, int index, Id enemy);

/* Where a summoned enemy would stand, or NO_UNIT. */
int summon_place(const FightView *view);

/* `rounds` counts this one, or for a status that skips, the turns lost. */
void condition_add(const Fight *fight, int index, Id status, int rounds, int power, int strength);

/* Requires: the condition is one of that unit's. */
void condition_remove(const Fight *fight, int index, const Condition *condition, Loss loss);

/* Takes that many from a status that stacks, or with 0 the whole of any. */
void condition_lessen(const Fight *fight, int index, Id status, int stacks);

/* Makes a unit resist paralysis and interruption for a while after the given round. */
void condition_steady(const Fight *fight, int unit, int after);

/* Hurts and heals, and lets statuses run out, as a round ends. */
void conditions_tick(const Fight *fight, int index);

/* Chooses what an enemy will do this round. */
void intent_choose(const Fight *fight, int index);

/* Settles the price of each order, and spends the tokens for a weld. Returns how many will
 * act, as battle_turn_order does. */
int round_open(const Fight *fight, int units[UNIT_COUNT]);

/* Plays the turns that are left of an open round, and goes on as battle_play_round does. */
void round_finish(const Fight *fight, const int *units, int count);

/* Whether the living are all on one side. */
bool battle_is_decided(const Battle *battle);

static inline void fight_tell(const Fight *fight, Event event)
{
    events_add(fight->events, event);
}

#endif
