#include "view/draft.h"

#include "battle/order.h"
#include "battle/rack.h"
#include "game/orders.h"
#include "view/forecast.h"

Command draft_command(const Draft *draft)
{
    return command_of_order(draft->wizard, &draft->order);
}

/* Has the rules fill in the order and judge it. A target that will not do gives way to the enemy
 * last aimed at, and that to the rules' own choice. */
static Draft settle(const Drafter *drafter, int wizard, int source, Order order)
{
    FightView view = game_fight(drafter->game, drafter->content);
    Draft draft = {wizard, source, order, .refusal = NULL};
    if (source == FROM_FLEE) {
        Command flee = draft_command(&draft);
        draft.refusal = game_check(drafter->game, drafter->content, &flee).refusal;
        return draft;
    }
    draft.order.target = NO_UNIT;
    draft.refusal = battle_check_order(&view, wizard, &draft.order);
    const Ability *ability = order_ability(drafter->content, &draft.order);
    if (ability && draft.refusal)
        draft.order.target = order_default_target(&view, wizard, ability);
    if (!ability || !aim_is_single(ability->aim))
        return draft;
    if (order.target != NO_UNIT && order_may_target(&view, wizard, ability, order.target))
        draft.order.target = order.target;
    else if (ability->aim == AIM_ENEMY &&
             order_may_target(&view, wizard, ability, drafter->memory->focus))
        draft.order.target = drafter->memory->focus;
    return draft;
}

static int source_spells(const Drafter *drafter, int wizard, int source,
                         Id spells[WIZARD_MAX_SPELLS])
{
    const Content *content = drafter->content;
    int count = 0;
    if (source < FROM_BASICS) {
        count = party_tome_spells(&drafter->game->party, content, wizard, source, spells);
    } else if (source == FROM_BASICS) {
        int known = party_spells(&drafter->game->party, content, wizard, spells);
        while (count < min_int(known, BASIC_MAX_SPELLS) && spell_of(content, spells[count])->basic)
            count++;
    }
    return count;
}

static int source_of(const Drafter *drafter, int wizard, const Order *order)
{
    if (order->kind == ORDER_USE)
        return FROM_ITEMS;
    if (order->kind != ORDER_CAST)
        return order->kind == ORDER_WELD ? FROM_WELD : FROM_GUARD;
    for (int source = 0; source < FROM_BASICS; source++) {
        Id spells[WIZARD_MAX_SPELLS];
        for (int i = source_spells(drafter, wizard, source, spells) - 1; i >= 0; i--) {
            if (spells[i] == order->spell)
                return source;
        }
    }
    return FROM_BASICS;
}

Draft draft_of_order(const Drafter *drafter, int wizard, Order order)
{
    return settle(drafter, wizard, source_of(drafter, wizard, &order), order);
}

Draft draft_aimed(const Drafter *drafter, Draft draft, int target)
{
    if (target < FIRST_ENEMY)
        return draft;
    draft.order.target = target;
    return settle(drafter, draft.wizard, draft.source, draft.order);
}

UnitPreview draft_forecast(const Drafter *drafter, const Draft *draft, Preview *preview)
{
    FightView view = game_fight(drafter->game, drafter->content);
    const Ability *ability = order_ability(drafter->content, &draft->order);
    *preview = (Preview){0};
    if (!ability || (draft->refusal && draft->order.kind != ORDER_CAST))
        return (UnitPreview){0};
    if (drafter->forecaster)
        forecaster_preview(drafter->forecaster, &draft->order, preview);
    else
        battle_preview(&view, draft->wizard, &draft->order, preview);
    return preview_at_aim(preview, ability->aim, draft->wizard, draft->order.target);
}

UnitPreview draft_outcome(const Drafter *drafter, const Draft *draft)
{
    Preview preview;
    return draft_forecast(drafter, draft, &preview);
}

static int opening_rank(const Drafter *drafter, const Draft *draft)
{
    UnitPreview on = draft_outcome(drafter, draft);
    return on.interrupts || on.breaks ? 2 : on.reaction != 0;
}

Draft draft_answering(const Drafter *drafter, Draft draft)
{
    int best = max_int(opening_rank(drafter, &draft), draft_outcome(drafter, &draft).kills);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT && draft.order.target >= FIRST_ENEMY; unit++) {
        Draft other = draft_aimed(drafter, draft, unit);
        int rank = other.order.target == unit ? opening_rank(drafter, &other) : 0;
        if (rank > best) {
            best = rank;
            draft = other;
        }
    }
    return draft;
}

static Order cast(Id spell, Id style, int target)
{
    return (Order){.kind = ORDER_CAST, .spell = spell, .style = style, .target = target};
}

/* In the style that it was last cast in, if that can be paid for. */
static Draft with_spell(const Drafter *drafter, int wizard, int source, Id spell, int target)
{
    const Order *last = &drafter->memory->last_cast[wizard];
    Id style = last->spell == spell ? last->style : PLAIN_STYLE;
    Draft draft = settle(drafter, wizard, source, cast(spell, style, target));
    return draft.refusal ? settle(drafter, wizard, source, cast(spell, PLAIN_STYLE, target))
                         : draft;
}

static void add(DraftOptions *options, Draft draft, bool chosen)
{
    if (chosen)
        options->chosen = options->count;
    options->items[options->count++] = draft;
}

