/* A battle from its opening, round by round, to its end. */
#include "battle/action.h"

#include "battle/order.h"
#include "battle/rack.h"

#include <string.h>

enum { WET_ROUNDS = 3 };

static bool side_stands(const Battle *battle, int member)
{
    Range side = unit_side(member, true);
    for (int unit = side.low; unit <= side.high; unit++) {
        if (unit_stands(battle, unit))
            return true;
    }
    return false;
}

bool battle_is_decided(const Battle *battle)
{
    return !side_stands(battle, FIRST_ENEMY) || !side_stands(battle, 0);
}

static void seat_party(const Fight *fight)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Member *member = &fight->party->members[i];
        fight->battle->units[i] = (Unit){.wizard = member->wizard,
                                         .life = member->life,
                                         .mana = member->mana,
                                         .ceiling = member->life};
    }
}

static void finish(const Fight *fight, BattleResult result)
{
    Battle *battle = fight->battle;
    Party *party = fight->party;
    FightView view = view_of(fight);
    battle->result = result;
    for (int i = 0; i < PARTY_SIZE; i++) {
        party->members[i].life = result == BATTLE_LOST ? 0 : max_int(1, battle->units[i].life);
        party->members[i].mana = unit_stat(&view, i, STAT_MANA);
    }
    if (result == BATTLE_WON)
        party->gold = min_int(party->gold + battle->stolen, FIELD_LARGEST);
    fight_tell(fight, (Event){EVENT_BATTLE_ENDED, .subject = battle->pack, .detail = result});
}

static bool finish_if_decided(const Fight *fight)
{
    if (!battle_is_decided(fight->battle))
        return false;
    finish(fight, side_stands(fight->battle, 0) ? BATTLE_WON : BATTLE_LOST);
    return true;
}

static void begin_round(const Fight *fight)
{
    FightView view = view_of(fight);
    fight->battle->round++;
    fight_tell(fight, (Event){EVENT_ROUND_BEGAN, .amount = fight->battle->round});
    if (battle_fury(&view))
        fight_tell(fight, (Event){EVENT_FURY_ROSE, .amount = battle_fury(&view)});
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        if (battle_fury(&view) &&
            enemy_of(fight->content, fight->battle->units[unit].enemy)->leader &&
            unit_stands(fight->battle, unit))
            condition_steady(fight, unit, fight->battle->round);
        intent_choose(fight, unit);
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        fight->battle->units[unit].dealt = 0;
}

static void lay_opening_tokens(const Fight *fight, const Encounter *encounter)
{
    for (Element token = ELEMENT_FIRE; token < ELEMENT_COUNT; token++) {
        int count = encounter->tokens[token] +
                    party_perk(fight->party, fight->content, PERK_OPENING_TOKEN, token);
        for (int i = 0; i < min_int(count, RACK_MOST); i++)
            rack_push(fight, token);
    }
    FightView view = view_of(fight);
    if (encounter->opening == OPENING_AMBUSH && rack_count(fight->battle->rack) < rack_room(&view))
        rack_push(fight,
                  (Element)rng_between(&fight->battle->rng, ELEMENT_FIRE, ELEMENT_COUNT - 1));
}

void battle_begin(const Fight *fight, const Encounter *encounter)
{
    Battle *battle = fight->battle;
    const Pack *pack = pack_of(fight->content, encounter->pack);
    battle->pack = encounter->pack;
    battle->opening = encounter->opening;
    seat_party(fight);
    fight_tell(fight,
               (Event){EVENT_BATTLE_BEGAN, .subject = battle->pack, .detail = encounter->opening});
    for (int i = 0; i < pack->members.count; i++)
        unit_enter(fight, FIRST_ENEMY + i, pack->members.items[i]);
    for (int i = 0; i < pack->members.count; i++) {
        action_trigger(fight, FIRST_ENEMY + i,
                       enemy_of(fight->content, pack->members.items[i])->arriving, 0);
        if (encounter->wet && unit_stands(battle, FIRST_ENEMY + i))
            condition_add(fight, FIRST_ENEMY + i, rules_of(fight->content)->water_status,
                          WET_ROUNDS, 0, 100);
    }
    lay_opening_tokens(fight, encounter);
    moment_for_all(fight, EVERY_UNIT, &(Cause){MOMENT_START, .other = NO_UNIT});
    if (encounter->opening == OPENING_AMBUSH)
        moment_for_all(fight, unit_side(0, true), &(Cause){MOMENT_AMBUSH, .other = NO_UNIT});
    if (!finish_if_decided(fight))
        begin_round(fight);
}

