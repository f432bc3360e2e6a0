#include "view/page.h"

#include "battle/describe.h"
#include "battle/order.h"
#include "view/facts.h"
#include "view/forecast.h"
#include "view/hidden_blow.h"
#include "view/words.h"

void page_add_heading(const Page *page, const char *heading)
{
    page_add(page, (PageLine){.kind = PAGE_HEADING, THEME_TITLE, heading});
}

void page_add_lore(const Page *page, const char *text)
{
    if (*text)
        page_add(page, (PageLine){.kind = PAGE_LORE, THEME_DIM, .text = text});
}

void page_add_taking(const Page *page, PageLine line, Buffer *text)
{
    line.text = buffer_text(text);
    page_add(page, line);
    buffer_free(text);
}

void page_add_described(const Page *page, PageLine line, Kind kind, Id id)
{
    Buffer text = {0};
    if (page->party)
        describe_for(&text, page->party, page->content, page->member, kind, id);
    else
        describe_block(&text, page->content, kind, id);
    page_add_taking(page, line, &text);
}

static Words price_of(const Spell *spell)
{
    return spell->weld.count ? token_words(spell->weld.items, spell->weld.count)
                             : words_of("%d mana", spell->cost);
}

void page_entry(const Page *page, Kind kind, Id id)
{
    const Content *content = page->content;
    Words price = kind == KIND_SPELL ? price_of(spell_of(content, id)) : (Words){""};
    if (kind == KIND_CHARM && charm_of(content, id)->set)
        price = words_of("%s set", content_name(content, KIND_CHARM, charm_of(content, id)->set));
    PageLine line = {.kind = PAGE_ITEM,
                     block_color(content, kind, id),
                     content_name(content, kind, id),
                     *price.text ? price.text : NULL};
    page_add_described(page, line, kind, id);
}

void page_spell(const Page *page, Id id)
{
    const Content *content = page->content;
    const Spell *spell = spell_of(content, id);
    Element element = spell->ability.element;
    Words aside = price_of(spell);
    if (spell->tokens.count)
        aside = words_of("%s; tokens: %s", aside.text,
                         token_words(spell->tokens.items, spell->tokens.count).text);
    page_add(page, (PageLine){.kind = PAGE_TITLE,
                              block_color(content, KIND_SPELL, id),
                              spell->ability.name,
                              aside.text});
    page_add_described(page, (PageLine){.kind = PAGE_TEXT}, KIND_SPELL, id);
    Buffer parents = {0};
    for (int i = 0; i < spell->parents.count; i++)
        buffer_printf(&parents, "%s %s%s", i ? ", then" : "Forged from",
                      content_name(content, KIND_SPELL, spell->parents.items[i]),
                      i + 1 < spell->parents.count ? "" : ".");
    if (page->party && party_temper(page->party, content, id))
        buffer_printf(&parents, " Tempered, so %d%% stronger.",
                      party_temper(page->party, content, id));
    page_add_lore(page, buffer_text(&parents));
    buffer_free(&parents);
    int listed = 0;
    FOR_EACH (verb, spell->ability.verbs) {
        if (verb->kind != VERB_INFLICT && verb->kind != VERB_GRANT)
            continue;
        if (!listed++)
            page_add_heading(page, "Statuses");
        page_entry(page, KIND_STATUS, verb->subject);
    }
    listed = 0;
    FOR_EACH_ID (reaction, content, KIND_REACTION) {
        if (reaction_of(content, reaction)->element != element ||
            !verbs_include(spell->ability.verbs, VERB_DAMAGE))
            continue;
        if (!listed++)
            page_add_heading(page, "Reactions");
        page_entry(page, KIND_REACTION, reaction);
    }
}

void page_spells(const Page *page, Id tome)
{
    FOR_EACH (spell, tome_of(page->content, tome)->spells)
        page_entry(page, KIND_SPELL, *spell);
}

void page_tome(const Page *page, const Party *party, int member, int place)
{
    const Page own = page_for(page, party, member);
    const Member *owner = &party->members[member];
    Id id = place == OWN_TOME ? 0 : owner->tomes[place], spells[TOME_MAX_SPELLS];
    page_add(page, (PageLine){.kind = PAGE_TITLE,
                              block_color(page->content, KIND_TOME, id),
                              tome_name(page->content, owner, place)});
    page_add_lore(page,
                  id ? tome_of(page->content, id)->text : "Those forged, or learnt one by one.");
    page_add_heading(page, "Spells");
    for (int i = 0, count = party_tome_spells(party, page->content, member, place, spells);
         i < count; i++)
        page_entry(&own, KIND_SPELL, spells[i]);
}

