/* What plain play tells of states that are quicker set up than played to. */
#include "battle/describe.h"
#include "battle/unit.h"
#include "content/kinds/forge.h"
#include "game/gift.h"
#include "game/run.h"
#include "plain/plain.h"
#include "support/check.h"
#include "support/data.h"
#include "support/runs.h"
#include "view/forecast.h"
#include "view/hint.h"

#include <stdlib.h>

static Plain plain;
static Buffer said;
static Game *game;

static void begin(const char *seed, const char *start)
{
    Session *session = run_begin(builtin_content(), seed, start, NULL);
    game = &session->game;
    plain = (Plain){session, game, session->content, .transcript = &said};
}

static int end(void **state)
{
    (void)state;
    buffer_free(&said);
    plain_free(&plain);
    session_end(plain.session, NULL);
    return 0;
}

static const char *hear(const char *typed)
{
    Buffer script = {0};
    Error error;
    buffer_truncate(&said, 0);
    if (plain_expand(&plain, typed, &script))
        assert_true(plain_play(&plain, script.bytes, &error));
    buffer_free(&script);
    return buffer_text(&said);
}

static const char *hear_from(bool (*command)(Plain *, Error *))
{
    Error error;
    buffer_truncate(&said, 0);
    assert_true(command(&plain, &error));
    return buffer_text(&said);
}

static void play_until(Phase phase)
{
    while (game->phase != phase)
        run_play(plain.session, 1);
}

static void begin_a_bout(void)
{
    begin("42", "town");
    hear("go herald");
    hear("1");
}

TEST(the_ways_off_a_fireball_s_line_are_named)
{
    begin("42", "town");
    Pos party = game->world.party;
    Id fire = content_find(plain.content, KIND_STALKER, "fire");
    game->world.fireballs[0] = (Fireball){fire, {party.x - 3, party.y}, .aim = party};
    plain_tell_news(&plain, true);
    assert_contains(buffer_text(&said), "Off the fireball's line: north, northeast, southeast, "
                                        "south, southwest, northwest.\n");
}

TEST(a_walk_that_stops_short_says_so_and_again_goes_on)
{
    begin("7", "mouth");
    int stops = 0;
    for (int i = 0; i < 400 && stops < 3; i++) {
        play_until(PHASE_MAP);
        Pos from = game->world.party, door = game->world.map.door;
        int floor = game->world.floor;
        plain.stops_told = 0;
        const char *told = hear("go door");
        if (game->phase == PHASE_MAP && game->world.floor == floor &&
            !pos_equal(from, game->world.party)) {
            bool is_short = pos_distance(game->world.party, door) > 1;
            assert_int_equal(strstr(told, "You stop short of the door, ") != NULL, is_short);
            from = game->world.party;
            if (strstr(told, "Type again to go on.")) {
                hear_from(plain_play_again);
                stops += !pos_equal(from, game->world.party);
            }
        }
        run_play(plain.session, 15);
    }
    assert_int_equal(stops, 3);
}

TEST(the_rack_is_told_after_a_battle_and_no_hint_about_the_battle)
{
    begin("7", "mouth");
    play_until(PHASE_BATTLE);
    plain.hints = true;
    while (game->battle.round < 5)
        hear("guard");
    const char *told = hear("auto battle");
    assert_null(strstr(told, "Hint: Fury"));
    if (game->phase == PHASE_CHOICE)
        told = hear("leave");
    assert_true(game->world.rack[0]);
    assert_contains(
        told, words_of("The rack is %s.", token_words(game->world.rack, RACK_SIZE).text).text);
    assert_null(strstr(hear("wait"), "The rack"));
}

TEST(resting_beside_a_hunter_spends_neither_the_light_nor_a_turn)
{
    begin("42", "mouth");
    while (game->phase != PHASE_MAP || !travel_is_exposed(game, plain.content))
        run_play(plain.session, 1);
    game->party.members[0].life = 1;
    game->world.lights[light_spell_for(plain.content, LIGHT_HEALS) - 1].ready = 1;
    int commands = game->tally.commands;
    assert_contains(hear_from(plain_rest), "not safe to rest");
    assert_int_equal(game->tally.commands, commands);
}

