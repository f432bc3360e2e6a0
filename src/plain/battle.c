/* A battle in words: who stands, what the enemies mean to do, and the rack. */
#include "base/text.h"
#include "battle/describe.h"
#include "battle/order.h"
#include "battle/unit.h"
#include "plain/plain.h"
#include "view/coach.h"
#include "view/forecast.h"

#include <string.h>

/* With its space, or 0: statuses of one family are told as "parrying fast and triple". */
static size_t shared_first_word(const char *one, const char *other)
{
    size_t length = strcspn(one, " ") + 1;
    return one[length - 1] && strncmp(one, other, length) == 0 ? length : 0;
}

/* In brief, its life and only what the screens would spell out. */
static void add_health(Plain *plain, int unit, bool in_full)
{
    Facts facts = facts_brief(plain->game, plain->content);
    const Unit *state = &plain->game->battle.units[unit];
    facts_of_unit(&facts, unit);
    if (!in_full)
        plain_add(plain,
                  !state->life           ? " has fallen"
                  : unit_is_wizard(unit) ? " %d"
                                         : ", life %d",
                  state->life);
    const char *last = "";
    FOR_EACH_OWN (fact, facts_all(&facts)) {
        const char *words = in_full ? fact->phrase : fact->label;
        if (!words)
            continue;
        size_t shared = fact->type == FACT_GROUP ? shared_first_word(last, words) : 0;
        plain_add(plain, shared ? " and %s" : ", %s", words + shared);
        last = words;
    }
    facts_free(&facts);
}

static void tell_enemy(Plain *plain, const FightView *fight, int unit, bool in_full)
{
    const Unit *state = &fight->battle->units[unit];
    const Ability *ability = order_ability(plain->content, &state->order);
    plain_add(plain, "%d: %s", unit - FIRST_ENEMY + 1, unit_creature(plain->content, state)->name);
    add_health(plain, unit, in_full);
    if (!unit_will_act(fight, unit)) {
        plain_say(plain, ". Will do nothing.");
        return;
    }
    plain_add(plain, ". %s%s", ability->timing == TIMING_WIND_UP ? "Winding up " : "",
              ability->name);
    plain_add_preview(plain, fight, unit, &state->order, in_full);
    plain_end_line(plain);
}

/* One of a family stands for the rest. */
static bool is_explained(const Plain *plain, const char *status)
{
    for (int i = 0; i < PLAIN_MAX_DESCRIBED && plain->explained[i]; i++) {
        if (shared_first_word(content_name(plain->content, KIND_STATUS, plain->explained[i]),
                              status))
            return true;
    }
    return false;
}

/* Each status that somebody bears is explained the first time. */
static void explain_new_statuses(Plain *plain, const FightView *fight)
{
    const Battle *battle = fight->battle;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        const Condition *conditions = battle->units[unit].conditions;
        for (int i = 0;
             unit_stands(battle, unit) && i < UNIT_MAX_CONDITIONS && conditions[i].status; i++) {
            const char *name = content_name(plain->content, KIND_STATUS, conditions[i].status);
            if (is_explained(plain, name) || !ids_add(IDS(plain->explained), conditions[i].status))
                continue;
            plain_add(plain, "%s:", name);
            describe_condition_of(&plain->line, fight, unit, &conditions[i], true);
            plain_end_line(plain);
        }
    }
}

static bool shares_its_move(const Battle *battle, int unit)
{
    for (int other = FIRST_ENEMY; other < UNIT_COUNT; other++) {
        if (other != unit && unit_stands(battle, other) &&
            battle->units[other].order.move == battle->units[unit].order.move)
            return true;
    }
    return false;
}

static void tell_answers(Plain *plain, const Fact *threat)
{
    plain_add(plain, "%s", threat->phrase);
    if (plain_has_heard(plain, "answers", TIMES_TO_LEARN) &&
        !shares_its_move(&plain->game->battle, facts_inside(threat).items->number))
        plain_abridge(plain, 0, threat->label);
    plain_say(plain, ".");
}

