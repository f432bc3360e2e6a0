/* decoder.h - turns a terminal's bytes into keys, clicks and replies.
 *
 * Terminfo describes one keypad mode of the terminal that TERM names, which is seldom the whole
 * truth, so this knows the common forms of every key and swallows any other sequence whole. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "base/color.h"
#include "ui/input.h"

typedef enum {
    TOKEN_INPUT,
    TOKEN_STATUS, /* the answer to CSI 5n */
    TOKEN_PAPER,  /* the answer to OSC 11 */
} TokenKind;

typedef struct {
    TokenKind kind;
    Input input;
    Rgb paper;
} Token;

/* Start with {.take = ..., .context = ...}. */
typedef struct {
    void (*take)(void *context, Token token);
    void *context;
    int state, length;
    char held[48];
    bool pasting, after_return;
} Decoder;

void decoder_feed(Decoder *decoder, char byte);

/* How many milliseconds of silence end what has been begun, or -1 when nothing has. */
int decoder_patience(const Decoder *decoder);

/* That silence has passed: a lone Escape is a key, and anything else is dropped. */
void decoder_give_up(Decoder *decoder);

#endif
