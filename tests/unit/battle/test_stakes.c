/* What the built-in enemies, packs and welds promise, whatever their numbers become. */
#include "battle/order.h"
#include "battle/threat.h"
#include "bot/trial.h"
#include "content/kinds/floor.h"
#include "game/boss.h"
#include "game/query.h"
#include "support/check.h"
#include "support/data.h"
#include "support/ring.h"

static Game game;

static void begin(int seed, const char *start)
{
    const Content *content = builtin_content();
    Setup setup = {seed_from_number(seed), id_of(content, KIND_START, start), .difficulty = 1};
    setup_shuffle_party(&setup, content, seed);
    game_begin(&game, content, &setup, NULL);
}

typedef struct {
    int rounds, threatened, threats, answered, answered_twice;
} Count;

static void count_threats(Count *count, const FightView *view)
{
    Threat threats[PACK_MAX_MEMBERS];
    int found = battle_threats(view, threats);
    count->rounds++;
    count->threatened += found > 0;
    for (int i = 0; i < found; i++) {
        int answers = 0;
        for (AnswerKind kind = 0; kind < ANSWER_COUNT; kind++)
            answers += threats[i].answers[kind].exists;
        count->threats++;
        count->answered += answers >= 1;
        count->answered_twice += answers >= 2;
    }
}

TEST(most_rounds_ask_a_question_and_any_party_has_answers)
{
    const Content *content = builtin_content();
    Count count = {0};
    for (int seed = 1; count.rounds < 800; seed++) {
        begin(seed, "mouth");
        while (game.outcome == RUN_PLAYING && game.tally.commands < TRIAL_MAX_COMMANDS) {
            FightView view = game_fight(&game, content);
            if (game.phase == PHASE_BATTLE && battle_last_ordered(&game.battle) == NO_UNIT)
                count_threats(&count, &view);
            game_step(&game, content, bot_choose((Bot){BOT_SKILLED, 0}, &game, content), NULL);
        }
    }
    print_message("%d rounds, %d with a threat; %d threats, %d with an answer, %d with two\n",
                  count.rounds, count.threatened, count.threats, count.answered,
                  count.answered_twice);
    assert_between(100 * count.threatened / count.rounds, 40, 80);
    assert_between(100 * count.answered / count.threats, 90, 100);
    assert_between(100 * count.answered_twice / count.threats, 75, 100);
}

TEST(an_answer_that_is_named_works)
{
    Ring *ring = ring_open("[move slam]\nlike: poke\ntiming: wind-up\ndo: damage 60\n"
                           "[enemy foe]\nlike: dummy\nmove: slam at weakest\n"
                           "[pack test]\nname: t\nmembers: dummy foe\n",
                           (Encounter){0});
    Threat threats[PACK_MAX_MEMBERS];
    assert_int_equal(battle_threats(&ring->view, threats), 1);
    assert_int_equal(threats[0].harm, 60);
    assert_true(threats[0].answers[ANSWER_GUARD].exists);
    assert_false(threats[0].answers[ANSWER_KILL].exists);
    const Answer *answer = &threats[0].answers[ANSWER_INTERRUPT];
    assert_true(answer->exists);
    battle_give_order(&ring->battle, answer->wizard, answer->order);
    assert_int_equal(battle_threats(&ring->view, threats), 0);
    ring_round(ring);
    assert_int_equal(ring_count(ring, EVENT_INTERRUPTED), 1);
}

TEST(the_tournament_s_problems_have_the_solutions_that_they_hint_at)
{
    static Ring ring;
    Content *content = builtin_content();
    ring_begin(&ring, content, (Encounter){.pack = id_of(content, KIND_PACK, "third-bout")}, 1);
    ring_cast(&ring, 0, "zap", "normal", FIRST_ENEMY);
    ring_round(&ring);
    assert_int_equal(ring_life(&ring, FIRST_ENEMY + 1), 0);

    static const char *const openings[][PARTY_SIZE] = {
        {"ember", "splash", "zap"}, {"zap", "zap", "zap"}, {"splash", "splash", "zap"}};
    for (int i = 0; i < COUNT_OF(openings); i++) {
        ring_begin(&ring, content, (Encounter){.pack = id_of(content, KIND_PACK, "final-bout")}, 1);
        for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
            ring_cast(&ring, wizard, openings[i][wizard], "normal", FIRST_ENEMY);
        ring_round(&ring);
        Order weld = {ORDER_WELD, .target = NO_UNIT};
        assert_null(battle_check_order(&ring.view, 0, &weld));
        battle_give_order(&ring.battle, 0, weld);
        ring_round(&ring);
        assert_int_equal(ring.battle.result, i ? BATTLE_OPEN : BATTLE_LOST);
    }
}

TEST(no_pack_is_placed_twice_in_a_run)
{
    const Content *content = builtin_content();
    static Map map;
    for (int seed = 1; seed <= 20; seed++) {
        bool met[KIND_MAX_BLOCKS + 1] = {false};
        for (int number = 1; floor_numbered(content, number); number++) {
            map_generate(&map, content, seed, floor_numbered(content, number));
            for (const Site *site = map.sites; site < map.sites + MAP_MAX_SITES; site++) {
                if (site->pack && met[site->pack])
                    fail_msg("seed %d, floor %d: %s again", seed, number,
                             content_id(content, KIND_PACK, site->pack));
                met[site->pack] = true;
            }
        }
    }
}

TEST(each_zone_names_one_of_two_bosses)
{
    static const char *const zones[] = {"mouth", "gut", "bowels"};
    for (int zone = 0; zone < COUNT_OF(zones); zone++) {
        Id bosses[2] = {0};
        for (int seed = 1; seed <= 12; seed++) {
            begin(seed, zones[zone]);
            Id boss = game_boss_ahead(&game, builtin_content());
            assert_int_not_equal(boss, 0);
            bosses[bosses[0] && bosses[0] != boss] = boss;
        }
        assert_int_not_equal(bosses[1], 0);
    }
}

TEST(every_elite_and_boss_says_its_trick_in_a_line_and_every_weld_its_own_job)
{
    const Content *content = builtin_content();
    int ranks[RANK_COUNT] = {0};
    FOR_EACH_ID (id, content, KIND_PACK) {
        const Pack *pack = pack_of(content, id);
        ranks[pack->rank]++;
        assert_between((int)strlen(pack->lesson), pack->rank != RANK_ORDINARY, 78);
    }
    assert_int_equal(ranks[RANK_ELITE], 9);
    assert_true(ranks[RANK_BOSS] >= 7);
    FOR_EACH_ID (id, content, KIND_SPELL) {
        for (Id other = 0; spell_of(content, id)->weld.count && other < id; other++)
            assert_string_not_equal(spell_of(content, id)->text,
                                    other ? spell_of(content, other)->text : "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_rounds_ask_a_question_and_any_party_has_answers),
        cmocka_unit_test(an_answer_that_is_named_works),
        cmocka_unit_test(the_tournament_s_problems_have_the_solutions_that_they_hint_at),
        cmocka_unit_test(no_pack_is_placed_twice_in_a_run),
        cmocka_unit_test(each_zone_names_one_of_two_bosses),
        cmocka_unit_test(every_elite_and_boss_says_its_trick_in_a_line_and_every_weld_its_own_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
