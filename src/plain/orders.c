/* An order in battle, from its words in any order. */
#include "base/text.h"
#include "battle/order.h"
#include "plain/plain.h"
#include "record/line.h"

#include <stdio.h>

/* The parts of an order, each known by what it is and not by where it stands. */
typedef struct {
    const char *verb, *enemy;
    const char *stray; /* the first word that is none of these, or is one too many */
    Id spell, item, style;
    int wizards[2], wizard_count;
    bool wizard_leads; /* one was named before any spell or item */
} Parts;

static bool take_id(Id *part, const Content *content, Kind kind, const char *word)
{
    Error ignored;
    return !*part && word_to_id(word, content, kind, part, &ignored);
}

static bool take_part(Parts *parts, const Plain *plain, const char *word)
{
    static const char *const verbs[] = {"cast", "weld", "use", "guard", NULL};
    const Content *content = plain->content;
    Buffer meant = {0};
    plain_rephrase(PHASE_BATTLE, word, &meant);
    int verb = text_index(verbs, buffer_text(&meant)), number;
    buffer_free(&meant);
    Id wizard = 0;
    if (verb >= 0 && (!parts->verb || text_same(parts->verb, "cast"))) {
        parts->verb = verbs[verb];
    } else if (word_to_int(word, &number) && !parts->enemy) {
        parts->enemy = word;
    } else if (take_id(&wizard, content, KIND_WIZARD, word)) {
        int place = party_find(&plain->game->party, wizard);
        if (place < 0 || parts->wizard_count == COUNT_OF(parts->wizards))
            return false;
        parts->wizard_leads |= !parts->spell && !parts->item;
        parts->wizards[parts->wizard_count++] = place;
    } else {
        bool wants_item = parts->verb && text_same(parts->verb, "use");
        return take_id(&parts->style, content, KIND_STYLE, word) ||
               (!parts->spell && !parts->item &&
                ((wants_item && take_id(&parts->item, content, KIND_ITEM, word)) ||
                 take_id(&parts->spell, content, KIND_SPELL, word) ||
                 take_id(&parts->item, content, KIND_ITEM, word)));
    }
    return true;
}

static bool is_cast(const Parts *parts, const Content *content)
{
    return parts->spell && !spell_of(content, parts->spell)->weld.count;
}

/* Whether the first wizard named is to act, and is not the target. */
static bool names_actor(const Parts *parts, const FightView *fight)
{
    if (parts->wizard_count != 1 || parts->enemy)
        return parts->wizard_count;
    if (is_cast(parts, fight->content) &&
        !party_knows(fight->party, fight->content, parts->wizards[0], parts->spell))
        return aim_is_hostile(spell_of(fight->content, parts->spell)->ability.aim);
    return parts->wizard_leads ||
           (parts->spell && aim_is_hostile(spell_of(fight->content, parts->spell)->ability.aim));
}

/* A listener may lose track of the turn, so a spell goes to whoever knows it and is free to.
 * NO_UNIT after saying that nobody is. */
static int find_actor(Plain *plain, const Parts *parts, const FightView *fight)
{
    int next = max_int(battle_next_wizard(fight), 0), owner = NO_UNIT;
    for (int wizard = PARTY_SIZE - 1; is_cast(parts, fight->content) && wizard >= 0; wizard--) {
        if (party_knows(fight->party, fight->content, wizard, parts->spell) &&
            (owner == NO_UNIT || battle_awaits(fight, wizard)))
            owner = wizard;
    }
    if (owner == NO_UNIT || battle_awaits(fight, owner))
        return owner == NO_UNIT ? next : owner;
    plain_say(plain, "%s is %s's, and it is %s's turn.",
              content_name(fight->content, KIND_SPELL, parts->spell), unit_words(fight, owner).text,
              unit_words(fight, next).text);
    return NO_UNIT;
}

/* A spell that no free wizard knows stands for what it was forged into, or else for
 * one that has it in its name. */
static Id spell_meant(const Plain *plain, const Parts *parts, const FightView *fight)
{
    const Content *content = fight->content;
    Id heir = 0;
    bool is_known = false;
    for (int wizard = PARTY_SIZE - 1; wizard >= 0; wizard--) {
        bool is_free = battle_awaits(fight, wizard),
             is_named = parts->wizard_count && parts->wizards[0] == wizard;
        bool knows = party_knows(fight->party, content, wizard, parts->spell);
        if (knows && (is_free || is_named))
            return parts->spell;
        is_known |= knows;
        Id own = plain_heir_of(plain, wizard, parts->spell), spells[WIZARD_MAX_SPELLS];
        for (int i = party_spells(fight->party, content, wizard, spells); !own && i-- > 0;) {
            const Spell *spell = spell_of(content, spells[i]);
            if (spell->parents.count &&
                plain_sounds_like(spell->ability.name,
                                  content_name(content, KIND_SPELL, parts->spell)))
                own = spells[i];
        }
        if (own && (is_free || (!heir && !is_known)))
            heir = own;
    }
    return heir ? heir : parts->spell;
}

static const char *verb_of(const Parts *parts, const Content *content)
{
    if (parts->verb && text_same(parts->verb, "guard"))
        return parts->verb;
    if (parts->spell || parts->item)
        return parts->item ? "use" : is_cast(parts, content) ? "cast" : "weld";
    return parts->verb && text_same(parts->verb, "weld") ? parts->verb : NULL;
}

static void add_id(Buffer *script, const Content *content, Kind kind, Id id)
{
    if (id)
        buffer_printf(script, " %s", content_id(content, kind, id));
}

bool plain_expand_order(Plain *plain, const char *ids, Buffer *script)
{
    const Content *content = plain->content;
    FightView fight = game_fight(plain->game, content);
    char copy[LINE_MAX_BYTES + 1], *rest = copy;
    snprintf(copy, sizeof copy, "%s", ids);
    Parts parts = {0};
    for (const char *word; !parts.stray && *(word = word_cut(&rest));)
        parts.stray = take_part(&parts, plain, word) ? NULL : word;
    const char *verb = verb_of(&parts, content);
    if (parts.stray) {
        plain_say_unknown(plain, parts.stray);
        return false;
    }
    if (!verb) {
        plain_say(plain, "Name a spell or an item too. Type spells or items for the lists.");
        return false;
    }
    if (is_cast(&parts, content))
        parts.spell = spell_meant(plain, &parts, &fight);
    bool is_named = names_actor(&parts, &fight);
    int actor = is_named ? parts.wizards[0] : find_actor(plain, &parts, &fight);
    if (actor == NO_UNIT)
        return false;
    buffer_printf(script, "%s %s", verb, plain_wizard_id(plain, actor));
    add_id(script, content, KIND_SPELL, parts.spell);
    add_id(script, content, KIND_ITEM, parts.item);
    add_id(script, content, KIND_STYLE, is_cast(&parts, content) ? parts.style : 0);
    if (parts.wizard_count > is_named)
        buffer_printf(script, " %s", plain_wizard_id(plain, parts.wizards[is_named]));
    if (parts.enemy)
        buffer_printf(script, " %s", parts.enemy);
    return true;
}
