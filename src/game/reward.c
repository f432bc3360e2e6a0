/* What chests, shops and scenes offer, and the party taking it. */
#include "game/run.h"

enum { REWARD_CHOICES = 3, REWARD_ITEM_COUNT = 2 };

static bool add_to(Party *party, const Offer *offer)
{
    switch (offer->kind) {
    case OFFER_TOME:
        return party_add_tome(party, offer->wizard, offer->tome);
    case OFFER_CHARM:
        return party_add_charm(party, offer->charm);
    case OFFER_ITEM: {
        int added = 0;
        while (added < offer->count && party_add_item(party, offer->item))
            added++;
        return added > 0;
    }
    default:
        return true;
    }
}

static bool fits(const Party *party, const Offer *offer)
{
    Party trial = *party;
    return add_to(&trial, offer);
}

static Offer offer_of(OfferKind kind, int number)
{
    Offer offer = {.kind = kind};
    if (kind == OFFER_TOME) {
        offer.tome = 1 + number / PARTY_SIZE;
        offer.wizard = number % PARTY_SIZE;
    } else if (kind == OFFER_CHARM) {
        offer.charm = 1 + number;
    } else {
        offer.item = 1 + number;
        offer.count = 1;
    }
    return offer;
}

static bool is_offered(const Offer *offers, int count, const Offer *offer)
{
    for (int i = 0; i < count; i++) {
        if (offers[i].tome == offer->tome && offers[i].charm == offer->charm &&
            offers[i].item == offer->item)
            return true;
    }
    return false;
}

/* Adds one that is new to the offers and, when a party is given, that it has room for. */
static int draw(const Content *content, const Party *party, Rng *rng, OfferKind kind, Offer *offers,
                int count)
{
    int total = kind == OFFER_TOME
                    ? content->tables[KIND_TOME].count * PARTY_SIZE
                    : content->tables[kind == OFFER_CHARM ? KIND_CHARM : KIND_ITEM].count;
    int first = rng_below(rng, total);
    for (int i = 0; i < total; i++) {
        Offer offer = offer_of(kind, (first + i) % total);
        if (!is_offered(offers, count, &offer) && (!party || fits(party, &offer))) {
            offers[count] = offer;
            return count + 1;
        }
    }
    return count;
}

void rewards_draw(const Run *run, Rng *rng, Offer offers[CHOICE_MAX_OFFERS])
{
    static const OfferKind hands[][REWARD_CHOICES] = {{OFFER_CHARM, OFFER_TOME, OFFER_ITEM},
                                                      {OFFER_CHARM, OFFER_CHARM, OFFER_TOME},
                                                      {OFFER_CHARM, OFFER_CHARM, OFFER_ITEM},
                                                      {OFFER_TOME, OFFER_TOME, OFFER_ITEM}};
    const OfferKind *hand = hands[rng_below(rng, COUNT_OF(hands))];
    int count = 0;
    /* Items make up the number once the party has all there is of a kind. */
    for (int i = 0; i < 2 * REWARD_CHOICES && count < REWARD_CHOICES; i++)
        count = draw(run->content, &run->game->party, rng,
                     i < REWARD_CHOICES ? hand[i] : OFFER_ITEM, offers, count);
    for (int i = 0; i < count; i++)
        offers[i].count *= REWARD_ITEM_COUNT;
}

static int price_of(const Content *content, const Offer *offer)
{
    return offer->tome    ? tome_of(content, offer->tome)->price
           : offer->charm ? charm_of(content, offer->charm)->price
                          : item_of(content, offer->item)->price;
}

void stock_draw(const Run *run, Rng *rng, const Scene *shop, Offer offers[CHOICE_MAX_OFFERS])
{
    /* A shop on the map is drawn again at each visit, so its stock must not follow the party. */
    const Party *party = run->game->choice.site == AT_DOOR ? &run->game->party : NULL;
    int count = 0;
    for (int i = 0; i < shop->tomes + shop->charms + shop->items; i++) {
        OfferKind kind = i < shop->charms                 ? OFFER_CHARM
                         : i < shop->charms + shop->tomes ? OFFER_TOME
                                                          : OFFER_ITEM;
        count = draw(run->content, party, rng, kind, offers, count);
    }
    for (int i = 0; i < count; i++)
        offers[i].price = price_of(run->content, &offers[i]);
    if (party)
        offers[count] = (Offer){OFFER_REST, .price = rules_of(run->content)->rest_price};
}

