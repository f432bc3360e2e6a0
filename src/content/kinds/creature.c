#include "content/kinds/creature.h"

#include "content/kinds/phrases.h"

/* clang-format off */
#define CREATURE_KEYS(Type) \
    {KEY(Type, creature.name, "name", VALUE_TEXT), .flags = IS_REQUIRED}, \
    {KEY(Type, creature.text, "text", VALUE_TEXT)}, \
    {KEY(Type, creature.life, "life", VALUE_NUMBER), .flags = IS_REQUIRED, .min = 1, .max = 9999}, \
    {KEY(Type, creature.magic, "magic", VALUE_NUMBER), .min = 1, .max = 99, .fallback = 10}, \
    {KEY(Type, creature.armour, "armour", VALUE_NUMBER), .max = 99}, \
    {KEY(Type, creature.speed, "speed", VALUE_NUMBER), .max = 99, .fallback = 10}, \
    {KEY(Type, creature.evasion, "evasion", VALUE_NUMBER), .max = 90}, \
    PERKS_KEYS(Type, creature.perks), \
    {KEY(Type, creature.sprite, "sprite", VALUE_REF), .flags = IS_REQUIRED, .kind = KIND_SPRITE}, \
    {KEY(Type, creature.death, "death", VALUE_REF), .kind = KIND_EFFECT}, \
    {KEY(Type, creature.color, "color", VALUE_COLOR), .fallback = 0xd0d0d0}
/* clang-format on */

static const Key wizard_keys[] = {
    CREATURE_KEYS(Wizard),
    {KEY(Wizard, creature.mana, "mana", VALUE_NUMBER), .flags = IS_REQUIRED, .max = 99},
    {KEY(Wizard, passive, "passive", VALUE_TEXT)},
    {KEY(Wizard, tomes, "tomes", VALUE_REF), .flags = IS_LISTED, .kind = KIND_TOME},
    {0},
};

static const char *const pick_names[] = {"random", "weakest", "strongest", NULL};

static const Key habit_args[] = {
    {KEY(Habit, move, "move", VALUE_REF), .flags = IS_BARE, .kind = KIND_MOVE},
    {KEY(Habit, weight, "weight", VALUE_NUMBER), .min = 1, .max = 99, .fallback = 1},
    {KEY(Habit, every, "every", VALUE_NUMBER), .min = 1, .max = 99},
    {KEY(Habit, from, "from", VALUE_NUMBER), .min = 1, .max = 99, .fallback = 1},
    {KEY(Habit, below, "below", VALUE_NUMBER), .min = 1, .max = 100},
    {KEY(Habit, unless, "unless", VALUE_REF), .kind = KIND_STATUS},
    {KEY(Habit, only_if, "if", VALUE_REF), .kind = KIND_STATUS},
    {KEY(Habit, without, "without", VALUE_REF), .kind = KIND_ENEMY},
    {KEY(Habit, holding, "holding", VALUE_NAME), .names = element_names},
    {KEY(Habit, hunting, "hunting", VALUE_REF), .kind = KIND_STATUS},
    {KEY(Habit, furious, "furious", VALUE_FLAG)},
    {KEY(Habit, pick, "at", VALUE_NAME), .names = pick_names},
    {0},
};

static const Key enemy_keys[] = {
    CREATURE_KEYS(Enemy),
    {KEY(Enemy, habits, "move", VALUE_ARGS), .flags = IS_REQUIRED | IS_REPEATED, .args = habit_args,
     .size = sizeof(Habit)},
    {VERBS_KEY(Enemy, arriving, "arriving"), .flags = IS_REPEATED},
    {VERBS_KEY(Enemy, dying, "dying"), .flags = IS_REPEATED},
    {KEY(Enemy, becomes, "becomes", VALUE_REF), .kind = KIND_ENEMY},
    {KEY(Enemy, becomes_at, "becomes-at", VALUE_NUMBER), .min = 1, .max = 99, .fallback = 50},
    {KEY(Enemy, cry, "cry", VALUE_TEXT)},
    {KEY(Enemy, leader, "leader", VALUE_FLAG)},
    {0},
};

const char *const rank_names[] = {"ordinary", "elite", "boss", NULL};
static const char *const role_names[] = {"roams", "guards", "spawns", NULL};

static const Key pack_keys[] = {
    {NAME_KEY(Pack)},
    {KEY(Pack, glyph, "glyph", VALUE_GLYPH), .flags = IS_COSMETIC, .fallback = 'e'},
    {KEY(Pack, color, "color", VALUE_COLOR), .fallback = 0xe08060},
    {KEY(Pack, members, "members", VALUE_REF), .flags = IS_REQUIRED | IS_LISTED,
     .kind = KIND_ENEMY},
    {KEY(Pack, floors, "floors", VALUE_RANGE), .max = MAX_LEVEL},
    {KEY(Pack, roles, "roles", VALUE_NAMES), .names = role_names},
    {KEY(Pack, level, "level", VALUE_NUMBER), .max = MAX_LEVEL},
    {KEY(Pack, gold, "gold", VALUE_NUMBER), .max = 9999},
    {KEY(Pack, rank, "rank", VALUE_NAME), .names = rank_names},
    {KEY(Pack, boss, "boss", VALUE_FLAG)},
    {KEY(Pack, lesson, "lesson", VALUE_TEXT)},
    {KEY(Pack, problem, "problem", VALUE_FLAG)},
    {KEY(Pack, music, "music", VALUE_REF), .kind = KIND_TRACK},
    {0},
};

static void check_wizard(Reader *reader, void *block)
{
    Wizard *wizard = block;
    perks_index(reader, &wizard->creature.perks);
    if (wizard->tomes.count > WIZARD_MAX_TOMES)
        reader_fault(reader, "a wizard carries at most %d tomes; remove some", WIZARD_MAX_TOMES);
    if (wizard->block.id[0] <= '9')
        reader_fault(reader, "in scripts a number names an enemy; start this id with a letter");
}

static void check_enemy(Reader *reader, void *block)
{
    Enemy *enemy = block;
    perks_index(reader, &enemy->creature.perks);
    verbs_check(reader, enemy->arriving);
    verbs_check(reader, enemy->dying);
}

static void check_pack(Reader *reader, void *block)
{
    Pack *pack = block;
    pack->rank = pack->boss ? RANK_BOSS : pack->rank;
    if (pack->members.count < 1 || pack->members.count > PACK_MAX_MEMBERS)
        reader_fault(reader, "a pack has 1 to %d members; change its list", PACK_MAX_MEMBERS);
}

const KindSpec wizard_kind = {"wizard",    PART_RULES,   sizeof(Wizard),
                              wizard_keys, check_wizard, NULL};
const KindSpec enemy_kind = {"enemy", PART_RULES, sizeof(Enemy), enemy_keys, check_enemy, NULL};
const KindSpec pack_kind = {"pack", PART_RULES, sizeof(Pack), pack_keys, check_pack, NULL};
