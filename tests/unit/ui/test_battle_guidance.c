#include "battle/describe.h"
#include "battle/unit.h"
#include "record/line.h"
#include "support/check.h"
#include "support/data.h"
#include "support/sparring.h"
#include "view/facts.h"
#include "view/words.h"

static void assert_suggests(const Seat *seat, const char *tip, const char *order)
{
    assert_contains(screen_text(seat->app), tip);
    assert_contains(seat_row(seat, "[c]"), order);
}

TEST(a_lesson_offers_each_answer_once_and_then_a_weld)
{
    Seat seat = sparring_seat("class");
    assert_suggests(&seat, "Brute is winding up. Cast in the fast style", "fast Bolt → Brute");
    screen_type(seat.app, "\r\r\r\r");
    assert_suggests(&seat, "Mind the big one.", "usual: Bolt");
    screen_type(seat.app, "cc");
    assert_contains(screen_text(seat.app), "is interrupted");
    assert_contains(screen_text(seat.app), "Weld them into");
    screen_type(seat.app, "c");
    assert_int_equal(seat.game->battle.units[0].order.kind, ORDER_WELD);
    seat_leave(&seat);
}

TEST(a_lesson_puts_a_reaction_before_a_style)
{
    Seat seat = sparring_seat("drill");
    assert_suggests(&seat, "Sponge is wet. Hit that with lightning", "normal Bolt → Sponge");
    screen_type(seat.app, "c");
    assert_suggests(&seat, "Turtle has a guard.", "powerful Bolt → Turtle");
    seat_leave(&seat);
}

TEST(the_first_bout_teaches_three_styles_and_leaves_no_habit)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "first-bout");
    assert_suggests(&seat, "Pip dodges.", "accurate");
    Buffer seen = {0};
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        buffer_add(&seen, seat_row(&seat, "[c]"));
        screen_type(seat.app, "c");
    }
    assert_contains(buffer_text(&seen), "breaks guard!");
    assert_contains(buffer_text(&seen), "interrupts!");
    buffer_free(&seen);
    seat_fight(&seat, "grumble");
    assert_contains(seat_row(&seat, "[c]"), "usual: Brand");
    seat_leave(&seat);
}

TEST(a_threat_s_answers_are_named_until_one_is_given)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "tramps");
    const char *answers = seat_row(&seat, "Against Haymaker:");
    assert_contains(answers, "a fast spell");
    assert_contains(answers, "guard");
    Id fast = id_of(builtin_content(), KIND_STYLE, "fast");
    battle_give_order(&seat.game->battle, 2,
                      (Order){ORDER_CAST, id_of(builtin_content(), KIND_SPELL, "zap"), fast,
                              .target = FIRST_ENEMY});
    screen_type(seat.app, "c");
    assert_null(strstr(screen_text(seat.app), "Against Haymaker"));
    seat_leave(&seat);
}

TEST(the_default_order_never_feeds_a_drinker)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "cinder-drake");
    screen_type(seat.app, "c");
    Id spell = seat.game->battle.units[0].order.spell;
    assert_int_not_equal(spell, 0);
    assert_int_not_equal(spell_of(builtin_content(), spell)->ability.element, ELEMENT_FIRE);
    seat_leave(&seat);
}

TEST(the_default_order_passes_over_what_would_be_shrugged_off)
{
    Content *content = builtin_content();
    Seat seat = seat_take(content, NULL);
    seat_fight(&seat, "old-backwards");
    seat.game->battle.units[FIRST_ENEMY].conditions[0] =
        (Condition){id_of(content, KIND_STATUS, "mirror-fire"), 9, 1, 100};
    screen_type(seat.app, "c");
    Id spell = seat.game->battle.units[0].order.spell;
    assert_int_not_equal(spell_of(content, spell)->ability.element, ELEMENT_FIRE);
    seat_leave(&seat);
}

TEST(orders_given_unread_stop_at_the_last_answer_to_a_heavy_blow)
{
    static const char *const hurries[] = {"cccccc", "rr"};
    for (int i = 0; i < COUNT_OF(hurries); i++) {
        Seat seat = seat_take(builtin_content(), NULL);
        seat_fight(&seat, "tramps");
        screen_type(seat.app, hurries[i]);
        assert_int_equal(seat.game->battle.round, 1);
        assert_contains(screen_text(seat.app), "This leaves Haymaker unanswered");
        assert_contains(seat_row(&seat, "Against Haymaker:"), "a fast spell");
        screen_type(seat.app, "\rc");
        assert_int_equal(seat.game->battle.round, 2);
        seat_leave(&seat);
    }
}