TEST(resting_casts_the_light_and_waits_in_it)
{
    begin("7", "mouth");
    assert_contains(hear_from(plain_rest), "Nobody is hurt.");
    game->party.members[0].life = 5;
    assert_contains(hear_from(plain_rest), "It needs 50 turns more.");
    hear("wait 50");
    assert_contains(hear_from(plain_rest), "You have waited ");
    assert_true(game_life(game, 0) > 15);
}

TEST(again_says_why_it_gives_another_order)
{
    begin_a_bout();
    hear("brand osric");
    hear("guard");
    hear("guard");
    game->battle.units[0].mana = 0;
    assert_contains(hear_from(plain_play_again), "Ilsa does not repeat Brand: not enough mana");
}

TEST(a_fall_is_told_as_sure_only_when_the_blows_are)
{
    begin_a_bout();
    game->battle.units[1].life = 1;
    game->battle.units[FIRST_ENEMY + 2].life = 0;
    assert_contains(hear("guard"), "As things stand, Bram will fall.");
    game->battle.units[FIRST_ENEMY].conditions[0] = (Condition){
        .status = content_find(plain.content, KIND_STATUS, "blinded"), .until = 2, .strength = 100};
    assert_contains(hear("undo"), "As things stand, Bram may fall.");
}

TEST(an_intent_that_an_order_turns_is_told_in_a_breath)
{
    begin_a_bout();
    Battle turned = game->battle;
    turned.units[FIRST_ENEMY].order.target = 2;
    turned.units[2].life = 1;
    plain_add_changed_intents(&plain, &game->battle, &turned);
    assert_contains(buffer_text(&plain.line), "Fizzle is now on Oru: 3 damage, kills Oru. ");
}

static Id spell(const char *id)
{
    return id_of(plain.content, KIND_SPELL, id);
}

static Id status(const char *id)
{
    return id_of(plain.content, KIND_STATUS, id);
}

static void afflict(int unit, const char *id)
{
    game->battle.units[unit].conditions[0] =
        (Condition){.status = status(id), .until = 2, .power = 2, .strength = 100};
}

static void begin_a_fight(void)
{
    begin("7", "mouth");
    play_until(PHASE_BATTLE);
}

TEST(fleeing_is_priced_and_asked_about)
{
    begin_a_fight();
    plain.is_typed = true;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        game->battle.units[wizard].life = 1;
    const char *told = hear("flee");
    assert_contains(told, "Fleeing would cost the party ");
    assert_contains(told, " fall: the enemies");
    assert_contains(told, "Type yes to flee");
    assert_int_equal(game->phase, PHASE_BATTLE);
    assert_null(strstr(hear("flee"), "Type yes"));
}

TEST(a_last_order_that_may_lose_the_battle_is_asked_about)
{
    begin_a_bout();
    plain.is_typed = true;
    game->battle.units[0].life = game->battle.units[2].life = 0;
    game->battle.units[1].life = 1;
    assert_contains(hear("splash"), "That could lose the battle. Type yes");
}

TEST(a_fall_that_only_bad_luck_would_bring_is_told)
{
    begin_a_bout();
    game->battle.units[FIRST_ENEMY].life = game->battle.units[FIRST_ENEMY + 1].life = 0;
    game->battle.units[FIRST_ENEMY + 2].order.target = 0;
    int doubts = 0;
    for (int life = 1; life < 30; life++) {
        game->battle.units[0].life = life;
        Battle battle = game->battle;
        battle_give_order(
            &battle, 1,
            (Order){ORDER_CAST, spell("splash"), PLAIN_STYLE, .target = FIRST_ENEMY + 2});
        FightView fight = {&battle, &game->party, .content = plain.content};
        Preview preview;
        battle_preview(&fight, FIRST_ENEMY + 2, &battle.units[FIRST_ENEMY + 2].order, &preview);
        assert_int_equal(round_doom(&fight).wizards & 1, preview.units[0].may_kill);
        doubts += preview.units[0].may_kill;
    }
    assert_true(doubts);
}

TEST(a_spell_that_was_forged_away_stands_for_what_it_became)
{
    begin_a_bout();
    Id forged = spell_forge(plain.content, spell("hasten"), spell("fork"));
    assert_true(party_add_spell(&game->party, 0, forged));
    game->battle.units[0].mana = 20;
    hear("guard oru");
    assert_contains(hear("accurate fork"), "Ilsa will cast accurate Hasty Fork");
}

