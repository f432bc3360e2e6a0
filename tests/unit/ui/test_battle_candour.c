/* What the battle screen promises must be so, and what it names must be readable. */
#include "battle/order.h"
#include "battle/unit.h"
#include "game/message.h"
#include "support/check.h"
#include "support/data.h"
#include "support/sparring.h"
#include "ui/battle/layout.h"
#include "ui/screens/new_run.h"
#include "view/defaults.h"
#include "view/facts.h"
#include "view/forecast.h"

static Id named(Kind kind, const char *id)
{
    return id_of(builtin_content(), kind, id);
}

static Seat seat_against(Content *content, const char *pack)
{
    Seat seat = seat_take(content, NULL);
    seat_fight(&seat, pack);
    return seat;
}

static void wear(const Seat *seat, int unit, const char *status)
{
    Condition *slot = seat->game->battle.units[unit].conditions;
    while (slot->status)
        slot++;
    *slot = (Condition){id_of(seat->play->content, KIND_STATUS, status), 9, 1, 100};
}

TEST(a_guard_is_no_answer_to_a_blow_that_would_fell_through_it)
{
    Content *content =
        content_with("[move swipe]\nname: Swipe\naccuracy: 40\ntiming: last\ndo: damage 60 pierce\n"
                     "[enemy oaf]\nlike: bandit\nlife: 900\nmove: swipe\n[pack oaf]\nlike: "
                     "bats\nmembers: oaf\n");
    for (int survives = 0; survives < 2; survives++) {
        Seat seat = seat_against(content, "oaf");
        Battle *battle = &seat.game->battle;
        int victim = battle->units[FIRST_ENEMY].order.target;
        Battle guarded = *battle;
        battle_give_order(&guarded, victim, (Order){.kind = ORDER_GUARD});
        Preview blow;
        battle_preview(&(FightView){&guarded, &seat.game->party, .content = content}, FIRST_ENEMY,
                       &guarded.units[FIRST_ENEMY].order, &blow);
        battle->units[victim].life = blow.units[victim].damage.high + survives;
        assert_int_equal(strstr(screen_text(seat.app), "Swipe: guard") != NULL, survives);
        seat_leave(&seat);
    }
    content_free(content);
}

TEST(a_revival_tells_the_life_that_it_gives)
{
    Seat seat = sparring_seat("pair");
    seat.game->battle.units[1].life = 0;
    Facts facts = facts_explained(seat.game, seat.play->content);
    Order order = {ORDER_CAST, .spell = named(KIND_SPELL, "rekindle"), .style = PLAIN_STYLE,
                   .target = 1};
    Preview preview;
    battle_preview(&facts.fight, 0, &order, &preview);
    facts_of_effect(&facts, &preview.units[1]);
    Words wanted = words_of("revives with %d life", unit_stat(&facts.fight, 1, STAT_LIFE) / 5);
    int told = 0;
    FOR_EACH (fact, facts)
        told += fact->phrase && strcmp(fact->phrase, wanted.text) == 0;
    assert_int_equal(told, 1);
    facts_free(&facts);
    seat_leave(&seat);
}

TEST(a_hint_gives_a_status_at_the_strength_that_was_gained)
{
    Seat seat = sparring_seat("pair");
    Event gain = {EVENT_STATUS_GAINED, .target = FIRST_ENEMY, .extra = 4,
                  .subject = id_of(seat.play->content, KIND_STATUS, "noise")};
    Buffer text = {0};
    message_write(&text, seat.game, seat.play->content, &gain, "{text}");
    assert_contains(text.bytes, "+80%");
    buffer_free(&text);
    seat_leave(&seat);
}

TEST(a_guard_that_a_second_blow_would_undo_says_so)
{
    Seat seat = sparring_seat("pair");
    seat.game->battle.units[seat.game->battle.units[FIRST_ENEMY].order.target].life = 5;
    assert_contains(screen_text(seat.app), "guard (not enough alone)");
    seat_leave(&seat);
}

