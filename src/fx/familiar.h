/* familiar.h - how familiars fly beside their wizard. */
#ifndef FX_FAMILIAR_H
#define FX_FAMILIAR_H

#include "fx/staging.h"

/* The middle of a familiar, `ago_ms` before the stage's clock. */
Point familiar_perch(const Staging *staging, int owner, Id sprite, int ago_ms);

/* The familiar as it is now, with its wing beat, trail or tilt. */
void familiar_draw(const Staging *staging, int owner, Id sprite);

#endif
