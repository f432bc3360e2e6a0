#include "content/kinds/phrases.h"

#include "base/ids.h"

const char *const aim_names[] = {"enemy", "enemies", "ally", "allies", "self", NULL};
const char *const timing_names[] = {"usual", "first", "last", "wind-up", NULL};

/* clang-format off */
#define ABILITY_KEYS(Type) \
    {KEY(Type, ability.name, "name", VALUE_TEXT), .flags = IS_REQUIRED}, \
    {KEY(Type, ability.element, "element", VALUE_NAME), .names = element_names}, \
    {KEY(Type, ability.aim, "target", VALUE_NAME), .names = aim_names}, \
    {KEY(Type, ability.timing, "timing", VALUE_NAME), .names = timing_names}, \
    {KEY(Type, ability.accuracy, "accuracy", VALUE_NUMBER), .min = 1, .max = 999, .fallback = 100}, \
    {KEY(Type, ability.follows, "follows", VALUE_FLAG)}, \
    {VERBS_KEY(Type, ability.verbs, "do"), .flags = IS_REQUIRED | IS_REPEATED}, \
    {KEY(Type, ability.effect, "effect", VALUE_REF), .kind = KIND_EFFECT}
/* clang-format on */

static const Key spell_keys[] = {
    ABILITY_KEYS(Spell),
    {KEY(Spell, cost, "cost", VALUE_NUMBER), .max = 99},
    {KEY(Spell, basic, "basic", VALUE_FLAG)},
    {KEY(Spell, text, "text", VALUE_TEXT)},
    {KEY(Spell, adjective, "adjective", VALUE_TEXT)},
    {KEY(Spell, noun, "noun", VALUE_TEXT)},
    {KEY(Spell, weld, "weld", VALUE_NAME), .flags = IS_LISTED, .names = element_names},
    {0},
};

static const Key move_keys[] = {ABILITY_KEYS(Move), {0}};

static const Key item_keys[] = {
    ABILITY_KEYS(Item),
    {KEY(Item, price, "price", VALUE_NUMBER), .flags = IS_REQUIRED, .min = 1, .max = 9999},
    {0},
};

static const Key familiar_keys[] = {
    {NAME_KEY(Familiar)},
    {KEY(Familiar, move, "move", VALUE_REF), .flags = IS_REQUIRED, .kind = KIND_MOVE},
    {KEY(Familiar, sprite, "sprite", VALUE_REF), .flags = IS_REQUIRED, .kind = KIND_SPRITE},
    {0},
};

static const Key tome_keys[] = {
    {NAME_KEY(Tome)},
    {KEY(Tome, text, "text", VALUE_TEXT)},
    {KEY(Tome, spells, "spells", VALUE_REF), .flags = IS_REQUIRED | IS_LISTED, .kind = KIND_SPELL},
    {KEY(Tome, price, "price", VALUE_NUMBER), .min = 1, .max = 9999, .fallback = 70},
    {0},
};

/* Each element counts in its own two bits, so the sum names the set whatever its order. */
static int set_of(const Element tokens[RACK_SIZE])
{
    int set = 0;
    for (int i = 0; i < RACK_SIZE; i++) {
        if (tokens[i] == ELEMENT_NONE)
            return 0;
        set += 1 << 2 * (tokens[i] - 1);
    }
    return set;
}

Id weld_for(const Content *content, const Element tokens[RACK_SIZE])
{
    return content->weld_by_set[set_of(tokens)];
}

/* Spells, moves and items all start with a Block and an Ability. */
static void check_ability(Reader *reader, void *block)
{
    verbs_check(reader, ((const Move *)block)->ability.verbs);
}

static void check_spell(Reader *reader, void *block)
{
    Spell *spell = block;
    verbs_check(reader, spell->ability.verbs);
    spell->tokens.items = &spell->ability.element;
    spell->tokens.count = spell->ability.element && !spell->weld.count;
    if (!spell->weld.count)
        return;
    Content *content = reader_content(reader);
    int set = spell->weld.count == RACK_SIZE ? set_of(spell->weld.items) : 0;
    if (!set || spell->basic || spell->cost)
        reader_fault(reader, "a weld takes three tokens and is neither basic nor costs mana; "
                             "write, say, 'weld: fire fire water'");
    else if (content->weld_by_set[set])
        reader_fault(reader, "these tokens already weld '%s'; use that id to replace it",
                     content_id(content, KIND_SPELL, content->weld_by_set[set]));
    else
        content->weld_by_set[set] = spell->block.number;
}

static void check_spells(Reader *reader, Content *content)
{
    FOR_EACH_ID (id, content, KIND_SPELL) {
        const Spell *spell = spell_of(content, id);
        reader_point_at(reader, &spell->block, spell->block.line);
        if (spell->basic && !ids_add(IDS(content->basics), id))
            reader_fault(reader, "more than %d basic spells; put this one in a tome",
                         BASIC_MAX_SPELLS);
    }
}

static void check_tome(Reader *reader, void *block)
{
    const Tome *tome = block;
    if (tome->spells.count < 1 || tome->spells.count > TOME_MAX_SPELLS)
        reader_fault(reader, "a tome holds 1 to %d spells; change its list", TOME_MAX_SPELLS);
    FOR_EACH (id, tome->spells) {
        const Spell *spell = spell_of(reader_content(reader), *id);
        if (spell->weld.count || spell->basic)
            reader_fault(reader, "'%s' is a weld or basic spell, which needs no tome; remove it",
                         spell->block.id);
    }
}

const KindSpec spell_kind = {"spell",    PART_RULES,  sizeof(Spell),
                             spell_keys, check_spell, check_spells};
const KindSpec move_kind = {"move", PART_RULES, sizeof(Move), move_keys, check_ability, NULL};
const KindSpec item_kind = {"item", PART_RULES, sizeof(Item), item_keys, check_ability, NULL};
const KindSpec familiar_kind = {"familiar",    PART_RULES, sizeof(Familiar),
                                familiar_keys, NULL,       NULL};
const KindSpec tome_kind = {"tome", PART_RULES, sizeof(Tome), tome_keys, check_tome, NULL};
