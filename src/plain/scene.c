/* A scene and its offers, for the ear. */
#include "content/kinds/forge.h"
#include "content/kinds/twist.h"
#include "game/anvil.h"
#include "plain/plain.h"
#include "view/anvil.h"
#include "view/choice.h"
#include "view/sets.h"

#include <string.h>

static bool can_forge(const Plain *plain, Id first, Id second)
{
    const Party *party = &plain->game->party;
    return !forging_refusal(party, plain->content,
                            forging_keeper(party, plain->content, first, second), first, second);
}

int plain_add_pairs(Plain *plain, Id spell, const char *heading, int most)
{
    const Content *content = plain->content;
    Id others[PARTY_SIZE * WIZARD_MAX_SPELLS];
    int known = anvil_everybody_s_spells(&plain->game->party, content, others), found = 0;
    for (int n = 0; n < 2 * known; n++) {
        Id first = n % 2 ? others[n / 2] : spell, second = n % 2 ? spell : others[n / 2];
        const char *interplay = can_forge(plain, first, second)
                                    ? forged_interplay(content, spell_forge(content, first, second))
                                    : NULL;
        if (interplay && found++ < most)
            plain_add(plain, "%s%s then %s (%s)", found > 1 ? "; " : heading,
                      content_name(content, KIND_SPELL, first),
                      content_name(content, KIND_SPELL, second), interplay);
    }
    if (found > most)
        plain_add(plain, ", and %d more with %s", found - most,
                  content_name(content, KIND_SPELL, spell));
    return found;
}

static void tell_anvil(Plain *plain)
{
    enum { PAIRS_FOR_EACH = 2 };
    Id glowing[PARTY_SIZE];
    int count = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        Id spells[WIZARD_MAX_SPELLS];
        plain_add(plain, "%s knows ", plain_wizard_name(plain, wizard));
        plain_say_names(plain, KIND_SPELL, spells,
                        anvil_spells(&plain->game->party, plain->content, wizard, spells));
        glowing[count] = anvil_glowing(plain->game, plain->content, wizard);
        count += glowing[count] != 0;
    }
    plain_add(plain, "%s Glowing: ", glow_words(plain->content).text);
    plain_say_names(plain, KIND_SPELL, glowing, count);
    int told = 0;
    for (int i = 0; i < count; i++)
        told += plain_add_pairs(plain, glowing[i],
                                told ? "; " : "Pairs that glow and react: ", PAIRS_FOR_EACH);
    plain_say(plain, told ? "." : "");
}

/* Too many offers to hear each in full. */
static bool is_long_list(const Choice *choice)
{
    enum { MOST_IN_FULL = 4 };
    return choice_count(choice) > MOST_IN_FULL;
}

/* Its first sentence always stays, since floors pass between one hearing and the next. */
static void abridge_twist(Plain *plain, Id twist)
{
    const char *stop = strstr(twist_of(plain->content, twist)->text, ". ");
    if (stop)
        plain_abridge_if_heard(plain, stop + strlen(". "));
}

/* The statuses in brackets are explained once. */
static void abridge_offer(Plain *plain, const Offer *offer)
{
    abridge_twist(plain, offer->ware.way.hazard);
    abridge_twist(plain, offer->ware.way.prize);
    for (const char *open = plain->line.bytes; (open = strchr(open + 1, '('));) {
        Words aside = words_of("%.*s", (int)strcspn(open, ")") + 1, open);
        if (strchr(aside.text, ' ') && strchr(aside.text, ')'))
            plain_abridge_if_heard(plain, aside.text);
    }
}

static void tell_offer(Plain *plain, int index)
{
    const Offer *offer = &plain->game->choice.offers[index];
    if (offer->sold) {
        plain_say(plain, "%d: %s, sold.", index + 1,
                  offer_name(plain->game, plain->content, offer).text);
        return;
    }
    if (offer->ware.kind == GIFT_ANVIL) {
        tell_anvil(plain);
        return;
    }
    plain_add(plain, "%d: %s", index + 1, offer_name(plain->game, plain->content, offer).text);
    if (offer->price)
        plain_add(plain, ", %d gold", offer->price);
    const char *refusal = offer_refusal(plain->game, plain->content, offer);
    plain_add(plain, refusal ? ", but %s. " : ". ", refusal);
    if (offer->price && is_long_list(&plain->game->choice)) {
        plain_end_line(plain);
        return;
    }
    offer_describe(&plain->line, plain->game, plain->content, offer);
    abridge_offer(plain, offer);
    if (gift_has_taker(&offer->ware)) {
        plain_add_waning(plain, " It goes to ", " For ");
        plain_add(plain, "%s", plain_wizard_name(plain, offer->ware.wizard));
        plain_add_waning(plain, ", unless you add another wizard's name.", ".");
    }
    plain_end_line(plain);
}

