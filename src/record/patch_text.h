/* patch_text.h - a floor's changed cells as text. Cells that changed alike share a line:
 *
 *     = world.patches blaze until=212 remembered=dry-grass 14,6 15,7
 *     = world.patches - 9,4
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
