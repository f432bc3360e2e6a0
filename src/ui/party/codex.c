#include "ui/party/codex.h"

#include "content/kinds/floor.h"
#include "ui/battle/token.h"
#include "ui/party/sheet.h"
#include "ui/widgets/browser.h"
#include "view/reference.h"

#include <string.h>

enum { TAB_SPELLS, TAB_WELDS, TAB_RULES, TAB_STATUSES, TAB_ENEMIES, TAB_CHARMS, TAB_FORGED };
enum { MOST_FORGED = 3000 };

/* The rules tab lists the styles and then, with this added to their ids, the reactions. */
enum { FIRST_REACTION = KIND_MAX_BLOCKS + 1 };

static CodexEntry entry_for(const Browser *browser, Kind kind, Id id)
{
    return store_codex(browser->store, kind, content_id(browser->content, kind, id));
}

static MenuRow *add_block(Browser *browser, Kind kind, Id id, int offset)
{
    return browser_add(browser, offset + id, block_color(browser->content, kind, id),
                       content_name(browser->content, kind, id));
}

static void list_welds(Browser *browser)
{
    FOR_EACH_ID (id, browser->content, KIND_SPELL) {
        const Spell *spell = spell_of(browser->content, id);
        if (spell->weld.count < RACK_SIZE)
            continue;
        const Element *set = spell->weld.items;
        menu_note(browser_add(browser, id, THEME_WELD, spell->ability.name), "%s%s%s",
                  token_text(set[0]), token_text(set[1]), token_text(set[2]));
    }
}

/* Which of the enemies with its name it is, from 1: a boss's later phase is its second. */
static int form_of(const Content *content, Id id)
{
    int form = 1;
    for (Id earlier = 1; earlier < id; earlier++)
        form += strcmp(content_name(content, KIND_ENEMY, earlier),
                       content_name(content, KIND_ENEMY, id)) == 0;
    return form;
}

static void add_enemy(Browser *browser, Id id)
{
    MenuRow *row = add_block(browser, KIND_ENEMY, id, 0);
    int form = form_of(browser->content, id);
    if (form > 1)
        menu_note(row, "form %d", form);
}

/* Those not yet met are only counted, in the last row. */
static void list_enemies(Browser *browser)
{
    int unmet = 0;
    FOR_EACH_ID (id, browser->content, KIND_ENEMY) {
        if (entry_for(browser, KIND_ENEMY, id).known)
            add_enemy(browser, id);
        else
            unmet++;
    }
    if (unmet)
        browser_add(browser, 0, THEME_DIM, words_of("%d not yet met", unmet).text);
}

static void list_charms(Browser *browser)
{
    for (Rarity rarity = RARITY_COMMON; rarity <= RARITY_SET; rarity++) {
        FOR_EACH_ID (id, browser->content, KIND_CHARM) {
            if (charm_of(browser->content, id)->rarity == rarity && rarity != RARITY_FORTUNE)
                add_block(browser, KIND_CHARM, id, 0);
        }
    }
}

static void list_forged(Browser *browser)
{
    Id spells[MOST_FORGED];
    int count = store_forged_spells(browser->store, browser->content, spells, MOST_FORGED);
    for (int i = 0; i < count; i++)
        add_block(browser, KIND_SPELL, spells[i], 0);
    if (!count)
        browser_add(browser, 0, THEME_DIM, "None yet");
}

static void list(Browser *browser)
{
    const Content *content = browser->content;
    if (browser->tab == TAB_SPELLS) {
        FOR_EACH_ID (id, content, KIND_SPELL) {
            if (!spell_of(content, id)->weld.count)
                add_block(browser, KIND_SPELL, id, 0);
        }
    } else if (browser->tab == TAB_WELDS) {
        list_welds(browser);
    } else if (browser->tab == TAB_RULES) {
        FOR_EACH_ID (id, content, KIND_STYLE)
            add_block(browser, KIND_STYLE, id, 0);
        FOR_EACH_ID (id, content, KIND_REACTION) {
            const Reaction *reaction = reaction_of(content, id);
            menu_note(add_block(browser, KIND_REACTION, id, FIRST_REACTION), "%s + %s",
                      token_text(reaction->element), status_of(content, reaction->status)->name);
        }
    } else if (browser->tab == TAB_STATUSES) {
        FOR_EACH_ID (id, content, KIND_STATUS)
            add_block(browser, KIND_STATUS, id, 0);
    } else if (browser->tab == TAB_CHARMS) {
        list_charms(browser);
    } else if (browser->tab == TAB_FORGED) {
        list_forged(browser);
    } else {
        list_enemies(browser);
    }
}

