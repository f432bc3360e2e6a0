/* Packs, spawners, and how light carries into battle. */
#include "battle/unit.h"
#include "bot/bot.h"
#include "content/kinds/floor.h"
#include "content/kinds/mind.h"
#include "content/kinds/style.h"
#include "game/query.h"
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"

static const char den[] = "####################\n"
                          "#..................#\n"
                          "#.....@....g.......+\n"
                          "#.................k#\n"
                          "####################\n";

static Stance stance(const Cave *cave)
{
    return map_sighting(&cave->game, cave->content, 0).stance;
}

static Encounter opening(const Cave *cave)
{
    return map_opening(&cave->game, cave->content, 0);
}

TEST(a_pack_that_notices_is_unaware_for_one_turn_and_then_chases)
{
    Cave *cave = cave_open("", den);
    cave_play(cave, "l");
    assert_int_equal(stance(cave), STANCE_ASLEEP);
    cave_play(cave, "l");
    assert_int_equal(stance(cave), STANCE_NOTICING);
    assert_int_equal(opening(cave).opening, OPENING_AMBUSH);
    cave_wait(cave, 1);
    assert_int_equal(stance(cave), STANCE_FOLLOWING);
    cave_wait(cave, 2);
    assert_int_equal(cave->game.phase, PHASE_BATTLE);
    assert_int_equal(opening(cave).opening, OPENING_EVEN);
}

TEST(the_built_in_guard_can_be_caught_asleep_by_lantern_light)
{
    Cave *cave = cave_open("", den);
    const Content *real = builtin_content();
    Mind *mind = (Mind *)mind_of(cave->content, id_of(cave->content, KIND_MIND, "guard"));
    *mind = *mind_of(real, id_of(real, KIND_MIND, "guard"));
    cave_play(cave, "lllll");
    assert_int_equal(cave->game.battle.opening, OPENING_AMBUSH);
}

TEST(in_the_dark_a_pack_notices_only_from_the_next_cell)
{
    Cave *cave = cave_open("", den);
    cave_play(cave, "dlll");
    assert_int_equal(stance(cave), STANCE_ASLEEP);
    cave_play(cave, "l");
    assert_int_equal(stance(cave), STANCE_NOTICING);
    cave_play(cave, "l");
    assert_int_equal(cave->game.phase, PHASE_BATTLE);
    assert_int_equal(opening(cave).opening, OPENING_AMBUSH);
}

TEST(a_pack_that_touches_a_dark_party_has_the_free_round)
{
    Cave *cave = cave_open("", den);
    cave_play(cave, "dllll");
    WorldContext context = game_world_context(&cave->game, cave->content);
    Outcome outcome = {0};
    world_wait(cave->world, &context, &outcome);
    assert_int_equal(outcome.kind, OUTCOME_PACK);
    assert_int_equal(opening(cave).opening, OPENING_AMBUSHED);
}

TEST(a_guard_that_loses_the_party_searches_and_goes_back_to_sleep)
{
    Cave *cave = cave_open("", den);
    cave_play(cave, "llhhd");
    assert_int_equal(stance(cave), STANCE_SEARCHING);
    cave->world->lights[LIGHTSOFF - 1].lit[0].until = 999;
    cave_play(cave, "hhhhh...............");
    assert_true(cave_told(cave, EVENT_PACK_GAVE_UP));
    assert_int_equal(stance(cave), STANCE_ASLEEP);
    assert_at(cave->actor->at, 11, 2);
}

TEST(a_firelight_wakes_a_pack_and_keeps_it_out)
{
    Cave *cave = cave_open("", den);
    cave_play(cave, "f");
    assert_true(cave_told(cave, EVENT_PACK_WOKEN));
    cave_wait(cave, 14);
    assert_int_equal(pos_distance(cave->actor->at, cave->world->party), 2);
    cave_wait(cave, 2);
    assert_int_equal(cave->game.phase, PHASE_BATTLE);
}

