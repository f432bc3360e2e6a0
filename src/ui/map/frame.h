/* frame.h - one picture of the map in the making, and the parts that draw it. */
#ifndef UI_MAP_FRAME_H
#define UI_MAP_FRAME_H

#include "content/kinds/zone.h"
#include "game/map_query.h"
#include "ui/map/layout.h"
#include "ui/play/play.h"
#include "ui/widgets/draw.h"
#include "view/fact.h"

enum { AMBIENT_STEP_MS = 200, LEAN_AMBIENT_STEP_MS = 600 };

typedef struct {
    App *app;
    Surface *surface;
    const Game *game;
    const World *world;
    const Content *content;
    const Zone *zone;
    bool is_painted; /* light colours the paper; otherwise only the glyphs */
    MapLayout layout;
    int time_ms; /* of ambient motion */
} MapFrame;

/* Where a cell of the floor is drawn, or NULL when it is out of the window. */
static inline Cell *frame_cell(const MapFrame *frame, Pos cell)
{
    Pos at = layout_to_screen(&frame->layout, cell);
    return rect_holds(frame->layout.map, at) ? surface_at(frame->surface, at.x, at.y) : NULL;
}

/* The arrow that points to a cell out of the window; NULL for one in it. */
const char *frame_arrow_to(const MapFrame *frame, Pos cell);

/* Takes the place of the tile's glyphs, and keeps the paper that is there. */
void frame_put(const MapFrame *frame, Pos cell, int glyph, Pen pen);

/* Colours the paper of the whole tile, or of only the row that its glyph is in. */
void frame_shade(const MapFrame *frame, Pos cell, Rgb paper);
void frame_badge(const MapFrame *frame, Pos cell, Rgb paper);

/* Blanks an area, grown upward until it holds a heading and some text, and draws both. */
void frame_tell(const MapFrame *frame, Rect area, Pen pen, const char *heading, Rgb color,
                const char *text);

/* The corner of the map where something of this size would hide least of what is drawn so far. */
Rect frame_quiet_corner(const MapFrame *frame, int width, int height);

/* For a box of words: a quiet corner or, rather than hide anything, the party's picture. */
Rect frame_place_card(const MapFrame *frame, int width, int height);

/* view.c: true while a cursor or a journey is waiting for Escape. */
bool map_view_is_asking(const Play *play);

/* view.c: whether to go ahead with a command. If a pack would reach the party meanwhile, the first
 * asking only says so. */
bool map_view_risks_turn(Play *play, Command command);

/* things.c: landmarks, lights, packs, stalkers and the party. */
void things_draw(const MapFrame *frame);

/* status.c: the lines above and below the map, and the panel beside it when there is room. */
void status_draw(const MapFrame *frame);

bool party_is_low(const Game *game, const Content *content);

/* roster.c: the packs and stalkers about, each with its state in words; and given an area,
 * the landmarks too. */
void roster_draw(const MapFrame *frame, Rect area);
void roster_draw_over_map(const MapFrame *frame);

/* The key, the door, gold, or a scene that has not been visited. */
bool roster_is_goal(const MapFrame *frame, const Fact *thing);

#endif
