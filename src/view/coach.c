#include "view/coach.h"

#include "base/text.h"
#include "battle/order.h"
#include "battle/unit.h"
#include "game/message.h"
#include "view/defaults.h"
#include "view/forecast.h"

PRINTF_LIKE(3) static bool suggest(Coaching *coaching, Draft draft, const char *format, ...)
{
    coaching->draft = draft;
    FORMAT_INTO(coaching->tip, format);
    return true;
}

static bool suggest_weld(Coaching *coaching, const Drafter *drafter)
{
    Order order = {ORDER_WELD, .target = NO_UNIT};
    Draft weld = draft_of_order(drafter, coaching->draft.wizard, order);
    return !weld.refusal &&
           suggest(coaching, weld, "Three spells left three tokens. Weld them into %s: it is free!",
                   order_ability(drafter->content, &weld.order)->name);
}

static bool is_in_hand(const Battle *battle, int enemy)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        const Order *given = &battle->units[wizard].order;
        if (given->kind != ORDER_NONE && given->target == enemy)
            return true;
    }
    return false;
}

/* The default spell in a style, at an enemy; false when it cannot be. */
static bool recast(const Drafter *drafter, Draft *draft, Id style, int enemy)
{
    Order order = {ORDER_CAST, draft->order.spell, style, .target = enemy};
    *draft = draft_of_order(drafter, draft->wizard, order);
    return !draft->refusal && draft->order.target == enemy;
}

/* Only with a status that can be seen already, and not one that an ally may bring about. */
static bool suggest_reaction(Coaching *coaching, const Drafter *drafter, int enemy)
{
    const Content *content = drafter->content;
    const Unit *unit = &drafter->game->battle.units[enemy];
    Draft draft = coaching->draft;
    if (!recast(drafter, &draft, PLAIN_STYLE, enemy))
        return false;
    UnitPreview on = draft_outcome(drafter, &draft);
    const Reaction *reaction = reaction_of(content, on.reaction);
    return on.reaction && on.chance >= LIKELY_PERCENT && unit_condition(unit, reaction->status) &&
           suggest(coaching, draft, "%s is %s. Hit that with %s for a reaction: %s!",
                   unit_creature(content, unit)->name, status_of(content, reaction->status)->name,
                   element_names[reaction->element], reaction->name);
}

static bool suggest_style(Coaching *coaching, const Drafter *drafter, int enemy)
{
    const Content *content = drafter->content;
    const char *name = unit_creature(content, &drafter->game->battle.units[enemy])->name;
    Draft draft = coaching->draft;
    if (is_in_hand(&drafter->game->battle, enemy) || !recast(drafter, &draft, PLAIN_STYLE, enemy))
        return false;
    UnitPreview plain = draft_outcome(drafter, &draft);
    FOR_EACH_ID (id, content, KIND_STYLE) {
        const Style *style = style_of(content, id);
        if (!recast(drafter, &draft, id, enemy))
            continue;
        UnitPreview on = draft_outcome(drafter, &draft);
        if (style->interrupts && on.interrupts)
            return suggest(coaching, draft, "%s is winding up. Cast in the %s style to stop it.",
                           name, style->name);
        if (style->breaks && on.breaks)
            return suggest(coaching, draft, "%s has a guard. Cast in the %s style to break it.",
                           name, style->name);
        if (style->casts > 1 && plain.hits && !plain.total.high && on.total.high)
            return suggest(coaching, draft, "%s%s ward counts hits. Cast in the %s style for %d.",
                           name, possessive_of(name), style->name, on.hits);
        if (style->sure && plain.hits && plain.chance < LIKELY_PERCENT)
            return suggest(coaching, draft, "%s dodges. Cast in the %s style, which cannot miss.",
                           name, style->name);
    }
    return false;
}

Coaching coach_wizard(const Drafter *drafter, int wizard)
{
    Coaching coaching = {draft_default(drafter, wizard), ""};
    const Game *game = drafter->game;
    const Pack *pack = pack_of(drafter->content, game->battle.pack);
    if (!*pack->lesson || pack->problem)
        return coaching;
    /* Each idea is shown once: a weld until one is made in each bout, and the rest in a first
     * round. */
    if ((game->tally.welds < game->tally.battles && suggest_weld(&coaching, drafter)) ||
        game->battle.round > 1 || coaching.draft.order.kind != ORDER_CAST)
        return coaching;
    for (int enemy = FIRST_ENEMY; enemy < UNIT_COUNT; enemy++) {
        if (suggest_reaction(&coaching, drafter, enemy))
            return coaching;
    }
    for (int enemy = FIRST_ENEMY; enemy < UNIT_COUNT; enemy++) {
        if (suggest_style(&coaching, drafter, enemy))
            return coaching;
    }
    if (game->tally.battles > 1)
        suggest(&coaching, coaching.draft, "With no trick to answer, the %s style saves mana.",
                style_of(drafter->content, PLAIN_STYLE)->name);
    return coaching;
}

bool coach_hides_rack(const Game *game, const Content *content)
{
    const Pack *pack = pack_of(content, game->battle.pack);
    return pack_is_bout(pack) && !pack->problem && game->tally.battles == 1 &&
           game->battle.round == 1 && !game->battle.rack[0];
}
