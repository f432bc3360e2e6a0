#include "ui/battle/deadline.h"

#include "battle/unit.h"

Deadline deadline_of(const FightView *view)
{
    const Battle *battle = view->battle;
    if (!pack_of(view->content, battle->pack)->boss)
        return (Deadline){0};
    int round = battle_fury_round(view);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        const Enemy *enemy = enemy_of(view->content, battle->units[unit].enemy);
        FOR_EACH (habit, enemy->habits) {
            if (habit->furious && unit_stands(battle, unit))
                return (Deadline){round, round - battle->round + 1, unit, enemy->creature.name,
                                  move_of(view->content, habit->move)->ability.name};
        }
    }
    return (Deadline){0};
}
