#include "content/kinds/twist.h"

#include "content/kinds/phrases.h"

#include <string.h>

#define MORE(member) KEY(Twist, member, #member, VALUE_NUMBER), .max = TWIST_MAX_LIST
#define LISTED(member, of) KEY(Twist, member, #member, VALUE_REF), .flags = IS_LISTED, .kind = (of)

static const Key keys[] = {
    {NAME_KEY(Twist)},
    {KEY(Twist, text, "text", VALUE_TEXT)},
    {KEY(Twist, prize, "prize", VALUE_FLAG)},
    {KEY(Twist, floors, "floors", VALUE_RANGE), .flags = IS_REQUIRED, .max = 99},
    {KEY(Twist, weight, "weight", VALUE_NUMBER), .min = 1, .max = 9999, .fallback = 10},
    {KEY(Twist, fortune, "fortune", VALUE_REF), .kind = KIND_CHARM},
    {LISTED(scenes, KIND_SCENE)},
    {LISTED(stalkers, KIND_STALKER)},
    {LISTED(pieces, KIND_PIECE)},
    {FEATURES_KEY(Twist)},
    {MORE(spawners)},
    {MORE(roamers)},
    {MORE(chests)},
    {KEY(Twist, vaults, "vaults", VALUE_NUMBER), .max = 100},
    {KEY(Twist, hoard, "hoard", VALUE_REF), .kind = KIND_SCENE},
    {0},
};

/* `room` may be where `own` already lies. */
static const void *join(void *room, const void *own, size_t own_size, const void *more,
                        size_t more_size)
{
    if (own_size)
        memmove(room, own, own_size);
    if (more_size)
        memcpy((char *)room + own_size, more, more_size);
    return room;
}

#define JOIN(list)                                                                        \
    after.list.items =                                                                    \
        join(twisted->list, floor->list.items, floor->list.count * sizeof *twisted->list, \
             twist->list.items, twist->list.count * sizeof *twisted->list)

bool floor_twist(TwistedFloor *twisted, const Twist *twist)
{
    Floor after = twisted->floor, *floor = &twisted->floor;
    after.scenes.count += twist->scenes.count;
    after.stalkers.count += twist->stalkers.count;
    after.pieces.count += twist->pieces.count;
    after.features.count += twist->features.count;
    after.plan.spawners += twist->spawners;
    after.roamers += twist->roamers;
    after.chests += twist->chests;
    after.vaults += twist->vaults;
    after.hoard = twist->hoard ? twist->hoard : after.hoard;
    if (after.layout.cells || after.plan.spawners > plan_most_spawners(&after.plan, &after) ||
        after.pieces.count > MAP_MAX_SITES || after.features.count > MAX_FEATURES)
        return false;
    JOIN(scenes);
    JOIN(stalkers);
    JOIN(pieces);
    JOIN(features);
    *floor = after;
    return true;
}

static void check(Reader *reader, void *block)
{
    const Twist *twist = block;
    if (twist->fortune &&
        charm_of(reader_content(reader), twist->fortune)->rarity != RARITY_FORTUNE)
        reader_fault(reader, "a twist's charm takes no slot; give it 'rarity: fortune'");
    features_check(reader, &twist->features);
}

const KindSpec twist_kind = {"twist", PART_RULES, sizeof(Twist), keys, check, NULL};
