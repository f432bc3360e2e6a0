/* command_text.h - the one text form of a command, shared by scripts, recordings and bots. */
#ifndef RECORD_COMMAND_TEXT_H
#define RECORD_COMMAND_TEXT_H

#include "game/game.h"

/* In the order of CommandKind and of Dir; each ends in NULL. */
extern const char *const command_words[], *const direction_words[];

/* `game` is the state in which the command is given. */
void command_write(Buffer *out, const Game *game, const Content *content, Command command);

/* A wizard's id, or an enemy's number. Requires: 0 <= unit < UNIT_COUNT. */
void unit_write_word(Buffer *out, const Game *game, const Content *content, int unit);

/* Begins the command that a word names: one of command_words, or a lightspell's id. */
bool command_named(Command *command, const char *word, const Content *content);

/* Reads its arguments off *words and leaves the rest, such as a count. Fails with
 * STATUS_USAGE when no game could accept them, and with STATUS_FAILED when this party cannot. */
bool command_read_rest(Command *command, char **words, const Game *game, const Content *content,
                       Error *error);

/* Reads exactly one single step. */
bool command_read(Command *command, const char *text, const Game *game, const Content *content,
                  Error *error);

/* Two numbers, X and Y, of which the first was already cut. */
bool position_read(Pos *at, const char *first, char **words);

#endif
