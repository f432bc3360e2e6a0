/* alter.h - the `alter` passes, which work on a figure's own cells, whatever its sprite. */
#ifndef FX_ALTER_H
#define FX_ALTER_H

#include "fx/body.h"
#include "fx/cue.h"

/* Applies one show's passes to a figure. Where landings overlap, each pass follows the latest. */
void alter_figure(Body *body, int figure, const Cue *cues, int cue_count);

#define ALTER_DECLARATION(constant, name) void alter_##name(Body *body, const Beat *beat);
ALTERATIONS(ALTER_DECLARATION)
#undef ALTER_DECLARATION

/* Where a mote belongs: from the corner of its sprite, and from the middle. */
static inline Point mote_home(const Mote *mote)
{
    return cell_centre(mote->home.x, mote->home.y);
}

static inline Point mote_offset(const Body *body, const Mote *mote)
{
    Point home = mote_home(mote);
    return (Point){home.x - body->box.width / 2, home.y - body->box.height / 2};
}

/* 0 in the middle of the sprite, and 1 in its corners. */
static inline float mote_radius(const Body *body, const Mote *mote)
{
    Point offset = mote_offset(body, mote);
    return hypotf(offset.x / body->box.width, offset.y / body->box.height) * 1.414f;
}

#endif
