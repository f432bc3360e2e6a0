#include "ui/battle/inspect.h"

#include "battle/order.h"
#include "ui/party/sheet.h"
#include "ui/widgets/browser.h"
#include "view/facts.h"

/* The rows for fighters have their units as values. */
enum { ORDER_ROW = UNIT_COUNT, READY_WELD_ROW, BATTLE_ROW };

typedef struct {
    Browser browser;
    Draft draft;
} Inspector;

static void add_fighters(Browser *browser, Range side)
{
    const Battle *battle = &browser->game->battle;
    for (int unit = side.low; unit <= side.high; unit++) {
        const Creature *creature = unit_creature(browser->content, &battle->units[unit]);
        if (unit_is_wizard(unit))
            browser_add(browser, unit, creature->color, creature->name);
        else if (unit_stands(battle, unit))
            browser_add(browser, unit, THEME_TEXT, creature->name)->hotkey =
                '1' + unit - FIRST_ENEMY;
    }
}

static void list(Browser *browser)
{
    const Inspector *inspector = (Inspector *)browser;
    const Content *content = browser->content;
    const Order *order = &inspector->draft.order;
    add_fighters(browser, unit_side(FIRST_ENEMY, true));
    add_fighters(browser, unit_side(FIRST_ENEMY, false));
    if (order->spell || order->item)
        browser_add(browser, ORDER_ROW, block_color(content, KIND_SPELL, order->spell),
                    order_ability(content, order)->name);
    Id weld = weld_for(content, browser->game->battle.rack);
    if (weld && weld != order->spell)
        browser_add(browser, READY_WELD_ROW, THEME_WELD, content_name(content, KIND_SPELL, weld));
    browser_add(browser, BATTLE_ROW, THEME_TITLE, "The battle");
}

static void facts_of_battle_and_threats(Facts *facts)
{
    facts_of_threats(facts);
    facts_of_battle(facts);
}

static Id describe(Browser *browser, int value)
{
    const Inspector *inspector = (Inspector *)browser;
    const Content *content = browser->content;
    const Order *order = &inspector->draft.order;
    const Page page =
        page_for(SHEET(&browser->page, content), &browser->game->party, inspector->draft.wizard);
    if (value < UNIT_COUNT)
        return page_fighter(SHEET(&browser->page, content), browser->game, value);
    Id weld = weld_for(content, browser->game->battle.rack);
    if (value != BATTLE_ROW)
        browser->exhibit.effect = value == ORDER_ROW ? order_ability(content, order)->effect
                                                     : spell_of(content, weld)->ability.effect;
    if (value == BATTLE_ROW)
        page_facts(SHEET(&browser->page, content), browser->game, facts_of_battle_and_threats);
    else if (value == READY_WELD_ROW)
        page_spell(&page, weld);
    else
        page_order(&page, browser->game, inspector->draft.wizard, order);
    return 0;
}

void inspect_open(Play *play, const Draft *draft, int unit)
{
    static const BrowserType type = {"Inspect", .list = list, .describe = describe,
                                     .closer = ACTION_INSPECT};
    Inspector *inspector = browser_open(play->app, &type, play->content, sizeof *inspector);
    inspector->browser.game = play->game;
    inspector->draft = *draft;
    browser_select(&inspector->browser, unit == NO_UNIT ? ORDER_ROW : unit);
}
