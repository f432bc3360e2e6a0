#include "view/round.h"

#include "base/memory.h"

#include <string.h>

bool event_is_action(const Event *event)
{
    EventKind kind = event->kind;
    return kind == EVENT_CAST || kind == EVENT_WELDED || kind == EVENT_USED ||
           kind == EVENT_ATTACKED || kind == EVENT_FAMILIAR_ACTED || kind == EVENT_GUARDED ||
           kind == EVENT_SKIPPED;
}

bool event_starts_passage(const Event *event)
{
    return event_is_action(event) || event->kind == EVENT_ROUND_ENDED ||
           event->kind == EVENT_BATTLE_BEGAN || event->kind == EVENT_BATTLE_ENDED;
}

bool event_is_of_map(const Event *event)
{
    static const bool kinds[EVENT_KIND_COUNT] = {
#define EVENT(constant, ...) [EVENT_##constant] = true,
#include "base/map_events.def"
#undef EVENT
    };
    return kinds[event->kind];
}

bool event_is_on_show(const Event *event)
{
    switch (event->kind) {
    case EVENT_KEY_SIGHTED:
    case EVENT_DOOR_SIGHTED:
    case EVENT_SCENE_SIGHTED:
    case EVENT_SPAWNER_SIGHTED:
    case EVENT_CACHE_SIGHTED:
    case EVENT_PACK_SIGHTED:
    case EVENT_STALKER_SIGHTED:
    case EVENT_STALKER_AIMED:
    case EVENT_STALKER_FREED:
        return true;
    default:
        return false;
    }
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

typedef struct {
    Game game;
    EventList events;
    Battle *moments;
    int most;
} Rehearsal;

static void keep_moment(void *context)
{
    Rehearsal *rehearsal = context;
    if (rehearsal->events.count <= rehearsal->most)
        rehearsal->moments[rehearsal->events.count - 1] = rehearsal->game.battle;
}

static bool plays_the_same(Battle *moments, const Content *content, const Game *before,
                           Command command, const EventList *events)
{
    Rehearsal *rehearsal = memory_new(sizeof *rehearsal);
    rehearsal->game = *before;
    rehearsal->events = (EventList){.witness = keep_moment, .context = rehearsal};
    rehearsal->moments = moments;
    rehearsal->most = events->count;
    game_step(&rehearsal->game, content, command, &rehearsal->events);
    bool same = rehearsal->events.count == events->count;
    for (int i = 0; same && i < events->count; i++) {
        const Event *told = &events->items[i], *found = &rehearsal->events.items[i];
        same = told->kind == found->kind && told->amount == found->amount &&
               told->subject == found->subject;
    }
    events_free(&rehearsal->events);
    free(rehearsal);
    return same;
}

static void follow_event(Battle *battle, const Battle *after, const Event *event)
{
    const EventSpec *spec = event_spec(event->kind);
    if (event->kind == EVENT_BATTLE_BEGAN)
        *battle = *after;
    if (!spec->target || event->target == NO_UNIT)
        return;
    Unit *unit = &battle->units[event->target];
    if (spec->subject == KIND_ENEMY)
        unit->enemy = event->subject;
    if (spec->extra && strcmp(spec->extra, "life") == 0)
        unit->life = event->extra;
}

Battle *round_moments(const Content *content, const Game *before, Command command,
                      const Game *after, const EventList *events)
{
    Battle *moments = memory_new(sizeof(Battle) * (size_t)events->count);
    if (plays_the_same(moments, content, before, command, events))
        return moments;
    for (int i = 0; i < events->count; i++) {
        moments[i] = i ? moments[i - 1] : before->battle;
        follow_event(&moments[i], &after->battle, &events->items[i]);
    }
    return moments;
}
