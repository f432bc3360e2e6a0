#include "bot/trial.h"
#include "game/map_query.h"
#include "game/query.h"
#include "support/check.h"
#include "support/data.h"
#include "support/ring.h"

#include "bot/appraise.h"
#include "bot/tactics.h"
#include "game/anvil.h"
#include "game/travel.h"
#include "world/turn.h"

static bool same_command(Command a, Command b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static Pos unseen_place(const World *world, Rng *rng, Pos otherwise)
{
    for (int tries = 0; tries < 20; tries++) {
        Pos cell = {rng_below(rng, world->map.width), 0};
        cell.y = rng_below(rng, world->map.height);
        if (!world_has_seen(world, cell))
            return cell;
    }
    return otherwise;
}

static void scramble_ground(Game *game, Rng *rng)
{
    const Content *content = builtin_content();
    World *world = &game->world;
    CellSet secret;
    travel_unseen(game, &secret);
    /* The player is shown what a pack watches, and that depends on the ground round it. */
    FOR_EACH_ACTOR (actor, world) {
        if (actor_is_known(actor))
            cells_remove_square(&secret, actor->at,
                                travel_watch(game, content, actor, AVOID_ALL).berth);
    }
    bool is_open = rng_below(rng, 2);
    for (int y = 0; y < world->map.height; y++) {
        for (int x = 0; x < world->map.width; x++) {
            if (cells_hold(&secret, (Pos){x, y}))
                world->map.tiles[y][x] = is_open ? '.' : '#';
        }
    }
    if (!world_has_seen(world, world->map.key))
        world->map.key = unseen_place(world, rng, world->map.key);
    if (!world_has_seen(world, world->map.door))
        world->map.door = unseen_place(world, rng, world->map.door);
    FOR_EACH_SITE (site, &world->map) {
        if (!world_has_seen(world, site->at))
            site->at = unseen_place(world, rng, site->at);
    }
    const Derived was = world->derived;
    sight_survey(world, content);
    world->derived.visible = was.visible;
    world->derived.line = was.line;
}

/* Changes all that a player cannot know: the dice and the seed, and whatever is unseen. */
static void scramble_secrets(Game *game, Rng *rng)
{
    World *world = &game->world;
    game->battle.rng = rng_stream(rng_next(rng), "battle", 0);
    world->rng = rng_stream(rng_next(rng), "world", 0);
    world->spawn_at = world->turn + 1 + rng_below(rng, 99);
    /* The seed decides which spells glow at an anvil, and that is on show. */
    if (anvil_offer(game, builtin_content()) < 0)
        game->setup.seed = seed_from_number(rng_next(rng));
    FOR_EACH_ACTOR (actor, world) {
        /* The screen shows whether a stalker hunts the party, though not where. */
        if (!actor_is_known(actor) && actor->kind == ACTOR_STALKER)
            actor->at = unseen_place(world, rng, world->map.start);
        else if (!actor_is_known(actor))
            *actor = (Actor){0};
        else
            actor->goal =
                actor->pause == PAUSE_AIMING ? actor->goal : unseen_place(world, rng, actor->goal);
    }
    scramble_ground(game, rng);
}

TEST(bots_use_nothing_that_a_player_cannot_see)
{
    static Game game, secretless;
    const Content *content = builtin_content();
    Rng rng = rng_stream(1, "secrets", 0);
    for (int run = 0; run < 6; run++) {
        const Bot bot = {BOT_GREEDY + run % 3, 0};
        Setup setup = {seed_from_number(run), .start = id_of(content, KIND_START, "mouth")};
        setup_shuffle_party(&setup, content, run);
        game_begin(&game, content, &setup, NULL);
        while (game.outcome == RUN_PLAYING) {
            secretless = game;
            scramble_secrets(&secretless, &rng);
            Command command = bot_choose(bot, &game, content);
            if (!same_command(command, bot_choose(bot, &secretless, content)))
                fail_msg("run %d differs at command %d", run, game.tally.commands);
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
    assert_null(setup_complete(&setup));
    for (BotKind kind = 0; kind < BOT_COUNT; kind++)
        trial_play(&report, content, &setup,
                   (Bot){kind, WITHOUT_WELDS | WITHOUT_STYLES | WITHOUT_LIGHTS});
    assert_true(report.commands_by_kind[COMMAND_CAST] > 30);
    assert_int_equal(report.styles[PLAIN_STYLE], report.commands_by_kind[COMMAND_CAST]);
    assert_int_equal(report.commands_by_kind[COMMAND_WELD], 0);
    assert_int_equal(report.commands_by_kind[COMMAND_LIGHT], 0);
}

typedef struct {
    const Game *game;
    Appraiser *shared;
    int count;
} Smithy;

static void appraise_both_ways(void *context, const Command *forge)
{
    static Appraiser fresh;
    Smithy *smithy = context;
    if (smithy->count++ % 7)
        return;
    Party after;
    anvil_try(smithy->game, smithy->shared->content, forge, &after);
    fresh = (Appraiser){.content = smithy->shared->content};
    assert_int_equal(build_worth(smithy->shared, &after), build_worth(&fresh, &after));
}

TEST(an_appraiser_s_notes_change_no_worth_over_a_whole_run)
{
    static Game run;
    static Appraiser shared;
    const Content *content = shared.content = builtin_content();
    Smithy smithy = {&run, &shared, 0};
    game_begin(&run, content, &(Setup){seed_from_number(1), 1, 1, {1, 2, 3}}, NULL);
    while (run.outcome == RUN_PLAYING) {
        if (run.phase == PHASE_CHOICE)
            forgings_list(&run.party, content, appraise_both_ways, &smithy);
        game_step(&run, content, bot_choose((Bot){BOT_SKILLED, 0}, &run, content), NULL);
    }
    assert_true(smithy.count > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_use_nothing_that_a_player_cannot_see),
        cmocka_unit_test(the_skilled_bot_answers_each_question_with_its_style),
        cmocka_unit_test(the_greedy_bot_does_not_read_intents),
        cmocka_unit_test(a_handicap_is_kept_to),
        cmocka_unit_test(an_appraiser_s_notes_change_no_worth_over_a_whole_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
