#include "view/reference.h"

#include "battle/describe.h"
#include "content/kinds/light_spell.h"
#include "content/kinds/stalker.h"
#include "view/sets.h"
#include "view/words.h"

static void add_title(const Page *page, Rgb color, const char *name, const char *aside)
{
    page_add(page, (PageLine){PAGE_TITLE, color, name, .aside = aside});
}

static void page_style(const Page *page, const Style *style)
{
    Words cost =
        words_of("%d%% of the spell's mana, and %d more.", 100 + style->markup, style->cost);
    add_title(page, THEME_BRIGHT, style->name, "a way of casting");
    page_add(page, (PageLine){PAGE_ITEM, THEME_TITLE, "Cost", .text = cost.text});
    for (int hostile = 1; hostile >= 0; hostile--) {
        Buffer text = {0};
        describe_style(&text, style, hostile);
        page_add_taking(
            page,
            (PageLine){PAGE_ITEM, THEME_TITLE, .name = hostile ? "Attacks" : "Heals and boons"},
            &text);
    }
}

static void add_setters(const Page *page, Id status)
{
    Buffer names = {0};
    FOR_EACH_ID (id, page->content, KIND_SPELL) {
        const Ability *ability = &spell_of(page->content, id)->ability;
        bool sets = false;
        FOR_EACH (verb, ability->verbs)
            sets |= verb->kind == VERB_INFLICT && verb->subject == status;
        if (sets)
            buffer_printf(&names, "%s%s", names.length ? ", " : "", ability->name);
    }
    buffer_add(&names, names.length ? "." : "No spell.");
    page_add_taking(page, (PageLine){PAGE_ITEM, THEME_TITLE, .name = "Set it up with"}, &names);
}

static void add_members(const Page *page, Id set)
{
    Buffer names = {0};
    FOR_EACH_ID (id, page->content, KIND_CHARM) {
        if (charm_of(page->content, id)->set == set)
            buffer_printf(&names, "%s%s", names.length ? ", " : "",
                          charm_of(page->content, id)->name);
    }
    buffer_add(&names, ".");
    Words wear = words_of("Wear any %d of", rules_of(page->content)->set_size);
    page_add_taking(page, (PageLine){PAGE_ITEM, THEME_TITLE, .name = wear.text}, &names);
}

static void page_map_block(const Page *page, Kind kind, Id id)
{
    const Content *content = page->content;
    add_title(page, THEME_BRIGHT, content_name(content, kind, id),
              kind == KIND_STALKER ? "a stalker, which cannot be fought" : "a light");
    const Light *light = kind == KIND_STALKER ? NULL : light_spell_of(content, id)->shine;
    page_add(page,
             (PageLine){PAGE_TEXT, .text = light ? light->text : stalker_of(content, id)->text});
    if (light)
        page_add_lore(page, words_of("It lasts %s.", count_words(light->lasts, "turn").text).text);
}

void page_block(const Page *page, Kind kind, Id id)
{
    const Content *content = page->content;
    if (kind == KIND_SPELL) {
        page_spell(page, id);
        return;
    }
    if (kind == KIND_STYLE) {
        page_style(page, style_of(content, id));
        return;
    }
    if (kind == KIND_STALKER || kind == KIND_LIGHT_SPELL) {
        page_map_block(page, kind, id);
        return;
    }
    const Charm *charm = charm_of(content, kind == KIND_CHARM ? id : 0);
    add_title(page, block_color(content, kind, id), content_name(content, kind, id),
              kind == KIND_CHARM ? rarity_names[charm->rarity] : kind_name(kind));
    page_add_described(page, (PageLine){.kind = PAGE_TEXT}, kind, id);
    if (kind == KIND_CHARM)
        page_add_lore(page, charm_lore(content, id));
    if (charm->set && page->party)
        page_set(page, page->party, charm->set);
    else if (charm->set)
        page_entry(page, KIND_CHARM, charm->set);
    if (charm->rarity == RARITY_SET)
        add_members(page, id);
    if (kind == KIND_REACTION)
        add_setters(page, reaction_of(content, id)->status);
    if (kind == KIND_TOME)
        page_spells(page, id);
}

void page_charms(const Page *page, const Party *party)
{
    const Page own = page_for(page, party, 0);
    add_title(page, THEME_HINT, "Charms", "they work for the whole party");
    for (int i = 0; i < party_charm_count(party); i++)
        page_entry(&own, KIND_CHARM, party->charms[i]);
    if (!party->charms[0])
        page_add_lore(page, "None yet. Look in guarded chests and in shops.");
    page_sets(&own, party);
    Id fortunes[PARTY_MAX_FORTUNES];
    int count = party_fortunes(party, page->content, false, fortunes);
    if (count)
        page_add_heading(page, "Fortunes");
    for (int i = 0; i < count; i++)
        page_entry(&own, KIND_CHARM, fortunes[i]);
}

void page_bag(const Page *page, const Party *party)
{
    const Page own = page_for(page, party, 0);
    add_title(page, THEME_GOLD, "Bag", words_of("%d gold", party->gold).text);
    for (int i = 0; i < PARTY_MAX_ITEMS && party->items[i].item; i++) {
        Id item = party->items[i].item;
        Words count = words_of("%d left", party->items[i].count);
        page_add_described(&own,
                           (PageLine){PAGE_ITEM, THEME_TEXT,
                                      content_name(page->content, KIND_ITEM, item),
                                      .aside = count.text},
                           KIND_ITEM, item);
    }
    if (!party->items[0].item)
        page_add_lore(page, "There are no items in it.");
}
