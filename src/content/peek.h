/* peek.h - one block ahead of the rest of its part, for a first screen that must not wait. */
#ifndef CONTENT_PEEK_H
#define CONTENT_PEEK_H

#include "content/content.h"

/* The definition of a built-in block, as lasting as the content. Keep it: until its part is read,
 * each call reads it anew. Requires: its kind derives nothing in `check`. */
const void *content_peek(Content *content, Kind kind, const char *id);

#endif
