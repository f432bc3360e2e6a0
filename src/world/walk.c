/* Single steps of packs and stalkers, and what happens when one reaches the party. */
#include "world/turn.h"

#include "world/lights.h"
#include "world/path.h"

/* Packs keep out of hazards too. */
static bool is_barred(const MapTurn *turn, const Actor *actor, Pos cell)
{
    const World *world = turn->world;
    return (actor->pack && cells_hold(&world->derived.hazards, cell)) ||
           (actor_is_repelled(world, turn->content, actor) &&
            light_over(world, turn->content, cell, LIGHT_REPELS).spell);
}

static bool is_vacant(const MapTurn *turn, const Actor *actor, Pos cell)
{
    const World *world = turn->world;
    return map_holds(&world->map, cell) &&
           (cells_hold(&world->derived.walkable, cell) ||
            actor_mind(world, turn->content, actor)->ghostly) &&
           !pos_equal(cell, world->party) && actor_at(world, cell) < 0;
}

bool walk_is_free(const MapTurn *turn, const Actor *actor, Pos cell)
{
    return is_vacant(turn, actor, cell) && !is_barred(turn, actor, cell);
}

void touch_party(const MapTurn *turn, Actor *actor)
{
    World *world = turn->world;
    if (actor->pack) {
        if (turn->outcome->kind != OUTCOME_NONE)
            return;
        actor->state = STATE_ATTACK;
        turn->outcome->kind = OUTCOME_PACK;
        turn->outcome->index = (int)(actor - world->actors);
        return;
    }
    const Stalker *stalker = stalker_of(turn->content, actor->stalker);
    turn_tell(turn, (Event){EVENT_STALKER_TOUCHED, .subject = actor->stalker, .at = actor->at});
    turn_harm(turn, actor->stalker, stalker->harm, stalker->drain);
    actor->state = STATE_IDLE;
    actor->pause = PAUSE_DAZED;
    actor->pause_until = world->turn + mind_of(turn->content, stalker->mind)->recovers;
    actor->until = actor->pause_until;
}

/* A way that keeps out of all that bars it; none when nothing has been put in its way. */
static Route route_round(const MapTurn *turn, const Actor *actor, bool is_repelled, Pos goal)
{
    enum { DETOUR = 8 };
    const World *world = turn->world;
    Shining placed[SHINING_MAX];
    int count = is_repelled ? lights_placed(world, turn->content, placed) : 0;
    if (!count && !(actor->pack && world->patches.count))
        return (Route){0};
    CellSet open = world->derived.walkable;
    if (actor->pack)
        cells_subtract(&open, &world->derived.hazards, world->map.height);
    for (const Shining *it = placed; it < placed + count; it++) {
        if (it->spell->repels)
            cells_remove_square(&open, it->at, it->spell->shine->reach);
    }
    return path_to(&open, actor->at, goal, pos_distance(actor->at, goal) + DETOUR);
}

static Route route_for(const MapTurn *turn, const Actor *actor, Pos goal)
{
    const World *world = turn->world;
    const Mind *mind = actor_mind(world, turn->content, actor);
    if (mind->ghostly)
        return (Route){pos_distance(actor->at, goal), goal, dir_toward(actor->at, goal)};
    Route route = route_round(turn, actor, actor_is_repelled(world, turn->content, actor), goal);
    return route.length ? route
                        : path_to(&world->derived.walkable, actor->at, goal, PATH_ANY_LENGTH);
}

/* Changes places with a calm actor that is idle or coming the other way, so corridors never jam. */
static bool squeeze_past(const MapTurn *turn, Actor *actor, Pos cell)
{
    int index = actor_at(turn->world, cell);
    Actor *other = index >= 0 ? &turn->world->actors[index] : NULL;
    if (!other || !actor_is_calm(other) || other->pause != PAUSE_NONE ||
        !cells_hold(&turn->world->derived.walkable, actor->at) ||
        !cells_hold(&turn->world->derived.walkable, cell))
        return false;
    if (other->state == STATE_IDLE)
        other->until = turn->world->turn;
    else if (!pos_equal(pos_step(cell, route_for(turn, other, other->goal).first), actor->at))
        return false;
    other->at = actor->at;
    other->remembered = false;
    actor->at = cell;
    return true;
}

bool walk_toward(const MapTurn *turn, Actor *actor, Pos goal)
{
    Route route = route_for(turn, actor, goal);
    if (!route.length)
        return false;
    Pos next = pos_step(actor->at, route.first);
    if (is_barred(turn, actor, next))
        return false;
    if (pos_equal(next, turn->world->party)) {
        touch_party(turn, actor);
        return true;
    }
    static const int swerves[] = {0, 1, DIR_COUNT - 1};
    for (int i = 0; i < (route.length > 1 ? COUNT_OF(swerves) : 1); i++) {
        next = pos_step(actor->at, (route.first + swerves[i]) % DIR_COUNT);
        if (walk_is_free(turn, actor, next)) {
            actor->at = next;
            return true;
        }
    }
    return route.length > 1 && squeeze_past(turn, actor, pos_step(actor->at, route.first));
}

/* From inside what bars it, any step out comes first, and then any step away. */
bool walk_away(const MapTurn *turn, Actor *actor, Pos danger)
{
    enum { GETS_OUT = 1 << 20 };
    Pos from = actor->at;
    bool is_inside = is_barred(turn, actor, from);
    int best = pos_distance_squared(from, danger);
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Pos next = pos_step(from, dir);
        if (!(is_inside ? is_vacant : walk_is_free)(turn, actor, next))
            continue;
        int worth = pos_distance_squared(next, danger) +
                    (is_inside && !is_barred(turn, actor, next) ? GETS_OUT : 0);
        if (worth > best) {
            best = worth;
            actor->at = next;
        }
    }
    return !pos_equal(from, actor->at);
}
