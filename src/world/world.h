/* world.h - a floor in play: the party's place in it, its lights and all that moves there. It
 * knows nothing of wizards or battles, and tells the campaign what befell them in an Outcome. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "base/event.h"
#include "base/rng.h"
#include "content/kinds/ability.h"
#include "content/kinds/light_spell.h"
#include "world/fov.h"
#include "world/patches.h"
#include "world/rack.h"

/* Turns for which a pack still has the status that a tile gave it. */
enum { STATUS_CLINGS = 20 };

enum { WORLD_MAX_ACTORS = 32, WORLD_MAX_FIREBALLS = 6, SIGHT_RADIUS = 24 };

typedef enum { ACTOR_NONE, ACTOR_GUARD, ACTOR_ROAMER, ACTOR_SPAWNED, ACTOR_STALKER } ActorKind;

/* A pack attacks only as it touches the party; a stalker, while it has the party in range. */
typedef enum { STATE_IDLE, STATE_PATROLLING, STATE_FOLLOWING, STATE_LOST, STATE_ATTACK } ActorState;

/* Why an actor is not minding its business; it goes on in the same state afterwards. */
typedef enum {
    PAUSE_NONE,
    PAUSE_NOTICING,
    PAUSE_DAZED,
    PAUSE_HELD,
    PAUSE_AIMING,
    PAUSE_FLEEING
} Pause;

/* A pack or a stalker. Here and below, a time is the turn on which something ends or is ready. */
typedef struct {
    ActorKind kind;
    Id pack, stalker;
    Pos at, home;
    ActorState state;
    int until;     /* of idling, a patrol, a chase or a search; 0 is never */
    Pos goal;      /* of a patrol, a search or a teleport; or what it flees */
    Pos last_seen; /* where it last saw the party */
    Pause pause;
    int pause_until;
    int ready_at;     /* its next fireball or teleport */
    bool in_view;     /* the player perceives it now */
    bool remembered;  /* the player saw it idle here, and it has not stirred since */
    int news_at;      /* when seeing it again would be worth a mention */
    int steady_until; /* it neither loses nor finds the party again before this */
    int sulks_until, tires_at;
    int cache; /* 1 more than the index of the site where its gold lay; 0: it carries it */
    bool robbed;
    int hoard;      /* 1 more than the index of the site that it keeps; 0: none */
    bool is_roused; /* that was opened, and now it always knows where the party is */
    int hurt;       /* percent of its life that the ground has taken */
    Id status;      /* that it would start a battle with */
    int status_until;
} Actor;

/* It is `flown` cells along the line from `from` through `aim`. */
typedef struct {
    Id stalker; /* 0: none */
    Pos from, aim;
    int flown;
} Fireball;

typedef struct {
    Pos at;
    int until; /* 0: none */
} PlacedLight;

/* The timers of one lightspell. */
typedef struct {
    int ready; /* of one that kindles, 0 until the party is under the mountain */
    PlacedLight lit[LIGHT_MAX_PLACED];
} LightState;

/* Rebuilt by world_enter and world_restore, and never stored. */
typedef struct {
    Id lantern;
    unsigned hiding;         /* a bit for each of World.lights that hides the party */
    Id minds[ACTOR_STALKER]; /* of each kind of pack */
    bool daylight;
    Clearance clear;
    CellSet walkable;     /* without the cells that scenes stand on */
    CellSet hazards;      /* whose tiles harm or stun */
    CellSet lit;          /* by the tiles that are as generated */
    CellSet touchable;    /* generated as tiles that answer to a touch, or since become so */
    uint64_t light_stamp; /* differs when that light does */
    int light_reach;      /* the widest radius among those tiles */
    uint64_t tiles_stamp; /* a hash of the map's tiles; 0 when it is not known */
    View line;            /* the party's line of sight */
    View visible;         /* the part of it that is lit or near */
} Derived;

typedef struct {
    Id floor;
    int turn; /* of the whole run */
    Pos party;
    bool has_key;
    Rng rng;
    int spawn_at;
    int spawn_haste; /* turns taken off the spawners' next wait */
    Pos stride_from; /* where the party was when walking last put that wait off */
    int strides;     /* times that walking has done so since it last found new ground */
    LightState lights[LIGHT_SPELLS_MAX]; /* by Id, less 1 */
    Fireball fireballs[WORLD_MAX_FIREBALLS];
    Actor actors[WORLD_MAX_ACTORS];
    Element rack[RACK_SIZE]; /* the tokens kept between battles, oldest first */
    Map map;
    Patches patches;
    CellSet seen;
    Derived derived;
} World;

