/* Every fact of states from whole runs must be told by the JSON, by plain play and by the screens.
 * Each is asked as a player would ask it, so a new fact is checked with no change here. */
#include "base/text.h"
#include "battle/order.h"
#include "plain/plain.h"
#include "record/json.h"
#include "record/observation.h"
#include "support/check.h"
#include "support/data.h"
#include "support/runs.h"
#include "support/seat.h"
#include "view/choice.h"
#include "view/forecast.h"

#include <stdio.h>

enum { WIDTH = 200, HEIGHT = 60, MOST_COMMANDS = 2500 };

/* What the three said of one state. */
typedef struct {
    Session *session;
    Seat seat;
    Buffer json, said;
    Plain plain;
    int facts;
} Hearing;

static bool starts_with_word(const char *text, const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (text_lower(text[i]) != text_lower(word[i]))
            return false;
    }
    return true;
}

/* Screens wrap and box their text, so the words need only come in order, and close together. */
static bool holds_words(const char *text, const char *words, size_t most_gap)
{
    words += strspn(words, " ");
    size_t length = strcspn(words, " ");
    for (size_t gap = 0; length && text[gap] && gap <= most_gap; gap++) {
        if (starts_with_word(text + gap, words, length) &&
            holds_words(text + gap + length, words + length, (size_t)4 * WIDTH))
            return true;
    }
    return !length;
}

static void assert_told(const char *teller, const char *text, const char *words)
{
    if (words && !holds_words(text, words, SIZE_MAX))
        fail_msg("%s does not tell \"%s\":\n%s", teller, words, text);
}

static void assert_in_json(const Hearing *hearing, const Fact *fact)
{
    Buffer member = {0};
    if (fact->type == FACT_NUMBER)
        json_int(&member, fact->key, fact->number);
    else if (fact->type == FACT_FLAG)
        json_flag(&member, fact->key, fact->number);
    else if (fact->type == FACT_PAIR)
        json_pair(&member, fact->key, fact->number, fact->second);
    else
        json_key(&member, fact->key);
    assert_contains(hearing->json.bytes, buffer_text(&member));
    buffer_free(&member);
}

/* `glance` is the screen as it stands, and `closer` after the player has asked for more. */
static void check(Hearing *hearing, FactSpan facts, const char *glance, const char *closer)
{
    FOR_EACH_OWN (fact, facts) {
        hearing->facts++;
        assert_in_json(hearing, fact);
        assert_told("plain play", hearing->said.bytes, fact->phrase);
        assert_told("plain play", hearing->said.bytes, fact->about);
        if (fact->label && glance && !holds_words(glance, fact->label, SIZE_MAX))
            assert_told("the screen", glance, fact->brief);
        if (closer) {
            assert_told("the screen", closer, fact->phrase);
            assert_told("the screen", closer, fact->about);
        }
    }
}

static void check_subject(Hearing *hearing, void (*subject)(Facts *facts), const char *glance)
{
    Facts facts = facts_explained(hearing->plain.game, hearing->plain.content);
    subject(&facts);
    check(hearing, facts_all(&facts), glance, screen_text(hearing->seat.app));
    facts_free(&facts);
}

/* A fighter with more statuses than its plate has room for shows a count of the rest. */
static void check_unit(Hearing *hearing, int unit, const char *glance)
{
    const Game *game = hearing->plain.game;
    Facts facts = facts_explained(game, hearing->plain.content);
    plain_about(&hearing->plain,
                unit_is_wizard(unit)
                    ? content_id(facts.content, KIND_WIZARD, game->party.members[unit].wizard)
                    : words_of("%d", unit - FIRST_ENEMY + 1).text);
    facts_of_unit(&facts, unit);
    bool is_crowded = game->battle.units[unit].conditions[1].status;
    check(hearing, facts_all(&facts), is_crowded ? NULL : glance, screen_text(hearing->seat.app));
    facts_free(&facts);
}

static void check_intent(Hearing *hearing, int enemy)
{
    Facts facts = facts_explained(hearing->plain.game, hearing->plain.content);
    const Unit *unit = &facts.game->battle.units[enemy];
    if (!order_ability(facts.content, &unit->order) || unit_trait(facts.content, unit, TRAIT_SKIPS))
        return;
    Preview preview;
    battle_preview(&facts.fight, enemy, &unit->order, &preview);
    facts_of_forecast(&facts, enemy, &unit->order, &preview);
    for (int other = 0; other < UNIT_COUNT; other++) {
        if (preview_touches(&preview.units[other]) && unit_is_listed(facts.fight.battle, other))
            facts_of_effect(&facts, &preview.units[other]);
    }
    check(hearing, facts_all(&facts), NULL, screen_text(hearing->seat.app));
    facts_free(&facts);
}

/* The inspector lists the enemies, the wizards, and last the battle. */
static void check_battle(Hearing *hearing, const char *glance)
{
    App *app = hearing->seat.app;
    screen_press(app, 'x');
    screen_press(app, INPUT_HOME);
    for (int i = 0; i < UNIT_COUNT; i++) {
        int unit = (FIRST_ENEMY + i) % UNIT_COUNT;
        bool is_enemy = !unit_is_wizard(unit);
        if (is_enemy && !unit_stands(&hearing->plain.game->battle, unit))
            continue;
        check_unit(hearing, unit, glance);
        if (is_enemy)
            check_intent(hearing, unit);
        screen_press(app, INPUT_DOWN);
    }
    screen_press(app, INPUT_END);
    check_subject(hearing, facts_of_battle, glance);
    check_subject(hearing, facts_of_threats, NULL);
    screen_press(app, INPUT_ESCAPE);
}

