/* What an order or an intent would do, in words. */
#include "view/facts.h"

#include "battle/order.h"
#include "battle/unit.h"
#include "view/forecast.h"
#include "view/words.h"

#include <stdlib.h>
#include <string.h>

static void word_damage(Facts *facts, UnitPreview on)
{
    if (!facts_have_words(facts))
        return;
    Words times = on.least_hits ? range_words((Range){min_int(on.least_hits, on.hits), on.hits})
                                : words_of("up to %d", on.hits);
    if (on.hits > 1 && on.total.high)
        fact_mention(facts, "%s damage in %s hits", range_words(on.total).text, times.text);
    else
        fact_mention(facts, on.hits > 1 ? "%s damage %s times" : "%s damage",
                     range_words(on.damage).text, times.text);
}

static void add_amounts(Facts *facts, const UnitPreview *on)
{
    if (on->hits) {
        fact_number(facts, "hits", on->hits);
        fact_number(facts, "least_hits", on->least_hits);
        fact_range(facts, "damage", on->damage);
        if (!facts->sink && (on->damage.high || !on->soaked))
            word_damage(facts, effect_without_overkill(*on));
    }
    if (on->total.high)
        fact_range(facts, "total", on->total);
    if (on->heals) {
        fact_number(facts, "heals", on->heals);
        fact_range(facts, "healing", on->healing);
        if (!facts->sink && (on->hits || !on->drinks))
            fact_mention(facts, on->heals > 1 ? "%s healing up to %d times" : "%s healing",
                         range_words(on->healing).text, on->heals);
    }
    if (fact_if(facts, "held_back", on->held_back)) {
        fact_say(facts, THEME_WARNING,
                 on->heals ? "all that spells can mend"
                           : "no use, since spells cannot heal old wounds");
        fact_label(facts, on->heals ? "the rest is wounds" : "cannot heal old wounds");
        fact_brief(facts, on->heals ? "(wounds)" : "+0 (wounds)");
    }
    fact_number(facts, "chance", on->chance);
    if (on->chance && on->chance < 100)
        fact_mention(facts, "%d%% to hit", on->chance);
}

static void tell_feat(Facts *facts, Rgb color, const char *feat, bool is_unsure)
{
    if (!is_unsure) {
        fact_alert(facts, color, "%s", feat);
        return;
    }
    fact_say(facts, color, "with luck %s", feat);
    fact_label(facts, "%s?", feat);
}

/* What decides a fight. What a kill makes moot goes unsaid. */
static void add_feats(Facts *facts, const UnitPreview *on)
{
    bool is_likely = on->kills && on->kill_chance >= LIKELY_PERCENT;
    if (fact_if(facts, "falls_first", on->falls_first)) {
        fact_say(facts, THEME_WARNING, "falls first");
        fact_brief(facts, "gone");
    }
    if (fact_if(facts, "out_of_reach", on->out_of_reach)) {
        fact_alert(facts, THEME_WARNING, on->chance ? "may be out of reach" : "out of reach");
        fact_brief(facts, on->chance ? "may be gone" : "gone!");
    }
    if (fact_if(facts, "drinks", on->drinks)) {
        const char *whom = on->life ? " it" : ""; /* a wizard is no "it" */
        fact_alert(facts, THEME_WARNING, on->hits ? "partly heals%s" : "only heals%s", whom);
        fact_brief(facts, on->hits ? "part heals!" : "heals%s!", whom);
    }
    if (fact_if(facts, "kills", on->kills) && is_likely && !on->falls_first)
        fact_alert(facts, THEME_BAD, on->spares_target ? "kills another" : "kills");
    if (fact_if(facts, "interrupts", on->interrupts) && !is_likely)
        tell_feat(facts, THEME_WARNING, "interrupts", on->may_not_interrupt);
    if (on->steadied_by && !on->interrupts && !is_likely) {
        const char *name = status_of(facts->content, on->steadied_by)->name;
        fact_alert(facts, THEME_WARNING, "cannot interrupt, since it is %s", name);
        fact_label(facts, "no interrupt: %s", name);
        fact_brief(facts, "too %s", name);
    }
    if (on->reaction) {
        fact_id(facts, "reaction", KIND_REACTION, on->reaction);
        tell_feat(facts, THEME_WELD, reaction_of(facts->content, on->reaction)->name,
                  on->may_not_react);
    }
    if (fact_if(facts, "breaks", on->breaks) && !on->kills)
        tell_feat(facts, THEME_WARNING, "breaks guard", on->may_not_break);
    if (fact_if(facts, "may_kill", on->may_kill) && !is_likely && !on->falls_first)
        fact_say(facts, THEME_BAD, on->spares_target ? "may kill another" : "may kill");
    if (fact_if(facts, "revives", on->revives)) {
        fact_alert(facts, THEME_GOOD, "revives with %d life", on->revival);
        fact_brief(facts, "up at %d", on->revival);
    }
}

