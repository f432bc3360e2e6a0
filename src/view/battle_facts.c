/* A battle as a whole, and each who fights in it. */
#include "view/facts.h"

#include "base/text.h"
#include "battle/describe.h"
#include "battle/order.h"
#include "battle/rack.h"
#include "battle/unit.h"
#include "view/coach.h"
#include "view/forecast.h"
#include "view/words.h"
#include "world/actor.h"

#include <string.h>

enum { FURY_WARNING_ROUNDS = 2, EVASIVE = 20 };

static void add_fury(Facts *facts)
{
    int fury = battle_fury(&facts->fight), first = battle_fury_round(&facts->fight);
    int rounds = first - facts->fight.battle->round;
    fact_number(facts, "fury", fury);
    if (fury) {
        fact_alert(facts, THEME_BAD, "fury adds %d%% to their damage", fury);
        fact_label(facts, "fury +%d%%", fury);
    }
    if (fact_if(facts, "rage", unit_rages(&facts->fight, FIRST_ENEMY))) {
        fact_alert(facts, THEME_BAD,
                   "they rage: their blows pass wards, never miss and spill over");
        fact_label(facts, "rage");
    }
    fact_number(facts, "fury_round", first);
    if (rounds > 0 && rounds <= FURY_WARNING_ROUNDS) {
        fact_say(facts, THEME_WARNING, "fury in %s, when they start to hit harder",
                 count_words(rounds, "round").text);
        fact_label(facts, "fury in %s", count_words(rounds, "round").text);
    }
    fact_explain(
        facts,
        "Fury: from round %d, the enemies hit harder every round, and no spell mends wounds.",
        first);
    if (rules_of(facts->content)->rage)
        fact_explain(facts,
                     "At +%d%% they rage: their blows pass wards, never miss and spill over.",
                     rules_of(facts->content)->rage);
}

const char *first_strike_lost(const Game *game)
{
    if (game->battle.round != 1 || game->battle.opening != OPENING_EVEN || game->foe < 0)
        return NULL;
    const Actor *pack = &game->world.actors[game->foe];
    return pack->is_roused                ? "opening the hoard had roused them"
           : pack->state == STATE_LOST    ? "they were already searching for you"
           : lantern_is_off(&game->world) ? "they had noticed you in the dark"
                                          : "they saw your light and gave chase";
}

static void add_opening(Facts *facts)
{
    const Battle *battle = facts->fight.battle;
    fact_text(facts, "opening", event_spec(EVENT_BATTLE_BEGAN)->details[battle->opening]);
    const char *why = first_strike_lost(facts->game);
    if (why) {
        fact_say(facts, THEME_WARNING, "no first strike: %s", why);
        fact_label(facts, "they saw you");
    }
    if (battle->round != 1 || battle->opening == OPENING_EVEN)
        return;
    bool is_ours = battle->opening == OPENING_AMBUSH;
    fact_say(facts, is_ours ? THEME_GOOD : THEME_BAD,
             is_ours ? "you strike first" : "they strike first");
    fact_label(facts, is_ours ? "first strike!" : "ambushed!");
}

static void add_tokens(Facts *facts, const char *key, const Element *tokens, int most)
{
    fact_list(facts, key);
    for (int i = 0; i < most && tokens[i]; i++)
        fact_text(facts, NULL, element_names[tokens[i]]);
    fact_end(facts);
}

static Words weld_words(const Content *content, Id id)
{
    const Spell *weld = spell_of(content, id);
    return words_of(*weld->text ? "%s (%s)" : "%s", weld->ability.name, weld->text);
}

static void add_other_welds(Facts *facts)
{
    Id welds[RACK_MOST];
    int count = rack_welds(facts->content, facts->fight.battle->rack, welds);
    if (count < 2)
        return;
    fact_list(facts, "other_welds");
    for (int i = 1; i < count; i++) {
        fact_id(facts, NULL, KIND_SPELL, welds[i]);
        fact_mention(facts, "or %s", weld_words(facts->content, welds[i]).text);
        fact_describe(facts, KIND_SPELL, welds[i]);
    }
    fact_end(facts);
}

