/* Every outcome lies within the forecast that was shown for it. */
#include "battle/action.h"
#include "battle/order.h"
#include "bot/trial.h"
#include "content/kinds/forge.h"
#include "game/orders.h"
#include "game/query.h"
#include "support/check.h"
#include "support/data.h"
#include "support/foreseen.h"
#include "support/ring.h"

#include <stdio.h>

static bool multiplies_the_ways(const Content *content, const Command *command)
{
    return command->kind == COMMAND_CAST && style_of(content, command->style)->casts > 1 &&
           aim_is_hostile(spell_of(content, command->spell)->ability.aim);
}

/* Gives each wizard who waits any legal order, or if it can one of the hardest to forecast. */
static void order_at_random(Game *game, const Content *content, Rng *rng, bool is_hard)
{
    FightView view = game_fight(game, content);
    CommandList legal = {0};
    while (battle_next_wizard(&view) != NO_UNIT) {
        game_legal(game, content, &legal);
        Command command = legal.items[rng_below(rng, legal.count)];
        for (int i = 0; is_hard && i < 30 && !multiplies_the_ways(content, &command); i++)
            command = legal.items[rng_below(rng, legal.count)];
        Order order = order_of_command(&command);
        if (order.kind != ORDER_NONE && !battle_check_order(&view, command.wizard, &order))
            battle_give_order(&game->battle, command.wizard, order);
    }
    free(legal.items);
}

/* The menus share one forecaster among their rows, and must show what was checked. */
static void assert_menus_agree(const Game *game, const Content *content, Rng *rng)
{
    FightView view = game_fight(game, content);
    int wizard = battle_next_wizard(&view);
    Forecaster *forecaster = forecaster_open(&view, wizard);
    CommandList legal = {0};
    game_legal(game, content, &legal);
    for (int row = 0; row < 6; row++) {
        const Command *command = &legal.items[rng_below(rng, legal.count)];
        Order order = order_of_command(command);
        if (command->wizard != wizard || !order_ability(content, &order) ||
            battle_check_order(&view, wizard, &order))
            continue;
        Battle battle = game->battle;
        battle_give_order(&battle, wizard, order);
        Preview shown[UNIT_COUNT] = {{0}}, checked[UNIT_COUNT] = {{0}};
        forecaster_foresee(forecaster, &order, shown);
        round_foresee(&(FightView){&battle, &game->party, .content = content}, checked);
        assert_memory_equal(shown, checked, sizeof shown);
    }
    free(legal.items);
    forecaster_close(forecaster);
}

TEST(over_thousands_of_states_from_whole_runs)
{
    const Content *content = builtin_content();
    static Game game, copy;
    Rng rng = rng_stream(1, "orders", 0);
    int states = 0, actions = 0;
    for (int run = 1; states < 3000; run++) {
        Setup setup = {0};
        snprintf(setup.seed.text, sizeof setup.seed.text, "%d", run);
        setup_shuffle_party(&setup, content, run);
        game_begin(&game, content, &setup, NULL);
        while (game.outcome == RUN_PLAYING && game.tally.commands < TRIAL_MAX_COMMANDS) {
            /* The bot's orders so far, and any for the rest. */
            if (game.phase == PHASE_BATTLE) {
                copy = game;
                bool is_hard = states % 6 == 0;
                order_at_random(&copy, content, &rng, is_hard);
                FightView view = game_fight(&copy, content);
                actions += assert_round_foreseen(&view, is_hard ? 20 : 4);
                if (is_hard)
                    assert_menus_agree(&game, content, &rng);
                states++;
            }
            Command command = bot_choose((Bot){BOT_SKILLED, 0}, &game, content);
            assert_int_equal(game_step(&game, content, command, NULL).status, STEP_DONE);
        }
    }
    assert_true(actions > 30000);
}

/* A battle with wounds all round, and a status on the first of each side. */
static void open_mid_battle(Ring *ring, uint64_t seed)
{
    Content *content = builtin_content();
    Rng rng = rng_stream(seed, "scene", 0);
    Id pack = 1 + rng_below(&rng, content->tables[KIND_PACK].count);
    ring_begin(ring, content, (Encounter){.pack = pack}, seed);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        Unit *fighter = &ring->battle.units[unit];
        if (!fighter->life)
            continue;
        fighter->life = rng_between(&rng, 1 + fighter->life / 4, fighter->life);
        fighter->mana = unit_is_wizard(unit) ? 99 : 0;
        Id status = 1 + rng_below(&rng, content->tables[KIND_STATUS].count);
        int traits = status_of(content, status)->traits;
        if ((unit == 0 || (unit == FIRST_ENEMY && traits & TRAIT_HARMFUL)) &&
            !(traits & TRAIT_SKIPS))
            condition_add(&ring->fight, unit, status, 2, 3, 100);
    }
}