TEST(a_blow_on_a_ward_still_tells_that_it_interrupts)
{
    begin_a_bout();
    afflict(FIRST_ENEMY + 2, "warded");
    const char *told = hear("fast ember maud");
    assert_contains(told, "interrupts");
    assert_contains(told, "wears a ward down");
}

TEST(a_blow_after_the_fight_s_end_is_not_called_harmless)
{
    begin_a_bout();
    game->battle.units[FIRST_ENEMY].life = game->battle.units[FIRST_ENEMY + 1].life = 0;
    game->battle.units[FIRST_ENEMY + 2].life = 1;
    hear("fast ember");
    assert_contains(hear("splash"), "not needed, as the fight ends first");
}

TEST(wards_and_steadiness_are_credited_and_a_charm_only_once)
{
    begin_a_bout();
    Id stick = id_of(plain.content, KIND_CHARM, "rain-stick");
    const Event round[] = {
        {EVENT_CAST, .target = FIRST_ENEMY, .subject = spell("ember"), .object = PLAIN_STYLE},
        {EVENT_RESISTED, .target = FIRST_ENEMY, .subject = status("steady")},
        {EVENT_ABSORBED, .target = FIRST_ENEMY, .subject = status("warded")},
        {EVENT_DAMAGED, .target = FIRST_ENEMY, .amount = 7},
        {EVENT_STATUS_GAINED, .target = FIRST_ENEMY, .subject = status("wet"), .object = stick}};
    EventList events = {0};
    for (int i = 0; i < COUNT_OF(round); i++)
        events_add(&events, round[i]);
    for (int time = 0; time < 2; time++) {
        buffer_truncate(&said, 0);
        plain_tell_events(&plain, game, &events);
        assert_contains(buffer_text(&said), "Pip blocks 1 hit, takes 7");
        assert_contains(buffer_text(&said), "resists interruption (steady)");
        assert_int_equal(strstr(buffer_text(&said), "wet (Rain Stick)") != NULL, !time);
    }
    events_free(&events);
}

TEST(those_whom_a_spell_hurts_in_passing_are_summed)
{
    begin_a_bout();
    party_add_spell(&game->party, 0, spell("meteor"));
    game->battle.units[0].mana = 20;
    assert_contains(hear("meteor osric"), "; on 2 others for ");
}

TEST(a_pack_out_of_sight_is_not_gone)
{
    begin("7", "mouth");
    Actor *pack = game->world.actors;
    while (!pack->pack)
        pack++;
    pack->in_view = true;
    plain_look_round(&plain, "all");
    int number = 1;
    while (plain.places[number - 1].actor != pack - game->world.actors)
        number++;
    pack->in_view = pack->remembered = false;
    assert_contains(hear(words_of("go %d", number).text), "Out of sight: ");
    pack->kind = ACTOR_NONE;
    assert_contains(hear(words_of("go %d", number).text), "That is gone.");
}

TEST(a_defeat_by_several_is_not_laid_on_one)
{
    begin_a_fight();
    game->lost_to_pack = game->battle.pack;
    game->battle.units[FIRST_ENEMY].enemy = id_of(plain.content, KIND_ENEMY, "bandit");
    game->battle.units[FIRST_ENEMY + 1] = game->battle.units[FIRST_ENEMY];
    game->battle.units[FIRST_ENEMY + 1].enemy = id_of(plain.content, KIND_ENEMY, "vagabond");
    assert_contains(
        hint_for_next_run(game, plain.content, &(EventList){0}).text,
        words_of("Beaten by %s. Bandit: ", pack_of(plain.content, game->battle.pack)->name).text);
}

