/* cursor.h - picking a cell of the map, to look at it, put a light there or throw a token at it. */
#ifndef UI_MAP_CURSOR_H
#define UI_MAP_CURSOR_H

#include "ui/map/frame.h"

typedef enum { CURSOR_OFF, CURSOR_LOOK, CURSOR_AIM, CURSOR_THROW } CursorMode;

typedef struct {
    CursorMode mode;
    Pos at;
    Id light;      /* the lightspell that is being aimed */
    Element token; /* that is being thrown */
} MapCursor;

/* Looking starts at the nearest thing of interest, and aiming at the party's feet. */
void cursor_look(MapCursor *cursor, const Play *play);
void cursor_aim_light(MapCursor *cursor, const Play *play, Id light);

/* Starts at the throw that promises most. Requires: the rack is not empty. */
/* At the advised throw, if it has a token, or else at the best. */
void cursor_aim_throw(MapCursor *cursor, const Play *play, Command advised);

/* Takes every key while it is on. Returns true when the player asked to travel to the cell. */
bool cursor_input(MapCursor *cursor, Play *play, const MapLayout *layout, Input input);

/* Marks the map, and replaces the rows below it with what there is to say. */
void cursor_draw(const MapCursor *cursor, const MapFrame *frame);

#endif
