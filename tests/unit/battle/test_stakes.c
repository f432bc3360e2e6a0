/* What the built-in enemies, packs and welds promise, whatever their numbers become. */
#include "battle/action.h"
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
    assert_between(100 * count.answered / count.threats, 98, 100);
    assert_between(100 * count.answered_twice / count.threats, 85, 100);
}

static bool could_be_saved(const Game *from, const Content *content)
{
    static Game trial;
    for (int throw = 0; throw < 4; throw ++) {
        trial = *from;
        trial.battle.rng = rng_stream(1, "throw", throw);
        while (trial.phase == PHASE_BATTLE)
            game_step(&trial, content, bot_choose((Bot){BOT_SKILLED, 0}, &trial, content), NULL);
        if (trial.battle.result != BATTLE_LOST)
            return true;
    }
    return false;
}

/* A round is hopeless when the skilled player, taking over, loses on every throw of the dice. */
TEST(a_lost_fight_ends_quickly)
{
    const Content *content = builtin_content();
    static Game rounds[BATTLE_MAX_ROUNDS + 1];
    int lost = 0, lingered = 0, hopeless_rounds = 0;
    for (int seed = 1; lost < 30; seed++) {
        begin(seed, "gut");
        int last = 0;
        while (game.outcome == RUN_PLAYING && game.tally.commands < TRIAL_MAX_COMMANDS) {
            last = game.phase == PHASE_BATTLE ? game.battle.round : 0;
            if (last && battle_last_ordered(&game.battle) == NO_UNIT)
                rounds[last] = game;
            game_step(&game, content, bot_choose((Bot){BOT_GREEDY, 0}, &game, content), NULL);
        }
        if (!last || game.battle.result != BATTLE_LOST)
            continue;
        int hopeless = 0;
        while (hopeless < last && !could_be_saved(&rounds[last - hopeless], content))
            hopeless++;
        lost++;
        lingered += hopeless > 4;
        hopeless_rounds += hopeless;
    }
    print_message("%d lost fights had %d hopeless rounds; %d had more than four\n", lost,
                  hopeless_rounds, lingered);
    assert_between(hopeless_rounds, 0, 5 * lost / 2);
    assert_between(lingered, 0, lost / 6);
}

TEST(no_ward_or_dodge_outlasts_rage)
{
    Ring *ring = ring_open("[move slam]\nlike: poke\naccuracy: 5\ndo: damage 120\n"
                           "[enemy foe]\nlike: dummy\nmove: slam at weakest\n"
                           "[pack test]\nname: t\nmembers: foe\n",
                           (Encounter){0});
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        condition_add(&ring->fight, wizard, id_of(ring->content, KIND_STATUS, "warded"),
                      LASTS_ALL_BATTLE, 99, 100);
    for (int round = 0; round < 20 && !unit_rages(&ring->view, FIRST_ENEMY); round++)
        ring_round(ring);
    assert_int_equal(ring_life(ring, 0) + ring_life(ring, 1) + ring_life(ring, 2), 300);
    ring_round(ring);
    assert_int_equal(ring->battle.result, BATTLE_LOST);
}

TEST(stalling_neither_piles_up_shields_nor_mends_wounds)
{
    Ring *ring = ring_open("[enemy foe]\nlike: dummy\nmove: brace\n"
                           "[pack test]\nname: t\nmembers: foe\n",
                           (Encounter){0});
    Unit *wizard = &ring->battle.units[0];
    Id shield = id_of(ring->content, KIND_STATUS, "shielded");
    wizard->life = wizard->ceiling = 10;
    for (int round = 0; round < 9; round++) {
        condition_add(&ring->fight, 0, shield, 2, 10, 100);
        unit_mend_wounds(&ring->fight, 0, 1);
        ring_round(ring);
    }
    assert_int_equal(unit_condition(wizard, shield)->power, 30);
    assert_int_equal(wizard->ceiling, 10 + battle_fury_round(&ring->view) - 1);
}

TEST(an_elite_that_has_lost_a_turn_stays_steady_twice_as_long)
{
    static const char *const mods[] = {"[pack test]\nname: t\nmembers: dummy\n",
                                       "[pack test]\nname: t\nmembers: dummy\nrank: elite\n"};
    for (int i = 0; i < COUNT_OF(mods); i++) {
        Ring *ring = ring_open(mods[i], (Encounter){0});
        condition_add(&ring->fight, FIRST_ENEMY, id_of(ring->content, KIND_STATUS, "paralysed"), 1,
                      0, 100);
        const Unit *foe = &ring->battle.units[FIRST_ENEMY];
        assert_int_equal(unit_trait(ring->content, foe, TRAIT_STEADY)->until, i ? 5 : 3);
    }
}

