#include "game/throws.h"

#include "content/kinds/vault.h"
#include "game/map_query.h"
#include "game/travel.h"
#include "world/terrain.h"

typedef struct {
    const Game *game;
    const Content *content;
    Command *throws;
    int count;
} Listing;

static void list(Listing *listing, Element token, Pos at)
{
    for (int i = 0; i < listing->count; i++) {
        if (listing->throws[i].token == token && pos_equal(listing->throws[i].at, at))
            return;
    }
    if (listing->count < THROWS_MAX &&
        !world_throw_refusal(&listing->game->world, listing->content, token, at))
        listing->throws[listing->count++] = (Command){COMMAND_THROW, .token = token, .at = at};
}

static void list_ground(Listing *listing, Element token, Id force, Pos toward)
{
    enum { MOST_CHANGES = 12 };
    const World *world = &listing->game->world;
    View reach;
    view_fill(&reach, world->party, force_of(listing->content, force)->range);
    view_keep(&reach, &world->derived.line);
    Id changes[MOST_CHANGES];
    Pos nearest[MOST_CHANGES];
    int count = 0;
    char codes[MAP_MAX_WIDTH];
    int row = -1;
    FOR_EACH_IN_VIEW (cell, &reach) {
        if (cell.y != row)
            world_known_row(world, row = cell.y, codes);
        Id change = change_by(listing->content, force, codes[cell.x], false);
        if (!change || pos_equal(cell, world->party) || !world_sees(world, cell))
            continue;
        int i = 0;
        while (i < count && changes[i] != change)
            i++;
        if (i == MOST_CHANGES || (i < count && pos_distance_squared(nearest[i], toward) <=
                                                   pos_distance_squared(cell, toward)))
            continue;
        count = max_int(count, i + 1);
        changes[i] = change;
        nearest[i] = cell;
    }
    for (int i = 0; i < count; i++)
        list(listing, token, nearest[i]);
}

int map_throw_targets(const Game *game, const Content *content, Command throws[static THROWS_MAX])
{
    Listing listing = {game, content, throws, 0};
    Sighting seen[WORLD_MAX_ACTORS];
    const Site *prize = travel_vault_near(&game->world, VAULT_THROW_REACH);
    bool is_held[ELEMENT_COUNT] = {false};
    for (int i = 0; i < RACK_SIZE; i++)
        is_held[game->world.rack[i]] = true;
    for (Element token = ELEMENT_FIRE; token < ELEMENT_COUNT; token++) {
        Id force = is_held[token] ? force_thrown(content, token) : 0;
        for (int i = 0, count = force ? map_sightings(game, content, seen) : 0; i < count; i++)
            list(&listing, token, seen[i].at);
        if (force)
            list_ground(&listing, token, force, game->world.party);
        if (force && prize)
            list_ground(&listing, token, force, prize->at);
    }
    return listing.count;
}

void throw_foresee(const Game *game, const Content *content, Command throw, Outlook *outlook)
{
    world_foresee(&game->world, content, force_thrown(content, throw.token), throw.at, outlook);
}

bool throw_lets_reach(const Game *game, const Content *content, const Outlook *outlook, Pos goal)
{
    CellSet open;
    travel_ground(game, content, AVOID_HAZARDS, &open);
    cells_join(&open, &outlook->opened, game->world.map.height);
    return path_exists(&open, game->world.party, goal, PATH_ANY_LENGTH);
}

const Site *throw_opens_vault(const Game *game, const Content *content, const Outlook *outlook)
{
    const World *world = &game->world;
    const Site *prize = travel_vault_near(world, VAULT_THROW_REACH);
    if (!prize || !outlook->count)
        return NULL;
    CellSet open;
    travel_ground(game, content, AVOID_HAZARDS, &open);
    bool is_open = path_exists(&open, world->party, prize->at, PATH_ANY_LENGTH);
    return !is_open && throw_lets_reach(game, content, outlook, prize->at) ? prize : NULL;
}

const Site *throw_opens_lesson(const Game *game, const Content *content, const Outlook *outlook)
{
    const Site *prize = throw_opens_vault(game, content, outlook);
    return prize && vault_of(content, prize->vault)->lesson ? prize : NULL;
}

static int fate_worth(const World *world, const Content *content, const Actor *actor, Fate fate)
{
    enum { HUNTER_STOPPED = 40, PACK_STOPPED = 20, STALKER_MOVED = 8, STUNNED = 4, SOAKED = 5 };
    const Tile *tile = tile_of(content, fate.tile);
    if (fate.when && actor->state != STATE_IDLE)
        return 0;
    if (actor->stalker && (fate.is_frightened || tile->stuns) && !actor_is_harmless(actor))
        return actor_is_calm(actor) ? STALKER_MOVED : HUNTER_STOPPED;
    bool is_stopped = tile_is_hazard(tile) && actor->state == STATE_FOLLOWING;
    return actor->stalker
               ? 0
               : actor_harm(world, content, actor, tile->harm) + is_stopped * PACK_STOPPED +
                     STUNNED * (tile->stuns > 0) + SOAKED * fate.is_soaked;
}

static int worth_of(const Game *game, const Content *content, const Outlook *outlook,
                    bool solves_vaults)
{
    enum { VAULT_OPENED = 30 };
    const World *world = &game->world;
    /* There is time to walk away from what comes later. */
    if (outlook->party.tile && outlook->party.when < 2)
        return 0;
    int worth = (solves_vaults ? throw_opens_vault : throw_opens_lesson)(game, content, outlook)
                    ? VAULT_OPENED
                    : 0;
    FOR_EACH_ACTOR (actor, world)
        worth += fate_worth(world, content, actor, outlook->actors[actor - world->actors]);
    return worth && outlook->party.tile ? worth / 2 : worth;
}

int throw_worth(const Game *game, const Content *content, const Outlook *outlook)
{
    return worth_of(game, content, outlook, true);
}

static int rank_throws(const Game *game, const Content *content, bool solves_vaults,
                       Command throws[static THROWS_MAX])
{
    int worths[THROWS_MAX], kept = 0;
    for (int i = 0, count = map_throw_targets(game, content, throws); i < count; i++) {
        Command throw = throws[i];
        Outlook outlook;
        throw_foresee(game, content, throw, &outlook);
        int worth = worth_of(game, content, &outlook, solves_vaults);
        if (!worth)
            continue;
        int place = kept++;
        for (; place > 0 && worths[place - 1] < worth; place--) {
            worths[place] = worths[place - 1];
            throws[place] = throws[place - 1];
        }
        worths[place] = worth;
        throws[place] = throw;
    }
    return kept;
}

int map_throws(const Game *game, const Content *content, Command throws[static THROWS_MAX])
{
    return rank_throws(game, content, true, throws);
}

int map_advised_throws(const Game *game, const Content *content, Command throws[static THROWS_MAX])
{
    return rank_throws(game, content, false, throws);
}