TEST(a_firelight_drives_out_a_pack_that_it_lands_on)
{
    Cave *cave = cave_open("", den);
    cave_play(cave, "d");
    assert_null(cave_firelight(cave, 11, 2));
    cave_wait(cave, 1);
    assert_int_equal(pos_distance(cave->actor->at, (Pos){11, 2}), 2);
}

TEST(a_pack_far_weaker_than_the_party_runs_away)
{
    Cave *cave = cave_open("", den);
    cave->game.party.level = 5;
    cave_play(cave, "ll..");
    assert_int_equal(stance(cave), STANCE_FLEEING);
    assert_int_equal(cave->actor->at.x, 13);
    assert_false(map_is_hunted(&cave->game, cave->content));
}

TEST(the_ground_beside_a_battle_gives_tokens_and_water_wets)
{
    Cave *cave = cave_open("", "###########\n"
                               "#%...,...*#\n"
                               "#.@......k+\n"
                               "#....g....#\n"
                               "###########\n");
    Encounter here = map_opening(&cave->game, cave->content, -1);
    assert_true(here.tokens[ELEMENT_FIRE] && !here.tokens[ELEMENT_LIGHTNING]);
    assert_false(opening(cave).tokens[ELEMENT_FIRE] || opening(cave).wet);
    cave->actor->at = (Pos){5, 1};
    assert_true(opening(cave).wet);
    cave->actor->at = (Pos){8, 2};
    assert_true(opening(cave).tokens[ELEMENT_LIGHTNING]);
    cave_play(cave, "lf");
    assert_true(map_opening(&cave->game, cave->content, -1).tokens[ELEMENT_FIRE]);
}

TEST(a_pack_that_was_fled_from_is_dazed_and_a_beaten_one_is_gone)
{
    Cave *cave = cave_open("", den);
    WorldContext context = game_world_context(&cave->game, cave->content);
    world_end_battle(cave->world, &context, 0, false);
    cave_wait(cave, 4);
    assert_int_equal(stance(cave), STANCE_DAZED);
    assert_int_equal(opening(cave).opening, OPENING_EVEN);
    cave_wait(cave, 1);
    assert_int_equal(stance(cave), STANCE_FOLLOWING);
    assert_true(cave_told(cave, EVENT_PACK_FOLLOWING));
    world_end_battle(cave->world, &context, 0, true);
    assert_int_equal(cave->actor->kind, ACTOR_NONE);
}

static const char warren[] = "########################################\n"
                             "#@.............................&......k+\n"
                             "########################################\n";

TEST(lingering_brings_packs_that_come_looking_and_give_nothing)
{
    Cave *cave = cave_open("", warren);
    cave_wait(cave, 19);
    assert_false(cave_told(cave, EVENT_SPAWNER_STIRRED));
    cave_wait(cave, 1);
    assert_at(cave->actor->at, 31, 1);
    cave_wait(cave, 10);
    assert_int_equal(turns_until(cave->world, cave->world->spawn_at), 5);
    cave_wait(cave, 15);
    assert_int_equal(cave->world->actors[1].kind, ACTOR_SPAWNED);
    assert_int_equal(cave->world->actors[2].kind, ACTOR_NONE);
    assert_int_equal(cave->world->spawn_at, 20 + 10 + 5 + 4 + 4 + 4);
    while (cave->game.phase == PHASE_MAP && cave->world->turn < 70)
        cave_wait(cave, 1);
    assert_true(cave->game.foe_spawned);
}

TEST(exploring_holds_the_spawners_back)
{
    Cave *cave = cave_open("", warren);
    cave_play(cave, "lllllllllllllllllllllllll");
    assert_false(cave_told(cave, EVENT_SPAWNER_STIRRED));
    assert_int_equal(turns_until(cave->world, cave->world->spawn_at), 20);
}

