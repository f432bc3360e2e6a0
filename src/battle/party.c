#include "battle/party.h"

#include "battle/unit.h"
#include "content/kinds/forge.h"

#include <string.h>

int party_max_life(const Party *party, const Content *content, int member)
{
    return member_stat(party, content, member, STAT_LIFE);
}

int party_max_mana(const Party *party, const Content *content, int member)
{
    return member_stat(party, content, member, STAT_MANA);
}

int party_perk(const Party *party, const Content *content, PerkKind kind, Element with)
{
    const Occasion occasion = {.element = with};
    int sum = 0;
    for (int i = 0; i < PARTY_SIZE; i++)
        sum += perks_sum(&wizard_of(content, party->members[i].wizard)->creature.perks, kind,
                         &occasion);
    for (int i = 0; i < PARTY_MAX_CHARMS && party->charms[i]; i++)
        sum += perks_sum(&charm_of(content, party->charms[i])->perks, kind, &occasion);
    return sum;
}

/* The spell itself, the one that stands in its place, or 0 if it was used up. */
static Id what_became_of(const Member *member, const Content *content, Id spell)
{
    for (int i = 0; i < WIZARD_MAX_FORGED && member->forged[i]; i++) {
        const IdList *parents = &spell_of(content, member->forged[i])->parents;
        FOR_EACH (parent, *parents) {
            if (*parent == spell)
                return parent == parents->items ? member->forged[i] : 0;
        }
    }
    return spell;
}

int party_tome_spells(const Party *party, const Content *content, int member, int place,
                      Id spells[TOME_MAX_SPELLS])
{
    const Member *owner = &party->members[member];
    int count = 0;
    FOR_EACH (id, tome_of(content, owner->tomes[place])->spells) {
        spells[count] = what_became_of(owner, content, *id);
        count += spells[count] != 0;
    }
    return count;
}

int party_spells(const Party *party, const Content *content, int member,
                 Id spells[WIZARD_MAX_SPELLS])
{
    int count = 0;
    FOR_EACH_ID (id, content, KIND_SPELL) {
        if (spell_of(content, id)->basic)
            spells[count++] = id;
    }
    for (int place = 0; place < WIZARD_MAX_TOMES; place++)
        count += party_tome_spells(party, content, member, place, spells + count);
    return count;
}

bool party_knows(const Party *party, const Content *content, int member, Id spell)
{
    for (int place = 0; place < WIZARD_MAX_TOMES; place++) {
        Id spells[TOME_MAX_SPELLS];
        for (int i = party_tome_spells(party, content, member, place, spells); i-- > 0;) {
            if (spells[i] == spell)
                return true;
        }
    }
    return spell > 0 && spell <= content->tables[KIND_SPELL].count &&
           spell_of(content, spell)->basic;
}

Id party_forge(Party *party, const Content *content, int member, Id first, Id second)
{
    if (!party_knows(party, content, member, first) || !party_knows(party, content, member, second))
        return 0;
    const Id *had = party->members[member].forged;
    Id kept[WIZARD_MAX_FORGED] = {0}, forged = spell_forge(content, first, second);
    int count = 0;
    for (int i = 0; i < WIZARD_MAX_FORGED && had[i]; i++) {
        if (had[i] != first && had[i] != second)
            kept[count++] = had[i];
    }
    if (!forged || count == WIZARD_MAX_FORGED)
        return 0;
    kept[count] = forged;
    memcpy(party->members[member].forged, kept, sizeof kept);
    return forged;
}

int party_find(const Party *party, Id wizard)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (party->members[i].wizard == wizard)
            return i;
    }
    return -1;
}

/* The item's stack, or else the first free one, or else PARTY_MAX_ITEMS. */
static int stack_for(const Party *party, Id item)
{
    int i = 0;
    while (i < PARTY_MAX_ITEMS && party->items[i].item && party->items[i].item != item)
        i++;
    return i;
}

int party_item_count(const Party *party, Id item)
{
    int i = stack_for(party, item);
    return i < PARTY_MAX_ITEMS && party->items[i].item ? party->items[i].count : 0;
}

void party_remove_item(Party *party, Id item)
{
    int i = stack_for(party, item);
    if (!party_item_count(party, item) || --party->items[i].count > 0)
        return;
    memmove(&party->items[i], &party->items[i + 1], (PARTY_MAX_ITEMS - 1 - i) * sizeof(Stack));
    party->items[PARTY_MAX_ITEMS - 1] = (Stack){0};
}

bool party_add_item(Party *party, Id item)
{
    int i = stack_for(party, item);
    if (i == PARTY_MAX_ITEMS || party->items[i].count >= ITEM_MAX_STACK)
        return false;
    party->items[i] = (Stack){item, party->items[i].count + 1};
    return true;
}

static bool add_once(Id *ids, int capacity, Id id)
{
    for (int i = 0; i < capacity && ids[i] != id; i++) {
        if (!ids[i]) {
            ids[i] = id;
            return true;
        }
    }
    return false;
}

bool party_add_charm(Party *party, Id charm)
{
    return add_once(party->charms, PARTY_MAX_CHARMS, charm);
}

bool party_add_tome(Party *party, int member, Id tome)
{
    return add_once(party->members[member].tomes, WIZARD_MAX_TOMES, tome);
}