/* Tab takes the cursor from one cell to the next, in the order of the things. */
static void check_things(Hearing *hearing)
{
    App *app = hearing->seat.app;
    Facts facts = facts_explained(hearing->plain.game, hearing->plain.content);
    const Fact *things[LOOK_MAX_THINGS];
    int count = look_things(&facts, things);
    screen_press(app, 'x');
    for (int i = 0; i < count; i++) {
        bool shares_cell = false;
        for (int earlier = 0; earlier < i; earlier++)
            shares_cell |= pos_equal(things[earlier]->at, things[i]->at);
        if (shares_cell)
            continue;
        plain_look_round(&hearing->plain, words_of("%d %d", things[i]->at.x, things[i]->at.y).text);
        Fact itself = *things[i];
        itself.is_thing = false;
        check(hearing, (FactSpan){&itself, 1}, NULL, screen_text(app));
        check(hearing, facts_inside(things[i]), NULL, screen_text(app));
        screen_press(app, '\t');
    }
    screen_press(app, INPUT_ESCAPE);
    facts_free(&facts);
}

/* A scene's facts are its own words, so each text that JSON gives is looked for in the others. */
static void check_scene_text(const Facts *facts, const Fact *fact)
{
    Hearing *hearing = facts->context;
    bool is_name = fact->key && strcmp(fact->key, "name") == 0;
    bool is_prose = !fact->key || strcmp(fact->key, "text") == 0;
    if (fact->type != FACT_TEXT || !(is_name || is_prose))
        return;
    hearing->facts++;
    assert_told("plain play", hearing->said.bytes, fact->value);
    if (is_name)
        assert_told("the screen", screen_text(hearing->seat.app), fact->value);
}

/* What is sold, going on and the anvil are not shown as rows with names. */
static void check_scene(Hearing *hearing)
{
    const Game *game = hearing->plain.game;
    for (int i = 0; i < choice_count(&game->choice); i++) {
        const Offer *offer = &game->choice.offers[i];
        if (offer->sold || offer->ware.kind == GIFT_GO_ON || offer->ware.kind == GIFT_ANVIL)
            return;
    }
    facts_of_choice(
        &(Facts){game, hearing->plain.content, .sink = check_scene_text, .context = hearing});
}

/* The screens show a throw under the cursor, from the same sentence. */
static void check_throws(Hearing *hearing)
{
    Facts facts = facts_brief(hearing->plain.game, hearing->plain.content);
    facts_of_throws(&facts);
    check(hearing, facts_all(&facts), NULL, NULL);
    facts_free(&facts);
}

static void check_state(Hearing *hearing)
{
    Session *session = hearing->session;
    App *app = hearing->seat.app;
    buffer_truncate(&hearing->json, 0);
    buffer_truncate(&hearing->said, 0);
    observation_write(&hearing->json, &session->game, session->content, &(Buffer){0}, NULL);
    plain_tell_situation(&hearing->plain);
    if (session->game.phase == PHASE_MAP)
        plain_look_round(&hearing->plain, "all");
    plain_status(&hearing->plain, "");
    *hearing->seat.game = session->game;
    play_jump(hearing->seat.play);
    char *glance = strdup(screen_text(app));
    if (session->game.phase == PHASE_BATTLE)
        check_battle(hearing, glance);
    if (session->game.phase == PHASE_CHOICE)
        check_scene(hearing);
    if (session->game.phase == PHASE_MAP) {
        check_throws(hearing);
        check_things(hearing);
        screen_press(app, 'p');
        screen_press(app, INPUT_END);
        check_subject(hearing, facts_of_party, NULL);
        check_subject(hearing, facts_of_floor, glance);
        check_subject(hearing, facts_of_lights, NULL);
        screen_press(app, INPUT_ESCAPE);
    }
    free(glance);
}

static void hear_run(const char *seed, const char *start)
{
    Content *content = builtin_content();
    Session *session = run_begin(content, seed, start, NULL);
    Hearing hearing = {session, .seat = seat_take(content, NULL)};
    hearing.plain = (Plain){session, &session->game, content, .transcript = &hearing.said};
    app_resize(hearing.seat.app, WIDTH, HEIGHT);
    while (session->game.phase != PHASE_OVER && session->game.tally.commands < MOST_COMMANDS) {
        check_state(&hearing);
        Phase phase = session->game.phase;
        for (int i = phase == PHASE_MAP ? 61 : 7; i > 0 && session->game.phase == phase; i--)
            run_play(session, 1);
    }
    assert_true(hearing.facts > 1000);
    buffer_free(&hearing.json);
    buffer_free(&hearing.said);
    buffer_free(&hearing.plain.line);
    seat_leave(&hearing.seat);
    session_end(session, NULL);
}

TEST(every_front_end_tells_every_fact)
{
    hear_run("5", "town");
    hear_run("6", "gut");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_front_end_tells_every_fact)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
