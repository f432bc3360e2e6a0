/* How plain play speaks: whole sentences, and no symbols that a screen reader would stumble on. */
#include "base/text.h"
#include "game/message.h"
#include "plain/plain.h"
#include "ui/widgets/draw.h"
#include "view/hint.h"
#include "view/round.h"

#include <stdio.h>
#include <string.h>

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

static void finish(Buffer *line)
{
    while (line->length && line->bytes[line->length - 1] == ' ')
        buffer_truncate(line, line->length - 1);
    if (line->length)
        line->bytes[0] = text_upper(line->bytes[0]);
}

static void print(Plain *plain, const char *text)
{
    for (const char *rest; *text; text = rest) {
        int length = (int)text_wrap(text, plain->width ? plain->width - 1 : INT32_MAX, &rest);
        if (plain->transcript)
            buffer_printf(plain->transcript, "%.*s\n", length, text);
        else
            printf("%.*s\n", length, text);
    }
}

void plain_say_digest(Plain *plain, Buffer *line)
{
    finish(line);
    if (line->length)
        buffer_printf(&plain->answer, "%s\n", line->bytes);
    print(plain, buffer_text(line));
    buffer_free(line);
}

void plain_end_line(Plain *plain)
{
    Buffer abridged = {0};
    plain_write_abridged(plain, &abridged);
    plain_say_digest(plain, &abridged);
    finish(&plain->line);
    if (plain->line.length)
        buffer_printf(&plain->whole_answer, "%s\n", plain->line.bytes);
    plain_unsay(plain, 0);
}

void plain_repeat(Plain *plain, bool in_full)
{
    const Buffer *answer = in_full ? &plain->whole_answer : &plain->answer;
    Span rest = {buffer_text(answer), answer->length};
    for (Span line; span_cut_line(&rest, &line);) {
        buffer_printf(&plain->line, "%.*s", (int)line.length, line.start);
        print(plain, plain->line.bytes);
        plain_unsay(plain, 0);
    }
}

void plain_free(Plain *plain)
{
    buffer_free(&plain->line);
    buffer_free(&plain->answer);
    buffer_free(&plain->whole_answer);
}

void plain_add_facts(Plain *plain, const Facts *facts)
{
    FOR_EACH_OWN (fact, facts_all(facts)) {
        size_t before = plain->line.length;
        if (fact->phrase && *fact->phrase)
            plain_add(plain, "%c%s. ", text_upper(*fact->phrase), fact->phrase + 1);
        const char *line = buffer_text(&plain->line);
        if (strstr(line, line + before) < line + before)
            plain_unsay(plain, before);
        if (fact->about)
            plain_add(plain, "%s ", fact->about);
    }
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
