#include "ui/battle/panel.h"

#include "battle/order.h"
#include "game/message.h"
#include "ui/battle/token.h"
#include "ui/party/bag.h"

#include <stdlib.h>

/* The sources that have a key of their own instead of a number. */
static const struct {
    int source;
    Action action;
} shortcuts[] = {
    {FROM_ITEMS, ACTION_ITEMS},
    {FROM_WELD, ACTION_WELD},
    {FROM_GUARD, ACTION_GUARD},
    {FROM_FLEE, ACTION_FLEE},
};

void panel_begin(Panel *panel, Draft draft)
{
    panel->draft = draft;
    panel->step = DRAFT_SOURCE;
    panel->browsing = panel->aimed = false;
    for (int step = 0; step < DRAFT_DONE; step++)
        panel->menus[step].top = 0;
}

void panel_free(Panel *panel)
{
    for (int step = 0; step < DRAFT_DONE; step++)
        menu_free(&panel->menus[step]);
}

/* So that nobody need open the list to see whether a forged spell has cooled. */
static const char *heat_words(const Drafter *drafter, int wizard)
{
    FightView fight = game_fight(drafter->game, drafter->content);
    const Id *own = drafter->game->party.members[wizard].own;
    const char *words = "";
    for (int i = 0; i < TOME_MAX_SPELLS && own[i]; i++) {
        if (spell_hot_rounds(&fight, wizard, own[i]))
            words = " (hot)";
        else if (spell_of(drafter->content, own[i])->parents.count)
            return battle_has_forged_order(&fight) ? " (wait)" : " (ready)";
    }
    return words;
}

/* By what it is and not by its row, so that a new row takes no other's number. */
static int source_digit(int source)
{
    if (source >= OWN_TOME && source <= FROM_BASICS)
        return source == OWN_TOME ? '9' : '0';
    return '1' + (source < OWN_TOME ? source : OWN_TOME + source - FROM_ITEMS);
}

/* A spell keeps its number in a tome when those before it are forged away. */
static int tome_digit(const Drafter *drafter, const Draft *option)
{
    Id tome = drafter->game->party.members[option->wizard].tomes[option->source];
    IdList spells = tome_of(drafter->content, tome)->spells;
    return '0' + (ids_find(spells.items, spells.count, option->order.spell) + 1) % MENU_DIGITS;
}

/* The game's list closes up, so the panel remembers. A number is used again only when all have
 * been. */
static int own_digit(Panel *panel, const Drafter *drafter, const Draft *option)
{
    const Member *member = &drafter->game->party.members[option->wizard];
    Id *numbered = panel->own_spells[option->wizard];
    int place = ids_find(numbered, MENU_DIGITS, option->order.spell);
    if (place < 0)
        place = ids_count(numbered, MENU_DIGITS);
    if (place == MENU_DIGITS) {
        for (place = 0; ids_find(IDS(member->own), numbered[place]) >= 0;)
            place++;
    }
    numbered[place] = option->order.spell;
    return '0' + (place + 1) % MENU_DIGITS;
}

static void add_source(Menu *menu, const Drafter *drafter, const Keys *keys, const Draft *option)
{
    static const char *const names[FROM_COUNT] = {
        [FROM_BASICS] = "Basic spells", [FROM_ITEMS] = "Items", [FROM_WELD] = "Weld",
        [FROM_GUARD] = "Guard",         [FROM_FLEE] = "Flee",
    };
    const Content *content = drafter->content;
    const Member *member = &drafter->game->party.members[option->wizard];
    int source = option->source;
    MenuRow *row;
    if (source < FROM_BASICS) {
        row = menu_add(menu, source, "%s%s", tome_name(content, member, source),
                       source == OWN_TOME ? heat_words(drafter, option->wizard) : "");
        row->color = element_color(spell_of(content, option->order.spell)->ability.element);
    } else if (source == FROM_WELD && !option->refusal) {
        Id welds[RACK_MOST];
        int count = draft_welds(drafter, option, welds);
        row = count ? menu_add(menu, source, "Weld one of %d!", count)
                    : menu_add(menu, source, "Weld %s!",
                               order_ability(content, &option->order)->name);
        row->color = THEME_WELD;
    } else {
        row = menu_add(menu, source, "%s", names[source]);
    }
    if (source == FROM_WELD && option->refusal)
        menu_disable(row, "%s",
                     weld_for(content, drafter->game->battle.rack) ? "already chosen"
                                                                   : "needs 3 tokens");
    row->hotkey = source_digit(source);
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        int key = keys->bound[shortcuts[i].action][0];
        if (shortcuts[i].source == source && input_is_text((Input){.key = key}))
            row->hotkey = key;
    }
}

