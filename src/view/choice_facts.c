/* The open scene as facts. */
#include "view/choice.h"

#include "view/anvil.h"
#include "view/sets.h"

void facts_of_way(Facts *facts, Way way)
{
    fact_id(facts, "floor", KIND_FLOOR, way.floor);
    if (way.hazard)
        fact_id(facts, "hazard", KIND_TWIST, way.hazard);
    if (way.prize)
        fact_id(facts, "prize", KIND_TWIST, way.prize);
}

static void add_gift(Facts *facts, const Gift *gift)
{
    Thing thing = gift_thing(gift);
    fact_text(facts, "kind", gift_names[gift->kind]);
    if (thing.id)
        fact_id(facts, "id", thing.kind, thing.id);
    if (gift->token)
        fact_text(facts, "id", element_names[gift->token]);
    if (gift->kind == GIFT_WAY)
        facts_of_way(facts, gift->way);
    if (gift->count)
        fact_number(facts, "count", gift->count);
}

static void add_gifts(Facts *facts, const char *key, Gifts gifts)
{
    if (!gifts.count)
        return;
    fact_list(facts, key);
    FOR_EACH (gift, gifts) {
        fact_group(facts, NULL);
        add_gift(facts, gift);
        fact_end(facts);
    }
    fact_end(facts);
}

static void add_set_breakers(Facts *facts, Id taken)
{
    const Party *party = &facts->game->party;
    fact_list(facts, "would_break_set");
    for (int i = 0; i < party_charm_count(party); i++) {
        if (set_broken_by(party, facts->content, party->charms[i], taken))
            fact_id(facts, NULL, KIND_CHARM, party->charms[i]);
    }
    fact_end(facts);
}

static void add_offer(Facts *facts, int index)
{
    const Offer *offer = &facts->game->choice.offers[index];
    const SceneOption *option = offer_option(facts->game, facts->content, offer);
    Buffer text = {0};
    offer_describe(&text, facts->game, facts->content, offer);
    fact_group(facts, NULL);
    fact_number(facts, "number", index + 1);
    add_gift(facts, &offer->ware);
    Rarity rarity = charm_of(facts->content, offer->ware.charm)->rarity;
    if (offer->ware.kind == GIFT_CHARM)
        fact_text(facts, "rarity", rarity_names[rarity]);
    if (charm_of(facts->content, offer->ware.charm)->set)
        fact_id(facts, "set", KIND_CHARM, charm_of(facts->content, offer->ware.charm)->set);
    if (gift_has_taker(&offer->ware) || rarity == RARITY_KNACK)
        fact_unit(facts, "wizard", offer->ware.wizard);
    if (fact_if(facts, "asks_for_charm", offer_asks_for_charm(facts->game, facts->content, offer)))
        add_set_breakers(facts, offer->ware.charm);
    fact_text(facts, "option", option->block.id);
    fact_text(facts, "name", offer_name(facts->game, facts->content, offer).text);
    fact_text(facts, "text", buffer_text(&text));
    fact_number(facts, "price", offer->price);
    fact_flag(facts, "sold", offer->sold);
    add_gifts(facts, "needs", option->needs);
    add_gifts(facts, "costs", option->costs);
    add_gifts(facts, "gives", option->gifts);
    fact_end(facts);
    buffer_free(&text);
}

void facts_of_choice(Facts *facts)
{
    const Choice *choice = &facts->game->choice;
    const Scene *scene = scene_of(facts->content, choice->scene);
    fact_text(facts, "scene", scene->block.id);
    fact_text(facts, "name", scene->name);
    fact_list(facts, "says");
    FOR_EACH (said, scene->says)
        fact_text(facts, NULL, *said);
    fact_end(facts);
    fact_list(facts, "offers");
    for (int i = 0; i < choice_count(choice); i++)
        add_offer(facts, i);
    fact_end(facts);
    facts_of_anvil(facts);
}
