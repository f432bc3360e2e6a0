/* How the skilled player uses the ground. It judges by forecasts, so it can play a mod's too. */
#include "bot/walker.h"

#include "game/throws.h"

enum { FURTHEST_VANTAGE = 9, MOST_TRIED = 8 };

static bool is_held(const World *world, Element token)
{
    for (int i = 0; i < RACK_SIZE; i++) {
        if (world->rack[i] == token)
            return true;
    }
    return false;
}

/* The best throw that catches one pack or stalker at once, if it is worth its token. */
static bool throw_at(Walker *walker, int actor)
{
    Command throws[THROWS_MAX];
    int count =
        walker->quirks & WITHOUT_FIELD ? 0 : map_throws(walker->game, walker->content, throws);
    for (int i = 0; i < count; i++) {
        Outlook outlook;
        throw_foresee(walker->game, walker->content, throws[i], &outlook);
        Fate fate = outlook.actors[actor];
        if ((fate.is_frightened || (fate.tile && !fate.when)) && !outlook.party.tile &&
            throw_worth(walker->game, walker->content, &outlook) > TOKEN_WORTH &&
            walker_try(walker, throws[i]))
            return true;
    }
    return false;
}

bool field_repel(Walker *walker, const Sighting *hunter)
{
    return throw_at(walker, hunter->actor);
}

bool field_soften(Walker *walker, const Sighting *pack)
{
    return !walker_opening(walker, pack).hurt && throw_at(walker, pack->actor);
}

static bool is_prize_near(const World *world, const Site *site, Pos cell, int distance)
{
    return site->vault && !site->visited && pos_distance(site->at, cell) <= distance &&
           world_has_seen(world, site->at);
}

/* While there is room in the rack, or where it may be what a vault needs. */
static bool is_wanted(const World *world, Element token, Pos at)
{
    bool is_key = false;
    for (int i = 0; i < MAP_MAX_SITES; i++)
        is_key |= is_prize_near(world, &world->map.sites[i], at, FURTHEST_VANTAGE + 1);
    return token == ELEMENT_NONE || is_held(world, ELEMENT_NONE) ||
           (is_key && !is_held(world, token));
}

bool field_gather(Walker *walker, const CellSet *open, int limit)
{
    const World *world = walker->world;
    if (walker->quirks & WITHOUT_FIELD)
        return false;
    CellSet goals = {0};
    bool any = false;
    FOR_EACH_CELL (cell, &world->derived.touchable, world->map.height) {
        Id touch = change_by(walker->content, 0, world_known_code(world, cell), true);
        if (touch && world_has_seen(world, cell) && pos_distance(cell, world->party) <= limit &&
            is_wanted(world, change_of(walker->content, touch)->gives, cell)) {
            cells_add(&goals, cell);
            any = true;
        }
    }
    return any && walker_follow(walker, path_to_any(open, world->party, &goals, limit));
}

typedef struct {
    Walker *walker;
    const CellSet *open;
    Pos prize;
    int limit;
} Heist;

/* The cells from which the lantern would show a target. Sight is mutual. */
static void find_vantages(const Heist *heist, const Force *force, Pos target, CellSet *vantages)
{
    const Walker *walker = heist->walker;
    const Light *lantern = light_of(walker->content, walker->world->derived.lantern);
    View view;
    fov_compute(&walker->world->derived.clear, target, min_int(force->range, lantern->radius),
                &view);
    *vantages = (CellSet){0};
    FOR_EACH_IN_VIEW (cell, &view) {
        if (cells_hold(heist->open, cell) && pos_distance(cell, heist->prize) <= FURTHEST_VANTAGE)
            cells_add(vantages, cell);
    }
}

typedef enum { OUT_OF_SIGHT, NO_USE, CHOSEN } Attempt;

static Attempt attempt(const Heist *heist, Element token, Pos target)
{
    Walker *walker = heist->walker;
    const World *world = walker->world;
    Id force = force_thrown(walker->content, token);
    CellSet vantages;
    find_vantages(heist, force_of(walker->content, force), target, &vantages);
    if (!cells_hold(&vantages, world->party) &&
        !path_to_any(heist->open, world->party, &vantages, heist->limit).length)
        return OUT_OF_SIGHT;
    Outlook outlook;
    world_foresee(world, walker->content, force, target, &outlook);
    if (!throw_lets_reach(walker->game, walker->content, &outlook, heist->prize))
        return NO_USE;
    cells_subtract(&vantages, &outlook.at_once, world->map.height);
    cells_subtract(&vantages, &outlook.later, world->map.height);
    if (cells_hold(&vantages, world->party))
        return walker_try(walker, (Command){COMMAND_THROW, .token = token, .at = target}) ||
                       (lantern_is_off(world) &&
                        walker_try(walker, (Command){.kind = COMMAND_WAIT}))
                   ? CHOSEN
                   : NO_USE;
    Route route = path_to_any(heist->open, world->party, &vantages, heist->limit);
    return walker_follow(walker, route) ? CHOSEN : NO_USE;
}

/* Each kind of change is tried at its cell nearest to the prize that can be seen from outside. */
static bool open_with(const Heist *heist, Element token)
{
    const World *world = heist->walker->world;
    const Content *content = heist->walker->content;
    Id force = force_thrown(content, token), tried[MOST_TRIED];
    int count = 0;
    for (int ring = 1; force && ring <= VAULT_REACH; ring++) {
        for (int i = 0; i < 8 * ring && count < MOST_TRIED; i++) {
            int along = i / 4 - ring, side = i % 2 ? ring : -ring;
            along += i % 4 == 1 || i % 4 == 2;
            Pos cell = {heist->prize.x + (i & 2 ? side : along),
                        heist->prize.y + (i & 2 ? along : side)};
            Id change = world_has_seen(world, cell)
                            ? change_by(content, force, world_known_code(world, cell), false)
                            : 0;
            for (int other = 0; other < count; other++)
                change = tried[other] == change ? 0 : change;
            Attempt result = change ? attempt(heist, token, cell) : OUT_OF_SIGHT;
            if (result == CHOSEN)
                return true;
            if (result == NO_USE)
                tried[count++] = change;
        }
    }
    return false;
}

static bool open_vault(const Heist *heist)
{
    Walker *walker = heist->walker;
    const World *world = walker->world;
    if (travel_vault_is_burning(world, walker->content) &&
        !travel_danger(walker->game, walker->content, world->party))
        return walker_try(walker, (Command){.kind = COMMAND_WAIT});
    for (Element token = ELEMENT_FIRE; token < ELEMENT_COUNT; token++) {
        if (is_held(world, token) && open_with(heist, token))
            return true;
    }
    return false;
}

bool field_open_vault(Walker *walker, const CellSet *open, int limit)
{
    const World *world = walker->world;
    /* Once the burrows have stirred, it has puzzled for long enough. */
    if (walker->quirks & WITHOUT_FIELD || world->spawn_haste)
        return false;
    const Site *sites = world->map.sites;
    for (const Site *site = sites; site < sites + MAP_MAX_SITES; site++) {
        if (is_prize_near(world, site, world->party, FURTHEST_VANTAGE + limit) &&
            !path_to(open, world->party, site->at, PATH_ANY_LENGTH).length &&
            open_vault(&(Heist){walker, open, site->at, limit}))
            return true;
    }
    return false;
}
