/* Journeys do nothing that the player who pressed the key would call foolish. */
#include "content/kinds/floor.h"
#include "game/query.h"
#include "game/throws.h"
#include "game/travel.h"
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"
#include "view/journey.h"
#include "view/look.h"
#include "world/terrain.h"

static Game game;

/* A generated floor, known whole, with the key in hand and no scene left to visit. */
static void enter_known_floor(const Content *content, int seed)
{
    Setup setup = {.seed = seed_from_number(seed)};
    setup_complete(&setup);
    game_begin(&game, content, &setup, NULL);
    WorldContext context = game_world_context(&game, content);
    world_enter(&game.world, &context, seed, floor_numbered(content, 2 + seed % 8));
    memset(&game.world.seen, 0xff, sizeof game.world.seen);
    game.world.has_key = true;
}

/* Presses the door's key, or waits when that will not go, until anything else befalls. Returns how
 * often it stopped rather than turn again. */
static int make_for_the_door(const Content *content)
{
    enum { AT_ONCE = 10 }; /* steps */
    const World *world = &game.world;
    Travel travel = {.kind = TRAVEL_DOOR};
    Dir heading = 0;
    int stops = 0, turns[2] = {-AT_ONCE, -AT_ONCE};
    while (game.phase == PHASE_MAP && world->turn < 300 && !map_is_hunted(&game, content) &&
           pos_distance(world->party, world->map.door) > 1) {
        TravelStep step = travel_step(&travel, &game, content);
        if (step.status != TRAVEL_GO) {
            stops += step.note && strstr(step.note, "keeps crossing");
            step.command.kind = COMMAND_WAIT;
            travel = (Travel){.kind = TRAVEL_DOOR};
            turns[0] = turns[1] = -AT_ONCE;
        } else if (step.command.kind == COMMAND_MOVE) {
            int eighths = (step.command.dir - heading + DIR_COUNT) % DIR_COUNT;
            if (travel.steps > 1 && eighths >= 3 && eighths <= 5) {
                assert_true(travel.steps - turns[0] > AT_ONCE);
                turns[0] = turns[1];
                turns[1] = travel.steps;
            }
            heading = step.command.dir;
        }
        game_step(&game, content, step.command, NULL);
    }
    return stops;
}

TEST(no_journey_goes_to_and_fro_for_a_patrol)
{
    int stops = 0;
    for (int seed = 1; seed <= 200; seed++) {
        enter_known_floor(builtin_content(), seed);
        stops += make_for_the_door(builtin_content());
    }
    assert_between(stops, 1, 100);
}

static const char *explanation(const Cave *cave, const Journey *journey)
{
    static Buffer text;
    buffer_truncate(&text, 0);
    journey_explain(&text, &cave->game, cave->content, journey);
    return text.bytes;
}

static bool is_quiet(const Cave *cave, int x, int y)
{
    CellSet quiet;
    travel_ground(&cave->game, cave->content, AVOID_ALL | AVOID_LATER, &quiet);
    return cells_hold(&quiet, (Pos){x, y});
}

static Cave *open_by_a_sulker(int turns)
{
    Cave *cave = cave_open("sulky-fire", "############\n"
                                         "#.s........#\n"
                                         "#.#........#\n"
                                         "#.#...@...k+\n"
                                         "############\n");
    memset(&cave->world->seen, 0xff, sizeof cave->world->seen);
    cave->actor->sulks_until = turns;
    return cave;
}

TEST(no_journey_steps_where_a_sulking_stalker_could_see_it_next_turn)
{
    Cave *cave = open_by_a_sulker(40);
    assert_true(is_quiet(cave, 6, 3));
    assert_false(is_quiet(cave, 5, 3));
    Journey journey = cave_press(cave, &(Journey){0}, (Travel){TRAVEL_TO, .to = {1, 3}});
    assert_int_equal(journey.halt.obstacle, OBSTACLE_ACTOR);
    cave_press(cave, &journey, (Travel){TRAVEL_TO, .to = {1, 3}});
    assert_int_equal(cave->world->party.x, 6);
}

TEST(a_sulk_that_is_nearly_over_is_not_relied_on)
{
    assert_true(is_quiet(open_by_a_sulker(40), 7, 1));
    assert_false(is_quiet(open_by_a_sulker(2), 7, 1));
}

