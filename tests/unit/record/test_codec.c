#include "game/query.h"
#include "record/command_text.h"
#include "record/event_text.h"
#include "record/json.h"
#include "record/recording.h"
#include "record/seek.h"
#include "support/check.h"
#include "support/data.h"
#include "support/runs.h"

#include <stdio.h>

static Game game, other;

static Recording *open_text(Buffer *text, Error *error)
{
    return recording_open(text, (RecordingSource){"run.swr", .content = builtin_content()}, error);
}

static Recording *record(const char *seed, const char *start, int commands)
{
    Buffer text = {0};
    Error error;
    Session *session =
        run_begin(builtin_content(), seed, start, &(SessionOptions){.transcript = &text});
    run_play(session, commands);
    session_end(session, NULL);
    Recording *recording = open_text(&text, &error);
    assert_true(recording && recording_read_all(recording, &error));
    return recording;
}

TEST(every_turn_of_a_whole_run_loads_as_it_was_played)
{
    Recording *recording = record("codec", "town", 5000);
    Session *session = run_begin(builtin_content(), "codec", "town", NULL);
    Error error;
    for (int turn = 0; turn < recording->count; turn++) {
        assert_true(recording_seek(recording, turn, &error));
        assert_true(recording_game(recording, &game, &error));
        assert_int_equal(state_hash(&game, session->content), run_hash(session));
        assert_int_equal(recording->reader->events.count, session->events.count);
        if (game.phase == PHASE_MAP)
            assert_memory_equal(game.world.derived.visible.rows,
                                session->game.world.derived.visible.rows,
                                sizeof game.world.derived.visible.rows);
        run_play(session, 1);
    }
    assert_int_equal(game.phase, PHASE_OVER);
    session_end(session, NULL);
    recording_free(recording);
}

TEST(seeking_backward_gives_what_reading_forward_did)
{
    enum { TURNS = 300 };
    Recording *recording = record("7", "mouth", TURNS);
    Error error;
    uint64_t hashes[TURNS + 1] = {0};
    assert_int_equal(recording->count, TURNS + 1);
    for (int turn = 0; turn < recording->count; turn++) {
        assert_true(recording_seek(recording, turn, &error));
        hashes[turn] = state_hash(&recording->reader->state, builtin_content());
    }
    for (int turn = TURNS; turn >= 0; turn -= 1 + turn % 5) {
        assert_true(recording_seek(recording, turn, &error));
        assert_int_equal(state_hash(&recording->reader->state, builtin_content()), hashes[turn]);
    }
    recording_free(recording);
}

TEST(places_are_found_by_turn_battle_floor_and_step)
{
    Recording *recording = record("7", "town", 400);
    const TurnMark *marks = recording->marks;
    Error error;
    int turn, first;
    assert_true(seek_place(recording, " Step 120", &turn, &error) && turn == 120);
    assert_true(seek_place(recording, "30", &turn, &error));
    assert_true(marks[turn].world_turn == 30 && marks[turn - 1].world_turn == 29);
    assert_true(seek_place(recording, "f1", &turn, &error));
    assert_true(marks[turn].floor != marks[0].floor && marks[turn - 1].floor == marks[0].floor);
    assert_true(seek_place(recording, "battle 1", &first, &error));
    assert_true(seek_place(recording, "battle 2", &turn, &error));
    assert_true(marks[turn].phase == PHASE_BATTLE && marks[turn - 1].phase != PHASE_BATTLE);
    assert_int_equal(seek_landmark(recording, first, true), turn);
    assert_int_equal(seek_landmark(recording, turn, false), first);
    assert_false(seek_place(recording, "step 401", &turn, &error));
    assert_string_equal(error.message, "This run goes no further than step 400.");
    assert_false(seek_place(recording, "boss 1", &turn, &error));
    recording_free(recording);
}

TEST(a_recording_cut_at_any_byte_plays_to_its_last_whole_turn)
{
    Recording *whole = record("7", "mouth", 12);
    Error error;
    for (size_t cut = whole->marks[8].end, turns = 9; cut <= whole->text.length; cut++) {
        turns += (int)turns < whole->count && cut >= whole->marks[turns].end - 1;
        Buffer text = {0};
        buffer_add_bytes(&text, whole->text.bytes, cut);
        Recording *part = open_text(&text, &error);
        assert_true(part && recording_read_all(part, &error));
        assert_int_equal(part->count, turns);
        recording_free(part);
    }
    recording_free(whole);
}

