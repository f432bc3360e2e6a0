/* A battle in words: who stands, what the enemies mean to do, and the rack. */
#include "battle/order.h"
#include "battle/unit.h"
#include "plain/plain.h"

void plain_add_unit(Plain *plain, int unit)
{
    FightView view = game_fight(plain->game, plain->content);
    plain_add(plain, "%s", unit_words(&view, unit).text);
}

static void add_health(Plain *plain, int unit)
{
    Facts facts = facts_brief(plain->game, plain->content);
    facts_of_unit(&facts, unit);
    plain_add_unit(plain, unit);
    facts_write_phrases(&plain->line, facts_all(&facts), ", ");
    plain_add(plain, ". ");
    facts_free(&facts);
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

void plain_tell_round(Plain *plain, bool in_full)
{
    const Battle *battle = &plain->game->battle;
    Facts facts = (in_full ? facts_explained : facts_brief)(plain->game, plain->content);
    facts_of_battle(&facts);
    plain_add_facts(plain, &facts);
    plain_end_line(plain);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        if (unit_stands(battle, unit))
            tell_enemy(plain, unit);
    }
    Facts threats = facts_brief(plain->game, plain->content);
    facts_of_threats(&threats);
    plain_add_facts(plain, &threats);
    plain_end_line(plain);
    for (int unit = 0; unit < FIRST_ENEMY; unit++)
        add_health(plain, unit);
    plain_end_line(plain);
    for (int wizard = 0; in_full && wizard < FIRST_ENEMY; wizard++) {
        if (battle->units[wizard].order.kind != ORDER_NONE)
            plain_tell_order(plain, wizard);
    }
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