TEST(a_foe_s_bar_promises_no_kill_that_is_unlikely_or_costs_a_wizard)
{
    Seat seat = sparring_seat("runt");
    FightView fight = game_fight(seat.game, seat.play->content);
    static Preview previews[UNIT_COUNT];
    UnitPreview *recoil = &previews[FIRST_ENEMY].units[FIRST_ENEMY];
    *recoil = (UnitPreview){.hits = 1, .total = {20, 20}, .kills = true};
    assert_int_equal(life_at_risk(&fight, previews, FIRST_ENEMY), 20);
    previews[FIRST_ENEMY].units[0].kills = true;
    assert_int_equal(life_at_risk(&fight, previews, FIRST_ENEMY), 0);
    previews[0].units[FIRST_ENEMY] = *recoil;
    previews[0].units[FIRST_ENEMY].chance = 30;
    assert_int_equal(life_at_risk(&fight, previews, FIRST_ENEMY), 19);
    seat_leave(&seat);
}

TEST(an_order_names_whoever_it_would_really_hit)
{
    Seat seat = sparring_seat("pair");
    wear(&seat, FIRST_ENEMY + 1, "covering");
    assert_contains(seat_row(&seat, "[c]"), "→ Brute steps in: 20");
    assert_contains(seat_row(&seat, "2mp 20"), "hits Brute");
    seat_leave(&seat);
}

TEST(a_trick_never_becomes_the_usual_attack)
{
    Seat seat = seat_against(builtin_content(), "tramps");
    DraftMemory memory = {0};
    Drafter drafter = {seat.game, builtin_content(), .memory = &memory};
    Order teleport = {ORDER_CAST, named(KIND_SPELL, "teleport"), PLAIN_STYLE,
                      .target = FIRST_ENEMY};
    Draft draft = draft_of_order(&drafter, 2, teleport);
    assert_null(draft.refusal);
    draft_remember(&memory, builtin_content(), &draft);
    assert_int_not_equal(draft_default(&drafter, 2).order.spell, teleport.spell);
    assert_contains(seat_row(&seat, "[c]"), "usual:");
    seat_leave(&seat);
}

TEST(a_fast_spell_says_why_it_does_not_interrupt)
{
    Seat seat = sparring_seat("pair");
    wear(&seat, FIRST_ENEMY + 1, "steady");
    screen_type(seat.app, "11");
    seat_click(&seat, INPUT_CLICK, "fast");
    assert_contains(screen_text(seat.app), "no interrupt: steady");
    seat_click(&seat, INPUT_CLICK, "! Smash");
    screen_type(seat.app, "gg");
    assert_contains(screen_text(seat.app), "(steady)");
    seat_leave(&seat);
}

TEST(a_status_s_mark_is_part_of_its_name)
{
    const Content *content = builtin_content();
    FOR_EACH_ID (id, content, KIND_STATUS) {
        const Status *status = status_of(content, id);
        /* "rally" stands for "rallied". */
        assert_contains(status->name,
                        words_of("%.*s", (int)strlen(status->mark) - 1, status->mark).text);
    }
}

TEST(a_crowd_of_statuses_keeps_its_words)
{
    Seat seat = seat_against(builtin_content(), "ghost-marshal");
    static const char *const worn[] = {"parry-fast", "parry-accurate", "steady", "blinded", "wet"};
    for (int i = 0; i < COUNT_OF(worn); i++)
        wear(&seat, FIRST_ENEMY, worn[i]);
    assert_contains(screen_text(seat.app), "parrying fast/accurate");
    assert_contains(seat_row(&seat, "blind"), "wet");
    seat_leave(&seat);
}

TEST(a_heal_that_wounds_cut_short_says_so_before_it_is_cast)
{
    Seat seat = sparring_seat("pair");
    seat.game->battle.units[0].life = 50;
    seat.game->battle.units[0].ceiling = 55;
    assert_contains(seat_row(&seat, "Salve"), "wounds");
    screen_type(seat.app, "13");
    assert_contains(screen_text(seat.app), "Most of each blow is a wound");
    seat_leave(&seat);
}

