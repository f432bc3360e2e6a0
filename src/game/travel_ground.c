/* Where the player knows it is possible, and safe, to walk. */
#include "game/travel_care.h"

#include "game/map_query.h"
#include "world/throw.h"

#include <string.h>

enum { HAZARD_WARNING_TURNS = 3, SULK_WARNING_TURNS = 5 };

static int avoidance_of(const Actor *actor)
{
    if (actor->stalker)
        return AVOID_STALKERS;
    return actor->state == STATE_IDLE ? AVOID_SLEEPERS : AVOID_PACKS;
}

Watch travel_watch(const Game *game, const Content *content, const Actor *actor, int avoid)
{
    const World *world = &game->world;
    if (!actor_is_known(actor)) {
        bool is_feared = avoid & AVOID_LATER && !actor_is_calm(actor) && !actor->is_roused;
        return (Watch){actor->last_seen, is_feared ? actor_lit_sight(world, content, actor) : 0};
    }
    if ((turns_until(world, actor->pause_until) > 1 && actor->pause != PAUSE_NOTICING) ||
        actor_is_outclassed(world, content, actor, game->party.level))
        return (Watch){actor->at, 0};
    int sight = (avoid & AVOID_LATER ? actor_lit_sight : actor_sight)(world, content, actor);
    /* One that only naps may wake as the party goes by, and one that sulks may leave off. */
    const Mind *mind = actor_mind(world, content, actor);
    int sulks = actor_sulks(world, actor);
    if (avoid & AVOID_LATER &&
        ((actor_is_asleep(actor) && mind->idles.high) || (sulks && sulks <= SULK_WARNING_TURNS)))
        sight = max_int(sight, mind->sight);
    int margin = actor->stalker || actor->state != STATE_IDLE;
    return (Watch){actor->at, min_int(sight + margin, FOV_MAX_RADIUS)};
}

/* A sulker's berth is so narrow that one step of its own, aslant or round a corner, would cross it.
 */
static void remove_glimpsed(const World *world, const Content *content, const Actor *actor,
                            CellSet *open)
{
    int sight = actor_sight(world, content, actor);
    for (Dir dir = 0; dir < DIR_COUNT && sight; dir++) {
        Actor there = *actor;
        there.at = pos_step(actor->at, dir);
        if (!map_holds(&world->map, there.at) || !(actor_mind(world, content, actor)->ghostly ||
                                                   world_seems_open(world, content, there.at)))
            continue;
        View glimpsed;
        actor_view(world, content, &there, sight, &glimpsed);
        cells_remove_view(open, &glimpsed);
    }
}

static void remove_watched(const Game *game, const Content *content, const Actor *actor, int avoid,
                           CellSet *open)
{
    Watch watch = travel_watch(game, content, actor, avoid);
    if (!watch.berth)
        return;
    if (!actor_is_calm(actor) && !(avoid & AVOID_LATER)) {
        cells_remove_square(open, actor->at, 1);
        return;
    }
    Actor there = *actor;
    there.at = watch.from;
    View watched;
    actor_view(&game->world, content, &there, watch.berth, &watched);
    cells_remove_view(open, &watched);
    if (actor_sulks(&game->world, actor))
        remove_glimpsed(&game->world, content, actor, open);
}

bool travel_is_watched_by(const Game *game, const Content *content, const Actor *actor, int avoid,
                          Pos cell)
{
    CellSet unwatched = {0};
    cells_add(&unwatched, cell);
    remove_watched(game, content, actor, avoid, &unwatched);
    return !cells_hold(&unwatched, cell);
}

bool travel_can_pass(const World *world, const Actor *actor)
{
    return actor_is_harmless(actor) && actor->pause != PAUSE_FLEEING &&
           turns_until(world, actor->pause_until) > 2;
}

