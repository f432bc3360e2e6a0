#include "bot/trial.h"
#include "game/map_query.h"
#include "game/query.h"
#include "support/check.h"
#include "support/data.h"
#include "support/ring.h"

#include "bot/tactics.h"
#include "game/anvil.h"

static bool same_command(Command a, Command b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* Changes all that a player cannot know: the dice and the seed, and whatever is unseen. */
static void scramble_secrets(Game *game, Rng *rng)
{
    World *world = &game->world;
    game->battle.rng.key = rng_next(rng);
    world->rng.key = rng_next(rng);
    world->spawn_at = world->turn + 1 + rng_below(rng, 99);
    for (Site *site = world->map.sites; site < world->map.sites + MAP_MAX_SITES; site++)
        site->scene = world_has_seen(world, site->at) ? site->scene : 0;
    /* The seed decides which spells glow at an anvil, and that is on show. */
    if (anvil_offer(game, builtin_content()) < 0)
        game->setup.seed = seed_from_number(rng_next(rng));
    FOR_EACH_ACTOR (actor, world) {
        /* The screen shows whether a stalker hunts the party, though not where. */
        if (!actor_is_known(actor) && actor->kind == ACTOR_STALKER)
            actor->at = world->map.start;
        else if (!actor_is_known(actor))
            *actor = (Actor){0};
    }
    for (int y = 0; y < world->map.height; y++) {
        for (int x = 0; x < world->map.width; x++) {
            if (!world_has_seen(world, (Pos){x, y})) {
                world->map.tiles[y][x] = '#';
                world->derived.walkable.rows[y][x / 64] &= ~(UINT64_C(1) << x % 64);
            }
        }
    }
    if (!world_has_seen(world, world->map.key))
        world->map.key = (Pos){0, 0};
}

TEST(bots_use_nothing_that_a_player_cannot_see)
{
    static Game game, secretless;
    const Content *content = builtin_content();
    Rng rng = rng_stream(1, "secrets", 0);
    for (BotKind kind = BOT_GREEDY; kind < BOT_COUNT; kind++) {
        Setup setup = {seed_from_number(kind), .start = id_of(content, KIND_START, "gut")};
        assert_null(setup_complete(&setup, content));
        game_begin(&game, content, &setup, NULL);
        while (game.outcome == RUN_PLAYING && game.tally.commands < 1200) {
            secretless = game;
            scramble_secrets(&secretless, &rng);
            Command command = bot_choose((Bot){.kind = kind}, &game, content);
            assert_true(
                same_command(command, bot_choose((Bot){.kind = kind}, &secretless, content)));
            assert_int_equal(game_step(&game, content, command, NULL).status, STEP_DONE);
        }
        assert_true(game.tally.battles > 0);
    }
}

static const char *style_against(const char *enemy_keys, bool is_skilled)
{
    Buffer mod = {0};
    buffer_printf(
        &mod,
        "[move slam]\nname: Slam\ntiming: wind-up\naccuracy: 200\ntarget: enemies\ndo: damage 60\n"
        "[spell zap]\nlike: bolt\ncost: 0\nbasic: yes\naccuracy: 90\n"
        "[enemy foe]\nlike: dummy\nlife: 999\n%s\n[pack test]\nname: test\nmembers: foe\n",
        enemy_keys);
    Ring *ring = ring_open(mod.bytes, (Encounter){0});
    buffer_free(&mod);
    for (int ally = 1; ally < PARTY_SIZE; ally++)
        battle_give_order(&ring->battle, ally, (Order){.kind = ORDER_GUARD});
    Order order = (is_skilled ? skilled_order : greedy_order)(&ring->view, 0, 0);
    return content_id(ring->content, KIND_STYLE, order.style);
}

TEST(the_skilled_bot_answers_each_question_with_its_style)
{
    assert_string_equal(style_against("move: slam every 3\nmove: poke", true), "fast");
    assert_string_equal(style_against("armour: 12", true), "powerful");
    assert_string_equal(style_against("evasion: 70", true), "accurate");
    assert_string_equal(style_against("arriving: grant warded power 3", true), "triple");
}

TEST(the_greedy_bot_does_not_read_intents)
{
    assert_string_not_equal(style_against("move: slam", false), "fast");
}

TEST(a_handicap_is_kept_to)
{
    static Report report;
    const Content *content = builtin_content();
    Setup setup = {seed_from_number(1), .start = id_of(content, KIND_START, "mouth")};
    assert_null(setup_complete(&setup, content));
    for (BotKind kind = 0; kind < BOT_COUNT; kind++)
        trial_play(&report, content, &setup,
                   (Bot){kind, WITHOUT_WELDS | WITHOUT_STYLES | WITHOUT_LIGHTS});
    assert_true(report.commands_by_kind[COMMAND_CAST] > 30);
    assert_int_equal(report.styles[PLAIN_STYLE], report.commands_by_kind[COMMAND_CAST]);
    assert_int_equal(report.commands_by_kind[COMMAND_WELD], 0);
    assert_int_equal(report.commands_by_kind[COMMAND_LIGHT], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_use_nothing_that_a_player_cannot_see),
        cmocka_unit_test(the_skilled_bot_answers_each_question_with_its_style),
        cmocka_unit_test(the_greedy_bot_does_not_read_intents),
        cmocka_unit_test(a_handicap_is_kept_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