TEST(a_guard_keeps_the_rack_from_a_thief)
{
    for (int guards = 0; guards < 2; guards++) {
        Ring *ring = ring_open("[enemy foe]\nlike: dummy\nmove: snatch at weakest\n"
                               "[pack test]\nname: t\nmembers: foe\n",
                               (Encounter){.tokens = {[ELEMENT_FIRE] = true}});
        if (guards)
            battle_give_order(&ring->battle, ring->battle.units[FIRST_ENEMY].order.target,
                              (Order){.kind = ORDER_GUARD});
        ring_round(ring);
        assert_int_equal(tokens_count(ring->battle.rack), guards);
    }
}

TEST(no_floor_s_enemies_hit_a_third_harder_than_those_of_the_floor_above)
{
    const Content *content = builtin_content();
    int growth = rules_of(content)->enemy_magic_growth;
    FOR_EACH_ID (id, content, KIND_FLOOR) {
        const Floor *floor = floor_of(content, id);
        const Floor *above = floor_of(content, floor_numbered(content, floor->number - 1));
        if (!above->number)
            continue;
        assert_true(3 * floor->threat * (100 + growth * (floor->number - 1)) <
                    4 * above->threat * (100 + growth * (above->number - 1)));
        assert_true(3 * floor->threat * floor->pack_threat * (100 + growth * (floor->number - 1)) <
                    4 * above->threat * above->pack_threat * (100 + growth * (above->number - 1)));
    }
}

static void stage(const char *start, const char *pack, const char *const *charms)
{
    const Content *content = builtin_content();
    begin(1, start);
    for (; *charms; charms++)
        party_add_charm(&game.party, id_of(content, KIND_CHARM, *charms));
    party_match_sets(&game.party, content);
    game_stage_battle(&game, content, id_of(content, KIND_PACK, pack), NULL);
}

static void give(Command command)
{
    command.target = NO_UNIT;
    assert_null(game_step(&game, builtin_content(), command, NULL).refusal);
}

TEST(a_party_of_thorns_that_only_guards_beats_no_late_boss)
{
    static const char *const thorns[] = {"hedgehog", "burr", "nettle", "tortoise", "oilskin", NULL};
    static const char *const bosses[] = {"bell-engine", "ghost-marshal", "hush"};
    for (int i = 0; i < COUNT_OF(bosses); i++) {
        stage("bowels", bosses[i], thorns);
        FightView view = game_fight(&game, builtin_content());
        while (game.phase == PHASE_BATTLE)
            give((Command){COMMAND_GUARD, .wizard = battle_next_wizard(&view)});
        assert_int_equal(game.battle.result, BATTLE_LOST);
    }
}

TEST(the_hush_s_swallow_is_stopped_by_a_guard_and_not_by_a_fast_spell)
{
    const Content *content = builtin_content();
    for (int guards = 0; guards < 2; guards++) {
        stage("voralnor", "hush", (const char *const[]){NULL});
        const Order intent = game.battle.units[FIRST_ENEMY].order;
        assert_int_equal(intent.move, id_of(content, KIND_MOVE, "swallow"));
        for (int i = 0; i < PARTY_SIZE; i++)
            give(guards && i == intent.target
                     ? (Command){COMMAND_GUARD, .wizard = i}
                     : (Command){COMMAND_CAST, .wizard = i,
                                 .spell = id_of(content, KIND_SPELL, "zap"),
                                 .style = id_of(content, KIND_STYLE, "fast")});
        assert_int_equal(
            !unit_condition(&game.battle.units[0], id_of(content, KIND_STATUS, "hushed")), guards);
    }
}

