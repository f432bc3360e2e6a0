/* floor.h - one floor of the journey: where it lies, how it is made, and what it holds. */
#ifndef CONTENT_KINDS_FLOOR_H
#define CONTENT_KINDS_FLOOR_H

#include "content/kinds/piece.h"

enum {
    MAP_MIN_WIDTH = 20, /* of a generated floor; a drawn one may be smaller */
    MAP_MIN_HEIGHT = 15,
    MAP_MAX_WIDTH = 200,
    MAP_MAX_HEIGHT = 100,
    MAP_MAX_SITES = 48
};

/* The least that a room takes on each axis: three cells and a wall. */
enum { PLOT_MIN_SIDE = 4 };
enum { MAX_ROOMS = ((MAP_MAX_WIDTH - 1) / PLOT_MIN_SIDE) * ((MAP_MAX_HEIGHT - 1) / PLOT_MIN_SIDE) };

typedef enum { GENERATOR_ROOMS, GENERATOR_LABYRINTH, GENERATOR_CAVES } Generator;
extern const char *const generator_names[];

/* The parameters that `spellweld map` can replace. */
typedef struct {
    int generator;
    int width, height;
    int rooms; /* or halls of a labyrinth, or chambers of a cave */
    int spawners;
} Plan;

/* A letter of a layout that stands for a scene. */
typedef struct {
    int letter;
    Id scene;
    bool key; /* the floor's key is here, for the scene to give */
} Mark;

typedef struct {
    Block block;
    int number;   /* how deep it lies; floors may share one */
    IdList exits; /* ask floor_exit */
    bool aside;   /* only a floor that lists it as an exit leads here */
    Id zone;
    const char *text; /* told on arriving */
    int threat;       /* percent of their usual life and Magic that enemies have here */
    int pack_threat;  /* percent of that again, for packs that are neither elite nor boss */
    Id hoard;         /* a scene that an elite guards */
    Id gate;          /* a scene that opens at the door, before the party passes */

    IdList scenes, stalkers;
    IdList packs; /* dealt out in turn; when empty, packs are drawn by their floors and roles */

    Plan plan;
    int roamers, chests;
    int vaults;    /* percent of a vault: 150 is one, and an even chance of another */
    int loops;     /* percent: how often there is a second way round */
    int furnished; /* percent of the rooms that hold a set piece */
    IdList pieces; /* placed before any of the zone's */
    Features features;

    Picture layout; /* when given, the floor is not generated; once checked, never a matrix */
    LIST(Mark) marks;
} Floor;

CONTENT_GETTER(floor_of, Floor, KIND_FLOOR)

/* The first floor of that number that is not aside; 0 when there is none. */
Id floor_numbered(const Content *content, int number);

/* Where a floor's door may lead, counting from 0: its exits or, without any, the floors of the next
 * number. 0 after the last. */
Id floor_exit(const Content *content, Id floor, int index);

/* The seed to generate it from, so that two floors of one number are not twins. */
uint64_t floor_seed(const Content *content, Id floor, uint64_t run_seed);

int plan_most_rooms(const Plan *plan);
int plan_most_spawners(const Plan *plan, const Floor *floor);

#endif
