/* What orders and intents would do, in words, by the same rules that will play them. */
#include "battle/preview.h"
#include "battle/describe.h"
#include "battle/order.h"
#include "battle/unit.h"
#include "game/orders.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "record/line.h"
#include "view/forecast.h"

#include <string.h>

/* Units to whom the same would happen are named together. */
static void add_every_effect(Plain *plain, const Preview *preview)
{
    Buffer effects[UNIT_COUNT] = {{0}};
    for (int i = 0; i < UNIT_COUNT; i++) {
        if (preview_touches(&preview->units[i]) && unit_is_listed(&plain->game->battle, i))
            effect_write(&effects[i], plain->game, plain->content, &preview->units[i]);
    }
    for (int i = 0, groups = 0; i < UNIT_COUNT; i++) {
        if (!effects[i].length)
            continue;
        plain_add(plain, "%s", groups++ ? "; on " : " on ");
        plain_add_unit(plain, i);
        for (int other = i + 1; other < UNIT_COUNT; other++) {
            if (strcmp(effects[i].bytes, buffer_text(&effects[other])) != 0)
                continue;
            plain_add(plain, " and ");
            plain_add_unit(plain, other);
            buffer_truncate(&effects[other], 0);
        }
        plain_add(plain, ": %s", effects[i].bytes);
    }
    for (int i = 0; i < UNIT_COUNT; i++)
        buffer_free(&effects[i]);
}

static void add_main_effect(Plain *plain, const Preview *preview, int unit, const Order *order)
{
    const Ability *ability = order_ability(plain->content, order);
    UnitPreview sum = preview_at_aim(preview, ability->aim, unit, order->target);
    Buffer effect = {0};
    effect_write(&effect, plain->game, plain->content, &sum);
    if (effect.length && preview_touches(&sum)) {
        plain_add(plain, " on ");
        if (aim_is_single(ability->aim) && order->target != NO_UNIT)
            plain_add_unit(plain, order->target);
        else if (ability->aim == AIM_SELF)
            plain_add_unit(plain, unit);
        else
            plain_add(plain, "%s",
                      unit_is_wizard(unit) == aim_is_hostile(ability->aim) ? "the enemies"
                                                                           : "the party");
        plain_add(plain, ": %s", effect.bytes);
    }
    buffer_free(&effect);
}

void plain_add_preview(Plain *plain, int unit, const Order *order, bool in_full)
{
    FightView view = game_fight(plain->game, plain->content);
    Preview preview;
    battle_preview(&view, unit, order, &preview);
    size_t before = plain->line.length;
    if (in_full)
        add_every_effect(plain, &preview);
    else
        add_main_effect(plain, &preview, unit, order);
    bool is_told = plain->line.length > before;
    if (plain->line.bytes[plain->line.length - 1] == ',')
        buffer_truncate(&plain->line, plain->line.length - 1);
    plain_add(plain, ". ");
    if (!is_told) {
        describe_order(&plain->line, &view, unit, order);
        plain_add(plain, " ");
    }
    Facts facts = (in_full ? facts_explained : facts_brief)(plain->game, plain->content);
    facts_of_forecast(&facts, unit, order, &preview);
    plain_add_facts(plain, &facts);
}

static void add_coming_weld(Plain *plain, int wizard, Order order)
{
    Battle battle = plain->game->battle;
    battle_give_order(&battle, wizard, order);
    FightView view = {&battle, &plain->game->party, plain->content, NULL};
    Element rack[RACK_SIZE];
    battle_coming_rack(&view, rack);
    Id weld = weld_for(plain->content, rack);
    if (weld && battle_next_wizard(&view) == NO_UNIT)
        plain_add(plain, "Sets up %s.", content_name(plain->content, KIND_SPELL, weld));
}

static void tell_option(Plain *plain, int wizard, Order order, bool in_full)
{
    FightView view = game_fight(plain->game, plain->content);
    const char *refusal = battle_check_order(&view, wizard, &order);
    if (order.kind == ORDER_CAST)
        plain_add(plain, ", %d mana,", order_cost(&view, wizard, &order));
    if (refusal) {
        plain_say(plain, " cannot be used: %s.", refusal);
        return;
    }
    plain_add_preview(plain, wizard, &order, in_full);
    add_coming_weld(plain, wizard, order);
    plain_end_line(plain);
}

static void list_spells_of(Plain *plain, int wizard, bool with_previews)
{
    const Content *content = plain->content;
    Id spells[WIZARD_MAX_SPELLS];
    int count = party_spells(&plain->game->party, content, wizard, spells);
    if (!with_previews)
        plain_add(plain, "%s knows ",
                  content_name(content, KIND_WIZARD, plain->game->party.members[wizard].wizard));
    for (int i = 0; i < count; i++) {
        const Spell *spell = spell_of(content, spells[i]);
        if (with_previews) {
            plain_add(plain, "%s, %s", spell->block.id, element_names[spell->ability.element]);
            tell_option(plain, wizard,
                        (Order){ORDER_CAST, spells[i], PLAIN_STYLE, .target = NO_UNIT}, false);
        } else {
            plain_add(plain, "%s%s", spell->block.id, i + 1 < count ? ", " : ".");
        }
    }
    plain_end_line(plain);
}

void plain_list_spells(Plain *plain, const char *words)
{
    FightView view = game_fight(plain->game, plain->content);
    bool fighting = plain->game->phase == PHASE_BATTLE;
    int named = party_find(view.party, content_find(plain->content, KIND_WIZARD, words));
    if (*words && named < 0) {
        plain_say(plain, "Nobody in the party has that name.");
        return;
    }
    if (fighting && named < 0)
        named = battle_next_wizard(&view);
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (named < 0 || named == wizard)
            list_spells_of(plain, wizard, fighting && battle_awaits(&view, wizard));
    }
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
    if (command.kind == COMMAND_CAST) {
        FOR_EACH_ID (style, content, KIND_STYLE) {
            if (command.style && command.style != style)
                continue;
            order.style = style;
            plain_add(plain, "%s", content_id(content, KIND_STYLE, style));
            tell_option(plain, command.wizard, order, true);
        }
    } else if (command.kind == COMMAND_WELD || command.kind == COMMAND_USE) {
        plain_add(plain, "%s",
                  command.item ? content_name(content, KIND_ITEM, command.item) : "The weld");
        tell_option(plain, command.wizard, order, true);
    } else {
        plain_say(plain, "Only a spell, a weld or an item can be previewed.");
    }
}
