#include "view/sets.h"

#include "battle/describe.h"

static int count_with(const Party *party, const Content *content, Id charm)
{
    return party_set_count(party, content, charm_of(content, charm)->set) +
           (ids_find(IDS(party->charms), charm) < 0);
}

Words set_words(const Party *party, const Content *content, Id charm)
{
    return words_of("%s %d/%d", content_name(content, KIND_CHARM, charm_of(content, charm)->set),
                    count_with(party, content, charm), rules_of(content)->set_size);
}

void set_describe(Buffer *out, const Party *party, const Content *content, Id charm)
{
    Id set = charm_of(content, charm)->set;
    if (!set)
        return;
    buffer_printf(out, "%sIt makes %d of the %s set. While %d are worn:", out->length ? " " : "",
                  count_with(party, content, charm), content_name(content, KIND_CHARM, set),
                  rules_of(content)->set_size);
    describe_block(out, content, KIND_CHARM, set);
}

void page_set(const Page *page, const Party *party, Id set)
{
    const Content *content = page->content;
    int worn = party_set_count(party, content, set), enough = rules_of(content)->set_size;
    Words aside = worn < enough ? words_of("%d worn; it takes %d", worn, enough)
                                : words_of("%d worn; at work", worn);
    Buffer text = {0};
    describe_block(&text, content, KIND_CHARM, set);
    page->add(page->context,
              &(PageLine){PAGE_ITEM,
                          worn < enough ? THEME_DIM : block_color(content, KIND_CHARM, set),
                          words_of("%s set", content_name(content, KIND_CHARM, set)).text,
                          aside.text, buffer_text(&text)});
    buffer_free(&text);
}

void page_sets(const Page *page, const Party *party)
{
    Id sets[PARTY_MAX_CHARMS] = {0};
    for (int i = 0; i < party_charm_count(party); i++) {
        Id set = charm_of(page->content, party->charms[i])->set;
        if (set && !sets[0])
            page->add(page->context, &(PageLine){PAGE_HEADING, THEME_TITLE, .name = "Sets"});
        if (set && ids_add(IDS(sets), set))
            page_set(page, party, set);
    }
}