static bool touches_life(const Gift *gift)
{
    return gift->kind == GIFT_LIFE || gift->kind == GIFT_REST;
}

void plain_tell_charms_at_stake(Plain *plain)
{
    const Party *party = &plain->game->party;
    plain_add(plain, "Charms worn: ");
    plain_say_names(plain, KIND_CHARM, party->charms, party_charm_count(party));
    const Content *content = plain->content;
    Id sets[PARTY_MAX_FORTUNES], charms[PARTY_MAX_CHARMS];
    for (int set = party_fortunes(party, content, true, sets); set-- > 0;) {
        int count = 0;
        for (int i = 0; i < party_charm_count(party); i++) {
            if (set_broken_by(party, content, party->charms[i], 0) == sets[set])
                charms[count++] = party->charms[i];
        }
        if (!count)
            continue;
        plain_add(plain, "Your %s set breaks without any one of ",
                  content_name(content, KIND_CHARM, sets[set]));
        plain_say_names(plain, KIND_CHARM, charms, count);
    }
}

/* What the party has that bears on the offers. */
static void tell_means(Plain *plain, bool in_full)
{
    const Game *game = plain->game;
    bool has_prices = false, asks_for_charm = false, weighs_life = false, weighs_tokens = false;
    for (int i = 0; i < choice_count(&game->choice); i++) {
        const Offer *offer = &game->choice.offers[i];
        const SceneOption *option = offer_option(game, plain->content, offer);
        has_prices |= offer->price > 0;
        asks_for_charm |= offer_asks_for_charm(game, plain->content, offer);
        weighs_life |= touches_life(&offer->ware);
        FOR_EACH (cost, option->costs) {
            weighs_life |= touches_life(cost);
            weighs_tokens |= cost->kind == GIFT_TOKEN;
        }
        FOR_EACH (gift, option->gifts)
            weighs_life |= touches_life(gift);
    }
    if (weighs_life && in_full) {
        memset(plain->told_health, 0, sizeof plain->told_health);
        plain_tell_life(plain);
    }
    if (asks_for_charm && in_full && plain_has_heard(plain, "swap", 1)) {
        plain_add_waning(plain, "A charm may have to be given up. ", "Charms are full. ");
    } else if (asks_for_charm && in_full) {
        plain_add(plain, "Where a charm must be given up, name it after the offer. ");
        plain_tell_charms_at_stake(plain);
    }
    if (weighs_tokens && in_full)
        plain_say(plain, "The rack is %s.", token_words(game->world.rack, RACK_SIZE).text);
    if (has_prices)
        plain_add(plain, "You have %d gold. ", game->party.gold);
}

/* Its gifts will be heard as they are taken. */
static bool only_gives(const Plain *plain, const Scene *scene)
{
    const Offer *offer = &plain->game->choice.offers[0];
    const SceneOption *option = offer_option(plain->game, plain->content, offer);
    return scene->gifts.count && offer->ware.kind == GIFT_GO_ON && !*option->text &&
           !option->needs.count && !option->costs.count && !option->gifts.count;
}

void plain_tell_scene(Plain *plain, bool with_words)
{
    const Choice *choice = &plain->game->choice;
    const Scene *scene = scene_of(plain->content, choice->scene);
    if (with_words) {
        plain_say(plain, "%s.", scene->name);
        FOR_EACH (saying, scene->says) {
            plain_add(plain, "%s", *saying);
            plain_abridge_if_heard(plain, *saying);
            plain_end_line(plain);
        }
    }
    tell_means(plain, with_words);
    if (with_words) {
        plain_end_line(plain);
        for (int i = 0; scene->leave && i < choice_count(choice); i++)
            tell_offer(plain, i);
        if (!scene->leave && !only_gives(plain, scene))
            offer_describe(&plain->line, plain->game, plain->content, &choice->offers[0]);
        plain_end_line(plain);
    }
    if (choice->offers[0].ware.kind == GIFT_ANVIL)
        plain_add_waning(
            plain,
            "Type about and a spell for what reacts with it, or about and two spells for "
            "what they would make. Then type forge and the two, or leave.",
            "Forge which two?");
    else if (with_words && is_long_list(choice))
        plain_add_waning(plain,
                         "Type about and a number for what it does, a number to take it, or leave.",
                         "Which?");
    else if (scene->leave && choice_count(choice) == 1)
        plain_add(plain, "Type 1 to take it, or leave.");
    else if (scene->leave)
        plain_add_waning(plain, "Type a number, or leave.", "Which?");
    else
        plain_add_waning(plain, "Press Enter to go on.", "Press Enter.");
    plain_end_line(plain);
}
