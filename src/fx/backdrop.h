/* backdrop.h - paints a vista over a whole canvas, behind whatever stands there. Among glyphs only
 * the lights that come and go are drawn, and on a lean canvas nothing drifts. */
#ifndef FX_BACKDROP_H
#define FX_BACKDROP_H

#include "content/kinds/vista.h"
#include "fx/canvas.h"

enum { HANGING_ROWS = 3 }; /* of a backdrop's sprite */

/* Feet stand on the pixel row above `ground`. The clock drives what drifts and flickers, and the
 * age what comes and goes once. */
void vista_draw(Canvas *canvas, const Content *content, const Vista *vista, int ground,
                int clock_ms, int age_ms);

/* The vista that shares the id of a zone's backdrop sprite. Without one, the sprite itself is made
 * into silhouettes. */
void backdrop_draw(Canvas *canvas, const Content *content, Id sprite, int ground, int clock_ms);

#endif
