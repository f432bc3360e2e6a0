#include "world/gen/vaults.h"

#include "base/rng.h"
#include "content/kinds/zone.h"

enum {
    UNSUITABLE = INT32_MIN,
    PLACES_COMPARED = 12,
    MOST_TRIES = 600,
    GUARDS_KEEP_OFF = 9, /* cells from the start */
    PACKS_KEEP_OFF = 4,  /* cells from a lesson */
    STALKERS_KEEP_OFF = 9,
    LESSON_SPREAD = 6 /* cells from the start within which a lesson is first looked for */
};

static int distance_to(Rect area, Pos cell)
{
    int dx = max_int(area.x - cell.x, cell.x - (area.x + area.width - 1));
    int dy = max_int(area.y - cell.y, cell.y - (area.y + area.height - 1));
    return max_int(0, max_int(dx, dy));
}

/* It keeps off another vault by the whole size of that one. */
static bool is_clear(const Map *map, const Content *content, Rect area, bool is_lesson)
{
    if (distance_to(area, map->door) < 2 || !distance_to(area, map->key) ||
        distance_to(area, map->start) < (is_lesson ? 1 : GUARDS_KEEP_OFF))
        return false;
    FOR_EACH_SITE (site, map) {
        const Picture *other = &vault_of(content, site->vault)->art;
        Rect wide = {area.x - other->width, area.y - other->height, area.width + 2 * other->width,
                     area.height + 2 * other->height};
        if (distance_to(wide, site->at) < 2)
            return false;
    }
    return true;
}

/* Whether a pack or stalker starts near enough to spoil a lesson. */
static bool is_overlooked(const Map *map, Rect area)
{
    FOR_EACH_SITE (site, map) {
        int reach = site->kind == SITE_STALKER                              ? STALKERS_KEEP_OFF
                    : site->kind == SITE_GUARD || site->kind == SITE_ROAMER ? PACKS_KEEP_OFF
                                                                            : 0;
        if (distance_to(area, site->at) < reach)
            return true;
    }
    return false;
}

/* What each tile is worth taking, by its code. */
typedef struct {
    int8_t worth;
    bool is_open;
} Plot;

/* Rock is best to take, and then bare floor. */
static void price_plots(const Content *content, Plot plots[GLYPH_COUNT])
{
    enum { ROCK = 3, BARE = 2, FURNISHED = -12 };
    for (int code = 0; code < GLYPH_COUNT; code++) {
        bool is_solid = tile_coded(content, (char)code)->solid;
        plots[code] = (Plot){is_solid ? FURNISHED : 0, !is_solid};
    }
    plots[CODE_WALL].worth = ROCK;
    plots[CODE_FLOOR].worth = BARE;
}

/* Its path must cover some ground that can be walked on, which joins it to the rest. */
static int worth_of(const Map *map, const Plot plots[GLYPH_COUNT], Rect area)
{
    int worth = 0;
    bool is_joined = false;
    for (int y = 0; y < area.height; y++) {
        const char *codes = &map->tiles[area.y + y][area.x];
        int open = 0;
        for (int x = 0; x < area.width; x++) {
            worth += plots[(int)codes[x]].worth;
            open += plots[(int)codes[x]].is_open;
        }
        is_joined |= !y || y == area.height - 1
                         ? open > 0
                         : plots[(int)codes[0]].is_open | plots[(int)codes[area.width - 1]].is_open;
    }
    return is_joined ? worth : UNSUITABLE;
}

/* A lesson is looked for beside the start, and then further and further off. */
static Rect draw_place(const Map *map, const Vault *vault, int tries, Rng *rng)
{
    Rect area = {.width = vault->art.width + 2, .height = vault->art.height + 2};
    Range xs = {1, map->width - 1 - area.width}, ys = {1, map->height - 1 - area.height};
    int spread = LESSON_SPREAD + tries / 20;
    if (vault->lesson)
        xs = (Range){clamp_int(map->start.x - area.width - spread, xs.low, xs.high),
                     clamp_int(map->start.x + spread, xs.low, xs.high)};
    area.x = rng_between(rng, xs.low, xs.high);
    area.y = rng_between(rng, ys.low, ys.high);
    return area;
}

