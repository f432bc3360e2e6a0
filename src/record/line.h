/* line.h - lines and words of scripts and recordings. */
#ifndef RECORD_LINE_H
#define RECORD_LINE_H

#include "base/error.h"
#include "base/words.h"
#include "content/content.h"
#include "content/reader/pattern.h"

enum { LINE_MAX_BYTES = 4096 };

typedef struct {
    const char *file;
    int number;
    char text[LINE_MAX_BYTES + 1];
} Line;

/* Cuts the next line, without its LF, off *rest. False when nothing is left. */
bool span_cut_line(Span *rest, Span *line);

/* Takes the next line of a file, without outer spaces or a comment. Lines of outcomes, which start
 * with =, have no comments. Fails on a line that is too long or is not text. */
bool line_take(Line *line, Span raw, Error *error);

/* Puts FILE:LINE: before an error's message. */
void line_blame(const Line *line, Error *error);

/* True when the first word of text is this one, in either case. */
bool line_starts_with(const char *text, const char *word);

/* Finds a block by its id, or else its name; fails with the nearest id. */
bool word_to_id(const char *word, const Content *content, Kind kind, Id *id, Error *error);

/* The same for a word that may well be something else; 0 when it is. */
Id word_find_id(const char *word, const Content *content, Kind kind);

/* Fails when any word is left. */
bool words_end(char *text, Error *error);

/* What stands between the first and the last character, if both are quotes; else NULL. */
char *text_unquote(char *text);

#endif
