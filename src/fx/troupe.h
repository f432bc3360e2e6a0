/* troupe.h - a stage peopled for showing off one effect, with no battle behind it. */
#ifndef FX_TROUPE_H
#define FX_TROUPE_H

#include "fx/stage.h"

enum { TROUPE_WIDTH = 80, TROUPE_HEIGHT = 11 };

typedef struct {
    Id effect;
    Id style;      /* 0 for none */
    Id sprite;     /* of the figure that the effect plays on; 0 picks one that suits it */
    bool reversed; /* it is cast from the other side than usual */
    uint64_t seed;
} Billing;

typedef struct {
    Stage stage;
    Show show;
    int subject; /* the figure that wears the billing's sprite */
} Troupe;

/* Three wizards face as many enemies as fit. Requires: PART_RULES. */
Troupe troupe_assemble(const Content *content, Rect area, const Billing *billing);

/* Frames are numbered from 0, and the last shows the stage as the effect leaves it. */
int troupe_frame_count(const Troupe *troupe);
int troupe_frame_ms(const Troupe *troupe);
void troupe_draw(Surface *surface, const Troupe *troupe, int frame);

#endif