TEST(packs_squeeze_past_each_other_in_a_corridor)
{
    Cave *cave = cave_open("", "####################\n"
                               "#@..........g.g...k+\n"
                               "####################\n");
    cave->world->lights[LIGHTSOFF - 1].lit[0].until = 999;
    Actor *packs = cave->world->actors;
    for (int i = 0; i < 2; i++) {
        packs[i].state = STATE_PATROLLING;
        packs[i].until = 99;
        packs[i].goal = (Pos){i ? 9 : 17, 1};
    }
    cave_wait(cave, 6);
    assert_at(packs[0].at, 17, 1);
    assert_at(packs[1].at, 9, 1);
}

TEST(a_robbed_keeper_hunts_the_party_through_the_dark_unless_it_was_stunned)
{
    for (int is_stunned = 0; is_stunned < 2; is_stunned++) {
        Cave *cave = cave_open("", "################\n"
                                   "+k@H..........g#\n"
                                   "#..............#\n"
                                   "################\n");
        int site = site_at(&cave->world->map, SITE_SCENE, (Pos){3, 1});
        cave->actor->hoard = site + 1;
        cave->actor->state = is_stunned ? STATE_IDLE : STATE_FOLLOWING;
        cave->actor->pause = PAUSE_DAZED;
        cave->actor->pause_until = 9;
        cave_play(cave, "dl");
        assert_true(cave_told(cave, EVENT_PACK_ROUSED));
        assert_null(cave_try(cave, (Command){.kind = COMMAND_LEAVE}));
        while (cave->game.phase == PHASE_MAP && cave->world->turn < 40)
            cave_wait(cave, 1);
        assert_int_equal(cave->world->turn, is_stunned ? 20 : 13);
    }
}

TEST(a_firelight_neither_drives_an_elite_away_nor_keeps_it_off)
{
    for (int is_elite = 0; is_elite < 2; is_elite++) {
        Cave *cave = cave_open("", den);
        if (is_elite)
            cave->actor->pack = id_of(cave->content, KIND_PACK, "black-knight");
        Pos post = cave->actor->at;
        cave_play(cave, "d");
        assert_null(cave_firelight(cave, post.x, post.y - 1));
        cave_wait(cave, 4);
        assert_int_equal(pos_distance(cave->actor->at, (Pos){post.x, post.y - 1}) <= 1, is_elite);

        cave_play(cave, "f");
        cave->actor->is_roused = true;
        for (int turn = 0; turn < 12 && cave->game.phase == PHASE_MAP; turn++)
            cave_wait(cave, 1);
        assert_int_equal(cave->game.phase, is_elite ? PHASE_BATTLE : PHASE_MAP);
    }
}

TEST(a_pack_that_was_fled_from_keeps_its_wounds)
{
    Cave *cave = cave_open("", "#######\n"
                               "+k@g..#\n"
                               "#######\n");
    cave_play(cave, "l");
    Unit *bats = &cave->game.battle.units[FIRST_ENEMY];
    int life = bats[0].life;
    bats[1].life = 0;
    assert_null(cave_try(cave, (Command){.kind = COMMAND_FLEE}));
    cave_play(cave, "l");
    assert_between(bats[0].life + bats[1].life, life, life + 2);
}

TEST(a_thief_gets_the_cache_and_a_victor_the_purse_as_well)
{
    for (int is_robbed = 0; is_robbed < 2; is_robbed++) {
        Cave *cave = cave_open("", "#######\n"
                                   "+k@g..#\n"
                                   "#######\n");
        cave->actor->pack = id_of(cave->content, KIND_PACK, "tramps");
        cave->actor->robbed = is_robbed;
        int cache = pack_of(cave->content, cave->actor->pack)->gold;
        int purse = percent_of(cache, rules_of(cave->content)->purse);
        int expected = purse + (is_robbed ? 0 : cache), before = cave->game.party.gold;
        assert_true(purse > cache);
        assert_int_equal(opening(cave).gold, expected);
        cave_play(cave, "l");
        for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++)
            cave->game.battle.units[unit].life = min_int(cave->game.battle.units[unit].life, 1);
        while (cave->game.phase == PHASE_BATTLE)
            assert_null(
                cave_try(cave, bot_choose((Bot){BOT_SKILLED, 0}, &cave->game, cave->content)));
        assert_int_equal(cave->game.party.gold - before, expected);
    }
}

