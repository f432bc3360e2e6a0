#include "record/event_text.h"

#include "base/text.h"
#include "record/line.h"

#include <string.h>

/* Screens put an event's numbers into units and scale them, so they are held to just above the
 * largest blow that the rules can deal. */
enum { LARGEST_NUMBER = 3000000 };

#define MEMBER(name, type, member, kind) ((EventMember){name, type, offsetof(Event, member), kind})

int event_members(EventKind kind, EventMember members[EVENT_MAX_MEMBERS])
{
    const EventSpec *spec = event_spec(kind);
    int count = 0;
    if (spec->actor)
        members[count++] = MEMBER("actor", MEMBER_UNIT, actor, KIND_NONE);
    if (spec->target)
        members[count++] = MEMBER("target", MEMBER_UNIT, target, KIND_NONE);
    if (spec->subject)
        members[count++] = MEMBER(kind_name(spec->subject), MEMBER_ID, subject, spec->subject);
    if (spec->object)
        members[count++] = MEMBER(kind_name(spec->object), MEMBER_ID, object, spec->object);
    if (spec->amount)
        members[count++] = MEMBER(spec->amount, MEMBER_NUMBER, amount, KIND_NONE);
    if (spec->extra)
        members[count++] = MEMBER(spec->extra, MEMBER_NUMBER, extra, KIND_NONE);
    if (spec->detail)
        members[count++] = MEMBER(spec->detail, MEMBER_NAME, detail, KIND_NONE);
    if (spec->at) {
        members[count++] = MEMBER("x", MEMBER_NUMBER, at.x, KIND_NONE);
        members[count++] = MEMBER("y", MEMBER_NUMBER, at.y, KIND_NONE);
    }
    return count;
}

void event_write(Buffer *out, const Event *event, const Content *content)
{
    const EventSpec *spec = event_spec(event->kind);
    EventMember members[EVENT_MAX_MEMBERS];
    int count = event_members(event->kind, members);
    buffer_add(out, spec->name);
    for (const EventMember *member = members; member < members + count; member++) {
        int value = event_member(event, member);
        if (!value)
            continue;
        buffer_add_char(out, ' ');
        buffer_add(out, member->name);
        buffer_add_char(out, '=');
        if (member->type == MEMBER_ID)
            buffer_add(out, content_id(content, member->kind, value));
        else if (member->type == MEMBER_NAME)
            buffer_add(out, spec->details[value]);
        else
            buffer_add_int(out, value);
    }
    if (event->unseen)
        buffer_add(out, " unseen");
}

static bool read_member(Event *event, const EventMember *member, const Content *content,
                        const char *text)
{
    int *value = (int *)((char *)event + member->offset);
    switch (member->type) {
    case MEMBER_ID:
        *value = content_find(content, member->kind, text);
        return *value != 0;
    case MEMBER_NAME:
        *value = text_index(event_spec(event->kind)->details, text);
        return *value >= 0;
    case MEMBER_UNIT:
        return word_to_int(text, value) && *value >= 0 && *value < UNIT_COUNT;
    case MEMBER_NUMBER:
        break;
    }
    if (!word_to_int(text, value))
        return false;
    *value = clamp_int(*value, -LARGEST_NUMBER, LARGEST_NUMBER);
    return true;
}

static OutcomeRead read_members(Event *event, const Content *content, char *words, Error *error)
{
    EventMember members[EVENT_MAX_MEMBERS];
    int count = event_members(event->kind, members);
    for (char *name; *(name = word_cut(&words));) {
        if (word_is(name, "unseen")) {
            event->unseen = true;
            continue;
        }
        const char *value = word_cut_at(name, '=');
        value = value ? value : "";
        int index = 0;
        while (index < count && !word_is(name, members[index].name))
            index++;
        if (index < count && read_member(event, &members[index], content, value))
            continue;
        error_set(error, STATUS_USAGE, "the event %s cannot have %.40s=%.60s",
                  event_spec(event->kind)->name, name, value);
        return index < count ? OUTCOME_MALFORMED : OUTCOME_UNKNOWN;
    }
    event->at = position_clamp(event->at);
    return OUTCOME_READ;
}

OutcomeRead event_read(Event *event, const Content *content, char *words, Error *error)
{
    const char *name = word_cut(&words);
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const char *known = event_spec(kind)->name;
        if (word_is(name, known)) {
            *event = (Event){.kind = kind};
            return read_members(event, content, words, error);
        }
    }
    error_set(error, STATUS_USAGE, "there is no event '%.60s'", name);
    return OUTCOME_UNKNOWN;
}