TEST(every_legal_command_reads_back_as_itself)
{
    const Content *content = builtin_content();
    Session *session = run_begin(builtin_content(), "3", "town", NULL);
    CommandList legal = {0};
    Buffer text = {0};
    Error error;
    for (int turn = 0; turn < 300; turn += 7, run_play(session, 7)) {
        game_legal(&session->game, content, &legal);
        FOR_EACH (command, legal) {
            Command read;
            buffer_truncate(&text, 0);
            command_write(&text, &session->game, content, *command);
            assert_true(command_read(&read, text.bytes, &session->game, content, &error));
            game = other = session->game;
            game_step(&game, content, *command, NULL);
            assert_int_equal(game_step(&other, content, read, NULL).status, STEP_DONE);
            assert_int_equal(state_hash(&game, content), state_hash(&other, content));
        }
    }
    free(legal.items);
    buffer_free(&text);
    session_end(session, NULL);
}

static OutcomeRead set(const char *path, const char *value)
{
    char copy[LINE_MAX_BYTES];
    Error error;
    snprintf(copy, sizeof copy, "%s", value);
    return state_read_field(&game, builtin_content(), path, copy, &error);
}

TEST(numbers_are_clamped_and_everything_else_is_checked)
{
    assert_int_equal(set("party.level", "99999999999999999999"), OUTCOME_READ);
    assert_int_equal(game.party.level, MAX_LEVEL);
    assert_int_equal(set("world.party", "-5 5000"), OUTCOME_READ);
    assert_true(pos_equal(game.world.party, (Pos){0, MAP_MAX_HEIGHT - 1}));
    assert_int_equal(set("setup.seed", "\"a\033[2Jb\""), OUTCOME_READ);
    assert_string_equal(game.setup.seed.text, "a?[2Jb");
    assert_int_equal(set("party.members.3.life", "1"), OUTCOME_UNKNOWN);
    assert_int_equal(set("world.map.tiles.100", "\"#\""), OUTCOME_UNKNOWN);
    assert_int_equal(set("party.members", "1"), OUTCOME_UNKNOWN);
    assert_int_equal(set("world.seen.0", "190-200"), OUTCOME_MALFORMED);
    assert_int_equal(set("world.map.tiles.0", "\"\033\""), OUTCOME_MALFORMED);
    assert_int_equal(set("phase", "lunch"), OUTCOME_MALFORMED);
    assert_int_equal(set("gate", "no-such-scene"), OUTCOME_MALFORMED);
}

TEST(each_kind_of_event_reads_back_with_all_its_members)
{
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        EventMember members[EVENT_MAX_MEMBERS];
        Event event = {.kind = kind, .unseen = true}, read;
        int count = event_members(kind, members);
        for (int i = 0; i < count; i++)
            *(int *)((char *)&event + members[i].offset) = 1;
        Buffer text = {0};
        Error error;
        event_write(&text, &event, builtin_content());
        assert_int_equal(event_read(&read, builtin_content(), text.bytes, &error), OUTCOME_READ);
        assert_memory_equal(&event, &read, offsetof(Event, unseen) + 1);
        buffer_free(&text);
    }
}

TEST(json_text_is_valid_whatever_it_is_given)
{
    Buffer out = {0};
    json_open(&out, NULL, '[');
    json_text(&out, NULL, "a\"\\\n\033\x7f\xff\xc2\x9b\xc3\xa9");
    json_text(&out, NULL, NULL);
    json_pair(&out, NULL, -1, 2);
    json_close(&out, ']');
    assert_string_equal(out.bytes,
                        "[\"a\\\"\\\\\\u000a\\u001b\\u007f\\ufffd\\u009b\xc3\xa9\",null,[-1,2]]");
    buffer_free(&out);
}

TEST(json_escapes_a_character_at_any_place_in_a_text_of_any_length)
{
    static const char *const cases[][2] = {
        {"\"", "\\\""}, {"\t", "\\u0009"}, {"\xc3\xa9", "\xc3\xa9"}};
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN";
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int before = 0; before < COUNT_OF(plain); before++) {
            for (int after = 0; after < COUNT_OF(plain); after++) {
                Buffer text = {0}, out = {0}, wanted = {0};
                buffer_printf(&text, "%.*s%s%.*s", before, plain, cases[i][0], after, plain);
                buffer_printf(&wanted, "\"%.*s%s%.*s\"", before, plain, cases[i][1], after, plain);
                json_text(&out, NULL, text.bytes);
                assert_string_equal(out.bytes, wanted.bytes);
                buffer_free(&text);
                buffer_free(&out);
                buffer_free(&wanted);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_turn_of_a_whole_run_loads_as_it_was_played),
        cmocka_unit_test(seeking_backward_gives_what_reading_forward_did),
        cmocka_unit_test(places_are_found_by_turn_battle_floor_and_step),
        cmocka_unit_test(a_recording_cut_at_any_byte_plays_to_its_last_whole_turn),
        cmocka_unit_test(every_legal_command_reads_back_as_itself),
        cmocka_unit_test(numbers_are_clamped_and_everything_else_is_checked),
        cmocka_unit_test(each_kind_of_event_reads_back_with_all_its_members),
        cmocka_unit_test(json_text_is_valid_whatever_it_is_given),
        cmocka_unit_test(json_escapes_a_character_at_any_place_in_a_text_of_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
