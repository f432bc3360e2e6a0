#include "view/forecast.h"

#include "battle/order.h"
#include "battle/unit.h"

/* The power at which a unit is sure to be given a status that will hurt it as this round ends. */
static int given_harm(const Content *content, const UnitPreview *on, Id status)
{
    for (const StatusPreview *gain = on->statuses; gain < on->statuses + on->status_count; gain++) {
        if (gain->status == status && !gain->is_unsure &&
            (status_of(content, status)->traits & TRAIT_HURTS || gain->rounds == 1))
            return gain->power;
    }
    return 0;
}

/* From burns and curses as the round ends: new ones, and old ones that no order takes away. */
static int lingering_harm(const FightView *fight, const Preview previews[UNIT_COUNT], int unit)
{
    const Unit *bearer = &fight->battle->units[unit];
    int harm = 0;
    FOR_EACH_BLOCK (status, fight->content, KIND_STATUS) {
        int traits = status_of(fight->content, status)->traits;
        if (!(traits & (TRAIT_HURTS | TRAIT_BURSTS)))
            continue;
        const Condition *had = unit_condition(bearer, status);
        bool is_due = had && (traits & TRAIT_HURTS || had->until <= fight->battle->round);
        int given = 0;
        for (int actor = 0; actor < UNIT_COUNT; actor++) {
            const UnitPreview *on = &previews[actor].units[unit];
            is_due = is_due && !(on->loses >> (had - bearer->conditions) & 1);
            given = max_int(given, given_harm(fight->content, on, status));
        }
        harm += max_int(is_due ? had->power : 0, given);
    }
    return harm;
}

unsigned wizards_felled(const Preview *preview)
{
    unsigned felled = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        felled |= (unsigned)(preview->units[wizard].kills || preview->units[wizard].may_kill)
                  << wizard;
    return felled;
}

static bool gains_ward(const Content *content, const UnitPreview *on)
{
    for (const StatusPreview *gain = on->statuses; gain < on->statuses + on->status_count; gain++) {
        if (gain->chance == 100 && status_of(content, gain->status)->traits & TRAIT_WARDS)
            return true;
    }
    return false;
}

int life_at_risk(const FightView *fight, const Preview previews[UNIT_COUNT], int unit)
{
    int life = fight->battle->units[unit].life, units[UNIT_COUNT];
    int warding_blow = 0; /* the last damage, if taking it raises a ward */
    int64_t left = life;
    bool is_foe = !unit_is_wizard(unit), is_doubtful = false;
    unsigned standing = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        standing |= (unsigned)unit_stands(fight->battle, wizard) << wizard;
    for (int i = 0, count = battle_turn_order(fight, units); i < count && left > 0; i++) {
        const Preview *turn = &previews[units[i]];
        const UnitPreview *on = &turn->units[unit];
        if (turn->stopped == ODDS_SURELY)
            continue;
        unsigned felled = is_foe && !unit_is_wizard(units[i]) ? wizards_felled(turn) : 0;
        standing &= ~felled;
        if (felled && on->hits + on->kills)
            continue;
        is_doubtful |= is_foe && (on->total.low || on->kills) &&
                       (turn->stopped || (on->chance && on->chance < LIKELY_PERCENT));
        /* The ward would stop this blow, so only one of the two can hurt. */
        bool is_either = !is_foe && on->hits == 1 && !unit_rages(fight, units[i]);
        int damage = max_int(on->total.low - (is_either ? warding_blow : 0), 0);
        if (on->hits)
            warding_blow = !warding_blow && gains_ward(fight->content, on) ? on->total.low : 0;
        left = on->kills ? 0 : left - damage + (on->heals ? on->healing.low : 0);
    }
    if (standing)
        left -= lingering_harm(fight, previews, unit);
    return left <= 0 ? max_int(life - is_doubtful, 0) : left < life ? life - (int)left : 0;
}

Doom round_doom(const FightView *fight)
{
    Preview previews[UNIT_COUNT] = {0};
    round_foresee(fight, previews);
    Doom doom = {.is_sure = true, .is_total = true};
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (!unit_stands(fight->battle, wizard))
            continue;
        bool may_fall = life_at_risk(fight, previews, wizard) >= fight->battle->units[wizard].life;
        bool is_sure = may_fall;
        for (const Preview *blow = previews; blow < previews + UNIT_COUNT; blow++) {
            const UnitPreview *on = &blow->units[wizard];
            may_fall |= on->may_kill;
            is_sure &= !on->hits || (!blow->stopped && on->chance >= NEARLY_SURE_PERCENT);
        }
        doom.wizards |= (unsigned)may_fall << wizard;
        doom.is_sure &= is_sure || !may_fall;
        doom.is_total &= may_fall;
    }
    return doom;
}

Doom flight_doom(const FightView *fight)
{
    Battle unordered = *fight->battle;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        battle_undo_order(&unordered, wizard);
    return round_doom(&(FightView){&unordered, fight->party, .content = fight->content});
}

Words doom_words(const FightView *fight, Doom doom)
{
    int doomed[PARTY_SIZE], count = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (doom.wizards >> wizard & 1)
            doomed[count++] = wizard;
    }
    Words names = {""};
    for (int i = 0; i < count; i++)
        names =
            words_of("%s%s%s", names.text, list_joint(i, count), unit_words(fight, doomed[i]).text);
    return words_of("%s %s fall", names.text, doom.is_sure ? "will" : "may");
}

