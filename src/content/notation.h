/* notation.h - reads the values that only music has. Each is a Key's `parse` function. */
#ifndef CONTENT_NOTATION_H
#define CONTENT_NOTATION_H

#include "content/schema.h"
#include "content/track.h"

void notation_read_pitch(Reader *reader, const char *text, void *value);
void notation_read_metre(Reader *reader, const char *text, void *value);
void notation_read_form_entry(Reader *reader, const char *text, void *value);

void notation_read_chords(Reader *reader, const char *text, void *value);
void notation_read_notes(Reader *reader, const char *text, void *value);
void notation_read_drums(Reader *reader, const char *text, void *value);

#endif
