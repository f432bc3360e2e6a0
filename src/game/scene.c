/* Scenes opening, being answered and leading on to one another. */
#include "battle/unit.h"
#include "game/deal.h"
#include "game/gift.h"
#include "game/road.h"
#include "game/run.h"

static const char NO_ROOM[] = "the party has that already, or no room for it";

static Site *site_of(Game *game)
{
    return game->choice.site == AT_DOOR ? NULL : &game->world.map.sites[game->choice.site];
}

/* Its place remembers a scene, so that a chain that is left goes on from there. */
static void remember(Game *game, Id scene)
{
    Site *site = site_of(game);
    *(site ? &site->scene : &game->gate) = scene;
}

int choice_count(const Choice *choice)
{
    int count = 0;
    while (count < CHOICE_MAX_OFFERS && choice->offers[count].ware.kind != GIFT_NONE)
        count++;
    return count;
}

/* Runs stored under rules 1 name no option: theirs is the scene's own for that kind of ware. */
const SceneOption *offer_option(const Game *game, const Content *content, const Offer *offer)
{
    IdList options = scene_of(content, game->choice.scene)->options;
    Id id = offer->option;
    for (int i = options.count - 1; !id && i >= 0; i--) {
        if (i == 0 || option_of(content, options.items[i])->ware.kind == offer->ware.kind)
            id = options.items[i];
    }
    return option_of(content, id);
}

static bool is_rested(const Party *party, const Content *content)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (party->members[i].life < party_max_life(party, content, i))
            return false;
    }
    return true;
}

static bool holds_all(const Game *game, const Content *content, Gifts gifts)
{
    FOR_EACH (gift, gifts) {
        if (!gift_is_held(game, content, gift))
            return false;
    }
    return true;
}

/* The wizard that it was dealt for, or else the next who could take it; -1 when none could. */
static int first_taker(const Game *game, const Content *content, Gift ware)
{
    for (int tries = gift_has_taker(&ware) ? PARTY_SIZE : 1; tries > 0; tries--) {
        if (gift_fits(&game->party, content, &ware))
            return ware.wizard;
        ware.wizard = (ware.wizard + 1) % PARTY_SIZE;
    }
    return -1;
}

/* Why a gift would change nothing, or NULL. */
static const char *vanity_of(const Game *game, const Content *content, const Gift *gift)
{
    if (gift->kind == GIFT_KEY && game->world.has_key)
        return "the party has the key already";
    if ((gift->kind == GIFT_REST || gift->kind == GIFT_LIFE) && is_rested(&game->party, content))
        return "nobody is hurt";
    return gift_fits(&game->party, content, gift) ? NULL : NO_ROOM;
}

/* Nothing is charged for an offer that would give nothing. */
static const char *bad_bargain(const Game *game, const Content *content, const Offer *offer)
{
    const SceneOption *option = offer_option(game, content, offer);
    if ((!offer->price && !option->costs.count) || option->then)
        return NULL;
    const char *vanity = NULL;
    if (offer->ware.kind != GIFT_GO_ON &&
        (gift_has_taker(&offer->ware) || !(vanity = vanity_of(game, content, &offer->ware))))
        return NULL;
    FOR_EACH (gift, option->gifts) {
        if (!(vanity = vanity_of(game, content, gift)))
            return NULL;
    }
    return vanity;
}

const char *offer_refusal(const Game *game, const Content *content, const Offer *offer)
{
    const SceneOption *option = offer_option(game, content, offer);
    if (offer->sold)
        return "that is sold";
    if (!holds_all(game, content, option->needs))
        return "the party lacks what that needs";
    if (offer->price > game->party.gold)
        return "not enough gold";
    if (!holds_all(game, content, option->costs))
        return "the party cannot pay for that";
    if (offer->ware.kind == GIFT_REST && is_rested(&game->party, content))
        return "nobody is hurt";
    return first_taker(game, content, offer->ware) >= 0 ? bad_bargain(game, content, offer)
                                                        : NO_ROOM;
}

bool offer_asks_for_charm(const Game *game, const Content *content, const Offer *offer)
{
    FOR_EACH (cost, offer_option(game, content, offer)->costs) {
        if (cost->kind == GIFT_ANY && cost->any == ANY_CHARM)
            return true;
    }
    return gift_needs_slot(&game->party, content, &offer->ware);
}

/* Whether giving up a charm would take away slots that are still needed. */
static bool leaves_too_many(const Party *party, const Content *content, Id charm, const Gift *ware)
{
    int hooks = perks_sum(&charm_of(content, charm)->perks, PERK_SLOTS, NULL);
    int worn = party_charm_count(party) - (ware->kind != GIFT_CHARM);
    return hooks > 0 && worn > party_charm_slots(party, content) - hooks;
}

