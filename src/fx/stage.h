/* stage.h - figures on a stage, and the effects that play over them. A frame is a pure function
 * of its arguments, so frames can be dropped, skipped and rewound. */
#ifndef FX_STAGE_H
#define FX_STAGE_H

#include "content/kinds/sprite.h"
#include "fx/canvas.h"

enum { STAGE_MAX_FIGURES = 12, FIGURE_MAX_MARKS = 2 };
enum { STAGE_MAX_SHOWS = 8, SHOW_MAX_LANDINGS = 8, SHOW_MAX_EFFECTS = 3 };

/* How far the backdrop is dimmed while a round plays. */
enum { PLAYING_DIM_PERCENT = 30 };

/* The time between frames: during an effect, and at rest. */
enum { FX_FRAME_MS = 33, FX_REST_FRAME_MS = 100 };

typedef struct {
    Id sprite;
    Pos feet;        /* in the canvas's cells: its middle column, and the row that it stands on */
    bool faces_left; /* aims effects and familiars; the art itself is never mirrored */
    bool hidden;
    bool is_posed; /* it holds `pose`, and does not breathe */
    Pose pose;
    Rgb tint;
    int tint_percent;
    int flash_ms;               /* the time since it was hit, or 0 for no flash */
    Id marks[FIGURE_MAX_MARKS]; /* looping effects, from the front */
    Id familiar;                /* a sprite that flies beside it, or 0 */
} Figure;

/* Life lost or gained, shown over a figure for NUMERAL_MS. */
typedef struct {
    int figure, amount;
    Rgb color;
    int age_ms;
    int rank; /* how many show above it */
} Numeral;

/* A word or two across the sky, where the canvas is rich enough. */
typedef struct {
    const char *text; /* NULL for none */
    Rgb color;
    int age_ms;
} Banner;

enum { NUMERAL_MS = 750, STAGE_MAX_NUMERALS = 2 * STAGE_MAX_FIGURES };

typedef struct {
    const Content *content;
    int clock_ms; /* drives the motion at rest; any origin will do */
    int count;
    Figure figures[STAGE_MAX_FIGURES];
    int dim_percent; /* of the backdrop, so that effects stand out from it */
    int clear_rows;  /* at the top, which familiars and a backdrop in glyphs leave for words */
    Banner banner;
    int numeral_count;
    Numeral numerals[STAGE_MAX_NUMERALS];
} Stage;

/* One casting of an effect. A death is cast by the dying figure on itself; hide the figure once
 * the show is over. */
typedef struct {
    Id effect; /* 0 shows nothing and takes no time */
    int caster;
    int size, speed; /* percent; 0 means 100 */
    int landings;    /* 0 means 1 */
    /* For each landing, a bit for each figure that it strikes; 0 repeats the landing before. */
    unsigned targets[SHOW_MAX_LANDINGS];
    unsigned missed[SHOW_MAX_LANDINGS]; /* targets that are drawn over, but not altered */
    unsigned aimed; /* the bit of the target that a chain starts from; 0 for the lowest */
    uint64_t seed;
    int time_ms; /* since it began; before and after it, nothing shows */
    Id followers[SHOW_MAX_EFFECTS -
                 1]; /* effects that play with it, each striking a little later */
    /* For the effect and each follower: the figures that it plays on instead, unless 0. */
    unsigned instead[SHOW_MAX_EFFECTS];
} Show;

/* Draws the figures, and up to STAGE_MAX_SHOWS shows, over the backdrop that the canvas holds.
 * `shows` may be NULL when there are none. */
void stage_draw(Canvas *canvas, const Stage *stage, const Show *shows, int show_count);

/* Whether anything moves at rest, so that a screen knows if it need wake. */
bool stage_is_lively(const Stage *stage, CanvasMode mode);

/* The columns and rows that a sprite takes on a canvas of this mode and scale. */
Pos sprite_size(const Content *content, Id sprite, CanvasMode mode, int scale);

int show_duration(const Content *content, const Show *show);

/* When a landing, from 0, strikes: the moment for its numbers and bars. */
int show_impact(const Content *content, const Show *show, int landing);

#endif
