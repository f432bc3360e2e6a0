#include "battle/battle.h"

static const Field member_fields[] = {
    {FIELD(Member, wizard, FIELD_ID), .kind = KIND_WIZARD},
    {FIELD(Member, life, FIELD_INT), .max = MOST_LIFE},
    {FIELD(Member, mana, FIELD_INT), .max = MOST_MANA},
    {FIELD_ARRAY(Member, tomes, FIELD_ID), .kind = KIND_TOME},
    {FIELD_ARRAY(Member, own, FIELD_ID), .kind = KIND_SPELL},
    {FIELD_ARRAY(Member, spent, FIELD_ID), .kind = KIND_SPELL},
    {FIELD_ARRAY(Member, knacks, FIELD_ID), .kind = KIND_CHARM},
    {0},
};

static const Field stack_fields[] = {
    {FIELD(Stack, item, FIELD_ID), .kind = KIND_ITEM},
    {FIELD(Stack, count, FIELD_INT), .max = ITEM_MAX_STACK},
    {0},
};

const Field party_fields[] = {
    {FIELD(Party, level, FIELD_INT), .max = MAX_LEVEL},
    {FIELD(Party, gold, FIELD_INT), .max = FIELD_LARGEST},
    {FIELD_ARRAY(Party, members, FIELD_STRUCT), .fields = member_fields},
    {FIELD_ARRAY(Party, charms, FIELD_ID), .kind = KIND_CHARM},
    {FIELD_ARRAY(Party, fortunes, FIELD_ID), .kind = KIND_CHARM},
    {FIELD_ARRAY(Party, tempered, FIELD_ID), .kind = KIND_SPELL},
    {FIELD_ARRAY(Party, items, FIELD_STRUCT), .fields = stack_fields},
    {0},
};

static const Field condition_fields[] = {
    {FIELD(Condition, status, FIELD_ID), .kind = KIND_STATUS},
    {FIELD(Condition, until, FIELD_INT), .max = BATTLE_MAX_ROUNDS},
    {FIELD(Condition, power, FIELD_INT), .max = MOST_LIFE},
    {FIELD(Condition, strength, FIELD_INT), .max = MOST_STRENGTH},
    {0},
};

static const char *const order_names[] = {"none", "cast", "weld", "use", "guard", "move", NULL};

static const Field order_fields[] = {
    {FIELD(Order, kind, FIELD_NAME), .names = order_names},
    {FIELD(Order, spell, FIELD_ID), .kind = KIND_SPELL},
    {FIELD(Order, style, FIELD_ID), .kind = KIND_STYLE},
    {FIELD(Order, item, FIELD_ID), .kind = KIND_ITEM},
    {FIELD(Order, move, FIELD_ID), .kind = KIND_MOVE},
    {FIELD(Order, target, FIELD_INT), .max = UNIT_COUNT - 1},
    {FIELD(Order, price, FIELD_INT), .max = MOST_MANA},
    {0},
};

static const Field unit_fields[] = {
    {FIELD(Unit, wizard, FIELD_ID), .kind = KIND_WIZARD},
    {FIELD(Unit, enemy, FIELD_ID), .kind = KIND_ENEMY},
    {FIELD(Unit, life, FIELD_INT), .max = MOST_LIFE},
    {FIELD(Unit, mana, FIELD_INT), .max = MOST_MANA},
    {FIELD(Unit, ceiling, FIELD_INT), .max = MOST_LIFE},
    {FIELD(Unit, since, FIELD_INT), .max = BATTLE_MAX_ROUNDS},
    {FIELD(Unit, familiar, FIELD_ID), .kind = KIND_FAMILIAR},
    {FIELD(Unit, familiar_power, FIELD_INT), .max = MOST_STRENGTH},
    {FIELD(Unit, dealt, FIELD_INT), .max = MOST_LIFE},
    {FIELD_ARRAY(Unit, held, FIELD_NAME), .names = element_names},
    {FIELD(Unit, order, FIELD_STRUCT), .fields = order_fields},
    {FIELD(Unit, order_number, FIELD_INT), .max = PARTY_SIZE},
    {FIELD_ARRAY(Unit, conditions, FIELD_STRUCT), .fields = condition_fields},
    {0},
};

static const char *const opening_names[] = {"even", "ambush", "ambushed", NULL};
static const char *const result_names[] = {"open", "won", "lost", "fled", NULL};

const Field battle_fields[] = {
    {FIELD(Battle, pack, FIELD_ID), .kind = KIND_PACK},
    {FIELD(Battle, level, FIELD_INT), .max = MAX_LEVEL},
    {FIELD(Battle, life_scale, FIELD_INT), .max = MOST_STRENGTH},
    {FIELD(Battle, magic_scale, FIELD_INT), .max = MOST_STRENGTH},
    {FIELD(Battle, cornered, FIELD_FLAG)},
    {FIELD(Battle, opening, FIELD_NAME), .names = opening_names},
    {FIELD(Battle, result, FIELD_NAME), .names = result_names},
    {FIELD(Battle, round, FIELD_INT), .max = BATTLE_MAX_ROUNDS},
    {FIELD(Battle, stolen, FIELD_INT), .max = FIELD_LARGEST},
    {FIELD_ARRAY(Battle, rack, FIELD_NAME), .names = element_names},
    {FIELD_ARRAY(Battle, hot_until, FIELD_INT), .max = BATTLE_MAX_ROUNDS},
    {FIELD(Battle, rng, FIELD_STRUCT), .fields = rng_fields},
    {FIELD_ARRAY(Battle, units, FIELD_STRUCT), .fields = unit_fields},
    {0},
};
