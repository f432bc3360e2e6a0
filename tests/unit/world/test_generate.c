/* What must hold on every generated floor. FLOOR_SEEDS=N tries N times as many seeds. */
#include "content/kinds/creature.h"
#include "content/kinds/zone.h"
#include "support/check.h"
#include "support/data.h"
#include "world/path.h"

#include <stdio.h>

typedef struct {
    Map map;
    const Content *content;
    Id floor;
    Plan plan;
    uint64_t seed;
    CellSet open;
    Distances from_start;
} Sample;

static Sample sample;

#define REQUIRE(condition)                                                                      \
    do {                                                                                        \
        if (!(condition))                                                                       \
            fail_msg("%s: seed %d, floor %s, %s %dx%d, %d rooms", #condition, (int)sample.seed, \
                     content_id(sample.content, KIND_FLOOR, sample.floor),                      \
                     generator_names[sample.plan.generator], sample.plan.width,                 \
                     sample.plan.height, sample.plan.rooms);                                    \
    } while (0)

static uint64_t seeds(int usual)
{
    const char *factor = getenv("FLOOR_SEEDS");
    return (uint64_t)usual * (factor ? strtoul(factor, NULL, 10) : 1);
}

static int count_sites(SiteKind kind)
{
    int count = 0;
    FOR_EACH_SITE (site, &sample.map)
        count += site->kind == kind;
    return count;
}

static int moves_to(const Distances *distances, Pos pos)
{
    return distances->moves[pos.y][pos.x];
}

static int moves_beside(const Distances *distances, Pos pos)
{
    int least = PATH_FAR;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        if (map_holds(&sample.map, pos_step(pos, dir)))
            least = min_int(least, moves_to(distances, pos_step(pos, dir)));
    }
    return least;
}

/* Measures with the game's own path finder, around everything that blocks. */
static void survey(void)
{
    const Map *map = &sample.map;
    sample.open = (CellSet){0};
    for (Pos at = {0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            const Tile *tile = map_tile(map, sample.content, at);
            bool on_border = !at.x || !at.y || at.x == map->width - 1 || at.y == map->height - 1;
            REQUIRE(tile->code && (!on_border || tile->wall));
            REQUIRE((tile->code == CODE_DOOR) == pos_equal(at, map->door));
            if (!tile->solid)
                cells_add(&sample.open, at);
        }
    }
    FOR_EACH_SITE (site, &sample.map) {
        REQUIRE(map_code(map, site->at) == CODE_FLOOR);
        if (site->kind == SITE_SCENE)
            cells_remove(&sample.open, site->at);
    }
    path_distances(&sample.open, map->start, map->height, &sample.from_start);
}

static bool is_wall_beside_door(Dir dir)
{
    return map_code(&sample.map, pos_step(sample.map.door, dir)) == CODE_WALL;
}

static void check_door(void)
{
    const Map *map = &sample.map;
    bool upright = is_wall_beside_door(DIR_N) && is_wall_beside_door(DIR_S);
    bool flat = is_wall_beside_door(DIR_W) && is_wall_beside_door(DIR_E);
    const Tile *door = tile_coded(sample.content, CODE_DOOR);
    REQUIRE(upright != flat);
    REQUIRE(map_variant(map, sample.content, door, map->door, 0, 2) == !upright);
    REQUIRE(moves_beside(&sample.from_start, map->door) < PATH_FAR);
}

static void check_everything_can_be_reached(void)
{
    const Map *map = &sample.map;
    REQUIRE(cells_hold(&sample.open, map->start) && cells_hold(&sample.open, map->key));
    for (Pos at = {0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++)
            REQUIRE(!cells_hold(&sample.open, at) || moves_to(&sample.from_start, at) < PATH_FAR);
    }
    FOR_EACH_SITE (site, &sample.map)
        REQUIRE(moves_beside(&sample.from_start, site->at) < PATH_FAR);
}

static void check_nothing_shares_a_cell(void)
{
    const Map *map = &sample.map;
    REQUIRE(!pos_equal(map->start, map->key));
    FOR_EACH_SITE (site, &sample.map) {
        REQUIRE(!pos_equal(site->at, map->start) && !pos_equal(site->at, map->key));
        for (const Site *other = map->sites; other < site; other++)
            REQUIRE(!pos_equal(site->at, other->at));
    }
}

