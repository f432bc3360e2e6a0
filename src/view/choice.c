#include "view/choice.h"

#include "battle/describe.h"
#include "content/kinds/twist.h"
#include "game/anvil.h"
#include "view/sets.h"

Words gift_words(const Content *content, const Gift *gift)
{
    Thing thing = gift_thing(gift);
    const char *name = thing.id ? content_name(content, thing.kind, thing.id) : "";
    switch (gift->kind) {
    case GIFT_ITEM:
        return gift->count > 1 ? words_of("%s x%d", name, gift->count) : words_of("%s", name);
    case GIFT_GOLD:
        return words_of("%d gold", gift->count);
    case GIFT_REST:
        return words_of("all life and mana");
    case GIFT_KEY:
        return words_of("the floor's key");
    case GIFT_LIFE:
        return words_of("%d%% life", gift->count);
    case GIFT_TOKEN:
        return words_of("a %s token", element_names[gift->token]);
    case GIFT_REWARDS:
        return count_words(gift->count, "reward");
    case GIFT_POOL:
        return words_of("a surprise");
    case GIFT_WAY:
        return words_of("%s", gift->way.hazard ? twist_of(content, gift->way.hazard)->name
                                               : "A quiet way");
    case GIFT_ANVIL:
        return words_of("a forging");
    case GIFT_ANY:
        if (gift->any == ANY_CHARM && gift->rarities && !(gift->rarities & (gift->rarities - 1)))
            return words_of("a%s %s charm", gift->rarities == 1 << RARITY_UNCOMMON ? "n" : "",
                            rarity_names[lowest_bit(gift->rarities)]);
        if (gift->count == 1)
            return words_of("%s %s", gift->any == ANY_ITEM ? "an" : "a", any_names[gift->any]);
        return count_words(gift->count, any_names[gift->any]);
    default:
        return words_of("%s", name);
    }
}

/* As `gainer` would have it; NULL for what is asked or paid. */
static Words gain_words(const Party *gainer, const Content *content, Gift gift)
{
    if (gainer && gift.kind == GIFT_GOLD)
        gift.count = gold_found(gainer, content, gift.count);
    return gift_words(content, &gift);
}

Words offer_name(const Game *game, const Content *content, const Offer *offer)
{
    const char *own = offer_option(game, content, offer)->name;
    return *own ? words_of("%s", own) : gain_words(&game->party, content, offer->ware);
}

Rgb offer_color(const Content *content, const Offer *offer)
{
    Thing thing = gift_thing(&offer->ware);
    return thing.id ? block_color(content, thing.kind, thing.id) : THEME_TEXT;
}

static Words charm_sort(const Game *game, const Content *content, const Gift *gift)
{
    Rarity rarity = charm_of(content, gift->charm)->rarity;
    if (rarity == RARITY_KNACK)
        return words_of("for %s", member_creature(&game->party, content, gift->wizard)->name);
    if (charm_of(content, gift->charm)->set)
        return set_words(&game->party, content, gift->charm);
    return words_of("%s", rarity == RARITY_COMMON ? "charm" : rarity_names[rarity]);
}

static bool is_fortune(const Content *content, const Gift *gift)
{
    return gift->kind == GIFT_CHARM && charm_of(content, gift->charm)->rarity == RARITY_FORTUNE;
}

static int needs_held(const Game *game, const Content *content, const SceneOption *option)
{
    int held = 0;
    FOR_EACH (need, option->needs)
        held += gift_is_held(game, content, need);
    return held;
}

/* The answer that needs this charm together with others, as it does a clue; or NULL. */
static const SceneOption *collector_of(const Content *content, Id charm)
{
    FOR_EACH_ID (id, content, KIND_OPTION) {
        const SceneOption *option = option_of(content, id);
        FOR_EACH (need, option->needs) {
            if (option->needs.count > 1 && need->kind == GIFT_CHARM && need->charm == charm)
                return option;
        }
    }
    return NULL;
}

