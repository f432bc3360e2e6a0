/* What is remembered to save time gives the same as working it out afresh. */
#include "record/changes.h"
#include "record/state.h"
#include "record/verify.h"
#include "support/check.h"
#include "support/data.h"
#include "support/runs.h"

static Game game;

TEST(an_agent_is_told_the_same_when_every_part_is_looked_at)
{
    static Changes usual, forgetful;
    Session *session = run_begin(builtin_content(), "5", "town", NULL);
    Buffer ours = {0}, theirs = {0}, no_events = {0};
    for (int step = 0; step < 2500 && session->game.phase != PHASE_OVER; step++) {
        if (step % 90 == 0)
            game = session->game;
        const Game *shown = step % 37 ? &session->game : &game;
        forgetful.party_source = (PartySource){0};
        forgetful.ground_source.tiles_stamp = 0;
        buffer_truncate(&ours, 0);
        buffer_truncate(&theirs, 0);
        changes_write(&usual, &ours, shown, session->content, &no_events, NULL, step % 500 == 0);
        changes_write(&forgetful, &theirs, shown, session->content, &no_events, NULL,
                      step % 500 == 0);
        assert_string_equal(ours.bytes, theirs.bytes);
        run_play(session, 1);
    }
    changes_free(&usual);
    changes_free(&forgetful);
    buffer_free(&ours);
    buffer_free(&theirs);
    session_end(session, NULL);
}

TEST(a_turn_is_written_the_same_when_the_tiles_are_compared)
{
    Session *session = run_begin(builtin_content(), "6", "town", NULL);
    Buffer ours = {0}, theirs = {0};
    while (session->game.phase != PHASE_OVER) {
        game = session->game;
        run_play(session, 1);
        buffer_truncate(&ours, 0);
        buffer_truncate(&theirs, 0);
        state_write_changes(&ours, &game, &session->game, session->content);
        game.world.derived.tiles_stamp = 0;
        state_write_changes(&theirs, &game, &session->game, session->content);
        assert_string_equal(ours.bytes, theirs.bytes);
    }
    buffer_free(&ours);
    buffer_free(&theirs);
    session_end(session, NULL);
}

TEST(a_recording_verifies_the_same_whether_or_not_it_is_parsed)
{
    Recording *recordings[2];
    Verifier *verifiers[2];
    Error error;
    for (int i = 0; i < 2; i++) {
        Buffer text = {0};
        Session *session =
            run_begin(builtin_content(), "8", "town", &(SessionOptions){.transcript = &text});
        run_play(session, 1500);
        session_end(session, NULL);
        recordings[i] = recording_open(
            &text, (RecordingSource){"run.swr", .content = builtin_content()}, &error);
        verifiers[i] = verifier_new(recordings[i], &(Setup){0}, &error);
        verifiers[i]->parses = i;
    }
    const TurnReader *ours = recordings[0]->reader, *theirs = recordings[1]->reader;
    Buffer differences = {0};
    while (recording_has_next(recordings[1])) {
        assert_true(verifier_next(verifiers[0], &error) && verifier_next(verifiers[1], &error));
        state_write_changes(&differences, &ours->state, &theirs->state, builtin_content());
        assert_int_equal(differences.length, 0);
        assert_int_equal(ours->line.number, theirs->line.number);
        assert_int_equal(ours->keyframe, theirs->keyframe);
        assert_int_equal(ours->events.count, theirs->events.count);
    }
    assert_false(verifiers[0]->parses || recording_has_next(recordings[0]));
    for (int i = 0; i < 2; i++) {
        verifier_free(verifiers[i]);
        recording_free(recordings[i]);
    }
}

TEST(a_row_of_tiles_that_changes_late_in_a_recording_is_noticed)
{
    Buffer text = {0}, edited = {0};
    Session *session =
        run_begin(builtin_content(), "7", "mouth", &(SessionOptions){.transcript = &text});
    run_play(session, 1001);
    session_end(session, NULL);
    const char *end = strstr(text.bytes, "= end 1000\n");
    assert_non_null(end);
    buffer_add_bytes(&edited, text.bytes, end - text.bytes);
    buffer_printf(&edited, "= world.map.tiles.3 \"#\"\n%s", end);
    Error error;
    Recording *recording =
        recording_open(&edited, (RecordingSource){"run.swr", .content = builtin_content()}, &error);
    Verifier *verifier = verifier_new(recording, &(Setup){0}, &error);
    while (recording_has_next(recording) && verifier_next(verifier, &error))
        continue;
    assert_int_equal(recording->reader->number, 1000);
    assert_contains(error.message, "world.map.tiles.3 was recorded as");
    verifier_free(verifier);
    recording_free(recording);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_is_told_the_same_when_every_part_is_looked_at),
        cmocka_unit_test(a_turn_is_written_the_same_when_the_tiles_are_compared),
        cmocka_unit_test(a_recording_verifies_the_same_whether_or_not_it_is_parsed),
        cmocka_unit_test(a_row_of_tiles_that_changes_late_in_a_recording_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
