/* Makes a floor, from its layout or by running the steps in blueprint.h, and deals out its packs.
 */
#include "base/hash.h"
#include "content/kinds/creature.h"
#include "content/kinds/layout.h"
#include "world/gen/blueprint.h"
#include "world/gen/vaults.h"

#include <string.h>

enum { TRIES_PER_STANDARD = 6 };

typedef struct {
    const Content *content;
    uint64_t seed;
    int number;
    Rng rng;
    int count;
    struct Fitting {
        Id id;
        int times_used;
    } packs[KIND_MAX_BLOCKS]; /* those that can be met on this floor */
} Deal;

static void deal_begin(Deal *deal, const Content *content, uint64_t seed, int number)
{
    deal->content = content;
    deal->seed = seed;
    deal->number = number;
    deal->rng = rng_stream(seed, "floor packs", number);
    deal->count = 0;
    FOR_EACH_ID (id, content, KIND_PACK) {
        if (pack_of(content, id)->roles && range_holds(pack_of(content, id)->floors, number))
            deal->packs[deal->count++] = (struct Fitting){id, 0};
    }
}

/* The seed shares out the packs of one rank and range of floors evenly among those floors, so that
 * a run meets none twice, whatever it does on the way. */
static bool is_at_home(const Deal *deal, Id id)
{
    const Pack *pack = pack_of(deal->content, id);
    uint64_t lot = hash_number(deal->seed, id);
    int place = 0;
    for (int i = 0; i < deal->count; i++) {
        const Pack *peer = pack_of(deal->content, deal->packs[i].id);
        place += peer->rank == pack->rank && peer->floors.low == pack->floors.low &&
                 peer->floors.high == pack->floors.high &&
                 hash_number(deal->seed, deal->packs[i].id) < lot;
    }
    return pack->floors.low + place % (pack->floors.high - pack->floors.low + 1) == deal->number;
}

/* One of the least used of the packs that fit, and of those one at home here; 0 when none does. */
static Id draw_pack(Deal *deal, int role, bool is_elite)
{
    Id drawn = 0;
    int fewest = INT32_MAX, ties = 0;
    for (int i = 0; i < deal->count; i++) {
        Id id = deal->packs[i].id;
        const Pack *pack = pack_of(deal->content, id);
        if (!(pack->roles & role) || (pack->rank == RANK_ELITE) != is_elite)
            continue;
        int times = 2 * deal->packs[i].times_used;
        times += times <= fewest && !is_at_home(deal, id);
        if (times < fewest) {
            fewest = times;
            ties = 0;
        }
        if (times == fewest && rng_below(&deal->rng, ++ties) == 0)
            drawn = id;
    }
    return drawn;
}

/* Packs have their own stream, so that changing them never moves a wall. */
static void deal_packs(Map *map, const Content *content, uint64_t seed, const Floor *floor)
{
    static const int roles[] = {[SITE_SPAWNER] = ROLE_SPAWNS,
                                [SITE_GUARD] = ROLE_GUARDS,
                                [SITE_ROAMER] = ROLE_ROAMS,
                                [SITE_STALKER] = 0};
    Deal deal;
    deal_begin(&deal, content, seed, floor->number);
    int dealt = 0;
    FOR_EACH_SITE (site, map) {
        bool guards_hoard = site->kind == SITE_GUARD && site > map->sites && floor->hoard &&
                            site[-1].scene == floor->hoard;
        site->pack = guards_hoard ? draw_pack(&deal, ROLE_GUARDS, true) : 0;
        if (!site->pack && roles[site->kind])
            site->pack = floor->packs.count ? floor->packs.items[dealt++ % floor->packs.count]
                                            : draw_pack(&deal, roles[site->kind], false);
        for (int i = 0; site->pack && i < deal.count; i++)
            deal.packs[i].times_used += deal.packs[i].id == site->pack;
    }
}

typedef struct {
    const Floor *floor;
    Id chest;
    int scenes, stalkers; /* how many of the floor's have been used */
} Reading;

/* A mark with nothing left in the floor's lists to stand for gives no site. */
static Site site_for(Reading *reading, char code)
{
    const Floor *floor = reading->floor;
    switch (code) {
    case MARK_SPAWNER:
        return (Site){.kind = SITE_SPAWNER};
    case MARK_GUARD:
        return (Site){.kind = SITE_GUARD};
    case MARK_ROAMER:
        return (Site){.kind = SITE_ROAMER};
    case MARK_CHEST:
        return (Site){reading->chest ? SITE_SCENE : SITE_NONE, .scene = reading->chest};
    case MARK_SCENE:
        if (reading->scenes < floor->scenes.count)
            return (Site){SITE_SCENE, .scene = floor->scenes.items[reading->scenes++]};
        break;
    case MARK_STALKER:
        if (reading->stalkers < floor->stalkers.count)
            return (Site){SITE_STALKER, .stalker = floor->stalkers.items[reading->stalkers++]};
        break;
    default:
        break;
    }
    return (Site){0};
}

