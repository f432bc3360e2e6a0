/* Finds places for the key, the door and every site. Each is the best of a few cells that suit it,
 * so floors vary, yet the search looks at every cell before it gives up. */
#include "world/gen/blueprint.h"

enum {
    UNSUITABLE = -1,
    LANDMARK_SAMPLES = 24,
    SITE_SAMPLES = 8,
    SHORTEST_LEG_PERCENT = 22,
    LONGEST_WALK_PERCENT = 160,
    SAFE_STEPS = 14, /* no pack starts nearer than this, on a floor with the room */
    SAFE_CELLS = 8,  /* nor this near as the crow flies */
    SPREAD = 16      /* farther apart than this is no better */
};

typedef struct {
    Blueprint *blueprint;
    Map *map;
    int reachable, farthest; /* cells in blueprint->order, and steps to the last */
    int site_count;
    uint16_t *from_other; /* steps from the key or door, whichever was placed first; or NULL */
} Placer;

typedef int Score(const Placer *placer, int cell);

/* Returns 0, a corner of the border, when no cell suits. */
static int choose(const Placer *placer, Score *score, int samples)
{
    /* Primes above BLUEPRINT_MAX_CELLS, so that each cell comes up once. */
    enum { STRIDE = 20011, OTHER_STRIDE = 24001 };
    Blueprint *blueprint = placer->blueprint;
    int count = placer->reachable, best = 0, best_score = UNSUITABLE;
    int index = rng_below(&blueprint->rng, count), stride = STRIDE % count;
    if (stride < count / 8 || stride > count - count / 8)
        stride = OTHER_STRIDE % count; /* the first would barely move */
    for (int i = 0; i < count && samples > 0; i++) {
        index += index + stride < count ? stride : stride - count;
        int points = score(placer, blueprint->order[index]);
        samples -= points != UNSUITABLE;
        if (points > best_score) {
            best_score = points;
            best = blueprint->order[index];
        }
    }
    return best;
}

static bool is_free(const Blueprint *blueprint, int cell)
{
    return blueprint->codes[cell] == CODE_FLOOR && !(blueprint->flags[cell] & CELL_TAKEN);
}

static int remoteness(const Placer *placer, int cell)
{
    int steps = placer->blueprint->steps[cell];
    return placer->from_other ? min_int(steps, placer->from_other[cell]) : steps;
}

static int score_key(const Placer *placer, int cell)
{
    const Blueprint *blueprint = placer->blueprint;
    if (!is_free(blueprint, cell))
        return UNSUITABLE;
    return remoteness(placer, cell) + (blueprint->flags[cell] & CELL_IN_ROOM ? 4 : 0);
}

/* The wall beside a cell that could hold the door, or 0. A proper door has rock behind it as well
 * as on both sides, and leaves the border whole. */
static int doorway(const Blueprint *blueprint, int cell, bool proper)
{
    if (!is_free(blueprint, cell))
        return 0;
    for (int dir = DIR_N; dir < DIR_COUNT; dir += 2) {
        int door = cell + blueprint->around[dir], side = blueprint->around[(dir + 2) % DIR_COUNT];
        const char *at = &blueprint->codes[door];
        if ((at[0] ^ CODE_WALL) | (at[side] ^ CODE_WALL) | (at[-side] ^ CODE_WALL))
            continue;
        if (!proper)
            return door;
        int behind = blueprint->around[dir];
        if (blueprint_is_inside(blueprint, blueprint_pos(blueprint, door)) &&
            at[behind] == CODE_WALL && at[behind + side] == CODE_WALL &&
            at[behind - side] == CODE_WALL)
            return door;
    }
    return 0;
}

static int score_proper_door(const Placer *placer, int cell)
{
    return doorway(placer->blueprint, cell, true) ? remoteness(placer, cell) : UNSUITABLE;
}

static int score_any_door(const Placer *placer, int cell)
{
    return doorway(placer->blueprint, cell, false) ? remoteness(placer, cell) : UNSUITABLE;
}

/* Both return the cell that the party must walk to, or 0. */
static int place_key(const Placer *placer)
{
    int cell = choose(placer, score_key, LANDMARK_SAMPLES);
    placer->map->key = blueprint_pos(placer->blueprint, cell);
    placer->blueprint->flags[cell] |= CELL_TAKEN;
    return cell;
}