static void generate_and_check(const Content *content, Id floor, Plan plan, uint64_t seed)
{
    sample.content = content;
    sample.floor = floor;
    sample.plan = plan;
    sample.seed = seed;
    REQUIRE(map_generate_to_plan(&sample.map, content, seed, floor, &plan));
    REQUIRE(sample.map.width == plan.width && sample.map.height == plan.height);
    REQUIRE(count_sites(SITE_SPAWNER) == plan.spawners);
    survey();
    check_door();
    check_everything_can_be_reached();
    check_nothing_shares_a_cell();
}

/* Each seed takes the next of the nine floors, for its pieces and features. */
static void check_size(int width, int height, int most_rooms, int seed_count)
{
    const Content *content = builtin_content();
    for (int generator = 0; generator_names[generator]; generator++) {
        for (uint64_t seed = 0; seed < seeds(seed_count); seed++) {
            Plan plan = {generator, width, height, 1 + (int)(seed / 9 % most_rooms),
                         (int)(seed % 7)};
            generate_and_check(content, floor_numbered(content, 1 + (int)(seed % 9)), plan, seed);
        }
    }
}

TEST(the_smallest_floors_are_sound)
{
    check_size(20, 15, 12, 2000);
}

TEST(one_screen_floors_are_sound)
{
    check_size(78, 19, 20, 2000);
}

TEST(long_and_tall_floors_are_sound)
{
    check_size(200, 15, 20, 200);
    check_size(20, 100, 20, 200);
}

TEST(the_largest_floors_are_sound)
{
    check_size(200, 100, 100, 60);
}

TEST(every_size_holds_its_most_rooms_and_spawners)
{
    const Content *content = builtin_content();
    Id floor = floor_numbered(content, 1);
    for (uint64_t seed = 0; seed < seeds(300); seed++) {
        Plan plan = {(int)(seed % 3), 20 + (int)(seed % 23), 15 + (int)(seed % 11), 0, 0};
        if (seed < 3)
            plan = (Plan){plan.generator, MAP_MAX_WIDTH, MAP_MAX_HEIGHT, 0, 0};
        plan.rooms = plan_most_rooms(&plan);
        plan.spawners = plan_most_spawners(&plan, floor_of(content, floor));
        generate_and_check(content, floor, plan, seed);
    }
}

static void check_pack(const Site *site, int number)
{
    const Pack *pack = pack_of(sample.content, site->pack);
    int role = site->kind == SITE_GUARD    ? ROLE_GUARDS
               : site->kind == SITE_ROAMER ? ROLE_ROAMS
                                           : ROLE_SPAWNS;
    REQUIRE(pack->roles & role && number >= pack->floors.low && number <= pack->floors.high);
}

static void check_contents(const Floor *floor)
{
    int chests = floor->chests + (floor->hoard != 0);
    REQUIRE(count_sites(SITE_SCENE) == floor->scenes.count + chests);
    REQUIRE(count_sites(SITE_GUARD) == (floor->hoard ? 1 : chests));
    REQUIRE(count_sites(SITE_ROAMER) == floor->roamers);
    REQUIRE(count_sites(SITE_STALKER) == floor->stalkers.count);
    FOR_EACH_SITE (site, &sample.map) {
        if (site->kind == SITE_SCENE)
            continue;
        REQUIRE(pos_distance(site->at, sample.map.start) >= 8);
        if (site->kind == SITE_GUARD)
            REQUIRE(pos_distance(site->at, site[-1].at) == 1 &&
                    site[-1].scene == (pack_of(sample.content, site->pack)->rank == RANK_ELITE
                                           ? floor->hoard
                                           : zone_of(sample.content, floor->zone)->chest));
        if (site->kind != SITE_STALKER)
            check_pack(site, floor->number);
    }
}

TEST(the_journey_has_all_its_contents_and_a_fair_walk)
{
    static Distances from_key;
    const Content *content = builtin_content();
    for (int number = 1; number <= 9; number++) {
        Id id = floor_numbered(content, number);
        for (uint64_t seed = 0; seed < seeds(500); seed++) {
            generate_and_check(content, id, floor_of(content, id)->plan, seed);
            check_contents(floor_of(content, id));
            path_distances(&sample.open, sample.map.key, sample.map.height, &from_key);
            int to_key = moves_to(&sample.from_start, sample.map.key);
            int on_to_door = moves_beside(&from_key, sample.map.door);
            REQUIRE(to_key >= 15 && on_to_door >= 15 && to_key + on_to_door <= 180);
            REQUIRE(moves_beside(&sample.from_start, sample.map.door) >= 15);
        }
    }
}