const char *choosing_refusal(const Game *game, const Content *content, Command *command)
{
    if (command->choice < 0 || command->choice >= choice_count(&game->choice))
        return "there is no such choice";
    const Offer *offer = &game->choice.offers[command->choice];
    const char *refusal = offer_refusal(game, content, offer);
    if (refusal)
        return refusal;
    if (offer->ware.kind == GIFT_ANVIL)
        return "say what to forge: forge WIZARD FIRST SECOND";
    if (!offer_asks_for_charm(game, content, offer))
        refusal = command->charm ? "no charm need be given up for that" : NULL;
    else if (ids_find(IDS(game->party.charms), command->charm) < 0)
        refusal = "that means giving up one of the party's charms; name it after the number";
    else if (leaves_too_many(&game->party, content, command->charm, &offer->ware))
        refusal = "the other charms hang from that one";
    if (refusal || !gift_has_taker(&offer->ware))
        return refusal          ? refusal
               : command->taker ? "that is not for a wizard of your choosing"
                                : NULL;
    if (!command->taker)
        command->taker = game->party.members[first_taker(game, content, offer->ware)].wizard;
    Gift ware = offer->ware;
    ware.wizard = party_find(&game->party, command->taker);
    if (ware.wizard < 0)
        return "there is no such wizard";
    if (gift_fits(&game->party, content, &ware))
        return NULL;
    const Member *member = &game->party.members[ware.wizard];
    bool has_it = ware.kind == GIFT_TOME
                      ? ids_find(IDS(member->tomes), ware.tome) >= 0
                      : party_knows(&game->party, content, ware.wizard, ware.spell);
    return has_it ? "that wizard has it already" : "that wizard has no room for another";
}

static int price_of(const Run *run, const SceneOption *option, const Gift *ware)
{
    int rate = 100 + party_perk(&run->game->party, run->content, PERK_PRICES, ELEMENT_NONE);
    int price = option->priced ? max_int(1, percent_of(gift_price(run->content, ware), rate)) : 0;
    FOR_EACH (cost, option->costs)
        price += cost->kind == GIFT_GOLD ? cost->count : 0;
    return price;
}

static void deal_ways(Deal *deal, const Game *game)
{
    Way ways[FORK_MAX_WAYS];
    int count = road_ways(deal->content, seed_number(&game->setup.seed), game->world.floor, ways);
    for (int i = 0; i < count; i++)
        deal_add(deal, &(Gift){GIFT_WAY, .way = ways[i]});
}

/* The seed and the place decide the offers, so a scene that is opened again has the same ones. */
static void deal_offers(const Run *run, const Scene *scene)
{
    Game *game = run->game;
    const Site *site = site_of(game);
    int number = game_floor_number(game, run->content);
    int place = number * (MAP_MAX_SITES + 1) + game->choice.site;
    bool is_stall = site && scene_keeps_stock(run->content, scene);
    /* A stall deals for the party as it arrived, or its stock would change with each sale. */
    const Party *arrival = game->arrival.members[0].wizard ? &game->arrival : NULL;
    Deal deal = {run->content, is_stall ? arrival : &game->party, number,
                 .rng = rng_stream(seed_number(&game->setup.seed), scene->block.id, place)};
    FOR_EACH (id, scene->options) {
        const SceneOption *option = option_of(run->content, *id);
        int first = deal.count;
        if (option->ware.kind == GIFT_WAY)
            deal_ways(&deal, game);
        else
            deal_add(&deal, &option->ware);
        for (int i = first; i < deal.count; i++)
            game->choice.offers[i] =
                (Offer){*id, deal.dealt[i], price_of(run, option, &deal.dealt[i]),
                        .sold = is_stall && site->sold >> i & 1};
    }
}

void scene_open(const Run *run, Id id, int site_index)
{
    Game *game = run->game;
    id = scene_drawn(run->content, seed_number(&game->setup.seed), id,
                     game_floor_number(game, run->content), 0);
    game->phase = PHASE_CHOICE;
    game->choice = (Choice){.scene = id, .site = site_index};
    remember(game, id);
    Site *site = site_of(game);
    if (site)
        site->visited = true;
    events_add(run->events, (Event){EVENT_SCENE_OPENED, .subject = id});
    deal_offers(run, scene_of(run->content, id));
}

static void close_scene(const Run *run)
{
    run->game->phase = PHASE_MAP;
    run->game->choice = (Choice){0};
}

