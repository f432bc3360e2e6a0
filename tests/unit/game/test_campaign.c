#include "bot/bot.h"
#include "content/kinds/floor.h"
#include "game/message.h"
#include "game/query.h"
#include "support/check.h"
#include "support/data.h"

static Game game;
static const Content *content;

static void begin(const Content *with, const char *start, const char *difficulty, uint64_t seed)
{
    content = with;
    Setup setup = {seed_from_number(seed), id_of(content, KIND_START, start),
                   .difficulty = id_of(content, KIND_DIFFICULTY, difficulty)};
    assert_null(setup_complete(&setup));
    game_begin(&game, content, &setup, NULL);
}

static void play(Command command)
{
    Step step = game_step(&game, content, command, NULL);
    assert_string_equal(step.refusal ? step.refusal : "", "");
    assert_int_equal(step.status, STEP_DONE);
}

#define PLAY_UNTIL(condition)                                          \
    for (int steps = 0; !(condition);                                  \
         play(bot_choose((Bot){.kind = BOT_SKILLED}, &game, content))) \
    assert_true(++steps < 20000 && game.outcome == RUN_PLAYING)

static bool at_scene(const char *id)
{
    return game.phase == PHASE_CHOICE && game.choice.scene == id_of(content, KIND_SCENE, id);
}

static void lose_battle(void)
{
    for (int battles = game.tally.battles;
         game.phase == PHASE_BATTLE && game.tally.battles == battles;) {
        FightView view = game_fight(&game, content);
        play((Command){COMMAND_GUARD, .wizard = battle_next_wizard(&view)});
    }
}

TEST(a_lost_bout_is_fought_again_unhurt)
{
    begin(builtin_content(), "town", "normal", 1);
    PLAY_UNTIL(game.phase == PHASE_BATTLE);
    assert_contains(game_step(&game, content, (Command){.kind = COMMAND_FLEE}, NULL).refusal,
                    "no fleeing");
    lose_battle();
    assert_true(at_scene("herald"));
    assert_int_equal(game.outcome, RUN_PLAYING);
    assert_int_equal(game.party.members[0].life, party_max_life(&game.party, content, 0));
}

TEST(starting_at_the_mouth_grants_the_tournament_s_prizes)
{
    begin(builtin_content(), "mouth", "normal", 1);
    const Party skipped = game.party;
    assert_int_equal(game.phase, PHASE_MAP);
    begin(builtin_content(), "town", "normal", 1);
    for (int steps = 0; !game.world.has_key; steps++) {
        bool is_shop = at_scene("town-shop");
        play(is_shop ? (Command){.kind = COMMAND_LEAVE}
                     : bot_choose((Bot){.kind = BOT_SKILLED}, &game, content));
        assert_true(steps < 5000);
    }
    assert_true(game.tally.battles >= 3);
    assert_memory_equal(&game.party, &skipped, sizeof skipped);
}

TEST(each_door_is_a_level_and_sneaking_costs_none)
{
    begin(builtin_content(), "mouth", "story", 2);
    int life = party_max_life(&game.party, content, 0);
    PLAY_UNTIL(game_floor_number(&game, content) == 3);
    assert_int_equal(game.party.level, 3);
    assert_true(party_max_life(&game.party, content, 0) > life);
}

TEST(defeat_ends_a_run_and_names_its_cause)
{
    begin(builtin_content(), "mouth", "normal", 1);
    game_stage_battle(&game, content, id_of(content, KIND_PACK, "grumble"), NULL);
    lose_battle();
    assert_int_equal(game.outcome, RUN_LOST);
    Buffer fate = {0};
    game_describe_fate(&fate, &game, content);
    assert_contains(fate.bytes, "Lost to Grumble on floor 1");
    buffer_free(&fate);
    assert_int_equal(game_step(&game, content, (Command){.kind = COMMAND_WAIT}, NULL).status,
                     STEP_REFUSED);
}