TEST(a_floor_depends_only_on_its_seed_and_number)
{
    static Map first, other, again;
    const Content *content = builtin_content();
    map_generate(&first, content, 42, floor_numbered(content, 5));
    map_generate(&other, content, 43, floor_numbered(content, 5));
    memset(&again, 0x55, sizeof again);
    map_generate(&again, content, 42, floor_numbered(content, 6));
    map_generate(&again, content, 42, floor_numbered(content, 5));
    assert_memory_equal(&first, &again, sizeof first);
    assert_memory_not_equal(first.tiles, other.tiles, sizeof first.tiles);
}

/* Counts the places where 3x3 cells are open: empty rooms, and very rarely a knot of corridors. */
static int count_rooms(void)
{
    static CellSet middles;
    middles = (CellSet){0};
    for (Pos at = {1, 1}; at.y < sample.map.height - 1; at.y++) {
        for (at.x = 1; at.x < sample.map.width - 1; at.x++) {
            bool is_open = cells_hold(&sample.open, at);
            for (Dir dir = 0; dir < DIR_COUNT; dir++)
                is_open &= cells_hold(&sample.open, pos_step(at, dir));
            if (is_open)
                cells_add(&middles, at);
        }
    }
    REQUIRE(cells_hold(&middles, sample.map.start));
    int rooms = 0;
    static Distances within;
    for (Pos at = {0}; at.y < sample.map.height; at.y++) {
        for (at.x = 0; at.x < sample.map.width; at.x++) {
            if (!cells_hold(&middles, at))
                continue;
            rooms++;
            path_distances(&middles, at, sample.map.height, &within);
            for (Pos in = {0}; in.y < sample.map.height; in.y++) {
                for (in.x = 0; in.x < sample.map.width; in.x++) {
                    if (moves_to(&within, in) < PATH_FAR)
                        cells_remove(&middles, in);
                }
            }
        }
    }
    return rooms;
}

TEST(there_are_as_many_rooms_as_were_asked_for)
{
    Content *content =
        content_with("[zone plain]\nname: Plain\n[floor plain]\nnumber: 70\nzone: plain\n");
    int knots = 0;
    for (uint64_t seed = 0; seed < seeds(240); seed++) {
        Plan plan = {GENERATOR_ROOMS, 80, 40, 1 + (int)(seed % 12), 1};
        generate_and_check(content, floor_numbered(content, 70), plan, seed);
        int rooms = count_rooms();
        REQUIRE(rooms >= plan.rooms);
        knots += rooms - plan.rooms;
    }
    assert_between(knots, 0, seeds(2));
    content_free(content);
}

TEST(spiteful_data_still_gives_sound_floors)
{
    static const char *const spites[] = {
        "feature: river lava size 9 count 99\n",
        "feature: lake water size 9 shore wall count 99 bridges 9\n",
        "feature: patch wall size 9 count 99\n",
        "feature: patch grass size 9 count 99\n",
        "feature: scatter pillar count 99\nfeature: stud floor size 9 count 99\n",
        "feature: stud torch size 9 count 99\n",
        "feature: river floor size 1 count 9 bridges 9 shore pillar\n",
        "pieces: block block vault vault vault\nloops: 100\nroamers: 20\nchests: 9\n",
    };
    for (int i = 0; i < COUNT_OF(spites); i++) {
        char mod[1000];
        snprintf(mod, sizeof mod,
                 "[piece block]\nart: \"\"\"\n~~~\n~~~\n~~~\n\"\"\"\n"
                 "[piece vault]\nart: \"\"\"\nOOOOO\nO...O\nO.?.O\nO.$&O\nOOOOO\n\"\"\"\n"
                 "[floor odd]\nnumber: 70\nzone: gut\nscenes: tale-1\nwidth: 40\n%s",
                 spites[i]);
        Content *content = content_with(mod);
        for (uint64_t seed = 0; seed < seeds(30); seed++) {
            Plan plan = {(int)(seed % 3), seed % 2 ? 20 : 61, seed % 2 ? 15 : 24,
                         1 + (int)(seed % 7), 2};
            generate_and_check(content, floor_numbered(content, 70), plan, seed);
        }
        content_free(content);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_floors_are_sound),
        cmocka_unit_test(one_screen_floors_are_sound),
        cmocka_unit_test(long_and_tall_floors_are_sound),
        cmocka_unit_test(the_largest_floors_are_sound),
        cmocka_unit_test(every_size_holds_its_most_rooms_and_spawners),
        cmocka_unit_test(the_journey_has_all_its_contents_and_a_fair_walk),
        cmocka_unit_test(a_floor_depends_only_on_its_seed_and_number),
        cmocka_unit_test(there_are_as_many_rooms_as_were_asked_for),
        cmocka_unit_test(spiteful_data_still_gives_sound_floors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
