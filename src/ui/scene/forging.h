/* forging.h - two spells being hammered into one, as a function of time. */
#ifndef UI_SCENE_FORGING_H
#define UI_SCENE_FORGING_H

#include "ui/play/play.h"

enum { FORGING_MS = 4400 };

typedef struct {
    Id spell; /* 0: none */
    Id parents[2];
    int casters[2], keeper;
    Id scene;
    Millis began;
} Forging;

/* Of no spell unless the turn just played forged one. */
Forging forging_of_turn(const Play *play);

void forging_draw(const Forging *forging, Play *play, Surface *surface);

#endif
