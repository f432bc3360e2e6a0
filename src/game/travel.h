/* travel.h - explore, travel and run, one step at a time and from what the player knows. Pure, and
 * each step is chosen afresh from the game as it stands:
 *
 *     Travel travel = {.kind = TRAVEL_EXPLORE};
 *     while ((step = travel_step(&travel, game, content)).status == TRAVEL_GO) {
 *         game_step(game, content, step.command, &events);
 *         if (travel_stops(game, &events))
 *             break;
 *     }
 */
#ifndef GAME_TRAVEL_H
#define GAME_TRAVEL_H

#include "game/game.h"
#include "world/path.h"

typedef enum {
    TRAVEL_EXPLORE,
    TRAVEL_DOOR,
    TRAVEL_KEY,
    TRAVEL_TO,
    TRAVEL_RUN,
    TRAVEL_PACK, /* into the pack on `to`, or else the nearest, elites last, wherever it goes */
    TRAVEL_REST, /* waits in a HealLight */
    TRAVEL_AWAY, /* out of the sight of whatever is after the party, by the safest steps */
} TravelKind;

enum { MOST_WAITS = 12 }; /* turns in one journey */

/* From where, and how far, a pack or stalker is a danger. */
typedef struct {
    Pos from;
    int berth; /* 0: it is none */
} Watch;

/* One press of a key. */
typedef struct {
    TravelKind kind;
    /* TRAVEL_TO: any position may be given, and a pack's is an attack, which keeps here where it
     * last saw the pack. */
    Pos to;
    Dir dir;         /* TRAVEL_RUN: it follows bends in a corridor */
    int steps;       /* start at 0 */
    bool has_pack;   /* TRAVEL_PACK: it has chosen one, and not lost it */
    int pack;        /* that actor */
    int waits;       /* turns spent letting a stalker pass */
    Pos left;        /* the cell that the last step was taken from */
    Watch shunned;   /* the patrol that last turned it back, as it stood then */
    int patrol;      /* which actor that was */
    int turned_at;   /* the step on which that was */
    bool is_players; /* and so takes more care than a script's or a bot's */
    int warned_of;   /* 1 more than the pack whose opening it has stopped for */
    bool knows_harm; /* a retreat has stopped to say that it will be hurt */
} Travel;

typedef enum {
    TRAVEL_GO,
    TRAVEL_OVER,    /* arrived, stopped short of danger, or nothing left to do */
    TRAVEL_REFUSED, /* only ever of a first step: the place is unknown or cut off */
} TravelStatus;

/* What a journey stopped short of. */
typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_GROUND,
    OBSTACLE_FIREBALL,
    OBSTACLE_ACTOR,
    OBSTACLE_SEARCH,
    OBSTACLE_PATROL, /* out of sight now */
    OBSTACLE_NO_WAY,
    OBSTACLE_LOST,   /* the pack that it was after */
    OBSTACLE_OPENING /* a better one, which the next step would lose */
} Obstacle;

typedef struct {
    TravelStatus status;
    Command command;  /* a move or a wait; game_step will do it */
    const char *note; /* a static phrase; always there when refused, and sometimes otherwise */
    bool is_explored; /* over because exploring has nowhere quiet left to go */
    Obstacle obstacle;
    Pos at;    /* of that ground or actor */
    int actor; /* which one */
    Dir dir;   /* of the step that was not taken */
    int harms; /* how many known cells of such ground lie on the way, if they were counted */
} TravelStep;

/* A press of a key, and the last of its steps that had a note. */
typedef struct {
    Travel travel;
    TravelStep halt;
    int commands; /* the game's tally of them at that step */
} Journey;

/* The journey to make when a key is pressed after another. Pressed again, it goes on after the same
 * pack, even out of sight, or turns from a floor explored to a vault that was left. An attack is
 * for a pack that is after the party before any other, and then for the one that the last journey
 * stopped short of. */
Travel travel_after(const Journey *last, Travel wanted, const Game *game, const Content *content);

