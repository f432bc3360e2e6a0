/* What the party is and carries. */
#include "game/road.h"
#include "view/choice.h"
#include "view/facts.h"

static void add_ids(Facts *facts, const char *key, Kind kind, const Id *ids, int most)
{
    fact_list(facts, key);
    for (int i = 0; i < most && ids[i]; i++)
        fact_id(facts, NULL, kind, ids[i]);
    fact_end(facts);
}

static void add_spell(Facts *facts, Id id)
{
    const Spell *spell = spell_of(facts->content, id);
    fact_group(facts, NULL);
    fact_text(facts, "id", spell->block.id);
    fact_text(facts, "element", element_names[spell->ability.element]);
    fact_text(facts, "aim", aim_names[spell->ability.aim]);
    fact_number(facts, "cost", spell->cost);
    if (spell->parents.count)
        add_ids(facts, "forged_from", KIND_SPELL, spell->parents.items, spell->parents.count);
    fact_if(facts, "tempered", party_temper(&facts->game->party, facts->content, id));
    fact_end(facts);
}

static void add_member(Facts *facts, int place)
{
    const Party *party = &facts->game->party;
    const Content *content = facts->content;
    const Member *member = &party->members[place];
    int life = game_life(facts->game, place), most_life = party_max_life(party, content, place);
    int mana = game_mana(facts->game, place), most_mana = party_max_mana(party, content, place);
    fact_group(facts, NULL);
    fact_mention(facts, "%s has life %d of %d and mana %d of %d",
                 content_name(content, KIND_WIZARD, member->wizard), life, most_life, mana,
                 most_mana);
    fact_id(facts, "id", KIND_WIZARD, member->wizard);
    fact_number(facts, "life", life);
    fact_number(facts, "max_life", most_life);
    fact_number(facts, "mana", mana);
    fact_number(facts, "max_mana", most_mana);
    add_ids(facts, "tomes", KIND_TOME, member->tomes, WIZARD_MAX_TOMES);
    add_ids(facts, "knacks", KIND_CHARM, IDS(member->knacks));
    fact_list(facts, "spells");
    Id spells[WIZARD_MAX_SPELLS];
    for (int i = 0, count = party_spells(party, content, place, spells); i < count; i++)
        add_spell(facts, spells[i]);
    fact_end(facts);
    fact_end(facts);
}

void facts_of_party(Facts *facts)
{
    const Party *party = &facts->game->party;
    fact_number(facts, "level", party->level);
    fact_mention(facts, "level %d", party->level);
    fact_number(facts, "gold", party->gold);
    fact_mention(facts, "%d gold", party->gold);
    fact_list(facts, "wizards");
    for (int place = 0; place < PARTY_SIZE; place++)
        add_member(facts, place);
    fact_end(facts);
    add_ids(facts, "charms", KIND_CHARM, party->charms, PARTY_MAX_CHARMS);
    fact_number(facts, "charm_slots", party_charm_slots(party, facts->content));
    fact_mention(facts, "%d of %d charms worn", party_charm_count(party),
                 party_charm_slots(party, facts->content));
    add_ids(facts, "fortunes", KIND_CHARM, IDS(party->fortunes));
    Way way = road_latest(facts->game);
    fact_group(facts, "way");
    facts_of_way(facts, way);
    fact_end(facts);
    if (way.hazard && way.prize)
        fact_mention(facts, "the signpost said %s, and %s",
                     twist_of(facts->content, way.hazard)->name,
                     twist_of(facts->content, way.prize)->name);
    fact_list(facts, "items");
    for (int i = 0; i < PARTY_MAX_ITEMS && party->items[i].item; i++) {
        fact_group(facts, NULL);
        fact_id(facts, "id", KIND_ITEM, party->items[i].item);
        fact_number(facts, "count", party->items[i].count);
        fact_end(facts);
    }
    fact_end(facts);
}
