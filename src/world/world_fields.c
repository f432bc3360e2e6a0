#include "world/world.h"

#include "content/kinds/stalker.h"

#define TIME(Type, member) FIELD(Type, member, FIELD_INT), .max = FIELD_LARGEST

static const char *const kinds[] = {"none", "guard", "roamer", "spawned", "stalker", NULL};
static const char *const states[] = {"idle",           "patrolling", "following",
                                     "following-lost", "attack",     NULL};
static const char *const pauses[] = {"none", "noticing", "dazed", "held", "aiming", NULL};

static const Field actor_fields[] = {
    {FIELD(Actor, kind, FIELD_NAME), .names = kinds},
    {FIELD(Actor, pack, FIELD_ID), .kind = KIND_PACK},
    {FIELD(Actor, stalker, FIELD_ID), .kind = KIND_STALKER},
    {FIELD(Actor, at, FIELD_POS)},
    {FIELD(Actor, home, FIELD_POS)},
    {FIELD(Actor, state, FIELD_NAME), .names = states},
    {TIME(Actor, until)},
    {FIELD(Actor, goal, FIELD_POS)},
    {FIELD(Actor, last_seen, FIELD_POS)},
    {FIELD(Actor, pause, FIELD_NAME), .names = pauses},
    {TIME(Actor, pause_until)},
    {TIME(Actor, ready_at)},
    {FIELD(Actor, in_view, FIELD_FLAG)},
    {FIELD(Actor, remembered, FIELD_FLAG)},
    {TIME(Actor, news_at)},
    {0},
};

static const Field fireball_fields[] = {
    {FIELD(Fireball, stalker, FIELD_ID), .kind = KIND_STALKER},
    {FIELD(Fireball, from, FIELD_POS)},
    {FIELD(Fireball, aim, FIELD_POS)},
    {FIELD(Fireball, flown, FIELD_INT), .max = FIREBALL_MAX_FLIGHT},
    {0},
};

static const Field light_fields[] = {
    {FIELD(PlacedLight, at, FIELD_POS)},
    {TIME(PlacedLight, until)},
    {0},
};

const Field world_fields[] = {
    {FIELD(World, floor, FIELD_ID), .kind = KIND_FLOOR},
    {TIME(World, turn)},
    {FIELD(World, party, FIELD_POS)},
    {FIELD(World, has_key, FIELD_FLAG)},
    {FIELD(World, rng, FIELD_STRUCT), .fields = rng_fields},
    {TIME(World, dark_until)},
    {TIME(World, lightsoff_ready)},
    {TIME(World, heallight_ready)},
    {TIME(World, spawn_at)},
    {FIELD(World, spawn_haste, FIELD_INT), .max = TIMER_MAX_TURNS},
    {FIELD_ARRAY(World, firelights, FIELD_STRUCT), .fields = light_fields},
    {FIELD(World, heallight, FIELD_STRUCT), .fields = light_fields},
    {FIELD_ARRAY(World, fireballs, FIELD_STRUCT), .fields = fireball_fields},
    {FIELD_ARRAY(World, actors, FIELD_STRUCT), .fields = actor_fields},
    {FIELD(World, map, FIELD_STRUCT), .fields = map_fields},
    {FIELD(World, seen, FIELD_CELLS)},
    {0},
};
