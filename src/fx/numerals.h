/* numerals.h - the numbers that leap from a doubled figure, in pixels to match it. */
#ifndef FX_NUMERALS_H
#define FX_NUMERALS_H

#include "fx/staging.h"

void numerals_draw(const Staging *staging, const Numeral *numeral);

#endif
