/* game.h - a whole run as one flat value, and the one function that changes it. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "base/seed.h"
#include "battle/battle.h"
#include "content/kinds/story.h"
#include "game/command.h"

/* Goes up whenever the same seed and commands would play out differently. */
enum { RULES_VERSION = 2 };

/* All that decides how a run begins. Ids left 0 take the defaults. */
typedef struct {
    Seed seed;
    Id start, difficulty;
    Id party[PARTY_SIZE];
} Setup;

typedef enum { PHASE_MAP, PHASE_BATTLE, PHASE_CHOICE, PHASE_OVER } Phase;
typedef enum { RUN_PLAYING, RUN_WON, RUN_LOST } RunOutcome;
extern const char *const phase_names[], *const run_outcome_names[];

/* An option of the open scene, with the ware that it was dealt. */
typedef struct {
    Id option; /* ask offer_option */
    Gift ware;
    int price;
    bool sold;
} Offer;

enum { AT_DOOR = -1, ROAD_MAX_WAYS = 24 };

/* The open scene; it stays open beneath a fight that it starts. */
typedef struct {
    Id scene;
    int site;                        /* or AT_DOOR */
    Offer offers[CHOICE_MAX_OFFERS]; /* filled from the front */
    int taken;                       /* the offer last chosen */
} Choice;

enum { MOST_BOUTS_LOST = 20 };

typedef struct {
    int commands, battles, bosses, welds, restarts;
    int bouts_lost; /* since the last that was won; each tires the rivals */
    int gold;       /* all that was ever gained */
} Tally;

/* No pointers: a copy is a snapshot. */
typedef struct {
    Setup setup;
    Phase phase;
    RunOutcome outcome;
    Tally tally;
    Id lost_to_pack, lost_to_stalker, lost_to_tile;
    Party party;
    Party arrival;  /* as it entered the floor */
    Id gate;        /* the scene that still stands between the party and the door */
    bool has_risen; /* it has had what this floor's door gives, and is on its way through */
    Way onward;     /* the way that it will take from the door; none until the fork is reached */
    Way road[ROAD_MAX_WAYS]; /* the latest that it has taken, oldest first */
    int foe;                 /* the actor that the battle is against */
    bool foe_spawned, foe_drops_prize;
    Choice choice;
    Battle battle;
    World world;
} Game;

extern const Field game_fields[];

/* Fills in the defaults: the first start and difficulty, and the first wizards not yet named.
 * Returns what is wrong, or NULL. */
const char *setup_complete(Setup *setup);

/* The ranked start that skips this run's first floor, or 0. */
Id game_later_start(const Game *game, const Content *content);

/* Requires: the setup has passed setup_complete. Events may be NULL, here and below. */
void game_begin(Game *game, const Content *content, const Setup *setup, EventList *events);

/* After loading fields: checks what memory safety needs beyond their ranges, and rebuilds what is
 * derived. Returns what is wrong, or NULL. */
const char *game_restore(Game *game, const Content *content);

typedef enum {
    STEP_DONE,
    STEP_IDLE, /* a walk into a wall: no error, no change and nothing to record */
    STEP_REFUSED,
} StepStatus;

typedef struct {
    StepStatus status;
    const char *refusal; /* a static phrase, such as "not enough mana" */
} Step;

/* Appends what happened to events. Pure: integers only, no globals, clock or I/O. A command that
 * is not done changes nothing. */
Step game_step(Game *game, const Content *content, Command command, EventList *events);

/* What game_step would answer. It fills in the command's defaults. */
Step game_check(const Game *game, const Content *content, Command *command);

/* Starts a battle here and now, as the arena does. Requires: the map phase. */
void game_stage_battle(Game *game, const Content *content, Id pack, EventList *events);

#endif
