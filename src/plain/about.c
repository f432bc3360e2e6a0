/* What `about` can look up. */
#include "base/text.h"
#include "content/kinds/forge.h"
#include "game/anvil.h"
#include "plain/plain.h"
#include "view/anvil.h"
#include "view/choice.h"
#include "view/reference.h"

#include <limits.h>
#include <string.h>

static void tell_offer(Plain *plain, int index)
{
    const Offer *offer = &plain->game->choice.offers[index];
    plain_add(plain, "%d: %s", index + 1, offer_name(plain->game, plain->content, offer).text);
    plain_add(plain, offer->sold ? ", sold. " : offer->price ? ", %d gold. " : ". ", offer->price);
    page_offer(SPOKEN(plain), plain->game, offer);
    plain_end_line(plain);
}

/* An offer, an enemy or a thing on the map, as the phase has it. */
static void tell_numbered(Plain *plain, int number)
{
    Words word = words_of("%d", number);
    int unit = plain_find_fighter(plain, word.text);
    if (unit != NO_UNIT)
        page_fighter(SPOKEN(plain), plain->game, unit);
    else if (plain->game->phase == PHASE_MAP)
        plain_look_round(plain, word.text);
    else if (plain->game->phase == PHASE_CHOICE && number >= 1 &&
             number <= choice_count(&plain->game->choice))
        tell_offer(plain, number - 1);
    else
        plain_say(plain, "Nothing here has the number %d.", number);
}

/* False, with nothing said, unless the words are all numbers. */
static bool tell_each_numbered(Plain *plain, const char *words)
{
    Words copy = words_of("%s", words);
    int numbers[sizeof copy.text], count = 0;
    char *rest = copy.text;
    for (const char *word; *(word = word_cut(&rest));) {
        if (!plain_is_filler(word) && !word_to_int(word, &numbers[count++]))
            return false;
    }
    for (int i = 0; i < count; i++)
        tell_numbered(plain, numbers[i]);
    return count;
}

static void tell_all(Plain *plain)
{
    const Game *game = plain->game;
    if (game->phase == PHASE_MAP)
        plain_look_round(plain, "all");
    for (int i = 0; game->phase == PHASE_CHOICE && i < choice_count(&game->choice); i++) {
        if (!game->choice.offers[i].sold)
            tell_offer(plain, i);
    }
    for (int unit = FIRST_ENEMY; game->phase == PHASE_BATTLE && unit < UNIT_COUNT; unit++) {
        if (unit_stands(&game->battle, unit))
            page_fighter(SPOKEN(plain), game, unit);
    }
    if (game->phase == PHASE_OVER)
        plain_tell_ending(plain);
}

/* As its keeper would cast it, or else why the party cannot make it. */
static void tell_forging(Plain *plain, Id first, Id second)
{
    const Party *party = &plain->game->party;
    const Content *content = plain->content;
    int keeper = forging_keeper(party, content, first, second);
    const char *refusal = forging_refusal(party, content, keeper, first, second);
    Id id = spell_forge(content, first, second);
    bool knows_both = party_who_knows(party, content, 0, first) >= 0 &&
                      party_who_knows(party, content, 0, second) >= 0;
    if (refusal && (!id || knows_both)) {
        plain_say(plain, "%s.", refusal);
        return;
    }
    Party after = *party;
    if (!refusal && anvil_offer(plain->game, content) >= 0)
        anvil_try(plain->game, content,
                  &(Command){COMMAND_FORGE, .wizard = keeper, .spell = first, .second = second},
                  &after);
    plain_add(plain, "As %s would cast it: ", plain_wizard_name(plain, keeper));
    page_forged(SPOKEN(plain), &after, keeper, id);
}

/* In part, one word of a name will do. */
static bool tell_named(Plain *plain, const char *word, bool in_part)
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
                (in_part ? plain_sounds_like(content_name(plain->content, kinds[i], id), word)
                         : text_same(word, content_name(plain->content, kinds[i], id)))) {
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
        is_told = !*rest && tell_named(plain, word, false);
    } else if (second) {
        tell_forging(plain, spell, second);
    } else if (parents.count == 2 && owner < 0) {
        tell_forging(plain, parents.items[0], parents.items[1]);
    } else if (anvil_offer(plain->game, content) >= 0) {
        page_entry(&page, KIND_SPELL, spell);
        bool reacts = plain_add_pairs(plain, spell, "Pairs that react: ", INT_MAX);
        plain_say(plain, reacts ? "." : "Nothing that can be forged with it reacts with it.");
    } else {
        page_spell(&page, spell);
    }
    buffer_free(&ids);
    return is_told;
}

