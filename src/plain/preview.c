/* What orders and intents would do, in words, by the same rules that will play them. */
#include "battle/preview.h"
#include "base/text.h"
#include "battle/describe.h"
#include "battle/order.h"
#include "battle/unit.h"
#include "game/orders.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "record/line.h"
#include "view/forecast.h"

#include <string.h>

/* One order's preview, and what need not be said of it. */
typedef struct {
    Plain *plain;
    const FightView *fight;
    int unit;
    const Order *order;
    bool in_full;
    int said_target, said_chance; /* by the head of a list; the second is 0 outside one */
    Preview preview;
    int shared_chance; /* of all whom it strikes, which is then said once; or 0 */
} Telling;

static void write_effect(Buffer *out, const Telling *telling, UnitPreview on)
{
    bool is_intent = !unit_is_wizard(telling->unit);
    if (on.chance == telling->said_chance || on.chance == telling->shared_chance ||
        (is_intent && !telling->in_full && on.chance >= NEARLY_SURE_PERCENT))
        on.chance = 100;
    else if (on.hits && on.chance == 100 && telling->said_chance && telling->said_chance < 100)
        buffer_add(out, "sure to hit");
    effect_write(out, telling->plain->game, telling->plain->content, &on);
}

/* "For" keeps an enemy's number from running into an amount. */
static void add_effect(Plain *plain, const Buffer *effect)
{
    size_t digits = strspn(effect->bytes, "0123456789");
    plain_add(plain, "%s%s", digits && effect->bytes[digits] != '%' ? " for " : ": ",
              effect->bytes);
}

/* What a blow brings on its user's own head, from thorns or a blast, must not sound like its aim.
 */
static bool is_recoil(const Telling *telling, int unit)
{
    const UnitPreview *on = &telling->preview.units[unit];
    return unit == telling->unit && !telling->in_full && !on->heals &&
           (on->hits || !unit_is_wizard(unit)) &&
           aim_is_hostile(order_ability(telling->plain->content, telling->order)->aim);
}

static void add_recoil(const Telling *telling)
{
    const UnitPreview *on = &telling->preview.units[telling->unit];
    if (!on->hits || !is_recoil(telling, telling->unit))
        return;
    if (on->kills)
        plain_add(telling->plain,
                  unit_is_wizard(telling->unit) ? "Warning: it is struck back, and fells %s. "
                                                : "That fells %s too. ",
                  unit_words(telling->fight, telling->unit).text);
    else if (on->total.high || on->damage.high)
        plain_add(telling->plain, "%s takes %s back. ",
                  unit_words(telling->fight, telling->unit).text,
                  range_words(on->total.high ? on->total : on->damage).text);
}

static bool is_worth_telling(const Telling *telling, int unit)
{
    return preview_touches(&telling->preview.units[unit]) &&
           unit_is_listed(telling->fight->battle, unit) && !is_recoil(telling, unit);
}