void page_habits(const Page *page, Id enemy, const FightView *fight, int unit)
{
    const Content *content = page->content;
    Buffer text = {0};
    if (fight)
        describe_nature_of(&text, fight, unit);
    else
        describe_nature(&text, content, enemy);
    if (text.length) {
        page_add_heading(page, "Nature");
        page_add_taking(page, (PageLine){.kind = PAGE_TEXT}, &text);
    }
    page_add_heading(page, "Moves");
    FOR_EACH (habit, enemy_of(content, enemy)->habits) {
        const Ability *move = &move_of(content, habit->move)->ability;
        Rgb color = move->timing == TIMING_WIND_UP ? THEME_WARNING : THEME_BRIGHT;
        if (fight)
            describe_order(&text, fight, unit,
                           &(Order){ORDER_MOVE, .move = habit->move, .target = NO_UNIT});
        else
            describe_ability(&text, content, move);
        describe_habit(&text, content, habit);
        page_add_taking(page, (PageLine){.kind = PAGE_ITEM, color, move->name}, &text);
    }
    buffer_free(&text);
}

static void add_stats(const Page *page, const int stats[STAT_COUNT])
{
    Words text = words_of("Magic %d, armour %d, speed %d, evasion %d.", stats[STAT_MAGIC],
                          stats[STAT_ARMOUR], stats[STAT_SPEED], stats[STAT_EVASION]);
    page_add(page, (PageLine){.kind = PAGE_TEXT, .text = text.text});
}

void page_enemy(const Page *page, Id enemy)
{
    const Creature *it = &enemy_of(page->content, enemy)->creature;
    page_add_lore(page, it->text);
    page_add_heading(page, "At level 1");
    page_add(page, (PageLine){.kind = PAGE_TEXT, .text = words_of("Life %d.", it->life).text});
    add_stats(page, (const int[STAT_COUNT]){0, 0, it->magic, it->armour, it->speed, it->evasion});
    page_habits(page, enemy, NULL, NO_UNIT);
}

/* Frees them. */
static void add_facts(const Page *page, Facts *facts)
{
    FOR_EACH_OWN (fact, facts_all(facts)) {
        if (fact->phrase || fact->about)
            page_add(page,
                     (PageLine){.kind = PAGE_ITEM, fact->color, fact->phrase, NULL, fact->about});
    }
    facts_free(facts);
}

void page_facts(const Page *page, const Game *game, void (*subject)(Facts *facts))
{
    Facts facts = facts_explained(game, page->content);
    subject(&facts);
    add_facts(page, &facts);
}

static void add_forecast(const Page *page, const Game *game, int unit, const Order *order)
{
    Facts facts = facts_explained(game, page->content);
    Preview preview;
    battle_preview(&facts.fight, unit, order, &preview);
    for (int other = 0; other < UNIT_COUNT; other++) {
        if (!preview_touches(&preview.units[other]) || !unit_is_listed(&game->battle, other))
            continue;
        Buffer text = {0};
        effect_write(&text, game, page->content, &preview.units[other]);
        buffer_add_char(&text, '.');
        page_add_taking(
            page, (PageLine){.kind = PAGE_ITEM, THEME_TEXT, unit_words(&facts.fight, other).text},
            &text);
    }
    Buffer hidden = {0};
    hidden_blow_describe(&hidden, &facts.fight, unit, &preview);
    if (hidden.length)
        page_add_taking(page, (PageLine){.kind = PAGE_TEXT}, &hidden);
    buffer_free(&hidden);
    facts_of_forecast(&facts, unit, order, &preview);
    add_facts(page, &facts);
}

static void add_plan(const Page *page, const Game *game, int unit)
{
    FightView fight = game_fight(game, page->content);
    const Order *order = &game->battle.units[unit].order;
    const Ability *ability = order_ability(page->content, order);
    if (!unit_will_act(&fight, unit))
        return;
    page_add_heading(
        page, words_of("%s %s", ability->timing == TIMING_WIND_UP ? "Winding up" : "About to use",
                       ability->name)
                  .text);
    add_forecast(page, game, unit, order);
}

