/* The commands of plain play, by phase, and the guide. */
#include "base/text.h"
#include "plain/plain.h"

#include <string.h>

static const char *const map_help[] = {
    "explore, or o: walk until something turns up. In a HealLight, it rests first.",
    "attack, or a: walk into the pack that chases you or is in the way, or else the nearest.",
    "retreat, or r: run from what is after you, by the safest steps, until out of its sight.",
    "look, or Enter alone: what is near, numbered. Add all, a thing or a direction to hear more.",
    "go THING: walk to it, or attack it, by its name or number, as in go door or go 2.",
    "talk: go to the nearest who has something to say.",
    "rest: cast HealLight, and wait in it while it heals.",
    "again: your last move once more, as after stopping short.",
    "n, ne, e, se, s, sw, w, nw or wait: one turn. Add a number for more.",
    "throw ELEMENT: make the throw that look lists. Add a thing, or X Y, to aim it elsewhere.",
    "use ITEM WIZARD: use an item, by default on whoever is most hurt.",
    NULL};

static const char *const battle_help[] = {
    "spells: this wizard's spells. Add all, or an enemy, for what each would do.",
    "cast SPELL STYLE TARGET: in any order, and only the spell is needed, as in ember, or fast "
    "ember "
    "on 2. Enemies go by name or number, and one word of a long name will do.",
    "preview SPELL TARGET: a line for each style. Add a style for the details. It takes weld or an "
    "item too.",
    "weld, guard, use ITEM, undo and flee: the other orders. The last wizard's starts the round; "
    "if it looks unwise, you are asked first, as you are before fleeing.",
    "again: the last round's orders once more.",
    "auto: let the built-in player finish the fight.",
    "look, or Enter alone: the whole battle, with the turn order. Add an enemy's number to hear "
    "more.",
    "welds: every weld, and its tokens.",
    NULL};

static const char *const choice_help[] = {
    "choose, buy or leave: give an offer's number or name, or leave to take nothing.",
    "buy OFFER CHARM: take an offer, and give that charm up for it.",
    "about NUMBER: more of that offer. It takes several numbers, or all.",
    "forge FIRST SECOND: at an anvil. Whoever knows the first keeps it, unless you add a wizard.",
    "about SPELL, before you forge: what reacts with it. Name two for what they would make.",
    "look: hear it again.",
    NULL};

static const char *const ending_help[] = {NULL};

static const char *const general_help[] = {
    "about NAME: anything by its name or number, or a word of the rules.",
    "life, status, items, charms, rack: how the party stands.",
    "repeat: the last answer again.",
    "more: the last answer with nothing left out.",
    "verbose, brief: never shorten what you have heard before, or do so again.",
    "guide: how to play. Add a word for only that part.",
    "screen: the full screen's picture.",
    "new DIFFICULTY WIZARDS SEED: another run. Each may be left out, and the seed comes last.",
    "skip: another run, without the tournament.",
    "quit: leave. Every move is saved.",
    NULL};

static const char *const *const pages[] = {[PHASE_MAP] = map_help,
                                           [PHASE_BATTLE] = battle_help,
                                           [PHASE_CHOICE] = choice_help,
                                           [PHASE_OVER] = ending_help};

/* Those whose commands, before the colon, hold the word; all of them for "". */
static int tell_lines(Plain *plain, const char *const *lines, const char *word)
{
    int told = 0;
    for (; *lines; lines++) {
        Words commands = words_of("%.*s", (int)strcspn(*lines, ":"), *lines);
        bool fits = !*word;
        char *rest = commands.text;
        for (const char *command; *(command = word_cut(&rest));)
            fits |= text_same(command, word);
        if (fits)
            plain_say(plain, "%s", *lines);
        told += fits;
    }
    return told;
}

static int tell_of_lights(Plain *plain, const char *word)
{
    int told = 0;
    FOR_EACH_ID (id, plain->content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(plain->content, id);
        if (*word && !plain_sounds_like(spell->name, word) && !text_same(word, "lights"))
            continue;
        plain_say(plain, "%s%s: %s It lasts %s.", spell->block.id,
                  spell->goes == GOES_ON_CELL ? ", or with a thing to put it there" : "",
                  spell->shine->text, count_words(spell->shine->lasts, "turn").text);
        told++;
    }
    return told;
}

/* As the command is meant just now, or else in any other phase. */
static void help_with(Plain *plain, const char *words)
{
    int told = 0;
    for (int i = 0; i < COUNT_OF(pages) && !told; i++) {
        Phase phase = (plain->game->phase + i) % COUNT_OF(pages);
        Buffer command = {0};
        plain_rephrase(phase, words, &command);
        if (command.length && !(told = tell_lines(plain, pages[phase], command.bytes)))
            told = tell_lines(plain, general_help, command.bytes);
        buffer_free(&command);
    }
    if (text_same(words, "new"))
        plain_tell_setups(plain);
    if (!told && !tell_of_lights(plain, words))
        plain_about(plain, words);
}

void plain_help(Plain *plain, const char *words)
{
    int page = *words ? text_index(phase_names, words) : (int)plain->game->phase;
    if (page < 0) {
        help_with(plain, words);
        return;
    }
    tell_lines(plain, pages[page], "");
    if (page == PHASE_MAP)
        tell_of_lights(plain, "");
    plain_say(
        plain,
        "At any time: about NAME, life, status, items, charms, rack, spells, repeat, more, guide, "
        "screen, new and quit. Type help and a command to hear only that.");
}

bool plain_tell_guide_on(Plain *plain, const char *words)
{
    bool is_told = false;
    FOR_EACH_ID (id, plain->content, KIND_MESSAGE) {
        const Message *message = message_of(plain->content, id);
        if (strncmp(message->block.id, "guide-", strlen("guide-")) != 0 ||
            (*words && !plain_sounds_like(message->text, words) &&
             !plain_sounds_like(plain_hint_of(message), words)))
            continue;
        plain_say_hint(plain, message->text, plain_hint_of(message));
        is_told = true;
    }
    return is_told;
}

void plain_guide(Plain *plain, const char *words)
{
    if (!plain_tell_guide_on(plain, words))
        plain_say(plain, "The guide has nothing on that.");
}
