/* The short forms that plain play takes besides script, and its help. */
#include "base/text.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "record/line.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Plain *plain;
    const char *first;
    char *rest;
    Buffer *script;
} Typed;

static bool is(const Typed *typed, const char *word)
{
    return text_same(typed->first, word);
}

static bool is_direction(const Typed *typed)
{
    char move[64];
    Command command;
    Error ignored;
    snprintf(move, sizeof move, "move %.40s", typed->first);
    return command_read(&command, move, typed->plain->game, typed->plain->content, &ignored);
}

/* A lone number after these is one from the last `look`. */
static bool expand_place(const Typed *typed, const char *verb)
{
    Pos place;
    if (!plain_read_place(typed->plain, typed->rest, &place))
        return false;
    buffer_printf(typed->script, "%s %d %d", verb, place.x, place.y);
    return true;
}

static bool expand_throw(const Typed *typed)
{
    Typed place = *typed;
    char verb[32];
    snprintf(verb, sizeof verb, "throw %.20s", word_cut(&place.rest));
    return expand_place(&place, verb);
}

static bool expand_on_map(const Typed *typed)
{
    if (is(typed, "throw") && strpbrk(typed->rest, "0123456789"))
        return expand_throw(typed);
    bool travels = is(typed, "go") || is(typed, "travel");
    bool has_number = *typed->rest >= '0' && *typed->rest <= '9';
    if (has_number &&
        (travels || content_find(typed->plain->content, KIND_LIGHT_SPELL, typed->first)))
        return expand_place(typed, travels ? "travel" : typed->first);
    if (is_direction(typed))
        buffer_printf(typed->script, "move %s %s", typed->first, typed->rest);
    else if (travels)
        buffer_printf(typed->script, "travel %s", *typed->rest ? typed->rest : "door");
    else if (is(typed, "door") || is(typed, "key"))
        buffer_printf(typed->script, "travel %s", typed->first);
    else if (is(typed, "o"))
        buffer_add(typed->script, "explore");
    return true;
}

static bool names(const Content *content, Kind kind, const char *words)
{
    char copy[2 * ID_MAX_LENGTH], *rest = copy;
    Id id;
    Error ignored;
    snprintf(copy, sizeof copy, "%s", words);
    return word_to_id(word_cut(&rest), content, kind, &id, &ignored);
}

static void expand_in_battle(const Typed *typed)
{
    const Game *game = typed->plain->game;
    const Content *content = typed->plain->content;
    FightView view = game_fight(game, content);
    int next = max_int(battle_next_wizard(&view), 0);
    const char *wizard = content_id(content, KIND_WIZARD, game->party.members[next].wizard);
    const char *first = typed->first, *rest = typed->rest;
    bool orders = is(typed, "cast") || is(typed, "weld") || is(typed, "use") || is(typed, "guard");
    if (orders && !names(content, KIND_WIZARD, rest))
        buffer_printf(typed->script, "%s %s %s", first, wizard, rest);
    else if (is(typed, "auto") && !*rest)
        buffer_add(typed->script, "auto battle");
    else if (names(content, KIND_SPELL, first) &&
             !spell_of(content, content_find(content, KIND_SPELL, first))->weld.count)
        buffer_printf(typed->script, "cast %s %s %s", wizard, first, rest);
    else if (names(content, KIND_SPELL, first) &&
             content_find(content, KIND_SPELL, first) == weld_for(content, game->battle.rack))
        buffer_printf(typed->script, "weld %s %s", wizard, rest);
    else if (names(content, KIND_ITEM, first))
        buffer_printf(typed->script, "use %s %s %s", wizard, first, rest);
}

static bool is_script(const Typed *typed)
{
    static const char *const others[] = {"explore", "travel", "attack",     "auto", "expect",
                                         "seed",    "start",  "difficulty", NULL};
    Command command;
    return command_named(&command, typed->first, typed->plain->content) ||
           text_index(others, typed->first) >= 0;
}

