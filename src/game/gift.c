/* What each gift does to a party that gains it or pays it. */
#include "game/gift.h"

#include "battle/unit.h"
#include "game/deal.h"
#include "game/run.h"

enum { SPELL_PRICE = 10, SPELL_PRICE_PER_MANA = 8 };

Thing gift_thing(const Gift *gift)
{
    switch (gift->kind) {
    case GIFT_TOME:
        return (Thing){KIND_TOME, gift->tome};
    case GIFT_CHARM:
        return (Thing){KIND_CHARM, gift->charm};
    case GIFT_ITEM:
        return (Thing){KIND_ITEM, gift->item};
    case GIFT_WIZARD:
        return (Thing){KIND_WIZARD, gift->who};
    case GIFT_SCENE:
        return (Thing){KIND_SCENE, gift->scene};
    case GIFT_SPELL:
        return (Thing){KIND_SPELL, gift->spell};
    default:
        return (Thing){0};
    }
}

static bool has_tome(const Party *party, Id tome)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (ids_find(IDS(party->members[i].tomes), tome) >= 0)
            return true;
    }
    return false;
}

static bool has_charm(const Party *party, Id charm)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (ids_find(IDS(party->members[i].knacks), charm) >= 0)
            return true;
    }
    return ids_find(IDS(party->charms), charm) >= 0 || ids_find(IDS(party->fortunes), charm) >= 0;
}

bool gift_is_old_news(const Party *party, const Content *content, const Gift *gift)
{
    const Charm *charm = charm_of(content, gift->charm);
    return gift->kind == GIFT_CHARM && charm->rarity == RARITY_FORTUNE && !charm->perks.kinds &&
           !charm->perks.moments && has_charm(party, gift->charm);
}

static bool add_charm(Party *party, const Content *content, const Gift *gift)
{
    switch (charm_of(content, gift->charm)->rarity) {
    case RARITY_KNACK:
        return ids_add(IDS(party->members[gift->wizard].knacks), gift->charm);
    case RARITY_SET:
        return false;
    case RARITY_FORTUNE:
        return !gift_is_old_news(party, content, gift) &&
               ids_add(IDS(party->fortunes), gift->charm);
    default:
        return party_add_charm(party, gift->charm);
    }
}

static bool add_to(Party *party, const Content *content, const Gift *gift)
{
    switch (gift->kind) {
    case GIFT_TOME:
        return !has_tome(party, gift->tome) && party_add_tome(party, gift->wizard, gift->tome);
    case GIFT_SPELL:
        return !party_knows(party, content, gift->wizard, gift->spell) &&
               !spell_of(content, gift->spell)->weld.count &&
               party_add_spell(party, gift->wizard, gift->spell);
    case GIFT_CHARM:
        return add_charm(party, content, gift);
    case GIFT_ITEM:
        return party_add_item(party, gift->item);
    default:
        return true;
    }
}

bool gift_fits(const Party *party, const Content *content, const Gift *gift)
{
    Party trial = *party;
    return add_to(&trial, content, gift);
}

bool gift_needs_slot(const Party *party, const Content *content, const Gift *gift)
{
    const Charm *charm = charm_of(content, gift->charm);
    return gift->kind == GIFT_CHARM && charm->rarity <= RARITY_RARE &&
           party_charm_count(party) >= party_charm_slots(party, content) +
                                           max_int(0, perks_sum(&charm->perks, PERK_SLOTS, NULL));
}

static int share_of_life(const Party *party, const Content *content, int member, int percent)
{
    return percent_of(party_max_life(party, content, member), percent);
}

/* Nobody falls for a bargain, so the party as a whole must have the life to spare. */
static bool can_spare_life(const Party *party, const Content *content, int percent)
{
    int spare = 0;
    for (int i = 0; i < PARTY_SIZE; i++)
        spare += party->members[i].life - 1 - share_of_life(party, content, i, percent);
    return spare >= 0;
}

bool gift_is_held(const Game *game, const Content *content, const Gift *gift)
{
    const Party *party = &game->party;
    switch (gift->kind) {
    case GIFT_TOME:
        return has_tome(party, gift->tome);
    case GIFT_CHARM:
        return has_charm(party, gift->charm);
    case GIFT_SPELL:
        return party_who_knows(party, content, 0, gift->spell) >= 0;
    case GIFT_ANY:
        return gift->any != ANY_CHARM || party->charms[0];
    case GIFT_ITEM:
        return party_item_count(party, gift->item) >= gift->count;
    case GIFT_GOLD:
        return party->gold >= gift->count;
    case GIFT_KEY:
        return game->world.has_key;
    case GIFT_LIFE:
        return can_spare_life(party, content, gift->count);
    case GIFT_TOKEN:
        return rack_find(game->world.rack, gift->token) >= 0;
    case GIFT_WIZARD:
        return party_find(party, gift->who) >= 0;
    default:
        return true;
    }
}