static void word_gain(Facts *facts, const StatusPreview *gain)
{
    const Status *status = status_of(facts->content, gain->status);
    if (!gain->chance && !(status->traits & TRAIT_HARMFUL))
        return;
    if (!gain->chance) {
        fact_say(facts, THEME_DIM, "resists being %s", status->name);
        fact_label(facts, "resists");
        return;
    }
    if (gain->chance < 100)
        fact_say(facts, status->color, "%s %d%%", status->name, gain->chance);
    else if (gain->is_unsure)
        tell_feat(facts, status->color, status->name, true);
    else if (status->traits & (TRAIT_SHIELDS | TRAIT_WARDS))
        fact_say(facts, status->color, "%s %d", status->name, gain->power);
    else if (status->traits & TRAIT_BURSTS) {
        fact_say(facts, status->color, "%s to take %d in %s", status->name, gain->power,
                 count_words(gain->rounds, "round").text);
        fact_label(facts, "%s to take %d", status->name, gain->power);
    } else if (gain->rounds > 1 && gain->rounds < LASTS_ALL_BATTLE) {
        fact_say(facts, status->color, "%s for %d rounds", status->name, gain->rounds);
        fact_label(facts, "%s for %d", status->name, gain->rounds);
    } else
        fact_say(facts, status->color, "%s", status->name);
    /* The mark of one such as "parrying fast" tells it from its kin, but not what it is. */
    const char *space = strchr(status->name, ' ');
    Words brief = space && !(status->traits & TRAIT_HARMFUL)
                      ? words_of("%.*s", (int)(space - status->name), status->name)
                      : words_of("%s", status->mark);
    fact_brief(facts, "%s%s", brief.text,
               (gain->chance < 100 ? gain->chance < LIKELY_PERCENT : gain->is_unsure) ? "?" : "");
}

void facts_of_effect(Facts *facts, const UnitPreview *on)
{
    add_amounts(facts, on);
    add_feats(facts, on);
    if (on->soaked) {
        fact_number(facts, "soaked", on->soaked);
        fact_say(facts, THEME_MANA, "%d off the shield", on->soaked);
        fact_brief(facts, "shield -%d", on->soaked);
    }
    if (fact_if(facts, "wears_ward", on->hits && !on->damage.high && !on->soaked)) {
        fact_say(facts, THEME_MANA, "wears a ward down");
        fact_brief(facts, "ward");
    }
    if (on->splash.high) {
        fact_range(facts, "splash", on->splash);
        if (!on->kills && on->hits == 1 &&
            (on->splash.low != on->damage.low || on->splash.high != on->damage.high)) {
            fact_say(facts, THEME_TEXT, "and %s splash damage", range_words(on->splash).text);
            fact_label(facts, "and %s more", range_words(on->splash).text);
            fact_brief(facts, on->splash.low == on->splash.high ? "and %d" : "and %d-%d",
                       on->splash.low, on->splash.high);
        }
    }
    bool is_passing = false;
    fact_list(facts, "statuses");
    for (const StatusPreview *gain = on->statuses; gain < on->statuses + on->status_count; gain++) {
        fact_group(facts, NULL);
        fact_id(facts, "id", KIND_STATUS, gain->status);
        fact_number(facts, "rounds", gain->rounds);
        fact_number(facts, "power", gain->power);
        fact_number(facts, "chance", gain->chance);
        fact_end(facts);
        /* One that it gives and then uses up is no news either way. */
        is_passing |= gain->status == on->removed;
        if (!on->kills && gain->status != on->removed)
            word_gain(facts, gain);
    }
    fact_end(facts);
    if (on->mana) {
        fact_number(facts, "mana", on->mana);
        fact_say(facts, THEME_MANA, "%s %d mana", on->mana > 0 ? "gains" : "loses", abs(on->mana));
        fact_label(facts, "%+dmp", on->mana);
    }
    if (fact_if(facts, "removes", on->removed) && !is_passing && !on->reaction && !on->breaks &&
        !on->kills) {
        const Status *status = status_of(facts->content, on->removed);
        fact_say(facts, THEME_TEXT, "no longer %s", status->name);
        fact_brief(facts, "-%s", status->mark);
    }
    if (on->lessened && on->lessened != on->removed && !on->kills) {
        const Status *status = status_of(facts->content, on->lessened);
        fact_id(facts, "lessens", KIND_STATUS, on->lessened);
        fact_say(facts, THEME_TEXT, "less %s", status->name);
        fact_brief(facts, "-%s", status->mark);
    }
}

void effect_write(Buffer *out, const Game *game, const Content *content, const UnitPreview *on)
{
    Facts facts = facts_brief(game, content);
    facts_of_effect(&facts, on);
    facts_write_phrases(out, facts_all(&facts), ", ");
    facts_free(&facts);
}