TEST(a_chasing_pack_catches_a_party_that_only_walks_but_first_comes_to_its_heels)
{
    Cave *cave = cave_open_chase();
    int gap = 0;
    for (int steps = 0; steps < 24 && cave->game.phase == PHASE_MAP; steps++) {
        gap = pos_distance(cave->actor->at, cave->world->party);
        cave_play(cave, "l");
    }
    assert_int_equal(cave->game.phase, PHASE_BATTLE);
    assert_int_equal(gap, 1);
}

TEST(going_dark_leaves_a_pack_that_was_noticing_as_slow_as_ever)
{
    Cave *cave = cave_open("", den);
    Mind *mind = (Mind *)actor_mind(cave->world, cave->content, cave->actor);
    *mind = *mind_of(builtin_content(), id_of(builtin_content(), KIND_MIND, "guard"));
    cave_play(cave, "lll");
    assert_int_equal(stance(cave), STANCE_NOTICING);
    cave_play(cave, "d");
    while (cave->game.phase == PHASE_MAP)
        cave_play(cave, "l");
    assert_int_equal(cave->game.battle.opening, OPENING_AMBUSH);
}

static bool is_forewarned(const Cave *cave)
{
    return unit_condition(&cave->game.battle.units[FIRST_ENEMY],
                          rules_of(cave->content)->forewarned_status);
}

static bool is_startled(const Cave *cave)
{
    return unit_condition(&cave->game.battle.units[FIRST_ENEMY],
                          rules_of(cave->content)->startled_status);
}

/* Returns how many items that won. */
static int win(Cave *cave)
{
    memset(cave->game.party.items, 0, sizeof cave->game.party.items);
    while (cave->game.phase == PHASE_BATTLE)
        assert_null(cave_try(cave, bot_choose((Bot){BOT_GREEDY, 0}, &cave->game, cave->content)));
    return cave->game.party.items[0].count;
}

TEST(a_pack_that_knew_of_the_party_is_forewarned_and_drops_no_prize)
{
    Cave *cave = cave_open("", den);
    cave_play(cave, "ll...");
    assert_true(is_forewarned(cave));
    assert_int_equal(win(cave), 0);
    cave = cave_open("", den);
    cave_play(cave, "dllll.");
    assert_true(is_forewarned(cave));
    assert_int_equal(win(cave), 0);
}

TEST(only_an_ambush_in_the_dark_wins_a_prize_though_the_lantern_is_lit_by_the_end)
{
    Cave *cave = cave_open("", den);
    cave_play(cave, "d...lllll");
    assert_false(is_forewarned(cave));
    assert_true(is_startled(cave));
    assert_int_equal(win(cave), 1);
    assert_true(cave_told(cave, EVENT_PRIZE_DROPPED));
    assert_false(lantern_is_off(cave->world));
    cave = cave_open("", den);
    cave->world->party = (Pos){9, 2};
    cave_play(cave, "ll");
    assert_int_equal(cave->game.battle.opening, OPENING_AMBUSH);
    assert_false(is_forewarned(cave) || is_startled(cave));
    assert_int_equal(win(cave), 0);
}

TEST(a_stunned_pack_is_startled_even_by_lantern_light)
{
    Cave *cave = cave_open("", den);
    assert_int_equal(opening(cave).opening_status, 0);
    cave->actor->pause = PAUSE_DAZED;
    cave->actor->pause_until = 9;
    cave_play(cave, "lllll");
    assert_true(is_startled(cave));
    assert_int_equal(win(cave), 0);
}

