/* The labyrinth generator. Walls are built in runs between the posts of a lattice. A run starts at
 * a bare post and stops at the first wall it meets, so it can never close anything off; one that
 * stops short stands free, and can be walked round. */
#include "world/gen/blueprint.h"

enum {
    ROOMY_WIDTH = 40, /* a floor this wide has passages two cells across, with room to dodge */
    MOST_POSTS = BLUEPRINT_MAX_CELLS / 6,
    LONGEST_STRAIGHT = 3, /* in spans */
    LONGEST_RUN = 8
};

typedef struct {
    Blueprint *blueprint;
    int columns, rows; /* of spans; the outer posts lie in the surrounding wall */
} Lattice;

/* The side walls are two cells thick, to look as heavy as the others and to hold the door. */
static Pos post_at(const Lattice *lattice, Pos post)
{
    return (Pos){1 + post.x * (lattice->blueprint->width - 3) / lattice->columns,
                 post.y * (lattice->blueprint->height - 1) / lattice->rows};
}

static bool is_built(const Lattice *lattice, Pos post)
{
    return !blueprint_is_open(lattice->blueprint,
                              blueprint_cell(lattice->blueprint, post_at(lattice, post)));
}

/* Builds one span, unless it would run into a hall. */
static bool build_span(const Lattice *lattice, Pos from, Pos to)
{
    Blueprint *blueprint = lattice->blueprint;
    Rect span = rect_between(post_at(lattice, from), post_at(lattice, to));
    int first = blueprint_cell(blueprint, (Pos){span.x, span.y});
    int step = span.width > 1 ? 1 : blueprint->width, length = max_int(span.width, span.height);
    for (int i = 0; i < length; i++) {
        if (blueprint->flags[first + i * step] & CELL_IN_ROOM)
            return false;
    }
    for (int i = 0; i < length; i++)
        blueprint->codes[first + i * step] = CODE_WALL;
    return true;
}

/* A run bends between two headings only, so it never meets itself. */
static void build_run(const Lattice *lattice, Pos post)
{
    Rng *rng = &lattice->blueprint->rng;
    Dir headings[2];
    headings[0] = rng_below(rng, 2) ? DIR_E : DIR_W;
    headings[1] = rng_below(rng, 2) ? DIR_N : DIR_S;
    int heading = rng_below(rng, 2);
    bool stands_free = rng_chance(rng, lattice->blueprint->floor->loops);
    for (int spans = 0, straight = 0; spans < LONGEST_RUN; spans++) {
        Pos next = pos_step(post, headings[heading]);
        bool meets = is_built(lattice, next);
        if (meets && stands_free && spans)
            return;
        bool is_laid = build_span(lattice, post, next);
        if (is_laid && meets)
            return;
        if (is_laid)
            post = next;
        if (!is_laid || rng_below(rng, LONGEST_STRAIGHT) < straight++) {
            heading = !heading;
            straight = 0;
        }
    }
}

void blueprint_build_labyrinth(Blueprint *blueprint)
{
    Pos spacing = blueprint->width >= ROOMY_WIDTH ? (Pos){5, 3} : (Pos){3, 2};
    Lattice lattice = {blueprint, (blueprint->width - 3) / spacing.x,
                       (blueprint->height - 1) / spacing.y};
    blueprint_fill(blueprint, (Rect){2, 1, blueprint->width - 4, blueprint->height - 2},
                   CODE_FLOOR);
    int across = lattice.columns - 1, count = across * (lattice.rows - 1);
    uint16_t posts[MOST_POSTS];
    for (int i = 0; i < count; i++)
        posts[i] = (uint16_t)i;
    while (count > 0) {
        int pick = rng_below(&blueprint->rng, count);
        Pos post = {1 + posts[pick] % across, 1 + posts[pick] / across};
        posts[pick] = posts[--count];
        if (!is_built(&lattice, post))
            build_run(&lattice, post);
    }
}