TEST(on_story_a_defeat_restarts_the_floor_with_what_the_party_brought)
{
    begin(builtin_content(), "mouth", "story", 1);
    const Party brought = game.party;
    game.party.gold += 500;
    game_stage_battle(&game, content, id_of(content, KIND_PACK, "grumble"), NULL);
    lose_battle();
    assert_int_equal(game.phase, PHASE_MAP);
    assert_int_equal(game.tally.restarts, 1);
    assert_true(pos_equal(game.world.party, game.world.map.start));
    assert_memory_equal(&game.party, &brought, sizeof brought);
}

TEST(a_chest_gives_one_of_three_once)
{
    begin(builtin_content(), "mouth", "story", 3);
    PLAY_UNTIL(at_scene("chest"));
    const Choice chest = game.choice;
    assert_int_equal(choice_count(&chest), 3);
    Party expected = game.party;
    const Gift *first = &chest.offers[0].ware;
    assert_true(first->charm ? party_add_charm(&expected, first->charm)
                             : party_add_tome(&expected, first->wizard, first->tome));
    play((Command){COMMAND_CHOOSE, .choice = 0});
    assert_memory_equal(game.party.charms, expected.charms, sizeof expected.charms);
    assert_memory_equal(game.party.members[first->wizard].tomes,
                        expected.members[first->wizard].tomes, sizeof expected.members[0].tomes);
    assert_memory_equal(game.party.items, expected.items, sizeof expected.items);
    assert_int_equal(game.world.map.sites[chest.site].kind, SITE_NONE);
}

TEST(a_boss_may_be_put_off_and_is_followed_by_a_reward_and_the_pedlar)
{
    begin(builtin_content(), "mouth", "story", 4);
    PLAY_UNTIL(at_scene("gate-mouth"));
    play((Command){.kind = COMMAND_LEAVE});
    assert_int_equal(game.phase, PHASE_MAP);
    assert_int_equal(game_floor_number(&game, content), 3);
    PLAY_UNTIL(at_scene("grumble-beaten"));
    play((Command){.kind = COMMAND_LEAVE});
    assert_true(at_scene("pedlar"));

    memset(game.party.charms, 0, sizeof game.party.charms);
    int price = game.choice.offers[0].price;
    Command buy = {COMMAND_CHOOSE, .choice = 0};
    game.party.gold = price - 1;
    assert_contains(game_check(&game, content, &buy).refusal, "not enough gold");
    game.party.gold = 2 * price;
    play(buy);
    assert_int_equal(game.party.gold, price);
    assert_contains(game_check(&game, content, &buy).refusal, "sold");
    play((Command){.kind = COMMAND_LEAVE});
    assert_true(at_scene("level"));
    PLAY_UNTIL(game.phase == PHASE_MAP);
    assert_int_equal(game_floor_number(&game, content), 4);
}

TEST(an_item_on_the_map_heals_takes_a_turn_and_is_never_wasted)
{
    begin(builtin_content(), "mouth", "normal", 1);
    Command use = {COMMAND_USE, .wizard = 1, .item = id_of(content, KIND_ITEM, "tonic")};
    assert_contains(game_check(&game, content, &use).refusal, "no good");
    game.party.members[1].life = 1;
    play(use);
    assert_true(game.party.members[1].life > 10);
    assert_int_equal(game.world.turn, 1);
    assert_int_equal(party_item_count(&game.party, use.item), 0);
}

TEST(undo_takes_back_the_latest_order)
{
    begin(builtin_content(), "mouth", "normal", 1);
    game_stage_battle(&game, content, id_of(content, KIND_PACK, "bats"), NULL);
    play((Command){COMMAND_GUARD, .wizard = 2});
    const Battle one_order = game.battle;
    play((Command){COMMAND_GUARD, .wizard = 0});
    play((Command){.kind = COMMAND_UNDO});
    assert_memory_equal(&game.battle, &one_order, sizeof one_order);
}