static bool is_curse(const Content *content, const Gift *gift)
{
    return gift->kind == GIFT_CHARM && charm_of(content, gift->charm)->curse;
}

/* From the least pressing up. */
typedef enum { TOLD_NONE, TOLD_CLUE, TOLD_RISK, TOLD_CURSE } Told;

static Told gift_mark(const Game *game, const Content *content, const Gift *gift)
{
    if (gift->kind == GIFT_POOL) {
        const Pool *pool = pool_of(content, gift->pool);
        int curses = 0;
        FOR_EACH (entry, pool->entries)
            curses += is_curse(content, &entry->gift);
        return !curses                                      ? TOLD_NONE
               : pool->all || curses == pool->entries.count ? TOLD_CURSE
                                                            : TOLD_RISK;
    }
    if (is_curse(content, gift))
        return TOLD_CURSE;
    return is_fortune(content, gift) && !gift_is_old_news(&game->party, content, gift) &&
                   collector_of(content, gift->charm)
               ? TOLD_CLUE
               : TOLD_NONE;
}

/* What a row's name would hide, or NULL. */
static const char *offer_mark(const Game *game, const Content *content, const Offer *offer)
{
    static const char *const words[] = {NULL, "clue", "may curse", "curse"};
    int mark = gift_mark(game, content, &offer->ware);
    FOR_EACH (gift, offer_option(game, content, offer)->gifts)
        mark = max_int(mark, gift_mark(game, content, gift));
    return words[mark];
}

Words offer_terms(const Game *game, const Content *content, const Offer *offer)
{
    const SceneOption *option = offer_option(game, content, offer);
    if (offer->sold)
        return words_of("sold");
    FOR_EACH (need, option->needs) {
        if (gift_is_held(game, content, need))
            continue;
        if (option->needs.count > 1)
            return words_of("you have %d of %d", needs_held(game, content, option),
                            option->needs.count);
        return words_of("needs %s", gift_words(content, need).text);
    }
    if (offer->price && option->priced &&
        charm_of(content, offer->ware.charm)->rarity == RARITY_KNACK)
        return words_of("%d gold, %s", offer->price, charm_sort(game, content, &offer->ware).text);
    const char *mark = offer_mark(game, content, offer);
    if (offer->price || option->costs.count) {
        Words cost = offer->price ? words_of("%d gold", offer->price)
                                  : gift_words(content, &option->costs.items[0]);
        return mark ? words_of("%s, %s", cost.text, mark) : cost;
    }
    if (mark)
        return words_of("%s", mark);
    if (offer->ware.kind == GIFT_WAY)
        return words_of("%s", twist_of(content, offer->ware.way.prize)->name);
    if (offer->ware.kind == GIFT_CHARM && !*option->name)
        return charm_sort(game, content, &offer->ware);
    return words_of("%s", *option->name ? "" : gift_names[offer->ware.kind]);
}

static void begin_sentence(Buffer *out, size_t start)
{
    if (out->length > start)
        buffer_add_char(out, ' ');
}

typedef struct {
    const char *verb;
    Gifts gifts;
    const Party *gainer;
    bool omits_gold; /* which is in the offer's price */
    bool omits_key;  /* which the party has, when there is more to give */
} GiftList;

static bool is_listed(const Content *content, GiftList list, const Gift *gift)
{
    return !(list.omits_gold && gift->kind == GIFT_GOLD) &&
           !(list.omits_key && gift->kind == GIFT_KEY) &&
           !(list.gainer && gift_is_old_news(list.gainer, content, gift));
}

