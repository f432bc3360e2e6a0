/* What orders and intents would do, in words, by the same rules that will play them. */
#include "battle/preview.h"
#include "base/text.h"
#include "battle/describe.h"
#include "battle/order.h"
#include "battle/unit.h"
#include "plain/plain.h"
#include "view/forecast.h"
#include "view/hidden_blow.h"

#include <string.h>

/* One order's preview, and what need not be said of it. */
typedef struct {
    Plain *plain;
    const FightView *fight;
    int unit;
    const Order *order;
    bool in_full;
    int said_target, said_chance; /* by the head of a list; the second is 0 outside one */
    Preview preview;
    int shared_chance; /* of all whom it strikes, which is then said once; or 0 */
} Telling;

static void write_effect(Buffer *out, const Telling *telling, UnitPreview on)
{
    bool is_intent = !unit_is_wizard(telling->unit);
    if (on.chance == telling->said_chance || on.chance == telling->shared_chance ||
        (is_intent && !telling->in_full && on.chance >= NEARLY_SURE_PERCENT))
        on.chance = 100;
    else if (on.hits && on.chance == 100 && telling->said_chance && telling->said_chance < 100)
        buffer_add(out, "sure to hit");
    effect_write(out, telling->plain->game, telling->plain->content, &on);
}

/* A bare amount is soon understood, unless another number would follow it. */
static void abridge_damage(Plain *plain, size_t from)
{
    const char *line = plain->line.bytes, *word = strstr(line + from, " damage");
    const char *rest = word ? word + strlen(" damage") : NULL;
    if (word && text_is_digit(word[-1]) &&
        (!*rest || *rest == ',' || strstr(rest, " in ") == rest) &&
        plain_has_heard(plain, "damage", TIMES_TO_LEARN * UNIT_COUNT))
        plain_abridge_between(plain, (size_t)(word - line), (size_t)(rest - line), "");
}

/* "For" keeps an enemy's number from running into an amount. */
static void add_effect(Plain *plain, const Buffer *effect)
{
    size_t digits = strspn(effect->bytes, "0123456789");
    plain_add(plain, "%s%s", digits && effect->bytes[digits] != '%' ? " for " : ": ",
              effect->bytes);
    abridge_damage(plain, plain->line.length - effect->length);
}

/* What a blow brings on its user's own head, from thorns or a blast, must not sound like its aim.
 */
static bool is_recoil(const Telling *telling, int unit)
{
    const UnitPreview *on = &telling->preview.units[unit];
    return unit == telling->unit && !telling->in_full && !on->heals &&
           (on->hits || !unit_is_wizard(unit)) &&
           aim_is_hostile(order_ability(telling->plain->content, telling->order)->aim);
}

static void add_recoil(const Telling *telling)
{
    const UnitPreview *on = &telling->preview.units[telling->unit];
    if (!on->hits || !is_recoil(telling, telling->unit))
        return;
    if (on->kills)
        plain_add(telling->plain,
                  unit_is_wizard(telling->unit) ? "Warning: it is struck back, and fells %s. "
                                                : "That fells %s too. ",
                  unit_words(telling->fight, telling->unit).text);
    else if (on->total.high || on->damage.high)
        plain_add(telling->plain, "%s takes %s back. ",
                  unit_words(telling->fight, telling->unit).text,
                  range_words(on->total.high ? on->total : on->damage).text);
}

static bool is_worth_telling(const Telling *telling, int unit)
{
    return preview_touches(&telling->preview.units[unit]) &&
           unit_is_listed(telling->fight->battle, unit) && !is_recoil(telling, unit);
}

static bool is_either_or(const Telling *telling)
{
    return preview_is_either_or(&telling->preview,
                                order_ability(telling->plain->content, telling->order)->aim,
                                telling->unit);
}

/* Whether it takes the blow itself in its target's stead, and not only a splash of it. */
static bool is_struck_instead(const Telling *telling, int unit)
{
    const UnitPreview *on = &telling->preview.units[unit];
    return is_either_or(telling) && unit != telling->order->target && on->hits &&
           unit_is_wizard(unit) != unit_is_wizard(telling->unit) &&
           (!on->splash.high || on->splash.low != on->damage.low ||
            on->splash.high != on->damage.high);
}

