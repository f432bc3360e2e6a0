/* Tokens between the map and a battle. */
#include "game/query.h"
#include "support/check.h"
#include "support/data.h"

static Game game;

TEST(what_a_won_fight_leaves_in_the_rack_opens_the_next)
{
    Content *content = content_with("[enemy twig]\nlike: bandit\nlife: 1\nspeed: 1\n"
                                    "[pack twig]\nname: a twig\nglyph: t\nmembers: twig\n");
    Setup setup = {seed_from_number(1), .start = id_of(content, KIND_START, "town")};
    assert_null(setup_complete(&setup));
    game_begin(&game, content, &setup, NULL);
    Id pack = id_of(content, KIND_PACK, "twig");
    game_stage_battle(&game, content, pack, NULL);
    for (int i = 0; i < PARTY_SIZE; i++) {
        Command cast = {COMMAND_CAST, .wizard = i, .spell = id_of(content, KIND_SPELL, "splash"),
                        .target = NO_UNIT};
        assert_null(game_step(&game, content, cast, NULL).refusal);
    }
    assert_int_equal(game.phase, PHASE_MAP);
    assert_int_equal(game.world.rack[0], ELEMENT_WATER);
    game_stage_battle(&game, content, pack, NULL);
    assert_int_equal(game.battle.rack[0], ELEMENT_WATER);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_won_fight_leaves_in_the_rack_opens_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
