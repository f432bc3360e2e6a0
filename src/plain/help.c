/* The commands of plain play, by phase. */
#include "base/text.h"
#include "plain/plain.h"

static const char *const map_help[] = {
    "explore, or o: walk until something turns up. In a HealLight, it rests first.",
    "attack, or a: walk into the nearest pack in sight.",
    "retreat, or r: run from what is after you, by the safest steps, until out of its sight.",
    "look, or Enter alone: what is near, numbered. Add all, a thing or a direction to hear more.",
    "go THING: walk to it, or attack it, by its name or number, as in go door or go 2.",
    "n, ne, e, se, s, sw, w, nw or wait: one turn. Add a number for more.",
    "throw ELEMENT: make the throw that look lists. Add a thing, or X Y, to aim it elsewhere.",
    "use ITEM WIZARD: use an item, by default on whoever is most hurt.",
    NULL};

static const char *const battle_help[] = {
    "spells, or spells TARGET: this wizard's spells, and what each would do.",
    "SPELL STYLE TARGET: cast, as in ember, or ember fast 2. Enemies go by name or number, and one "
    "word of a long name will do.",
    "preview SPELL TARGET: what it would do in each style. It takes weld or an item too.",
    "weld, guard, use ITEM, undo and flee. The last wizard's order starts the round.",
    "again: the last round's orders once more.",
    "auto: let the built-in player finish the fight.",
    "look, or Enter alone: the whole battle, with the turn order. Add an enemy's number to hear "
    "more.",
    "welds: every weld, and its tokens.",
    NULL};

static const char *const choice_help[] = {
    "A number chooses, and leave takes nothing. Type about "
    "and a number to hear more of that offer.",
    "At an anvil, about SPELL lists what reacts with it, about FIRST SECOND tells what two would "
    "make, and forge FIRST SECOND makes it. Whoever knows the first keeps it, unless you type "
    "forge WIZARD FIRST SECOND.",
    "look: hear it again.", NULL};

static const char *const ending_help[] = {NULL};

static void tell_of_lights(Plain *plain)
{
    FOR_EACH_ID (id, plain->content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(plain->content, id);
        plain_say(plain, "%s%s: %s", spell->block.id,
                  spell->goes == GOES_ON_CELL ? ", or with a thing to put it there" : "",
                  spell->shine->text);
    }
}

void plain_help(Plain *plain, const char *words)
{
    static const char *const *const pages[] = {[PHASE_MAP] = map_help,
                                               [PHASE_BATTLE] = battle_help,
                                               [PHASE_CHOICE] = choice_help,
                                               [PHASE_OVER] = ending_help};
    int named = text_index(phase_names, words);
    int page = named < 0 ? (int)plain->game->phase : named;
    for (const char *const *line = pages[page]; *line; line++)
        plain_say(plain, "%s", *line);
    if (page == PHASE_MAP)
        tell_of_lights(plain);
    plain_say(plain,
              "At any time: life, status, items, spells, about NAME, guide for how to play, screen "
              "for the picture, new or new SEED for another run, and quit. Every move is saved.");
}