/* "Costs Tonic and 5% life." */
static void write_list(Buffer *out, size_t start, const Content *content, GiftList list)
{
    int count = 0, listed = 0;
    FOR_EACH (gift, list.gifts)
        count += is_listed(content, list, gift);
    if (!count)
        return;
    begin_sentence(out, start);
    buffer_printf(out, "%s ", list.verb);
    FOR_EACH (gift, list.gifts) {
        if (is_listed(content, list, gift))
            buffer_printf(out,
                          is_curse(content, gift)     ? "%sthe curse \"%s\""
                          : is_fortune(content, gift) ? "%sthe fortune \"%s\""
                                                      : "%s%s",
                          list_joint(listed++, count),
                          gain_words(list.gainer, content, *gift).text);
    }
    buffer_add_char(out, '.');
}

/* "The surprise is 60 gold (50%) or 5 gold (50%)." */
static void write_odds(Buffer *out, const Party *party, const Content *content, const Pool *pool)
{
    int total = 0, count = pool->entries.count;
    FOR_EACH (entry, pool->entries)
        total += entry->weight;
    for (int i = 0; i < count; i++) {
        const PoolEntry *entry = &pool->entries.items[i];
        buffer_printf(out, "%s %s",
                      !i              ? " The surprise is"
                      : i + 1 < count ? ","
                      : pool->all     ? " and"
                                      : " or",
                      gain_words(party, content, entry->gift).text);
        if (!pool->all && count > 1)
            buffer_printf(out, " (%d%%)", 100 * entry->weight / max_int(1, total));
    }
    buffer_add(out, count ? "." : "");
}

static void write_charm(Buffer *out, const Content *content, const Gift *gift, bool is_alone)
{
    if (gift->kind != GIFT_CHARM)
        return;
    if (!is_alone)
        buffer_printf(out, " %s:", content_name(content, KIND_CHARM, gift->charm));
    describe_block(out, content, KIND_CHARM, gift->charm);
}

/* Its own words, and what it asks for. */
static void write_terms(Buffer *out, const Game *game, const Content *content, const Offer *offer)
{
    const SceneOption *option = offer_option(game, content, offer);
    size_t start = out->length;
    buffer_add(out, option->text);
    write_list(out, start, content, (GiftList){"Needs", .gifts = option->needs});
    FOR_EACH (need, option->needs) {
        if (option->needs.count > 1 && !gift_is_held(game, content, need))
            buffer_printf(out, " You lack %s.", gift_words(content, need).text);
    }
    write_list(out, start, content, (GiftList){"Costs", option->costs, .omits_gold = offer->price});
    if (*option->name && offer->ware.kind > GIFT_FIGHT)
        write_list(out, start, content,
                   (GiftList){"Gives", {1, &offer->ware}, .gainer = &game->party});
}

/* What comes with its ware, and after it. */
static void write_extras(Buffer *out, size_t start, const Game *game, const Content *content,
                         const SceneOption *option, GiftKind ware)
{
    const Party *party = &game->party;
    const char *verb = ware == GIFT_FIGHT  ? "A win gives"
                       : ware > GIFT_FIGHT ? "Also gives"
                                           : "Gives";
    write_list(out, start, content,
               (GiftList){verb, option->gifts, .gainer = party,
                          .omits_key = game->world.has_key && option->gifts.count > 1});
    FOR_EACH (gift, option->gifts) {
        write_charm(out, content, gift, option->gifts.count == 1);
        if (gift->kind != GIFT_POOL)
            continue;
        write_odds(out, party, content, pool_of(content, gift->pool));
        FOR_EACH (entry, pool_of(content, gift->pool)->entries)
            write_charm(out, content, &entry->gift, false);
    }
    if (option->then && ware != GIFT_FIGHT) {
        begin_sentence(out, start);
        buffer_printf(out, "Then: %s.", scene_of(content, option->then)->name);
    }
}

static const char *way_layout(const Content *content, Way way)
{
    static const char *const layouts[] = {[GENERATOR_ROOMS] = "rooms and corridors",
                                          [GENERATOR_LABYRINTH] = "a labyrinth",
                                          [GENERATOR_CAVES] = "open caves"};
    const Floor *floor = floor_of(content, way.floor);
    return floor->layout.cells ? content_name(content, KIND_ZONE, floor->zone)
                               : layouts[floor->plan.generator];
}

