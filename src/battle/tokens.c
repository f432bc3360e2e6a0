/* Tokens coming to the rack, and being carried off from it. */
#include "battle/action.h"

#include "battle/rack.h"

#include <string.h>

void token_give(const Fight *fight, int giver, Element token, int depth)
{
    rack_push(fight, token);
    fight_tell(fight, (Event){EVENT_TOKEN_GAINED, .actor = giver, .detail = token});
    if (depth <= 1)
        moment_for_all(fight, EVERY_UNIT, &(Cause){MOMENT_TOKEN, giver, token, .depth = depth + 1});
}

void verb_token(Action *action, const Verb *verb, int target)
{
    (void)target;
    token_give(action->fight, action->user, verb->element, action->depth);
}

static Element take_newest(Element *tokens, int count)
{
    Element *newest = &tokens[max_int(0, count - 1)], token = *newest;
    *newest = ELEMENT_NONE;
    return token;
}

void verb_snatch(Action *action, const Verb *verb, int target)
{
    (void)verb;
    Battle *battle = action->fight->battle;
    Element *held = battle->units[target].held;
    if (!battle->rack[0] || held[RACK_SIZE - 1])
        return;
    Element token = take_newest(battle->rack, rack_count(battle->rack));
    rack_add(held, token);
    fight_tell(action->fight, (Event){EVENT_TOKEN_TAKEN, .actor = target, .detail = token});
}

static void drop(const Fight *fight, int unit)
{
    Element *held = fight->battle->units[unit].held, token = take_newest(held, tokens_count(held));
    rack_push(fight, token);
    if (token)
        fight_tell(fight, (Event){EVENT_TOKEN_DROPPED, .actor = unit, .detail = token});
}

void verb_drop(Action *action, const Verb *verb, int target)
{
    (void)verb;
    const Fight *fight = action->fight;
    Unit *unit = &fight->battle->units[target];
    drop(fight, target);
    /* A move that called for a full hand is lost with it. */
    FOR_EACH (habit, enemy_of(fight->content, unit->enemy)->habits) {
        if (habit->holding && habit->move == unit->order.move) {
            fight_tell(fight, (Event){EVENT_INTERRUPTED, .target = target, .subject = habit->move});
            unit->order = (Order){0};
        }
    }
}

void tokens_drop_all(const Fight *fight, int unit)
{
    while (fight->battle->units[unit].held[0])
        drop(fight, unit);
}

void verb_swallow(Action *action, const Verb *verb, int target)
{
    (void)verb;
    Element *held = action->fight->battle->units[target].held;
    if (held[0])
        fight_tell(action->fight,
                   (Event){EVENT_TOKENS_SWALLOWED, .actor = target, .amount = tokens_count(held)});
    memset(held, 0, RACK_SIZE * sizeof *held);
}
