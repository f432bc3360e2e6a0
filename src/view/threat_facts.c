/* The intents that call for an answer, and the answers that the party has. */
#include "view/facts.h"

#include "battle/order.h"
#include "battle/unit.h"
#include "view/forecast.h"
#include "view/threats.h"
#include "view/words.h"

#include <string.h>

/* More would not fit one line of a small screen, and are wearying to hear. */
enum { MOST_NAMED = 3, MOST_LETTERS = 68 };

/* "a fast spell", "guard", "Aurora", "accurate Paralysis", "chill it with Icicle". */
static Words answer_words(const FightView *fight, const Threat *threat, AnswerKind kind)
{
    const Answer *answer = &threat->answers[kind];
    const Order *order = &answer->order;
    const Style *style = style_of(fight->content, order->style);
    if (kind == ANSWER_KILL && order->kind != ORDER_USE)
        return words_of("kill it first");
    /* A move that does no harm shows no victim. */
    if (kind == ANSWER_GUARD && answer->wizard != NO_UNIT && threat->victim == NO_UNIT)
        return words_of("%s's guard", unit_words(fight, answer->wizard).text);
    if (kind == ANSWER_GUARD)
        return words_of(answer->wizard == NO_UNIT ? "all guard" : "guard");
    if (answer->wizard == NO_UNIT)
        return words_of("all hit it hard");
    const Ability *ability = order_ability(fight->content, order);
    /* When a basic spell would do, any would. */
    if (kind == ANSWER_INTERRUPT && style->interrupts &&
        spell_of(fight->content, order->spell)->basic)
        return words_of("a %s spell", style->name);
    Words name = order->style > PLAIN_STYLE ? words_of("%s %s", style->name, ability->name)
                                            : words_of("%s", ability->name);
    /* A basic spell that interrupts in another style may do so in one wizard's hands alone. */
    if (order->kind == ORDER_CAST &&
        (kind == ANSWER_INTERRUPT || !spell_of(fight->content, order->spell)->basic))
        name = words_of("%s's %s", unit_words(fight, answer->wizard).text, name.text);
    if (answer->status)
        return words_of("%s it with %s", status_of(fight->content, answer->status)->mark,
                        name.text);
    return kind == ANSWER_INTERRUPT ? words_of("stop it with %s", name.text) : name;
}

static bool grants_evasion(const Content *content, const Order *order)
{
    const Ability *ability = order_ability(content, order);
    for (int i = 0; ability && i < ability->verbs.count; i++) {
        const Verb *verb = &ability->verbs.items[i];
        if (verb->kind == VERB_GRANT &&
            perks_sum(&status_of(content, verb->subject)->perks, PERK_EVASION, NULL) > 0)
            return true;
    }
    return false;
}

/* " (with luck)", or whatever else is wrong with an answer. */
static Words catch_words(const FightView *fight, AnswerKind kind, int foe, const Answer *answer)
{
    bool takes_luck = answer->catch == CATCH_LUCK;
    bool delays =
        (kind == ANSWER_STUN || kind == ANSWER_INTERRUPT) && intent_will_recur(fight, foe);
    if (answer->wizard != NO_UNIT) {
        Preview preview;
        battle_preview(fight, answer->wizard, &answer->order, &preview);
        int spoiled = orders_spoiled(fight, answer->wizard, &answer->order, &preview);
        if (spoiled)
            return words_of(" (%sspoils %s)", delays ? "delays it, " : "",
                            count_words(spoiled, "order").text);
        takes_luck |= (kind == ANSWER_INTERRUPT && preview.units[foe].may_not_interrupt) ||
                      (kind == ANSWER_WARD && grants_evasion(fight->content, &answer->order)) ||
                      (preview.scattered && !preview_strikes_one(&preview, answer->wizard));
    }
    if (answer->catch == CATCH_OTHERS)
        return (Words){" (not enough alone)"};
    if (delays)
        return (Words){" (only delays it)"};
    if (takes_luck)
        return (Words){" (with luck)"};
    return answer->chance < 100 ? words_of(" (%d%%)", answer->chance) : (Words){""};
}