static void write_twist(Buffer *out, size_t start, const Content *content, Id id)
{
    const Twist *twist = twist_of(content, id);
    if (!id)
        return;
    begin_sentence(out, start);
    if (twist->prize)
        buffer_printf(out, "%s. ", twist->name);
    buffer_add(out, twist->text);
    if (!twist->fortune)
        return;
    buffer_add_char(out, ' ');
    describe_block(out, content, KIND_CHARM, twist->fortune);
}

/* Who could make use of a charm for familiars, which is easily overlooked. */
static void write_familiar_caller(Buffer *out, const Game *game, const Content *content, Id charm)
{
    const Perks *perks = &charm_of(content, charm)->perks;
    if (!(perks->kinds >> PERK_FAMILIAR_POWER & 1))
        return;
    Id spells[PARTY_SIZE * WIZARD_MAX_SPELLS];
    for (int i = anvil_everybody_s_spells(&game->party, content, spells); i-- > 0;) {
        const Ability *ability = &spell_of(content, spells[i])->ability;
        if (verbs_include(ability->verbs, VERB_FAMILIAR)) {
            buffer_printf(out, " You can call one with %s.", ability->name);
            return;
        }
    }
    buffer_add(out, " No spell of yours calls one.");
}

static void write_collection(Buffer *out, const Game *game, const Content *content, Id charm)
{
    const SceneOption *option = charm ? collector_of(content, charm) : NULL;
    if (option)
        buffer_printf(out, " You have %d of the %d.", needs_held(game, content, option),
                      option->needs.count);
}

static void write_ware(Buffer *out, size_t start, const Game *game, const Content *content,
                       const Offer *offer)
{
    Thing thing = gift_thing(&offer->ware);
    write_twist(out, start, content, offer->ware.way.hazard);
    if (offer->ware.way.prize) {
        begin_sentence(out, start);
        buffer_add(out, "Prize:");
        write_twist(out, start, content, offer->ware.way.prize);
    }
    if (offer->ware.kind == GIFT_WAY) {
        begin_sentence(out, start);
        buffer_printf(out, "It leads to %s.", way_layout(content, offer->ware.way));
    }
    if (!thing.id)
        return;
    begin_sentence(out, start);
    if (thing.kind == KIND_CHARM && charm_of(content, thing.id)->rarity == RARITY_KNACK)
        buffer_printf(out, "A knack for %s. ",
                      member_creature(&game->party, content, offer->ware.wizard)->name);
    else if (thing.kind == KIND_SPELL && spell_of(content, thing.id)->ability.element)
        buffer_printf(out, "A %s spell for %d mana. ",
                      element_names[spell_of(content, thing.id)->ability.element],
                      spell_of(content, thing.id)->cost);
    else if (thing.kind == KIND_SPELL)
        buffer_printf(out, "A spell for %d mana. ", spell_of(content, thing.id)->cost);
    else if (thing.kind == KIND_CHARM && charm_of(content, thing.id)->rarity == RARITY_RARE)
        buffer_add(out, "Rare. ");
    describe_for(out, &game->party, content, offer->ware.wizard, thing.kind, thing.id);
    write_familiar_caller(out, game, content, offer->ware.charm);
    write_collection(out, game, content, offer->ware.charm);
    if (charm_of(content, offer->ware.charm)->set)
        buffer_printf(out, " Set: %s.", set_words(&game->party, content, offer->ware.charm).text);
    int knower =
        thing.kind == KIND_SPELL ? party_who_knows(&game->party, content, 0, thing.id) : -1;
    if (knower >= 0 && !offer->sold)
        buffer_printf(out, " %s knows it already.",
                      member_creature(&game->party, content, knower)->name);
}

