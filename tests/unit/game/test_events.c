/* Events, notes, and what their options ask for. */
#include "content/kinds/floor.h"
#include "game/deal.h"
#include "game/gift.h"
#include "game/query.h"
#include "game/run.h"
#include "support/check.h"
#include "support/data.h"

static Game game;

static Id scene_id(const char *id)
{
    return id_of(builtin_content(), KIND_SCENE, id);
}

static void begin(const char *first_wizard)
{
    const Content *content = builtin_content();
    Setup setup = {seed_from_number(1), id_of(content, KIND_START, "mouth"),
                   .party = {id_of(content, KIND_WIZARD, first_wizard)}};
    assert_null(setup_complete(&setup));
    game_begin(&game, content, &setup, NULL);
}

static void open_scene(Id scene)
{
    int site = 0;
    while (game.world.map.sites[site].kind != SITE_SCENE)
        site++;
    scene_open(&(Run){&game, builtin_content(), NULL}, scene, site);
}

static const char *choose(const char *option)
{
    const Content *content = builtin_content();
    Command command = {.kind = COMMAND_CHOOSE};
    while (game.choice.offers[command.choice].option != id_of(content, KIND_OPTION, option))
        command.choice++;
    const char *refusal = game_step(&game, content, command, NULL).refusal;
    return refusal ? refusal : "";
}

TEST(a_run_meets_no_event_or_note_twice_and_all_are_met_by_some_run)
{
    const Content *content = builtin_content();
    static const char *const stand_ins[] = {"any-event", "any-note"};
    static const int least[] = {30, 20};
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        static uint64_t last_met[KIND_MAX_BLOCKS + 1];
        int kinds = 0;
        for (uint64_t seed = 1; seed <= 60; seed++) {
            for (int draw = 0; draw < 18; draw++) {
                Id scene =
                    scene_drawn(content, seed, scene_id(stand_ins[i]), 1 + draw / 2, draw % 2);
                assert_int_equal(scene_of(content, scene)->one_of, 0);
                assert_true(last_met[scene] != seed);
                kinds += !last_met[scene];
                last_met[scene] = seed;
            }
        }
        assert_true(kinds >= least[i]);
    }
}

TEST(life_is_paid_by_all_and_nobody_falls_for_a_bargain)
{
    begin("ilsa");
    int most = game.party.members[1].life, gold = game.party.gold;
    game.party.members[0].life = 2;
    open_scene(scene_id("well"));
    assert_string_equal(choose("well-dive"), "");
    assert_int_equal(game.party.members[0].life, 1);
    assert_int_equal(game.party.members[1].life, most - percent_of(most, 20));
    assert_int_equal(game.party.gold, gold + 55);

    begin("ilsa");
    for (int i = 0; i < PARTY_SIZE; i++)
        game.party.members[i].life = 3;
    open_scene(scene_id("well"));
    assert_contains(choose("well-dive"), "cannot pay");
}

TEST(a_token_is_spent_from_the_rack_and_a_wizard_must_be_present)
{
    begin("ilsa");
    open_scene(scene_id("dice"));
    assert_contains(choose("dice-swap"), "lacks");
    begin("wren");
    open_scene(scene_id("dice"));
    assert_string_equal(choose("dice-swap"), "");

    begin("ilsa");
    open_scene(scene_id("mushrooms"));
    assert_contains(choose("mushrooms-fry"), "cannot pay");
    rack_add(game.world.rack, ELEMENT_FIRE);
    rack_add(game.world.rack, ELEMENT_WATER);
    game.party.members[0].life = 1;
    assert_string_equal(choose("mushrooms-fry"), "");
    assert_int_equal(game.world.rack[0], ELEMENT_WATER);
    assert_int_equal(game.world.rack[1], ELEMENT_NONE);
}

TEST(nothing_is_charged_for_gifts_that_would_change_nothing)
{
    begin("ilsa");
    game.party.gold = 200;
    game.world.has_key = true;
    open_scene(scene_id("minecart"));
    assert_contains(choose("minecart-ride"), "has the key already");
    open_scene(scene_id("cook"));
    assert_contains(choose("cook-eat"), "nobody is hurt");
    open_scene(scene_id("ferry"));
    assert_string_not_equal(choose("ferry-pay"), "");
    game.party.members[0].life = 1;
    assert_string_equal(choose("ferry-pay"), "");

    begin("ilsa");
    open_scene(scene_id("minecart"));
    assert_string_equal(choose("minecart-ride"), "");
}

TEST(townspeople_keep_their_names_once_met)
{
    const Content *content = builtin_content();
    static const char *const people[] = {"lamplighter", "singer", "small-girl"};
    for (int i = 0; i < COUNT_OF(people); i++) {
        const Scene *first = scene_of(content, scene_id(people[i]));
        const Scene *next = scene_of(content, first->then ? first->then : first->later);
        assert_string_equal(next->name, first->name);
        assert_int_equal(next->gifts.count, 0);
    }
}

/* Taking an option ends an event, so that none can be milked. */
TEST(every_event_has_a_choice_and_is_gone_once_it_is_made)
{
    const Content *content = builtin_content();
    int events = 0;
    FOR_EACH_ID (id, content, KIND_SCENE) {
        const Scene *scene = scene_of(content, id);
        if (scene->leave != id_of(content, KIND_OPTION, "pass-by") || scene->says.count == 0)
            continue;
        events++;
        assert_true(scene->vanishes && scene->options.count >= 2 && scene->sprite);
        FOR_EACH (option, scene->options)
            assert_false(option_of(content, *option)->stays || option_of(content, *option)->waits);
    }
    assert_true(events >= 30);
}

