/* taking.h - taking an offer: who it is for and which charm makes way are asked, if need be. */
#ifndef UI_SCENE_TAKING_H
#define UI_SCENE_TAKING_H

#include "ui/play/play.h"

typedef struct {
    Play *play;
    Command command; /* as far as it has been answered */
} Taking;

/* The command is given at once or after the questions, which *taking must outlast. */
void taking_begin(Taking *taking, Play *play, int offer);

#endif
