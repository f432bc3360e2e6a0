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

void plain_end_line(Plain *plain)
{
    Buffer *line = &plain->line;
    while (line->length && line->bytes[line->length - 1] == ' ')
        buffer_truncate(line, line->length - 1);
    if (line->length && line->bytes[0] >= 'a' && line->bytes[0] <= 'z')
        line->bytes[0] += 'A' - 'a';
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
        if (fact->phrase && *fact->phrase)
            plain_add(plain, "%c%s. ", text_upper(*fact->phrase), fact->phrase + 1);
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
    plain_add(plain, "%s: ", heading);
    for (bool in_action = false; *text; text++) {
        bool is_bracket = *text == '[' || *text == ']';
        in_action = is_bracket ? *text == '[' : in_action;
        buffer_add_char(&plain->line, (char)(is_bracket                  ? '"'
                                             : in_action && *text == '-' ? ' '
                                                                         : *text));
    }
    plain_end_line(plain);
}

static void tell_hint(Plain *plain, const Game *game, const Event *event)
{
    const Message *message = message_of(plain->content, message_for(plain->content, event));
    if (!message->hint || !*message->hint ||
        !hint_can_be_followed(game, plain->content, message->hint) ||
        !store_take_hint(plain->session->store, message->block.id))
        return;
    Buffer text = {0};
    message_write(&text, game, plain->content, event, message->hint);
    plain_say_hint(plain, "Hint", buffer_text(&text));
    buffer_free(&text);
}

/* Packs and stalkers are placed afterwards, with the other dangers. */
static bool wants_placing(const Event *event)
{
    return event->kind == EVENT_KEY_SIGHTED || event->kind == EVENT_DOOR_SIGHTED ||
           event->kind == EVENT_SCENE_SIGHTED || event->kind == EVENT_SPAWNER_SIGHTED;
}

void plain_tell_events(Plain *plain, const Game *game, const EventList *events)
{
    FOR_EACH (event, *events) {
        if (event_is_action(event) || event->kind == EVENT_ROUND_ENDED ||
            event->kind == EVENT_BATTLE_ENDED)
            plain_end_line(plain);
        Id message = message_for(plain->content, event);
        if (!message)
            continue;
        size_t before = plain->line.length;
        message_write(&plain->line, game, plain->content, event,
                      message_of(plain->content, message)->text);
        if (wants_placing(event))
            plain_add(plain, " It is %s.", offset_words(game->world.party, event->at).text);
        if (plain->line.length > before)
            plain_add(plain, " ");
    }
    plain_end_line(plain);
    FOR_EACH (event, *events) {
        if (plain->hints)
            tell_hint(plain, game, event);
    }
}