bool preview_touches(const UnitPreview *on)
{
    return on->hits || on->heals || on->status_count || on->mana || on->revives || on->interrupts ||
           on->removed || on->lessened || on->out_of_reach || on->drinks;
}

static Range widened(Range range, Range other)
{
    return (Range){min_int(range.low, other.low), max_int(range.high, other.high)};
}

UnitPreview preview_at_aim(const Preview *preview, Aim aim, int actor, int target)
{
    bool one = aim_is_single(aim) && target != NO_UNIT;
    if (one && preview->target != NO_UNIT && !preview->units[target].falls_first)
        target = preview->target;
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
            if (on->hits == 1 && on->total.high)
                sum.damage = widened(sum.damage, on->total);
            sum.healing = on->heals ? widened(sum.healing, on->healing) : sum.healing;
            sum.chance = min_int(sum.chance, on->chance);
            sum.life = sum.life && on->life ? max_int(sum.life, on->life) : 0;
        }
        if (preview->scattered)
            sum.hits = sum.least_hits = preview->scattered;
        if (!one)
            sum.total = (Range){0};
        if (on->kills && !sum.kills)
            sum.kill_chance = on->kill_chance;
        sum.kills |= on->kills;
        sum.may_kill |= on->may_kill;
        sum.drinks &= on->drinks || one;
        if (on->interrupts && !sum.interrupts)
            sum.may_not_interrupt = on->may_not_interrupt;
        if (on->breaks && !sum.breaks)
            sum.may_not_break = on->may_not_break;
        if (on->reaction && !sum.reaction)
            sum.may_not_react = on->may_not_react;
        sum.interrupts |= on->interrupts;
        sum.breaks |= on->breaks;
        sum.reaction = sum.reaction ? sum.reaction : on->reaction;
    }
    const UnitPreview *aimed = &preview->units[one ? target : 0];
    sum.spares_target = one && aimed->hits && (sum.kills ? !aimed->kills : !aimed->may_kill);
    return sum;
}

static Range capped(Range range, int most)
{
    return (Range){min_int(range.low, most), min_int(range.high, most)};
}

UnitPreview effect_without_overkill(UnitPreview on)
{
    if (!on.life || !on.may_kill)
        return on;
    /* The last of several blows takes only what is left. */
    if (on.hits > 1 && on.total.high > on.life)
        on.damage.low = clamp_int(on.life - (on.hits - 1) * on.damage.high, 0, on.damage.low);
    on.damage = capped(on.damage, on.life);
    on.total = capped(on.total, on.life);
    return on;
}

static void drop_rider_statuses(UnitPreview *on)
{
    int kept = 0;
    for (int i = 0; i < on->status_count; i++) {
        if (!on->statuses[i].is_rider)
            on->statuses[kept++] = on->statuses[i];
    }
    on->status_count = kept;
}

void preview_drop_riders(Preview *preview, int actor, const Ability *ability)
{
    bool mends = !aim_is_hostile(ability->aim), gives_mana = false;
    FOR_EACH (verb, ability->verbs) {
        mends |= verb->kind == VERB_HEAL || verb->kind == VERB_REVIVE || verb->drain;
        gives_mana |= verb->kind == VERB_MANA;
    }
    for (int unit = 0; unit < UNIT_COUNT && unit_is_wizard(actor); unit++) {
        UnitPreview *on = &preview->units[unit];
        drop_rider_statuses(on);
        if (unit_is_wizard(unit) && !mends) {
            on->heals = 0;
            on->held_back = false;
        }
        if (unit_is_wizard(unit) && !gives_mana)
            on->mana = min_int(on->mana, 0);
    }
}

bool preview_strikes_one(const Preview *preview, int unit)
{
    Range others = unit_side(unit, false);
    int struck = 0;
    for (int other = others.low; other <= others.high; other++)
        struck += preview->units[other].hits > 0;
    return struck == 1;
}

bool preview_is_either_or(const Preview *preview, Aim aim, int unit)
{
    return aim == AIM_ENEMY && preview->target == NO_UNIT && !preview->scattered &&
           !preview_strikes_one(preview, unit);
}

bool intent_will_recur(const FightView *fight, int enemy)
{
    const Unit *unit = &fight->battle->units[enemy];
    FOR_EACH (habit, enemy_of(fight->content, unit->enemy)->habits) {
        if (habit->move == unit->order.move && habit->every == 1 && !habit->only_if)
            return true;
    }
    return false;
}

int orders_spoiled(const FightView *fight, int wizard, const Order *order, const Preview *preview)
{
    if (!unit_is_wizard(wizard) || order->target < FIRST_ENEMY)
        return 0;
    const UnitPreview *on = &preview->units[order->target];
    bool sends_away = false;
    for (int i = 0; i < on->status_count; i++)
        sends_away |= on->statuses[i].chance &&
                      status_of(fight->content, on->statuses[i].status)->traits & TRAIT_AWAY;
    if (!sends_away)
        return 0;
    Battle ordered = *fight->battle;
    FightView then = *fight;
    then.battle = &ordered;
    battle_give_order(&ordered, wizard, *order);
    int units[UNIT_COUNT], spoiled = 0;
    for (int i = battle_turn_order(&then, units) - 1; i >= 0 && units[i] != wizard; i--) {
        const Order *given = &ordered.units[units[i]].order;
        const Ability *ability = order_ability(fight->content, given);
        spoiled += unit_is_wizard(units[i]) && ability && aim_is_hostile(ability->aim) &&
                   (given->target == order->target || !aim_is_single(ability->aim));
    }
    return spoiled;
}
