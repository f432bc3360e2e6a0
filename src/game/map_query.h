/* map_query.h - what the player perceives of the map, for screens, bots and JSON. See also
 * world/lights.h, for which cells are in sight or remembered. */
#ifndef GAME_MAP_QUERY_H
#define GAME_MAP_QUERY_H

#include "game/game.h"
#include "world/actor.h"
#include "world/terrain.h"

/* An actor's state as it looks from outside. */
typedef enum {
    STANCE_ASLEEP, /* an idle pack, but for a burrow's, which only pauses */
    STANCE_IDLE,
    STANCE_PATROLLING,
    STANCE_NOTICING,
    STANCE_FOLLOWING,
    STANCE_SEARCHING,
    STANCE_ATTACKING,
    STANCE_FLEEING,
    STANCE_DAZED,
    STANCE_HELD,
    STANCE_AIMING,
    STANCE_COUNT
} Stance;

extern const char *const stance_names[];

typedef struct {
    int actor;
    Id pack, stalker; /* one of the two */
    Pos at;
    bool in_view; /* or else remembered, idle */
    Stance stance;
    int turns;   /* left of being dazed or held */
    Pos landing; /* when aiming */
} Sighting;

/* Lists the packs and stalkers in view or remembered, nearest first; returns how many. */
int map_sightings(const Game *game, const Content *content,
                  Sighting sightings[static WORLD_MAX_ACTORS]);

/* Requires: the slot holds an actor. */
Sighting map_sighting(const Game *game, const Content *content, int actor);

/* The index of the known actor on a cell, or -1. */
int map_known_actor(const Game *game, Pos cell);

/* Whether that is a pack. */
bool map_pack_at(const Game *game, Pos cell);

/* Whether it is a stalker that would hurt a party that walked into it. */
bool map_would_touch(const Game *game, Pos cell);

/* Whether a slot holds a fireball that the player can see. */
bool map_sees_fireball(const Game *game, int fireball);

/* One that it can see, and that has not yet gone by. */
bool map_fireball_is_coming(const Game *game);

/* True while a stalker is after the party, or a chasing pack or a fireball is in view. */
bool map_is_hunted(const Game *game, const Content *content);

typedef enum {
    LANDMARK_KEY,
    LANDMARK_DOOR,
    LANDMARK_SCENE,
    LANDMARK_SPAWNER,
    LANDMARK_CACHE
} LandmarkKind;
extern const char *const landmark_names[];

typedef struct {
    LandmarkKind kind;
    Pos at;
    Id scene;
    bool visited;
    Id pack;      /* whose cache it is */
    Id vault;     /* whose prize it is */
    bool is_kept; /* to open it would rouse an elite */
} Landmark;

enum { MAP_MAX_LANDMARKS = MAP_MAX_SITES + 2 };

/* Lists those that have been seen, the key only while it lies loose; returns how many. */
int map_landmarks(const Game *game, Landmark landmarks[static MAP_MAX_LANDMARKS]);

/* How one lightspell stands, in turns. */
typedef struct {
    int left; /* of the one that ends first; 0 when none is alight */
    int wait; /* until its cooldown is over */
    int free, most;
} LightTimer;

LightTimer map_light_timer(const Game *game, const Content *content, Id light);

/* The first lightspell of that use, or 0. */
Id light_spell_for(const Content *content, LightUse use);

/* Whether a light is healing the party where it stands. */
bool map_is_healing(const Game *game, const Content *content);

/* How a battle would begin if the party walked into this pack as it is now. */
Encounter map_opening(const Game *game, const Content *content, int actor);

#endif