TEST(a_charm_to_give_up_is_listed_and_named_after_the_offer)
{
    begin("42", "town");
    static const char *const worn[] = {"rain-stick", "burr",         "fourth-peg",
                                       "jam-jar",    "spirit-level", "snow-globe"};
    for (int i = 0; i < COUNT_OF(worn); i++)
        party_add_charm(&game->party, id_of(plain.content, KIND_CHARM, worn[i]));
    game->party.gold = 500;
    hear("go stall");
    game->choice.offers[0].ware =
        (Gift){GIFT_CHARM, .charm = id_of(plain.content, KIND_CHARM, "oilskin")};
    assert_contains(hear("choose oilskin"), "Charms worn: Rain Stick, Burr, ");
    assert_contains(hear("choose oilskin and give up the peg"), "Oilskin");
    assert_int_equal(
        ids_find(IDS(game->party.charms), id_of(plain.content, KIND_CHARM, "fourth-peg")), -1);
    buffer_truncate(&said, 0);
    plain_list_items(&plain, "");
    assert_null(strstr(buffer_text(&said), " are worn; you wear "));
}

TEST(a_reward_is_told_once)
{
    begin("7", "mouth");
    int site = 0;
    while (game->world.map.sites[site].kind != SITE_SCENE)
        site++;
    scene_open(&(Run){game, plain.content, NULL}, id_of(plain.content, KIND_SCENE, "small-girl"),
               site);
    plain_tell_scene(&plain, true);
    assert_null(strstr(buffer_text(&said), "Tonic"));
    assert_contains(hear("1"), "You get the Tonic.");
}

static void begin_at_a_stall(Gift first)
{
    begin("42", "town");
    game->party.gold = 500;
    hear("go stall");
    memset(game->choice.offers + 1, 0, sizeof game->choice.offers - sizeof *game->choice.offers);
    game->choice.offers[0].ware = first;
}

static const char *hear_scene(void)
{
    buffer_truncate(&said, 0);
    plain_tell_scene(&plain, true);
    return buffer_text(&said);
}

TEST(a_spell_on_offer_names_its_element_and_takes_a_wizard)
{
    begin_at_a_stall((Gift){GIFT_SPELL, .spell = id_of(builtin_content(), KIND_SPELL, "meteor")});
    assert_contains(hear_scene(), "A fire spell for ");
    assert_contains(hear("go spring"), "You cannot use \"go\" just now.");
    assert_contains(hear("meteor oru"), "Oru learns Meteor.");
}

TEST(items_are_counted)
{
    Id tonic = id_of(builtin_content(), KIND_ITEM, "tonic");
    begin_at_a_stall((Gift){GIFT_ITEM, .item = tonic, .count = 2});
    assert_contains(hear("choose 2 tonics"), "one at a time, and that one is number 1.");
    assert_contains(hear("tonic"), "You get 2 of the Tonic.");
    assert_null(strstr(hear("use tonic"), "Unknown"));
}

TEST(the_charms_at_stake_are_listed_unasked_only_once)
{
    begin_at_a_stall((Gift){GIFT_CHARM, .charm = id_of(builtin_content(), KIND_CHARM, "oilskin")});
    static const char *const worn[] = {"rain-stick", "burr",         "fourth-peg",
                                       "jam-jar",    "spirit-level", "snow-globe"};
    for (int i = 0; i < COUNT_OF(worn); i++)
        party_add_charm(&game->party, id_of(plain.content, KIND_CHARM, worn[i]));
    assert_contains(hear_scene(), "Charms worn: ");
    assert_null(strstr(hear_scene(), "Charms worn: "));
    assert_contains(hear("oilskin rain stick"), "You give up the Rain Stick.");
}

TEST(a_changed_sweep_gives_each_wizard_s_share_and_says_whose_it_is)
{
    begin_a_bout();
    Order cleave = {ORDER_MOVE, .move = id_of(plain.content, KIND_MOVE, "cleave"),
                    .target = NO_UNIT};
    game->battle.units[FIRST_ENEMY].order = game->battle.units[FIRST_ENEMY + 1].order = cleave;
    Battle turned = game->battle;
    turned.units[2].life = 1;
    plain_add_changed_intents(&plain, &game->battle, &turned);
    assert_contains(buffer_text(&plain.line), "Cleave from Pip is now on the party: ");
    assert_contains(buffer_text(&plain.line), " damage to Ilsa, ");
}

TEST(a_target_that_falls_first_is_named)
{
    begin_a_bout();
    game->battle.units[FIRST_ENEMY + 1].life = 1;
    hear("fast ember osric");
    assert_contains(hear("powerful zap osric"), "Osric will have fallen by then.");
}

