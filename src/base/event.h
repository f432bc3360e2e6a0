/* event.h - what happened during a command, as values. Screens animate them, messages are made
 * from them, and recordings and JSON carry them by name. */
#ifndef BASE_EVENT_H
#define BASE_EVENT_H

#include "base/geometry.h"
#include "base/id.h"

#include <string.h>

/* Each row of a .def file is EVENT(CONSTANT, the members of its EventSpec). */
typedef enum {
#define EVENT(constant, ...) EVENT_##constant,
#include "base/battle_events.def"
#include "base/map_events.def"
#include "base/run_events.def"
#undef EVENT
    EVENT_KIND_COUNT
} EventKind;

/* The members that a kind does not use are zero. */
typedef struct {
    EventKind kind;
    int actor, target; /* units: wizards 0 to 2, then the enemies */
    Id subject, object;
    int amount, extra;
    int detail;
    Pos at;
    bool unseen; /* the player did not perceive it; last, since padding follows it */
} Event;

static inline bool event_equal(const Event *a, const Event *b)
{
    return !memcmp(a, b, offsetof(Event, unseen)) && a->unseen == b->unseen;
}

/* Which members a kind uses, and their names in recordings and JSON. */
typedef struct {
    const char *name;
    bool actor, target, at;
    Kind subject, object;       /* these are named after their kind: "spell" */
    const char *amount, *extra; /* NULL when unused */
    const char *detail;
    const char *const *details; /* the names of its values, ending in NULL */
} EventSpec;

const EventSpec *event_spec(EventKind kind);

/* A zeroed list is empty. It grows rather than dropping an event. */
typedef struct {
    Event *items;
    int count, capacity;
    void (*witness)(void *context); /* called after each is added; may be NULL */
    void *context;
} EventList;

void events_grow(EventList *events);
void events_free(EventList *events);

/* Does nothing when events is NULL, as when a bot looks ahead. */
static inline void events_add(EventList *events, Event event)
{
    if (!events)
        return;
    if (events->count == events->capacity)
        events_grow(events);
    events->items[events->count++] = event;
    if (events->witness)
        events->witness(events->context);
}

/* The first event of a kind, or NULL. */
const Event *events_find(const EventList *events, EventKind kind);

#endif
