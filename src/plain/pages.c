/* Scenes, the party, and what can be looked up in plain play. */
#include "base/text.h"
#include "content/kinds/forge.h"
#include "game/anvil.h"
#include "plain/plain.h"
#include "ui/play/play.h"
#include "view/anvil.h"
#include "view/choice.h"
#include "view/hint.h"
#include "view/reference.h"
#include "view/sets.h"

#include <stdio.h>
#include <string.h>

static const char *wizard_name(const Plain *plain, int wizard)
{
    return member_creature(&plain->game->party, plain->content, wizard)->name;
}

void plain_say_names(Plain *plain, Kind kind, const Id *ids, int count)
{
    for (int i = 0; i < count; i++)
        plain_add(plain, "%s%s", list_joint(i, count), content_name(plain->content, kind, ids[i]));
    plain_say(plain, count ? "." : "none.");
}

/* For each spell, the first of the party's others with which it reacts, either way round. */
static void suggest_pairs(Plain *plain, const Id *spells, int count)
{
    const Content *content = plain->content;
    Id others[PARTY_SIZE * WIZARD_MAX_SPELLS];
    int known = anvil_everybody_s_spells(&plain->game->party, content, others), told = 0;
    for (int i = 0; i < count; i++) {
        for (int n = 0; n < 2 * known; n++) {
            Id first = n % 2 ? others[n / 2] : spells[i],
               second = n % 2 ? spells[i] : others[n / 2];
            const char *interplay = forged_interplay(content, spell_forge(content, first, second));
            if (!interplay)
                continue;
            plain_add(plain, "%s%s then %s (%s)", told++ ? "; " : "Pairs that glow and react: ",
                      content_name(content, KIND_SPELL, first),
                      content_name(content, KIND_SPELL, second), interplay);
            break;
        }
    }
    plain_say(plain, told ? "." : "");
}

static void tell_anvil(Plain *plain)
{
    Id glowing[PARTY_SIZE];
    int count = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        Id spells[WIZARD_MAX_SPELLS];
        plain_add(plain, "%s knows ", wizard_name(plain, wizard));
        plain_say_names(plain, KIND_SPELL, spells,
                        anvil_spells(&plain->game->party, plain->content, wizard, spells));
        glowing[count] = anvil_glowing(plain->game, plain->content, wizard);
        count += glowing[count] != 0;
    }
    plain_add(plain, "%s Glowing: ", glow_words(plain->content).text);
    plain_say_names(plain, KIND_SPELL, glowing, count);
    suggest_pairs(plain, glowing, count);
}

/* Too many offers to hear each in full. */
static bool is_long_list(const Choice *choice)
{
    enum { MOST_IN_FULL = 4 };
    return choice_count(choice) > MOST_IN_FULL;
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
    if (gift_has_taker(&offer->ware))
        plain_add(plain, " It goes to %s, unless you add another wizard's name.",
                  wizard_name(plain, offer->ware.wizard));
    plain_end_line(plain);
}

static bool touches_life(const Gift *gift)
{
    return gift->kind == GIFT_LIFE || gift->kind == GIFT_REST;
}

static void tell_sets_at_stake(Plain *plain)
{
    const Party *party = &plain->game->party;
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
    if (weighs_life && in_full)
        plain_tell_life(plain);
    if (asks_for_charm && in_full)
        plain_say(plain,
                  "Where a charm must be given up, name it after the number; items lists yours.");
    if (asks_for_charm && in_full)
        tell_sets_at_stake(plain);
    if (weighs_tokens && in_full)
        plain_say(plain, "The rack is %s.", token_words(game->world.rack, RACK_SIZE).text);
    if (has_prices)
        plain_add(plain, "You have %d gold. ", game->party.gold);
}

void plain_tell_scene(Plain *plain, bool with_words)
{
    const Choice *choice = &plain->game->choice;
    const Scene *scene = scene_of(plain->content, choice->scene);
    if (with_words) {
        plain_say(plain, "%s.", scene->name);
        for (int i = 0; i < scene->says.count; i++)
            plain_say(plain, "%s", scene->says.items[i]);
    }
    tell_means(plain, with_words);
    if (with_words) {
        plain_end_line(plain);
        for (int i = 0; scene->leave && i < choice_count(choice); i++)
            tell_offer(plain, i);
        if (!scene->leave)
            offer_describe(&plain->line, plain->game, plain->content, &choice->offers[0]);
        plain_end_line(plain);
    }
    if (choice->offers[0].ware.kind == GIFT_ANVIL)
        plain_say(plain, "Type about and a spell for what reacts with it, or two spells for what "
                         "they would make. Then type forge and the two, or leave.");
    else if (with_words && is_long_list(choice))
        plain_say(plain,
                  "Type about and a number for what it does, a number to take it, or leave.");
    else
        plain_say(plain, scene->leave ? "Type a number, or leave." : "Press Enter to go on.");
}

