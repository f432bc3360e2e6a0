#include "record/clip.h"

#include "record/state.h"

/* A turn's text ends in its `= end` line, which takes the new number. */
static void write_turn(Buffer *out, const Recording *recording, int turn, int number)
{
    recording_write_turn(out, recording, turn);
    size_t end = out->length - 1;
    while (out->bytes[end - 1] != '\n')
        end--;
    buffer_truncate(out, end);
    buffer_printf(out, "= end %d\n", number);
}

bool clip_write(Buffer *out, Recording *recording, Range turns, Error *error)
{
    Game *first = memory_new(sizeof *first);
    bool ok = recording_seek(recording, turns.low, error) &&
              turn_reader_game(recording->reader, first, error);
    if (ok)
        header_write(out, &first->setup, recording->content, recording->header.name);
    if (ok && turns.low) {
        rules_write(out, (RulesStamp){recording->marks[turns.low].rules.version, 0});
        buffer_add(out, "= keyframe\n");
        state_write_all(out, first, recording->content);
        buffer_add(out, "= end 0\n");
    }
    for (int turn = turns.low + (turns.low > 0); ok && turn <= turns.high; turn++) {
        if (turns.low && turn == turns.low + 1)
            rules_write(out, recording->marks[turn].rules);
        write_turn(out, recording, turn, turn - turns.low);
    }
    free(first);
    return ok;
}