int draft_welds(const Drafter *drafter, const Draft *draft, Id welds[RACK_MOST])
{
    if (draft->source != FROM_WELD || draft->refusal)
        return 0;
    int count = rack_welds(drafter->content, drafter->game->battle.rack, welds);
    return count > 1 ? count : 0;
}

static void list_spells(const Drafter *drafter, const Draft *draft, DraftOptions *options)
{
    Id spells[WIZARD_MAX_SPELLS];
    int count = source_spells(drafter, draft->wizard, draft->source, spells);
    for (int i = 0; i < count; i++)
        add(options, with_spell(drafter, draft->wizard, draft->source, spells[i], NO_UNIT),
            spells[i] == draft->order.spell);
    Id welds[RACK_MOST];
    count = draft_welds(drafter, draft, welds);
    for (int i = 0; i < count; i++) {
        Order weld = {ORDER_WELD, welds[i], .target = NO_UNIT};
        add(options, settle(drafter, draft->wizard, FROM_WELD, weld),
            weld.spell == draft->order.spell);
    }
    const Stack *stacks = drafter->game->party.items;
    for (int i = 0; draft->source == FROM_ITEMS && i < PARTY_MAX_ITEMS && stacks[i].item; i++) {
        Order use = {.kind = ORDER_USE, .item = stacks[i].item, .target = NO_UNIT};
        add(options, settle(drafter, draft->wizard, FROM_ITEMS, use),
            use.item == draft->order.item);
    }
}

/* Adds nothing for a tome that the wizard lacks, or an empty bag. */
static void add_source(const Drafter *drafter, const Draft *draft, int source,
                       DraftOptions *options)
{
    int wizard = draft->wizard;
    if (source >= FROM_WELD) {
        Order order = {.target = NO_UNIT};
        if (source != FROM_FLEE)
            order.kind = source == FROM_WELD ? ORDER_WELD : ORDER_GUARD;
        Draft only = settle(drafter, wizard, source, order);
        if (source != FROM_FLEE || !only.refusal)
            add(options, only, source == draft->source);
        return;
    }
    DraftOptions inside = {0};
    Draft remembered = {wizard, source, drafter->memory->last_cast[wizard], .refusal = NULL};
    list_spells(drafter, &remembered, &inside);
    int best = inside.chosen;
    for (int i = 0; i < inside.count && inside.items[best].refusal; i++)
        best = i;
    if (inside.count)
        add(options, inside.items[best], source == draft->source);
}

void draft_options(const Drafter *drafter, const Draft *draft, DraftStep step,
                   DraftOptions *options)
{
    FightView view = game_fight(drafter->game, drafter->content);
    const Ability *ability = order_ability(drafter->content, &draft->order);
    options->count = options->chosen = 0;
    if (step == DRAFT_SOURCE) {
        /* The weld comes before the bag, so that many tomes do not push it out of sight. */
        static const int others[] = {FROM_WELD, FROM_ITEMS, FROM_GUARD, FROM_FLEE};
        for (int source = 0; source <= FROM_BASICS; source++)
            add_source(drafter, draft, source, options);
        for (int i = 0; i < COUNT_OF(others); i++)
            add_source(drafter, draft, others[i], options);
    } else if (step == DRAFT_SPELL) {
        list_spells(drafter, draft, options);
    } else if (step == DRAFT_STYLE && draft->order.kind == ORDER_CAST) {
        FOR_EACH_ID (style, drafter->content, KIND_STYLE) {
            Order order = cast(draft->order.spell, style, draft->order.target);
            add(options, settle(drafter, draft->wizard, draft->source, order),
                style == draft->order.style);
        }
    } else if (step == DRAFT_TARGET && ability && aim_is_single(ability->aim)) {
        for (int unit = 0; unit < UNIT_COUNT; unit++) {
            Draft aimed = *draft;
            aimed.order.target = unit;
            if (order_may_target(&view, draft->wizard, ability, unit))
                add(options, aimed, unit == draft->order.target);
        }
    }
    if (options->count && options->items[options->chosen].source == draft->source)
        options->items[options->chosen] = *draft;
}

DraftStep draft_next_step(const Drafter *drafter, const Draft *draft, DraftStep step, int direction)
{
    for (step += direction; step != DRAFT_SOURCE && step != DRAFT_DONE; step += direction) {
        DraftOptions options;
        draft_options(drafter, draft, step, &options);
        /* Opening the bag must never spend what is in it, and a tome's keys are always the same. */
        if (options.count > 1 || (step == DRAFT_SPELL && options.count))
            break;
    }
    return step;
}

void draft_remember(DraftMemory *memory, const Content *content, const Draft *draft)
{
    const Ability *ability = order_ability(content, &draft->order);
    memory->last[draft->wizard] = draft->order;
    if (draft->order.kind == ORDER_CAST)
        memory->last_cast[draft->wizard] = draft->order;
    const Spell *spell = spell_of(content, draft->order.spell);
    if (draft->order.kind == ORDER_CAST && aim_is_hostile(ability->aim) && !spell->basic &&
        !spell->parents.count && verbs_include(ability->verbs, VERB_DAMAGE))
        memory->last_attack[draft->wizard] = draft->order;
    if (ability && ability->aim == AIM_ENEMY)
        memory->focus = draft->order.target;
}

void draft_forget_battle(DraftMemory *memory)
{
    memory->focus = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        memory->last[wizard] = (Order){.target = NO_UNIT};
        memory->last_cast[wizard].style = memory->last_attack[wizard].style = PLAIN_STYLE;
    }
}