static void add_option(Panel *panel, const Drafter *drafter, DraftStep step, const Draft *option)
{
    Menu *menu = &panel->menus[step];
    const Content *content = drafter->content;
    const Order *order = &option->order;
    MenuRow *row;
    if (step == DRAFT_SPELL) {
        const Ability *ability = order_ability(content, order);
        row = menu_add(menu, menu->count, "%s", ability->name);
        row->color = element_color(ability->element);
        if (option->source < OWN_TOME)
            row->hotkey = tome_digit(drafter, option);
        else if (option->source == OWN_TOME)
            row->hotkey = own_digit(panel, drafter, option);
        else if (option->source == FROM_ITEMS)
            row->hotkey = item_hotkey(order->item);
    } else if (step == DRAFT_STYLE) {
        row = menu_add(menu, menu->count, "%s", style_of(content, order->style)->name);
    } else {
        const Unit *unit = &drafter->game->battle.units[order->target];
        row = menu_add(menu, menu->count, "%s", unit_creature(content, unit)->name);
        row->hotkey = '1' + order->target - (unit_is_wizard(order->target) ? 0 : FIRST_ENEMY);
    }
    /* The cost beside the row and the line below the panel say why. */
    if (option->refusal)
        menu_disable(row, " ");
}

static int compare_items(const void *one, const void *other)
{
    return ((const Draft *)one)->order.item - ((const Draft *)other)->order.item;
}

static void sort_items(DraftOptions *options)
{
    Id chosen = options->items[options->chosen].order.item;
    qsort(options->items, (size_t)options->count, sizeof *options->items, compare_items);
    for (options->chosen = 0; options->items[options->chosen].order.item != chosen;)
        options->chosen++;
}

void panel_fill(Panel *panel, const Drafter *drafter, const Keys *keys, DraftStep step,
                DraftOptions *options)
{
    Menu *menu = &panel->menus[step];
    draft_options(drafter, &panel->draft, step, options);
    if (step == DRAFT_SPELL && panel->draft.source == FROM_ITEMS && options->count)
        sort_items(options);
    menu_clear(menu);
    for (int i = 0; i < options->count; i++) {
        if (step == DRAFT_SOURCE)
            add_source(menu, drafter, keys, &options->items[i]);
        else
            add_option(panel, drafter, step, &options->items[i]);
    }
    menu->selected = options->chosen;
}

/* Takes an answer to a step, keeping the aim where the new order allows it. */
static void adopt(Panel *panel, const Drafter *drafter, DraftStep step, Draft option)
{
    if (step < DRAFT_STYLE)
        option = draft_aimed(drafter, option, panel->draft.order.target);
    panel->draft = option;
    panel->step = step;
    panel->browsing = true;
}