TEST(a_new_status_is_defined_once_and_briefly)
{
    begin_a_bout();
    plain.hints = true;
    afflict(0, "challenged");
    Event gain = {EVENT_STATUS_GAINED, .subject = status("challenged")};
    plain_keep_hints(&plain, &(EventList){.items = &gain, .count = 1});
    assert_int_equal(plain.hinted.count, 0);
    plain_tell_round(&plain, false);
    assert_contains(buffer_text(&said), "Challenged: +200% damage dealt.\n");
}

TEST(blows_that_cannot_both_land_are_not_added_up)
{
    begin_a_bout();
    FightView fight = game_fight(game, plain.content);
    int life = game->battle.units[0].life;
    Preview previews[UNIT_COUNT] = {0};
    UnitPreview blow = {.hits = 1, .total = {life - 2, life - 2}};
    previews[FIRST_ENEMY].units[0] = previews[FIRST_ENEMY + 1].units[0] = blow;
    assert_int_equal(life_at_risk(&fight, previews, 0), life);
    blow.statuses[blow.status_count++] = (StatusPreview){status("warded"), .chance = 100};
    previews[FIRST_ENEMY].units[0] = previews[FIRST_ENEMY + 1].units[0] = blow;
    assert_int_equal(life_at_risk(&fight, previews, 0), life - 2);
}

TEST(a_round_sums_the_party_s_blows_and_more_has_each)
{
    begin_a_fight();
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++)
        game->battle.units[unit].life *= 10;
    hear("fast ember");
    hear("fast splash");
    const char *told = hear("fast zap");
    assert_contains(told, "You: ");
    assert_null(strstr(told, "fast Ember"));
    buffer_truncate(&said, 0);
    plain_repeat(&plain, true);
    assert_contains(buffer_text(&said), "Ilsa's fast Ember: ");
    assert_null(strstr(buffer_text(&said), "You: "));
}

static const char *hear_life(void)
{
    buffer_truncate(&said, 0);
    plain_tell_life(&plain);
    return buffer_text(&said);
}

TEST(only_a_life_that_changed_is_told_unless_it_is_asked_for)
{
    begin("42", "town");
    const char *all = "Life: Ilsa 40 of 40, Bram 7 of 48, Oru 34 of 34.\n";
    hear_life();
    assert_string_equal(hear_life(), "");
    game->party.members[1].life = 7;
    assert_string_equal(hear_life(), "Life: Bram 7 of 48.\n");
    plain.is_asked = true;
    assert_string_equal(hear_life(), all);
}

TEST(a_familiar_scene_keeps_its_offers_and_loses_its_patter)
{
    begin_at_a_stall((Gift){GIFT_SPELL, .spell = id_of(builtin_content(), KIND_SPELL, "meteor")});
    const char *patter = scene_of(plain.content, game->choice.scene)->says.items[0];
    assert_contains(buffer_text(&said), patter);
    assert_null(strstr(hear_scene(), patter));
    assert_contains(hear_scene(), "A fire spell for ");
    plain.is_verbose = true;
    assert_contains(hear_scene(), patter);
}

TEST(an_order_names_its_wizard_when_it_is_out_of_turn)
{
    begin_a_bout();
    for (int i = 0; i < TIMES_TO_LEARN; i++) {
        assert_contains(hear("ember"), "Ilsa will cast Ember on ");
        hear("undo");
    }
    assert_memory_equal(hear("ember"), "Ember on ", strlen("Ember on "));
    assert_contains(hear("spark"), "Oru will cast Spark on ");
}

TEST(a_defeat_names_the_last_blow)
{
    begin_a_fight();
    for (int unit = FIRST_ENEMY + 1; unit < UNIT_COUNT; unit++)
        game->battle.units[unit] = (Unit){0};
    game->battle.units[FIRST_ENEMY].order =
        (Order){ORDER_MOVE, .move = id_of(plain.content, KIND_MOVE, "haymaker"), .target = 1};
    game->battle.units[0].life = game->battle.units[2].life = 0;
    game->battle.units[1].life = 1;
    FightView fight = game_fight(game, plain.content);
    Words expected =
        words_of("Bram fell last, to Haymaker from %s: ", unit_words(&fight, FIRST_ENEMY).text);
    assert_contains(hear("guard"), expected.text);
}

