#include "game/map_query.h"

#include "game/query.h"

const char *const stance_names[] = {"asleep",    "idle",      "patrolling", "noticing",
                                    "following", "searching", "attacking",  "fleeing",
                                    "dazed",     "held",      "aiming",     NULL};

const char *const landmark_names[] = {"key", "door", "scene", "spawner", "cache", NULL};

static Stance stance_of(const Game *game, const Content *content, const Actor *actor)
{
    static const Stance by_pause[] = {[PAUSE_NOTICING] = STANCE_NOTICING,
                                      [PAUSE_DAZED] = STANCE_DAZED,
                                      [PAUSE_HELD] = STANCE_HELD,
                                      [PAUSE_AIMING] = STANCE_AIMING,
                                      [PAUSE_FLEEING] = STANCE_FLEEING};
    static const Stance by_state[] = {[STATE_IDLE] = STANCE_IDLE,
                                      [STATE_PATROLLING] = STANCE_PATROLLING,
                                      [STATE_FOLLOWING] = STANCE_FOLLOWING,
                                      [STATE_LOST] = STANCE_SEARCHING,
                                      [STATE_ATTACK] = STANCE_ATTACKING};
    if (actor->pause != PAUSE_NONE)
        return by_pause[actor->pause];
    if (actor->pack && actor->kind != ACTOR_SPAWNED && actor->state == STATE_IDLE)
        return STANCE_ASLEEP;
    if (actor->state == STATE_FOLLOWING &&
        actor_is_outclassed(&game->world, content, actor, game->party.level))
        return STANCE_FLEEING;
    return by_state[actor->state];
}

Sighting map_sighting(const Game *game, const Content *content, int actor)
{
    const Actor *it = &game->world.actors[actor];
    return (Sighting){.actor = actor,
                      .pack = it->pack,
                      .stalker = it->stalker,
                      .at = it->at,
                      .in_view = it->in_view,
                      .stance = stance_of(game, content, it),
                      .turns = turns_until(&game->world, it->pause_until),
                      .landing = it->pause == PAUSE_AIMING ? it->goal : it->at};
}

int map_sightings(const Game *game, const Content *content,
                  Sighting sightings[static WORLD_MAX_ACTORS])
{
    const World *world = &game->world;
    int count = 0;
    FOR_EACH_ACTOR (actor, world) {
        if (!actor_is_known(actor))
            continue;
        int distance = pos_distance_squared(actor->at, world->party);
        int i = count++;
        for (; i > 0 && pos_distance_squared(sightings[i - 1].at, world->party) > distance; i--)
            sightings[i] = sightings[i - 1];
        sightings[i] = map_sighting(game, content, (int)(actor - world->actors));
    }
    return count;
}

int map_known_actor(const Game *game, Pos cell)
{
    int actor = actor_at(&game->world, cell);
    return actor >= 0 && actor_is_known(&game->world.actors[actor]) ? actor : -1;
}

bool map_pack_at(const Game *game, Pos cell)
{
    int actor = map_known_actor(game, cell);
    return actor >= 0 && game->world.actors[actor].pack;
}

bool map_would_touch(const Game *game, Pos cell)
{
    int actor = map_known_actor(game, cell);
    return actor >= 0 && game->world.actors[actor].stalker &&
           !actor_is_harmless(&game->world.actors[actor]);
}

bool map_sees_fireball(const Game *game, int fireball)
{
    const Fireball *it = &game->world.fireballs[fireball];
    return it->stalker && world_sees(&game->world, fireball_cell(it, 0));
}

bool map_fireball_is_coming(const Game *game)
{
    Pos party = game->world.party;
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        const Fireball *it = &game->world.fireballs[i];
        if (map_sees_fireball(game, i) && pos_distance_squared(fireball_cell(it, 1), party) <=
                                              pos_distance_squared(fireball_cell(it, 0), party))
            return true;
    }
    return false;
}

bool map_is_hunted(const Game *game, const Content *content)
{
    FOR_EACH_ACTOR (actor, &game->world) {
        if (!actor_is_calm(actor) &&
            (actor->stalker ||
             (actor->in_view && stance_of(game, content, actor) != STANCE_FLEEING)))
            return true;
    }
    return map_fireball_is_coming(game);
}

int map_landmarks(const Game *game, Landmark landmarks[static MAP_MAX_LANDMARKS])
{
    const World *world = &game->world;
    const Map *map = &world->map;
    int count = 0;
    if (key_lies_loose(world) && world_has_seen(world, map->key))
        landmarks[count++] = (Landmark){.kind = LANDMARK_KEY, .at = map->key};
    if (world_has_seen(world, map->door))
        landmarks[count++] = (Landmark){.kind = LANDMARK_DOOR, .at = map->door};
    FOR_EACH_SITE (site, map) {
        if (site->kind == SITE_SCENE && world_has_seen(world, site->at))
            landmarks[count++] = (Landmark){LANDMARK_SCENE,       site->at,
                                            site->scene,          site->visited,
                                            .vault = site->vault, .is_kept = site->is_kept};
        else if (site->kind == SITE_SPAWNER && world_has_seen(world, site->at))
            landmarks[count++] = (Landmark){.kind = LANDMARK_SPAWNER, .at = site->at};
        else if (site->kind == SITE_CACHE && world_has_seen(world, site->at))
            landmarks[count++] = (Landmark){LANDMARK_CACHE, site->at, .pack = site->pack};
    }
    return count;
}

LightTimer map_light_timer(const Game *game, const Content *content, Id light)
{
    const World *world = &game->world;
    const LightState *state = &world->lights[light - 1];
    const LightSpell *spell = light_spell_of(content, light);
    LightTimer timer = {.wait = turns_until(world, state->ready),
                        .free = lights_free(world, content, light),
                        .most = spell->goes == GOES_IN_HAND ? 1 : spell->shine->most};
    for (int i = 0; i < LIGHT_MAX_PLACED; i++) {
        int left = turns_until(world, state->lit[i].until);
        if (left && (!timer.left || left < timer.left))
            timer.left = left;
    }
    return timer;
}

Id light_spell_for(const Content *content, LightUse use)
{
    FOR_EACH_ID (id, content, KIND_LIGHT_SPELL) {
        if (light_serves(light_spell_of(content, id), use))
            return id;
    }
    return 0;
}

bool map_is_healing(const Game *game, const Content *content)
{
    return light_over(&game->world, content, game->world.party, LIGHT_HEALS).spell;
}

Encounter map_opening(const Game *game, const Content *content, int actor)
{
    WorldContext context = game_world_context(game, content);
    return world_encounter(&game->world, &context, actor);
}
