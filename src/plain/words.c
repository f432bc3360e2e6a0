/* The short forms that plain play takes besides script. */
#include "base/text.h"
#include "battle/rack.h"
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
    int token = text_index(element_names, word_cut(&place.rest));
    if (token <= ELEMENT_NONE) {
        plain_say(typed->plain, "Throw fire, water or lightning; look lists the best throws.");
        return false;
    }
    if (*place.rest)
        return expand_place(&place, words_of("throw %s", element_names[token]).text);
    Pos at;
    if (!plain_best_throw(typed->plain, (Element)token, &at))
        return false;
    buffer_printf(typed->script, "throw %s %d %d", element_names[token], at.x, at.y);
    return true;
}

/* What the first of the words names, or 0. */
static Id named(const Content *content, Kind kind, const char *words)
{
    char copy[LINE_MAX_BYTES + 1], *rest = copy;
    Id id;
    Error ignored;
    snprintf(copy, sizeof copy, "%s", words);
    word_to_id(word_cut(&rest), content, kind, &id, &ignored);
    return id;
}

static const char *wizard_id(const Plain *plain, int wizard)
{
    return content_id(plain->content, KIND_WIZARD, plain->game->party.members[wizard].wizard);
}

/* As in battle, the item may come first. With no wizard, it goes to whoever has lost most life. */
static void expand_use(const Typed *typed)
{
    const Plain *plain = typed->plain;
    Id item = named(plain->content, KIND_ITEM, typed->rest);
    if (!item)
        return;
    char *rest = typed->rest;
    const char *word = word_cut(&rest);
    int wizard = max_int(game_neediest(plain->game, plain->content, item), 0);
    buffer_printf(typed->script, "use %s %s", *rest ? rest : wizard_id(plain, wizard), word);
}

static bool expand_on_map(const Typed *typed)
{
    if (is(typed, "throw"))
        return expand_throw(typed);
    bool travels = is(typed, "go") || is(typed, "travel");
    if (travels && plain_sounds_like("unexplored", typed->rest)) {
        buffer_add(typed->script, "explore");
        return true;
    }
    bool has_place =
        *typed->rest && !text_same(typed->rest, "door") && !text_same(typed->rest, "key");
    if (has_place &&
        (travels || content_find(typed->plain->content, KIND_LIGHT_SPELL, typed->first)))
        return expand_place(typed, travels ? "travel" : typed->first);
    if (is_direction(typed))
        buffer_printf(typed->script, "move %s %s", typed->first, typed->rest);
    else if (travels)
        buffer_printf(typed->script, "travel %s", *typed->rest ? typed->rest : "door");
    else if (is(typed, "door") || is(typed, "key"))
        buffer_printf(typed->script, "travel %s", typed->first);
    else if (is(typed, "use"))
        expand_use(typed);
    else if (is(typed, "o"))
        buffer_add(typed->script, "explore");
    else if (is(typed, "a"))
        buffer_add(typed->script, "attack");
    else if (is(typed, "r") || is(typed, "flee") || is(typed, "away") || is(typed, "back"))
        buffer_add(typed->script, "retreat");
    return true;
}

/* A listener may lose track of the turn, so a spell goes to whoever knows it and is free to. */
static bool expand_cast(const Typed *typed, const FightView *fight, Id spell)
{
    int next = max_int(battle_next_wizard(fight), 0), owner = -1;
    for (int wizard = PARTY_SIZE - 1; wizard >= 0; wizard--) {
        if (party_knows(fight->party, fight->content, wizard, spell) &&
            (owner < 0 || battle_awaits(fight, wizard)))
            owner = wizard;
    }
    if (owner >= 0 && !battle_awaits(fight, owner)) {
        plain_say(typed->plain, "%s is %s's, and it is %s's turn.",
                  content_name(fight->content, KIND_SPELL, spell), unit_words(fight, owner).text,
                  unit_words(fight, next).text);
        return false;
    }
    buffer_printf(typed->script, "cast %s %s %s", wizard_id(typed->plain, owner < 0 ? next : owner),
                  typed->first, typed->rest);
    return true;
}

