/* tests/fixtures/rules-1/ was made by the first release: recordings that stop inside scenes, its
 * example mod, and a mod that is all of its `data export`. */
#include "game/query.h"
#include "store/archive.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/runs.h"

#define FIXTURES "$REPO/tests/fixtures/rules-1/"

static Store *store;

/* Takes the recording over at its end, as the viewer would. */
static Session *take_over(const char *name)
{
    Error error;
    Buffer text = {0};
    RunId run;
    buffer_add(&text, shell("gunzip < " FIXTURES "%s.swr.gz", name)->out);
    Recording *recording =
        recording_open(&text, (RecordingSource){name, .content = builtin_content()}, &error);
    assert_true(recording && recording_read_all(recording, &error));
    store = store ? store : scratch_store("released", STORE_PLAY);
    assert_true(archive_import(store, recording, NULL, &run, &error));
    recording_free(recording);
    Session *session =
        session_resume(builtin_content(), run, &(SessionOptions){.store = store}, &error);
    assert_non_null(session);
    return session;
}

static void choose(Session *session, int number)
{
    Error error;
    assert_int_equal(session_step(session, (Command){COMMAND_CHOOSE, .choice = number - 1}, &error),
                     SESSION_DONE);
}

static void play_on(Session *session)
{
    run_play(session, 100);
    session_end(session, NULL);
}

TEST(a_shop_keeps_its_stock_and_stays_open)
{
    static const char *const shops[] = {"stall", "pedlar"};
    for (int i = 0; i < COUNT_OF(shops); i++) {
        Session *session = take_over(shops[i]);
        const Choice before = session->game.choice;
        int gold = session->game.party.gold;
        assert_true(before.offers[i ? 3 : 1].sold);
        choose(session, 5);
        assert_int_equal(session->game.choice.scene, before.scene);
        assert_true(session->game.choice.offers[4].sold);
        assert_int_equal(session->game.party.gold, gold - before.offers[4].price);
        assert_true(party_item_count(&session->game.party, before.offers[4].ware.item) > 0);
        play_on(session);
    }
}

TEST(a_chest_gives_what_it_showed_and_is_gone)
{
    Session *session = take_over("chest");
    const Choice chest = session->game.choice;
    assert_false(gift_is_held(&session->game, session->content, &chest.offers[0].ware));
    choose(session, 1);
    assert_true(gift_is_held(&session->game, session->content, &chest.offers[0].ware));
    assert_int_equal(session->game.world.map.sites[chest.site].kind, SITE_NONE);
    play_on(session);
}

TEST(a_fight_begins_or_goes_on_and_an_ending_wins)
{
    Session *session = take_over("bout");
    choose(session, 1);
    assert_int_equal(session->game.phase, PHASE_BATTLE);
    play_on(session);

    session = take_over("boss");
    while (session->game.phase == PHASE_BATTLE)
        run_play(session, 1);
    assert_string_equal(content_id(session->content, KIND_SCENE, session->game.choice.scene),
                        "grumble-beaten");
    play_on(session);

    session = take_over("ending");
    choose(session, 1);
    assert_int_equal(session->game.outcome, RUN_WON);
    play_on(session);
}

TEST(the_mods_load_and_play)
{
    play_on(take_over("example"));
    shell("tar xzf " FIXTURES "mods.tar.gz");
    assert_contains(shell("printf 'seed 4\\nstart orchard\\nauto run' | "
                          "spellweld --replay - --data example")
                        ->out,
                    "\"outcome\":\"won\"");
    assert_contains(shell("printf 'seed 4\\ndifficulty story\\nauto run' | "
                          "spellweld --replay - --data exported")
                        ->out,
                    "\"outcome\":\"won\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shop_keeps_its_stock_and_stays_open),
        cmocka_unit_test(a_chest_gives_what_it_showed_and_is_gone),
        cmocka_unit_test(a_fight_begins_or_goes_on_and_an_ending_wins),
        cmocka_unit_test(the_mods_load_and_play),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    store_close(store);
    return failures;
}
