/* turn.h - the parts of one turn on the map, for the files of world/ alone. */
#ifndef WORLD_TURN_H
#define WORLD_TURN_H

#include "world/actor.h"
#include "world/ground.h"

typedef struct {
    World *world;
    const WorldContext *context;
    const Content *content;
    Outcome *outcome;
} MapTurn;

static inline MapTurn turn_of(World *world, const WorldContext *context, Outcome *outcome)
{
    return (MapTurn){world, context, context->content, outcome};
}

static inline void turn_tell(const MapTurn *turn, Event event)
{
    events_add(turn->context->events, event);
}

/* Tells of something that an actor did where it stands, unseen if the player was not watching. */
void turn_tell_of(const MapTurn *turn, const Actor *actor, EventKind kind);

void turn_harm(const MapTurn *turn, Id stalker, int harm, int drain);

/* A turn is turn_begin, then whatever the party does, then turn_end. */
void turn_begin(const MapTurn *turn);
void turn_end(const MapTurn *turn);

/* lights.c: heals, and puts out what has had its time; starts the wait of those that kindle. */
void lights_burn(const MapTurn *turn);
void lights_kindle(World *world, const Content *content);

/* sight.c: what the map alone decides; the party's line of sight; what it sees along that line;
 * and what it makes of that, which returns whether it saw new ground. */
void sight_survey(World *world, const Content *content);
void sight_aim(World *world);
void sight_light(World *world, const WorldContext *context);
bool sight_take_in(const MapTurn *turn);

/* Brings what the map decides up to date with the cells that have just changed. */
void sight_resurvey(World *world, const Content *content, const Ground *ground);

/* Brings an actor into view, so that it is introduced before what it does is told. */
void sight_meet(const MapTurn *turn, Actor *actor);

/* actor.c: fills a free slot, if there is one; and frees it. */
void actor_place(World *world, const Content *content, ActorKind kind, const Site *site);
void actor_remove(World *world, Actor *actor);

/* terrain.c: forces on the ground; its own turn; what it does to those who stand on it; and the
 * party's memory of the cells in sight. */
void terrain_strike(const MapTurn *turn, Blast blast, bool is_thrown);
void terrain_brush(const MapTurn *turn, Id force, Pos cell);
void terrain_tick(const MapTurn *turn);
void terrain_befall(const MapTurn *turn);
void terrain_remember(World *world);
bool blast_frightens(const Blast *blast, const Mind *mind, Pos at);

/* It runs from a cell, or leaves the floor if that was more than its nerve can bear. */
void terrain_hurt_pack(const MapTurn *turn, Actor *pack, int harm, Pos from);

/* cache.c: as a floor begins; and whatever the party has stepped on. */
void caches_lay(World *world, const Content *content);
void cache_take(const MapTurn *turn);

/* mind.c */
void mind_flee(const MapTurn *turn, Actor *actor, Pos danger);
void mind_rouse(const MapTurn *turn, Actor *actor);
void mind_act(const MapTurn *turn, Actor *actor);
void mind_see_light(const MapTurn *turn, Actor *actor, const View *light);

/* The lantern has just gone out, which may leave one that was noticing it in doubt. */
void mind_lose_light(const MapTurn *turn, Actor *actor);

/* walk.c: each takes one step, or returns false. A step into the party is a touch. */
bool walk_toward(const MapTurn *turn, Actor *actor, Pos goal);
bool walk_away(const MapTurn *turn, Actor *actor, Pos danger);
bool walk_is_free(const MapTurn *turn, const Actor *actor, Pos cell);
void touch_party(const MapTurn *turn, Actor *actor);

/* fireball.c */
bool fireball_can_reach(const World *world, Pos from, Pos aim);
void fireball_throw(const MapTurn *turn, const Actor *thrower);
void fireballs_fly(const MapTurn *turn);

/* spawner.c */
void spawners_wind(World *world, const Content *content);
void spawners_tick(const MapTurn *turn);
void spawners_hold_back(World *world, const Content *content, bool is_new_ground);

#endif