static void add_rack(Facts *facts)
{
    const Content *content = facts->content;
    const Element *rack = facts->fight.battle->rack;
    Element coming[RACK_MOST];
    battle_coming_rack(&facts->fight, coming);
    bool changes = memcmp(coming, rack, sizeof coming) != 0;
    Id weld = weld_for(content, rack), next = weld_for(content, coming);
    add_tokens(facts, "rack", rack, RACK_MOST);
    if (rack[0])
        fact_mention(facts, "the rack holds %s", token_words(rack, RACK_MOST).text);
    fact_id(facts, "weld", KIND_SPELL, weld);
    if (weld) {
        fact_mention(facts, "you can weld %s", weld_words(content, weld).text);
        fact_describe(facts, KIND_SPELL, weld);
    }
    add_other_welds(facts);
    add_tokens(facts, "coming_rack", coming, RACK_MOST);
    changes &= !coach_hides_rack(facts->game, content);
    if (changes)
        fact_mention(facts, "this round will leave the rack %s",
                     token_words(coming, RACK_MOST).text);
    fact_id(facts, "coming_weld", KIND_SPELL, next);
    if (changes && next) {
        fact_mention(facts, "that will weld %s", weld_words(content, next).text);
        fact_describe(facts, KIND_SPELL, next);
    }
}

static void add_turn_order(Facts *facts)
{
    int units[UNIT_COUNT], count = battle_turn_order(&facts->fight, units);
    fact_list(facts, "turn_order");
    for (int i = 0; i < count; i++)
        fact_unit(facts, NULL, units[i]);
    fact_end(facts);
    for (int i = 0; facts->explained && i < count; i++)
        fact_explain(facts, "%s%s%s",
                     i ? "" : "Turn order: ", unit_words(&facts->fight, units[i]).text,
                     i + 1 < count ? "," : ".");
}

void flee_describe(Buffer *out, const FightView *fight)
{
    Doom doom = flight_doom(fight);
    buffer_printf(out, "Fleeing would cost the party %s life",
                  range_words(battle_flee_cost(fight)).text);
    if (doom.wizards)
        buffer_printf(out, ", and %s", doom_words(fight, doom).text);
    buffer_add(
        out, ": the enemies do what they intend, unanswered, and whoever still stands gets away.");
}

static void add_flight(Facts *facts)
{
    Command flee = {.kind = COMMAND_FLEE};
    bool is_possible = game_check(facts->game, facts->content, &flee).status == STEP_DONE;
    fact_flag(facts, "can_flee", is_possible);
    if (!is_possible) {
        fact_explain(facts, "There is no fleeing from this battle.");
        return;
    }
    if (!facts->skips_previews)
        fact_range(facts, "flee_cost", battle_flee_cost(&facts->fight));
    Buffer text = {0};
    if (facts->explained)
        flee_describe(&text, &facts->fight);
    fact_explain(facts, "%s", buffer_text(&text));
    buffer_free(&text);
}

void facts_of_battle(Facts *facts)
{
    const Battle *battle = facts->fight.battle;
    fact_id(facts, "pack", KIND_PACK, battle->pack);
    Rank rank = battle_rank(&facts->fight);
    fact_text(facts, "rank", rank_names[rank]);
    if (rank != RANK_ORDINARY)
        fact_say(facts, THEME_TITLE, "%s", rank_names[rank]);
    fact_number(facts, "round", battle->round);
    fact_mention(facts, "round %d", battle->round);
    add_opening(facts);
    add_fury(facts);
    if (fact_if(facts, "backward", battle_runs_backward(&facts->fight))) {
        fact_alert(facts, THEME_WARNING, "this round runs backward");
        fact_label(facts, "backward");
    }
    add_rack(facts);
    if (!facts_are_thorough(facts))
        return;
    add_turn_order(facts);
    add_flight(facts);
}

static void add_condition(Facts *facts, int unit, const Condition *condition)
{
    const Status *status = status_of(facts->content, condition->status);
    int rounds = condition->until - facts->fight.battle->round + 1;
    fact_group(facts, NULL);
    fact_id(facts, "id", KIND_STATUS, condition->status);
    fact_number(facts, "rounds", rounds);
    fact_number(facts, "power", condition->power);
    fact_end(facts);
    if (facts->sink)
        return;
    Words power = condition->power ? words_of(" %d", condition->power) : (Words){""};
    bool counts_down = status->traits & (TRAIT_SHIELDS | TRAIT_WARDS | TRAIT_STACKS | TRAIT_BURSTS);
    bool ends = rounds < LASTS_ALL_BATTLE / 2;
    fact_say(facts, status->color, "%s%s%s%s", status->name, power.text, ends ? " for " : "",
             ends ? count_words(rounds, "round").text : "");
    fact_label(facts, "%s%s", status->name, counts_down ? power.text : "");
    fact_brief(facts, "%s%s", status->mark, counts_down ? power.text : "");
    Buffer text = {0};
    if (facts->explained)
        describe_condition_of(&text, &facts->fight, unit, condition, false);
    fact_explain(facts, "%s", buffer_text(&text));
    buffer_free(&text);
}