static void assert_written(const Seat *seat, Event event, const char *text, const char *expected)
{
    Buffer out = {0};
    message_write(&out, seat->game, seat->play->content, &event, text);
    assert_contains(buffer_text(&out), expected);
    buffer_free(&out);
}

static void assert_hint(const Seat *seat, const char *status, const char *expected)
{
    Event event = {EVENT_STATUS_GAINED, .target = FIRST_ENEMY,
                   .subject = named(KIND_STATUS, status)};
    assert_written(seat, event,
                   message_of(builtin_content(), message_for(builtin_content(), &event))->hint,
                   expected);
}

TEST(messages_know_the_party_and_their_grammar)
{
    Seat seat = seat_against(builtin_content(), "old-backwards");
    assert_hint(&seat, "doomed", "On a wizard, Ilsa's Purify can lift it");
    assert_hint(&seat, "noise", "Old Backwards is swollen. +20% damage");
    assert_written(&seat, (Event){EVENT_FELL, .target = FIRST_ENEMY}, "{target}'s turn",
                   "Old Backwards' turn");
    screen_type(seat.app, "ggg");
    assert_contains(screen_text(seat.app), "Backwards' ");
    seat_leave(&seat);
}

TEST(a_long_round_is_cut_between_sentences)
{
    for (int words = 10; words < 60; words += 7) {
        Buffer mod = {0};
        buffer_add(&mod, "[enemy crier]\nlike: bandit\nlife: 900\nspeed: 0\ncry: Hear");
        for (int i = 0; i < words; i++)
            buffer_add(&mod, " this");
        buffer_add(
            &mod,
            "\n[enemy mute]\nlike: bandit\nlife: 900\nspeed: 0\nbecomes: crier\nbecomes-at: 99\n"
            "[pack mute]\nlike: bats\nmembers: mute bat bat\n");
        Content *content = content_with(mod.bytes);
        Seat seat = seat_against(content, "mute");
        Unit *mute = &seat.game->battle.units[FIRST_ENEMY];
        mute->life /= 2;
        battle_give_order(&seat.game->battle, 0,
                          (Order){ORDER_CAST, named(KIND_SPELL, "zap"),
                                  named(KIND_STYLE, "accurate"), .target = FIRST_ENEMY});
        screen_type(seat.app, "gg");
        assert_int_equal(mute->enemy, id_of(content, KIND_ENEMY, "crier"));
        const char *screen = screen_text(seat.app);
        assert_true(!strstr(screen, "this this") || strstr(screen, "Hear this"));
        seat_leave(&seat);
        content_free(content);
        buffer_free(&mod);
    }
}

TEST(the_words_in_the_sky_stop_short_of_a_tall_foe)
{
    Seat seat = seat_against(builtin_content(), "magpie-queen");
    Battle *battle = &seat.game->battle;
    battle->round = 2;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        battle->units[wizard].life = 6;
    Layout layout = layout_battle(builtin_content(), battle, battle, seat.app, false);
    assert_int_not_equal(layout.mode, CANVAS_GLYPHS);
    int y = seat_find(&seat, "Against").y;
    for (int x = layout.figures[FIRST_ENEMY].x; x < seat.app->surface.width; x++)
        assert_false(surface_at(&seat.app->surface, x, y)->fg == THEME_WARNING);
    seat_leave(&seat);
}

TEST(every_pedlar_has_his_meal_at_the_same_number)
{
    static const char *const shops[] = {"pedlar", "pedlar-last"};
    for (int i = 0; i < COUNT_OF(shops); i++) {
        Seat seat = seat_take(builtin_content(), NULL);
        seat.game->party.gold = 999;
        seat.game->party.members[0].life = 1;
        seat_open_scene(&seat, shops[i]);
        assert_contains(screen_text(seat.app), "7 A hot meal");
        screen_press(seat.app, INPUT_END);
        assert_contains(screen_text(seat.app), "0 Leave");
        screen_type(seat.app, "7");
        assert_true(seat.game->party.members[0].life > 1);
        seat_leave(&seat);
    }
}

