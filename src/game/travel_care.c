#include "game/travel_care.h"

#include "game/map_query.h"

enum { CLOSE_BEHIND = 4, MOST_WAITS = 12 };

bool travel_is_pressed(const Game *game, const Content *content)
{
    const World *world = &game->world;
    FOR_EACH_ACTOR (actor, world) {
        if (actor_is_calm(actor) || actor->state == STATE_LOST ||
            !actor_sight(world, content, actor) ||
            !travel_watch(game, content, actor, AVOID_UNQUIET).berth)
            continue;
        int reach = max_int(CLOSE_BEHIND, actor_mind(world, content, actor)->throws.range);
        if (actor->in_view && (actor->pack || pos_distance(actor->at, world->party) <= reach))
            return true;
    }
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        if (map_sees_fireball(game, i))
            return true;
    }
    return false;
}

static const char dark_would_do[] = "a stalker is that way; go dark and try again, or wait",
                  stalker_ahead[] = "a stalker is that way; wait, or use a light or a token",
                  search_ahead[] = "something is searching for you that way";

static const char *way_barred_by(const Game *game, const Content *content, const Actor *actor)
{
    const World *world = &game->world;
    Id dark = light_spell_for(content, LIGHT_HIDES);
    if (!actor_is_known(actor))
        return search_ahead;
    if (actor->state == STATE_FOLLOWING || actor->state == STATE_ATTACK)
        return "that leads toward what is after you; use a light or a token, or back away";
    if (lantern_is_off(world) && actor_is_calm(actor))
        return "the dark would end in its sight; go on by hand, or back";
    if (actor->stalker && !actor_mind(world, content, actor)->dark_sight && dark &&
        !map_light_timer(game, content, dark).wait)
        return dark_would_do;
    return actor->stalker ? stalker_ahead
                          : "a pack is in the way; attack it, or go dark and creep by it by hand";
}

const char *travel_peril(const Game *game, const Content *content, Pos next, bool is_charging)
{
    const World *world = &game->world;
    CellSet unhurt;
    travel_ground(game, content, AVOID_HAZARDS, &unhurt);
    if (world_seems_open(world, content, next) && !cells_hold(&unhurt, next) &&
        cells_hold(&unhurt, world->party))
        return "the way on would burn you; it is yours to walk";
    if (travel_fireball_danger(game, content, next))
        return "a fireball is coming that way; step off its line";
    FOR_EACH_ACTOR (actor, world) {
        if (is_charging && actor->pack)
            continue;
        if (actor_is_known(actor) && pos_equal(actor->at, next) && !travel_can_pass(world, actor))
            return way_barred_by(game, content, actor);
        Watch watch = travel_watch(game, content, actor, is_charging ? AVOID_ALL : AVOID_UNQUIET);
        bool is_hunter = actor->in_view && !actor_is_calm(actor) && actor->state != STATE_LOST;
        if (watch.berth && (is_hunter || within_radius(watch.from, next, watch.berth)) &&
            pos_distance_squared(watch.from, next) < pos_distance_squared(watch.from, world->party))
            return way_barred_by(game, content, actor);
    }
    return NULL;
}

TravelStep travel_step_warily(const Travel *travel, const Game *game, const Content *content,
                              Dir dir, const CellSet *quiet)
{
    const World *world = &game->world;
    Pos next = pos_step(world->party, dir);
    int blocker = map_known_actor(game, next);
    bool is_pressed = travel_is_pressed(game, content);
    if (is_pressed && travel->steps)
        return travel_over(NULL);
    if (blocker < 0 && !world_seems_open(world, content, next))
        return travel_go(dir);
    if (cells_hold(quiet, next) && !is_pressed &&
        (blocker < 0 || travel_can_pass(world, &world->actors[blocker])))
        return travel_go(dir);
    const char *peril = travel_peril(game, content, next, false);
    bool is_safe_here = !is_pressed && cells_hold(quiet, world->party);
    bool will_pass = travel->kind != TRAVEL_RUN &&
                     (peril == dark_would_do || peril == stalker_ahead || peril == search_ahead);
    if (will_pass && is_safe_here && travel->waits < MOST_WAITS)
        return (TravelStep){TRAVEL_GO,
                            {.kind = COMMAND_WAIT},
                            .note = travel->waits ? NULL : "the way is watched, so you wait"};
    if (peril)
        return travel_over(peril);
    return travel->steps && is_safe_here ? travel_over("the way on is watched") : travel_go(dir);
}
