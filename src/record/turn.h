/* turn.h - one command and its outcomes as text, the same in the store and in a recording:
 *
 *     move e                  turn 0, the beginning, has no command
 *     = rules 1 HASH          in turn 0, and wherever the run crossed an upgrade
 *     = keyframe              the fields count from the defaults, not from the turn before
 *     = world.party 12 7
 *     = event key-found x=12 y=7
 *     = end 41
 */
#ifndef RECORD_TURN_H
#define RECORD_TURN_H

#include "game/game.h"
#include "record/line.h"

/* The rules and data that a turn was played under. */
typedef struct {
    int version;
    uint64_t data;
} RulesStamp;

static inline RulesStamp rules_stamp(const Content *content)
{
    return (RulesStamp){RULES_VERSION, content_rules_hash(content)};
}

static inline bool rules_equal(RulesStamp a, RulesStamp b)
{
    return a.version == b.version && a.data == b.data;
}

void rules_write(Buffer *out, RulesStamp rules);

static inline bool rules_are_ours(RulesStamp rules, const Content *content)
{
    return rules_equal(rules, rules_stamp(content));
}

typedef struct {
    int number;
    const Game *before, *after; /* turn 0 has no `before` */
    Command command;
    const EventList *events;
    bool new_rules; /* the turn before was played under others, or there was none */
} Turn;

/* Often enough that any turn is a short walk from one, and a finished run's last no walk at all. */
bool turn_is_keyframe(const Turn *turn);
void turn_write(Buffer *out, const Turn *turn, const Content *content);

enum { COMMAND_TEXT_SIZE = (4 + FORGE_MAX_PARENTS) * (ID_MAX_LENGTH + 1) };

/* Follows a run from its outcomes alone; no rules run. */
typedef struct {
    const Content *content;
    Line line;
    RulesStamp rules;
    Game *upgraded_from; /* if set, takes the state before each turn that changes the rules */
    int events_from;     /* the events of earlier turns are not wanted, and not read */

    /* Of the last turn read. */
    int number, first_line;
    bool keyframe, new_rules;
    char command[COMMAND_TEXT_SIZE]; /* empty after turn_read_as */
    EventList events;
    Game state; /* each field is in range, which is enough for messages; see turn_reader_game */
} TurnReader;

/* Ready for turn 0. To start at another keyframe, set `number` to the turn before, and `rules`. */
TurnReader *turn_reader_new(const Content *content, const char *file);
void turn_reader_free(TurnReader *reader);

/* Reads the next turn off *text. The error has no place in it yet; `line` is that place. */
bool turn_read(TurnReader *reader, Span *text, Error *error);

/* The same without parsing, if the next turn is written just as this one would be, which it leaves
 * in *written. Otherwise it reads nothing. Requires: the turn follows on from the reader's. */
bool turn_read_as(TurnReader *reader, Span *text, const Turn *turn, Buffer *written);

/* Makes a game that is safe to play from the state read so far. */
bool turn_reader_game(const TurnReader *reader, Game *game, Error *error);

#endif