static void add_summons(Facts *facts, const Ability *ability)
{
    FOR_EACH (verb, ability->verbs) {
        if (!fact_if(facts, "summons", verb->kind == VERB_SUMMON))
            continue;
        fact_say(facts, THEME_WARNING, "calls for help: %s",
                 content_name(facts->content, KIND_ENEMY, verb->subject));
        fact_label(facts, "calls help");
        return;
    }
}

/* What bends the rack, or turns a blow aside. */
static void add_tricks(Facts *facts, int unit, const Order *order, const Preview *preview)
{
    const Ability *ability = order_ability(facts->content, order);
    if (!ability)
        return;
    int spoiled = orders_spoiled(&facts->fight, unit, order, preview);
    if (fact_if(facts, "spoils_orders", spoiled))
        fact_alert(facts, THEME_BAD, "spoils %s", count_words(spoiled, "order").text);
    if (fact_if(facts, "snatches", verbs_include(ability->verbs, VERB_SNATCH))) {
        fact_say(facts, THEME_WELD, "takes a token");
        fact_brief(facts, "-1 token");
    }
    if (fact_if(facts, "meddles",
                !unit_is_wizard(unit) && verbs_include(ability->verbs, VERB_TOKEN)))
        fact_say(facts, THEME_WELD, "adds tokens");
    if (fact_if(facts, "follows", ability->follows)) {
        fact_mention(facts, "goes for whoever hits hardest");
    }
    if (ability->aim == AIM_ENEMY && unit_is_wizard(unit) &&
        preview_is_diverted(preview, order->target)) {
        fact_unit(facts, "taken_by", preview->target);
        fact_say(facts, THEME_WARNING, "%s steps in",
                 unit_words(&facts->fight, preview->target).text);
        const Unit *cover = &facts->fight.battle->units[preview->target];
        fact_label(facts, "hits %s", short_name(unit_creature(facts->content, cover)->name));
        fact_brief(facts, "covered");
    }
}

void facts_of_forecast(Facts *facts, int unit, const Order *order, const Preview *preview)
{
    const Ability *ability = order_ability(facts->content, order);
    Timing timing = order_timing(facts->content, order);
    if (preview->stopped) {
        bool is_sure = preview->stopped == ODDS_SURELY;
        fact_text(facts, "stopped", is_sure ? "surely" : "maybe");
        if (is_sure)
            fact_alert(facts, unit_is_wizard(unit) ? THEME_BAD : THEME_GOOD, "will not get to act");
        else
            fact_say(facts, THEME_WARNING, "may not get to act");
        fact_label(facts, is_sure ? "stopped first!" : "may be stopped");
        fact_brief(facts, is_sure ? "stopped!" : "stopped?");
        if (is_sure && !unit_is_wizard(unit) && !preview->units[unit].falls_first &&
            intent_will_recur(&facts->fight, unit)) {
            fact_say(facts, THEME_WARNING, "will not get to act, but will try it again");
            fact_label(facts, "only delayed");
            fact_brief(facts, "delayed");
        }
    }
    if (fact_if(facts, "rough", preview->is_rough))
        fact_mention(facts, "roughly, since luck has too many ways to go");
    for (int place = FIRST_ENEMY; place < UNIT_COUNT; place++) {
        Id newcomer = preview->units[place].newcomer;
        if (newcomer && preview_touches(&preview->units[place]) && unit_is_wizard(unit)) {
            fact_id(facts, "reaches_newcomer", KIND_ENEMY, newcomer);
            fact_say(facts, THEME_TEXT, "reaches the new %s",
                     content_name(facts->content, KIND_ENEMY, newcomer));
            fact_brief(facts, "hits a new foe");
            break;
        }
    }
    if (ability)
        add_summons(facts, ability);
    if (ability && fact_if(facts, "steals", verbs_include(ability->verbs, VERB_STEAL)))
        fact_say(facts, THEME_GOLD, "steals");
    add_tricks(facts, unit, order, preview);
    if (preview->scattered) {
        fact_number(facts, "scattered", preview->scattered);
        if (!preview_strikes_one(preview, unit))
            fact_mention(facts,
                         preview->scattered == 1 ? "it strikes only one of them, at random"
                                                 : "its %d hits are shared out",
                         preview->scattered);
    }
    fact_text(facts, "timing", timing_names[timing]);
    if (timing == TIMING_FIRST || timing == TIMING_LAST)
        fact_say(facts, THEME_DIM, "acts %s",
                 (timing == TIMING_FIRST) != (ability && battle_runs_backward(&facts->fight))
                     ? "first"
                     : "last");
    if (unit_is_wizard(unit)) {
        fact_number(facts, "cost", preview->cost);
        fact_text(facts, "token", element_names[preview->token]);
        fact_list(facts, "tokens");
        FOR_EACH (token,
                  spell_of(facts->content, order->kind == ORDER_CAST ? order->spell : 0)->tokens)
            fact_text(facts, NULL, element_names[*token]);
        fact_end(facts);
    }
}
