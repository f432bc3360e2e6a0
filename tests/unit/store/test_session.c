#include "record/state.h"
#include "record/verify.h"
#include "store/archive.h"
#include "store/board.h"
#include "support/check.h"
#include "support/data.h"
#include "support/runs.h"

#define TOUGHER "[difficulty normal]\nname: Normal\ntext: Tougher.\nenemy-life: 130%\n"

static Error error;

static Session *resume(Content *content, Store *store, RunId run)
{
    Session *session = session_resume(content, run, &(SessionOptions){.store = store}, &error);
    if (!session)
        fail_msg("%s", error.message);
    return session;
}

static RunInfo info_of(Store *store, const char *word)
{
    RunInfo run;
    assert_true(store_find_run(store, word, &run, &error));
    return run;
}

/* Plays a stored run's recording to its end; returns how many turns had to be taken on trust. */
static int verify(Store *store, RunId run, Content *content, uint64_t hash)
{
    Buffer text = {0};
    assert_true(archive_write(store, run, &text, &error));
    Recording *recording =
        recording_open(&text, (RecordingSource){"run", .content = content}, &error);
    Verifier *verifier = verifier_new(recording, &(Setup){0}, &error);
    while (recording_has_next(recording)) {
        if (!verifier_next(verifier, &error))
            fail_msg("%s", error.message);
    }
    assert_true(verifier_game(verifier, &error));
    assert_int_equal(state_hash(&verifier->game, recording->content), hash);
    int trusted = verifier->trusted;
    verifier_free(verifier);
    recording_free(recording);
    return trusted;
}

TEST(a_run_resumed_again_and_again_is_the_run_played_straight_through)
{
    Store *store = scratch_store("resumed", STORE_PLAY);
    Session *straight = run_begin(builtin_content(), "9", "town", NULL);
    session_end(run_begin(builtin_content(), "9", "town", &(SessionOptions){.store = store}), NULL);
    for (int leg = 0; leg < 40; leg++) {
        Session *session = resume(builtin_content(), store, 1);
        assert_int_equal(run_hash(session), run_hash(straight));
        run_play(session, 16);
        run_play(straight, 16);
        session_end(session, NULL);
    }
    assert_int_equal(verify(store, 1, builtin_content(), run_hash(straight)), 0);
    assert_int_equal(info_of(store, "last").commands, straight->game.tally.commands);
    session_end(straight, NULL);
    store_close(store);
}

TEST(a_second_player_takes_the_run_and_the_first_can_write_nothing)
{
    Store *first_store = scratch_store("claimed", STORE_PLAY);
    Store *second_store = scratch_store("claimed", STORE_PLAY);
    Session *first =
        run_begin(builtin_content(), "9", "mouth", &(SessionOptions){.store = first_store});
    run_play(first, 5);
    uint64_t hash = run_hash(first);
    Session *second = resume(builtin_content(), second_store, first->run);
    assert_int_equal(session_step(first, (Command){.kind = COMMAND_WAIT}, &error), SESSION_CLAIMED);
    assert_contains(error.message, "run 1 was taken over");
    assert_int_equal(run_hash(first), hash);
    run_play(second, 5);
    assert_int_equal(verify(first_store, 1, builtin_content(), run_hash(second)), 0);
    session_end(first, NULL);
    session_end(second, NULL);
    store_close(first_store);
    store_close(second_store);
}

TEST(a_run_made_under_other_numbers_resumes_and_is_verified_from_the_upgrade)
{
    /* With its mod forgotten, this content stands for another release's built-in data. */
    Content *old = content_with(TOUGHER);
    old->mod.count = 0;
    Store *store = scratch_store("upgraded", STORE_PLAY);
    Session *session = run_begin(old, "9", "town", &(SessionOptions){.store = store});
    run_play(session, 150);
    uint64_t hash = run_hash(session);
    session_end(session, NULL);
    assert_int_equal(verify(store, 1, builtin_content(), hash), 151);

    session = resume(builtin_content(), store, 1);
    assert_int_equal(run_hash(session), hash);
    assert_false(info_of(store, "1").upgraded);
    run_play(session, 150);
    assert_int_equal(verify(store, 1, builtin_content(), run_hash(session)), 151);
    assert_int_equal(verify(store, 1, old, run_hash(session)), 150);
    assert_true(info_of(store, "1").upgraded);
    session_end(session, NULL);
    store_close(store);
    content_free(old);
}

TEST(a_modded_run_keeps_its_mod_and_is_unranked)
{
    Content *modded = content_with("# Zoë's mod  \n\n" TOUGHER "\n\n");
    Store *store = scratch_store("modded", STORE_PLAY);
    Session *session = run_begin(modded, "9", "town", &(SessionOptions){.store = store});
    Setup setup = {.seed = session->game.setup.seed};
    run_play(session, 20);
    session_end(session, NULL);

    RunId found;
    assert_true(store_find_open(store, builtin_content(), &setup, &found, &error) && found == 0);
    session = resume(builtin_content(), store, 1);
    assert_int_equal(content_rules_hash(session->content), content_rules_hash(modded));
    assert_true(store_find_open(store, session->content, &setup, &found, &error) && found == 1);
    run_play(session, 20);
    assert_int_equal(verify(store, 1, builtin_content(), run_hash(session)), 0);
    assert_true(info_of(store, "1").modded && info_of(store, "1").practice);
    assert_false(store_codex(store, KIND_SPELL, "ember").known);
    session_end(session, NULL);
    store_close(store);
    content_free(modded);
}

