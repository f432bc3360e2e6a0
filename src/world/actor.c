#include "world/turn.h"

#include "content/kinds/creature.h"
#include "content/kinds/floor.h"
#include "content/kinds/style.h"
#include "world/terrain.h"

int actor_at(const World *world, Pos cell)
{
    for (int i = 0; i < WORLD_MAX_ACTORS; i++) {
        if (world->actors[i].kind != ACTOR_NONE && pos_equal(world->actors[i].at, cell))
            return i;
    }
    return -1;
}

int actor_lit_sight(const World *world, const Content *content, const Actor *actor)
{
    const Mind *mind = actor_mind(world, content, actor);
    int sight = actor_is_calm(actor) ? mind->sight : mind->hunt_sight;
    if (actor->state == STATE_IDLE && actor->pause != PAUSE_NOTICING)
        sight = min_int(sight, mind->idle_sight);
    if (actor_sulks(world, actor))
        sight = min_int(sight, mind->sulk_sight);
    return sight;
}

int actor_sight(const World *world, const Content *content, const Actor *actor)
{
    int sight = actor_lit_sight(world, content, actor);
    return lantern_is_off(world) ? min_int(sight, actor_mind(world, content, actor)->dark_sight)
                                 : sight;
}

int pace_moves(Pace pace, int turn)
{
    if (!pace.moves)
        return 0;
    int odd = pace.moves % pace.turns;
    return pace.moves / pace.turns + (turn % pace.turns * odd % pace.turns < odd);
}

int actor_reach(const World *world, const Content *content, const Actor *actor)
{
    Pace chase = actor_mind(world, content, actor)->chase;
    return actor_is_at_heels(actor) ? max_int(1, pace_moves(chase, world->turn + 1)) : 1;
}

void actor_view(const World *world, const Content *content, const Actor *actor, int radius,
                View *view)
{
    if (actor_mind(world, content, actor)->ghostly)
        view_fill_map(&world->derived.clear, actor->at, radius, view);
    else
        fov_compute(&world->derived.clear, actor->at, radius, view);
}

bool actor_is_repelled(const World *world, const Content *content, const Actor *actor)
{
    return actor_mind(world, content, actor)->repelled &&
           pack_of(content, actor->pack)->rank != RANK_ELITE;
}

int actor_harm(const World *world, const Content *content, const Actor *actor, int harm)
{
    return pack_of(content, actor->pack)->rank == RANK_ELITE
               ? harm
               : percent_of(harm, actor_mind(world, content, actor)->suffers);
}

bool actor_is_outclassed(const World *world, const Content *content, const Actor *actor,
                         int party_level)
{
    int margin = actor_mind(world, content, actor)->outclassed;
    int level = pack_of(content, actor->pack)->level;
    if (!level)
        level = floor_of(content, world->floor)->number;
    return actor->pack && !actor->is_roused && margin && party_level >= level + margin;
}

void actor_place(World *world, const Content *content, ActorKind kind, const Site *site)
{
    Actor *actor = world->actors;
    while (actor->kind != ACTOR_NONE) {
        if (++actor == world->actors + WORLD_MAX_ACTORS)
            return;
    }
    *actor = (Actor){.kind = kind, .at = site->at, .home = site->at};
    if (kind == ACTOR_STALKER)
        actor->stalker = site->stalker;
    else
        actor->pack = site->pack;
    /* A guard's site comes straight after that of what it guards. */
    if (kind == ACTOR_GUARD && pack_of(content, site->pack)->rank == RANK_ELITE &&
        site > world->map.sites && site[-1].kind == SITE_SCENE) {
        actor->hoard = (int)(site - world->map.sites);
        world->map.sites[actor->hoard - 1].is_kept = true;
    }
    Range idles = actor_mind(world, content, actor)->idles;
    if (idles.high)
        actor->until = world->turn + rng_between(&world->rng, 1, idles.high);
}