int gift_price(const Content *content, const Gift *gift)
{
    switch (gift->kind) {
    case GIFT_TOME:
        return tome_of(content, gift->tome)->price;
    case GIFT_CHARM:
        return charm_of(content, gift->charm)->price;
    case GIFT_ITEM:
        return item_of(content, gift->item)->price * gift->count;
    case GIFT_SPELL:
        return SPELL_PRICE + SPELL_PRICE_PER_MANA * spell_of(content, gift->spell)->cost;
    case GIFT_REST:
        return rules_of(content)->rest_price;
    default:
        return 0;
    }
}

/* Life and mana rise and fall with their most. */
static void fit_members(Party *party, const Party *was, const Content *content)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        Member *member = &party->members[i];
        int life = party_max_life(party, content, i), mana = party_max_mana(party, content, i);
        if (was != party) {
            member->life += life - party_max_life(was, content, i);
            member->mana += mana - party_max_mana(was, content, i);
        }
        member->life = clamp_int(member->life, 1, life);
        member->mana = clamp_int(member->mana, 0, mana);
    }
}

void party_become(const Run *run, const Party *changed)
{
    Party was = run->game->party;
    Party *party = &run->game->party;
    *party = *changed;
    party_match_sets(party, run->content);
    for (int i = 0; i < ids_count(IDS(changed->fortunes)); i++) {
        if (ids_find(IDS(party->fortunes), changed->fortunes[i]) < 0)
            events_add(run->events, (Event){EVENT_SET_BROKEN, .subject = changed->fortunes[i]});
    }
    for (int i = 0; i < ids_count(IDS(party->fortunes)); i++) {
        if (ids_find(IDS(changed->fortunes), party->fortunes[i]) < 0)
            events_add(run->events, (Event){EVENT_SET_MADE, .subject = party->fortunes[i]});
    }
    was.gold = party->gold;
    fit_members(party, memcmp(&was, party, sizeof was) == 0 ? party : &was, run->content);
}

void party_rest(const Run *run)
{
    Party *party = &run->game->party;
    for (int i = 0; i < PARTY_SIZE; i++) {
        party->members[i].life = party_max_life(party, run->content, i);
        party->members[i].mana = party_max_mana(party, run->content, i);
    }
    events_add(run->events, (Event){.kind = EVENT_PARTY_RESTED});
}

int gold_found(const Party *party, const Content *content, int gold)
{
    return percent_of(gold, 100 + party_perk(party, content, PERK_GOLD, ELEMENT_NONE));
}

void gold_gain(const Run *run, int gold)
{
    Game *game = run->game;
    gold = gold_found(&game->party, run->content, gold);
    if (gold <= 0)
        return;
    game->party.gold = min_int(game->party.gold + gold, FIELD_LARGEST);
    game->tally.gold = min_int(game->tally.gold + gold, FIELD_LARGEST);
    events_add(run->events, (Event){EVENT_GOLD_GAINED, .amount = gold});
}

static Deal deal_now(const Run *run)
{
    const Game *game = run->game;
    return (Deal){
        run->content, &game->party, game_floor_number(game, run->content), .needs_slots = true,
        .rng = rng_stream(seed_number(&game->setup.seed), "rewards", game->tally.commands)};
}

/* As from so many chests: the first thing in each, and now and then the last. */
static void give_rewards(const Run *run, const Gift *rewards)
{
    const Gift reward = {GIFT_POOL, .pool = rewards->pool
                                                ? rewards->pool
                                                : content_find(run->content, KIND_POOL, "reward")};
    Deal deal = deal_now(run);
    for (int i = 0; i < rewards->count; i++) {
        deal.count = 0;
        if (!deal_add(&deal, &reward))
            continue;
        const Gift *taken = &deal.dealt[i % 4 == 3 ? deal.count - 1 : 0];
        if (taken->kind != GIFT_REWARDS)
            gift_give(run, taken);
    }
}

