#include "game/travel_care.h"

#include "game/map_query.h"

enum { CLOSE_BEHIND = 4 };

/* A fireball is coming, or a pack that has the party's trail, or a stalker that has it and is
 * near, or within its throw; to a party that is leaving, only the next cell is near. */
static bool is_pressed(const Game *game, const Content *content, bool is_leaving)
{
    const World *world = &game->world;
    FOR_EACH_ACTOR (actor, world) {
        if (actor_is_calm(actor) || actor->state == STATE_LOST ||
            !actor_sight(world, content, actor) ||
            !travel_watch(game, content, actor, AVOID_UNQUIET).berth)
            continue;
        int reach =
            is_leaving ? 1 : max_int(CLOSE_BEHIND, actor_mind(world, content, actor)->throws.range);
        if (actor->in_view && (actor->pack || pos_distance(actor->at, world->party) <= reach))
            return true;
    }
    return map_fireball_is_coming(game);
}

bool travel_is_pressed(const Game *game, const Content *content)
{
    return is_pressed(game, content, false);
}

/* The turns left to the ring that the party stands in; 0 if a pack that it can see would walk in.
 */
static int shelter_left(const Game *game, const Content *content)
{
    const World *world = &game->world;
    FOR_EACH_ACTOR (actor, world) {
        if (actor->pack && actor->in_view && !actor_is_calm(actor) &&
            !actor_is_repelled(world, content, actor))
            return 0;
    }
    return light_over(world, content, world->party, LIGHT_REPELS).left;
}

bool travel_shelter_fails(const Game *game, const Content *content)
{
    return shelter_left(game, content) == 1 && map_is_hunted(game, content);
}

bool travel_is_exposed(const Game *game, const Content *content)
{
    return travel_shelter_fails(game, content) ||
           travel_danger(game, content, game->world.party) >= DANGER_STALKER ||
           (travel_is_pressed(game, content) && !shelter_left(game, content));
}

static bool has_the_trail(const Actor *actor)
{
    return actor->state == STATE_FOLLOWING || actor->state == STATE_ATTACK;
}

bool travel_trap_is_set(const Game *game, const Content *content)
{
    const World *world = &game->world;
    Shining light = light_over(world, content, world->party, LIGHT_REPELS);
    FOR_EACH_ACTOR (actor, world) {
        int distance = pos_distance(actor->at, world->party);
        if (actor->in_view && has_the_trail(actor) && !actor_is_harmless(actor) &&
            actor_mind(world, content, actor)->held && distance <= CLOSE_BEHIND + 1 &&
            light.left > 2 * distance)
            return !map_fireball_is_coming(game);
    }
    return false;
}

bool travel_trap_is_safe(const Game *game, const Content *content)
{
    FOR_EACH_ACTOR (actor, &game->world) {
        bool is_about = actor->in_view && actor->state != STATE_IDLE &&
                        pos_distance(actor->at, game->world.party) <= CLOSE_BEHIND;
        if (actor->pack && (has_the_trail(actor) || is_about) &&
            turns_until(&game->world, actor->pause_until) <= CLOSE_BEHIND &&
            !actor_is_repelled(&game->world, content, actor))
            return false;
    }
    return travel_trap_is_set(game, content);
}

static TravelStep barred_by(const World *world, const Actor *actor)
{
    if (!actor_is_known(actor))
        return travel_barred("something is searching for you that way", OBSTACLE_SEARCH, (Pos){0});
    return travel_barred_by(has_the_trail(actor) ? "that leads toward what is after you"
                            : actor->stalker     ? "a stalker is that way"
                                                 : "a pack is in the way",
                            world, actor);
}

/* A search ends, and a stalker that is not after the party drifts on; but the dark is too dear to
 * spend on waiting, and a corner is no shelter from one that is near enough to see round it. */