void plain_tell_life(Plain *plain)
{
    for (int i = 0; i < PARTY_SIZE; i++)
        plain_add(plain, "%s%s %d of %d", i ? ", " : "Life: ", wizard_name(plain, i),
                  game_life(plain->game, i),
                  party_max_life(&plain->game->party, plain->content, i));
    plain_say(plain, ".");
}

void plain_tell_ending(Plain *plain)
{
    game_describe_build(&plain->line, plain->game, plain->content);
    plain_end_line(plain);
    plain_say(plain, "%s", hint_for_next_run(plain->game, plain->content).text);
    game_describe_fate(&plain->line, plain->game, plain->content);
    plain_say(plain, ". Score %d%s. Type new for another run, or quit.",
              game_score(plain->game, plain->content),
              plain->session->practice ? ", unranked" : "");
}

void plain_life(Plain *plain, const char *words)
{
    (void)words;
    plain_tell_life(plain);
}

void plain_status(Plain *plain, const char *words)
{
    (void)words;
    page_run(SPOKEN(plain), plain->game);
}

void plain_list_items(Plain *plain, const char *words)
{
    (void)words;
    page_bag(SPOKEN(plain), &plain->game->party);
    page_charms(SPOKEN(plain), &plain->game->party);
}

void plain_list_welds(Plain *plain, const char *words)
{
    (void)words;
    FOR_EACH_ID (id, plain->content, KIND_SPELL) {
        if (spell_of(plain->content, id)->weld.count)
            page_entry(SPOKEN(plain), KIND_SPELL, id);
    }
}

int plain_find_fighter(const Plain *plain, const char *words)
{
    const Game *game = plain->game;
    Buffer id = {0};
    plain_write_ids(plain, words, &id);
    int number;
    bool is_enemy = word_to_int(buffer_text(&id), &number) && game->phase == PHASE_BATTLE &&
                    number >= 1 && number <= PACK_MAX_MEMBERS &&
                    game->battle.units[FIRST_ENEMY + number - 1].enemy;
    buffer_free(&id);
    return is_enemy ? FIRST_ENEMY + number - 1
                    : party_find(&game->party, content_find(plain->content, KIND_WIZARD, words));
}

static bool tell_numbered_offer(Plain *plain, const char *word)
{
    const Choice *choice = &plain->game->choice;
    int number;
    if (plain->game->phase != PHASE_CHOICE || !word_to_int(word, &number) || number < 1 ||
        number > choice_count(choice))
        return false;
    page_offer(SPOKEN(plain), plain->game, &choice->offers[number - 1]);
    return true;
}

/* The party's spells that would react with one in a single cast. */
static void tell_partners(Plain *plain, Id spell)
{
    const Content *content = plain->content;
    Id others[PARTY_SIZE * WIZARD_MAX_SPELLS];
    int count = anvil_everybody_s_spells(&plain->game->party, content, others), all = 0;
    for (int comes_first = 1; comes_first >= 0; comes_first--) {
        int told = 0;
        for (int i = 0; i < count; i++) {
            const char *interplay =
                forged_interplay(content, comes_first ? spell_forge(content, spell, others[i])
                                                      : spell_forge(content, others[i], spell));
            if (interplay)
                plain_add(plain, "%s%s (%s)",
                          told++        ? ", "
                          : comes_first ? "It reacts when put before "
                                        : "It reacts when put after ",
                          content_name(content, KIND_SPELL, others[i]), interplay);
        }
        plain_say(plain, told ? "." : "");
        all += told;
    }
    if (!all)
        plain_say(plain, "None reacts with it, but any can be forged with it.");
}