static void add_names(const Telling *telling, const int *units, int count, bool only_one)
{
    if (!only_one && count == PARTY_SIZE && unit_is_wizard(units[count - 1])) {
        plain_add(telling->plain, "the party");
        return;
    }
    for (int n = 0; n < count; n++)
        plain_add(telling->plain, "%s%s", only_one && n ? " or " : list_joint(n, count),
                  units[n] == telling->unit && !unit_is_wizard(units[n])
                      ? "itself"
                      : unit_words(telling->fight, units[n]).text);
}

/* The target comes first. Units to whom the same would happen are named together. */
static void add_every_effect(const Telling *telling, Range units, int groups)
{
    Plain *plain = telling->plain;
    Buffer effects[UNIT_COUNT] = {{0}};
    for (int unit = units.low; unit <= units.high; unit++) {
        if (is_worth_telling(telling, unit))
            write_effect(&effects[unit], telling, telling->preview.units[unit]);
    }
    int first = unit_is_wizard(telling->unit) || is_either_or(telling) ? telling->order->target
                                                                       : telling->preview.target;
    first = first != NO_UNIT ? first : unit_side(telling->unit, false).low;
    for (int i = -1; i < UNIT_COUNT; i++) {
        int unit = i < 0 ? first : i, alike[UNIT_COUNT], count = 0;
        for (int other = 0; effects[unit].length && other < UNIT_COUNT; other++) {
            if (strcmp(effects[unit].bytes, buffer_text(&effects[other])) == 0)
                alike[count++] = other;
        }
        if (!count)
            continue;
        if (count == 1 && unit == telling->said_target && !groups++) {
            plain_add(plain, ": %s", effects[unit].bytes);
        } else {
            bool is_instead = is_struck_instead(telling, alike[count - 1]) ||
                              is_struck_instead(telling, alike[0]);
            const char *joint = is_instead ? "; or else" : ";";
            plain_add(plain, "%s on ", groups++ ? joint : telling->said_chance ? "," : "");
            add_names(telling, alike, count, is_instead);
            add_effect(plain, &effects[unit]);
        }
        while (count-- > 0)
            buffer_truncate(&effects[alike[count]], 0);
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        buffer_free(&effects[unit]);
}

/* "0 to 35" would not say that one foe has a ward and the rest take 35. */
static bool falls_unevenly(const Telling *telling)
{
    Range side = unit_side(telling->unit, false);
    int weakest = INT32_MAX, hardest = 0;
    for (int unit = side.low; unit <= side.high; unit++) {
        const UnitPreview *on = &telling->preview.units[unit];
        if (!on->hits)
            continue;
        weakest = min_int(weakest, on->damage.high);
        hardest = max_int(hardest, on->damage.high);
    }
    return !telling->preview.scattered && weakest < hardest / 2;
}

/* A blow to a whole side as one range, and whom it fells. */
static void add_summed_effect(const Telling *telling)
{
    const Preview *preview = &telling->preview;
    UnitPreview sum = preview_at_aim(preview, AIM_ENEMIES, telling->unit, NO_UNIT);
    sum = effect_without_overkill(sum);
    sum.kills = sum.may_kill = sum.falls_first = false;
    Buffer effect = {0};
    write_effect(&effect, telling, sum);
    plain_add(telling->plain, "%s on %s", telling->said_chance ? "," : "",
              !preview->scattered ? aim_words(telling->fight, telling->unit, telling->order).text
              : unit_is_wizard(telling->unit) ? "random foes"
                                              : "random wizards");
    if (effect.length)
        add_effect(telling->plain, &effect);
    buffer_free(&effect);
    plain_add_felled(telling->plain, telling->fight, telling->unit, preview, false);
}

/* The foes that a wizard's order only hurts in passing are summed, if there are several. */
static void add_brief_effects(const Telling *telling, int groups)
{
    Telling rest = *telling;
    Preview pooled = {0};
    Range sum = {0};
    int count = 0;
    bool has_target = false, interrupts = false;
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        UnitPreview *on = &rest.preview.units[unit];
        if (unit == telling->order->target || unit == telling->preview.target) {
            has_target = true;
        } else if (is_worth_telling(telling, unit) && on->hits && !on->drinks &&
                   !is_struck_instead(telling, unit)) {
            Range total = effect_without_overkill(*on).total;
            sum = (Range){sum.low + total.low, sum.high + total.high};
            interrupts |= on->interrupts && !on->may_not_interrupt;
            count++;
            pooled.units[unit] = *on;
            *on = (UnitPreview){0};
        }
    }
    size_t before = telling->plain->line.length;
    add_every_effect(count > 1 ? &rest : telling, (Range){0, UNIT_COUNT - 1}, groups);
    if (count <= 1)
        return;
    plain_add(telling->plain, "%s on %d %s for %s damage in all%s",
              groups || telling->plain->line.length > before ? ";" : "", count,
              has_target ? "others" : "foes", range_words(sum).text,
              interrupts ? ", interrupts" : "");
    plain_add_felled(telling->plain, telling->fight, telling->unit, &pooled, false);
}