/* Unasked, only the worst is answered, and not twice running in the same words. */
static void tell_threats(Plain *plain, bool in_full)
{
    Facts threats = facts_brief(plain->game, plain->content);
    facts_of_threats(&threats);
    FOR_EACH (fact, threats) {
        if (!fact->label)
            continue;
        if (!plain_is_unchanged(&plain->told_threat, fact->phrase) || in_full)
            tell_answers(plain, fact);
        if (!in_full)
            break;
    }
    facts_free(&threats);
}

/* What is left of the battle's facts once they are familiar. */
static void abridge_battle(Plain *plain, const Facts *facts)
{
    static const struct {
        const char *key, *opening, *brief;
    } openings[] = {{"rack", "the rack holds", "Rack:"},
                    {"weld", "you can weld", "Weld:"},
                    {"coming_rack", "this round will leave the rack", "Next rack:"},
                    {"coming_weld", "that will weld", "Next weld:"}};
    const char *line = buffer_text(&plain->line);
    FOR_EACH (fact, *facts) {
        const char *at = fact->phrase ? strcasestr(line, fact->phrase) : NULL;
        if (!at)
            continue;
        size_t from = (size_t)(at - line), to = from + strlen(fact->phrase);
        const char *key = fact->key ? fact->key : "", *gloss = strchr(fact->phrase, '(');
        if (text_same(key, "rank") && facts->fight.battle->round > 1)
            plain_abridge_between(plain, from, to + strlen(". "), "");
        if (text_same(key, "fury_round") && plain_has_heard(plain, key, TIMES_TO_LEARN))
            plain_abridge_between(plain, from + strlen(fact->label), to, "");
        if (gloss && plain_has_heard(plain, gloss, TIMES_TO_LEARN))
            plain_abridge_between(plain, to - strlen(gloss) - 1, to, "");
        for (int i = 0; i < COUNT_OF(openings); i++) {
            if (text_same(key, openings[i].key) &&
                strstr(fact->phrase, openings[i].opening) == fact->phrase &&
                plain_has_heard(plain, key, TIMES_TO_LEARN))
                plain_abridge_between(plain, from, from + strlen(openings[i].opening),
                                      openings[i].brief);
        }
    }
}

/* Explained, it is long, and so comes after those who fight. */
static void tell_battle(Plain *plain, bool in_full)
{
    Facts facts = (in_full ? facts_explained : facts_brief)(plain->game, plain->content);
    facts_of_battle(&facts);
    plain_add_facts(plain, &facts);
    abridge_battle(plain, &facts);
    facts_free(&facts);
    plain_end_line(plain);
}

static void add_brief_health(Plain *plain, int wizard)
{
    add_health(plain, wizard, false);
}

/* A battle's first round has everybody. */
static void tell_party(Plain *plain, bool in_full)
{
    if (in_full || plain->game->battle.round <= 1)
        memset(plain->told_health, 0, sizeof plain->told_health);
    if (!in_full)
        plain_tell_each_life(plain, add_brief_health, "; ");
    for (int wizard = 0; in_full && wizard < PARTY_SIZE; wizard++) {
        plain_add(plain, "%s", plain_wizard_name(plain, wizard));
        add_health(plain, wizard, true);
        plain_add(plain, ". ");
    }
    plain_end_line(plain);
}

void plain_tell_round(Plain *plain, bool in_full)
{
    const FightView fight = game_fight(plain->game, plain->content);
    plain->told_doom = (Doom){0};
    if (!in_full)
        tell_battle(plain, false);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        if (unit_stands(fight.battle, unit))
            tell_enemy(plain, &fight, unit, in_full);
    }
    tell_threats(plain, in_full);
    tell_party(plain, in_full);
    explain_new_statuses(plain, &fight);
    if (in_full)
        tell_battle(plain, true);
    for (int wizard = 0; in_full && wizard < FIRST_ENEMY; wizard++) {
        if (fight.battle->units[wizard].order.kind != ORDER_NONE)
            plain_add_order(plain, wizard, &fight.battle->units[wizard].order, "will");
        plain_end_line(plain);
    }
}

