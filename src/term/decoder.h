/* decoder.h - turns a terminal's bytes into keys, clicks and replies.
 *
 * Terminfo describes one keypad mode of the terminal that TERM names, which is seldom the whole
 * truth, so this knows the common forms of every key and swallows any other sequence whole.
 *
 * A link may cut a sequence anywhere and deliver the rest at any time, so no silence ends one. Only
 * its first two bytes are in doubt, since Escape and '[' are also keys. If they have been taken for
 * keys and the rest does come, the rest is dropped. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "base/color.h"
#include "ui/input.h"

typedef enum {
    TOKEN_INPUT,
    TOKEN_STATUS, /* the answer to CSI 5n */
    TOKEN_PAPER,  /* the answer to OSC 11 */
    TOKEN_NAME,   /* the answer to CSI > q */
} TokenKind;

typedef struct {
    TokenKind kind;
    Input input;
    Rgb paper;
    const char *name; /* valid during the call */
} Token;

/* Start with {.take = ..., .context = ...}. */
typedef struct {
    void (*take)(void *context, Token token);
    void *context;
    int state, length;
    char held[48];
    char opener;       /* the sequence's second byte */
    bool after_escape; /* the last key was Escape, and may have been the start of a sequence */
    bool late;         /* the sequence being read began with that key */
    bool opener_sent;  /* and its opener has been taken for a key as well */
    bool pasting, paste_stalled, after_return;
} Decoder;

/* What came in one read. */
void decoder_feed(Decoder *decoder, const char *bytes, size_t length);

typedef enum {
    DOUBT_NONE,
    DOUBT_KEY,   /* the last byte is a key, or the start of a sequence */
    DOUBT_PASTE, /* more is coming, or the end was lost */
} Doubt;

Doubt decoder_doubt(const Decoder *decoder);

/* Nothing more has come: a doubtful byte is a key, and a paste will end at a byte typed alone. */
void decoder_give_up(Decoder *decoder);

#endif