/* What each ally gains in mana goes by what it lacked, and would keep them from being told as one.
 */
static void drop_side_mana(Preview *preview)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        preview->units[wizard].mana = min_int(preview->units[wizard].mana, 0);
}

/* Why a blow would touch nobody. */
static const char *futility_of(const Telling *telling)
{
    Range side = unit_side(telling->unit, false);
    for (int unit = side.low; unit <= side.high; unit++) {
        if (unit_stands(telling->fight->battle, unit) && !telling->preview.units[unit].falls_first)
            return "harmless";
    }
    return unit_is_wizard(telling->unit) ? "not needed, as the fight ends first"
                                         : "due after the last wizard falls";
}

static int chance_in_common(const Preview *preview)
{
    int chance = 0, struck = 0;
    for (const UnitPreview *on = preview->units; on < preview->units + UNIT_COUNT; on++) {
        if (!on->chance || on->chance == 100)
            continue;
        if (struck++ && on->chance != chance)
            return 0;
        chance = on->chance;
    }
    return struck > 1 ? chance : 0;
}

static bool changes_life(const Preview *preview)
{
    bool changes = false;
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        changes |= preview->units[unit].hits || preview->units[unit].heals;
    return changes;
}

/* A status alone would not say what its spell is for, so the first list describes that. */
static bool wants_describing(const Telling *telling)
{
    return telling->said_chance && !changes_life(&telling->preview) &&
           ids_add(IDS(telling->plain->described), telling->order->spell);
}

/* Why it lands on others than it was aimed at. */
static void add_earlier_falls(const Telling *telling, Aim aim)
{
    const Preview *preview = &telling->preview;
    int target = telling->order->target, standing = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        standing += unit_stands(telling->fight->battle, wizard);
    if (!unit_is_wizard(telling->unit)) {
        if (aim == AIM_ENEMIES && standing > 1 && preview_strikes_one(preview, telling->unit))
            plain_add(telling->plain, "It is aimed at the whole party. ");
    } else if (aim == AIM_ENEMY && target != NO_UNIT && !telling->said_chance &&
               preview->units[target].falls_first && !preview_touches(&preview->units[target]) &&
               changes_life(preview)) {
        plain_add(telling->plain, "%s will have fallen by then. ",
                  unit_words(telling->fight, target).text);
    }
}

void plain_add_hidden_blow(Plain *plain, const FightView *fight, int unit, const Preview *preview)
{
    size_t before = plain->line.length;
    hidden_blow_describe(&plain->line, fight, unit, preview);
    plain_add(plain, plain->line.length > before ? " " : "");
}

/* That of a style is always the same. */
static void abridge_timing(const Telling *telling)
{
    Plain *plain = telling->plain;
    Timing timing = style_of(plain->content, telling->order->style)->timing;
    if (telling->order->kind == ORDER_CAST && timing != TIMING_USUAL &&
        !battle_runs_backward(telling->fight))
        plain_abridge_if_heard(plain, timing == TIMING_FIRST ? "Acts first." : "Acts last.");
}

