/* What a stopped journey advises can be followed, and the keys that it names do what it says. */
#include "game/query.h"
#include "game/throws.h"
#include "game/travel.h"
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"
#include "view/journey.h"

static Cave *open_known(const char *stalkers, const char *picture)
{
    Cave *cave = cave_open(stalkers, picture);
    memset(&cave->world->seen, 0xff, sizeof cave->world->seen);
    return cave;
}

static const char *advice_for(Cave *cave, TravelKind kind)
{
    static Buffer text;
    buffer_truncate(&text, 0);
    Journey journey = cave_press(cave, &(Journey){0}, (Travel){.kind = kind});
    assert_true(journey.halt.obstacle);
    journey_explain(&text, &cave->game, cave->content, &journey);
    return text.bytes;
}

static Pos attacked(const Cave *cave, const Journey *last)
{
    Travel travel = travel_after(last, (Travel){.kind = TRAVEL_PACK}, &cave->game, cave->content);
    assert_int_equal(travel_step(&travel, &cave->game, cave->content).status, TRAVEL_GO);
    return cave->world->actors[travel.pack].at;
}

static const char two_packs[] = "##############\n"
                                "#g..@....g..k+\n"
                                "##############\n";

TEST(an_attack_is_for_the_pack_that_was_named_and_not_a_nearer_one)
{
    Cave *cave = open_known("", two_packs);
    cave_wait(cave, 1);
    int far = actor_at(cave->world, (Pos){9, 1});
    Journey stopped = {.halt = {.obstacle = OBSTACLE_ACTOR, .actor = far},
                       .commands = cave->game.tally.commands};
    assert_at(attacked(cave, &(Journey){0}), 1, 1);
    assert_at(attacked(cave, &stopped), 9, 1);
    stopped.commands -= 4;
    assert_at(attacked(cave, &stopped), 1, 1);
}

TEST(a_journey_that_a_pack_stops_remembers_which)
{
    Cave *cave = open_known("", two_packs);
    Journey journey = cave_press(cave, &(Journey){0}, (Travel){.kind = TRAVEL_KEY});
    assert_int_equal(journey.halt.obstacle, OBSTACLE_ACTOR);
    assert_at(cave->world->actors[journey.halt.actor].at, 9, 1);
}

TEST(an_attack_turns_on_a_pack_that_is_chasing_before_any_other)
{
    Cave *cave = open_known("", two_packs);
    cave_wait(cave, 1);
    cave->world->actors[actor_at(cave->world, (Pos){9, 1})].state = STATE_FOLLOWING;
    Journey stopped = {
        .halt = {.obstacle = OBSTACLE_ACTOR, .actor = actor_at(cave->world, (Pos){1, 1})},
        .commands = cave->game.tally.commands};
    assert_at(attacked(cave, &stopped), 9, 1);
}

TEST(waiting_is_advised_only_where_the_stalker_will_not_come)
{
    for (int is_coming = 0; is_coming < 2; is_coming++) {
        Cave *cave = open_known("still-white", "##############################\n"
                                               "#@.....s....................k+\n"
                                               "##############################\n");
        cave->actor->state = STATE_PATROLLING;
        cave->actor->until = 40;
        cave->actor->goal = (Pos){is_coming ? 1 : 20, 1};
        cave->actor->in_view = true;
        assert_contains(advice_for(cave, TRAVEL_KEY),
                        is_coming ? "do not wait here" : "[wait] lets it drift on");
    }
}

TEST(nobody_is_told_to_wait_for_lava_to_burn_out)
{
    Cave *cave = open_known("", "##########\n"
                                "#+########\n"
                                "#k@%%%...#\n"
                                "##########\n");
    rack_add(cave->world->rack, ELEMENT_WATER);
    assert_null(cave_try(cave, (Command){COMMAND_THROW, .token = ELEMENT_WATER, .at = {3, 2}}));
    cave_play(cave, "llll");
    cave_wait(cave, 20);
    assert_contains(advice_for(cave, TRAVEL_KEY), "will not help, but you may step west");
}

TEST(a_retreat_outwalks_the_white_along_a_passage_that_leads_no_further_from_it_at_first)
{
    Cave *cave = open_known("still-white", "##########\n"
                                           "#@###s..k+\n"
                                           "#.######.#\n"
                                           "#.######.#\n"
                                           "#.######.#\n"
                                           "#.######.#\n"
                                           "#.######.#\n"
                                           "#.######.#\n"
                                           "#.######.#\n"
                                           "#........#\n"
                                           "##########\n");
    cave_wait(cave, 1);
    assert_false(actor_is_calm(cave->actor));
    TravelStep step = travel_step(&(Travel){.kind = TRAVEL_AWAY}, &cave->game, cave->content);
    assert_int_equal(step.status, TRAVEL_GO);
    assert_int_equal(step.command.dir, DIR_S);
}

