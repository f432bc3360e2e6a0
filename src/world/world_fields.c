#include "world/world.h"

#include "content/kinds/stalker.h"

#define TIME(Type, member) FIELD(Type, member, FIELD_INT), .max = FIELD_LARGEST

static const char *const kinds[] = {"none", "guard", "roamer", "spawned", "stalker", NULL};
static const char *const states[] = {"idle",           "patrolling", "following",
                                     "following-lost", "attack",     NULL};
static const char *const pauses[] = {"none",   "noticing", "dazed", "held",
                                     "aiming", "fleeing",  NULL};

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
    {TIME(Actor, steady_until)},
    {TIME(Actor, sulks_until)},
    {TIME(Actor, tires_at)},
    {FIELD(Actor, cache, FIELD_INT), .max = MAP_MAX_SITES},
    {FIELD(Actor, robbed, FIELD_FLAG)},
    {FIELD(Actor, hoard, FIELD_INT), .max = MAP_MAX_SITES},
    {FIELD(Actor, is_roused, FIELD_FLAG)},
    {FIELD(Actor, hurt, FIELD_INT), .max = 100},
    {FIELD(Actor, status, FIELD_ID), .kind = KIND_STATUS},
    {TIME(Actor, status_until)},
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

static const Field light_state_fields[] = {
    {TIME(LightState, ready)},
    {FIELD_ARRAY(LightState, lit, FIELD_STRUCT), .fields = light_fields},
    {0},
};

/* The timers of the first three lightspells are stored under names of their own, and these rows
 * between them cover all of World.lights. */
#define PART(stored, member, part_type)                                                      \
    .name = (stored), .offset = offsetof(World, member), .size = sizeof((World *)0)->member, \
    .type = (part_type)
#define PART_TIME(stored, member) PART(stored, member, FIELD_INT), .max = FIELD_LARGEST
#define PART_LIT(stored, member, how_many) \
    PART(stored, member, FIELD_STRUCT), .count = (how_many), .fields = light_fields

const Field world_fields[] = {
    {FIELD(World, floor, FIELD_ID), .kind = KIND_FLOOR},
    {TIME(World, turn)},
    {FIELD(World, party, FIELD_POS)},
    {FIELD(World, has_key, FIELD_FLAG)},
    {FIELD(World, rng, FIELD_STRUCT), .fields = rng_fields},
    {PART_TIME("dark_until", lights[0].lit[0].until)},
    {PART_TIME("lightsoff_ready", lights[0].ready)},
    {PART_TIME("firelight_ready", lights[1].ready)},
    {PART_TIME("heallight_ready", lights[2].ready)},
    {TIME(World, spawn_at)},
    {FIELD(World, spawn_haste, FIELD_INT), .max = TIMER_MAX_TURNS},
    {FIELD(World, stride_from, FIELD_POS)},
    {FIELD(World, strides, FIELD_INT), .max = TIMER_MAX_TURNS},
    {PART("lightsoff_at", lights[0].lit[0].at, FIELD_POS)},
    {PART_LIT("more_lightsoffs", lights[0].lit[1], LIGHT_MAX_PLACED - 1)},
    {PART_LIT("firelights", lights[1].lit[0], LIGHT_MAX_PLACED)},
    {PART_LIT("heallight", lights[2].lit[0], 0)},
    {PART_LIT("more_heallights", lights[2].lit[1], LIGHT_MAX_PLACED - 1)},
    {PART("more_lights", lights[3], FIELD_STRUCT), .count = LIGHT_SPELLS_MAX - 3,
     .fields = light_state_fields},
    {FIELD_ARRAY(World, fireballs, FIELD_STRUCT), .fields = fireball_fields},
    {FIELD_ARRAY(World, actors, FIELD_STRUCT), .fields = actor_fields},
    {FIELD(World, map, FIELD_STRUCT), .fields = map_fields},
    {FIELD_ARRAY(World, rack, FIELD_NAME), .names = element_names},
    {FIELD(World, patches, FIELD_PATCHES)},
    {FIELD(World, seen, FIELD_CELLS)},
    {0},
};
