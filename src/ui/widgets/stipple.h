/* stipple.h - dark hues in 256 colours, which have none: a bright one sprinkled over a grey. */
#ifndef UI_WIDGETS_STIPPLE_H
#define UI_WIDGETS_STIPPLE_H

#include "fx/surface.h"

enum { GLYPH_STIPPLE = 0x2591 };

/* The ink and paper in which that glyph looks most like a dim colour. */
Cell stipple_of(Rgb color);

/* Redraws the flat cells of dim pictures, which would otherwise come out grey. */
void stipple_pictures(Surface *surface);

#endif
