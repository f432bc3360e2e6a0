/* Life and mana going up and down, and what follows when life runs low or out. */
#include "battle/action.h"

enum { FALLS_MAX_DEPTH = 2 };

static void fall(const Fight *fight, int index)
{
    Unit *unit = &fight->battle->units[index];
    tokens_drop_all(fight, index);
    *unit = (Unit){.wizard = unit->wizard,
                   .enemy = unit->enemy,
                   .mana = unit->mana,
                   .ceiling = unit->ceiling,
                   .since = fight->battle->round};
    fight_tell(fight, (Event){EVENT_FELL, .target = index});
}

/* Returns its most life. */
static int become(const Fight *fight, int index, Id enemy)
{
    Unit *unit = &fight->battle->units[index];
    FightView view = view_of(fight);
    unit->enemy = enemy;
    unit->since = fight->battle->round;
    unit->known = (Shortcuts){0};
    if (fight->gear)
        unit_learn(&view, unit, index, 0);
    return unit_stat(&view, index, STAT_LIFE);
}

static void change_form(const Fight *fight, int index, Id form, int depth)
{
    Unit *unit = &fight->battle->units[index];
    life_settle(fight, index);
    unit->ceiling = become(fight, index, form);
    unit->life = min_int(unit->life, unit->ceiling);
    fight_tell(fight, (Event){EVENT_TRANSFORMED, .target = index, .subject = form});
    action_trigger(fight, index, enemy_of(fight->content, form)->arriving, depth + 1);
}

void unit_hurt(const Fight *fight, int index, Event *event, int depth)
{
    Unit *unit = &fight->battle->units[index];
    if (!unit->life)
        return;
    const Enemy *enemy = enemy_of(fight->content, unit->enemy);
    life_split(fight, index, event->amount);
    if (unit_is_wizard(index) && unit->life <= event->amount)
        life_settle(fight, index);
    int lost = min_int(event->amount, unit->life);
    unit->life -= lost;
    if (unit_is_wizard(index))
        unit->ceiling =
            max_int(1, unit->ceiling - percent_of(lost, rules_of(fight->content)->wounds));
    event->target = index;
    event->extra = unit->life;
    fight_tell(fight, *event);

    if (unit->life) {
        int changes_at = enemy->becomes ? percent_of(unit->ceiling, enemy->becomes_at) : 0;
        life_split(fight, index, changes_at);
        if (unit->life <= changes_at)
            change_form(fight, index, enemy->becomes, depth);
        return;
    }
    const Unit was = *unit;
    fall(fight, index);
    action_trigger(fight, index, enemy->dying, depth + 1);
    for (int other = FIRST_ENEMY; enemy->leader && other < UNIT_COUNT; other++) {
        if (unit_stands(fight->battle, other))
            fall(fight, other);
    }
    if (depth > FALLS_MAX_DEPTH)
        return;
    moment_for(fight, &was, index, &(Cause){MOMENT_FALLS, NO_UNIT, .depth = depth});
    if (!unit->life)
        moment_for_all(fight, unit_side(index, true),
                       &(Cause){MOMENT_ALLY_FALLS, index, .depth = depth});
}

void unit_heal(const Fight *fight, int index, int life, bool past_ceiling)
{
    Unit *unit = &fight->battle->units[index];
    if (!unit->life || life <= 0)
        return;
    FightView view = view_of(fight);
    life_settle(fight, index);
    if (past_ceiling)
        unit->ceiling = min_int(unit->ceiling + life, unit_stat(&view, index, STAT_LIFE));
    int room = unit->ceiling - unit->life;
    UnitNotes *notes = fight_notes(fight, index);
    if (notes)
        notes->held_back |= life > room && unit->ceiling < unit_stat(&view, index, STAT_LIFE);
    life = clamp_int(room, 0, life);
    if (notes)
        amounts_add(&notes->heals, (Range){life, life});
    if (life <= 0)
        return;
    unit->life += life;
    fight_tell(fight, (Event){EVENT_HEALED, .target = index, .amount = life, .extra = unit->life});
}

void unit_mend_wounds(const Fight *fight, int index, int life)
{
    int *ceiling = &fight->battle->units[index].ceiling;
    FightView view = view_of(fight);
    life_settle(fight, index);
    if (unit_is_wizard(index) && !battle_fury(&view))
        *ceiling = max_int(*ceiling, min_int(*ceiling + life, fight->party->members[index].life));
}

void unit_change_mana(const Fight *fight, int index, int amount, ManaCause cause)
{
    Unit *unit = &fight->battle->units[index];
    FightView view = view_of(fight);
    if (amount > 0)
        amount = max_int(0, min_int(amount, unit_stat(&view, index, STAT_MANA) - unit->mana));
    amount = max_int(amount, -unit->mana);
    if (!amount)
        return;
    unit->mana += amount;
    fight_tell(fight, (Event){EVENT_MANA_CHANGED, .target = index, .amount = amount,
                              .extra = unit->mana, .detail = cause});
}

void unit_enter(const Fight *fight, int index, Id enemy)
{
    Unit *unit = &fight->battle->units[index];
    *unit = (Unit){0};
    unit->life = unit->ceiling = become(fight, index, enemy);
}
