#include "view/page.h"

#include "battle/describe.h"
#include "view/facts.h"
#include "view/words.h"

static void add(const Page *page, PageLine line)
{
    page->add(page->context, &line);
}

static void add_heading(const Page *page, const char *heading)
{
    add(page, (PageLine){.kind = PAGE_HEADING, THEME_TITLE, heading});
}

static void add_lore(const Page *page, const char *text)
{
    if (*text)
        add(page, (PageLine){.kind = PAGE_LORE, THEME_DIM, .text = text});
}

/* Takes the text over. */
static void add_with_text(const Page *page, PageLine line, Buffer *text)
{
    line.text = buffer_text(text);
    add(page, line);
    buffer_free(text);
}

static void add_described(const Page *page, PageLine line, Kind kind, Id id)
{
    Buffer text = {0};
    describe_block(&text, page->content, kind, id);
    add_with_text(page, line, &text);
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
    PageLine line = {.kind = PAGE_ITEM,
                     block_color(content, kind, id),
                     content_name(content, kind, id),
                     *price.text ? price.text : NULL};
    add_described(page, line, kind, id);
}

void page_spell(const Page *page, Id id)
{
    const Content *content = page->content;
    const Spell *spell = spell_of(content, id);
    Element element = spell->ability.element;
    Words aside = price_of(spell);
    if (element && !spell->weld.count)
        aside = words_of("%s, leaves a %s token", aside.text, element_names[element]);
    add(page, (PageLine){.kind = PAGE_TITLE,
                         block_color(content, KIND_SPELL, id),
                         spell->ability.name,
                         aside.text});
    add_described(page, (PageLine){.kind = PAGE_TEXT}, KIND_SPELL, id);
    int listed = 0;
    FOR_EACH (verb, spell->ability.verbs) {
        if (verb->kind != VERB_INFLICT && verb->kind != VERB_GRANT)
            continue;
        if (!listed++)
            add_heading(page, "Statuses");
        page_entry(page, KIND_STATUS, verb->subject);
    }
    listed = 0;
    FOR_EACH_ID (reaction, content, KIND_REACTION) {
        if (reaction_of(content, reaction)->element != element ||
            !verbs_include(spell->ability.verbs, VERB_DAMAGE))
            continue;
        if (!listed++)
            add_heading(page, "Reactions");
        page_entry(page, KIND_REACTION, reaction);
    }
}

void page_spells(const Page *page, Id tome)
{
    FOR_EACH (spell, tome_of(page->content, tome)->spells)
        page_entry(page, KIND_SPELL, *spell);
}

static void add_habits(const Page *page, Id enemy)
{
    const Content *content = page->content;
    Buffer text = {0};
    describe_nature(&text, content, enemy);
    if (text.length) {
        add_heading(page, "Nature");
        add_with_text(page, (PageLine){.kind = PAGE_TEXT}, &text);
    }
    add_heading(page, "Moves");
    FOR_EACH (habit, enemy_of(content, enemy)->habits) {
        const Ability *move = &move_of(content, habit->move)->ability;
        Rgb color = move->timing == TIMING_WIND_UP ? THEME_WARNING : THEME_BRIGHT;
        describe_ability(&text, content, move);
        describe_habit(&text, content, habit);
        add_with_text(page, (PageLine){.kind = PAGE_ITEM, color, move->name}, &text);
    }
    buffer_free(&text);
}

static void add_stats(const Page *page, const int stats[STAT_COUNT])
{
    Words text = words_of("Magic %d, armour %d, speed %d, evasion %d.", stats[STAT_MAGIC],
                          stats[STAT_ARMOUR], stats[STAT_SPEED], stats[STAT_EVASION]);
    add(page, (PageLine){.kind = PAGE_TEXT, .text = text.text});
}

void page_enemy(const Page *page, Id enemy)
{
    const Creature *it = &enemy_of(page->content, enemy)->creature;
    add_lore(page, it->text);
    add_heading(page, "At level 1");
    add(page, (PageLine){.kind = PAGE_TEXT, .text = words_of("Life %d.", it->life).text});
    add_stats(page, (const int[STAT_COUNT]){0, 0, it->magic, it->armour, it->speed, it->evasion});
    add_habits(page, enemy);
}

/* Frees them. */
static void add_facts(const Page *page, Facts *facts)
{
    FOR_EACH_OWN (fact, facts_all(facts)) {
        if (fact->phrase || fact->about)
            add(page, (PageLine){.kind = PAGE_ITEM, fact->color, fact->phrase, NULL, fact->about});
    }
    facts_free(facts);
}

void page_facts(const Page *page, const Game *game, void (*subject)(Facts *facts))
{
    Facts facts = facts_explained(game, page->content);
    subject(&facts);
    add_facts(page, &facts);
}

static void add_wizardry(const Page *page, const Member *member)
{
    add_heading(page, wizard_of(page->content, member->wizard)->passive);
    add_described(page, (PageLine){.kind = PAGE_TEXT}, KIND_WIZARD, member->wizard);
    add_heading(page, "Tomes");
    for (int i = 0; i < WIZARD_MAX_TOMES && member->tomes[i]; i++)
        page_entry(page, KIND_TOME, member->tomes[i]);
}

Id page_fighter(const Page *page, const Game *game, int unit)
{
    const Content *content = page->content;
    Facts facts = facts_explained(game, content);
    bool fighting = game->phase == PHASE_BATTLE, is_wizard = unit_is_wizard(unit);
    const Creature *creature = is_wizard
                                   ? &wizard_of(content, game->party.members[unit].wizard)->creature
                                   : unit_creature(content, &game->battle.units[unit]);
    int stats[STAT_COUNT];
    for (Stat stat = STAT_LIFE; stat < STAT_COUNT; stat++)
        stats[stat] = fighting ? unit_stat(&facts.fight, unit, stat)
                               : member_stat(&game->party, content, unit, stat);
    add(page,
        (PageLine){.kind = PAGE_TITLE,
                   is_wizard ? creature->color : THEME_BRIGHT,
                   creature->name,
                   words_of("level %d", is_wizard ? game->party.level : game->battle.level).text});
    add_lore(page, creature->text);
    add_heading(page, "Now");
    if (fighting) {
        facts_of_unit(&facts, unit);
        add_facts(page, &facts);
    } else {
        Words text = words_of("Life %d of %d, mana %d of %d.", game_life(game, unit),
                              stats[STAT_LIFE], game_mana(game, unit), stats[STAT_MANA]);
        add(page, (PageLine){.kind = PAGE_TEXT, .text = text.text});
    }
    add_stats(page, stats);
    if (is_wizard)
        add_wizardry(page, &game->party.members[unit]);
    else
        add_habits(page, game->battle.units[unit].enemy);
    return creature->sprite;
}

void page_run(const Page *page, const Game *game)
{
    Buffer fate = {0};
    game_describe_fate(&fate, game, page->content);
    Words aside = words_of("turn %d, score %d, seed %s", game->world.turn,
                           game_score(game, page->content), game->setup.seed.text);
    add(page, (PageLine){.kind = PAGE_TITLE, THEME_TITLE, buffer_text(&fate), aside.text});
    buffer_free(&fate);
    page_facts(page, game, facts_of_party);
    page_facts(page, game, facts_of_floor);
    page_facts(page, game, facts_of_lights);
}
