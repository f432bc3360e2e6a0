#include "content/kinds/mind.h"

#include "content/kinds/light.h"
#include "content/reader/schema.h"

#define TURNS(Type, member) KEY(Type, member, #member, VALUE_NUMBER), .max = TIMER_MAX_TURNS
#define SIGHT(member, name) KEY(Mind, member, name, VALUE_NUMBER), .max = MIND_MAX_SIGHT
#define ARGS(member, table) \
    KEY(Mind, member, #member, VALUE_ARGS), .args = (table), .size = sizeof((Mind *)0)->member

static const Key pace_args[] = {
    {KEY(Pace, moves, "moves", VALUE_NUMBER), .flags = IS_BARE, .max = 100},
    {KEY(Pace, turns, "in", VALUE_NUMBER), .min = 1, .max = 100, .fallback = 1},
    {0},
};

static const Key knack_args[] = {
    {KEY(Knack, range, "range", VALUE_NUMBER), .flags = IS_BARE, .max = MIND_MAX_SIGHT},
    {TURNS(Knack, every), .min = 1, .fallback = 1},
    {0},
};

static const Key clock_args[] = {
    {TURNS(SpawnClock, first)},
    {TURNS(SpawnClock, every)},
    {KEY(SpawnClock, quickens, "quickens", VALUE_NUMBER), .max = 100},
    {TURNS(SpawnClock, least)},
    {TURNS(SpawnClock, relief)},
    {TURNS(SpawnClock, stride)},
    {TURNS(SpawnClock, strides)},
    {KEY(SpawnClock, most, "most", VALUE_NUMBER), .min = 1, .max = 16, .fallback = 1},
    {0},
};

static const Key keys[] = {
    {SIGHT(sight, "sight"), .flags = IS_REQUIRED},
    {SIGHT(idle_sight, "idle-sight"), .fallback = MIND_MAX_SIGHT},
    {SIGHT(hunt_sight, "hunt-sight")},
    {SIGHT(dark_sight, "dark-sight"), .fallback = MIND_MAX_SIGHT},
    {SIGHT(sulk_sight, "sulk-sight")},
    {KEY(Mind, ghostly, "ghostly", VALUE_FLAG)},
    {KEY(Mind, repelled, "repelled", VALUE_FLAG)},
    {KEY(Mind, held, "held", VALUE_FLAG)},
    {ARGS(patrol, pace_args)},
    {ARGS(chase, pace_args)},
    {TURNS(Mind, hesitates)},
    {KEY(Mind, idles, "idles", VALUE_RANGE), .max = TIMER_MAX_TURNS},
    {KEY(Mind, roams, "roams", VALUE_NUMBER), .max = 200},
    {KEY(Mind, curiosity, "curiosity", VALUE_NUMBER), .max = 100},
    {TURNS(Mind, searches)},
    {TURNS(Mind, steady)},
    {TURNS(Mind, tires)},
    {TURNS(Mind, sulks)},
    {TURNS(Mind, flees), .fallback = 5},
    {KEY(Mind, nerve, "nerve", VALUE_NUMBER), .max = 100},
    {KEY(Mind, suffers, "suffers", VALUE_NUMBER), .max = 1000, .fallback = 100},
    {KEY(Mind, fears, "fears", VALUE_REF), .flags = IS_LISTED, .kind = KIND_FORCE},
    {TURNS(Mind, recovers)},
    {KEY(Mind, outclassed, "outclassed", VALUE_NUMBER), .max = 99},
    {ARGS(throws, knack_args)},
    {ARGS(teleports, knack_args)},
    {ARGS(spawns, clock_args)},
    {0},
};

static void check(Reader *reader, void *block)
{
    Mind *mind = block;
    mind->hunt_sight = max_int(mind->hunt_sight, mind->sight);
    if (mind->patrol.moves > mind->patrol.turns || mind->chase.moves > 2 * mind->chase.turns)
        reader_fault(reader, "nothing moves twice in a turn of patrol, or thrice in a turn of "
                             "chase; write a pace such as '2 in 3'");
}

const KindSpec mind_kind = {
    .name = "mind", .part = PART_RULES, .size = sizeof(Mind), .keys = keys, .check = check};