static void assert_foreseen(int unit, Order order, uint64_t seed)
{
    static Ring ring;
    open_mid_battle(&ring, seed);
    order.target = order_default_target(&ring.view, unit, order_ability(ring.content, &order));
    ring.battle.units[unit].order = order;
    assert_round_foreseen(&ring.view, 4);
}

TEST(every_spell_in_every_style_and_every_move)
{
    const Content *content = builtin_content();
    uint64_t seed = 0;
    for (int repeat = 0; repeat < 4; repeat++) {
        FOR_EACH_ID (spell, content, KIND_SPELL) {
            OrderKind kind = spell_of(content, spell)->weld.count ? ORDER_WELD : ORDER_CAST;
            FOR_EACH_ID (style, content, KIND_STYLE)
                assert_foreseen(0, (Order){kind, spell, .style = style}, ++seed);
        }
        FOR_EACH_ID (move, content, KIND_MOVE)
            assert_foreseen(FIRST_ENEMY, (Order){ORDER_MOVE, .move = move}, ++seed);
    }
}

TEST(every_forged_pair_in_every_style)
{
    const Content *content = builtin_content();
    uint64_t seed = 0;
    FOR_EACH_ID (first, content, KIND_SPELL) {
        FOR_EACH_ID (second, content, KIND_SPELL) {
            Id forged = spell_forge(content, first, second);
            for (Id style = 1; forged && style <= content->tables[KIND_STYLE].count; style++)
                assert_foreseen(0, (Order){ORDER_CAST, forged, .style = style}, ++seed);
        }
    }
    assert_true(seed > 5000);
}

/* Of how each playing ended, in any order. */
typedef struct {
    uint64_t digests, sum;
    int count;
} Endings;

static void add_ending(Endings *endings, const Battle *battle, const EventList *events)
{
    uint64_t hash = hash_bytes(HASH_START, (const char *)battle->units, sizeof battle->units);
    FOR_EACH (event, *events)
        hash = hash_number(hash_number(hash, event->kind), event->amount);
    endings->sum += hash;
    endings->count++;
}

typedef struct {
    Endings endings;
    const Foresight *foresight;
} Onlooker;

static void see_ending(void *context, const Future *before, const Future *after)
{
    (void)before;
    Onlooker *onlooker = context;
    add_ending(&onlooker->endings, &after->battle, &onlooker->foresight->events);
}

/* So that no two ways are taken to meet. */
static uint64_t digest_anew(void *context, const Future *before)
{
    (void)before;
    return hash_scramble(++((Onlooker *)context)->endings.digests);
}

static void play_each_way_whole(Foresight *foresight, const Future *start, Witness witness)
{
    foresight->witness = &witness;
    do {
        Future after = *start;
        foresight->made = foresight->events.count = 0;
        action_obey(&(Fight){&after.battle, &after.party, foresight->content, &foresight->events,
                             LUCK_EVERY, foresight, NULL},
                    0);
        witness.see(witness.context, start, &after);
        int place = foresight->made - 1;
        while (place >= 0 && ++foresight->choices[place].taken == foresight->choices[place].ways)
            place--;
        foresight->replayed = place + 1;
    } while (foresight->replayed);
    foresight->witness = NULL;
}

TEST(playings_that_resume_at_a_later_cast_end_as_whole_ones_do)
{
    static Ring ring;
    const Content *content = builtin_content();
    int ways = 0;
    FOR_EACH_ID (spell, content, KIND_SPELL) {
        open_mid_battle(&ring, spell);
        Order *order = &ring.battle.units[0].order;
        *order = (Order){ORDER_CAST, spell, .style = id_of(content, KIND_STYLE, "triple")};
        order->target = order_default_target(&ring.view, 0, order_ability(content, order));
        Future start = {ring.battle, ring.party, .lives = {{0}}};
        Foresight quick = foresight_on(&ring.view, 0), slow = quick;
        Onlooker resumed = {.foresight = &quick}, whole = {.foresight = &slow};
        Futures only = {0};
        futures_add(&only, &ring.battle, &ring.party);
        futures_try(&quick, &only, order, (Witness){&resumed, see_ending, digest_anew});
        play_each_way_whole(&slow, &start, (Witness){&whole, see_ending, digest_anew});
        assert_int_equal(resumed.endings.count, whole.endings.count);
        assert_int_equal(resumed.endings.sum, whole.endings.sum);
        assert_int_equal(quick.work, slow.work);
        ways += whole.endings.count;
        futures_free(&only);
        foresight_free(&quick);
        foresight_free(&slow);
    }
    assert_true(ways > 500);
}

