/* forecast.h - what previews come to for the player: the life at risk, and what matters of each. */
#ifndef VIEW_FORECAST_H
#define VIEW_FORECAST_H

#include "battle/preview.h"
#include "game/game.h"
#include "view/words.h"

enum { LIKELY_PERCENT = 70, NEARLY_SURE_PERCENT = 90 };

/* False for an empty place, such as one that a summons is about to fill. */
static inline bool unit_is_listed(const Battle *battle, int unit)
{
    return unit < FIRST_ENEMY || battle->units[unit].enemy;
}

/* Whether only one on the other side can be hurt, so that nothing is spread or shared. */
bool preview_strikes_one(const Preview *preview, int unit);

/* A bit for each wizard whom a turn may fell. */
unsigned wizards_felled(const Preview *preview);

/* Whether a blow at one may go to one or to another, as luck earlier in the round has it. */
bool preview_is_either_or(const Preview *preview, Aim aim, int unit);

/* Whether an enemy that loses this turn will only try the same again. */
bool intent_will_recur(const FightView *fight, int enemy);

/* The least that a unit will lose this round if all of those land, net of healing. For a foe it
 * must not promise a win: the recoil of a blow that fells a wizard is left out, and so is the last
 * point of life when the kill is unlikely. */
int life_at_risk(const FightView *fight, const Preview previews[UNIT_COUNT], int unit);

/* Who may fall this round if every blow lands. */
typedef struct {
    unsigned wizards; /* a bit for each */
    bool is_sure;     /* of them all, as no blow is likely to miss or be stopped */
    bool is_total;    /* nobody else stands */
} Doom;

Doom round_doom(const FightView *fight);

/* The same if the party fled, and so gave no orders. */
Doom flight_doom(const FightView *fight);

/* "Ilsa and Oru may fall". Requires: somebody may. */
Words doom_words(const FightView *fight, Doom doom);

/* The other wizards' orders that would find their target sent away by this one. */
int orders_spoiled(const FightView *fight, int wizard, const Order *order, const Preview *preview);

/* Whether another takes a blow in place of the one that it is meant for, who still stands. */
static inline bool preview_is_diverted(const Preview *preview, int meant)
{
    return meant != NO_UNIT && preview->target != NO_UNIT && preview->target != meant &&
           !preview->units[meant].falls_first;
}

/* True when a preview shows anything happening to the unit. */
bool preview_touches(const UnitPreview *on);

/* What an order does where it is aimed. The kills, interruptions and reactions that it brings
 * about elsewhere on that side are counted in. */
UnitPreview preview_at_aim(const Preview *preview, Aim aim, int actor, int target);

/* As its amounts are told: a blow that kills a foe takes only the life that it has. A wizard's are
 * left whole, since they say how much a guard or a heal must make up. */
UnitPreview effect_without_overkill(UnitPreview on);

/* Leaves out the statuses, healing and mana that charms add to a wizard's order, which would be the
 * same down a whole list. Their damage stays, since it decides kills. */
void preview_drop_riders(Preview *preview, int actor, const Ability *ability);

#endif