static bool is_worth_waiting_out(const World *world, const Content *content, TravelStep peril)
{
    const Actor *actor = &world->actors[peril.actor];
    return !lantern_is_off(world) &&
           (peril.obstacle == OBSTACLE_SEARCH ||
            (peril.obstacle == OBSTACLE_ACTOR && actor->stalker && !has_the_trail(actor) &&
             !within_radius(actor->at, world->party, actor_sight(world, content, actor) + 1)));
}

TravelStep travel_peril(const Game *game, const Content *content, Pos next, bool is_charging)
{
    const World *world = &game->world;
    CellSet unhurt;
    travel_ground(game, content, AVOID_HAZARDS, &unhurt);
    if (world_seems_open(world, content, next) && !cells_hold(&unhurt, next) &&
        cells_hold(&unhurt, world->party))
        return travel_barred("the way on would burn you", OBSTACLE_GROUND, next);
    if (travel_fireball_danger(game, content, next))
        return travel_barred("a fireball is coming that way", OBSTACLE_FIREBALL, (Pos){0});
    Pos stand = world_seems_open(world, content, next) ? next : world->party;
    FOR_EACH_ACTOR (actor, world) {
        if (is_charging && actor->pack)
            continue;
        if (actor_is_known(actor) && pos_equal(actor->at, next) && !travel_can_pass(world, actor))
            return barred_by(world, actor);
        int avoid = is_charging ? AVOID_ALL : AVOID_UNQUIET;
        if (actor_sulks(world, actor) && travel_is_watched_by(game, content, actor, avoid, stand) &&
            !travel_is_watched_by(game, content, actor, avoid, world->party))
            return barred_by(world, actor);
        Watch watch = travel_watch(game, content, actor, avoid);
        bool is_hunter = actor->in_view && !actor_is_calm(actor) && actor->state != STATE_LOST;
        if (watch.berth && is_hunter && actor->stalker && pos_distance(actor->at, stand) <= 1 &&
            travel_danger(game, content, stand) >= DANGER_STALKER)
            return barred_by(world, actor);
        if (watch.berth && (is_hunter || within_radius(watch.from, next, watch.berth)) &&
            pos_distance_squared(watch.from, next) < pos_distance_squared(watch.from, world->party))
            return barred_by(world, actor);
    }
    return travel_over(NULL);
}

TravelStep travel_step_warily(const Travel *travel, const Game *game, const Content *content,
                              Dir dir, const CellSet *quiet)
{
    const World *world = &game->world;
    Pos next = pos_step(world->party, dir);
    int blocker = map_known_actor(game, next);
    bool is_hurried = travel_is_pressed(game, content);
    if (travel->kind != TRAVEL_RUN && travel->waits < MOST_WAITS &&
        travel_fireball_danger(game, content, next) && !travel_danger(game, content, world->party))
        return travel_wait(travel, "you let the fireball pass");
    /* The party outwalks a stalker that only trails it. */
    if (is_hurried && travel->steps &&
        (is_pressed(game, content, true) || travel_danger(game, content, next)))
        return travel_over(NULL);
    if (blocker < 0 && !world_seems_open(world, content, next) &&
        (pos_equal(next, world->map.door) ||
         travel_danger(game, content, world->party) < DANGER_STALKER))
        return travel_go(dir);
    if (cells_hold(quiet, next) && !is_hurried &&
        (blocker < 0 || travel_can_pass(world, &world->actors[blocker])))
        return travel_go(dir);
    TravelStep peril = travel_peril(game, content, next, false);
    bool is_safe_here = !is_hurried && cells_hold(quiet, world->party);
    if (travel->kind != TRAVEL_RUN && is_worth_waiting_out(world, content, peril) && is_safe_here &&
        travel->waits < MOST_WAITS)
        return travel_wait(travel, "the way is watched, so you wait");
    peril.dir = dir;
    if (peril.note)
        return peril;
    return travel->steps && is_safe_here ? travel_over("the way on is watched") : travel_go(dir);
}
