/* cave.h - a run on a drawn first floor, with packs and stalkers whose numbers tests can rely on.
 *
 * In a picture, `s` is the next of the given stalkers: still-fire, roving-fire, still-white or
 * roving-white. `g`, `r` and `&` are packs of level 1, and `H` is a scene. */
#ifndef SUPPORT_CAVE_H
#define SUPPORT_CAVE_H

#include "game/map_query.h"
#include "game/travel.h"

/* The built-in lightspells. */
enum { LIGHTSOFF = 1, FIRELIGHT, HEALLIGHT };

typedef struct {
    Content *content;
    EventList events; /* of the last call that played */
    World *world;
    Actor *actor; /* the first: a stalker, if there is one */
    Game game;
} Cave;

/* The text of the mod, valid until the next call. */
const char *cave_mod(const char *stalkers, const char *picture);

/* Closes the cave that was open before. */
Cave *cave_open(const char *stalkers, const char *picture);

/* A long corridor, with a pack three cells behind the party that moves five cells to its four. */
Cave *cave_open_chase(void);

/* One press of a journey's key after another, played until it ends or pauses. */
Journey cave_press(Cave *cave, const Journey *last, Travel wanted);

/* Plays a command for each letter, and fails the test if one is refused: hjklyubn move, `.` waits,
 * and d, f and g are the lights. */
void cave_play(Cave *cave, const char *letters);
void cave_wait(Cave *cave, int turns);

/* Returns the refusal, or NULL. */
const char *cave_try(Cave *cave, Command command);
const char *cave_firelight(Cave *cave, int x, int y);

bool cave_told(const Cave *cave, EventKind kind);

#define assert_at(pos, at_x, at_y)       \
    do {                                 \
        assert_int_equal((pos).x, at_x); \
        assert_int_equal((pos).y, at_y); \
    } while (0)

#endif