static void intend(int enemy, const char *move, int target)
{
    game->battle.units[FIRST_ENEMY + enemy].order =
        (Order){ORDER_MOVE, .move = id_of(plain.content, KIND_MOVE, move), .target = target};
}

static const char *hear_round(void)
{
    buffer_truncate(&said, 0);
    plain_tell_round(&plain, false);
    return buffer_text(&said);
}

static void begin_at_an_anvil(void)
{
    begin("7", "mouth");
    int site = 0;
    while (game->world.map.sites[site].kind != SITE_SCENE)
        site++;
    scene_open(&(Run){game, plain.content, NULL}, id_of(plain.content, KIND_SCENE, "anvil"), site);
}

TEST(a_blow_that_a_fall_would_hide_is_told_with_its_harm)
{
    begin_a_bout();
    game->battle.units[1].life = 1;
    intend(0, "fizzle", 1);
    intend(2, "haymaker", 1);
    assert_contains(hear_round(), "If still standing then, Bram takes ");
    game->battle.units[0].life = game->battle.units[2].life = 0;
    assert_contains(hear_round(),
                    "due after the last wizard falls. If still standing then, Bram takes ");
    assert_null(strstr(hear_round(), "not needed"));
    game->battle.units[1].life = 30;
    assert_null(strstr(hear_round(), "If still standing"));
}

TEST(the_anvil_names_only_pairs_that_can_be_forged)
{
    begin_at_an_anvil();
    assert_true(
        party_forge(&game->party, plain.content, 0, spell("eruption"), spell("brand"), false));
    assert_true(party_add_spell(&game->party, 1, spell("slag")));
    assert_true(party_add_spell(&game->party, 1, spell("hammerfall")));
    assert_null(strstr(hear_scene(), "Volcanic Brand ("));
    buffer_truncate(&said, 0);
    plain_about(&plain, "slag");
    assert_contains(buffer_text(&said), "Slag then Hammerfall");
    assert_null(strstr(buffer_text(&said), "Volcanic Brand"));
    buffer_truncate(&said, 0);
    plain_about(&plain, "slag volcanic");
    assert_string_equal(buffer_text(&said), "That spell cannot be forged again.\n");
}

TEST(a_deadly_blow_comes_first_though_nothing_answers_it)
{
    begin_a_bout();
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        game->battle.units[wizard].mana = 0;
    memset(game->party.items, 0, sizeof game->party.items);
    game->battle.units[1].life = 1;
    game->battle.units[FIRST_ENEMY].life = 500;
    intend(0, "fizzle", 1);
    assert_contains(hear_round(), "o ready answer to Fizzle from Pip: Bram may fall.");
}

TEST(a_reaction_that_waits_on_luck_is_unsure_though_the_kill_is_not)
{
    begin_a_bout();
    game->battle.units[FIRST_ENEMY + 2].life = 200;
    hear("guard");
    hear("fast splash maud");
    FightView fight = game_fight(game, plain.content);
    const Order spark = {ORDER_CAST, spell("spark"), PLAIN_STYLE, .target = FIRST_ENEMY + 2};
    int kills = 0;
    for (int life = 1; life < 30; life++) {
        game->battle.units[FIRST_ENEMY + 2].life = life;
        Preview preview;
        battle_preview(&fight, 2, &spark, &preview);
        const UnitPreview *on = &preview.units[FIRST_ENEMY + 2];
        assert_true(!on->reaction || on->may_not_react);
        kills += on->reaction && on->kills;
    }
    assert_true(kills);
}

TEST(what_an_enemy_does_on_falling_is_told_in_its_own_numbers)
{
    begin_a_fight();
    Unit *moth = &game->battle.units[FIRST_ENEMY];
    *moth = (Unit){.enemy = id_of(plain.content, KIND_ENEMY, "glass-moth"), .life = 1};
    game->battle.level = 9;
    afflict(FIRST_ENEMY, "forewarned");
    FightView fight = game_fight(game, plain.content);
    Preview preview;
    battle_preview(&fight, 0,
                   &(Order){ORDER_CAST, spell("ember"),
                            id_of(plain.content, KIND_STYLE, "accurate"), .target = FIRST_ENEMY},
                   &preview);
    int armour = unit_stat(&fight, 2, STAT_ARMOUR);
    describe_nature_of(&said, &fight, FIRST_ENEMY);
    int told = (int)strtol(buffer_text(&said) + strlen("On falling: "), NULL, 10);
    assert_true(told > 3);
    assert_in_range(told - armour, preview.units[2].damage.low, preview.units[2].damage.high);
}