static int place_door(const Placer *placer)
{
    Blueprint *blueprint = placer->blueprint;
    int cell = choose(placer, score_proper_door, LANDMARK_SAMPLES);
    bool proper = cell;
    if (!proper && blueprint->standard == STANDARD_BARE)
        cell = choose(placer, score_any_door, LANDMARK_SAMPLES);
    if (!cell)
        return 0;
    int door = doorway(blueprint, cell, proper);
    blueprint->codes[door] = CODE_DOOR;
    blueprint->flags[cell] |= CELL_TAKEN;
    placer->map->door = blueprint_pos(blueprint, door);
    return cell;
}

/* In proportion to the way across the floor. */
static bool is_fair_walk(const Blueprint *blueprint, int to_key, int to_door, int between)
{
    int across = blueprint->width + blueprint->height;
    return min_int(between, min_int(to_key, to_door)) >= percent_of(across, SHORTEST_LEG_PERCENT) &&
           to_key + between <= percent_of(across, LONGEST_WALK_PERCENT);
}

/* Whichever goes first lies far from the start, and the other as far as it can from both. */
static bool place_key_and_door(Placer placer)
{
    Blueprint *blueprint = placer.blueprint;
    uint16_t from_first[BLUEPRINT_MAX_CELLS], order[BLUEPRINT_MAX_CELLS];
    bool key_first = rng_chance(&blueprint->rng, 50);
    int first = key_first ? place_key(&placer) : place_door(&placer);
    if (!first)
        return false;
    blueprint_reset_steps(blueprint, from_first);
    flood(from_first, order, blueprint->width, first, FLOOD_DIAGONAL);
    placer.from_other = from_first;
    int second = key_first ? place_door(&placer) : place_key(&placer);
    int key = key_first ? first : second, door = key_first ? second : first;
    return second && (blueprint->standard != STANDARD_FAIR ||
                      is_fair_walk(blueprint, blueprint->steps[key], blueprint->steps[door],
                                   from_first[second]));
}

/* The distance to the nearest thing already placed, up to SPREAD. */
static int elbow_room(const Placer *placer, int cell)
{
    const Map *map = placer->map;
    Pos pos = blueprint_pos(placer->blueprint, cell);
    int room = min_int(pos_distance(pos, map->key), pos_distance(pos, map->door));
    room = min_int(room, pos_distance(pos, map->start));
    for (int i = 0; i < placer->site_count; i++)
        room = min_int(room, pos_distance(pos, map->sites[i].at));
    return min_int(room, SPREAD);
}

static bool is_away_from_start(const Placer *placer, int cell)
{
    return placer->blueprint->steps[cell] >= min_int(SAFE_STEPS, placer->farthest / 2) &&
           pos_distance(blueprint_pos(placer->blueprint, cell), placer->map->start) >=
               min_int(SAFE_CELLS, placer->farthest / 3);
}

static int score_roamer(const Placer *placer, int cell)
{
    bool suits = is_free(placer->blueprint, cell) && is_away_from_start(placer, cell);
    return suits ? elbow_room(placer, cell) : UNSUITABLE;
}

static int score_anywhere(const Placer *placer, int cell)
{
    return is_free(placer->blueprint, cell) ? elbow_room(placer, cell) : UNSUITABLE;
}

static int score_stalker(const Placer *placer, int cell)
{
    int points = score_roamer(placer, cell);
    bool is_far = placer->blueprint->steps[cell] >= placer->farthest / 2;
    return is_far ? points : UNSUITABLE;
}

/* A scene blocks its cell, so the ways past it must form one unbroken arc around it. It likes a
 * room, with its back to a wall. */
static int score_scene(const Placer *placer, int cell)
{
    const Blueprint *blueprint = placer->blueprint;
    if (!is_free(blueprint, cell))
        return UNSUITABLE;
    int arcs = 0, ways = 0;
    for (int dir = 0; dir < DIR_COUNT; dir++) {
        int next = cell + blueprint->around[dir],
            before = cell + blueprint->around[(dir + 7) % DIR_COUNT];
        if (blueprint->flags[next] & CELL_TAKEN)
            return UNSUITABLE;
        ways += blueprint_is_open(blueprint, next);
        arcs += blueprint_is_open(blueprint, next) && !blueprint_is_open(blueprint, before);
    }
    if (arcs > 1)
        return UNSUITABLE;
    return elbow_room(placer, cell) + 2 * (DIR_COUNT - ways) +
           (blueprint->flags[cell] & CELL_IN_ROOM ? SPREAD / 2 : 0);
}

