#include "ui/scene/spoils.h"

#include "ui/widgets/pager.h"
#include "view/choice.h"

enum { CARD_WIDTH = 52, MARGIN = 2 };

static void write_gain(Pager *page, const Content *content, const Event *event)
{
    Kind kind = event_spec(event->kind)->subject;
    if (event->kind == EVENT_GOLD_GAINED)
        pager_add(page, pen_bold(THEME_GOLD), "+%d gold\n", event->amount);
    else if (event->kind == EVENT_ITEM_GAINED || event->kind == EVENT_CHARM_GAINED ||
             event->kind == EVENT_TOME_GAINED)
        pager_add(page, pen_bold(THEME_HINT), "+%s\n", content_name(content, kind, event->subject));
}

/* Life is kept in the party, as it was before the battle, until the battle ends. */
static void write_cost(Pager *page, const Session *session)
{
    const Content *content = session->content;
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Member *member = &session->game.party.members[i];
        const Creature *wizard = member_creature(&session->game.party, content, i);
        int change = member->life - session->before.party.members[i].life;
        pager_add(page, pen_of(wizard->color), "%s%s ", i ? "   " : "", wizard->name);
        if (change)
            pager_add(page, pen_of(change < 0 ? THEME_BAD : THEME_GOOD), "%+d life", change);
        else
            pager_add(page, pen_of(THEME_DIM), "unhurt");
    }
}

void spoils_draw(const App *app, const Session *session, Surface *surface)
{
    const Event *end = events_find(&session->events, EVENT_BATTLE_ENDED);
    if (!end || end->detail != BATTLE_WON)
        return;
    Pager page = {0};
    pager_add(&page, pen_of(THEME_TEXT), "You beat %s in %s.\n",
              content_name(session->content, KIND_PACK, end->subject),
              count_words(session->game.battle.round, "round").text);
    FOR_EACH (event, session->events)
        write_gain(&page, session->content, event);
    if (session->game.foe_spawned)
        pager_add(&page, pen_of(THEME_DIM), "Those that come from burrows carry nothing.\n");
    write_cost(&page, session);

    Rect card =
        rect_centered(surface_rect(surface), CARD_WIDTH, pager_rows(&page, CARD_WIDTH - 3) + 2);
    /* At the top of the map or, when the party is there, at the foot of the smallest. */
    card.y = MARGIN;
    if (app->cursor.y < card.y + card.height + MARGIN)
        card.y = APP_MIN_HEIGHT - 2 * MARGIN - card.height;
    pager_draw(&page, surface, pager_box(surface, card, "Victory"));
    pager_free(&page);
}