static bool is_rested(const Party *party, const Content *content)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (party->members[i].life < party_max_life(party, content, i))
            return false;
    }
    return true;
}

const char *offer_refusal(const Game *game, const Content *content, const Offer *offer)
{
    if (offer->sold)
        return "that is sold";
    if (offer->price > game->party.gold)
        return "not enough gold";
    if (offer->kind == OFFER_REST && is_rested(&game->party, content))
        return "nobody is hurt";
    return fits(&game->party, offer) ? NULL : "the party has that already, or no room for it";
}

void party_become(const Run *run, const Party *changed)
{
    const Party was = run->game->party;
    Party *party = &run->game->party;
    *party = *changed;
    for (int i = 0; i < PARTY_SIZE; i++) {
        Member *member = &party->members[i];
        int life = party_max_life(party, run->content, i),
            mana = party_max_mana(party, run->content, i);
        member->life =
            clamp_int(member->life + life - party_max_life(&was, run->content, i), 1, life);
        member->mana =
            clamp_int(member->mana + mana - party_max_mana(&was, run->content, i), 0, mana);
    }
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

void offer_take(const Run *run, const Offer *offer)
{
    Party changed = run->game->party;
    if (!add_to(&changed, offer))
        return;
    changed.gold -= offer->price;
    party_become(run, &changed);
    if (offer->kind == OFFER_REST)
        party_rest(run);
    else if (offer->kind == OFFER_TOME)
        events_add(run->events,
                   (Event){EVENT_TOME_GAINED, .target = offer->wizard, .subject = offer->tome});
    else if (offer->kind == OFFER_CHARM)
        events_add(run->events, (Event){EVENT_CHARM_GAINED, .subject = offer->charm});
    else if (offer->kind == OFFER_ITEM)
        events_add(run->events, (Event){EVENT_ITEM_GAINED, .subject = offer->item});
}

void gold_gain(const Run *run, int gold)
{
    Game *game = run->game;
    gold = percent_of(gold, 100 + party_perk(&game->party, run->content, PERK_GOLD, ELEMENT_NONE));
    if (gold <= 0)
        return;
    game->party.gold = min_int(game->party.gold + gold, FIELD_LARGEST);
    game->tally.gold = min_int(game->tally.gold + gold, FIELD_LARGEST);
    events_add(run->events, (Event){EVENT_GOLD_GAINED, .amount = gold});
}

/* Takes the first offer, and now and then the last. */
static void give_rewards(const Run *run, int count)
{
    Rng rng = rng_stream(seed_number(&run->game->setup.seed), "rewards", run->game->tally.commands);
    for (int i = 0; i < count; i++) {
        Offer offers[CHOICE_MAX_OFFERS] = {0};
        rewards_draw(run, &rng, offers);
        offer_take(run, &offers[i % 4 == 3 ? REWARD_CHOICES - 1 : 0]);
    }
}

void gifts_give(const Run *run, Gifts gifts)
{
    FOR_EACH (gift, gifts) {
        switch (gift->kind) {
        case GIFT_GOLD:
            gold_gain(run, gift->amount);
            break;
        case GIFT_ITEM:
            offer_take(run, &(Offer){OFFER_ITEM, .item = gift->subject, .count = 1});
            break;
        case GIFT_CHARM:
            offer_take(run, &(Offer){OFFER_CHARM, .charm = gift->subject});
            break;
        case GIFT_REST:
            party_rest(run);
            break;
        case GIFT_KEY:
            run->game->world.has_key = true;
            events_add(run->events, (Event){.kind = EVENT_KEY_GIVEN});
            break;
        default:
            give_rewards(run, gift->amount);
        }
    }
}