/* A vault that was left behind, while there is a token for it; or NULL. */
const Site *travel_vault_to_try(const World *world);

/* Exploring also rests in a light that heals, fetches the key, caches and tokens, and visits new
 * scenes. Every route goes round known danger when it can, no step leads toward it, and watched
 * ground is entered in the dark only if that will last. Only a retreat dodges: with a hunter close,
 * any other Travel is one plain step, unless it has a goal and the hunter only trails it. Where a
 * stalker that is not after the party bars the way, a journey waits a while for it to pass. One
 * that a patrol turns back keeps to the way round, and stops rather than turn again. A place with
 * no known way to it is sought through unseen cells, or else approached as near as can be. */
TravelStep travel_step(Travel *travel, const Game *game, const Content *content);

/* Whether a step's events hold new danger, which should also stop a held key or a count. */
bool travel_alarms(const Game *after, const EventList *events);

/* The same, or something found. */
bool travel_stops(const Game *after, const EventList *events);

/* The same, for a player who watches the map: not for what this journey will deal with itself. */
bool travel_pauses(const Travel *travel, const Game *after, const EventList *events);

/* Whether the light that keeps a hunter off the party has only this turn left. */
bool travel_shelter_fails(const Game *game, const Content *content);

/* The same, or that the next turn may hurt, or that a hunter is close and no such light is in its
 * way: no time to stand about. */
bool travel_is_exposed(const Game *game, const Content *content);

/* The party stands in a light that will hold a hunter on its way there. */
bool travel_trap_is_set(const Game *game, const Content *content);

/* The same, and no pack that would walk into that light is near or after the party. */
bool travel_trap_is_safe(const Game *game, const Content *content);

/* For bots that pick their own goals; the sets go to world/path.h. */
typedef enum {
    AVOID_BODIES = 1,   /* the cells of known packs and stalkers, but for patrols, which move on */
    AVOID_STALKERS = 2, /* what calm ones can see or soon will, and the reach of those that hunt */
    AVOID_SLEEPERS = 4, /* what idle packs can see */
    AVOID_PACKS = 8,    /* the same as for stalkers, for packs that are awake */
    AVOID_HAZARDS = 16, /* ground that hurts, or is about to */
    AVOID_ALL = 31,
    AVOID_LATER = 32 /* with those: all that they would see by lantern light, or search in */
} Avoid;

/* Replaces *open with the cells known to be walkable, less those to avoid. */
void travel_ground(const Game *game, const Content *content, int avoid, CellSet *open);

/* Its sight, and more if it is on the move. One that hunts unseen is expected where it last saw the
 * party. */
Watch travel_watch(const Game *game, const Content *content, const Actor *actor, int avoid);

/* A stalker that will stay harmless while the party walks through it. */
bool travel_can_pass(const World *world, const Actor *actor);

/* The way over `open` to what exploring would do next. Only one that robs makes for a hoard whose
 * keeper is about. */
Route travel_explore_route(const Game *game, const CellSet *open, bool robs);

/* The prize of a vault that has been seen and not taken, within so many cells; or NULL. */
const Site *travel_vault_near(const World *world, int distance);

/* How far from its prize a vault's workings lie. */
enum { VAULT_REACH = 7 };

/* Whether a blaze is in sight there, which may yet open it. */
bool travel_vault_is_burning(const World *world, const Content *content);

/* Replaces *unseen with the cells of the floor that have not been seen. */
void travel_unseen(const Game *game, CellSet *unseen);

/* For hoping that what has not been seen is open. */
void travel_add_unseen(const Game *game, CellSet *open);

enum { DANGER_PACK = 1, DANGER_STALKER = 4, DANGER_CERTAIN = 8 };

/* How dangerous it looks to end the next turn on a cell: 0 when safe, and else a sum of
 * those. Ground that hurts counts as a stalker. */
int travel_danger(const Game *game, const Content *content, Pos cell);
int travel_fireball_danger(const Game *game, const Content *content, Pos cell);

#endif
