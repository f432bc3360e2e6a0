#include "game/road.h"

static bool is_signposted(const Way *ways, int count, Id twist)
{
    for (int i = 0; i < count; i++) {
        if (ways[i].hazard == twist || ways[i].prize == twist)
            return true;
    }
    return false;
}

void way_build(TwistedFloor *twisted, const Content *content, Way way)
{
    twisted->floor = *floor_of(content, way.floor);
    if (way.prize)
        floor_twist(twisted, twist_of(content, way.prize));
    if (way.hazard)
        floor_twist(twisted, twist_of(content, way.hazard));
}

/* By weight, for the last of the ways, among those that fit it and that no other way has. */
static Id draw_twist(const Content *content, Rng *rng, const Way *ways, int count, bool prize)
{
    Id drawn = 0;
    int total = 0;
    FOR_EACH_ID (id, content, KIND_TWIST) {
        const Twist *twist = twist_of(content, id);
        int number = floor_of(content, ways[count - 1].floor)->number;
        if (twist->prize != prize || !range_holds(twist->floors, number) ||
            is_signposted(ways, count, id))
            continue;
        TwistedFloor trial;
        way_build(&trial, content, ways[count - 1]);
        if (!floor_twist(&trial, twist))
            continue;
        total += twist->weight;
        if (rng_below(rng, total) < twist->weight)
            drawn = id;
    }
    return drawn;
}

int road_ways(const Content *content, uint64_t seed, Id floor, Way ways[FORK_MAX_WAYS])
{
    int exits = 0, count = 0;
    while (floor_exit(content, floor, exits))
        exits++;
    if (!exits)
        return 0;
    Rng rng = rng_stream(seed, "ways", floor_of(content, floor)->number);
    int wanted = rng_between(&rng, FORK_MAX_WAYS - 1, FORK_MAX_WAYS);
    int first = rng_below(&rng, exits);
    for (; count < wanted; count++) {
        Way *way = &ways[count];
        *way = (Way){.floor = floor_exit(content, floor, (first + count) % exits)};
        way->prize = draw_twist(content, &rng, ways, count + 1, true);
        way->hazard = draw_twist(content, &rng, ways, count + 1, false);
        if (count >= exits && !way->prize && !way->hazard)
            break;
    }
    return count;
}

int road_length(const Game *game)
{
    int length = 0;
    while (length < ROAD_MAX_WAYS && game->road[length].floor)
        length++;
    return length;
}

/* A run stored under rules 1 has no road behind it. */
Way road_latest(const Game *game)
{
    Way last = game->road[max_int(0, road_length(game) - 1)];
    return last.floor == game->world.floor ? last : (Way){.floor = game->world.floor};
}