/* As its keeper would cast it, or else why the party cannot make it. */
static void tell_forging(Plain *plain, Id first, Id second)
{
    const Party *party = &plain->game->party;
    const Content *content = plain->content;
    int keeper = max_int(party_who_knows(party, content, 0, first), 0);
    const char *refusal = forging_refusal(party, content, keeper, first, second);
    Id id = spell_forge(content, first, second);
    if (refusal && !id) {
        plain_say(plain, "%s.", refusal);
        return;
    }
    Party after = *party;
    if (!refusal && anvil_offer(plain->game, content) >= 0)
        anvil_try(plain->game, content,
                  &(Command){COMMAND_FORGE, .wizard = keeper, .spell = first, .second = second},
                  &after);
    plain_add(plain, "As %s would cast it: ", wizard_name(plain, keeper));
    page_forged(SPOKEN(plain), &after, keeper, id);
}

static bool tell_named(Plain *plain, const char *word)
{
    static const Kind kinds[] = {KIND_SPELL,   KIND_STYLE,      KIND_STATUS, KIND_REACTION,
                                 KIND_ITEM,    KIND_CHARM,      KIND_TOME,   KIND_FAMILIAR,
                                 KIND_STALKER, KIND_LIGHT_SPELL};
    const Page page = page_for(SPOKEN(plain), &plain->game->party, 0);
    int told = 0;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        bool wants_all = strncmp(word, kind_name(kinds[i]), strlen(kind_name(kinds[i]))) == 0 &&
                         i > 0 && kinds[i] != KIND_TOME;
        FOR_EACH_ID (id, plain->content, kinds[i]) {
            if (wants_all || text_same(word, content_id(plain->content, kinds[i], id)) ||
                text_same(word, content_name(plain->content, kinds[i], id))) {
                bool is_of_map = kinds[i] == KIND_STALKER || kinds[i] == KIND_LIGHT_SPELL;
                (wants_all && !is_of_map ? page_entry : page_block)(&page, kinds[i], id);
                told++;
            }
        }
    }
    return told;
}

/* Two spells stand for what they would be forged into, and so does the id of that. */
static bool tell_of_party_s(Plain *plain, const char *words)
{
    const Content *content = plain->content;
    Buffer ids = {0};
    plain_write_ids(plain, words, &ids);
    char none[1] = "", *rest = ids.length ? ids.bytes : none;
    const char *word = word_cut(&rest);
    Id spell = content_find(content, KIND_SPELL, word),
       second = content_find(content, KIND_SPELL, rest);
    IdList parents = spell_of(content, spell)->parents;
    int owner = party_who_knows(&plain->game->party, content, 0, spell);
    const Page page = page_for(SPOKEN(plain), &plain->game->party, max_int(owner, 0));
    bool is_told = spell && (second || !*rest);
    if (!is_told) {
        is_told = !*rest && tell_named(plain, word);
    } else if (second) {
        tell_forging(plain, spell, second);
    } else if (parents.count == 2 && owner < 0) {
        tell_forging(plain, parents.items[0], parents.items[1]);
    } else if (anvil_offer(plain->game, content) >= 0) {
        page_entry(&page, KIND_SPELL, spell);
        tell_partners(plain, spell);
    } else {
        page_spell(&page, spell);
    }
    buffer_free(&ids);
    return is_told;
}

void plain_about(Plain *plain, const char *words)
{
    int unit = *words ? plain_find_fighter(plain, words) : NO_UNIT;
    bool at_anvil = anvil_offer(plain->game, plain->content) >= 0;
    if (unit >= 0) {
        page_fighter(SPOKEN(plain), plain->game, unit);
    } else if (!tell_numbered_offer(plain, words) && (at_anvil || !tell_named(plain, words)) &&
               !tell_of_party_s(plain, words) && (!at_anvil || !tell_named(plain, words))) {
        plain_say(plain, "Ask about a fighter, an offer's number, or a spell, status, item, charm "
                         "or tome by name; or about styles, statuses, reactions or stalkers.");
    }
}

void plain_guide(Plain *plain, const char *words)
{
    (void)words;
    FOR_EACH_ID (id, plain->content, KIND_MESSAGE) {
        const Message *message = message_of(plain->content, id);
        if (strncmp(message->block.id, "guide-", strlen("guide-")) == 0)
            plain_say_hint(plain, message->text, plain_hint_of(message));
    }
}

void plain_show_screen(Plain *plain, const char *words)
{
    (void)words;
    Buffer screen = {0};
    play_write_screen(plain->session, &screen);
    fputs(buffer_text(&screen), stdout);
    buffer_free(&screen);
}
