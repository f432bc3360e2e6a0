/* familiar.h - how familiars fly beside their wizard. */
#ifndef FX_FAMILIAR_H
#define FX_FAMILIAR_H

#include "fx/body.h"
#include "fx/stage.h"

/* The middle of a familiar, `ago_ms` before the stage's clock. */
Point familiar_perch(const Stage *stage, int owner, Id sprite, int ago_ms);

/* The familiar as it is now, with its wing beat, trail or tilt. */
void familiar_body(Body *body, const Stage *stage, int owner, Id sprite);

#endif