static PanelResult choose(Panel *panel, const Drafter *drafter, DraftStep step, Draft option)
{
    /* One key may give these orders, so what is wrong with them is shown first. */
    bool unwarned = option.source != panel->draft.source &&
                    (option.source == FROM_FLEE || (option.source == FROM_WELD && !option.refusal &&
                                                    draft_outcome(drafter, &option).drinks));
    bool opens = step == DRAFT_SOURCE && option.source < FROM_WELD;
    adopt(panel, drafter, step, option);
    if (unwarned || (option.refusal && !opens))
        return PANEL_USED;
    DraftStep next = draft_next_step(drafter, &panel->draft, step, 1);
    if (next == DRAFT_DONE)
        return PANEL_DONE;
    if (next == DRAFT_TARGET && !panel->aimed)
        panel->draft = draft_answering(drafter, panel->draft);
    panel->step = next;
    return PANEL_USED;
}

static PanelResult take_shortcut(Panel *panel, const Drafter *drafter, int source)
{
    DraftOptions options;
    draft_options(drafter, &panel->draft, DRAFT_SOURCE, &options);
    for (int i = 0; i < options.count; i++) {
        if (options.items[i].source == source)
            return choose(panel, drafter, DRAFT_SOURCE, options.items[i]);
    }
    return PANEL_IGNORED;
}

static PanelResult turn_aim(Panel *panel, const Drafter *drafter, int direction)
{
    DraftOptions targets;
    draft_options(drafter, &panel->draft, DRAFT_TARGET, &targets);
    panel->aimed = true;
    if (targets.count)
        panel->draft = targets.items[(targets.chosen + direction + targets.count) % targets.count];
    return PANEL_USED;
}

PanelResult panel_aim(Panel *panel, const Drafter *drafter, int unit)
{
    DraftOptions targets;
    draft_options(drafter, &panel->draft, DRAFT_TARGET, &targets);
    for (int i = 0; i < targets.count; i++) {
        if (targets.items[i].order.target != unit)
            continue;
        panel->draft = targets.items[i];
        panel->aimed = true;
        return i == targets.chosen || panel->step == DRAFT_TARGET ? PANEL_DONE : PANEL_USED;
    }
    return PANEL_IGNORED;
}

bool panel_option_at(Panel *panel, const Drafter *drafter, const Keys *keys, Pos pos, Draft *option,
                     DraftStep *step)
{
    for (*step = DRAFT_SOURCE; *step < DRAFT_DONE; (*step)++) {
        const Menu *menu = &panel->menus[*step];
        if (!rect_holds(menu->area, pos))
            continue;
        DraftOptions options;
        panel_fill(panel, drafter, keys, *step, &options);
        int index = menu->top + pos.y - menu->area.y;
        if (index < options.count) {
            *option = options.items[index];
            return true;
        }
    }
    return false;
}

static PanelResult go_back(Panel *panel, const Drafter *drafter)
{
    if (panel->step == DRAFT_SOURCE)
        return PANEL_BACK;
    panel->step = draft_next_step(drafter, &panel->draft, panel->step, -1);
    return PANEL_USED;
}

PanelResult panel_input(Panel *panel, const Drafter *drafter, const App *app, Input input)
{
    Draft option;
    DraftStep step;
    if (input.key == INPUT_CLICK) {
        bool hit = panel_option_at(panel, drafter, &app->keys, input.pos, &option, &step);
        return hit ? choose(panel, drafter, step, option) : PANEL_IGNORED;
    }
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        if (app_key(app, input, shortcuts[i].action))
            return take_shortcut(panel, drafter, shortcuts[i].source);
    }
    if (key_across(&app->keys, input))
        return turn_aim(panel, drafter, key_across(&app->keys, input));

    DraftOptions options;
    Menu *menu = &panel->menus[panel->step];
    panel_fill(panel, drafter, &app->keys, panel->step, &options);
    switch (menu_input(menu, app, input)) {
    case MENU_CHOSEN:
        return choose(panel, drafter, panel->step, options.items[menu->selected]);
    case MENU_MOVED:
        adopt(panel, drafter, panel->step, options.items[menu->selected]);
        return PANEL_USED;
    case MENU_BACK:
        return go_back(panel, drafter);
    default:
        return PANEL_IGNORED;
    }
}
