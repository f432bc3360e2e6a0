#include "base/event.h"

#include "base/memory.h"

#define NAMES(...)        \
    (const char *const[]) \
    {                     \
        __VA_ARGS__, NULL \
    }

static const EventSpec specs[EVENT_KIND_COUNT] = {
#define EVENT(constant, ...) [EVENT_##constant] = {.name = __VA_ARGS__},
#include "base/battle_events.def"
#include "base/map_events.def"
#include "base/run_events.def"
};

const EventSpec *event_spec(EventKind kind)
{
    return &specs[kind];
}

void events_grow(EventList *events)
{
    events->items = memory_grow(events->items, events->count, &events->capacity, sizeof(Event));
}

void events_free(EventList *events)
{
    free(events->items);
    *events = (EventList){0};
}

const Event *events_find(const EventList *events, EventKind kind)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == kind)
            return &events->items[i];
    }
    return NULL;
}
