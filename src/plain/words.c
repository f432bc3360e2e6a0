/* The short forms that plain play takes besides script. */
#include "base/text.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "record/line.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Plain *plain;
    const char *first;
    const char *rest;
    Buffer *script;
} Typed;

static bool is(const Typed *typed, const char *word)
{
    return text_same(typed->first, word);
}

static bool is_direction(const Plain *plain, const char *word)
{
    Pos cell;
    return plain_read_step(plain, words_of("move %.40s", word).text, &cell);
}

/* Of the words that fit, the first; and all the others, in their order. */
typedef struct {
    Words word, others;
} Picked;

static Picked pick(const Plain *plain, const char *words, bool (*fits)(const Plain *, const char *))
{
    Picked picked = {0};
    Words copy = words_of("%s", words);
    char *rest = copy.text;
    for (const char *word; *(word = word_cut(&rest));) {
        if (!*picked.word.text && fits(plain, word))
            picked.word = words_of("%s", word);
        else if (!plain_is_filler(word) || (*picked.others.text && *rest))
            picked.others =
                words_of("%s%s%s", picked.others.text, *picked.others.text ? " " : "", word);
    }
    return picked;
}

static bool expand_place(const Typed *typed, const char *verb)
{
    Pos place;
    if (!plain_read_place(typed->plain, typed->rest, &place))
        return false;
    buffer_printf(typed->script, "%s %d %d", verb, place.x, place.y);
    return true;
}

static bool is_token(const Plain *plain, const char *word)
{
    (void)plain;
    return text_index(element_names, word) > ELEMENT_NONE;
}