void page_order(const Page *page, const Game *game, int wizard, const Order *order)
{
    const Content *content = page->content;
    FightView fight = game_fight(game, content);
    if (order->spell)
        page_spell(page, order->spell);
    else
        page_entry(page, KIND_ITEM, order->item);
    if (order->kind == ORDER_CAST && order->style != PLAIN_STYLE) {
        Buffer text = {0};
        const Style *style = style_of(content, order->style);
        describe_style(&text, style, aim_is_hostile(order_ability(content, order)->aim));
        page_add_heading(page, "Style");
        page_add_taking(page, (PageLine){.kind = PAGE_ITEM, THEME_TEXT, style->name}, &text);
    }
    Order checked = *order;
    if (battle_check_order(&fight, wizard, &checked))
        return;
    page_add_heading(page, "This round");
    add_forecast(page, game, wizard, &checked);
}

static void add_wizardry(const Page *page, const Party *party, int wizard)
{
    const Member *member = &party->members[wizard];
    page_add_heading(page, wizard_of(page->content, member->wizard)->passive);
    page_add_described(page, (PageLine){.kind = PAGE_TEXT}, KIND_WIZARD, member->wizard);
    for (int i = 0; i < ids_count(IDS(member->knacks)); i++)
        page_entry(page, KIND_CHARM, member->knacks[i]);
    page_add_heading(page, "Tomes");
    for (int place = 0; place <= OWN_TOME; place++) {
        Id tome = place == OWN_TOME ? 0 : member->tomes[place], spells[TOME_MAX_SPELLS];
        Buffer text = {0};
        for (int i = 0, count = party_tome_spells(party, page->content, wizard, place, spells);
             i < count; i++)
            buffer_printf(&text, "%s%s", content_name(page->content, KIND_SPELL, spells[i]),
                          i + 1 < count ? ", " : ".");
        if (text.length)
            page_add_taking(page,
                            (PageLine){.kind = PAGE_ITEM,
                                       block_color(page->content, KIND_TOME, tome),
                                       tome_name(page->content, member, place)},
                            &text);
    }
}

Id page_fighter(const Page *page, const Game *game, int unit)
{
    const Content *content = page->content;
    Facts facts = facts_explained(game, content);
    bool fighting = game->phase == PHASE_BATTLE, is_wizard = unit_is_wizard(unit);
    const Creature *creature = is_wizard ? member_creature(&game->party, content, unit)
                                         : unit_creature(content, &game->battle.units[unit]);
    int stats[STAT_COUNT];
    for (Stat stat = STAT_LIFE; stat < STAT_COUNT; stat++)
        stats[stat] = fighting ? unit_stat(&facts.fight, unit, stat)
                               : member_stat(&game->party, content, unit, stat);
    page_add(
        page,
        (PageLine){.kind = PAGE_TITLE,
                   is_wizard ? creature->color : THEME_BRIGHT,
                   creature->name,
                   words_of("level %d", is_wizard ? game->party.level : game->battle.level).text});
    page_add_lore(page, creature->text);
    page_add_heading(page, "Now");
    if (fighting) {
        facts_of_unit(&facts, unit);
        add_facts(page, &facts);
    } else {
        Words text = words_of("Life %d of %d, mana %d of %d.", game_life(game, unit),
                              stats[STAT_LIFE], game_mana(game, unit), stats[STAT_MANA]);
        page_add(page, (PageLine){.kind = PAGE_TEXT, .text = text.text});
    }
    add_stats(page, stats);
    if (fighting)
        add_plan(page, game, unit);
    if (is_wizard)
        add_wizardry(page, &game->party, unit);
    else
        page_habits(page, game->battle.units[unit].enemy, &facts.fight, unit);
    return creature->sprite;
}

void page_run(const Page *page, const Game *game)
{
    Buffer fate = {0};
    game_describe_fate(&fate, game, page->content);
    Words aside = words_of("turn %d, score %d, seed %s", game->world.turn,
                           game_score(game, page->content), game->setup.seed.text);
    page_add(page, (PageLine){.kind = PAGE_TITLE, THEME_TITLE, buffer_text(&fate), aside.text});
    buffer_free(&fate);
    page_facts(page, game, facts_of_party);
    page_facts(page, game, facts_of_floor);
    page_facts(page, game, facts_of_lights);
}
