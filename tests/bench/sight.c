/* Times sight and distance maps beside libtcod's on 80x40 floors, and a whole step of exploring. */
#include "content/floor.h"
#include "game/query.h"
#include "game/travel.h"
#include "world/path.h"

#include <stdio.h>
#include <time.h>

/* From libtcod, declared here so that linting needs no copy of it. */
enum { TCOD_FOV_SHADOW = 2 };
void *TCOD_map_new(int width, int height);
void TCOD_map_set_properties(void *map, int x, int y, bool transparent, bool walkable);
int TCOD_map_compute_fov(void *map, int x, int y, int radius, bool light_walls, int algorithm);
void TCOD_map_delete(void *map);
void *TCOD_dijkstra_new(void *map, float diagonal_cost);
void TCOD_dijkstra_compute(void *dijkstra, int x, int y);
void TCOD_dijkstra_delete(void *dijkstra);

enum { WIDTH = 80, HEIGHT = 40, RADIUS = 8, EYES = 500, ROUNDS = 15, RUNS = 900 };
enum { OUR_SIGHT, THEIR_SIGHT, OUR_DISTANCES, THEIR_DISTANCES, TASKS };

typedef struct {
    const Derived *ours;
    void *map, *dijkstra;
    Pos eyes[EYES];
} Course;

static double now_us(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

static double time_task(const Course *course, int task)
{
    static View view;
    static Distances distances;
    double start = now_us();
    for (const Pos *eye = course->eyes; eye < course->eyes + EYES; eye++) {
        if (task == OUR_SIGHT)
            fov_compute(&course->ours->clear, *eye, RADIUS, &view);
        else if (task == THEIR_SIGHT)
            TCOD_map_compute_fov(course->map, eye->x, eye->y, RADIUS, true, TCOD_FOV_SHADOW);
        else if (task == OUR_DISTANCES)
            path_distances(&course->ours->walkable, *eye, HEIGHT, &distances);
        else
            TCOD_dijkstra_compute(course->dijkstra, eye->x, eye->y);
    }
    return (now_us() - start) / EYES;
}

static void enter(Game *game, const Content *content, int seed, Id floor)
{
    Setup setup = {.seed = seed_from_number(seed)};
    setup_complete(&setup, content);
    game_begin(game, content, &setup, NULL);
    WorldContext context = game_world_context(game, content);
    world_enter(&game->world, &context, seed, floor);
}

static void race(const char *name, const Derived *ours)
{
    Course course = {.ours = ours, .map = TCOD_map_new(WIDTH, HEIGHT)};
    for (Pos cell = {0, 0}; cell.y < HEIGHT; cell.y++) {
        for (cell.x = 0; cell.x < WIDTH; cell.x++)
            TCOD_map_set_properties(course.map, cell.x, cell.y, clearance_holds(&ours->clear, cell),
                                    cells_hold(&ours->walkable, cell));
    }
    course.dijkstra = TCOD_dijkstra_new(course.map, 1);
    Rng rng = rng_stream(1, "eyes", 0);
    for (int i = 0; i < EYES; i += cells_hold(&ours->walkable, course.eyes[i])) {
        course.eyes[i].x = rng_below(&rng, WIDTH);
        course.eyes[i].y = rng_below(&rng, HEIGHT);
    }
    double best[TASKS];
    for (int i = 0; i < ROUNDS * TASKS; i++) {
        double time = time_task(&course, i % TASKS);
        if (i < TASKS || time < best[i % TASKS])
            best[i % TASKS] = time;
    }
    printf("%-9s  sight %.2f us, libtcod %.2f (%.2f x)  distances %.1f us, libtcod %.1f (%.2f x)\n",
           name, best[OUR_SIGHT], best[THEIR_SIGHT], best[OUR_SIGHT] / best[THEIR_SIGHT],
           best[OUR_DISTANCES], best[THEIR_DISTANCES], best[OUR_DISTANCES] / best[THEIR_DISTANCES]);
    TCOD_dijkstra_delete(course.dijkstra);
    TCOD_map_delete(course.map);
}

/* Explores each floor until something other than the map comes up. */
static void time_exploring(Game *game, const Content *content)
{
    enum { FLOORS = 9, MOST_STEPS = 400 };
    double spent = 0;
    int steps = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        enter(game, content, seed, floor_numbered(content, 1 + seed % FLOORS));
        double start = now_us();
        for (int i = 0; i < MOST_STEPS; i++, steps++) {
            TravelStep step = travel_step(&(Travel){.kind = TRAVEL_EXPLORE}, game, content);
            if (step.status != TRAVEL_GO)
                break;
            game_step(game, content, step.command, NULL);
        }
        spent += now_us() - start;
    }
    printf("exploring  %.2f us a step, with its path, over %d steps\n", spent / steps, steps);
}

int main(void)
{
    static Game game;
    Buffer faults = {0};
    Content *content = content_load(NULL, PART_RULES, &faults);
    if (!content)
        return 1;
    time_exploring(&game, content);
    Id id = floor_numbered(content, 1);
    Floor *floor = (Floor *)content->tables[KIND_FLOOR].blocks + id;
    for (int generator = 0; generator_names[generator]; generator++) {
        floor->plan = (Plan){generator, WIDTH, HEIGHT, .rooms = 12};
        enter(&game, content, 1, id);
        race(generator_names[generator], &game.world.derived);
    }
    content_free(content);
    return 0;
}