/* A word of the rules, such as fury, as the facts of the moment explain it. */
static bool tell_term(Plain *plain, const char *words)
{
    Facts facts = facts_explained(plain->game, plain->content);
    (plain->game->phase == PHASE_BATTLE ? facts_of_battle : facts_of_floor)(&facts);
    facts_of_party(&facts);
    bool is_told = false;
    FOR_EACH (fact, facts) {
        if (!fact->about || !((fact->key && plain_sounds_like(fact->key, words)) ||
                              (fact->phrase && plain_sounds_like(fact->phrase, words))))
            continue;
        plain_say(plain, "%s", fact->about);
        is_told = true;
    }
    facts_free(&facts);
    return is_told;
}

/* The first hint that uses the word, of those that need no event to fill them in. */
static bool tell_hint_on(Plain *plain, const char *words)
{
    FOR_EACH_ID (id, plain->content, KIND_MESSAGE) {
        const char *hint = plain_hint_of(message_of(plain->content, id));
        if (hint && !strchr(hint, '{') && plain_sounds_like(hint, words)) {
            plain_say_hint(plain, NULL, hint);
            return true;
        }
    }
    return false;
}

/* As it stands, or in the singular. */
static bool tell_in_passing(Plain *plain, const char *words)
{
    int length = (int)strlen(words);
    return tell_hint_on(plain, words) ||
           (words[length - 1] == 's' &&
            tell_hint_on(plain, words_of("%.*s", length - 1, words).text));
}

static bool tell_thing_near(Plain *plain, const char *words)
{
    Facts facts = facts_brief(plain->game, plain->content);
    const Fact *things[LOOK_MAX_THINGS];
    bool is_near = false;
    for (int i = plain->game->phase == PHASE_MAP ? look_things(&facts, things) : 0; i-- > 0;)
        is_near |= plain_sounds_like(things[i]->phrase, words);
    facts_free(&facts);
    if (is_near)
        plain_look_round(plain, words);
    return is_near;
}

static void tell_heirs(Plain *plain, const char *words)
{
    Id spell = content_find(plain->content, KIND_SPELL, words);
    for (int wizard = 0; spell && wizard < PARTY_SIZE; wizard++) {
        Id heir = plain_heir_of(plain, wizard, spell);
        if (heir)
            plain_say(plain, "%s has it forged into %s.", plain_wizard_name(plain, wizard),
                      content_name(plain->content, KIND_SPELL, heir));
    }
}

static bool tell_ground(Plain *plain, const char *words)
{
    Pos place;
    bool is_known = plain->game->phase == PHASE_MAP && plain_find_ground(plain, words, &place);
    if (is_known)
        plain_look_round(plain, words);
    return is_known;
}

/* An enemy by its whole name. Its moves are told once it has been faced, as in the codex. */
static bool tell_absent_enemy(Plain *plain, const char *words)
{
    const Content *content = plain->content;
    Store *store = plain->session->store;
    FOR_EACH_ID (id, content, KIND_ENEMY) {
        const Creature *it = &enemy_of(content, id)->creature;
        if (!text_same(plain_past_fillers(it->name), words))
            continue;
        plain_add(plain, "%s. ", it->name);
        if (store && store_codex(store, KIND_ENEMY, content_id(content, KIND_ENEMY, id)).known)
            page_enemy(SPOKEN(plain), id);
        else
            plain_say(plain, "%s You have yet to face it.", it->text);
        return true;
    }
    return false;
}

/* What is at hand comes before what is only in the books. At an anvil a spell is for forging. */
static bool tell_of_name(Plain *plain, const char *words)
{
    int unit = plain_find_fighter(plain, words), offer = plain_find_offer(plain, words);
    bool at_anvil = anvil_offer(plain->game, plain->content) >= 0;
    if (unit != NO_UNIT) {
        page_fighter(SPOKEN(plain), plain->game, unit);
        return true;
    }
    tell_heirs(plain, words);
    if ((!at_anvil && tell_named(plain, words, false)) || tell_of_party_s(plain, words) ||
        (at_anvil && tell_named(plain, words, false)))
        return true;
    if (offer >= 0)
        tell_offer(plain, offer);
    return offer >= 0 || tell_thing_near(plain, words) || tell_absent_enemy(plain, words) ||
           tell_term(plain, words) || plain_ask_which(plain, words) ||
           plain_tell_guide_on(plain, words) || tell_named(plain, words, true) ||
           tell_ground(plain, words) || tell_in_passing(plain, words);
}

/* "Guarding" is asked about as "guard". */
static bool tell_of_stem(Plain *plain, const char *words)
{
    int stem = (int)strlen(words) - (int)strlen("ing");
    return stem > 2 && text_same(words + stem, "ing") &&
           tell_of_name(plain, words_of("%.*s", stem, words).text);
}

void plain_about(Plain *plain, const char *words)
{
    if (text_same(words, "all"))
        tell_all(plain);
    else if (!*words ||
             (!tell_each_numbered(plain, words) && !tell_of_name(plain, words) &&
              !tell_of_name(plain, plain_past_fillers(words)) && !tell_of_stem(plain, words)))
        plain_say(plain, "Ask about a number, or all; anything by its name; or styles, statuses, "
                         "reactions or stalkers.");
}
