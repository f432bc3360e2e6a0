#include "battle/party.h"

#include "battle/unit.h"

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

int party_spells(const Party *party, const Content *content, int member,
                 Id spells[WIZARD_MAX_SPELLS])
{
    int count = 0;
    FOR_EACH_ID (id, content, KIND_SPELL) {
        if (spell_of(content, id)->basic)
            spells[count++] = id;
    }
    for (int i = 0; i < WIZARD_MAX_TOMES; i++) {
        FOR_EACH (id, tome_of(content, party->members[member].tomes[i])->spells)
            spells[count++] = *id;
    }
    return count;
}

bool party_knows(const Party *party, const Content *content, int member, Id spell)
{
    for (int i = 0; i < WIZARD_MAX_TOMES; i++) {
        FOR_EACH (id, tome_of(content, party->members[member].tomes[i])->spells) {
            if (*id == spell)
                return true;
        }
    }
    return spell_of(content, spell)->basic;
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
