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
    int number; /* the door leads to the next number */
    Id zone;
    const char *text; /* told on arriving */
    int threat;       /* percent of their usual life and Magic that enemies have here */
    Id gate;          /* a scene that opens at the door, before the party passes */

    IdList scenes, stalkers;
    IdList packs; /* dealt out in turn; when empty, packs are drawn by their floors and roles */

    Plan plan;
    int roamers, chests;
    int loops;     /* percent: how often there is a second way round */
    int furnished; /* percent of the rooms that hold a set piece */
    IdList pieces; /* placed before any of the zone's */
    Features features;

    Picture layout; /* when given, the floor is not generated; once checked, never a matrix */
    LIST(Mark) marks;
} Floor;

CONTENT_GETTER(floor_of, Floor, KIND_FLOOR)

/* 0 when there is none. */
Id floor_numbered(const Content *content, int number);

int plan_most_rooms(const Plan *plan);
int plan_most_spawners(const Plan *plan, const Floor *floor);

#endif