TEST(an_attack_follows_its_own_pack_out_of_sight_and_says_so_before_taking_another)
{
    Cave *cave = cave_open("", "##############################\n"
                               "#g....@...g.................k+\n"
                               "##############################\n");
    Actor *quarry = &cave->world->actors[actor_at(cave->world, (Pos){10, 1})];
    Journey first = {.travel.kind = TRAVEL_PACK};
    assert_null(cave_try(cave, travel_step(&first.travel, &cave->game, cave->content).command));
    quarry->at = quarry->home = (Pos){27, 1};
    quarry->in_view = quarry->remembered = false;
    Journey second = cave_press(cave, &first, (Travel){.kind = TRAVEL_PACK});
    assert_at(cave->world->party, 10, 1);
    assert_contains(explanation(cave, &second), "lost sight");
    assert_contains(explanation(cave, &second), "[attack] again goes for a pair instead");
    cave_press(cave, &second, (Travel){.kind = TRAVEL_PACK});
    assert_true(cave->world->party.x < 10);
}

TEST(there_is_no_resting_beside_the_fire)
{
    Cave *cave = cave_open("sulky-fire", "############\n"
                                         "#@s.......k+\n"
                                         "############\n");
    cave->world->lights[HEALLIGHT - 1].ready = 1;
    cave->game.party.members[0].life = 1;
    cave_play(cave, ".g");
    Journey journey = cave_press(cave, &(Journey){0}, (Travel){.kind = TRAVEL_REST});
    assert_int_equal(journey.halt.status, TRAVEL_REFUSED);
    assert_contains(explanation(cave, &journey), "not safe to rest");
    assert_int_equal(cave->world->turn, 2);
}

TEST(two_cells_from_a_pack_are_safe_only_when_it_cannot_reach_so_far)
{
    Cave *cave = cave_open_chase();
    while (cave->game.phase == PHASE_MAP) {
        int danger = travel_danger(&cave->game, cave->content, pos_step(cave->world->party, DIR_E));
        cave_play(cave, "l");
        assert_int_equal(danger, cave->game.phase == PHASE_BATTLE ? DANGER_PACK : 0);
    }
}

/* With a fire token in hand, and the grass in reach. */
static Cave *open_at_a_vault(const char *vault)
{
    Cave *cave = cave_open("", "###########################\n"
                               "+k...........@..11111122.H#\n"
                               "#...#######################\n"
                               "###########################\n");
    memset(&cave->world->seen, 0xff, sizeof cave->world->seen);
    cave->world->has_key = true;
    cave->world->map.sites[site_at(&cave->world->map, SITE_SCENE, (Pos){25, 1})].vault =
        id_of(cave->content, KIND_VAULT, vault);
    rack_add(cave->world->rack, ELEMENT_FIRE);
    return cave;
}

TEST(exploring_goes_back_to_a_vault_that_burnt_open_out_of_sight)
{
    Cave *cave = open_at_a_vault("hedge-store");
    assert_null(cave_try(cave, (Command){COMMAND_THROW, .token = ELEMENT_FIRE, .at = {16, 1}}));
    cave->world->party = (Pos){1, 2};
    cave_play(cave, "l");
    cave_wait(cave, 30);
    assert_false(world_seems_open(cave->world, cave->content, (Pos){23, 1}));
    cave_press(cave, &(Journey){0}, (Travel){.kind = TRAVEL_EXPLORE});
    assert_int_equal(cave->game.phase, PHASE_CHOICE);
}

TEST(only_a_lesson_is_solved_for_the_player)
{
    const Travel to_prize = {TRAVEL_TO, .to = {25, 1}};
    Command throws[THROWS_MAX];
    Cave *cave = open_at_a_vault("kindling");
    assert_non_null(throw_opportunity(&cave->game, cave->content).prize);
    cave = open_at_a_vault("hedge-store");
    assert_int_equal(throw_opportunity(&cave->game, cave->content).token, ELEMENT_NONE);
    assert_int_equal(map_advised_throws(&cave->game, cave->content, throws), 0);
    assert_true(map_throws(&cave->game, cave->content, throws));
    Journey journey = cave_press(cave, &(Journey){0}, to_prize);
    assert_contains(explanation(cave, &journey), "No way into the hedged store");
    assert_null(strstr(explanation(cave, &journey), "[throw]"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_journey_goes_to_and_fro_for_a_patrol),
        cmocka_unit_test(no_journey_steps_where_a_sulking_stalker_could_see_it_next_turn),
        cmocka_unit_test(a_sulk_that_is_nearly_over_is_not_relied_on),
        cmocka_unit_test(
            an_attack_follows_its_own_pack_out_of_sight_and_says_so_before_taking_another),
        cmocka_unit_test(there_is_no_resting_beside_the_fire),
        cmocka_unit_test(two_cells_from_a_pack_are_safe_only_when_it_cannot_reach_so_far),
        cmocka_unit_test(exploring_goes_back_to_a_vault_that_burnt_open_out_of_sight),
        cmocka_unit_test(only_a_lesson_is_solved_for_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
