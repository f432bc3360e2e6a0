#include "game/deal.h"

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

static bool add_thing(Deal *deal, const Gift *gift)
{
    Thing thing = gift_thing(gift);
    if (is_dealt(deal, gift) || (deal->party && !gift_fits(deal->party, gift)) ||
        (thing.id && block_at(deal->content, thing.kind, thing.id)->is_retired))
        return false;
    deal->dealt[deal->count++] = *gift;
    return true;
}

static Gift nth_of_any(const Gift *any, int number)
{
    switch (any->any) {
    case ANY_TOME:
        return (Gift){GIFT_TOME, .tome = 1 + number / PARTY_SIZE, .wizard = number % PARTY_SIZE};
    case ANY_CHARM:
        return (Gift){GIFT_CHARM, .charm = 1 + number};
    default:
        return (Gift){GIFT_ITEM, .item = 1 + number, .count = any->count};
    }
}

static bool add_any(Deal *deal, const Gift *any)
{
    const Table *tables = deal->content->tables;
    int total = any->any == ANY_TOME ? tables[KIND_TOME].count * PARTY_SIZE
                                     : tables[any->any == ANY_CHARM ? KIND_CHARM : KIND_ITEM].count;
    int first = rng_below(&deal->rng, total);
    for (int i = 0; i < total; i++) {
        Gift gift = nth_of_any(any, (first + i) % total);
        if (add_thing(deal, &gift))
            return true;
    }
    return false;
}

static bool is_in_depth(const Deal *deal, const PoolEntry *entry)
{
    return entry->floors.low < 0 ||
           (deal->floor_number >= entry->floors.low && deal->floor_number <= entry->floors.high);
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
        for (int roll = pool->entries.count > 1 ? rng_below(&deal->rng, total) : 0;
             roll >= weights[drawn]; drawn++)
            roll -= weights[drawn];
        has_added = deal_add(deal, &pool->entries.items[drawn].gift);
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
        return add_one_entry(deal, pool) || deal_add(deal, &instead);
    int before = deal->count, short_by = 0;
    FOR_EACH (entry, pool->entries)
        short_by += is_in_depth(deal, entry) && !deal_add(deal, &entry->gift);
    while (short_by--)
        deal_add(deal, &instead);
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
