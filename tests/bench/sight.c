/* Sight and distance maps beside libtcod's, on the same floors from the same cells. libtcod is
 * loaded by name, so that building needs none of it. */
#include "base/rng.h"
#include "bench/bench.h"
#include "bench/report.h"
#include "world/fov.h"
#include "world/path.h"

#include <dlfcn.h>
#include <math.h>

enum { WIDTH = 80, HEIGHT = 40, RADIUS = 8, EYES = 200 };

/* Its three shadowcasts: plain, restrictive and symmetric. */
static const int tcod_algorithms[] = {2, 12, 13};

static struct {
    void *(*map_new)(int width, int height);
    void (*map_set_properties)(void *map, int x, int y, bool transparent, bool walkable);
    int (*map_compute_fov)(void *map, int x, int y, int radius, bool light_walls, int algorithm);
    void (*map_delete)(void *map);
    void *(*dijkstra_new)(void *map, float diagonal_cost);
    void (*dijkstra_compute)(void *dijkstra, int x, int y);
    void (*dijkstra_delete)(void *dijkstra);
} tcod;

typedef struct {
    Clearance clear;
    CellSet open;
    Pos eyes[EYES];
    void *map, *dijkstra; /* libtcod's */
    int algorithm;
    View view;
    Distances distances;
} Ground;

#define LOAD(name) (*(void **)&tcod.name = dlsym(library, "TCOD_" #name))

static bool load_tcod(void)
{
    void *library = bench.quick ? NULL : dlopen("libtcod.so.1", RTLD_LAZY);
    return library && LOAD(map_new) && LOAD(map_set_properties) && LOAD(map_compute_fov) &&
           LOAD(map_delete) && LOAD(dijkstra_new) && LOAD(dijkstra_compute) &&
           LOAD(dijkstra_delete);
}

static void survey(Ground *ground, Generator generator)
{
    static Map map;
    Id floor = 1;
    while (floor_of(bench.content, floor)->layout.cells)
        floor++;
    Plan plan = floor_of(bench.content, floor)->plan;
    plan = (Plan){generator, WIDTH, HEIGHT,
                  plan.rooms * WIDTH * HEIGHT / (plan.width * plan.height), plan.spawners};
    plan.rooms = min_int(plan.rooms, plan_most_rooms(&plan));
    map_generate_to_plan(&map, bench.content, 1, floor, &plan);
    ground->clear.width = WIDTH;
    ground->clear.height = HEIGHT;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        Pos cell = {i % WIDTH, i / WIDTH};
        const Tile *tile = map_tile(&map, bench.content, cell);
        if (!tile->opaque)
            clearance_add(&ground->clear, cell);
        if (!tile->solid)
            cells_add(&ground->open, cell);
        if (ground->map)
            tcod.map_set_properties(ground->map, cell.x, cell.y, !tile->opaque, !tile->solid);
    }
    Rng rng = rng_stream(1, "eyes", 0);
    for (int found = 0; found < EYES;) {
        int i = rng_below(&rng, WIDTH * HEIGHT);
        ground->eyes[found] = (Pos){i % WIDTH, i / WIDTH};
        found += cells_hold(&ground->open, ground->eyes[found]);
    }
}

static void our_sight(Ground *ground, Pos eye)
{
    fov_compute(&ground->clear, eye, RADIUS, &ground->view);
}

static void our_distances(Ground *ground, Pos eye)
{
    path_distances(&ground->open, eye, HEIGHT, &ground->distances);
}

static void tcod_sight(Ground *ground, Pos eye)
{
    tcod.map_compute_fov(ground->map, eye.x, eye.y, RADIUS, true, ground->algorithm);
}

static void tcod_distances(Ground *ground, Pos eye)
{
    tcod.dijkstra_compute(ground->dijkstra, eye.x, eye.y);
}

static double median_us(Ground *ground, void (*compute)(Ground *, Pos))
{
    Samples us = {0};
    for (int round = 0; round < sized(21, 1); round++) {
        double start = clock_ms();
        for (int i = 0; i < EYES; i++)
            compute(ground, ground->eyes[i]);
        samples_add(&us, (clock_ms() - start) * 1000 / EYES);
    }
    double median = samples_median(&us);
    samples_free(&us);
    return median;
}

static void compare(Generator generator, bool has_tcod)
{
    Ground *ground = memory_new(sizeof *ground);
    ground->map = has_tcod ? tcod.map_new(WIDTH, HEIGHT) : NULL;
    survey(ground, generator);
    const char *style = generator_names[generator];
    double sight = 0, distances = 0;
    if (has_tcod) {
        sight = INFINITY;
        for (int i = 0; i < COUNT_OF(tcod_algorithms); i++) {
            ground->algorithm = tcod_algorithms[i];
            sight = fmin(sight, median_us(ground, tcod_sight));
        }
        ground->dijkstra = tcod.dijkstra_new(ground->map, 1);
        distances = median_us(ground, tcod_distances);
        tcod.dijkstra_delete(ground->dijkstra);
        tcod.map_delete(ground->map);
    }
    report(phrase("%s: sight, radius %d", style, RADIUS), median_us(ground, our_sight), "us",
           times_peer(0.5, "libtcod", sight));
    report(phrase("%s: a full distance map", style), median_us(ground, our_distances), "us",
           times_peer(0.2, "libtcod", distances));
    free(ground);
}

void bench_sight(void)
{
    bool has_tcod = load_tcod();
    for (Generator generator = 0; generator_names[generator]; generator++)
        compare(generator, has_tcod);
}