TEST(a_retreat_leaves_the_middle_of_a_blaze_and_a_long_wait_stops_before_one)
{
    Cave *cave = open_known("", "#############\n"
                                "#.1111111111#\n"
                                "#k@111111111+\n"
                                "#.1111111111#\n"
                                "#############\n");
    cave_play(cave, "lll");
    rack_add(cave->world->rack, ELEMENT_FIRE);
    assert_null(cave_try(cave, (Command){COMMAND_THROW, .token = ELEMENT_FIRE, .at = {9, 2}}));
    for (int i = 0; i < 9 && !travel_is_exposed(&cave->game, cave->content); i++)
        cave_wait(cave, 1);
    assert_true(travel_is_exposed(&cave->game, cave->content));
    assert_false(cave_told(cave, EVENT_GROUND_HURT));
    cave_wait(cave, 2);
    TravelStep step = travel_step(&(Travel){.kind = TRAVEL_AWAY}, &cave->game, cave->content);
    assert_int_equal(step.status, TRAVEL_GO);
}

TEST(no_journey_takes_a_step_that_leaves_a_hunting_stalker_beside_the_party)
{
    Cave *cave = open_known("still-fire", "#########\n"
                                          "#k..@...#\n"
                                          "###s###.+\n"
                                          "#########\n");
    cave->actor->state = STATE_FOLLOWING;
    cave->actor->in_view = true;
    cave->world->party = (Pos){3, 1};
    cave->actor->at = (Pos){3, 2};
    TravelStep step = travel_step(&(Travel){.kind = TRAVEL_KEY}, &cave->game, cave->content);
    assert_int_equal(step.status, TRAVEL_OVER);
    assert_int_equal(step.obstacle, OBSTACLE_ACTOR);
}

TEST(the_throw_that_is_advised_against_a_stalker_is_at_it_and_not_at_a_better_target)
{
    Cave *cave = open_known("still-fire", "################\n"
                                          "#g...@....s...k+\n"
                                          "################\n");
    rack_add(cave->world->rack, ELEMENT_FIRE);
    rack_add(cave->world->rack, ELEMENT_WATER);
    Journey stopped = {.halt = {TRAVEL_OVER, .note = "a stalker is that way",
                                .obstacle = OBSTACLE_ACTOR, .at = cave->actor->at}};
    Command throws[THROWS_MAX], advised = journey_throw(&cave->game, cave->content, &stopped);
    assert_true(map_throws(&cave->game, cave->content, throws) > 1);
    assert_int_equal(throws[0].token, ELEMENT_FIRE);
    assert_int_equal(advised.token, ELEMENT_WATER);
    assert_at(advised.at, 10, 1);
}

TEST(exploring_takes_an_open_vault_s_prize_before_a_token)
{
    for (int is_vault = 0; is_vault < 2; is_vault++) {
        Cave *cave = open_known("", "######+#######\n"
                                    "#^.@.k.....H.#\n"
                                    "##############\n");
        cave->world->map.sites[site_at(&cave->world->map, SITE_SCENE, (Pos){11, 1})].vault =
            is_vault ? id_of(cave->content, KIND_VAULT, "kindling") : 0;
        TravelStep step = travel_step(&(Travel){TRAVEL_EXPLORE}, &cave->game, cave->content);
        assert_int_equal(step.command.dir, is_vault ? DIR_E : DIR_W);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_is_for_the_pack_that_was_named_and_not_a_nearer_one),
        cmocka_unit_test(a_journey_that_a_pack_stops_remembers_which),
        cmocka_unit_test(an_attack_turns_on_a_pack_that_is_chasing_before_any_other),
        cmocka_unit_test(waiting_is_advised_only_where_the_stalker_will_not_come),
        cmocka_unit_test(nobody_is_told_to_wait_for_lava_to_burn_out),
        cmocka_unit_test(
            a_retreat_outwalks_the_white_along_a_passage_that_leads_no_further_from_it_at_first),
        cmocka_unit_test(a_retreat_leaves_the_middle_of_a_blaze_and_a_long_wait_stops_before_one),
        cmocka_unit_test(no_journey_takes_a_step_that_leaves_a_hunting_stalker_beside_the_party),
        cmocka_unit_test(
            the_throw_that_is_advised_against_a_stalker_is_at_it_and_not_at_a_better_target),
        cmocka_unit_test(exploring_takes_an_open_vault_s_prize_before_a_token),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