static void give_drawn(const Run *run, const Gift *draw)
{
    Deal deal = deal_now(run);
    deal_add(&deal, draw);
    gifts_give(run, (Gifts){deal.count, deal.dealt});
}

static void give_thing(const Run *run, const Gift *gift, Event event)
{
    Party changed = run->game->party;
    if (!add_to(&changed, run->content, gift))
        return;
    event.subject = gift_thing(gift).id;
    events_add(run->events, event);
    party_become(run, &changed);
}

static void change_life(const Run *run, int percent)
{
    Party *party = &run->game->party;
    int change = 0;
    for (int i = 0; i < PARTY_SIZE; i++) {
        int *life = &party->members[i].life, was = *life;
        *life = clamp_int(was + share_of_life(party, run->content, i, percent), 1,
                          party_max_life(party, run->content, i));
        change += *life - was;
    }
    if (change)
        events_add(run->events, (Event){change > 0 ? EVENT_PARTY_HEALED : EVENT_PARTY_HURT,
                                        .amount = abs(change)});
}

static Event charm_gained(const Content *content, const Gift *gift)
{
    return charm_of(content, gift->charm)->rarity == RARITY_KNACK
               ? (Event){EVENT_KNACK_GAINED, .target = gift->wizard, .subject = gift->charm}
               : (Event){EVENT_CHARM_GAINED, .subject = gift->charm};
}

void gift_give(const Run *run, const Gift *gift)
{
    switch (gift->kind) {
    case GIFT_TOME:
        give_thing(run, gift, (Event){EVENT_TOME_GAINED, .target = gift->wizard});
        break;
    case GIFT_CHARM:
        give_thing(run, gift, charm_gained(run->content, gift));
        break;
    case GIFT_SPELL:
        give_thing(run, gift, (Event){EVENT_SPELL_LEARNT, .target = gift->wizard});
        break;
    case GIFT_ITEM:
        for (int i = 0; i < gift->count; i++)
            give_thing(run, gift, (Event){.kind = EVENT_ITEM_GAINED});
        break;
    case GIFT_REST:
        party_rest(run);
        break;
    case GIFT_GOLD:
        gold_gain(run, gift->count);
        break;
    case GIFT_WAY:
        if (gift->way.floor)
            run->game->onward = gift->way;
        break;
    case GIFT_KEY:
        run->game->world.has_key = true;
        events_add(run->events, (Event){.kind = EVENT_KEY_GIVEN});
        break;
    case GIFT_LIFE:
        change_life(run, gift->count);
        break;
    case GIFT_TOKEN:
        rack_add(run->game->world.rack, gift->token);
        break;
    case GIFT_REWARDS:
        give_rewards(run, gift);
        break;
    case GIFT_POOL:
    case GIFT_ANY:
        give_drawn(run, gift);
        break;
    default:
        break;
    }
}

void gifts_give(const Run *run, Gifts gifts)
{
    FOR_EACH (gift, gifts)
        gift_give(run, gift);
}

static void remove_charm(const Run *run, Party *party, Id charm)
{
    if (charm && (ids_remove(IDS(party->charms), charm) || ids_remove(IDS(party->fortunes), charm)))
        events_add(run->events, (Event){EVENT_CHARM_LOST, .subject = charm});
}

void gift_pay(const Run *run, const Gift *gift)
{
    Element *rack = run->game->world.rack;
    if (gift->kind == GIFT_TOKEN && rack_find(rack, gift->token) >= 0)
        rack_remove_at(rack, rack_find(rack, gift->token));
    if (gift->kind == GIFT_LIFE)
        change_life(run, -gift->count);
    Party changed = run->game->party;
    if (gift->kind == GIFT_GOLD)
        changed.gold = max_int(0, changed.gold - gift->count);
    for (int i = 0; gift->kind == GIFT_ITEM && i < gift->count; i++)
        party_remove_item(&changed, gift->item);
    if (gift->kind == GIFT_CHARM)
        remove_charm(run, &changed, gift->charm);
    party_become(run, &changed);
}

void gift_exchange(const Run *run, Id given_up, const Gift *gift)
{
    Party changed = run->game->party;
    bool is_swap = given_up && gift->kind == GIFT_CHARM;
    remove_charm(run, &changed, given_up);
    if (is_swap && add_charm(&changed, run->content, gift))
        events_add(run->events, charm_gained(run->content, gift));
    party_become(run, &changed);
    if (!is_swap)
        gift_give(run, gift);
}
