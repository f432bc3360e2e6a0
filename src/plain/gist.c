/* An order or an intent in a few words, for when several must be held in mind at once. */
#include "battle/describe.h"
#include "battle/order.h"
#include "battle/unit.h"
#include "plain/plain.h"
#include "view/forecast.h"

void plain_add_felled(Plain *plain, const FightView *fight, int unit, const Preview *preview,
                      bool only_one)
{
    Range side = unit_side(unit, false);
    int felled[UNIT_COUNT], count = 0;
    bool are_sure = true;
    for (int other = side.low; other <= side.high; other++) {
        const UnitPreview *on = &preview->units[other];
        if (!on->may_kill || on->falls_first || !unit_is_listed(fight->battle, other))
            continue;
        felled[count++] = other;
        are_sure &= on->kills && on->kill_chance >= LIKELY_PERCENT;
    }
    for (int i = 0; i < count; i++)
        plain_add(plain, "%s%s",
                  i          ? (only_one ? " or " : list_joint(i, count))
                  : are_sure ? ", kills "
                             : ", may kill ",
                  unit_words(fight, felled[i]).text);
}

/* All that it takes from the other side; returns how many there it strikes. */
static int sum_damage(const Preview *preview, int unit, Range *sum)
{
    Range side = unit_side(unit, false);
    int struck = 0;
    for (int other = side.low; other <= side.high; other++) {
        Range total = effect_without_overkill(preview->units[other]).total;
        struck += total.high > 0;
        sum->low += total.low;
        sum->high += total.high;
    }
    return struck;
}

/* "11 damage to Ilsa and 28 to Bram", since each has only their own life to lose; or, of a blow
 * that will find only one of them, "47 damage to Ilsa or 47 to Oru". */
static void add_shares(Plain *plain, const FightView *fight, int unit, const Preview *preview,
                       int struck, bool only_one)
{
    Range side = unit_side(unit, false);
    for (int other = side.low, told = 0; other <= side.high; other++) {
        const UnitPreview on = effect_without_overkill(preview->units[other]);
        if (!on.total.high)
            continue;
        Range share = on.total;
        if (only_one && !share.low)
            share.low = min_int(on.damage.low, share.high);
        plain_add(plain, "%s%s%s to %s", only_one && told ? " or " : list_joint(told, struck),
                  range_words(share).text, told ? "" : " damage", unit_words(fight, other).text);
        told++;
    }
}

/* Whether some whom it strikes are easier to hit than others. */
static bool chances_differ(const Preview *preview, int unit, int worst)
{
    Range side = unit_side(unit, false);
    bool differ = false;
    for (int other = side.low; other <= side.high; other++)
        differ |= preview->units[other].hits && preview->units[other].chance > worst;
    return differ;
}

void plain_add_gist(Plain *plain, const FightView *fight, int unit, const Order *order,
                    const Preview *preview)
{
    Aim aim = order_ability(plain->content, order)->aim;
    UnitPreview on = preview_at_aim(preview, aim, unit, order->target);
    if (!aim_is_hostile(aim) && !preview_touches(&on) && preview->stopped != ODDS_SURELY) {
        describe_order(&plain->line, fight, unit, order);
        plain_add(plain, " ");
        return;
    }
    Range sum = {0};
    int struck = sum_damage(preview, unit, &sum);
    bool is_summed = struck && !preview->scattered;
    bool is_either = preview_is_either_or(preview, aim, unit);
    if (is_summed) {
        bool is_on_target = struck == 1 && preview->target != NO_UNIT && aim_is_single(aim) &&
                            preview->units[preview->target].total.high;
        if (is_either || (!unit_is_wizard(unit) && !is_on_target))
            add_shares(plain, fight, unit, preview, struck, is_either);
        else
            plain_add(plain, struck > 1 ? "%s damage in all" : "%s damage", range_words(sum).text);
        on.hits = on.soaked = 0;
    }
    if (is_summed && aim == AIM_ENEMIES && on.chance && chances_differ(preview, unit, on.chance)) {
        plain_add(plain, ", %d%% or more to hit", on.chance);
        on.chance = 100;
    }
    if (struck && (!unit_is_wizard(unit) || order->style != PLAIN_STYLE)) {
        on.status_count = on.mana = 0;
        on.removed = on.lessened = 0;
    }
    on.splash = (Range){0};
    on.kills = on.may_kill = on.held_back = false;
    Buffer effect = {0};
    effect_write(&effect, plain->game, plain->content, &on);
    if (effect.length)
        plain_add(plain, is_summed ? ", %s" : "%s", effect.bytes);
    else if (!is_summed)
        plain_add(plain, preview->stopped == ODDS_SURELY ? "will not get to act" : "no damage");
    buffer_free(&effect);
    plain_add_felled(plain, fight, unit, preview, is_either);
    if (preview->stopped == ODDS_MAYBE)
        plain_add(plain, ", may not get to act");
    if (unit_is_wizard(unit) && preview->units[unit].hits)
        plain_add(plain, preview->units[unit].may_kill ? ", may fell %s too" : ", hurts %s too",
                  unit_words(fight, unit).text);
    plain_add(plain, ". ");
}
