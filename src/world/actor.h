/* actor.h - read-only questions about packs, stalkers and fireballs. These tell the truth; what
 * the player knows of it is in game/map_query.h. */
#ifndef WORLD_ACTOR_H
#define WORLD_ACTOR_H

#include "content/kinds/mind.h"
#include "content/kinds/stalker.h"
#include "world/world.h"

#define FOR_EACH_ACTOR(actor, world)                              \
    for (__typeof__(&(world)->actors[0]) actor = (world)->actors; \
         (actor) < (world)->actors + WORLD_MAX_ACTORS; (actor)++) \
        if ((actor)->kind != ACTOR_NONE)

static inline const Mind *actor_mind(const World *world, const Content *content, const Actor *actor)
{
    return mind_of(content, actor->kind == ACTOR_STALKER ? stalker_of(content, actor->stalker)->mind
                                                         : world->derived.minds[actor->kind]);
}

static inline bool actor_is_known(const Actor *actor)
{
    return actor->in_view || actor->remembered;
}

static inline Kind actor_block_kind(const Actor *actor)
{
    return actor->pack ? KIND_PACK : KIND_STALKER;
}

static inline const char *actor_name(const Content *content, const Actor *actor)
{
    return content_name(content, actor_block_kind(actor), actor->pack + actor->stalker);
}

/* Idle or patrolling, even if it is just noticing the party. */
static inline bool actor_is_calm(const Actor *actor)
{
    return actor->state <= STATE_PATROLLING;
}

static inline bool actor_is_asleep(const Actor *actor)
{
    return actor->pack && actor->state == STATE_IDLE && actor->pause == PAUSE_NONE;
}

/* It is following, and beside where it last saw the party. */
static inline bool actor_is_at_heels(const Actor *actor)
{
    return actor->state == STATE_FOLLOWING && pos_distance(actor->at, actor->last_seen) <= 1;
}

/* A stalker that the party can push past unhurt. */
static inline bool actor_is_harmless(const Actor *actor)
{
    return actor->stalker && (actor->pause == PAUSE_HELD || actor->pause == PAUSE_DAZED ||
                              actor->pause == PAUSE_FLEEING);
}

/* The turns left in which a stalker that was shaken off keeps to itself. */
static inline int actor_sulks(const World *world, const Actor *actor)
{
    return actor_is_calm(actor) ? turns_until(world, actor->sulks_until) : 0;
}

/* The index of the actor on a cell, or -1. */
int actor_at(const World *world, Pos cell);

/* How far it would notice the party from, as things stand; and once the lantern is lit. */
int actor_sight(const World *world, const Content *content, const Actor *actor);
int actor_lit_sight(const World *world, const Content *content, const Actor *actor);

/* How many moves a pace gives on a turn. */
int pace_moves(Pace pace, int turn);

/* From how far off it might touch the party next turn. */
int actor_reach(const World *world, const Content *content, const Actor *actor);

/* Replaces *view with the cells within a radius that nothing hides from it. */
void actor_view(const World *world, const Content *content, const Actor *actor, int radius,
                View *view);

/* Whether it keeps out of a light that repels. No elite does, or any hoard would be free. */
bool actor_is_repelled(const World *world, const Content *content, const Actor *actor);

/* The percent of its life that a pack loses to what would take so much of the party's. */
int actor_harm(const World *world, const Content *content, const Actor *actor, int harm);

/* The gold for beating a pack that was not spawned. */
int pack_spoils(const Content *content, Id id, bool is_robbed);

/* A pack so far below the party that it runs away. */
bool actor_is_outclassed(const World *world, const Content *content, const Actor *actor,
                         int party_level);

/* Where a fireball is, or will be after flying `further` cells. */
Pos fireball_cell(const Fireball *fireball, int further);

/* How many more cells it will fly if it hits nobody. */
int fireball_range(const World *world, const Content *content, const Fireball *fireball);

#endif