static void tell(Telling *telling)
{
    Plain *plain = telling->plain;
    Preview *preview = &telling->preview;
    const Ability *ability = order_ability(plain->content, telling->order);
    Aim aim = ability->aim;
    battle_preview(telling->fight, telling->unit, telling->order, preview);
    if (!telling->in_full)
        preview_drop_riders(preview, telling->unit, ability);
    bool is_brief_order = !telling->in_full && unit_is_wizard(telling->unit);
    if (is_brief_order && telling->order->kind == ORDER_WELD && aim_is_hostile(aim))
        drop_side_mana(preview);
    size_t before = plain->line.length;
    telling->shared_chance = telling->in_full ? chance_in_common(preview) : 0;
    bool describes = wants_describing(telling);
    int target = telling->order->target;
    /* What a charm does on the side must not sound like all that a boon does. */
    bool is_unseen_boon = aim == AIM_ALLY && target != NO_UNIT && !telling->said_chance &&
                          !preview_touches(&preview->units[target]);
    bool is_sweep = (aim == AIM_ENEMIES || preview->scattered) && !telling->in_full &&
                    changes_life(preview) && !preview_strikes_one(preview, telling->unit);
    if (is_sweep && falls_unevenly(telling)) {
        add_every_effect(telling, (Range){0, UNIT_COUNT - 1}, 0);
    } else if (is_sweep) {
        add_summed_effect(telling);
        add_every_effect(telling, unit_side(telling->unit, true), 1);
        preview->scattered = 0; /* "random" has said it */
    } else if (!describes) {
        if (is_unseen_boon)
            plain_add(plain, " on %s", unit_words(telling->fight, target).text);
        if (is_brief_order)
            add_brief_effects(telling, is_unseen_boon);
        else
            add_every_effect(telling, (Range){0, UNIT_COUNT - 1}, is_unseen_boon);
    }
    if (plain->line.length == before && !describes && preview->stopped != ODDS_SURELY &&
        aim_is_hostile(aim) && verbs_include(ability->verbs, VERB_DAMAGE))
        plain_add(plain, " on %s: %s",
                  aim_words(telling->fight, telling->unit, telling->order).text,
                  futility_of(telling));
    bool is_told = (plain->line.length > before && !is_unseen_boon) ||
                   (ability->verbs.count == 1 && ability->verbs.items->kind == VERB_SUMMON);
    if (plain->line.bytes[plain->line.length - 1] == ',')
        plain_unsay(plain, plain->line.length - 1);
    plain_add(plain, ". ");
    add_earlier_falls(telling, aim);
    add_recoil(telling);
    plain_add_hidden_blow(plain, telling->fight, telling->unit, preview);
    if (telling->shared_chance)
        plain_add(plain, "%d%% to hit. ", telling->shared_chance);
    if (!is_told && preview->stopped != ODDS_SURELY && (describes || !telling->said_chance)) {
        size_t from = plain->line.length;
        describe_order(&plain->line, telling->fight, telling->unit, telling->order);
        plain_abridge_if_heard(plain, plain->line.bytes + from);
        plain_add(plain, " ");
    }
    Facts facts = (telling->in_full ? facts_explained : facts_brief)(plain->game, plain->content);
    facts.fight = *telling->fight;
    facts_of_forecast(&facts, telling->unit, telling->order, preview);
    plain_add_facts(plain, &facts);
    facts_free(&facts);
    abridge_timing(telling);
}

void plain_add_preview(Plain *plain, const FightView *fight, int unit, const Order *order,
                       bool in_full)
{
    tell(&(Telling){plain, fight, unit, order, in_full, .said_target = NO_UNIT});
}

void plain_add_listed_preview(Plain *plain, const FightView *fight, int wizard, const Order *order,
                              int target, int chance)
{
    tell(&(Telling){plain, fight, wizard, order, .said_target = target, chance});
}