TEST(the_tournament_shows_a_reaction_and_its_problems_are_not_solved_by_hurrying)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "second-bout");
    screen_type(seat.app, "cc");
    assert_contains(screen_text(seat.app), "for a reaction: Arc!");
    seat_leave(&seat);
    static const char *const problems[] = {"third-bout", "final-bout"};
    for (int i = 0; i < COUNT_OF(problems); i++) {
        seat = seat_take(builtin_content(), NULL);
        seat_fight(&seat, problems[i]);
        for (int key = 0; key < 20 && seat.game->phase == PHASE_BATTLE; key++)
            screen_type(seat.app, "c");
        assert_int_not_equal(seat.game->battle.result, BATTLE_WON);
        seat_leave(&seat);
    }
}

TEST(a_crowd_goes_by_short_names)
{
    Seat seat = sparring_seat("crowd");
    assert_contains(seat_row(&seat, "Round 1"), "1 Crow › 2 Crow");
    screen_type(seat.app, "ccc");
    assert_contains(screen_text(seat.app), "Ann's Bolt: ");
    assert_contains(screen_text(seat.app), "Crow 4's Poke");
    seat_leave(&seat);
}

TEST(a_poor_chance_and_a_needless_heal_are_spelled_out)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "first-bout");
    assert_contains(seat_row(&seat, "Pyrolysis"), "% to hit");
    seat_leave(&seat);
    seat = sparring_seat("pair");
    assert_contains(seat_row(&seat, "Salve"), "nothing to heal");
    seat_leave(&seat);
}

TEST(a_defeat_offers_the_difficulty_that_forgives_it)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "hush");
    while (seat.game->phase == PHASE_BATTLE)
        screen_type(seat.app, "g");
    assert_contains(screen_text(seat.app), "3 Go again, gentler (Story)");
    seat_leave(&seat);
}

TEST(the_first_bout_shows_the_rack_once_it_has_tokens)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "first-bout");
    assert_null(strstr(screen_text(seat.app), "( )( )"));
    screen_type(seat.app, "ccc");
    assert_contains(screen_text(seat.app), "( )( )");
    seat_leave(&seat);
}

TEST(a_blow_that_would_be_drunk_says_so_though_the_foe_is_unhurt)
{
    Content *content = content_with("[enemy sponge]\nlike: bandit\nperk: drinks 100%\n[pack "
                                    "sponge]\nlike: bats\nmembers: sponge\n");
    Seat seat = seat_take(content, NULL);
    seat_fight(&seat, "sponge");
    screen_type(seat.app, "1");
    assert_contains(seat_row(&seat, "Pyrolysis"), "heals it!");
    seat_leave(&seat);
    content_free(content);
}

TEST(a_defeat_names_the_enemy_who_did_it)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "two-bandits");
    Unit *units = seat.game->battle.units;
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        units[unit].life = unit == units[FIRST_ENEMY].order.target ? 1
                           : unit == FIRST_ENEMY                   ? 99
                                                                   : 0;
    screen_type(seat.app, "g");
    assert_contains(screen_text(seat.app), " from Bandit: ");
    assert_contains(screen_text(seat.app), "Waits until your back is turned");
    seat_leave(&seat);
}

static void look_at_every_pack(ColorDepth depth, int width, int height)
{
    Content *content = builtin_content();
    Seat seat = seat_take(content, NULL);
    seat.app->depth = depth;
    app_resize(seat.app, width, height);
    FOR_EACH_ID (pack, content, KIND_PACK) {
        seat_fight(&seat, content_id(content, KIND_PACK, pack));
        const char *screen = screen_text(seat.app), *lesson = pack_of(content, pack)->lesson;
        Facts threats = facts_brief(seat.game, content);
        facts_of_threats(&threats);
        const char *advice = *lesson || !threats.items->size ? lesson : threats.items[1].label;
        if (!strstr(screen, "Against ") && !strstr(screen, words_of("%.8s", lesson).text))
            advice = NULL; /* a tip has its place */
        Words copy = words_of("%s", advice ? advice : "");
        char *rest = copy.text;
        for (const char *word; *(word = word_cut(&rest));)
            assert_contains(screen, word);
        facts_free(&threats);
    }
    seat_leave(&seat);
}

TEST(no_caption_covers_the_advice)
{
    static const Pos sizes[] = {{80, 24}, {80, 27}, {100, 30}, {160, 45}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        look_at_every_pack(DEPTH_16, sizes[i].x, sizes[i].y);
        look_at_every_pack(DEPTH_256, sizes[i].x, sizes[i].y);
    }
}

TEST(an_item_keeps_its_number_when_another_runs_out)
{
    Content *content = builtin_content();
    Seat seat = seat_take(content, NULL);
    memset(seat.game->party.items, 0, sizeof seat.game->party.items);
    static const char *const bag[] = {"flux", "ether", "tonic"};
    for (int i = 0; i < COUNT_OF(bag); i++)
        party_add_item(&seat.game->party, id_of(content, KIND_ITEM, bag[i]));
    seat.game->party.members[0].life = 1;
    screen_type(seat.app, "i");
    assert_contains(screen_text(seat.app), "1 Tonic");
    screen_type(seat.app, "1");
    seat_fight(&seat, "tramps");
    screen_type(seat.app, "i");
    assert_null(strstr(screen_text(seat.app), " Tonic  "));
    assert_true(seat_find(&seat, "3 Ether").y < seat_find(&seat, "+ Welding Flux").y);
    seat_leave(&seat);
}

