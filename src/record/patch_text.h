/* patch_text.h - a floor's changed cells as text, kept short since a blaze changes some each turn:
 *
 *     = world.patches - 9,4 blaze@212?dry-grass 14,6jjn ash 12,6 3,3l
 *
 * A tile, or - for no patch, is followed by its cells. It may have @ and the turn on which it ends,
 * / and the tile under it, and ? and the tile remembered there. Each of the letters hjklyubn after
 * a cell is one more, a step that way from the last.
 */
#ifndef RECORD_PATCH_TEXT_H
#define RECORD_PATCH_TEXT_H

#include "world/patches.h"

/* Appends the lines that turn `before` into `after`, each starting with `head`. */
void patches_write(Buffer *out, const char *head, const Patches *before, const Patches *after,
                   const Content *content);

/* Applies the value of one line. False when it is malformed. */
bool patches_read(Patches *patches, char *value, const Content *content);

#endif
