#include "content/kinds/phrases.h"

#include <string.h>

enum { MAX_MARK = 10, MAX_TRIGGERS = 8 };

const Key perk_args[] = {
    {KEY(Perk, amount, "amount", VALUE_NUMBER), .flags = IS_BARE, .min = -100, .max = 300},
    {0},
};

#define WITH KEY(Perk, with, "with", VALUE_NAME), .names = element_names
#define STYLE KEY(Perk, style, "style", VALUE_REF), .kind = KIND_STYLE

static const Key of_element[] = {{WITH}, {0}};
static const Key of_cast[] = {{WITH}, {STYLE}, {0}};
static const Key of_blow[] = {
    {WITH}, {STYLE}, {KEY(Perk, against, "against", VALUE_REF), .kind = KIND_STATUS}, {0}};

const Phrase perk_phrases[PERK_COUNT + 1] = {PERKS(AS_PHRASE)};

static const char *const trait_names[] = {
    "harmful", "skips", "away",  "steady", "breakable", "shields", "wards",    "hurts", "grows",
    "bursts",  "heals", "spent", "innate", "stacks",    "covers",  "reverses", "wary",  NULL};

static const Key status_keys[] = {
    {NAME_KEY(Status)},
    {KEY(Status, mark, "mark", VALUE_TEXT), .flags = IS_REQUIRED},
    {KEY(Status, color, "color", VALUE_COLOR), .fallback = 0xc0c0c0},
    {KEY(Status, tints, "tints", VALUE_FLAG), .flags = IS_COSMETIC},
    {KEY(Status, effect, "effect", VALUE_REF), .kind = KIND_EFFECT},
    {KEY(Status, traits, "traits", VALUE_NAMES), .names = trait_names},
    {KEY(Status, replaces, "replaces", VALUE_REF), .flags = IS_LISTED, .kind = KIND_STATUS},
    PERKS_KEYS(Status, perks),
    {0},
};

const char *const rarity_names[] = {"common", "uncommon", "rare", "knack", "fortune", "set", NULL};

static const Key charm_keys[] = {
    {NAME_KEY(Charm)},
    {KEY(Charm, text, "text", VALUE_TEXT)},
    {KEY(Charm, rarity, "rarity", VALUE_NAME), .names = rarity_names},
    {KEY(Charm, curse, "curse", VALUE_FLAG)},
    {KEY(Charm, set, "set", VALUE_REF), .kind = KIND_CHARM},
    PERKS_KEYS(Charm, perks),
    {KEY(Charm, price, "price", VALUE_NUMBER), .min = 1, .max = 9999, .fallback = 80},
    {0},
};

void perks_index(Reader *reader, Perks *perks)
{
    FOR_EACH (perk, perks->list)
        perks->kinds |= UINT64_C(1) << perk->kind;
    FOR_EACH (trigger, perks->triggers)
        perks->moments |= 1 << trigger->moment;
    if (perks->triggers.count > MAX_TRIGGERS)
        reader_fault(reader, "a block has at most %d 'when' lines; remove some", MAX_TRIGGERS);
}

static void check_status(Reader *reader, void *block)
{
    Status *status = block;
    perks_index(reader, &status->perks);
    if (strlen(status->mark) > MAX_MARK)
        reader_fault(reader, "the mark '%s' is over %d bytes; shorten it", status->mark, MAX_MARK);
    if (status->perks.kinds & (1 << PERK_LIFE | 1 << PERK_MANA))
        reader_fault(reader, "a status cannot change the most life or mana; use a charm");
}

static void check_charm(Reader *reader, void *block)
{
    Charm *charm = block;
    perks_index(reader, &charm->perks);
    if (charm->set && charm_of(reader_content(reader), charm->set)->rarity != RARITY_SET)
        reader_fault(reader, "its set must be a charm with 'rarity: set'");
}

const KindSpec status_kind = {"status",    PART_RULES,   sizeof(Status),
                              status_keys, check_status, NULL};
const KindSpec charm_kind = {"charm", PART_RULES, sizeof(Charm), charm_keys, check_charm, NULL};