/* The first style in which an attack is struck back least, as by a parry; 0 if it would only heal
 * its target. */
static Id safest_style(const Plain *plain, int wizard, Id spell)
{
    FightView fight = game_fight(plain->game, plain->content);
    Id best = 0;
    int least = INT32_MAX;
    FOR_EACH_ID (style, plain->content, KIND_STYLE) {
        Order order = {ORDER_CAST, spell, style, .target = NO_UNIT};
        if (!least || battle_check_order(&fight, wizard, &order))
            continue;
        Preview preview;
        battle_preview(&fight, wizard, &order, &preview);
        Aim aim = order_ability(plain->content, &order)->aim;
        int recoil = preview.units[wizard].total.high;
        if (recoil < least && preview.stopped != ODDS_SURELY &&
            !preview_at_aim(&preview, aim, wizard, order.target).drinks) {
            best = style;
            least = recoil;
        }
    }
    return best;
}

void plain_add_welds_in_reach(Plain *plain, int wizard)
{
    Id spells[WIZARD_MAX_SPELLS], told = 0;
    int count = party_spells(&plain->game->party, plain->content, wizard, spells);
    for (int i = 0; i < count && spell_of(plain->content, spells[i])->basic; i++) {
        Id style = safest_style(plain, wizard, spells[i]);
        Order order = {ORDER_CAST, spells[i], style, .target = NO_UNIT};
        Id weld = style ? plain_weld_after(plain, wizard, order) : 0;
        if (!weld || weld == told)
            continue;
        plain_add(plain, told ? "; " : "Cast ");
        if (style != PLAIN_STYLE)
            plain_add(plain, "%s ", style_of(plain->content, style)->name);
        plain_add(plain, told ? "%s for %s" : "%s to set up %s",
                  element_names[spell_of(plain->content, spells[i])->ability.element],
                  content_name(plain->content, KIND_SPELL, weld));
        told = weld;
    }
    plain_add(plain, told ? ". " : "");
}

/* As it would be typed. */
static Words order_words(const FightView *fight, const Order *order)
{
    const Ability *ability = order_ability(fight->content, order);
    if (order->kind == ORDER_WELD && order->spell != weld_for(fight->content, fight->battle->rack))
        return words_of("%s", ability->name);
    if (order->kind != ORDER_CAST)
        return words_of(ability ? "weld" : "guard");
    Words words = words_of("%s", ability->name);
    if (order->style != PLAIN_STYLE)
        words = words_of("%s %s", words.text, style_of(fight->content, order->style)->name);
    if (aim_is_single(ability->aim))
        words = words_of("%s %s", words.text, unit_words(fight, order->target).text);
    return words;
}

/* Within a round it is said again only when it changes, and so its end must be said too. */
static void add_doom(Plain *plain, const FightView *fight)
{
    Doom doom = round_doom(fight), told = plain->told_doom;
    plain->told_doom = doom;
    size_t from = plain->line.length;
    if (doom.wizards)
        plain_add(plain, "As things stand, %s. ", doom_words(fight, doom).text);
    else if (told.wizards)
        plain_add(plain, "Now nobody is due to fall. ");
    if (doom.wizards == told.wizards && doom.is_sure == told.is_sure)
        plain_abridge(plain, from, "");
}

