#include "content/kinds/floor.h"

#include "base/hash.h"
#include "content/kinds/layout.h"

enum { CELLS_PER_SPAWNER = 15 };

const char *const generator_names[] = {"rooms", "labyrinth", "caves", NULL};

static const Key mark_args[] = {
    {KEY(Mark, letter, "letter", VALUE_GLYPH), .flags = IS_BARE},
    {KEY(Mark, scene, "scene", VALUE_REF), .flags = IS_BARE, .kind = KIND_SCENE},
    {KEY(Mark, key, "key", VALUE_FLAG)},
    {0},
};

static const Key keys[] = {
    {KEY(Floor, number, "number", VALUE_NUMBER), .flags = IS_REQUIRED, .max = 99},
    {KEY(Floor, exits, "exits", VALUE_REF), .flags = IS_LISTED, .kind = KIND_FLOOR},
    {KEY(Floor, aside, "aside", VALUE_FLAG)},
    {KEY(Floor, zone, "zone", VALUE_REF), .flags = IS_REQUIRED, .kind = KIND_ZONE},
    {KEY(Floor, text, "text", VALUE_TEXT)},
    {KEY(Floor, threat, "threat", VALUE_NUMBER), .min = 1, .max = 500, .fallback = 100},
    {KEY(Floor, pack_threat, "pack-threat", VALUE_NUMBER), .min = 1, .max = 200, .fallback = 100},
    {KEY(Floor, hoard, "hoard", VALUE_REF), .kind = KIND_SCENE},
    {KEY(Floor, gate, "gate", VALUE_REF), .kind = KIND_SCENE},
    {KEY(Floor, scenes, "scenes", VALUE_REF), .flags = IS_LISTED, .kind = KIND_SCENE},
    {KEY(Floor, stalkers, "stalkers", VALUE_REF), .flags = IS_LISTED, .kind = KIND_STALKER},
    {KEY(Floor, packs, "packs", VALUE_REF), .flags = IS_LISTED, .kind = KIND_PACK},
    {KEY(Floor, plan.generator, "style", VALUE_NAME), .names = generator_names},
    {KEY(Floor, plan.width, "width", VALUE_NUMBER), .min = MAP_MIN_WIDTH, .max = MAP_MAX_WIDTH,
     .fallback = 72},
    {KEY(Floor, plan.height, "height", VALUE_NUMBER), .min = MAP_MIN_HEIGHT, .max = MAP_MAX_HEIGHT,
     .fallback = 19},
    {KEY(Floor, plan.rooms, "rooms", VALUE_NUMBER), .min = 1, .max = MAX_ROOMS, .fallback = 7},
    {KEY(Floor, plan.spawners, "spawners", VALUE_NUMBER), .max = MAP_MAX_SITES, .fallback = 1},
    {KEY(Floor, roamers, "roamers", VALUE_NUMBER), .max = MAP_MAX_SITES, .fallback = 2},
    {KEY(Floor, chests, "chests", VALUE_NUMBER), .max = MAP_MAX_SITES / 2, .fallback = 1},
    {KEY(Floor, vaults, "vaults", VALUE_NUMBER), .max = 300},
    {KEY(Floor, loops, "loops", VALUE_NUMBER), .max = 100, .fallback = 50},
    {KEY(Floor, furnished, "furnished", VALUE_NUMBER), .max = 100, .fallback = 40},
    {KEY(Floor, pieces, "pieces", VALUE_REF), .flags = IS_LISTED, .kind = KIND_PIECE},
    {FEATURES_KEY(Floor)},
    {KEY(Floor, layout, "layout", VALUE_PICTURE), .max = DATA_MAX_LINE},
    {KEY(Floor, marks, "mark", VALUE_ARGS), .flags = IS_REPEATED, .args = mark_args,
     .size = sizeof(Mark)},
    {0},
};

static Id nth_numbered(const Content *content, int number, int index)
{
    FOR_EACH_ID (id, content, KIND_FLOOR) {
        const Floor *floor = floor_of(content, id);
        if (floor->number == number && !floor->aside && index-- == 0)
            return id;
    }
    return 0;
}

Id floor_numbered(const Content *content, int number)
{
    return nth_numbered(content, number, 0);
}

Id floor_exit(const Content *content, Id floor, int index)
{
    const Floor *from = floor_of(content, floor);
    if (!from->exits.count)
        return nth_numbered(content, from->number + 1, index);
    return index < from->exits.count ? from->exits.items[index] : 0;
}

uint64_t floor_seed(const Content *content, Id floor, uint64_t run_seed)
{
    const Floor *own = floor_of(content, floor);
    return floor_numbered(content, own->number) == floor ? run_seed
                                                         : hash_name(run_seed, own->block.id);
}

int plan_most_rooms(const Plan *plan)
{
    return ((plan->width - 1) / PLOT_MIN_SIDE) * ((plan->height - 1) / PLOT_MIN_SIDE);
}

/* A chest takes a second site for its guard. */
static int sites_besides_spawners(const Floor *floor)
{
    return floor->scenes.count + floor->stalkers.count + floor->roamers + 2 * floor->chests;
}

int plan_most_spawners(const Plan *plan, const Floor *floor)
{
    return min_int(plan->width * plan->height / CELLS_PER_SPAWNER,
                   MAP_MAX_SITES - sites_besides_spawners(floor));
}

static void check_plan(Reader *reader, const Floor *floor)
{
    const Plan *plan = &floor->plan;
    int sites = sites_besides_spawners(floor) + plan->spawners;
    if (plan->rooms > plan_most_rooms(plan))
        reader_fault(reader, "%d rooms do not fit in %dx%d; ask for at most %d, or a larger floor",
                     plan->rooms, plan->width, plan->height, plan_most_rooms(plan));
    if (sites > MAP_MAX_SITES)
        reader_fault(reader,
                     "this floor has %d scenes, packs, spawners and stalkers; keep at most %d",
                     sites, MAP_MAX_SITES);
    else if (plan->spawners > plan_most_spawners(plan, floor))
        reader_fault(reader, "%d spawners do not fit in %dx%d; ask for at most %d", plan->spawners,
                     plan->width, plan->height, plan_most_spawners(plan, floor));
    features_check(reader, &floor->features);
}

static void check(Reader *reader, void *block)
{
    Floor *floor = block;
    if (floor->layout.cells)
        layout_check(reader, floor);
    else
        check_plan(reader, floor);
}

const KindSpec floor_kind = {
    .name = "floor", .part = PART_RULES, .size = sizeof(Floor), .keys = keys, .check = check};
