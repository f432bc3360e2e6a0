/* The party, and what can be looked up in plain play. */
#include "base/text.h"
#include "content/kinds/forge.h"
#include "game/anvil.h"
#include "plain/plain.h"
#include "ui/play/play.h"
#include "view/anvil.h"
#include "view/choice.h"
#include "view/hint.h"
#include "view/reference.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

const char *plain_wizard_name(const Plain *plain, int wizard)
{
    return member_creature(&plain->game->party, plain->content, wizard)->name;
}

void plain_say_names(Plain *plain, Kind kind, const Id *ids, int count)
{
    for (int i = 0; i < count; i++)
        plain_add(plain, "%s%s", list_joint(i, count), content_name(plain->content, kind, ids[i]));
    plain_say(plain, count ? "." : "none.");
}

void plain_tell_life(Plain *plain)
{
    for (int i = 0; i < PARTY_SIZE; i++)
        plain_add(plain, "%s%s %d of %d", i ? ", " : "Life: ", plain_wizard_name(plain, i),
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
    plain_add(plain, "As %s would cast it: ", plain_wizard_name(plain, keeper));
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
        bool reacts = plain_add_pairs(plain, spell, "Pairs that react: ", INT_MAX);
        plain_say(plain, reacts ? "." : "None reacts with it, but any can be forged with it.");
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