/* Where the guard of a chest would stand, or 0. */
static int guard_post(const Placer *placer, int chest)
{
    static const Dir sides[] = {DIR_S, DIR_W, DIR_E, DIR_N};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        int cell = chest + placer->blueprint->around[sides[i]];
        if (is_free(placer->blueprint, cell) && is_away_from_start(placer, cell))
            return cell;
    }
    return 0;
}

static int score_chest(const Placer *placer, int cell)
{
    return guard_post(placer, cell) ? score_scene(placer, cell) : UNSUITABLE;
}

/* The place that a set piece offers for this mark if it suits, or else the usual choice. */
static int choose_for(const Placer *placer, char mark, Score *score)
{
    const Blueprint *blueprint = placer->blueprint;
    for (const Spot *spot = blueprint->spots; spot < blueprint->spots + blueprint->spot_count;
         spot++) {
        if (spot->mark == mark && score(placer, spot->cell) != UNSUITABLE)
            return spot->cell;
    }
    return choose(placer, score, SITE_SAMPLES);
}

static bool add_site(Placer *placer, int cell, Site site)
{
    if (!cell)
        return false;
    site.at = blueprint_pos(placer->blueprint, cell);
    placer->map->sites[placer->site_count++] = site;
    placer->blueprint->flags[cell] |= CELL_TAKEN;
    return true;
}

static bool add_scenes_and_spawners(Placer *placer)
{
    bool all = true;
    FOR_EACH (scene, placer->blueprint->floor->scenes) {
        int cell = choose_for(placer, MARK_SCENE, score_scene);
        all &= add_site(placer, cell, (Site){SITE_SCENE, .scene = *scene});
    }
    for (int i = 0; i < placer->blueprint->plan.spawners; i++) {
        int cell = choose_for(placer, MARK_SPAWNER, score_roamer);
        cell = cell ? cell : choose(placer, score_anywhere, SITE_SAMPLES);
        all &= add_site(placer, cell, (Site){.kind = SITE_SPAWNER});
    }
    return all;
}

static void add_chests_and_hunters(Placer *placer)
{
    const Floor *floor = placer->blueprint->floor;
    for (int i = 0; i < floor->chests + (floor->hoard != 0); i++) {
        Id chest = i < floor->chests ? placer->blueprint->zone->chest : floor->hoard;
        if (!chest)
            continue;
        int cell = choose_for(placer, MARK_CHEST, score_chest);
        /* A floor with a hoard has no other guard. */
        if (add_site(placer, cell, (Site){SITE_SCENE, .scene = chest}) &&
            (!floor->hoard || chest == floor->hoard))
            add_site(placer, guard_post(placer, cell), (Site){.kind = SITE_GUARD});
    }
    for (int i = 0; i < floor->roamers; i++)
        add_site(placer, choose(placer, score_roamer, SITE_SAMPLES), (Site){.kind = SITE_ROAMER});
    FOR_EACH (stalker, floor->stalkers) {
        int cell = choose(placer, score_stalker, SITE_SAMPLES);
        add_site(placer, cell, (Site){SITE_STALKER, .stalker = *stalker});
    }
}

bool blueprint_populate(Blueprint *blueprint, Map *map)
{
    Placer placer = {.blueprint = blueprint, .map = map};
    placer.reachable = blueprint_flood_from_start(blueprint, FLOOD_DIAGONAL);
    placer.farthest = blueprint->steps[blueprint->order[placer.reachable - 1]];
    map->start = blueprint_pos(blueprint, blueprint->start);
    blueprint->flags[blueprint->start] |= CELL_TAKEN;
    if (!place_key_and_door(placer))
        return false;
    bool is_complete = add_scenes_and_spawners(&placer);
    add_chests_and_hunters(&placer);
    return is_complete;
}
