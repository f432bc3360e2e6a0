/* json.h - appends JSON to a Buffer, placing the commas. Within an array, every key is NULL. */
#ifndef RECORD_JSON_H
#define RECORD_JSON_H

#include "base/buffer.h"
#include "base/geometry.h"

/* `bracket` is { or [, and then } or ]; or " both times, around text that needs no escaping. */
void json_open(Buffer *out, const char *key, char bracket);
void json_close(Buffer *out, char bracket);

/* NULL is null. Control characters are escaped, and broken UTF-8 becomes U+FFFD. */
void json_text(Buffer *out, const char *key, const char *text);

/* Writes what was gathered in `text`, and empties it. */
void json_take(Buffer *out, const char *key, Buffer *text);

void json_int(Buffer *out, const char *key, int64_t number);
void json_flag(Buffer *out, const char *key, bool flag);

/* Requires: count > 0. */
void json_ints(Buffer *out, const char *key, const int *numbers, int count);
void json_pair(Buffer *out, const char *key, int first, int second);

/* For a value that is JSON already. */
void json_key(Buffer *out, const char *key);

#endif
