#include "ui/scene/taking.h"

#include "battle/describe.h"
#include "ui/party/sheet.h"
#include "ui/widgets/browser.h"
#include "ui/widgets/dialog.h"
#include "view/choice.h"
#include "view/sets.h"

typedef struct {
    Browser browser;
    Taking *taking;
} SwapScreen;

static const Offer *offer_of(const Taking *taking)
{
    return &taking->play->game->choice.offers[taking->command.choice];
}

static void give_to(App *app, void *context, int wizard)
{
    Taking *taking = context;
    (void)app;
    taking->command.taker = wizard;
    play_submit(taking->play, taking->command);
}

/* A perk that would count for any spell is no reason to be given this one. */
static int gain_with_spell(const Perks *perks, const Ability *ability)
{
    int gain = 0;
    FOR_EACH (perk, perks->list) {
        bool suits =
            perk->kind == PERK_DAMAGE ? perk->with && verbs_include(ability->verbs, VERB_DAMAGE)
            : perk->kind == PERK_HEALING
                ? verbs_include(ability->verbs, VERB_HEAL)
                : perk->kind == PERK_FAMILIAR_POWER && verbs_include(ability->verbs, VERB_FAMILIAR);
        if (suits && (!perk->with || perk->with == ability->element))
            gain += perk->amount;
    }
    return gain;
}

/* How much a wizard's passive would add to a tome or a spell. */
static int gain_with(const Content *content, const Wizard *wizard, const Gift *ware)
{
    const Perks *perks = &wizard->creature.perks;
    if (ware->kind == GIFT_SPELL)
        return gain_with_spell(perks, &spell_of(content, ware->spell)->ability);
    int gain = 0;
    FOR_EACH (spell, tome_of(content, ware->tome)->spells)
        gain += gain_with_spell(perks, &spell_of(content, *spell)->ability);
    return gain;
}

/* Whoever has room and would make most of it; among equals, the one whom the rules would pick. */
static Id best_taker(const Taking *taking)
{
    const Content *content = taking->play->content;
    const Game *game = taking->play->game;
    const Gift *ware = &offer_of(taking)->ware;
    Command best = taking->command;
    game_check(game, content, &best);
    for (int i = 0; i < PARTY_SIZE; i++) {
        Command other = taking->command;
        other.taker = game->party.members[i].wizard;
        if (!game_check(game, content, &other).refusal &&
            gain_with(content, wizard_of(content, other.taker), ware) >
                gain_with(content, wizard_of(content, best.taker), ware))
            best = other;
    }
    return best.taker;
}

static void ask_for_taker(Taking *taking)
{
    const Play *play = taking->play;
    const Gift *ware = &offer_of(taking)->ware;
    if (!gift_has_taker(ware)) {
        play_submit(taking->play, taking->command);
        return;
    }
    Menu *menu =
        dialog_ask(play->app, gift_words(play->content, ware).text,
                   ware->kind == GIFT_TOME ? "Who takes it?" : "Who learns it?", give_to, taking);
    Command command = taking->command;
    for (int i = 0; i < PARTY_SIZE; i++) {
        command.taker = play->game->party.members[i].wizard;
        const Wizard *wizard = wizard_of(play->content, command.taker);
        MenuRow *row = menu_add(menu, command.taker, "%s", wizard->creature.name);
        Buffer passive = {0};
        describe_block(&passive, play->content, KIND_WIZARD, command.taker);
        row->color = wizard->creature.color;
        const char *refusal = game_check(play->game, play->content, &command).refusal;
        if (refusal)
            menu_disable(row, "%s", refusal);
        else
            menu_note(row, "has %s", buffer_text(&passive));
        buffer_free(&passive);
    }
    menu_select(menu, best_taker(taking));
}

static Id set_lost_with(const Taking *taking, Id charm)
{
    return set_broken_by(&taking->play->game->party, taking->play->content, charm,
                         offer_of(taking)->ware.charm);
}

/* They have no numbers, so that one meant for the shop cannot throw a charm away. */
static void list_charms(Browser *browser)
{
    const Taking *taking = ((SwapScreen *)browser)->taking;
    const Party *party = &taking->play->game->party;
    const Content *content = browser->content;
    for (int i = 0; i < party_charm_count(party); i++) {
        Id charm = party->charms[i];
        bool holds_set = set_lost_with(taking, charm);
        browser_add(
            browser, charm, holds_set ? THEME_WARNING : block_color(content, KIND_CHARM, charm),
            words_of(holds_set ? "%s !" : "%s", content_name(content, KIND_CHARM, charm)).text);
    }
}

static Id compare(Browser *browser, int charm)
{
    const Taking *taking = ((SwapScreen *)browser)->taking;
    const Content *content = browser->content;
    const Offer *offer = offer_of(taking);
    Thing thing = gift_thing(&offer->ware);
    const Page own = page_for(SHEET(&browser->page, content), &taking->play->game->party, 0);
    Id broken = set_lost_with(taking, max_int(charm, 0));
    Words title = broken ? words_of("That breaks your %s set! You would give up",
                                    content_name(content, KIND_CHARM, broken))
                         : words_of("You would give up");
    sheet_title(&browser->page, THEME_BAD, title.text, "");
    page_entry(&own, KIND_CHARM, max_int(charm, 0));
    sheet_heading(&browser->page, "And have");
    if (thing.id)
        page_entry(&own, thing.kind, thing.id);
    else
        page_offer(&own, taking->play->game, offer);
    Party after = taking->play->game->party;
    ids_remove(IDS(after.charms), charm);
    if (charm_of(content, offer->ware.charm)->set)
        party_add_charm(&after, offer->ware.charm);
    page_sets(&own, &after);
    const Game *game = taking->play->game;
    browser->exhibit.company = company_of_scene(content, scene_of(content, game->choice.scene));
    company_join(&browser->exhibit.company, game, content);
    return browser->exhibit.company.sprites[0];
}

static void confirm_loss(App *app, void *context, int is_sure)
{
    (void)app;
    if (is_sure)
        ask_for_taker(context);
}

static void give_up(Browser *browser, App *app, int charm)
{
    Taking *taking = ((SwapScreen *)browser)->taking;
    const Content *content = browser->content;
    Id set = set_lost_with(taking, charm);
    app_close(app, &browser->screen);
    taking->command.charm = charm;
    if (!set) {
        ask_for_taker(taking);
        return;
    }
    Words question =
        words_of("Without %s, your %s set stops working.", content_name(content, KIND_CHARM, charm),
                 content_name(content, KIND_CHARM, set));
    Menu *menu = dialog_ask(app, "Break the set?", question.text, confirm_loss, taking);
    menu_add(menu, false, "Keep it");
    menu_add(menu, true, "Give it up");
}

void taking_begin(Taking *taking, Play *play, int offer)
{
    static const BrowserType swap = {"Give up which charm?", .list = list_charms,
                                     .describe = compare, .choose = give_up, .verb = "give it up"};
    *taking = (Taking){play, {COMMAND_CHOOSE, .choice = offer}};
    if (!offer_asks_for_charm(play->game, play->content, offer_of(taking))) {
        ask_for_taker(taking);
        return;
    }
    SwapScreen *screen = browser_open(play->app, &swap, play->content, sizeof *screen);
    screen->taking = taking;
    screen->browser.game = play->game;
    /* The cursor starts on the first that holds no set together. */
    for (int i = party_charm_count(&play->game->party) - 1; i >= 0; i--) {
        if (!set_lost_with(taking, play->game->party.charms[i]))
            browser_select(&screen->browser, play->game->party.charms[i]);
    }
}