/* The target comes first. Units to whom the same would happen are named together. */
static void add_every_effect(const Telling *telling, Range units, int groups)
{
    Plain *plain = telling->plain;
    Buffer effects[UNIT_COUNT] = {{0}};
    for (int unit = units.low; unit <= units.high; unit++) {
        if (is_worth_telling(telling, unit))
            write_effect(&effects[unit], telling, telling->preview.units[unit]);
    }
    int first = unit_is_wizard(telling->unit) ? telling->order->target : telling->preview.target;
    first = first != NO_UNIT ? first : unit_side(telling->unit, false).low;
    for (int i = -1; i < UNIT_COUNT; i++) {
        int unit = i < 0 ? first : i, alike[UNIT_COUNT], count = 0;
        for (int other = 0; effects[unit].length && other < UNIT_COUNT; other++) {
            if (strcmp(effects[unit].bytes, buffer_text(&effects[other])) == 0)
                alike[count++] = other;
        }
        if (!count)
            continue;
        if (count == 1 && unit == telling->said_target && !groups++) {
            plain_add(plain, ": %s", effects[unit].bytes);
        } else {
            plain_add(plain, "%s on ", groups++ ? ";" : telling->said_chance ? "," : "");
            if (count == PARTY_SIZE && unit_is_wizard(alike[count - 1]))
                plain_add(plain, "the party");
            for (int n = 0; n < count && !(count == PARTY_SIZE && unit_is_wizard(alike[2])); n++)
                plain_add(plain, "%s%s", list_joint(n, count),
                          alike[n] == telling->unit && !unit_is_wizard(alike[n])
                              ? "itself"
                              : unit_words(telling->fight, alike[n]).text);
            add_effect(plain, &effects[unit]);
        }
        while (count-- > 0)
            buffer_truncate(&effects[alike[count]], 0);
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        buffer_free(&effects[unit]);
}

/* A blow to a whole side as one range, and whom it fells. */
static void add_summed_effect(const Telling *telling)
{
    const Preview *preview = &telling->preview;
    UnitPreview sum = preview_at_aim(preview, AIM_ENEMIES, telling->unit, NO_UNIT);
    sum = effect_without_overkill(sum);
    sum.kills = sum.may_kill = sum.falls_first = false;
    Buffer effect = {0};
    write_effect(&effect, telling, sum);
    plain_add(telling->plain, "%s on %s", telling->said_chance ? "," : "",
              !preview->scattered ? aim_words(telling->fight, telling->unit, telling->order).text
              : unit_is_wizard(telling->unit) ? "random foes"
                                              : "random wizards");
    if (effect.length)
        add_effect(telling->plain, &effect);
    buffer_free(&effect);
    plain_add_felled(telling->plain, telling->fight, telling->unit, preview);
}

/* The foes that a wizard's order only hurts in passing are summed, if there are several. */
static void add_brief_effects(const Telling *telling, int groups)
{
    Telling rest = *telling;
    Preview pooled = {0};
    Range sum = {0};
    int count = 0;
    bool has_target = false, interrupts = false;
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        UnitPreview *on = &rest.preview.units[unit];
        if (unit == telling->order->target || unit == telling->preview.target) {
            has_target = true;
        } else if (is_worth_telling(telling, unit) && on->hits && !on->drinks) {
            Range total = effect_without_overkill(*on).total;
            sum = (Range){sum.low + total.low, sum.high + total.high};
            interrupts |= on->interrupts && !on->may_not_interrupt;
            count++;
            pooled.units[unit] = *on;
            *on = (UnitPreview){0};
        }
    }
    size_t before = telling->plain->line.length;
    add_every_effect(count > 1 ? &rest : telling, (Range){0, UNIT_COUNT - 1}, groups);
    if (count <= 1)
        return;
    plain_add(telling->plain, "%s on %d %s for %s damage in all%s",
              groups || telling->plain->line.length > before ? ";" : "", count,
              has_target ? "others" : "foes", range_words(sum).text,
              interrupts ? ", interrupts" : "");
    plain_add_felled(telling->plain, telling->fight, telling->unit, &pooled);
}

/* What each ally gains in mana goes by what it lacked, and would keep them from being told as one.
 */
static void drop_side_mana(Preview *preview)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        preview->units[wizard].mana = min_int(preview->units[wizard].mana, 0);
}

/* Why a blow would touch nobody. */
static const char *futility_of(const Telling *telling)
{
    Range side = unit_side(telling->unit, false);
    for (int unit = side.low; unit <= side.high; unit++) {
        if (unit_stands(telling->fight->battle, unit) && !telling->preview.units[unit].falls_first)
            return "harmless";
    }
    return "not needed, as the fight ends first";
}

static int chance_in_common(const Preview *preview)
{
    int chance = 0, struck = 0;
    for (const UnitPreview *on = preview->units; on < preview->units + UNIT_COUNT; on++) {
        if (!on->chance || on->chance == 100)
            continue;
        if (struck++ && on->chance != chance)
            return 0;
        chance = on->chance;
    }
    return struck > 1 ? chance : 0;
}

static bool changes_life(const Preview *preview)
{
    bool changes = false;
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        changes |= preview->units[unit].hits || preview->units[unit].heals;
    return changes;
}

/* A status alone would not say what its spell is for, so the first list describes that. */
static bool wants_describing(const Telling *telling)
{
    return telling->said_chance && !changes_life(&telling->preview) &&
           ids_add(IDS(telling->plain->described), telling->order->spell);
}