TEST(only_finished_runs_from_ranked_starts_are_scores_and_imports_never)
{
    Store *store = scratch_store("scores", STORE_PLAY);
    static const char *const starts[] = {"mouth", "gut", "mouth"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Session *session =
            run_begin(builtin_content(), "9", starts[i],
                      &(SessionOptions){store, .name = "Robert'); DROP TABLE runs\033"});
        if (i < 2)
            run_lose(session);
        session_end(session, NULL);
    }
    Recording *recording = archive_open(store, 1, builtin_content(), &error);
    RunId copy;
    assert_true(recording_seek(recording, 10, &error));
    assert_true(archive_import(store, recording, NULL, &copy, &error));
    recording_free(recording);
    Session *session = resume(builtin_content(), store, copy);
    assert_int_equal(session->game.tally.commands, 10);
    run_lose(session);
    assert_int_equal(verify(store, copy, builtin_content(), run_hash(session)), 0);
    session_end(session, NULL);

    RunList runs = {0};
    assert_true(board_read(store, &(Board){0}, RUNS_UNLIMITED, &runs, &error));
    assert_true(runs.count == 1 && runs.items[0].id == 1);
    assert_string_equal(runs.items[0].name, "Robert'); DROP TABLE runs?");
    assert_true(store_runs(store, RUNS_OPEN, RUNS_UNLIMITED, &runs, &error));
    assert_true(runs.count == 1 && runs.items[0].id == 3);
    free(runs.items);
    store_close(store);
}

TEST(an_open_run_is_found_only_by_a_setup_that_agrees_with_it)
{
    run_store("found", "Nine", "mouth", 0);
    Store *store = scratch_store("found", STORE_READ);
    const Content *content = builtin_content();
    Setup setup = {.seed = {.text = "nine"}, .party = {0, id_of(content, KIND_WIZARD, "bram")}};
    RunId run;
    assert_true(store_find_open(store, content, &setup, &run, &error) && run == 1);
    setup.start = id_of(content, KIND_START, "town");
    assert_true(store_find_open(store, content, &setup, &run, &error) && run == 0);
    store_close(store);
}

static void count_events(void *count, const Game *game, const EventList *events)
{
    (void)game;
    *(int *)count += events->count;
}

TEST(the_codex_and_the_recalled_turns_match_what_happened)
{
    Store *store = scratch_store("codex", STORE_PLAY);
    Session *session = run_begin(builtin_content(), "9", "town", &(SessionOptions){.store = store});
    int casts = 0, falls = 0, late_events = 0, recalled = 0;
    for (int turn = 1; turn <= 200; turn++) {
        run_play(session, 1);
        late_events += turn > 100 ? session->events.count : 0;
        FOR_EACH (event, session->events) {
            casts += event->kind == EVENT_CAST || event->kind == EVENT_WELDED;
            falls += event->kind == EVENT_FELL && event->target >= FIRST_ENEMY;
        }
    }
    session_recall(session, 100, count_events, &recalled);
    assert_int_equal(recalled, late_events);
    assert_true(casts > 0 && falls > 0);
    FOR_EACH_ID (id, session->content, KIND_SPELL)
        casts -= store_codex(store, KIND_SPELL, content_id(session->content, KIND_SPELL, id)).times;
    FOR_EACH_ID (id, session->content, KIND_ENEMY)
        falls -=
            store_codex(store, KIND_ENEMY, content_id(session->content, KIND_ENEMY, id)).beaten;
    assert_true(casts == 0 && falls == 0);
    assert_true(store_codex(store, KIND_SPELL, "zap").known);
    assert_false(store_codex(store, KIND_ENEMY, "hush").known);
    session_end(session, NULL);
    store_close(store);
}

TEST(settings_and_hints_are_kept)
{
    Store *store = scratch_store("settings", STORE_PLAY);
    assert_true(store_set_setting(store, "anim", "fast\033", &error));
    assert_true(store_take_hint(store, "weld"));
    store_close(store);
    store = scratch_store("settings", STORE_READ);
    assert_true(store_open_to_play(store, &error));
    Buffer value = {0};
    assert_false(store_setting(store, "color", &value));
    assert_true(store_setting(store, "anim", &value));
    assert_string_equal(value.bytes, "fast?");
    assert_false(store_take_hint(store, "weld"));
    store_forget_hints(store);
    assert_true(store_take_hint(store, "weld"));
    buffer_free(&value);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_resumed_again_and_again_is_the_run_played_straight_through),
        cmocka_unit_test(a_second_player_takes_the_run_and_the_first_can_write_nothing),
        cmocka_unit_test(a_run_made_under_other_numbers_resumes_and_is_verified_from_the_upgrade),
        cmocka_unit_test(a_modded_run_keeps_its_mod_and_is_unranked),
        cmocka_unit_test(only_finished_runs_from_ranked_starts_are_scores_and_imports_never),
        cmocka_unit_test(an_open_run_is_found_only_by_a_setup_that_agrees_with_it),
        cmocka_unit_test(the_codex_and_the_recalled_turns_match_what_happened),
        cmocka_unit_test(settings_and_hints_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