TEST(a_fall_is_foretold_once_in_a_round_and_asked_about_at_its_end)
{
    begin_a_bout();
    plain.is_typed = true;
    game->battle.units[1].life = 1;
    game->battle.units[FIRST_ENEMY].life = 500;
    intend(0, "fizzle", 1);
    assert_contains(hear("guard"), "As things stand, Bram ");
    assert_null(strstr(hear("guard"), "As things stand"));
    assert_contains(hear("guard"), " fall. Type yes to start the round");
}

TEST(an_order_that_uses_up_what_another_counted_on_says_so)
{
    begin_a_bout();
    party_add_spell(&game->party, 0, spell("pyrolysis"));
    game->battle.units[FIRST_ENEMY + 2].life = 200;
    afflict(FIRST_ENEMY + 2, "burning");
    hear("pyrolysis maud");
    assert_contains(hear("fast splash maud"), "Then Ilsa's Pyrolysis does only ");
}

TEST(an_order_that_gets_another_struck_back_says_so)
{
    begin("42", "voralnor");
    game_stage_battle(game, plain.content, id_of(plain.content, KIND_PACK, "ghost-marshal"), NULL);
    hear("ember");
    assert_contains(hear("splash"), "Then Ilsa's Ember is struck back for ");
}

TEST(a_blow_that_may_move_on_is_told_as_one_or_the_other)
{
    begin_a_bout();
    game->battle.units[FIRST_ENEMY].life = 1;
    hear("fast ember pip");
    assert_contains(hear("powerful zap pip"), "; or else on Osric for ");
}

TEST(a_sweep_names_whoever_blocks_it)
{
    begin_a_bout();
    party_add_spell(&game->party, 0, spell("eruption"));
    afflict(FIRST_ENEMY + 2, "warded");
    assert_contains(hear("eruption"), "on Maud for 0 damage, wears a ward down");
}

TEST(a_charm_says_whom_it_serves)
{
    begin("42", "town");
    FOR_EACH_ID (charm, plain.content, KIND_CHARM)
        describe_block(&said, plain.content, KIND_CHARM, charm);
    assert_null(strstr(buffer_text(&said), "that wizard"));
    assert_contains(buffer_text(&said), "unawares: makes each wizard surging");
    assert_contains(buffer_text(&said), "gives whoever guards 3 mana");
}

TEST(a_way_keeps_a_few_words_of_its_meaning)
{
    begin_at_a_stall(
        (Gift){GIFT_WAY, .way = {.hazard = id_of(builtin_content(), KIND_TWIST, "overgrown")}});
    game->choice.offers[0].price = 0;
    assert_contains(hear_scene(), "One spark would do it.");
    assert_contains(hear_scene(), "one more pack lying in it. It leads");
    assert_contains(hear_scene(), "Type 1 to take it, or leave.");
}

