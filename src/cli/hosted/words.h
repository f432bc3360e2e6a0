/* words.h - the little that a hosted player may ask for after `ssh HOST`. */
#ifndef CLI_HOSTED_WORDS_H
#define CLI_HOSTED_WORDS_H

#include "cli/cli.h"

typedef enum {
    REQUEST_PLAY,
    REQUEST_GUEST,
    REQUEST_NAME,
    REQUEST_WATCH,
    REQUEST_WHO,
    REQUEST_SCORES,
    REQUEST_RUNS,
    REQUEST_EXPORT,
    REQUEST_DELETE,
    REQUEST_MUSIC,
    REQUEST_HELP
} RequestKind;
extern const char *const request_names[];

enum { REQUEST_MAX_BYTES = 400, REQUEST_MAX_SUBJECTS = 2 };

typedef struct {
    RequestKind kind;
    char *subjects[REQUEST_MAX_SUBJECTS]; /* such as a player, a run or a track */
    int subject_count;
    Seed day; /* that of the board asked for */
    char text[REQUEST_MAX_BYTES + 1];
} Request;

/* Adds the words to *request and cli->flags, which then point into *request. No word can name a
 * file, and none is ever given to a shell. */
bool request_read(Request *request, const char *words, Cli *cli);

/* True for a word that asks for something. */
bool request_has_word(const char *word);

void request_print_help(bool is_open);

#endif
