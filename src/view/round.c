#include "view/round.h"

bool event_is_action(const Event *event)
{
    EventKind kind = event->kind;
    return kind == EVENT_CAST || kind == EVENT_WELDED || kind == EVENT_USED ||
           kind == EVENT_ATTACKED || kind == EVENT_FAMILIAR_ACTED || kind == EVENT_GUARDED ||
           kind == EVENT_SKIPPED;
}

bool event_breaks_guard(const Event *event)
{
    return event->kind == EVENT_STATUS_LOST && event->detail == LOSS_BROKEN;
}

const Ability *event_ability(const Content *content, const Event *event)
{
    switch (event_spec(event->kind)->subject) {
    case KIND_SPELL:
        return &spell_of(content, event->subject)->ability;
    case KIND_ITEM:
        return &item_of(content, event->subject)->ability;
    case KIND_MOVE:
        return &move_of(content, event->subject)->ability;
    default:
        return NULL;
    }
}