void offer_describe(Buffer *out, const Game *game, const Content *content, const Offer *offer)
{
    size_t start = out->length;
    const SceneOption *option = offer_option(game, content, offer);
    write_terms(out, game, content, offer);
    write_ware(out, start, game, content, offer);
    write_extras(out, start, game, content, option, offer->ware.kind);
    const Scene *scene = scene_of(content, game->choice.scene);
    if (!scene->leave && offer->ware.kind == GIFT_GO_ON)
        write_list(out, start, content,
                   (GiftList){"You get", scene->gifts, .gainer = &game->party});
}

static void add_twist(const Page *page, Id id, const char *role, Rgb color)
{
    Buffer text = {0};
    if (!id)
        return;
    write_twist(&text, 0, page->content, id);
    page_add_taking(page, (PageLine){PAGE_ITEM, color, .name = role}, &text);
}

static void page_way(const Page *page, Way way)
{
    add_twist(page, way.hazard, "Hazard", THEME_WARNING);
    add_twist(page, way.prize, "Prize", THEME_GOOD);
    page_add_lore(page, words_of("It leads to %s.", way_layout(page->content, way)).text);
}

void page_offer(const Page *page, const Game *game, const Offer *offer)
{
    if (offer->ware.kind == GIFT_WAY) {
        page_way(page, offer->ware.way);
        return;
    }
    const Content *content = page->content;
    const Gift *ware = &offer->ware;
    Buffer text = {0};
    if (ware->kind == GIFT_TOME) {
        write_terms(&text, game, content, offer);
        begin_sentence(&text, 0);
        buffer_add(&text, tome_of(content, ware->tome)->text);
        write_extras(&text, 0, game, content, offer_option(game, content, offer), GIFT_TOME);
    } else {
        offer_describe(&text, game, content, offer);
    }
    if (text.length)
        page_add_taking(page, (PageLine){.kind = PAGE_TEXT}, &text);
    buffer_free(&text);
    if (charm_of(content, ware->charm)->set)
        page_set(page, &game->party, charm_of(content, ware->charm)->set);
    if (ware->kind == GIFT_CHARM && charm_of(content, ware->charm)->rarity <= RARITY_RARE)
        page_add(page, (PageLine){PAGE_TEXT,
                                  .text = words_of("You wear %d of %d charms%s.",
                                                   party_charm_count(&game->party),
                                                   party_charm_slots(&game->party, content),
                                                   gift_needs_slot(&game->party, content, ware) &&
                                                           !offer->sold
                                                       ? ", so one must make way for it"
                                                       : "")
                                              .text});
    const Page own = page_for(page, &game->party, ware->wizard);
    if (ware->kind == GIFT_TOME)
        page_spells(&own, ware->tome);
    else if (ware->kind == GIFT_CHARM && charm_of(content, ware->charm)->rarity != RARITY_FORTUNE)
        page_add_lore(page, charm_lore(content, ware->charm));
    else if (ware->kind == GIFT_ITEM)
        page_add_lore(page,
                      words_of("Used once, %s. You have %d.",
                               item_works_on_map(content, ware->item) ? "anywhere" : "in battle",
                               party_item_count(&game->party, ware->item))
                          .text);
}

Offer choice_way_out(const Game *game, const Content *content)
{
    return (Offer){scene_of(content, game->choice.scene)->leave, .ware.kind = GIFT_GO_ON};
}

enum { MEAL_ROW = 6 }; /* where a shop with a full stock has it */

int shop_meal(const Game *game, const Content *content)
{
    const Choice *choice = &game->choice;
    int count = choice_count(choice);
    if (count <= MEAL_ROW || !scene_keeps_stock(content, scene_of(content, choice->scene)))
        return -1;
    for (int i = 0; i < count; i++) {
        if (choice->offers[i].ware.kind == GIFT_REST)
            return i;
    }
    return -1;
}

int offer_in_row(const Game *game, const Content *content, int row)
{
    int meal = shop_meal(game, content), other = row - (row > MEAL_ROW);
    return meal < 0 ? row : row == MEAL_ROW ? meal : other + (other >= meal);
}
