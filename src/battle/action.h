/* action.h - one unit doing one thing. Shared by the files that play a round, and by bots. */
#ifndef BATTLE_ACTION_H
#define BATTLE_ACTION_H

#include "battle/unit.h"

/* One way for a preview to go, and the blows that it saw. */
typedef struct {
    int count;
    Range range;
} Blows;

typedef struct Foresight {
    const Battle *before;
    bool statuses_land;
    bool spares;                /* nobody falls, so that what would follow a near miss shows */
    bool was_fatal;             /* a blow took somebody's last life */
    Blows blows[2][UNIT_COUNT]; /* [1] is for side effects: reactions, thorns and last acts */
} Foresight;

static inline void blows_add(Blows *blows, Range range)
{
    if (blows->count++)
        range =
            (Range){min_int(range.low, blows->range.low), max_int(range.high, blows->range.high)};
    blows->range = range;
}

/* One cast of an ability, or any other list of verbs. */
typedef struct {
    const Fight *fight;
    FightView view;
    int user, target;
    Aim aim;
    Element element;
    const Style *style;
    Id style_id; /* 0 unless it is a cast, so that perks for a style leave welds alone */
    int power;   /* percent */
    int charge;  /* percent of extra damage from a status that it spent */
    int accuracy;
    bool is_item;            /* its healing is not held to the ceiling */
    bool is_side_effect;     /* it cannot miss, and sets off no reaction */
    bool has_reacted;        /* a verb sets off one reaction at most, however many it strikes */
    int depth;               /* of actions set off by actions */
    int weights[UNIT_COUNT]; /* 0: not rolled yet; below 0: missed; else percent of the blow */
} Action;

/* Plays a unit's order and then its familiar's move, and clears the order. */
void action_take_turn(const Fight *fight, int unit);

/* Plays an order alone. */
void action_play(const Fight *fight, int unit, const Order *order);

/* Plays what an enemy does on arriving or falling. */
void action_trigger(const Fight *fight, int unit, Verbs verbs, int depth);

/* The percent chance that an order's blow lands on a foe. */
int action_hit_chance(const FightView *view, int unit, const Order *order, int target);

/* Rolls to hit a foe, once for each cast. Returns the percent of the blow that lands. */
int action_weight(Action *action, int target);

void verbs_play(Action *action, Verbs verbs);
void verb_damage(Action *action, const Verb *verb, int target);
void verb_interrupt(Action *action, const Verb *verb, int target);

/* A verb's power at the user's Magic and the action's strength, in hundredths. */
int action_scale(const Action *action, int power);

/* Takes life, reports it with `event`, and plays any fall or change that follows. */
void unit_hurt(const Fight *fight, int index, Event event, int depth);
void unit_heal(const Fight *fight, int index, int life, bool past_ceiling);

typedef enum { MANA_PAID, MANA_REGAINED, MANA_GIVEN, MANA_DRAINED } ManaCause;
void unit_change_mana(const Fight *fight, int index, int amount, ManaCause cause);

/* Puts an enemy in a place, at full life. */
void unit_enter(const Fight *fight, int index, Id enemy);

/* Where a summoned enemy would stand, or NO_UNIT. */
int summon_place(const Battle *battle);

/* `rounds` counts this one, or for a status that skips, the turns lost. */
void condition_add(const Fight *fight, int index, Id status, int rounds, int power, int strength);

/* Requires: the condition is one of that unit's. */
void condition_remove(const Fight *fight, int index, const Condition *condition, Loss loss);

/* Makes a unit resist paralysis and interruption for a while after the given round. */
void condition_steady(const Fight *fight, int unit, int after);

/* Hurts and heals, and lets statuses run out, as a round ends. */
void conditions_tick(const Fight *fight, int index);

/* Chooses what an enemy will do this round. */
void intent_choose(const Fight *fight, int index);

/* Whether the living are all on one side. */
bool battle_is_decided(const Battle *battle);

static inline void fight_tell(const Fight *fight, Event event)
{
    events_add(fight->events, event);
}

#endif
