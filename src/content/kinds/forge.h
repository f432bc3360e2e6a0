/* forge.h - two spells made into one. A forged spell has an Id like any other, which spells out its
 * parents' and lies beyond the table of spells; in text it is their ids, as "brand+icicle". */
#ifndef CONTENT_KINDS_FORGE_H
#define CONTENT_KINDS_FORGE_H

#include "content/kinds/ability.h"

/* The spell that does the first and then the second, either of which may be forged itself. 0 for a
 * basic spell, a weld, a parent used twice, or more than FORGE_MAX_PARENTS. */
Id spell_forge(const Content *content, Id first, Id second);

/* The forged spell that a text names, or 0. */
Id forged_find(const Content *content, const char *text);

void forged_free(Content *content);

#endif
