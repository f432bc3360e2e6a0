/* raster.h - a Surface as a true-colour terminal would show it. */
#ifndef FILM_RASTER_H
#define FILM_RASTER_H

#include "fx/surface.h"

#include <stdio.h>

/* From a folder that holds DejaVu Sans Mono. */
bool raster_load_fonts(const char *folder);

enum { RASTER_WIDEST_CELL = 12 };

/* As a binary PPM. A cell is twice as high as it is wide. */
void raster_write(FILE *out, const Surface *surface, int cell_width);

#endif
