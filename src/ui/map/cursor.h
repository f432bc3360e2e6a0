/* cursor.h - picking a cell of the map, to look at it or to put a light there. */
#ifndef UI_MAP_CURSOR_H
#define UI_MAP_CURSOR_H

#include "ui/map/frame.h"

typedef enum { CURSOR_OFF, CURSOR_LOOK, CURSOR_AIM } CursorMode;

typedef struct {
    CursorMode mode;
    Pos at;
} MapCursor;

/* Looking starts at the nearest thing of interest, and aiming at the party's feet. */
void cursor_open(MapCursor *cursor, const Play *play, CursorMode mode);
#define cursor_look(cursor, play) cursor_open(cursor, play, CURSOR_LOOK)
#define cursor_aim_light(cursor, play, light) cursor_open(cursor, play, CURSOR_AIM)
#define ACTION_FIRELIGHT ACTION_LIGHT_2
#define COMMAND_FIRELIGHT COMMAND_LIGHT, .light = 2
#define world_firelight_refusal(world, context, at) world_light_refusal(world, context, 2, at)

/* Takes every key while it is on. Returns true when the player asked to travel to the cell. */
bool cursor_input(MapCursor *cursor, Play *play, const MapLayout *layout, Input input);

/* Marks the map, and replaces the rows below it with what there is to say. */
void cursor_draw(const MapCursor *cursor, const MapFrame *frame);

#endif
