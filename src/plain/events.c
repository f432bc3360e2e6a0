/* What has just happened, an action to a line. Abridged, the party's actions in a row are one. */
#include "battle/unit.h"
#include "content/kinds/twist.h"
#include "game/message.h"
#include "plain/plain.h"
#include "view/coach.h"
#include "view/recap.h"
#include "view/round.h"

#include <string.h>

enum { ONE_BREATH = 120 }; /* bytes of news, after which it starts a new line */

/* What is on show is named and placed afterwards, from where the party stops. */
static Id message_to_tell(const Plain *plain, const Event *event)
{
    bool is_in_battle =
        plain->session->before.phase == PHASE_BATTLE && plain->game->phase == PHASE_BATTLE;
    return event_is_on_show(event) || (is_in_battle && event_is_of_map(event))
               ? 0
               : message_for(plain->content, event);
}

static void tell_message(Plain *plain, const Game *game, const Event *event)
{
    Id message = message_to_tell(plain, event);
    if (!message)
        return;
    if (event->kind == EVENT_ITEM_GAINED && event->amount > 1)
        message = content_find(plain->content, KIND_MESSAGE, "items-gained");
    Buffer text = {0};
    message_write(&text, game, plain->content, event, message_of(plain->content, message)->text);
    if (text.length && !strstr(buffer_text(&plain->line), text.bytes)) {
        if (plain->line.length + text.length > ONE_BREATH)
            plain_end_line(plain);
        plain_add(plain, "%s ", text.bytes);
        if (event->kind == EVENT_TWIST_MET)
            plain_abridge_if_heard(plain, twist_of(plain->content, event->subject)->text);
    }
    buffer_free(&text);
}

static void add_words(void *line, Rgb color, bool is_stressed, const char *text)
{
    (void)color;
    (void)is_stressed;
    buffer_add(line, text);
}

static Recap recap_into(Buffer *line, const Plain *plain, const Game *game, RecapDetail detail)
{
    return (Recap){add_words, line, game, plain->content, &plain->session->before.battle, detail};
}

static void end_recap(Buffer *line)
{
    if (line->bytes[line->length - 1] != '!')
        buffer_add_char(line, '.');
}

static bool is_party_s(const Event *first)
{
    return event_is_action(first) && first->kind != EVENT_SKIPPED && unit_is_wizard(first->actor);
}

/* What the next round's list and prompts will show as well. */
static bool is_listed_next(const Game *game, const Event *event)
{
    return event->kind == EVENT_STATUS_GAINED || event->kind == EVENT_MANA_CHANGED ||
           (event->kind == EVENT_HEALED && event->object) ||
           (event->kind == EVENT_SUFFERED && !unit_is_wizard(event->target) &&
            unit_stands(&game->battle, event->target));
}

/* Tells the events between two places as one passage. */
static void tell_digest(Plain *plain, const Game *game, const EventList *events, Range places)
{
    EventList kept = {0};
    for (int i = places.low; i < places.high; i++) {
        if (!is_listed_next(game, &events->items[i]))
            events_add(&kept, events->items[i]);
    }
    Buffer line = {0};
    const Recap recap = recap_into(&line, plain, game, RECAP_BRIEF);
    buffer_add(&line, is_party_s(&events->items[places.low]) ? "You" : "Afterwards");
    plain_end_line(plain);
    if (recap_write_outcomes(&recap, (Passage){kept.items, kept.count})) {
        end_recap(&line);
        plain_say_digest(plain, &line);
        if (!plain_has_heard(plain, "more", 1)) {
            buffer_add(&line,
                       "Type more after any answer to hear it in full, or verbose for always.");
            plain_say_digest(plain, &line);
        }
    }
    buffer_free(&line);
    events_free(&kept);
}

/* Where a digest that starts at an event would end; at that event if there is to be none. A lesson
 * needs to show which spell did what. */
static int digest_end(const Plain *plain, const EventList *events, int first)
{
    const Pack *pack = pack_of(plain->content, plain->session->before.battle.pack);
    if (!plain_abridges(plain) || plain->session->before.phase != PHASE_BATTLE ||
        pack_is_bout(pack))
        return first;
    if (events->items[first].kind == EVENT_ROUND_ENDED)
        return first + passage_at(events, first).count;
    int end = first;
    while (end < events->count && is_party_s(&events->items[end]))
        end += passage_at(events, end).count;
    return end;
}

/* How a battle opens is told with its first round. */
static void tell_passage(Plain *plain, const Game *game, Passage passage, bool is_digested)
{
    const Event *first = passage.items;
    bool is_recapped = event_is_action(first) || first->kind == EVENT_ROUND_ENDED;
    if (event_starts_passage(first))
        plain_end_line(plain);
    if (is_recapped) {
        const Recap recap = recap_into(&plain->line, plain, game, RECAP_FULL);
        if (recap_write(&recap, passage))
            end_recap(&plain->line);
        else
            plain_unsay(plain, 0);
        if (is_digested)
            plain_abridge(plain, 0, "");
        plain_end_line(plain);
    }
    FOR_EACH (event, passage) {
        bool is_told = is_recapped ||
                       (first->kind == EVENT_BATTLE_BEGAN && event->kind == EVENT_STATUS_GAINED);
        if (!is_told || event_is_news(plain->content, event))
            tell_message(plain, game, event);
    }
}

/* A charm does the same round after round, and each round's list has the statuses anyway. */
static bool is_stale(const Plain *plain, const Event *event)
{
    return event->kind == EVENT_STATUS_GAINED && event->object &&
           ids_find(IDS(plain->credited), event->object) >= 0;
}

void plain_tell_events(Plain *plain, const Game *game, const EventList *events)
{
    EventList news = {0};
    FOR_EACH (event, *events) {
        Event *last = news.count ? &news.items[news.count - 1] : NULL;
        if (last && event->kind == EVENT_ITEM_GAINED && last->kind == event->kind &&
            last->subject == event->subject)
            last->amount = max_int(last->amount, 1) + 1;
        else if (!is_stale(plain, event))
            events_add(&news, *event);
    }
    for (int first = 0, digested = 0; first < news.count; first += passage_at(&news, first).count) {
        if (first >= digested && (digested = digest_end(plain, &news, first)) > first)
            tell_digest(plain, game, &news, (Range){first, digested});
        tell_passage(plain, game, passage_at(&news, first), first < digested);
    }
    FOR_EACH (event, news) {
        if (event->kind == EVENT_STATUS_GAINED && event->object)
            ids_add(IDS(plain->credited), event->object);
    }
    events_free(&news);
    if (game->phase != PHASE_MAP || plain->session->before.phase != PHASE_MAP)
        plain_end_line(plain);
}