/* Why it lands on others than it was aimed at. */
static void add_earlier_falls(const Telling *telling, Aim aim)
{
    const Preview *preview = &telling->preview;
    int target = telling->order->target, standing = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        standing += unit_stands(telling->fight->battle, wizard);
    if (!unit_is_wizard(telling->unit)) {
        if (aim == AIM_ENEMIES && standing > 1 && preview_strikes_one(preview, telling->unit))
            plain_add(telling->plain, "It is aimed at the whole party. ");
    } else if (aim == AIM_ENEMY && target != NO_UNIT && !telling->said_chance &&
               preview->units[target].falls_first && !preview_touches(&preview->units[target]) &&
               changes_life(preview)) {
        plain_add(telling->plain, "%s will have fallen by then. ",
                  unit_words(telling->fight, target).text);
    }
}

static void tell(Telling *telling)
{
    Plain *plain = telling->plain;
    Preview *preview = &telling->preview;
    const Ability *ability = order_ability(plain->content, telling->order);
    Aim aim = ability->aim;
    battle_preview(telling->fight, telling->unit, telling->order, preview);
    if (!telling->in_full)
        preview_drop_riders(preview, telling->unit, ability);
    bool is_brief_order = !telling->in_full && unit_is_wizard(telling->unit);
    if (is_brief_order && telling->order->kind == ORDER_WELD && aim_is_hostile(aim))
        drop_side_mana(preview);
    size_t before = plain->line.length;
    telling->shared_chance = telling->in_full ? chance_in_common(preview) : 0;
    bool describes = wants_describing(telling);
    int target = telling->order->target;
    /* What a charm does on the side must not sound like all that a boon does. */
    bool is_unseen_boon = aim == AIM_ALLY && target != NO_UNIT && !telling->said_chance &&
                          !preview_touches(&preview->units[target]);
    if ((aim == AIM_ENEMIES || preview->scattered) && !telling->in_full && changes_life(preview) &&
        !preview_strikes_one(preview, telling->unit)) {
        add_summed_effect(telling);
        add_every_effect(telling, unit_side(telling->unit, true), 1);
        preview->scattered = 0; /* "random" has said it */
    } else if (!describes) {
        if (is_unseen_boon)
            plain_add(plain, " on %s", unit_words(telling->fight, target).text);
        if (is_brief_order)
            add_brief_effects(telling, is_unseen_boon);
        else
            add_every_effect(telling, (Range){0, UNIT_COUNT - 1}, is_unseen_boon);
    }
    if (plain->line.length == before && !describes && preview->stopped != ODDS_SURELY &&
        aim_is_hostile(aim) && verbs_include(ability->verbs, VERB_DAMAGE))
        plain_add(plain, " on %s: %s",
                  aim_words(telling->fight, telling->unit, telling->order).text,
                  futility_of(telling));
    bool is_told = (plain->line.length > before && !is_unseen_boon) ||
                   (ability->verbs.count == 1 && ability->verbs.items->kind == VERB_SUMMON);
    if (plain->line.bytes[plain->line.length - 1] == ',')
        buffer_truncate(&plain->line, plain->line.length - 1);
    plain_add(plain, ". ");
    add_earlier_falls(telling, aim);
    add_recoil(telling);
    if (telling->shared_chance)
        plain_add(plain, "%d%% to hit. ", telling->shared_chance);
    if (!is_told && preview->stopped != ODDS_SURELY && (describes || !telling->said_chance)) {
        describe_order(&plain->line, telling->fight, telling->unit, telling->order);
        plain_add(plain, " ");
    }
    Facts facts = (telling->in_full ? facts_explained : facts_brief)(plain->game, plain->content);
    facts.fight = *telling->fight;
    facts_of_forecast(&facts, telling->unit, telling->order, preview);
    plain_add_facts(plain, &facts);
}

void plain_add_preview(Plain *plain, const FightView *fight, int unit, const Order *order,
                       bool in_full)
{
    tell(&(Telling){plain, fight, unit, order, in_full, .said_target = NO_UNIT});
}

Id plain_weld_after(const Plain *plain, int wizard, Order order)
{
    Battle battle = plain->game->battle;
    FightView fight = {&battle, &plain->game->party, .content = plain->content};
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
    if (!plain->has_listed)
        plain_say(plain, "Type spells all, or spells and an enemy, for what each would do; or "
                         "preview and a spell for its styles.");
    plain->has_listed = true;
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
            tell(&(Telling){plain, fight, wizard, &order, .said_target = target, chance});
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
    if (!plain->has_previewed)
        plain_say(plain, "Add a style to hear all that it would do.");
    plain->has_previewed = true;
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