static bool expand_in_battle(const Typed *typed)
{
    const Game *game = typed->plain->game;
    const Content *content = typed->plain->content;
    FightView view = game_fight(game, content);
    const char *wizard = wizard_id(typed->plain, max_int(battle_next_wizard(&view), 0));
    const char *first = typed->first, *rest = typed->rest;
    bool orders = is(typed, "cast") || is(typed, "weld") || is(typed, "use") || is(typed, "guard");
    Id spell = named(content, KIND_SPELL, first);
    if (is(typed, "throw")) {
        plain_say(typed->plain, "Tokens are thrown only on the map. In battle, three make a weld.");
        return false;
    }
    if (orders && !named(content, KIND_WIZARD, rest))
        buffer_printf(typed->script, "%s %s %s", first, wizard, rest);
    else if (is(typed, "auto") && !*rest)
        buffer_add(typed->script, "auto battle");
    else if (spell && !spell_of(content, spell)->weld.count)
        return expand_cast(typed, &view, spell);
    else if (spell && rack_offers(content, game->battle.rack, spell))
        buffer_printf(typed->script, "weld %s %s %s", wizard, first, rest);
    else if (named(content, KIND_ITEM, first))
        buffer_printf(typed->script, "use %s %s %s", wizard, first, rest);
    return true;
}

/* These take no name of anything that the party has. */
static const char *const other_verbs[] = {"explore", "travel", "attack", "retreat",    "auto",
                                          "expect",  "seed",   "start",  "difficulty", NULL};

bool plain_is_script(const Plain *plain, const char *verb)
{
    Command command;
    return command_named(&command, verb, plain->content) || text_index(other_verbs, verb) >= 0;
}

static bool takes_names(const Plain *plain, const char *text)
{
    for (const char *const *verb = other_verbs; *verb; verb++) {
        if (line_starts_with(text, *verb))
            return false;
    }
    return plain->game->phase != PHASE_MAP || line_starts_with(text, "use");
}

/* The forge's wizard may be left out, for whoever knows the first spell. */
static void expand_in_scene(const Typed *typed)
{
    const Content *content = typed->plain->content;
    int number;
    if (word_to_int(typed->first, &number))
        buffer_printf(typed->script, "choose %s %s", typed->first, typed->rest);
    int owner = party_who_knows(&typed->plain->game->party, content, 0,
                                named(content, KIND_SPELL, typed->rest));
    if (is(typed, "forge") && owner >= 0)
        buffer_printf(typed->script, "forge %s %s", wizard_id(typed->plain, owner), typed->rest);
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
            nearest_offer(&nearest, content_name(plain->content, KIND_SPELL, spells[i]));
        if (nearest.best)
            plain_add(plain, "Did you mean %s? ", nearest.best);
    }
    plain_say(plain, "%s", advice[plain->game->phase]);
}

bool plain_expand(Plain *plain, const char *text, Buffer *script)
{
    char line[LINE_MAX_BYTES + 1], copy[sizeof line];
    if (takes_names(plain, text))
        plain_write_ids(plain, text, script);
    snprintf(line, sizeof line, "%s", script->length ? script->bytes : text);
    buffer_truncate(script, 0);
    Typed typed = {plain, .rest = memcpy(copy, line, sizeof copy), .script = script};
    typed.first = word_cut(&typed.rest);
    while (*typed.rest == ' ')
        typed.rest++;
    if ((plain->game->phase == PHASE_MAP && !expand_on_map(&typed)) ||
        (plain->game->phase == PHASE_BATTLE && !expand_in_battle(&typed)))
        return false;
    if (plain->game->phase == PHASE_CHOICE)
        expand_in_scene(&typed);
    if (!script->length && plain_is_script(plain, typed.first))
        buffer_add(script, line);
    if (!script->length)
        say_unknown(&typed);
    return script->length;
}
