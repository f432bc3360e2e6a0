/* Forks, and what their signposts promise. */
#include "content/kinds/vault.h"
#include "game/road.h"
#include "support/check.h"
#include "support/data.h"
#include "support/story.h"

static void reach_fork(const char *difficulty, uint64_t seed)
{
    story_begin(builtin_content(), "gut", difficulty, seed);
    /* So that no set is among its fortunes. */
    memset(story.game.party.charms, 0, sizeof story.game.party.charms);
    story_enter_door();
    story_play("leave");
    assert_string_equal(story_scene(), "fork");
}

static bool has_scene(Id scene)
{
    for (int i = 0; i < MAP_MAX_SITES; i++) {
        if (story.game.world.map.sites[i].scene == scene)
            return true;
    }
    return false;
}

TEST(each_way_keeps_its_signpost_s_promise)
{
    for (int seed = 0; seed < 40; seed++) {
        reach_fork("normal", seed);
        const Content *content = story.content;
        const Choice fork = story.game.choice;
        assert_between(choice_count(&fork), 2, 3);
        assert_int_not_equal(fork.offers[0].ware.way.prize, fork.offers[1].ware.way.prize);
        assert_int_not_equal(fork.offers[0].ware.way.hazard, fork.offers[1].ware.way.hazard);
        story_play("choose 2");
        Way way = fork.offers[1].ware.way;
        assert_int_equal(story.game.world.floor, way.floor);
        FOR_EACH (scene, twist_of(content, way.prize)->scenes)
            assert_true(has_scene(*scene));
        assert_true(!twist_of(content, way.prize)->hoard ||
                    has_scene(twist_of(content, way.prize)->hoard));
        Id fortune = twist_of(content, way.hazard)->fortune;
        assert_int_equal(story.game.party.fortunes[0], fortune);
        story_enter_door();
        story_play("leave");
        story_play("leave");
        assert_int_equal(story.game.party.fortunes[0],
                         twist_of(content, road_latest(&story.game).hazard)->fortune);
        assert_int_equal(story.game.party.fortunes[1], 0);
    }
}

/* The labyrinth of floor 7 is the tightest. */
TEST(a_signposted_vault_is_always_there)
{
    const Content *content = builtin_content();
    static Map map;
    TwistedFloor twisted;
    way_build(&twisted, content,
              (Way){id_of(content, KIND_FLOOR, "bowels-1"),
                    .prize = id_of(content, KIND_TWIST, "vault")});
    for (int seed = 0; seed < 200; seed++) {
        map_generate_floor(&map, content, seed, &twisted.floor);
        int vaults = 0;
        for (int i = 0; i < MAP_MAX_SITES; i++)
            vaults += map.sites[i].vault && !vault_of(content, map.sites[i].vault)->lesson;
        assert_true(vaults > 0);
    }
}

TEST(the_same_seed_and_way_give_the_same_floor_whatever_the_party_did)
{
    static Map first;
    reach_fork("normal", 7);
    story_play("choose 2");
    first = story.game.world.map;
    story_begin(builtin_content(), "gut", "hard", 7);
    story_play("wait");
    story_enter_door();
    story_play("choose 1");
    story_play("choose 2");
    assert_memory_equal(story.game.world.map.tiles, first.tiles, sizeof first.tiles);
    assert_memory_equal(story.game.world.map.sites, first.sites, sizeof first.sites);
}

TEST(a_floor_that_is_restarted_keeps_its_twists)
{
    static Map first;
    reach_fork("story", 3);
    story_play("choose 2");
    first = story.game.world.map;
    game_stage_battle(&story.game, story.content, id_of(story.content, KIND_PACK, "grumble"), NULL);
    while (story.game.phase == PHASE_BATTLE) {
        FightView view = game_fight(&story.game, story.content);
        game_step(&story.game, story.content,
                  (Command){COMMAND_GUARD, .wizard = battle_next_wizard(&view)}, NULL);
    }
    assert_int_equal(story.game.tally.restarts, 1);
    assert_int_equal(road_length(&story.game), 2);
    assert_memory_equal(story.game.world.map.tiles, first.tiles, sizeof first.tiles);
}

TEST(a_floor_with_no_room_for_a_twist_is_not_signposted_with_one)
{
    Content *content =
        content_with("[floor mouth-3]\nnumber: 3\nzone: mouth\nchests: 0\nroamers: 47\n");
    Way ways[FORK_MAX_WAYS];
    for (int seed = 0; seed < 20; seed++) {
        int count = road_ways(content, seed, id_of(content, KIND_FLOOR, "mouth-2"), ways);
        for (int i = 0; i < count; i++)
            assert_true(!twist_of(content, ways[i].prize)->scenes.count &&
                        !twist_of(content, ways[i].hazard)->roamers);
    }
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_keeps_its_signpost_s_promise),
        cmocka_unit_test(a_signposted_vault_is_always_there),
        cmocka_unit_test(the_same_seed_and_way_give_the_same_floor_whatever_the_party_did),
        cmocka_unit_test(a_floor_that_is_restarted_keeps_its_twists),
        cmocka_unit_test(a_floor_with_no_room_for_a_twist_is_not_signposted_with_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
