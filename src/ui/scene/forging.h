/* forging.h - two spells being hammered into one, as a function of time. */
#ifndef UI_SCENE_FORGING_H
#define UI_SCENE_FORGING_H

#include "ui/play/play.h"

enum { FORGING_MS = 4200 };

typedef struct {
    Id spell; /* 0: none */
    Id first, second;
    int keeper;
    Id sprite; /* of the anvil */
    Millis began;
} Forging;

void forging_draw(const Forging *forging, Play *play, Surface *surface, int elapsed);

#endif