static inline int turns_until(const World *world, int time)
{
    return max_int(0, time - world->turn);
}

extern const Field world_fields[];

typedef struct {
    const Content *content;
    EventList *events; /* may be NULL */
    int party_level;
    int light_perks[5]; /* from charms: PERK_LANTERN and the four after it */
    bool is_map_only; /* for world_enter: nobody will play there, so it needs no light or actors */
    const Floor *shape; /* for world_enter: the floor with its twists, or NULL for it as it is */
} WorldContext;

typedef enum { OUTCOME_NONE, OUTCOME_BUMPED, OUTCOME_SITE, OUTCOME_PACK, OUTCOME_DOOR } OutcomeKind;

/* Starts zeroed. BUMPED is a walk into a wall or the locked door: nothing changed. DOOR means
 * that the party holds the key and has walked into the door; it stays where it was. */
typedef struct {
    OutcomeKind kind;
    int index;        /* of the site, or of the pack's actor */
    Id stalker, tile; /* what did the harm */
    Id looted;        /* the pack whose cache was taken */
    int harm;         /* percent of each wizard's life */
    int drain;        /* percent of each wizard's mana */
    /* Percent of life that lights had given before this turn and has given after it, so
     * that rounding never adds up. */
    Range healing;
} Outcome;

typedef enum { OPENING_EVEN, OPENING_AMBUSH, OPENING_AMBUSHED } Opening;

/* How a battle with a pack would begin. */
typedef struct {
    Id pack;
    Opening opening;
    bool tokens[ELEMENT_COUNT]; /* that lie about, besides those in the rack */
    bool wet;
    Id status;         /* that each enemy starts with */
    int hurt;          /* percent of its life that each has lost already */
    Id opening_status; /* another, for having known of the party, or seen nothing of it */
    bool drops_prize;  /* when beaten, for having been ambushed in the dark */
    bool spawned;      /* it gives nothing */
    int gold;          /* for beating it */
} Encounter;

/* Generates a floor and puts the party at its start. The turn and the cooldowns carry over.
 * Requires: *world is zeroed or holds the floor before. */
void world_enter(World *world, const WorldContext *context, uint64_t seed, Id floor);

/* After loading: checks what memory safety needs beyond the fields' own ranges, and rebuilds what
 * is derived. Returns what is wrong, or NULL. */
const char *world_restore(World *world, const WorldContext *context);

/* Each plays one turn, or returns why it cannot and changes nothing. Walking into a wall, a scene,
 * a pack or the door takes no turn. */
const char *world_move(World *world, const WorldContext *context, Dir dir, Outcome *outcome);
const char *world_wait(World *world, const WorldContext *context, Outcome *outcome);
const char *world_light(World *world, const WorldContext *context, Id id, Pos at, Outcome *outcome);

/* Why a lightspell would be refused now, or NULL. Only one that goes on a cell heeds `at`, and of
 * the context only the content counts. */
const char *world_light_refusal(const World *world, const WorldContext *context, Id id, Pos at);

/* True when a move that way would be a BUMPED. */
bool world_blocks(const World *world, const Content *content, Dir dir);

/* A round of battle: one turn for every timer, while packs and stalkers wait. Fireballs burn out.
 */
void world_pass_round(World *world, const WorldContext *context, Outcome *outcome);

/* The encounter that `outcome->index` met; with -1, just what the party's own surroundings give,
 * for a fight that a scene starts. For a pack further off, what its own surroundings give. */
Encounter world_encounter(const World *world, const WorldContext *context, int actor);

/* Removes a beaten pack and its cache, or leaves one that the party fled from dazed for a few
 * turns. */
void world_end_battle(World *world, const WorldContext *context, int actor, bool beaten);

/* Looks about again, as after a scene or battle that may have changed the lantern. */
void world_look(World *world, const WorldContext *context);

/* Takes a site, such as an emptied chest, off the map. */
void world_remove_site(World *world, const WorldContext *context, int site);

/* True while the party knows that a stalker is after it. */
bool world_is_stalked(const World *world);

#endif