/* Returns false when the battle is decided. */
static bool play_turns(const Fight *fight, const int *units, int count)
{
    for (int i = 0; i < count && !battle_is_decided(fight->battle); i++)
        action_take_turn(fight, units[i]);
    return !battle_is_decided(fight->battle);
}

/* The tokens go first, so that this round's spells start the next set. */
int round_open(const Fight *fight, int units[UNIT_COUNT])
{
    FightView view = view_of(fight);
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        Order *order = &fight->battle->units[wizard].order;
        order->price = min_int(order_cost(&view, wizard, order), MOST_MANA);
    }
    int welder = battle_welder(fight->battle);
    if (welder != NO_UNIT) {
        rack_spend(fight, fight->battle->units[welder].order.spell);
        fight_tell(fight, (Event){EVENT_TOKENS_FUSED, .actor = welder,
                                  .subject = fight->battle->units[welder].order.spell});
    }
    return battle_turn_order(&view, units);
}

/* The rest of a round but what comes of it. */
static void play_out(const Fight *fight, const int *units, int count)
{
    Battle *battle = fight->battle;
    FightView view = view_of(fight);
    if (!play_turns(fight, units, count))
        return;

    fight_tell(fight, (Event){EVENT_ROUND_ENDED, .amount = battle->round});
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (unit_is_wizard(unit) && unit_stands(battle, unit))
            unit_change_mana(fight, unit,
                             rules_of(fight->content)->round_mana +
                                 unit_perk(&view, unit, PERK_MANA_REGAINED, NULL),
                             MANA_REGAINED);
        conditions_tick(fight, unit);
    }
    Element newest = rack_newest(battle->rack);
    moment_for_all(fight, EVERY_UNIT, &(Cause){MOMENT_ROUND, NO_UNIT, .element = newest});
}

void battle_coming_rack(const FightView *view, Element rack[RACK_MOST])
{
    Battle battle = *view->battle;
    Party party = *view->party;
    const Fight fight = {&battle, &party, view->content, .luck = LUCK_MEAN};
    int units[UNIT_COUNT];
    if (battle.result == BATTLE_OPEN)
        play_out(&fight, units, round_open(&fight, units));
    memcpy(rack, battle.rack, sizeof battle.rack);
}

void round_finish(const Fight *fight, const int *units, int count)
{
    play_out(fight, units, count);
    if (finish_if_decided(fight))
        return;
    if (fight->battle->round >= BATTLE_MAX_ROUNDS)
        finish(fight, BATTLE_LOST);
    else
        begin_round(fight);
}

void battle_play_round(const Fight *fight)
{
    int units[UNIT_COUNT];
    round_finish(fight, units, round_open(fight, units));
}

void battle_flee(const Fight *fight)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        battle_undo_order(fight->battle, wizard);
    FightView view = view_of(fight);
    int units[UNIT_COUNT];
    play_turns(fight, units, battle_turn_order(&view, units));
    if (!finish_if_decided(fight))
        finish(fight, BATTLE_FLED);
}

void battle_refresh(const Fight *fight, int wizard, int life)
{
    unit_heal(fight, wizard, life, true);
}

bool item_works_on_map(const Content *content, Id item)
{
    const Ability *ability = &item_of(content, item)->ability;
    return !aim_is_hostile(ability->aim) &&
           (verbs_include(ability->verbs, VERB_HEAL) || verbs_include(ability->verbs, VERB_MANA));
}

/* The same verbs as in battle, played in one that has no enemies. */
bool party_use_item(Party *party, const Content *content, int member, Id item, EventList *events)
{
    Battle battle = {0};
    Party after = *party;
    int events_before = events ? events->count : 0;
    const Fight fight = {&battle, &after, content, events, .luck = LUCK_MEAN};
    seat_party(&fight);
    action_play(&fight, member, &(Order){ORDER_USE, .item = item, .target = member});
    bool did_good = false;
    for (int i = 0; i < PARTY_SIZE; i++) {
        Member *helped = &after.members[i];
        did_good |= battle.units[i].life > helped->life || battle.units[i].mana > helped->mana;
        helped->life = max_int(1, battle.units[i].life);
        helped->mana = battle.units[i].mana;
    }
    if (did_good)
        *party = after;
    else if (events)
        events->count = events_before;
    return did_good;
}