static bool expand_throw(const Typed *typed)
{
    Picked picked = pick(typed->plain, typed->rest, is_token);
    Typed place = *typed;
    place.rest = picked.others.text;
    int token = text_index(element_names, picked.word.text);
    if (token <= ELEMENT_NONE) {
        plain_say(typed->plain, "Throw fire, water or lightning; look lists the best throws.");
        return false;
    }
    if (*place.rest && !text_same(place.rest, "token"))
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

static bool is_item(const Plain *plain, const char *word)
{
    return named(plain->content, KIND_ITEM, word);
}

/* With no wizard, an item goes to whoever has lost most life. */
static void expand_use(const Typed *typed)
{
    const Plain *plain = typed->plain;
    Picked picked = pick(plain, typed->rest, is_item);
    Id item = named(plain->content, KIND_ITEM, picked.word.text);
    if (!item)
        return;
    int wizard = max_int(game_neediest(plain->game, plain->content, item), 0);
    char *target = picked.others.text;
    const char *user = word_cut(&target);
    buffer_printf(typed->script, "use %s %s %s", *user ? user : plain_wizard_id(plain, wizard),
                  picked.word.text, target);
}

/* A direction and a count, either way round. */
static bool expand_steps(const Typed *typed, const char *words)
{
    Picked picked = pick(typed->plain, words, is_direction);
    int count;
    if (!*picked.word.text || (*picked.others.text && !word_to_int(picked.others.text, &count)))
        return false;
    buffer_printf(typed->script, "move %s %s", picked.word.text, picked.others.text);
    return true;
}

static bool expand_journey(const Typed *typed)
{
    const char *goal = typed->rest;
    Pos place;
    if (is(typed, "talk") && !*goal) {
        if (!plain_find_talker(typed->plain, &place))
            return false;
        buffer_printf(typed->script, "travel %d %d", place.x, place.y);
    } else if (!*goal || text_same(goal, "door") || text_same(goal, "key")) {
        buffer_printf(typed->script, "travel %s", *goal ? goal : "door");
    } else if (plain_sounds_like("unexplored", goal)) {
        buffer_add(typed->script, "explore");
    } else if (!expand_steps(typed, goal)) {
        return expand_place(typed, "travel");
    }
    return true;
}

/* A light's name may be heard as two words. */
static bool expand_light(const Typed *typed)
{
    const Content *content = typed->plain->content;
    Typed light = *typed;
    size_t second = strcspn(typed->rest, " ");
    Words joined = words_of("%s%.*s", typed->first, (int)second, typed->rest);
    if (content_find(content, KIND_LIGHT_SPELL, joined.text))
        light = (Typed){typed->plain, joined.text, typed->rest + second, typed->script};
    else if (!content_find(content, KIND_LIGHT_SPELL, typed->first))
        return true;
    if (*light.rest)
        return expand_place(&light, light.first);
    buffer_add(typed->script, light.first);
    return true;
}

static bool expand_on_map(const Typed *typed, const char *line)
{
    Id hider = light_spell_for(typed->plain->content, LIGHT_HIDES);
    if (is(typed, "throw"))
        return expand_throw(typed);
    if (is(typed, "go") || is(typed, "travel") || is(typed, "talk") ||
        (is(typed, "attack") && *typed->rest))
        return expand_journey(typed);
    if (is(typed, "sneak") && hider)
        buffer_add(typed->script, content_id(typed->plain->content, KIND_LIGHT_SPELL, hider));
    else if (is(typed, "door") || is(typed, "key"))
        buffer_printf(typed->script, "travel %s", typed->first);
    else if (is(typed, "use"))
        expand_use(typed);
    else if (!expand_steps(typed, is(typed, "move") ? typed->rest : line))
        return expand_light(typed);
    return true;
}

static bool expand_in_battle(const Typed *typed, const char *line)
{
    Command command;
    bool is_order = command_named(&command, typed->first, typed->plain->content)
                        ? command.kind >= COMMAND_USE && command.kind <= COMMAND_GUARD
                        : !plain_is_script(typed->plain, typed->first);
    if (is_order)
        return plain_expand_order(typed->plain, line, typed->script);
    if (is(typed, "throw")) {
        plain_say(typed->plain, "Tokens are thrown only on the map. In battle, three make a weld.");
        return false;
    }
    if (is(typed, "auto") && !*typed->rest)
        buffer_add(typed->script, "auto battle");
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

static bool is_number(const Plain *plain, const char *word)
{
    (void)plain;
    int number;
    return word_to_int(word, &number);
}

static bool is_wizard(const Plain *plain, const char *word)
{
    return named(plain->content, KIND_WIZARD, word);
}

static bool is_worn(const Plain *plain, const char *word)
{
    Id charm = named(plain->content, KIND_CHARM, word);
    return charm && ids_find(IDS(plain->game->party.charms), charm) >= 0;
}

/* The words less those of "give up" and the like, which only introduce a charm. */
static Words without_parting(const char *words)
{
    static const char *const partings[] = {"give", "giving", "up", "drop", "swap", "instead", NULL};
    Words copy = words_of("%s", words), kept = {""};
    char *rest = copy.text;
    for (const char *word; *(word = word_cut(&rest));) {
        if (text_index(partings, word) < 0)
            kept = words_of("%s%s%s", kept.text, *kept.text ? " " : "", word);
    }
    return kept;
}

/* An offer's name, with any wizard to take it and charm to give up. */
static bool expand_named_offer(const Typed *typed, const char *words)
{
    Picked charm = pick(typed->plain, without_parting(words).text, is_worn);
    Picked taker = pick(typed->plain, *charm.word.text ? charm.others.text : words, is_wizard);
    int offer = plain_find_offer(typed->plain, words);
    if (offer >= 0)
        buffer_printf(typed->script, "choose %d", offer + 1);
    else if ((offer = plain_find_offer(typed->plain, taker.others.text)) >= 0)
        buffer_printf(typed->script, "choose %d %s %s", offer + 1, taker.word.text,
                      charm.word.text);
    return offer >= 0;
}

/* The offer that follows a number, as in "2 tonics"; or -1. */
static int counted_offer(const Plain *plain, const char *words)
{
    int length = (int)strlen(words), offer = plain_find_offer(plain, words);
    if (!length || is_wizard(plain, words) || is_worn(plain, words))
        return -1;
    return offer < 0 && words[length - 1] == 's'
               ? plain_find_offer(plain, words_of("%.*s", length - 1, words).text)
               : offer;
}

/* An offer goes by its number or its name. */
static bool expand_choice(const Typed *typed, const char *words)
{
    Picked number = pick(typed->plain, without_parting(words).text, is_number);
    int counted = *number.word.text ? counted_offer(typed->plain, number.others.text) : -1;
    if (counted >= 0 && !text_same(number.word.text, words_of("%d", counted + 1).text))
        plain_say(typed->plain, "Offers are taken one at a time, and that one is number %d.",
                  counted + 1);
    else if (*number.word.text)
        buffer_printf(typed->script, "choose %s %s", number.word.text,
                      counted < 0 ? number.others.text : "");
    else if (!expand_named_offer(typed, words))
        plain_say(typed->plain, "Which offer? Give its number, or type look to hear them again.");
    return typed->script->length;
}

/* The forge's wizard may be left out, for whoever knows the first spell. */
static bool expand_in_scene(const Typed *typed, const char *line)
{
    const Plain *plain = typed->plain;
    if (is(typed, "choose") || is_number(plain, typed->first))
        return expand_choice(typed, is(typed, "choose") ? typed->rest : line);
    if (is(typed, "use"))
        expand_use(typed);
    if (!is(typed, "forge"))
        return true;
    Picked keeper = pick(plain, typed->rest, is_wizard);
    int owner = party_who_knows(&plain->game->party, plain->content, 0,
                                named(plain->content, KIND_SPELL, keeper.others.text));
    if (*keeper.word.text || owner >= 0)
        buffer_printf(typed->script, "forge %s %s",
                      *keeper.word.text ? keeper.word.text : plain_wizard_id(plain, owner),
                      keeper.others.text);
    return true;
}

/* Whether the word would be understood at some other moment. */
static bool is_command(const Plain *plain, const char *word)
{
    static const char *const own[] = {"go",    "door",  "key", "talk", "rest",
                                      "sneak", "again", "yes", "no",   NULL};
    bool is_known = text_index(direction_words, word) >= 0 || text_index(compass_words, word) >= 0;
    for (Phase phase = PHASE_MAP; phase <= PHASE_OVER; phase++) {
        Buffer meant = {0};
        plain_rephrase(phase, word, &meant);
        is_known |= meant.length &&
                    (text_index(own, meant.bytes) >= 0 || plain_is_script(plain, meant.bytes));
        buffer_free(&meant);
    }
    return is_known;
}

void plain_say_unknown(Plain *plain, const char *word)
{
    static const char *const advice[] = {
        [PHASE_MAP] = "Try explore, look, a direction such as n, or help.",
        [PHASE_BATTLE] = "Type spells for the list, or help.",
        [PHASE_CHOICE] = "Answer first, or type look to hear it again.",
        [PHASE_OVER] = "Type new for another run, or quit."};
    if (plain->game->phase == PHASE_BATTLE && plain_ask_which(plain, word))
        return;
    if (is_command(plain, word)) {
        plain_say(plain, "You cannot use \"%.40s\" just now. %s", word, advice[plain->game->phase]);
        return;
    }
    plain_add(plain, "There is no \"%.40s\" here. ", word);
    FightView view = game_fight(plain->game, plain->content);
    if (plain->game->phase == PHASE_BATTLE) {
        Id spells[WIZARD_MAX_SPELLS];
        Nearest nearest = {.word = word};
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
    char line[LINE_MAX_BYTES + 1], copy[sizeof line], *rest = copy;
    if (takes_names(plain, text))
        plain_write_ids(plain, text, script);
    snprintf(line, sizeof line, "%s", script->length ? script->bytes : text);
    buffer_truncate(script, 0);
    memcpy(copy, line, sizeof copy);
    Typed typed = {plain, word_cut(&rest), .script = script};
    typed.rest = plain_past_fillers(rest);
    if (plain->game->phase != PHASE_BATTLE && (is(&typed, "cast") || is(&typed, "weld"))) {
        plain_say(plain, "There is no battle now.");
        return false;
    }
    if (plain->game->phase == PHASE_CHOICE && is(&typed, "throw") &&
        plain_find_offer(plain, text) < 0) {
        plain_say(plain, "Tokens are thrown only on the map. Choose first, or leave.");
        return false;
    }
    if ((plain->game->phase == PHASE_MAP && !expand_on_map(&typed, line)) ||
        (plain->game->phase == PHASE_BATTLE && !expand_in_battle(&typed, line)) ||
        (plain->game->phase == PHASE_CHOICE && !expand_in_scene(&typed, line)))
        return false;
    if (!script->length && plain_is_script(plain, typed.first))
        buffer_add(script, line);
    if (!script->length && plain_find_offer(plain, text) >= 0)
        buffer_printf(script, "choose %d", plain_find_offer(plain, text) + 1);
    if (!script->length && !expand_named_offer(&typed, line))
        plain_say_unknown(plain, typed.first);
    return script->length;
}
