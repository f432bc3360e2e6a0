#include "ui/party/party.h"

#include "game/query.h"
#include "ui/party/sheet.h"
#include "ui/widgets/browser.h"
#include "view/sets.h"
#include "view/words.h"

/* Each wizard has a run of values, the first their own and the rest their tomes'. */
enum { WIZARD_ROWS = 2 + OWN_TOME, CHARMS_ROW = PARTY_SIZE * WIZARD_ROWS, ITEMS_ROW, RUN_ROW };

static void list(Browser *browser)
{
    const Game *game = browser->game;
    const Content *content = browser->content;
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Member *member = &game->party.members[i];
        const Creature *wizard = &wizard_of(content, member->wizard)->creature;
        MenuRow *row = browser_add(browser, i * WIZARD_ROWS, wizard->color, wizard->name);
        row->hotkey = '1' + i;
        menu_note(row, "%d/%d", game_life(game, i), party_max_life(&game->party, content, i));
        for (int tome = 0; tome <= OWN_TOME; tome++) {
            if (tome == OWN_TOME ? member->own[0] : member->tomes[tome])
                browser_add(browser, i * WIZARD_ROWS + 1 + tome, THEME_TEXT,
                            words_of("  %s", tome_name(content, member, tome)).text);
        }
    }
    MenuRow *row = browser_add(browser, CHARMS_ROW, THEME_HINT, "Charms");
    row->hotkey = '1' + PARTY_SIZE;
    menu_note(row, "%d of %d", party_charm_count(&game->party),
              party_charm_slots(&game->party, content));
    row = browser_add(browser, ITEMS_ROW, THEME_GOLD, "Bag");
    row->hotkey = '2' + PARTY_SIZE;
    menu_note(row, "%d gold", game->party.gold);
    browser_add(browser, RUN_ROW, THEME_TITLE, "The run")->hotkey = '3' + PARTY_SIZE;
}

static void describe_charms(Pager *page, const Party *party, const Content *content)
{
    const Page own = page_for(SHEET(page, content), party, 0);
    sheet_title(page, THEME_HINT, "Charms", "they work for the whole party");
    for (int i = 0; i < party_charm_count(party); i++)
        page_entry(&own, KIND_CHARM, party->charms[i]);
    if (!party->charms[0])
        sheet_lore(page, "None yet. Look in guarded chests and in shops.");
    page_sets(&own, party);
    Id fortunes[PARTY_MAX_FORTUNES];
    int count = party_fortunes(party, content, false, fortunes);
    if (count)
        sheet_heading(page, "Fortunes");
    for (int i = 0; i < count; i++)
        page_entry(&own, KIND_CHARM, fortunes[i]);
}

static void describe_bag(Pager *page, const Party *party, const Content *content)
{
    const Page own = page_for(SHEET(page, content), party, 0);
    sheet_title(page, THEME_GOLD, "Bag", "");
    for (int i = 0; i < PARTY_MAX_ITEMS && party->items[i].item; i++) {
        pager_add(page, pen_of(THEME_DIM), "%d ", party->items[i].count);
        page_entry(&own, KIND_ITEM, party->items[i].item);
    }
    if (!party->items[0].item)
        sheet_lore(page, "It is empty.");
}

static Id describe(Browser *browser, int value)
{
    const Game *game = browser->game;
    const Content *content = browser->content;
    if (value == RUN_ROW) {
        page_run(SHEET(&browser->page, content), game);
        return 0;
    }
    if (value >= CHARMS_ROW) {
        (value == CHARMS_ROW ? describe_charms : describe_bag)(&browser->page, &game->party,
                                                               content);
        return 0;
    }
    if (value % WIZARD_ROWS == 0)
        return page_fighter(SHEET(&browser->page, content), game, value / WIZARD_ROWS);
    const Member *member = &game->party.members[value / WIZARD_ROWS];
    page_tome(SHEET(&browser->page, content), &game->party, value / WIZARD_ROWS,
              value % WIZARD_ROWS - 1);
    return wizard_of(content, member->wizard)->creature.sprite;
}

void party_open(Play *play)
{
    static const BrowserType type = {"The party", .list = list, .describe = describe,
                                     .closer = ACTION_PARTY};
    Browser *screen = browser_open(play->app, &type, play->content, sizeof *screen);
    screen->game = play->game;
}
