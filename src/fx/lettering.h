/* lettering.h - numbers and short words, drawn in pixels over the stage. */
#ifndef FX_LETTERING_H
#define FX_LETTERING_H

#include "fx/staging.h"

void numeral_draw(const Staging *staging, const Numeral *numeral);

/* Whether there are letters for all of it, and it fits in so many columns. */
bool banner_fits(const Content *content, const char *text, int columns);
void banner_draw(const Staging *staging, const Banner *banner);

#endif