static void assert_study_agrees(const FightView *studied, const FightView *plain, int unit)
{
    for (Stat stat = 0; plain->battle->units[unit].life && stat < STAT_COUNT; stat++)
        assert_int_equal(unit_stat(studied, unit, stat), unit_stat(plain, unit, stat));
    for (PerkKind kind = 0; kind < PERK_COUNT; kind++) {
        assert_int_equal(unit_perk(studied, unit, kind, NULL), unit_perk(plain, unit, kind, NULL));
        for (Element element = 0; element < ELEMENT_COUNT; element++) {
            FOR_EACH_ID (style, plain->content, KIND_STYLE) {
                const Occasion occasion = {element, style, &plain->battle->units[FIRST_ENEMY]};
                assert_int_equal(unit_perk(studied, unit, kind, &occasion),
                                 unit_perk(plain, unit, kind, &occasion));
            }
        }
    }
}

TEST(a_study_answers_as_the_battle_does_with_any_charms_and_statuses)
{
    static Ring ring;
    const Content *content = builtin_content();
    FOR_EACH_ID (charm, content, KIND_CHARM) {
        open_mid_battle(&ring, charm);
        Rng rng = rng_stream(charm, "charms", 0);
        party_add_charm(&ring.party, charm);
        for (int i = 0; i < 6; i++)
            party_add_charm(&ring.party, 1 + rng_below(&rng, content->tables[KIND_CHARM].count));
        Study study;
        const FightView *studied = study_battle(&study, &ring.view);
        const Fight copy = {&study.battle, &ring.party, content, .gear = study.gear};
        for (int i = 0; i < 8; i++) {
            int unit = i % 2 ? FIRST_ENEMY : 0;
            Id status = 1 + rng_below(&rng, content->tables[KIND_STATUS].count);
            Id lost = i % 3 == 2 ? ring.battle.units[unit].conditions[0].status : 0;
            condition_lessen(&copy, unit, lost, 0);
            condition_lessen(&ring.fight, unit, lost, 0);
            condition_add(&copy, unit, status, 2, 3, 100);
            condition_add(&ring.fight, unit, status, 2, 3, 100);
            assert_study_agrees(studied, &ring.view, unit);
        }
    }
}

/* A mod can make a round go in any number of ways. Its forecasts hold, or say that they are rough.
 */
static void assert_mod_foreseen(const char *mod, const char *charm)
{
    Content *content = content_with(mod);
    static Ring ring;
    int rounds = 0, actions = 0;
    for (uint64_t seed = 1; seed <= 60; seed++) {
        Rng rng = rng_stream(seed, "scene", 0);
        Id pack = 1 + rng_below(&rng, content->tables[KIND_PACK].count);
        ring_begin(&ring, content, (Encounter){.pack = pack}, seed);
        ring.party.charms[0] = charm ? id_of(content, KIND_CHARM, charm) : 0;
        for (; ring.battle.result == BATTLE_OPEN && ring.battle.round < 3; rounds++) {
            for (int wizard; (wizard = battle_next_wizard(&ring.view)) != NO_UNIT;) {
                Id spell = 1 + rng_below(&rng, content->tables[KIND_SPELL].count);
                Id style = 1 + rng_below(&rng, content->tables[KIND_STYLE].count);
                Order order = {ORDER_CAST, spell, style, .target = NO_UNIT};
                order.target =
                    order_default_target(&ring.view, wizard, order_ability(content, &order));
                battle_give_order(&ring.battle, wizard, order);
            }
            actions += assert_round_foreseen(&ring.view, 20);
            ring_round(&ring);
        }
    }
    assert_true(actions > 20 * 3 * rounds);
    content_free(content);
}

TEST(with_a_charm_that_scatters_blows)
{
    assert_mod_foreseen("[charm c]\nname: C\nwhen: strike: damage 2 to random\n", "c");
}

TEST(with_a_charm_that_rolls_on_every_strike)
{
    assert_mod_foreseen("[charm c]\nname: C\nwhen: strike: inflict magnetised for 2 at 30%\n"
                        "when: strike: inflict wet for 2 at 50% to random\n",
                        "c");
}

TEST(with_blows_that_vary)
{
    assert_mod_foreseen("[rules battle]\nlike: battle\nroll: 15%\n", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(over_thousands_of_states_from_whole_runs),
        cmocka_unit_test(every_spell_in_every_style_and_every_move),
        cmocka_unit_test(every_forged_pair_in_every_style),
        cmocka_unit_test(playings_that_resume_at_a_later_cast_end_as_whole_ones_do),
        cmocka_unit_test(a_study_answers_as_the_battle_does_with_any_charms_and_statuses),
        cmocka_unit_test(with_a_charm_that_scatters_blows),
        cmocka_unit_test(with_a_charm_that_rolls_on_every_strike),
        cmocka_unit_test(with_blows_that_vary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
