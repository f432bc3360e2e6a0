#include "battle/rack.h"

#include "battle/unit.h"

#include <string.h>

int rack_room(const FightView *view)
{
    return RACK_SIZE + (shared_perk(view, PERK_RACK) > 0);
}

void rack_push(const Fight *fight, Element token)
{
    Element *rack = fight->battle->rack;
    FightView view = view_of(fight);
    int count = rack_count(rack);
    if (!token)
        return;
    if (count == RACK_MOST || (count == RACK_SIZE && rack_room(&view) == RACK_SIZE))
        memmove(rack, rack + 1, --count * sizeof *rack);
    rack[count] = token;
}

/* The weld of the other three places, whose tokens are left in `three`. */
static Id weld_without(const Content *content, const Element rack[RACK_MOST], int spared,
                       Element three[RACK_SIZE])
{
    for (int i = 0; i < RACK_SIZE; i++)
        three[i] = rack[i + (i >= spared)];
    return weld_for(content, three);
}

int rack_welds(const Content *content, const Element rack[RACK_MOST], Id welds[RACK_MOST])
{
    Element three[RACK_SIZE];
    memset(welds, 0, RACK_MOST * sizeof *welds);
    for (int spared = RACK_SIZE; spared >= 0; spared--)
        ids_add(welds, RACK_MOST, weld_without(content, rack, spared, three));
    return ids_count(welds, RACK_MOST);
}

bool rack_offers(const Content *content, const Element rack[RACK_MOST], Id weld)
{
    Id welds[RACK_MOST];
    rack_welds(content, rack, welds);
    return ids_find(IDS(welds), weld) >= 0;
}

void rack_spend(const Fight *fight, Id weld)
{
    Element *rack = fight->battle->rack, three[RACK_SIZE];
    FightView view = view_of(fight);
    int spared = RACK_SIZE;
    while (weld_without(fight->content, rack, spared, three) != weld && spared > 0)
        spared--;
    Element spare = rack[spared];
    int kept = clamp_int(shared_perk(&view, PERK_WELD_KEEPS), 0, RACK_SIZE - 1);
    for (int i = 0; i < RACK_MOST; i++)
        rack[i] = i < kept ? three[RACK_SIZE - kept + i] : i == kept ? spare : ELEMENT_NONE;
}
