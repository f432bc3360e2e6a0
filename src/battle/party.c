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

typedef struct {
    uint64_t kinds;
    Occasion occasion;
    int *sums;
} Summing;

static inline void sum_perks(const Summing *summing, const Perks *perks)
{
    for (uint64_t kinds = summing->kinds & perks->kinds; kinds; kinds &= kinds - 1)
        summing->sums[lowest_bit(kinds)] += perks_sum(perks, lowest_bit(kinds), &summing->occasion);
}

static inline void sum_charms(const Summing *summing, const Content *content, const Id *charms,
                              int capacity)
{
    for (int i = 0; i < capacity && charms[i]; i++)
        sum_perks(summing, &charm_of(content, charms[i])->perks);
}

void party_perks(const Party *party, const Content *content, uint64_t kinds, Element with,
                 int sums[PERK_COUNT])
{
    const Summing summing = {kinds, {.element = with}, sums};
    for (; kinds; kinds &= kinds - 1)
        sums[lowest_bit(kinds)] = 0;
    for (int i = 0; i < PARTY_SIZE; i++) {
        sum_perks(&summing, &member_creature(party, content, i)->perks);
        sum_charms(&summing, content, IDS(party->members[i].knacks));
    }
    sum_charms(&summing, content, IDS(party->charms));
    sum_charms(&summing, content, IDS(party->fortunes));
}

int party_perk(const Party *party, const Content *content, PerkKind kind, Element with)
{
    int sums[PERK_COUNT];
    party_perks(party, content, UINT64_C(1) << kind, with, sums);
    return sums[kind];
}

int party_charms_of(const Party *party, int member, Id charms[WIZARD_MAX_CHARMS])
{
    const Id *knacks = party->members[member].knacks;
    int count = 0;
    for (int i = 0; i < PARTY_MAX_CHARMS && party->charms[i]; i++)
        charms[count++] = party->charms[i];
    for (int i = 0; i < PARTY_MAX_FORTUNES && party->fortunes[i]; i++)
        charms[count++] = party->fortunes[i];
    for (int i = 0; i < WIZARD_MAX_KNACKS && knacks[i]; i++)
        charms[count++] = knacks[i];
    return count;
}

static void add_perks(Gear *gear, const Perks *perks)
{
    uint64_t narrowed = 0;
    FOR_EACH (perk, perks->list)
        narrowed |= (uint64_t)(perk->style || perk->against) << perk->kind;
    gear->narrowed |= narrowed;
    if (narrowed)
        gear->narrow[gear->narrow_count++] = (struct Narrow){perks, narrowed};
    for (uint64_t kinds = perks->kinds & ~narrowed; kinds; kinds &= kinds - 1) {
        PerkKind kind = lowest_bit(kinds);
        for (Element element = 0; element < ELEMENT_COUNT; element++)
            gear->sums[kind][element] += perks_sum(perks, kind, &(Occasion){.element = element});
    }
}

static void add_charm(Gear *gear, Id charm, const Perks *perks)
{
    gear->moments |= perks->moments;
    if (perks->moments)
        gear->waiting[gear->waiting_count++] = (struct Waiting){perks, charm};
    add_perks(gear, perks);
}

void party_gear(const Party *party, const Content *content, Gear gear[PARTY_SIZE])
{
    for (int member = 0; member < PARTY_SIZE; member++) {
        Id charms[WIZARD_MAX_CHARMS];
        gear[member] = (Gear){0};
        add_perks(&gear[member], &member_creature(party, content, member)->perks);
        for (int i = 0, count = party_charms_of(party, member, charms); i < count; i++)
            add_charm(&gear[member], charms[i], &charm_of(content, charms[i])->perks);
    }
    party_perks(party, content, (UINT64_C(1) << PERK_COUNT) - 1, ELEMENT_NONE, gear->shared);
}

int party_tome_spells(const Party *party, const Content *content, int member, int place,
                      Id spells[TOME_MAX_SPELLS])
{
    const Member *owner = &party->members[member];
    if (place == OWN_TOME) {
        memcpy(spells, owner->own, sizeof owner->own);
        return ids_count(IDS(owner->own));
    }
    int count = 0;
    FOR_EACH (id, tome_of(content, owner->tomes[place])->spells) {
        if (ids_find(IDS(owner->spent), *id) < 0 && ids_find(IDS(owner->own), *id) < 0)
            spells[count++] = *id;
    }
    return count;
}

