/* The `spells` and `preview` commands. */
#include "base/text.h"
#include "battle/order.h"
#include "game/orders.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "view/forecast.h"

Id plain_weld_after(const Plain *plain, int wizard, Order order)
{
    Battle battle = plain->game->battle;
    FightView fight = plain_fight_as(plain, &battle);
    if (battle_check_order(&fight, wizard, &order))
        return 0;
    battle_give_order(&battle, wizard, order);
    if (battle_next_wizard(&fight) != NO_UNIT)
        return 0;
    Element rack[RACK_MOST];
    battle_coming_rack(&fight, rack);
    return weld_for(plain->content, rack);
}

/* Adds its cost, or says why it cannot be given. */
static bool add_cost(Plain *plain, const FightView *fight, int wizard, Order *order)
{
    const char *refusal = battle_check_order(fight, wizard, order);
    int cost = order->kind == ORDER_CAST ? order_cost(fight, wizard, order) : 0;
    if (cost)
        plain_add(plain, ", %d mana", cost);
    if (refusal)
        plain_say(plain, ": %s.", refusal);
    return !refusal;
}

/* Those that were forged or learnt come first, and the basic ones last. */
static int spells_to_list(const Plain *plain, int wizard, Id spells[WIZARD_MAX_SPELLS])
{
    const Party *party = &plain->game->party;
    Id all[WIZARD_MAX_SPELLS];
    int known = party_spells(party, plain->content, wizard, all);
    int count = party_tome_spells(party, plain->content, wizard, OWN_TOME, spells), own = count;
    for (int basic = 0; basic <= 1; basic++) {
        for (int i = 0; i < known; i++) {
            bool is_listed = spell_of(plain->content, all[i])->basic != basic;
            for (int earlier = 0; earlier < own; earlier++)
                is_listed |= spells[earlier] == all[i];
            if (!is_listed && count < WIZARD_MAX_SPELLS)
                spells[count++] = all[i];
        }
    }
    return count;
}

static void list_names(Plain *plain, const FightView *fight, int wizard)
{
    Id spells[WIZARD_MAX_SPELLS];
    plain_add(plain, "%s knows ", unit_words(fight, wizard).text);
    plain_say_names(plain, KIND_SPELL, spells, spells_to_list(plain, wizard, spells));
}

/* Names alone, by what they are for. */
static void list_briefly(Plain *plain, const FightView *fight, int wizard)
{
    enum { ATTACKS, HELPS, REFUSED, GROUP_COUNT };
    static const char *const headings[] = {"Against foes: ", "For the party: ", "Not now: "};
    Id spells[WIZARD_MAX_SPELLS], groups[GROUP_COUNT][WIZARD_MAX_SPELLS];
    int sizes[GROUP_COUNT] = {0};
    for (int i = 0, count = spells_to_list(plain, wizard, spells); i < count; i++) {
        Order order = {ORDER_CAST, spells[i], PLAIN_STYLE, .target = NO_UNIT};
        int group = battle_check_order(fight, wizard, &order)                          ? REFUSED
                    : aim_is_hostile(spell_of(plain->content, spells[i])->ability.aim) ? ATTACKS
                                                                                       : HELPS;
        groups[group][sizes[group]++] = spells[i];
    }
    for (int group = 0; group < GROUP_COUNT; group++) {
        if (!sizes[group])
            continue;
        plain_add(plain, "%s", headings[group]);
        plain_say_names(plain, KIND_SPELL, groups[group], sizes[group]);
    }
    plain_add_welds_in_reach(plain, wizard);
    plain_end_line(plain);
    if (!plain_has_heard(plain, "spells all", 1))
        plain_say(plain, "Type spells all, or spells and an enemy, for what each would do; or "
                         "preview and a spell for its styles.");
}

/* The target and the chance to hit it are said once, as the last spell, a basic one, has them. */
static void list_previews(Plain *plain, const FightView *fight, int wizard, int target)
{
    Id spells[WIZARD_MAX_SPELLS];
    int count = spells_to_list(plain, wizard, spells), chance = 100;
    bool only_attacks = target != NO_UNIT;
    Order order = {ORDER_CAST, count ? spells[count - 1] : 0, PLAIN_STYLE, .target = target};
    if (count && !battle_check_order(fight, wizard, &order) && order.target >= FIRST_ENEMY) {
        Preview preview;
        battle_preview(fight, wizard, &order, &preview);
        target = order.target;
        chance = preview.units[target].chance ? preview.units[target].chance : 100;
        plain_say(plain, chance < 100 ? "Aimed at %s, with %d%% to hit:" : "Aimed at %s:",
                  unit_words(fight, target).text, chance);
    }
    for (int i = 0; i < count; i++) {
        const Ability *ability = &spell_of(plain->content, spells[i])->ability;
        if (only_attacks && !aim_is_hostile(ability->aim))
            continue;
        bool may = target != NO_UNIT && order_may_target(fight, wizard, ability, target);
        order = (Order){ORDER_CAST, spells[i], PLAIN_STYLE,
                        .target = may && ability->aim == AIM_ENEMY ? target : NO_UNIT};
        plain_add(plain, "%s, %s", ability->name, element_names[ability->element]);
        if (add_cost(plain, fight, wizard, &order))
            plain_add_listed_preview(plain, fight, wizard, &order, target, chance);
        plain_end_line(plain);
    }
    plain_add_welds_in_reach(plain, wizard);
    plain_end_line(plain);
}

