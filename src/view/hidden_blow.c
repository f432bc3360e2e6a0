#include "view/hidden_blow.h"

#include "battle/order.h"
#include "battle/unit.h"
#include "view/forecast.h"
#include "view/words.h"

static unsigned fallen_by_then(const Preview *preview)
{
    unsigned fallen = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        fallen |= (unsigned)preview->units[wizard].falls_first << wizard;
    return fallen;
}

/* The first to act before `unit` who may fell one of those wizards, or NO_UNIT. */
static int first_feller(const FightView *fight, int unit, unsigned wizards)
{
    int units[UNIT_COUNT], count = battle_turn_order(fight, units);
    for (int i = 0; i < count && units[i] != unit; i++) {
        if (!unit_will_act(fight, units[i]))
            continue;
        Preview turn;
        battle_preview(fight, units[i], &fight->battle->units[units[i]].order, &turn);
        if (wizards_felled(&turn) & wizards)
            return units[i];
    }
    return NO_UNIT;
}

void hidden_blow_find(const FightView *fight, int unit, const Preview *preview, HiddenBlow *hidden)
{
    const Order *intent = &fight->battle->units[unit].order;
    unsigned meant = fallen_by_then(preview);
    hidden->wizards = 0;
    if (!meant || unit_is_wizard(unit) || !unit_will_act(fight, unit))
        return;
    Battle battle = *fight->battle;
    FightView spared = *fight;
    spared.battle = &battle;
    if (order_ability(fight->content, intent)->aim == AIM_ENEMY && meant >> intent->target & 1)
        meant = 1U << intent->target;
    for (int feller; (feller = first_feller(&spared, unit, meant)) != NO_UNIT;)
        battle_undo_order(&battle, feller);
    battle_preview(&spared, unit, intent, &hidden->preview);
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        hidden->wizards |= meant & (unsigned)preview_touches(&hidden->preview.units[wizard])
                                       << wizard;
}

static Words harm_words(const UnitPreview *on)
{
    if (!on->total.high)
        return words_of(on->hits ? "blocks it" : "suffers it");
    return words_of("takes %s%s", range_words(on->total).text,
                    on->kills && on->kill_chance >= LIKELY_PERCENT ? " and falls"
                    : on->may_kill                                 ? " and may fall"
                                                                   : "");
}

void hidden_blow_describe(Buffer *out, const FightView *fight, int unit, const Preview *preview)
{
    HiddenBlow hidden;
    hidden_blow_find(fight, unit, preview, &hidden);
    for (int wizard = 0, told = 0; wizard < PARTY_SIZE; wizard++) {
        if (hidden.wizards >> wizard & 1)
            buffer_printf(out, "%s%s %s", told++ ? "; " : "If still standing then, ",
                          unit_words(fight, wizard).text,
                          harm_words(&hidden.preview.units[wizard]).text);
    }
    if (hidden.wizards)
        buffer_add_char(out, '.');
}
