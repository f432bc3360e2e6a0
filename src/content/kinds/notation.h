/* notation.h - reads the values that only music has. Each is a Key's `parse` function. */
#ifndef CONTENT_KINDS_NOTATION_H
#define CONTENT_KINDS_NOTATION_H

#include "content/kinds/track.h"
#include "content/reader/schema.h"

void notation_read_pitch(Reader *reader, const char *text, void *value);
void notation_read_metre(Reader *reader, const char *text, void *value);
void notation_read_form_entry(Reader *reader, const char *text, void *value);

void notation_read_chords(Reader *reader, const char *text, void *value);
void notation_read_notes(Reader *reader, const char *text, void *value);
void notation_read_drums(Reader *reader, const char *text, void *value);

#endif
