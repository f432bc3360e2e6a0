#include "view/forecast.h"

#include "battle/unit.h"

bool preview_touches(const UnitPreview *on)
{
    return on->hits || on->heals || on->status_count || on->mana || on->revives || on->interrupts ||
           on->removes;
}

static Range widened(Range range, Range other)
{
    return (Range){min_int(range.low, other.low), max_int(range.high, other.high)};
}

UnitPreview preview_at_aim(const Preview *preview, Aim aim, int actor, int target)
{
    bool one = aim_is_single(aim) && target != NO_UNIT;
    UnitPreview sum = one ? preview->units[target] : (UnitPreview){0};
    Range side = unit_side(actor, !aim_is_hostile(aim));
    for (int unit = side.low; unit <= side.high; unit++) {
        const UnitPreview *on = &preview->units[unit];
        if (!preview_touches(on) || (one && !on->hits))
            continue;
        if (!preview_touches(&sum))
            sum = *on;
        if (!one) {
            sum.damage = on->hits ? widened(sum.damage, on->damage) : sum.damage;
            sum.healing = on->heals ? widened(sum.healing, on->healing) : sum.healing;
            sum.chance = min_int(sum.chance, on->chance);
        }
        sum.hits = preview->scattered ? preview->scattered : sum.hits;
        sum.kills |= on->kills;
        sum.may_kill |= on->may_kill;
        sum.interrupts |= on->interrupts;
        sum.breaks |= on->breaks;
        sum.reaction = sum.reaction ? sum.reaction : on->reaction;
    }
    return sum;
}
