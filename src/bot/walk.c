/* How the bots cross a floor. */
#include "bot/walker.h"

#include "view/look.h"

enum { FIT_TO_FIGHT = 60, FIT_FOR_AN_ELITE = 80 }; /* percents of life */
enum { CREEP_FROM = 5, NEAR = 4, DETOUR = 10 };    /* cells */
enum { RICH = 250 };                               /* gold */
enum { LONGEST_SIEGE = 14 };                       /* turns */

static bool travel(Walker *walker, TravelKind kind)
{
    TravelStep step = travel_step(&(Travel){.kind = kind}, walker->game, walker->content);
    return step.status == TRAVEL_GO && walker_try(walker, step.command);
}

/* Whether it would face an elite for its hoard. */
static bool robs(const Walker *walker)
{
    return !(walker->quirks & WITHOUT_FIGHTS) && walker->health >= FIT_FOR_AN_ELITE;
}

static Route route_to_door(const Walker *walker, const CellSet *open)
{
    Pos door;
    return look_way_out(walker->game, &door)
               ? path_to(open, walker->world->party, door, PATH_ANY_LENGTH)
               : (Route){0};
}

/* Through whatever stands in the way: to what is left to explore, and then to the door. */
static Route bold_route(const Walker *walker, bool explores)
{
    static const int cares[] = {AVOID_BODIES | AVOID_HAZARDS, AVOID_HAZARDS, 0};
    CellSet open;
    Route route = {0};
    for (int i = 0; i < COUNT_OF(cares) && !route.length; i++) {
        travel_ground(walker->game, walker->content, cares[i], &open);
        route = explores && cares[i] ? travel_explore_route(walker->game, &open, robs(walker))
                                     : (Route){0};
        if (!route.length)
            route = route_to_door(walker, &open);
    }
    /* Hot ground is explored over only when there is no other way on. */
    return route.length ? route : travel_explore_route(walker->game, &open, robs(walker));
}

/* Presses the explore, travel and attack keys, and steps by hand only where they will not go. */
Command traveller_step(const Game *game, const Content *content, int quirks)
{
    Walker walker = walker_in(game, content, quirks);
    if (walker_mend(&walker) || travel(&walker, TRAVEL_PACK) || travel(&walker, TRAVEL_EXPLORE) ||
        (game->world.has_key && travel(&walker, TRAVEL_DOOR)))
        return walker.command;
    Route route = bold_route(&walker, true);
    if (route.length)
        walker_try(&walker, (Command){COMMAND_MOVE, .dir = route.first});
    return walker.command;
}

/* Round what is watched where it can, and otherwise straight on. */
static Route wary_route(const Walker *walker)
{
    CellSet open;
    travel_ground(walker->game, walker->content, AVOID_ALL & ~AVOID_PACKS, &open);
    Route route = travel_explore_route(walker->game, &open, robs(walker));
    return route.length ? route : bold_route(walker, true);
}

Command greedy_step(const Game *game, const Content *content, int quirks)
{
    Walker walker = walker_in(game, content, quirks);
    Sighting seen[WORLD_MAX_ACTORS];
    if (walker_mend(&walker))
        return walker.command;
    /* A pack within reach is the best immediate damage. */
    if (!map_sightings(game, content, seen) || !seen[0].pack ||
        !walker_approach(&walker, seen[0].at, seen[0].stance == STANCE_ASLEEP ? NEAR : 1))
        walker_follow(&walker, wary_route(&walker));
    return walker.command;
}

static bool ward(Walker *walker)
{
    return !light_over(walker->world, walker->content, walker->world->party, LIGHT_REPELS).spell &&
           walker_cast(walker, LIGHT_REPELS);
}

/* The codex tells a player the same: darkness loses one kind, and a FireLight holds the other. */
static bool outwit(Walker *walker, const Sighting *stalker, int distance)
{
    const Mind *mind =
        mind_of(walker->content, stalker_of(walker->content, stalker->stalker)->mind);
    bool is_after_us = stalker->stance == STANCE_FOLLOWING || stalker->stance == STANCE_ATTACKING ||
                       stalker->stance == STANCE_AIMING;
    if (!is_after_us ||
        travel_danger(walker->game, walker->content, walker->world->party) >= DANGER_CERTAIN)
        return false;
    if (mind->held)
        return distance <= NEAR && ((!walker_timer(walker, LIGHT_REPELS).left && ward(walker)) ||
                                    field_repel(walker, stalker));
    return !lantern_is_off(walker->world) &&
           (walker_cast(walker, LIGHT_HIDES) || field_repel(walker, stalker));
}

/* One that carries nothing is worth no life, and to a rich party nor is any but an elite. */
static bool wants_fight(const Walker *walker, const Sighting *pack)
{
    bool is_elite = pack_of(walker->content, pack->pack)->rank == RANK_ELITE;
    Encounter told = walker_opening(walker, pack);
    return !(walker->quirks & WITHOUT_FIGHTS) && told.gold &&
           (is_elite || walker->game->party.gold < RICH) &&
           walker->health >= (is_elite ? FIT_FOR_AN_ELITE : FIT_TO_FIGHT);
}

