/* How the skilled player uses the ground. It judges by forecasts, so it can play a mod's too. */
#include "bot/walker.h"

#include "game/throws.h"
#include "view/look.h"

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

/* While there is room in the rack, or where it may be what a vault needs. */
static bool is_wanted(const Walker *walker, Element token, Pos at)
{
    const World *world = walker->world;
    Pos prizes[MAP_MAX_LANDMARKS];
    bool is_key = false;
    for (int i = look_prizes(walker->game, prizes); i-- > 0;)
        is_key |= pos_distance(prizes[i], at) <= FURTHEST_VANTAGE + 1;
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
        Id touch = pos_distance(cell, world->party) <= limit
                       ? world_known_touch(world, walker->content, cell)
                       : 0;
        if (touch && is_wanted(walker, change_of(walker->content, touch)->gives, cell)) {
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

static void find_vantages(const Heist *heist, const Force *force, Pos target, CellSet *vantages)
{
    const Walker *walker = heist->walker;
    View view;
    look_vantages(walker->game, walker->content, target, force->range, &view);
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
    if (pos_distance(world->party, target) - force_of(walker->content, force)->range > heist->limit)
        return OUT_OF_SIGHT;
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
    Pos prizes[MAP_MAX_LANDMARKS];
    for (int i = 0, count = look_prizes(walker->game, prizes); i < count; i++) {
        if (pos_distance(prizes[i], world->party) <= FURTHEST_VANTAGE + limit &&
            (world->rack[0] || travel_vault_is_burning(world, walker->content)) &&
            !path_exists(open, world->party, prizes[i], PATH_ANY_LENGTH) &&
            open_vault(&(Heist){walker, open, prizes[i], limit}))
            return true;
    }
    return false;
}