static void say_unknown(const Typed *typed)
{
    Plain *plain = typed->plain;
    static const char *const advice[] = {
        [PHASE_MAP] = "Try explore, look, a direction such as n, or help.",
        [PHASE_BATTLE] = "Type spells for the list, or help.",
        [PHASE_CHOICE] = "Answer first, or type look to hear it again.",
        [PHASE_OVER] = "Type new for another run, or quit."};
    plain_add(plain, "There is no \"%.40s\" here. ", typed->first);
    FightView view = game_fight(plain->game, plain->content);
    if (plain->game->phase == PHASE_BATTLE) {
        Id spells[WIZARD_MAX_SPELLS];
        Nearest nearest = {.word = typed->first};
        int wizard = max_int(battle_next_wizard(&view), 0);
        for (int i = party_spells(view.party, plain->content, wizard, spells); i-- > 0;)
            nearest_offer(&nearest, content_id(plain->content, KIND_SPELL, spells[i]));
        if (nearest.best)
            plain_add(plain, "Did you mean %s? ", nearest.best);
    }
    plain_say(plain, "%s", advice[plain->game->phase]);
}

bool plain_expand(Plain *plain, const char *text, Buffer *script)
{
    char copy[LINE_MAX_BYTES + 1];
    snprintf(copy, sizeof copy, "%s", text);
    Typed typed = {plain, .rest = copy, .script = script};
    typed.first = word_cut(&typed.rest);
    while (*typed.rest == ' ')
        typed.rest++;
    int number;
    if (plain->game->phase == PHASE_MAP && !expand_on_map(&typed))
        return false;
    if (plain->game->phase == PHASE_BATTLE)
        expand_in_battle(&typed);
    if (plain->game->phase == PHASE_CHOICE && word_to_int(typed.first, &number))
        buffer_printf(script, "choose %s", text);
    if (!script->length && is_script(&typed))
        buffer_add(script, text);
    if (!script->length)
        say_unknown(&typed);
    return script->length;
}

static const char *const map_help[] = {
    "explore, or o: walk until something turns up.",
    "attack: walk into the nearest pack in sight.",
    "look, or Enter alone: what is near, numbered. Add a number or a direction to hear more.",
    "go NUMBER: walk to that thing, or attack it. Also go door and go key.",
    "n, ne, e, se, s, sw, w, nw or wait: one turn. Add a number for more.",
    "throw ELEMENT and a number, or X Y: throw a token. look tells what throws would do.",
    "use WIZARD ITEM: use an item.",
    NULL};

static const char *const battle_help[] = {
    "spells: this wizard's spells, and what each would do.",
    "SPELL STYLE TARGET: cast, as in ember, or ember fast 2. Enemies go by number, and wizards by "
    "name.",
    "preview SPELL TARGET: what it would do in each style. It takes weld or an item too.",
    "weld, guard, use ITEM, undo and flee. The last wizard's order starts the round.",
    "again: the last round's orders once more.",
    "auto: let the built-in player finish the fight.",
    "look, or Enter alone: the whole battle, with the turn order. Add an enemy's number to hear "
    "more.",
    "welds: every weld, and its tokens.",
    NULL};

static const char *const choice_help[] = {"A number chooses, and leave takes nothing. Type about "
                                          "and a number to hear more of that offer.",
                                          "look: hear it again.", NULL};

static const char *const ending_help[] = {NULL};

static void tell_of_lights(Plain *plain)
{
    FOR_EACH_ID (id, plain->content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(plain->content, id);
        plain_say(plain, "%s%s: %s", spell->block.id,
                  spell->goes == GOES_ON_CELL ? ", or with a number to put it on that thing" : "",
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
              "At any time: status, items, spells, about NAME, guide for how to play, screen "
              "for the picture, new or new SEED for another run, and quit. Every move is saved.");
}
