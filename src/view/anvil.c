#include "view/anvil.h"

#include "battle/action.h"
#include "battle/describe.h"
#include "game/anvil.h"
#include "view/words.h"

typedef struct {
    Id status, reaction; /* no reaction: the blow has a bonus on the status */
} Interplay;

static Interplay interplay_of_verbs(const Content *content, const Verb *setup, const Verb *blow)
{
    if (setup->kind != VERB_INFLICT || blow->kind != VERB_DAMAGE)
        return (Interplay){0};
    FOR_EACH_ID (id, content, KIND_REACTION) {
        const Reaction *reaction = reaction_of(content, id);
        if (reaction->status == setup->subject && reaction->element == blow->element)
            return (Interplay){setup->subject, id};
    }
    return (Interplay){blow->subject == setup->subject ? setup->subject : 0, 0};
}

static Interplay interplay_in(const Content *content, Id spell)
{
    Verbs verbs = spell_of(content, spell)->ability.verbs;
    for (int blow = 1; blow < verbs.count; blow++) {
        for (int setup = 0; setup < blow; setup++) {
            Interplay found = interplay_of_verbs(content, &verbs.items[setup], &verbs.items[blow]);
            if (found.status)
                return found;
        }
    }
    return (Interplay){0};
}

const char *forged_interplay(const Content *content, Id spell)
{
    Interplay interplay = interplay_in(content, spell);
    return interplay.reaction ? reaction_of(content, interplay.reaction)->name
           : interplay.status ? status_of(content, interplay.status)->name
                              : NULL;
}

int forging_keeper(const Party *party, const Content *content, Id first, Id second)
{
    int owner = max_int(party_who_knows(party, content, 0, first), 0),
        other = party_who_knows(party, content, 0, second);
    return forging_refusal(party, content, owner, first, second) &&
                   !forging_refusal(party, content, other, first, second)
               ? other
               : owner;
}

void page_forged(const Page *page, const Party *party, int wizard, Id spell)
{
    const Content *content = page->content;
    const Spell *forged = spell_of(content, spell);
    Buffer text = {0};
    int apart = 0;
    FOR_EACH (parent, forged->parents)
        apart += spell_of(content, *parent)->cost;
    Words aside = words_of("%d mana (%d apart); tokens: %s", forged->cost, apart,
                           token_words(forged->tokens.items, forged->tokens.count).text);
    page_add(page, (PageLine){PAGE_TITLE, THEME_GOLD, forged->ability.name, .aside = aside.text});
    if (party_temper(party, content, spell))
        buffer_printf(&text, "Tempered, so %d%% stronger:", party_temper(party, content, spell));
    describe_for(&text, party, content, wizard, KIND_SPELL, spell);
    page_add_taking(page, (PageLine){.kind = PAGE_TEXT}, &text);
    Interplay interplay = interplay_in(content, spell);
    if (!interplay.status)
        return;
    if (interplay.reaction)
        describe_reaction(&text, content, interplay.reaction);
    else
        buffer_printf(&text, "It makes its target %s, and then strikes the harder for that.",
                      status_of(content, interplay.status)->name);
    const char *name = interplay.reaction ? forged_interplay(content, spell) : "Bonus";
    page_add_taking(page, (PageLine){PAGE_ITEM, THEME_WELD, name, .aside = "within the cast"},
                    &text);
}

static void add_forging(void *context, const Command *command)
{
    Facts *facts = context;
    const Content *content = facts->content;
    Party after;
    Id id = anvil_try(facts->game, content, command, &after);
    const Spell *spell = spell_of(content, id);
    Buffer text = {0};
    describe_for(&text, &after, content, command->wizard, KIND_SPELL, id);
    fact_group(facts, NULL);
    fact_unit(facts, "wizard", command->wizard);
    fact_id(facts, "first", KIND_SPELL, command->spell);
    fact_id(facts, "second", KIND_SPELL, command->second);
    fact_text(facts, "name", spell->ability.name);
    fact_text(facts, "text", buffer_text(&text));
    fact_number(facts, "cost", spell->cost);
    fact_flag(facts, "tempered", party_temper(&after, content, id));
    fact_list(facts, "tokens");
    FOR_EACH (token, spell->tokens)
        fact_text(facts, NULL, element_names[*token]);
    fact_end(facts);
    fact_id(facts, "reaction", KIND_REACTION, interplay_in(content, id).reaction);
    fact_end(facts);
    buffer_free(&text);
}

Words damage_words(const Party *party, const Content *content, int wizard, Id spell)
{
    Battle battle = {0};
    battle.units[wizard].wizard = party->members[wizard].wizard;
    const Action action = action_of(&(FightView){&battle, party, content, NULL}, wizard,
                                    &(Order){ORDER_CAST, .spell = spell, .style = PLAIN_STYLE});
    Words sum = {""};
    FOR_EACH (verb, spell_of(content, spell)->ability.verbs) {
        if (verb->kind == VERB_DAMAGE)
            sum = words_of("%s%s%d", sum.text, *sum.text ? " + " : "",
                           verb->times * action_damage(&action, verb));
    }
    return *sum.text ? words_of("%s damage", sum.text) : sum;
}

Words glow_words(const Content *content)
{
    return words_of("Whatever is forged here from a spell that glows is tempered: %d%% stronger.",
                    rules_of(content)->temper);
}

void facts_of_anvil(Facts *facts)
{
    if (anvil_offer(facts->game, facts->content) < 0)
        return;
    fact_list(facts, "glowing");
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        Id glowing = anvil_glowing(facts->game, facts->content, wizard);
        if (glowing)
            fact_id(facts, NULL, KIND_SPELL, glowing);
    }
    fact_end(facts);
    if (facts->skips_previews)
        return;
    fact_list(facts, "forgings");
    forgings_list(&facts->game->party, facts->content, add_forging, facts);
    fact_end(facts);
}