unsigned threat_name_answers(Buffer *out, const FightView *fight, const Threat *threat)
{
    Id move = fight->battle->units[threat->unit].order.move;
    size_t letters = strlen(content_name(fight->content, KIND_MOVE, move));
    unsigned named = 0;
    Words names[MOST_NAMED];
    int count = 0;
    for (int kind = 0; kind < ANSWER_COUNT && count < MOST_NAMED; kind++) {
        const Answer *answer = &threat->answers[kind];
        if (!answer->exists)
            continue;
        Words words = words_of("%s%s", answer_words(fight, threat, kind).text,
                               catch_words(fight, kind, threat->unit, answer).text);
        size_t longer = letters + (named ? strlen(", ") : 0) + strlen(words.text);
        if (named && longer > MOST_LETTERS)
            continue;
        names[count++] = words;
        letters = longer;
        named |= 1U << kind;
    }
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%s%s", !i ? "" : i + 1 < count ? ", " : " or ", names[i].text);
    return named;
}

static void add_answer(Facts *facts, AnswerKind kind, const Answer *answer)
{
    fact_group(facts, NULL);
    fact_text(facts, "kind", answer_names[kind]);
    if (answer->wizard != NO_UNIT) {
        fact_unit(facts, "wizard", answer->wizard);
        fact_id(facts, "spell", KIND_SPELL, answer->order.spell);
        fact_id(facts, "style", KIND_STYLE, answer->order.style);
        fact_id(facts, "item", KIND_ITEM, answer->order.item);
        fact_number(facts, "chance", answer->chance);
    }
    fact_end(facts);
}

/* `felled` has a bit for each wizard whom it may fell. */
static void add_threat(Facts *facts, const Threat *threat, unsigned felled)
{
    const FightView *fight = &facts->fight;
    Id move = fight->battle->units[threat->unit].order.move;
    const char *name = content_name(facts->content, KIND_MOVE, move);
    Buffer answers = {0};
    fact_group(facts, NULL);
    fact_unit(facts, "unit", threat->unit);
    fact_id(facts, "move", KIND_MOVE, move);
    fact_number(facts, "harm", threat->harm);
    fact_list(facts, "answers");
    for (AnswerKind kind = 0; kind < ANSWER_COUNT; kind++) {
        if (threat->answers[kind].exists)
            add_answer(facts, kind, &threat->answers[kind]);
    }
    fact_end(facts);
    fact_end(facts);
    if (facts_have_words(facts) && threat_name_answers(&answers, fight, threat)) {
        fact_say(facts, THEME_WARNING, "answers to %s from %s: %s", name,
                 unit_words(fight, threat->unit).text, answers.bytes);
        bool is_tight = strlen(name) + answers.length > MOST_LETTERS;
        fact_label(facts, "%s %s: %s", is_tight ? "For" : "Against", name, answers.bytes);
    } else if (facts_have_words(facts) && felled) {
        Words fall = doom_words(fight, (Doom){.wizards = felled});
        fact_say(facts, THEME_WARNING, "no ready answer to %s from %s: %s", name,
                 unit_words(fight, threat->unit).text, fall.text);
        fact_label(facts, "No ready answer to %s: %s", name, fall.text);
    }
    buffer_free(&answers);
}

void facts_of_threats(Facts *facts)
{
    Threat threats[PACK_MAX_MEMBERS];
    Preview previews[UNIT_COUNT] = {0};
    int count = battle_vetted_threats(&facts->fight, threats);
    if (count)
        round_foresee(&facts->fight, previews);
    fact_list(facts, "threats");
    /* Even luck weighs a blow by its chance, and so may rank one that can kill too low. */
    for (int is_deadly = 1; is_deadly >= 0; is_deadly--) {
        for (const Threat *threat = threats; threat < threats + count; threat++) {
            unsigned felled = wizards_felled(&previews[threat->unit]);
            if (is_deadly == (felled != 0))
                add_threat(facts, threat, felled);
        }
    }
    fact_end(facts);
}
