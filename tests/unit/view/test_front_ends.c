/* Every fact of states from whole runs must be told by the JSON, by plain play and by the screens.
 * Each is asked as a player would ask it, so a new fact is checked with no change here. */
#include "base/text.h"
#include "battle/describe.h"
#include "battle/order.h"
#include "game/anvil.h"
#include "game/throws.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "record/json.h"
#include "record/observation.h"
#include "support/check.h"
#include "support/data.h"
#include "support/runs.h"
#include "support/seat.h"
#include "view/choice.h"
#include "view/coach.h"
#include "view/forecast.h"
#include "view/journey.h"

#include <stdio.h>

enum { WIDTH = 200, HEIGHT = 60, MOST_COMMANDS = 3500 };

/* What the three said of one state. */
typedef struct {
    Session *session;
    Seat seat;
    Buffer json, said;
    Plain plain;
    int facts, states;
    int forgings, sold, throws, orders; /* how many were checked */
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
    if (words && !holds_words(text, words, SIZE_MAX)) {
        fputs(text, stderr);
        fail_msg("%s does not tell \"%s\"", teller, words);
    }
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

static void check_forecast(Hearing *hearing, int unit, const Order *order)
{
    Facts facts = facts_explained(hearing->plain.game, hearing->plain.content);
    Preview preview;
    battle_preview(&facts.fight, unit, order, &preview);
    facts_of_forecast(&facts, unit, order, &preview);
    for (int other = 0; other < UNIT_COUNT; other++) {
        if (preview_touches(&preview.units[other]) && unit_is_listed(facts.fight.battle, other))
            facts_of_effect(&facts, &preview.units[other]);
    }
    check(hearing, facts_all(&facts), NULL, screen_text(hearing->seat.app));
    facts_free(&facts);
}

static void check_intent(Hearing *hearing, int enemy)
{
    FightView fight = game_fight(hearing->plain.game, hearing->plain.content);
    if (unit_will_act(&fight, enemy))
        check_forecast(hearing, enemy, &fight.battle->units[enemy].order);
}

/* Moves down one step's menu, as the keys do, and returns the draft that it leaves. */
static Draft move_down(Hearing *hearing, const Drafter *drafter, Draft draft, DraftStep step,
                       int rows)
{
    while (rows-- > 0) {
        DraftOptions options;
        draft_options(drafter, &draft, step, &options);
        Draft next = options.items[(options.chosen + 1) % options.count];
        draft = step == DRAFT_STYLE ? next : draft_aimed(drafter, next, draft.order.target);
        screen_press(hearing->seat.app, INPUT_DOWN);
    }
    return draft;
}

/* Another spell and style each time. The bottom line has the order's chance and all that is urgent
 * about it, and the inspector the rest. */
static void check_order(Hearing *hearing)
{
    static const DraftMemory nothing;
    App *app = hearing->seat.app;
    const Drafter drafter = {hearing->plain.game, hearing->plain.content, .memory = &nothing};
    FightView fight = game_fight(drafter.game, drafter.content);
    Draft draft = coach_wizard(&drafter, battle_next_wizard(&fight)).draft;
    if (draft.order.kind != ORDER_CAST ||
        draft_next_step(&drafter, &draft, DRAFT_SOURCE, 1) != DRAFT_SPELL)
        return;
    screen_press(app, INPUT_ENTER);
    draft = move_down(hearing, &drafter, draft, DRAFT_SPELL, hearing->states % 4);
    if (draft.refusal)
        return;
    screen_press(app, INPUT_ENTER);
    draft = move_down(hearing, &drafter, draft, DRAFT_STYLE, hearing->states % 5);
    if (draft.refusal)
        return;
    Buffer script = {0};
    command_write(&script, drafter.game, drafter.content, draft_command(&draft));
    assert_contains(hearing->json.bytes, script.bytes);
    plain_preview(&hearing->plain, script.bytes);
    buffer_free(&script);

    Facts facts = facts_brief(drafter.game, drafter.content);
    UnitPreview on = draft_outcome(&drafter, &draft);
    const char *line = seat_row(&hearing->seat, "─ [c] ");
    facts_of_effect(&facts, &on);
    FOR_EACH (fact, facts)
        assert_told("the bottom line", line, fact->urgent ? fact->label : NULL);
    if (on.chance && on.chance < 100)
        assert_contains(line, words_of("%d%%", on.chance).text);
    facts_free(&facts);
    screen_press(app, 'x');
    check_forecast(hearing, draft.wizard, &draft.order);
    screen_press(app, INPUT_ESCAPE);
    hearing->orders++;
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
    check_order(hearing);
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

static void assert_told_by_all(Hearing *hearing, const char *words)
{
    Buffer quoted = {0};
    json_text(&quoted, NULL, words);
    assert_contains(hearing->json.bytes, quoted.bytes);
    buffer_free(&quoted);
    assert_told("plain play", hearing->said.bytes, words);
    assert_told("the screen", screen_text(hearing->seat.app), words);
    hearing->facts++;
}

/* The first spell there with each of its owner's others. */
static void check_anvil(Hearing *hearing)
{
    const Game *game = hearing->plain.game;
    const Content *content = hearing->plain.content;
    Id spells[WIZARD_MAX_SPELLS];
    int count = anvil_spells(&game->party, content, 0, spells);
    screen_press(hearing->seat.app, INPUT_ENTER);
    for (int i = 1; i < count; i++) {
        screen_press(hearing->seat.app, INPUT_DOWN);
        if (forging_refusal(&game->party, content, 0, spells[0], spells[i]))
            continue;
        Party after;
        Id id =
            anvil_try(game, content,
                      &(Command){COMMAND_FORGE, .spell = spells[0], .second = spells[i]}, &after);
        plain_about(&hearing->plain, words_of("%s %s", content_name(content, KIND_SPELL, spells[0]),
                                              content_name(content, KIND_SPELL, spells[i]))
                                         .text);
        Buffer text = {0};
        describe_for(&text, &after, content, 0, KIND_SPELL, id);
        assert_told_by_all(hearing, content_name(content, KIND_SPELL, id));
        assert_told_by_all(hearing, text.bytes);
        buffer_free(&text);
        Words cost = words_of("%d mana", spell_of(content, id)->cost);
        assert_told("plain play", hearing->said.bytes, cost.text);
        assert_told("the screen", screen_text(hearing->seat.app), cost.text);
        hearing->forgings++;
    }
    screen_press(hearing->seat.app, INPUT_ESCAPE);
}

/* The screens set out a way and a tome as pages, with other words between their parts. Going on is
 * Enter, whatever it is called. */
static void check_offer(Hearing *hearing, const Offer *offer)
{
    const Game *game = hearing->plain.game;
    const Content *content = hearing->plain.content;
    Words name = offer_name(game, content, offer);
    Buffer text = {0};
    offer_describe(&text, game, content, offer);
    if (scene_of(content, game->choice.scene)->leave)
        assert_told_by_all(hearing, name.text);
    if (offer->sold) {
        assert_told("plain play", hearing->said.bytes, words_of("%s, sold", name.text).text);
        assert_told("the screen", screen_text(hearing->seat.app),
                    words_of("%s sold", name.text).text);
        hearing->sold++;
    } else if (offer->ware.kind == GIFT_TOME) {
        FOR_EACH (spell, tome_of(content, offer->ware.tome)->spells) {
            const char *taught = content_name(content, KIND_SPELL, *spell);
            assert_told("plain play", hearing->said.bytes, taught);
            assert_told("the screen", screen_text(hearing->seat.app), taught);
        }
    } else {
        assert_told_by_all(hearing, buffer_text(&text));
    }
    buffer_free(&text);
}

static void check_scene(Hearing *hearing)
{
    const Choice *choice = &hearing->plain.game->choice;
    FOR_EACH (said, scene_of(hearing->plain.content, choice->scene)->says)
        assert_told_by_all(hearing, *said);
    if (choice_count(choice) == 1 && choice->offers[0].ware.kind == GIFT_ANVIL) {
        check_anvil(hearing);
        return;
    }
    screen_press(hearing->seat.app, INPUT_HOME);
    for (int row = 0; row < choice_count(choice); row++) {
        const Offer *offer =
            &choice->offers[offer_in_row(hearing->plain.game, hearing->plain.content, row)];
        if (offer->ware.kind != GIFT_ANVIL)
            check_offer(hearing, offer);
        screen_press(hearing->seat.app, INPUT_DOWN);
    }
}

/* The cursor starts on the best, and Tab takes it to the next. */
static void check_throws(Hearing *hearing)
{
    const Game *game = hearing->plain.game;
    Command throws[THROWS_MAX];
    int count = map_advised_throws(game, hearing->plain.content, throws);
    Command advised = journey_throw(game, hearing->plain.content, &(Journey){0});
    for (int i = 0; i < count; i++) {
        screen_press(hearing->seat.app, i ? '\t' : 't');
        /* The cursor starts at an advised throw, so it is taken back to the first. */
        for (int back = 0;
             !i && advised.token &&
             (advised.token != throws[back].token || !pos_equal(advised.at, throws[back].at));
             back++)
            screen_press(hearing->seat.app, INPUT_SHIFT_TAB);
        Facts facts = facts_brief(game, hearing->plain.content);
        Outlook outlook;
        throw_foresee(game, facts.content, throws[i], &outlook);
        facts_of_throw(&facts, &outlook);
        check(hearing, facts_all(&facts), NULL, screen_text(hearing->seat.app));
        facts_free(&facts);
        hearing->throws++;
    }
    if (count)
        screen_press(hearing->seat.app, INPUT_ESCAPE);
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
    for (int i = 0; session->game.phase == PHASE_CHOICE && i < choice_count(&session->game.choice);
         i++)
        plain_about(&hearing->plain, words_of("%d", i + 1).text);
    plain_status(&hearing->plain, "");
    hearing->states++;
    seat_follow(&hearing->seat, session);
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

static void hear_run(const char *seed, const char *start, Hearing *checked)
{
    Content *content = builtin_content();
    Session *session = run_begin(content, seed, start, NULL);
    Hearing hearing = {session, .seat = seat_take(content, NULL)};
    hearing.plain =
        (Plain){session, &session->game, content, .is_asked = true, .transcript = &hearing.said};
    hearing.seat.app->depth = DEPTH_16; /* pixels would be most of the work */
    app_resize(hearing.seat.app, WIDTH, HEIGHT);
    while (session->game.phase != PHASE_OVER && session->game.tally.commands < MOST_COMMANDS) {
        check_state(&hearing);
        Phase phase = session->game.phase;
        for (int i = phase == PHASE_MAP      ? 61
                     : phase == PHASE_BATTLE ? 7
                                             : 1;
             i > 0 && session->game.phase == phase; i--)
            run_play(session, 1);
    }
    assert_true(hearing.facts > 1000 && hearing.orders > 10);
    checked->forgings += hearing.forgings;
    checked->sold += hearing.sold;
    checked->throws += hearing.throws;
    buffer_free(&hearing.json);
    buffer_free(&hearing.said);
    plain_free(&hearing.plain);
    seat_leave(&hearing.seat);
    session_end(session, NULL);
}

TEST(every_front_end_tells_every_fact)
{
    Hearing checked = {0};
    hear_run("5", "town", &checked);
    hear_run("6", "gut", &checked);
    assert_true(checked.forgings && checked.sold && checked.throws);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_front_end_tells_every_fact)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
