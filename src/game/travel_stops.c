/* Which events cut a journey short. */
#include "game/travel_care.h"

#include "world/actor.h"
#include "world/lights.h"

/* Sorts of news, as bits. */
enum {
    PERIL = 1,
    CHASE = 2, /* by a stalker, which a retreat expects */
    PACK_STIRS = 4,
    FAR_STALKER = 8,
    LEAP = 16, /* which falls short of a party that keeps walking */
    PACK_SEEN = 512,
    DANGER = PERIL | PACK_SEEN | CHASE | LEAP | PACK_STIRS | FAR_STALKER,
    ERRAND_SIGHTED = 32,
    WAY_OUT = 64,
    LANTERN = 128,
    PUZZLE = 256,
    FIND = ERRAND_SIGHTED | WAY_OUT | LANTERN | PUZZLE,
};
enum { STALKER_NEARBY = 6 };

static int news_of(EventKind kind)
{
    switch (kind) {
    case EVENT_STALKER_SIGHTED:
    case EVENT_STALKER_FOLLOWING:
    case EVENT_FIREBALL_THROWN:
        return CHASE;
    case EVENT_PACK_SIGHTED:
        return PACK_SEEN;
    case EVENT_STALKER_TOUCHED:
    case EVENT_FIREBALL_HIT:
    case EVENT_GROUND_HURT:
    case EVENT_PACK_ROUSED:
    case EVENT_SPAWNER_STIRRED:
    case EVENT_FLOOR_ENTERED:
    case EVENT_FLOOR_RESTARTED:
        return PERIL;
    case EVENT_STALKER_AIMED:
        return LEAP;
    case EVENT_PACK_NOTICING:
    case EVENT_PACK_FOLLOWING:
        return PACK_STIRS;
    case EVENT_KEY_SIGHTED:
    case EVENT_SCENE_SIGHTED:
        return ERRAND_SIGHTED;
    case EVENT_KEY_FOUND:
    case EVENT_DOOR_SIGHTED:
        return WAY_OUT;
    case EVENT_VAULT_SIGHTED:
        return PUZZLE;
    case EVENT_LANTERN_ON:
        return LANTERN;
    default:
        return 0;
    }
}

static bool stops_for(int news, const Game *after, const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        bool is_far_off = event->kind == EVENT_STALKER_SIGHTED &&
                          pos_distance(event->at, after->world.party) > STALKER_NEARBY;
        if (news & (is_far_off ? FAR_STALKER : news_of(event->kind)) && !event->unseen)
            return true;
    }
    return after->phase != PHASE_MAP;
}

/* Two packs may be of one kind, and a pack may have moved on since its event. */
static bool is_of(const Event *event, const World *world, int pack)
{
    enum { STRIDE = 2 };
    int there = actor_at(world, event->at);
    return event->subject == world->actors[pack].pack &&
           (there < 0 ? pos_distance(event->at, world->actors[pack].at) <= STRIDE : there == pack);
}

static bool meets_another(int pack, const World *world, const EventList *events)
{
    FOR_EACH (event, *events) {
        if (news_of(event->kind) & (PACK_STIRS | PACK_SEEN) && !event->unseen &&
            !is_of(event, world, pack))
            return true;
    }
    return false;
}

bool travel_alarms(const Game *after, const EventList *events)
{
    return stops_for(DANGER, after, events);
}

bool travel_stops(const Game *after, const EventList *events)
{
    return stops_for(DANGER | FIND, after, events);
}

bool travel_pauses(const Travel *travel, const Game *after, const EventList *events)
{
    const World *world = &after->world;
    bool can_leave = world->has_key && world_has_seen(world, world->map.door);
    /* Every journey but a run keeps out of a stalker's sight by itself. */
    const int near_danger = DANGER & ~FAR_STALKER & ~LEAP;
    switch (travel->kind) {
    case TRAVEL_RUN:
        return stops_for(DANGER | FIND, after, events);
    case TRAVEL_AWAY:
        return stops_for(PERIL | PACK_SEEN | LEAP, after, events);
    case TRAVEL_PACK:
        return stops_for(PERIL | CHASE | LEAP, after, events) ||
               ((travel->is_players ||
                 pos_distance(world->actors[travel->pack].at, world->party) > LAST_DASH) &&
                meets_another(travel->pack, world, events));
    case TRAVEL_EXPLORE:
        return stops_for(near_danger | LANTERN | PUZZLE | (can_leave ? WAY_OUT : 0), after, events);
    default:
        return stops_for(near_danger, after, events);
    }
}
