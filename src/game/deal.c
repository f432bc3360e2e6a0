#include "game/deal.h"

#include "game/anvil.h"
#include "game/gift.h"

#include <stdlib.h>
#include <string.h>

static bool is_dealt(const Deal *deal, const Gift *gift)
{
    Thing thing = gift_thing(gift);
    for (int i = 0; thing.id && i < deal->count; i++) {
        Thing other = gift_thing(&deal->dealt[i]);
        if (other.kind == thing.kind && other.id == thing.id)
            return true;
    }
    return false;
}

/* A draw never repeats itself, though two options may name the same thing. */
static bool add_new(Deal *deal, const Gift *gift)
{
    return !is_dealt(deal, gift) && deal_add(deal, gift);
}

/* Whether a wizard knows a spell, past the basic ones, of the element and with the verb. */
static bool casts_such(const Deal *deal, int wizard, Element element, VerbKind verb)
{
    Id spells[WIZARD_MAX_SPELLS];
    for (int i = anvil_spells(deal->party, deal->content, wizard, spells); i-- > 0;) {
        const Ability *ability = &spell_of(deal->content, spells[i])->ability;
        if ((!element || ability->element == element) && verbs_include(ability->verbs, verb))
            return true;
    }
    return false;
}

/* A knack for spells of some sort is no use to a wizard who has none. */
static bool knack_suits(const Deal *deal, const Gift *gift)
{
    FOR_EACH (perk, charm_of(deal->content, gift->charm)->perks.list) {
        VerbKind verb = perk->kind == PERK_HEALING          ? VERB_HEAL
                        : perk->kind == PERK_FAMILIAR_POWER ? VERB_FAMILIAR
                                                            : VERB_DAMAGE;
        if (!casts_such(deal, gift->wizard, perk->with, verb) &&
            (perk->with || verb != VERB_DAMAGE))
            return false;
    }
    return true;
}

static bool suits_party(const Deal *deal, const Gift *gift)
{
    const Content *content = deal->content;
    if (!gift_fits(deal->party, content, gift) ||
        (deal->needs_slots && gift_needs_slot(deal->party, content, gift)))
        return false;
    return charm_of(content, gift->charm)->rarity != RARITY_KNACK || knack_suits(deal, gift);
}

/* What goes to one wizard is dealt to the first, from the one named, that it suits. */
static bool add_thing(Deal *deal, const Gift *gift)
{
    Thing thing = gift_thing(gift);
    if (thing.id && content_is_retired(deal->content, thing.kind, thing.id))
        return false;
    Gift dealt = *gift;
    for (int tries = 1; deal->party && !suits_party(deal, &dealt); tries++) {
        if (tries == PARTY_SIZE)
            return false;
        dealt.wizard = (dealt.wizard + 1) % PARTY_SIZE;
    }
    deal->dealt[deal->count++] = dealt;
    return true;
}

static bool is_in_a_tome(const Content *content, Id spell)
{
    FOR_EACH_ID (tome, content, KIND_TOME) {
        const IdList *spells = &tome_of(content, tome)->spells;
        if (ids_find(spells->items, spells->count, spell) >= 0)
            return true;
    }
    return false;
}

static bool has_rarity_meant(const Content *content, const Gift *any, Id charm)
{
    Rarity rarity = charm_of(content, charm)->rarity;
    return any->rarities ? any->rarities >> rarity & 1 : rarity <= RARITY_RARE;
}

/* GIFT_NONE for a spell that is not among those meant. */
static Gift one_of_any(const Deal *deal, const Gift *any, Id id, int wizard)
{
    const Content *content = deal->content;
    switch (any->any) {
    case ANY_TOME:
        return (Gift){GIFT_TOME, .tome = id, .wizard = wizard};
    case ANY_CHARM:
        return (Gift){GIFT_CHARM, .charm = id,
                      .wizard = charm_of(content, id)->rarity == RARITY_KNACK ? wizard : 0};
    case ANY_SPELL: {
        bool is_new = !deal->party || party_who_knows(deal->party, content, 0, id) < 0;
        return (Gift){is_new && is_in_a_tome(content, id) ? GIFT_SPELL : GIFT_NONE, .spell = id,
                      .wizard = wizard};
    }
    default:
        return (Gift){GIFT_ITEM, .item = id, .count = any->count};
    }
}