static Site *free_site(Map *map)
{
    Site *site = map->sites;
    while (site < map->sites + MAP_MAX_SITES && site->kind)
        site++;
    return site;
}

/* A guard stands on the same ground as the cell before it, if it can. */
void vault_stamp(Map *map, const Content *content, Id id, Id prize, Pos corner, bool is_mirrored)
{
    const Picture *art = &vault_of(content, id)->art;
    for (int y = -1; y <= art->height; y++) {
        for (int x = -1; x <= art->width; x++) {
            Pos at = {corner.x + (is_mirrored ? art->width - 1 - x : x), corner.y + y};
            char code = picture_at(art, x, y);
            if (code == MARK_CHEST)
                *free_site(map) =
                    (Site){SITE_SCENE, at, .scene = prize, .vault = id, .corner = corner};
            if (code == MARK_GUARD) {
                *free_site(map) = (Site){.kind = SITE_GUARD, at};
                char before = picture_at(art, x - 1, y);
                code = (char)(tile_coded(content, before)->solid ? CODE_FLOOR : before);
            }
            map->tiles[at.y][at.x] = (char)(code == ' ' || code == MARK_CHEST ? CODE_FLOOR : code);
        }
    }
}

/* False when it finds no place. */
static bool lay(Map *map, const Content *content, const Floor *floor, Id id, Rng *rng)
{
    const Vault *vault = vault_of(content, id);
    Id prize = vault->prize ? vault->prize : zone_of(content, floor->zone)->chest;
    if (!prize || vault->art.width + 4 > map->width || vault->art.height + 4 > map->height ||
        free_site(map) + VAULT_MAX_GUARDS >= map->sites + MAP_MAX_SITES)
        return false;
    Plot plots[GLYPH_COUNT];
    price_plots(content, plots);
    Rect best = {0};
    int most = UNSUITABLE;
    for (int tries = 0, found = 0; tries < MOST_TRIES && found < PLACES_COMPARED; tries++) {
        Rect area = draw_place(map, vault, tries, rng);
        int worth =
            is_clear(map, content, area, vault->lesson) ? worth_of(map, plots, area) : UNSUITABLE;
        if (worth == UNSUITABLE)
            continue;
        bool is_spoilt = vault->lesson && is_overlooked(map, area);
        found += !is_spoilt;
        worth -= is_spoilt ? 400 : 0;
        worth -= vault->lesson ? 40 * distance_to(area, map->start) : 0;
        if (worth > most) {
            most = worth;
            best = area;
        }
    }
    bool is_mirrored = vault->lesson ? best.x < map->start.x : rng_chance(rng, 50);
    if (best.width)
        vault_stamp(map, content, id, prize, (Pos){best.x + 1, best.y + 1}, is_mirrored);
    return best.width;
}

static bool is_for(const Vault *vault, const Floor *floor)
{
    return range_holds(vault->floors, floor->number);
}

/* The vaults that suit a floor are dealt round by its number, so that neighbours differ. */
static Id nth_vault(const Content *content, const Floor *floor, int index)
{
    int count = 0;
    FOR_EACH_ID (id, content, KIND_VAULT)
        count += is_for(vault_of(content, id), floor) && !vault_of(content, id)->lesson;
    index %= max_int(count, 1);
    FOR_EACH_ID (id, content, KIND_VAULT) {
        if (is_for(vault_of(content, id), floor) && !vault_of(content, id)->lesson && !index--)
            return id;
    }
    return 0;
}

bool vaults_lay(Map *map, const Content *content, uint64_t seed, const Floor *floor)
{
    if (!floor->vaults)
        return true;
    Rng rng = rng_stream(seed, "floor vaults", floor->number), deck = rng_stream(seed, "vaults", 0);
    FOR_EACH_ID (id, content, KIND_VAULT) {
        if (vault_of(content, id)->lesson && is_for(vault_of(content, id), floor))
            lay(map, content, floor, id, &rng);
    }
    int first = rng_below(&deck, KIND_MAX_BLOCKS) + floor->number;
    int count = floor->vaults / 100 + rng_chance(&rng, floor->vaults % 100);
    int laid = 0;
    for (int i = 0; i < count; i++) {
        Id id = nth_vault(content, floor, first + 2 * i);
        laid += !id || lay(map, content, floor, id, &rng);
    }
    return laid || floor->vaults < 100;
}
