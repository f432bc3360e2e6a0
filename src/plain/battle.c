/* A battle in words: who stands, what the enemies mean to do, and the rack. */
#include "battle/order.h"
#include "battle/unit.h"
#include "plain/plain.h"

void plain_add_unit(Plain *plain, int unit)
{
    plain_add(plain, "%s", unit_creature(plain->content, &plain->game->battle.units[unit])->name);
    if (!unit_is_wizard(unit))
        plain_add(plain, " %d", unit - FIRST_ENEMY + 1);
}

static void add_health(Plain *plain, int unit)
{
    FightView view = game_fight(plain->game, plain->content);
    const Unit *state = &view.battle->units[unit];
    plain_add_unit(plain, unit);
    if (!unit_stands(view.battle, unit)) {
        plain_add(plain, " has fallen. ");
        return;
    }
    plain_add(plain, ", life %d of %d", state->life, unit_stat(&view, unit, STAT_LIFE));
    if (unit_is_wizard(unit))
        plain_add(plain, ", mana %d", state->mana);
    for (int i = 0; i < UNIT_MAX_CONDITIONS && state->conditions[i].status; i++)
        plain_add(plain, ", %s", status_of(plain->content, state->conditions[i].status)->name);
    plain_add(plain, ". ");
}

static void tell_enemy(Plain *plain, int unit)
{
    const Unit *state = &plain->game->battle.units[unit];
    const Ability *ability = order_ability(plain->content, &state->order);
    add_health(plain, unit);
    if (unit_trait(plain->content, state, TRAIT_SKIPS) || !ability) {
        plain_say(plain, "Will do nothing.");
        return;
    }
    plain_add(plain, "%s %s", ability->timing == TIMING_WIND_UP ? "Winding up" : "Will use",
              ability->name);
    plain_add_preview(plain, unit, &state->order, aim_is_single(ability->aim));
    plain_end_line(plain);
}

static void add_rack(Plain *plain, const Element rack[RACK_SIZE])
{
    for (int i = 0; i < RACK_SIZE && rack[i]; i++)
        plain_add(plain, "%s%s", i ? ", " : "", element_names[rack[i]]);
    if (!rack[0])
        plain_add(plain, "empty");
}

void plain_tell_round(Plain *plain)
{
    FightView view = game_fight(plain->game, plain->content);
    const Battle *battle = view.battle;
    plain_add(plain, "Round %d.", battle->round);
    if (battle_fury(&view))
        plain_add(plain, " Fury adds %d percent to their damage.", battle_fury(&view));
    plain_end_line(plain);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        if (unit_stands(battle, unit))
            tell_enemy(plain, unit);
    }
    for (int unit = 0; unit < FIRST_ENEMY; unit++)
        add_health(plain, unit);
    plain_end_line(plain);
    Id weld = weld_for(plain->content, battle->rack);
    if (!battle->rack[0])
        return;
    plain_add(plain, "Rack: ");
    add_rack(plain, battle->rack);
    if (weld)
        plain_add(plain, ". You can weld %s", content_name(plain->content, KIND_SPELL, weld));
    plain_say(plain, ".");
}

void plain_tell_order(Plain *plain, int wizard)
{
    const Order *order = &plain->game->battle.units[wizard].order;
    const Ability *ability = order_ability(plain->content, order);
    plain_add_unit(plain, wizard);
    if (!ability) {
        plain_say(plain, " will guard.");
        return;
    }
    plain_add(plain, " will %s %s",
              order->kind == ORDER_WELD  ? "weld"
              : order->kind == ORDER_USE ? "use the"
                                         : "cast",
              ability->name);
    if (order->kind == ORDER_CAST && order->style != PLAIN_STYLE)
        plain_add(plain, ", %s,", style_of(plain->content, order->style)->name);
    plain_add_preview(plain, wizard, order, false);
    plain_end_line(plain);
}

void plain_tell_turn_order(Plain *plain)
{
    FightView view = game_fight(plain->game, plain->content);
    for (int wizard = 0; wizard < FIRST_ENEMY; wizard++) {
        if (view.battle->units[wizard].order.kind != ORDER_NONE)
            plain_tell_order(plain, wizard);
    }
    if (battle_last_ordered(view.battle) != NO_UNIT) {
        Element rack[RACK_SIZE];
        battle_coming_rack(&view, rack);
        plain_add(plain, "These orders leave the rack: ");
        add_rack(plain, rack);
        plain_say(plain, ".");
    }
    int units[UNIT_COUNT], count = battle_turn_order(&view, units);
    for (int i = 0; i < count; i++) {
        plain_add(plain, "%s", i ? ", " : "Turn order: ");
        plain_add_unit(plain, units[i]);
    }
    plain_say(plain, ".");
}