static void describe_spell(Browser *browser, Id id)
{
    const Content *content = browser->content;
    Pager *page = &browser->page;
    browser->exhibit.effect = spell_of(content, id)->ability.effect;
    page_spell(SHEET(page, content), id);
    sheet_heading(page, "Record");
    FOR_EACH_ID (tome, content, KIND_TOME) {
        FOR_EACH (spell, tome_of(content, tome)->spells) {
            if (*spell == id)
                pager_add(page, pen_of(THEME_DIM), "In the %s. ", tome_of(content, tome)->name);
        }
    }
    CodexEntry entry = entry_for(browser, KIND_SPELL, id);
    if (entry.times)
        pager_add(page, pen_of(THEME_DIM), "Times cast: %d.\n", entry.times);
    else
        sheet_lore(page, "You have never cast it.");
    if (spell_of(content, id)->weld.count)
        sheet_lore(page, "\nEach spell leaves a token of its element in the rack, and the oldest "
                         "of four drops out. Any wizard may spend a full rack on the weld of that "
                         "set, in any order, for no mana.");
}

/* A later form or a helper is in no pack, and follows its master in the data. */
static Id home_zone(const Content *content, Id enemy)
{
    for (; enemy; enemy--) {
        FOR_EACH_ID (pack, content, KIND_PACK) {
            IdList members = pack_of(content, pack)->members;
            if (ids_find(members.items, members.count, enemy) >= 0)
                return floor_of(content, floor_numbered(content, pack_home_floor(content, pack)))
                    ->zone;
        }
    }
    return 0;
}

static Id describe_enemy(Browser *browser, Id id)
{
    const Creature *creature = &enemy_of(browser->content, id)->creature;
    Pager *page = &browser->page;
    if (!id) {
        sheet_lore(page, "Each enemy that you face is written in here.");
        return 0;
    }
    CodexEntry entry = entry_for(browser, KIND_ENEMY, id);
    sheet_title(page, THEME_BRIGHT, creature->name,
                words_of("faced %d, beaten %d", entry.times, entry.beaten).text);
    page_enemy(SHEET(page, browser->content), id);
    browser->exhibit.company =
        (Company){.sprites = {creature->sprite}, .zone = home_zone(browser->content, id)};
    return creature->sprite;
}

static Id describe(Browser *browser, int value)
{
    const Content *content = browser->content;
    if (value < 0)
        return 0;
    if (browser->tab == TAB_ENEMIES)
        return describe_enemy(browser, value);
    const Page *page = SHEET(&browser->page, content);
    if (browser->tab == TAB_STATUSES) {
        browser->exhibit.effect = status_of(content, value)->effect;
        page_block(page, KIND_STATUS, value);
        page_add_lore(page, words_of("For short: %s.", status_of(content, value)->mark).text);
    } else if (browser->tab == TAB_CHARMS) {
        page_block(page, KIND_CHARM, value);
    } else if (!value) {
        sheet_lore(&browser->page, "Each spell that you forge at an anvil is written in here.");
    } else if (browser->tab != TAB_RULES) {
        describe_spell(browser, value);
    } else if (value < FIRST_REACTION) {
        browser->exhibit = (Exhibit){spell_of(content, 1)->ability.effect, .style = value};
        page_block(page, KIND_STYLE, value);
    } else {
        browser->exhibit.effect = reaction_of(content, value - FIRST_REACTION)->effect;
        page_block(page, KIND_REACTION, value - FIRST_REACTION);
    }
    return 0;
}

static void open_at(App *app, const Content *content, int tab)
{
    static const BrowserType type = {
        "Codex",
        {"Spells", "Welds", "Casting", "Statuses", "Enemies", "Charms", "Forged"},
        list,
        describe,
        .closer = ACTION_CODEX};
    content_need(app->content, PART_RULES);
    Browser *browser = browser_open(app, &type, content, sizeof *browser);
    browser->tab = tab;
}

void codex_open(App *app, const Content *content)
{
    open_at(app, content, TAB_SPELLS);
}

void codex_open_welds(App *app, const Content *content)
{
    open_at(app, content, TAB_WELDS);
}