TEST(difficulties_go_from_easy_to_hard)
{
    Seat seat = seat_take(builtin_content(), NULL);
    new_run_open(seat.app);
    screen_type(seat.app, "jjjjjl");
    assert_contains(seat_row(&seat, "Difficulty"), "Hard");
    screen_type(seat.app, "hh");
    assert_contains(seat_row(&seat, "Difficulty"), "Story");
    seat_leave(&seat);
}

TEST(a_blow_that_a_fall_would_hide_stays_on_its_plate)
{
    Content *content =
        content_with("[move swipe]\nname: Swipe\ntiming: last\naccuracy: 200\ndo: damage 900\n"
                     "[enemy oaf]\nlike: bandit\nlife: 900\nmove: swipe\n[pack oaf]\nlike: "
                     "bats\nmembers: oaf oaf\n");
    Seat seat = seat_against(content, "oaf");
    seat.game->battle.units[FIRST_ENEMY].order.target =
        seat.game->battle.units[FIRST_ENEMY + 1].order.target = 1;
    const char *first = strstr(seat_row(&seat, "→Bram"), "→Bram");
    assert_contains(first + 1, "→Bram");
    seat_leave(&seat);
    content_free(content);
}

TEST(a_lost_turn_that_only_puts_a_move_off_says_so)
{
    Content *content = content_with("[move swipe]\nname: Swipe\ntiming: last\ndo: damage 30\n"
                                    "[enemy oaf]\nlike: bandit\nlife: 900\nmove: swipe every "
                                    "1\n[pack oaf]\nlike: bats\nmembers: oaf\n");
    Seat seat = seat_against(content, "oaf");
    assert_true(party_add_spell(&seat.game->party, 2, id_of(content, KIND_SPELL, "teleport")));
    Battle battle = seat.game->battle;
    battle_give_order(&battle, 2,
                      (Order){ORDER_CAST, id_of(content, KIND_SPELL, "teleport"),
                              id_of(content, KIND_STYLE, "accurate"), .target = FIRST_ENEMY});
    Facts facts = facts_brief(seat.game, content);
    facts.fight.battle = &battle;
    Preview preview;
    battle_preview(&facts.fight, FIRST_ENEMY, &battle.units[FIRST_ENEMY].order, &preview);
    facts_of_forecast(&facts, FIRST_ENEMY, &battle.units[FIRST_ENEMY].order, &preview);
    assert_string_equal(facts.items->label, "only delayed");
    facts_free(&facts);
    seat_leave(&seat);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_is_no_answer_to_a_blow_that_would_fell_through_it),
        cmocka_unit_test(a_revival_tells_the_life_that_it_gives),
        cmocka_unit_test(a_hint_gives_a_status_at_the_strength_that_was_gained),
        cmocka_unit_test(a_guard_that_a_second_blow_would_undo_says_so),
        cmocka_unit_test(a_foe_s_bar_promises_no_kill_that_is_unlikely_or_costs_a_wizard),
        cmocka_unit_test(an_order_names_whoever_it_would_really_hit),
        cmocka_unit_test(a_trick_never_becomes_the_usual_attack),
        cmocka_unit_test(a_fast_spell_says_why_it_does_not_interrupt),
        cmocka_unit_test(a_status_s_mark_is_part_of_its_name),
        cmocka_unit_test(a_crowd_of_statuses_keeps_its_words),
        cmocka_unit_test(a_heal_that_wounds_cut_short_says_so_before_it_is_cast),
        cmocka_unit_test(messages_know_the_party_and_their_grammar),
        cmocka_unit_test(a_long_round_is_cut_between_sentences),
        cmocka_unit_test(the_words_in_the_sky_stop_short_of_a_tall_foe),
        cmocka_unit_test(every_pedlar_has_his_meal_at_the_same_number),
        cmocka_unit_test(difficulties_go_from_easy_to_hard),
        cmocka_unit_test(a_blow_that_a_fall_would_hide_stays_on_its_plate),
        cmocka_unit_test(a_lost_turn_that_only_puts_a_move_off_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
