#include "content/kinds/gift.h"

#include "content/kinds/perk.h"

/* However pools hold one another, a deal looks at no more entries than this. */
enum { POOL_MAX_REACH = 5000, POOL_MAX_DEPTH = 8 };

#define THING(member, of) KEY(Gift, member, #member, VALUE_REF), .flags = IS_BARE, .kind = (of)
#define AMOUNT(name, most) \
    KEY(Gift, count, name, VALUE_NUMBER), .flags = IS_BARE, .min = 1, .max = (most)
#define COUNT KEY(Gift, count, "count", VALUE_NUMBER), .min = 1, .max = 9, .fallback = 1

const char *const any_names[] = {"tome", "charm", "item", "spell", NULL};

static const Key tome_args[] = {{THING(tome, KIND_TOME)}, {0}};
static const Key charm_args[] = {{THING(charm, KIND_CHARM)}, {0}};
static const Key item_args[] = {{THING(item, KIND_ITEM)}, {COUNT}, {0}};
static const Key spell_args[] = {{THING(spell, KIND_SPELL)}, {0}};
static const Key gold_args[] = {{AMOUNT("amount", GIFT_MAX_COUNT)}, {0}};
static const Key rewards_args[] = {
    {AMOUNT("count", 99)}, {KEY(Gift, pool, "from", VALUE_REF), .kind = KIND_POOL}, {0}};
static const Key pool_args[] = {{THING(pool, KIND_POOL)}, {0}};
static const Key life_args[] = {{AMOUNT("percent", 100)}, {0}};
static const Key scene_args[] = {{THING(scene, KIND_SCENE)}, {0}};
static const Key wizard_args[] = {{THING(who, KIND_WIZARD)}, {0}};
static const Key token_args[] = {
    {KEY(Gift, token, "element", VALUE_NAME), .flags = IS_BARE, .names = element_names},
    {0},
};
static const Key any_args[] = {
    {KEY(Gift, any, "kind", VALUE_NAME), .flags = IS_BARE, .names = any_names},
    {KEY(Gift, rarities, "rarity", VALUE_NAMES), .names = rarity_names},
    {COUNT},
    {0},
};

#define GIFT_NAME(constant, name, arguments) name,
const char *const gift_names[GIFT_COUNT + 1] = {GIFTS(GIFT_NAME)};
const Phrase gift_phrases[GIFT_COUNT + 1] = {GIFTS(AS_PHRASE)};

static const Key entry_args[] = {
    {KEY(PoolEntry, weight, "weight", VALUE_NUMBER), .min = 1, .max = 9999, .fallback = 10},
    {KEY(PoolEntry, floors, "floors", VALUE_RANGE), .max = 99, .fallback = -1},
    {0},
};

static const Key pool_keys[] = {
    {KEY(Pool, entries, "entry", VALUE_PHRASE), .flags = IS_REQUIRED | IS_REPEATED,
     .phrases = gift_phrases, .args = entry_args, .size = sizeof(PoolEntry)},
    {KEY(Pool, all, "all", VALUE_FLAG)},
    {KEY(Pool, otherwise, "else", VALUE_REF), .kind = KIND_POOL},
    {0},
};

/* Takes a step for each entry that a deal might look at; false when the steps run out. */
static bool is_within_reach(const Content *content, Id id, int depth, int *steps)
{
    if (!id)
        return true;
    const Pool *pool = pool_of(content, id);
    bool is_within = depth < POOL_MAX_DEPTH;
    for (int i = 0; is_within && i < pool->entries.count; i++)
        is_within = --*steps > 0 &&
                    is_within_reach(content, pool->entries.items[i].gift.pool, depth + 1, steps) &&
                    is_within_reach(content, pool->otherwise, depth + 1, steps);
    return is_within;
}

static void check_pool(Reader *reader, void *block)
{
    const Content *content = reader_content(reader);
    Id id = ((const Block *)block)->number;
    if (!is_within_reach(content, id, 0, &(int){POOL_MAX_REACH}))
        reader_fault(reader,
                     "this pool holds itself, pools over %d deep, or over %d entries in all; "
                     "break the chain",
                     POOL_MAX_DEPTH, POOL_MAX_REACH);
}

const KindSpec pool_kind = {"pool", PART_RULES, sizeof(Pool), pool_keys, check_pool, NULL};
