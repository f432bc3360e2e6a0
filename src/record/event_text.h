/* event_text.h - events by name: `= event cast actor=0 target=3 spell=icicle style=fast`. */
#ifndef RECORD_EVENT_TEXT_H
#define RECORD_EVENT_TEXT_H

#include "record/state.h"

typedef enum { MEMBER_UNIT, MEMBER_ID, MEMBER_NUMBER, MEMBER_NAME } MemberType;

/* One of the ints that a kind of event uses. */
typedef struct {
    const char *name;
    MemberType type;
    size_t offset;
    Kind kind; /* of an id */
} EventMember;

enum { EVENT_MAX_MEMBERS = 9 };

/* Returns how many. A position is the two members x and y. */
int event_members(EventKind kind, EventMember members[EVENT_MAX_MEMBERS]);

static inline int event_member(const Event *event, const EventMember *member)
{
    return *(const int *)((const char *)event + member->offset);
}

/* What follows `= event `. Members that are zero are left out. */
void event_write(Buffer *out, const Event *event, const Content *content);

/* Holds every member to what is safe to show. */
OutcomeRead event_read(Event *event, const Content *content, char *words, Error *error);

#endif