/* A HealLight soon gives the life back. */
TEST(no_anvil_tome_or_knack_is_sold_to_all_comers_for_life_alone)
{
    const Content *content = builtin_content();
    int bargains = 0;
    FOR_EACH_ID (id, content, KIND_OPTION) {
        const SceneOption *option = option_of(content, id);
        const Gift *ware = &option->ware;
        bool is_great =
            option->then == scene_id("anvil") ||
            (ware->kind == GIFT_ANY && ware->any == ANY_TOME) ||
            (ware->kind == GIFT_POOL && ware->pool == id_of(content, KIND_POOL, "knacks"));
        if (!is_great || option->needs.count || option->costs.count != 1 ||
            option->costs.items[0].kind != GIFT_LIFE)
            continue;
        bargains++;
        assert_int_equal(option->gifts.count, 1);
        assert_true(charm_of(content, option->gifts.items[0].charm)->perks.list.items[0].amount <
                    0);
    }
    assert_true(bargains >= 3);
}

TEST(each_toll_keeps_the_rules_of_those_before_it)
{
    const Content *content = builtin_content();
    Setup setup = {seed_from_number(1), .difficulty = id_of(content, KIND_DIFFICULTY, "toll-7")};
    assert_null(setup_complete(&setup));
    game_begin(&game, content, &setup, NULL);
    assert_int_equal(ids_count(game.party.fortunes, PARTY_MAX_FORTUNES), 7);
    assert_int_equal(party_charm_slots(&game.party, content), 5);
    assert_int_equal(party_perk(&game.party, content, PERK_PRICES, ELEMENT_NONE), 50);
    assert_int_equal(difficulty_of(content, setup.difficulty)->stalker_harm, 150);
}

static void reach_the_hush(void)
{
    const Content *content = builtin_content();
    Setup setup = {seed_from_number(1), .start = id_of(content, KIND_START, "voralnor")};
    assert_null(setup_complete(&setup));
    game_begin(&game, content, &setup, NULL);
    scene_open(&(Run){&game, content, NULL}, game.gate, AT_DOOR);
}

/* A round in which the first wizard welds these three, and the others guard. */
static void weld(Element third)
{
    const Element tokens[RACK_SIZE] = {ELEMENT_FIRE, ELEMENT_WATER, third};
    memcpy(game.battle.rack, tokens, sizeof tokens);
    for (int i = 0; i < PARTY_SIZE; i++) {
        Command order = {i ? COMMAND_GUARD : COMMAND_WELD, .wizard = i, .target = NO_UNIT};
        assert_null(game_step(&game, builtin_content(), order, NULL).refusal);
    }
}

TEST(three_clues_and_four_night_lights_end_it_quietly)
{
    const Content *content = builtin_content();
    static const char *const clues[] = {"clue-noise", "clue-dark", "clue-song"};
    reach_the_hush();
    for (int i = 0; i < COUNT_OF(clues); i++) {
        assert_contains(choose("tiptoe"), "lacks");
        gift_give(&(Run){&game, content, NULL},
                  &(Gift){GIFT_CHARM, .charm = id_of(content, KIND_CHARM, clues[i])});
    }
    assert_string_equal(choose("tiptoe"), "");
    int life = game.battle.units[FIRST_ENEMY].life;
    weld(ELEMENT_FIRE);
    assert_between(game.battle.units[FIRST_ENEMY].life, life * 95 / 100, life);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(game.phase, PHASE_BATTLE);
        weld(ELEMENT_LIGHTNING);
    }
    assert_int_equal(game.choice.scene, scene_id("night-light"));
    choose("go-on");
    choose("go-on");
    assert_int_equal(game.outcome, RUN_WON);
    assert_int_equal(game.choice.scene, scene_id("lullaby"));
}

TEST(any_party_can_end_it_loudly)
{
    reach_the_hush();
    assert_string_equal(choose("fight"), "");
    game.battle.units[FIRST_ENEMY].enemy = id_of(builtin_content(), KIND_ENEMY, "hush-roused");
    game.battle.units[FIRST_ENEMY].life = 1;
    weld(ELEMENT_FIRE);
    choose("go-on");
    choose("go-on");
    assert_int_equal(game.outcome, RUN_WON);
    assert_int_equal(game.choice.scene, scene_id("big-noise"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_meets_no_event_or_note_twice_and_all_are_met_by_some_run),
        cmocka_unit_test(life_is_paid_by_all_and_nobody_falls_for_a_bargain),
        cmocka_unit_test(a_token_is_spent_from_the_rack_and_a_wizard_must_be_present),
        cmocka_unit_test(nothing_is_charged_for_gifts_that_would_change_nothing),
        cmocka_unit_test(townspeople_keep_their_names_once_met),
        cmocka_unit_test(every_event_has_a_choice_and_is_gone_once_it_is_made),
        cmocka_unit_test(no_anvil_tome_or_knack_is_sold_to_all_comers_for_life_alone),
        cmocka_unit_test(each_toll_keeps_the_rules_of_those_before_it),
        cmocka_unit_test(three_clues_and_four_night_lights_end_it_quietly),
        cmocka_unit_test(any_party_can_end_it_loudly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