void actor_remove(World *world, Actor *actor)
{
    if (actor->hoard && actor->in_view)
        world->map.sites[actor->hoard - 1].is_kept = false;
    *actor = (Actor){0};
}

int pack_spoils(const Content *content, Id id, bool is_robbed)
{
    const Pack *pack = pack_of(content, id);
    return (is_robbed ? 0 : pack->gold) +
           (pack->rank == RANK_BOSS ? 0 : percent_of(pack->gold, rules_of(content)->purse));
}

static void add_token(Encounter *encounter, int element)
{
    if (element != ELEMENT_NONE)
        encounter->tokens[element] = true;
}

/* The tokens of whatever the party has seen on or beside a cell. */
static void add_tokens_beside(Encounter *encounter, const World *world, const Content *content,
                              Pos cell)
{
    for (Dir dir = 0; dir <= DIR_COUNT; dir++) {
        Pos near = dir < DIR_COUNT ? pos_step(cell, dir) : cell;
        if (world_has_seen(world, near))
            add_token(encounter, tile_coded(content, world_known_code(world, near))->token);
    }
    Shining light = light_over(world, content, cell, LIGHT_GIVES_TOKEN);
    if (light.spell)
        add_token(encounter, light.spell->shine->token);
}

/* From further off, a party that walks up to a pack will be noticed unless the pack is stunned or
 * running. */
static bool would_see_lantern(const World *world, const Actor *pack)
{
    return pack->pause == PAUSE_NOTICING ||
           (pack->pause == PAUSE_NONE && pos_distance(pack->at, world->party) > 1);
}

Encounter world_encounter(const World *world, const WorldContext *context, int actor)
{
    const Content *content = context->content;
    Encounter encounter = {0};
    bool is_scene = actor < 0 || actor >= WORLD_MAX_ACTORS;
    if (is_scene || pos_distance(world->actors[actor].at, world->party) <= 1)
        add_tokens_beside(&encounter, world, content, world->party);
    if (is_scene)
        return encounter;
    const Actor *pack = &world->actors[actor];
    add_tokens_beside(&encounter, world, content, pack->at);
    encounter.pack = pack->pack;
    encounter.spawned = pack->kind == ACTOR_SPAWNED;
    encounter.wet = world_tile(world, content, pack->at)->wets;
    encounter.gold = encounter.spawned ? 0 : pack_spoils(content, pack->pack, pack->robbed);
    encounter.status = turns_until(world, pack->status_until) ? pack->status : 0;
    encounter.hurt = pack->hurt;
    if (actor_is_calm(pack))
        encounter.opening = OPENING_AMBUSH;
    else if (pack->state == STATE_ATTACK && lantern_is_off(world))
        encounter.opening = OPENING_AMBUSHED;
    const Rules *rules = rules_of(content);
    if (encounter.opening != OPENING_AMBUSH) {
        encounter.opening_status = rules->forewarned_status;
    } else if (lantern_is_off(world) || !would_see_lantern(world, pack)) {
        encounter.opening_status = rules->startled_status;
        encounter.drops_prize = rules->dark_prize && !encounter.spawned && lantern_is_off(world);
    }
    return encounter;
}

void world_end_battle(World *world, const WorldContext *context, int actor, bool beaten)
{
    if (actor < 0 || actor >= WORLD_MAX_ACTORS || !world->actors[actor].pack)
        return;
    Actor *pack = &world->actors[actor];
    if (beaten) {
        if (pack->cache && !pack->robbed)
            world->map.sites[pack->cache - 1] = (Site){0};
        actor_remove(world, pack);
        return;
    }
    pack->state = STATE_FOLLOWING;
    pack->remembered = false;
    pack->last_seen = world->party;
    pack->pause = PAUSE_DAZED;
    pack->pause_until = world->turn + actor_mind(world, context->content, pack)->recovers;
}

bool world_is_stalked(const World *world)
{
    FOR_EACH_ACTOR (actor, world) {
        if (actor->kind == ACTOR_STALKER && !actor_is_calm(actor))
            return true;
    }
    return false;
}