void plain_list_spells(Plain *plain, const char *words)
{
    FightView fight = game_fight(plain->game, plain->content);
    bool fighting = plain->game->phase == PHASE_BATTLE;
    bool wants_all = text_same(words, "all");
    int named = *words && !wants_all ? plain_find_fighter(plain, words) : NO_UNIT;
    if (*words && !wants_all && named == NO_UNIT) {
        plain_say(plain, "Nobody here has that name.");
        return;
    }
    int target = named >= FIRST_ENEMY ? named : NO_UNIT;
    if (fighting && (named == NO_UNIT || named == target))
        named = battle_next_wizard(&fight);
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (named != NO_UNIT && named != wizard)
            continue;
        if (fighting && !*words)
            list_briefly(plain, &fight, wizard);
        else if (fighting && battle_awaits(&fight, wizard))
            list_previews(plain, &fight, wizard, target);
        else
            list_names(plain, &fight, wizard);
    }
}

static void tell_in_full(Plain *plain, int wizard, Order order)
{
    FightView fight = game_fight(plain->game, plain->content);
    if (!add_cost(plain, &fight, wizard, &order))
        return;
    if (order.kind == ORDER_CAST && order_cost(&fight, wizard, &order))
        plain_add(plain, ",");
    plain_add_preview(plain, &fight, wizard, &order, true);
    Id weld = plain_weld_after(plain, wizard, order);
    if (weld)
        plain_add(plain, "Sets up %s.", content_name(plain->content, KIND_SPELL, weld));
    plain_end_line(plain);
    Battle after = *fight.battle;
    battle_give_order(&after, wizard, order);
    plain_add_spoilt_orders(plain, fight.battle, &after);
    plain_add_changed_intents(plain, fight.battle, &after);
    plain_end_line(plain);
}

static void tell_style(Plain *plain, const FightView *fight, int wizard, Order order)
{
    plain_add(plain, "%s", style_of(plain->content, order.style)->name);
    if (!add_cost(plain, fight, wizard, &order))
        return;
    Preview preview;
    battle_preview(fight, wizard, &order, &preview);
    preview_drop_riders(&preview, wizard, order_ability(plain->content, &order));
    plain_add(plain, ": ");
    plain_add_gist(plain, fight, wizard, &order, &preview);
    plain_end_line(plain);
}

static void tell_styles(Plain *plain, int wizard, Order order)
{
    FightView fight = game_fight(plain->game, plain->content);
    const char *name = content_name(plain->content, KIND_SPELL, order.spell);
    order.style = PLAIN_STYLE;
    Order aimed = order;
    if (!battle_check_order(&fight, wizard, &aimed))
        plain_say(plain, "%s on %s:", name, aim_words(&fight, wizard, &aimed).text);
    FOR_EACH_ID (style, plain->content, KIND_STYLE) {
        order.style = style;
        tell_style(plain, &fight, wizard, order);
    }
    if (!plain_has_heard(plain, "preview style", 1))
        plain_say(plain, "Add a style to hear all that it would do.");
}

void plain_preview(Plain *plain, const char *words)
{
    const Content *content = plain->content;
    Command command;
    Error error;
    if (!command_read(&command, words, plain->game, content, &error)) {
        plain_say(plain, "%s.", error.message);
        return;
    }
    Order order = order_of_command(&command);
    if (command.kind == COMMAND_CAST && !command.style) {
        tell_styles(plain, command.wizard, order);
    } else if (command.kind == COMMAND_CAST) {
        plain_add(plain, "%s", style_of(content, command.style)->name);
        tell_in_full(plain, command.wizard, order);
    } else if (command.kind == COMMAND_WELD || command.kind == COMMAND_USE) {
        plain_add(plain, "%s",
                  command.item ? content_name(content, KIND_ITEM, command.item) : "The weld");
        tell_in_full(plain, command.wizard, order);
    } else {
        plain_say(plain, "Only a spell, a weld or an item can be previewed.");
    }
}
