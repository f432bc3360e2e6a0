#include "view/sets.h"

Words set_words(const Party *party, const Content *content, Id charm)
{
    Id set = charm_of(content, charm)->set;
    int worn = party_set_count(party, content, set) + (ids_find(IDS(party->charms), charm) < 0);
    return words_of(worn > rules_of(content)->set_size ? "%s" : "%s %d/%d",
                    content_name(content, KIND_CHARM, set), worn, rules_of(content)->set_size);
}

Id set_broken_by(const Party *party, const Content *content, Id given_up, Id taken)
{
    Id set = charm_of(content, given_up)->set;
    return set && set != charm_of(content, taken)->set &&
                   party_set_count(party, content, set) == rules_of(content)->set_size
               ? set
               : 0;
}

void page_set(const Page *page, const Party *party, Id set)
{
    const Content *content = page->content;
    int worn = party_set_count(party, content, set), enough = rules_of(content)->set_size;
    Words aside = worn < enough ? words_of("once %d are worn; you wear %d", enough, worn)
                                : words_of("at work, with %d worn", worn);
    const Page own = page_for(page, party, 0);
    Words name = words_of("%s set", content_name(content, KIND_CHARM, set));
    page_add_described(&own,
                       (PageLine){PAGE_ITEM, block_color(content, KIND_CHARM, set), name.text,
                                  .aside = aside.text},
                       KIND_CHARM, set);
}

void page_sets(const Page *page, const Party *party)
{
    Id sets[PARTY_MAX_CHARMS] = {0};
    for (int i = 0; i < party_charm_count(party); i++) {
        Id set = charm_of(page->content, party->charms[i])->set;
        if (page->is_spoken &&
            party_set_count(party, page->content, set) < rules_of(page->content)->set_size)
            continue;
        if (set && !sets[0])
            page_add_heading(page, "Sets");
        if (set && ids_add(IDS(sets), set))
            page_set(page, party, set);
    }
}
