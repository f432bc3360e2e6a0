/* scroll.h - what every list that is longer than its window shares. */
#ifndef UI_WIDGETS_SCROLL_H
#define UI_WIDGETS_SCROLL_H

#include "fx/surface.h"
#include "ui/keys.h"

enum { SCROLL_ALL = 1 << 24 };

/* How many rows an input moves down a window of this height; 0 if it is not for scrolling. */
int scroll_step(const Keys *keys, Input input, int height);

/* A scroll bar in the area's last column, if `count` rows do not fit. */
void scroll_draw(Surface *surface, Rect area, int top, int count);

#endif