/* A place with nothing later repeats its last scene, unless that would give or be fought twice. */
static bool can_repeat(const Content *content, const Scene *scene)
{
    FOR_EACH (id, scene->options) {
        const SceneOption *option = option_of(content, *id);
        if (!option->stays && (option->gifts.count || option->ware.kind != GIFT_GO_ON))
            return false;
    }
    return !scene->gifts.count && !option_of(content, scene->leave)->gifts.count;
}

static void pass(const Run *run, Id then)
{
    Game *game = run->game;
    const Scene *scene = scene_of(run->content, game->choice.scene);
    int site = game->choice.site;
    gifts_give(run, scene->gifts);
    if (scene->wins) {
        campaign_win(run);
    } else if (then || scene->then) {
        scene_open(run, then ? then : scene->then, site);
    } else if (site == AT_DOOR) {
        campaign_pass_door(run);
    } else {
        WorldContext context = run_world_context(run);
        if (scene->later)
            remember(game, scene->later);
        else if (scene->vanishes || !can_repeat(run->content, scene))
            world_remove_site(&game->world, &context, site);
        close_scene(run);
    }
}

/* Gold is part of an offer's price. */
static void pay(const Run *run, const SceneOption *option, int price)
{
    gift_pay(run, &(Gift){GIFT_GOLD, .count = price});
    FOR_EACH (cost, option->costs) {
        if (cost->kind != GIFT_GOLD)
            gift_pay(run, cost);
    }
}

/* Pays all but a charm for the offer that a command chooses, or for leaving, and returns it. */
static Offer pay_for(const Run *run, const Command *command)
{
    Game *game = run->game;
    Offer offer = {.option = scene_of(run->content, game->choice.scene)->leave};
    const SceneOption *way_out = option_of(run->content, offer.option);
    if (command->kind == COMMAND_LEAVE) {
        offer.ware = way_out->ware;
        pay(run, way_out, price_of(run, way_out, &offer.ware));
        return offer;
    }
    Offer *chosen = &game->choice.offers[command->choice];
    if (command->taker)
        chosen->ware.wizard = party_find(&game->party, command->taker);
    pay(run, offer_option(game, run->content, chosen), chosen->price);
    return *chosen;
}

void offer_try(Game *after, const Game *game, const Content *content, Command command, int guess)
{
    const Run run = {after, content, NULL};
    *after = *game;
    after->setup.seed = seed_from_number((uint64_t)guess);
    const Offer offer = pay_for(&run, &command);
    gift_exchange(&run, command.charm, &offer.ware);
    gifts_give(&run, offer_option(game, content, &offer)->gifts);
}

/* What was just bought may change the prices of the rest. */
static void reprice(const Run *run)
{
    Choice *choice = &run->game->choice;
    for (Offer *offer = choice->offers; offer < choice->offers + choice_count(choice); offer++)
        offer->price = price_of(run, offer_option(run->game, run->content, offer), &offer->ware);
}

static void follow(const Run *run, const SceneOption *option, const Gift *ware, Id given_up)
{
    if (*option->told)
        events_add(run->events, (Event){EVENT_OPTION_TAKEN, .subject = option->block.number});
    gift_exchange(run, given_up, ware);
    gifts_give(run, option->gifts);
    if (option->waits)
        close_scene(run);
    else if (option->stays)
        reprice(run);
    else
        pass(run, option->then);
}

void scene_pass(const Run *run)
{
    const Offer offer = run->game->choice.offers[run->game->choice.taken];
    follow(run, offer_option(run->game, run->content, &offer), &offer.ware, 0);
}

void scene_choose(const Run *run, const Command *command)
{
    Game *game = run->game;
    int index = command->choice;
    Offer *offer = &game->choice.offers[index];
    const SceneOption *option = offer_option(game, run->content, offer);
    Id pack = option->pack ? option->pack : scene_of(run->content, game->choice.scene)->pack;
    Site *site = site_of(game);
    game->choice.taken = index;
    const Gift ware = pay_for(run, command).ware;
    offer->sold = option->stays;
    if (site && offer->sold)
        site->sold |= 1 << index;
    if (ware.kind == GIFT_FIGHT && pack) {
        gift_pay(run, &(Gift){GIFT_CHARM, .charm = command->charm});
        combat_begin(run, NO_ACTOR, pack);
    } else {
        follow(run, option, &ware, command->charm);
    }
}

void scene_leave(const Run *run)
{
    const Offer offer = pay_for(run, &(Command){.kind = COMMAND_LEAVE});
    follow(run, option_of(run->content, offer.option), &offer.ware, 0);
}