static Command wild_command(Rng *rng)
{
    int words[9];
    for (int i = 0; i < COUNT_OF(words); i++)
        words[i] = rng_chance(rng, 5) ? (int)rng_next(rng) : rng_between(rng, -1, 8);
    return (Command){rng_below(rng, COMMAND_COUNT),
                     words[0],
                     words[3],
                     {words[1], words[2]},
                     words[3],
                     words[4],
                     words[5],
                     words[6],
                     words[7],
                     words[8],
                     words[1],
                     words[2],
                     words[3],
                     words[4]};
}

TEST(a_command_is_either_done_and_told_or_changes_nothing)
{
    static Game before;
    Rng rng = rng_stream(1, "wild", 0);
    EventList events = {0};
    Buffer words = {0};
    begin(builtin_content(), "gut", "story", 5);
    for (int i = 0; i < 30000 && game.outcome == RUN_PLAYING; i++) {
        memcpy(&before, &game, sizeof game);
        Command command =
            i % 8 ? wild_command(&rng) : bot_choose((Bot){.kind = BOT_GREEDY}, &game, content);
        events.count = 0;
        if (game_step(&game, content, command, &events).status != STEP_DONE) {
            assert_true(memcmp((const char *)&before, (const char *)&game, sizeof game) == 0);
            assert_int_equal(events.count, 0);
        }
        for (int j = 0; j < events.count; j++) {
            buffer_truncate(&words, 0);
            message_write(&words, &game, content, &events.items[j],
                          message_of(content, message_for(content, &events.items[j]))->text);
            assert_null(strchr(buffer_text(&words), '{'));
        }
    }
    assert_true(game.tally.battles > 3);
    events_free(&events);
    buffer_free(&words);
}

TEST(legal_is_never_empty_and_every_entry_is_done)
{
    static Game trial;
    CommandList legal = {0};
    begin(builtin_content(), "town", "normal", 6);
    for (int i = 0; i < 600 && game.outcome == RUN_PLAYING; i++) {
        game_legal(&game, content, &legal);
        assert_true(legal.count > 0);
        for (int j = i % 7; j < legal.count; j += 7) {
            trial = game;
            assert_int_equal(game_step(&trial, content, legal.items[j], NULL).status, STEP_DONE);
        }
        play(bot_choose((Bot){.kind = BOT_GREEDY}, &game, content));
    }
    free(legal.items);
}

TEST(the_content_is_as_large_as_promised)
{
    static const struct {
        Kind kind;
        int least;
    } promised[] = {{KIND_WIZARD, 6},     {KIND_TOME, 9},  {KIND_FAMILIAR, 3}, {KIND_ENEMY, 28},
                    {KIND_STATUS, 12},    {KIND_ITEM, 12}, {KIND_CHARM, 16},   {KIND_SPRITE, 18},
                    {KIND_DIFFICULTY, 3}, {KIND_FLOOR, 11}};
    for (int i = 0; i < COUNT_OF(promised); i++)
        assert_true(builtin_content()->tables[promised[i].kind].count >= promised[i].least);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_bout_is_fought_again_unhurt),
        cmocka_unit_test(starting_at_the_mouth_grants_the_tournament_s_prizes),
        cmocka_unit_test(each_door_is_a_level_and_sneaking_costs_none),
        cmocka_unit_test(defeat_ends_a_run_and_names_its_cause),
        cmocka_unit_test(on_story_a_defeat_restarts_the_floor_with_what_the_party_brought),
        cmocka_unit_test(a_chest_gives_one_of_three_once),
        cmocka_unit_test(a_boss_may_be_put_off_and_is_followed_by_a_reward_and_the_pedlar),
        cmocka_unit_test(an_item_on_the_map_heals_takes_a_turn_and_is_never_wasted),
        cmocka_unit_test(undo_takes_back_the_latest_order),
        cmocka_unit_test(a_command_is_either_done_and_told_or_changes_nothing),
        cmocka_unit_test(legal_is_never_empty_and_every_entry_is_done),
        cmocka_unit_test(the_content_is_as_large_as_promised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
