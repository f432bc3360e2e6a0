/* words.h - the little that a hosted player may ask for after `ssh HOST`. */
#ifndef CLI_HOSTED_WORDS_H
#define CLI_HOSTED_WORDS_H

#include "cli/cli.h"

typedef enum {
    REQUEST_PLAY,
    REQUEST_WATCH,
    REQUEST_SCORES,
    REQUEST_MUSIC,
    REQUEST_HELP
} RequestKind;
extern const char *const request_names[];

enum { REQUEST_MAX_BYTES = 400 };

typedef struct {
    RequestKind kind;
    char *subject; /* a player or a track, or NULL */
    char text[REQUEST_MAX_BYTES + 1];
} Request;

/* Adds the words to *request and cli->flags, which then point into request->text. No word can name
 * a file, and none is ever given to a shell. */
bool request_read(Request *request, const char *words, Cli *cli);

void request_print_help(void);

#endif