TEST(a_floor_s_pack_threat_is_for_ordinary_packs_alone)
{
    static const char *const packs[] = {"pair", "geode"};
    for (int i = 0; i < COUNT_OF(packs); i++) {
        Cave *cave = cave_open("", den);
        ((Floor *)floor_of(cave->content, cave->world->floor))->pack_threat = 150;
        game_stage_battle(&cave->game, cave->content, id_of(cave->content, KIND_PACK, packs[i]),
                          NULL);
        assert_int_equal(cave->game.battle.life_scale, i ? 100 : 150);
    }
}

/* The turn on which the built-in burrows first stir, for a party on old ground that does the same
 * thing over and over. */
static int first_stirring(const char *letters)
{
    Cave *cave = cave_open("", warren);
    const Content *real = builtin_content();
    SpawnClock clock = mind_of(real, id_of(real, KIND_MIND, "spawned"))->spawns;
    ((Mind *)mind_of(cave->content, id_of(cave->content, KIND_MIND, "spawned")))->spawns = clock;
    memset(&cave->world->seen, 0xff, sizeof cave->world->seen);
    cave->world->spawn_at = clock.first;
    while (!cave_told(cave, EVENT_SPAWNER_STIRRED) && cave->world->turn < 999)
        cave_play(cave, (char[]){letters[cave->world->turn % strlen(letters)], 0});
    return cave->world->turn;
}

TEST(waiting_out_a_heallight_is_lingering_and_a_long_walk_is_not)
{
    assert_between(first_stirring("."), 40, 70);
    assert_between(first_stirring("lllhhh"), 40, 70);
    assert_between(first_stirring("llllllllllllllllllllllllhhhhhhhhhhhhhhhhhhhhhhhh"), 180, 240);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_that_notices_is_unaware_for_one_turn_and_then_chases),
        cmocka_unit_test(the_built_in_guard_can_be_caught_asleep_by_lantern_light),
        cmocka_unit_test(in_the_dark_a_pack_notices_only_from_the_next_cell),
        cmocka_unit_test(a_pack_that_touches_a_dark_party_has_the_free_round),
        cmocka_unit_test(a_guard_that_loses_the_party_searches_and_goes_back_to_sleep),
        cmocka_unit_test(a_firelight_wakes_a_pack_and_keeps_it_out),
        cmocka_unit_test(a_firelight_drives_out_a_pack_that_it_lands_on),
        cmocka_unit_test(a_pack_far_weaker_than_the_party_runs_away),
        cmocka_unit_test(the_ground_beside_a_battle_gives_tokens_and_water_wets),
        cmocka_unit_test(a_firelight_neither_drives_an_elite_away_nor_keeps_it_off),
        cmocka_unit_test(a_pack_that_was_fled_from_is_dazed_and_a_beaten_one_is_gone),
        cmocka_unit_test(lingering_brings_packs_that_come_looking_and_give_nothing),
        cmocka_unit_test(a_robbed_keeper_hunts_the_party_through_the_dark_unless_it_was_stunned),
        cmocka_unit_test(a_pack_that_was_fled_from_keeps_its_wounds),
        cmocka_unit_test(a_thief_gets_the_cache_and_a_victor_the_purse_as_well),
        cmocka_unit_test(exploring_holds_the_spawners_back),
        cmocka_unit_test(packs_squeeze_past_each_other_in_a_corridor),
        cmocka_unit_test(
            a_chasing_pack_catches_a_party_that_only_walks_but_first_comes_to_its_heels),
        cmocka_unit_test(going_dark_leaves_a_pack_that_was_noticing_as_slow_as_ever),
        cmocka_unit_test(a_pack_that_knew_of_the_party_is_forewarned_and_drops_no_prize),
        cmocka_unit_test(
            only_an_ambush_in_the_dark_wins_a_prize_though_the_lantern_is_lit_by_the_end),
        cmocka_unit_test(a_stunned_pack_is_startled_even_by_lantern_light),
        cmocka_unit_test(a_floor_s_pack_threat_is_for_ordinary_packs_alone),
        cmocka_unit_test(waiting_out_a_heallight_is_lingering_and_a_long_walk_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