/* Or a style that comes first, or never misses, would also be the hardest blow. */
TEST(no_one_charm_or_knack_lifts_another_style_to_powerful_s_strength)
{
    const Content *content = builtin_content();
    Id powerful = id_of(content, KIND_STYLE, "powerful");
    FOR_EACH_ID (charm, content, KIND_CHARM) {
        FOR_EACH (perk, charm_of(content, charm)->perks.list) {
            if (perk->kind == PERK_DAMAGE && perk->style && perk->style != powerful)
                assert_true(percent_of(style_of(content, perk->style)->power, 100 + perk->amount) <
                            style_of(content, powerful)->power);
        }
    }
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

#define THIEF                                \
    "[enemy foe]\nlike: dummy\nmove: nick\n" \
    "[pack test]\nname: t\nmembers: foe\n"   \
    "[move nick]\nlike: poke\ntiming: last\n"

TEST(spending_the_tokens_answers_a_theft_but_not_the_curse_that_comes_with_it)
{
    static const char *const mods[] = {THIEF "do: snatch\n",
                                       THIEF "do: snatch\ndo: inflict hushed for 2\n"};
    for (int curses = 0; curses < 2; curses++) {
        Ring *ring = ring_open(mods[curses], (Encounter){0});
        for (int i = 0; i < 3; i++)
            ring->battle.rack[i] = ELEMENT_FIRE;
        Threat threats[PACK_MAX_MEMBERS];
        assert_int_equal(battle_threats(&ring->view, threats), 1);
        assert_int_equal(threats[0].answers[ANSWER_WEAKEN].exists, !curses);
    }
}

TEST(the_worst_threat_is_a_fall_then_a_heavy_blow_then_the_greatest_upset)
{
    Ring *ring = ring_open("[move mend]\nlike: poke\ntarget: self\ndo: heal 500\n"
                           "[move nick]\nlike: poke\ndo: damage 1\ndo: snatch\n"
                           "[move sweep]\nlike: poke\ntarget: enemies\ndo: damage 40\n"
                           "[move slam]\nlike: poke\ndo: damage 60\n"
                           "[enemy thief]\nlike: dummy\nmove: nick\n"
                           "[enemy healer]\nlike: dummy\nmove: mend\n"
                           "[enemy sweeper]\nlike: dummy\nmove: sweep\n"
                           "[enemy killer]\nlike: dummy\nspeed: 99\nmove: slam at weakest\n"
                           "[pack test]\nname: t\nmembers: thief healer sweeper killer\n",
                           (Encounter){0});
    ring->battle.rack[0] = ELEMENT_FIRE;
    ring->battle.units[FIRST_ENEMY + 1].life = 1;
    ring->battle.units[ring->battle.units[FIRST_ENEMY + 3].order.target].life = 50;
    Threat threats[PACK_MAX_MEMBERS];
    assert_int_equal(battle_threats(&ring->view, threats), 4);
    for (int i = 0; i < 4; i++)
        assert_int_equal(threats[i].unit, FIRST_ENEMY + 3 - i);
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

TEST(no_pack_is_placed_twice_on_any_road)
{
    const Content *content = builtin_content();
    static Map map;
    for (int seed = 1; seed <= 20; seed++) {
        int met_on[KIND_MAX_BLOCKS + 1] = {0};
        FOR_EACH_ID (floor, content, KIND_FLOOR) {
            int number = floor_of(content, floor)->number;
            bool is_here[KIND_MAX_BLOCKS + 1] = {false};
            if (floor_of(content, floor)->layout.cells)
                continue;
            map_generate(&map, content, seed, floor);
            for (const Site *site = map.sites; site < map.sites + MAP_MAX_SITES; site++) {
                if (site->pack && ((met_on[site->pack] && met_on[site->pack] != number) ||
                                   (is_here[site->pack] && site->kind != SITE_SPAWNER)))
                    fail_msg("seed %d, floor %d: %s again", seed, number,
                             content_id(content, KIND_PACK, site->pack));
                met_on[site->pack] = number;
                is_here[site->pack] = true;
            }
        }
    }
}

TEST(a_floor_s_burrows_send_three_packs_before_any_again)
{
    const Content *content = builtin_content();
    begin(1, "gut");
    Id sent[3];
    for (int i = 0; i < COUNT_OF(sent); i++) {
        memset(game.world.actors, 0, sizeof game.world.actors);
        game.world.spawn_at = game.world.turn + 1;
        while (game.phase == PHASE_CHOICE)
            game_step(&game, content, bot_choose((Bot){BOT_SKILLED, 0}, &game, content), NULL);
        game_step(&game, content, (Command){.kind = COMMAND_WAIT}, NULL);
        sent[i] = game.world.actors[0].pack;
        assert_int_equal(pack_of(content, sent[i])->roles, ROLE_SPAWNS);
        for (int before = 0; before < i; before++)
            assert_int_not_equal(sent[before], sent[i]);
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
        cmocka_unit_test(a_lost_fight_ends_quickly),
        cmocka_unit_test(no_ward_or_dodge_outlasts_rage),
        cmocka_unit_test(stalling_neither_piles_up_shields_nor_mends_wounds),
        cmocka_unit_test(an_elite_that_has_lost_a_turn_stays_steady_twice_as_long),
        cmocka_unit_test(a_guard_keeps_the_rack_from_a_thief),
        cmocka_unit_test(no_floor_s_enemies_hit_a_third_harder_than_those_of_the_floor_above),
        cmocka_unit_test(a_party_of_thorns_that_only_guards_beats_no_late_boss),
        cmocka_unit_test(the_hush_s_swallow_is_stopped_by_a_guard_and_not_by_a_fast_spell),
        cmocka_unit_test(no_one_charm_or_knack_lifts_another_style_to_powerful_s_strength),
        cmocka_unit_test(an_answer_that_is_named_works),
        cmocka_unit_test(spending_the_tokens_answers_a_theft_but_not_the_curse_that_comes_with_it),
        cmocka_unit_test(the_worst_threat_is_a_fall_then_a_heavy_blow_then_the_greatest_upset),
        cmocka_unit_test(the_tournament_s_problems_have_the_solutions_that_they_hint_at),
        cmocka_unit_test(no_pack_is_placed_twice_on_any_road),
        cmocka_unit_test(a_floor_s_burrows_send_three_packs_before_any_again),
        cmocka_unit_test(each_zone_names_one_of_two_bosses),
        cmocka_unit_test(every_elite_and_boss_says_its_trick_in_a_line_and_every_weld_its_own_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
