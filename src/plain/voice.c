/* How plain play speaks: whole sentences, and no symbols that a screen reader would stumble on. */
#include "base/text.h"
#include "game/message.h"
#include "plain/plain.h"
#include "ui/widgets/draw.h"
#include "view/hint.h"
#include "view/recap.h"
#include "view/round.h"

#include <stdio.h>
#include <string.h>

enum { ONE_BREATH = 120 }; /* bytes of news, after which it starts a new line */

void plain_add(Plain *plain, const char *format, ...)
{
    char text[4 * DATA_MAX_LINE];
    FORMAT_INTO(text, format);
    buffer_add(&plain->line, text);
}

void plain_say(Plain *plain, const char *format, ...)
{
    char text[4 * DATA_MAX_LINE];
    FORMAT_INTO(text, format);
    buffer_add(&plain->line, text);
    plain_end_line(plain);
}

void plain_end_line(Plain *plain)
{
    Buffer *line = &plain->line;
    while (line->length && line->bytes[line->length - 1] == ' ')
        buffer_truncate(line, line->length - 1);
    if (line->length)
        line->bytes[0] = text_upper(line->bytes[0]);
    if (line->length && !plain->transcript)
        buffer_printf(&plain->answer, "%s\n", line->bytes);
    for (const char *text = buffer_text(line), *rest; *text; text = rest) {
        int length = (int)text_wrap(text, plain->width ? plain->width - 1 : INT32_MAX, &rest);
        if (plain->transcript)
            buffer_printf(plain->transcript, "%.*s\n", length, text);
        else
            printf("%.*s\n", length, text);
    }
    buffer_truncate(line, 0);
}

void plain_add_facts(Plain *plain, Facts *facts)
{
    FOR_EACH_OWN (fact, facts_all(facts)) {
        size_t before = plain->line.length;
        if (fact->phrase && *fact->phrase)
            plain_add(plain, "%c%s. ", text_upper(*fact->phrase), fact->phrase + 1);
        const char *line = buffer_text(&plain->line);
        if (strstr(line, line + before) < line + before)
            buffer_truncate(&plain->line, before);
        if (fact->about)
            plain_add(plain, "%s ", fact->about);
    }
    facts_free(facts);
}

void plain_say_line(void *plain, const PageLine *line)
{
    if (line->name)
        plain_add(plain, "%s", line->name);
    if (line->aside)
        plain_add(plain, ", %s", line->aside);
    if (line->name && line->kind != PAGE_TITLE)
        plain_add(plain, "%s", line->text || line->kind == PAGE_HEADING ? ": " : ".");
    plain_say(plain, "%s", line->text ? line->text : "");
}

/* Actions in square brackets are named as the commands are. */
void plain_say_hint(Plain *plain, const char *heading, const char *text)
{
    if (heading)
        plain_add(plain, "%s: ", heading);
    for (bool in_action = false; *text; text++) {
        if (in_action && text[-1] == '[' && strncmp(text, "travel-", strlen("travel-")) == 0) {
            buffer_add(&plain->line, "go");
            text += strlen("travel");
        }
        bool is_bracket = *text == '[' || *text == ']';
        in_action = is_bracket ? *text == '[' : in_action;
        buffer_add_char(&plain->line, (char)(is_bracket                  ? '"'
                                             : in_action && *text == '-' ? ' '
                                                                         : *text));
    }
    plain_end_line(plain);
}

void plain_say_advice(Plain *plain, Buffer *text)
{
    plain_say_hint(plain, NULL, buffer_text(text));
    buffer_free(text);
}

const char *plain_hint_of(const Message *message)
{
    return message->spoken && *message->spoken ? message->spoken : message->hint;
}

static bool has_hint(const Plain *plain, const Event *event)
{
    const char *hint =
        plain_hint_of(message_of(plain->content, message_for(plain->content, event)));
    /* The round's list defines a new status, and at its true strength. */
    return hint && *hint && !(event->kind == EVENT_STATUS_GAINED && strstr(hint, "{text}"));
}

static bool tell_hint(Plain *plain, const Event *event)
{
    const Game *game = plain->game;
    const Message *message = message_of(plain->content, message_for(plain->content, event));
    if ((event_is_of_map(event) && game->phase != PHASE_MAP) ||
        !hint_can_be_followed(game, plain->content, plain_hint_of(message)) ||
        !store_take_hint(plain->session->store, message->block.id))
        return false;
    Buffer text = {0};
    message_write(&text, game, plain->content, event, plain_hint_of(message));
    plain_say_hint(plain, "Hint", buffer_text(&text));
    buffer_free(&text);
    return true;
}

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
    }
    buffer_free(&text);
}

static void add_words(void *plain, Rgb color, bool is_stressed, const char *text)
{
    (void)color;
    (void)is_stressed;
    plain_add(plain, "%s", text);
}

/* How a battle opens is told with its first round. */
static void tell_passage(Plain *plain, const Game *game, Passage passage)
{
    const Event *first = passage.items;
    bool is_recapped = event_is_action(first) || first->kind == EVENT_ROUND_ENDED;
    if (event_starts_passage(first))
        plain_end_line(plain);
    if (is_recapped) {
        if (!recap_write(&(Recap){add_words, plain, game, plain->content,
                                  &plain->session->before.battle, RECAP_FULL},
                         passage))
            buffer_truncate(&plain->line, 0);
        else if (plain->line.bytes[plain->line.length - 1] != '!')
            plain_add(plain, ".");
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
    for (int first = 0; first < news.count; first += passage_at(&news, first).count)
        tell_passage(plain, game, passage_at(&news, first));
    FOR_EACH (event, news) {
        if (event->kind == EVENT_STATUS_GAINED && event->object)
            ids_add(IDS(plain->credited), event->object);
    }
    events_free(&news);
    if (game->phase != PHASE_MAP || plain->session->before.phase != PHASE_MAP)
        plain_end_line(plain);
}

void plain_keep_hints(Plain *plain, const EventList *events)
{
    FOR_EACH (event, *events) {
        if (plain->hints && has_hint(plain, event))
            events_add(&plain->hinted, *event);
    }
}

void plain_tell_hint(Plain *plain)
{
    for (int i = plain->hinted.count - 1; i >= 0; i--) {
        if (tell_hint(plain, &plain->hinted.items[i]))
            break;
    }
    events_free(&plain->hinted);
}