TEST(an_own_spell_keeps_its_number_when_another_is_forged_away)
{
    Content *content = builtin_content();
    Seat seat = seat_take(content, NULL);
    Id meteor = id_of(content, KIND_SPELL, "meteor"), melt = id_of(content, KIND_SPELL, "melt");
    party_add_spell(&seat.game->party, 0, meteor);
    party_add_spell(&seat.game->party, 0, melt);
    seat_fight(&seat, "tramps");
    screen_type(seat.app, "9");
    assert_contains(screen_text(seat.app), "2 Melt");
    Id forged = party_forge(&seat.game->party, content, 0, meteor,
                            id_of(content, KIND_SPELL, "spark"), false);
    seat_fight(&seat, "tramps");
    screen_type(seat.app, "9");
    assert_contains(screen_text(seat.app), "2 Melt");
    assert_contains(screen_text(seat.app),
                    words_of("3 %.6s", content_name(content, KIND_SPELL, forged)).text);
    seat_leave(&seat);
}

TEST(guarding_gives_the_sum_that_the_rules_use)
{
    Content *content = builtin_content();
    Seat seat = seat_take(content, NULL);
    seat_fight(&seat, "tramps");
    FightView fight = game_fight(seat.game, content);
    Buffer text = {0};
    describe_order(&text, &fight, 0, &(Order){.kind = ORDER_GUARD});
    assert_null(strstr(text.bytes, "In all"));
    ids_add(IDS(seat.game->party.fortunes), id_of(content, KIND_CHARM, "rattled"));
    int both =
        unit_perk(&fight, 0, PERK_TAKEN, NULL) +
        perks_sum(&status_of(content, rules_of(content)->guard_status)->perks, PERK_TAKEN, NULL);
    describe_order(&text, &fight, 0, &(Order){.kind = ORDER_GUARD});
    assert_contains(text.bytes, words_of("In all, %+d%% damage taken.", both).text);
    describe_status(&text, content, id_of(content, KIND_STATUS, "paralysed"));
    assert_contains(text.bytes, "Evasion, which stops at 0");
    buffer_free(&text);
    seat_leave(&seat);
}

TEST(a_small_ending_names_every_champion)
{
    Content *content = builtin_content();
    Seat seat = seat_take(content, NULL);
    for (Id charm = 1; charm <= 6; charm++)
        party_add_charm(&seat.game->party, charm);
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        party_add_tome(&seat.game->party, wizard, id_of(content, KIND_TOME, "ashes"));
    seat.game->phase = PHASE_OVER;
    seat.game->outcome = RUN_WON;
    play_jump(seat.play);
    assert_contains(screen_text(seat.app), "Ilsa, Bram and Oru");
    seat_leave(&seat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_offers_each_answer_once_and_then_a_weld),
        cmocka_unit_test(a_lesson_puts_a_reaction_before_a_style),
        cmocka_unit_test(the_first_bout_teaches_three_styles_and_leaves_no_habit),
        cmocka_unit_test(a_threat_s_answers_are_named_until_one_is_given),
        cmocka_unit_test(the_default_order_never_feeds_a_drinker),
        cmocka_unit_test(the_default_order_passes_over_what_would_be_shrugged_off),
        cmocka_unit_test(orders_given_unread_stop_at_the_last_answer_to_a_heavy_blow),
        cmocka_unit_test(
            the_tournament_shows_a_reaction_and_its_problems_are_not_solved_by_hurrying),
        cmocka_unit_test(a_crowd_goes_by_short_names),
        cmocka_unit_test(a_poor_chance_and_a_needless_heal_are_spelled_out),
        cmocka_unit_test(a_defeat_offers_the_difficulty_that_forgives_it),
        cmocka_unit_test(the_first_bout_shows_the_rack_once_it_has_tokens),
        cmocka_unit_test(a_blow_that_would_be_drunk_says_so_though_the_foe_is_unhurt),
        cmocka_unit_test(a_defeat_names_the_enemy_who_did_it),
        cmocka_unit_test(no_caption_covers_the_advice),
        cmocka_unit_test(an_item_keeps_its_number_when_another_runs_out),
        cmocka_unit_test(an_own_spell_keeps_its_number_when_another_is_forged_away),
        cmocka_unit_test(guarding_gives_the_sum_that_the_rules_use),
        cmocka_unit_test(a_small_ending_names_every_champion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