void plain_tell_whose_turn(Plain *plain)
{
    FightView fight = game_fight(plain->game, plain->content);
    int wizard = battle_next_wizard(&fight);
    if (wizard == NO_UNIT)
        return;
    add_doom(plain, &fight);
    plain_add(plain, "%s", plain_wizard_name(plain, wizard));
    plain_add_waning(plain, "'s turn, with ", ", ");
    plain_add(plain, "%d mana. ", fight.battle->units[wizard].mana);
    size_t length = plain->line.length;
    if (*pack_of(plain->content, fight.battle->pack)->lesson && plain->welds_told < TIMES_TO_LEARN)
        plain_add_welds_in_reach(plain, wizard);
    if (plain->line.length > length && ++plain->welds_told == TIMES_TO_LEARN)
        plain_add(plain, "From now on, type spells to hear that. ");
    if (!plain->has_fought || *pack_of(plain->content, fight.battle->pack)->lesson) {
        Drafter drafter = {plain->game, plain->content, .memory = &plain->orders};
        Coaching coaching = coach_wizard(&drafter, wizard);
        Words example = order_words(&fight, &coaching.draft.order);
        if (*coaching.tip)
            plain_add(plain, "%s Type: %s. ", coaching.tip, example.text);
        else if (!plain->has_fought)
            plain_add(plain, "Type a spell, and a style and target if you like, as in: %s. ",
                      example.text);
    }
    plain_say(plain, plain->has_fought ? "" : "Type spells for the list, or help.");
    plain->has_fought = true;
}

void plain_add_order(Plain *plain, int wizard, const Order *order, const char *mood)
{
    FightView fight = game_fight(plain->game, plain->content);
    const Ability *ability = order_ability(plain->content, order);
    size_t start = plain->line.length;
    plain_add(plain, "%s %s ", unit_words(&fight, wizard).text, mood);
    if (!ability) {
        plain_add(plain, "guard. ");
        return;
    }
    plain_add(plain, order->kind == ORDER_WELD  ? "weld "
                     : order->kind == ORDER_USE ? "use the "
                                                : "cast ");
    /* Whose it is goes without saying only if nobody was passed over. */
    FightView before = game_fight(&plain->session->before, plain->content);
    if (fight.battle->units[wizard].order.kind && plain->session->before.phase == PHASE_BATTLE &&
        wizard == battle_next_wizard(&before) && plain_has_heard(plain, "order", TIMES_TO_LEARN))
        plain_abridge(plain, start, "");
    if (order->kind == ORDER_CAST && order->style != PLAIN_STYLE)
        plain_add(plain, "%s ", style_of(plain->content, order->style)->name);
    plain_add(plain, "%s", ability->name);
    plain_add_preview(plain, &fight, wizard, order, false);
}

/* It fells the same wizards, and hurts none half as much again. */
static bool is_much_the_same(const Preview *old, const Preview *new)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        const UnitPreview *was = &old->units[wizard], *is = &new->units[wizard];
        if (was->may_kill != is->may_kill || 2 * is->total.high > 3 * was->total.high)
            return false;
    }
    return true;
}

void plain_add_changed_intents(Plain *plain, const Battle *before, const Battle *after)
{
    const FightView was = plain_fight_as(plain, before), is = plain_fight_as(plain, after);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        const Order *intent = &after->units[unit].order;
        if (!unit_will_act(&is, unit) || !unit_will_act(&was, unit))
            continue;
        Preview old, new;
        battle_preview(&was, unit, &before->units[unit].order, &old);
        battle_preview(&is, unit, intent, &new);
        /* An order's own forecast has told of what it stops. */
        if (new.stopped == ODDS_SURELY ||
            (old.stopped != ODDS_SURELY && old.target == new.target &&is_much_the_same(&old, &new)))
            continue;
        Order aimed = *intent;
        aimed.target = new.target == NO_UNIT ? aimed.target : new.target;
        plain_add(plain, "%s", order_ability(plain->content, intent)->name);
        if (shares_its_move(after, unit))
            plain_add(plain, " from %s", unit_words(&is, unit).text);
        plain_add(plain, " is now on %s: ",
                  preview_is_either_or(&new, order_ability(plain->content, intent)->aim, unit)
                      ? "one wizard or another"
                      : aim_words(&is, unit, &aimed).text);
        plain_add_gist(plain, &is, unit, intent, &new);
        plain_add_hidden_blow(plain, &is, unit, &new);
    }
}
