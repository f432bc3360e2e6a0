/* command.h - the single steps that change a game. Keys, scripts and bots all become these. */
#ifndef GAME_COMMAND_H
#define GAME_COMMAND_H

#include "base/geometry.h"
#include "content/kinds/ability.h"

typedef enum {
    COMMAND_MOVE,
    COMMAND_WAIT,
    COMMAND_LIGHT,
    COMMAND_THROW,
    COMMAND_USE,
    COMMAND_CAST,
    COMMAND_WELD,
    COMMAND_GUARD,
    COMMAND_UNDO,
    COMMAND_FLEE,
    COMMAND_CHOOSE,
    COMMAND_LEAVE,
    COMMAND_FORGE,
    COMMAND_COUNT
} CommandKind;

/* Members that a kind does not use are ignored; game_step checks the range of the others. */
typedef struct {
    CommandKind kind;
    Dir dir;    /* move */
    Id light;   /* light: a lightspell */
    Pos at;     /* throw; light, if it goes on a cell */
    int wizard; /* use, cast, weld, guard: a place in the party; on the map, who the item is for */
    Id spell;   /* cast */
    Id style;   /* cast; 0 takes the default */
    Id item;    /* use */
    int target; /* use, cast, weld: a unit, or NO_UNIT for the default */
    int choice; /* choose: from 0, though players count from 1 */
    Element token; /* throw */
    Id taker;      /* choose: the wizard who takes a tome or spell; 0 takes the default */
    Id charm;      /* choose: the one that is given up */
    Id second;     /* forge: the spell that follows `spell`; `wizard` keeps the result */
} Command;

#endif
