/* What is remembered to save time gives the same as working it out afresh. */
#include "record/changes.h"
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

/* The verifier's reader recalls paths, so it must also agree with the rules on every other turn. */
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
        cmocka_unit_test(a_row_of_tiles_that_changes_late_in_a_recording_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