void travel_ground(const Game *game, const Content *content, int avoid, CellSet *open)
{
    const World *world = &game->world;
    world_known_ground(world, content, open);
    if (avoid & AVOID_HAZARDS) {
        CellSet hazards;
        memset(hazards.rows, 0, world->map.height * sizeof hazards.rows[0]);
        world_add_hazards(world, content, HAZARD_WARNING_TURNS, &hazards);
        cells_subtract(open, &hazards, world->map.height);
    }
    FOR_EACH_ACTOR (actor, world) {
        if (avoid & AVOID_BODIES && actor_is_known(actor) && !travel_can_pass(world, actor) &&
            (actor->state != STATE_PATROLLING || actor->pause))
            cells_remove(open, actor->at);
        if (avoid & avoidance_of(actor))
            remove_watched(game, content, actor, avoid, open);
    }
}

void travel_unseen(const Game *game, CellSet *unseen)
{
    const World *world = &game->world;
    uint64_t on_map[CELL_SET_WORDS];
    for (int word = 0; word < CELL_SET_WORDS; word++) {
        int bits = clamp_int(world->map.width - 64 * word, 0, 64);
        on_map[word] = bits == 64 ? ~UINT64_C(0) : (UINT64_C(1) << bits) - 1;
    }
    int height = world->map.height;
    for (int y = 0; y < height; y++) {
        for (int word = 0; word < CELL_SET_WORDS; word++)
            unseen->rows[y][word] = ~world->seen.rows[y][word] & on_map[word];
    }
    memset(unseen->rows + height, 0, (MAP_MAX_HEIGHT - height) * sizeof unseen->rows[0]);
}

void travel_add_unseen(const Game *game, CellSet *open)
{
    CellSet unseen;
    travel_unseen(game, &unseen);
    cells_join(open, &unseen, game->world.map.height);
}

static int fireball_danger(const World *world, const Content *content, const Fireball *fireball,
                           Pos cell)
{
    int speed = stalker_of(content, fireball->stalker)->fireball_speed;
    for (int further = fireball_range(world, content, fireball); further >= 0; further--) {
        if (pos_equal(fireball_cell(fireball, further), cell))
            return further <= speed ? DANGER_CERTAIN : DANGER_PACK;
    }
    return 0;
}

int travel_fireball_danger(const Game *game, const Content *content, Pos cell)
{
    int danger = 0;
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        if (map_sees_fireball(game, i))
            danger += fireball_danger(&game->world, content, &game->world.fireballs[i], cell);
    }
    return danger;
}

static int actor_danger(const World *world, const Content *content, const Actor *actor, Pos cell)
{
    const Mind *mind = actor_mind(world, content, actor);
    int touch = actor->stalker ? DANGER_STALKER : DANGER_PACK;
    if (pos_equal(actor->at, cell))
        return actor_is_harmless(actor) ? 0 : touch;
    if (turns_until(world, actor->pause_until) > 1 ||
        ((actor_is_repelled(world, content, actor) || mind->held) &&
         light_over(world, content, cell, LIGHT_REPELS).spell))
        return 0;
    if (actor->pause == PAUSE_AIMING && pos_equal(actor->goal, cell))
        return DANGER_CERTAIN;
    if (pos_distance(actor->pause == PAUSE_AIMING ? actor->goal : actor->at, cell) >
        actor_reach(world, content, actor))
        return 0;
    return touch;
}

int travel_danger(const Game *game, const Content *content, Pos cell)
{
    const World *world = &game->world;
    if (!map_holds(&world->map, cell))
        return 0;
    int danger = travel_fireball_danger(game, content, cell);
    if (world->patches.count || cells_hold(&world->derived.hazards, cell)) {
        CellSet hazards = {0};
        world_add_hazards(world, content, 1, &hazards);
        danger += DANGER_STALKER * cells_hold(&hazards, cell);
    }
    FOR_EACH_ACTOR (actor, world) {
        if (actor_is_known(actor))
            danger += actor_danger(world, content, actor, cell);
    }
    return danger;
}
