#include "game/throws.h"

#include "game/map_query.h"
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

static void list_ground(Listing *listing, Element token, Id force)
{
    enum { MOST_CHANGES = 12 };
    const World *world = &listing->game->world;
    View reach;
    view_fill(&reach, world->party, force_of(listing->content, force)->range);
    Id changes[MOST_CHANGES];
    Pos nearest[MOST_CHANGES];
    int count = 0;
    FOR_EACH_IN_VIEW (cell, &reach) {
        Id change = world_sees(world, cell)
                        ? change_by(listing->content, force, world_known_code(world, cell), false)
                        : 0;
        if (!change || pos_equal(cell, world->party) || !view_holds(&world->derived.line, cell))
            continue;
        int i = 0;
        while (i < count && changes[i] != change)
            i++;
        if (i == MOST_CHANGES || (i < count && pos_distance_squared(nearest[i], world->party) <=
                                                   pos_distance_squared(cell, world->party)))
            continue;
        count = max_int(count, i + 1);
        changes[i] = change;
        nearest[i] = cell;
    }
    for (int i = 0; i < count; i++)
        list(listing, token, nearest[i]);
}

int map_throws(const Game *game, const Content *content, Command throws[static THROWS_MAX])
{
    Listing listing = {game, content, throws, 0};
    Sighting seen[WORLD_MAX_ACTORS];
    bool is_held[ELEMENT_COUNT] = {false};
    for (int i = 0; i < RACK_SIZE; i++)
        is_held[game->world.rack[i]] = true;
    for (Element token = ELEMENT_FIRE; token < ELEMENT_COUNT; token++) {
        Id force = is_held[token] ? force_thrown(content, token) : 0;
        for (int i = 0, count = force ? map_sightings(game, content, seen) : 0; i < count; i++)
            list(&listing, token, seen[i].at);
        if (force)
            list_ground(&listing, token, force);
    }
    return listing.count;
}
