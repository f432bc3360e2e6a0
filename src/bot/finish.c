#include "bot/finish.h"

#include "battle/unit.h"
#include "bot/tactics.h"

/* The percents are of the party's most life, and of what any one wizard has left. */
enum { MOST_ROUNDS = 2, MOST_COST_PERCENT = 4, MOST_SHARE_PERCENT = 25 };

bool fight_is_as_good_as_won(const FightView *view, Buffer *why_not)
{
    Rehearsal rehearsal;
    const Fight *fight = rehearse(&rehearsal, view);
    rehearsal.fight.luck = LUCK_WORST;
    const FightView now = view_of(fight);
    Battle *battle = fight->battle;
    for (int round = 0; round < MOST_ROUNDS && battle->result == BATTLE_OPEN; round++) {
        for (int wizard; (wizard = battle_next_wizard(&now)) != NO_UNIT;)
            battle_give_order(battle, wizard, skilled_order(&now, wizard, FINISHER.quirks));
        battle_play_round(fight);
    }
    int cost = 0, most = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        const Unit *before = &view->battle->units[wizard];
        if (100 * (before->life - battle->units[wizard].life) > MOST_SHARE_PERCENT * before->life) {
            buffer_printf(why_not,
                          unit_stands(battle, wizard) ? "Not won yet: %s could be badly hurt."
                                                      : "Not won yet: %s could fall.",
                          unit_creature(view->content, before)->name);
            return false;
        }
        cost += max_int(0, before->life - battle->units[wizard].life);
        most += unit_stat(view, wizard, STAT_LIFE);
    }
    if (battle->result != BATTLE_WON)
        buffer_printf(why_not, "Not won yet: it could take more than %d rounds.", MOST_ROUNDS);
    else if (cost > percent_of(most, MOST_COST_PERCENT))
        buffer_printf(why_not, "Not won yet: finishing could cost about %d life.", cost);
    else
        return true;
    return false;
}