/* One roll shuffles every block, and the first that suits is dealt. So what the party has changes a
 * deal only when it has the very thing. */
static bool add_any(Deal *deal, const Gift *any)
{
    static const Kind kinds[] = {[ANY_TOME] = KIND_TOME,
                                 [ANY_CHARM] = KIND_CHARM,
                                 [ANY_ITEM] = KIND_ITEM,
                                 [ANY_SPELL] = KIND_SPELL};
    uint64_t shuffle = rng_next(&deal->rng), least = UINT64_MAX;
    int place = deal->count;
    FOR_EACH_ID (id, deal->content, kinds[any->any]) {
        if (any->any == ANY_CHARM && !has_rarity_meant(deal->content, any, id))
            continue;
        uint64_t rank =
            hash_scramble(hash_name(shuffle, content_id(deal->content, kinds[any->any], id)));
        if (rank >= least)
            continue;
        Gift gift = one_of_any(deal, any, id, (int)(rank % PARTY_SIZE));
        deal->count = place;
        if (gift.kind != GIFT_NONE && add_new(deal, &gift))
            least = rank;
    }
    deal->count = place + (least != UINT64_MAX);
    return deal->count > place;
}

static bool is_in_depth(const Deal *deal, const PoolEntry *entry)
{
    return entry->floors.low < 0 || range_holds(entry->floors, deal->floor_number);
}

/* An entry that has nothing to give drops out, and another is drawn. */
static bool add_one_entry(Deal *deal, const Pool *pool)
{
    int *weights = memory_new(pool->entries.count * sizeof *weights), total = 0;
    for (int i = 0; i < pool->entries.count; i++) {
        weights[i] = is_in_depth(deal, &pool->entries.items[i]) ? pool->entries.items[i].weight : 0;
        total += weights[i];
    }
    bool has_added = false;
    while (total && !has_added) {
        int drawn = 0;
        for (int roll = rng_below(&deal->rng, total); roll >= weights[drawn]; drawn++)
            roll -= weights[drawn];
        has_added = add_new(deal, &pool->entries.items[drawn].gift);
        total -= weights[drawn];
        weights[drawn] = 0;
    }
    free(weights);
    return has_added;
}

static bool add_from_pool(Deal *deal, const Pool *pool)
{
    const Gift instead = {pool->otherwise ? GIFT_POOL : GIFT_NONE, .pool = pool->otherwise};
    if (!pool->all)
        return add_one_entry(deal, pool) || add_new(deal, &instead);
    int before = deal->count, short_by = 0;
    FOR_EACH (entry, pool->entries)
        short_by += is_in_depth(deal, entry) && !add_new(deal, &entry->gift);
    while (short_by--)
        add_new(deal, &instead);
    return deal->count > before;
}

bool deal_add(Deal *deal, const Gift *gift)
{
    if (deal->count == CHOICE_MAX_OFFERS || gift->kind == GIFT_NONE)
        return false;
    if (gift->kind == GIFT_POOL)
        return add_from_pool(deal, pool_of(deal->content, gift->pool));
    return gift->kind == GIFT_ANY ? add_any(deal, gift) : add_thing(deal, gift);
}

/* The deal remembers the last few, and forgets them all when nothing else is left. */
static Id deal_next_scene(Deal *deal, Id pool)
{
    const Gift draw = {GIFT_POOL, .pool = pool};
    if (deal->count == CHOICE_MAX_OFFERS)
        memmove(deal->dealt, deal->dealt + 1, --deal->count * sizeof *deal->dealt);
    if (!deal_add(deal, &draw)) {
        deal->count = 0;
        deal_add(deal, &draw);
    }
    return deal->count ? deal->dealt[deal->count - 1].scene : 0;
}

Id scene_drawn(const Content *content, uint64_t seed, Id scene, int floor_number, int nth)
{
    enum { DRAWS_A_FLOOR = 2 };
    Id pool = scene_of(content, scene)->one_of, drawn = 0;
    if (!pool)
        return scene;
    Deal deal = {content, .rng = rng_stream(seed, content_id(content, KIND_POOL, pool), 0)};
    for (int draw = 0; draw <= floor_number * DRAWS_A_FLOOR + nth; draw++) {
        deal.floor_number = min_int(draw / DRAWS_A_FLOOR, floor_number);
        drawn = deal_next_scene(&deal, pool);
    }
    return drawn ? drawn : scene;
}