static void read_layout(Map *map, const Content *content, const Floor *floor)
{
    Reading reading = {floor, .chest = zone_of(content, floor->zone)->chest};
    *map = (Map){.width = floor->layout.width, .height = floor->layout.height};
    Site *next = map->sites;
    for (Pos at = {0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            char code = picture_at(&floor->layout, at.x, at.y);
            const Mark *mark = layout_mark(floor, code);
            bool is_tile = !mark && tile_coded(content, code)->code;
            map->tiles[at.y][at.x] = (char)(is_tile ? code : code == ' ' ? CODE_WALL : CODE_FLOOR);
            if (mark ? mark->key : code == MARK_KEY)
                map->key = at;
            if (!mark && (code == MARK_START || code == CODE_DOOR))
                *(code == MARK_START ? &map->start : &map->door) = at;
            Site site = mark ? (Site){SITE_SCENE, .scene = mark->scene} : site_for(&reading, code);
            site.at = at;
            if (site.kind)
                *next++ = site;
        }
    }
}

/* Sets only the small members: clearing the whole blueprint would take longer than making a floor.
 */
static void start_blueprint(Blueprint *blueprint, const Content *content, const Floor *floor,
                            const Plan *plan)
{
    blueprint->content = content;
    blueprint->floor = floor;
    blueprint->zone = zone_of(content, floor->zone);
    blueprint->plan = *plan;
    blueprint->width = plan->width;
    blueprint->height = plan->height;
    for (Dir dir = 0; dir < DIR_COUNT; dir++)
        blueprint->around[dir] = blueprint_cell(blueprint, pos_step((Pos){0}, dir));
    for (int code = 0; code < GLYPH_COUNT; code++)
        blueprint->solid[code] = tile_coded(content, (char)code)->solid;
}

static bool try_blueprint(Blueprint *blueprint, Map *map)
{
    static void (*const generators[])(Blueprint *) = {[GENERATOR_ROOMS] = blueprint_dig_rooms,
                                                      [GENERATOR_LABYRINTH] =
                                                          blueprint_build_labyrinth,
                                                      [GENERATOR_CAVES] = blueprint_erode_caves};
    blueprint_lay_out(blueprint);
    generators[blueprint->plan.generator](blueprint);
    blueprint_furnish(blueprint);
    blueprint_add_features(blueprint);
    blueprint_connect(blueprint);
    memset(map, 0, sizeof *map);
    return blueprint_populate(blueprint, map);
}

static bool generate(Map *map, const Content *content, uint64_t seed, const Floor *floor,
                     const Plan *plan)
{
    Blueprint blueprint;
    start_blueprint(&blueprint, content, floor, plan);
    blueprint.rng = rng_stream(seed, "floor", floor->number);
    bool is_complete = false;
    for (int i = 0; i < STANDARD_COUNT * TRIES_PER_STANDARD && !is_complete; i++) {
        blueprint.standard = i / TRIES_PER_STANDARD;
        is_complete = try_blueprint(&blueprint, map);
    }
    map->width = plan->width;
    map->height = plan->height;
    for (int y = 0; y < map->height; y++)
        memcpy(map->tiles[y], &blueprint.codes[y * map->width], map->width);
    return is_complete;
}

bool map_generate_to_plan(Map *map, const Content *content, uint64_t seed, Id id, const Plan *plan)
{
    bool is_complete =
        generate(map, content, floor_seed(content, id, seed), floor_of(content, id), plan);
    deal_packs(map, content, seed, floor_of(content, id));
    return is_complete;
}

void map_generate(Map *map, const Content *content, uint64_t seed, Id id)
{
    map_generate_floor(map, content, seed, floor_of(content, id));
}

void map_generate_floor(Map *map, const Content *content, uint64_t seed, const Floor *floor)
{
    if (floor->layout.cells) {
        read_layout(map, content, floor);
    } else {
        /* A signpost may have promised a vault. */
        enum { MOST_MAPS = 16 };
        uint64_t own = floor_seed(content, floor->block.number, seed);
        bool is_whole = false;
        for (int i = 0; i < MOST_MAPS && !is_whole; i++) {
            generate(map, content, own + i, floor, &floor->plan);
            is_whole = vaults_lay(map, content, own + i, floor);
        }
    }
    deal_packs(map, content, seed, floor);
}
