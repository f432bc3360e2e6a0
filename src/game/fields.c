#include "game/game.h"

const char *const phase_names[] = {"map", "battle", "choice", "over", NULL};
const char *const run_outcome_names[] = {"playing", "won", "lost", NULL};

static const Field setup_fields[] = {
    {.name = "seed", .offset = offsetof(Setup, seed), .size = SEED_SIZE, .type = FIELD_TEXT},
    {FIELD(Setup, start, FIELD_ID), .kind = KIND_START},
    {FIELD(Setup, difficulty, FIELD_ID), .kind = KIND_DIFFICULTY},
    {FIELD_ARRAY(Setup, party, FIELD_ID), .kind = KIND_WIZARD},
    {0},
};

static const Field tally_fields[] = {
    {FIELD(Tally, commands, FIELD_INT), .max = FIELD_LARGEST},
    {FIELD(Tally, battles, FIELD_INT), .max = FIELD_LARGEST},
    {FIELD(Tally, bosses, FIELD_INT), .max = FIELD_LARGEST},
    {FIELD(Tally, welds, FIELD_INT), .max = FIELD_LARGEST},
    {FIELD(Tally, restarts, FIELD_INT), .max = FIELD_LARGEST},
    {FIELD(Tally, bouts_lost, FIELD_INT), .max = MOST_BOUTS_LOST},
    {FIELD(Tally, gold, FIELD_INT), .max = FIELD_LARGEST},
    {0},
};

static const Field way_fields[] = {
    {FIELD(Way, floor, FIELD_ID), .kind = KIND_FLOOR},
    {FIELD(Way, hazard, FIELD_ID), .kind = KIND_TWIST},
    {FIELD(Way, prize, FIELD_ID), .kind = KIND_TWIST},
    {0},
};

/* A ware's members are stored as the offer's own. */
#define WARE(member, field_type)                             \
    .name = #member, .offset = offsetof(Offer, ware.member), \
    .size = sizeof((Offer *)0)->ware.member, .type = (field_type)

static const Field offer_fields[] = {
    {FIELD(Offer, option, FIELD_ID), .kind = KIND_OPTION},
    {WARE(kind, FIELD_NAME), .names = gift_names},
    {WARE(tome, FIELD_ID), .kind = KIND_TOME},
    {WARE(charm, FIELD_ID), .kind = KIND_CHARM},
    {WARE(item, FIELD_ID), .kind = KIND_ITEM},
    {WARE(spell, FIELD_ID), .kind = KIND_SPELL},
    {WARE(way, FIELD_STRUCT), .fields = way_fields},
    {WARE(token, FIELD_NAME), .names = element_names},
    {WARE(wizard, FIELD_INT), .max = PARTY_SIZE - 1},
    {WARE(count, FIELD_INT), .max = GIFT_MAX_COUNT},
    {FIELD(Offer, price, FIELD_INT), .max = FIELD_LARGEST},
    {FIELD(Offer, sold, FIELD_FLAG)},
    {0},
};

static const Field choice_fields[] = {
    {FIELD(Choice, scene, FIELD_ID), .kind = KIND_SCENE},
    {FIELD(Choice, site, FIELD_INT), .min = AT_DOOR, .max = MAP_MAX_SITES - 1},
    {FIELD_ARRAY(Choice, offers, FIELD_STRUCT), .fields = offer_fields},
    {FIELD(Choice, taken, FIELD_INT), .max = CHOICE_MAX_OFFERS - 1},
    {0},
};

const Field game_fields[] = {
    {FIELD(Game, setup, FIELD_STRUCT), .fields = setup_fields},
    {FIELD(Game, phase, FIELD_NAME), .names = phase_names},
    {FIELD(Game, outcome, FIELD_NAME), .names = run_outcome_names},
    {FIELD(Game, tally, FIELD_STRUCT), .fields = tally_fields},
    {FIELD(Game, lost_to_pack, FIELD_ID), .kind = KIND_PACK},
    {FIELD(Game, lost_to_stalker, FIELD_ID), .kind = KIND_STALKER},
    {FIELD(Game, lost_to_tile, FIELD_ID), .kind = KIND_TILE},
    {FIELD(Game, party, FIELD_STRUCT), .fields = party_fields},
    {FIELD(Game, arrival, FIELD_STRUCT), .fields = party_fields},
    {FIELD(Game, gate, FIELD_ID), .kind = KIND_SCENE},
    {FIELD(Game, has_risen, FIELD_FLAG)},
    {FIELD(Game, onward, FIELD_STRUCT), .fields = way_fields},
    {FIELD_ARRAY(Game, road, FIELD_STRUCT), .fields = way_fields},
    {FIELD(Game, foe, FIELD_INT), .min = -1, .max = WORLD_MAX_ACTORS - 1},
    {FIELD(Game, foe_spawned, FIELD_FLAG)},
    {FIELD(Game, foe_drops_prize, FIELD_FLAG)},
    {FIELD(Game, choice, FIELD_STRUCT), .fields = choice_fields},
    {FIELD(Game, battle, FIELD_STRUCT), .fields = battle_fields},
    {FIELD(Game, world, FIELD_STRUCT), .fields = world_fields},
    {0},
};