int party_spells(const Party *party, const Content *content, int member,
                 Id spells[WIZARD_MAX_SPELLS])
{
    int count = ids_count(IDS(content->basics));
    memcpy(spells, content->basics, sizeof content->basics);
    for (int place = 0; place <= OWN_TOME; place++)
        count += party_tome_spells(party, content, member, place, spells + count);
    return count;
}

bool party_knows(const Party *party, const Content *content, int member, Id spell)
{
    const Member *owner = &party->members[member];
    if (ids_find(IDS(owner->own), spell) >= 0)
        return true;
    for (int place = 0; place < OWN_TOME && owner->tomes[place]; place++) {
        IdList spells = tome_of(content, owner->tomes[place])->spells;
        if (ids_find(spells.items, spells.count, spell) >= 0 &&
            ids_find(IDS(owner->spent), spell) < 0)
            return true;
    }
    return spell > 0 && spell <= content->tables[KIND_SPELL].count &&
           spell_of(content, spell)->basic;
}

int party_who_knows(const Party *party, const Content *content, int member, Id spell)
{
    if (party_knows(party, content, member, spell))
        return member;
    for (int other = 0; other < PARTY_SIZE; other++) {
        if (other != member && party_knows(party, content, other, spell))
            return other;
    }
    return -1;
}

static bool use_up(Party *party, const Content *content, int member, Id spell)
{
    int owner = party_who_knows(party, content, member, spell);
    return owner >= 0 && (ids_remove(IDS(party->members[owner].own), spell) ||
                          ids_add(IDS(party->members[owner].spent), spell));
}

Id party_forge(Party *party, const Content *content, int member, Id first, Id second, bool tempers)
{
    Party after = *party;
    if (!use_up(&after, content, member, first) || !use_up(&after, content, member, second))
        return 0;
    Id forged = spell_forge(content, first, second);
    if (!forged || !party_add_spell(&after, member, forged))
        return 0;
    tempers |= ids_remove(IDS(after.tempered), first);
    tempers |= ids_remove(IDS(after.tempered), second);
    if (tempers)
        ids_add(IDS(after.tempered), forged);
    *party = after;
    return forged;
}

int party_charm_count(const Party *party)
{
    return ids_count(IDS(party->charms));
}

int party_charm_slots(const Party *party, const Content *content)
{
    int slots =
        rules_of(content)->charm_slots + party_perk(party, content, PERK_SLOTS, ELEMENT_NONE);
    return clamp_int(slots, 1, PARTY_MAX_CHARMS);
}

int party_set_count(const Party *party, const Content *content, Id set)
{
    int count = 0;
    for (int i = 0; i < PARTY_MAX_CHARMS && party->charms[i]; i++)
        count += charm_of(content, party->charms[i])->set == set;
    return count;
}

int party_fortunes(const Party *party, const Content *content, bool sets,
                   Id fortunes[PARTY_MAX_FORTUNES])
{
    int count = 0;
    memset(fortunes, 0, sizeof party->fortunes);
    for (int i = 0; i < ids_count(IDS(party->fortunes)); i++) {
        if ((charm_of(content, party->fortunes[i])->rarity == RARITY_SET) == sets)
            fortunes[count++] = party->fortunes[i];
    }
    return count;
}

int party_forged(const Party *party, const Content *content, Id forged[PARTY_MAX_OWN])
{
    int count = 0;
    for (const Member *member = party->members; member < party->members + PARTY_SIZE; member++) {
        for (int i = 0; i < ids_count(IDS(member->own)); i++) {
            if (spell_of(content, member->own[i])->parents.count)
                forged[count++] = member->own[i];
        }
    }
    return count;
}

void party_match_sets(Party *party, const Content *content)
{
    int enough = rules_of(content)->set_size;
    Id sets[PARTY_MAX_FORTUNES];
    for (int i = party_fortunes(party, content, true, sets); i-- > 0;) {
        if (party_set_count(party, content, sets[i]) < enough)
            ids_remove(IDS(party->fortunes), sets[i]);
    }
    for (int i = 0; i < party_charm_count(party); i++) {
        Id set = charm_of(content, party->charms[i])->set;
        if (set && party_set_count(party, content, set) >= enough)
            ids_add(IDS(party->fortunes), set);
    }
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

bool party_add_charm(Party *party, Id charm)
{
    return ids_add(IDS(party->charms), charm);
}

bool party_add_spell(Party *party, int member, Id spell)
{
    return ids_add(IDS(party->members[member].own), spell);
}

bool party_add_tome(Party *party, int member, Id tome)
{
    return ids_add(IDS(party->members[member].tomes), tome);
}
