/* key_row.h - the bottom line of the map: each light with its key and timer, the rack, and a few
 * more keys.
 */
#ifndef UI_MAP_KEY_ROW_H
#define UI_MAP_KEY_ROW_H

#include "ui/map/frame.h"

/* Where the labels were last drawn, for clicks. */
typedef struct {
    int count;
    struct {
        Action action;
        int end; /* the column after it */
    } items[LIGHT_SPELLS_MAX + 4];
} KeyLabels;

void key_row_draw(const MapFrame *frame, KeyLabels *labels, bool urges_throw);

/* The action whose label is at a column, or ACTION_COUNT. */
Action key_row_action_at(const KeyLabels *labels, int column);

#endif