static void add_life_and_mana(Facts *facts, int index)
{
    const Unit *unit = &facts->fight.battle->units[index];
    int most_life = unit_stat(&facts->fight, index, STAT_LIFE);
    int most_mana = unit_stat(&facts->fight, index, STAT_MANA);
    fact_number(facts, "max_life", most_life);
    fact_number(facts, "life", unit->life);
    fact_mention(facts, unit->life ? "life %d of %d" : "fallen", unit->life, most_life);
    fact_number(facts, "healable_to", unit->ceiling);
    if (unit_is_wizard(index) && unit->life && unit->life < unit->ceiling &&
        unit->ceiling < most_life) {
        fact_mention(facts, "healable to %d", unit->ceiling);
        fact_explain(facts, "Spells heal no higher, because of wounds.");
    }
    fact_number(facts, "max_mana", most_mana);
    fact_number(facts, "mana", unit->mana);
    if (unit_is_wizard(index) && unit->life)
        fact_mention(facts, "mana %d of %d", unit->mana, most_mana);
}

static void add_hot_spells(Facts *facts, int wizard)
{
    const Id *own = facts->fight.party->members[wizard].own;
    fact_list(facts, "hot");
    for (int i = 0; i < TOME_MAX_SPELLS && own[i]; i++) {
        int rounds = spell_hot_rounds(&facts->fight, wizard, own[i]);
        if (!rounds || !unit_stands(facts->fight.battle, wizard))
            continue;
        fact_group(facts, NULL);
        fact_id(facts, "spell", KIND_SPELL, own[i]);
        fact_number(facts, "rounds", rounds);
        fact_end(facts);
        fact_mention(facts, "%s is hot for %s", content_name(facts->content, KIND_SPELL, own[i]),
                     count_words(rounds, "round").text);
    }
    fact_end(facts);
}

void facts_of_unit(Facts *facts, int index)
{
    static const char *const stat_keys[STAT_COUNT] = {
        [STAT_MAGIC] = "magic", "armour", "speed", "evasion"};
    const Unit *unit = &facts->fight.battle->units[index];
    fact_unit(facts, "unit", index);
    fact_id(facts, "id", unit->enemy ? KIND_ENEMY : KIND_WIZARD,
            unit->enemy ? unit->enemy : unit->wizard);
    add_life_and_mana(facts, index);
    for (Stat stat = STAT_MAGIC; stat < STAT_COUNT; stat++)
        fact_number(facts, stat_keys[stat], unit_stat(&facts->fight, index, stat));
    if (!unit_is_wizard(index) && unit->life &&
        unit_stat(&facts->fight, index, STAT_EVASION) >= EVASIVE)
        fact_mention(facts, "evasive");
    fact_id(facts, "familiar", KIND_FAMILIAR, unit->familiar);
    if (unit->familiar) {
        fact_mention(facts, "with %s", content_name(facts->content, KIND_FAMILIAR, unit->familiar));
        fact_describe(facts, KIND_FAMILIAR, unit->familiar);
    }
    if (unit->held[0]) {
        add_tokens(facts, "holds", unit->held, RACK_SIZE);
        fact_say(facts, THEME_WELD, "holds %s", token_words(unit->held, RACK_SIZE).text);
        Words drawn = {""}; /* as the rack draws them */
        for (int i = 0; i < tokens_count(unit->held); i++)
            drawn = words_of("%s(%c)", drawn.text, text_upper(element_names[unit->held[i]][0]));
        fact_brief(facts, "holds %s", drawn.text);
    }
    if (unit_is_wizard(index))
        add_hot_spells(facts, index);
    fact_list(facts, "statuses");
    /* A boss's trick or a doom comes first, where a crowded plate has room for it. */
    for (int is_trick = 1; is_trick >= 0; is_trick--) {
        for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++) {
            Id status = unit->conditions[i].status;
            if (is_trick ==
                (status_of(facts->content, status)->traits & (TRAIT_INNATE | TRAIT_BURSTS) &&
                 !status_is_aftermath(facts->content, status)))
                add_condition(facts, index, &unit->conditions[i]);
        }
    }
    fact_end(facts);
}
