#include "ui/party/party.h"

#include "game/query.h"
#include "ui/party/sheet.h"
#include "ui/widgets/browser.h"
#include "view/reference.h"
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

static Id describe(Browser *browser, int value)
{
    const Game *game = browser->game;
    const Content *content = browser->content;
    if (value == RUN_ROW) {
        page_run(SHEET(&browser->page, content), game);
        return 0;
    }
    if (value >= CHARMS_ROW) {
        (value == CHARMS_ROW ? page_charms : page_bag)(SHEET(&browser->page, content),
                                                       &game->party);
        return 0;
    }
    if (value % WIZARD_ROWS == 0)
        return page_fighter(SHEET(&browser->page, content), game, value / WIZARD_ROWS);
    page_tome(SHEET(&browser->page, content), &game->party, value / WIZARD_ROWS,
              value % WIZARD_ROWS - 1);
    return member_creature(&game->party, content, value / WIZARD_ROWS)->sprite;
}

void party_open(Play *play)
{
    static const BrowserType type = {"The party", .list = list, .describe = describe,
                                     .closer = ACTION_PARTY};
    Browser *screen = browser_open(play->app, &type, play->content, sizeof *screen);
    screen->game = play->game;
}
