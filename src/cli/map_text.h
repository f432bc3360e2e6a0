/* map_text.h - the three forms in which `spellweld map` prints a floor. */
#ifndef CLI_MAP_TEXT_H
#define CLI_MAP_TEXT_H

#include "world/map.h"

typedef enum { MAP_ASCII, MAP_MATRIX, MAP_JSON } MapFormat;
extern const char *const map_format_names[];

/* Appends whole lines. A floor's `layout:` accepts both ASCII and the matrix. */
void map_text(Buffer *out, MapFormat format, const Map *map, const Content *content, Id floor,
              const char *seed);

#endif
