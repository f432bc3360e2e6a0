#include "ui/map/spoils.h"

#include "ui/widgets/pager.h"
#include "view/choice.h"

enum { CARD_WIDTH = 40 };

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
        pager_add(page, pen_of(wizard->color), "%s%s ", i ? "\n" : "", wizard->name);
        if (change)
            pager_add(page, pen_of(change < 0 ? THEME_BAD : THEME_GOOD), "%+d life", change);
        else
            pager_add(page, pen_of(THEME_DIM), "unhurt");
    }
}

const Event *spoils_of(const Session *session)
{
    const Event *end = events_find(&session->events, EVENT_BATTLE_ENDED);
    return end && end->detail == BATTLE_WON ? end : NULL;
}

bool spoils_draw(const MapFrame *frame, const Session *session)
{
    const Event *end = spoils_of(session);
    if (!end)
        return false;
    Pager page = {0};
    pager_add(&page, pen_of(THEME_TEXT), "You beat %s in %s.\n",
              content_name(session->content, KIND_PACK, end->subject),
              count_words(session->game.battle.round, "round").text);
    FOR_EACH (event, session->events)
        write_gain(&page, session->content, event);
    if (session->game.foe_spawned)
        pager_add(&page, pen_of(THEME_DIM), "Those that come from burrows carry nothing.\n");
    write_cost(&page, session);

    Rect card = frame_place_card(frame, CARD_WIDTH, pager_rows(&page, CARD_WIDTH - 3) + 2);
    pager_draw(&page, frame->surface, pager_box(frame->surface, card, "Victory"));
    pager_free(&page);
    return true;
}
