#include "battle/describe.h"
#include "game/query.h"
#include "ui/map/frame.h"
#include "ui/party/bag.h"
#include "ui/party/party.h"
#include "ui/party/sheet.h"
#include "ui/widgets/browser.h"
#include "ui/widgets/dialog.h"

typedef struct {
    Browser browser;
    Play *play;
    Id item; /* while the player is asked who it is for */
} ItemScreen;

static Command use_on(int wizard, Id item)
{
    return (Command){COMMAND_USE, .wizard = wizard, .item = item, .target = NO_UNIT};
}

static const char *refusal_for(const Play *play, int wizard, Id item)
{
    Command use = use_on(wizard, item);
    return game_check(play->game, play->content, &use).refusal;
}

static void list(Browser *browser)
{
    const Play *play = ((ItemScreen *)browser)->play;
    FOR_EACH_BLOCK (item, play->content, KIND_ITEM) {
        int count = party_item_count(&play->game->party, item);
        if (!count)
            continue;
        MenuRow *row =
            menu_add(&browser->menu, item, "%s", content_name(play->content, KIND_ITEM, item));
        (game_neediest(play->game, play->content, item) < 0 ? menu_disable : menu_note)(row, "×%d",
                                                                                        count);
        row->hotkey = item_hotkey(item);
    }
}

static Id describe(Browser *browser, int item)
{
    const Play *play = ((ItemScreen *)browser)->play;
    Pager *page = &browser->page;
    if (item < 0) {
        sheet_lore(page, "The bag is empty. Chests and shops will fill it.");
    } else {
        browser->exhibit.effect = item_of(play->content, item)->ability.effect;
        sheet_title(page, THEME_BRIGHT, content_name(play->content, KIND_ITEM, item), "");
        Buffer text = {0};
        describe_for(&text, &play->game->party, play->content,
                     max_int(game_neediest(play->game, play->content, item), 0), KIND_ITEM, item);
        pager_add(page, pen_of(THEME_TEXT), "%s\n", buffer_text(&text));
        buffer_free(&text);
        if (game_neediest(play->game, play->content, item) < 0)
            pager_add(page, pen_of(THEME_WARNING), "%s\n",
                      item_works_on_map(play->content, item) ? "Nobody needs it now."
                                                             : "Keep it for a battle.");
        else
            pager_add(page, pen_of(THEME_DIM), "Using it takes a turn.\n");
    }
    sheet_heading(page, "The party");
    sheet_party(page, play->game, play->content);
    return 0;
}

static void give_to(App *app, void *context, int wizard)
{
    ItemScreen *screen = context;
    Command use = use_on(wizard, screen->item);
    if (map_view_risks_turn(screen->play, use))
        play_submit(screen->play, use);
    app_close(app, &screen->browser.screen);
}

static void choose(Browser *browser, App *app, int item)
{
    ItemScreen *screen = (ItemScreen *)browser;
    const Play *play = screen->play;
    const Ability *ability = &item_of(play->content, item)->ability;
    screen->item = item;
    int takers = 0;
    for (int i = 0; i < PARTY_SIZE; i++)
        takers += !refusal_for(play, i, item);
    if (takers == 1 || ability->aim == AIM_ALLIES) {
        give_to(app, screen, game_neediest(play->game, play->content, item));
        return;
    }
    Menu *menu = dialog_ask(app, ability->name, "Who is it for?", give_to, screen);
    for (int i = 0; i < PARTY_SIZE; i++) {
        Id wizard = play->game->party.members[i].wizard;
        MenuRow *row = menu_add(menu, i, "%s", content_name(play->content, KIND_WIZARD, wizard));
        (refusal_for(play, i, item) ? menu_disable : menu_note)(
            row, "%d/%d life", game_life(play->game, i),
            party_max_life(&play->game->party, play->content, i));
    }
    menu_select(menu, game_neediest(play->game, play->content, item));
}

void items_open(Play *play)
{
    static const BrowserType type = {"Items",          .list = list,  .describe = describe,
                                     .choose = choose, .verb = "use", .closer = ACTION_ITEMS};
    ItemScreen *screen = browser_open(play->app, &type, play->content, sizeof *screen);
    screen->play = play;
    screen->browser.game = play->game;
}