static bool stalk(Walker *walker, const Sighting *pack, int distance)
{
    bool is_unaware = pack->stance <= STANCE_NOTICING || pack->stance == STANCE_DAZED;
    if (pack->stance == STANCE_FLEEING && walker_opening(walker, pack).hurt)
        return walker_approach(walker, pack->at, DETOUR);
    int dark = walker_timer(walker, LIGHT_HIDES).left;
    if (!is_unaware || distance > CREEP_FROM)
        return distance == 1 && pack->stance == STANCE_FOLLOWING &&
               walker_approach(walker, pack->at, 1);
    if (distance > 1 && field_soften(walker, pack))
        return true;
    if (distance == 1 || pack->stance == STANCE_ASLEEP || pack->stance == STANCE_DAZED)
        return walker_approach(walker, pack->at, NEAR);
    return dark ? walker_approach(walker, pack->at, dark)
                : distance <= NEAR && walker_cast(walker, LIGHT_HIDES);
}

/* The dark shakes off a pack that is still some way off. A party that will not fight shelters in a
 * ring until it can go dark. */
static bool evade(Walker *walker, const Sighting *pack, int distance)
{
    if (pack->stance != STANCE_NOTICING && pack->stance != STANCE_FOLLOWING)
        return false;
    Shining ring = light_over(walker->world, walker->content, walker->world->party, LIGHT_REPELS);
    bool shuns =
        (walker->quirks & WITHOUT_FIGHTS || walker->health < FIT_TO_FIGHT) &&
        !(walker->quirks & (WITHOUT_STEALTH | WITHOUT_LIGHTS)) &&
        walker_timer(walker, LIGHT_HIDES).wait <= LONGEST_SIEGE &&
        !world_is_stalked(walker->world) &&
        actor_is_repelled(walker->world, walker->content, &walker->world->actors[pack->actor]);
    if (distance > 1 && walker_cast(walker, LIGHT_HIDES))
        return true;
    if (shuns && distance > 1 && distance <= NEAR && !lantern_is_off(walker->world) &&
        (ring.left > 1 ? walker_try(walker, (Command){.kind = COMMAND_WAIT})
                       : walker_cast(walker, LIGHT_REPELS)))
        return true;
    if (distance == 1)
        return walker_approach(walker, pack->at, 1);
    return pack->stance == STANCE_FOLLOWING && distance < NEAR && !lantern_is_off(walker->world) &&
           field_repel(walker, pack);
}

static bool meet(Walker *walker, const Sighting *it)
{
    int distance = pos_distance(it->at, walker->world->party);
    if (!it->in_view)
        return false;
    if (it->stalker)
        return outwit(walker, it, distance);
    return (wants_fight(walker, it) ? stalk : evade)(walker, it, distance);
}

/* Puts out the lantern at the edge of watched ground. */
static bool creep(Walker *walker, Route route, const CellSet *quiet)
{
    Pos next = pos_step(walker->world->party, route.first);
    bool is_edge = route.length && world_seems_open(walker->world, walker->content, next) &&
                   !cells_hold(quiet, next) && !map_is_hunted(walker->game, walker->content);
    bool waits = walker->quirks & WITHOUT_FIGHTS && !lantern_is_off(walker->world) &&
                 walker_timer(walker, LIGHT_HIDES).wait;
    return (is_edge && (walker_cast(walker, LIGHT_HIDES) || waits)) || walker_follow(walker, route);
}

static bool press_on(Walker *walker)
{
    CellSet quiet;
    travel_ground(walker->game, walker->content, AVOID_ALL, &quiet);
    bool is_hunted = map_is_hunted(walker->game, walker->content);
    if (!is_hunted &&
        (field_gather(walker, &quiet, DETOUR) || field_open_vault(walker, &quiet, CREEP_FROM + 1)))
        return true;
    Route route = travel_explore_route(walker->game, &quiet, false);
    if (route.length)
        return walker_follow(walker, route);
    if (!is_hunted && field_open_vault(walker, &quiet, PATH_ANY_LENGTH))
        return true;
    Pos door;
    bool can_leave = look_way_out(walker->game, &door);
    route = bold_route(walker, !can_leave || walker->health >= FIT_TO_FIGHT);
    if (can_leave && pos_equal(route.goal, door) &&
        walker_follow(walker, route_to_door(walker, &quiet)))
        return true;
    return creep(walker, route, &quiet);
}

Command skilled_step(const Game *game, const Content *content, int quirks)
{
    Walker walker = walker_in(game, content, quirks);
    Sighting seen[WORLD_MAX_ACTORS];
    int count = map_sightings(game, content, seen);
    if (walker_mend(&walker))
        return walker.command;
    for (int i = 0; i < count; i++) {
        if (meet(&walker, &seen[i]))
            return walker.command;
    }
    press_on(&walker);
    return walker.command;
}
