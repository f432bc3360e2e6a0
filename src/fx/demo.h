/* demo.h - a stage peopled for showing off one effect, with no battle behind it. */
#ifndef FX_DEMO_H
#define FX_DEMO_H

#include "fx/scenery.h"

enum { DEMO_WIDTH = 80 };

/* The least area in which they are all doubled. */
enum { DEMO_DOUBLED_WIDTH = 157, DEMO_DOUBLED_HEIGHT = 22 };

typedef struct {
    Id effect;
    Id style;      /* 0 for none */
    Id sprite;     /* of the figure that the effect plays on; 0 picks one that suits it */
    Id zone;       /* whose backdrop it plays before; 0 for none */
    bool reversed; /* it is cast from the other side than usual */
    uint64_t seed;
    const Shades *shades; /* for a doubled picture, in place of glyphs; or NULL */
    const Id *party; /* PARTY_SIZE wizards who have no foe unless the effect needs one; or NULL */
} DemoChoices;

typedef struct {
    Stage stage;
    Show show;
    int subject; /* the figure that wears the chosen sprite */
    Scenery scenery;
} Demo;

/* Three wizards, or one in a narrow area, face one enemy or, for an effect on a whole side, as many
 * as fit. An area too narrow even for two shows only the subject. Requires: PART_RULES. */
Demo demo_of(const Content *content, Rect area, CanvasMode mode, const DemoChoices *choices);

/* Frames are numbered from 0, and the last shows the stage as the effect leaves it. */
int demo_frame_count(const Demo *demo);
int demo_frame_ms(const Demo *demo);
void demo_draw(Surface *surface, const Demo *demo, int frame);

/* In place of the effect: its subject in as many poses as fit, from `first` on, over their names.
 */
void demo_draw_poses(Surface *surface, const Demo *demo, int first, int clock_ms);

#endif