TEST(a_style_is_not_carried_into_the_next_battle)
{
    begin_a_bout();
    const Order dear = {ORDER_CAST, spell("brand"), id_of(plain.content, KIND_STYLE, "powerful"),
                        .target = FIRST_ENEMY};
    draft_remember(&plain.orders, plain.content, &(Draft){.order = dear});
    draft_forget_battle(&plain.orders);
    assert_int_equal(plain.orders.last_attack[0].spell, dear.spell);
    assert_int_equal(plain.orders.last_attack[0].style, PLAIN_STYLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_ways_off_a_fireball_s_line_are_named, end),
        cmocka_unit_test_teardown(a_walk_that_stops_short_says_so_and_again_goes_on, end),
        cmocka_unit_test_teardown(the_rack_is_told_after_a_battle_and_no_hint_about_the_battle,
                                  end),
        cmocka_unit_test_teardown(resting_beside_a_hunter_spends_neither_the_light_nor_a_turn, end),
        cmocka_unit_test_teardown(resting_casts_the_light_and_waits_in_it, end),
        cmocka_unit_test_teardown(again_says_why_it_gives_another_order, end),
        cmocka_unit_test_teardown(a_fall_is_told_as_sure_only_when_the_blows_are, end),
        cmocka_unit_test_teardown(an_intent_that_an_order_turns_is_told_in_a_breath, end),
        cmocka_unit_test_teardown(fleeing_is_priced_and_asked_about, end),
        cmocka_unit_test_teardown(a_last_order_that_may_lose_the_battle_is_asked_about, end),
        cmocka_unit_test_teardown(a_fall_that_only_bad_luck_would_bring_is_told, end),
        cmocka_unit_test_teardown(a_spell_that_was_forged_away_stands_for_what_it_became, end),
        cmocka_unit_test_teardown(a_blow_on_a_ward_still_tells_that_it_interrupts, end),
        cmocka_unit_test_teardown(a_blow_after_the_fight_s_end_is_not_called_harmless, end),
        cmocka_unit_test_teardown(wards_and_steadiness_are_credited_and_a_charm_only_once, end),
        cmocka_unit_test_teardown(those_whom_a_spell_hurts_in_passing_are_summed, end),
        cmocka_unit_test_teardown(a_pack_out_of_sight_is_not_gone, end),
        cmocka_unit_test_teardown(a_defeat_by_several_is_not_laid_on_one, end),
        cmocka_unit_test_teardown(a_charm_to_give_up_is_listed_and_named_after_the_offer, end),
        cmocka_unit_test_teardown(a_reward_is_told_once, end),
        cmocka_unit_test_teardown(a_spell_on_offer_names_its_element_and_takes_a_wizard, end),
        cmocka_unit_test_teardown(items_are_counted, end),
        cmocka_unit_test_teardown(the_charms_at_stake_are_listed_unasked_only_once, end),
        cmocka_unit_test_teardown(a_changed_sweep_gives_each_wizard_s_share_and_says_whose_it_is,
                                  end),
        cmocka_unit_test_teardown(a_target_that_falls_first_is_named, end),
        cmocka_unit_test_teardown(a_new_status_is_defined_once_and_briefly, end),
        cmocka_unit_test_teardown(blows_that_cannot_both_land_are_not_added_up, end),
        cmocka_unit_test_teardown(a_round_sums_the_party_s_blows_and_more_has_each, end),
        cmocka_unit_test_teardown(only_a_life_that_changed_is_told_unless_it_is_asked_for, end),
        cmocka_unit_test_teardown(a_familiar_scene_keeps_its_offers_and_loses_its_patter, end),
        cmocka_unit_test_teardown(an_order_names_its_wizard_when_it_is_out_of_turn, end),
        cmocka_unit_test_teardown(a_defeat_names_the_last_blow, end),
        cmocka_unit_test_teardown(a_blow_that_a_fall_would_hide_is_told_with_its_harm, end),
        cmocka_unit_test_teardown(the_anvil_names_only_pairs_that_can_be_forged, end),
        cmocka_unit_test_teardown(a_deadly_blow_comes_first_though_nothing_answers_it, end),
        cmocka_unit_test_teardown(a_reaction_that_waits_on_luck_is_unsure_though_the_kill_is_not,
                                  end),
        cmocka_unit_test_teardown(what_an_enemy_does_on_falling_is_told_in_its_own_numbers, end),
        cmocka_unit_test_teardown(a_fall_is_foretold_once_in_a_round_and_asked_about_at_its_end,
                                  end),
        cmocka_unit_test_teardown(an_order_that_uses_up_what_another_counted_on_says_so, end),
        cmocka_unit_test_teardown(an_order_that_gets_another_struck_back_says_so, end),
        cmocka_unit_test_teardown(a_blow_that_may_move_on_is_told_as_one_or_the_other, end),
        cmocka_unit_test_teardown(a_sweep_names_whoever_blocks_it, end),
        cmocka_unit_test_teardown(a_charm_says_whom_it_serves, end),
        cmocka_unit_test_teardown(a_way_keeps_a_few_words_of_its_meaning, end),
        cmocka_unit_test_teardown(a_style_is_not_carried_into_the_next_battle, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
