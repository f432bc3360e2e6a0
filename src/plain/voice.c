/* How plain play speaks: whole sentences, and no symbols that a screen reader would stumble on. */
#include "base/text.h"
#include "game/message.h"
#include "plain/plain.h"
#include "view/round.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static void add_formatted(Plain *plain, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

static void add_formatted(Plain *plain, const char *format, va_list arguments)
{
    char text[2 * DATA_MAX_LINE];
    vsnprintf(text, sizeof text, format, arguments);
    buffer_add(&plain->line, text);
}

void plain_add(Plain *plain, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(plain, format, arguments);
    va_end(arguments);
}

void plain_say(Plain *plain, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(plain, format, arguments);
    va_end(arguments);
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
        printf("%.*s\n", length, text);
    }
    buffer_truncate(line, 0);
}

void plain_add_count(Plain *plain, int count, const char *thing)
{
    plain_add(plain, "%d %s%s", count, thing, count == 1 ? "" : "s");
}

void plain_say_page(Plain *plain, Pager *page)
{
    static const struct {
        const char *shown, *spoken;
        bool after_number;
    } swaps[] = {
        {"•\t", "", false}, {"  ", ", ", false}, {"/", " of ", true}, {"mp ", " mana. ", true}};
    const char *start = buffer_text(&page->text);
    for (const char *text = start; *text;) {
        bool after_number = text > start && isdigit((unsigned char)text[-1]);
        int i = 0;
        while (i < COUNT_OF(swaps) && (strncmp(text, swaps[i].shown, strlen(swaps[i].shown)) != 0 ||
                                       (swaps[i].after_number && !after_number)))
            i++;
        if (*text == '\n' || strncmp(text, "  \n", 3) == 0)
            plain_end_line(plain);
        else if (i < COUNT_OF(swaps))
            buffer_add(&plain->line, swaps[i].spoken);
        else
            buffer_add_char(&plain->line, *text);
        text += i < COUNT_OF(swaps) ? strlen(swaps[i].shown) : 1;
    }
    plain_end_line(plain);
    pager_free(page);
}

/* Actions in square brackets are named as the commands are. */
void plain_say_hint(Plain *plain, const char *heading, const char *text)
{
    plain_add(plain, "%s: ", heading);
    for (; *text; text++) {
        if (strncmp(text, "Press [", strlen("Press [")) == 0) {
            plain_add(plain, "Type");
            text += strlen("Press");
        }
        buffer_add_char(&plain->line, (char)(*text == '[' || *text == ']' ? '"' : *text));
    }
    plain_end_line(plain);
}

static void tell_hint(Plain *plain, const Game *game, const Event *event)
{
    const Message *message = message_of(plain->content, message_for(plain->content, event));
    if (!message->hint || !*message->hint ||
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
        if (wants_placing(event)) {
            plain_add(plain, " It is ");
            plain_add_offset(plain, game->world.party, event->at);
            plain_add(plain, ".");
        }
        if (plain->line.length > before)
            plain_add(plain, " ");
    }
    plain_end_line(plain);
    FOR_EACH (event, *events) {
        if (plain->hints)
            tell_hint(plain, game, event);
    }
}
